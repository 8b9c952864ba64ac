-- Each of these sessions that exists, packed or not, once. `packed_log` comes only where `state` does not.
-- Any statement that needs a session beside another table calls this: see docs/architecture.md.
create function cardroom.sessions_among(ids uuid[]) returns table (
    id uuid, version integer, game text, status text, players uuid[], queue text, deadline timestamptz,
    invite_code text, rematch_id uuid, rules_version smallint, state_format smallint, secret bytea, state text,
    is_packed boolean, packed_log bytea
) language plpgsql stable rows 1 as $$
declare
    missing uuid[] := array_remove(ids, null);
begin
    if missing = '{}' then
        return;
    end if;
    is_packed := false;
    for id, version, game, status, players, queue, deadline, invite_code, rematch_id, rules_version, state_format, secret, state in
        select s.id, s.version, s.game, s.status, s.players, s.queue, s.deadline, s.invite_code, s.rematch_id,
            s.rules_version, s.state_format, s.secret, s.state::text
        from sessions s
        where s.id = any (missing) and no_commit_is_in_doubt()
    loop
        missing := array_remove(missing, id);
        return next;
    end loop;
    if missing <> '{}' then
        return query
        select p.id, p.version, p.game, p.status, p.players, null, null::timestamptz, p.invite_code, p.rematch_id,
            p.rules_version, p.state_format, p.secret, p.state::text, true, case when p.state is null then p.packed_log end
        from packed_sessions p
        where p.id = any (missing);
    end if;
end $$;
