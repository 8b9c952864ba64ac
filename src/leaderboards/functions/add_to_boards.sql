-- Adds to entries' values, starting from 0. Much of its cost is the same for any number of gains, so a
-- settlement collects all of its own for one call.
create function cardroom.add_to_boards(gains board_gain[]) returns void language plpgsql strict
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    applied bigint[];
begin
    with moved as (
        update board_entries e set key = e.key - g.gain
        from unnest(gains) with ordinality g
        where e.player_id = any (array[g.player_id]) and e.board = g.board
        returning e.board, e.key, e.listed, g.gain, g.ordinality
    ), noted as (
        insert into rank_changes (board, vacated, taken)
        select board, array_agg(key + gain), array_agg(key)
        from moved
        where listed and gain <> 0
        group by board
    )
    select array(select ordinality from moved) into applied;
    if cardinality(applied) = cardinality(gains) then
        return;
    end if;

    -- The rest are for new entries, or for one that was named twice: a statement changes a row once.
    with rest as (
        select player_id, board, sum(gain)::bigint as gain
        from unnest(gains) with ordinality
        where ordinality not in (select unnest(applied))
        group by player_id, board
    ), added as (
        insert into board_entries (player_id, board, key, listed)
        select player_id, board, -gain, cardroom.is_listed(player_id) from rest
        on conflict do nothing
        returning player_id, board, key, listed
    ), noted as (
        insert into rank_changes (board, taken)
        select board, array_agg(key) from added where listed group by board
    )
    select array_agg((player_id, board, gain)::board_gain) into gains
    from rest
    where (player_id, board) not in (select player_id, board from added);
    perform cardroom.add_to_boards(gains);
end $$;
