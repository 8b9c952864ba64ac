-- Counts unfinished games as lost, in a season's standings alone. No chips move.
create function cardroom.forfeit_stakes(of_season uuid, ids uuid[], sessions uuid[], stakes bigint[]) returns void
language plpgsql as $$
begin
    perform from wallets where player_id = any (ids) order by player_id for no key update;
    perform cardroom.add_to_boards(cardroom.add_to_standings(array_agg((of_season, player_id, session_id, 1, chips, null)::tournament_results)))
    from unnest(ids, sessions, stakes) as lost (player_id, session_id, chips);
end $$;
