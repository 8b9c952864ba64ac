-- What keeps one caller's refusals and long history from costing the others.

-- Why the seat that a sessions::store::Claim asks for cannot be given, if it cannot. The caller has
-- locked the player's wallet.
create function seat_refusal(claim jsonb, max_open integer) returns text language plpgsql as $$
declare
    player uuid := claim ->> 'player_id';
    keys uuid[] := array[claim #>> '{key_hashes, 0}', claim #>> '{key_hashes, 1}'];
begin
    if claim ? 'key_hashes' then
        perform from request_keys where player_id = player and key_hash = any (keys);
        if found then return 'key_used'; end if;
    end if;
    if claim -> 'takes_seat' = 'true' then
        perform from seats where player_id = player and open offset max_open - 1;
        if found then return 'too_many_sessions'; end if;
    end if;
    if claim ? 'follows' then
        perform from sessions
        where id = (claim ->> 'follows')::uuid and rematch_id is not distinct from (claim ->> 'replaces')::uuid
        for no key update skip locked;
        if not found then return 'outdated'; end if;
    end if;
    if claim ? 'invite_code' then
        perform from sessions where invite_code = claim ->> 'invite_code';
        if found then return 'outdated'; end if;
    end if;
    return null;
end $$;

-- Looks at what a batch of commits needs of each player, before anything is written, so that a
-- refusal is a row in the answer and fails nobody else. The arrays are columns of
-- sessions::store::Claim, and `for_seats` is null for a claim that asks only for chips. No player
-- asks for anything twice.
-- `held` lists the wallets that it has locked. Unless it `waits`, it skips those that are busy.
create function check_claims(
    sessions uuid[], players uuid[], chips_needed bigint[], for_seats jsonb[], waits boolean, max_open integer,
    out held uuid[], out refusals jsonb
) language plpgsql strict as $$
declare
    balances bigint[];
    balance bigint;
    refusal text;
begin
    if waits then
        perform from wallets where player_id = any (players) order by player_id for no key update;
    end if;
    select array_agg(player_id), array_agg(chips) into held, balances
    from (select player_id, chips from wallets where player_id = any (players) for no key update skip locked) free;

    for i in 1..cardinality(players) loop
        balance := balances[array_position(held, players[i])];
        refusal := case
            when balance is null then 'locked'
            when for_seats[i] is not null then seat_refusal(for_seats[i], max_open)
        end;
        if refusal is null and balance < chips_needed[i] then
            refusal := 'outdated';
        end if;
        if refusal is not null then
            refusals := coalesce(refusals, '{}') || jsonb_build_object(sessions[i], refusal);
        end if;
    end loop;
end $$;

-- Does all that a batch of commits asks for beyond their own rows, under the locks that
-- check_claims has taken. `effects` is a sessions::store::Effects. Of the sessions `sent`, only
-- those that `landed` count. Release 0.1 calls apply_effects instead.
create function apply_claimed(effects jsonb, held uuid[], sent uuid[], landed uuid[], max_open integer)
returns json language plpgsql strict as $$
declare
    left_out jsonb;
begin
    if cardinality(landed) < cardinality(sent) then
        left_out := jsonb_build_object('ids', array(select id from unnest(sent) id where id <> all (landed)));
        select jsonb_object_agg(kind, kept) into effects
        from jsonb_each(effects) as lists (kind, items),
            jsonb_path_query_array(items, '$[*] ? (!(@.session_id == $ids[*]))', left_out) kept
        where kept <> '[]';
    end if;

    if effects ? 'rematches' then
        update sessions set rematch_id = rematch.session_id
        from jsonb_to_recordset(effects -> 'rematches') as rematch (session_id uuid, follows uuid)
        where id = any (array[rematch.follows]);
    end if;
    if effects ? 'keys' then
        insert into request_keys (player_id, key_hash, request_hash, session_id, version)
        select player_id, key_hash, request_hash, session_id, version
        from jsonb_populate_recordset(null::request_keys, effects -> 'keys');
    end if;
    if effects ? 'seats' then
        perform change_seats(effects -> 'seats', max_open);
    end if;
    if effects ? 'movements' then
        perform post_movements(effects -> 'movements');
    end if;
    if effects ? 'outcomes' then
        perform record_outcomes(effects -> 'outcomes');
    end if;

    return json_build_object(
        'chips', (select json_object_agg(player_id, chips) from wallets where player_id = any (held)),
        'personal_bests', case when effects @> '{"outcomes": [{"game": "memory"}]}' then array(
            select session_id from jsonb_to_recordset(effects -> 'outcomes') as (session_id uuid, game text)
            where game = 'memory' and is_personal_best(session_id)
        ) end
    );
end $$;

-- Copied from the session some seconds after it is over, so that a filter on a player's history is
-- a range of an index. Until then a seat is "unfiled", and the filter looks its session up.
alter table seats add column game text, add column ended_as text;

create index seats_filed on seats (player_id, game, ended_as, session_id) where ended_as is not null;
create index seats_unfiled on seats (player_id, session_id) where ended_as is null and not open;
