-- Adds an outcome's counters to its player's statistics.
create function cardroom.add_counters(outcome cardroom.outcome, times integer = 1) returns void language plpgsql as $$
begin
    update statistics s
    set counters = s.counters || coalesce((
        select jsonb_object_agg(name, coalesce((s.counters ->> name)::bigint, 0) + times * amount::bigint)
        from jsonb_each_text(outcome.counters) as counter (name, amount)
        where amount <> '0'
    ), '{}')
    where player_id = outcome.player_id and game = outcome.game;
end $$;
