-- Made by scripts/make_dump.py.

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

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
CREATE TABLE public.players (
    id uuid NOT NULL,
    created_at timestamp(3) with time zone DEFAULT now() NOT NULL,
    banned boolean DEFAULT false NOT NULL,
    deleted boolean DEFAULT false NOT NULL,
    name text NOT NULL
);
CREATE FUNCTION public.is_listed(player uuid) RETURNS boolean
    LANGUAGE sql STABLE
    RETURN (SELECT (NOT (players.banned OR players.deleted)) FROM public.players WHERE (players.id = is_listed.player));
CREATE FUNCTION public.is_personal_best(memory_session uuid) RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
begin
    return (select personal_best from results where session_id = memory_session);
end $$;
CREATE TABLE public.board_entries (
    player_id uuid NOT NULL,
    board bigint NOT NULL,
    key bigint NOT NULL,
    listed boolean NOT NULL,
    score integer,
    session_id uuid
);
CREATE FUNCTION public.seat_rating(seat jsonb) RETURNS bigint
    LANGUAGE sql STABLE
    RETURN COALESCE(((seat ->> 'bot'::text))::bigint, (SELECT (- board_entries.key) FROM public.board_entries WHERE ((board_entries.player_id = ((seat_rating.seat ->> 'player'::text))::uuid) AND (board_entries.board = public.board_id(2)))), (public.first_rating())::bigint);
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
	(1, 'players', '2026-12-25 19:13:01.359486+00', true, '\x2fa34f1ef5d0054ea8a6f5a13f7f5a43bc5b6bbf767f13e751839a4085ce52b75203d7f2a513489fd9d34fd9900dcbfd', 103737735),
	(2, 'leaderboards', '2026-12-25 19:13:01.46823+00', true, '\x1bd1fafa18c480e43077f39e948d9c29f51720ee0917b5d6d6952093d51c2f44eea878ed956e4e0dab3b2728494dc7e3', 62161413),
	(3, 'wallets', '2026-12-25 19:13:01.531677+00', true, '\x99a91c3990d19849b99ed05fb68751f03cee8e8f28b57162033d34baec47a696c635f10cac305465201b9fa8b6777c5e', 42741022),
	(4, 'results', '2026-12-25 19:13:01.578379+00', true, '\x38e9a254d3a8c850317033a615dd97feed1cbd0ce779d61f012cd8285f6f3bbdb0b3925ec641c4f2db8c6851efe04bd9', 49884132),
	(5, 'admin', '2026-12-25 19:13:01.634387+00', true, '\x130d8b0f069447ad608bac86e0a4498fdbaa550989fb70b5dd0645e0b5930778f4c8103b963fb7df5d6b965102940e75', 16009396),
	(6, 'sessions', '2026-12-25 19:13:01.655225+00', true, '\xd69baee33df9417dded4a0ca9d872f5b37ad658dbb87e3072c748c40b60b60ec409e44860bd4ae2f8e23b7e47c61e93a', 39709989);

INSERT INTO public.board_entries VALUES
	('729e6b95-9de4-41a8-95c4-ebeef3e4c556', 100000000, -1000, true, NULL, NULL),
	('34d3659d-ea32-45a1-906b-d578f04d910c', 100000000, -1000, true, NULL, NULL),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 100000000, -940, true, NULL, NULL),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 320105710, 60, true, NULL, NULL),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 310739974, 60, true, NULL, NULL),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 300000000, 60, true, NULL, NULL),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 200000000, -1484, true, NULL, NULL),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 100000000, -960, true, NULL, NULL),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 100000000, -960, true, NULL, NULL),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 100000000, -1080, true, NULL, NULL),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 300000000, -80, true, NULL, NULL),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 310739974, 40, true, NULL, NULL),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 310739974, -80, true, NULL, NULL),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 310739974, 40, true, NULL, NULL),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 320105710, -80, true, NULL, NULL),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 320105710, 40, true, NULL, NULL),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 300000000, 40, true, NULL, NULL),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 320105710, 40, true, NULL, NULL),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 300000000, 40, true, NULL, NULL),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 200000000, -1484, true, NULL, NULL),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 200000000, -1484, true, NULL, NULL),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 200000000, -1516, true, NULL, NULL),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', 100000000, -1000, true, NULL, NULL),
	('1e0758d1-0bfa-4e30-9c80-c2656a1010e2', 100000000, -1000, true, NULL, NULL),
	('01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', 100000000, -1000, true, NULL, NULL),
	('55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', 100000000, -1000, true, NULL, NULL),
	('fa16d8f6-6d54-4821-beb2-85a3be50ad5f', 100000000, -1000, true, NULL, NULL),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 100000000, -1025, true, NULL, NULL),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 420105710, -25, true, NULL, NULL),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 410739974, -25, true, NULL, NULL),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 400000000, -25, true, NULL, NULL),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 100000000, -987, true, NULL, NULL),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 400000000, 13, true, NULL, NULL),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 420105710, 13, true, NULL, NULL),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 410739974, 13, true, NULL, NULL),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 100000000, -925, true, NULL, NULL),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 400000000, 75, true, NULL, NULL),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 420105710, 75, true, NULL, NULL),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 410739974, 75, true, NULL, NULL),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 100000000, -975, true, NULL, NULL),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 410739974, 25, true, NULL, NULL),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 400000000, 25, true, NULL, NULL),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 420105710, 25, true, NULL, NULL),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 100000000, -1025, true, NULL, NULL),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 100000000, -975, true, NULL, NULL),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 400000000, 25, true, NULL, NULL),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 420105710, 25, true, NULL, NULL),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 400000000, -25, true, NULL, NULL),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 420105710, -25, true, NULL, NULL),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 410739974, -25, true, NULL, NULL),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 410739974, 25, true, NULL, NULL),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 100000000, -1000, true, NULL, NULL),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 14400000000, 35184372090106, true, 640, '01a2ae9f-083c-74d0-8477-959cb74aaa37'),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 14410739974, 35184372090106, true, 640, '01a2ae9f-083c-74d0-8477-959cb74aaa37'),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 14420105710, 35184372090106, true, 640, '01a2ae9f-083c-74d0-8477-959cb74aaa37'),
	('e5c83bf4-f716-4609-b3d3-b12b1213bece', 100000000, -1000, true, NULL, NULL);



INSERT INTO public.ledger VALUES
	('729e6b95-9de4-41a8-95c4-ebeef3e4c556', 1, 1000, 1000, '2026-12-25 19:13:02.188+00', NULL, 'opening'),
	('34d3659d-ea32-45a1-906b-d578f04d910c', 1, 1000, 1000, '2026-12-25 19:13:02.303+00', NULL, 'opening'),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 1, 1000, 1000, '2026-12-25 19:13:02.35+00', NULL, 'opening'),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 2, -480, 520, '2026-12-25 19:13:02.381+00', '01a2ae9e-f3ad-7b7e-bb15-310d38412c40', 'buy_in'),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 3, 420, 940, '2026-12-25 19:13:02.915+00', '01a2ae9e-f3ad-7b7e-bb15-310d38412c40', 'payout'),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 1, 1000, 1000, '2026-12-25 19:13:03.006+00', NULL, 'opening'),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 1, 1000, 1000, '2026-12-25 19:13:03.068+00', NULL, 'opening'),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 1, 1000, 1000, '2026-12-25 19:13:03.099+00', NULL, 'opening'),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 2, -480, 520, '2026-12-25 19:13:03.154+00', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', 'buy_in'),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 2, -480, 520, '2026-12-25 19:13:03.234+00', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', 'buy_in'),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 2, -480, 520, '2026-12-25 19:13:03.283+00', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', 'buy_in'),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 3, 440, 960, '2026-12-25 19:13:05.556+00', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', 'payout'),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 3, 440, 960, '2026-12-25 19:13:05.556+00', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', 'payout'),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 3, 560, 1080, '2026-12-25 19:13:05.556+00', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', 'payout'),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', 1, 1000, 1000, '2026-12-25 19:13:05.635+00', NULL, 'opening'),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', 2, -480, 520, '2026-12-25 19:13:05.659+00', '01a2ae9f-007b-7836-921b-a6ed01aa74c4', 'buy_in'),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', 3, 480, 1000, '2026-12-25 19:13:05.708+00', '01a2ae9f-007b-7836-921b-a6ed01aa74c4', 'refund'),
	('1e0758d1-0bfa-4e30-9c80-c2656a1010e2', 1, 1000, 1000, '2026-12-25 19:13:05.741+00', NULL, 'opening'),
	('1e0758d1-0bfa-4e30-9c80-c2656a1010e2', 2, -480, 520, '2026-12-25 19:13:05.775+00', '01a2ae9f-00ef-7b98-b174-5c389ea52d6e', 'buy_in'),
	('01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', 1, 1000, 1000, '2026-12-25 19:13:05.948+00', NULL, 'opening'),
	('55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', 1, 1000, 1000, '2026-12-25 19:13:05.982+00', NULL, 'opening'),
	('fa16d8f6-6d54-4821-beb2-85a3be50ad5f', 1, 1000, 1000, '2026-12-25 19:13:06.019+00', NULL, 'opening'),
	('01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', 2, -480, 520, '2026-12-25 19:13:06.054+00', '01a2ae9f-0206-7d87-9b8d-1d0e7a365270', 'buy_in'),
	('55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', 2, -480, 520, '2026-12-25 19:13:06.106+00', '01a2ae9f-0206-7d87-9b8d-1d0e7a365270', 'buy_in'),
	('fa16d8f6-6d54-4821-beb2-85a3be50ad5f', 2, -480, 520, '2026-12-25 19:13:06.15+00', '01a2ae9f-0206-7d87-9b8d-1d0e7a365270', 'buy_in'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 1, 1000, 1000, '2026-12-25 19:13:06.75+00', NULL, 'opening'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 2, -25, 975, '2026-12-25 19:13:06.812+00', '01a2ae9f-04da-7984-80f6-07d874fe03da', 'bet'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 3, 50, 1025, '2026-12-25 19:13:06.812+00', '01a2ae9f-04da-7984-80f6-07d874fe03da', 'payout'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 4, -25, 1000, '2026-12-25 19:13:06.851+00', '01a2ae9f-04da-7984-80f6-07d874fe03da', 'bet'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 5, 50, 1050, '2026-12-25 19:13:06.851+00', '01a2ae9f-04da-7984-80f6-07d874fe03da', 'payout'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 6, -25, 1025, '2026-12-25 19:13:06.891+00', '01a2ae9f-04da-7984-80f6-07d874fe03da', 'bet'),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 1, 1000, 1000, '2026-12-25 19:13:06.951+00', NULL, 'opening'),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 1, 1000, 1000, '2026-12-25 19:13:06.972+00', NULL, 'opening'),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 2, -25, 975, '2026-12-25 19:13:07.074+00', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'bet'),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 2, -25, 975, '2026-12-25 19:13:07.126+00', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'bet'),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 3, 37, 1012, '2026-12-25 19:13:07.126+00', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'payout'),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 3, -25, 950, '2026-12-25 19:13:07.174+00', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'bet'),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 4, -25, 987, '2026-12-25 19:13:07.212+00', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'bet'),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 4, -25, 925, '2026-12-25 19:13:07.246+00', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'bet'),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 1, 1000, 1000, '2026-12-25 19:13:07.331+00', NULL, 'opening'),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 2, -25, 975, '2026-12-25 19:13:07.395+00', '01a2ae9f-071c-7976-ab84-4242d04cfbfe', 'bet'),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 1, 1000, 1000, '2026-12-25 19:13:07.43+00', NULL, 'opening'),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 1, 1000, 1000, '2026-12-25 19:13:07.447+00', NULL, 'opening'),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 2, -25, 975, '2026-12-25 19:13:07.524+00', '01a2ae9f-078e-794c-9123-b7aff3db1cfb', 'bet'),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 2, -25, 975, '2026-12-25 19:13:07.559+00', '01a2ae9f-078e-794c-9123-b7aff3db1cfb', 'bet'),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 3, 50, 1025, '2026-12-25 19:13:07.559+00', '01a2ae9f-078e-794c-9123-b7aff3db1cfb', 'payout'),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 4, -25, 1000, '2026-12-25 19:13:07.596+00', '01a2ae9f-078e-794c-9123-b7aff3db1cfb', 'bet'),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 1, 1000, 1000, '2026-12-25 19:13:07.628+00', NULL, 'opening'),
	('e5c83bf4-f716-4609-b3d3-b12b1213bece', 1, 1000, 1000, '2026-12-25 19:13:09.011+00', NULL, 'opening');
INSERT INTO public.log VALUES
	('01a2ae9e-f326-757a-8a8a-422bff169225', '2026-12-25 19:13:02.246+00', 1, 0, 'player', '{"type":"join","player_id":"729e6b95-9de4-41a8-95c4-ebeef3e4c556","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9e-f326-757a-8a8a-422bff169225', '2026-12-25 19:13:02.246+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.381+00', 1, 0, 'player', '{"type":"join","player_id":"8d6ed744-dd9d-4623-bd9b-7816adea41cc","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.381+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.381+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.437+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["5C","5H","5S","6C","6H","7S","8D","8H","9C","TS","JD","JH","QH","KC","2H","2S","BJ"]},{"seat":1,"type":"dealt","cards":["3D","4S","5D","6S","7D","8S","9D","TD","TH","JC","JS","QD","KH","AD","AC","2D","RJ"]},{"seat":2,"type":"dealt","cards":["3C","3H","4D","4C","4H","6D","7C","7H","8C","9H","TC","QC","QS","KD","KS","AH","AS"]}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.437+00', 5, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.481+00', 6, 0, 'player', '{"type":"bid","points":3}', '[{"seat":0,"type":"bid","points":3},{"seat":0,"type":"landlord_chosen","cards":["3S","9S","2C"]}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 5204865782297505236),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.529+00', 7, 0, 'player', '{"type":"play","cards":["5C","5H","5S","6C","6H"]}', '[{"seat":0,"type":"played","cards":["5C","5H","5S","6C","6H"],"kind":"trio_pair"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -3050101927142914735),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.529+00', 8, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.529+00', 9, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.571+00', 10, 0, 'player', '{"type":"play","cards":["8D"]}', '[{"seat":0,"type":"played","cards":["8D"],"kind":"solo"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -715818929261080028),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.571+00', 11, 1, 'bot', '{"type":"play","cards":["TD"]}', '[{"seat":1,"type":"played","cards":["TD"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.571+00', 12, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.639+00', 13, 0, 'player', '{"type":"play","cards":["JD"]}', '[{"seat":0,"type":"played","cards":["JD"],"kind":"solo"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -850763799132568370),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.639+00', 14, 1, 'bot', '{"type":"play","cards":["KH"]}', '[{"seat":1,"type":"played","cards":["KH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.639+00', 15, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.707+00', 16, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6302202696219324289),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.707+00', 17, 1, 'bot', '{"type":"play","cards":["3D","4S","5D","6S","7D","8S","9D","TH","JC","QD"]}', '[{"seat":1,"type":"played","cards":["3D","4S","5D","6S","7D","8S","9D","TH","JC","QD"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.707+00', 18, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.76+00', 19, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.76+00', 20, 1, 'bot', '{"type":"play","cards":["JS"]}', '[{"seat":1,"type":"played","cards":["JS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.76+00', 21, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.813+00', 22, 0, 'player', '{"type":"play","cards":["KC"]}', '[{"seat":0,"type":"played","cards":["KC"],"kind":"solo"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6261139983152888563),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.813+00', 23, 1, 'bot', '{"type":"play","cards":["2D"]}', '[{"seat":1,"type":"played","cards":["2D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.813+00', 24, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.861+00', 25, 0, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":0,"type":"played","cards":["BJ"],"kind":"solo"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', 'c2356069-e9d1-e79c-a924-378153cfbbfb', -3326068921780958526),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.861+00', 26, 1, 'bot', '{"type":"play","cards":["RJ"]}', '[{"seat":1,"type":"played","cards":["RJ"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.861+00', 27, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.915+00', 28, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '2026-12-25 19:13:02.915+00', 29, 1, 'bot', '{"type":"play","cards":["AD","AC"]}', '[{"seat":1,"type":"played","cards":["AD","AC"],"kind":"pair"},{"seat":0,"type":"settled","net":-60},{"seat":1,"type":"settled","net":30},{"seat":2,"type":"settled","net":30},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.154+00', 1, 0, 'player', '{"type":"join","player_id":"93ed7bad-3e75-4d5f-bd8d-22236105894c","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.234+00', 2, 1, 'player', '{"type":"join","player_id":"6fc70a41-812d-44a9-872a-6f442127aa46","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.283+00', 3, 2, 'player', '{"type":"join","player_id":"0619d5af-7b4e-4edd-89f9-0a580da88ba0","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.329+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.378+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.416+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3H","4D","5C","6H","8C","8S","9D","JH","QC","QS","KS","AD","AH","2D","2S","BJ"]},{"seat":1,"type":"dealt","cards":["3S","4C","5S","6C","7C","7H","9C","9S","TD","TS","JD","QH","KD","KH","AC","2C","2H"]},{"seat":2,"type":"dealt","cards":["3C","4H","4S","5D","5H","6D","6S","7D","8D","8H","9H","TC","TH","JS","QD","KC","AS"]}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.465+00', 7, 0, 'player', '{"type":"call"}', '[{"seat":0,"type":"called"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.535+00', 8, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.608+00', 9, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["7S","JC","RJ"]}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.655+00', 10, 0, 'player', '{"type":"double"}', '[{"seat":0,"type":"double_chosen"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -3695252639427771831),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.707+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.755+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":0,"type":"doubled"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.809+00', 13, 0, 'player', '{"type":"play","cards":["3D","3H"]}', '[{"seat":0,"type":"played","cards":["3D","3H"],"kind":"pair"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 7670907325476402216),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.891+00', 15, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.979+00', 17, 1, 'player', '{"type":"play","cards":["KD","KH"]}', '[{"seat":1,"type":"played","cards":["KD","KH"],"kind":"pair"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 4062605980666657411),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.105+00', 19, 0, 'player', '{"type":"play","cards":["AD","AH"]}', '[{"seat":0,"type":"played","cards":["AD","AH"],"kind":"pair"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '4ec9599f-c203-d176-a301-536c2e091a19', 4933386798889150084),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.213+00', 21, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.334+00', 23, 1, 'player', '{"type":"play","cards":["3S","4C","5S","6C","7C"]}', '[{"seat":1,"type":"played","cards":["3S","4C","5S","6C","7C"],"kind":"straight"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 7755288308399206336),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.429+00', 25, 0, 'player', '{"type":"play","cards":["4D","5C","6H","7S","8C"]}', '[{"seat":0,"type":"played","cards":["4D","5C","6H","7S","8C"],"kind":"straight"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 8729711007011032866),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.536+00', 27, 2, 'player', '{"type":"play","cards":["7D","8D","9H","TC","JS"]}', '[{"seat":2,"type":"played","cards":["7D","8D","9H","TC","JS"],"kind":"straight"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -5971446828542427475),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.674+00', 29, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.75+00', 31, 0, 'player', '{"type":"play","cards":["8S"]}', '[{"seat":0,"type":"played","cards":["8S"],"kind":"solo"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -4316891261005949666),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.838+00', 33, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.925+00', 35, 1, 'player', '{"type":"play","cards":["AC"]}', '[{"seat":1,"type":"played","cards":["AC"],"kind":"solo"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '86e50149-6586-6131-2a9e-0b35558d84f6', -150085553351572358),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.011+00', 37, 0, 'player', '{"type":"play","cards":["BJ","RJ"]}', '[{"seat":0,"type":"played","cards":["BJ","RJ"],"kind":"rocket"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '76a50887-d8f1-c2e9-3017-55428990ad81', 6382931808076427209),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.098+00', 39, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.199+00', 41, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', 'd59eced1-ded0-7f84-c145-592f65bdf854', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.289+00', 43, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '73475cb4-0a56-8e8d-a8a0-45ced110137e', 6631934994735523238),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.375+00', 45, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '71ee45a3-c0db-9a98-65f7-313dd3372cf6', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.467+00', 47, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '25fc0e70-96fc-6537-1820-2dc30b0c580b', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.556+00', 49, 0, 'player', '{"type":"play","cards":["9D"]}', '[{"seat":0,"type":"played","cards":["9D"],"kind":"solo"},{"seat":0,"type":"settled","net":80},{"seat":1,"type":"settled","net":-40},{"seat":2,"type":"settled","net":-40},{"type":"finished"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '98010bd9-270f-9b10-0b62-14a21754fd33', 6811753411634068116),
	('01a2ae9f-007b-7836-921b-a6ed01aa74c4', '2026-12-25 19:13:05.708+00', 4, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"cancelled","reason":"abandoned"}]', NULL, NULL, NULL),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.831+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4D","5C","5H","5S","6D","6S","7H","7S","8C","9H","QD","QC","QS","KS","AC","AS","BJ"]},{"seat":1,"type":"dealt","cards":["3C","3H","3S","4C","4H","5D","8H","8S","TC","TH","TS","JS","QH","AH","2D","2C","RJ"]},{"seat":2,"type":"dealt","cards":["4S","6C","6H","7D","7C","8D","9D","9C","9S","TD","JC","JH","KD","KC","AD","2H","2S"]}]', '1e0758d1-0bfa-4e30-9c80-c2656a1010e2', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.831+00', 5, 2, 'bot', '{"type":"bid","points":1}', '[{"seat":2,"type":"bid","points":1}]', NULL, NULL, NULL),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.054+00', 1, 0, 'player', '{"type":"join","player_id":"01acb1ae-3ba1-4559-8b22-4ffdb30ff07a","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.15+00', 3, 2, 'player', '{"type":"join","player_id":"fa16d8f6-6d54-4821-beb2-85a3be50ad5f","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.264+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.382+00', 7, 0, 'player', '{"type":"call"}', '[{"seat":0,"type":"called"}]', '01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.494+00', 9, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["4H","QH","AS"]}]', 'fa16d8f6-6d54-4821-beb2-85a3be50ad5f', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.611+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', '55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.707+00', 13, 0, 'player', '{"type":"play","cards":["3D","4H","5S","6C","7D","8S","9S"]}', '[{"seat":0,"type":"played","cards":["3D","4H","5S","6C","7D","8S","9S"],"kind":"straight"}]', '01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 8098150732385704228),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '2026-12-25 19:13:06.812+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["KD","7D","JC"],"kind":"shuang_gong","points":7},{"type":"shown","round":1,"cards":["JH","8C","4D"],"kind":"dan_gong","points":2},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '2026-12-25 19:13:06.891+00', 4, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":3,"cards":["5S","4S","5H"],"kind":"wu_gong","points":4},{"type":"shown","round":3,"cards":["4C","9H","6D"],"kind":"wu_gong","points":9},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.005+00', 1, 0, 'player', '{"type":"join","player_id":"a2c38a34-2c86-4a3e-b901-6cbc88de4727"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.074+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', 'a2c38a34-2c86-4a3e-b901-6cbc88de4727', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.174+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', 'a2c38a34-2c86-4a3e-b901-6cbc88de4727', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.246+00', 7, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 6"}', '[{"seat":0,"type":"bet_placed","amount":25}]', 'a2c38a34-2c86-4a3e-b901-6cbc88de4727', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -395528856768989936),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.295+00', 9, 1, 'player', '{"type":"leave"}', '[{"seat":1,"type":"left"},{"seat":0,"type":"shown","round":3,"cards":["4D","5H","2C"],"kind":"wu_gong","points":1},{"type":"shown","round":3,"cards":["TD","7C","AC"],"kind":"wu_gong","points":8},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.847+00', 14, 1, 'player', '{"type":"play","cards":["9C","9S"]}', '[{"seat":1,"type":"played","cards":["9C","9S"],"kind":"pair"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '3fdba35f-04dc-8c46-2986-c992bcf87554', 3863326371083046321),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:03.929+00', 16, 0, 'player', '{"type":"play","cards":["JC","JH"]}', '[{"seat":0,"type":"played","cards":["JC","JH"],"kind":"pair"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', 'e629fa65-98d7-3276-8f7c-726b4b621285', -6190032970406478325),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.033+00', 18, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.166+00', 20, 1, 'player', '{"type":"play","cards":["2C","2H"]}', '[{"seat":1,"type":"played","cards":["2C","2H"],"kind":"pair"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6507364403495973512),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.279+00', 22, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.381+00', 24, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.479+00', 26, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.611+00', 28, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.715+00', 30, 2, 'player', '{"type":"play","cards":["3C"]}', '[{"seat":2,"type":"played","cards":["3C"],"kind":"solo"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '35135aaa-6cc2-3891-b40c-b3f378c53a17', -3518184178529657893),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.783+00', 32, 1, 'player', '{"type":"play","cards":["JD"]}', '[{"seat":1,"type":"played","cards":["JD"],"kind":"solo"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', -850763799132568370),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.88+00', 34, 0, 'player', '{"type":"play","cards":["KS"]}', '[{"seat":0,"type":"played","cards":["KS"],"kind":"solo"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', 'c6f3ac57-944a-5314-90cd-39902d0f7777', -821473004061427785),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:04.966+00', 36, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.059+00', 38, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.16+00', 40, 0, 'player', '{"type":"play","cards":["QC","QS"]}', '[{"seat":0,"type":"played","cards":["QC","QS"],"kind":"pair"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '0b918943-df09-62bc-7a18-24c0555a3893', -4910608668524177170),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.247+00', 42, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '3d914f93-48c9-cc0f-f8a7-9716700b9fcd', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.334+00', 44, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '6fc70a41-812d-44a9-872a-6f442127aa46', '44cb730c-4204-80a0-477b-505ae68af508', 6302202696219324289),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.421+00', 46, 0, 'player', '{"type":"play","cards":["2S"]}', '[{"seat":0,"type":"played","cards":["2S"],"kind":"solo"}]', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '811786ad-1ae7-4adf-dd20-dd0372abaaeb', -2128474577281338796),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '2026-12-25 19:13:05.512+00', 48, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '31489056-e091-6d59-fe3a-dd79e63f095a', 6302202696219324289),
	('01a2ae9f-007b-7836-921b-a6ed01aa74c4', '2026-12-25 19:13:05.659+00', 1, 0, 'player', '{"type":"join","player_id":"4a5aa84c-8450-472a-b956-a5511c1ec174","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-007b-7836-921b-a6ed01aa74c4', '2026-12-25 19:13:05.659+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-007b-7836-921b-a6ed01aa74c4', '2026-12-25 19:13:05.659+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.775+00', 1, 0, 'player', '{"type":"join","player_id":"1e0758d1-0bfa-4e30-9c80-c2656a1010e2","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.775+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.775+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.911+00', 6, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '1e0758d1-0bfa-4e30-9c80-c2656a1010e2', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6302202696219324289),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.911+00', 7, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["3D","JD","KH"]}]', NULL, NULL, NULL),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.911+00', 8, 1, 'bot', '{"type":"play","cards":["4C","4H"]}', '[{"seat":1,"type":"played","cards":["4C","4H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-25 19:13:05.911+00', 9, 2, 'bot', '{"type":"play","cards":["6C","6H"]}', '[{"seat":2,"type":"played","cards":["6C","6H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.106+00', 2, 1, 'player', '{"type":"join","player_id":"55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.21+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.316+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3C","5S","6C","7D","7C","8S","9S","JC","JS","QC","KD","KH","AD","AH","BJ","RJ"]},{"seat":1,"type":"dealt","cards":["3H","4S","5H","6H","6S","7H","7S","8D","9D","9H","TD","TH","JD","KS","AC","2D","2H"]},{"seat":2,"type":"dealt","cards":["3S","4D","4C","5D","5C","6D","8C","8H","9C","TC","TS","JH","QD","QS","KC","2C","2S"]}]', 'fa16d8f6-6d54-4821-beb2-85a3be50ad5f', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.433+00', 8, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.55+00', 10, 0, 'player', '{"type":"double"}', '[{"seat":0,"type":"double_chosen"}]', '01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -3695252639427771831),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 19:13:06.653+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":0,"type":"doubled"}]', 'fa16d8f6-6d54-4821-beb2-85a3be50ad5f', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '2026-12-25 19:13:06.778+00', 1, 0, 'player', '{"type":"join","player_id":"5b19cb58-c1e8-49a2-8913-7f15704e1e8c"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '2026-12-25 19:13:06.851+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["5C","AD","9C"],"kind":"wu_gong","points":5},{"type":"shown","round":2,"cards":["8D","4S","3C"],"kind":"wu_gong","points":5},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '2026-12-25 19:13:06.929+00', 5, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.039+00', 2, 1, 'player', '{"type":"join","player_id":"de9c6335-5bd9-41c9-a353-a5c416eac482"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.126+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["2D","6S","7D"],"kind":"wu_gong","points":5},{"seat":1,"type":"shown","round":1,"cards":["6H","QD","KD"],"kind":"shuang_gong","points":6},{"type":"shown","round":1,"cards":["TD","6C","JS"],"kind":"dan_gong","points":6},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":12,"outcome":"win"}]', 'de9c6335-5bd9-41c9-a353-a5c416eac482', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.212+00', 6, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 5"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["5D","6H","9C"],"kind":"wu_gong","points":0},{"seat":1,"type":"shown","round":2,"cards":["7D","3C","AD"],"kind":"wu_gong","points":1},{"type":"shown","round":2,"cards":["4C","QC","4D"],"kind":"dan_gong","points":8},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', 'de9c6335-5bd9-41c9-a353-a5c416eac482', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6207676870312882646),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', '2026-12-25 19:13:07.273+00', 8, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"}]', NULL, NULL, NULL),
	('01a2ae9f-071c-7976-ab84-4242d04cfbfe', '2026-12-25 19:13:07.356+00', 1, 0, 'player', '{"type":"join","player_id":"3dcb751d-5831-4f23-88b7-928533c3ca6e"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '2026-12-25 19:13:07.47+00', 1, 0, 'player', '{"type":"join","player_id":"6a38ea48-e357-485d-aa32-3cc5030827a2"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '2026-12-25 19:13:07.524+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '6a38ea48-e357-485d-aa32-3cc5030827a2', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '2026-12-25 19:13:07.596+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '6a38ea48-e357-485d-aa32-3cc5030827a2', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.687+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":5}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.773+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":0}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.848+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":7}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.924+00', 8, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":6}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '7902699b-e42c-8a8e-46fb-bb4501726517', 307155870113452899),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.011+00', 10, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":6}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -1065757604941083153),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.097+00', 12, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":2}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '4fc82b26-aecb-47d2-868c-4efbe3581732', -2669836982674308778),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.162+00', 14, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":4}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2774679765684537623),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.228+00', 16, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":2}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'e629fa65-98d7-3276-8f7c-726b4b621285', 1594023736804493707),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.303+00', 18, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":0}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '4523540f-1504-cd17-100c-4835e85b7eef', -3729202687378609255),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.365+00', 20, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":1}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', -1298112324067849464),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.436+00', 22, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":2}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', -2669836982674308778),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.51+00', 24, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":3}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '535fa30d-7e25-dd8a-49f1-536779734ec8', 1290588696695044955),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.618+00', 26, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":4}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'b7a56873-cd77-1f2c-446d-369b649430b6', 4743845459809507216),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.71+00', 28, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":5}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '670671cd-9740-4156-226e-507973f2ab83', -4532500498837751060),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.806+00', 30, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":6}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 307155870113452899),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.906+00', 32, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":7}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 7969740595377905220),
	('01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', '2026-12-25 19:13:09.03+00', 1, 0, 'player', '{"type":"join","player_id":"e5c83bf4-f716-4609-b3d3-b12b1213bece"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', '2026-12-25 19:13:09.134+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0},{"seat":0,"type":"missed","indexes":[0,1]}]', 'e5c83bf4-f716-4609-b3d3-b12b1213bece', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', '2026-12-25 19:13:09.229+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":4},{"seat":0,"type":"missed","indexes":[2,3]}]', 'e5c83bf4-f716-4609-b3d3-b12b1213bece', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2ae9f-071c-7976-ab84-4242d04cfbfe', '2026-12-25 19:13:07.395+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["7D","JD","8H"],"kind":"dan_gong","points":5},{"type":"shown","round":1,"cards":["QD","KC","6S"],"kind":"shuang_gong","points":6},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '3dcb751d-5831-4f23-88b7-928533c3ca6e', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '2026-12-25 19:13:07.498+00', 2, 1, 'player', '{"type":"join","player_id":"4359e4f4-fd84-4b30-ac2d-9db70f21da3a"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '2026-12-25 19:13:07.559+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["AD","4C","9C"],"kind":"wu_gong","points":4},{"seat":1,"type":"shown","round":1,"cards":["JS","3S","9S"],"kind":"dan_gong","points":2},{"type":"shown","round":1,"cards":["5S","8D","QS"],"kind":"dan_gong","points":3},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', '4359e4f4-fd84-4b30-ac2d-9db70f21da3a', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.644+00', 1, 0, 'player', '{"type":"join","player_id":"650cb7cc-ea0b-4aab-b2df-67b9efed1d72"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.736+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":3},{"seat":0,"type":"missed","indexes":[0,1]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.811+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":1},{"seat":0,"type":"missed","indexes":[2,3]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.883+00', 7, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":3},{"seat":0,"type":"missed","indexes":[4,5]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 8518521035799294763),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:07.966+00', 9, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":4},{"seat":0,"type":"missed","indexes":[6,7]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '2c624232-cdd2-2177-1294-dfbb310aca00', 4743845459809507216),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.055+00', 11, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":7},{"seat":0,"type":"missed","indexes":[8,9]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 904212023963810867),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.132+00', 13, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":0},{"seat":0,"type":"missed","indexes":[10,11]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3222088544541563083),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.193+00', 15, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":1},{"seat":0,"type":"missed","indexes":[12,13]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '8527a891-e224-1369-50ff-32ca212b45bc', 5060586372051051470),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.267+00', 17, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":5},{"seat":0,"type":"missed","indexes":[14,15]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -7518298028563770265),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.332+00', 19, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":0},{"seat":0,"type":"matched","indexes":[2,11]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '4ec9599f-c203-d176-a301-536c2e091a19', -3222088544541563083),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.403+00', 21, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":1},{"seat":0,"type":"matched","indexes":[3,13]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 5060586372051051470),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.473+00', 23, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":2},{"seat":0,"type":"matched","indexes":[10,14]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 1594023736804493707),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.568+00', 25, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":3},{"seat":0,"type":"matched","indexes":[1,5]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 8518521035799294763),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.667+00', 27, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":4},{"seat":0,"type":"matched","indexes":[7,12]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -2774679765684537623),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.751+00', 29, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":5},{"seat":0,"type":"matched","indexes":[0,15]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '59e19706-d51d-39f6-6711-c2653cd7eb12', -7518298028563770265),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.85+00', 31, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":6},{"seat":0,"type":"matched","indexes":[6,8]}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -1065757604941083153),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '2026-12-25 19:13:08.961+00', 33, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":7},{"seat":0,"type":"matched","indexes":[4,9]},{"type":"finished"}]', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 904212023963810867),
	('01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', '2026-12-25 19:13:09.076+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":5}]', 'e5c83bf4-f716-4609-b3d3-b12b1213bece', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', '2026-12-25 19:13:09.181+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":7}]', 'e5c83bf4-f716-4609-b3d3-b12b1213bece', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', '2026-12-25 19:13:09.276+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":6}]', 'e5c83bf4-f716-4609-b3d3-b12b1213bece', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220);

INSERT INTO public.memory_bests VALUES
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 1, 4, 4, 32, 1274, 1, '01a2ae9f-083c-74d0-8477-959cb74aaa37', 640);
INSERT INTO public.players VALUES
	('729e6b95-9de4-41a8-95c4-ebeef3e4c556', '2026-12-25 19:13:02.168+00', false, false, 'Guest 7318'),
	('34d3659d-ea32-45a1-906b-d578f04d910c', '2026-12-25 19:13:02.295+00', false, false, 'Guest 9708'),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', '2026-12-25 19:13:02.34+00', false, false, 'Guest 6204'),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', '2026-12-25 19:13:02.981+00', false, false, 'Guest 4620'),
	('6fc70a41-812d-44a9-872a-6f442127aa46', '2026-12-25 19:13:03.063+00', false, false, 'Guest 3414'),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', '2026-12-25 19:13:03.092+00', false, false, 'Guest 7088'),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', '2026-12-25 19:13:05.632+00', false, false, 'Guest 3492'),
	('1e0758d1-0bfa-4e30-9c80-c2656a1010e2', '2026-12-25 19:13:05.74+00', false, false, 'Guest 4274'),
	('01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', '2026-12-25 19:13:05.947+00', false, false, 'Guest 1738'),
	('55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', '2026-12-25 19:13:05.976+00', false, false, 'Guest 4275'),
	('fa16d8f6-6d54-4821-beb2-85a3be50ad5f', '2026-12-25 19:13:06.009+00', false, false, 'Guest 7919'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '2026-12-25 19:13:06.744+00', false, false, 'Guest 6156'),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', '2026-12-25 19:13:06.948+00', false, false, 'Guest 4311'),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', '2026-12-25 19:13:06.963+00', false, false, 'Guest 1138'),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', '2026-12-25 19:13:07.329+00', false, false, 'Guest 0702'),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', '2026-12-25 19:13:07.426+00', false, false, 'Guest 7666'),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', '2026-12-25 19:13:07.443+00', false, false, 'Guest 3242'),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '2026-12-25 19:13:07.623+00', false, false, 'Guest 1458'),
	('e5c83bf4-f716-4609-b3d3-b12b1213bece', '2026-12-25 19:13:09.01+00', false, false, 'Guest 6958');

INSERT INTO public.rank_counts VALUES
	(100000000, 140737488355313, 0, '{35,0,20}', '{1,2,1}'),
	(200000000, 2199023255551, 1, '{40}', '{4}'),
	(320105710, 131071, 5, '{63}', '{1}'),
	(200000000, 536870911, 3, '{63}', '{4}'),
	(320105710, 0, 8, '{31,32}', '{1,3}'),
	(310739974, 536870911, 3, '{63}', '{1}'),
	(310739974, 32, 7, '{0}', '{3}'),
	(310739974, 2199023255552, 1, '{0}', '{3}'),
	(300000000, 536870912, 3, '{0}', '{3}'),
	(200000000, 2047, 6, '{63}', '{4}'),
	(310739974, 2048, 6, '{0}', '{3}'),
	(310739974, 34359738368, 2, '{0}', '{3}'),
	(200000000, 8388607, 4, '{63}', '{4}'),
	(300000000, 2199023255552, 1, '{0}', '{3}'),
	(200000000, 34359738367, 2, '{63}', '{4}'),
	(310739974, 8388608, 4, '{0}', '{3}'),
	(200000000, 31, 7, '{63}', '{4}'),
	(320105710, 2199023255552, 1, '{0}', '{3}'),
	(320105710, 140737488355328, 0, '{40,60}', '{2,1}'),
	(310739974, 536870912, 3, '{0}', '{3}'),
	(200000000, 131071, 5, '{63}', '{4}'),
	(300000000, 131072, 5, '{0}', '{3}'),
	(320105710, 2048, 6, '{0}', '{3}'),
	(310739974, 140737488355328, 0, '{40,60}', '{2,1}'),
	(200000000, 0, 8, '{31}', '{4}'),
	(300000000, 8388608, 4, '{0}', '{3}'),
	(300000000, 34359738368, 2, '{0}', '{3}'),
	(320105710, 536870912, 3, '{0}', '{3}'),
	(300000000, 2048, 6, '{0}', '{3}'),
	(320105710, 8388608, 4, '{0}', '{3}'),
	(100000000, 31, 7, '{63}', '{19}'),
	(100000000, 140737488355312, 0, '{49,37,24}', '{2,1,9}'),
	(100000000, 34359738367, 2, '{63}', '{19}'),
	(100000000, 536870911, 3, '{63}', '{19}'),
	(320105710, 8388607, 4, '{63}', '{1}'),
	(310739974, 131071, 5, '{63}', '{1}'),
	(310739974, 34359738367, 2, '{63}', '{1}'),
	(300000000, 31, 7, '{63}', '{1}'),
	(320105710, 31, 7, '{63}', '{1}'),
	(300000000, 536870911, 3, '{63}', '{1}'),
	(320105710, 2047, 6, '{63}', '{1}'),
	(320105710, 2199023255551, 1, '{62}', '{1}'),
	(310739974, 140737488355326, 0, '{48}', '{1}'),
	(300000000, 140737488355326, 0, '{48}', '{1}'),
	(320105710, 140737488355326, 0, '{48}', '{1}'),
	(300000000, 8388607, 4, '{63}', '{1}'),
	(320105710, 34359738367, 2, '{63}', '{1}'),
	(310739974, 2199023255551, 1, '{62}', '{1}'),
	(300000000, 131071, 5, '{63}', '{1}'),
	(300000000, 2047, 6, '{63}', '{1}'),
	(310739974, 2047, 6, '{63}', '{1}'),
	(310739974, 8388607, 4, '{63}', '{1}'),
	(300000000, 140737488355328, 0, '{40,60}', '{2,1}'),
	(200000000, 140737488355304, 0, '{52,20}', '{3,1}'),
	(320105710, 32, 7, '{0}', '{3}'),
	(320105710, 34359738368, 2, '{0}', '{3}'),
	(300000000, 2199023255551, 1, '{62}', '{1}'),
	(320105710, 536870911, 3, '{63}', '{1}'),
	(310739974, 31, 7, '{63}', '{1}'),
	(300000000, 32, 7, '{0}', '{3}'),
	(300000000, 0, 8, '{31,32}', '{1,3}'),
	(300000000, 34359738367, 2, '{63}', '{1}'),
	(310739974, 131072, 5, '{0}', '{3}'),
	(320105710, 131072, 5, '{0}', '{3}'),
	(310739974, 0, 8, '{31,32}', '{1,3}'),
	(400000000, 131071, 5, '{63}', '{2}'),
	(420105710, 0, 8, '{31,32}', '{2,4}'),
	(400000000, 34359738367, 2, '{63}', '{2}'),
	(410739974, 2199023255551, 1, '{63}', '{2}'),
	(410739974, 131071, 5, '{63}', '{2}'),
	(420105710, 536870911, 3, '{63}', '{2}'),
	(420105710, 2047, 6, '{63}', '{2}'),
	(400000000, 140737488355327, 0, '{39}', '{2}'),
	(400000000, 2047, 6, '{63}', '{2}'),
	(420105710, 2199023255551, 1, '{63}', '{2}'),
	(410739974, 2047, 6, '{63}', '{2}'),
	(420105710, 34359738367, 2, '{63}', '{2}'),
	(400000000, 2199023255551, 1, '{63}', '{2}'),
	(410739974, 0, 8, '{31,32}', '{2,4}'),
	(400000000, 8388607, 4, '{63}', '{2}'),
	(400000000, 31, 7, '{63}', '{2}'),
	(410739974, 8388607, 4, '{63}', '{2}'),
	(400000000, 0, 8, '{31,32}', '{2,4}'),
	(410739974, 34359738367, 2, '{63}', '{2}'),
	(420105710, 8388607, 4, '{63}', '{2}'),
	(420105710, 131071, 5, '{63}', '{2}'),
	(410739974, 536870911, 3, '{63}', '{2}'),
	(400000000, 2048, 6, '{0}', '{4}'),
	(420105710, 140737488355329, 0, '{11}', '{1}'),
	(410739974, 2048, 6, '{0}', '{4}'),
	(420105710, 536870912, 3, '{0}', '{4}'),
	(400000000, 140737488355329, 0, '{11}', '{1}'),
	(400000000, 536870912, 3, '{0}', '{4}'),
	(420105710, 32, 7, '{0}', '{4}'),
	(420105710, 140737488355328, 0, '{13,25}', '{1,2}'),
	(400000000, 2199023255552, 1, '{0,1}', '{3,1}'),
	(420105710, 34359738368, 2, '{0}', '{4}'),
	(410739974, 2199023255552, 1, '{0,1}', '{3,1}'),
	(420105710, 2048, 6, '{0}', '{4}'),
	(410739974, 32, 7, '{0}', '{4}'),
	(400000000, 131072, 5, '{0}', '{4}'),
	(400000000, 140737488355328, 0, '{25,13}', '{2,1}'),
	(410739974, 140737488355328, 0, '{13,25}', '{1,2}'),
	(410739974, 8388608, 4, '{0}', '{4}'),
	(400000000, 8388608, 4, '{0}', '{4}'),
	(410739974, 140737488355327, 0, '{39}', '{2}'),
	(420105710, 8388608, 4, '{0}', '{4}'),
	(100000000, 140737488355311, 0, '{8,63}', '{1,2}'),
	(410739974, 31, 7, '{63}', '{2}'),
	(420105710, 31, 7, '{63}', '{2}'),
	(410739974, 34359738368, 2, '{0}', '{4}'),
	(410739974, 131072, 5, '{0}', '{4}'),
	(400000000, 536870911, 3, '{63}', '{2}'),
	(410739974, 140737488355329, 0, '{11}', '{1}'),
	(420105710, 140737488355327, 0, '{39}', '{2}'),
	(410739974, 536870912, 3, '{0}', '{4}'),
	(400000000, 32, 7, '{0}', '{4}'),
	(400000000, 34359738368, 2, '{0}', '{4}'),
	(420105710, 2199023255552, 1, '{1,0}', '{1,3}'),
	(420105710, 131072, 5, '{0}', '{4}'),
	(14410739974, 131584, 5, '{0}', '{1}'),
	(14410739974, 538968064, 3, '{0}', '{1}'),
	(14400000000, 538968064, 3, '{0}', '{1}'),
	(14420105710, 538968064, 3, '{0}', '{1}'),
	(14400000000, 2056, 6, '{0}', '{1}'),
	(14410739974, 141287244169235, 0, '{58}', '{1}'),
	(14420105710, 34493956096, 2, '{0}', '{1}'),
	(14420105710, 0, 8, '{32}', '{1}'),
	(14410739974, 2207613190144, 1, '{19}', '{1}'),
	(14400000000, 34493956096, 2, '{0}', '{1}'),
	(14410739974, 32, 7, '{8}', '{1}'),
	(14410739974, 34493956096, 2, '{0}', '{1}'),
	(14420105710, 2056, 6, '{0}', '{1}'),
	(14400000000, 131584, 5, '{0}', '{1}'),
	(14420105710, 131584, 5, '{0}', '{1}'),
	(14400000000, 32, 7, '{8}', '{1}'),
	(14410739974, 2056, 6, '{0}', '{1}'),
	(14410739974, 8421376, 4, '{0}', '{1}'),
	(14400000000, 0, 8, '{32}', '{1}'),
	(14420105710, 8421376, 4, '{0}', '{1}'),
	(100000000, 0, 8, '{31}', '{19}'),
	(100000000, 131071, 5, '{63}', '{19}'),
	(14420105710, 141287244169235, 0, '{58}', '{1}'),
	(100000000, 2199023255551, 1, '{49,48,47}', '{4,12,3}'),
	(14410739974, 0, 8, '{32}', '{1}'),
	(14420105710, 2207613190144, 1, '{19}', '{1}'),
	(100000000, 2047, 6, '{63}', '{19}'),
	(100000000, 8388607, 4, '{63}', '{19}'),
	(14420105710, 32, 7, '{8}', '{1}'),
	(14400000000, 141287244169235, 0, '{58}', '{1}'),
	(14400000000, 2207613190144, 1, '{19}', '{1}'),
	(14400000000, 8421376, 4, '{0}', '{1}');
INSERT INTO public.request_keys VALUES
	('729e6b95-9de4-41a8-95c4-ebeef3e4c556', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-25 19:13:02.254267+00', '01a2ae9e-f326-757a-8a8a-422bff169225', 0, NULL),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:13:02.387273+00', '01a2ae9e-f3ad-7b7e-bb15-310d38412c40', 0, NULL),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 19:13:03.155541+00', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', 0, NULL),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:13:05.660484+00', '01a2ae9f-007b-7836-921b-a6ed01aa74c4', 0, NULL),
	('1e0758d1-0bfa-4e30-9c80-c2656a1010e2', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:13:05.776517+00', '01a2ae9f-00ef-7b98-b174-5c389ea52d6e', 0, NULL),
	('01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 19:13:06.055898+00', '01a2ae9f-0206-7d87-9b8d-1d0e7a365270', 0, NULL),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 19:13:06.779841+00', '01a2ae9f-04da-7984-80f6-07d874fe03da', 0, NULL),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 19:13:07.009346+00', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 0, NULL),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 19:13:07.357296+00', '01a2ae9f-071c-7976-ab84-4242d04cfbfe', 0, NULL),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 19:13:07.474492+00', '01a2ae9f-078e-794c-9123-b7aff3db1cfb', 0, NULL),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 19:13:07.645555+00', '01a2ae9f-083c-74d0-8477-959cb74aaa37', 0, NULL),
	('e5c83bf4-f716-4609-b3d3-b12b1213bece', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 19:13:09.031532+00', '01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', 0, NULL);
INSERT INTO public.results VALUES
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '2026-12-25 19:13:02.915+00', -60, 1, '2026-12-25', 3, 'dou_dizhu', false, false, true, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '2026-12-25 19:13:05.556+00', -40, 1, '2026-12-25', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '6fc70a41-812d-44a9-872a-6f442127aa46', '2026-12-25 19:13:05.556+00', -40, 1, '2026-12-25', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '2026-12-25 19:13:05.556+00', 80, 1, '2026-12-25', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '2026-12-25 19:13:06.812+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '2026-12-25 19:13:06.851+00', 25, 2, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', '5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '2026-12-25 19:13:06.891+00', -25, 3, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'a2c38a34-2c86-4a3e-b901-6cbc88de4727', '2026-12-25 19:13:07.126+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'de9c6335-5bd9-41c9-a353-a5c416eac482', '2026-12-25 19:13:07.126+00', 12, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'a2c38a34-2c86-4a3e-b901-6cbc88de4727', '2026-12-25 19:13:07.212+00', -25, 2, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'de9c6335-5bd9-41c9-a353-a5c416eac482', '2026-12-25 19:13:07.212+00', -25, 2, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', 'a2c38a34-2c86-4a3e-b901-6cbc88de4727', '2026-12-25 19:13:07.295+00', -25, 3, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-071c-7976-ab84-4242d04cfbfe', '3dcb751d-5831-4f23-88b7-928533c3ca6e', '2026-12-25 19:13:07.395+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '6a38ea48-e357-485d-aa32-3cc5030827a2', '2026-12-25 19:13:07.559+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '4359e4f4-fd84-4b30-ac2d-9db70f21da3a', '2026-12-25 19:13:07.559+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '2026-12-25 19:13:08.961+00', NULL, 1, '2026-12-25', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 32, 640, 1, 1274);
INSERT INTO public.seats VALUES
	('729e6b95-9de4-41a8-95c4-ebeef3e4c556', '01a2ae9e-f326-757a-8a8a-422bff169225', true),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', '01a2ae9e-f3ad-7b7e-bb15-310d38412c40', false),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', false),
	('6fc70a41-812d-44a9-872a-6f442127aa46', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', false),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', '01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', false),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', '01a2ae9f-007b-7836-921b-a6ed01aa74c4', false),
	('1e0758d1-0bfa-4e30-9c80-c2656a1010e2', '01a2ae9f-00ef-7b98-b174-5c389ea52d6e', true),
	('01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', '01a2ae9f-0206-7d87-9b8d-1d0e7a365270', true),
	('55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', '01a2ae9f-0206-7d87-9b8d-1d0e7a365270', true),
	('fa16d8f6-6d54-4821-beb2-85a3be50ad5f', '01a2ae9f-0206-7d87-9b8d-1d0e7a365270', true),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '01a2ae9f-04da-7984-80f6-07d874fe03da', false),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', false),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', '01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', false),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', '01a2ae9f-071c-7976-ab84-4242d04cfbfe', true),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', '01a2ae9f-078e-794c-9123-b7aff3db1cfb', true),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', '01a2ae9f-078e-794c-9123-b7aff3db1cfb', true),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '01a2ae9f-083c-74d0-8477-959cb74aaa37', false),
	('e5c83bf4-f716-4609-b3d3-b12b1213bece', '01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', true);
INSERT INTO public.sessions VALUES
	('01a2ae9e-f326-757a-8a8a-422bff169225', '2026-12-25 19:43:02.246+00', '2026-12-25 19:43:02.246+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\x86ff2b00b917c722fc9292ca218745a204ccf1c235e3c6d74f2ea76ca8ce81f6', '{729e6b95-9de4-41a8-95c4-ebeef3e4c556}', '4FTD3F79', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-25T19:13:02.246Z","clock_started":"2026-12-25T19:13:02.246Z","host":0,"seats":[{"occupant":{"player":"729e6b95-9de4-41a8-95c4-ebeef3e4c556"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2ae9e-f3ad-7b7e-bb15-310d38412c40', NULL, NULL, 29, 1, 1, 'dou_dizhu', 'finished', '\x679a4c7552571db3499bbbfd7b4951755f943858d4154969777f7bd0adbea387', '{8d6ed744-dd9d-4623-bd9b-7816adea41cc}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":29,"at":"2026-12-25T19:13:02.915Z","clock_started":"2026-12-25T19:13:02.915Z","host":0,"seats":[{"occupant":{"player":"8d6ed744-dd9d-4623-bd9b-7816adea41cc"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[3940944051699720,0,221689638424694],"kitty":562950087639048,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"pass"},{"seat":0,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[28160,0,0,1048576,268435456,0,4294967296,4398046511104,0,0,78408417665,0,0,34359738368,0,2199023255552,281474976710656,0,4503599627370496,72057594037927936,0,0,52776558133248]},"score":{"winner":"peasants","spring":false,"bombs":0,"net":[{"seat":0,"net":-60},{"seat":1,"net":30},{"seat":2,"net":30}],"capped":false}}}}'),
	('01a2ae9e-f6b2-7a90-94d7-4acec1e5364b', NULL, NULL, 49, 1, 1, 'dou_dizhu', 'finished', '\x22aa6ab8cf139e944f11ea9ab46354837efd2dff4aa2f71b558096e6b2225c37', '{93ed7bad-3e75-4d5f-bd8d-22236105894c,6fc70a41-812d-44a9-872a-6f442127aa46,0619d5af-7b4e-4edd-89f9-0a580da88ba0}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"finished","version":49,"at":"2026-12-25T19:13:05.556Z","clock_started":"2026-12-25T19:13:05.556Z","host":0,"seats":[{"occupant":{"player":"93ed7bad-3e75-4d5f-bd8d-22236105894c"},"buy_in":480},{"occupant":{"player":"6fc70a41-812d-44a9-872a-6f442127aa46"},"buy_in":480},{"occupant":{"player":"0619d5af-7b4e-4edd-89f9-0a580da88ba0"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[0,277294088192,143006309062080],"kitty":72057602628386816,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"call"},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[true,false,false],"cardplay":{"landlord":0,"turns":[5,167772160,0,25769803776,5497558138880,0,87960930222080,1688849860263936,0,0,141352,0,2638352,0,34964832256,0,0,2,8388608,4294967296,0,8796093022208,35184372088832,0,76561193665298432,0,0,687194767360,0,0,281474976710656,0,0,2251799813685248,0,0,16777216]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":80},{"seat":1,"net":-40},{"seat":2,"net":-40}],"capped":false}}}}'),
	('01a2ae9f-007b-7836-921b-a6ed01aa74c4', NULL, NULL, 4, 1, 1, 'dou_dizhu', 'cancelled', '\xe3c0537b22a5b12ce326b3bef2c42c0513329dd3e761a998040bb242f858b8fa', '{4a5aa84c-8450-472a-b956-a5511c1ec174}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"cancelled","version":4,"at":"2026-12-25T19:13:05.708Z","clock_started":"2026-12-25T19:13:05.708Z","host":0,"seats":[{"occupant":{"player":"4a5aa84c-8450-472a-b956-a5511c1ec174"},"buy_in":480,"left":true},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2ae9f-00ef-7b98-b174-5c389ea52d6e', '2026-12-26 19:13:05.911+00', '2026-12-26 19:13:05.775+00', 9, 1, 1, 'dou_dizhu', 'active', '\xc5ba0b86b96825267f3f539bcf92d81f2f96166bdbb88ccbeba4923a5f050352', '{1e0758d1-0bfa-4e30-9c80-c2656a1010e2}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":9,"at":"2026-12-25T19:13:05.911Z","clock_started":"2026-12-25T19:13:05.911Z","host":0,"seats":[{"occupant":{"player":"1e0758d1-0bfa-4e30-9c80-c2656a1010e2"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[4689073565113872,72977103062040847,3398616665489536],"kitty":4402341478401,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":1},{"seat":0,"type":"pass"},{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[96,24576]},"score":null}}}'),
	('01a2ae9f-071c-7976-ab84-4242d04cfbfe', '2026-12-26 19:13:07.395+00', '2026-12-26 19:13:07.356+00', 2, 1, 1, 'san_gong', 'active', '\x3cb5af04a043415c9379341876c9f682f62820be36ae6ae823563b9e4d9c91da', '{3dcb751d-5831-4f23-88b7-928533c3ca6e}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-25T19:13:07.395Z","clock_started":"2026-12-25T19:13:07.395Z","host":0,"seats":[{"occupant":{"player":"3dcb751d-5831-4f23-88b7-928533c3ca6e"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["QD","KC","6S"],"kind":"shuang_gong","points":6},"hands":[{"seat":0,"cards":["7D","JD","8H"],"kind":"dan_gong","points":5,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"a59e268d7ccdeef9bc23d7368aedc66ba141ec731a5631ee3e4d0234a4c87d0e","server_seed":"c5aab0cc0ef6dafac15907d8abec14f15e67fcd428f798edf2122fae0f4e4d61","client_seeds":["三公 1"]}}}}'),
	('01a2ae9f-04da-7984-80f6-07d874fe03da', NULL, NULL, 5, 1, 1, 'san_gong', 'finished', '\x9e9e0f512fcb5ceebb722961583cbb8eb546a9893843c1e3a7ad282a2f616c98', '{5b19cb58-c1e8-49a2-8913-7f15704e1e8c}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":5,"at":"2026-12-25T19:13:06.929Z","clock_started":"2026-12-25T19:13:06.929Z","host":0,"seats":[{"occupant":{"player":"5b19cb58-c1e8-49a2-8913-7f15704e1e8c"},"left":true}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":4,"turns":["open"],"last_round":{"dealer":{"cards":["4C","9H","6D"],"kind":"wu_gong","points":9},"hands":[{"seat":0,"cards":["5S","4S","5H"],"kind":"wu_gong","points":4,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"0e74c2766a27cbe0bcbfbd4da33a79838649c3be70acaf89a6e5226a61c7b4b4","server_seed":"c4b5bbaa31f87078f0725a302cd73714a791bc2a1b4b3d7885b44fcb9b9d7bf2","client_seeds":["三公 3"]}}}}'),
	('01a2ae9f-078e-794c-9123-b7aff3db1cfb', '2026-12-25 20:13:07.559+00', '2026-12-25 19:43:07.47+00', 5, 1, 1, 'san_gong', 'active', '\xa8005deac46e8c2a917058ec7c6277a32d513a02b216533c62f6ae7e90569761', '{6a38ea48-e357-485d-aa32-3cc5030827a2,4359e4f4-fd84-4b30-ac2d-9db70f21da3a}', 'CMFJ4DNP', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-25T19:13:07.596Z","clock_started":"2026-12-25T19:13:07.559Z","host":0,"seats":[{"occupant":{"player":"6a38ea48-e357-485d-aa32-3cc5030827a2"},"escrow":25},{"occupant":{"player":"4359e4f4-fd84-4b30-ac2d-9db70f21da3a"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["5S","8D","QS"],"kind":"dan_gong","points":3},"hands":[{"seat":0,"cards":["AD","4C","9C"],"kind":"wu_gong","points":4,"bet":25,"net":25,"outcome":"win"},{"seat":1,"cards":["JS","3S","9S"],"kind":"dan_gong","points":2,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"257824ebb331d765bb8106385a60f7f54592a20c1ef01519c8bcd5c1786ea5d9","server_seed":"4305cc190d1e679f22d3c21b2bb1c338b7f2c35e133f917fdcc2dfeca49508ab","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2ae9f-0206-7d87-9b8d-1d0e7a365270', '2026-12-25 20:13:06.707+00', '2026-12-25 19:43:06.054+00', 13, 1, 1, 'dou_dizhu', 'active', '\x4da22765a3b19342ad688a4ab28eca009d323e8bc6e94e0cd090bc3d08a2675a', '{01acb1ae-3ba1-4559-8b22-4ffdb30ff07a,55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3,fa16d8f6-6d54-4821-beb2-85a3be50ad5f}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":13,"at":"2026-12-25T19:13:06.707Z","clock_started":"2026-12-25T19:13:06.707Z","host":0,"seats":[{"occupant":{"player":"01acb1ae-3ba1-4559-8b22-4ffdb30ff07a"},"buy_in":480,"escrow":480},{"occupant":{"player":"55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3"},"buy_in":480,"escrow":480},{"occupant":{"player":"fa16d8f6-6d54-4821-beb2-85a3be50ad5f"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[76795844908679170,1451361071580292,2817587169727288],"kitty":141012366262336,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"call"},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[true,false,false],"cardplay":{"landlord":0,"turns":[142682177]},"score":null}}}'),
	('01a2ae9f-0da6-7d21-80a4-cf4cae4ec540', '2026-12-26 19:13:09.276+00', '2026-12-26 19:13:09.03+00', 6, 1, 1, 'memory', 'active', '\x5745c98cd7c513f4a3788de536a52757e21c73fee2d1b43dfbfe166a93a3f8f5', '{e5c83bf4-f716-4609-b3d3-b12b1213bece}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-25T19:13:09.276Z","clock_started":"2026-12-25T19:13:09.276Z","host":0,"seats":[{"occupant":{"player":"e5c83bf4-f716-4609-b3d3-b12b1213bece"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[5,0,7,4,6,1,4,3,1,6,7,2,0,3,2,5],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-25T19:13:09.076Z","elapsed_ms":200}}}'),
	('01a2ae9f-05bd-7fe2-b5aa-e98c2610683e', NULL, NULL, 9, 1, 1, 'san_gong', 'finished', '\x50ab2e13e31231f94a93729dd2b4db54c078f638262c2a57b5a48462127e753c', '{a2c38a34-2c86-4a3e-b901-6cbc88de4727,de9c6335-5bd9-41c9-a353-a5c416eac482}', 'PPYW4E3X', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"finished","version":9,"at":"2026-12-25T19:13:07.295Z","clock_started":"2026-12-25T19:13:07.212Z","host":1,"seats":[{"occupant":{"player":"a2c38a34-2c86-4a3e-b901-6cbc88de4727"},"left":true},{"occupant":{"player":"de9c6335-5bd9-41c9-a353-a5c416eac482"},"left":true}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":3,"turns":["open","open"],"last_round":{"dealer":{"cards":["TD","7C","AC"],"kind":"wu_gong","points":8},"hands":[{"seat":0,"cards":["4D","5H","2C"],"kind":"wu_gong","points":1,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"078a7eca825a91c8d36c18808cd784301f874ae0e167bf85229be7d907f773ab","server_seed":"323364c9ab98c60a8dffd688f2f4e0f3b324e382894432aaab5066edfcba2fc5","client_seeds":["三公 6",""]}}}}'),
	('01a2ae9f-083c-74d0-8477-959cb74aaa37', NULL, NULL, 33, 1, 1, 'memory', 'finished', '\xe4b52055b7b4462d7ce1e00b06abf8f6c24e9be8a136a5feec282f28d0d09a81', '{650cb7cc-ea0b-4aab-b2df-67b9efed1d72}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":33,"at":"2026-12-25T19:13:08.961Z","clock_started":"2026-12-25T19:13:08.961Z","host":0,"seats":[{"occupant":{"player":"650cb7cc-ea0b-4aab-b2df-67b9efed1d72"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[5,3,0,1,7,3,6,4,6,7,2,0,4,1,2,5],"matched":65535,"up":[],"moves":32,"started_at":"2026-12-25T19:13:07.687Z","elapsed_ms":1274}}}');
INSERT INTO public.statistics VALUES
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 1, 0, -60, 1, 0, 'dou_dizhu'),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 1, 0, -40, 0, 0, 'dou_dizhu'),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 1, 0, -40, 0, 0, 'dou_dizhu'),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 1, 1, 80, 1, 1, 'dou_dizhu'),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 3, 2, 25, 0, 0, 'san_gong'),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 2, 1, -13, 0, 0, 'san_gong'),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 3, 0, -75, 0, 0, 'san_gong'),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 1, 0, -25, 0, 0, 'san_gong'),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 1, 1, 25, 0, 0, 'san_gong'),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 1, 0, -25, 0, 0, 'san_gong');
INSERT INTO public.tokens VALUES
	('\x83b5977f73072fe9e09b9514fffa3a62532f5f8c178d6f7ccad9a5c8508240fd', '729e6b95-9de4-41a8-95c4-ebeef3e4c556', '2027-12-27 19:13:02.204129+00'),
	('\x72370b2c45e2f3dee685259e7cd40a8d5bc4e45035f054a84616b24c93d899bf', '34d3659d-ea32-45a1-906b-d578f04d910c', '2027-12-27 19:13:02.320249+00'),
	('\x0246e51158f3aff58a4d7c0c0a1995207ba1c126204e83541bff83527af4bb91', '8d6ed744-dd9d-4623-bd9b-7816adea41cc', '2027-12-27 19:13:02.364768+00'),
	('\xbf6957abd77d92046fe439c4e83a40f0c598ee5d3524d6ae76a1121e991d4579', '93ed7bad-3e75-4d5f-bd8d-22236105894c', '2027-12-27 19:13:03.033127+00'),
	('\x10420b5296179445f8b0bafae9e05c4d07f2c5334b1a7d0b8f2fd79baf1f8223', '6fc70a41-812d-44a9-872a-6f442127aa46', '2027-12-27 19:13:03.074412+00'),
	('\xf1545ba2878566e78583ff73430c39b7e5d842e9c4bd5a1ad32d100949fcc624', '0619d5af-7b4e-4edd-89f9-0a580da88ba0', '2027-12-27 19:13:03.108816+00'),
	('\xca058129a27904121d99650a3133ec2b474bb1ebf450f5b04c9ec208c98aa87b', '4a5aa84c-8450-472a-b956-a5511c1ec174', '2027-12-27 19:13:05.636932+00'),
	('\x09af16579b499a295da2632d48cb8e8c77a83c124f611c69a5721edee48ca4f2', '1e0758d1-0bfa-4e30-9c80-c2656a1010e2', '2027-12-27 19:13:05.745633+00'),
	('\xf7ebfb8ea0d808948a387028d44e1a515032ac0c6960359b4b74eb7dd326ae36', '01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', '2027-12-27 19:13:05.949615+00'),
	('\xc1c84bf95703db97e345036004377963b10e545f795fc637607d91753ae990c7', '55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', '2027-12-27 19:13:05.984245+00'),
	('\x90c1c469a0032002138c902f0ff934ac70472f0ac499ddebbd4374ed57ad47c2', 'fa16d8f6-6d54-4821-beb2-85a3be50ad5f', '2027-12-27 19:13:06.022411+00'),
	('\x232e64f85263528ef9494d14626095b4180bcd9e5e8642d999df6a84b7fa1b27', '5b19cb58-c1e8-49a2-8913-7f15704e1e8c', '2027-12-27 19:13:06.754449+00'),
	('\x626ce251d7bbce6b7df0a8e42eb6070ce9de97cee3904b2fd2904471500adb07', 'a2c38a34-2c86-4a3e-b901-6cbc88de4727', '2027-12-27 19:13:06.954485+00'),
	('\x4443ae8b79d090af66a432782366bc8166b42a47c2a9e0578cc5f4a63b1f5525', 'de9c6335-5bd9-41c9-a353-a5c416eac482', '2027-12-27 19:13:06.97828+00'),
	('\x03e49a68d30a8826205a737c8a4e12ba7000c2c9207b2f19397bea275bd3b17e', '3dcb751d-5831-4f23-88b7-928533c3ca6e', '2027-12-27 19:13:07.335988+00'),
	('\x5821884a2aab4509b34f919efb32452d576ffc99a685dc951a87236fc7164379', '6a38ea48-e357-485d-aa32-3cc5030827a2', '2027-12-27 19:13:07.431715+00'),
	('\xaf224d5156587b7ba2d7b6db5fcf11b923fe5531e225b0c69b1cf4c233d72f92', '4359e4f4-fd84-4b30-ac2d-9db70f21da3a', '2027-12-27 19:13:07.44857+00'),
	('\x018096a2ff509f8d616d243835a92992f6a4dbe4cf80cfa8f1cf91cc0d06720f', '650cb7cc-ea0b-4aab-b2df-67b9efed1d72', '2027-12-27 19:13:07.629841+00'),
	('\x06dbdd3ab00782f203a92665a28749da42335176dd68340428066dd9e1ded4a8', 'e5c83bf4-f716-4609-b3d3-b12b1213bece', '2027-12-27 19:13:09.014343+00');
INSERT INTO public.wallets VALUES
	('729e6b95-9de4-41a8-95c4-ebeef3e4c556', 1000, 0, 1),
	('34d3659d-ea32-45a1-906b-d578f04d910c', 1000, 0, 1),
	('8d6ed744-dd9d-4623-bd9b-7816adea41cc', 940, 0, 3),
	('0619d5af-7b4e-4edd-89f9-0a580da88ba0', 960, 0, 3),
	('6fc70a41-812d-44a9-872a-6f442127aa46', 960, 0, 3),
	('93ed7bad-3e75-4d5f-bd8d-22236105894c', 1080, 0, 3),
	('4a5aa84c-8450-472a-b956-a5511c1ec174', 1000, 0, 3),
	('1e0758d1-0bfa-4e30-9c80-c2656a1010e2', 520, 480, 2),
	('01acb1ae-3ba1-4559-8b22-4ffdb30ff07a', 520, 480, 2),
	('55bde2d2-2ea3-4053-b3a2-6e83b36e7ee3', 520, 480, 2),
	('fa16d8f6-6d54-4821-beb2-85a3be50ad5f', 520, 480, 2),
	('5b19cb58-c1e8-49a2-8913-7f15704e1e8c', 1025, 0, 6),
	('de9c6335-5bd9-41c9-a353-a5c416eac482', 987, 0, 4),
	('a2c38a34-2c86-4a3e-b901-6cbc88de4727', 925, 0, 4),
	('3dcb751d-5831-4f23-88b7-928533c3ca6e', 975, 0, 2),
	('4359e4f4-fd84-4b30-ac2d-9db70f21da3a', 975, 0, 2),
	('6a38ea48-e357-485d-aa32-3cc5030827a2', 1000, 25, 4),
	('650cb7cc-ea0b-4aab-b2df-67b9efed1d72', 1000, 0, 1),
	('e5c83bf4-f716-4609-b3d3-b12b1213bece', 1000, 0, 1);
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
