-- Commits a batch of changes, each to another session. A change lands only if its claims hold and
-- its session is still at the version that it was made from. One that does not land leaves no
-- trace and fails no other.
-- All but write_sessions are strict, so a batch of plain moves, which sends them nulls, skips them.
select landed, claims.refusals,
    cardroom.apply_claimed($21::jsonb, claims.held, $1, landed, $22),
    cardroom.tell_feed($29::uuid[], $30::text[], $31::text[], landed)
from cardroom.check_claims($23::uuid[], $24::uuid[], $25::bigint[], $26::jsonb[], $27, $28) claims,
    cardroom.write_sessions(
        $1::uuid[], $2::integer[], $3::integer[], $4::text[], $5::timestamptz[], $6::text[], $7::smallint[], $8::text[],
        $9::uuid[], $10::integer[], $11::timestamptz[], $12::smallint[], $13::text[], $14::text[], $15::text[],
        $16::uuid[], $17::uuid[], $18::bigint[], $19::json, $20, claims.refusals
    ) landed
