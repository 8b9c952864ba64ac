-- Adds the engine::Sources of each outcome to its player's day, and takes back what passes the daily
-- limit. Gives the outcomes again, with `from_house` and `withheld`, and each player's net winnings from the house.
create function cardroom.count_winnings(inout outcomes cardroom.outcome[], chips_board integer, out house json)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    outcome cardroom.outcome;
    -- For each outcome: whose day it is, and what that has come to. A day that is there twice counts at its first place.
    days bytea[];
    so_far bigint[];
    place integer;
    from_newcomers bigint;
begin
    select array_agg(uuid_send(player_id) || date_send(day)), array_agg(coalesce((
        select amount from daily_counts c where c.player_id = o.player_id and c.day = o.day and what = 'house'
    ), 0))
    into days, so_far
    from unnest(outcomes) o;

    for n in 1..cardinality(outcomes) loop
        outcome := outcomes[n];
        from_newcomers := case when outcome.takings is null then 0 else cardroom.count_takings(outcome) end;
        continue when outcome.house_limit is null;
        place := array_position(days, days[n]);
        outcome.from_house := outcome.paid_by_house + from_newcomers;
        outcome.withheld := greatest(least(so_far[place] + outcome.from_house - outcome.house_limit, outcome.from_house), 0);
        so_far[place] := so_far[place] + outcome.from_house - outcome.withheld;
        outcomes[n] := outcome;
        if outcome.withheld > 0 then
            perform cardroom.post_chips(
                array[outcome.player_id], array[-outcome.withheld], 'over_limit', chips_board,
                of_session => outcome.session_id, at => outcome.at
            );
        end if;
    end loop;

    with kept as (
        insert into daily_counts as c (player_id, day, what, amount)
        select player_id, day, 'house', sum(from_house - withheld)
        from unnest(outcomes)
        where house_limit is not null
        group by player_id, day
        on conflict (player_id, day, what) do update set amount = c.amount + excluded.amount
        returning player_id, amount
    )
    select json_object_agg(player_id, amount) into house from kept;
end $$;
