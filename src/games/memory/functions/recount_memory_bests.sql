create function cardroom.recount_memory_bests(player uuid) returns void language sql as $$
    delete from memory_bests where player_id = player;
    insert into memory_bests (player_id, formula_version, rows, cols, moves, elapsed_ms, played, session_id, score, top_score)
    select distinct on (formula_version, rows, cols)
        player, formula_version, rows, cols, moves, elapsed_ms, count(*) over size, session_id, score, max(score) over size
    from cardroom.counted_results(player, 'memory')
    window size as (partition by formula_version, rows, cols)
    order by formula_version, rows, cols, moves, elapsed_ms, at;
$$;
