-- Looks at up to `most` packed sessions between two ids, and deletes those that ended before a time
-- and that nothing needs. The id and the game stay, to answer with. So do results and the ledger.
create function cardroom.delete_sessions(
    after uuid, before uuid, ended_before timestamptz, most integer, out last uuid, out deleted integer
) language plpgsql as $$
declare
    old record;
    ids uuid[] := '{}';
begin
    for old in
        select id, ended_at, players, tournament_id from packed_sessions
        where id > after and id < before and status <> 'deleted' order by id limit most
    loop
        last := old.id;
        continue when old.ended_at >= ended_before or old.tournament_id is not null;
        continue when cardroom.is_still_needed(old.id, old.ended_at, old.players);
        ids := ids || old.id;
        -- Such a seat is in no history. It still leads to its player's results.
        update seats set open = null, ended_as = null where player_id = any (old.players) and session_id = old.id;
    end loop;
    deleted := cardinality(ids);
    if deleted > 0 then
        update packed_sessions
        set status = 'deleted', secret = '', players = '{}', packed_log = '', state = null, cancel_reason = null,
            invite_code = null, rematch_id = null
        where id = any (ids);
    end if;
end $$;
