-- The idempotency keys in the log. The load narrows them down, as it does live_sessions.
create function cardroom.keys_used(ids uuid[], keys uuid[])
returns table (session_id uuid, key_hash uuid, player_id uuid, version integer, request_hash bigint)
language sql stable as $$
    select session_id, key_hash, player_id, version, request_hash
    from log
    -- On Citus: where session_id = any (array_remove(ids, null)) and key_hash = any (keys)
$$;
