-- Voiding marks all of a session's results, and gives back what its other ledger lines came to. It
-- takes less only from a player whom it leaves with nothing.
with lines as (
    select session_id, player_id, coalesce(sum(amount) filter (where later_reason is distinct from 'void'), 0) as played,
        coalesce(sum(amount) filter (where later_reason = 'void'), 0) as voided,
        min(balance_after) filter (where later_reason = 'void') as left_with
    from ledger
    where later_reason = 'void' or session_id in (select session_id from voids)
    group by 1, 2
)
select format('session %s, player %s: the ledger has %s from play and %s from voiding, but %s of %s due is recorded',
    session_id, player_id, coalesce(played, 0), coalesce(voided, 0), coalesce(amount, 0), coalesce(due, 0))
from voids full join lines using (session_id, player_id)
where (coalesce(due, 0), coalesce(amount, 0)) <> (-coalesce(played, 0), coalesce(voided, 0))
    or amount <> due and (amount not between due and 0 or left_with > 0)
union all
select format('session %s, round %s, player %s: the result and the record of voids disagree', session_id, round, player_id)
from results left join voids v using (session_id, player_id)
where voided_at is distinct from v.at
