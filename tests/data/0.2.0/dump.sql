-- Made by scripts/make_dump.py.

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)

SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
CREATE TYPE public.board_gain AS (
	player_id uuid,
	board bigint,
	gain bigint
);
CREATE FUNCTION public.add_to_boards(gains public.board_gain[]) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
    existing integer;
begin
    with moved as (
        update board_entries e set key = e.key - g.gain
        from unnest(gains) g
        where e.player_id = any (array[g.player_id]) and e.board = any (array[g.board])
        returning e.board, e.key, e.listed, g.gain
    ), noted as (
        insert into rank_changes (board, vacated, taken)
        select board, array_agg(key + gain), array_agg(key)
        from moved
        where listed and gain <> 0
        group by board
    )
    select count(*) into existing from moved;

    if existing < cardinality(gains) then
        with added as (
            insert into board_entries (player_id, board, key, listed)
            select player_id, board, -gain, is_listed(player_id) from unnest(gains)
            on conflict do nothing
            returning board, key, listed
        )
        insert into rank_changes (board, taken)
        select board, array_agg(key) from added where listed group by board;
    end if;
end $$;
CREATE FUNCTION public.apply_effects(effects jsonb, sent uuid[], landed uuid[], max_open integer) RETURNS json
    LANGUAGE plpgsql STRICT
    AS $$
declare
    players uuid[] := array(select jsonb_array_elements_text(effects -> 'players'));
    rematch record;
begin
    if cardinality(landed) < cardinality(sent) then
        effects := effects_of(landed, effects);
    end if;

    if effects ? 'rematches' then
        for rematch in
            select * from jsonb_to_recordset(effects -> 'rematches') as (session_id uuid, follows uuid)
        loop
            update sessions set rematch_id = rematch.session_id
            where id = rematch.follows and rematch_id is null;
            if not found then
                raise unique_violation using constraint = 'one_rematch', message = 'rematch exists';
            end if;
        end loop;
    end if;

    perform from wallets where player_id = any (players) order by player_id for no key update;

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
        'chips', (select json_object_agg(player_id, chips) from wallets where player_id = any (players)),
        'personal_bests', case when effects @> '{"outcomes": [{"game": "memory"}]}' then array(
            select session_id from jsonb_to_recordset(effects -> 'outcomes') as (session_id uuid, game text)
            where game = 'memory' and is_personal_best(session_id)
        ) end
    );
end $$;
CREATE FUNCTION public.board_id(board integer, period integer DEFAULT 0, day date DEFAULT NULL::date) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN (((board * (100000000)::bigint) + (period * 10000000)) + CASE period WHEN 0 THEN 0 WHEN 1 THEN (day - '0001-01-01'::date) WHEN 2 THEN ((day - '0001-01-01'::date) / 7) ELSE NULL::integer END);
CREATE FUNCTION public.change_seats(changes jsonb, max_open integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    change seats;
begin
    for change in select * from jsonb_populate_recordset(null::seats, changes) loop
        if change.open is null then
            delete from seats where (player_id, session_id) = (change.player_id, change.session_id);
            continue;
        end if;
        insert into seats values (change.*)
        on conflict (player_id, session_id) do update set open = excluded.open;
        if change.open then
            if (select count(*) from seats where player_id = change.player_id and open) > max_open then
                raise check_violation using constraint = 'session_limit', message = 'too many sessions';
            end if;
        end if;
    end loop;
end $$;
CREATE FUNCTION public.effects_of(session_ids uuid[], effects jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    RETURN (SELECT jsonb_object_agg(kept.kind, kept.items) AS jsonb_object_agg FROM (SELECT lists.kind, jsonb_agg(listed.item ORDER BY listed."position") AS items FROM jsonb_each(effects_of.effects) lists(kind, items), LATERAL jsonb_array_elements(lists.items) WITH ORDINALITY listed(item, "position") WHERE ((lists.kind = 'players'::text) OR (((listed.item ->> 'session_id'::text))::uuid = ANY (effects_of.session_ids))) GROUP BY lists.kind) kept);
CREATE FUNCTION public.entries_ahead(of_board bigint, keys bigint[]) RETURNS bigint[]
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return array(
        with unfolded as materialized (
            select array(select unnest(taken) from rank_changes where board = of_board) as taken,
                array(select unnest(vacated) from rank_changes where board = of_board) as vacated
        )
        select (
            select coalesce(sum((
                select sum(counted.entries)
                from rank_counts c, unnest(c.slots, c.entries) counted (slot, entries)
                where (c.board, c.level, c.node) = (of_board, path.level, path.node)
                    and counted.slot < path.slot
            )), 0)
            from rank_path(k.key) path
        )
        + (select count(*) from (select unnest(taken)) t (key) where t.key < k.key)
        - (select count(*) from (select unnest(vacated)) v (key) where v.key < k.key)
        from unnest(keys) with ordinality k (key, position), unfolded
        order by k.position
    );
end $$;
CREATE FUNCTION public.first_rating() RETURNS integer
    LANGUAGE sql IMMUTABLE
    RETURN 1500;
CREATE FUNCTION public.fold_rank_changes(most integer) RETURNS integer
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
declare
    batch tid[];
    emptied tid[];
begin
    if not pg_try_advisory_xact_lock('rank_counts'::regclass::integer, 0) then
        return 0;
    end if;
    batch := array(select ctid from rank_changes order by board limit most);
    if cardinality(batch) = 0 then
        return 0;
    end if;

    with folded as (
        delete from rank_changes where ctid = any (batch) returning *
    ), by_key as (
        select board, key, sum(change) as change
        from (
            select board, unnest(taken) as key, 1 as change from folded
            union all
            select board, unnest(vacated), -1 from folded
        ) changes
        group by board, key
        having sum(change) <> 0
    ), by_slot as (
        select board, level, node, slot, sum(change)::integer as change
        from by_key, rank_path(key)
        group by board, level, node, slot
        having sum(change) <> 0
    ), counted as (
        insert into rank_counts as c (board, level, node, slots, entries)
        select board, level, node, array_agg(slot), array_agg(change)
        from by_slot
        group by board, level, node
        on conflict (board, level, node) do update set (slots, entries) = (
            select coalesce(array_agg(slot), '{}'), coalesce(array_agg(total), '{}')
            from (
                select slot, sum(entries)::integer as total
                from unnest(c.slots || excluded.slots, c.entries || excluded.entries) u (slot, entries)
                group by slot
            ) merged
            where total <> 0
        )
        returning ctid, slots
    )
    select array_agg(ctid) into emptied from counted where slots = '{}';

    delete from rank_counts where ctid = any (emptied);
    return cardinality(batch);
end $$;
CREATE FUNCTION public.is_listed(player uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return (select not (banned or deleted) from players where id = player);
end $$;
CREATE FUNCTION public.is_personal_best(memory_session uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return (select personal_best from results where session_id = memory_session);
end $$;
CREATE FUNCTION public.keep_top_score() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    update memory_bests set top_score = new.score
    where (player_id, formula_version, rows, cols) = (new.player_id, new.formula_version, new.rows, new.cols)
        and (top_score is null or top_score < new.score);
    return null;
end $$;
CREATE FUNCTION public.seat_rating(seat jsonb) RETURNS bigint
    LANGUAGE plpgsql STABLE
    AS $$
begin
    if seat ? 'bot' then
        return seat ->> 'bot';
    end if;
    return coalesce(
        (select -key from board_entries where player_id = (seat ->> 'player')::uuid and board = board_id(2)),
        first_rating()
    );
end $$;
CREATE FUNCTION public.landlord_rating_change(seats jsonb, landlord_won boolean) RETURNS integer
    LANGUAGE sql STABLE
    RETURN round(((32)::double precision * (((landlord_won)::integer)::double precision - ((1)::double precision / ((1)::double precision + ((10)::double precision ^ ((((((public.seat_rating((seats -> 1)) + public.seat_rating((seats -> 2))))::numeric / 2.0) - (public.seat_rating((seats -> 0)))::numeric))::double precision / (400)::double precision)))))));
CREATE FUNCTION public.memory_key(moves integer, elapsed_ms bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    RETURN (((moves)::bigint << 40) + elapsed_ms);
CREATE FUNCTION public.searchable_name(name text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    RETURN translate(lower((regexp_replace(NORMALIZE(name, NFKD), '[ ._·・\u00AD\u0300-\u036F\u200B-\u200F\u2060-\u206F\uFE00-\uFE0F\uFEFF-]'::text, ''::text, 'g'::text) COLLATE "C")), 'ÆØÞÐĐŁŒẞΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩςАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЂЄЅІЈЉЊЋЏҐ'::text, 'æøþðđłœßαβγδεζηθικλμνξοπρστυφχψωσабвгдежзиклмнопрстуфхцчшщъыьэюяђєѕіјљњћџґ'::text);
CREATE FUNCTION public.name_grams(name text) RETURNS text[]
    LANGUAGE sql IMMUTABLE STRICT
    RETURN ARRAY(SELECT substr(folded.folded, start.start, size.size) AS substr FROM public.searchable_name(name_grams.name) folded(folded), generate_series(1, 2) size(size), LATERAL generate_series(1, ((length(folded.folded) - size.size) + 1)) start(start));
CREATE FUNCTION public.no_commit_is_in_doubt() RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
    if current_setting('max_prepared_transactions') <> '0' then
        perform from pg_prepared_xacts
        where database = current_database() and gid like 'citus\_%'
            and prepared < greatest(pg_postmaster_start_time(), statement_timestamp() - interval '1 second');
        if found then
            raise cannot_connect_now using message = 'a two-phase commit is not finished';
        end if;
    end if;
    return true;
end $$;
CREATE FUNCTION public.post_movements(movements jsonb) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
    gains board_gain[];
begin
    with movement as (
        select *
        from rows from (jsonb_to_recordset(movements) as (
            player_id uuid, amount bigint, in_play bigint, reason text, session_id uuid, at timestamptz
        )) with ordinality
    ), total as (
        select player_id, sum(amount)::bigint as amount, sum(in_play)::bigint as in_play,
            count(*) filter (where amount <> 0) as lines
        from movement
        group by player_id
    ), before as (
        update wallets w
        set chips = w.chips + t.amount, in_play = w.in_play + t.in_play,
            ledger_length = w.ledger_length + t.lines
        from total t
        where w.player_id = any (array[t.player_id])
        returning w.player_id, w.chips - t.amount as chips, w.ledger_length - t.lines as ledger_length,
            t.amount + t.in_play as gain
    ), written as (
        -- A movement without a wallet has no number, which the ledger refuses.
        insert into ledger (player_id, number, amount, balance_after, at, session_id, reason)
        select m.player_id, b.ledger_length + row_number() over running, m.amount,
            b.chips + sum(m.amount) over running, m.at, m.session_id, m.reason
        from movement m left join before b using (player_id)
        where m.amount <> 0
        window running as (partition by m.player_id order by m.ordinality rows unbounded preceding)
    )
    -- Board 1 is `chips`, which counts those in play.
    select array_agg((player_id, board_id(1), gain)::board_gain) into gains
    from before
    where gain <> 0;

    if gains is not null then
        perform add_to_boards(gains);
    end if;
end $$;
CREATE FUNCTION public.rank_path(key bigint) RETURNS TABLE(level integer, node bigint, slot smallint)
    LANGUAGE sql IMMUTABLE
    BEGIN ATOMIC
 SELECT level.level,
     ((rank_path.key + ((1)::bigint << 53)) >> ((6 * level.level) + 6)),
     ((((rank_path.key + ((1)::bigint << 53)) >> (6 * level.level)) & (63)::bigint))::smallint AS int2
    FROM generate_series(0, 8) level(level);
END;
CREATE FUNCTION public.rate_games(outcomes jsonb) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    rated record;
    change integer;
    gains board_gain[];
begin
    for rated in
        select session_id, seats, won = landlord as landlord_won
        from rows from (jsonb_to_recordset(outcomes) as (
            session_id uuid, board integer, seats jsonb, won boolean, landlord boolean
        )) with ordinality
        where seats is not null and board is not null
        group by 1, 2, 3
        order by min(ordinality)
    loop
        change := landlord_rating_change(rated.seats, rated.landlord_won);
        with changed as (
            update results set rating_change = case when landlord then change else -change end
            where session_id = rated.session_id
            returning player_id, rating_change
        )
        select array_agg((player_id, board_id(2), rating_change + coalesce(
            (select 0 from board_entries e where e.player_id = c.player_id and e.board = board_id(2)),
            first_rating()
        ))::board_gain) into gains
        from changed c;
        perform add_to_boards(gains);
    end loop;
end $$;
CREATE FUNCTION public.read_board(of_board bigint, size integer, viewer_id uuid, centred boolean, after_key bigint, after_player uuid, OUT run json, OUT viewer json, OUT counts bigint[]) RETURNS record
    LANGUAGE plpgsql STABLE
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    SET jit TO 'off'
    AS $$
declare
    own record;
    first_key bigint;
begin
    select key, player_id, score, session_id, (select name from players where id = viewer_id) into own
    from board_entries
    where player_id = viewer_id and board = of_board
        -- A plain `listed` would let the planner search board_order for the player.
        and listed is not false;
    if found then
        viewer := to_json(own);
    end if;
    centred := centred and found;
    if centred then
        after_key := own.key;
        after_player := own.player_id;
    end if;

    -- `above` is read only as far as it is needed: half a page, or more at the board's end.
    with above as materialized (
        select key, player_id, score, session_id from board_entries
        where centred and board = of_board and listed and (key, player_id) <= (after_key, after_player)
        order by key desc, player_id desc
        limit size
    ), below as materialized (
        select key, player_id, score, session_id from board_entries
        where board = of_board and listed and (key, player_id) > (after_key, after_player)
        order by key, player_id
        limit size + 1 - (select count(*) from (select from above limit size / 2 + 1) half)
    )
    select coalesce(json_agg(named order by key, player_id), '[]'), min(key) into run, first_key
    from (
        select *, (select name from players where id = player_id)
        from (
            (select * from above limit greatest(size / 2 + 1, size - (select count(*) from below)))
            union all
            select * from below
        ) page
    ) named;

    counts := entries_ahead(of_board, array[first_key, first_key + 1, own.key, (1::bigint << 53) - 1]);
end $$;
CREATE TABLE public.results (
    session_id uuid NOT NULL,
    player_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    net bigint,
    round integer NOT NULL,
    day date NOT NULL,
    board integer,
    game text NOT NULL,
    won boolean,
    personal_best boolean DEFAULT false NOT NULL,
    landlord boolean,
    rating_change integer,
    rows integer,
    cols integer,
    moves integer,
    score integer,
    formula_version integer,
    elapsed_ms bigint,
    rating_before integer,
    from_house bigint,
    withheld bigint,
    voided_at timestamp with time zone
);
CREATE FUNCTION public.record_memory(result public.results) RETURNS void
    LANGUAGE plpgsql
    AS $$
declare
    new_key bigint := memory_key(result.moves, result.elapsed_ms);
begin
    insert into memory_bests as b
        (player_id, formula_version, rows, cols, moves, elapsed_ms, played, session_id, score)
    values (result.player_id, result.formula_version, result.rows, result.cols,
        result.moves, result.elapsed_ms, 1, result.session_id, result.score)
    on conflict (player_id, formula_version, rows, cols) do update set played = b.played + 1
    returning b.played = 1 or new_key < memory_key(b.moves, b.elapsed_ms) into result.personal_best;

    if result.personal_best then
        update memory_bests
        set moves = result.moves, elapsed_ms = result.elapsed_ms,
            session_id = result.session_id, score = result.score
        where (player_id, formula_version, rows, cols)
            = (result.player_id, result.formula_version, result.rows, result.cols);
    end if;
    insert into results select (result).*;

    with improved as (
        insert into board_entries as e (player_id, board, key, listed, score, session_id)
        select result.player_id, board_id(result.board, period, result.day), new_key,
            is_listed(result.player_id), result.score, result.session_id
        from generate_series(0, 2) period
        where result.board is not null
        on conflict (player_id, board) do update
            set key = excluded.key, score = excluded.score, session_id = excluded.session_id
            where excluded.key < e.key
        returning board, listed
    )
    -- The subquery still sees the entries as they were before this statement.
    insert into rank_changes (board, vacated, taken)
    select i.board,
        array(select key from board_entries e where e.player_id = result.player_id and e.board = i.board),
        array[new_key]
    from improved i
    where i.listed;
end $$;
CREATE FUNCTION public.record_outcomes(outcomes jsonb) RETURNS void
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    SET enable_bitmapscan TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
    gains board_gain[];
begin
    with stored as (
        insert into results (session_id, player_id, round, at, day, board, game, net, won, landlord)
        select *
        from jsonb_to_recordset(outcomes) as (
            session_id uuid, player_id uuid, round integer, at timestamptz, day date, board integer,
            game text, net bigint, won boolean, landlord boolean
        )
        where game <> 'memory'
        returning player_id, day, board, game, net, won, landlord
    ), tallied as (
        insert into statistics as s (player_id, game, played, won, net, played_as_landlord, won_as_landlord)
        select player_id, game, count(*), count(*) filter (where won),
            coalesce(sum(net) filter (where board is not null), 0),
            count(*) filter (where landlord), count(*) filter (where landlord and won)
        from stored
        group by player_id, game
        on conflict (player_id, game) do update
        set played = s.played + excluded.played, won = s.won + excluded.won, net = s.net + excluded.net,
            played_as_landlord = s.played_as_landlord + excluded.played_as_landlord,
            won_as_landlord = s.won_as_landlord + excluded.won_as_landlord
    )
    select array_agg(gain::board_gain) into gains
    from (
        select player_id, board_id(board, period, day), sum(net)::bigint
        from stored, (values (0), (1), (2)) periods (period)
        where board is not null
        group by 1, 2
    ) gain;

    if gains is not null then
        perform add_to_boards(gains);
    end if;
    if outcomes @> '[{"game": "dou_dizhu"}]' then
        perform rate_games(outcomes);
    end if;
    if outcomes @> '[{"game": "memory"}]' then
        perform record_memory(result)
        from jsonb_populate_recordset(null::results, outcomes) result
        where game = 'memory';
    end if;
end $$;
CREATE FUNCTION public.refuse_ledger_change() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
    raise exception 'the ledger is append-only: correct it with a new movement';
end $$;
CREATE FUNCTION public.relist_player(player uuid) RETURNS void
    LANGUAGE plpgsql
    AS $$
begin
    with changed as (
        update board_entries set listed = not listed
        where player_id = player and listed <> is_listed(player)
        returning board, key, listed
    )
    insert into rank_changes (board, vacated, taken)
    select board,
        case when listed then '{}' else array[key] end,
        case when listed then array[key] else '{}' end
    from changed;
end $$;
CREATE FUNCTION public.visible_username_key(key text) RETURNS text
    LANGUAGE sql IMMUTABLE
    RETURN regexp_replace(key, '[\uFFF0-\uFFF8\U0001BCA0-\U0001BCA3\U0001D173-\U0001D17A]'::text, ''::text, 'g'::text);
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.active_players (
    day date NOT NULL,
    player_id uuid NOT NULL
);
CREATE TABLE public.admin_action_details (
    action_id uuid NOT NULL,
    tournament_id uuid,
    target_id uuid,
    key_id uuid,
    key_name text NOT NULL
);
CREATE TABLE public.admin_actions (
    id uuid NOT NULL,
    at timestamp(3) with time zone DEFAULT now() NOT NULL,
    action text NOT NULL,
    player_id uuid,
    session_id uuid,
    amount bigint,
    reason text,
    outcome text
);
CREATE TABLE public.admin_keys (
    id uuid NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    revoked_at timestamp(3) with time zone,
    hash bytea NOT NULL,
    name text NOT NULL,
    scopes text[] NOT NULL
);
CREATE TABLE public.apple_grants (
    identity_hash bytea NOT NULL,
    revoke_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    client_id text NOT NULL,
    refresh_token text NOT NULL
);
CREATE TABLE public.board_entries (
    player_id uuid NOT NULL,
    board bigint NOT NULL,
    key bigint NOT NULL,
    listed boolean NOT NULL,
    score integer,
    session_id uuid
);
CREATE TABLE public.clock_keeping (
    kept_at timestamp with time zone NOT NULL,
    resumed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.counting (
    is_only_row boolean DEFAULT true NOT NULL,
    counted_until timestamp with time zone NOT NULL,
    CONSTRAINT counting_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.credentials (
    username_key text NOT NULL COLLATE pg_catalog."C",
    player_id uuid NOT NULL,
    username text NOT NULL,
    password_hash text NOT NULL,
    recovery_hash bytea
);
CREATE TABLE public.daily_counts (
    player_id uuid NOT NULL,
    amount bigint NOT NULL,
    day date NOT NULL,
    what text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='80');
CREATE TABLE public.daily_totals (
    day date NOT NULL,
    amount bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.deliveries (
    webhook_id uuid NOT NULL,
    number bigint NOT NULL,
    due_at timestamp(3) with time zone,
    attempted_at timestamp(3) with time zone,
    attempts integer NOT NULL,
    took_ms integer,
    http_status integer,
    failure text
);
CREATE TABLE public.entrants (
    tournament_id uuid NOT NULL,
    player_id uuid NOT NULL,
    fee bigint DEFAULT 0 NOT NULL,
    games_opened integer DEFAULT 0 NOT NULL,
    open_session uuid,
    disqualified boolean DEFAULT false NOT NULL,
    rank integer,
    prize bigint
);
CREATE TABLE public.events (
    number bigint NOT NULL,
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    type text NOT NULL,
    data json NOT NULL
);
CREATE TABLE public.feed_head (
    is_only_row boolean DEFAULT true NOT NULL,
    number bigint NOT NULL,
    CONSTRAINT feed_head_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.grant_claims (
    player_id uuid NOT NULL,
    day date NOT NULL,
    claims integer NOT NULL,
    kind text NOT NULL
);
CREATE TABLE public.identities (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    provider text
);
CREATE TABLE public.inbox (
    player_id uuid NOT NULL,
    number bigint NOT NULL,
    id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    type text NOT NULL,
    data json NOT NULL
);
CREATE TABLE public.ledger (
    player_id uuid NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL,
    balance_after bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    session_id uuid,
    reason text NOT NULL,
    later_reason text,
    tournament_id uuid,
    CONSTRAINT no_overdraft CHECK ((balance_after >= 0))
);
CREATE TABLE public.ledger_messages (
    player_id uuid NOT NULL,
    number bigint NOT NULL,
    message text NOT NULL
);
CREATE TABLE public.listing (
    is_only_row boolean DEFAULT true NOT NULL,
    assurance integer NOT NULL,
    relisted_until uuid,
    CONSTRAINT listing_is_only_row_check CHECK (is_only_row)
);
CREATE TABLE public.log (
    session_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    seat smallint,
    source text NOT NULL,
    action json NOT NULL,
    events json NOT NULL,
    player_id uuid,
    key_hash uuid,
    request_hash bigint
);
CREATE TABLE public.login_failures (
    username_hash bytea NOT NULL,
    failures integer NOT NULL,
    retry_at timestamp with time zone NOT NULL
);
CREATE TABLE public.memory_bests (
    player_id uuid NOT NULL,
    formula_version integer NOT NULL,
    rows integer NOT NULL,
    cols integer NOT NULL,
    moves integer NOT NULL,
    elapsed_ms bigint NOT NULL,
    played bigint NOT NULL,
    session_id uuid NOT NULL,
    score integer NOT NULL,
    top_score integer
);
CREATE TABLE public.packed_sessions (
    id uuid NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    version integer NOT NULL,
    rules_version smallint NOT NULL,
    state_format smallint NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    secret bytea NOT NULL,
    players uuid[] NOT NULL,
    packed_log bytea NOT NULL,
    state json,
    cancel_reason text,
    invite_code text,
    rematch_id uuid,
    tournament_id uuid
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.policies (
    version integer NOT NULL,
    at timestamp(3) with time zone DEFAULT now() NOT NULL,
    preset text NOT NULL,
    overrides json NOT NULL
);
CREATE TABLE public.preferences (
    player_id uuid NOT NULL,
    emotes_muted boolean DEFAULT false NOT NULL,
    avatar text,
    friend_code text
);
CREATE TABLE public.rank_changes (
    board bigint NOT NULL,
    vacated bigint[] DEFAULT '{}'::bigint[] NOT NULL,
    taken bigint[] DEFAULT '{}'::bigint[] NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', vacuum_truncate='false', toast_tuple_target='8160');
CREATE TABLE public.rank_counts (
    board bigint NOT NULL,
    node bigint NOT NULL,
    level integer NOT NULL,
    slots smallint[] NOT NULL,
    entries integer[] NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.relations (
    player_id uuid NOT NULL,
    other_id uuid NOT NULL,
    since timestamp(3) with time zone DEFAULT now() NOT NULL,
    kind text NOT NULL
);
CREATE TABLE public.reports (
    id uuid NOT NULL,
    reporter_id uuid NOT NULL,
    player_id uuid,
    session_id uuid,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    closed_at timestamp(3) with time zone,
    status text DEFAULT 'open'::text NOT NULL,
    category text NOT NULL,
    comment text,
    reported_name text,
    closed_by text
);
CREATE TABLE public.request_keys (
    player_id uuid NOT NULL,
    key_hash uuid NOT NULL,
    request_hash bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    session_id uuid,
    version integer,
    response json
);
CREATE TABLE public.sanctions (
    player_id uuid NOT NULL,
    ban_ends_at timestamp(3) with time zone,
    off_boards boolean DEFAULT false NOT NULL,
    name_locked boolean DEFAULT false NOT NULL,
    ban_message text
);
CREATE TABLE public.seats (
    player_id uuid NOT NULL,
    session_id uuid NOT NULL,
    open boolean,
    game text,
    ended_as text
);
CREATE TABLE public.sessions (
    id uuid NOT NULL,
    deadline timestamp with time zone,
    wake_at timestamp with time zone,
    version integer NOT NULL,
    rules_version smallint NOT NULL,
    state_format smallint NOT NULL,
    game text NOT NULL,
    status text NOT NULL,
    secret bytea NOT NULL,
    players uuid[] NOT NULL,
    invite_code text,
    queue text,
    rematch_id uuid,
    setup json NOT NULL,
    state json NOT NULL
)
WITH (fillfactor='70');
CREATE TABLE public.spent_codes (
    hash bytea NOT NULL,
    spent_at timestamp with time zone DEFAULT now() NOT NULL,
    identity_hash bytea NOT NULL
);
CREATE TABLE public.statistics (
    player_id uuid NOT NULL,
    played bigint NOT NULL,
    won bigint NOT NULL,
    net bigint NOT NULL,
    played_as_landlord bigint DEFAULT 0 NOT NULL,
    won_as_landlord bigint DEFAULT 0 NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C",
    counters jsonb DEFAULT '{}'::jsonb NOT NULL
)
WITH (fillfactor='80');
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.tournament_results (
    tournament_id uuid NOT NULL,
    player_id uuid NOT NULL,
    session_id uuid NOT NULL,
    round integer NOT NULL,
    key bigint NOT NULL,
    score integer
);
CREATE TABLE public.tournaments (
    id uuid NOT NULL,
    number integer NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL,
    grace_seconds integer NOT NULL,
    name text NOT NULL,
    game text NOT NULL,
    options json NOT NULL,
    bots json NOT NULL,
    limits json NOT NULL,
    games integer,
    season_board integer,
    counts_by_opening boolean NOT NULL,
    rounds integer,
    bankroll integer,
    entry_fee bigint NOT NULL,
    prizes jsonb NOT NULL,
    repeat text,
    next_id uuid,
    held boolean NOT NULL,
    stage text DEFAULT 'open'::text NOT NULL,
    closed_at timestamp with time zone,
    paid_entries integer DEFAULT 0 NOT NULL,
    paid_rank integer,
    paid_key bigint,
    paid_player uuid
);
ALTER TABLE public.tournaments ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tournaments_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.unnumbered_events (
    serial bigint NOT NULL,
    at timestamp(3) with time zone DEFAULT now() NOT NULL,
    type text NOT NULL,
    data json NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', vacuum_truncate='false');
ALTER TABLE public.unnumbered_events ALTER COLUMN serial ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.unnumbered_events_serial_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.voids (
    session_id uuid NOT NULL,
    player_id uuid NOT NULL,
    at timestamp with time zone NOT NULL,
    due bigint NOT NULL,
    amount bigint NOT NULL
);
CREATE TABLE public.wallets (
    player_id uuid NOT NULL,
    chips bigint DEFAULT 0 NOT NULL,
    in_play bigint DEFAULT 0 NOT NULL,
    ledger_length bigint DEFAULT 0 NOT NULL,
    CONSTRAINT escrow_is_covered CHECK ((in_play >= 0)),
    CONSTRAINT no_overdraft CHECK ((chips >= 0))
)
WITH (fillfactor='80');
CREATE TABLE public.webhooks (
    id uuid NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    taken_until bigint NOT NULL,
    failures_in_a_row integer DEFAULT 0 NOT NULL,
    probe_at timestamp with time zone DEFAULT now() NOT NULL,
    status text DEFAULT 'active'::text NOT NULL,
    url text NOT NULL,
    types text[],
    secret text NOT NULL,
    previous_secret text,
    previous_secret_until timestamp(3) with time zone
)
WITH (fillfactor='50');
CREATE TABLE public.words (
    key text NOT NULL COLLATE pg_catalog."C",
    word text NOT NULL,
    kind text NOT NULL
);
CREATE TABLE public.write_probes (
);
INSERT INTO public._sqlx_migrations VALUES
	(1, 'players', '2026-12-29 23:46:04.915737+00', true, '\x2fa34f1ef5d0054ea8a6f5a13f7f5a43bc5b6bbf767f13e751839a4085ce52b75203d7f2a513489fd9d34fd9900dcbfd', 17147075),
	(2, 'leaderboards', '2026-12-29 23:46:04.933803+00', true, '\xf71ea1b5c5c3725dc8a9a3181cf5bba5afd343175e67754783455b13015ddcacf34332fcbba999e2a38d20f37610bce1', 12172663),
	(3, 'wallets', '2026-12-29 23:46:04.946616+00', true, '\x99a91c3990d19849b99ed05fb68751f03cee8e8f28b57162033d34baec47a696c635f10cac305465201b9fa8b6777c5e', 7926088),
	(4, 'results', '2026-12-29 23:46:04.955108+00', true, '\x12321f0826902626d9e75ed412759cc1d294a1410a97f2eef3e37ec90417f802692cd0da1502c5036b06ef6edcb07ac2', 9689689),
	(5, 'admin', '2026-12-29 23:46:04.965446+00', true, '\x130d8b0f069447ad608bac86e0a4498fdbaa550989fb70b5dd0645e0b5930778f4c8103b963fb7df5d6b965102940e75', 4571574),
	(6, 'sessions', '2026-12-29 23:46:04.970526+00', true, '\x74e1b0a59ef96826268bb75be38194461b1cd7ef8bea3b652476e82fd41b11e78e51a96b3175b8870dbab8f23fcddb42', 11823895),
	(7, 'filed seats', '2026-12-29 23:46:04.982882+00', true, '\xceb3773f3b63259dcd240d618ab709dc37661c7d7761484ce0ae53851b9257f79b70045f6cfa9c844fbbafc18a63bee0', 3599798),
	(8, 'write probe', '2026-12-29 23:46:04.98688+00', true, '\x7c600596ab6df275ea0c1d52f701bee459372368aa0888a28592c90120ca3589749ea4aa8e3968ad4092acfd4c701ac7', 1081295),
	(9, 'username twins', '2026-12-29 23:46:04.98831+00', true, '\xe37db47280fba3d599aa2facc4e3a85db4d903977c68e349f3dd2c8fc4fbf92d26d5989fa3378505a0ef3a98abf4c873', 1774934),
	(10, 'clock keeping', '2026-12-29 23:46:04.990521+00', true, '\x92969d4f880d8afef14cb75e2eb3d62a7edaa68826d51d95e65497fc1009e819c20f39a73fbb430eed362eae29e5a2fe', 1520616),
	(11, 'top scores', '2026-12-29 23:46:04.992583+00', true, '\x591f73508412541be7a8197931863b495384c889dab19ff4cf14caf2bdb3a3b0290c12c29c58ce6929c9fe22f1d5b5fe', 1257596),
	(12, 'past top scores', '2026-12-29 23:46:04.994219+00', true, '\x59a9eb43c737c44fe4caa3f4a84c7348bbe341040a5bbc134dd3aaec0201d13d2edb976e1f29cf315633f3febe5035f9', 2035200),
	(13, 'any game', '2026-12-29 23:46:04.996704+00', true, '\x1a9c4f23f35d26775fb2f96a7ed77d737b7ea339e9593c5deef0e2bbe40076db9e978a22cd5c15fa6e43988f08c55665', 1319372),
	(14, 'policy', '2026-12-29 23:46:04.998493+00', true, '\x4022fe4d73b75d9fc26e9b7e83a91d6f5c7cd67fb86ff4c2ae803a08a150424e5085a5a8d5906e4d58a51a72a66b6885', 7807897),
	(15, 'tournaments', '2026-12-29 23:46:05.006682+00', true, '\x7385818c97ac75e293f2bf70016617784c9cf1b4ead75bfe7b9d41e78c9b0c74f0779c5ba95da7f16ca255ce0991cc55', 10101250),
	(16, 'keys', '2026-12-29 23:46:05.017187+00', true, '\x60753bf1c653e9074592a4dcb98221dfecf851ca94c8b50b435f37b83e25549e881ce8477a5b45b46fb90f35c0125458', 7143079),
	(17, 'feed', '2026-12-29 23:46:05.024702+00', true, '\xe6b0b119632ca5f7dd6ec0966371490c8d1aba398a3a3bd76087837aae28f4354906b95aefb7c86f25bb4f632a71c8db', 13284383),
	(18, 'sign in', '2026-12-29 23:46:05.038459+00', true, '\xa7e24aea3858f6c6163d0a86b7111cf4f26081b1c868045e20bd1950c16a6928eec1c6fec9dc7eefef3fbab49147072d', 6157688),
	(19, 'moderation', '2026-12-29 23:46:05.044986+00', true, '\x15f8cda75ebed246ba3b966ebecbbe7d28f939524d34f7ab49b247c6b490ccbb5e42200466fe825e192b501304bc818f', 14544627),
	(20, 'player indexes', '2026-12-29 23:46:05.060072+00', true, '\x7ab0ef2726f2d28102fe068eef89d12326521f7154d49ada2532965eb536fa1abcf87a3b938a6e67a39103e6862899cd', 3665108),
	(21, 'totals', '2026-12-29 23:46:05.064111+00', true, '\xec1340ae9092dee5bc7c122176fea0d32748f452b58280c09dbd4878c4e8b1e2da5400a5b22ab63636fcfdc04843429e', 7113330),
	(22, 'results by time', '2026-12-29 23:46:05.071671+00', true, '\x917d95b0564cbc55d2d9da3fe8c33f2b1f38efc7daebda10b260c75f510b2e4e73ee14e06125b6e59f896ee835ed511d', 1849855),
	(23, 'hidden standings', '2026-12-29 23:46:05.073839+00', true, '\x61acd9ac56c262d6c1280342babeb32bb0c220264e65875f9c12021424900b813f56a815501d9725b32b3cd175bcbc0f', 1749256),
	(24, 'friends', '2026-12-29 23:46:05.075919+00', true, '\x9b7e9ed1b875e381328be94b1f8ebf1e43da671fb47ca39efb1e5baa04edebd060515e78750f7394d161f594be768e17', 10782590),
	(25, 'packed sessions', '2026-12-29 23:46:05.087156+00', true, '\xdc407224e86753bbb9bb7a34fa53bb7110c6c6309086d61aea824162f6103c7989bddcadf7ae1ee3642177a19a7652de', 5222039),
	(26, 'smaller seat index', '2026-12-29 23:46:05.09274+00', true, '\xe6aeafa32c65b6862712173324e4c23ade5b30ccabe8821dd398d3c60712769c59165235140e95d7e66ae231850e7a06', 2720156);

INSERT INTO public.admin_action_details VALUES
	('01a2c432-80ae-77c6-8da8-5a9a4674bf69', NULL, NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c432-80c4-737d-96b1-c64a4b3308a6', '01a2c432-80c4-737d-96b1-c649e1c917f0', NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c432-80d4-76a6-a6c7-6085fdb54052', '01a2c432-80d4-76a6-a6c7-6084bdc8f900', NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c432-8ad7-73ec-b037-3f69ae2764a9', NULL, NULL, NULL, 'CARDROOM_ADMIN_TOKEN');
INSERT INTO public.admin_actions VALUES
	('01a2c432-80ae-77c6-8da8-5a9a4674bf69', '2026-12-29 23:46:13.81+00', 'set_policy', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c432-80c4-737d-96b1-c64a4b3308a6', '2026-12-29 23:46:13.833+00', 'create_tournament', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c432-80d4-76a6-a6c7-6085fdb54052', '2026-12-29 23:46:13.849+00', 'create_tournament', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c432-8ad7-73ec-b037-3f69ae2764a9', '2026-12-29 23:46:16.41+00', 'void_session', NULL, '01a2c432-89a2-724e-979c-1e940e0a6a85', NULL, 'a test', 'ok');


INSERT INTO public.board_entries VALUES
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 100000000, -990, true, NULL, NULL),
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 300000000, 10, true, NULL, NULL),
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 310739978, 10, true, NULL, NULL),
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 320105711, 10, true, NULL, NULL),
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 200000000, -1484, true, NULL, NULL),
	('a5a18517-5f27-4fbd-ba8b-cc92e1aab452', 100000000, -1000, true, NULL, NULL),
	('1b2779ae-2e80-44e1-8af9-c02d3428964a', 100000000, -1000, true, NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 100000000, -1120, true, NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 300000000, -120, true, NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 320105711, -120, true, NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 310739978, -120, true, NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 200000000, -1516, true, NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 100000000, -920, true, NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 100000000, -920, true, NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 100000000, -1160, true, NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 300000000, 80, true, NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 300000000, -160, true, NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 310739978, 80, true, NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 320105711, 80, true, NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 320105711, -160, true, NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 300000000, 80, true, NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 310739978, -160, true, NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 320105711, 80, true, NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 310739978, 80, true, NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 200000000, -1484, true, NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 200000000, -1516, true, NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 200000000, -1484, true, NULL, NULL),
	('c53e67ff-4f62-4842-b1aa-281982926188', 100000000, -1000, true, NULL, NULL),
	('3e5e9bbe-d455-4ff7-a6ec-8189883b6099', 100000000, -1000, true, NULL, NULL),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 100000000, -1000, true, NULL, NULL),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', 100000000, -1000, true, NULL, NULL),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 100000000, -1000, true, NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 100000000, -1075, true, NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 420105711, -75, true, NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 410739978, -75, true, NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 400000000, -75, true, NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 100000000, -1000, true, NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 410739978, 0, true, NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 400000000, 0, true, NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 420105711, 0, true, NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 100000000, -975, true, NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 420105711, 25, true, NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 410739978, 25, true, NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 400000000, 25, true, NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 100000000, -1025, true, NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 400000000, -25, true, NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 420105711, -25, true, NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 410739978, -25, true, NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 100000000, -975, true, NULL, NULL),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 100000000, -975, true, NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 410739978, 25, true, NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 420105711, 25, true, NULL, NULL),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 410739978, 25, true, NULL, NULL),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 400000000, 25, true, NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 400000000, 25, true, NULL, NULL),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 420105711, 25, true, NULL, NULL),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', 100000000, -1000, true, NULL, NULL),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', 14400000000, 35184372089413, true, 640, '01a2c432-6ef8-7109-8245-ead6341de689'),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', 14410739978, 35184372089413, true, 640, '01a2c432-6ef8-7109-8245-ead6341de689'),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', 14420105711, 35184372089413, true, 640, '01a2c432-6ef8-7109-8245-ead6341de689'),
	('e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', 100000000, -1000, true, NULL, NULL),
	('376de7f3-6b07-48c1-95fd-5dedaebd5659', 100000000, -1000, true, NULL, NULL),
	('78f329f7-8250-48f8-927e-54ede4f99b12', 100000000, -1000, true, NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 100000000, -970, true, NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 320105711, 30, true, NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 300000000, 30, true, NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 310739978, 30, true, NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 200000000, -1484, true, NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 100000000, -980, true, NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 100000000, -980, true, NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 100000000, -1040, true, NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 300000000, -40, true, NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 300000000, 20, true, NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 310739978, -40, true, NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 320105711, 20, true, NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 320105711, -40, true, NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 300000000, 20, true, NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 310739978, 20, true, NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 310739978, 20, true, NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 320105711, 20, true, NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 200000000, -1516, true, NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 200000000, -1484, true, NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 200000000, -1484, true, NULL, NULL),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', 100000000, -1000, true, NULL, NULL),
	('72a06725-4d3e-4080-bb4a-63032903f4d4', 100000000, -1000, true, NULL, NULL),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', 100000000, -1000, true, NULL, NULL),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 100000000, -1000, true, NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 100000000, -975, true, NULL, NULL),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 100000000, -950, true, NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 100000000, -1025, true, NULL, NULL),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 100000000, -1000, true, NULL, NULL),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', 100000000, -1000, true, NULL, NULL),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 100000000, -1000, true, NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 420105711, 25, true, NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 400000000, 25, true, NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 410739978, 25, true, NULL, NULL),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 420105711, 50, true, NULL, NULL),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 410739978, 50, true, NULL, NULL),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 400000000, 50, true, NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 400000000, 25, true, NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 410739978, 25, true, NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 420105711, 25, true, NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 410739978, -25, true, NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 420105711, -25, true, NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 400000000, -25, true, NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 410739978, -25, true, NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 400000000, -25, true, NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 400000000, -25, true, NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 420105711, -25, true, NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 410739978, -25, true, NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 420105711, -25, true, NULL, NULL),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 14400000000, 32985348833933, true, 670, '01a2c432-7d8d-70f1-b797-3ea8beb9785a'),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 14410739978, 32985348833933, true, 670, '01a2c432-7d8d-70f1-b797-3ea8beb9785a'),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 14420105711, 32985348833933, true, 670, '01a2c432-7d8d-70f1-b797-3ea8beb9785a'),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', -200000000, -450, true, NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 320105711, 60, true, NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 300000000, 60, true, NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 300000000, -120, true, NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 310739978, -120, true, NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 300000000, 60, true, NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 320105711, 60, true, NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 320105711, -120, true, NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 310739978, 60, true, NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 310739978, 60, true, NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 200000000, -1484, true, NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 200000000, -1516, true, NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 200000000, -1484, true, NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', -100000000, 60, true, NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', -100000000, 60, true, NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', -100000000, -120, true, NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 100000000, -975, true, NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 100000000, -1025, true, NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 100000000, -1025, true, NULL, NULL),
	('846e8dd4-16c3-4e80-873f-a24f28b7be43', 100000000, -1000, true, NULL, NULL),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', 100000000, -990, true, NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 100000000, -940, true, NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 100000000, -1114, true, NULL, NULL),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', 100000000, -1000, true, NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 100000000, -940, true, NULL, NULL),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 100000000, -1000, true, NULL, NULL),
	('004ff832-1acf-4fd9-ab87-76b2c4a74d17', 100000000, -1000, true, NULL, NULL),
	('5e981079-1279-4656-b50e-9bf351dd223f', 100000000, -1000, true, NULL, NULL),
	('7897df81-b279-4cad-b972-7fb3a7f8a399', 100000000, -1000, true, NULL, NULL),
	('c84262a8-a2b7-4069-a1d0-52c96bbfad3c', 100000000, -1000, true, NULL, NULL);
INSERT INTO public.clock_keeping VALUES
	('2026-12-29 23:46:15.936275+00', '1970-01-01 00:00:00+00');
INSERT INTO public.counting VALUES
	(true, '2026-12-29 23:45:54.947831+00');

INSERT INTO public.daily_counts VALUES
	('909588e3-1790-4918-86d7-0fedc546c94e', -80, '2026-12-29', 'from:f7b9529d-29ac-4813-b5dc-2eccdfeebe4e'),
	('909588e3-1790-4918-86d7-0fedc546c94e', -80, '2026-12-29', 'newcomers'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 80, '2026-12-29', 'from:909588e3-1790-4918-86d7-0fedc546c94e'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 80, '2026-12-29', 'from:57fff60a-7538-4f35-a75e-8e909c6769e6'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 160, '2026-12-29', 'newcomers'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', -80, '2026-12-29', 'from:f7b9529d-29ac-4813-b5dc-2eccdfeebe4e'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', -80, '2026-12-29', 'newcomers'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 20, '2026-12-29', 'from:7903cdc1-73d5-4398-ac35-edd690de823c'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 20, '2026-12-29', 'from:0411e20d-ad43-441f-b290-d803445e51f7'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 40, '2026-12-29', 'newcomers'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', -20, '2026-12-29', 'from:9844d747-7446-4b45-a087-4a0f8353c1ca'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', -20, '2026-12-29', 'newcomers'),
	('0411e20d-ad43-441f-b290-d803445e51f7', -20, '2026-12-29', 'from:9844d747-7446-4b45-a087-4a0f8353c1ca'),
	('0411e20d-ad43-441f-b290-d803445e51f7', -20, '2026-12-29', 'newcomers'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', -60, '2026-12-29', 'from:94dfaaf2-fe17-441e-99f1-171f54740427'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', -60, '2026-12-29', 'newcomers'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 57, '2026-12-29', 'from:98803f3b-d370-4d89-8981-c3c28d15ee98'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 57, '2026-12-29', 'from:de5d716f-425d-4019-b67f-3ea05951da20'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 114, '2026-12-29', 'newcomers'),
	('de5d716f-425d-4019-b67f-3ea05951da20', -60, '2026-12-29', 'from:94dfaaf2-fe17-441e-99f1-171f54740427'),
	('de5d716f-425d-4019-b67f-3ea05951da20', -60, '2026-12-29', 'newcomers');


INSERT INTO public.entrants VALUES
	('01a2c432-80d4-76a6-a6c7-6084bdc8f900', '02908fe0-2271-4858-93ac-e3c97d5d16dc', 10, 1, NULL, false, NULL, NULL);
INSERT INTO public.events VALUES
	(1, 'cd740d43-a17d-450f-9bad-3b2069ead418', '2026-12-29 23:46:05.529+00', 'player.created', '{"player_id":"22f5d291-3b3b-47f6-850e-555363c6cb0f"}'),
	(2, '661b09f4-681e-432a-9063-255fe366a8c4', '2026-12-29 23:46:05.692+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -10, "won": false, "seat": 0, "rounds": 1, "player_id": "22f5d291-3b3b-47f6-850e-555363c6cb0f", "rating_change": -16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": true, "version": 26, "session_id": "01a2c432-607a-7a72-a696-fa25ae34f00c"}'),
	(3, 'ef6e1e9d-fb2e-4023-b2ba-e6eaf9d9a95f', '2026-12-29 23:46:07.555+00', 'player.created', '{"player_id":"a5a18517-5f27-4fbd-ba8b-cc92e1aab452"}'),
	(4, '4e522c55-3025-4922-84ec-772f0c90a5e9', '2026-12-29 23:46:07.631+00', 'player.created', '{"player_id":"1b2779ae-2e80-44e1-8af9-c02d3428964a"}'),
	(5, '323cabc8-2008-4d43-8f51-22c7e995fd37', '2026-12-29 23:46:07.644+00', 'player.created', '{"player_id":"9aee2060-afa0-49cb-878c-902dd712610a"}'),
	(6, 'a74b61d2-5750-48af-9a00-6974b46bd846', '2026-12-29 23:46:07.853+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 120, "won": true, "seat": 0, "rounds": 1, "player_id": "9aee2060-afa0-49cb-878c-902dd712610a", "rating_change": 16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": false, "seat": 2}], "ranked": true, "version": 35, "session_id": "01a2c432-68aa-73e3-a4f1-0848f53f2482"}'),
	(7, '93d988bc-599c-44d0-9b45-c0551c1e6d0d', '2026-12-29 23:46:07.871+00', 'player.created', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e"}'),
	(8, 'c5d90dc7-429d-4115-9e17-033a437d092a', '2026-12-29 23:46:07.885+00', 'player.created', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e"}'),
	(9, '029c91c2-4f91-448b-bc12-00130661ac40', '2026-12-29 23:46:07.891+00', 'player.created', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6"}'),
	(10, '817f1f1c-05ef-4ec7-bad5-0725f8e5ec98', '2026-12-29 23:46:07.949+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:07.948Z"}'),
	(11, '65b20028-48bd-4b58-baf4-bd7fa88aadad', '2026-12-29 23:46:07.949+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:07.948Z"}'),
	(12, '9e6f435b-efda-4711-9d7a-bcca6e1d9c6a', '2026-12-29 23:46:07.949+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:07.948Z"}'),
	(13, 'cfcce4e5-c109-422f-a633-57f1582826a4', '2026-12-29 23:46:07.997+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:07.996Z"}'),
	(14, 'c513dd40-2018-4cd3-ada1-9fb1337f600e', '2026-12-29 23:46:08.014+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:08.012Z"}'),
	(15, '39c8943b-2f97-436f-88d8-130a32445c6b', '2026-12-29 23:46:08.027+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:46:08.025Z"}'),
	(16, 'd7b8f212-8a07-4f3b-b9e5-65d189aa0ba2', '2026-12-29 23:46:08.046+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:08.045Z"}'),
	(17, '86850171-1fd7-4144-bec2-855bca0b32e8', '2026-12-29 23:46:08.061+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T00:46:08.059Z"}'),
	(18, 'e83ef933-5907-47f4-b359-db4329be0047', '2026-12-29 23:46:08.061+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T00:46:08.059Z"}'),
	(19, '5292c0b5-31d5-472b-b1af-c76346883e05', '2026-12-29 23:46:08.061+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:46:08.059Z"}'),
	(20, '3a728136-4f20-4dbe-b217-82379d5b0762', '2026-12-29 23:46:08.118+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:46:08.117Z"}'),
	(21, 'c6feef81-8542-42bf-ba02-ef485b06decf', '2026-12-29 23:46:08.135+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:46:08.133Z"}'),
	(22, '89c70f25-3337-4f85-89d8-dba9fa0ec6fc', '2026-12-29 23:46:08.159+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T00:46:08.157Z"}'),
	(23, '69936316-9ca3-4a1f-b779-080eec560ae7', '2026-12-29 23:46:08.18+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T00:46:08.178Z"}'),
	(24, 'f928cdc8-d374-4835-926a-e269255f4c15', '2026-12-29 23:46:08.204+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T00:46:08.202Z"}'),
	(25, '3eb925ae-900f-4344-b906-60681d02c28f', '2026-12-29 23:46:08.229+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T00:46:08.227Z"}'),
	(26, 'b44440c6-3d32-43e7-98fd-985b27a16fb7', '2026-12-29 23:46:08.247+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T00:46:08.246Z"}'),
	(27, '11a7a6ea-13ac-438c-ae2a-39400a12670c', '2026-12-29 23:46:08.27+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T00:46:08.268Z"}'),
	(28, 'ac25e163-7baf-4838-a76f-1532dc39da97', '2026-12-29 23:46:08.293+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T00:46:08.291Z"}'),
	(29, '3e07a8e9-03c2-4695-a687-99a5d473247d', '2026-12-29 23:46:08.309+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T00:46:08.308Z"}'),
	(30, '1dee2571-b48d-4742-b86f-cb5b661081a2', '2026-12-29 23:46:08.329+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T00:46:08.327Z"}'),
	(31, '00767d80-b08e-4b46-97d7-4655e59782b6', '2026-12-29 23:46:08.35+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T00:46:08.348Z"}'),
	(32, '733aea04-645f-444c-ac18-7d8c98b9e843', '2026-12-29 23:46:08.368+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T00:46:08.366Z"}'),
	(129, 'fe2e0469-b6e0-419d-9507-3289baed1c29', '2026-12-29 23:46:12.229+00', 'player.created', '{"player_id":"d4278764-b1fa-4b57-a177-d820f6f2c270"}'),
	(33, 'dee4ff25-f583-4ad5-89d8-6ede48e2e224', '2026-12-29 23:46:08.39+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T00:46:08.389Z"}'),
	(34, 'b7a97811-e44a-4a5e-a636-05f93cea680a', '2026-12-29 23:46:08.41+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T00:46:08.409Z"}'),
	(35, 'd155e940-1bec-46d0-888b-41b043781a11', '2026-12-29 23:46:08.425+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T00:46:08.423Z"}'),
	(36, '81500a48-d59e-4627-b085-9bbf9d63ec22', '2026-12-29 23:46:08.443+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T00:46:08.441Z"}'),
	(37, '76355ed5-3c0d-431b-b0c0-fe71a683e639', '2026-12-29 23:46:08.465+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T00:46:08.463Z"}'),
	(38, '7927cc2e-40dc-46c4-89e4-90c7c717770e', '2026-12-29 23:46:08.482+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T00:46:08.480Z"}'),
	(39, 'a69a7b4a-069a-4768-9aed-fc455807f113', '2026-12-29 23:46:08.504+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T00:46:08.502Z"}'),
	(40, 'dc30b3fc-d2ed-4828-873b-53fe230408ba', '2026-12-29 23:46:08.529+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T00:46:08.526Z"}'),
	(41, '73a74a89-22fd-497e-85e0-b8d8a8176895', '2026-12-29 23:46:08.547+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T00:46:08.546Z"}'),
	(42, 'd9b48637-fe91-4e7c-a869-5dac78c0763b', '2026-12-29 23:46:08.568+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -80, "won": false, "seat": 0, "rounds": 1, "player_id": "909588e3-1790-4918-86d7-0fedc546c94e", "rating_change": -16}, {"net": 160, "won": true, "seat": 1, "rounds": 1, "player_id": "f7b9529d-29ac-4813-b5dc-2eccdfeebe4e", "rating_change": 16}, {"net": -80, "won": false, "seat": 2, "rounds": 1, "player_id": "57fff60a-7538-4f35-a75e-8e909c6769e6", "rating_change": -16}], "ranked": true, "version": 35, "session_id": "01a2c432-69a3-7bad-8162-4d83d3b0f7e2"}'),
	(43, '9bcb1a96-1555-4ba2-93b4-1b2abde348a5', '2026-12-29 23:46:08.586+00', 'player.created', '{"player_id":"c53e67ff-4f62-4842-b1aa-281982926188"}'),
	(44, '8ee43d7f-875f-4775-8cf9-b3a1ccb62b3d', '2026-12-29 23:46:08.614+00', 'session.cancelled', '{"game": "dou_dizhu", "seats": [{"seat": 0, "player_id": "c53e67ff-4f62-4842-b1aa-281982926188"}, {"bot": "medium", "seat": 1}, {"bot": "medium", "seat": 2}], "ranked": true, "version": 4, "session_id": "01a2c432-6c5b-7ffb-bb33-d7c213aa81ea"}'),
	(45, '6dc2b05d-7bb2-4555-9204-2d791ca9bec0', '2026-12-29 23:46:08.62+00', 'player.created', '{"player_id":"3e5e9bbe-d455-4ff7-a6ec-8189883b6099"}'),
	(46, '10a5e987-3bf8-4b77-9075-4b51514c3801', '2026-12-29 23:46:08.659+00', 'player.created', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc"}'),
	(47, '1e1753c1-e90f-43e4-962b-c86c9925abd4', '2026-12-29 23:46:08.677+00', 'player.created', '{"player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be"}'),
	(48, '1a3caced-5517-4b78-b0cb-986631817af5', '2026-12-29 23:46:08.691+00', 'player.created', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95"}'),
	(49, '19cfd6db-2967-46a4-b4df-0e30f05ce87d', '2026-12-29 23:46:08.754+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:08.752Z"}'),
	(50, '7c784dbd-2aa1-4f37-8266-bf079d09614d', '2026-12-29 23:46:08.754+00', 'turn.started', '{"player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:08.752Z"}'),
	(51, '642d4f86-935f-488b-9254-d4b03fac0c29', '2026-12-29 23:46:08.754+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:08.752Z"}'),
	(52, '89392fde-bd51-4d80-a5fe-674ee67db42b', '2026-12-29 23:46:08.812+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:08.810Z"}'),
	(53, '17e7b773-0408-4f41-a6c0-3e99117ec358', '2026-12-29 23:46:08.837+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:08.835Z"}'),
	(54, '0cf5826d-0c16-443f-b444-53d3a0c806e7', '2026-12-29 23:46:08.854+00', 'turn.started', '{"player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:46:08.852Z"}'),
	(55, '749cf392-b321-4547-9f65-ec7e601ada9f', '2026-12-29 23:46:08.875+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:08.874Z"}'),
	(56, '2608edb6-c056-425a-ba03-9320091cb78b', '2026-12-29 23:46:08.875+00', 'turn.started', '{"player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:08.874Z"}'),
	(57, 'e5e57466-450a-4f64-b2e4-d6e6b457f4c5', '2026-12-29 23:46:08.875+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:46:08.874Z"}'),
	(58, '4128d48b-6130-4dc6-8eae-7f7e08c4cd8e', '2026-12-29 23:46:08.94+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":12,"seat":2,"ends_at":"2026-12-30T00:46:08.938Z"}'),
	(59, '7ee739c5-14be-4072-b590-43e9772c2b38', '2026-12-29 23:46:08.962+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":13,"seat":0,"ends_at":"2026-12-30T00:46:08.961Z"}'),
	(60, 'c1d645fe-555b-4a1a-9e65-8b8a66bae27c', '2026-12-29 23:46:08.969+00', 'player.created', '{"player_id":"47372d9c-018c-4f55-a7ab-55b75a0c6959"}'),
	(61, '6502f4de-6a99-436b-a2e3-c9db59e681c4', '2026-12-29 23:46:09.03+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": 75, "won": true, "seat": 0, "rounds": 3, "player_id": "47372d9c-018c-4f55-a7ab-55b75a0c6959"}], "ranked": true, "version": 5, "session_id": "01a2c432-6dd6-7ee4-98ac-f85ea1116c2c"}'),
	(62, '7a250d51-ba93-430b-b4d1-d2a2181ce026', '2026-12-29 23:46:09.034+00', 'player.created', '{"player_id":"31733d9b-9443-4d7b-bde0-ab093dd91e82"}'),
	(63, '9712114e-c2a4-4202-a947-a4c992d8f64f', '2026-12-29 23:46:09.041+00', 'player.created', '{"player_id":"29d5dd5b-aa2d-4566-bfa8-d4160f8c9780"}'),
	(64, '34bb9bcd-c6fb-4958-a953-3c21e27d1f31', '2026-12-29 23:46:09.058+00', 'turn.started', '{"player_id":"31733d9b-9443-4d7b-bde0-ab093dd91e82","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:09.056Z"}'),
	(65, 'a5eb7b96-241d-41c2-8d0e-0a96135b95b8', '2026-12-29 23:46:09.058+00', 'turn.started', '{"player_id":"29d5dd5b-aa2d-4566-bfa8-d4160f8c9780","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:09.056Z"}'),
	(66, '7239be81-0203-48b1-95da-5129501be964', '2026-12-29 23:46:09.091+00', 'turn.started', '{"player_id":"31733d9b-9443-4d7b-bde0-ab093dd91e82","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:09.089Z"}'),
	(67, '4af38df0-5c15-4282-b96e-b559c5a6a092', '2026-12-29 23:46:09.091+00', 'turn.started', '{"player_id":"29d5dd5b-aa2d-4566-bfa8-d4160f8c9780","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:09.089Z"}'),
	(68, 'c1dec81e-61c3-43e4-aa20-9eaeffc754ea', '2026-12-29 23:46:09.119+00', 'turn.started', '{"player_id":"31733d9b-9443-4d7b-bde0-ab093dd91e82","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:46:09.117Z"}'),
	(69, '6aa6544b-8be7-4e62-829b-a10a9c04c07e', '2026-12-29 23:46:09.119+00', 'turn.started', '{"player_id":"29d5dd5b-aa2d-4566-bfa8-d4160f8c9780","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:46:09.117Z"}'),
	(70, '4667e2e9-74e3-4846-8811-86497fa7cbc6', '2026-12-29 23:46:09.148+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "31733d9b-9443-4d7b-bde0-ab093dd91e82"}, {"net": 0, "won": false, "seat": 1, "rounds": 2, "player_id": "29d5dd5b-aa2d-4566-bfa8-d4160f8c9780"}], "ranked": true, "version": 9, "session_id": "01a2c432-6e18-75fa-aee7-ea4252506372"}'),
	(71, '0d0019eb-94da-4f78-9391-c4fc4bfdab81', '2026-12-29 23:46:09.153+00', 'player.created', '{"player_id":"5219fb3b-164f-4070-b989-c6c78bf5d3bf"}'),
	(72, '6148d4c1-766f-4b2f-a35b-da0aca0855ce', '2026-12-29 23:46:09.181+00', 'player.created', '{"player_id":"3090c094-80a3-461c-b663-af0c7a9206e4"}'),
	(73, '3f5408dd-bce5-4c70-bdd7-918e5890a38e', '2026-12-29 23:46:09.194+00', 'player.created', '{"player_id":"4025829b-8b2e-40d7-867a-bb996f4a626e"}'),
	(74, '633eb913-53be-476f-b354-603303a90bff', '2026-12-29 23:46:09.211+00', 'turn.started', '{"player_id":"3090c094-80a3-461c-b663-af0c7a9206e4","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:09.209Z"}'),
	(75, '58427c4a-a208-4eff-8d7f-eb2100c422b6', '2026-12-29 23:46:09.211+00', 'turn.started', '{"player_id":"4025829b-8b2e-40d7-867a-bb996f4a626e","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:09.209Z"}'),
	(76, '17842044-8c27-46be-8c19-801665c41173', '2026-12-29 23:46:09.236+00', 'turn.started', '{"player_id":"3090c094-80a3-461c-b663-af0c7a9206e4","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:09.234Z"}'),
	(77, '7b80175d-9a96-4f8e-b083-635bb92ec663', '2026-12-29 23:46:09.236+00', 'turn.started', '{"player_id":"4025829b-8b2e-40d7-867a-bb996f4a626e","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:09.234Z"}'),
	(78, '6c5f00e0-8359-48d4-b3c5-68530009bfe8', '2026-12-29 23:46:09.259+00', 'player.created', '{"player_id":"97bd4757-e326-4523-a3e2-11c9eded4b4a"}'),
	(79, '9e24bd7b-1c5b-45d4-b28b-49cb2f854bb2', '2026-12-29 23:46:09.874+00', 'session.finished', '{"game": "memory", "seats": [{"seat": 0, "moves": 32, "score": 640, "rounds": 1, "player_id": "97bd4757-e326-4523-a3e2-11c9eded4b4a", "elapsed_ms": 581}], "ranked": true, "version": 33, "session_id": "01a2c432-6ef8-7109-8245-ead6341de689"}'),
	(80, '81d31199-aaf2-4721-9312-593408fc2279', '2026-12-29 23:46:09.885+00', 'player.created', '{"player_id":"e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce"}'),
	(81, '96d009fb-e98e-4d0e-8eb9-083f9376f38c', '2026-12-29 23:46:10.926+00', 'player.created', '{"player_id":"376de7f3-6b07-48c1-95fd-5dedaebd5659"}'),
	(82, '1fc6e979-b719-42fd-9c76-b391b66aa461', '2026-12-29 23:46:11.008+00', 'player.created', '{"player_id":"78f329f7-8250-48f8-927e-54ede4f99b12"}'),
	(83, '69fb8d9a-7fd7-47cb-a8db-ffe6542bafef', '2026-12-29 23:46:11.021+00', 'player.created', '{"player_id":"10971dcd-d0cd-4f53-8030-2d4ef5fd1be4"}'),
	(84, 'b5cd2b0f-c7a9-47b8-8c93-b438c6eb99f4', '2026-12-29 23:46:11.212+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -30, "won": false, "seat": 0, "rounds": 1, "player_id": "10971dcd-d0cd-4f53-8030-2d4ef5fd1be4", "rating_change": -16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": true, "version": 33, "session_id": "01a2c432-75da-7ed9-a961-b2a44ec6dc6a"}'),
	(85, '9f50232e-f3fd-4032-ab31-d21de408964e', '2026-12-29 23:46:11.232+00', 'player.created', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca"}'),
	(86, '9cf52c4f-4d89-42f4-b46d-e17296384203', '2026-12-29 23:46:11.247+00', 'player.created', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c"}'),
	(87, '94aeaec0-c21e-474d-a402-64df2bc79089', '2026-12-29 23:46:11.261+00', 'player.created', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7"}'),
	(88, '9379a26b-2f7e-4831-abbb-afd0715e8f69', '2026-12-29 23:46:11.328+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:11.326Z"}'),
	(89, '046267a9-f942-4fec-b7a5-00285a270767', '2026-12-29 23:46:11.328+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:11.326Z"}'),
	(90, '46a89711-710d-434c-be36-645364477a8e', '2026-12-29 23:46:11.328+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:11.326Z"}'),
	(91, '7fa28b78-e71a-42db-91b7-11bd98a43d0e', '2026-12-29 23:46:11.387+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T00:46:11.385Z"}'),
	(92, 'bbddde70-447b-4e89-9b97-501b0f048e28', '2026-12-29 23:46:11.404+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T00:46:11.402Z"}'),
	(93, 'd8fbfcf7-9406-49d9-bc75-af3197045398', '2026-12-29 23:46:11.424+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T00:46:11.422Z"}'),
	(94, 'efb32bb0-e450-43d6-b683-f10b8b698ae5', '2026-12-29 23:46:11.445+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:11.443Z"}'),
	(95, 'e7342279-faab-4699-a58d-aa47c0fd8cc8', '2026-12-29 23:46:11.445+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:11.443Z"}'),
	(96, 'bd948a28-9b2d-4c9b-9fbb-3c432be84132', '2026-12-29 23:46:11.445+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:46:11.443Z"}'),
	(97, '638d37e1-bf2e-4d31-87f8-f22640947c40', '2026-12-29 23:46:11.507+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T00:46:11.505Z"}'),
	(98, '026a26d9-0e65-4fc8-93dc-12016db63e26', '2026-12-29 23:46:11.526+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:46:11.524Z"}'),
	(99, 'fa5deaae-0580-4302-be1c-80f38fc337d8', '2026-12-29 23:46:11.548+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:46:11.546Z"}'),
	(246, '6a0a81bf-4d8c-4c7a-9adf-db2b963dc51b', '2026-12-29 23:46:16.075+00', 'friend_request.accepted', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","sender_id":"5e981079-1279-4656-b50e-9bf351dd223f"}'),
	(100, 'ee5e2c0b-8564-4f85-990c-2698884a16c9', '2026-12-29 23:46:11.583+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T00:46:11.582Z"}'),
	(101, '01378c41-bef1-4de7-b85e-3fb4af60fe53', '2026-12-29 23:46:11.603+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T00:46:11.601Z"}'),
	(102, '3ff23889-1d31-4e3a-a3d2-8deb43142d2f', '2026-12-29 23:46:11.629+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T00:46:11.628Z"}'),
	(103, 'e662aadd-7f7d-4e92-9d95-5392eb0ea32b', '2026-12-29 23:46:11.656+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T00:46:11.654Z"}'),
	(104, 'f935faf8-df53-481c-b068-b06f400f7964', '2026-12-29 23:46:11.676+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T00:46:11.674Z"}'),
	(105, '4f845a6d-a8d0-4fac-aaa5-712e5cb3026c', '2026-12-29 23:46:11.702+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T00:46:11.700Z"}'),
	(106, '86d3c08f-5c62-4307-bac8-74037ec6a418', '2026-12-29 23:46:11.728+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T00:46:11.727Z"}'),
	(107, '8ab39414-6342-46ad-819c-ee60f2784ca1', '2026-12-29 23:46:11.749+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T00:46:11.747Z"}'),
	(108, '55e5ae18-9456-41a4-ba1e-8db8f7322f81', '2026-12-29 23:46:11.769+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T00:46:11.767Z"}'),
	(109, '90d907bc-0602-4a31-a096-54c8a22ca2c4', '2026-12-29 23:46:11.8+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T00:46:11.798Z"}'),
	(110, 'f584d5bf-7802-4876-9b89-9c6d1d9baf2f', '2026-12-29 23:46:11.818+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T00:46:11.817Z"}'),
	(111, 'ca2ef256-f076-42df-bcb0-de7a5f9c991a', '2026-12-29 23:46:11.838+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T00:46:11.837Z"}'),
	(112, 'c4eba463-6bea-4f82-ac28-c38dee22494c', '2026-12-29 23:46:11.865+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T00:46:11.863Z"}'),
	(113, 'a67478c2-d437-4212-ad68-4fea1454777b', '2026-12-29 23:46:11.88+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T00:46:11.879Z"}'),
	(114, '6ca1a82a-1618-4088-ba9a-7563230fb1ce', '2026-12-29 23:46:11.9+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T00:46:11.899Z"}'),
	(115, '295ccedf-3d1c-4e83-9291-d8f8983c7863', '2026-12-29 23:46:11.931+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T00:46:11.928Z"}'),
	(116, '281c1068-e63b-4d18-b426-ad9bdee8db00', '2026-12-29 23:46:11.948+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T00:46:11.947Z"}'),
	(117, 'a7541c15-ca88-4fea-94a2-12ee178e4ae4', '2026-12-29 23:46:11.967+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T00:46:11.966Z"}'),
	(118, 'e17aa5fa-0e48-419b-85de-7b14165ab346', '2026-12-29 23:46:11.992+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T00:46:11.990Z"}'),
	(119, '2024443a-bd95-438f-8962-46c9448b7a53', '2026-12-29 23:46:12.008+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T00:46:12.006Z"}'),
	(120, '15f06da0-978e-4a6d-be86-4708915411bf', '2026-12-29 23:46:12.03+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T00:46:12.028Z"}'),
	(121, '40de62c3-1b29-4d84-b368-5f06a5d0a16c', '2026-12-29 23:46:12.054+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T00:46:12.052Z"}'),
	(122, 'd67bb7b5-d4cc-4108-a301-74a87978d1a1', '2026-12-29 23:46:12.074+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T00:46:12.072Z"}'),
	(123, '9b022167-d7ff-4fdd-88d7-b1835f79af01', '2026-12-29 23:46:12.097+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T00:46:12.095Z"}'),
	(124, 'c0f11345-7c93-4cf8-9ec1-959cfc6b291e', '2026-12-29 23:46:12.122+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T00:46:12.120Z"}'),
	(125, 'c8007210-eaf1-4707-b71a-3b2eb9a03035', '2026-12-29 23:46:12.141+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":40,"seat":1,"ends_at":"2026-12-30T00:46:12.139Z"}'),
	(126, '2af47dc1-d738-403a-be7f-8d46c17c765f', '2026-12-29 23:46:12.164+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":41,"seat":2,"ends_at":"2026-12-30T00:46:12.162Z"}'),
	(127, 'a48089e3-fe96-4ebb-ac16-4ae207c2f3ae', '2026-12-29 23:46:12.192+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":42,"seat":0,"ends_at":"2026-12-30T00:46:12.190Z"}'),
	(128, 'dea80f8d-cd6e-48d9-859c-7e6399cfb1a5', '2026-12-29 23:46:12.213+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 40, "won": true, "seat": 0, "rounds": 1, "player_id": "9844d747-7446-4b45-a087-4a0f8353c1ca", "rating_change": 16}, {"net": -20, "won": false, "seat": 1, "rounds": 1, "player_id": "7903cdc1-73d5-4398-ac35-edd690de823c", "rating_change": -16}, {"net": -20, "won": false, "seat": 2, "rounds": 1, "player_id": "0411e20d-ad43-441f-b290-d803445e51f7", "rating_change": -16}], "ranked": true, "version": 43, "session_id": "01a2c432-76d2-7466-9a35-8f7b9bfe9f0c"}'),
	(130, '9f0ef9a5-900b-4599-b240-fc21705c2263', '2026-12-29 23:46:12.256+00', 'session.cancelled', '{"game": "dou_dizhu", "seats": [{"seat": 0, "player_id": "d4278764-b1fa-4b57-a177-d820f6f2c270"}, {"bot": "medium", "seat": 1}, {"bot": "medium", "seat": 2}], "ranked": true, "version": 4, "session_id": "01a2c432-7a95-754b-9979-f7849362fa35"}'),
	(131, 'bec9065a-e123-433c-a41c-1ea3ef4ce94c', '2026-12-29 23:46:12.261+00', 'player.created', '{"player_id":"72a06725-4d3e-4080-bb4a-63032903f4d4"}'),
	(132, 'aca677af-ab6f-47a5-94ec-bddd36677fb7', '2026-12-29 23:46:12.328+00', 'player.created', '{"player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642"}'),
	(133, 'c7a771f1-6130-493a-af84-a480246bdcfe', '2026-12-29 23:46:12.344+00', 'player.created', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686"}'),
	(134, 'b7aec0f3-5bf4-4844-8a6f-c7b2a8b83c4d', '2026-12-29 23:46:12.36+00', 'player.created', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd"}'),
	(135, '667bbc4a-1af9-4343-aa27-d07d781c2c17', '2026-12-29 23:46:12.422+00', 'turn.started', '{"player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:12.420Z"}'),
	(136, '6da086cd-411c-49fa-8f05-02cdc4af7d45', '2026-12-29 23:46:12.422+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:12.420Z"}'),
	(137, 'bc4f88f9-2992-4553-b641-2e7278ab6150', '2026-12-29 23:46:12.422+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:12.420Z"}'),
	(138, 'e692db03-ef11-44ad-9668-5e48cf4ba267', '2026-12-29 23:46:12.481+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:46:12.479Z"}'),
	(139, 'c0c981b9-7261-4bf3-98f1-55dbdd0ef70d', '2026-12-29 23:46:12.504+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:46:12.502Z"}'),
	(140, '8d430ba5-a8dc-483a-9edd-81d2be18237f', '2026-12-29 23:46:12.527+00', 'turn.started', '{"player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:46:12.525Z"}'),
	(141, 'ca3fee10-b138-40f1-a9bf-d069459483f8', '2026-12-29 23:46:12.545+00', 'turn.started', '{"player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:12.543Z"}'),
	(142, '7f8e4508-a490-4ec2-a946-e09770d1c2c6', '2026-12-29 23:46:12.545+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:12.543Z"}'),
	(143, 'cb44bbe6-4e82-4e88-96fe-75412d34e41c', '2026-12-29 23:46:12.545+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:46:12.543Z"}'),
	(144, '2ee9692a-699d-402b-b5d6-0c0b6482e5fa', '2026-12-29 23:46:12.615+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:46:12.613Z"}'),
	(145, '372e3967-1964-4d6c-a19d-7f04510af6f9', '2026-12-29 23:46:12.639+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:46:12.637Z"}'),
	(146, '51d9fc9e-b8fa-441c-a67f-95b3f19f7286', '2026-12-29 23:46:12.646+00', 'player.created', '{"player_id":"9368f869-649c-450b-9a63-1a83561ea540"}'),
	(147, '789b229d-b52d-4368-afcc-4c9b2a9786d4', '2026-12-29 23:46:12.718+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "9368f869-649c-450b-9a63-1a83561ea540"}], "ranked": true, "version": 5, "session_id": "01a2c432-7c2d-7d5c-9490-2d7e7c333b3e"}'),
	(148, 'dac28f1b-5b12-468b-a508-ef6b6dea020e', '2026-12-29 23:46:12.723+00', 'player.created', '{"player_id":"1d273544-2072-4207-be15-ad5d6224c720"}'),
	(149, '944ffbc6-5b6f-4242-ad21-9c67a250ec42', '2026-12-29 23:46:12.731+00', 'player.created', '{"player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae"}'),
	(150, '6651e230-697c-44b3-b883-e079b63df4d1', '2026-12-29 23:46:12.749+00', 'turn.started', '{"player_id":"1d273544-2072-4207-be15-ad5d6224c720","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:12.748Z"}'),
	(151, '79b59325-444c-4770-8f49-6e027560b588', '2026-12-29 23:46:12.749+00', 'turn.started', '{"player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:12.748Z"}'),
	(152, '2ea9fdc2-2d85-4dc6-acb2-fce92c727257', '2026-12-29 23:46:12.78+00', 'turn.started', '{"player_id":"1d273544-2072-4207-be15-ad5d6224c720","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:12.778Z"}'),
	(153, '3b8efa7d-9df2-4fd7-b98b-4ceef147036c', '2026-12-29 23:46:12.78+00', 'turn.started', '{"player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:12.778Z"}'),
	(154, '6f428d2e-78e8-4064-a44f-610b41e451df', '2026-12-29 23:46:12.816+00', 'turn.started', '{"player_id":"1d273544-2072-4207-be15-ad5d6224c720","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:46:12.813Z"}'),
	(155, 'f654f935-1379-4a10-9fbf-b5b94647d579', '2026-12-29 23:46:12.816+00', 'turn.started', '{"player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:46:12.813Z"}'),
	(156, 'df048e65-153c-4426-a734-75a37dc9b8d8', '2026-12-29 23:46:12.85+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "1d273544-2072-4207-be15-ad5d6224c720"}, {"net": -50, "won": false, "seat": 1, "rounds": 2, "player_id": "cb942ca7-3629-4d61-a39a-a63dd39a0aae"}], "ranked": true, "version": 9, "session_id": "01a2c432-7c83-7198-8d59-2d6c8dee961b"}'),
	(157, '99ac8689-5b44-43d4-b4fd-f063a877c453', '2026-12-29 23:46:12.855+00', 'player.created', '{"player_id":"2a5e3011-f55c-4604-a3ac-7d848fabb0a3"}'),
	(158, '70167903-b103-4bf9-aa3a-02ba55a77e24', '2026-12-29 23:46:12.895+00', 'player.created', '{"player_id":"734f2b61-5814-44ab-9092-09cbb61595e6"}'),
	(159, '4927d015-fa5a-47b3-aaf4-c4ea81b55527', '2026-12-29 23:46:12.902+00', 'player.created', '{"player_id":"c4335794-f5e5-41fd-9064-0938c05dc82b"}'),
	(160, 'bbeb7ce7-df83-4cbf-a0a0-4ffbcc51dbc7', '2026-12-29 23:46:12.921+00', 'turn.started', '{"player_id":"734f2b61-5814-44ab-9092-09cbb61595e6","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:12.918Z"}'),
	(161, 'b94a380e-3fcc-4718-bcc3-3ed219989e7f', '2026-12-29 23:46:12.921+00', 'turn.started', '{"player_id":"c4335794-f5e5-41fd-9064-0938c05dc82b","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:12.918Z"}'),
	(162, '2c22cfd9-9de9-4ae6-864b-4ede5f7f2699', '2026-12-29 23:46:12.964+00', 'turn.started', '{"player_id":"734f2b61-5814-44ab-9092-09cbb61595e6","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:12.962Z"}'),
	(163, '179f5966-b602-4129-bda5-beeeca5e4e24', '2026-12-29 23:46:12.964+00', 'turn.started', '{"player_id":"c4335794-f5e5-41fd-9064-0938c05dc82b","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:12.962Z"}'),
	(164, '65429f90-38cd-4cfa-852c-18b00df2ddda', '2026-12-29 23:46:12.993+00', 'player.created', '{"player_id":"d2f57eeb-3bfd-4180-ad30-1dcc4166bac3"}'),
	(165, '3d9de869-325b-4463-a1eb-6fc7cbe7710b', '2026-12-29 23:46:13.686+00', 'session.finished', '{"game": "memory", "seats": [{"seat": 0, "moves": 30, "score": 670, "rounds": 1, "player_id": "d2f57eeb-3bfd-4180-ad30-1dcc4166bac3", "elapsed_ms": 653}], "ranked": true, "version": 31, "session_id": "01a2c432-7d8d-70f1-b797-3ea8beb9785a"}'),
	(166, 'a87aae5c-907a-4523-b781-0d830bd32174', '2026-12-29 23:46:13.699+00', 'player.created', '{"player_id":"846e8dd4-16c3-4e80-873f-a24f28b7be43"}'),
	(167, 'c10a0c77-db82-47bc-a3fe-4af081fffc12', '2026-12-29 23:46:13.86+00', 'player.created', '{"player_id":"02908fe0-2271-4858-93ac-e3c97d5d16dc"}'),
	(193, 'd19e039c-1bec-49f7-a83f-998629bb5b91', '2026-12-29 23:46:14.852+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":24,"seat":1,"ends_at":"2026-12-30T00:46:14.851Z"}'),
	(194, 'cc7612e1-9896-4482-98ce-665e226ca7d9', '2026-12-29 23:46:14.877+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:46:14.875Z"}'),
	(195, 'f96412b3-ce86-4a40-9cb7-0a3cff3ed40d', '2026-12-29 23:46:14.904+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:46:14.902Z"}'),
	(196, '613d6e4a-0962-48c6-86ad-36fcaa166f95', '2026-12-29 23:46:14.926+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":27,"seat":1,"ends_at":"2026-12-30T00:46:14.924Z"}'),
	(197, '770b295c-b7a6-4fde-8d92-8167869f3ecc', '2026-12-29 23:46:14.951+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:46:14.949Z"}'),
	(198, 'b3e8ab80-046c-4d77-abdd-b0f13492d84c', '2026-12-29 23:46:14.984+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:46:14.982Z"}'),
	(199, '9d90ed84-c754-4ea8-8116-6f9681576e5e', '2026-12-29 23:46:15.011+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":30,"seat":1,"ends_at":"2026-12-30T00:46:15.009Z"}'),
	(200, '3f69866d-10c0-43e7-8d98-5c4ef9845c05', '2026-12-29 23:46:15.034+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:46:15.032Z"}'),
	(201, '8d1bbac7-ca9c-4cd2-936c-8b147aaa5ef0', '2026-12-29 23:46:15.066+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:46:15.064Z"}'),
	(202, '60e0d0d5-ef61-41d1-91d5-a681b5854c4e', '2026-12-29 23:46:15.091+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":33,"seat":1,"ends_at":"2026-12-30T00:46:15.088Z"}'),
	(168, 'c3d2d912-2e6a-4be3-818d-3752074c8a38', '2026-12-29 23:46:14.277+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -30, "won": false, "seat": 0, "rounds": 1, "player_id": "02908fe0-2271-4858-93ac-e3c97d5d16dc"}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": false, "version": 62, "session_id": "01a2c432-80fb-7997-b8a9-751711d97ed5", "tournament_id": "01a2c432-80d4-76a6-a6c7-6084bdc8f900"}'),
	(169, 'ab142973-537b-4a4e-ab55-4f6a8d96c8ef', '2026-12-29 23:46:14.29+00', 'player.created', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98"}'),
	(170, '5f71591a-bc16-40e5-aa53-d850a13b5605', '2026-12-29 23:46:14.297+00', 'player.created', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427"}'),
	(171, '8770e95e-9ce1-47f7-b9ad-f05da5ab7633', '2026-12-29 23:46:14.312+00', 'player.created', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20"}'),
	(172, '5dfe1b4a-6d41-407c-89e6-60a9ae570bf7', '2026-12-29 23:46:14.375+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:14.373Z"}'),
	(173, '259c4c0b-08be-4fff-b034-2bd774fd3fd0', '2026-12-29 23:46:14.375+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:14.373Z"}'),
	(174, 'baf82f61-806d-425f-b1a3-0341de5ed979', '2026-12-29 23:46:14.375+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:14.373Z"}'),
	(175, 'a2596994-c74d-4b89-9e0d-281d49224f5a', '2026-12-29 23:46:14.437+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:14.435Z"}'),
	(176, '67077b23-875a-4c75-905b-67850410c927', '2026-12-29 23:46:14.463+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:14.461Z"}'),
	(177, '7843b976-49c5-4f1e-b7ad-5c9c568f3552', '2026-12-29 23:46:14.482+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:46:14.481Z"}'),
	(178, 'a69710be-4fa7-43ab-9cbf-5a2d01f77aa5', '2026-12-29 23:46:14.509+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:14.507Z"}'),
	(179, '0a6b9cbe-afaf-4006-b96f-67efbffb07f6', '2026-12-29 23:46:14.536+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:46:14.534Z"}'),
	(180, 'a0b31f9f-41e2-4fec-9bf1-b5a813a4b066', '2026-12-29 23:46:14.564+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":11,"seat":0,"ends_at":"2026-12-30T00:46:14.562Z"}'),
	(181, '19c46548-c201-4577-9cfd-a7bd504f6529', '2026-12-29 23:46:14.586+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:46:14.584Z"}'),
	(182, 'ba35c86d-896e-4116-992e-ab49c3286732', '2026-12-29 23:46:14.613+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:46:14.611Z"}'),
	(183, '1dc73a67-6bc4-49d1-935d-2e43d52a4f80', '2026-12-29 23:46:14.644+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:46:14.642Z"}'),
	(184, '7aae4e13-f182-431c-a993-9c7cb0e8d968', '2026-12-29 23:46:14.664+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":15,"seat":1,"ends_at":"2026-12-30T00:46:14.663Z"}'),
	(185, '538e5a2b-e0a9-4f15-ad94-0c4eb8b776bd', '2026-12-29 23:46:14.688+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:46:14.687Z"}'),
	(186, 'bfc56338-4a2b-4c26-8e93-014f58a55d26', '2026-12-29 23:46:14.714+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:46:14.712Z"}'),
	(187, '38e8c682-2562-4711-a6b0-f8f5e04246e3', '2026-12-29 23:46:14.732+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":18,"seat":1,"ends_at":"2026-12-30T00:46:14.731Z"}'),
	(188, '26021afe-966c-4ff8-b094-c9d973cc80ff', '2026-12-29 23:46:14.753+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:46:14.751Z"}'),
	(189, '2d8cc2da-454a-4708-9a71-2b0ba02ce71e', '2026-12-29 23:46:14.776+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:46:14.775Z"}'),
	(190, '072824e4-111c-45d7-bb0e-1f2b3f30d060', '2026-12-29 23:46:14.793+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":21,"seat":1,"ends_at":"2026-12-30T00:46:14.792Z"}'),
	(191, '91b6baaa-116a-45ef-af5a-befb28015f06', '2026-12-29 23:46:14.813+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:46:14.811Z"}'),
	(192, 'd3607d07-c28a-42a4-af9d-de3496264c79', '2026-12-29 23:46:14.835+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:46:14.833Z"}'),
	(248, 'cf6f5c90-dd24-41d0-8a17-d673bb7edf74', '2026-12-29 23:46:16.386+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 20, "won": true, "seat": 0, "rounds": 1, "player_id": "edfefdea-7b4a-470f-82d0-16d31fa5cb83", "rating_change": 16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": false, "seat": 2}], "ranked": true, "version": 44, "session_id": "01a2c432-89a2-724e-979c-1e940e0a6a85"}'),
	(249, '5ef8aa76-3f52-40de-b315-760539cec29c', '2026-12-29 23:46:16.397+00', 'report.created', '{"session_id":"01a2c432-89a2-724e-979c-1e940e0a6a85","report_id":"01a2c432-8ace-7231-9b43-a42f8b473627"}'),
	(250, 'd8a8fcd1-4282-46b5-bdec-de91f949a78b', '2026-12-29 23:46:16.411+00', 'session.voided', '{"session_id" : "01a2c432-89a2-724e-979c-1e940e0a6a85"}'),
	(203, 'c85f107e-7070-47ce-9978-e30f7d9cea16', '2026-12-29 23:46:15.117+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:46:15.114Z"}'),
	(204, '33817acd-26d2-4bba-94f4-4efd2e24fbfa', '2026-12-29 23:46:15.15+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:46:15.148Z"}'),
	(205, 'c90147f2-2985-4428-a878-0a7dfded2d8c', '2026-12-29 23:46:15.172+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":36,"seat":1,"ends_at":"2026-12-30T00:46:15.170Z"}'),
	(206, '78761f39-b257-45da-a6b5-69786ef36ac0', '2026-12-29 23:46:15.196+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":37,"seat":2,"ends_at":"2026-12-30T00:46:15.194Z"}'),
	(207, 'bc3cf507-4a83-4351-814b-66caa7a3d73b', '2026-12-29 23:46:15.222+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":38,"seat":0,"ends_at":"2026-12-30T00:46:15.221Z"}'),
	(208, '596ce923-b51d-4542-9cd5-a3ab0e5c28cd', '2026-12-29 23:46:15.24+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":39,"seat":1,"ends_at":"2026-12-30T00:46:15.238Z"}'),
	(209, '522e33d3-112a-4e7e-8516-5beb1e1f35f1', '2026-12-29 23:46:15.265+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -60, "won": false, "seat": 0, "rounds": 1, "player_id": "98803f3b-d370-4d89-8981-c3c28d15ee98", "rating_change": -16}, {"net": 120, "won": true, "seat": 1, "rounds": 1, "player_id": "94dfaaf2-fe17-441e-99f1-171f54740427", "rating_change": 16}, {"net": -60, "won": false, "seat": 2, "rounds": 1, "player_id": "de5d716f-425d-4019-b67f-3ea05951da20", "rating_change": -16}], "ranked": true, "version": 40, "session_id": "01a2c432-82b9-770c-8d21-16b1a5507d50"}'),
	(210, '9a15c824-1779-4e85-96f1-dbf1204fe992', '2026-12-29 23:46:15.28+00', 'player.created', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a"}'),
	(211, 'e7e5d151-4794-44ae-ab41-7e040801c97b', '2026-12-29 23:46:15.297+00', 'player.created', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f"}'),
	(212, 'e6827c44-8494-48c6-94cb-30f0517a670e', '2026-12-29 23:46:15.319+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:46:15.317Z"}'),
	(213, '883e7b4c-4056-4cb3-bc02-889a9a948523', '2026-12-29 23:46:15.319+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:46:15.317Z"}'),
	(214, 'c527f282-2427-4f2f-926f-d1e09e9d6bf6', '2026-12-29 23:46:15.363+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:15.361Z"}'),
	(215, 'fb2614a8-20b3-4112-9922-b1893226d132', '2026-12-29 23:46:15.389+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:15.387Z"}'),
	(216, 'a8016040-6b0a-4ad2-89df-b87bc9f46a53', '2026-12-29 23:46:15.412+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:46:15.410Z"}'),
	(217, '0af9305c-e8db-4a62-bdab-a944a9dccce0', '2026-12-29 23:46:15.438+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":11,"seat":0,"ends_at":"2026-12-30T00:46:15.436Z"}'),
	(218, 'fee1cee5-90a9-43a8-9592-0720d7219f7d', '2026-12-29 23:46:15.459+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:46:15.457Z"}'),
	(219, '03995e7c-0273-423f-b130-146c32b8b4e1', '2026-12-29 23:46:15.486+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:46:15.484Z"}'),
	(220, '3cc3f6b0-5f63-42db-8d87-289ab5c0b609', '2026-12-29 23:46:15.507+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:46:15.505Z"}'),
	(221, '85c98a60-51de-4fc7-9a3d-80e634157ebf', '2026-12-29 23:46:15.532+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:46:15.531Z"}'),
	(222, '17bbb09b-71b5-4886-ad42-bd57ab4bbcdf', '2026-12-29 23:46:15.55+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:46:15.548Z"}'),
	(223, '2a4019d9-f407-4969-bba8-f3cdbe1c18eb', '2026-12-29 23:46:15.576+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:46:15.574Z"}'),
	(224, '797a1c11-1b6c-46a7-8fb7-1bd0b49f10eb', '2026-12-29 23:46:15.601+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:46:15.599Z"}'),
	(225, '64d9c95e-b578-4c90-9f34-fe18a943da5c', '2026-12-29 23:46:15.629+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:46:15.627Z"}'),
	(226, 'fa492bba-06c8-466d-9ae9-1eddb3012002', '2026-12-29 23:46:15.651+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:46:15.649Z"}'),
	(227, '455ff868-9cf3-49b9-978c-413b939372f6', '2026-12-29 23:46:15.679+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:46:15.677Z"}'),
	(228, '4d5d9083-ad57-4650-888d-e6f2cc57688b', '2026-12-29 23:46:15.703+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:46:15.701Z"}'),
	(229, '54b5c057-3c9c-4369-aff9-f60d09f7dcb1', '2026-12-29 23:46:15.728+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:46:15.727Z"}'),
	(230, '44dcfb37-e293-4d9e-8842-5c28617c112c', '2026-12-29 23:46:15.75+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:46:15.748Z"}'),
	(231, 'cc42040d-d607-4dbb-a468-78925fe9db8b', '2026-12-29 23:46:15.774+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:46:15.772Z"}'),
	(232, 'b2c17ca7-89b4-4af2-a9f9-b240c78245e8', '2026-12-29 23:46:15.796+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:46:15.794Z"}'),
	(233, '7d246557-72b8-4a4d-83bb-e4f8e01fef33', '2026-12-29 23:46:15.819+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:46:15.817Z"}'),
	(234, 'dca1cc30-47d7-4f27-ad79-2b693d67ab7c', '2026-12-29 23:46:15.839+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -60, "won": false, "seat": 0, "rounds": 1, "player_id": "48a3858c-eba5-4846-b467-db32b5fe9f9a"}, {"bot": "easy", "won": true, "seat": 1}, {"net": -60, "won": false, "seat": 2, "rounds": 1, "player_id": "5e981079-1279-4656-b50e-9bf351dd223f"}], "ranked": false, "room_id": "01a2c432-868b-78f6-94fa-d803e8721317", "version": 37, "session_id": "01a2c432-868b-78f6-94fa-d803e8721317"}'),
	(235, '264e8466-3c89-4714-8495-1c03fbbdba69', '2026-12-29 23:46:15.851+00', 'player.created', '{"player_id":"7897df81-b279-4cad-b972-7fb3a7f8a399"}'),
	(236, '7692f50f-1585-4ea8-9b40-d27d423bde12', '2026-12-29 23:46:15.858+00', 'player.created', '{"player_id":"c84262a8-a2b7-4069-a1d0-52c96bbfad3c"}'),
	(237, 'fba7a407-e52f-4ccf-b9c4-ac4fb2b1113a', '2026-12-29 23:46:15.883+00', 'turn.started', '{"player_id":"7897df81-b279-4cad-b972-7fb3a7f8a399","session_id":"01a2c432-88bd-75a9-9543-68725f43eda4","room_id":"01a2c432-88bd-75a9-9543-68725f43eda4","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:46:15.881Z"}'),
	(238, 'db902546-a214-4bdb-a93f-b743a3246e13', '2026-12-29 23:46:15.883+00', 'turn.started', '{"player_id":"c84262a8-a2b7-4069-a1d0-52c96bbfad3c","session_id":"01a2c432-88bd-75a9-9543-68725f43eda4","room_id":"01a2c432-88bd-75a9-9543-68725f43eda4","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:46:15.881Z"}'),
	(239, 'd81c8ddf-c1a8-4743-8153-eb12c81adff4', '2026-12-29 23:46:15.889+00', 'player.created', '{"player_id":"5b1127ab-8229-456c-aac5-6dde39c52eaa"}'),
	(240, 'c09d63e0-f0f9-4d23-a8d2-91a221c03a65', '2026-12-29 23:46:15.898+00', 'player.created', '{"player_id":"004ff832-1acf-4fd9-ab87-76b2c4a74d17"}'),
	(241, 'a590e357-6310-4ace-99a4-e761890c489d', '2026-12-29 23:46:15.919+00', 'turn.started', '{"player_id":"5b1127ab-8229-456c-aac5-6dde39c52eaa","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":2,"seat":0,"ends_at":"2026-12-30T00:46:15.918Z"}'),
	(242, 'e9699dc1-86c0-44e8-a55e-e000bf0faa13', '2026-12-29 23:46:15.919+00', 'turn.started', '{"player_id":"004ff832-1acf-4fd9-ab87-76b2c4a74d17","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":2,"seat":1,"ends_at":"2026-12-30T00:46:15.918Z"}'),
	(243, '91633349-5e41-4173-bc9c-522e31dc4fbf', '2026-12-29 23:46:15.969+00', 'turn.started', '{"player_id":"004ff832-1acf-4fd9-ab87-76b2c4a74d17","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":4,"seat":1,"ends_at":"2026-12-30T00:46:15.967Z"}'),
	(244, '137408ed-49d6-40a9-a149-a92053094630', '2026-12-29 23:46:16.033+00', 'turn.started', '{"player_id":"5b1127ab-8229-456c-aac5-6dde39c52eaa","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":6,"seat":0,"ends_at":"2026-12-30T00:46:16.031Z"}'),
	(245, '3c6a591f-a806-4175-afc7-2f2be711c43c', '2026-12-29 23:46:16.051+00', 'friend_request.received', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","sender_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a"}'),
	(247, '80b314d1-5a10-45b5-80df-2c341cc70f3f', '2026-12-29 23:46:16.089+00', 'player.created', '{"player_id":"edfefdea-7b4a-470f-82d0-16d31fa5cb83"}');
INSERT INTO public.feed_head VALUES
	(true, 250);


INSERT INTO public.inbox VALUES
	('909588e3-1790-4918-86d7-0fedc546c94e', 10, '817f1f1c-05ef-4ec7-bad5-0725f8e5ec98', '2026-12-29 23:46:07.949+00', '2026-12-30 00:46:07.948+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:07.948Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 11, '65b20028-48bd-4b58-baf4-bd7fa88aadad', '2026-12-29 23:46:07.949+00', '2026-12-30 00:46:07.948+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:07.948Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 12, '9e6f435b-efda-4711-9d7a-bcca6e1d9c6a', '2026-12-29 23:46:07.949+00', '2026-12-30 00:46:07.948+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:07.948Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 13, 'cfcce4e5-c109-422f-a633-57f1582826a4', '2026-12-29 23:46:07.997+00', '2026-12-30 00:46:07.996+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:07.996Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 14, 'c513dd40-2018-4cd3-ada1-9fb1337f600e', '2026-12-29 23:46:08.014+00', '2026-12-30 00:46:08.012+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:08.012Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 15, '39c8943b-2f97-436f-88d8-130a32445c6b', '2026-12-29 23:46:08.027+00', '2026-12-30 00:46:08.025+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:46:08.025Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 16, 'd7b8f212-8a07-4f3b-b9e5-65d189aa0ba2', '2026-12-29 23:46:08.046+00', '2026-12-30 00:46:08.045+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:08.045Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 17, '86850171-1fd7-4144-bec2-855bca0b32e8', '2026-12-29 23:46:08.061+00', '2026-12-30 00:46:08.059+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T00:46:08.059Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 18, 'e83ef933-5907-47f4-b359-db4329be0047', '2026-12-29 23:46:08.061+00', '2026-12-30 00:46:08.059+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T00:46:08.059Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 19, '5292c0b5-31d5-472b-b1af-c76346883e05', '2026-12-29 23:46:08.061+00', '2026-12-30 00:46:08.059+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:46:08.059Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 20, '3a728136-4f20-4dbe-b217-82379d5b0762', '2026-12-29 23:46:08.118+00', '2026-12-30 00:46:08.117+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:46:08.117Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 21, 'c6feef81-8542-42bf-ba02-ef485b06decf', '2026-12-29 23:46:08.135+00', '2026-12-30 00:46:08.133+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:46:08.133Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 22, '89c70f25-3337-4f85-89d8-dba9fa0ec6fc', '2026-12-29 23:46:08.159+00', '2026-12-30 00:46:08.157+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T00:46:08.157Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 23, '69936316-9ca3-4a1f-b779-080eec560ae7', '2026-12-29 23:46:08.18+00', '2026-12-30 00:46:08.178+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T00:46:08.178Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 24, 'f928cdc8-d374-4835-926a-e269255f4c15', '2026-12-29 23:46:08.204+00', '2026-12-30 00:46:08.202+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T00:46:08.202Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 25, '3eb925ae-900f-4344-b906-60681d02c28f', '2026-12-29 23:46:08.229+00', '2026-12-30 00:46:08.227+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T00:46:08.227Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 26, 'b44440c6-3d32-43e7-98fd-985b27a16fb7', '2026-12-29 23:46:08.247+00', '2026-12-30 00:46:08.246+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T00:46:08.246Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 27, '11a7a6ea-13ac-438c-ae2a-39400a12670c', '2026-12-29 23:46:08.27+00', '2026-12-30 00:46:08.268+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T00:46:08.268Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 28, 'ac25e163-7baf-4838-a76f-1532dc39da97', '2026-12-29 23:46:08.293+00', '2026-12-30 00:46:08.291+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T00:46:08.291Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 29, '3e07a8e9-03c2-4695-a687-99a5d473247d', '2026-12-29 23:46:08.309+00', '2026-12-30 00:46:08.308+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T00:46:08.308Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 30, '1dee2571-b48d-4742-b86f-cb5b661081a2', '2026-12-29 23:46:08.329+00', '2026-12-30 00:46:08.327+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T00:46:08.327Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 31, '00767d80-b08e-4b46-97d7-4655e59782b6', '2026-12-29 23:46:08.35+00', '2026-12-30 00:46:08.348+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T00:46:08.348Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 32, '733aea04-645f-444c-ac18-7d8c98b9e843', '2026-12-29 23:46:08.368+00', '2026-12-30 00:46:08.366+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T00:46:08.366Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 33, 'dee4ff25-f583-4ad5-89d8-6ede48e2e224', '2026-12-29 23:46:08.39+00', '2026-12-30 00:46:08.389+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T00:46:08.389Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 34, 'b7a97811-e44a-4a5e-a636-05f93cea680a', '2026-12-29 23:46:08.41+00', '2026-12-30 00:46:08.409+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T00:46:08.409Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 35, 'd155e940-1bec-46d0-888b-41b043781a11', '2026-12-29 23:46:08.425+00', '2026-12-30 00:46:08.423+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T00:46:08.423Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 36, '81500a48-d59e-4627-b085-9bbf9d63ec22', '2026-12-29 23:46:08.443+00', '2026-12-30 00:46:08.441+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T00:46:08.441Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 37, '76355ed5-3c0d-431b-b0c0-fe71a683e639', '2026-12-29 23:46:08.465+00', '2026-12-30 00:46:08.463+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T00:46:08.463Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 38, '7927cc2e-40dc-46c4-89e4-90c7c717770e', '2026-12-29 23:46:08.482+00', '2026-12-30 00:46:08.48+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T00:46:08.480Z"}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 39, 'a69a7b4a-069a-4768-9aed-fc455807f113', '2026-12-29 23:46:08.504+00', '2026-12-30 00:46:08.502+00', 'turn.started', '{"player_id":"57fff60a-7538-4f35-a75e-8e909c6769e6","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T00:46:08.502Z"}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 40, 'dc30b3fc-d2ed-4828-873b-53fe230408ba', '2026-12-29 23:46:08.529+00', '2026-12-30 00:46:08.526+00', 'turn.started', '{"player_id":"909588e3-1790-4918-86d7-0fedc546c94e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T00:46:08.526Z"}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 41, '73a74a89-22fd-497e-85e0-b8d8a8176895', '2026-12-29 23:46:08.547+00', '2026-12-30 00:46:08.546+00', 'turn.started', '{"player_id":"f7b9529d-29ac-4813-b5dc-2eccdfeebe4e","session_id":"01a2c432-69a3-7bad-8162-4d83d3b0f7e2","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T00:46:08.546Z"}'),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 49, '19cfd6db-2967-46a4-b4df-0e30f05ce87d', '2026-12-29 23:46:08.754+00', '2026-12-30 00:46:08.752+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:08.752Z"}'),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', 50, '7c784dbd-2aa1-4f37-8266-bf079d09614d', '2026-12-29 23:46:08.754+00', '2026-12-30 00:46:08.752+00', 'turn.started', '{"player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:08.752Z"}'),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 51, '642d4f86-935f-488b-9254-d4b03fac0c29', '2026-12-29 23:46:08.754+00', '2026-12-30 00:46:08.752+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:08.752Z"}'),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 52, '89392fde-bd51-4d80-a5fe-674ee67db42b', '2026-12-29 23:46:08.812+00', '2026-12-30 00:46:08.81+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:08.810Z"}'),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 53, '17e7b773-0408-4f41-a6c0-3e99117ec358', '2026-12-29 23:46:08.837+00', '2026-12-30 00:46:08.835+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:08.835Z"}'),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', 54, '0cf5826d-0c16-443f-b444-53d3a0c806e7', '2026-12-29 23:46:08.854+00', '2026-12-30 00:46:08.852+00', 'turn.started', '{"player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:46:08.852Z"}'),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 55, '749cf392-b321-4547-9f65-ec7e601ada9f', '2026-12-29 23:46:08.875+00', '2026-12-30 00:46:08.874+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:08.874Z"}'),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', 56, '2608edb6-c056-425a-ba03-9320091cb78b', '2026-12-29 23:46:08.875+00', '2026-12-30 00:46:08.874+00', 'turn.started', '{"player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:08.874Z"}'),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 57, 'e5e57466-450a-4f64-b2e4-d6e6b457f4c5', '2026-12-29 23:46:08.875+00', '2026-12-30 00:46:08.874+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:46:08.874Z"}'),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 58, '4128d48b-6130-4dc6-8eae-7f7e08c4cd8e', '2026-12-29 23:46:08.94+00', '2026-12-30 00:46:08.938+00', 'turn.started', '{"player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":12,"seat":2,"ends_at":"2026-12-30T00:46:08.938Z"}'),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 59, '7ee739c5-14be-4072-b590-43e9772c2b38', '2026-12-29 23:46:08.962+00', '2026-12-30 00:46:08.961+00', 'turn.started', '{"player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","session_id":"01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d","game":"dou_dizhu","version":13,"seat":0,"ends_at":"2026-12-30T00:46:08.961Z"}'),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 64, '34bb9bcd-c6fb-4958-a953-3c21e27d1f31', '2026-12-29 23:46:09.058+00', '2026-12-30 00:46:09.056+00', 'turn.started', '{"player_id":"31733d9b-9443-4d7b-bde0-ab093dd91e82","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:09.056Z"}'),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 65, 'a5eb7b96-241d-41c2-8d0e-0a96135b95b8', '2026-12-29 23:46:09.058+00', '2026-12-30 00:46:09.056+00', 'turn.started', '{"player_id":"29d5dd5b-aa2d-4566-bfa8-d4160f8c9780","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:09.056Z"}'),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 66, '7239be81-0203-48b1-95da-5129501be964', '2026-12-29 23:46:09.091+00', '2026-12-30 00:46:09.089+00', 'turn.started', '{"player_id":"31733d9b-9443-4d7b-bde0-ab093dd91e82","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:09.089Z"}'),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 67, '4af38df0-5c15-4282-b96e-b559c5a6a092', '2026-12-29 23:46:09.091+00', '2026-12-30 00:46:09.089+00', 'turn.started', '{"player_id":"29d5dd5b-aa2d-4566-bfa8-d4160f8c9780","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:09.089Z"}'),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 68, 'c1dec81e-61c3-43e4-aa20-9eaeffc754ea', '2026-12-29 23:46:09.119+00', '2026-12-30 00:46:09.117+00', 'turn.started', '{"player_id":"31733d9b-9443-4d7b-bde0-ab093dd91e82","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:46:09.117Z"}'),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 69, '6aa6544b-8be7-4e62-829b-a10a9c04c07e', '2026-12-29 23:46:09.119+00', '2026-12-30 00:46:09.117+00', 'turn.started', '{"player_id":"29d5dd5b-aa2d-4566-bfa8-d4160f8c9780","session_id":"01a2c432-6e18-75fa-aee7-ea4252506372","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:46:09.117Z"}'),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 74, '633eb913-53be-476f-b354-603303a90bff', '2026-12-29 23:46:09.211+00', '2026-12-30 00:46:09.209+00', 'turn.started', '{"player_id":"3090c094-80a3-461c-b663-af0c7a9206e4","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:09.209Z"}'),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 75, '58427c4a-a208-4eff-8d7f-eb2100c422b6', '2026-12-29 23:46:09.211+00', '2026-12-30 00:46:09.209+00', 'turn.started', '{"player_id":"4025829b-8b2e-40d7-867a-bb996f4a626e","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:09.209Z"}'),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 76, '17842044-8c27-46be-8c19-801665c41173', '2026-12-29 23:46:09.236+00', '2026-12-30 00:46:09.234+00', 'turn.started', '{"player_id":"3090c094-80a3-461c-b663-af0c7a9206e4","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:09.234Z"}'),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 77, '7b80175d-9a96-4f8e-b083-635bb92ec663', '2026-12-29 23:46:09.236+00', '2026-12-30 00:46:09.234+00', 'turn.started', '{"player_id":"4025829b-8b2e-40d7-867a-bb996f4a626e","session_id":"01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:09.234Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 88, '9379a26b-2f7e-4831-abbb-afd0715e8f69', '2026-12-29 23:46:11.328+00', '2026-12-30 00:46:11.326+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:11.326Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 89, '046267a9-f942-4fec-b7a5-00285a270767', '2026-12-29 23:46:11.328+00', '2026-12-30 00:46:11.326+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:11.326Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 90, '46a89711-710d-434c-be36-645364477a8e', '2026-12-29 23:46:11.328+00', '2026-12-30 00:46:11.326+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:11.326Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 91, '7fa28b78-e71a-42db-91b7-11bd98a43d0e', '2026-12-29 23:46:11.387+00', '2026-12-30 00:46:11.385+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T00:46:11.385Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 92, 'bbddde70-447b-4e89-9b97-501b0f048e28', '2026-12-29 23:46:11.404+00', '2026-12-30 00:46:11.402+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T00:46:11.402Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 93, 'd8fbfcf7-9406-49d9-bc75-af3197045398', '2026-12-29 23:46:11.424+00', '2026-12-30 00:46:11.422+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T00:46:11.422Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 94, 'efb32bb0-e450-43d6-b683-f10b8b698ae5', '2026-12-29 23:46:11.445+00', '2026-12-30 00:46:11.443+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:11.443Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 95, 'e7342279-faab-4699-a58d-aa47c0fd8cc8', '2026-12-29 23:46:11.445+00', '2026-12-30 00:46:11.443+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:11.443Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 96, 'bd948a28-9b2d-4c9b-9fbb-3c432be84132', '2026-12-29 23:46:11.445+00', '2026-12-30 00:46:11.443+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:46:11.443Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 97, '638d37e1-bf2e-4d31-87f8-f22640947c40', '2026-12-29 23:46:11.507+00', '2026-12-30 00:46:11.505+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T00:46:11.505Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 98, '026a26d9-0e65-4fc8-93dc-12016db63e26', '2026-12-29 23:46:11.526+00', '2026-12-30 00:46:11.524+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:46:11.524Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 99, 'fa5deaae-0580-4302-be1c-80f38fc337d8', '2026-12-29 23:46:11.548+00', '2026-12-30 00:46:11.546+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:46:11.546Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 100, 'ee5e2c0b-8564-4f85-990c-2698884a16c9', '2026-12-29 23:46:11.583+00', '2026-12-30 00:46:11.582+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T00:46:11.582Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 101, '01378c41-bef1-4de7-b85e-3fb4af60fe53', '2026-12-29 23:46:11.603+00', '2026-12-30 00:46:11.601+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T00:46:11.601Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 102, '3ff23889-1d31-4e3a-a3d2-8deb43142d2f', '2026-12-29 23:46:11.629+00', '2026-12-30 00:46:11.628+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T00:46:11.628Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 103, 'e662aadd-7f7d-4e92-9d95-5392eb0ea32b', '2026-12-29 23:46:11.656+00', '2026-12-30 00:46:11.654+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T00:46:11.654Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 104, 'f935faf8-df53-481c-b068-b06f400f7964', '2026-12-29 23:46:11.676+00', '2026-12-30 00:46:11.674+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T00:46:11.674Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 105, '4f845a6d-a8d0-4fac-aaa5-712e5cb3026c', '2026-12-29 23:46:11.702+00', '2026-12-30 00:46:11.7+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T00:46:11.700Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 106, '86d3c08f-5c62-4307-bac8-74037ec6a418', '2026-12-29 23:46:11.728+00', '2026-12-30 00:46:11.727+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T00:46:11.727Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 107, '8ab39414-6342-46ad-819c-ee60f2784ca1', '2026-12-29 23:46:11.749+00', '2026-12-30 00:46:11.747+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T00:46:11.747Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 108, '55e5ae18-9456-41a4-ba1e-8db8f7322f81', '2026-12-29 23:46:11.769+00', '2026-12-30 00:46:11.767+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T00:46:11.767Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 109, '90d907bc-0602-4a31-a096-54c8a22ca2c4', '2026-12-29 23:46:11.8+00', '2026-12-30 00:46:11.798+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T00:46:11.798Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 110, 'f584d5bf-7802-4876-9b89-9c6d1d9baf2f', '2026-12-29 23:46:11.818+00', '2026-12-30 00:46:11.817+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T00:46:11.817Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 111, 'ca2ef256-f076-42df-bcb0-de7a5f9c991a', '2026-12-29 23:46:11.838+00', '2026-12-30 00:46:11.837+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T00:46:11.837Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 112, 'c4eba463-6bea-4f82-ac28-c38dee22494c', '2026-12-29 23:46:11.865+00', '2026-12-30 00:46:11.863+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T00:46:11.863Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 113, 'a67478c2-d437-4212-ad68-4fea1454777b', '2026-12-29 23:46:11.88+00', '2026-12-30 00:46:11.879+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T00:46:11.879Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 114, '6ca1a82a-1618-4088-ba9a-7563230fb1ce', '2026-12-29 23:46:11.9+00', '2026-12-30 00:46:11.899+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T00:46:11.899Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 115, '295ccedf-3d1c-4e83-9291-d8f8983c7863', '2026-12-29 23:46:11.931+00', '2026-12-30 00:46:11.928+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T00:46:11.928Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 116, '281c1068-e63b-4d18-b426-ad9bdee8db00', '2026-12-29 23:46:11.948+00', '2026-12-30 00:46:11.947+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T00:46:11.947Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 117, 'a7541c15-ca88-4fea-94a2-12ee178e4ae4', '2026-12-29 23:46:11.967+00', '2026-12-30 00:46:11.966+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T00:46:11.966Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 118, 'e17aa5fa-0e48-419b-85de-7b14165ab346', '2026-12-29 23:46:11.992+00', '2026-12-30 00:46:11.99+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T00:46:11.990Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 119, '2024443a-bd95-438f-8962-46c9448b7a53', '2026-12-29 23:46:12.008+00', '2026-12-30 00:46:12.006+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T00:46:12.006Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 120, '15f06da0-978e-4a6d-be86-4708915411bf', '2026-12-29 23:46:12.03+00', '2026-12-30 00:46:12.028+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T00:46:12.028Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 121, '40de62c3-1b29-4d84-b368-5f06a5d0a16c', '2026-12-29 23:46:12.054+00', '2026-12-30 00:46:12.052+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T00:46:12.052Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 122, 'd67bb7b5-d4cc-4108-a301-74a87978d1a1', '2026-12-29 23:46:12.074+00', '2026-12-30 00:46:12.072+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T00:46:12.072Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 123, '9b022167-d7ff-4fdd-88d7-b1835f79af01', '2026-12-29 23:46:12.097+00', '2026-12-30 00:46:12.095+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T00:46:12.095Z"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 124, 'c0f11345-7c93-4cf8-9ec1-959cfc6b291e', '2026-12-29 23:46:12.122+00', '2026-12-30 00:46:12.12+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T00:46:12.120Z"}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 125, 'c8007210-eaf1-4707-b71a-3b2eb9a03035', '2026-12-29 23:46:12.141+00', '2026-12-30 00:46:12.139+00', 'turn.started', '{"player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":40,"seat":1,"ends_at":"2026-12-30T00:46:12.139Z"}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 126, '2af47dc1-d738-403a-be7f-8d46c17c765f', '2026-12-29 23:46:12.164+00', '2026-12-30 00:46:12.162+00', 'turn.started', '{"player_id":"0411e20d-ad43-441f-b290-d803445e51f7","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":41,"seat":2,"ends_at":"2026-12-30T00:46:12.162Z"}'),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 144, '2ee9692a-699d-402b-b5d6-0c0b6482e5fa', '2026-12-29 23:46:12.615+00', '2026-12-30 00:46:12.613+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:46:12.613Z"}'),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 145, '372e3967-1964-4d6c-a19d-7f04510af6f9', '2026-12-29 23:46:12.639+00', '2026-12-30 00:46:12.637+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:46:12.637Z"}'),
	('1d273544-2072-4207-be15-ad5d6224c720', 150, '6651e230-697c-44b3-b883-e079b63df4d1', '2026-12-29 23:46:12.749+00', '2026-12-30 00:46:12.748+00', 'turn.started', '{"player_id":"1d273544-2072-4207-be15-ad5d6224c720","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:12.748Z"}'),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 151, '79b59325-444c-4770-8f49-6e027560b588', '2026-12-29 23:46:12.749+00', '2026-12-30 00:46:12.748+00', 'turn.started', '{"player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:12.748Z"}'),
	('1d273544-2072-4207-be15-ad5d6224c720', 152, '2ea9fdc2-2d85-4dc6-acb2-fce92c727257', '2026-12-29 23:46:12.78+00', '2026-12-30 00:46:12.778+00', 'turn.started', '{"player_id":"1d273544-2072-4207-be15-ad5d6224c720","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:12.778Z"}'),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 153, '3b8efa7d-9df2-4fd7-b98b-4ceef147036c', '2026-12-29 23:46:12.78+00', '2026-12-30 00:46:12.778+00', 'turn.started', '{"player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:12.778Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 193, 'd19e039c-1bec-49f7-a83f-998629bb5b91', '2026-12-29 23:46:14.852+00', '2026-12-30 00:46:14.851+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":24,"seat":1,"ends_at":"2026-12-30T00:46:14.851Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 194, 'cc7612e1-9896-4482-98ce-665e226ca7d9', '2026-12-29 23:46:14.877+00', '2026-12-30 00:46:14.875+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:46:14.875Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 195, 'f96412b3-ce86-4a40-9cb7-0a3cff3ed40d', '2026-12-29 23:46:14.904+00', '2026-12-30 00:46:14.902+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:46:14.902Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 196, '613d6e4a-0962-48c6-86ad-36fcaa166f95', '2026-12-29 23:46:14.926+00', '2026-12-30 00:46:14.924+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":27,"seat":1,"ends_at":"2026-12-30T00:46:14.924Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 197, '770b295c-b7a6-4fde-8d92-8167869f3ecc', '2026-12-29 23:46:14.951+00', '2026-12-30 00:46:14.949+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:46:14.949Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 198, 'b3e8ab80-046c-4d77-abdd-b0f13492d84c', '2026-12-29 23:46:14.984+00', '2026-12-30 00:46:14.982+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:46:14.982Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 199, '9d90ed84-c754-4ea8-8116-6f9681576e5e', '2026-12-29 23:46:15.011+00', '2026-12-30 00:46:15.009+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":30,"seat":1,"ends_at":"2026-12-30T00:46:15.009Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 200, '3f69866d-10c0-43e7-8d98-5c4ef9845c05', '2026-12-29 23:46:15.034+00', '2026-12-30 00:46:15.032+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:46:15.032Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 246, '6a0a81bf-4d8c-4c7a-9adf-db2b963dc51b', '2026-12-29 23:46:16.075+00', '2027-01-28 23:46:16.075+00', 'friend_request.accepted', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","sender_id":"5e981079-1279-4656-b50e-9bf351dd223f"}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 127, 'a48089e3-fe96-4ebb-ac16-4ae207c2f3ae', '2026-12-29 23:46:12.192+00', '2026-12-30 00:46:12.19+00', 'turn.started', '{"player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","session_id":"01a2c432-76d2-7466-9a35-8f7b9bfe9f0c","game":"dou_dizhu","version":42,"seat":0,"ends_at":"2026-12-30T00:46:12.190Z"}'),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', 135, '667bbc4a-1af9-4343-aa27-d07d781c2c17', '2026-12-29 23:46:12.422+00', '2026-12-30 00:46:12.42+00', 'turn.started', '{"player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:12.420Z"}'),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 136, '6da086cd-411c-49fa-8f05-02cdc4af7d45', '2026-12-29 23:46:12.422+00', '2026-12-30 00:46:12.42+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:12.420Z"}'),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 137, 'bc4f88f9-2992-4553-b641-2e7278ab6150', '2026-12-29 23:46:12.422+00', '2026-12-30 00:46:12.42+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:12.420Z"}'),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 138, 'e692db03-ef11-44ad-9668-5e48cf4ba267', '2026-12-29 23:46:12.481+00', '2026-12-30 00:46:12.479+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:46:12.479Z"}'),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 139, 'c0c981b9-7261-4bf3-98f1-55dbdd0ef70d', '2026-12-29 23:46:12.504+00', '2026-12-30 00:46:12.502+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:46:12.502Z"}'),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', 140, '8d430ba5-a8dc-483a-9edd-81d2be18237f', '2026-12-29 23:46:12.527+00', '2026-12-30 00:46:12.525+00', 'turn.started', '{"player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:46:12.525Z"}'),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', 141, 'ca3fee10-b138-40f1-a9bf-d069459483f8', '2026-12-29 23:46:12.545+00', '2026-12-30 00:46:12.543+00', 'turn.started', '{"player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:46:12.543Z"}'),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 142, '7f8e4508-a490-4ec2-a946-e09770d1c2c6', '2026-12-29 23:46:12.545+00', '2026-12-30 00:46:12.543+00', 'turn.started', '{"player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:12.543Z"}'),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 143, 'cb44bbe6-4e82-4e88-96fe-75412d34e41c', '2026-12-29 23:46:12.545+00', '2026-12-30 00:46:12.543+00', 'turn.started', '{"player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","session_id":"01a2c432-7b16-7653-9e22-22f62fc29f75","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:46:12.543Z"}'),
	('1d273544-2072-4207-be15-ad5d6224c720', 154, '6f428d2e-78e8-4064-a44f-610b41e451df', '2026-12-29 23:46:12.816+00', '2026-12-30 00:46:12.813+00', 'turn.started', '{"player_id":"1d273544-2072-4207-be15-ad5d6224c720","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:46:12.813Z"}'),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 155, 'f654f935-1379-4a10-9fbf-b5b94647d579', '2026-12-29 23:46:12.816+00', '2026-12-30 00:46:12.813+00', 'turn.started', '{"player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae","session_id":"01a2c432-7c83-7198-8d59-2d6c8dee961b","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:46:12.813Z"}'),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 160, 'bbeb7ce7-df83-4cbf-a0a0-4ffbcc51dbc7', '2026-12-29 23:46:12.921+00', '2026-12-30 00:46:12.918+00', 'turn.started', '{"player_id":"734f2b61-5814-44ab-9092-09cbb61595e6","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:46:12.918Z"}'),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 161, 'b94a380e-3fcc-4718-bcc3-3ed219989e7f', '2026-12-29 23:46:12.921+00', '2026-12-30 00:46:12.918+00', 'turn.started', '{"player_id":"c4335794-f5e5-41fd-9064-0938c05dc82b","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:46:12.918Z"}'),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 162, '2c22cfd9-9de9-4ae6-864b-4ede5f7f2699', '2026-12-29 23:46:12.964+00', '2026-12-30 00:46:12.962+00', 'turn.started', '{"player_id":"734f2b61-5814-44ab-9092-09cbb61595e6","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:46:12.962Z"}'),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 163, '179f5966-b602-4129-bda5-beeeca5e4e24', '2026-12-29 23:46:12.964+00', '2026-12-30 00:46:12.962+00', 'turn.started', '{"player_id":"c4335794-f5e5-41fd-9064-0938c05dc82b","session_id":"01a2c432-7d2e-7587-81a9-781da3bf8892","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:46:12.962Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 172, '5dfe1b4a-6d41-407c-89e6-60a9ae570bf7', '2026-12-29 23:46:14.375+00', '2026-12-30 00:46:14.373+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:46:14.373Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 173, '259c4c0b-08be-4fff-b034-2bd774fd3fd0', '2026-12-29 23:46:14.375+00', '2026-12-30 00:46:14.373+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:46:14.373Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 174, 'baf82f61-806d-425f-b1a3-0341de5ed979', '2026-12-29 23:46:14.375+00', '2026-12-30 00:46:14.373+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:46:14.373Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 175, 'a2596994-c74d-4b89-9e0d-281d49224f5a', '2026-12-29 23:46:14.437+00', '2026-12-30 00:46:14.435+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:14.435Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 176, '67077b23-875a-4c75-905b-67850410c927', '2026-12-29 23:46:14.463+00', '2026-12-30 00:46:14.461+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:14.461Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 177, '7843b976-49c5-4f1e-b7ad-5c9c568f3552', '2026-12-29 23:46:14.482+00', '2026-12-30 00:46:14.481+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:46:14.481Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 178, 'a69710be-4fa7-43ab-9cbf-5a2d01f77aa5', '2026-12-29 23:46:14.509+00', '2026-12-30 00:46:14.507+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:46:14.507Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 179, '0a6b9cbe-afaf-4006-b96f-67efbffb07f6', '2026-12-29 23:46:14.536+00', '2026-12-30 00:46:14.534+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:46:14.534Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 180, 'a0b31f9f-41e2-4fec-9bf1-b5a813a4b066', '2026-12-29 23:46:14.564+00', '2026-12-30 00:46:14.562+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":11,"seat":0,"ends_at":"2026-12-30T00:46:14.562Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 181, '19c46548-c201-4577-9cfd-a7bd504f6529', '2026-12-29 23:46:14.586+00', '2026-12-30 00:46:14.584+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:46:14.584Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 182, 'ba35c86d-896e-4116-992e-ab49c3286732', '2026-12-29 23:46:14.613+00', '2026-12-30 00:46:14.611+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:46:14.611Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 183, '1dc73a67-6bc4-49d1-935d-2e43d52a4f80', '2026-12-29 23:46:14.644+00', '2026-12-30 00:46:14.642+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:46:14.642Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 184, '7aae4e13-f182-431c-a993-9c7cb0e8d968', '2026-12-29 23:46:14.664+00', '2026-12-30 00:46:14.663+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":15,"seat":1,"ends_at":"2026-12-30T00:46:14.663Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 185, '538e5a2b-e0a9-4f15-ad94-0c4eb8b776bd', '2026-12-29 23:46:14.688+00', '2026-12-30 00:46:14.687+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:46:14.687Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 186, 'bfc56338-4a2b-4c26-8e93-014f58a55d26', '2026-12-29 23:46:14.714+00', '2026-12-30 00:46:14.712+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:46:14.712Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 187, '38e8c682-2562-4711-a6b0-f8f5e04246e3', '2026-12-29 23:46:14.732+00', '2026-12-30 00:46:14.731+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":18,"seat":1,"ends_at":"2026-12-30T00:46:14.731Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 188, '26021afe-966c-4ff8-b094-c9d973cc80ff', '2026-12-29 23:46:14.753+00', '2026-12-30 00:46:14.751+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:46:14.751Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 189, '2d8cc2da-454a-4708-9a71-2b0ba02ce71e', '2026-12-29 23:46:14.776+00', '2026-12-30 00:46:14.775+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:46:14.775Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 190, '072824e4-111c-45d7-bb0e-1f2b3f30d060', '2026-12-29 23:46:14.793+00', '2026-12-30 00:46:14.792+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":21,"seat":1,"ends_at":"2026-12-30T00:46:14.792Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 191, '91b6baaa-116a-45ef-af5a-befb28015f06', '2026-12-29 23:46:14.813+00', '2026-12-30 00:46:14.811+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:46:14.811Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 192, 'd3607d07-c28a-42a4-af9d-de3496264c79', '2026-12-29 23:46:14.835+00', '2026-12-30 00:46:14.833+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:46:14.833Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 201, '8d1bbac7-ca9c-4cd2-936c-8b147aaa5ef0', '2026-12-29 23:46:15.066+00', '2026-12-30 00:46:15.064+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:46:15.064Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 202, '60e0d0d5-ef61-41d1-91d5-a681b5854c4e', '2026-12-29 23:46:15.091+00', '2026-12-30 00:46:15.088+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":33,"seat":1,"ends_at":"2026-12-30T00:46:15.088Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 203, 'c85f107e-7070-47ce-9978-e30f7d9cea16', '2026-12-29 23:46:15.117+00', '2026-12-30 00:46:15.114+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:46:15.114Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 204, '33817acd-26d2-4bba-94f4-4efd2e24fbfa', '2026-12-29 23:46:15.15+00', '2026-12-30 00:46:15.148+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:46:15.148Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 205, 'c90147f2-2985-4428-a878-0a7dfded2d8c', '2026-12-29 23:46:15.172+00', '2026-12-30 00:46:15.17+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":36,"seat":1,"ends_at":"2026-12-30T00:46:15.170Z"}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 206, '78761f39-b257-45da-a6b5-69786ef36ac0', '2026-12-29 23:46:15.196+00', '2026-12-30 00:46:15.194+00', 'turn.started', '{"player_id":"de5d716f-425d-4019-b67f-3ea05951da20","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":37,"seat":2,"ends_at":"2026-12-30T00:46:15.194Z"}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 207, 'bc3cf507-4a83-4351-814b-66caa7a3d73b', '2026-12-29 23:46:15.222+00', '2026-12-30 00:46:15.221+00', 'turn.started', '{"player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":38,"seat":0,"ends_at":"2026-12-30T00:46:15.221Z"}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 208, '596ce923-b51d-4542-9cd5-a3ab0e5c28cd', '2026-12-29 23:46:15.24+00', '2026-12-30 00:46:15.238+00', 'turn.started', '{"player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","session_id":"01a2c432-82b9-770c-8d21-16b1a5507d50","game":"dou_dizhu","version":39,"seat":1,"ends_at":"2026-12-30T00:46:15.238Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 212, 'e6827c44-8494-48c6-94cb-30f0517a670e', '2026-12-29 23:46:15.319+00', '2026-12-30 00:46:15.317+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:46:15.317Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 213, '883e7b4c-4056-4cb3-bc02-889a9a948523', '2026-12-29 23:46:15.319+00', '2026-12-30 00:46:15.317+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:46:15.317Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 214, 'c527f282-2427-4f2f-926f-d1e09e9d6bf6', '2026-12-29 23:46:15.363+00', '2026-12-30 00:46:15.361+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:46:15.361Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 215, 'fb2614a8-20b3-4112-9922-b1893226d132', '2026-12-29 23:46:15.389+00', '2026-12-30 00:46:15.387+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:46:15.387Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 216, 'a8016040-6b0a-4ad2-89df-b87bc9f46a53', '2026-12-29 23:46:15.412+00', '2026-12-30 00:46:15.41+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:46:15.410Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 217, '0af9305c-e8db-4a62-bdab-a944a9dccce0', '2026-12-29 23:46:15.438+00', '2026-12-30 00:46:15.436+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":11,"seat":0,"ends_at":"2026-12-30T00:46:15.436Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 218, 'fee1cee5-90a9-43a8-9592-0720d7219f7d', '2026-12-29 23:46:15.459+00', '2026-12-30 00:46:15.457+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:46:15.457Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 219, '03995e7c-0273-423f-b130-146c32b8b4e1', '2026-12-29 23:46:15.486+00', '2026-12-30 00:46:15.484+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:46:15.484Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 220, '3cc3f6b0-5f63-42db-8d87-289ab5c0b609', '2026-12-29 23:46:15.507+00', '2026-12-30 00:46:15.505+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:46:15.505Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 221, '85c98a60-51de-4fc7-9a3d-80e634157ebf', '2026-12-29 23:46:15.532+00', '2026-12-30 00:46:15.531+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:46:15.531Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 222, '17bbb09b-71b5-4886-ad42-bd57ab4bbcdf', '2026-12-29 23:46:15.55+00', '2026-12-30 00:46:15.548+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:46:15.548Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 223, '2a4019d9-f407-4969-bba8-f3cdbe1c18eb', '2026-12-29 23:46:15.576+00', '2026-12-30 00:46:15.574+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:46:15.574Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 224, '797a1c11-1b6c-46a7-8fb7-1bd0b49f10eb', '2026-12-29 23:46:15.601+00', '2026-12-30 00:46:15.599+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:46:15.599Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 225, '64d9c95e-b578-4c90-9f34-fe18a943da5c', '2026-12-29 23:46:15.629+00', '2026-12-30 00:46:15.627+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:46:15.627Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 226, 'fa492bba-06c8-466d-9ae9-1eddb3012002', '2026-12-29 23:46:15.651+00', '2026-12-30 00:46:15.649+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:46:15.649Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 227, '455ff868-9cf3-49b9-978c-413b939372f6', '2026-12-29 23:46:15.679+00', '2026-12-30 00:46:15.677+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:46:15.677Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 228, '4d5d9083-ad57-4650-888d-e6f2cc57688b', '2026-12-29 23:46:15.703+00', '2026-12-30 00:46:15.701+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:46:15.701Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 229, '54b5c057-3c9c-4369-aff9-f60d09f7dcb1', '2026-12-29 23:46:15.728+00', '2026-12-30 00:46:15.727+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:46:15.727Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 230, '44dcfb37-e293-4d9e-8842-5c28617c112c', '2026-12-29 23:46:15.75+00', '2026-12-30 00:46:15.748+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:46:15.748Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 231, 'cc42040d-d607-4dbb-a468-78925fe9db8b', '2026-12-29 23:46:15.774+00', '2026-12-30 00:46:15.772+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:46:15.772Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 232, 'b2c17ca7-89b4-4af2-a9f9-b240c78245e8', '2026-12-29 23:46:15.796+00', '2026-12-30 00:46:15.794+00', 'turn.started', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:46:15.794Z"}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 233, '7d246557-72b8-4a4d-83bb-e4f8e01fef33', '2026-12-29 23:46:15.819+00', '2026-12-30 00:46:15.817+00', 'turn.started', '{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","session_id":"01a2c432-868b-78f6-94fa-d803e8721317","room_id":"01a2c432-868b-78f6-94fa-d803e8721317","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:46:15.817Z"}'),
	('7897df81-b279-4cad-b972-7fb3a7f8a399', 237, 'fba7a407-e52f-4ccf-b9c4-ac4fb2b1113a', '2026-12-29 23:46:15.883+00', '2026-12-30 00:46:15.881+00', 'turn.started', '{"player_id":"7897df81-b279-4cad-b972-7fb3a7f8a399","session_id":"01a2c432-88bd-75a9-9543-68725f43eda4","room_id":"01a2c432-88bd-75a9-9543-68725f43eda4","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:46:15.881Z"}'),
	('c84262a8-a2b7-4069-a1d0-52c96bbfad3c', 238, 'db902546-a214-4bdb-a93f-b743a3246e13', '2026-12-29 23:46:15.883+00', '2026-12-30 00:46:15.881+00', 'turn.started', '{"player_id":"c84262a8-a2b7-4069-a1d0-52c96bbfad3c","session_id":"01a2c432-88bd-75a9-9543-68725f43eda4","room_id":"01a2c432-88bd-75a9-9543-68725f43eda4","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:46:15.881Z"}'),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', 241, 'a590e357-6310-4ace-99a4-e761890c489d', '2026-12-29 23:46:15.919+00', '2026-12-30 00:46:15.918+00', 'turn.started', '{"player_id":"5b1127ab-8229-456c-aac5-6dde39c52eaa","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":2,"seat":0,"ends_at":"2026-12-30T00:46:15.918Z"}'),
	('004ff832-1acf-4fd9-ab87-76b2c4a74d17', 242, 'e9699dc1-86c0-44e8-a55e-e000bf0faa13', '2026-12-29 23:46:15.919+00', '2026-12-30 00:46:15.918+00', 'turn.started', '{"player_id":"004ff832-1acf-4fd9-ab87-76b2c4a74d17","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":2,"seat":1,"ends_at":"2026-12-30T00:46:15.918Z"}'),
	('004ff832-1acf-4fd9-ab87-76b2c4a74d17', 243, '91633349-5e41-4173-bc9c-522e31dc4fbf', '2026-12-29 23:46:15.969+00', '2026-12-30 00:46:15.967+00', 'turn.started', '{"player_id":"004ff832-1acf-4fd9-ab87-76b2c4a74d17","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":4,"seat":1,"ends_at":"2026-12-30T00:46:15.967Z"}'),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', 244, '137408ed-49d6-40a9-a149-a92053094630', '2026-12-29 23:46:16.033+00', '2026-12-30 00:46:16.031+00', 'turn.started', '{"player_id":"5b1127ab-8229-456c-aac5-6dde39c52eaa","session_id":"01a2c432-88e3-795b-8cb7-3e6ad94e6a15","game":"memory","version":6,"seat":0,"ends_at":"2026-12-30T00:46:16.031Z"}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 245, '3c6a591f-a806-4175-afc7-2f2be711c43c', '2026-12-29 23:46:16.051+00', '2027-01-28 23:46:16.051+00', 'friend_request.received', '{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","sender_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a"}');
INSERT INTO public.ledger VALUES
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 1, 1000, 1000, '2026-12-29 23:46:05.535+00', NULL, 'opening', NULL, NULL),
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 2, -480, 520, '2026-12-29 23:46:05.562+00', '01a2c432-607a-7a72-a696-fa25ae34f00c', 'buy_in', NULL, NULL),
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 3, 470, 990, '2026-12-29 23:46:05.69+00', '01a2c432-607a-7a72-a696-fa25ae34f00c', 'payout', NULL, NULL),
	('a5a18517-5f27-4fbd-ba8b-cc92e1aab452', 1, 1000, 1000, '2026-12-29 23:46:07.58+00', NULL, 'opening', NULL, NULL),
	('1b2779ae-2e80-44e1-8af9-c02d3428964a', 1, 1000, 1000, '2026-12-29 23:46:07.633+00', NULL, 'opening', NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 1, 1000, 1000, '2026-12-29 23:46:07.646+00', NULL, 'opening', NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 2, -480, 520, '2026-12-29 23:46:07.658+00', '01a2c432-68aa-73e3-a4f1-0848f53f2482', 'buy_in', NULL, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', 3, 600, 1120, '2026-12-29 23:46:07.851+00', '01a2c432-68aa-73e3-a4f1-0848f53f2482', 'payout', NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 1, 1000, 1000, '2026-12-29 23:46:07.875+00', NULL, 'opening', NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 1, 1000, 1000, '2026-12-29 23:46:07.886+00', NULL, 'opening', NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 1, 1000, 1000, '2026-12-29 23:46:07.893+00', NULL, 'opening', NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 2, -480, 520, '2026-12-29 23:46:07.907+00', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 'buy_in', NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 2, -480, 520, '2026-12-29 23:46:07.928+00', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 'buy_in', NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 2, -480, 520, '2026-12-29 23:46:07.948+00', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 'buy_in', NULL, NULL),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 3, 400, 920, '2026-12-29 23:46:08.565+00', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 'payout', NULL, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', 3, 400, 920, '2026-12-29 23:46:08.565+00', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 'payout', NULL, NULL),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 3, 640, 1160, '2026-12-29 23:46:08.565+00', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 'payout', NULL, NULL),
	('c53e67ff-4f62-4842-b1aa-281982926188', 1, 1000, 1000, '2026-12-29 23:46:08.589+00', NULL, 'opening', NULL, NULL),
	('c53e67ff-4f62-4842-b1aa-281982926188', 2, -480, 520, '2026-12-29 23:46:08.603+00', '01a2c432-6c5b-7ffb-bb33-d7c213aa81ea', 'buy_in', NULL, NULL),
	('c53e67ff-4f62-4842-b1aa-281982926188', 3, 480, 1000, '2026-12-29 23:46:08.612+00', '01a2c432-6c5b-7ffb-bb33-d7c213aa81ea', 'refund', NULL, NULL),
	('3e5e9bbe-d455-4ff7-a6ec-8189883b6099', 1, 1000, 1000, '2026-12-29 23:46:08.621+00', NULL, 'opening', NULL, NULL),
	('3e5e9bbe-d455-4ff7-a6ec-8189883b6099', 2, -480, 520, '2026-12-29 23:46:08.631+00', '01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', 'buy_in', NULL, NULL),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 1, 1000, 1000, '2026-12-29 23:46:08.662+00', NULL, 'opening', NULL, NULL),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', 1, 1000, 1000, '2026-12-29 23:46:08.68+00', NULL, 'opening', NULL, NULL),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 1, 1000, 1000, '2026-12-29 23:46:08.692+00', NULL, 'opening', NULL, NULL),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 2, -480, 520, '2026-12-29 23:46:08.704+00', '01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', 'buy_in', NULL, NULL),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', 2, -480, 520, '2026-12-29 23:46:08.726+00', '01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', 'buy_in', NULL, NULL),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 2, -480, 520, '2026-12-29 23:46:08.752+00', '01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', 'buy_in', NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 1, 1000, 1000, '2026-12-29 23:46:08.971+00', NULL, 'opening', NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 2, -25, 975, '2026-12-29 23:46:08.993+00', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', 'bet', NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 3, 50, 1025, '2026-12-29 23:46:08.993+00', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', 'payout', NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 4, -25, 1000, '2026-12-29 23:46:09.007+00', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', 'bet', NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 5, 50, 1050, '2026-12-29 23:46:09.007+00', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', 'payout', NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 6, -25, 1025, '2026-12-29 23:46:09.019+00', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', 'bet', NULL, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 7, 50, 1075, '2026-12-29 23:46:09.019+00', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', 'payout', NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 1, 1000, 1000, '2026-12-29 23:46:09.035+00', NULL, 'opening', NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 1, 1000, 1000, '2026-12-29 23:46:09.042+00', NULL, 'opening', NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 2, -25, 975, '2026-12-29 23:46:09.075+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 'bet', NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 2, -25, 975, '2026-12-29 23:46:09.089+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 'bet', NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 3, -25, 950, '2026-12-29 23:46:09.103+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 'bet', NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 3, -25, 950, '2026-12-29 23:46:09.117+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 'bet', NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 4, 50, 1000, '2026-12-29 23:46:09.117+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 'payout', NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 4, 50, 1000, '2026-12-29 23:46:09.117+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 'payout', NULL, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 5, -25, 975, '2026-12-29 23:46:09.13+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 'bet', NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 1, 1000, 1000, '2026-12-29 23:46:09.154+00', NULL, 'opening', NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 2, -25, 975, '2026-12-29 23:46:09.172+00', '01a2c432-6e88-7fba-8d01-420faa933b39', 'bet', NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 3, 50, 1025, '2026-12-29 23:46:09.172+00', '01a2c432-6e88-7fba-8d01-420faa933b39', 'payout', NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 1, 1000, 1000, '2026-12-29 23:46:09.184+00', NULL, 'opening', NULL, NULL),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 1, 1000, 1000, '2026-12-29 23:46:09.195+00', NULL, 'opening', NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 2, -25, 975, '2026-12-29 23:46:09.221+00', '01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', 'bet', NULL, NULL),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 2, -25, 975, '2026-12-29 23:46:09.234+00', '01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', 'bet', NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 3, -25, 950, '2026-12-29 23:46:09.249+00', '01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', 'bet', NULL, NULL),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', 1, 1000, 1000, '2026-12-29 23:46:09.261+00', NULL, 'opening', NULL, NULL),
	('e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', 1, 1000, 1000, '2026-12-29 23:46:09.888+00', NULL, 'opening', NULL, NULL),
	('376de7f3-6b07-48c1-95fd-5dedaebd5659', 1, 1000, 1000, '2026-12-29 23:46:10.931+00', NULL, 'opening', NULL, NULL),
	('78f329f7-8250-48f8-927e-54ede4f99b12', 1, 1000, 1000, '2026-12-29 23:46:11.011+00', NULL, 'opening', NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 1, 1000, 1000, '2026-12-29 23:46:11.023+00', NULL, 'opening', NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 2, -480, 520, '2026-12-29 23:46:11.034+00', '01a2c432-75da-7ed9-a961-b2a44ec6dc6a', 'buy_in', NULL, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 3, 450, 970, '2026-12-29 23:46:11.21+00', '01a2c432-75da-7ed9-a961-b2a44ec6dc6a', 'payout', NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 1, 1000, 1000, '2026-12-29 23:46:11.236+00', NULL, 'opening', NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 1, 1000, 1000, '2026-12-29 23:46:11.25+00', NULL, 'opening', NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 1, 1000, 1000, '2026-12-29 23:46:11.263+00', NULL, 'opening', NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 2, -480, 520, '2026-12-29 23:46:11.282+00', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', 'buy_in', NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 2, -480, 520, '2026-12-29 23:46:11.304+00', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', 'buy_in', NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 2, -480, 520, '2026-12-29 23:46:11.326+00', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', 'buy_in', NULL, NULL),
	('0411e20d-ad43-441f-b290-d803445e51f7', 3, 460, 980, '2026-12-29 23:46:12.211+00', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', 'payout', NULL, NULL),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 3, 460, 980, '2026-12-29 23:46:12.211+00', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', 'payout', NULL, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 3, 520, 1040, '2026-12-29 23:46:12.211+00', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', 'payout', NULL, NULL),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', 1, 1000, 1000, '2026-12-29 23:46:12.232+00', NULL, 'opening', NULL, NULL),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', 2, -480, 520, '2026-12-29 23:46:12.245+00', '01a2c432-7a95-754b-9979-f7849362fa35', 'buy_in', NULL, NULL),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', 3, 480, 1000, '2026-12-29 23:46:12.254+00', '01a2c432-7a95-754b-9979-f7849362fa35', 'refund', NULL, NULL),
	('72a06725-4d3e-4080-bb4a-63032903f4d4', 1, 1000, 1000, '2026-12-29 23:46:12.264+00', NULL, 'opening', NULL, NULL),
	('72a06725-4d3e-4080-bb4a-63032903f4d4', 2, -480, 520, '2026-12-29 23:46:12.279+00', '01a2c432-7ab7-7cfc-93d2-701076dc6144', 'buy_in', NULL, NULL),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', 1, 1000, 1000, '2026-12-29 23:46:12.331+00', NULL, 'opening', NULL, NULL),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 1, 1000, 1000, '2026-12-29 23:46:12.349+00', NULL, 'opening', NULL, NULL),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 1, 1000, 1000, '2026-12-29 23:46:12.361+00', NULL, 'opening', NULL, NULL),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', 2, -480, 520, '2026-12-29 23:46:12.374+00', '01a2c432-7b16-7653-9e22-22f62fc29f75', 'buy_in', NULL, NULL),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 2, -480, 520, '2026-12-29 23:46:12.398+00', '01a2c432-7b16-7653-9e22-22f62fc29f75', 'buy_in', NULL, NULL),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 2, -480, 520, '2026-12-29 23:46:12.42+00', '01a2c432-7b16-7653-9e22-22f62fc29f75', 'buy_in', NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 1, 1000, 1000, '2026-12-29 23:46:12.647+00', NULL, 'opening', NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 2, -25, 975, '2026-12-29 23:46:12.667+00', '01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', 'bet', NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 3, -25, 950, '2026-12-29 23:46:12.684+00', '01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', 'bet', NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 4, 50, 1000, '2026-12-29 23:46:12.684+00', '01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', 'payout', NULL, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', 5, -25, 975, '2026-12-29 23:46:12.701+00', '01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', 'bet', NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 2, -25, 975, '2026-12-29 23:46:12.761+00', '01a2c432-7c83-7198-8d59-2d6c8dee961b', 'bet', NULL, NULL),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 2, -25, 975, '2026-12-29 23:46:12.778+00', '01a2c432-7c83-7198-8d59-2d6c8dee961b', 'bet', NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 3, -25, 950, '2026-12-29 23:46:12.793+00', '01a2c432-7c83-7198-8d59-2d6c8dee961b', 'bet', NULL, NULL),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 3, -25, 950, '2026-12-29 23:46:12.813+00', '01a2c432-7c83-7198-8d59-2d6c8dee961b', 'bet', NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 4, -25, 925, '2026-12-29 23:46:12.831+00', '01a2c432-7c83-7198-8d59-2d6c8dee961b', 'bet', NULL, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 5, 50, 975, '2026-12-29 23:46:12.848+00', '01a2c432-7c83-7198-8d59-2d6c8dee961b', 'payout', NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 2, -25, 975, '2026-12-29 23:46:12.885+00', '01a2c432-7d05-7af5-a7f6-f693bd16186c', 'bet', NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 3, 50, 1025, '2026-12-29 23:46:12.885+00', '01a2c432-7d05-7af5-a7f6-f693bd16186c', 'payout', NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 2, -25, 975, '2026-12-29 23:46:12.937+00', '01a2c432-7d2e-7587-81a9-781da3bf8892', 'bet', NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 3, 50, 1025, '2026-12-29 23:46:12.962+00', '01a2c432-7d2e-7587-81a9-781da3bf8892', 'payout', NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 2, -25, 975, '2026-12-29 23:46:12.962+00', '01a2c432-7d2e-7587-81a9-781da3bf8892', 'bet', NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 3, 50, 1025, '2026-12-29 23:46:12.962+00', '01a2c432-7d2e-7587-81a9-781da3bf8892', 'payout', NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 4, -25, 1000, '2026-12-29 23:46:12.981+00', '01a2c432-7d2e-7587-81a9-781da3bf8892', 'bet', NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 2, -480, 520, '2026-12-29 23:46:14.329+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 'buy_in', NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 2, -480, 520, '2026-12-29 23:46:14.35+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 'buy_in', NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 2, -480, 520, '2026-12-29 23:46:14.373+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 'buy_in', NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 3, 600, 1120, '2026-12-29 23:46:15.262+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 'payout', NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 4, -6, 1114, '2026-12-29 23:46:15.262+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 'operator', 'fee', NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 3, 420, 940, '2026-12-29 23:46:15.262+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 'payout', NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 3, 420, 940, '2026-12-29 23:46:15.262+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 'payout', NULL, NULL),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', 2, -480, 520, '2026-12-29 23:46:16.098+00', '01a2c432-89a2-724e-979c-1e940e0a6a85', 'buy_in', NULL, NULL),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', 3, 500, 1020, '2026-12-29 23:46:16.384+00', '01a2c432-89a2-724e-979c-1e940e0a6a85', 'payout', NULL, NULL),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', 4, -1, 1019, '2026-12-29 23:46:16.384+00', '01a2c432-89a2-724e-979c-1e940e0a6a85', 'operator', 'fee', NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', 1, 1000, 1000, '2026-12-29 23:46:12.725+00', NULL, 'opening', NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 1, 1000, 1000, '2026-12-29 23:46:12.897+00', NULL, 'opening', NULL, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 1, 1000, 1000, '2026-12-29 23:46:14.291+00', NULL, 'opening', NULL, NULL),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 1, 1000, 1000, '2026-12-29 23:46:12.732+00', NULL, 'opening', NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 1, 1000, 1000, '2026-12-29 23:46:12.858+00', NULL, 'opening', NULL, NULL),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', 2, -10, 990, '2026-12-29 23:46:13.875+00', NULL, 'operator', 'entry_fee', '01a2c432-80d4-76a6-a6c7-6084bdc8f900'),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', 1, 1000, 1000, '2026-12-29 23:46:16.09+00', NULL, 'opening', NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 1, 1000, 1000, '2026-12-29 23:46:12.903+00', NULL, 'opening', NULL, NULL),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 1, 1000, 1000, '2026-12-29 23:46:12.995+00', NULL, 'opening', NULL, NULL),
	('846e8dd4-16c3-4e80-873f-a24f28b7be43', 1, 1000, 1000, '2026-12-29 23:46:13.701+00', NULL, 'opening', NULL, NULL),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', 1, 1000, 1000, '2026-12-29 23:46:13.862+00', NULL, 'opening', NULL, NULL),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 1, 1000, 1000, '2026-12-29 23:46:14.301+00', NULL, 'opening', NULL, NULL),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', 1, 1000, 1000, '2026-12-29 23:46:15.89+00', NULL, 'opening', NULL, NULL),
	('de5d716f-425d-4019-b67f-3ea05951da20', 1, 1000, 1000, '2026-12-29 23:46:14.313+00', NULL, 'opening', NULL, NULL),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 1, 1000, 1000, '2026-12-29 23:46:15.284+00', NULL, 'opening', NULL, NULL),
	('004ff832-1acf-4fd9-ab87-76b2c4a74d17', 1, 1000, 1000, '2026-12-29 23:46:15.899+00', NULL, 'opening', NULL, NULL),
	('5e981079-1279-4656-b50e-9bf351dd223f', 1, 1000, 1000, '2026-12-29 23:46:15.299+00', NULL, 'opening', NULL, NULL),
	('7897df81-b279-4cad-b972-7fb3a7f8a399', 1, 1000, 1000, '2026-12-29 23:46:15.852+00', NULL, 'opening', NULL, NULL),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', 5, -19, 1000, '2026-12-29 23:46:16.411+00', '01a2c432-89a2-724e-979c-1e940e0a6a85', 'operator', 'void', NULL),
	('c84262a8-a2b7-4069-a1d0-52c96bbfad3c', 1, 1000, 1000, '2026-12-29 23:46:15.861+00', NULL, 'opening', NULL, NULL);

INSERT INTO public.listing VALUES
	(true, 0, NULL);
INSERT INTO public.log VALUES
	('01a2c432-687d-721c-b838-dba81b397ff5', '2026-12-29 23:46:07.613+00', 1, 0, 'player', '{"type":"join","player_id":"a5a18517-5f27-4fbd-ba8b-cc92e1aab452","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-687d-721c-b838-dba81b397ff5', '2026-12-29 23:46:07.613+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-29 23:46:08.631+00', 1, 0, 'player', '{"type":"join","player_id":"3e5e9bbe-d455-4ff7-a6ec-8189883b6099","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-29 23:46:08.631+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-29 23:46:08.631+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-29 23:46:08.648+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4S","5S","6S","7D","8D","8H","8S","9C","9H","TD","TC","QH","QS","KC","KH","KS","AC"]},{"seat":1,"type":"dealt","cards":["3D","3H","4C","4H","6H","7C","7H","7S","JC","JH","JS","QD","AS","2D","2C","2H","BJ"]},{"seat":2,"type":"dealt","cards":["3C","3S","4D","5D","5C","6D","6C","8C","9D","9S","TH","JD","QC","KD","AD","2S","RJ"]}]', '3e5e9bbe-d455-4ff7-a6ec-8189883b6099', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-29 23:46:08.648+00', 5, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["5H","TS","AH"]}]', NULL, NULL, NULL),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-29 23:46:08.648+00', 6, 1, 'bot', '{"type":"play","cards":["4C","4H"]}', '[{"seat":1,"type":"played","cards":["4C","4H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-29 23:46:08.648+00', 7, 2, 'bot', '{"type":"play","cards":["5D","5C"]}', '[{"seat":2,"type":"played","cards":["5D","5C"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.704+00', 1, 0, 'player', '{"type":"join","player_id":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.726+00', 2, 1, 'player', '{"type":"join","player_id":"c11fbe4b-8168-42f4-ad6b-09e53d0706be","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.752+00', 3, 2, 'player', '{"type":"join","player_id":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.768+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.787+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'c11fbe4b-8168-42f4-ad6b-09e53d0706be', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.81+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["4H","6C","6H","7D","7H","8H","9D","9C","9S","JD","QD","KC","KS","AD","AC","AS","2H"]},{"seat":1,"type":"dealt","cards":["3C","4D","4S","5C","6D","6S","7C","7S","8D","TD","TC","QH","QS","KH","2C","2S","BJ"]},{"seat":2,"type":"dealt","cards":["3D","3H","3S","4C","5D","5H","5S","8C","8S","9H","JC","JH","JS","QC","KD","AH","RJ"]}]', 'e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.835+00', 7, 2, 'player', '{"type":"call"}', '[{"seat":2,"type":"called"}]', 'e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.852+00', 8, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.874+00', 9, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"},{"seat":2,"type":"landlord_chosen","cards":["TH","TS","2D"]}]', 'c11fbe4b-8168-42f4-ad6b-09e53d0706be', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.891+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', '0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.912+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', 'c11fbe4b-8168-42f4-ad6b-09e53d0706be', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.938+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"}]', 'e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-29 23:46:08.961+00', 13, 2, 'player', '{"type":"play","cards":["3D","3H","3S","8C","8S"]}', '[{"seat":2,"type":"played","cards":["3D","3H","3S","8C","8S"],"kind":"trio_pair"}]', 'e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -8573525315303481377),
	('01a2c432-716b-79c2-aa68-7b7f9d76bb89', '2026-12-29 23:46:09.899+00', 1, 0, 'player', '{"type":"join","player_id":"e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-716b-79c2-aa68-7b7f9d76bb89', '2026-12-29 23:46:09.922+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":1}]', 'e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c432-6e88-7fba-8d01-420faa933b39', '2026-12-29 23:46:09.16+00', 1, 0, 'player', '{"type":"join","player_id":"5219fb3b-164f-4070-b989-c6c78bf5d3bf"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-6e88-7fba-8d01-420faa933b39', '2026-12-29 23:46:09.172+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["4S","QC","2C"],"kind":"dan_gong","points":6},{"type":"shown","round":1,"cards":["3C","5D","7H"],"kind":"wu_gong","points":5},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '5219fb3b-164f-4070-b989-c6c78bf5d3bf', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '2026-12-29 23:46:09.202+00', 1, 0, 'player', '{"type":"join","player_id":"3090c094-80a3-461c-b663-af0c7a9206e4"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '2026-12-29 23:46:09.209+00', 2, 1, 'player', '{"type":"join","player_id":"4025829b-8b2e-40d7-867a-bb996f4a626e"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '2026-12-29 23:46:09.221+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '3090c094-80a3-461c-b663-af0c7a9206e4', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '2026-12-29 23:46:09.234+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["KD","8S","3S"],"kind":"dan_gong","points":1},{"seat":1,"type":"shown","round":1,"cards":["QD","AH","2D"],"kind":"dan_gong","points":3},{"type":"shown","round":1,"cards":["QC","KC","QS"],"kind":"san_gong","points":0},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', '4025829b-8b2e-40d7-867a-bb996f4a626e', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '2026-12-29 23:46:09.249+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '3090c094-80a3-461c-b663-af0c7a9206e4', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c432-716b-79c2-aa68-7b7f9d76bb89', '2026-12-29 23:46:09.943+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":4},{"seat":0,"type":"missed","indexes":[0,1]}]', 'e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c432-716b-79c2-aa68-7b7f9d76bb89', '2026-12-29 23:46:09.96+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":6}]', 'e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c432-716b-79c2-aa68-7b7f9d76bb89', '2026-12-29 23:46:09.977+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":2},{"seat":0,"type":"missed","indexes":[2,3]}]', 'e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c432-716b-79c2-aa68-7b7f9d76bb89', '2026-12-29 23:46:09.996+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":3}]', 'e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c432-75ae-7063-8003-47b560e06720', '2026-12-29 23:46:10.99+00', 1, 0, 'player', '{"type":"join","player_id":"376de7f3-6b07-48c1-95fd-5dedaebd5659","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-75ae-7063-8003-47b560e06720', '2026-12-29 23:46:10.99+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.034+00', 1, 0, 'player', '{"type":"join","player_id":"10971dcd-d0cd-4f53-8030-2d4ef5fd1be4","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.034+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.034+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.049+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4C","5D","6D","6H","7H","8H","8S","9H","TD","TH","JD","QD","QS","KD","KH","2D","RJ"]},{"seat":1,"type":"dealt","cards":["3D","4S","5H","5S","6C","7C","9C","9S","JS","QC","QH","KC","KS","AH","AS","2C","2S"]},{"seat":2,"type":"dealt","cards":["3C","3H","3S","4D","4H","5C","6S","7S","8C","9D","TC","JC","JH","AD","AC","2H","BJ"]}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.049+00', 5, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["7D","8D","TS"]}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.049+00', 6, 2, 'bot', '{"type":"play","cards":["3C","3H","3S","4D"]}', '[{"seat":2,"type":"played","cards":["3C","3H","3S","4D"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.07+00', 7, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 6302202696219324289),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.07+00', 8, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.07+00', 9, 2, 'bot', '{"type":"play","cards":["4H","5C","6S","7D","8D"]}', '[{"seat":2,"type":"played","cards":["4H","5C","6S","7D","8D"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.085+00', 10, 0, 'player', '{"type":"play","cards":["8H","9H","TD","JD","QD"]}', '[{"seat":0,"type":"played","cards":["8H","9H","TD","JD","QD"],"kind":"straight"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -420713815875382088),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.085+00', 11, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.085+00', 12, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.101+00', 13, 0, 'player', '{"type":"play","cards":["6D"]}', '[{"seat":0,"type":"played","cards":["6D"],"kind":"solo"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 1941569712290025268),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.101+00', 14, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.101+00', 15, 2, 'bot', '{"type":"play","cards":["TC"]}', '[{"seat":2,"type":"played","cards":["TC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.116+00', 16, 0, 'player', '{"type":"play","cards":["QS"]}', '[{"seat":0,"type":"played","cards":["QS"],"kind":"solo"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 'e629fa65-98d7-3276-8f7c-726b4b621285', -4294057343765110149),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.116+00', 17, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.116+00', 18, 2, 'bot', '{"type":"play","cards":["2H"]}', '[{"seat":2,"type":"played","cards":["2H"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.133+00', 19, 0, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":0,"type":"played","cards":["RJ"],"kind":"solo"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '4ec9599f-c203-d176-a301-536c2e091a19', 6674787714632608127),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.133+00', 20, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.133+00', 21, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.155+00', 22, 0, 'player', '{"type":"play","cards":["4C","5D","6H","7H","8S"]}', '[{"seat":0,"type":"played","cards":["4C","5D","6H","7H","8S"],"kind":"straight"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', -179993798723906542),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.155+00', 23, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.155+00', 24, 2, 'bot', '{"type":"play","cards":["7S","8C","9D","TS","JC"]}', '[{"seat":2,"type":"played","cards":["7S","8C","9D","TS","JC"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.173+00', 25, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.173+00', 26, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.173+00', 27, 2, 'bot', '{"type":"play","cards":["JH"]}', '[{"seat":2,"type":"played","cards":["JH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.192+00', 28, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '670671cd-9740-4156-226e-507973f2ab83', 6631934994735523238),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.192+00', 29, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.192+00', 30, 2, 'bot', '{"type":"play","cards":["BJ"]}', '[{"seat":2,"type":"played","cards":["BJ"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.21+00', 31, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 6302202696219324289),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.21+00', 32, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '2026-12-29 23:46:11.21+00', 33, 2, 'bot', '{"type":"play","cards":["AD","AC"]}', '[{"seat":2,"type":"played","cards":["AD","AC"],"kind":"pair"},{"seat":0,"type":"settled","net":-30},{"seat":1,"type":"settled","net":-30},{"seat":2,"type":"settled","net":60},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.282+00', 1, 0, 'player', '{"type":"join","player_id":"9844d747-7446-4b45-a087-4a0f8353c1ca","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.304+00', 2, 1, 'player', '{"type":"join","player_id":"7903cdc1-73d5-4398-ac35-edd690de823c","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.326+00', 3, 2, 'player', '{"type":"join","player_id":"0411e20d-ad43-441f-b290-d803445e51f7","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.34+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.364+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.279+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.385+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3H","3S","5D","5S","6H","7H","8H","9C","9S","TC","JD","JS","QC","AS","2D","RJ"]},{"seat":1,"type":"dealt","cards":["3D","4S","5C","6C","8S","9D","9H","TD","TH","TS","JH","KD","KH","KS","AD","AH","2C"]},{"seat":2,"type":"dealt","cards":["4D","5H","6D","6S","7D","7C","7S","8D","8C","JC","QD","QH","QS","KC","AC","2H","BJ"]}]', '0411e20d-ad43-441f-b290-d803445e51f7', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.402+00', 7, 0, 'player', '{"type":"call"}', '[{"seat":0,"type":"called"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.422+00', 8, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.443+00', 9, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["4C","4H","2S"]}]', '0411e20d-ad43-441f-b290-d803445e51f7', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.463+00', 10, 0, 'player', '{"type":"double"}', '[{"seat":0,"type":"double_chosen"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -3695252639427771831),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.483+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.505+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":0,"type":"doubled"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.524+00', 13, 0, 'player', '{"type":"play","cards":["3C"]}', '[{"seat":0,"type":"played","cards":["3C"],"kind":"solo"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3518184178529657893),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.546+00', 14, 1, 'player', '{"type":"play","cards":["4S"]}', '[{"seat":1,"type":"played","cards":["4S"],"kind":"solo"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '3fdba35f-04dc-8c46-2986-c992bcf87554', -4827837482651426050),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.582+00', 15, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.601+00', 16, 0, 'player', '{"type":"play","cards":["9C"]}', '[{"seat":0,"type":"played","cards":["9C"],"kind":"solo"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', 'e629fa65-98d7-3276-8f7c-726b4b621285', -556358601616521379),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.628+00', 17, 1, 'player', '{"type":"play","cards":["JH"]}', '[{"seat":1,"type":"played","cards":["JH"],"kind":"solo"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -9048968343481223782),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.654+00', 18, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.674+00', 19, 0, 'player', '{"type":"play","cards":["QC"]}', '[{"seat":0,"type":"played","cards":["QC"],"kind":"solo"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '4ec9599f-c203-d176-a301-536c2e091a19', 8941516719648264460),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.7+00', 20, 1, 'player', '{"type":"play","cards":["AD"]}', '[{"seat":1,"type":"played","cards":["AD"],"kind":"solo"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', -6261590376726266049),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.727+00', 21, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.747+00', 22, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6631934994735523238),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.767+00', 23, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.798+00', 24, 2, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":2,"type":"played","cards":["BJ"],"kind":"solo"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '535fa30d-7e25-dd8a-49f1-536779734ec8', -3326068921780958526),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.817+00', 25, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.837+00', 26, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.863+00', 27, 2, 'player', '{"type":"play","cards":["6D","6S"]}', '[{"seat":2,"type":"played","cards":["6D","6S"],"kind":"pair"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 6231446761703566961),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.879+00', 28, 0, 'player', '{"type":"play","cards":["JD","JS"]}', '[{"seat":0,"type":"played","cards":["JD","JS"],"kind":"pair"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '670671cd-9740-4156-226e-507973f2ab83', -1195320437937870597),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.899+00', 29, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.928+00', 30, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.947+00', 31, 0, 'player', '{"type":"play","cards":["3H","3S","4C","4H","5D","5S"]}', '[{"seat":0,"type":"played","cards":["3H","3S","4C","4H","5D","5S"],"kind":"pair_chain"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -7623755881795214303),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.966+00', 32, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:11.99+00', 33, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.006+00', 34, 0, 'player', '{"type":"play","cards":["6H","7H","8H","9S","TC"]}', '[{"seat":0,"type":"played","cards":["6H","7H","8H","9S","TC"],"kind":"straight"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 7612541665071179272),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.028+00', 35, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '86e50149-6586-6131-2a9e-0b35558d84f6', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.052+00', 36, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.072+00', 37, 0, 'player', '{"type":"play","cards":["2S"]}', '[{"seat":0,"type":"played","cards":["2S"],"kind":"solo"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '76a50887-d8f1-c2e9-3017-55428990ad81', -2128474577281338796),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.095+00', 38, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.12+00', 39, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.139+00', 40, 0, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":0,"type":"played","cards":["RJ"],"kind":"solo"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '0b918943-df09-62bc-7a18-24c0555a3893', 6674787714632608127),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.162+00', 41, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '7903cdc1-73d5-4398-ac35-edd690de823c', 'd59eced1-ded0-7f84-c145-592f65bdf854', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.19+00', 42, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0411e20d-ad43-441f-b290-d803445e51f7', '3d914f93-48c9-cc0f-f8a7-9716700b9fcd', 6302202696219324289),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '2026-12-29 23:46:12.211+00', 43, 0, 'player', '{"type":"play","cards":["AS"]}', '[{"seat":0,"type":"played","cards":["AS"],"kind":"solo"},{"seat":0,"type":"settled","net":40},{"seat":1,"type":"settled","net":-20},{"seat":2,"type":"settled","net":-20},{"type":"finished"}]', '9844d747-7446-4b45-a087-4a0f8353c1ca', '73475cb4-0a56-8e8d-a8a0-45ced110137e', 2845289323091203273),
	('01a2c432-7a95-754b-9979-f7849362fa35', '2026-12-29 23:46:12.245+00', 1, 0, 'player', '{"type":"join","player_id":"d4278764-b1fa-4b57-a177-d820f6f2c270","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-7a95-754b-9979-f7849362fa35', '2026-12-29 23:46:12.245+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-7a95-754b-9979-f7849362fa35', '2026-12-29 23:46:12.245+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7a95-754b-9979-f7849362fa35', '2026-12-29 23:46:12.254+00', 4, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"cancelled","reason":"abandoned"}]', NULL, NULL, NULL),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.279+00', 1, 0, 'player', '{"type":"join","player_id":"72a06725-4d3e-4080-bb4a-63032903f4d4","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.279+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.296+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3H","4H","5D","5H","5S","6C","7D","7C","7S","TH","JS","QD","QC","QH","QS","2C"]},{"seat":1,"type":"dealt","cards":["3D","3S","4C","5C","6S","7H","TD","TC","JD","KC","AD","AC","AH","2D","2S","BJ","RJ"]},{"seat":2,"type":"dealt","cards":["4D","4S","6D","6H","8D","8C","9D","9H","9S","TS","JC","JH","KD","KH","KS","AS","2H"]}]', '72a06725-4d3e-4080-bb4a-63032903f4d4', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.315+00', 5, 0, 'player', '{"type":"bid","points":1}', '[{"seat":0,"type":"bid","points":1}]', '72a06725-4d3e-4080-bb4a-63032903f4d4', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 306221591140209301),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.315+00', 6, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["8H","8S","9C"]}]', NULL, NULL, NULL),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.315+00', 7, 1, 'bot', '{"type":"play","cards":["3D","3S"]}', '[{"seat":1,"type":"played","cards":["3D","3S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-29 23:46:12.315+00', 8, 2, 'bot', '{"type":"play","cards":["8D","8C"]}', '[{"seat":2,"type":"played","cards":["8D","8C"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.374+00', 1, 0, 'player', '{"type":"join","player_id":"b359a6c3-fd51-4a30-937e-1c0b8044c642","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.398+00', 2, 1, 'player', '{"type":"join","player_id":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.42+00', 3, 2, 'player', '{"type":"join","player_id":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.438+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'b359a6c3-fd51-4a30-937e-1c0b8044c642', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.458+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'f30be4d7-e86d-4a88-8c72-21d9e1ce5686', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.479+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3H","6D","6C","6S","8S","9D","9C","TD","TS","JH","QD","QS","KC","KH","2H","BJ"]},{"seat":1,"type":"dealt","cards":["3S","4H","4S","5C","5S","6H","7D","7C","7S","8D","TC","TH","JS","AD","AC","2D","RJ"]},{"seat":2,"type":"dealt","cards":["3D","4D","4C","5D","5H","7H","8C","9H","9S","JD","JC","QC","QH","KS","AH","AS","2S"]}]', '5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.502+00', 7, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', 'f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.525+00', 8, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.543+00', 9, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"},{"seat":1,"type":"landlord_chosen","cards":["8H","KD","2C"]}]', 'b359a6c3-fd51-4a30-937e-1c0b8044c642', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.561+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'b359a6c3-fd51-4a30-937e-1c0b8044c642', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.584+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', 'f30be4d7-e86d-4a88-8c72-21d9e1ce5686', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.613+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"}]', '5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-29 23:46:12.637+00', 13, 1, 'player', '{"type":"play","cards":["4H","4S"]}', '[{"seat":1,"type":"played","cards":["4H","4S"],"kind":"pair"}]', 'f30be4d7-e86d-4a88-8c72-21d9e1ce5686', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -2266826831098703103),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '2026-12-29 23:46:12.653+00', 1, 0, 'player', '{"type":"join","player_id":"9368f869-649c-450b-9a63-1a83561ea540"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '2026-12-29 23:46:12.667+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["8H","9C","TH"],"kind":"wu_gong","points":7},{"type":"shown","round":1,"cards":["5S","KD","4D"],"kind":"dan_gong","points":9},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '9368f869-649c-450b-9a63-1a83561ea540', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '2026-12-29 23:46:12.684+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["7S","6D","4S"],"kind":"wu_gong","points":7},{"type":"shown","round":2,"cards":["5D","9H","7C"],"kind":"wu_gong","points":1},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '9368f869-649c-450b-9a63-1a83561ea540', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '2026-12-29 23:46:12.701+00', 4, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":3,"cards":["9C","TC","4D"],"kind":"wu_gong","points":3},{"type":"shown","round":3,"cards":["4C","AD","2D"],"kind":"wu_gong","points":7},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '9368f869-649c-450b-9a63-1a83561ea540', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '2026-12-29 23:46:12.716+00', 5, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.739+00', 1, 0, 'player', '{"type":"join","player_id":"1d273544-2072-4207-be15-ad5d6224c720"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.748+00', 2, 1, 'player', '{"type":"join","player_id":"cb942ca7-3629-4d61-a39a-a63dd39a0aae"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.761+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '1d273544-2072-4207-be15-ad5d6224c720', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.778+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["AS","JC","KS"],"kind":"shuang_gong","points":1},{"seat":1,"type":"shown","round":1,"cards":["8H","3D","KD"],"kind":"dan_gong","points":1},{"type":"shown","round":1,"cards":["7S","AD","AC"],"kind":"wu_gong","points":9},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', 'cb942ca7-3629-4d61-a39a-a63dd39a0aae', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.793+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '1d273544-2072-4207-be15-ad5d6224c720', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.813+00', 6, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 5"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["JC","AC","2S"],"kind":"dan_gong","points":3},{"seat":1,"type":"shown","round":2,"cards":["5S","AD","5D"],"kind":"wu_gong","points":1},{"type":"shown","round":2,"cards":["6H","TC","9S"],"kind":"wu_gong","points":5},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', 'cb942ca7-3629-4d61-a39a-a63dd39a0aae', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6207676870312882646),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.831+00', 7, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 6"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '1d273544-2072-4207-be15-ad5d6224c720', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -395528856768989936),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.842+00', 8, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.106+00', 37, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '2026-12-29 23:46:12.848+00', 9, 1, 'player', '{"type":"leave"}', '[{"seat":1,"type":"left"},{"seat":0,"type":"shown","round":3,"cards":["3D","2D","9D"],"kind":"wu_gong","points":4},{"type":"shown","round":3,"cards":["KS","3H","7D"],"kind":"dan_gong","points":0},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c432-7d05-7af5-a7f6-f693bd16186c', '2026-12-29 23:46:12.869+00', 1, 0, 'player', '{"type":"join","player_id":"2a5e3011-f55c-4604-a3ac-7d848fabb0a3"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7d05-7af5-a7f6-f693bd16186c', '2026-12-29 23:46:12.885+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["KS","8D","JH"],"kind":"shuang_gong","points":8},{"type":"shown","round":1,"cards":["QD","KD","8H"],"kind":"shuang_gong","points":8},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '2a5e3011-f55c-4604-a3ac-7d848fabb0a3', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', '2026-12-29 23:46:12.91+00', 1, 0, 'player', '{"type":"join","player_id":"734f2b61-5814-44ab-9092-09cbb61595e6"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', '2026-12-29 23:46:12.918+00', 2, 1, 'player', '{"type":"join","player_id":"c4335794-f5e5-41fd-9064-0938c05dc82b"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', '2026-12-29 23:46:12.937+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '734f2b61-5814-44ab-9092-09cbb61595e6', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', '2026-12-29 23:46:12.962+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["6H","8C","9D"],"kind":"wu_gong","points":3},{"seat":1,"type":"shown","round":1,"cards":["3D","QC","AH"],"kind":"dan_gong","points":4},{"type":"shown","round":1,"cards":["5C","6S","AS"],"kind":"wu_gong","points":2},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', 'c4335794-f5e5-41fd-9064-0938c05dc82b', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', '2026-12-29 23:46:12.981+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '734f2b61-5814-44ab-9092-09cbb61595e6', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.005+00', 1, 0, 'player', '{"type":"join","player_id":"d2f57eeb-3bfd-4180-ad30-1dcc4166bac3"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.032+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":6}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.052+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0},{"seat":0,"type":"missed","indexes":[0,1]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.077+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":2}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.097+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":3},{"seat":0,"type":"missed","indexes":[2,3]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.116+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":1}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.138+00', 7, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":1},{"seat":0,"type":"matched","indexes":[4,5]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 8518521035799294763),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.157+00', 8, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":4}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '7902699b-e42c-8a8e-46fb-bb4501726517', 307155870113452899),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.174+00', 9, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":7},{"seat":0,"type":"missed","indexes":[6,7]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '2c624232-cdd2-2177-1294-dfbb310aca00', 4743845459809507216),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.195+00', 10, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":5}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -1065757604941083153),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.218+00', 11, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":2},{"seat":0,"type":"missed","indexes":[8,9]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 904212023963810867),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.246+00', 12, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":5}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '4fc82b26-aecb-47d2-868c-4efbe3581732', -2669836982674308778),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.268+00', 13, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":4},{"seat":0,"type":"missed","indexes":[10,11]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3222088544541563083),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.287+00', 14, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":6}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2774679765684537623),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.308+00', 15, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":0},{"seat":0,"type":"missed","indexes":[12,13]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '8527a891-e224-1369-50ff-32ca212b45bc', 5060586372051051470),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.33+00', 16, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":7}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'e629fa65-98d7-3276-8f7c-726b4b621285', 1594023736804493707),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.351+00', 17, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":3},{"seat":0,"type":"missed","indexes":[14,15]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -7518298028563770265),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.371+00', 18, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '4523540f-1504-cd17-100c-4835e85b7eef', 1290588696695044955),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.393+00', 19, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":0},{"seat":0,"type":"matched","indexes":[1,13]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '4ec9599f-c203-d176-a301-536c2e091a19', 5060586372051051470),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.419+00', 20, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":2}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', -3729202687378609255),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.445+00', 21, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":2},{"seat":0,"type":"matched","indexes":[2,9]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 904212023963810867),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.47+00', 22, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":3}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', -1298112324067849464),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.497+00', 23, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":3},{"seat":0,"type":"matched","indexes":[3,15]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', -7518298028563770265),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.52+00', 24, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":4}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '535fa30d-7e25-dd8a-49f1-536779734ec8', 307155870113452899),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.538+00', 25, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":4},{"seat":0,"type":"matched","indexes":[6,11]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'c2356069-e9d1-e79c-a924-378153cfbbfb', -3222088544541563083),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.56+00', 26, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":5}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 'b7a56873-cd77-1f2c-446d-369b649430b6', -1065757604941083153),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.584+00', 27, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":5},{"seat":0,"type":"matched","indexes":[8,10]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -2669836982674308778),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.106+00', 38, 2, 'bot', '{"type":"play","cards":["JS"]}', '[{"seat":2,"type":"played","cards":["JS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.609+00', 28, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":6}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '670671cd-9740-4156-226e-507973f2ab83', -4532500498837751060),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.634+00', 29, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":6},{"seat":0,"type":"matched","indexes":[0,12]}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '59e19706-d51d-39f6-6711-c2653cd7eb12', -2774679765684537623),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.662+00', 30, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":7}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 4743845459809507216),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', '2026-12-29 23:46:13.685+00', 31, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":7},{"seat":0,"type":"matched","indexes":[7,14]},{"type":"finished"}]', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 1594023736804493707),
	('01a2c432-804e-7483-98bb-166f351b65b5', '2026-12-29 23:46:13.71+00', 1, 0, 'player', '{"type":"join","player_id":"846e8dd4-16c3-4e80-873f-a24f28b7be43"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-804e-7483-98bb-166f351b65b5', '2026-12-29 23:46:13.728+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":6}]', '846e8dd4-16c3-4e80-873f-a24f28b7be43', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c432-804e-7483-98bb-166f351b65b5', '2026-12-29 23:46:13.744+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0},{"seat":0,"type":"missed","indexes":[0,1]}]', '846e8dd4-16c3-4e80-873f-a24f28b7be43', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c432-804e-7483-98bb-166f351b65b5', '2026-12-29 23:46:13.761+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":2}]', '846e8dd4-16c3-4e80-873f-a24f28b7be43', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c432-804e-7483-98bb-166f351b65b5', '2026-12-29 23:46:13.778+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":7},{"seat":0,"type":"missed","indexes":[2,3]}]', '846e8dd4-16c3-4e80-873f-a24f28b7be43', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c432-804e-7483-98bb-166f351b65b5', '2026-12-29 23:46:13.797+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":5}]', '846e8dd4-16c3-4e80-873f-a24f28b7be43', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.883+00', 1, 0, 'player', '{"type":"join","player_id":"02908fe0-2271-4858-93ac-e3c97d5d16dc","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.883+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.883+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.896+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4D","5D","5C","5H","6C","7H","8C","9D","9H","TD","TC","TH","JH","KS","2C","2H","RJ"]},{"seat":1,"type":"dealt","cards":["3H","3S","4H","6H","7D","7S","9S","TS","JD","QD","QC","QH","KD","KC","KH","AD","AH"]},{"seat":2,"type":"dealt","cards":["3D","3C","4S","5S","6D","6S","7C","8D","8H","8S","JC","QS","AC","AS","2D","2S","BJ"]}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.912+00', 5, 0, 'player', '{"type":"bid","points":1}', '[{"seat":0,"type":"bid","points":1}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 306221591140209301),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.912+00', 6, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.912+00', 7, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["4C","9C","JS"]}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.912+00', 8, 2, 'bot', '{"type":"play","cards":["4C"]}', '[{"seat":2,"type":"played","cards":["4C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.935+00', 9, 0, 'player', '{"type":"play","cards":["5D"]}', '[{"seat":0,"type":"played","cards":["5D"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '2c624232-cdd2-2177-1294-dfbb310aca00', 309358397687662803),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.935+00', 10, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.935+00', 11, 2, 'bot', '{"type":"play","cards":["6D"]}', '[{"seat":2,"type":"played","cards":["6D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.954+00', 12, 0, 'player', '{"type":"play","cards":["7H"]}', '[{"seat":0,"type":"played","cards":["7H"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '4fc82b26-aecb-47d2-868c-4efbe3581732', 2397873740194115994),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.954+00', 13, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.954+00', 14, 2, 'bot', '{"type":"play","cards":["9C"]}', '[{"seat":2,"type":"played","cards":["9C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.982+00', 15, 0, 'player', '{"type":"play","cards":["TD"]}', '[{"seat":0,"type":"played","cards":["TD"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '8527a891-e224-1369-50ff-32ca212b45bc', 8745761929688734647),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.982+00', 16, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:13.982+00', 17, 2, 'bot', '{"type":"play","cards":["QS"]}', '[{"seat":2,"type":"played","cards":["QS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.001+00', 18, 0, 'player', '{"type":"play","cards":["KS"]}', '[{"seat":0,"type":"played","cards":["KS"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '4523540f-1504-cd17-100c-4835e85b7eef', -821473004061427785),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.001+00', 19, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.001+00', 20, 2, 'bot', '{"type":"play","cards":["AC"]}', '[{"seat":2,"type":"played","cards":["AC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.018+00', 21, 0, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":0,"type":"played","cards":["2C"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 8024838625356194906),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.018+00', 22, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.018+00', 23, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.037+00', 24, 0, 'player', '{"type":"play","cards":["4D"]}', '[{"seat":0,"type":"played","cards":["4D"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '535fa30d-7e25-dd8a-49f1-536779734ec8', 4184346813368570807),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.037+00', 25, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.037+00', 26, 2, 'bot', '{"type":"play","cards":["AS"]}', '[{"seat":2,"type":"played","cards":["AS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.052+00', 27, 0, 'player', '{"type":"play","cards":["2H"]}', '[{"seat":0,"type":"played","cards":["2H"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 7708343234956386539),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.052+00', 28, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.052+00', 29, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.07+00', 30, 0, 'player', '{"type":"play","cards":["5C"]}', '[{"seat":0,"type":"played","cards":["5C"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 387226052849008219),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.07+00', 31, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.07+00', 32, 2, 'bot', '{"type":"play","cards":["JC"]}', '[{"seat":2,"type":"played","cards":["JC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.088+00', 33, 0, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":0,"type":"played","cards":["RJ"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6674787714632608127),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.088+00', 34, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.088+00', 35, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.106+00', 36, 0, 'player', '{"type":"play","cards":["5H"]}', '[{"seat":0,"type":"played","cards":["5H"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '9f14025a-f006-5b30-e47e-23ebb3b491d3', -228750235298690804),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.128+00', 39, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.128+00', 40, 1, 'bot', '{"type":"play","cards":["AD"]}', '[{"seat":1,"type":"played","cards":["AD"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.128+00', 41, 2, 'bot', '{"type":"play","cards":["2D"]}', '[{"seat":2,"type":"played","cards":["2D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.149+00', 42, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '3d914f93-48c9-cc0f-f8a7-9716700b9fcd', 6302202696219324289),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.149+00', 43, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.149+00', 44, 2, 'bot', '{"type":"play","cards":["3D","4S","5S","6S","7C"]}', '[{"seat":2,"type":"played","cards":["3D","4S","5S","6S","7C"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.169+00', 45, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '71ee45a3-c0db-9a98-65f7-313dd3372cf6', 6302202696219324289),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.169+00', 46, 1, 'bot', '{"type":"play","cards":["9S","TS","JD","QD","KD"]}', '[{"seat":1,"type":"played","cards":["9S","TS","JD","QD","KD"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.169+00', 47, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.191+00', 48, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '31489056-e091-6d59-fe3a-dd79e63f095a', 6302202696219324289),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.191+00', 49, 1, 'bot', '{"type":"play","cards":["3H","3S"]}', '[{"seat":1,"type":"played","cards":["3H","3S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.191+00', 50, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.212+00', 51, 0, 'player', '{"type":"play","cards":["9D","9H"]}', '[{"seat":0,"type":"played","cards":["9D","9H"],"kind":"pair"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '1a656259-0ef1-9d10-45d0-6c4055742d38', -8136499011315386293),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.212+00', 52, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.212+00', 53, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.234+00', 54, 0, 'player', '{"type":"play","cards":["6C"]}', '[{"seat":0,"type":"played","cards":["6C"],"kind":"solo"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '2858dcd1-057d-3eae-7f7d-5f782167e24b', 8444151617514321647),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.234+00', 55, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.234+00', 56, 2, 'bot', '{"type":"play","cards":["2S"]}', '[{"seat":2,"type":"played","cards":["2S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.255+00', 57, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '7688b6ef-5255-5962-d008-fff894223582', 6302202696219324289),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.255+00', 58, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.255+00', 59, 2, 'bot', '{"type":"play","cards":["3C","8D","8H","8S"]}', '[{"seat":2,"type":"played","cards":["3C","8D","8H","8S"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.275+00', 60, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '3e1e967e-9b79-3e90-8f8e-ae83c74dba9b', 6302202696219324289),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.275+00', 61, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '2026-12-29 23:46:14.275+00', 62, 2, 'bot', '{"type":"play","cards":["BJ"]}', '[{"seat":2,"type":"played","cards":["BJ"],"kind":"solo"},{"seat":0,"type":"settled","net":-30},{"seat":1,"type":"settled","net":-30},{"seat":2,"type":"settled","net":60},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.329+00', 1, 0, 'player', '{"type":"join","player_id":"98803f3b-d370-4d89-8981-c3c28d15ee98","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.35+00', 2, 1, 'player', '{"type":"join","player_id":"94dfaaf2-fe17-441e-99f1-171f54740427","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.373+00', 3, 2, 'player', '{"type":"join","player_id":"de5d716f-425d-4019-b67f-3ea05951da20","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.39+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.409+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.435+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3H","6D","6H","7H","8D","9C","9H","TC","TH","JD","JH","QS","KD","KS","2D","2S"]},{"seat":1,"type":"dealt","cards":["3D","3S","4D","4H","5C","5H","5S","7C","8S","TD","JC","QH","KH","AD","2H","BJ","RJ"]},{"seat":2,"type":"dealt","cards":["4C","4S","5D","6C","6S","7D","7S","8C","8H","9D","TS","JS","QD","QC","KC","AC","AS"]}]', 'de5d716f-425d-4019-b67f-3ea05951da20', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.461+00', 7, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.481+00', 8, 0, 'player', '{"type":"bid","points":2}', '[{"seat":0,"type":"bid","points":2}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '7902699b-e42c-8a8e-46fb-bb4501726517', -8308138115205066628),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.507+00', 9, 1, 'player', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["9S","AH","2C"]}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '2c624232-cdd2-2177-1294-dfbb310aca00', 5204865782297505236),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.534+00', 10, 1, 'player', '{"type":"play","cards":["4D","4H"]}', '[{"seat":1,"type":"played","cards":["4D","4H"],"kind":"pair"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -4473329788696830196),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.562+00', 11, 2, 'player', '{"type":"play","cards":["QD","QC"]}', '[{"seat":2,"type":"played","cards":["QD","QC"],"kind":"pair"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -4212458764992189049),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.584+00', 12, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.611+00', 13, 1, 'player', '{"type":"play","cards":["AD","AH"]}', '[{"seat":1,"type":"played","cards":["AD","AH"],"kind":"pair"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 4933386798889150084),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.642+00', 14, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', '3fdba35f-04dc-8c46-2986-c992bcf87554', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.663+00', 15, 0, 'player', '{"type":"play","cards":["2D","2S"]}', '[{"seat":0,"type":"played","cards":["2D","2S"],"kind":"pair"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '8527a891-e224-1369-50ff-32ca212b45bc', 2121131977505072528),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.687+00', 16, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.712+00', 17, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.731+00', 18, 0, 'player', '{"type":"play","cards":["3C","3H"]}', '[{"seat":0,"type":"played","cards":["3C","3H"],"kind":"pair"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '4523540f-1504-cd17-100c-4835e85b7eef', -7648249196927036172),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.751+00', 19, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.775+00', 20, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.792+00', 21, 0, 'player', '{"type":"play","cards":["6D","6H"]}', '[{"seat":0,"type":"played","cards":["6D","6H"],"kind":"pair"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', -1478115517052788453),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.811+00', 22, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.833+00', 23, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.851+00', 24, 0, 'player', '{"type":"play","cards":["7H","8D","9C","TC","JD"]}', '[{"seat":0,"type":"played","cards":["7H","8D","9C","TC","JD"],"kind":"straight"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '535fa30d-7e25-dd8a-49f1-536779734ec8', 828764367846907176),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.875+00', 25, 1, 'player', '{"type":"play","cards":["8S","9S","TD","JC","QH"]}', '[{"seat":1,"type":"played","cards":["8S","9S","TD","JC","QH"],"kind":"straight"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 1516246483682431327),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.902+00', 26, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.924+00', 27, 0, 'player', '{"type":"play","cards":["9H","TH","JH","QS","KD"]}', '[{"seat":0,"type":"played","cards":["9H","TH","JH","QS","KD"],"kind":"straight"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -7062192606806221913),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.949+00', 28, 1, 'player', '{"type":"play","cards":["BJ","RJ"]}', '[{"seat":1,"type":"played","cards":["BJ","RJ"],"kind":"rocket"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '670671cd-9740-4156-226e-507973f2ab83', 6382931808076427209),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:14.982+00', 29, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.009+00', 30, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.032+00', 31, 1, 'player', '{"type":"play","cards":["3D","3S"]}', '[{"seat":1,"type":"played","cards":["3D","3S"],"kind":"pair"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 3660778525146234659),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.064+00', 32, 2, 'player', '{"type":"play","cards":["AC","AS"]}', '[{"seat":2,"type":"played","cards":["AC","AS"],"kind":"pair"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', -5299352545252617261),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.088+00', 33, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.114+00', 34, 1, 'player', '{"type":"play","cards":["2C","2H"]}', '[{"seat":1,"type":"played","cards":["2C","2H"],"kind":"pair"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 6507364403495973512),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.148+00', 35, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', '86e50149-6586-6131-2a9e-0b35558d84f6', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.17+00', 36, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.194+00', 37, 1, 'player', '{"type":"play","cards":["5C","5H","5S","7C"]}', '[{"seat":1,"type":"played","cards":["5C","5H","5S","7C"],"kind":"trio_solo"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '76a50887-d8f1-c2e9-3017-55428990ad81', -448225491693853064),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.221+00', 38, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'de5d716f-425d-4019-b67f-3ea05951da20', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.238+00', 39, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '98803f3b-d370-4d89-8981-c3c28d15ee98', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '2026-12-29 23:46:15.262+00', 40, 1, 'player', '{"type":"play","cards":["KH"]}', '[{"seat":1,"type":"played","cards":["KH"],"kind":"solo"},{"seat":0,"type":"settled","net":-60},{"seat":1,"type":"settled","net":120},{"seat":2,"type":"settled","net":-60},{"type":"finished"}]', '94dfaaf2-fe17-441e-99f1-171f54740427', '0b918943-df09-62bc-7a18-24c0555a3893', 7024014273730259575),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.307+00', 1, NULL, 'server', '{"type":"open_room","room":{"hands":1,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]}}', '[{"type":"room_opened"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.307+00', 2, 0, 'player', '{"type":"join","player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.307+00', 3, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.317+00', 4, 2, 'player', '{"type":"join","player_id":"5e981079-1279-4656-b50e-9bf351dd223f","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.338+00', 5, 0, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":0,"type":"readied"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.361+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3H","4D","6D","7D","8D","8C","8H","9H","9S","JC","JH","JS","QC","QH","QS","KC","KS"]},{"seat":1,"type":"dealt","cards":["5D","5H","6H","7H","8S","9C","TD","TC","TS","KD","KH","AD","AS","2D","2H","2S","BJ"]},{"seat":2,"type":"dealt","cards":["3D","3C","3S","4C","4H","4S","5C","5S","6C","6S","7C","TH","JD","QD","AC","AH","2C"]}]', '5e981079-1279-4656-b50e-9bf351dd223f', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.387+00', 7, 2, 'player', '{"type":"bid","points":1}', '[{"seat":2,"type":"bid","points":1}]', '5e981079-1279-4656-b50e-9bf351dd223f', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 306221591140209301),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.41+00', 8, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.41+00', 9, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["7S","9D","RJ"]}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.41+00', 10, 1, 'bot', '{"type":"play","cards":["5D","6H","7H","8S","9D","TD"]}', '[{"seat":1,"type":"played","cards":["5D","6H","7H","8S","9D","TD"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.436+00', 11, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '5e981079-1279-4656-b50e-9bf351dd223f', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.457+00', 12, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.457+00', 13, 1, 'bot', '{"type":"play","cards":["5H","2D","2H","2S"]}', '[{"seat":1,"type":"played","cards":["5H","2D","2H","2S"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.484+00', 14, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '5e981079-1279-4656-b50e-9bf351dd223f', '3fdba35f-04dc-8c46-2986-c992bcf87554', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.505+00', 15, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.505+00', 16, 1, 'bot', '{"type":"play","cards":["7S"]}', '[{"seat":1,"type":"played","cards":["7S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.531+00', 17, 2, 'player', '{"type":"play","cards":["TH"]}', '[{"seat":2,"type":"played","cards":["TH"],"kind":"solo"}]', '5e981079-1279-4656-b50e-9bf351dd223f', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -6532900351209713930),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.548+00', 18, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.548+00', 19, 1, 'bot', '{"type":"play","cards":["KD"]}', '[{"seat":1,"type":"played","cards":["KD"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.574+00', 20, 2, 'player', '{"type":"play","cards":["AC"]}', '[{"seat":2,"type":"played","cards":["AC"],"kind":"solo"}]', '5e981079-1279-4656-b50e-9bf351dd223f', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', -150085553351572358),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.599+00', 21, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.599+00', 22, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.627+00', 23, 2, 'player', '{"type":"play","cards":["6C","6S"]}', '[{"seat":2,"type":"played","cards":["6C","6S"],"kind":"pair"}]', '5e981079-1279-4656-b50e-9bf351dd223f', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', -5151622531428079305),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.649+00', 24, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.649+00', 25, 1, 'bot', '{"type":"play","cards":["TC","TS"]}', '[{"seat":1,"type":"played","cards":["TC","TS"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.677+00', 26, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '5e981079-1279-4656-b50e-9bf351dd223f', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.701+00', 27, 0, 'player', '{"type":"play","cards":["KC","KS"]}', '[{"seat":0,"type":"played","cards":["KC","KS"],"kind":"pair"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -7427764788770587003),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.701+00', 28, 1, 'bot', '{"type":"play","cards":["AD","AS"]}', '[{"seat":1,"type":"played","cards":["AD","AS"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.727+00', 29, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '5e981079-1279-4656-b50e-9bf351dd223f', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.748+00', 30, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.748+00', 31, 1, 'bot', '{"type":"play","cards":["9C"]}', '[{"seat":1,"type":"played","cards":["9C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.772+00', 32, 2, 'player', '{"type":"play","cards":["JD"]}', '[{"seat":2,"type":"played","cards":["JD"],"kind":"solo"}]', '5e981079-1279-4656-b50e-9bf351dd223f', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', -850763799132568370),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.794+00', 33, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.794+00', 34, 1, 'bot', '{"type":"play","cards":["KH"]}', '[{"seat":1,"type":"played","cards":["KH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.817+00', 35, 2, 'player', '{"type":"play","cards":["AH"]}', '[{"seat":2,"type":"played","cards":["AH"],"kind":"solo"}]', '5e981079-1279-4656-b50e-9bf351dd223f', '86e50149-6586-6131-2a9e-0b35558d84f6', 3911848962193681046),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.837+00', 36, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c432-868b-78f6-94fa-d803e8721317', '2026-12-29 23:46:15.837+00', 37, 1, 'bot', '{"type":"play","cards":["BJ","RJ"]}', '[{"seat":1,"type":"played","cards":["BJ","RJ"],"kind":"rocket"},{"seat":0,"type":"settled","net":-60},{"seat":1,"type":"settled","net":120},{"seat":2,"type":"settled","net":-60},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c432-88bd-75a9-9543-68725f43eda4', '2026-12-29 23:46:15.869+00', 1, NULL, 'server', '{"type":"open_room","room":{"hands":3,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]}}', '[{"type":"room_opened"}]', NULL, NULL, NULL),
	('01a2c432-88bd-75a9-9543-68725f43eda4', '2026-12-29 23:46:15.869+00', 2, 0, 'player', '{"type":"join","player_id":"7897df81-b279-4cad-b972-7fb3a7f8a399","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-88bd-75a9-9543-68725f43eda4', '2026-12-29 23:46:15.869+00', 3, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-88bd-75a9-9543-68725f43eda4', '2026-12-29 23:46:15.881+00', 4, 2, 'player', '{"type":"join","player_id":"c84262a8-a2b7-4069-a1d0-52c96bbfad3c","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-88e3-795b-8cb7-3e6ad94e6a15', '2026-12-29 23:46:15.907+00', 1, 0, 'player', '{"type":"join","player_id":"5b1127ab-8229-456c-aac5-6dde39c52eaa"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-88e3-795b-8cb7-3e6ad94e6a15', '2026-12-29 23:46:15.918+00', 2, 1, 'player', '{"type":"join","player_id":"004ff832-1acf-4fd9-ab87-76b2c4a74d17"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-88e3-795b-8cb7-3e6ad94e6a15', '2026-12-29 23:46:15.944+00', 3, 0, 'player', '{"type":"ready"}', '[{"seat":0,"type":"readied"}]', '5b1127ab-8229-456c-aac5-6dde39c52eaa', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 5587326272696527967),
	('01a2c432-88e3-795b-8cb7-3e6ad94e6a15', '2026-12-29 23:46:15.967+00', 4, 1, 'player', '{"type":"ready"}', '[{"seat":1,"type":"readied"},{"seat":1,"type":"laid"}]', '004ff832-1acf-4fd9-ab87-76b2c4a74d17', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5587326272696527967),
	('01a2c432-88e3-795b-8cb7-3e6ad94e6a15', '2026-12-29 23:46:15.997+00', 5, 1, 'player', '{"type":"flip","index":0}', '[{"seat":1,"type":"flipped","index":0,"symbol":2}]', '004ff832-1acf-4fd9-ab87-76b2c4a74d17', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -4532500498837751060),
	('01a2c432-88e3-795b-8cb7-3e6ad94e6a15', '2026-12-29 23:46:16.031+00', 6, 1, 'player', '{"type":"flip","index":1}', '[{"seat":1,"type":"flipped","index":1,"symbol":3},{"seat":1,"type":"missed","indexes":[0,1]}]', '004ff832-1acf-4fd9-ab87-76b2c4a74d17', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 1290588696695044955),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.098+00', 1, 0, 'player', '{"type":"join","player_id":"edfefdea-7b4a-470f-82d0-16d31fa5cb83","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.098+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.098+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.117+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","4C","4H","4S","5S","6D","6C","7S","8S","9C","TC","TS","QC","AD","AS","2D","2C"]},{"seat":1,"type":"dealt","cards":["3C","4D","6S","7C","7H","8C","8H","9D","9H","9S","TD","JD","JS","QH","KD","AC","2H"]},{"seat":2,"type":"dealt","cards":["3H","3S","5D","5C","5H","7D","8D","TH","JC","JH","QD","QS","KC","KH","AH","2S","RJ"]}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.138+00', 5, 0, 'player', '{"type":"bid","points":1}', '[{"seat":0,"type":"bid","points":1}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 306221591140209301),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.138+00', 6, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.138+00', 7, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["6H","KS","BJ"]}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.16+00', 8, 0, 'player', '{"type":"play","cards":["6D","6C"]}', '[{"seat":0,"type":"played","cards":["6D","6C"],"kind":"pair"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '7902699b-e42c-8a8e-46fb-bb4501726517', -6483284785589262746),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.16+00', 9, 1, 'bot', '{"type":"play","cards":["7C","7H"]}', '[{"seat":1,"type":"played","cards":["7C","7H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.16+00', 10, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.179+00', 11, 0, 'player', '{"type":"play","cards":["TC","TS"]}', '[{"seat":0,"type":"played","cards":["TC","TS"],"kind":"pair"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 8633465033851888269),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.179+00', 12, 1, 'bot', '{"type":"play","cards":["JD","JS"]}', '[{"seat":1,"type":"played","cards":["JD","JS"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.179+00', 13, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.196+00', 14, 0, 'player', '{"type":"play","cards":["AD","AS"]}', '[{"seat":0,"type":"played","cards":["AD","AS"],"kind":"pair"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2104412498523861222),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.196+00', 15, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.196+00', 16, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.214+00', 17, 0, 'player', '{"type":"play","cards":["4C","4H"]}', '[{"seat":0,"type":"played","cards":["4C","4H"],"kind":"pair"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 7081486113395671976),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.214+00', 18, 1, 'bot', '{"type":"play","cards":["8C","8H"]}', '[{"seat":1,"type":"played","cards":["8C","8H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.214+00', 19, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.236+00', 20, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6302202696219324289),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.236+00', 21, 1, 'bot', '{"type":"play","cards":["4D"]}', '[{"seat":1,"type":"played","cards":["4D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.236+00', 22, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.257+00', 23, 0, 'player', '{"type":"play","cards":["QC"]}', '[{"seat":0,"type":"played","cards":["QC"],"kind":"solo"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 8941516719648264460),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.257+00', 24, 1, 'bot', '{"type":"play","cards":["KD"]}', '[{"seat":1,"type":"played","cards":["KD"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.257+00', 25, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.275+00', 26, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6631934994735523238),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.275+00', 27, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.275+00', 28, 2, 'bot', '{"type":"play","cards":["RJ"]}', '[{"seat":2,"type":"played","cards":["RJ"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.295+00', 29, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.295+00', 30, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.295+00', 31, 2, 'bot', '{"type":"play","cards":["3H","3S","5D","5C","5H"]}', '[{"seat":2,"type":"played","cards":["3H","3S","5D","5C","5H"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.316+00', 32, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6302202696219324289),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.316+00', 33, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.316+00', 34, 2, 'bot', '{"type":"play","cards":["7D"]}', '[{"seat":2,"type":"played","cards":["7D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.335+00', 35, 0, 'player', '{"type":"play","cards":["KS"]}', '[{"seat":0,"type":"played","cards":["KS"],"kind":"solo"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '86e50149-6586-6131-2a9e-0b35558d84f6', -821473004061427785),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.335+00', 36, 1, 'bot', '{"type":"play","cards":["AC"]}', '[{"seat":1,"type":"played","cards":["AC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.335+00', 37, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.353+00', 38, 0, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":0,"type":"played","cards":["2C"],"kind":"solo"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 8024838625356194906),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.353+00', 39, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.353+00', 40, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.369+00', 41, 0, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":0,"type":"played","cards":["BJ"],"kind":"solo"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', 'd59eced1-ded0-7f84-c145-592f65bdf854', -3326068921780958526),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.369+00', 42, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.369+00', 43, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.384+00', 44, 0, 'player', '{"type":"play","cards":["3D","4S","5S","6H","7S","8S","9C"]}', '[{"seat":0,"type":"played","cards":["3D","4S","5S","6H","7S","8S","9C"],"kind":"straight"},{"seat":0,"type":"settled","net":20},{"seat":1,"type":"settled","net":-10},{"seat":2,"type":"settled","net":-10},{"type":"finished"}]', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '44cb730c-4204-80a0-477b-505ae68af508', -5309560075796277162);

INSERT INTO public.memory_bests VALUES
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', 1, 4, 4, 32, 581, 1, '01a2c432-6ef8-7109-8245-ead6341de689', 640, 640),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 1, 4, 4, 30, 653, 1, '01a2c432-7d8d-70f1-b797-3ea8beb9785a', 670, 670);
INSERT INTO public.packed_sessions VALUES
	('01a2c432-607a-7a72-a696-fa25ae34f00c', '2026-12-29 23:46:05.69+00', 26, 1, 1, 'dou_dizhu', 'deleted', '\x', '{}', '\x', NULL, NULL, NULL, NULL, NULL),
	('01a2c432-68aa-73e3-a4f1-0848f53f2482', '2026-12-29 23:46:07.851+00', 35, 1, 1, 'dou_dizhu', 'finished', '\x5cae84f29e65afb1424521c28c4aaabf47b1229926f0dd0a9d4c711820922364', '{9aee2060-afa0-49cb-878c-902dd712610a}', '\x01a372a231a030d55826a6a61a199819e826a6251ae89a582627e95a985b24eb5a1a18a5a4981b1a99191a24a2a4010312d20bb96ab127ae67d3a63f9db3e1c98edd0ac6f8021c77cca2ca18e38924e36020cfc40548987a00093310d71cc4b500712dd152009a6633901a7367906a106109d2170222bc4012811e14251f639041c6ce14996142c00968ca4df17bd7d29924d3bcf19b66449a694e5e24290ff2c26bb92328701d4191e6088a2a47ca72ba1165314d61396302f2861738d9815920d3a85638d3be381fd531d875c02b5c430b0865aa636806632153106923a86233140a55a5496c2c007993fba782dd09d4ad6d65b65dc003929d1d0460d6816fa9cb3d57ee816fa95e14ea6b46da2bd647478eb777587034816dc28ac782b245e1b4a4acbc5186b3eb605c188ac5eb5432b2b5dddf68de488afce59f82', NULL, NULL, NULL, NULL, NULL),
	('01a2c432-69a3-7bad-8162-4d83d3b0f7e2', '2026-12-29 23:46:08.565+00', 35, 1, 1, 'dou_dizhu', 'finished', '\xc6a03f9132743c507274fdcc65eec16dd14bebb8bd554324e9827ad6106b11b5', '{909588e3-1790-4918-86d7-0fedc546c94e,f7b9529d-29ac-4813-b5dc-2eccdfeebe4e,57fff60a-7538-4f35-a75e-8e909c6769e6}', '\x01ed544b4ec33014bc0a621d4bf6f3f72da15d54dd95aebb481c5b205a2121ce021b0ec11289eb00e7c0cf884fd236aa1b89155264f98d6726fe8c5d149adb9ba69318da899fc0f04e6236f59dbfdcd4d757f916170407396ae78264c222670a8563ceb496f1185aaf95f1a84227067c3b32bffda26d5003b60cb0f64c392159a35bcf2078dfc6109a50e6a76d8cd1f09a592d1d53516a565b1d980b69e6de5883c1ecf5db9dd3f7fb87b7c7a7d7e79713795a405625643d940a5fafd71db374d005a1ca890825b153d354a90935cbd468eae95937c93d89218921a299a5c6526927c3e1ef5938523b523bfa2b92058ebb3f76393869372d9ae0d9b01b942df77c9eaa8bf9a8f5c1749c7cdcee4a3ab0051dd322f72821fb9ff43e04dbd0ce67bc87c001c8213efc28151cc5e1ffaa3f506512880a782554256cfe4c25e417e22a81444820a8cc4cadce20542033ff93e0a8fc56a5d134441c95415cad3e007993fbe32a891b1ea1f94ca38a971e67e987652c79816fa989be288b6069c459ac34c414b0d84e74e4ee816fa9eb2e01e5816fa98f9503fc4942957ca9b63c816fa9dbb6f96bd1a0041acb16637f09bf5a2c4cbd816fa9cbdb248e1672fc9298bb86816fa909173c74816fa957d34feb93f08f34eb7d652492e4251cd2b3816fa9d2a5bb58c91410c66db9e95aa4302e2714e5816fa9b5728996c9efeff88e7abb816fa9c6200178816fa9cd62b4b6a665b15c5539e3816fa9f153a2e4816fa99ccc90ea5432b2f1022360816fa926ae6684816fa939be49e8d80c46b83a638a', NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6c5b-7ffb-bb33-d7c213aa81ea', '2026-12-29 23:46:08.612+00', 4, 1, 1, 'dou_dizhu', 'cancelled', '\x5498cf27ccc346bd4d05f53fd2ec9ee060c0ae95721085abb0e7299098c71e11', '{c53e67ff-4f62-4842-b1aa-281982926188}', '\x01a372a231a030d5249b1aa79a99a7a5e99aa49919e99a589818e926192626ea1a59185a5a18591a99195a58a0a4010312d20bb96aa1e507e569092d6958c6c60200', NULL, 'abandoned', NULL, NULL, NULL),
	('01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', '2026-12-29 23:46:09.029+00', 5, 1, 1, 'san_gong', 'finished', '\x429f91cd063d7174efdb67ccb6cde9e2e033a066b00d983a113c49e348d2f51e', '{47372d9c-018c-4f55-a7ab-55b75a0c6959}', '\x0143241a1c79aea83427b51839c781534531e509c4c4dcd8dc28c53259d7c0d02259d724cdd45437d13c3149d7d434c9dc34d120d9ccd2d412d9e5a819dcc8143db29fece87cdaba46c1900c3d4664e83156c22c6170a4366252135e11a4246568a86368a26368a46368101b0b006a85230e5656a56e3b545a3497d1bc22eaf48ac384', NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6e18-75fa-aee7-ea4252506372', '2026-12-29 23:46:09.146+00', 9, 1, 1, 'san_gong', 'finished', '\xaa5cd16bc9e63f5709d2b22b36e766e17dd4a901d40ffbfc1f459825aacbeb81', '{31733d9b-9443-4d7b-bde0-ab093dd91e82,29d5dd5b-aa2d-4566-bfa8-d4160f8c9780}', '\x019d944d0ac2301085af225d67203f933473982249a705c15a103c820befe2013c90dec356146bb5b504b27abc37b3c8f7e60dcd44e7f6876dd539b35dbb2edba6d974b56bfb5fe9d9e8743d4fed02508cca8d618a40880690f308912b09214a32cca42aafb36f2a862334b165b61142d00c689d8358070f8ccac9da97947b391cf1792bb41d7373bd9c6ec7f34a27644c420613323621e3b2b9a3f814a61b33967e5662496dfe7a96ec7fd8bc502414be9e114a0a5714776e3b54814342b6bc22ea2d7443d1bf69338003bd75d67168e19bc7ea1035deedc9962a', NULL, NULL, 'C3JWPD4P', NULL, NULL),
	('01a2c432-6ef8-7109-8245-ead6341de689', '2026-12-29 23:46:09.872+00', 33, 1, 1, 'memory', 'finished', '\xa89fba9a366efd307283b0d491ae71a9a3ed633619b1391229a2f0f1faa0aae0', '{97bd4757-e326-4523-a3e2-11c9eded4b4a}', '\x01ed94d10ac3200c457f48c1246af463fad04effff17b6756bc76057dab0c7421eec3d58f424689fd0f3235175695193fa2e9c7d4c2c7e96ce9ee8567beb2d2e71c6bac22191df84211148222409920c89425220a9f8a60309d802610d843d101641c970dfd129feaa7c70f062d1c7864605c37889a94b61d425f0fc1d79deaee44a7e276b44d5517194b77aadf5bde63da98ed5b1388e8e792ddaf6eea59fff3ce9e3b34cd31decba7e1d74b7125b7ba44916766699ab5de7a82233080b61485689a5449e822b47a6082b7382259ca2fa63d3c95d2e9fec90974b4a81e7dcefcdd0efacaacd33fcff8b17a8d456417f785cb50e35a7be7794731ae9b6e81e3e1551ce2349f60ec6cc8bc9c5cf598fa667d4ef966db8b490974ba535b605e9b6e85351e4c35b7ba4301e7e572b7382893e58c263d3c9d62710708bc9c5c298badbefcdd082059e9435a7beb1f022be99ab5dfc7b798933fcff6a028b09ecba7ec9e01f9e449e8258a03ad1080b615d712895ce2349984e3bc256417ff5f7205267d4ef8a8cecf5', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', '2026-12-29 23:46:05.529+00', false, false, 'Guest 1519'),
	('a5a18517-5f27-4fbd-ba8b-cc92e1aab452', '2026-12-29 23:46:07.555+00', false, false, 'Guest 6626'),
	('1b2779ae-2e80-44e1-8af9-c02d3428964a', '2026-12-29 23:46:07.631+00', false, false, 'Guest 2698'),
	('9aee2060-afa0-49cb-878c-902dd712610a', '2026-12-29 23:46:07.644+00', false, false, 'Guest 0330'),
	('909588e3-1790-4918-86d7-0fedc546c94e', '2026-12-29 23:46:07.871+00', false, false, 'Guest 0782'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', '2026-12-29 23:46:07.885+00', false, false, 'Guest 8750'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', '2026-12-29 23:46:07.891+00', false, false, 'Guest 7734'),
	('c53e67ff-4f62-4842-b1aa-281982926188', '2026-12-29 23:46:08.586+00', false, false, 'Guest 5128'),
	('3e5e9bbe-d455-4ff7-a6ec-8189883b6099', '2026-12-29 23:46:08.62+00', false, false, 'Guest 6601'),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', '2026-12-29 23:46:08.659+00', false, false, 'Guest 5788'),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', '2026-12-29 23:46:08.677+00', false, false, 'Guest 5694'),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', '2026-12-29 23:46:08.691+00', false, false, 'Guest 4773'),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', '2026-12-29 23:46:08.969+00', false, false, 'Guest 4809'),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', '2026-12-29 23:46:09.034+00', false, false, 'Guest 9266'),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', '2026-12-29 23:46:09.041+00', false, false, 'Guest 2544'),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', '2026-12-29 23:46:09.153+00', false, false, 'Guest 9279'),
	('3090c094-80a3-461c-b663-af0c7a9206e4', '2026-12-29 23:46:09.181+00', false, false, 'Guest 2116'),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', '2026-12-29 23:46:09.194+00', false, false, 'Guest 5134'),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', '2026-12-29 23:46:09.259+00', false, false, 'Guest 3482'),
	('e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', '2026-12-29 23:46:09.885+00', false, false, 'Guest 3038'),
	('376de7f3-6b07-48c1-95fd-5dedaebd5659', '2026-12-29 23:46:10.926+00', false, false, 'Guest 2457'),
	('78f329f7-8250-48f8-927e-54ede4f99b12', '2026-12-29 23:46:11.008+00', false, false, 'Guest 7394'),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '2026-12-29 23:46:11.021+00', false, false, 'Guest 4868'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', '2026-12-29 23:46:11.232+00', false, false, 'Guest 0474'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', '2026-12-29 23:46:11.247+00', false, false, 'Guest 7756'),
	('0411e20d-ad43-441f-b290-d803445e51f7', '2026-12-29 23:46:11.261+00', false, false, 'Guest 2455'),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', '2026-12-29 23:46:12.229+00', false, false, 'Guest 1792'),
	('72a06725-4d3e-4080-bb4a-63032903f4d4', '2026-12-29 23:46:12.261+00', false, false, 'Guest 6148'),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', '2026-12-29 23:46:12.328+00', false, false, 'Guest 8402'),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', '2026-12-29 23:46:12.344+00', false, false, 'Guest 0198'),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', '2026-12-29 23:46:12.36+00', false, false, 'Guest 6845'),
	('9368f869-649c-450b-9a63-1a83561ea540', '2026-12-29 23:46:12.646+00', false, false, 'Guest 5760'),
	('1d273544-2072-4207-be15-ad5d6224c720', '2026-12-29 23:46:12.723+00', false, false, 'Guest 4080'),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', '2026-12-29 23:46:12.731+00', false, false, 'Guest 3854'),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', '2026-12-29 23:46:12.855+00', false, false, 'Guest 3027'),
	('734f2b61-5814-44ab-9092-09cbb61595e6', '2026-12-29 23:46:12.895+00', false, false, 'Guest 6790'),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', '2026-12-29 23:46:12.902+00', false, false, 'Guest 5531'),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '2026-12-29 23:46:12.993+00', false, false, 'Guest 3203'),
	('846e8dd4-16c3-4e80-873f-a24f28b7be43', '2026-12-29 23:46:13.699+00', false, false, 'Guest 5987'),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', '2026-12-29 23:46:13.86+00', false, false, 'Guest 4412'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', '2026-12-29 23:46:14.29+00', false, false, 'Guest 5576'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', '2026-12-29 23:46:14.297+00', false, false, 'Guest 9479'),
	('de5d716f-425d-4019-b67f-3ea05951da20', '2026-12-29 23:46:14.312+00', false, false, 'Guest 6528'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', '2026-12-29 23:46:15.28+00', false, false, 'Guest 5610'),
	('5e981079-1279-4656-b50e-9bf351dd223f', '2026-12-29 23:46:15.297+00', false, false, 'Guest 6175'),
	('7897df81-b279-4cad-b972-7fb3a7f8a399', '2026-12-29 23:46:15.851+00', false, false, 'Guest 0617'),
	('c84262a8-a2b7-4069-a1d0-52c96bbfad3c', '2026-12-29 23:46:15.858+00', false, false, 'Guest 7164'),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', '2026-12-29 23:46:15.889+00', false, false, 'Guest 9674'),
	('004ff832-1acf-4fd9-ab87-76b2c4a74d17', '2026-12-29 23:46:15.898+00', false, false, 'Guest 5351'),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', '2026-12-29 23:46:16.089+00', false, false, 'Guest 1027');
INSERT INTO public.policies VALUES
	(1, '2026-12-29 23:46:04.998+00', 'open', '{}'),
	(2, '2026-12-29 23:46:13.811+00', 'open', '{"table_fee_percent": 5}');
INSERT INTO public.preferences VALUES
	('5e981079-1279-4656-b50e-9bf351dd223f', false, NULL, 'XF4EEHYE'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', false, NULL, 'RJX7CAMA');
INSERT INTO public.rank_changes VALUES
	(100000000, '{}', '{-1000}'),
	(100000000, '{-1000}', '{-1019}'),
	(310739978, '{}', '{-20}'),
	(320105711, '{}', '{-20}'),
	(300000000, '{}', '{-20}'),
	(200000000, '{}', '{-1516}'),
	(-100000000, '{}', '{-20}'),
	(100000000, '{-1019}', '{-1000}'),
	(200000000, '{-1516}', '{-1500}'),
	(310739978, '{-20}', '{0}'),
	(320105711, '{-20}', '{0}'),
	(300000000, '{-20}', '{0}'),
	(200000000, '{-1500}', '{}'),
	(300000000, '{0}', '{}'),
	(310739978, '{0}', '{}'),
	(320105711, '{0}', '{}'),
	(-100000000, '{-20}', '{}');
INSERT INTO public.rank_counts VALUES
	(320105711, 34359738368, 2, '{0}', '{8}'),
	(320105711, 8388608, 4, '{0}', '{8}'),
	(320105711, 2048, 6, '{0}', '{8}'),
	(200000000, 536870911, 3, '{63}', '{12}'),
	(310739978, 2047, 6, '{63}', '{4}'),
	(100000000, 31, 7, '{63}', '{49}'),
	(300000000, 536870912, 3, '{0}', '{8}'),
	(200000000, 2047, 6, '{63}', '{12}'),
	(310739978, 2199023255552, 1, '{1,0}', '{2,6}'),
	(310739978, 140737488355328, 0, '{10,30,60,20}', '{1,1,2,2}'),
	(320105711, 0, 8, '{31,32}', '{4,8}'),
	(320105711, 8388607, 4, '{63}', '{4}'),
	(300000000, 31, 7, '{63}', '{4}'),
	(200000000, 8388607, 4, '{63}', '{12}'),
	(300000000, 2199023255552, 1, '{1,0}', '{2,6}'),
	(200000000, 34359738367, 2, '{63}', '{12}'),
	(320105711, 31, 7, '{63}', '{4}'),
	(320105711, 2047, 6, '{63}', '{4}'),
	(320105711, 536870912, 3, '{0}', '{8}'),
	(320105711, 140737488355328, 0, '{10,30,60,20}', '{1,1,2,2}'),
	(310739978, 0, 8, '{31,32}', '{4,8}'),
	(310739978, 131071, 5, '{63}', '{4}'),
	(320105711, 34359738367, 2, '{63}', '{4}'),
	(200000000, 31, 7, '{63}', '{12}'),
	(310739978, 2048, 6, '{0}', '{8}'),
	(100000000, 140737488355312, 0, '{54,34,49,24,44}', '{1,2,5,25,2}'),
	(320105711, 140737488355326, 0, '{8}', '{2}'),
	(300000000, 140737488355328, 0, '{10,30,60,20}', '{1,1,2,2}'),
	(200000000, 2199023255551, 1, '{40}', '{12}'),
	(300000000, 140737488355325, 0, '{32}', '{1}'),
	(300000000, 140737488355329, 0, '{16}', '{2}'),
	(310739978, 140737488355325, 0, '{32}', '{1}'),
	(320105711, 140737488355329, 0, '{16}', '{2}'),
	(310739978, 140737488355329, 0, '{16}', '{2}'),
	(400000000, 140737488355326, 0, '{53}', '{1}'),
	(410739978, 34359738367, 2, '{63}', '{5}'),
	(400000000, 131071, 5, '{63}', '{5}'),
	(420105711, 140737488355326, 0, '{53}', '{1}'),
	(410739978, 8388607, 4, '{63}', '{5}'),
	(420105711, 0, 8, '{31,32}', '{5,7}'),
	(420105711, 2047, 6, '{63}', '{5}'),
	(400000000, 34359738367, 2, '{63}', '{5}'),
	(410739978, 131071, 5, '{63}', '{5}'),
	(400000000, 140737488355327, 0, '{39}', '{4}'),
	(400000000, 2047, 6, '{63}', '{5}'),
	(310739978, 140737488355326, 0, '{8}', '{2}'),
	(300000000, 140737488355326, 0, '{8}', '{2}'),
	(100000000, 140737488355310, 0, '{38,32}', '{1,1}'),
	(410739978, 32, 7, '{0}', '{7}'),
	(400000000, 2048, 6, '{0}', '{7}'),
	(410739978, 131072, 5, '{0}', '{7}'),
	(420105711, 34359738368, 2, '{0}', '{7}'),
	(420105711, 32, 7, '{0}', '{7}'),
	(400000000, 536870912, 3, '{0}', '{7}'),
	(420105711, 536870912, 3, '{0}', '{7}'),
	(400000000, 2199023255552, 1, '{0}', '{7}'),
	(420105711, 2048, 6, '{0}', '{7}'),
	(410739978, 536870912, 3, '{0}', '{7}'),
	(420105711, 8388608, 4, '{0}', '{7}'),
	(410739978, 140737488355326, 0, '{53}', '{1}'),
	(100000000, 140737488355309, 0, '{56}', '{1}'),
	(320105711, 140737488355325, 0, '{32}', '{1}'),
	(14410739978, 34493956096, 2, '{0}', '{1}'),
	(14420105711, 131584, 5, '{0}', '{1}'),
	(14410739978, 2056, 6, '{0}', '{1}'),
	(14400000000, 141287244169225, 0, '{5}', '{1}'),
	(14400000000, 538968064, 3, '{0}', '{1}'),
	(14410739978, 538968064, 3, '{0}', '{1}'),
	(14400000000, 2056, 6, '{0}', '{1}'),
	(14420105711, 2056, 6, '{0}', '{1}'),
	(14400000000, 34493956096, 2, '{0}', '{1}'),
	(14420105711, 34493956096, 2, '{0}', '{1}'),
	(14420105711, 141287244169225, 0, '{5}', '{1}'),
	(14410739978, 141287244169225, 0, '{5}', '{1}'),
	(14400000000, 131584, 5, '{0}', '{1}'),
	(14420105711, 2207613190144, 1, '{9}', '{1}'),
	(14420105711, 538968064, 3, '{0}', '{1}'),
	(14410739978, 8421376, 4, '{0}', '{1}'),
	(14410739978, 131584, 5, '{0}', '{1}'),
	(410739978, 2199023255552, 1, '{0}', '{7}'),
	(14410739978, 0, 8, '{32}', '{2}'),
	(14400000000, 32, 7, '{8,7}', '{1,1}'),
	(410739978, 2199023255551, 1, '{62,63}', '{1,4}'),
	(410739978, 2047, 6, '{63}', '{5}'),
	(400000000, 31, 7, '{63}', '{5}'),
	(400000000, 0, 8, '{31,32}', '{5,7}'),
	(420105711, 131071, 5, '{63}', '{5}'),
	(100000000, 140737488355311, 0, '{63,13,48}', '{4,1,1}'),
	(14420105711, 32, 7, '{8,7}', '{1,1}'),
	(410739978, 140737488355327, 0, '{39}', '{4}'),
	(300000000, 8388608, 4, '{0}', '{8}'),
	(310739978, 34359738368, 2, '{0}', '{8}'),
	(300000000, 34359738368, 2, '{0}', '{8}'),
	(300000000, 2048, 6, '{0}', '{8}'),
	(310739978, 536870912, 3, '{0}', '{8}'),
	(400000000, 8388608, 4, '{0}', '{7}'),
	(410739978, 140737488355328, 0, '{25,50,0}', '{5,1,1}'),
	(420105711, 140737488355328, 0, '{25,50,0}', '{5,1,1}'),
	(14420105711, 8421376, 4, '{0}', '{1}'),
	(14410739978, 2207613190144, 1, '{9}', '{1}'),
	(14400000000, 2207613190144, 1, '{9}', '{1}'),
	(14400000000, 8421376, 4, '{0}', '{1}'),
	(300000000, 140737488355327, 0, '{24}', '{1}'),
	(420105711, 131072, 5, '{0}', '{7}'),
	(400000000, 131072, 5, '{0}', '{7}'),
	(400000000, 140737488355328, 0, '{25,50,0}', '{5,1,1}'),
	(420105711, 2199023255552, 1, '{0}', '{7}'),
	(410739978, 8388608, 4, '{0}', '{7}'),
	(310739978, 140737488355327, 0, '{24}', '{1}'),
	(320105711, 140737488355327, 0, '{24}', '{1}'),
	(410739978, 2048, 6, '{0}', '{7}'),
	(410739978, 34359738368, 2, '{0}', '{7}'),
	(400000000, 32, 7, '{0}', '{7}'),
	(400000000, 34359738368, 2, '{0}', '{7}'),
	(300000000, 536870911, 3, '{63}', '{4}'),
	(100000000, 34359738367, 2, '{63}', '{49}'),
	(400000000, 2199023255551, 1, '{62,63}', '{1,4}'),
	(410739978, 536870911, 3, '{63}', '{5}'),
	(420105711, 140737488355327, 0, '{39}', '{4}'),
	(400000000, 8388607, 4, '{63}', '{5}'),
	(14400000000, 0, 8, '{32}', '{2}'),
	(200000000, 131071, 5, '{63}', '{12}'),
	(400000000, 536870911, 3, '{63}', '{5}'),
	(100000000, 536870911, 3, '{63}', '{49}'),
	(410739978, 0, 8, '{31,32}', '{5,7}'),
	(320105711, 32, 7, '{0}', '{8}'),
	(420105711, 31, 7, '{63}', '{5}'),
	(420105711, 2199023255551, 1, '{62,63}', '{1,4}'),
	(420105711, 34359738367, 2, '{63}', '{5}'),
	(14420105711, 0, 8, '{32}', '{2}'),
	(300000000, 131072, 5, '{0}', '{8}'),
	(310739978, 2199023255551, 1, '{63,61,62}', '{1,1,2}'),
	(310739978, 536870911, 3, '{63}', '{4}'),
	(320105711, 536870911, 3, '{63}', '{4}'),
	(310739978, 131072, 5, '{0}', '{8}'),
	(310739978, 31, 7, '{63}', '{4}'),
	(200000000, 0, 8, '{31}', '{12}'),
	(300000000, 8388607, 4, '{63}', '{4}'),
	(300000000, 131071, 5, '{63}', '{4}'),
	(300000000, 2047, 6, '{63}', '{4}'),
	(320105711, 131071, 5, '{63}', '{4}'),
	(100000000, 140737488355313, 0, '{10,40,20}', '{1,2,2}'),
	(310739978, 32, 7, '{0}', '{8}'),
	(100000000, 0, 8, '{31}', '{49}'),
	(100000000, 131071, 5, '{63}', '{49}'),
	(14400000000, 34485567488, 2, '{0}', '{1}'),
	(14400000000, 538836992, 3, '{0}', '{1}'),
	(14400000000, 141252884430858, 0, '{13}', '{1}'),
	(14410739978, 34485567488, 2, '{0}', '{1}'),
	(14410739978, 2207076319232, 1, '{10}', '{1}'),
	(14410739978, 2055, 6, '{32}', '{1}'),
	(14400000000, 8419328, 4, '{0}', '{1}'),
	(14410739978, 131552, 5, '{0}', '{1}'),
	(14420105711, 131552, 5, '{0}', '{1}'),
	(14400000000, 2055, 6, '{32}', '{1}'),
	(14410739978, 8419328, 4, '{0}', '{1}'),
	(14410739978, 538836992, 3, '{0}', '{1}'),
	(14420105711, 141252884430858, 0, '{13}', '{1}'),
	(14420105711, 34485567488, 2, '{0}', '{1}'),
	(14420105711, 538836992, 3, '{0}', '{1}'),
	(14410739978, 141252884430858, 0, '{13}', '{1}'),
	(14420105711, 2055, 6, '{32}', '{1}'),
	(14400000000, 2207076319232, 1, '{10}', '{1}'),
	(420105711, 8388607, 4, '{63}', '{5}'),
	(14410739978, 32, 7, '{8,7}', '{1,1}'),
	(14420105711, 2207076319232, 1, '{10}', '{1}'),
	(410739978, 31, 7, '{63}', '{5}'),
	(420105711, 536870911, 3, '{63}', '{5}'),
	(14420105711, 8419328, 4, '{0}', '{1}'),
	(14400000000, 131552, 5, '{0}', '{1}'),
	(-200000000, 31, 7, '{63}', '{1}'),
	(-200000000, 536870911, 3, '{63}', '{1}'),
	(-200000000, 8388607, 4, '{63}', '{1}'),
	(-200000000, 131071, 5, '{63}', '{1}'),
	(-200000000, 2047, 6, '{63}', '{1}'),
	(-200000000, 2199023255551, 1, '{56}', '{1}'),
	(-200000000, 140737488355320, 0, '{62}', '{1}'),
	(-200000000, 0, 8, '{31}', '{1}'),
	(-200000000, 34359738367, 2, '{63}', '{1}'),
	(-100000000, 32, 7, '{0}', '{2}'),
	(-100000000, 34359738367, 2, '{63}', '{1}'),
	(-100000000, 2047, 6, '{63}', '{1}'),
	(-100000000, 131072, 5, '{0}', '{2}'),
	(-100000000, 8388607, 4, '{63}', '{1}'),
	(-100000000, 2199023255551, 1, '{62}', '{1}'),
	(-100000000, 140737488355328, 0, '{60}', '{2}'),
	(-100000000, 536870912, 3, '{0}', '{2}'),
	(-100000000, 34359738368, 2, '{0}', '{2}'),
	(-100000000, 140737488355326, 0, '{8}', '{1}'),
	(-100000000, 2199023255552, 1, '{0}', '{2}'),
	(-100000000, 0, 8, '{31,32}', '{1,2}'),
	(-100000000, 2048, 6, '{0}', '{2}'),
	(-100000000, 131071, 5, '{63}', '{1}'),
	(200000000, 140737488355304, 0, '{52,20}', '{8,4}'),
	(320105711, 2199023255551, 1, '{63,61,62}', '{1,1,2}'),
	(100000000, 2199023255551, 1, '{45,49,46,47,48}', '{1,5,2,6,35}'),
	(310739978, 8388607, 4, '{63}', '{4}'),
	(310739978, 34359738367, 2, '{63}', '{4}'),
	(300000000, 2199023255551, 1, '{63,61,62}', '{1,1,2}'),
	(-100000000, 8388608, 4, '{0}', '{2}'),
	(100000000, 2047, 6, '{63}', '{49}'),
	(300000000, 32, 7, '{0}', '{8}'),
	(300000000, 0, 8, '{31,32}', '{4,8}'),
	(300000000, 34359738367, 2, '{63}', '{4}'),
	(100000000, 8388607, 4, '{63}', '{49}'),
	(-100000000, 536870911, 3, '{63}', '{1}'),
	(320105711, 131072, 5, '{0}', '{8}'),
	(310739978, 8388608, 4, '{0}', '{8}'),
	(320105711, 2199023255552, 1, '{1,0}', '{2,6}'),
	(-100000000, 31, 7, '{63}', '{1}');
INSERT INTO public.relations VALUES
	('5e981079-1279-4656-b50e-9bf351dd223f', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '2026-12-29 23:46:16.075+00', 'friend'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', '5e981079-1279-4656-b50e-9bf351dd223f', '2026-12-29 23:46:16.075+00', 'friend');
INSERT INTO public.reports VALUES
	('01a2c432-8ace-7231-9b43-a42f8b473627', '48a3858c-eba5-4846-b467-db32b5fe9f9a', NULL, '01a2c432-89a2-724e-979c-1e940e0a6a85', '2026-12-29 23:46:16.397+00', NULL, 'open', 'other', NULL, NULL, NULL);
INSERT INTO public.request_keys VALUES
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:05.57025+00', '01a2c432-607a-7a72-a696-fa25ae34f00c', 0, NULL),
	('a5a18517-5f27-4fbd-ba8b-cc92e1aab452', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-29 23:46:07.619488+00', '01a2c432-687d-721c-b838-dba81b397ff5', 0, NULL),
	('9aee2060-afa0-49cb-878c-902dd712610a', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:07.660168+00', '01a2c432-68aa-73e3-a4f1-0848f53f2482', 0, NULL),
	('909588e3-1790-4918-86d7-0fedc546c94e', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:46:07.908076+00', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 0, NULL),
	('c53e67ff-4f62-4842-b1aa-281982926188', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:08.604994+00', '01a2c432-6c5b-7ffb-bb33-d7c213aa81ea', 0, NULL),
	('3e5e9bbe-d455-4ff7-a6ec-8189883b6099', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:08.632891+00', '01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', 0, NULL),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:46:08.706192+00', '01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', 0, NULL),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:46:08.983723+00', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', 0, NULL),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:46:09.049552+00', '01a2c432-6e18-75fa-aee7-ea4252506372', 0, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:46:09.162003+00', '01a2c432-6e88-7fba-8d01-420faa933b39', 0, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:46:09.203747+00', '01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', 0, NULL),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:46:09.274016+00', '01a2c432-6ef8-7109-8245-ead6341de689', 0, NULL),
	('e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:46:09.900139+00', '01a2c432-716b-79c2-aa68-7b7f9d76bb89', 0, NULL),
	('376de7f3-6b07-48c1-95fd-5dedaebd5659', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-29 23:46:10.996694+00', '01a2c432-75ae-7063-8003-47b560e06720', 0, NULL),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:11.035528+00', '01a2c432-75da-7ed9-a961-b2a44ec6dc6a', 0, NULL),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:46:11.284093+00', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', 0, NULL),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:12.247426+00', '01a2c432-7a95-754b-9979-f7849362fa35', 0, NULL),
	('72a06725-4d3e-4080-bb4a-63032903f4d4', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:12.280566+00', '01a2c432-7ab7-7cfc-93d2-701076dc6144', 0, NULL),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:46:12.375973+00', '01a2c432-7b16-7653-9e22-22f62fc29f75', 0, NULL),
	('9368f869-649c-450b-9a63-1a83561ea540', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:46:12.655092+00', '01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', 0, NULL),
	('1d273544-2072-4207-be15-ad5d6224c720', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:46:12.74082+00', '01a2c432-7c83-7198-8d59-2d6c8dee961b', 0, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:46:12.871136+00', '01a2c432-7d05-7af5-a7f6-f693bd16186c', 0, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:46:12.911842+00', '01a2c432-7d2e-7587-81a9-781da3bf8892', 0, NULL),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:46:13.007048+00', '01a2c432-7d8d-70f1-b797-3ea8beb9785a', 0, NULL),
	('846e8dd4-16c3-4e80-873f-a24f28b7be43', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:46:13.711579+00', '01a2c432-804e-7483-98bb-166f351b65b5', 0, NULL),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', '584178e5-e351-7ddc-ebc6-6340917adc3a', 4356796554830611455, '2026-12-29 23:46:13.885148+00', '01a2c432-80fb-7997-b8a9-751711d97ed5', 0, NULL),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', '584178e5-e351-7ddc-ebc6-6340917adc3a', 3666388376193239287, '2026-12-29 23:46:14.330752+00', '01a2c432-82b9-770c-8d21-16b1a5507d50', 0, NULL),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', '584178e5-e351-7ddc-ebc6-6340917adc3a', -5922292210112266082, '2026-12-29 23:46:15.309018+00', '01a2c432-868b-78f6-94fa-d803e8721317', 0, NULL),
	('7897df81-b279-4cad-b972-7fb3a7f8a399', '584178e5-e351-7ddc-ebc6-6340917adc3a', -7916392958544707986, '2026-12-29 23:46:15.870512+00', '01a2c432-88bd-75a9-9543-68725f43eda4', 0, NULL),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', '584178e5-e351-7ddc-ebc6-6340917adc3a', -3239104956088927961, '2026-12-29 23:46:15.908952+00', '01a2c432-88e3-795b-8cb7-3e6ad94e6a15', 0, NULL),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:46:16.100124+00', '01a2c432-89a2-724e-979c-1e940e0a6a85', 0, NULL);
INSERT INTO public.results VALUES
	('01a2c432-607a-7a72-a696-fa25ae34f00c', '22f5d291-3b3b-47f6-850e-555363c6cb0f', '2026-12-29 23:46:05.69+00', -10, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-68aa-73e3-a4f1-0848f53f2482', '9aee2060-afa0-49cb-878c-902dd712610a', '2026-12-29 23:46:07.851+00', 120, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-69a3-7bad-8162-4d83d3b0f7e2', '909588e3-1790-4918-86d7-0fedc546c94e', '2026-12-29 23:46:08.565+00', -80, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-69a3-7bad-8162-4d83d3b0f7e2', 'f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', '2026-12-29 23:46:08.565+00', 160, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-69a3-7bad-8162-4d83d3b0f7e2', '57fff60a-7538-4f35-a75e-8e909c6769e6', '2026-12-29 23:46:08.565+00', -80, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', '47372d9c-018c-4f55-a7ab-55b75a0c6959', '2026-12-29 23:46:08.993+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', '47372d9c-018c-4f55-a7ab-55b75a0c6959', '2026-12-29 23:46:09.007+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', '47372d9c-018c-4f55-a7ab-55b75a0c6959', '2026-12-29 23:46:09.019+00', 25, 3, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6e18-75fa-aee7-ea4252506372', '31733d9b-9443-4d7b-bde0-ab093dd91e82', '2026-12-29 23:46:09.089+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6e18-75fa-aee7-ea4252506372', '29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', '2026-12-29 23:46:09.089+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6e18-75fa-aee7-ea4252506372', '31733d9b-9443-4d7b-bde0-ab093dd91e82', '2026-12-29 23:46:09.117+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6e18-75fa-aee7-ea4252506372', '29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', '2026-12-29 23:46:09.117+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6e18-75fa-aee7-ea4252506372', '31733d9b-9443-4d7b-bde0-ab093dd91e82', '2026-12-29 23:46:09.146+00', -25, 3, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6e88-7fba-8d01-420faa933b39', '5219fb3b-164f-4070-b989-c6c78bf5d3bf', '2026-12-29 23:46:09.172+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '3090c094-80a3-461c-b663-af0c7a9206e4', '2026-12-29 23:46:09.234+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '4025829b-8b2e-40d7-867a-bb996f4a626e', '2026-12-29 23:46:09.234+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-6ef8-7109-8245-ead6341de689', '97bd4757-e326-4523-a3e2-11c9eded4b4a', '2026-12-29 23:46:09.872+00', NULL, 1, '2026-12-29', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 32, 640, 1, 581, NULL, NULL, NULL, NULL),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '2026-12-29 23:46:11.21+00', -30, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '9844d747-7446-4b45-a087-4a0f8353c1ca', '2026-12-29 23:46:12.211+00', 40, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '7903cdc1-73d5-4398-ac35-edd690de823c', '2026-12-29 23:46:12.211+00', -20, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', '0411e20d-ad43-441f-b290-d803445e51f7', '2026-12-29 23:46:12.211+00', -20, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '9368f869-649c-450b-9a63-1a83561ea540', '2026-12-29 23:46:12.667+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '9368f869-649c-450b-9a63-1a83561ea540', '2026-12-29 23:46:12.684+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', '9368f869-649c-450b-9a63-1a83561ea540', '2026-12-29 23:46:12.701+00', -25, 3, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '1d273544-2072-4207-be15-ad5d6224c720', '2026-12-29 23:46:12.778+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', 'cb942ca7-3629-4d61-a39a-a63dd39a0aae', '2026-12-29 23:46:12.778+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '1d273544-2072-4207-be15-ad5d6224c720', '2026-12-29 23:46:12.813+00', -25, 2, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', 'cb942ca7-3629-4d61-a39a-a63dd39a0aae', '2026-12-29 23:46:12.813+00', -25, 2, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', '1d273544-2072-4207-be15-ad5d6224c720', '2026-12-29 23:46:12.848+00', 25, 3, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7d05-7af5-a7f6-f693bd16186c', '2a5e3011-f55c-4604-a3ac-7d848fabb0a3', '2026-12-29 23:46:12.885+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', '734f2b61-5814-44ab-9092-09cbb61595e6', '2026-12-29 23:46:12.962+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', 'c4335794-f5e5-41fd-9064-0938c05dc82b', '2026-12-29 23:46:12.962+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '2026-12-29 23:46:13.685+00', NULL, 1, '2026-12-29', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 30, 670, 1, 653, NULL, NULL, NULL, NULL),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '2026-12-29 23:46:14.275+00', -30, 1, '2026-12-29', NULL, 'dou_dizhu', false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '98803f3b-d370-4d89-8981-c3c28d15ee98', '2026-12-29 23:46:15.262+00', -60, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', '94dfaaf2-fe17-441e-99f1-171f54740427', '2026-12-29 23:46:15.262+00', 120, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', 'de5d716f-425d-4019-b67f-3ea05951da20', '2026-12-29 23:46:15.262+00', -60, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '2026-12-29 23:46:15.837+00', -60, 1, '2026-12-29', NULL, 'dou_dizhu', false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-868b-78f6-94fa-d803e8721317', '5e981079-1279-4656-b50e-9bf351dd223f', '2026-12-29 23:46:15.837+00', -60, 1, '2026-12-29', NULL, 'dou_dizhu', false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '2026-12-29 23:46:16.384+00', 20, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, '2026-12-29 23:46:16.411+00');

INSERT INTO public.seats VALUES
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', '01a2c432-607a-7a72-a696-fa25ae34f00c', NULL, NULL, NULL),
	('a5a18517-5f27-4fbd-ba8b-cc92e1aab452', '01a2c432-687d-721c-b838-dba81b397ff5', true, NULL, NULL),
	('3e5e9bbe-d455-4ff7-a6ec-8189883b6099', '01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', true, NULL, NULL),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', '01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', true, NULL, NULL),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', '01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', true, NULL, NULL),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', '01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', true, NULL, NULL),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', '01a2c432-6e88-7fba-8d01-420faa933b39', true, NULL, NULL),
	('3090c094-80a3-461c-b663-af0c7a9206e4', '01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', true, NULL, NULL),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', '01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', true, NULL, NULL),
	('e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', '01a2c432-716b-79c2-aa68-7b7f9d76bb89', true, NULL, NULL),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', '01a2c432-6e18-75fa-aee7-ea4252506372', false, 'san_gong', 'finished'),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', '01a2c432-6e18-75fa-aee7-ea4252506372', false, 'san_gong', 'finished'),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', '01a2c432-6dd6-7ee4-98ac-f85ea1116c2c', false, 'san_gong', 'finished'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', false, 'dou_dizhu', 'finished'),
	('909588e3-1790-4918-86d7-0fedc546c94e', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', false, 'dou_dizhu', 'finished'),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', '01a2c432-6ef8-7109-8245-ead6341de689', false, 'memory', 'finished'),
	('9aee2060-afa0-49cb-878c-902dd712610a', '01a2c432-68aa-73e3-a4f1-0848f53f2482', false, 'dou_dizhu', 'finished'),
	('c53e67ff-4f62-4842-b1aa-281982926188', '01a2c432-6c5b-7ffb-bb33-d7c213aa81ea', false, 'dou_dizhu', 'cancelled'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', '01a2c432-69a3-7bad-8162-4d83d3b0f7e2', false, 'dou_dizhu', 'finished'),
	('376de7f3-6b07-48c1-95fd-5dedaebd5659', '01a2c432-75ae-7063-8003-47b560e06720', true, NULL, NULL),
	('72a06725-4d3e-4080-bb4a-63032903f4d4', '01a2c432-7ab7-7cfc-93d2-701076dc6144', true, NULL, NULL),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', '01a2c432-7b16-7653-9e22-22f62fc29f75', true, NULL, NULL),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', '01a2c432-7b16-7653-9e22-22f62fc29f75', true, NULL, NULL),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', '01a2c432-7b16-7653-9e22-22f62fc29f75', true, NULL, NULL),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', '01a2c432-7d05-7af5-a7f6-f693bd16186c', true, NULL, NULL),
	('734f2b61-5814-44ab-9092-09cbb61595e6', '01a2c432-7d2e-7587-81a9-781da3bf8892', true, NULL, NULL),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', '01a2c432-7d2e-7587-81a9-781da3bf8892', true, NULL, NULL),
	('846e8dd4-16c3-4e80-873f-a24f28b7be43', '01a2c432-804e-7483-98bb-166f351b65b5', true, NULL, NULL),
	('7897df81-b279-4cad-b972-7fb3a7f8a399', '01a2c432-88bd-75a9-9543-68725f43eda4', true, NULL, NULL),
	('c84262a8-a2b7-4069-a1d0-52c96bbfad3c', '01a2c432-88bd-75a9-9543-68725f43eda4', true, NULL, NULL),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', '01a2c432-88e3-795b-8cb7-3e6ad94e6a15', true, NULL, NULL),
	('004ff832-1acf-4fd9-ab87-76b2c4a74d17', '01a2c432-88e3-795b-8cb7-3e6ad94e6a15', true, NULL, NULL),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', '01a2c432-80fb-7997-b8a9-751711d97ed5', false, 'dou_dizhu', 'finished'),
	('0411e20d-ad43-441f-b290-d803445e51f7', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', false, 'dou_dizhu', 'finished'),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '01a2c432-75da-7ed9-a961-b2a44ec6dc6a', false, 'dou_dizhu', 'finished'),
	('1d273544-2072-4207-be15-ad5d6224c720', '01a2c432-7c83-7198-8d59-2d6c8dee961b', false, 'san_gong', 'finished'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', '01a2c432-868b-78f6-94fa-d803e8721317', false, 'dou_dizhu', 'finished'),
	('5e981079-1279-4656-b50e-9bf351dd223f', '01a2c432-868b-78f6-94fa-d803e8721317', false, 'dou_dizhu', 'finished'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', false, 'dou_dizhu', 'finished'),
	('9368f869-649c-450b-9a63-1a83561ea540', '01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', false, 'san_gong', 'finished'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', '01a2c432-82b9-770c-8d21-16b1a5507d50', false, 'dou_dizhu', 'finished'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', '01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', false, 'dou_dizhu', 'finished'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', '01a2c432-82b9-770c-8d21-16b1a5507d50', false, 'dou_dizhu', 'finished'),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', '01a2c432-7c83-7198-8d59-2d6c8dee961b', false, 'san_gong', 'finished'),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '01a2c432-7d8d-70f1-b797-3ea8beb9785a', false, 'memory', 'finished'),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', '01a2c432-7a95-754b-9979-f7849362fa35', false, 'dou_dizhu', 'cancelled'),
	('de5d716f-425d-4019-b67f-3ea05951da20', '01a2c432-82b9-770c-8d21-16b1a5507d50', false, 'dou_dizhu', 'finished'),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', '01a2c432-89a2-724e-979c-1e940e0a6a85', false, NULL, NULL);
INSERT INTO public.sessions VALUES
	('01a2c432-687d-721c-b838-dba81b397ff5', '2026-12-30 00:16:07.613+00', '2026-12-30 00:16:07.613+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\x81f7a8657333e18d454e3763b5ff3675c179335d7be9dbfdf2c51cf50ac2adf3', '{a5a18517-5f27-4fbd-ba8b-cc92e1aab452}', '9C7YTNK4', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-29T23:46:07.613Z","clock_started":"2026-12-29T23:46:07.613Z","host":0,"seats":[{"occupant":{"player":"a5a18517-5f27-4fbd-ba8b-cc92e1aab452"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c432-6e88-7fba-8d01-420faa933b39', '2026-12-30 23:46:09.172+00', '2026-12-30 23:46:09.16+00', 2, 1, 1, 'san_gong', 'active', '\x6f3463b77f5bfc0e38606f17c38d7446c611d08f83aa2a607871fd2ffa705896', '{5219fb3b-164f-4070-b989-c6c78bf5d3bf}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-29T23:46:09.172Z","clock_started":"2026-12-29T23:46:09.172Z","host":0,"seats":[{"occupant":{"player":"5219fb3b-164f-4070-b989-c6c78bf5d3bf"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["3C","5D","7H"],"kind":"wu_gong","points":5},"hands":[{"seat":0,"cards":["4S","QC","2C"],"kind":"dan_gong","points":6,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"3e5675606e59c7286f7d2f5dad1923fc8ea2ea1e9887d6dc8421c6a694670f34","server_seed":"c66360f32e034bf9e55d1ac46bda568e871453ccd16e39bc4b3ac8d791ac6efc","client_seeds":["三公 1"]}}}}'),
	('01a2c432-6c77-7a79-bcf5-4d15b2a9ae04', '2026-12-30 23:46:08.648+00', '2026-12-30 23:46:08.631+00', 7, 1, 1, 'dou_dizhu', 'active', '\x7dce8b328e3168bf2dc7ffa5d105d54acc1387a4546ce6a191464f70469dd0d4', '{3e5e9bbe-d455-4ff7-a6ec-8189883b6099}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":7,"at":"2026-12-29T23:46:08.648Z","clock_started":"2026-12-29T23:46:08.648Z","host":0,"seats":[{"occupant":{"player":"3e5e9bbe-d455-4ff7-a6ec-8189883b6099"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[51403088300160,6685161694315525,74328228510052378],"kitty":70370891662336,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[96,768]},"score":null}}}'),
	('01a2c432-6cc0-7cf5-bbc9-7c0ac8c5e83d', '2026-12-30 00:46:08.961+00', '2026-12-30 00:16:08.704+00', 13, 1, 1, 'dou_dizhu', 'active', '\x2b7dc57f67ace76e361d185ee0e8b977fc8e70e2f13d332957f722bf3ba79ea3', '{0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc,c11fbe4b-8168-42f4-ad6b-09e53d0706be,e4cd0c81-4a9a-41f1-8434-e9e1848a8b95}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":13,"at":"2026-12-29T23:46:08.961Z","clock_started":"2026-12-29T23:46:08.961Z","host":0,"seats":[{"occupant":{"player":"0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc"},"buy_in":480,"escrow":480},{"occupant":{"player":"c11fbe4b-8168-42f4-ad6b-09e53d0706be"},"buy_in":480,"escrow":480},{"occupant":{"player":"e4cd0c81-4a9a-41f1-8434-e9e1848a8b95"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[1330482273148992,7323572881756818,72410738127277344],"kitty":281478197936128,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"call"},{"seat":0,"type":"pass"},{"seat":1,"type":"pass"}]},"doubles":[false,false,false],"cardplay":{"landlord":2,"turns":[10485773]},"score":null}}}'),
	('01a2c432-6eb2-7c0d-a9d1-c1b562f81aa5', '2026-12-30 00:46:09.234+00', '2026-12-30 00:16:09.202+00', 5, 1, 1, 'san_gong', 'active', '\x90a44677b2d1fda4d148283c6b1dc3361b4e2a572c6de67fed68d7a7c6c0e223', '{3090c094-80a3-461c-b663-af0c7a9206e4,4025829b-8b2e-40d7-867a-bb996f4a626e}', '49N7EARK', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-29T23:46:09.249Z","clock_started":"2026-12-29T23:46:09.234Z","host":0,"seats":[{"occupant":{"player":"3090c094-80a3-461c-b663-af0c7a9206e4"},"escrow":25},{"occupant":{"player":"4025829b-8b2e-40d7-867a-bb996f4a626e"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["QC","KC","QS"],"kind":"san_gong","points":0},"hands":[{"seat":0,"cards":["KD","8S","3S"],"kind":"dan_gong","points":1,"bet":25,"net":-25,"outcome":"loss"},{"seat":1,"cards":["QD","AH","2D"],"kind":"dan_gong","points":3,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"a7337b5cfc9be0efd5c76f5f5f91360a8485c3a532a05ae4f626b5cfdc6b5909","server_seed":"503f2bcb1b5677b707a0c4871bc9c5c61ca9f902245efdc0d3e30493cb6a7cc5","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2c432-716b-79c2-aa68-7b7f9d76bb89', '2026-12-30 23:46:09.996+00', '2026-12-30 23:46:09.899+00', 6, 1, 1, 'memory', 'active', '\x8f47cddcaeb2bba47efce44f3838b1023b611bd7b3b5b1358c3e4a22a23cef11', '{e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-29T23:46:09.996Z","clock_started":"2026-12-29T23:46:09.996Z","host":0,"seats":[{"occupant":{"player":"e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[1,4,6,2,3,7,4,7,2,6,5,1,0,3,0,5],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-29T23:46:09.922Z","elapsed_ms":74}}}'),
	('01a2c432-75ae-7063-8003-47b560e06720', '2026-12-30 00:16:10.99+00', '2026-12-30 00:16:10.99+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\x5be1376c66602567ab241b915f1455f8deabb427073394d7cba8734b38c7a9cd', '{376de7f3-6b07-48c1-95fd-5dedaebd5659}', 'R4WNPNRW', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-29T23:46:10.990Z","clock_started":"2026-12-29T23:46:10.990Z","host":0,"seats":[{"occupant":{"player":"376de7f3-6b07-48c1-95fd-5dedaebd5659"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c432-75da-7ed9-a961-b2a44ec6dc6a', NULL, NULL, 33, 1, 1, 'dou_dizhu', 'finished', '\x5b1abadc72eca974cc47615b3820d45d9e0810215084156b75da13621f1dc4bb', '{10971dcd-d0cd-4f53-8030-2d4ef5fd1be4}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":33,"at":"2026-12-29T23:46:11.210Z","clock_started":"2026-12-29T23:46:11.210Z","host":0,"seats":[{"occupant":{"player":"10971dcd-d0cd-4f53-8030-2d4ef5fd1be4"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[5498631880704,3037297960430721,0],"kitty":2148597760,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[30,0,0,1147456,73354182656,0,0,4096,0,536870912,549755813888,0,1125899906842624,72057594037927936,0,0,8667424,0,10756816896,0,0,17179869184,281474976710656,0,4503599627370496,0,0,52776558133248]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":-30},{"seat":1,"net":-30},{"seat":2,"net":60}],"capped":false}}}}'),
	('01a2c432-76d2-7466-9a35-8f7b9bfe9f0c', NULL, NULL, 43, 1, 1, 'dou_dizhu', 'finished', '\x31a4efe917fbe10b0cc2552ff2ea21db1cbb7512484cc9c4657c16e2728e8f49', '{9844d747-7446-4b45-a087-4a0f8353c1ca,7903cdc1-73d5-4398-ac35-edd690de823c,0411e20d-ad43-441f-b290-d803445e51f7}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"finished","version":43,"at":"2026-12-29T23:46:12.211Z","clock_started":"2026-12-29T23:46:12.211Z","host":0,"seats":[{"occupant":{"player":"9844d747-7446-4b45-a087-4a0f8353c1ca"},"buy_in":480},{"occupant":{"player":"7903cdc1-73d5-4398-ac35-edd690de823c"},"buy_in":480},{"occupant":{"player":"0411e20d-ad43-441f-b290-d803445e51f7"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[0,647615930704385,1164185249186832],"kitty":2251799813685344,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"call"},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[true,false,false],"cardplay":{"landlord":0,"turns":[2,128,0,33554432,17179869184,0,137438953472,17592186044416,0,281474976710656,0,4503599627370496,0,0,36864,38654705664,0,0,2412,0,0,675561472,0,0,2251799813685248,0,0,72057594037927936,0,0,140737488355328]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":40},{"seat":1,"net":-20},{"seat":2,"net":-20}],"capped":false}}}}'),
	('01a2c432-7a95-754b-9979-f7849362fa35', NULL, NULL, 4, 1, 1, 'dou_dizhu', 'cancelled', '\xe0f638ca0e4748922910490a5c75484c9c3df1521de3403c8553ab4066e333a7', '{d4278764-b1fa-4b57-a177-d820f6f2c270}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"cancelled","version":4,"at":"2026-12-29T23:46:12.254Z","clock_started":"2026-12-29T23:46:12.254Z","host":0,"seats":[{"occupant":{"player":"d4278764-b1fa-4b57-a177-d820f6f2c270"},"buy_in":480,"left":true},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c432-7ab7-7cfc-93d2-701076dc6144', '2026-12-30 23:46:12.315+00', '2026-12-30 23:46:12.279+00', 8, 1, 1, 'dou_dizhu', 'active', '\xb753466f6c47c1ed562297d71e680530d73281555e2ed356efd125584364ec9c', '{72a06725-4d3e-4080-bb4a-63032903f4d4}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":8,"at":"2026-12-29T23:46:12.315Z","clock_started":"2026-12-29T23:46:12.315Z","host":0,"seats":[{"occupant":{"player":"72a06725-4d3e-4080-bb4a-63032903f4d4"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[564016179785030,79219817927967264,1280959181770896],"kitty":46137344,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":1},{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[9,3145728]},"score":null}}}'),
	('01a2c432-7c2d-7d5c-9490-2d7e7c333b3e', NULL, NULL, 5, 1, 1, 'san_gong', 'finished', '\x46a0dfb4ea3cf5fd2d4dfcf19247430606850f0e34a882c6c0ff5368f5ddeaec', '{9368f869-649c-450b-9a63-1a83561ea540}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":5,"at":"2026-12-29T23:46:12.716Z","clock_started":"2026-12-29T23:46:12.716Z","host":0,"seats":[{"occupant":{"player":"9368f869-649c-450b-9a63-1a83561ea540"},"left":true}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":4,"turns":["open"],"last_round":{"dealer":{"cards":["4C","AD","2D"],"kind":"wu_gong","points":7},"hands":[{"seat":0,"cards":["9C","TC","4D"],"kind":"wu_gong","points":3,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"be1dc5cf664405071ccb05c21368a1e569fb432ab41a4cb501a3e8166f2fa4b2","server_seed":"65a4f3fb0dd4e9c86b5716d240e6889e042fecc4d23b96e5cfe99a80d7eaa08e","client_seeds":["三公 3"]}}}}'),
	('01a2c432-7b16-7653-9e22-22f62fc29f75', '2026-12-30 00:46:12.637+00', '2026-12-30 00:16:12.374+00', 13, 1, 1, 'dou_dizhu', 'active', '\x8cd0838cbdd28ed949cb6bc1215dc4a6f77a6d3c5dd3af1d4b0271ff78297560', '{b359a6c3-fd51-4a30-937e-1c0b8044c642,f30be4d7-e86d-4a88-8c72-21d9e1ce5686,5efa7a6c-b04f-49b3-8cca-52768e9e1fdd}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":13,"at":"2026-12-29T23:46:12.637Z","clock_started":"2026-12-29T23:46:12.637Z","host":0,"seats":[{"occupant":{"player":"b359a6c3-fd51-4a30-937e-1c0b8044c642"},"buy_in":480,"escrow":480},{"occupant":{"player":"f30be4d7-e86d-4a88-8c72-21d9e1ce5686"},"buy_in":480,"escrow":480},{"occupant":{"player":"5efa7a6c-b04f-49b3-8cca-52768e9e1fdd"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[5636734733824006,72955931014154760,2472127544689969],"kitty":564049469243392,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"call"},{"seat":2,"type":"pass"},{"seat":0,"type":"pass"}]},"doubles":[false,false,false],"cardplay":{"landlord":1,"turns":[192]},"score":null}}}'),
	('01a2c432-7c83-7198-8d59-2d6c8dee961b', NULL, NULL, 9, 1, 1, 'san_gong', 'finished', '\x4ff3dd4b3bc4a0ea1aaeb06f343d1d1f87cad73c20dd997b8670964ba13a29cc', '{1d273544-2072-4207-be15-ad5d6224c720,cb942ca7-3629-4d61-a39a-a63dd39a0aae}', 'RX4JWYPW', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"finished","version":9,"at":"2026-12-29T23:46:12.848Z","clock_started":"2026-12-29T23:46:12.813Z","host":1,"seats":[{"occupant":{"player":"1d273544-2072-4207-be15-ad5d6224c720"},"left":true},{"occupant":{"player":"cb942ca7-3629-4d61-a39a-a63dd39a0aae"},"left":true}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":3,"turns":["open","open"],"last_round":{"dealer":{"cards":["KS","3H","7D"],"kind":"dan_gong","points":0},"hands":[{"seat":0,"cards":["3D","2D","9D"],"kind":"wu_gong","points":4,"bet":25,"net":25,"outcome":"win"}],"round":3,"commitment":"8c3b2ad6c59728f270f697dfe2150625d4bf42f272ebaa24b9de1cb4ecb7d940","server_seed":"1e9b937a9f9ce435291b745810347649df2f53428fae9ff3c251bb0a8d44ec46","client_seeds":["三公 6",""]}}}}'),
	('01a2c432-7d05-7af5-a7f6-f693bd16186c', '2026-12-30 23:46:12.885+00', '2026-12-30 23:46:12.869+00', 2, 1, 1, 'san_gong', 'active', '\x003cdde7877164753cd8a23c8a2e33924cbce459d5229fbdac7c8e08f581d88a', '{2a5e3011-f55c-4604-a3ac-7d848fabb0a3}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-29T23:46:12.885Z","clock_started":"2026-12-29T23:46:12.885Z","host":0,"seats":[{"occupant":{"player":"2a5e3011-f55c-4604-a3ac-7d848fabb0a3"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["QD","KD","8H"],"kind":"shuang_gong","points":8},"hands":[{"seat":0,"cards":["KS","8D","JH"],"kind":"shuang_gong","points":8,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"6e4d6e42779fabbd10ef859489910e4d82aab93efc8086563a77ce3739a880c9","server_seed":"0b6ebd89a78e4a54ecfbf474a5b09251fcf184eb9d64566720216065480f4ada","client_seeds":["三公 1"]}}}}'),
	('01a2c432-7d2e-7587-81a9-781da3bf8892', '2026-12-30 00:46:12.962+00', '2026-12-30 00:16:12.91+00', 5, 1, 1, 'san_gong', 'active', '\xef0a8736f18265b6ee52bcf1a56652f8ba3562dd4778df82df98fd3236c0ff43', '{734f2b61-5814-44ab-9092-09cbb61595e6,c4335794-f5e5-41fd-9064-0938c05dc82b}', 'D94MHYN4', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-29T23:46:12.981Z","clock_started":"2026-12-29T23:46:12.962Z","host":0,"seats":[{"occupant":{"player":"734f2b61-5814-44ab-9092-09cbb61595e6"},"escrow":25},{"occupant":{"player":"c4335794-f5e5-41fd-9064-0938c05dc82b"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["5C","6S","AS"],"kind":"wu_gong","points":2},"hands":[{"seat":0,"cards":["6H","8C","9D"],"kind":"wu_gong","points":3,"bet":25,"net":25,"outcome":"win"},{"seat":1,"cards":["3D","QC","AH"],"kind":"dan_gong","points":4,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"d1c351a50e436c431f26994c4880adcaf8572f6e3e9ad6febce064467e502346","server_seed":"c0be387e530d33bc7621abcccc7ed04009ac2303733494de6b4322c692852205","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2c432-804e-7483-98bb-166f351b65b5', '2026-12-30 23:46:13.797+00', '2026-12-30 23:46:13.71+00', 6, 1, 1, 'memory', 'active', '\x590a232fa34af3a359a3b8806904c9ddeb8126c2b295c39510c30e1529828372', '{846e8dd4-16c3-4e80-873f-a24f28b7be43}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-29T23:46:13.797Z","clock_started":"2026-12-29T23:46:13.797Z","host":0,"seats":[{"occupant":{"player":"846e8dd4-16c3-4e80-873f-a24f28b7be43"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[6,0,2,7,5,1,7,4,3,5,6,3,1,0,4,2],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-29T23:46:13.728Z","elapsed_ms":69}}}'),
	('01a2c432-80fb-7997-b8a9-751711d97ed5', NULL, NULL, 62, 1, 2, 'dou_dizhu', 'finished', '\xb89b097365c0d2965965f999ff84b54a13ebd59a77bbe575c44683ae0d0323ff', '{02908fe0-2271-4858-93ac-e3c97d5d16dc}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake": 10, "bidding": "points", "doubling": false},"seating":"solo","ranked":false,"terms":{"legal_hints":true,"unranked_because":"tournament","tournament":{"id":"01a2c432-80d4-76a6-a6c7-6084bdc8f900","number":1,"games":2,"closes_at":"2026-12-30T23:51:13.804Z"}}}', '{"seating":"solo","ranked":false,"terms":{"legal_hints":true,"unranked_because":"tournament","tournament":{"id":"01a2c432-80d4-76a6-a6c7-6084bdc8f900","number":1,"games":2,"closes_at":"2026-12-30T23:51:13.804Z"}},"status":"finished","version":62,"at":"2026-12-29T23:46:14.275Z","clock_started":"2026-12-29T23:46:14.275Z","host":0,"seats":[{"occupant":{"player":"02908fe0-2271-4858-93ac-e3c97d5d16dc"},"buy_in":480,"bankroll":450},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[18792579072,77378131411008,0],"kitty":34393292832,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":1},{"seat":1,"type":"pass"},{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[32,256,0,4096,262144,0,33554432,268435456,0,549755813888,8796093022208,0,35184372088832,562949953421312,0,0,16,0,140737488355328,1125899906842624,0,0,512,0,8589934592,72057594037927936,0,0,1024,0,34359738368,0,17592186044416,281474976710656,0,0,166017,0,1174807773184,0,0,12,0,83886080,0,0,8192,0,2251799813685248,0,0,13631490,0,0,4503599627370496]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":-30},{"seat":1,"net":-30},{"seat":2,"net":60}],"capped":false}}}}'),
	('01a2c432-7d8d-70f1-b797-3ea8beb9785a', NULL, NULL, 31, 1, 1, 'memory', 'finished', '\xcafd50fcd588b896beb5ad0e7993a2051fd5536e3854d17284ab31acd4d5974a', '{d2f57eeb-3bfd-4180-ad30-1dcc4166bac3}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":31,"at":"2026-12-29T23:46:13.685Z","clock_started":"2026-12-29T23:46:13.685Z","host":0,"seats":[{"occupant":{"player":"d2f57eeb-3bfd-4180-ad30-1dcc4166bac3"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[6,0,2,3,1,1,4,7,5,2,5,4,6,0,7,3],"matched":65535,"up":[],"moves":30,"started_at":"2026-12-29T23:46:13.032Z","elapsed_ms":653}}}'),
	('01a2c432-82b9-770c-8d21-16b1a5507d50', NULL, NULL, 40, 1, 2, 'dou_dizhu', 'finished', '\x473e156d67aef37829f58a9cb85f6314e26660b94e3f7b501d286137201a1be8', '{98803f3b-d370-4d89-8981-c3c28d15ee98,94dfaaf2-fe17-441e-99f1-171f54740427,de5d716f-425d-4019-b67f-3ea05951da20}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"matchmaking","ranked":true,"terms":{"fee_percent":5}}', '{"seating":"matchmaking","ranked":true,"terms":{"fee_percent":5},"status":"finished","version":40,"at":"2026-12-29T23:46:15.262Z","clock_started":"2026-12-29T23:46:15.262Z","host":0,"seats":[{"occupant":{"player":"98803f3b-d370-4d89-8981-c3c28d15ee98"},"buy_in":480},{"occupant":{"player":"94dfaaf2-fe17-441e-99f1-171f54740427"},"buy_in":480},{"occupant":{"player":"de5d716f-425d-4019-b67f-3ea05951da20"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[8796093022208,0,2235554177440],"kitty":633318831816704,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"pass"},{"seat":0,"type":"bid","points":2},{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[80,206158430208,0,87960930222080,0,2533274790395904,0,0,6,0,0,20480,0,0,4866703360,283878883328,0,1667588161536,76561193665298432,0,0,9,175921860444160,0,1688849860263936,0,0,134656,0,0,4398046511104]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":-60},{"seat":1,"net":120},{"seat":2,"net":-60}],"capped":false}}}}'),
	('01a2c432-88bd-75a9-9543-68725f43eda4', '2026-12-30 00:46:15.881+00', '2026-12-30 00:16:15.869+00', 4, 1, 2, 'dou_dizhu', 'active', '\xd2f8a77dee0a38022f563dd90b223ac7f844c514c192e0b1eb18d5e3b23d0caa', '{7897df81-b279-4cad-b972-7fb3a7f8a399,c84262a8-a2b7-4069-a1d0-52c96bbfad3c}', 'JXMDXMHJ', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"room":{"hands":3,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]},"status":"active","version":4,"at":"2026-12-29T23:46:15.881Z","clock_started":"2026-12-29T23:46:15.881Z","host":0,"seats":[{"occupant":{"player":"7897df81-b279-4cad-b972-7fb3a7f8a399"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},{"occupant":{"player":"c84262a8-a2b7-4069-a1d0-52c96bbfad3c"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c432-868b-78f6-94fa-d803e8721317', NULL, NULL, 37, 1, 2, 'dou_dizhu', 'finished', '\x27aed840b2c9559e3dde2389249019840576e94f25035298aec31b1fda9c2b06', '{48a3858c-eba5-4846-b467-db32b5fe9f9a,5e981079-1279-4656-b50e-9bf351dd223f}', 'YF9P4HEE', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"room":{"hands":1,"bot_level":"medium","hands_before":0,"hands_played":1,"scores":[{"player_id":"48a3858c-eba5-4846-b467-db32b5fe9f9a","points":-60,"hands":1,"won":0,"last_hand":1},{"bot_seat":1,"points":120,"hands":1,"won":1,"last_hand":1},{"player_id":"5e981079-1279-4656-b50e-9bf351dd223f","points":-60,"hands":1,"won":0,"last_hand":1}],"removed":[]},"status":"finished","version":37,"at":"2026-12-29T23:46:15.837Z","clock_started":"2026-12-29T23:46:15.837Z","host":0,"seats":[{"occupant":{"player":"48a3858c-eba5-4846-b467-db32b5fe9f9a"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},{"occupant":{"player":"5e981079-1279-4656-b50e-9bf351dd223f"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 4",null,"斗地主 5"],"deals":1,"hands":[1022410952724,0,563018673031915],"kitty":72057594055229440,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":1},{"seat":0,"type":"pass"},{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[293880064,0,0,3659174697239552,0,0,524288,1073741824,0,1099511627776,35184372088832,0,0,40960,0,2684354560,0,10995116277760,158329674399744,0,0,33554432,4294967296,0,4398046511104,70368744177664,0,76561193665298432]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":-60},{"seat":1,"net":120},{"seat":2,"net":-60}],"capped":false}}}}'),
	('01a2c432-88e3-795b-8cb7-3e6ad94e6a15', '2026-12-30 00:46:16.031+00', '2026-12-30 00:16:15.907+00', 6, 1, 2, 'memory', 'active', '\x00b546c6fd2d453337b1d00c82bb3c944dd6e321f2e015e083e74062c93df488', '{5b1127ab-8229-456c-aac5-6dde39c52eaa,004ff832-1acf-4fd9-ab87-76b2c4a74d17}', 'J34W9WRX', NULL, NULL, '{"game":"memory","memory":{"rows":2,"cols":4,"seats":2},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"active","version":6,"at":"2026-12-29T23:46:16.031Z","clock_started":"2026-12-29T23:46:16.031Z","host":0,"seats":[{"occupant":{"player":"5b1127ab-8229-456c-aac5-6dde39c52eaa"}},{"occupant":{"player":"004ff832-1acf-4fd9-ab87-76b2c4a74d17"}}],"game":{"memory":{"options":{"rows":2,"cols":4,"seats":2},"client_seed":"","symbols":[2,3,1,0,3,0,2,1],"matched":0,"up":[0,1],"moves":2,"started_at":"2026-12-29T23:46:15.997Z","elapsed_ms":34,"contest":{"ready":["",""],"turn":0,"pairs":[{"seat":0,"pairs":0},{"seat":1,"pairs":0}],"passes":0,"winners":[]}}}}'),
	('01a2c432-89a2-724e-979c-1e940e0a6a85', NULL, NULL, 44, 1, 2, 'dou_dizhu', 'finished', '\x6507e3c082df750defa9cd888a4b4807a0a2e5ac4a51e3b558ec365758977d4b', '{edfefdea-7b4a-470f-82d0-16d31fa5cb83}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true,"terms":{"fee_percent":5}}', '{"seating":"solo","ranked":true,"terms":{"fee_percent":5},"status":"finished","version":44,"at":"2026-12-29T23:46:16.384Z","clock_started":"2026-12-29T23:46:16.384Z","host":0,"seats":[{"occupant":{"player":"edfefdea-7b4a-470f-82d0-16d31fa5cb83"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[0,1126175271321602,2329410947514368],"kitty":4512395720409088,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":1},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[12288,393216,0,2684354560,38654705664,0,158329674399744,0,0,96,6291456,0,0,16,0,137438953472,1099511627776,0,281474976710656,0,72057594037927936,0,0,1804,0,0,65536,8796093022208,35184372088832,0,562949953421312,0,0,4503599627370496,0,0,42485889]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":20},{"seat":1,"net":-10},{"seat":2,"net":-10}],"capped":false}}}}');

INSERT INTO public.statistics VALUES
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 1, 0, -10, 0, 0, 'dou_dizhu', '{}'),
	('9aee2060-afa0-49cb-878c-902dd712610a', 1, 1, 120, 1, 1, 'dou_dizhu', '{}'),
	('909588e3-1790-4918-86d7-0fedc546c94e', 1, 0, -80, 0, 0, 'dou_dizhu', '{}'),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 1, 0, -80, 0, 0, 'dou_dizhu', '{}'),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 1, 1, 160, 1, 1, 'dou_dizhu', '{}'),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 3, 3, 75, 0, 0, 'san_gong', '{}'),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 2, 1, 0, 0, 0, 'san_gong', '{}'),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 1, 0, -30, 0, 0, 'dou_dizhu', '{}'),
	('0411e20d-ad43-441f-b290-d803445e51f7', 1, 0, -20, 0, 0, 'dou_dizhu', '{}'),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 1, 0, -20, 0, 0, 'dou_dizhu', '{}'),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 1, 1, 40, 1, 1, 'dou_dizhu', '{}'),
	('9368f869-649c-450b-9a63-1a83561ea540', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 2, 0, -50, 0, 0, 'san_gong', '{}'),
	('1d273544-2072-4207-be15-ad5d6224c720', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', 1, 0, 0, 0, 0, 'dou_dizhu', '{}'),
	('de5d716f-425d-4019-b67f-3ea05951da20', 1, 0, -60, 0, 0, 'dou_dizhu', '{}'),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 1, 0, -60, 0, 0, 'dou_dizhu', '{}'),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 1, 1, 120, 1, 1, 'dou_dizhu', '{}'),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 1, 0, 0, 0, 0, 'dou_dizhu', '{}'),
	('5e981079-1279-4656-b50e-9bf351dd223f', 1, 0, 0, 0, 0, 'dou_dizhu', '{}');
INSERT INTO public.tokens VALUES
	('\x77858b2f53223fa580bc0bac28f3ad2418211cdb44739054db1cc6052124d11b', '22f5d291-3b3b-47f6-850e-555363c6cb0f', '2027-12-31 23:46:05.542194+00'),
	('\xafa15169d5ff015d08b446140a567e7abae1a5808282039e004661f3a16bda27', 'a5a18517-5f27-4fbd-ba8b-cc92e1aab452', '2027-12-31 23:46:07.596941+00'),
	('\x6292ee8cc0ff7d28379a6e47afc42e97ec5e5d35bafe0761751f30b1041b89c2', '1b2779ae-2e80-44e1-8af9-c02d3428964a', '2027-12-31 23:46:07.638801+00'),
	('\x4719f3ac1af9e18828dd4f915273e0c788451b229595991ee1f2ab8a513ca10c', '9aee2060-afa0-49cb-878c-902dd712610a', '2027-12-31 23:46:07.652027+00'),
	('\x0345b9be0042f04ed7614160f3c6f5b000ff551fbcc76dd3cc55394fb36053a0', '909588e3-1790-4918-86d7-0fedc546c94e', '2027-12-31 23:46:07.879435+00'),
	('\xfbac07dec60c91cd0c67739f4a0761f5d670a89839b3de70edbbda2ac6c2a1c9', 'f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', '2027-12-31 23:46:07.887085+00'),
	('\x553c79320f9b7fc3ec6267dc144d2d16b8c07f28812a66bbe4b03176180cd731', '57fff60a-7538-4f35-a75e-8e909c6769e6', '2027-12-31 23:46:07.893915+00'),
	('\xc2d8f701ffe71fa244b09a28987086ed924c5bd76918e22008634ff166912df8', 'c53e67ff-4f62-4842-b1aa-281982926188', '2027-12-31 23:46:08.595798+00'),
	('\x21f4c04e1d928f4f6a8b0c1d02bc7440367b6df4d119cd2c307016f98bd07a9d', '3e5e9bbe-d455-4ff7-a6ec-8189883b6099', '2027-12-31 23:46:08.622888+00'),
	('\x587bd0114d493c042e8a783e2a9970054d53ee46bb824f3849439928dfc91f28', '0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', '2027-12-31 23:46:08.671404+00'),
	('\x3025fed2a1a17438f9d67a8eb98bd03e6236add57940a00080ca89538a22e91c', 'c11fbe4b-8168-42f4-ad6b-09e53d0706be', '2027-12-31 23:46:08.68552+00'),
	('\x1e3f498775e172c9f440760d57a75cfc4f05bafa457d52a5e97f7c1a12cfba42', 'e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', '2027-12-31 23:46:08.693633+00'),
	('\xe9edcba523192ee2f9cb3b3465ecf0039a7f235ade9abbcf0588a612c04f3c13', '47372d9c-018c-4f55-a7ab-55b75a0c6959', '2027-12-31 23:46:08.97629+00'),
	('\x4862dece0ae17fc6ee4483141d532c658b5ce189f50d829381381d4e312ad42e', '31733d9b-9443-4d7b-bde0-ab093dd91e82', '2027-12-31 23:46:09.03667+00'),
	('\xa2322088f18b4933bba3980a3aac54b9f667bfff6f049008c28df66a58b54adb', '29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', '2027-12-31 23:46:09.043159+00'),
	('\x7e515fac724e4389815fc1f4ed85c101f5cee429b1fce28338c10d1357889aaa', '5219fb3b-164f-4070-b989-c6c78bf5d3bf', '2027-12-31 23:46:09.155886+00'),
	('\xa3282097fbd3de2a1aec3838024743caeaa1d95cf171929ddf5001d5348e5ca1', '3090c094-80a3-461c-b663-af0c7a9206e4', '2027-12-31 23:46:09.189309+00'),
	('\x5dc6522c74d439cf4605cbd80eaba2cf256a9b3792cc9d676064bbe883c687fb', '4025829b-8b2e-40d7-867a-bb996f4a626e', '2027-12-31 23:46:09.196873+00'),
	('\xa4b29e8bf2dc672b42f643fb6b8cfab6b4277008e2e84047e592ad78ab3af078', '97bd4757-e326-4523-a3e2-11c9eded4b4a', '2027-12-31 23:46:09.265924+00'),
	('\xbe3894e6c52c0aeac79be100b96052c23845983d952a65b21d66ef2e26345572', 'e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', '2027-12-31 23:46:09.892411+00'),
	('\xdb14da121acf6718ef11b5dc36fde17065cb532fd59c9ac7bde5c1c9650836fe', '376de7f3-6b07-48c1-95fd-5dedaebd5659', '2027-12-31 23:46:10.949329+00'),
	('\xa458816aa9b0b46dbd5e93e724e1e2f37c305fb43261a300c62e42cbb6fcb465', '78f329f7-8250-48f8-927e-54ede4f99b12', '2027-12-31 23:46:11.015816+00'),
	('\x32720fa121d595aad8d0a2920d4973997a3b60202127855e7ad2493d391c13ab', '10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', '2027-12-31 23:46:11.028705+00'),
	('\x482d25bcf10fec7b018e1b0b28ec75b426986089c8b2bbbc15924499123da800', '9844d747-7446-4b45-a087-4a0f8353c1ca', '2027-12-31 23:46:11.241452+00'),
	('\x6b85f0b356c8332493c7c79ba0bb423b21cff7639ad308e94f4e540f12a16af0', '7903cdc1-73d5-4398-ac35-edd690de823c', '2027-12-31 23:46:11.255714+00'),
	('\x04635f883c820a3f6ac6fbffa2c2ce4c186a342562612e18286240192c50335d', '0411e20d-ad43-441f-b290-d803445e51f7', '2027-12-31 23:46:11.268549+00'),
	('\xf00418af0c2452fecfabbc602ff6f6cb58418cb512097f7f6028a02583a63dd0', 'd4278764-b1fa-4b57-a177-d820f6f2c270', '2027-12-31 23:46:12.237456+00'),
	('\x5bbb3f30e8bac73be76fe69dba69439987a7f108ea3d255cb9134567d2f6bf00', '72a06725-4d3e-4080-bb4a-63032903f4d4', '2027-12-31 23:46:12.269784+00'),
	('\xa6657947b66691b870241f46b11736967c8f89027bb3bc24f332a3084d98a0c6', 'b359a6c3-fd51-4a30-937e-1c0b8044c642', '2027-12-31 23:46:12.33772+00'),
	('\xdd4a216565cdaa68741be4c7e1b621b349a10dbca4c03e4b75e0b904c567467e', 'f30be4d7-e86d-4a88-8c72-21d9e1ce5686', '2027-12-31 23:46:12.35403+00'),
	('\xbb8d87ce24e75c515f07639968a795c41db915ea179b961fbbccacaa4e8cc234', '5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', '2027-12-31 23:46:12.363189+00'),
	('\xe3a300632394ec9ba7db8bed0d2f39efbb6bd1016f4d7cad0b185daec6d60160', '9368f869-649c-450b-9a63-1a83561ea540', '2027-12-31 23:46:12.648356+00'),
	('\xf73727c2885d808cf67d950f1f55c9d30a3600176e20e3394ee01a8b7f36b336', '1d273544-2072-4207-be15-ad5d6224c720', '2027-12-31 23:46:12.727034+00'),
	('\x6107bd5b2de5dedeb8f9a76a3c1184b5057cbf5d280fd67615ba5f704a62b564', 'cb942ca7-3629-4d61-a39a-a63dd39a0aae', '2027-12-31 23:46:12.733723+00'),
	('\x0edeb10aca50cee34fff97caee01094e0d82466b970eaa622b5ce8cb3df14931', '2a5e3011-f55c-4604-a3ac-7d848fabb0a3', '2027-12-31 23:46:12.862249+00'),
	('\x31ea0a5f380429fc097dde42da48447a8b0ed0377145fec76c6a7d0bf95e9c07', '734f2b61-5814-44ab-9092-09cbb61595e6', '2027-12-31 23:46:12.897962+00'),
	('\xbb4183680a0b989eb31a9c3d9ad004cabdde0afb2293e3449302862c47bbe643', 'c4335794-f5e5-41fd-9064-0938c05dc82b', '2027-12-31 23:46:12.904356+00'),
	('\xe84fd1ac383982ad6830abf8ae7712bc2337cda71e57693998791f987b328070', 'd2f57eeb-3bfd-4180-ad30-1dcc4166bac3', '2027-12-31 23:46:12.997142+00'),
	('\xd7a1395e08ed26178f605d31b832942720a196c62bade75d118fb9c42c0d9426', '846e8dd4-16c3-4e80-873f-a24f28b7be43', '2027-12-31 23:46:13.704653+00'),
	('\x8b437d3e088b1d21dc1a9ed969d700d419c851cfd56ea04d9ef2b41f4f53cc0b', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '2027-12-31 23:46:13.867212+00'),
	('\x5f4e3f7c80d547c44806e11f61fc7bc1305ec48b58a343ac82f241eadec5ebe6', '98803f3b-d370-4d89-8981-c3c28d15ee98', '2027-12-31 23:46:14.292988+00'),
	('\x19b1382396b1cf43aeb53c75dbed1ef309d7b0e4e1b6e412106970a241af7bfc', '94dfaaf2-fe17-441e-99f1-171f54740427', '2027-12-31 23:46:14.305059+00'),
	('\x67a8ca3788748294a0c1f6d605105ccc7be1841a8d8ddeeba1bc437ffd6578d0', 'de5d716f-425d-4019-b67f-3ea05951da20', '2027-12-31 23:46:14.314842+00'),
	('\x6698f1982a0b95da6ea7497d1a045b359c140faaf4e2260c2f841adf99827f5a', '48a3858c-eba5-4846-b467-db32b5fe9f9a', '2027-12-31 23:46:15.29024+00'),
	('\x98d19443b7e428f72466c57eb7698f6f45bb3183194497658f3e79c874077fcf', '5e981079-1279-4656-b50e-9bf351dd223f', '2027-12-31 23:46:15.300738+00'),
	('\x1bc21cbe0c145a936586f23992a045d73e67b32e4f269f1e518b9a69f0361fbb', '7897df81-b279-4cad-b972-7fb3a7f8a399', '2027-12-31 23:46:15.853631+00'),
	('\xe7ee12e88d26d22a9a590e18f02731e4bd866d1b46e427d9c8202d654f10038f', 'c84262a8-a2b7-4069-a1d0-52c96bbfad3c', '2027-12-31 23:46:15.862653+00'),
	('\x53622b4762f161b855eff209d90cdae92e209706a94addffb4eb1bb3c33dc5b4', '5b1127ab-8229-456c-aac5-6dde39c52eaa', '2027-12-31 23:46:15.892354+00'),
	('\x7eac36faab7ac19361ac387b4a76c43021ee72672bf6c94182ab63e013a82e09', '004ff832-1acf-4fd9-ab87-76b2c4a74d17', '2027-12-31 23:46:15.900716+00'),
	('\x26a7bea481ec343846c4fa48ae11e349c0e9b4f726e1781b9008e1c45f80a7c1', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '2027-12-31 23:46:16.092224+00');
INSERT INTO public.tournament_results VALUES
	('01a2c432-80d4-76a6-a6c7-6084bdc8f900', '02908fe0-2271-4858-93ac-e3c97d5d16dc', '01a2c432-80fb-7997-b8a9-751711d97ed5', 1, -450, NULL),
	('01a2c432-80c4-737d-96b1-c649e1c917f0', '98803f3b-d370-4d89-8981-c3c28d15ee98', '01a2c432-82b9-770c-8d21-16b1a5507d50', 1, 60, NULL),
	('01a2c432-80c4-737d-96b1-c649e1c917f0', '94dfaaf2-fe17-441e-99f1-171f54740427', '01a2c432-82b9-770c-8d21-16b1a5507d50', 1, -120, NULL),
	('01a2c432-80c4-737d-96b1-c649e1c917f0', 'de5d716f-425d-4019-b67f-3ea05951da20', '01a2c432-82b9-770c-8d21-16b1a5507d50', 1, 60, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	('01a2c432-80c4-737d-96b1-c649e1c917f0', 1, '2026-12-29 23:46:13.834+00', '2026-12-29 23:46:13.804+00', '2026-12-30 23:46:13.804+00', 300, '杯', 'dou_dizhu', '{"stake": 10, "bidding": "points", "doubling": false}', '[]', '{}', NULL, 3, true, NULL, NULL, 0, '[]', NULL, NULL, false, 'open', NULL, 0, NULL, NULL, NULL),
	('01a2c432-80d4-76a6-a6c7-6084bdc8f900', 2, '2026-12-29 23:46:13.85+00', '2026-12-29 23:46:13.804+00', '2026-12-30 23:46:13.804+00', 300, '杯', 'dou_dizhu', '{"stake": 10, "bidding": "points", "doubling": false}', '["medium", "medium"]', '{}', 2, NULL, false, NULL, NULL, 10, '[]', NULL, NULL, false, 'open', NULL, 0, NULL, NULL, NULL);

INSERT INTO public.voids VALUES
	('01a2c432-89a2-724e-979c-1e940e0a6a85', 'edfefdea-7b4a-470f-82d0-16d31fa5cb83', '2026-12-29 23:46:16.411+00', -19, -19);
INSERT INTO public.wallets VALUES
	('22f5d291-3b3b-47f6-850e-555363c6cb0f', 990, 0, 3),
	('a5a18517-5f27-4fbd-ba8b-cc92e1aab452', 1000, 0, 1),
	('1b2779ae-2e80-44e1-8af9-c02d3428964a', 1000, 0, 1),
	('72a06725-4d3e-4080-bb4a-63032903f4d4', 520, 480, 2),
	('9aee2060-afa0-49cb-878c-902dd712610a', 1120, 0, 3),
	('5b1127ab-8229-456c-aac5-6dde39c52eaa', 1000, 0, 1),
	('004ff832-1acf-4fd9-ab87-76b2c4a74d17', 1000, 0, 1),
	('b359a6c3-fd51-4a30-937e-1c0b8044c642', 520, 480, 2),
	('909588e3-1790-4918-86d7-0fedc546c94e', 920, 0, 3),
	('57fff60a-7538-4f35-a75e-8e909c6769e6', 920, 0, 3),
	('f7b9529d-29ac-4813-b5dc-2eccdfeebe4e', 1160, 0, 3),
	('f30be4d7-e86d-4a88-8c72-21d9e1ce5686', 520, 480, 2),
	('5efa7a6c-b04f-49b3-8cca-52768e9e1fdd', 520, 480, 2),
	('c53e67ff-4f62-4842-b1aa-281982926188', 1000, 0, 3),
	('3e5e9bbe-d455-4ff7-a6ec-8189883b6099', 520, 480, 2),
	('0ee4ab7d-6a4d-4b71-850e-21ff6f2314bc', 520, 480, 2),
	('c11fbe4b-8168-42f4-ad6b-09e53d0706be', 520, 480, 2),
	('e4cd0c81-4a9a-41f1-8434-e9e1848a8b95', 520, 480, 2),
	('9368f869-649c-450b-9a63-1a83561ea540', 975, 0, 5),
	('47372d9c-018c-4f55-a7ab-55b75a0c6959', 1075, 0, 7),
	('edfefdea-7b4a-470f-82d0-16d31fa5cb83', 1000, 0, 5),
	('29d5dd5b-aa2d-4566-bfa8-d4160f8c9780', 1000, 0, 4),
	('cb942ca7-3629-4d61-a39a-a63dd39a0aae', 950, 0, 3),
	('31733d9b-9443-4d7b-bde0-ab093dd91e82', 975, 0, 5),
	('5219fb3b-164f-4070-b989-c6c78bf5d3bf', 1025, 0, 3),
	('1d273544-2072-4207-be15-ad5d6224c720', 975, 0, 5),
	('2a5e3011-f55c-4604-a3ac-7d848fabb0a3', 1025, 0, 3),
	('4025829b-8b2e-40d7-867a-bb996f4a626e', 975, 0, 2),
	('3090c094-80a3-461c-b663-af0c7a9206e4', 950, 25, 3),
	('97bd4757-e326-4523-a3e2-11c9eded4b4a', 1000, 0, 1),
	('e6cd1cc8-6d83-4cd5-ac3d-22d19e8a44ce', 1000, 0, 1),
	('376de7f3-6b07-48c1-95fd-5dedaebd5659', 1000, 0, 1),
	('78f329f7-8250-48f8-927e-54ede4f99b12', 1000, 0, 1),
	('10971dcd-d0cd-4f53-8030-2d4ef5fd1be4', 970, 0, 3),
	('c4335794-f5e5-41fd-9064-0938c05dc82b', 1025, 0, 3),
	('734f2b61-5814-44ab-9092-09cbb61595e6', 1000, 25, 4),
	('0411e20d-ad43-441f-b290-d803445e51f7', 980, 0, 3),
	('7903cdc1-73d5-4398-ac35-edd690de823c', 980, 0, 3),
	('9844d747-7446-4b45-a087-4a0f8353c1ca', 1040, 0, 3),
	('d4278764-b1fa-4b57-a177-d820f6f2c270', 1000, 0, 3),
	('d2f57eeb-3bfd-4180-ad30-1dcc4166bac3', 1000, 0, 1),
	('846e8dd4-16c3-4e80-873f-a24f28b7be43', 1000, 0, 1),
	('02908fe0-2271-4858-93ac-e3c97d5d16dc', 990, 0, 2),
	('98803f3b-d370-4d89-8981-c3c28d15ee98', 940, 0, 3),
	('de5d716f-425d-4019-b67f-3ea05951da20', 940, 0, 3),
	('94dfaaf2-fe17-441e-99f1-171f54740427', 1114, 0, 4),
	('48a3858c-eba5-4846-b467-db32b5fe9f9a', 1000, 0, 1),
	('5e981079-1279-4656-b50e-9bf351dd223f', 1000, 0, 1),
	('7897df81-b279-4cad-b972-7fb3a7f8a399', 1000, 0, 1),
	('c84262a8-a2b7-4069-a1d0-52c96bbfad3c', 1000, 0, 1);

INSERT INTO public.words VALUES
	('官方客服', '官方客服', 'reserved'),
	('bot1', 'Bot 1', 'reserved'),
	('bot2', 'Bot 2', 'reserved'),
	('bot3', 'Bot 3', 'reserved');

SELECT pg_catalog.setval('public.tournaments_number_seq', 2, true);
SELECT pg_catalog.setval('public.unnumbered_events_serial_seq', 250, true);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.active_players
    ADD CONSTRAINT active_players_pkey PRIMARY KEY (day, player_id);
ALTER TABLE ONLY public.admin_action_details
    ADD CONSTRAINT admin_action_details_pkey PRIMARY KEY (action_id);
ALTER TABLE ONLY public.admin_actions
    ADD CONSTRAINT admin_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.admin_keys
    ADD CONSTRAINT admin_keys_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.admin_keys
    ADD CONSTRAINT admin_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.apple_grants
    ADD CONSTRAINT apple_grants_pkey PRIMARY KEY (identity_hash);
ALTER TABLE ONLY public.board_entries
    ADD CONSTRAINT board_entries_pkey PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.counting
    ADD CONSTRAINT counting_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (username_key);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_player_id_key UNIQUE (player_id);
ALTER TABLE ONLY public.daily_counts
    ADD CONSTRAINT daily_counts_pkey PRIMARY KEY (player_id, day, what);
ALTER TABLE ONLY public.daily_totals
    ADD CONSTRAINT daily_totals_pkey PRIMARY KEY (day, name);
ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (webhook_id, number);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, player_id);
ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (number);
ALTER TABLE ONLY public.feed_head
    ADD CONSTRAINT feed_head_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.grant_claims
    ADD CONSTRAINT grant_claims_pkey PRIMARY KEY (player_id, kind);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.ledger_messages
    ADD CONSTRAINT ledger_messages_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.listing
    ADD CONSTRAINT listing_pkey PRIMARY KEY (is_only_row);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (session_id, version);
ALTER TABLE ONLY public.login_failures
    ADD CONSTRAINT login_failures_pkey PRIMARY KEY (username_hash);
ALTER TABLE ONLY public.memory_bests
    ADD CONSTRAINT memory_bests_pkey PRIMARY KEY (player_id, formula_version, rows, cols);
ALTER TABLE ONLY public.packed_sessions
    ADD CONSTRAINT packed_sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.policies
    ADD CONSTRAINT policies_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.preferences
    ADD CONSTRAINT preferences_friend_code_key UNIQUE (friend_code);
ALTER TABLE ONLY public.preferences
    ADD CONSTRAINT preferences_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.rank_counts
    ADD CONSTRAINT rank_counts_pkey PRIMARY KEY (board, level, node);
ALTER TABLE ONLY public.relations
    ADD CONSTRAINT relations_pkey PRIMARY KEY (player_id, other_id, kind);
ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (player_id, key_hash);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (session_id, player_id, round);
ALTER TABLE ONLY public.sanctions
    ADD CONSTRAINT sanctions_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id, session_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.spent_codes
    ADD CONSTRAINT spent_codes_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.statistics
    ADD CONSTRAINT statistics_pkey PRIMARY KEY (player_id, game);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.tournament_results
    ADD CONSTRAINT tournament_results_pkey PRIMARY KEY (tournament_id, player_id, session_id, round);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_number_key UNIQUE (number);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.unnumbered_events
    ADD CONSTRAINT unnumbered_events_pkey PRIMARY KEY (serial);
ALTER TABLE ONLY public.voids
    ADD CONSTRAINT voids_pkey PRIMARY KEY (session_id, player_id);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.words
    ADD CONSTRAINT words_pkey PRIMARY KEY (key);
CREATE INDEX admin_actions_by_kind ON public.admin_actions USING btree (action, id);
CREATE INDEX admin_actions_by_player ON public.admin_actions USING btree (player_id, id) WHERE (player_id IS NOT NULL);
CREATE UNIQUE INDEX admin_keys_by_name ON public.admin_keys USING btree (lower(name)) WHERE (revoked_at IS NULL);
CREATE INDEX apple_grants_to_revoke ON public.apple_grants USING btree (revoke_at) WHERE (revoke_at IS NOT NULL);
CREATE INDEX bans_by_end ON public.sanctions USING btree (ban_ends_at) WHERE (ban_ends_at IS NOT NULL);
CREATE INDEX board_order ON public.board_entries USING btree (board, key, player_id) WHERE listed;
CREATE INDEX credentials_with_invisibles ON public.credentials USING btree (public.visible_username_key(username_key)) WHERE (public.visible_username_key(username_key) <> username_key);
CREATE INDEX daily_counts_by_day ON public.daily_counts USING btree (day);
CREATE INDEX deliveries_due ON public.deliveries USING btree (webhook_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX deliveries_given_up ON public.deliveries USING btree (webhook_id, number) WHERE ((due_at IS NULL) AND (failure IS NOT NULL));
CREATE INDEX entrants_playing ON public.entrants USING btree (tournament_id) WHERE (open_session IS NOT NULL);
CREATE INDEX hidden_standings ON public.board_entries USING btree (board) WHERE ((board < 0) AND (NOT listed));
CREATE INDEX identities_by_player ON public.identities USING btree (player_id);
CREATE INDEX inbox_by_expiry ON public.inbox USING btree (expires_at);
CREATE INDEX inbox_by_sender ON public.inbox USING btree (((data ->> 'sender_id'::text))) WHERE ((data ->> 'sender_id'::text) IS NOT NULL);
CREATE INDEX ledger_by_time ON public.ledger USING btree (at);
CREATE INDEX log_by_key ON public.log USING btree (session_id, key_hash) WHERE (key_hash IS NOT NULL);
CREATE INDEX login_failures_by_age ON public.login_failures USING btree (retry_at);
CREATE INDEX open_reports_by_session ON public.reports USING btree (session_id) WHERE (status = 'open'::text);
CREATE INDEX packed_sessions_by_invite ON public.packed_sessions USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX players_by_age ON public.players USING btree (created_at);
CREATE INDEX players_by_grams ON public.players USING gin (public.name_grams(name) COLLATE "C") WITH (gin_pending_list_limit='128');
CREATE INDEX players_by_name ON public.players USING btree (lower(name) COLLATE "C", id) WHERE (NOT deleted);
CREATE INDEX rank_changes_by_board ON public.rank_changes USING btree (board) WITH (deduplicate_items=off);
CREATE INDEX relations_by_other ON public.relations USING btree (other_id);
CREATE INDEX reports_by_player ON public.reports USING btree (player_id, id) WHERE (player_id IS NOT NULL);
CREATE INDEX reports_by_reporter ON public.reports USING btree (reporter_id, id);
CREATE INDEX reports_by_status ON public.reports USING btree (status, id);
CREATE INDEX request_keys_by_age ON public.request_keys USING btree (created_at);
CREATE INDEX results_by_time ON public.results USING btree (at);
CREATE INDEX seasons_open ON public.tournaments USING btree (season_board) WHERE ((season_board IS NOT NULL) AND (stage = 'open'::text));
CREATE INDEX seats_filed ON public.seats USING btree (uuid_hash_extended(player_id, (hashtext((game || ended_as)))::bigint), session_id) WHERE (ended_as IS NOT NULL);
CREATE INDEX seats_open ON public.seats USING btree (player_id) WHERE open;
CREATE INDEX seats_unfiled ON public.seats USING btree (player_id, session_id) WHERE ((ended_as IS NULL) AND (NOT open));
CREATE UNIQUE INDEX sessions_by_invite ON public.sessions USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX sessions_by_wake ON public.sessions USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX sessions_waiting ON public.sessions USING btree (queue, id) WHERE ((queue IS NOT NULL) AND (status = 'waiting'::text));
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id);
CREATE INDEX tournaments_to_repeat ON public.tournaments USING btree (starts_at) WHERE ((repeat IS NOT NULL) AND (next_id IS NULL));
CREATE INDEX tournaments_unfinished ON public.tournaments USING btree (number) WHERE (stage <> ALL (ARRAY['settled'::text, 'cancelled'::text]));
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_ledger_change();
CREATE TRIGGER keep_top_score AFTER INSERT ON public.results FOR EACH ROW WHEN ((new.game = 'memory'::text)) EXECUTE FUNCTION public.keep_top_score();
UPDATE public.tokens SET expires_at = '2999-01-01 00:00:00+00';
