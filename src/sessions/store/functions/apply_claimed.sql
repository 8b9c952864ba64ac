-- Does all that a batch of commits asks for beyond their own rows, under the locks that
-- check_claims has taken. `effects` is a sessions::store::Effects. Of the sessions `sent`, only
-- those that `landed` count.
create function cardroom.apply_claimed(effects jsonb, held uuid[], sent uuid[], landed uuid[], chips_board integer)
returns json language plpgsql strict as $$
declare
    left_out jsonb;
    outcomes jsonb;
    gains board_gain[];
begin
    if cardinality(landed) < cardinality(sent) then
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
    if effects ? 'movements' then
        gains := cardroom.write_ledger(effects -> 'movements', chips_board);
    end if;
    if effects ? 'counts' then
        perform cardroom.add_to_day(player_id, day, what, 1)
        from jsonb_to_recordset(effects -> 'counts') as (player_id uuid, day date, what text);
    end if;
    if effects ? 'outcomes' then
        outcomes := effects -> 'outcomes';
        if outcomes @? '$[*] ? (exists (@.house_limit) || exists (@.takings))' then
            outcomes := cardroom.count_winnings(outcomes, chips_board);
        end if;
        gains := gains || cardroom.record_outcomes(outcomes);
        if exists (select from tournaments where season_board is not null and stage = 'open') then
            gains := gains || cardroom.record_in_seasons(outcomes);
        end if;
    end if;
    if effects ? 'tournament_games' then
        perform cardroom.record_tournament_games(effects -> 'tournament_games');
    end if;
    perform cardroom.add_to_boards(gains);

    return json_build_object(
        'chips', (select json_object_agg(player_id, chips) from wallets where player_id = any (held)),
        'endings', case when effects ? 'endings' then (
            select json_object_agg(session_id, cardroom.ending_of(session_id))
            from jsonb_to_recordset(effects -> 'endings') as (session_id uuid)
        ) end,
        'house', case when outcomes @? '$[*].house_limit' then cardroom.house_winnings(outcomes) end
    );
end $$;
