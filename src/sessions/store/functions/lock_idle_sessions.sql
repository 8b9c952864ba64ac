-- Locks those of the sessions that nobody else has locked, and gives their ids. It takes them one by
-- one, since Citus locks rows on only one shard at a time.
create function cardroom.lock_idle_sessions(ids uuid[]) returns uuid[] language plpgsql as $$
declare
    locked uuid[] := '{}';
    one uuid;
begin
    foreach one in array ids loop
        perform from sessions where id = one for update skip locked;
        if found then
            locked := locked || one;
        end if;
    end loop;
    return locked;
end $$;
