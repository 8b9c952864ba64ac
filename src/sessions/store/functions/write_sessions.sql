-- Writes the rows and log entries of a batch's sessions, and gives the ids of those that landed. The
-- arrays are columns of sessions::store::Change and of its log. `openings` lists the new sessions.
create function cardroom.write_sessions(
    ids uuid[], from_versions integer[], versions integer[], statuses text[], deadlines timestamptz[],
    states text[], state_formats smallint[], people text[],
    entry_sessions uuid[], entry_versions integer[], entry_times timestamptz[], entry_seats smallint[],
    entry_sources text[], entry_actions text[], entry_events text[],
    entry_players uuid[], entry_keys uuid[], entry_requests bigint[],
    openings json, rules smallint, refusals jsonb
) returns uuid[] language plpgsql as $$
declare
    allowed uuid[] := ids;
    landed uuid[] := '{}';
    swapped uuid;
begin
    -- The caller's own limit does not reach a worker. Outside `begin`, Citus passes one on only from a `do`.
    -- On Citus: do $limit$ begin set local lock_timeout = '200ms'; end $limit$;
    if refusals is not null then
        allowed := array(select id from unnest(ids) id where not refusals ? id::text);
    end if;

    -- `unnest` in a select list zips its arrays into rows, and starts faster than in `from`.
    for swapped in
        update sessions s
        set version = c.version, status = c.status, state = c.state::json, state_format = c.state_format,
            players = coalesce(string_to_array(c.players, ',')::uuid[], s.players), deadline = c.deadline,
            wake_at = case when c.deadline is not null then least(s.wake_at, c.deadline) end
        from (
            select unnest(ids), unnest(from_versions), unnest(versions), unnest(statuses), unnest(deadlines),
                unnest(states), unnest(state_formats), unnest(people)
        ) c (id, from_version, version, status, deadline, state, state_format, players)
        where c.id = any (allowed) and s.id = c.id and s.version = c.from_version
        -- On Citus: and s.id = any (allowed)
        returning s.id
    loop
        landed := landed || swapped;
    end loop;

    if openings is not null then
        insert into sessions (
            id, version, status, state, state_format, players, deadline, wake_at, rules_version,
            game, secret, setup, invite_code, queue
        )
        select id, versions[n], statuses[n], states[n]::json, state_formats[n], string_to_array(people[n], ',')::uuid[],
            deadlines[n], deadlines[n], rules, game, decode(secret, 'hex'), setup, invite_code, queue
        from json_to_recordset(openings) as (id uuid, game text, secret text, setup json, invite_code text, queue text),
            array_position(ids, id) n
        where id = any (allowed);
        landed := landed || array(select id from json_to_recordset(openings) as (id uuid) where id = any (allowed));
    end if;

    -- This form of insert makes Citus commit in two phases, which ties the session to the chips.
    insert into log (session_id, version, at, seat, source, action, events, player_id, key_hash, request_hash)
    select *
    from (
        select unnest(entry_sessions) as session_id, unnest(entry_versions), unnest(entry_times), unnest(entry_seats),
            unnest(entry_sources), unnest(entry_actions)::json, unnest(entry_events)::json,
            unnest(entry_players), unnest(entry_keys), unnest(entry_requests)
    ) entry
    where session_id = any (landed);
    return landed;
end $$;
