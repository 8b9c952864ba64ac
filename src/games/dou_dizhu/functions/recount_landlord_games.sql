create function cardroom.recount_landlord_games(player uuid) returns void language sql as $$
    update statistics set (played_as_landlord, won_as_landlord) = (
        select count(*), count(*) filter (where won) from cardroom.counted_results(player, 'dou_dizhu') where landlord
    )
    where player_id = player and game = 'dou_dizhu'
$$;
