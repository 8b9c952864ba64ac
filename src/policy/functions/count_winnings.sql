-- Adds the engine::Sources of each outcome to its player's day, and takes back what passes the daily
-- limit. Gives the outcomes again, with their final `from_house` and `withheld`, and each player's net
-- winnings from the house, before any was withheld.
create function cardroom.count_winnings(inout outcomes cardroom.outcome[], chips_board integer, out house json)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    outcome cardroom.outcome;
    n integer := 0;
    from_newcomers bigint;
    lowest_limit bigint;
    highest_total bigint;
begin
    foreach outcome in array outcomes loop
        n := n + 1;
        lowest_limit := least(lowest_limit, outcome.house_limit);
        continue when outcome.takings is null;
        from_newcomers := cardroom.count_takings(outcome);
        outcome.from_house := outcome.from_house + from_newcomers;
        outcomes[n] := outcome;
    end loop;
    if lowest_limit is null then
        return;
    end if;

    with added as (
        insert into daily_counts as c (player_id, day, what, amount)
        select player_id, day, 'house', sum(from_house)
        from unnest(outcomes)
        where house_limit is not null
        group by player_id, day
        on conflict (player_id, day, what) do update set amount = c.amount + excluded.amount
        returning player_id, amount
    )
    select json_object_agg(player_id, amount), max(amount) into house, highest_total from added;
    if highest_total > lowest_limit then
        outcomes := cardroom.withhold_excess(outcomes, chips_board);
    end if;
end $$;
