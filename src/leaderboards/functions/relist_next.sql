-- After a change to the policy's `boards_for`, relists up to `most` more players, and returns how many.
create function cardroom.relist_next(most integer) returns integer language plpgsql
set enable_bitmapscan = off set jit = off as $$
declare
    since uuid;
    batch uuid[];
    stale uuid[];
begin
    select relisted_until into since from listing where relisted_until is not null for no key update skip locked;
    if not found then
        return 0;
    end if;
    batch := array(select id from players where id > since order by id limit most);
    stale := array(
        select id from unnest(batch) id
        where (not cardroom.is_listed(id)) = any (array(select listed from board_entries where player_id = id))
    );
    perform from wallets where player_id = any (stale) order by player_id for no key update;
    perform cardroom.relist_players(stale);
    update listing set relisted_until = batch[most];
    return cardinality(batch);
end $$;
