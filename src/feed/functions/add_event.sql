-- As feed::NewEvent::write, for an event that names one thing.
create function cardroom.add_event(type text, field text, id uuid) returns void language sql as $$
    insert into unnumbered_events (type, data) values (type, json_build_object(field, id))
$$;
