-- A player's results at one game, less the voided ones. Results are keyed by session, so it goes by their seats.
create function cardroom.counted_results(player uuid, of_game text) returns setof results language sql stable as $$
    select r.*
    from seats, lateral (
        select * from results where session_id = seats.session_id and player_id = player offset 0
    ) r
    where seats.player_id = player and coalesce(seats.game, of_game) = of_game and r.game = of_game and voided_at is null
$$;
