-- Undoes the `outcomes` and `movements` that a session's log gives, unless it is void already. A loser
-- gets all their chips back, whatever a winner has left. But if a winner could pay once a table gives
-- their chips back, it names them in `staked` and stops, and the caller rolls back.
create function cardroom.void_session(
    of_session uuid, outcomes cardroom.outcome[], movements jsonb, chips_board integer, out is_done boolean, out staked uuid
) language plpgsql set jit = off as $$
declare
    ids uuid[] := array(select distinct player_id from unnest(outcomes));
    moment timestamptz := now()::timestamptz(3);
    unpaid uuid[];
begin
    unpaid := array(
        select id from tournaments t
        where stage in ('open', 'closed') and exists (
            select from tournament_results where tournament_id = t.id and player_id = any (ids) and session_id = of_session
        )
        order by id for share
    );
    perform from wallets where player_id = any (ids) order by player_id for no key update;
    is_done := not exists (select from voids where session_id = of_session);
    if not is_done then
        return;
    end if;

    insert into voids (session_id, player_id, at, due, amount)
    select of_session, w.player_id, moment, due, greatest(due, -chips)
    from wallets w, lateral (
        select (select coalesce(sum(withheld), 0) from results where session_id = of_session and player_id = w.player_id)
            - coalesce(sum(amount), 0) as due
        from jsonb_to_recordset(movements) as m (player_id uuid, amount bigint)
        where m.player_id = w.player_id
    ) owed
    where w.player_id = any (ids);
    select player_id into staked from voids join wallets using (player_id) where session_id = of_session and amount <> due and in_play > 0;
    if found then
        return;
    end if;
    perform cardroom.post_chips(array_agg(player_id), array_agg(amount), 'void', chips_board, of_session, at => moment)
    from voids where session_id = of_session;

    update results set voided_at = moment where session_id = of_session;
    perform cardroom.uncount_outcomes(of_session, outcomes);
    perform cardroom.drop_from_standings(cup, player, of_session) from unnest(unpaid) cup, unnest(ids) player;
    perform cardroom.add_event('session.voided', 'session_id', of_session);
end $$;
