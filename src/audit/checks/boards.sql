-- Board entries are exactly those that wallets and results give, and are listed unless their player
-- is banned or deleted.
with expected (player_id, board, key) as (
    select player_id, board_id(1), -(chips + in_play) from wallets
    union all
    select player_id, board_id(2), -(first_rating() + sum(rating_change))
    from results
    where rating_change is not null
    group by player_id
    union all
    select player_id, board_id(board, period, day),
        coalesce(min(memory_key(moves, elapsed_ms)), -sum(net)::bigint)
    from results, (values (0), (1), (2)) periods (period)
    where board is not null
    group by 1, 2
)
select format('player %s on board %s: the sort key is %s, but should be %s',
    player_id, board, coalesce(e.key::text, 'missing'), coalesce(expected.key::text, 'missing'))
from board_entries e full join expected using (player_id, board)
where e.key is distinct from expected.key
union all
select format('player %s on board %s: the entry should be %s',
    e.player_id, e.board, case when e.listed then 'hidden' else 'listed' end)
from board_entries e join players p on p.id = e.player_id
where e.listed = (p.banned or p.deleted)
union all
-- Memory's boards are numbered from 100.
select format('player %s on board %s: the score or the session is not that of the result', player_id, board)
from board_entries e
where board >= board_id(100) and not exists (
    select from results r
    where (r.session_id, r.player_id, r.score, memory_key(r.moves, r.elapsed_ms))
        = (e.session_id, e.player_id, e.score, e.key)
)
