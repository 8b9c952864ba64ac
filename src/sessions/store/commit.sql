-- Commits a batch of changes, each to another session. A change lands only if its claims hold and
-- its session is still at the version that it was made from. One that does not land leaves no
-- trace and fails no other.
-- `unnest` in a select list zips its arrays into rows, and starts faster than in `from`.
with checked as materialized (
    select cardroom.check_claims($26::uuid[], $27::uuid[], $28::bigint[], $29::jsonb[], $30, $25) as claims
), change as (
    select *
    from (
        select unnest($1::uuid[]) as id, unnest($2::integer[]) as from_version, unnest($3::integer[]) as version,
            unnest($4::text[]) as status, unnest($5::timestamptz[]) as deadline, unnest($6::text[]) as state,
            unnest($7::smallint[]) as state_format, unnest($21::text[]) as players
    ) sent
    where ((select (claims).refusals from checked) ? id::text) is not true
), swapped as (
    update sessions s
    set version = c.version, status = c.status, state = c.state::json, players = c.players::uuid[],
        deadline = c.deadline, wake_at = case when c.deadline is not null then least(s.wake_at, c.deadline) end,
        state_format = c.state_format
    from change c
    where s.id = c.id and s.version = c.from_version
    returning s.id
), opened as (
    insert into sessions (
        id, version, status, state, players, deadline, wake_at, state_format, rules_version,
        game, secret, setup, invite_code, queue
    )
    select id, c.version, c.status, c.state::json, c.players::uuid[], c.deadline, c.deadline, c.state_format, $24,
        o.game, decode(o.secret, 'hex'), o.setup, o.invite_code, o.queue
    from json_to_recordset($22::json) as o (id uuid, game text, secret text, setup json, invite_code text, queue text)
    join change c using (id)
    returning id
), landed as materialized (
    select array(select id from swapped union all select id from opened) as ids
), logged as (
    insert into log (session_id, version, at, seat, source, action, events, player_id, key_hash, request_hash)
    select *
    from (
        select unnest($8::uuid[]) as session_id, unnest($9::integer[]), unnest($10::timestamptz[]),
            unnest($11::smallint[]), unnest($12::text[]), unnest($13::text[])::json, unnest($14::text[])::json,
            unnest($15::uuid[]), unnest($16::uuid[]), unnest($17::bigint[])
    ) entry
    where session_id = any ((select ids from landed)::uuid[])
){tell_feed}
select ids, (claims).refusals, cardroom.apply_claimed($23::jsonb, (claims).held, $1, ids, $31)
from landed, checked
