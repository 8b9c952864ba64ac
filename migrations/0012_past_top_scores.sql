-- Apart from the migration before it, whose lock would hold up every settlement during this scan.
update memory_bests b set top_score = greatest(b.top_score, past.score)
from (
    select player_id, formula_version, rows, cols, max(score) as score
    from results
    where game = 'memory'
    group by 1, 2, 3, 4
) past
where (b.player_id, b.formula_version, b.rows, b.cols) = (past.player_id, past.formula_version, past.rows, past.cols);
