-- Wakes up to `most` sessions. One whose deadline is no later than `soon` is leased until `lease_ends`,
-- and comes back with that deadline. For the others play has moved on, and they sleep again.
create function cardroom.wake_sessions(soon timestamptz, lease_ends timestamptz, most integer)
returns table (id uuid, due timestamptz) language plpgsql as $$
declare
    woken uuid[] := '{}';
begin
    for id in select s.id from sessions s where wake_at <= soon order by wake_at limit most loop
        woken := woken || id;
    end loop;
    woken := cardroom.lock_idle_sessions(woken);
    if woken <> '{}' then
        return query
        update sessions s set wake_at = case when deadline <= soon then lease_ends else deadline end
        where s.id = any (woken) and wake_at <= soon
        returning s.id, case when deadline <= soon then deadline end;
    end if;
end $$;
