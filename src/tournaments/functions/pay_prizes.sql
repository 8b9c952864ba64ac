-- Pays the next `most` entries of a closed tournament's standings, and records how far it has come.
create function cardroom.pay_prizes(cup tournaments, most integer, chips_board integer) returns void language plpgsql as $$
declare
    standings bigint := cardroom.board_id(-cup.number);
    dropped integer;
    keys bigint[];
    ids uuid[];
    ranks integer[];
    winners uuid[];
    amounts bigint[];
    last_prize_rank integer := (select max(to_rank) from jsonb_to_recordset(cup.prizes) as band (to_rank integer));
begin
    -- Hidden entries go for good, so that nobody can appear above the winners later.
    with gone as (
        delete from board_entries
        where not listed and ctid = any (array(
            select ctid from board_entries where board = standings and board < 0 and not listed limit most
        ))
        returning 1
    ), run as (
        select key, player_id from board_entries
        where board = standings and listed
            and (key, player_id) > (coalesce(cup.paid_key, (-1)::bigint << 53), coalesce(cup.paid_player, cup.id))
        order by key, player_id
        limit most
    ), ranked as (
        select *, case when key = cup.paid_key then cup.paid_rank else cup.paid_entries + rank() over (order by key) end as place
        from run
    )
    select (select count(*) from gone), array_agg(key order by key, player_id),
        array_agg(player_id order by key, player_id), array_agg(place order by key, player_id)
    into dropped, keys, ids, ranks
    from ranked;
    if dropped = most then
        update tournaments set stage = 'paying' where id = cup.id;
        return;
    end if;

    perform from wallets where player_id = any (ids) order by player_id for no key update;
    with won as (
        insert into entrants (tournament_id, player_id, rank, prize)
        select cup.id, player_id, place, chips
        from unnest(ids, ranks) as placed (player_id, place)
        join jsonb_to_recordset(cup.prizes) as band (from_rank integer, to_rank integer, chips bigint)
            on place between from_rank and to_rank
        on conflict (tournament_id, player_id) do update set rank = excluded.rank, prize = excluded.prize
        returning player_id, rank, prize
    ), told as (
        insert into unnumbered_events (type, data)
        select 'prize.paid', json_build_object(
            'player_id', player_id, 'tournament_id', cup.id, 'game', cup.game, 'rank', rank, 'chips', prize
        )
        from won
    )
    select array_agg(player_id), array_agg(prize) into winners, amounts from won;
    perform cardroom.post_chips(winners, amounts, 'prize', chips_board, of_tournament => cup.id);

    update tournaments
    set stage = case when ranks[most] <= last_prize_rank then 'paying' else 'settled' end,
        paid_entries = paid_entries + coalesce(cardinality(ids), 0),
        paid_rank = ranks[most], paid_key = keys[most], paid_player = ids[most]
    where id = cup.id;
end $$;
