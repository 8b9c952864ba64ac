-- Sessions, their logs, and who sits where.

-- An action changes no indexed value, and the spare room keeps the row's next version on its page,
-- so the hot update writes no index entry.
create table sessions (
    id uuid primary key,
    -- When the running timer fires. Null once the session is over.
    deadline timestamptz,
    -- When an instance next looks at the deadline. Actions only ever move it earlier.
    wake_at timestamptz,
    -- The number of log entries. Every write compares and swaps on it.
    version integer not null,
    rules_version smallint not null,
    state_format smallint not null,
    game text not null,
    status text not null,
    -- Round seeds are HMACs of this. It never leaves the server.
    secret bytea not null,
    -- The humans in `state`, so that a read can fetch their names without parsing it.
    players uuid[] not null,
    invite_code text,
    -- For a public table: its game and options.
    queue text,
    rematch_id uuid,
    -- With `secret` and the log, this gives `state` again. Both are `json`: `jsonb` is larger and
    -- slower, and nothing queries inside them.
    setup json not null,
    state json not null
) with (fillfactor = 70);

create index sessions_by_wake on sessions (wake_at) where wake_at is not null;
create index sessions_waiting on sessions (queue, id) where queue is not null and status = 'waiting';
create unique index sessions_by_invite on sessions (invite_code) where invite_code is not null;

create table log (
    session_id uuid not null,
    at timestamptz not null,
    version integer not null,
    seat smallint,
    source text not null,
    action json not null,
    -- Every seat's events. They are filtered for the viewer on reading.
    events json not null,
    -- The idempotency key that the action came with, if any, and the player whose key it is.
    player_id uuid,
    key_hash uuid,
    request_hash bigint,
    primary key (session_id, version)
);

create index log_by_key on log (session_id, key_hash) where key_hash is not null;

-- A player's sessions. Ids begin with their time, so the key's order is the history's.
create table seats (
    player_id uuid not null,
    session_id uuid not null,
    -- Whether the player can still play there. Null only for a moment, as the seat is freed.
    open boolean,
    primary key (player_id, session_id)
);

create index seats_open on seats (player_id) where open;

-- A sessions::store::Effects, less the items of any session but these. An emptied list is left out.
create function effects_of(session_ids uuid[], effects jsonb) returns jsonb language sql immutable
return (
    select jsonb_object_agg(kind, items)
    from (
        select kind, jsonb_agg(item order by position) as items
        from jsonb_each(effects) as lists (kind, items),
            jsonb_array_elements(items) with ordinality as listed (item, position)
        where kind = 'players' or (item ->> 'session_id')::uuid = any (session_ids)
        group by kind
    ) kept
);

create function change_seats(changes jsonb, max_open integer) returns void language plpgsql as $$
declare
    change seats;
begin
    for change in select * from jsonb_populate_recordset(null::seats, changes) loop
        if change.open is null then
            delete from seats where (player_id, session_id) = (change.player_id, change.session_id);
            continue;
        end if;
        insert into seats values (change.*)
        on conflict (player_id, session_id) do update set open = excluded.open;
        if change.open then
            if (select count(*) from seats where player_id = change.player_id and open) > max_open then
                raise check_violation using constraint = 'session_limit', message = 'too many sessions';
            end if;
        end if;
    end loop;
end $$;

-- Does all that a batch of session commits asks for beyond their own rows, so that a commit is one
-- round trip. `effects` is a sessions::store::Effects; of the sessions `sent`, only those that
-- `landed` count.
-- Locks are taken in the order that all writers follow: sessions, wallets by id, boards.
create function apply_effects(effects jsonb, sent uuid[], landed uuid[], max_open integer) returns json
language plpgsql strict as $$
declare
    players uuid[] := array(select jsonb_array_elements_text(effects -> 'players'));
    rematch record;
begin
    if cardinality(landed) < cardinality(sent) then
        effects := effects_of(landed, effects);
    end if;

    if effects ? 'rematches' then
        for rematch in
            select * from jsonb_to_recordset(effects -> 'rematches') as (session_id uuid, follows uuid)
        loop
            update sessions set rematch_id = rematch.session_id
            where id = rematch.follows and rematch_id is null;
            if not found then
                raise unique_violation using constraint = 'one_rematch', message = 'rematch exists';
            end if;
        end loop;
    end if;

    perform from wallets where player_id = any (players) order by player_id for no key update;

    if effects ? 'keys' then
        insert into request_keys (player_id, key_hash, request_hash, session_id, version)
        select player_id, key_hash, request_hash, session_id, version
        from jsonb_populate_recordset(null::request_keys, effects -> 'keys');
    end if;
    if effects ? 'seats' then
        perform change_seats(effects -> 'seats', max_open);
    end if;
    if effects ? 'movements' then
        perform post_movements(effects -> 'movements');
    end if;
    if effects ? 'outcomes' then
        perform record_outcomes(effects -> 'outcomes');
    end if;

    return json_build_object(
        'chips', (select json_object_agg(player_id, chips) from wallets where player_id = any (players)),
        'personal_bests', case when effects @> '{"outcomes": [{"game": "memory"}]}' then array(
            select session_id from jsonb_to_recordset(effects -> 'outcomes') as (session_id uuid, game text)
            where game = 'memory' and is_personal_best(session_id)
        ) end
    );
end $$;

create function is_personal_best(memory_session uuid) returns boolean language plpgsql stable as $$
begin
    return (select personal_best from results where session_id = memory_session);
end $$;
