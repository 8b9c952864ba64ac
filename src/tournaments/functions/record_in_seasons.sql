-- Counts each outcome in the seasons of its board whose window holds it, and gives the gains that the
-- caller must add to the boards.
create function cardroom.record_in_seasons(outcomes cardroom.outcome[]) returns board_gain[] language plpgsql as $$
declare
    counted tournament_results[];
    gains board_gain[];
begin
    for counted in
        select array(
            select (s.id, player_id, session_id, round, coalesce(key, coalesce(withheld, 0) - net), score)::tournament_results
            from unnest(outcomes) o
            where o.board = s.season_board and cardroom.is_in_season(s, session_id, o.at)
        )
        from tournaments s
        where season_board is not null and stage = 'open'
    loop
        continue when counted = '{}';
        gains := gains || cardroom.add_to_standings(counted);
    end loop;
    return gains;
end $$;
