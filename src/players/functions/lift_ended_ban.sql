-- Looks again under the account's lock, since an operator may have just made the ban longer.
create function cardroom.lift_ended_ban(player uuid) returns void language plpgsql as $$
begin
    perform from players where id = player for no key update;
    perform cardroom.lift_ban(player) from sanctions where player_id = player and ban_ends_at <= now();
end $$;
