-- The nodes of rank_counts that count a key, from level 0, where a slot is one key. Keys lie within
-- 2^53 of zero.
create function cardroom.rank_path(key bigint) returns table (level integer, node bigint, slot smallint)
language sql immutable as $$
    select depth, (key + (1::bigint << 53)) >> (6 * depth + 6),
        (((key + (1::bigint << 53)) >> (6 * depth)) & 63)::smallint
    from generate_series(0, 8) depth
$$;
