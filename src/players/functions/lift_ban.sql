-- Ends a player's ban, if they have one. A deleted player's identities were kept only for that.
create function cardroom.lift_ban(player uuid) returns void language plpgsql as $$
declare
    was players;
begin
    select * into was from players where id = player for no key update;
    update sanctions set ban_ends_at = null, ban_message = null where player_id = player;
    if was.banned then
        update players set banned = false where id = player;
        delete from identities where player_id = player and was.deleted;
        perform from wallets where player_id = player for no key update;
        perform cardroom.relist_players(array[player]);
        perform cardroom.add_event('player.unbanned', 'player_id', player);
    end if;
end $$;
