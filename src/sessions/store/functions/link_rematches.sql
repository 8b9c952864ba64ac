-- Makes each new session the follow-up of an earlier one, whose work is then done. A room's invite
-- code moves on to its next hand, so the code always leads to the latest.
create function cardroom.link_rematches(rematches jsonb) returns void language plpgsql as $$
declare
    rematch record;
begin
    for rematch in select * from jsonb_to_recordset(rematches) as (session_id uuid, follows uuid, takes_code text) loop
        update sessions
        set rematch_id = rematch.session_id, deadline = null, wake_at = null,
            invite_code = nullif(invite_code, rematch.takes_code)
        where id = rematch.follows;
        if not found then
            update packed_sessions
            set rematch_id = rematch.session_id, invite_code = nullif(invite_code, rematch.takes_code)
            where id = rematch.follows;
        end if;
        if rematch.takes_code is not null then
            update sessions set invite_code = rematch.takes_code where id = rematch.session_id;
        end if;
    end loop;
end $$;
