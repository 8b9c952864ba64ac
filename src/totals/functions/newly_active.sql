-- The players who did something in a span of one day, and are not yet counted as active on it.
create function cardroom.newly_active(since timestamptz, until timestamptz, of_day date) returns setof uuid language sql stable as $$
    select player_id
    from (
        select player_id from ledger
        where at >= since and at < until and coalesce(later_reason, reason) in ('buy_in', 'bet', 'daily', 'relief', 'entry_fee')
        union select player_id from results where at >= since and at < until
        union select id from players where created_at >= since and created_at < until
    ) seen
    where not exists (select from active_players a where day = of_day and a.player_id = seen.player_id offset 0)
$$;
