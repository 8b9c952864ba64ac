-- Applies a JSON array of sessions::store::SeatChange, which names no seat twice.
create function cardroom.change_seats(changes jsonb) returns void language plpgsql as $$
declare
    freed record;
begin
    insert into seats (player_id, session_id, open, game, ended_as)
    select * from jsonb_to_recordset(changes) as (player_id uuid, session_id uuid, open boolean, game text, ended_as text)
    where open is not null
    on conflict (player_id, session_id) do update set open = excluded.open, game = excluded.game, ended_as = excluded.ended_as;
    if changes @? '$[*] ? (@.open == null)' then
        for freed in
            select * from jsonb_to_recordset(changes) as (player_id uuid, session_id uuid, open boolean) where open is null
        loop
            delete from seats where (player_id, session_id) = (freed.player_id, freed.session_id);
        end loop;
    end if;
end $$;
