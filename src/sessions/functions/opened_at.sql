-- A session's id starts with the time at which it was made, in milliseconds.
create function cardroom.opened_at(session uuid) returns timestamptz language sql stable as $$
    select to_timestamp(('x' || left(replace(session::text, '-', ''), 12))::bit(48)::bigint / 1000.0)
$$;
