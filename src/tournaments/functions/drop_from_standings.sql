-- Takes a voided session out of a player's standing. The caller keeps the tournament from being paid meanwhile.
create function cardroom.drop_from_standings(of_tournament uuid, player uuid, of_session uuid) returns void language plpgsql as $$
declare
    standings bigint := (select cardroom.board_id(-number) from tournaments where id = of_tournament);
begin
    delete from tournament_results where (tournament_id, player_id, session_id) = (of_tournament, player, of_session);
    perform cardroom.remove_entries(player, array[standings]);
    perform cardroom.enter_results(player, standings, sum(key)::bigint, min(key), (array_agg(score order by key))[1], (array_agg(session_id order by key))[1])
    from tournament_results left join entrants using (tournament_id, player_id)
    where (tournament_id, player_id) = (of_tournament, player) and disqualified is not true
    having count(*) > 0;
end $$;
