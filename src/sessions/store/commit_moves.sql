-- commit.sql for a batch that opens no session and has no effects. PostgreSQL sets up every part
-- of a statement each time, used or not, and for a few plain moves that is much of the cost.
with swapped as (
    update sessions s
    set version = c.version, status = c.status, state = c.state::json, state_format = c.state_format,
        deadline = c.deadline, wake_at = case when c.deadline is not null then least(s.wake_at, c.deadline) end
    from (
        select unnest($1::uuid[]) as id, unnest($2::integer[]) as from_version, unnest($3::integer[]) as version,
            unnest($4::text[]) as status, unnest($5::timestamptz[]) as deadline, unnest($6::text[]) as state,
            unnest($7::smallint[]) as state_format
    ) c
    where s.id = c.id and s.version = c.from_version
    returning s.id
), landed as materialized (
    select array(select id from swapped) as ids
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
select ids, null::jsonb, null::json from landed
