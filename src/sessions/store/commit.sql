-- Commits a batch of changes, each to another session. A change lands only if its claims hold and
-- its session is still at the version that it was made from. One that does not land leaves no
-- trace and fails no other.
-- All but write_sessions are strict, so a batch that has nothing for one of them sends it a null.
select landed, refusals,
    cardroom.apply_claimed($21, $22, $23, $24, $1, landed, $25),
    cardroom.tell_feed($32, $33, $34, landed)
from cardroom.check_claims($26, $27, $28, $29, $30, $31) refusals,
    cardroom.write_sessions(
        $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19::json, $20, refusals
    ) landed
