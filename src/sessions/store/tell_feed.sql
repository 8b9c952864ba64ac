
-- The last part of either commit, for a batch that has events. Setting it up would slow the others.
, told as (
    insert into unnumbered_events (type, data)
    select type, data::json
    from (select unnest($18::uuid[]) as session_id, unnest($19::text[]) as type, unnest($20::text[]) as data) event
    where session_id = any ((select ids from landed)::uuid[])
)
