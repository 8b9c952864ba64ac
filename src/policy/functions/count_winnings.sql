-- Adds the engine::Sources of each outcome to its player's day, and takes back what passes the daily
-- limit. Gives the outcomes again, with their final `from_house` and `withheld`, the postings that
-- take chips back, and each player's net winnings from the house.
create function cardroom.count_winnings(inout outcomes cardroom.outcome[], out takebacks cardroom.posting[], out house json)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    done bigint[];
    outcome cardroom.outcome;
    total bigint;
begin
    -- Most only change a count that exists, and stay under the limit. One statement does for all of those.
    with counted as (
        update daily_counts c set amount = c.amount + o.from_house
        from unnest(outcomes) with ordinality o
        where c.player_id = any (array[o.player_id]) and c.day = o.day and c.what = 'house'
            and o.takings is null and c.amount + o.from_house <= o.house_limit
        returning o.ordinality, c.player_id, c.amount
    )
    select array_agg(ordinality), json_object_agg(player_id, amount) into done, house from counted;
    if cardinality(done) = cardinality(outcomes) then
        return;
    end if;

    for n in 1..cardinality(outcomes) loop
        continue when n = any (done);
        outcome := outcomes[n];
        if outcome.takings is not null then
            total := cardroom.count_takings(outcome);
            outcome.from_house := outcome.from_house + total;
        end if;
        continue when outcome.house_limit is null;
        total := cardroom.add_to_day(outcome.player_id, outcome.day, 'house', outcome.from_house);
        outcome.withheld := greatest(least(total - outcome.house_limit, outcome.from_house), 0);
        if outcome.withheld > 0 then
            total := cardroom.add_to_day(outcome.player_id, outcome.day, 'house', -outcome.withheld);
            takebacks := takebacks
                || cardroom.one_line(outcome.player_id, -outcome.withheld, 'over_limit', outcome.session_id, null, outcome.at);
        end if;
        outcomes[n] := outcome;
        house := coalesce(house::jsonb, '{}') || jsonb_build_object(outcome.player_id, total);
    end loop;
end $$;
