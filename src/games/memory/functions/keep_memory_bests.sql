-- Counts each game at its size, and keeps it if it is the player's best there.
create function cardroom.keep_memory_bests(outcomes jsonb) returns void language plpgsql as $$
declare
    game results;
    is_best boolean;
begin
    for game in select * from jsonb_populate_recordset(null::results, outcomes) loop
        insert into memory_bests as b
            (player_id, formula_version, rows, cols, moves, elapsed_ms, played, session_id, score, top_score)
        values (game.player_id, game.formula_version, game.rows, game.cols,
            game.moves, game.elapsed_ms, 1, game.session_id, game.score, game.score)
        on conflict (player_id, formula_version, rows, cols) do update
            set played = b.played + 1, top_score = greatest(b.top_score, game.score)
        returning b.played = 1 or (game.moves, game.elapsed_ms) < (b.moves, b.elapsed_ms) into is_best;
        continue when not is_best;

        update memory_bests
        set moves = game.moves, elapsed_ms = game.elapsed_ms, session_id = game.session_id, score = game.score
        where (player_id, formula_version, rows, cols) = (game.player_id, game.formula_version, game.rows, game.cols);
        update results set personal_best = true where session_id = game.session_id and not personal_best;
    end loop;
end $$;
