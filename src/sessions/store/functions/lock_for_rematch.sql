-- Locks a session if nobody else has, and its follow-up is still `replaces`.
create function cardroom.lock_for_rematch(earlier uuid, replaces uuid) returns boolean language plpgsql as $$
begin
    perform from sessions where id = earlier and rematch_id is not distinct from replaces for no key update skip locked;
    if not found then
        perform from packed_sessions where id = earlier and rematch_id is not distinct from replaces
        for no key update skip locked;
    end if;
    return found;
end $$;
