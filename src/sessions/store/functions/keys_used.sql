-- The log entries that came with these keys, in either spelling. `n` is the key's place in the arrays.
create function cardroom.keys_used(ids uuid[], keys uuid[], other_keys uuid[])
returns table (n bigint, player_id uuid, version integer, request_hash bigint) language plpgsql stable rows 1 as $$
begin
    return query
    select asked.n, l.player_id, l.version, l.request_hash
    from unnest(ids, keys, other_keys) with ordinality as asked (id, key, other_key, n)
    join log l on l.session_id = asked.id and l.key_hash = any (array[asked.key, asked.other_key])
    -- This tells Citus which shards to ask. The `or` keeps PostgreSQL from reading whole logs by it.
    where l.session_id = any (ids) or ids is null;
end $$;
