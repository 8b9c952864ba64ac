-- Counts each leaderboards::ResultRow in the seasons of its board whose window holds it.
create function cardroom.record_in_seasons(outcomes jsonb) returns void language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
begin
    perform cardroom.add_to_standings(array_agg(
        (s.id, player_id, session_id, round, coalesce(key, coalesce(withheld, 0) - net), score)::tournament_results
    ))
    from jsonb_to_recordset(outcomes) as o (
        player_id uuid, session_id uuid, round integer, at timestamptz, board integer,
        key bigint, score integer, net bigint, withheld bigint
    )
    join tournaments s on s.season_board = o.board and s.stage = 'open'
    where cardroom.is_in_season(s, session_id, o.at)
    group by s.id;
end $$;
