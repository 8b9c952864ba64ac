-- Adds the events of the sessions that landed.
create function cardroom.tell_feed(of_sessions uuid[], types text[], bodies text[], landed uuid[])
returns void language plpgsql strict as $$
begin
    insert into unnumbered_events (type, data)
    select type, data::json
    from (select unnest(of_sessions) as session_id, unnest(types) as type, unnest(bodies) as data) event
    where session_id = any (landed);
end $$;
