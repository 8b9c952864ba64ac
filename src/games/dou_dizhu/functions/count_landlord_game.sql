create function cardroom.count_landlord_game(outcome cardroom.outcome) returns void language plpgsql as $$
begin
    update statistics
    set played_as_landlord = played_as_landlord + 1, won_as_landlord = won_as_landlord + outcome.won::integer
    where player_id = outcome.player_id and game = outcome.game;
end $$;
