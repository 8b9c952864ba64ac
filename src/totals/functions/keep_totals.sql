-- Adds a span to the totals, unless another instance has got there first. The arguments are those of totals_between.
create function cardroom.keep_totals(since timestamptz, until timestamptz, of_day date, day_starts timestamptz[])
returns boolean language plpgsql set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
begin
    perform from counting where is_only_row and counted_until = since for no key update skip locked;
    if not found then
        return false;
    end if;
    insert into daily_totals as t (day, name, amount)
    select * from cardroom.totals_between(since, until, of_day, day_starts)
    on conflict (day, name) do update set amount = t.amount + excluded.amount;
    insert into active_players (day, player_id) select of_day, cardroom.newly_active(since, until, of_day);
    delete from active_players where ctid = any (array(select ctid from active_players where day < of_day - 1 order by day limit 20000));
    update counting set counted_until = until where is_only_row;
    return true;
end $$;
