-- The player's other games are read only if this one was their best, or had their top score.
create function cardroom.uncount_memory_game(of_session uuid) returns void language plpgsql as $$
declare
    voided results := (select r from results r where session_id = of_session);
    was_best boolean;
begin
    update memory_bests set played = played - 1
    where (player_id, formula_version, rows, cols) = (voided.player_id, voided.formula_version, voided.rows, voided.cols)
    returning session_id = of_session or top_score = voided.score into was_best;
    if was_best then
        delete from memory_bests where player_id = voided.player_id;
        insert into memory_bests (player_id, formula_version, rows, cols, moves, elapsed_ms, played, session_id, score, top_score)
        select distinct on (formula_version, rows, cols)
            player_id, formula_version, rows, cols, moves, elapsed_ms, count(*) over size, session_id, score, max(score) over size
        from cardroom.counted_results(voided.player_id, 'memory')
        window size as (partition by formula_version, rows, cols)
        order by formula_version, rows, cols, moves, elapsed_ms, at;
    end if;
end $$;
