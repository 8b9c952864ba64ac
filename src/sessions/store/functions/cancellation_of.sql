-- Why a session was cancelled at its last version, as a sessions::store::Ending.
create function cardroom.cancellation_of(of_session uuid, last_version integer) returns json language plpgsql stable as $$
declare
    reason text;
begin
    select event ->> 'reason' into reason
    from log, json_array_elements(events) event
    where session_id = of_session and version = last_version and event ->> 'type' = 'cancelled';
    if not found then
        select cancel_reason into reason from packed_sessions where id = of_session;
    end if;
    return case when reason is not null then json_build_object('cancel_reason', reason) end;
end $$;
