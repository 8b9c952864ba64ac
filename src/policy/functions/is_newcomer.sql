-- Whether a player's chips are likely to be the house's gifts. An accomplice who is made to lose stays one.
create function cardroom.is_newcomer(player uuid, of_game text) returns boolean language plpgsql stable as $$
begin
    return (select created_at > now() - interval '3 days' from players where id = player)
        or not exists (select from statistics where player_id = player and game = of_game collate "C" and won >= 10);
end $$;
