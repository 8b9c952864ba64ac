create function cardroom.uncount_landlord_game(of_session uuid) returns void language sql as $$
    update statistics s set played_as_landlord = played_as_landlord - 1, won_as_landlord = won_as_landlord - r.won::integer
    from results r
    where r.session_id = of_session and r.landlord and s.player_id = r.player_id and s.game = 'dou_dizhu'
$$;
