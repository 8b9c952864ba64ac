-- The session that has an invite code, if any does.
create function cardroom.invited_to(code text) returns uuid language plpgsql stable as $$
declare
    session uuid;
begin
    select id into session from sessions where invite_code = code and no_commit_is_in_doubt();
    if not found then
        select id into session from packed_sessions where invite_code = code;
    end if;
    return session;
end $$;
