-- As sessions_among, less the packed ones. The load runs with either, so they give the same columns.
-- PostgreSQL inlines this one, and searches by the load's own condition. An empty list, or a null in
-- it, would send Citus to every shard.
create function cardroom.live_sessions(ids uuid[]) returns table (
    id uuid, version integer, game text, status text, players uuid[], queue text, deadline timestamptz,
    invite_code text, rematch_id uuid, rules_version smallint, state_format smallint, secret bytea, state text,
    is_packed boolean, packed_log bytea
) language sql stable as $$
    select id, version, game, status, players, queue, deadline, invite_code, rematch_id, rules_version, state_format,
        secret, state::text, false, null::bytea
    from sessions
    -- On Citus: where id = any (ids) and no_commit_is_in_doubt()
$$;
