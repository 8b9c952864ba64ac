-- Adds the engine::Sources of each leaderboards::ResultRow to its player's day, and takes back what
-- passes the daily limit. Gives the outcomes again, with `from_house` and `withheld`.
create function cardroom.count_winnings(outcomes jsonb, chips_board integer) returns jsonb language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    outcome jsonb;
    counted jsonb[];
    taken_back jsonb[];
    taking record;
    player uuid;
    today date;
    from_newcomers bigint;
    from_house bigint;
    excess bigint;
begin
    for outcome in select jsonb_array_elements(outcomes) loop
        player := outcome ->> 'player_id';
        today := outcome ->> 'day';
        from_newcomers := 0;
        if outcome ? 'takings' then
            for taking in select * from jsonb_to_recordset(outcome -> 'takings') as (player_id uuid, chips bigint) loop
                perform cardroom.add_to_day(player, today, 'from:' || taking.player_id, taking.chips);
                if cardroom.is_newcomer(taking.player_id, outcome ->> 'game') then
                    from_newcomers := from_newcomers + taking.chips;
                end if;
            end loop;
            -- A newcomer who throws a game also throws it for the bot at their side.
            if from_newcomers <> 0 then
                perform cardroom.add_to_day(player, today, 'newcomers', from_newcomers + (outcome ->> 'paid_by_house')::bigint);
            end if;
        end if;
        if outcome ? 'house_limit' then
            from_house := (outcome ->> 'paid_by_house')::bigint + from_newcomers;
            excess := cardroom.add_to_day(player, today, 'house', from_house) - (outcome ->> 'house_limit')::bigint;
            excess := greatest(least(excess, from_house), 0);
            outcome := outcome || jsonb_build_object('from_house', from_house, 'withheld', excess);
            if excess > 0 then
                perform cardroom.add_to_day(player, today, 'house', -excess);
                taken_back := taken_back || (outcome || jsonb_build_object('amount', -excess, 'in_play', 0, 'reason', 'over_limit'));
            end if;
        end if;
        counted := counted || outcome;
    end loop;
    if taken_back is not null then
        perform cardroom.post_movements(to_jsonb(taken_back), chips_board);
    end if;
    return to_jsonb(counted);
end $$;
