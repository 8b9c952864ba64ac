-- Starts the refunds of a tournament, and of its repeat if that has not begun, or says why not.
create function cardroom.cancel_tournament(of_tournament uuid) returns text language plpgsql as $$
declare
    cup tournaments;
begin
    select * into cup from tournaments where id = of_tournament for no key update;
    if cup.stage in ('paying', 'settled') then
        return 'not_open';
    elsif cup.stage in ('open', 'closed') then
        perform cardroom.cancel_tournament(id) from tournaments where id = cup.next_id and starts_at > now();
        perform cardroom.stop_scoring(of_tournament, 'refunding');
    end if;
    return null;
end $$;
