-- Adds to entries' values, starting from 0. No entry may be named twice. Much of its cost is the
-- same for any number of gains, so a settlement collects all of its own for one call.
create function cardroom.add_to_boards(gains board_gain[]) returns void language plpgsql strict
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    existing integer;
begin
    with moved as (
        update board_entries e set key = e.key - g.gain
        from unnest(gains) g
        where e.player_id = any (array[g.player_id]) and e.board = any (array[g.board])
        returning e.board, e.key, e.listed, g.gain
    ), noted as (
        insert into rank_changes (board, vacated, taken)
        select board, array_agg(key + gain), array_agg(key)
        from moved
        where listed and gain <> 0
        group by board
    )
    select count(*) into existing from moved;

    if existing < cardinality(gains) then
        with added as (
            insert into board_entries (player_id, board, key, listed)
            select player_id, board, -gain, cardroom.is_listed(player_id) from unnest(gains)
            on conflict do nothing
            returning board, key, listed
        )
        insert into rank_changes (board, taken)
        select board, array_agg(key) from added where listed group by board;
    end if;
end $$;
