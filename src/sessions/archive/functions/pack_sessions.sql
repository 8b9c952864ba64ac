-- Moves the sessions in a JSON array of sessions::archive::Packed, but for any that is locked, and counts them.
create function cardroom.pack_sessions(packed json) returns integer language plpgsql as $$
declare
    ids uuid[] := cardroom.lock_idle_sessions(array(select id from json_to_recordset(packed) as (id uuid)));
begin
    insert into packed_sessions (
        id, ended_at, version, rules_version, state_format, game, status, secret, players, packed_log, state,
        cancel_reason, invite_code, rematch_id, tournament_id
    )
    select id, ended_at, version, rules_version, state_format, game, status, secret, players,
        decode(p.packed_log, 'hex'), case when keeps_state then state::json end,
        case when status = 'cancelled' then cardroom.cancellation_of(id, version) ->> 'cancel_reason' end,
        invite_code, rematch_id, tournament_id
    from cardroom.sessions_among(ids)
    join json_to_recordset(packed) as p (id uuid, ended_at timestamptz, packed_log text, keeps_state boolean, tournament_id uuid)
        using (id)
    order by id;
    delete from sessions where id = any (ids);
    delete from log where session_id = any (ids);
    return cardinality(ids);
end $$;
