-- Settles outcomes, of any games. The caller has locked their players' wallets.
-- It gives the gains that the caller must add to the boards.
create function cardroom.record_outcomes(outcomes cardroom.outcome[]) returns board_gain[] language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    gains board_gain[];
    outcome cardroom.outcome;
    any_is_rated boolean;
begin
    with stored as (
        insert into results (
            session_id, player_id, round, at, day, game, board, won, net, from_house, withheld, personal_best,
            moves, elapsed_ms, score, landlord, rows, cols, formula_version
        )
        select session_id, player_id, round, at, day, game, board, won, net, from_house, withheld, personal_best,
            moves, elapsed_ms, score,
            (detail -> 'landlord')::boolean, (detail -> 'rows')::integer, (detail -> 'cols')::integer,
            (detail -> 'formula_version')::integer
        from unnest(outcomes)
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
    select array(
        select (player_id, cardroom.board_id(board, period, day), net)::board_gain
        from stored, (values (0), (1), (2)) periods (period)
        where board is not null and net is not null
    ) into gains;

    foreach outcome in array outcomes loop
        any_is_rated := any_is_rated or outcome.teams is not null;
        continue when outcome.key is null and outcome.counters is null and outcome.own_function is null;
        if outcome.key is not null and outcome.board is not null then
            perform cardroom.keep_attempt(outcome);
        end if;
        if outcome.counters is not null then
            perform cardroom.add_counters(outcome);
        end if;
        if outcome.own_function is not null then
            execute format('select %I($1)', 'cardroom.' || outcome.own_function) using outcome;
        end if;
    end loop;
    if any_is_rated then
        gains := gains || cardroom.rate_games(outcomes);
    end if;
    return gains;
end $$;
