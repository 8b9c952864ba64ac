create function cardroom.count_landlord_games(outcomes jsonb) returns void language plpgsql as $$
declare
    outcome record;
begin
    for outcome in select * from jsonb_to_recordset(outcomes) as (player_id uuid, game text, won boolean) loop
        update statistics
        set played_as_landlord = played_as_landlord + 1, won_as_landlord = won_as_landlord + outcome.won::integer
        where player_id = outcome.player_id and game = outcome.game;
    end loop;
end $$;
