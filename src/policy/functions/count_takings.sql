-- Adds what an outcome won from each human to its player's day, and gives the part from newcomers.
create function cardroom.count_takings(outcome cardroom.outcome, out from_newcomers bigint) language plpgsql as $$
declare
    taking record;
begin
    from_newcomers := 0;
    for taking in select * from jsonb_to_recordset(outcome.takings) as (player_id uuid, chips bigint) loop
        perform cardroom.add_to_day(outcome.player_id, outcome.day, 'from:' || taking.player_id, taking.chips);
        if cardroom.is_newcomer(taking.player_id, outcome.game) then
            from_newcomers := from_newcomers + taking.chips;
        end if;
    end loop;
    -- A newcomer who throws a game also throws it for the bot at their side.
    if from_newcomers <> 0 then
        perform cardroom.add_to_day(outcome.player_id, outcome.day, 'newcomers', from_newcomers + outcome.paid_by_house);
    end if;
end $$;
