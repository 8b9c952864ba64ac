-- Copies the game and the final status of up to `most` ended sessions onto their seats, where
-- history.sql finds them by an index. A session's last commit files the seats that it closes, so this
-- is for those that were left earlier, or closed by release 0.1.
create function cardroom.file_seats(most bigint, out filed bigint) language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
begin
    with ended as materialized (
        select player_id, session_id, s.game, s.status
        -- The seats are put in order first, so that no plan looks up more sessions than it needs.
        from (
            select player_id, session_id from seats
            where ended_as is null and not open
            order by player_id, session_id
            for no key update skip locked
        ) unfiled, cardroom.sessions_among(array[session_id]) s
        where s.status not in ('waiting', 'active')
        limit most
    )
    update seats set game = ended.game, ended_as = ended.status
    from ended
    where seats.player_id = any (array[ended.player_id]) and seats.session_id = any (array[ended.session_id]);
    get diagnostics filed = row_count;
end $$;
