-- For a player whose `banned` is set: an error::Ban, or null if it has just ended.
create function cardroom.ban_of(player uuid) returns json language plpgsql stable as $$
declare
    held sanctions := (select s from sanctions s where player_id = player);
begin
    if held.ban_ends_at <= now() then
        return null;
    end if;
    return json_build_object('message', held.ban_message, 'ends_at', cardroom.wire_time(held.ban_ends_at));
end $$;
