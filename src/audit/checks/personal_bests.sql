-- A stored Memory best is the best of its results.
select format('player %s: the best %s x %s Memory game does not match the results', player_id, rows, cols)
from memory_bests b
full join (
    select player_id, formula_version, rows, cols,
        count(*) as played, min(memory_key(moves, elapsed_ms)) as key, max(score) as top_score
    from results
    where game = 'memory'
    group by 1, 2, 3, 4
) summed using (player_id, formula_version, rows, cols)
where (b.played, memory_key(b.moves, b.elapsed_ms), b.top_score)
        is distinct from (summed.played, summed.key, summed.top_score)
    or not exists (
        select from results r
        where (r.session_id, r.player_id, r.moves, r.elapsed_ms, r.score)
            = (b.session_id, b.player_id, b.moves, b.elapsed_ms, b.score)
    )
union all
-- A result is flagged when it beat those before it. Two games that ended within a minute may have
-- been committed in either order.
select format('session %s: `personal_best` should not be %s', session_id, personal_best::text)
from (
    select session_id, personal_best, key,
        min(key) over (own range between unbounded preceding and '1 minute' preceding) as best_before,
        min(key) filter (where personal_best)
            over (own range between unbounded preceding and '1 minute' following) as best_flagged
    from results, memory_key(moves, elapsed_ms) key
    where game = 'memory'
    window own as (partition by player_id, formula_version, rows, cols order by at)
) games
where case when personal_best then best_before <= key else coalesce(best_flagged > key, true) end
