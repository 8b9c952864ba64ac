-- What a span of one day adds to daily_totals. `day_starts` has the first instant of that day and of
-- the seven before it. Chips that only pass between players are neither made nor destroyed.
create function cardroom.totals_between(since timestamptz, until timestamptz, of_day date, day_starts timestamptz[])
returns table (day date, name text, amount bigint) language plpgsql stable
set enable_seqscan = off set jit = off set plan_cache_mode = force_generic_plan as $$
#variable_conflict use_column
begin
    return query
    with active as materialized (
        select (select created_at from players where id = player_id) from cardroom.newly_active(since, until, of_day) player_id
    ), played as materialized (
        select game, sum(net) filter (where board is not null) as net
        from results where at >= since and at < until group by session_id, round, game
    ), flow (cause, chips) as (
        select game, net from played
        union all
        select coalesce(later_reason, reason), sum(amount)
        from ledger
        where at >= since and at < until and reason not in ('buy_in', 'bet', 'payout', 'refund')
        group by 1, case when later_reason = 'void' then session_id end, later_reason is distinct from 'void' and amount > 0
    ), counted (day, name, amount) as (
        select of_day, 'active', count(*) from active
        union all
        select of_day, 'new', count(*) from players where created_at >= since and created_at < until
        union all
        select of_day - days, 'returned:' || days, count(*)
        from active, unnest(array[1, 7]) days
        where created_at >= day_starts[days + 1] and created_at < day_starts[days]
        group by days
        union all
        select of_day, 'games:' || game, count(*) from played group by game
        union all
        select of_day, case when chips > 0 then 'made:' else 'destroyed:' end || cause, sum(abs(chips))::bigint from flow group by 2
    )
    select * from counted where amount <> 0;
end $$;
