-- A stored best is the best of its results.
select format('player %s: the best %s x %s Memory game does not match the results', player_id, rows, cols)
from memory_bests b
full join (
    select player_id, formula_version, rows, cols,
        count(*) as played, min(array[moves, elapsed_ms]) as best, max(score) as top_score
    from results
    where game = 'memory' and voided_at is null
    group by 1, 2, 3, 4
) summed using (player_id, formula_version, rows, cols)
where (b.played, array[b.moves, b.elapsed_ms], b.top_score) is distinct from (summed.played, summed.best, summed.top_score)
    or not exists (
        select from results r
        where (r.session_id, r.player_id, r.moves, r.elapsed_ms, r.score)
            = (b.session_id, b.player_id, b.moves, b.elapsed_ms, b.score)
    )
