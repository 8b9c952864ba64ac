-- Rates the games among `outcomes` that have teams. Games are rated together until one has a player
-- again, so that a player's next game is rated on the rating that their last one left.
-- It gives the gains of the last to be rated, which the caller must add to the boards.
create function cardroom.rate_games(outcomes cardroom.outcome[]) returns board_gain[] language plpgsql as $$
declare
    game record;
    together jsonb := '[]';
    players uuid[] := '{}';
begin
    for game in
        select session_id, round, cardroom.board_id(rating_board) as board, teams, array_agg(player_id) as players
        from unnest(outcomes) with ordinality
        where teams is not null
        group by 1, 2, 3, 4
        order by min(ordinality)
    loop
        if players && game.players then
            perform cardroom.add_to_boards(cardroom.rate_together(together));
            together := '[]';
            players := '{}';
        end if;
        together := together || to_jsonb(game);
        players := players || game.players;
    end loop;
    return cardroom.rate_together(together);
end $$;
