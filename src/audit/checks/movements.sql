-- The ledger's lines from games are exactly those that the logs and the daily limit cause.
select format('player %s, session %s: a %s of %s at %s is in %s',
    player_id, coalesce(session_id::text, 'none'), reason, amount, at,
    case when sum(side) > 0 then 'the ledger but not the log' else 'the log but not the ledger' end)
from (
    select player_id, session_id, coalesce(later_reason, reason) as reason, amount, at, 1 as side from ledger
    where session_id is not null and later_reason is distinct from 'void'
        or coalesce(later_reason, reason) in ('buy_in', 'refund', 'bet', 'payout', 'fee', 'over_limit')
    union all
    select player_id, session_id, 'over_limit', -withheld, at, -1 from results where withheld <> 0
    union all
    select player_id, session_id, reason, amount, at, -1 from logged_movements where amount <> 0
) sides
group by player_id, session_id, reason, amount, at
having sum(side) <> 0
