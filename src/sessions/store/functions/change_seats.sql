-- Applies a JSON array of sessions::store::SeatChange.
create function cardroom.change_seats(changes jsonb) returns void language plpgsql as $$
declare
    change seats;
begin
    for change in select * from jsonb_populate_recordset(null::seats, changes) loop
        if change.open is null then
            delete from seats where (player_id, session_id) = (change.player_id, change.session_id);
        else
            insert into seats values (change.*)
            on conflict (player_id, session_id) do update set open = excluded.open;
        end if;
    end loop;
end $$;
