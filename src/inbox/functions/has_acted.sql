-- Whether a seat has taken its turn since a version.
create function cardroom.has_acted(at_session uuid, in_seat integer, since integer) returns boolean language plpgsql stable as $$
begin
    perform from log
    where session_id = at_session and version > since and seat = in_seat
        and action ->> 'type' not in ('remove_player', 'readmit_player')
    limit 1;
    return found;
end $$;
