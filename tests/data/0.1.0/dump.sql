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
CREATE FUNCTION public.apply_effects(landed uuid[], effects jsonb, max_open integer) RETURNS json
    LANGUAGE plpgsql STRICT
    AS $$
declare
    players uuid[] := array(select jsonb_array_elements_text(effects -> 'players'));
    items jsonb;
    rematch record;
begin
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

    items := of_sessions(effects -> 'keys', landed);
    if items is not null then
        insert into request_keys (player_id, key_hash, request_hash, session_id, version)
        select player_id, key_hash, request_hash, session_id, version
        from jsonb_populate_recordset(null::request_keys, items);
    end if;
    items := of_sessions(effects -> 'seats', landed);
    if items is not null then
        perform change_seats(items, max_open);
    end if;
    items := of_sessions(effects -> 'movements', landed);
    if items is not null then
        perform post_movements(items);
    end if;
    items := of_sessions(effects -> 'outcomes', landed);
    if items is not null then
        perform record_outcomes(items);
    end if;

    return json_build_object(
        'chips', (select json_object_agg(player_id, chips) from wallets where player_id = any (players)),
        'personal_bests', case when items @> '[{"game": "memory"}]' then array(
            select session_id from jsonb_to_recordset(items) as (session_id uuid, game text)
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
CREATE FUNCTION public.of_sessions(items jsonb, ids uuid[]) RETURNS jsonb
    LANGUAGE plpgsql IMMUTABLE STRICT
    AS $$
begin
    return (
        select jsonb_agg(item order by position)
        from jsonb_array_elements(items) with ordinality as items (item, position)
        where (item ->> 'session_id')::uuid = any (ids)
    );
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
    elapsed_ms bigint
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
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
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
CREATE TABLE public.board_entries (
    player_id uuid NOT NULL,
    board bigint NOT NULL,
    key bigint NOT NULL,
    listed boolean NOT NULL,
    score integer,
    session_id uuid
);
CREATE TABLE public.credentials (
    username_key text NOT NULL COLLATE pg_catalog."C",
    player_id uuid NOT NULL,
    username text NOT NULL,
    password_hash text NOT NULL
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
CREATE TABLE public.ledger (
    player_id uuid NOT NULL,
    number bigint NOT NULL,
    amount bigint NOT NULL,
    balance_after bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    session_id uuid,
    reason text NOT NULL,
    CONSTRAINT no_overdraft CHECK ((balance_after >= 0))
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
    score integer NOT NULL
);
CREATE TABLE public.players (
    id uuid NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    name text NOT NULL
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
CREATE TABLE public.request_keys (
    player_id uuid NOT NULL,
    key_hash uuid NOT NULL,
    request_hash bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    session_id uuid,
    version integer,
    response json
);
CREATE TABLE public.seats (
    player_id uuid NOT NULL,
    session_id uuid NOT NULL,
    open boolean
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
CREATE TABLE public.statistics (
    player_id uuid NOT NULL,
    played bigint NOT NULL,
    won bigint NOT NULL,
    net bigint NOT NULL,
    played_as_landlord bigint NOT NULL,
    won_as_landlord bigint NOT NULL,
    game text NOT NULL COLLATE pg_catalog."C"
)
WITH (fillfactor='80');
CREATE TABLE public.tokens (
    hash bytea NOT NULL,
    player_id uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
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
INSERT INTO public._sqlx_migrations VALUES
	(1, 'players', '2026-12-25 19:37:54.312847+00', true, '\x2fa34f1ef5d0054ea8a6f5a13f7f5a43bc5b6bbf767f13e751839a4085ce52b75203d7f2a513489fd9d34fd9900dcbfd', 23870250),
	(2, 'leaderboards', '2026-12-25 19:37:54.337764+00', true, '\xf71ea1b5c5c3725dc8a9a3181cf5bba5afd343175e67754783455b13015ddcacf34332fcbba999e2a38d20f37610bce1', 15393724),
	(3, 'wallets', '2026-12-25 19:37:54.353726+00', true, '\x99a91c3990d19849b99ed05fb68751f03cee8e8f28b57162033d34baec47a696c635f10cac305465201b9fa8b6777c5e', 9510993),
	(4, 'results', '2026-12-25 19:37:54.363784+00', true, '\x12321f0826902626d9e75ed412759cc1d294a1410a97f2eef3e37ec90417f802692cd0da1502c5036b06ef6edcb07ac2', 12201909),
	(5, 'admin', '2026-12-25 19:37:54.37664+00', true, '\x130d8b0f069447ad608bac86e0a4498fdbaa550989fb70b5dd0645e0b5930778f4c8103b963fb7df5d6b965102940e75', 5604501),
	(6, 'sessions', '2026-12-25 19:37:54.382824+00', true, '\xd69baee33df9417dded4a0ca9d872f5b37ad658dbb87e3072c748c40b60b60ec409e44860bd4ae2f8e23b7e47c61e93a', 14329843);

INSERT INTO public.board_entries VALUES
	('fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab', 100000000, -1000, true, NULL, NULL),
	('e09934b5-8ccf-4783-843c-b4b9dd8c8aa1', 100000000, -1000, true, NULL, NULL),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 100000000, -960, true, NULL, NULL),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 310739974, 40, true, NULL, NULL),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 300000000, 40, true, NULL, NULL),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 320105710, 40, true, NULL, NULL),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 200000000, -1484, true, NULL, NULL),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 100000000, -1020, true, NULL, NULL),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 100000000, -960, true, NULL, NULL),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 100000000, -1020, true, NULL, NULL),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 320105710, -20, true, NULL, NULL),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 310739974, -20, true, NULL, NULL),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 320105710, 40, true, NULL, NULL),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 300000000, 40, true, NULL, NULL),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 320105710, -20, true, NULL, NULL),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 310739974, 40, true, NULL, NULL),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 300000000, -20, true, NULL, NULL),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 310739974, -20, true, NULL, NULL),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 300000000, -20, true, NULL, NULL),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 200000000, -1516, true, NULL, NULL),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 200000000, -1484, true, NULL, NULL),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 200000000, -1516, true, NULL, NULL),
	('84829084-788a-492b-aebf-df5a0fb43756', 100000000, -1000, true, NULL, NULL),
	('ce1a0ec9-f273-43fb-ad12-8b49c09962a0', 100000000, -1000, true, NULL, NULL),
	('6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', 100000000, -1000, true, NULL, NULL),
	('af799c35-023d-4b52-a45c-640bb9a79186', 100000000, -1000, true, NULL, NULL),
	('92ecf1cf-3219-4335-a47f-9e584fac22ee', 100000000, -1000, true, NULL, NULL),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 100000000, -1000, true, NULL, NULL),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 410739974, 0, true, NULL, NULL),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 420105710, 0, true, NULL, NULL),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 400000000, 0, true, NULL, NULL),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 100000000, -1000, true, NULL, NULL),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 420105710, 0, true, NULL, NULL),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 410739974, 0, true, NULL, NULL),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 400000000, 0, true, NULL, NULL),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 100000000, -962, true, NULL, NULL),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 400000000, 38, true, NULL, NULL),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 420105710, 38, true, NULL, NULL),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 410739974, 38, true, NULL, NULL),
	('36d76a55-45b8-4425-95db-1da500608fc5', 100000000, -1025, true, NULL, NULL),
	('36d76a55-45b8-4425-95db-1da500608fc5', 420105710, -25, true, NULL, NULL),
	('36d76a55-45b8-4425-95db-1da500608fc5', 400000000, -25, true, NULL, NULL),
	('36d76a55-45b8-4425-95db-1da500608fc5', 410739974, -25, true, NULL, NULL),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 100000000, -1012, true, NULL, NULL),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 100000000, -1025, true, NULL, NULL),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 410739974, -25, true, NULL, NULL),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 420105710, -12, true, NULL, NULL),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 400000000, -25, true, NULL, NULL),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 420105710, -25, true, NULL, NULL),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 410739974, -12, true, NULL, NULL),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 400000000, -12, true, NULL, NULL),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', 100000000, -1000, true, NULL, NULL),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', 14400000000, 35184372089200, true, 640, '01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7'),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', 14410739974, 35184372089200, true, 640, '01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7'),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', 14420105710, 35184372089200, true, 640, '01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7'),
	('24c84e00-17f8-4a43-a6d9-9cfc54048b64', 100000000, -1000, true, NULL, NULL);



INSERT INTO public.ledger VALUES
	('fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab', 1, 1000, 1000, '2026-12-25 19:37:54.592+00', NULL, 'opening'),
	('e09934b5-8ccf-4783-843c-b4b9dd8c8aa1', 1, 1000, 1000, '2026-12-25 19:37:54.639+00', NULL, 'opening'),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 1, 1000, 1000, '2026-12-25 19:37:54.654+00', NULL, 'opening'),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 2, -480, 520, '2026-12-25 19:37:54.67+00', '01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', 'buy_in'),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 3, 440, 960, '2026-12-25 19:37:54.842+00', '01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', 'payout'),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 1, 1000, 1000, '2026-12-25 19:37:54.863+00', NULL, 'opening'),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 1, 1000, 1000, '2026-12-25 19:37:54.878+00', NULL, 'opening'),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 1, 1000, 1000, '2026-12-25 19:37:54.885+00', NULL, 'opening'),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 2, -480, 520, '2026-12-25 19:37:54.896+00', '01a2aeb5-b9d0-792e-959a-86af36e76e02', 'buy_in'),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 2, -480, 520, '2026-12-25 19:37:54.908+00', '01a2aeb5-b9d0-792e-959a-86af36e76e02', 'buy_in'),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 2, -480, 520, '2026-12-25 19:37:54.92+00', '01a2aeb5-b9d0-792e-959a-86af36e76e02', 'buy_in'),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 3, 500, 1020, '2026-12-25 19:37:55.473+00', '01a2aeb5-b9d0-792e-959a-86af36e76e02', 'payout'),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 3, 440, 960, '2026-12-25 19:37:55.473+00', '01a2aeb5-b9d0-792e-959a-86af36e76e02', 'payout'),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 3, 500, 1020, '2026-12-25 19:37:55.473+00', '01a2aeb5-b9d0-792e-959a-86af36e76e02', 'payout'),
	('84829084-788a-492b-aebf-df5a0fb43756', 1, 1000, 1000, '2026-12-25 19:37:55.483+00', NULL, 'opening'),
	('84829084-788a-492b-aebf-df5a0fb43756', 2, -480, 520, '2026-12-25 19:37:55.488+00', '01a2aeb5-bc20-7b2c-8709-5ebebc32576b', 'buy_in'),
	('84829084-788a-492b-aebf-df5a0fb43756', 3, 480, 1000, '2026-12-25 19:37:55.494+00', '01a2aeb5-bc20-7b2c-8709-5ebebc32576b', 'refund'),
	('ce1a0ec9-f273-43fb-ad12-8b49c09962a0', 1, 1000, 1000, '2026-12-25 19:37:55.499+00', NULL, 'opening'),
	('ce1a0ec9-f273-43fb-ad12-8b49c09962a0', 2, -480, 520, '2026-12-25 19:37:55.505+00', '01a2aeb5-bc31-71ef-ab4f-f36e496b3305', 'buy_in'),
	('6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', 1, 1000, 1000, '2026-12-25 19:37:55.523+00', NULL, 'opening'),
	('af799c35-023d-4b52-a45c-640bb9a79186', 1, 1000, 1000, '2026-12-25 19:37:55.529+00', NULL, 'opening'),
	('92ecf1cf-3219-4335-a47f-9e584fac22ee', 1, 1000, 1000, '2026-12-25 19:37:55.535+00', NULL, 'opening'),
	('6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', 2, -480, 520, '2026-12-25 19:37:55.543+00', '01a2aeb5-bc57-7db3-8b9d-8edff34ba948', 'buy_in'),
	('af799c35-023d-4b52-a45c-640bb9a79186', 2, -480, 520, '2026-12-25 19:37:55.552+00', '01a2aeb5-bc57-7db3-8b9d-8edff34ba948', 'buy_in'),
	('92ecf1cf-3219-4335-a47f-9e584fac22ee', 2, -480, 520, '2026-12-25 19:37:55.562+00', '01a2aeb5-bc57-7db3-8b9d-8edff34ba948', 'buy_in'),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 1, 1000, 1000, '2026-12-25 19:37:55.664+00', NULL, 'opening'),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 2, -25, 975, '2026-12-25 19:37:55.677+00', '01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 'bet'),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 3, -25, 950, '2026-12-25 19:37:55.687+00', '01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 'bet'),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 4, -25, 925, '2026-12-25 19:37:55.696+00', '01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 'bet'),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 5, 75, 1000, '2026-12-25 19:37:55.696+00', '01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 'payout'),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 1, 1000, 1000, '2026-12-25 19:37:55.711+00', NULL, 'opening'),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 1, 1000, 1000, '2026-12-25 19:37:55.717+00', NULL, 'opening'),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 2, -25, 975, '2026-12-25 19:37:55.739+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'bet'),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 3, 37, 1012, '2026-12-25 19:37:55.748+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'payout'),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 2, -25, 975, '2026-12-25 19:37:55.748+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'bet'),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 3, 50, 1025, '2026-12-25 19:37:55.748+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'payout'),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 4, -25, 987, '2026-12-25 19:37:55.758+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'bet'),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 4, -25, 1000, '2026-12-25 19:37:55.768+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'bet'),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 5, -25, 962, '2026-12-25 19:37:55.779+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'bet'),
	('36d76a55-45b8-4425-95db-1da500608fc5', 1, 1000, 1000, '2026-12-25 19:37:55.8+00', NULL, 'opening'),
	('36d76a55-45b8-4425-95db-1da500608fc5', 2, -25, 975, '2026-12-25 19:37:55.814+00', '01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', 'bet'),
	('36d76a55-45b8-4425-95db-1da500608fc5', 3, 50, 1025, '2026-12-25 19:37:55.814+00', '01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', 'payout'),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 1, 1000, 1000, '2026-12-25 19:37:55.823+00', NULL, 'opening'),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 1, 1000, 1000, '2026-12-25 19:37:55.829+00', NULL, 'opening'),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 2, -25, 975, '2026-12-25 19:37:55.849+00', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', 'bet'),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 3, 50, 1025, '2026-12-25 19:37:55.858+00', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', 'payout'),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 2, -25, 975, '2026-12-25 19:37:55.858+00', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', 'bet'),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 3, 37, 1012, '2026-12-25 19:37:55.858+00', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', 'payout'),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 4, -25, 1000, '2026-12-25 19:37:55.87+00', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', 'bet'),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', 1, 1000, 1000, '2026-12-25 19:37:55.88+00', NULL, 'opening'),
	('24c84e00-17f8-4a43-a6d9-9cfc54048b64', 1, 1000, 1000, '2026-12-25 19:37:56.282+00', NULL, 'opening');
INSERT INTO public.log VALUES
	('01a2aeb5-b8bc-7d17-9b0f-7ddac1bbd8f4', '2026-12-25 19:37:54.62+00', 1, 0, 'player', '{"type":"join","player_id":"fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-b8bc-7d17-9b0f-7ddac1bbd8f4', '2026-12-25 19:37:54.62+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.67+00', 1, 0, 'player', '{"type":"join","player_id":"f37ea3e7-ffa3-4b17-918e-86e2a1da8aac","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.67+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.67+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.684+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3H","3S","4C","4H","4S","5H","5S","6S","7S","8D","8H","8S","9C","TC","AC","AH","2C"]},{"seat":1,"type":"dealt","cards":["3C","4D","6D","7C","7H","9D","9S","TD","TH","TS","JD","JC","JH","KH","AD","2S","RJ"]},{"seat":2,"type":"dealt","cards":["3D","5D","5C","6C","6H","7D","9H","JS","QD","QC","QS","KD","KS","AS","2D","2H","BJ"]}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.684+00', 5, 2, 'bot', '{"type":"bid","points":2}', '[{"seat":2,"type":"bid","points":2}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.697+00', 6, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6302202696219324289),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.697+00', 7, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"},{"seat":2,"type":"landlord_chosen","cards":["8C","QH","KC"]}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.697+00', 8, 2, 'bot', '{"type":"play","cards":["5D"]}', '[{"seat":2,"type":"played","cards":["5D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.711+00', 9, 0, 'player', '{"type":"play","cards":["8D"]}', '[{"seat":0,"type":"played","cards":["8D"],"kind":"solo"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '2c624232-cdd2-2177-1294-dfbb310aca00', -715818929261080028),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.711+00', 10, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.711+00', 11, 2, 'bot', '{"type":"play","cards":["JS"]}', '[{"seat":2,"type":"played","cards":["JS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.725+00', 12, 0, 'player', '{"type":"play","cards":["AC"]}', '[{"seat":0,"type":"played","cards":["AC"],"kind":"solo"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '4fc82b26-aecb-47d2-868c-4efbe3581732', -150085553351572358),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.725+00', 13, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.725+00', 14, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.739+00', 15, 0, 'player', '{"type":"play","cards":["4C"]}', '[{"seat":0,"type":"played","cards":["4C"],"kind":"solo"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '8527a891-e224-1369-50ff-32ca212b45bc', -4248095565113494538),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.739+00', 16, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.739+00', 17, 2, 'bot', '{"type":"play","cards":["6C"]}', '[{"seat":2,"type":"played","cards":["6C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.752+00', 18, 0, 'player', '{"type":"play","cards":["8H"]}', '[{"seat":0,"type":"played","cards":["8H"],"kind":"solo"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '4523540f-1504-cd17-100c-4835e85b7eef', -5965439549473933733),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.752+00', 19, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.752+00', 20, 2, 'bot', '{"type":"play","cards":["AS"]}', '[{"seat":2,"type":"played","cards":["AS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.765+00', 21, 0, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":0,"type":"played","cards":["2C"],"kind":"solo"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 8024838625356194906),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.765+00', 22, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.765+00', 23, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.778+00', 24, 0, 'player', '{"type":"play","cards":["3H","3S","4H","4S","5H","5S"]}', '[{"seat":0,"type":"played","cards":["3H","3S","4H","4S","5H","5S"],"kind":"pair_chain"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '535fa30d-7e25-dd8a-49f1-536779734ec8', 2129142877127510493),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.778+00', 25, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.778+00', 26, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.792+00', 27, 0, 'player', '{"type":"play","cards":["6S","7S","8S","9C","TC"]}', '[{"seat":0,"type":"played","cards":["6S","7S","8S","9C","TC"],"kind":"straight"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 5593669367720024024),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.792+00', 28, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.792+00', 29, 2, 'bot', '{"type":"play","cards":["QD","QC","QH","QS"]}', '[{"seat":2,"type":"played","cards":["QD","QC","QH","QS"],"kind":"bomb"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.805+00', 30, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.805+00', 31, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.805+00', 32, 2, 'bot', '{"type":"play","cards":["5C","6H","7D","8C","9H"]}', '[{"seat":2,"type":"played","cards":["5C","6H","7D","8C","9H"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.818+00', 33, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.818+00', 34, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.818+00', 35, 2, 'bot', '{"type":"play","cards":["3D","KD","KC","KS"]}', '[{"seat":2,"type":"played","cards":["3D","KD","KC","KS"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.83+00', 36, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.83+00', 37, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.83+00', 38, 2, 'bot', '{"type":"play","cards":["2D","2H"]}', '[{"seat":2,"type":"played","cards":["2D","2H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.842+00', 39, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.842+00', 40, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', '2026-12-25 19:37:54.842+00', 41, 2, 'bot', '{"type":"play","cards":["BJ"]}', '[{"seat":2,"type":"played","cards":["BJ"],"kind":"solo"},{"seat":0,"type":"settled","net":-40},{"seat":1,"type":"settled","net":-40},{"seat":2,"type":"settled","net":80},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.896+00', 1, 0, 'player', '{"type":"join","player_id":"cd944e1b-5e3c-433b-8d30-5bff61bb09f9","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.908+00', 2, 1, 'player', '{"type":"join","player_id":"33f09d87-e18b-4168-95f6-eead0892bcba","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.92+00', 3, 2, 'player', '{"type":"join","player_id":"72f70f1c-3216-4183-922e-e2203d6611fb","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.93+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.94+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.95+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3C","4D","4C","4S","6S","7D","7C","8H","9D","9S","TC","JD","KH","AD","2D","RJ"]},{"seat":1,"type":"dealt","cards":["3H","4H","5H","5S","6D","6C","6H","7S","9H","TH","JH","JS","QC","QH","KC","AC","AH"]},{"seat":2,"type":"dealt","cards":["3S","5D","5C","8D","8C","8S","9C","JC","QD","QS","KD","KS","AS","2C","2H","2S","BJ"]}]', '72f70f1c-3216-4183-922e-e2203d6611fb', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.962+00', 7, 2, 'player', '{"type":"call"}', '[{"seat":2,"type":"called"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.976+00', 8, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:54.99+00', 9, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"},{"seat":2,"type":"landlord_chosen","cards":["7H","TD","TS"]}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.002+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.014+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.027+00', 12, 2, 'player', '{"type":"double"}', '[{"seat":2,"type":"double_chosen"},{"seat":2,"type":"doubled"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '4fc82b26-aecb-47d2-868c-4efbe3581732', -3695252639427771831),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.041+00', 13, 2, 'player', '{"type":"play","cards":["5D","5C"]}', '[{"seat":2,"type":"played","cards":["5D","5C"],"kind":"pair"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -5301344499534418560),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.053+00', 14, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '3fdba35f-04dc-8c46-2986-c992bcf87554', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.066+00', 15, 1, 'player', '{"type":"play","cards":["6D","6C"]}', '[{"seat":1,"type":"played","cards":["6D","6C"],"kind":"pair"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '8527a891-e224-1369-50ff-32ca212b45bc', -6483284785589262746),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.08+00', 16, 2, 'player', '{"type":"play","cards":["8D","8C"]}', '[{"seat":2,"type":"played","cards":["8D","8C"],"kind":"pair"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', 'e629fa65-98d7-3276-8f7c-726b4b621285', 5221814989011649430),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.092+00', 17, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.105+00', 18, 1, 'player', '{"type":"play","cards":["AC","AH"]}', '[{"seat":1,"type":"played","cards":["AC","AH"],"kind":"pair"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '4523540f-1504-cd17-100c-4835e85b7eef', 6557533162638458945),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.12+00', 19, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.134+00', 20, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.145+00', 21, 1, 'player', '{"type":"play","cards":["3H","4H","5H","6H","7S"]}', '[{"seat":1,"type":"played","cards":["3H","4H","5H","6H","7S"],"kind":"straight"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 689051679863742035),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.156+00', 22, 2, 'player', '{"type":"play","cards":["7H","8S","9C","TD","JC"]}', '[{"seat":2,"type":"played","cards":["7H","8S","9C","TD","JC"],"kind":"straight"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 177799302984096133),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.167+00', 23, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.178+00', 24, 1, 'player', '{"type":"play","cards":["9H","TH","JH","QC","KC"]}', '[{"seat":1,"type":"played","cards":["9H","TH","JH","QC","KC"],"kind":"straight"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '535fa30d-7e25-dd8a-49f1-536779734ec8', 933895866505576586),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.19+00', 25, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.201+00', 26, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.213+00', 27, 1, 'player', '{"type":"play","cards":["5S"]}', '[{"seat":1,"type":"played","cards":["5S"],"kind":"solo"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 3534172048570702406),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.225+00', 28, 2, 'player', '{"type":"play","cards":["TS"]}', '[{"seat":2,"type":"played","cards":["TS"],"kind":"solo"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '670671cd-9740-4156-226e-507973f2ab83', 8256321305015726629),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.236+00', 29, 0, 'player', '{"type":"play","cards":["KH"]}', '[{"seat":0,"type":"played","cards":["KH"],"kind":"solo"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '59e19706-d51d-39f6-6711-c2653cd7eb12', 7024014273730259575),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.248+00', 30, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.259+00', 31, 2, 'player', '{"type":"play","cards":["AS"]}', '[{"seat":2,"type":"played","cards":["AS"],"kind":"solo"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 2845289323091203273),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.271+00', 32, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6631934994735523238),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.283+00', 33, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.294+00', 34, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.305+00', 35, 0, 'player', '{"type":"play","cards":["7D"]}', '[{"seat":0,"type":"played","cards":["7D"],"kind":"solo"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '86e50149-6586-6131-2a9e-0b35558d84f6', -8418621438273719246),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.317+00', 36, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.328+00', 37, 2, 'player', '{"type":"play","cards":["QD"]}', '[{"seat":2,"type":"played","cards":["QD"],"kind":"solo"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '76a50887-d8f1-c2e9-3017-55428990ad81', 4653037521736081971),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.341+00', 38, 0, 'player', '{"type":"play","cards":["AD"]}', '[{"seat":0,"type":"played","cards":["AD"],"kind":"solo"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '7a61b537-01be-fdae-0eee-ffaecc73f14e', -6261590376726266049),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.352+00', 39, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.364+00', 40, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '0b918943-df09-62bc-7a18-24c0555a3893', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.376+00', 41, 0, 'player', '{"type":"play","cards":["9D"]}', '[{"seat":0,"type":"played","cards":["9D"],"kind":"solo"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 'd59eced1-ded0-7f84-c145-592f65bdf854', 6811753411634068116),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.388+00', 42, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '3d914f93-48c9-cc0f-f8a7-9716700b9fcd', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.398+00', 43, 2, 'player', '{"type":"play","cards":["QS"]}', '[{"seat":2,"type":"played","cards":["QS"],"kind":"solo"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '73475cb4-0a56-8e8d-a8a0-45ced110137e', -4294057343765110149),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.408+00', 44, 0, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":0,"type":"played","cards":["RJ"],"kind":"solo"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '44cb730c-4204-80a0-477b-505ae68af508', 6674787714632608127),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.418+00', 45, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '71ee45a3-c0db-9a98-65f7-313dd3372cf6', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.429+00', 46, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '811786ad-1ae7-4adf-dd20-dd0372abaaeb', 6302202696219324289),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.116+00', 20, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":1}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', -1065757604941083153),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.441+00', 47, 0, 'player', '{"type":"play","cards":["6S","7C","8H","9S","TC","JD"]}', '[{"seat":0,"type":"played","cards":["6S","7C","8H","9S","TC","JD"],"kind":"straight"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '25fc0e70-96fc-6537-1820-2dc30b0c580b', -4373907927927081420),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.452+00', 48, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '33f09d87-e18b-4168-95f6-eead0892bcba', '31489056-e091-6d59-fe3a-dd79e63f095a', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.463+00', 49, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '72f70f1c-3216-4183-922e-e2203d6611fb', '98010bd9-270f-9b10-0b62-14a21754fd33', 6302202696219324289),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '2026-12-25 19:37:55.473+00', 50, 0, 'player', '{"type":"play","cards":["3D","3C","4D","4C","4S"]}', '[{"seat":0,"type":"played","cards":["3D","3C","4D","4C","4S"],"kind":"trio_pair"},{"seat":0,"type":"settled","net":20},{"seat":1,"type":"settled","net":20},{"seat":2,"type":"settled","net":-40},{"type":"finished"}]', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '0e17daca-5f3e-175f-448b-acace3bc0da4', -4987186767981749445),
	('01a2aeb5-bc20-7b2c-8709-5ebebc32576b', '2026-12-25 19:37:55.488+00', 1, 0, 'player', '{"type":"join","player_id":"84829084-788a-492b-aebf-df5a0fb43756","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bc20-7b2c-8709-5ebebc32576b', '2026-12-25 19:37:55.488+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bc20-7b2c-8709-5ebebc32576b', '2026-12-25 19:37:55.488+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bc20-7b2c-8709-5ebebc32576b', '2026-12-25 19:37:55.494+00', 4, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"cancelled","reason":"abandoned"}]', NULL, NULL, NULL),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-25 19:37:55.505+00', 1, 0, 'player', '{"type":"join","player_id":"ce1a0ec9-f273-43fb-ad12-8b49c09962a0","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-25 19:37:55.505+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-25 19:37:55.505+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-25 19:37:55.514+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3H","5C","7D","7C","8C","8S","JD","QD","QH","QS","KH","AC","AH","2C","2H","BJ"]},{"seat":1,"type":"dealt","cards":["3D","3S","4D","4H","5D","5H","5S","6C","6S","7H","7S","8H","9D","JC","QC","KD","KS"]},{"seat":2,"type":"dealt","cards":["4C","6H","8D","9C","9H","9S","TD","TC","TH","TS","JH","JS","KC","AD","AS","2D","RJ"]}]', 'ce1a0ec9-f273-43fb-ad12-8b49c09962a0', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-25 19:37:55.514+00', 5, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-25 19:37:55.514+00', 6, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["4S","6D","2S"]}]', NULL, NULL, NULL),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-25 19:37:55.514+00', 7, 2, 'bot', '{"type":"play","cards":["6D","6H"]}', '[{"seat":2,"type":"played","cards":["6D","6H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.543+00', 1, 0, 'player', '{"type":"join","player_id":"6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.552+00', 2, 1, 'player', '{"type":"join","player_id":"af799c35-023d-4b52-a45c-640bb9a79186","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.562+00', 3, 2, 'player', '{"type":"join","player_id":"92ecf1cf-3219-4335-a47f-9e584fac22ee","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.57+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.582+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'af799c35-023d-4b52-a45c-640bb9a79186', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.589+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3H","3S","4H","4S","6C","6S","8C","9D","9C","9H","9S","JD","JH","KD","AH","2H"]},{"seat":1,"type":"dealt","cards":["4D","5D","5C","5S","7D","7C","7H","7S","8H","TC","TH","JC","KC","AD","AC","2S","RJ"]},{"seat":2,"type":"dealt","cards":["3D","5H","6D","6H","8D","8S","TD","TS","JS","QD","QC","QH","KH","KS","AS","2C","BJ"]}]', '92ecf1cf-3219-4335-a47f-9e584fac22ee', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.598+00', 7, 0, 'player', '{"type":"call"}', '[{"seat":0,"type":"called"}]', '6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.607+00', 8, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'af799c35-023d-4b52-a45c-640bb9a79186', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.617+00', 9, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["4C","QS","2D"]}]', '92ecf1cf-3219-4335-a47f-9e584fac22ee', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.626+00', 10, 0, 'player', '{"type":"double"}', '[{"seat":0,"type":"double_chosen"}]', '6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -3695252639427771831),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.635+00', 11, 1, 'player', '{"type":"double"}', '[{"seat":1,"type":"double_chosen"}]', 'af799c35-023d-4b52-a45c-640bb9a79186', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -3695252639427771831),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.645+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":0,"type":"doubled"},{"seat":1,"type":"doubled"}]', '92ecf1cf-3219-4335-a47f-9e584fac22ee', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 19:37:55.656+00', 13, 0, 'player', '{"type":"play","cards":["JD","JH"]}', '[{"seat":0,"type":"played","cards":["JD","JH"],"kind":"pair"}]', '6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -866884926663534702),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', '2026-12-25 19:37:55.669+00', 1, 0, 'player', '{"type":"join","player_id":"ac7f8453-9f46-4034-aca0-3b3d83d577c1"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', '2026-12-25 19:37:55.677+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["6H","2D","4H"],"kind":"wu_gong","points":2},{"type":"shown","round":1,"cards":["6S","5D","7D"],"kind":"wu_gong","points":8},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', 'ac7f8453-9f46-4034-aca0-3b3d83d577c1', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', '2026-12-25 19:37:55.687+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["7H","4C","AC"],"kind":"wu_gong","points":2},{"type":"shown","round":2,"cards":["5H","2S","8H"],"kind":"wu_gong","points":5},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', 'ac7f8453-9f46-4034-aca0-3b3d83d577c1', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', '2026-12-25 19:37:55.696+00', 4, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":3,"cards":["QC","QS","KC"],"kind":"san_gong","points":0},{"type":"shown","round":3,"cards":["8C","AD","5S"],"kind":"wu_gong","points":4},{"seat":0,"type":"settled","net":50,"outcome":"win"}]', 'ac7f8453-9f46-4034-aca0-3b3d83d577c1', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', '2026-12-25 19:37:55.706+00', 5, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.723+00', 1, 0, 'player', '{"type":"join","player_id":"51094337-cd38-4306-aeee-57bc26bba7d3"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.73+00', 2, 1, 'player', '{"type":"join","player_id":"df3dc6cc-1579-4eed-a41d-3e76c7b982ca"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.739+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '51094337-cd38-4306-aeee-57bc26bba7d3', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.748+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["3S","JC","3D"],"kind":"dan_gong","points":6},{"seat":1,"type":"shown","round":1,"cards":["QS","TD","5S"],"kind":"dan_gong","points":5},{"type":"shown","round":1,"cards":["TC","5D","9S"],"kind":"wu_gong","points":4},{"seat":0,"type":"settled","net":12,"outcome":"win"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', 'df3dc6cc-1579-4eed-a41d-3e76c7b982ca', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.758+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '51094337-cd38-4306-aeee-57bc26bba7d3', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.768+00', 6, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 5"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["7D","QC","6D"],"kind":"dan_gong","points":3},{"seat":1,"type":"shown","round":2,"cards":["2S","3H","8S"],"kind":"wu_gong","points":3},{"type":"shown","round":2,"cards":["2H","JH","2C"],"kind":"dan_gong","points":4},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', 'df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6207676870312882646),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.779+00', 7, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 6"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '51094337-cd38-4306-aeee-57bc26bba7d3', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -395528856768989936),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.788+00', 8, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"}]', NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '2026-12-25 19:37:55.794+00', 9, 1, 'player', '{"type":"leave"}', '[{"seat":1,"type":"left"},{"seat":0,"type":"shown","round":3,"cards":["KC","7H","3H"],"kind":"dan_gong","points":0},{"type":"shown","round":3,"cards":["3S","AS","8C"],"kind":"wu_gong","points":2},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', '2026-12-25 19:37:55.806+00', 1, 0, 'player', '{"type":"join","player_id":"36d76a55-45b8-4425-95db-1da500608fc5"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', '2026-12-25 19:37:55.814+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["3C","4C","JS"],"kind":"dan_gong","points":7},{"type":"shown","round":1,"cards":["6S","9C","TD"],"kind":"wu_gong","points":5},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '36d76a55-45b8-4425-95db-1da500608fc5', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', '2026-12-25 19:37:55.834+00', 1, 0, 'player', '{"type":"join","player_id":"5c5149bc-b6fc-431a-8255-658bedf8f46c"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', '2026-12-25 19:37:55.841+00', 2, 1, 'player', '{"type":"join","player_id":"d6482105-f10c-4f2d-80f2-cb8244a07edc"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', '2026-12-25 19:37:55.849+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '5c5149bc-b6fc-431a-8255-658bedf8f46c', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', '2026-12-25 19:37:55.858+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["TH","KH","8H"],"kind":"dan_gong","points":8},{"seat":1,"type":"shown","round":1,"cards":["QC","6S","JC"],"kind":"shuang_gong","points":6},{"type":"shown","round":1,"cards":["3C","KS","2S"],"kind":"dan_gong","points":5},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":12,"outcome":"win"}]', 'd6482105-f10c-4f2d-80f2-cb8244a07edc', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', '2026-12-25 19:37:55.87+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '5c5149bc-b6fc-431a-8255-658bedf8f46c', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.887+00', 1, 0, 'player', '{"type":"join","player_id":"9c6251ae-7cfc-4687-a060-145bcea49a92"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.901+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":2}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.913+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":5},{"seat":0,"type":"missed","indexes":[0,1]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.924+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":4}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.937+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":3},{"seat":0,"type":"missed","indexes":[2,3]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.949+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":6}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.961+00', 7, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":2},{"seat":0,"type":"missed","indexes":[4,5]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 8518521035799294763),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.973+00', 8, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":3}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '7902699b-e42c-8a8e-46fb-bb4501726517', 307155870113452899),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.986+00', 9, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":0},{"seat":0,"type":"missed","indexes":[6,7]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '2c624232-cdd2-2177-1294-dfbb310aca00', 4743845459809507216),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:55.998+00', 10, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":1}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -1065757604941083153),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.013+00', 11, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":5},{"seat":0,"type":"missed","indexes":[8,9]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 904212023963810867),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.026+00', 12, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":7}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '4fc82b26-aecb-47d2-868c-4efbe3581732', -2669836982674308778),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.039+00', 13, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":1},{"seat":0,"type":"missed","indexes":[10,11]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3222088544541563083),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.049+00', 14, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":6}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2774679765684537623),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.06+00', 15, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":0},{"seat":0,"type":"missed","indexes":[12,13]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '8527a891-e224-1369-50ff-32ca212b45bc', 5060586372051051470),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.071+00', 16, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":4}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'e629fa65-98d7-3276-8f7c-726b4b621285', 1594023736804493707),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.082+00', 17, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":7},{"seat":0,"type":"missed","indexes":[14,15]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -7518298028563770265),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.094+00', 18, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":0}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '4523540f-1504-cd17-100c-4835e85b7eef', 4743845459809507216),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.104+00', 19, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":0},{"seat":0,"type":"matched","indexes":[7,13]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '4ec9599f-c203-d176-a301-536c2e091a19', 5060586372051051470),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.127+00', 21, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":1},{"seat":0,"type":"matched","indexes":[8,11]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', -3222088544541563083),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.138+00', 22, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":2}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', -4532500498837751060),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.149+00', 23, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":2},{"seat":0,"type":"matched","indexes":[0,5]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 8518521035799294763),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.159+00', 24, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":3}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '535fa30d-7e25-dd8a-49f1-536779734ec8', -1298112324067849464),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.171+00', 25, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":3},{"seat":0,"type":"matched","indexes":[3,6]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 307155870113452899),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.182+00', 26, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":4}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'b7a56873-cd77-1f2c-446d-369b649430b6', -3729202687378609255),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.192+00', 27, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":4},{"seat":0,"type":"matched","indexes":[2,14]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 1594023736804493707),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.205+00', 28, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":5}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '670671cd-9740-4156-226e-507973f2ab83', 1290588696695044955),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.219+00', 29, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":5},{"seat":0,"type":"matched","indexes":[1,9]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '59e19706-d51d-39f6-6711-c2653cd7eb12', 904212023963810867),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.231+00', 30, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":6}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 7969740595377905220),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.243+00', 31, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":6},{"seat":0,"type":"matched","indexes":[4,12]}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -2774679765684537623),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.255+00', 32, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":7}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', -2669836982674308778),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '2026-12-25 19:37:56.269+00', 33, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":7},{"seat":0,"type":"matched","indexes":[10,15]},{"type":"finished"}]', '9c6251ae-7cfc-4687-a060-145bcea49a92', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', -7518298028563770265),
	('01a2aeb5-bf41-7219-ada0-83413153c1f3', '2026-12-25 19:37:56.289+00', 1, 0, 'player', '{"type":"join","player_id":"24c84e00-17f8-4a43-a6d9-9cfc54048b64"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aeb5-bf41-7219-ada0-83413153c1f3', '2026-12-25 19:37:56.303+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":3}]', '24c84e00-17f8-4a43-a6d9-9cfc54048b64', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2aeb5-bf41-7219-ada0-83413153c1f3', '2026-12-25 19:37:56.315+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":5},{"seat":0,"type":"missed","indexes":[0,1]}]', '24c84e00-17f8-4a43-a6d9-9cfc54048b64', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2aeb5-bf41-7219-ada0-83413153c1f3', '2026-12-25 19:37:56.326+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":2}]', '24c84e00-17f8-4a43-a6d9-9cfc54048b64', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2aeb5-bf41-7219-ada0-83413153c1f3', '2026-12-25 19:37:56.339+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":0},{"seat":0,"type":"missed","indexes":[2,3]}]', '24c84e00-17f8-4a43-a6d9-9cfc54048b64', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2aeb5-bf41-7219-ada0-83413153c1f3', '2026-12-25 19:37:56.351+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":4}]', '24c84e00-17f8-4a43-a6d9-9cfc54048b64', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220);

INSERT INTO public.memory_bests VALUES
	('9c6251ae-7cfc-4687-a060-145bcea49a92', 1, 4, 4, 32, 368, 1, '01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', 640);
INSERT INTO public.players VALUES
	('fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab', '2026-12-25 19:37:54.585+00', false, false, 'Guest 8491'),
	('e09934b5-8ccf-4783-843c-b4b9dd8c8aa1', '2026-12-25 19:37:54.638+00', false, false, 'Guest 5361'),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '2026-12-25 19:37:54.653+00', false, false, 'Guest 1500'),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '2026-12-25 19:37:54.861+00', false, false, 'Guest 9705'),
	('33f09d87-e18b-4168-95f6-eead0892bcba', '2026-12-25 19:37:54.877+00', false, false, 'Guest 1690'),
	('72f70f1c-3216-4183-922e-e2203d6611fb', '2026-12-25 19:37:54.884+00', false, false, 'Guest 4763'),
	('84829084-788a-492b-aebf-df5a0fb43756', '2026-12-25 19:37:55.482+00', false, false, 'Guest 1206'),
	('ce1a0ec9-f273-43fb-ad12-8b49c09962a0', '2026-12-25 19:37:55.499+00', false, false, 'Guest 1888'),
	('6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', '2026-12-25 19:37:55.523+00', false, false, 'Guest 3620'),
	('af799c35-023d-4b52-a45c-640bb9a79186', '2026-12-25 19:37:55.529+00', false, false, 'Guest 3718'),
	('92ecf1cf-3219-4335-a47f-9e584fac22ee', '2026-12-25 19:37:55.534+00', false, false, 'Guest 7310'),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', '2026-12-25 19:37:55.664+00', false, false, 'Guest 0977'),
	('51094337-cd38-4306-aeee-57bc26bba7d3', '2026-12-25 19:37:55.711+00', false, false, 'Guest 0291'),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', '2026-12-25 19:37:55.716+00', false, false, 'Guest 3962'),
	('36d76a55-45b8-4425-95db-1da500608fc5', '2026-12-25 19:37:55.8+00', false, false, 'Guest 8101'),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', '2026-12-25 19:37:55.823+00', false, false, 'Guest 1948'),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', '2026-12-25 19:37:55.829+00', false, false, 'Guest 0188'),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', '2026-12-25 19:37:55.88+00', false, false, 'Guest 9362'),
	('24c84e00-17f8-4a43-a6d9-9cfc54048b64', '2026-12-25 19:37:56.282+00', false, false, 'Guest 6244');
INSERT INTO public.rank_changes VALUES
	(100000000, '{}', '{-1000}'),
	(100000000, '{-1000}', '{-975}'),
	(400000000, '{}', '{25}'),
	(420105710, '{}', '{25}'),
	(410739974, '{}', '{25}'),
	(100000000, '{-975}', '{-950}'),
	(400000000, '{25}', '{50}'),
	(420105710, '{25}', '{50}'),
	(410739974, '{25}', '{50}'),
	(100000000, '{-950}', '{-1000}'),
	(400000000, '{50}', '{0}'),
	(420105710, '{50}', '{0}'),
	(410739974, '{50}', '{0}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{-1000,-1000}', '{-1025,-1012}'),
	(410739974, '{}', '{-25,-12}'),
	(400000000, '{}', '{-12,-25}'),
	(420105710, '{}', '{-25,-12}'),
	(100000000, '{-1025,-1012}', '{-1000,-987}'),
	(410739974, '{-25,-12}', '{0,13}'),
	(400000000, '{-12,-25}', '{13,0}'),
	(420105710, '{-25,-12}', '{0,13}'),
	(100000000, '{-987}', '{-962}'),
	(410739974, '{13}', '{38}'),
	(420105710, '{13}', '{38}'),
	(400000000, '{13}', '{38}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{-1000}', '{-1025}'),
	(410739974, '{}', '{-25}'),
	(400000000, '{}', '{-25}'),
	(420105710, '{}', '{-25}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{-1000,-1000}', '{-1012,-1025}'),
	(400000000, '{}', '{-25,-12}'),
	(420105710, '{}', '{-12,-25}'),
	(410739974, '{}', '{-25,-12}'),
	(100000000, '{}', '{-1000}'),
	(14400000000, '{}', '{35184372089200}'),
	(14410739974, '{}', '{35184372089200}'),
	(14420105710, '{}', '{35184372089200}'),
	(100000000, '{}', '{-1000}');
INSERT INTO public.rank_counts VALUES
	(200000000, 2199023255551, 1, '{40}', '{4}'),
	(320105710, 131071, 5, '{63}', '{2}'),
	(200000000, 536870911, 3, '{63}', '{4}'),
	(320105710, 0, 8, '{32,31}', '{2,2}'),
	(310739974, 536870911, 3, '{63}', '{2}'),
	(310739974, 32, 7, '{0}', '{2}'),
	(100000000, 31, 7, '{63}', '{11}'),
	(310739974, 2199023255552, 1, '{0}', '{2}'),
	(300000000, 536870912, 3, '{0}', '{2}'),
	(200000000, 2047, 6, '{63}', '{4}'),
	(320105710, 8388607, 4, '{63}', '{2}'),
	(310739974, 131071, 5, '{63}', '{2}'),
	(310739974, 2048, 6, '{0}', '{2}'),
	(310739974, 34359738368, 2, '{0}', '{2}'),
	(310739974, 34359738367, 2, '{63}', '{2}'),
	(300000000, 31, 7, '{63}', '{2}'),
	(200000000, 8388607, 4, '{63}', '{4}'),
	(300000000, 2199023255552, 1, '{0}', '{2}'),
	(200000000, 34359738367, 2, '{63}', '{4}'),
	(320105710, 140737488355327, 0, '{44}', '{2}'),
	(300000000, 140737488355327, 0, '{44}', '{2}'),
	(320105710, 31, 7, '{63}', '{2}'),
	(310739974, 8388608, 4, '{0}', '{2}'),
	(200000000, 31, 7, '{63}', '{4}'),
	(320105710, 2199023255552, 1, '{0}', '{2}'),
	(100000000, 140737488355312, 0, '{4,24}', '{2,7}'),
	(300000000, 536870911, 3, '{63}', '{2}'),
	(320105710, 140737488355328, 0, '{40}', '{2}'),
	(100000000, 34359738367, 2, '{63}', '{11}'),
	(320105710, 2047, 6, '{63}', '{2}'),
	(310739974, 536870912, 3, '{0}', '{2}'),
	(200000000, 131071, 5, '{63}', '{4}'),
	(320105710, 2199023255551, 1, '{63}', '{2}'),
	(100000000, 536870911, 3, '{63}', '{11}'),
	(310739974, 140737488355327, 0, '{44}', '{2}'),
	(300000000, 131072, 5, '{0}', '{2}'),
	(320105710, 2048, 6, '{0}', '{2}'),
	(310739974, 140737488355328, 0, '{40}', '{2}'),
	(200000000, 0, 8, '{31}', '{4}'),
	(300000000, 8388608, 4, '{0}', '{2}'),
	(300000000, 8388607, 4, '{63}', '{2}'),
	(300000000, 34359738368, 2, '{0}', '{2}'),
	(320105710, 536870912, 3, '{0}', '{2}'),
	(300000000, 2048, 6, '{0}', '{2}'),
	(320105710, 34359738367, 2, '{63}', '{2}'),
	(310739974, 2199023255551, 1, '{63}', '{2}'),
	(300000000, 131071, 5, '{63}', '{2}'),
	(300000000, 2047, 6, '{63}', '{2}'),
	(310739974, 2047, 6, '{63}', '{2}'),
	(320105710, 8388608, 4, '{0}', '{2}'),
	(310739974, 8388607, 4, '{63}', '{2}'),
	(100000000, 140737488355313, 0, '{0}', '{2}'),
	(100000000, 0, 8, '{31}', '{11}'),
	(100000000, 131071, 5, '{63}', '{11}'),
	(300000000, 140737488355328, 0, '{40}', '{2}'),
	(200000000, 140737488355304, 0, '{52,20}', '{2,2}'),
	(320105710, 32, 7, '{0}', '{2}'),
	(320105710, 34359738368, 2, '{0}', '{2}'),
	(100000000, 2199023255551, 1, '{49,48}', '{2,9}'),
	(300000000, 2199023255551, 1, '{63}', '{2}'),
	(320105710, 536870911, 3, '{63}', '{2}'),
	(310739974, 31, 7, '{63}', '{2}'),
	(100000000, 2047, 6, '{63}', '{11}'),
	(300000000, 32, 7, '{0}', '{2}'),
	(300000000, 0, 8, '{31,32}', '{2,2}'),
	(300000000, 34359738367, 2, '{63}', '{2}'),
	(310739974, 131072, 5, '{0}', '{2}'),
	(320105710, 131072, 5, '{0}', '{2}'),
	(100000000, 8388607, 4, '{63}', '{11}'),
	(310739974, 0, 8, '{31,32}', '{2,2}');
INSERT INTO public.request_keys VALUES
	('fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-25 19:37:54.623583+00', '01a2aeb5-b8bc-7d17-9b0f-7ddac1bbd8f4', 0, NULL),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:37:54.671006+00', '01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', 0, NULL),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 19:37:54.89724+00', '01a2aeb5-b9d0-792e-959a-86af36e76e02', 0, NULL),
	('84829084-788a-492b-aebf-df5a0fb43756', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:37:55.48936+00', '01a2aeb5-bc20-7b2c-8709-5ebebc32576b', 0, NULL),
	('ce1a0ec9-f273-43fb-ad12-8b49c09962a0', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:37:55.506131+00', '01a2aeb5-bc31-71ef-ab4f-f36e496b3305', 0, NULL),
	('6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 19:37:55.544532+00', '01a2aeb5-bc57-7db3-8b9d-8edff34ba948', 0, NULL),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 19:37:55.670286+00', '01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 0, NULL),
	('51094337-cd38-4306-aeee-57bc26bba7d3', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 19:37:55.724098+00', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 0, NULL),
	('36d76a55-45b8-4425-95db-1da500608fc5', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 19:37:55.807024+00', '01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', 0, NULL),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 19:37:55.835625+00', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', 0, NULL),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 19:37:55.888572+00', '01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', 0, NULL),
	('24c84e00-17f8-4a43-a6d9-9cfc54048b64', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 19:37:56.29052+00', '01a2aeb5-bf41-7219-ada0-83413153c1f3', 0, NULL);
INSERT INTO public.results VALUES
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '2026-12-25 19:37:54.842+00', -40, 1, '2026-12-25', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '33f09d87-e18b-4168-95f6-eead0892bcba', '2026-12-25 19:37:55.473+00', 20, 1, '2026-12-25', 3, 'dou_dizhu', true, false, false, 16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', '72f70f1c-3216-4183-922e-e2203d6611fb', '2026-12-25 19:37:55.473+00', -40, 1, '2026-12-25', 3, 'dou_dizhu', false, false, true, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '2026-12-25 19:37:55.473+00', 20, 1, '2026-12-25', 3, 'dou_dizhu', true, false, false, 16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 'ac7f8453-9f46-4034-aca0-3b3d83d577c1', '2026-12-25 19:37:55.677+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 'ac7f8453-9f46-4034-aca0-3b3d83d577c1', '2026-12-25 19:37:55.687+00', -25, 2, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', 'ac7f8453-9f46-4034-aca0-3b3d83d577c1', '2026-12-25 19:37:55.696+00', 50, 3, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '51094337-cd38-4306-aeee-57bc26bba7d3', '2026-12-25 19:37:55.748+00', 12, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'df3dc6cc-1579-4eed-a41d-3e76c7b982ca', '2026-12-25 19:37:55.748+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '51094337-cd38-4306-aeee-57bc26bba7d3', '2026-12-25 19:37:55.768+00', -25, 2, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', 'df3dc6cc-1579-4eed-a41d-3e76c7b982ca', '2026-12-25 19:37:55.768+00', -25, 2, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', '51094337-cd38-4306-aeee-57bc26bba7d3', '2026-12-25 19:37:55.794+00', -25, 3, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', '36d76a55-45b8-4425-95db-1da500608fc5', '2026-12-25 19:37:55.814+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', '5c5149bc-b6fc-431a-8255-658bedf8f46c', '2026-12-25 19:37:55.858+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', 'd6482105-f10c-4f2d-80f2-cb8244a07edc', '2026-12-25 19:37:55.858+00', 12, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', '9c6251ae-7cfc-4687-a060-145bcea49a92', '2026-12-25 19:37:56.269+00', NULL, 1, '2026-12-25', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 32, 640, 1, 368);
INSERT INTO public.seats VALUES
	('fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab', '01a2aeb5-b8bc-7d17-9b0f-7ddac1bbd8f4', true),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', false),
	('33f09d87-e18b-4168-95f6-eead0892bcba', '01a2aeb5-b9d0-792e-959a-86af36e76e02', false),
	('72f70f1c-3216-4183-922e-e2203d6611fb', '01a2aeb5-b9d0-792e-959a-86af36e76e02', false),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '01a2aeb5-b9d0-792e-959a-86af36e76e02', false),
	('84829084-788a-492b-aebf-df5a0fb43756', '01a2aeb5-bc20-7b2c-8709-5ebebc32576b', false),
	('ce1a0ec9-f273-43fb-ad12-8b49c09962a0', '01a2aeb5-bc31-71ef-ab4f-f36e496b3305', true),
	('6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', '01a2aeb5-bc57-7db3-8b9d-8edff34ba948', true),
	('af799c35-023d-4b52-a45c-640bb9a79186', '01a2aeb5-bc57-7db3-8b9d-8edff34ba948', true),
	('92ecf1cf-3219-4335-a47f-9e584fac22ee', '01a2aeb5-bc57-7db3-8b9d-8edff34ba948', true),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', '01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', false),
	('51094337-cd38-4306-aeee-57bc26bba7d3', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', false),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', '01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', false),
	('36d76a55-45b8-4425-95db-1da500608fc5', '01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', true),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', true),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', '01a2aeb5-bd7a-7f51-8a77-649a5322adb2', true),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', '01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', false),
	('24c84e00-17f8-4a43-a6d9-9cfc54048b64', '01a2aeb5-bf41-7219-ada0-83413153c1f3', true);
INSERT INTO public.sessions VALUES
	('01a2aeb5-b8bc-7d17-9b0f-7ddac1bbd8f4', '2026-12-25 20:07:54.62+00', '2026-12-25 20:07:54.62+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\xe7b26745abc9188a5d57810d471bb497fa9fbb2f6f3725be919bf446d48c68e5', '{fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab}', '4P4RDNR4', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-25T19:37:54.620Z","clock_started":"2026-12-25T19:37:54.620Z","host":0,"seats":[{"occupant":{"player":"fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2aeb5-b8ee-75ee-bd8f-01cb8c3c9aa4', NULL, NULL, 41, 1, 1, 'dou_dizhu', 'finished', '\xc4d5d0068825501fc7421cf008a20d0fb329e978dac136d26cd8af384d97d044', '{f37ea3e7-ffa3-4b17-918e-86e2a1da8aac}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":41,"at":"2026-12-25T19:37:54.842Z","clock_started":"2026-12-25T19:37:54.842Z","host":0,"seats":[{"occupant":{"player":"f37ea3e7-ffa3-4b17-918e-86e2a1da8aac"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[70368744177664,74331417789992978,0],"kitty":2473903259648,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":2},{"seat":0,"type":"pass"},{"seat":1,"type":"pass"}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[256,1048576,0,34359738368,35184372088832,0,0,32,0,8192,4194304,0,140737488355328,562949953421312,0,0,3276,0,0,579371008,0,1030792151040,0,0,69288448,0,0,12094627905537,0,0,1407374883553280,0,0,4503599627370496]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":-40},{"seat":1,"net":-40},{"seat":2,"net":80}],"capped":false}}}}'),
	('01a2aeb5-bc20-7b2c-8709-5ebebc32576b', NULL, NULL, 4, 1, 1, 'dou_dizhu', 'cancelled', '\x8a154f9fb1250268f33bc7337e5d76b0be7e53307909b28508156293c94e0b14', '{84829084-788a-492b-aebf-df5a0fb43756}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"cancelled","version":4,"at":"2026-12-25T19:37:55.494Z","clock_started":"2026-12-25T19:37:55.494Z","host":0,"seats":[{"occupant":{"player":"84829084-788a-492b-aebf-df5a0fb43756"},"buy_in":480,"left":true},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2aeb5-b9d0-792e-959a-86af36e76e02', NULL, NULL, 50, 1, 1, 'dou_dizhu', 'finished', '\xfd9791d3d41e516b28f7b6942078bddc8a804f4c597308dffdf50aa53ff4b599', '{cd944e1b-5e3c-433b-8d30-5bff61bb09f9,33f09d87-e18b-4168-95f6-eead0892bcba,72f70f1c-3216-4183-922e-e2203d6611fb}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"finished","version":50,"at":"2026-12-25T19:37:55.473Z","clock_started":"2026-12-25T19:37:55.473Z","host":0,"seats":[{"occupant":{"player":"cd944e1b-5e3c-433b-8d30-5bff61bb09f9"},"buy_in":480},{"occupant":{"player":"33f09d87-e18b-4168-95f6-eead0892bcba"},"buy_in":480},{"occupant":{"player":"72f70f1c-3216-4183-922e-e2203d6611fb"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[0,309237645312,8454144905969672],"kitty":2416181248,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"call"},{"seat":0,"type":"pass"},{"seat":1,"type":"pass"}]},"doubles":[false,false,true],"cardplay":{"landlord":2,"turns":[768,0,12288,3145728,0,105553116266496,0,0,541764,8900575232,0,2354782928896,0,0,2048,2147483648,4398046511104,0,140737488355328,281474976710656,0,0,65536,0,68719476736,17592186044416,0,0,16777216,0,549755813888,72057594037927936,0,0,4970414080,0,0,179]},"score":{"winner":"peasants","spring":false,"bombs":0,"net":[{"seat":0,"net":20},{"seat":1,"net":20},{"seat":2,"net":-40}],"capped":false}}}}'),
	('01a2aeb5-bc31-71ef-ab4f-f36e496b3305', '2026-12-26 19:37:55.514+00', '2026-12-26 19:37:55.505+00', 7, 1, 1, 'dou_dizhu', 'active', '\x4609b39fce0256e5af5c3a6c11af573185963e4deb7612f3e676277487882cce', '{ce1a0ec9-f273-43fb-ad12-8b49c09962a0}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":7,"at":"2026-12-25T19:37:55.514Z","clock_started":"2026-12-25T19:37:55.514Z","host":0,"seats":[{"occupant":{"player":"ce1a0ec9-f273-43fb-ad12-8b49c09962a0"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[6303298309259782,10041655340377,74751453328048288],"kitty":2251799813689472,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"pass"},{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[20480]},"score":null}}}'),
	('01a2aeb5-bc57-7db3-8b9d-8edff34ba948', '2026-12-25 20:37:55.656+00', '2026-12-25 20:07:55.543+00', 13, 1, 1, 'dou_dizhu', 'active', '\x5fefa6b053ffad15ea465e31ed766df42c82e4f598a14f0debe2dacf04d5680d', '{6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4,af799c35-023d-4b52-a45c-640bb9a79186,92ecf1cf-3219-4335-a47f-9e584fac22ee}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":13,"at":"2026-12-25T19:37:55.656Z","clock_started":"2026-12-25T19:37:55.656Z","host":0,"seats":[{"occupant":{"player":"6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4"},"buy_in":480,"escrow":480},{"occupant":{"player":"af799c35-023d-4b52-a45c-640bb9a79186"},"buy_in":480,"escrow":480},{"occupant":{"player":"92ecf1cf-3219-4335-a47f-9e584fac22ee"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[1479393148969198,74364379638729488,5220999030133761],"kitty":282024732524576,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"call"},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[true,true,false],"cardplay":{"landlord":0,"turns":[21474836480]},"score":null}}}'),
	('01a2aeb5-bcd5-7b0e-8c8e-4beb597dac9a', NULL, NULL, 5, 1, 1, 'san_gong', 'finished', '\x1f14340979e91d4d5f1ff901e64b97a8c10e6ed5220b8298adf2141c125c0793', '{ac7f8453-9f46-4034-aca0-3b3d83d577c1}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":5,"at":"2026-12-25T19:37:55.706Z","clock_started":"2026-12-25T19:37:55.706Z","host":0,"seats":[{"occupant":{"player":"ac7f8453-9f46-4034-aca0-3b3d83d577c1"},"left":true}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":4,"turns":["open"],"last_round":{"dealer":{"cards":["8C","AD","5S"],"kind":"wu_gong","points":4},"hands":[{"seat":0,"cards":["QC","QS","KC"],"kind":"san_gong","points":0,"bet":25,"net":50,"outcome":"win"}],"round":3,"commitment":"dec58d4a266b9a0ad636376b6f0e67584c00d3b483a4c09a03156cd6b8a6b17f","server_seed":"ec4113db8247f4106c6411f45f5c314470389a183008e0ed6d6093a53eb6c8bb","client_seeds":["三公 3"]}}}}'),
	('01a2aeb5-bd0b-7f69-b2dc-284744b5ce5b', NULL, NULL, 9, 1, 1, 'san_gong', 'finished', '\x7cd1628c6b4572385c15319ac9cbd28b2741368c530c24d9ca9988d359c7bbc4', '{51094337-cd38-4306-aeee-57bc26bba7d3,df3dc6cc-1579-4eed-a41d-3e76c7b982ca}', 'FWHJXNWE', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"finished","version":9,"at":"2026-12-25T19:37:55.794Z","clock_started":"2026-12-25T19:37:55.768Z","host":1,"seats":[{"occupant":{"player":"51094337-cd38-4306-aeee-57bc26bba7d3"},"left":true},{"occupant":{"player":"df3dc6cc-1579-4eed-a41d-3e76c7b982ca"},"left":true}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":3,"turns":["open","open"],"last_round":{"dealer":{"cards":["3S","AS","8C"],"kind":"wu_gong","points":2},"hands":[{"seat":0,"cards":["KC","7H","3H"],"kind":"dan_gong","points":0,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"de08ebb00d8dc3fb9cf654ce0c6d546b85e88219be8ab2bb877a4ab4cb17f8b5","server_seed":"55ad087f5c331a7ca7bdeb3963c1e794f84410089b25fee13327810d6a46e3b5","client_seeds":["三公 6",""]}}}}'),
	('01a2aeb5-bd5e-717c-b2a1-c0064b73f4bf', '2026-12-26 19:37:55.814+00', '2026-12-26 19:37:55.806+00', 2, 1, 1, 'san_gong', 'active', '\x152d61800ab87b5c338490c31dadf208795f19321073f48663f35849c4a548d3', '{36d76a55-45b8-4425-95db-1da500608fc5}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-25T19:37:55.814Z","clock_started":"2026-12-25T19:37:55.814Z","host":0,"seats":[{"occupant":{"player":"36d76a55-45b8-4425-95db-1da500608fc5"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["6S","9C","TD"],"kind":"wu_gong","points":5},"hands":[{"seat":0,"cards":["3C","4C","JS"],"kind":"dan_gong","points":7,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"88620f155a6fc58a02d4b48a565dc8c284007aefca1c21998221809b2ad0bd65","server_seed":"33adb529443e3bdf1122af3f87873e22534b41d594866da65ac0afbc0abcf51b","client_seeds":["三公 1"]}}}}'),
	('01a2aeb5-bdaf-7454-9527-9cacd8a2d3c7', NULL, NULL, 33, 1, 1, 'memory', 'finished', '\xda15d9fbfc4ebbb30159352bea94c8d2099e524c4f7ff982740bf3d32ebc9117', '{9c6251ae-7cfc-4687-a060-145bcea49a92}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":33,"at":"2026-12-25T19:37:56.269Z","clock_started":"2026-12-25T19:37:56.269Z","host":0,"seats":[{"occupant":{"player":"9c6251ae-7cfc-4687-a060-145bcea49a92"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[2,5,4,3,6,2,3,0,1,5,7,1,6,0,4,7],"matched":65535,"up":[],"moves":32,"started_at":"2026-12-25T19:37:55.901Z","elapsed_ms":368}}}'),
	('01a2aeb5-bd7a-7f51-8a77-649a5322adb2', '2026-12-25 20:37:55.858+00', '2026-12-25 20:07:55.834+00', 5, 1, 1, 'san_gong', 'active', '\x2055063eb99b7b62bba54ef78a84ae727703e7e196dd57728d074dbd22de3e82', '{5c5149bc-b6fc-431a-8255-658bedf8f46c,d6482105-f10c-4f2d-80f2-cb8244a07edc}', 'JARTWMXF', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-25T19:37:55.870Z","clock_started":"2026-12-25T19:37:55.858Z","host":0,"seats":[{"occupant":{"player":"5c5149bc-b6fc-431a-8255-658bedf8f46c"},"escrow":25},{"occupant":{"player":"d6482105-f10c-4f2d-80f2-cb8244a07edc"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["3C","KS","2S"],"kind":"dan_gong","points":5},"hands":[{"seat":0,"cards":["TH","KH","8H"],"kind":"dan_gong","points":8,"bet":25,"net":25,"outcome":"win"},{"seat":1,"cards":["QC","6S","JC"],"kind":"shuang_gong","points":6,"bet":25,"net":12,"outcome":"win"}],"round":1,"commitment":"5ca931db07b5f639cd32b9c35e7b537e8474ee3941d2d289c1f3564f12963af5","server_seed":"28064afa61a64c14db9ef2462de5ee0d6f84a040d186edc8e53e82fcb2c3b068","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2aeb5-bf41-7219-ada0-83413153c1f3', '2026-12-26 19:37:56.351+00', '2026-12-26 19:37:56.289+00', 6, 1, 1, 'memory', 'active', '\x5ced9dcbc4cd4713d49b3b7fbf7a5a909f24794f6b9f3e28755c8b5ea9f5dec7', '{24c84e00-17f8-4a43-a6d9-9cfc54048b64}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-25T19:37:56.351Z","clock_started":"2026-12-25T19:37:56.351Z","host":0,"seats":[{"occupant":{"player":"24c84e00-17f8-4a43-a6d9-9cfc54048b64"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[3,5,2,0,4,7,7,1,3,6,1,6,4,0,2,5],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-25T19:37:56.303Z","elapsed_ms":48}}}');
INSERT INTO public.statistics VALUES
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 1, 0, -40, 0, 0, 'dou_dizhu'),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 1, 0, -40, 1, 0, 'dou_dizhu'),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 1, 1, 20, 0, 0, 'dou_dizhu'),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 1, 1, 20, 0, 0, 'dou_dizhu'),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 3, 1, 0, 0, 0, 'san_gong'),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 2, 1, 0, 0, 0, 'san_gong'),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 3, 1, -38, 0, 0, 'san_gong'),
	('36d76a55-45b8-4425-95db-1da500608fc5', 1, 1, 25, 0, 0, 'san_gong'),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 1, 1, 25, 0, 0, 'san_gong'),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 1, 1, 12, 0, 0, 'san_gong');
INSERT INTO public.tokens VALUES
	('\xd106d2a158ad62182336b309ace7073d092e79c5538a39bcc2949b306d47e29e', 'fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab', '2027-12-27 19:37:54.604824+00'),
	('\x22eb0b3c94cd1c0cf130b9cb12a74fb939e5906b842501ab594b4fe0c33f3fda', 'e09934b5-8ccf-4783-843c-b4b9dd8c8aa1', '2027-12-27 19:37:54.646084+00'),
	('\xfaa55fa596a2ccb245192925ba6f5ee65d44a24d06edcd9bf66dde011ab33c30', 'f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', '2027-12-27 19:37:54.662538+00'),
	('\x16ec028f38cd2b8e0cdeb0e22eec84be084bd8a7a74b10720318456c028d2f0e', 'cd944e1b-5e3c-433b-8d30-5bff61bb09f9', '2027-12-27 19:37:54.871275+00'),
	('\x882454899ef4da42ae72a94227d4fcb57e684fb1a075f5d7f42980e96e83a4ae', '33f09d87-e18b-4168-95f6-eead0892bcba', '2027-12-27 19:37:54.879501+00'),
	('\x73ac39d1dc72576f5a297d63b8788373db2617014a3bfbdce8eca91835715115', '72f70f1c-3216-4183-922e-e2203d6611fb', '2027-12-27 19:37:54.886248+00'),
	('\x74ac90d5b5b53f79d4200f9e7ad7f5650e47229adda8624b6bfc3460b0d46b3d', '84829084-788a-492b-aebf-df5a0fb43756', '2027-12-27 19:37:55.484084+00'),
	('\xb8b5062c2424c6e7a655638b2bde76465fce7f408b6c1c8d32e996fdbe7ab9a5', 'ce1a0ec9-f273-43fb-ad12-8b49c09962a0', '2027-12-27 19:37:55.5009+00'),
	('\x33577b22757996edc889025cb620ad886bbae5517eea41416e38267d55a41262', '6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', '2027-12-27 19:37:55.524591+00'),
	('\x6cca65a6f7233381e538e1e5b6d4b37bfaaeed407037537a620d6993caaa1124', 'af799c35-023d-4b52-a45c-640bb9a79186', '2027-12-27 19:37:55.530658+00'),
	('\x8db2695521097a673bbdad684252a2550856e5a6f0101ba5bdd8aaef5f71c172', '92ecf1cf-3219-4335-a47f-9e584fac22ee', '2027-12-27 19:37:55.535942+00'),
	('\x07a231f4174b5ffa250682d207852d62cc859c6e7981b4665c74a710a1626b7b', 'ac7f8453-9f46-4034-aca0-3b3d83d577c1', '2027-12-27 19:37:55.664997+00'),
	('\x3f0c99fa50e6431da8e120da12e2ad6593b496fa33524d22dedb04e3c013fb51', '51094337-cd38-4306-aeee-57bc26bba7d3', '2027-12-27 19:37:55.712484+00'),
	('\x81f625fe267934da76627311956887897aeb96ecd043dbfbf243407da74983ea', 'df3dc6cc-1579-4eed-a41d-3e76c7b982ca', '2027-12-27 19:37:55.718205+00'),
	('\xaeaff06ff8d94f5ffd08b597b7d2c77a7f62675cf80c78eae57e9213669c5ee1', '36d76a55-45b8-4425-95db-1da500608fc5', '2027-12-27 19:37:55.801522+00'),
	('\xc0150c77c76dffea5d13c6e5cb9fec89c1e27e9c5485a56e5ad913d2a3b15cae', '5c5149bc-b6fc-431a-8255-658bedf8f46c', '2027-12-27 19:37:55.824833+00'),
	('\x05df59fe6b86f2352c8cf8f5d58626c80d91dce40d62c5ef7ae94bc14411e96b', 'd6482105-f10c-4f2d-80f2-cb8244a07edc', '2027-12-27 19:37:55.830231+00'),
	('\x6bdbcf85c856c4d621b73a58be7c3f7762d83d495f9e2ad542373380b9a2a84e', '9c6251ae-7cfc-4687-a060-145bcea49a92', '2027-12-27 19:37:55.881893+00'),
	('\x6e43af3fb3704839748a1c9fe12ea34ada123a2993df990c8e95dc3dc14efffa', '24c84e00-17f8-4a43-a6d9-9cfc54048b64', '2027-12-27 19:37:56.283966+00');
INSERT INTO public.wallets VALUES
	('fe0ec5ca-2d64-4365-9ec0-9cd867cf6cab', 1000, 0, 1),
	('e09934b5-8ccf-4783-843c-b4b9dd8c8aa1', 1000, 0, 1),
	('f37ea3e7-ffa3-4b17-918e-86e2a1da8aac', 960, 0, 3),
	('cd944e1b-5e3c-433b-8d30-5bff61bb09f9', 1020, 0, 3),
	('72f70f1c-3216-4183-922e-e2203d6611fb', 960, 0, 3),
	('33f09d87-e18b-4168-95f6-eead0892bcba', 1020, 0, 3),
	('84829084-788a-492b-aebf-df5a0fb43756', 1000, 0, 3),
	('ce1a0ec9-f273-43fb-ad12-8b49c09962a0', 520, 480, 2),
	('6aaab6eb-5afe-4d2c-a9a7-916c95dac5f4', 520, 480, 2),
	('af799c35-023d-4b52-a45c-640bb9a79186', 520, 480, 2),
	('92ecf1cf-3219-4335-a47f-9e584fac22ee', 520, 480, 2),
	('ac7f8453-9f46-4034-aca0-3b3d83d577c1', 1000, 0, 5),
	('df3dc6cc-1579-4eed-a41d-3e76c7b982ca', 1000, 0, 4),
	('51094337-cd38-4306-aeee-57bc26bba7d3', 962, 0, 5),
	('36d76a55-45b8-4425-95db-1da500608fc5', 1025, 0, 3),
	('d6482105-f10c-4f2d-80f2-cb8244a07edc', 1012, 0, 3),
	('5c5149bc-b6fc-431a-8255-658bedf8f46c', 1000, 25, 4),
	('9c6251ae-7cfc-4687-a060-145bcea49a92', 1000, 0, 1),
	('24c84e00-17f8-4a43-a6d9-9cfc54048b64', 1000, 0, 1);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.admin_actions
    ADD CONSTRAINT admin_actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.board_entries
    ADD CONSTRAINT board_entries_pkey PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (username_key);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_player_id_key UNIQUE (player_id);
ALTER TABLE ONLY public.grant_claims
    ADD CONSTRAINT grant_claims_pkey PRIMARY KEY (player_id, kind);
ALTER TABLE ONLY public.identities
    ADD CONSTRAINT identities_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.ledger
    ADD CONSTRAINT ledger_pkey PRIMARY KEY (player_id, number);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (session_id, version);
ALTER TABLE ONLY public.login_failures
    ADD CONSTRAINT login_failures_pkey PRIMARY KEY (username_hash);
ALTER TABLE ONLY public.memory_bests
    ADD CONSTRAINT memory_bests_pkey PRIMARY KEY (player_id, formula_version, rows, cols);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rank_counts
    ADD CONSTRAINT rank_counts_pkey PRIMARY KEY (board, level, node);
ALTER TABLE ONLY public.request_keys
    ADD CONSTRAINT request_keys_pkey PRIMARY KEY (player_id, key_hash);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (session_id, player_id, round);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player_id, session_id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.statistics
    ADD CONSTRAINT statistics_pkey PRIMARY KEY (player_id, game);
ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.wallets
    ADD CONSTRAINT wallets_pkey PRIMARY KEY (player_id);
CREATE INDEX admin_actions_by_player ON public.admin_actions USING btree (player_id, id) WHERE (player_id IS NOT NULL);
CREATE INDEX board_order ON public.board_entries USING btree (board, key, player_id) WHERE listed;
CREATE INDEX identities_by_player ON public.identities USING btree (player_id);
CREATE INDEX log_by_key ON public.log USING btree (session_id, key_hash) WHERE (key_hash IS NOT NULL);
CREATE INDEX login_failures_by_age ON public.login_failures USING btree (retry_at);
CREATE INDEX players_by_name ON public.players USING btree (lower(name) COLLATE "C", id) WHERE (NOT deleted);
CREATE INDEX rank_changes_by_board ON public.rank_changes USING btree (board) WITH (deduplicate_items=off);
CREATE INDEX request_keys_by_age ON public.request_keys USING btree (created_at);
CREATE INDEX seats_open ON public.seats USING btree (player_id) WHERE open;
CREATE UNIQUE INDEX sessions_by_invite ON public.sessions USING btree (invite_code) WHERE (invite_code IS NOT NULL);
CREATE INDEX sessions_by_wake ON public.sessions USING btree (wake_at) WHERE (wake_at IS NOT NULL);
CREATE INDEX sessions_waiting ON public.sessions USING btree (queue, id) WHERE ((queue IS NOT NULL) AND (status = 'waiting'::text));
CREATE INDEX tokens_by_expiry ON public.tokens USING btree (expires_at);
CREATE INDEX tokens_by_player ON public.tokens USING btree (player_id);
CREATE TRIGGER append_only BEFORE DELETE OR UPDATE OR TRUNCATE ON public.ledger FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_ledger_change();
UPDATE public.tokens SET expires_at = '2999-01-01 00:00:00+00';
