-- Applies a JSON array of sessions::store::TournamentGame.
create function cardroom.record_tournament_games(games jsonb) returns void language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    game record;
begin
    for game in
        select * from jsonb_to_recordset(games) as (
            tournament_id uuid, player_id uuid, session_id uuid, number integer, opens boolean, key bigint, score integer
        )
    loop
        update entrants set games_opened = game.number, open_session = case when game.opens then game.session_id end
        where tournament_id = game.tournament_id and player_id = game.player_id;
        if game.key is not null then
            perform cardroom.add_to_boards(cardroom.add_to_standings(array[
                (game.tournament_id, game.player_id, game.session_id, 1, game.key, game.score)::tournament_results
            ]));
        end if;
    end loop;
end $$;
