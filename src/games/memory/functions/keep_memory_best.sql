-- Counts a game at its size, and keeps it if it is the player's best there.
create function cardroom.keep_memory_best(game cardroom.outcome) returns void language plpgsql as $$
declare
    formula integer := (game.detail -> 'formula_version')::integer;
    height integer := (game.detail -> 'rows')::integer;
    width integer := (game.detail -> 'cols')::integer;
    is_best boolean;
begin
    insert into memory_bests as b
        (player_id, formula_version, rows, cols, moves, elapsed_ms, played, session_id, score, top_score)
    values (game.player_id, formula, height, width, game.moves, game.elapsed_ms, 1, game.session_id, game.score, game.score)
    on conflict (player_id, formula_version, rows, cols) do update
        set played = b.played + 1, top_score = greatest(b.top_score, game.score)
    returning b.played = 1 or (game.moves, game.elapsed_ms) < (b.moves, b.elapsed_ms) into is_best;
    if is_best then
        update memory_bests
        set moves = game.moves, elapsed_ms = game.elapsed_ms, session_id = game.session_id, score = game.score
        where (player_id, formula_version, rows, cols) = (game.player_id, formula, height, width);
        update results set personal_best = true where session_id = game.session_id and not personal_best;
    end if;
end $$;
