-- Settles a JSON array of leaderboards::ResultRow, of any games. The caller has locked its players' wallets.
-- It gives the gains that the caller must add to the boards.
create function cardroom.record_outcomes(outcomes jsonb) returns board_gain[] language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    gains board_gain[];
    own record;
begin
    with stored as (
        insert into results select * from jsonb_populate_recordset(null::results, outcomes)
        returning player_id, day, board, game, net - coalesce(withheld, 0) as net, won
    ), tallied as (
        insert into statistics as s (player_id, game, played, won, net)
        select player_id, game, count(*), count(*) filter (where won), coalesce(sum(net) filter (where board is not null), 0)
        from stored
        where won is not null
        group by player_id, game
        on conflict (player_id, game) do update
        set played = s.played + excluded.played, won = s.won + excluded.won, net = s.net + excluded.net
    )
    select array_agg(gain::board_gain) into gains
    from (
        select player_id, cardroom.board_id(board, period, day), sum(net)::bigint
        from stored, (values (0), (1), (2)) periods (period)
        where board is not null and net is not null
        group by 1, 2
    ) gain;

    if outcomes @? '$[*].teams' then
        gains := gains || cardroom.rate_games(outcomes);
    end if;
    if outcomes @? '$[*].key' then
        perform cardroom.keep_attempts(outcomes);
    end if;
    if outcomes @? '$[*].counters' then
        perform cardroom.add_counters(outcomes);
    end if;
    if outcomes @? '$[*].own_function' then
        for own in
            select outcome ->> 'own_function' as name, jsonb_agg(outcome order by position) as outcomes
            from jsonb_array_elements(outcomes) with ordinality as listed (outcome, position)
            where outcome ? 'own_function'
            group by 1
        loop
            execute format('select %I($1)', 'cardroom.' || own.name) using own.outcomes;
        end loop;
    end if;
    return gains;
end $$;
