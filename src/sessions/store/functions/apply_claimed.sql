-- Does all that a batch of commits asks for beyond their own rows, under the locks that
-- check_claims has taken. `effects` is the rest of a sessions::store::Effects. Of the sessions `sent`,
-- only those that `landed` count. It gives a sessions::store::Receipt.
create function cardroom.apply_claimed(
    postings cardroom.posting[], outcomes cardroom.outcome[], any_has_sources boolean, effects jsonb,
    sent uuid[], landed uuid[], chips_board integer
) returns json language plpgsql strict as $$
declare
    left_out jsonb;
    step record;
    gains board_gain[];
    chips json;
    endings json;
    house json;
begin
    if cardinality(landed) < cardinality(sent) then
        postings := array(select p from unnest(postings) p where session_id = any (landed));
        outcomes := array(select o from unnest(outcomes) o where session_id = any (landed));
        left_out := jsonb_build_object('ids', array(select id from unnest(sent) id where id <> all (landed)));
        select jsonb_object_agg(kind, kept) into effects
        from jsonb_each(effects) as lists (kind, items),
            jsonb_path_query_array(items, '$[*] ? (!(@.session_id == $ids[*]))', left_out) kept
        where kept <> '[]';
    end if;

    if effects ? 'rematches' then
        perform cardroom.link_rematches(effects -> 'rematches');
    end if;
    if effects ? 'keys' then
        insert into request_keys (player_id, key_hash, request_hash, session_id, version)
        select player_id, key_hash, request_hash, session_id, version
        from jsonb_populate_recordset(null::request_keys, effects -> 'keys');
    end if;
    if effects ? 'seats' then
        perform cardroom.change_seats(effects -> 'seats');
    end if;
    if effects ? 'counts' then
        insert into daily_counts as c (player_id, day, what, amount)
        select *, 1 from jsonb_to_recordset(effects -> 'counts') as (player_id uuid, day date, what text)
        on conflict (player_id, day, what) do update set amount = c.amount + 1;
    end if;
    if any_has_sources then
        step := cardroom.count_winnings(outcomes);
        outcomes := step.outcomes;
        postings := postings || step.takebacks;
        house := step.house;
    end if;
    if cardinality(postings) > 0 then
        step := cardroom.write_ledger(postings, chips_board);
        gains := step.gains;
        chips := step.balances;
    end if;
    if cardinality(outcomes) > 0 then
        gains := gains || cardroom.record_outcomes(outcomes);
        gains := gains || cardroom.record_in_seasons(outcomes);
    end if;
    if effects ? 'tournament_games' then
        perform cardroom.record_tournament_games(effects -> 'tournament_games');
    end if;
    if cardinality(gains) > 0 then
        perform cardroom.add_to_boards(gains);
    end if;

    if effects ? 'endings' then
        select json_object_agg(session_id, cardroom.ending_of(session_id)) into endings
        from jsonb_to_recordset(effects -> 'endings') as (session_id uuid);
    end if;
    return json_build_object('chips', chips, 'endings', endings, 'house', house);
end $$;
