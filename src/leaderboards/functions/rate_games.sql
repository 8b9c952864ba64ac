-- Rates the games among `outcomes` that have teams. Games are rated together until one has a player
-- again, so that a player's next game is rated on the rating that their last one left. One game's
-- outcomes are next to each other. It gives the gains of the last to be rated, which the caller must add to the boards.
create function cardroom.rate_games(outcomes cardroom.outcome[]) returns board_gain[] language plpgsql as $$
declare
    outcome cardroom.outcome;
    game cardroom.outcome;
    together cardroom.outcome[];
    players text[] := '{}';
begin
    foreach outcome in array outcomes loop
        continue when outcome.teams is null;
        if (outcome.session_id, outcome.round) is distinct from (game.session_id, game.round) then
            game := outcome;
            if jsonb_path_query_array(game.teams, '$[*].player_id') ?| players then
                perform cardroom.add_to_boards(cardroom.rate_together(together));
                together := '{}';
                players := '{}';
            end if;
            together := together || game;
        end if;
        players := players || outcome.player_id::text;
    end loop;
    return cardroom.rate_together(together);
end $$;
