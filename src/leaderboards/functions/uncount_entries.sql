-- Takes a voided session out of one player's entries. Their other results are read only where it was
-- their best attempt, or where an entry is back at its start and may have nothing left behind it.
create function cardroom.uncount_entries(player uuid, of_session uuid, of_game text, rating_board integer)
returns void language plpgsql as $$
declare
    rating bigint := cardroom.board_id(rating_board);
    touched board_gain[];
    doubtful bigint[];
begin
    touched := array(
        select (player, cardroom.board_id(board, period, day), sum(coalesce(withheld, 0) - net))::board_gain
        from results, generate_series(0, 2) period
        where session_id = of_session and player_id = player and board is not null
        group by cardroom.board_id(board, period, day)
        union all
        select (player, rating, -sum(rating_change))::board_gain
        from results where session_id = of_session and player_id = player having count(rating_change) > 0
    );
    perform cardroom.add_to_boards(array(select t from unnest(touched) t where gain is not null));
    if (select -key from board_entries where player_id = player and board = rating) = cardroom.first_rating()
        and not exists (select from cardroom.counted_results(player, of_game) where rating_change is not null)
    then
        perform cardroom.remove_entries(player, array[rating]);
    end if;

    doubtful := array(
        select board from board_entries join unnest(touched) using (player_id, board)
        where board is distinct from rating and coalesce(session_id = of_session, key = 0)
    );
    if doubtful = '{}' then
        return;
    end if;
    perform cardroom.remove_entries(player, doubtful);
    perform cardroom.enter_results(
        player, id, sum(key)::bigint, min(key), (array_agg(score order by key, at))[1], (array_agg(session_id order by key, at))[1]
    )
    from (
        -- An attempt's key is as engine::Attempt::key makes it.
        select cardroom.board_id(board, period, day) as id, score, session_id, at,
            coalesce((moves::bigint << 40) + elapsed_ms, coalesce(withheld, 0) - net) as key
        from cardroom.counted_results(player, of_game), generate_series(0, 2) period
    ) counted
    where id = any (doubtful)
    group by id;
end $$;
