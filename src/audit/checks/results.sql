-- The stored results are exactly those that the logs give. The time zone may have changed since,
-- so `day` need only be the date somewhere on earth.
select format('session %s, round %s, player %s: the result %s', session_id, round, player_id, case
    when r.at is null then 'is missing'
    when l.at is null then 'is not in the log'
    else 'differs from the log'
end)
from results r full join logged_results l using (session_id, player_id, round)
where (r.at, r.game, r.board, r.net, r.won, r.landlord,
        r.rows, r.cols, r.moves, r.elapsed_ms, r.score, r.formula_version)
    is distinct from (l.at, l.game, l.board, l.net, l.won, l.landlord,
        l.rows, l.cols, l.moves, l.elapsed_ms, l.score, l.formula_version)
    or r.day not between (r.at at time zone 'UTC' - interval '12 hours')::date
        and (r.at at time zone 'UTC' + interval '14 hours')::date
