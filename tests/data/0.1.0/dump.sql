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
	(1, 'players', '2026-12-25 21:02:58.087151+00', true, '\x2fa34f1ef5d0054ea8a6f5a13f7f5a43bc5b6bbf767f13e751839a4085ce52b75203d7f2a513489fd9d34fd9900dcbfd', 21811787),
	(2, 'leaderboards', '2026-12-25 21:02:58.109957+00', true, '\xf71ea1b5c5c3725dc8a9a3181cf5bba5afd343175e67754783455b13015ddcacf34332fcbba999e2a38d20f37610bce1', 11969234),
	(3, 'wallets', '2026-12-25 21:02:58.122339+00', true, '\x99a91c3990d19849b99ed05fb68751f03cee8e8f28b57162033d34baec47a696c635f10cac305465201b9fa8b6777c5e', 6659987),
	(4, 'results', '2026-12-25 21:02:58.129485+00', true, '\x12321f0826902626d9e75ed412759cc1d294a1410a97f2eef3e37ec90417f802692cd0da1502c5036b06ef6edcb07ac2', 8447363),
	(5, 'admin', '2026-12-25 21:02:58.138433+00', true, '\x130d8b0f069447ad608bac86e0a4498fdbaa550989fb70b5dd0645e0b5930778f4c8103b963fb7df5d6b965102940e75', 6086889),
	(6, 'sessions', '2026-12-25 21:02:58.145134+00', true, '\x74e1b0a59ef96826268bb75be38194461b1cd7ef8bea3b652476e82fd41b11e78e51a96b3175b8870dbab8f23fcddb42', 11208059);

INSERT INTO public.board_entries VALUES
	('572fd3d7-754f-4194-b342-0f97c8ad440e', 100000000, -1000, true, NULL, NULL),
	('9acdfe1a-b2c2-4892-be32-8673f8b6d405', 100000000, -1000, true, NULL, NULL),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 100000000, -940, true, NULL, NULL),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 300000000, 60, true, NULL, NULL),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 320105710, 60, true, NULL, NULL),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 310739974, 60, true, NULL, NULL),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 200000000, -1484, true, NULL, NULL),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 100000000, -980, true, NULL, NULL),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 100000000, -1040, true, NULL, NULL),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 100000000, -980, true, NULL, NULL),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 320105710, 20, true, NULL, NULL),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 320105710, -40, true, NULL, NULL),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 300000000, 20, true, NULL, NULL),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 300000000, 20, true, NULL, NULL),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 310739974, -40, true, NULL, NULL),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 310739974, 20, true, NULL, NULL),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 320105710, 20, true, NULL, NULL),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 300000000, -40, true, NULL, NULL),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 310739974, 20, true, NULL, NULL),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 200000000, -1484, true, NULL, NULL),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 200000000, -1516, true, NULL, NULL),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 200000000, -1484, true, NULL, NULL),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', 100000000, -1000, true, NULL, NULL),
	('cda999b8-b52d-4f4d-ac8d-1dd1094579bc', 100000000, -1000, true, NULL, NULL),
	('fe887b91-9634-438c-8a9e-187ab95964bd', 100000000, -1000, true, NULL, NULL),
	('557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', 100000000, -1000, true, NULL, NULL),
	('a94d0466-ba5c-4361-b77b-d7f15de301cc', 100000000, -1000, true, NULL, NULL),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 100000000, -975, true, NULL, NULL),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 420105710, 25, true, NULL, NULL),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 410739974, 25, true, NULL, NULL),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 400000000, 25, true, NULL, NULL),
	('9221a63e-f699-4be7-80be-08a361a83fca', 100000000, -1000, true, NULL, NULL),
	('9221a63e-f699-4be7-80be-08a361a83fca', 410739974, 0, true, NULL, NULL),
	('9221a63e-f699-4be7-80be-08a361a83fca', 420105710, 0, true, NULL, NULL),
	('9221a63e-f699-4be7-80be-08a361a83fca', 400000000, 0, true, NULL, NULL),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 100000000, -1025, true, NULL, NULL),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 400000000, -25, true, NULL, NULL),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 410739974, -25, true, NULL, NULL),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 420105710, -25, true, NULL, NULL),
	('dee784ff-b788-43eb-975c-76df26d703b7', 100000000, -1025, true, NULL, NULL),
	('dee784ff-b788-43eb-975c-76df26d703b7', 410739974, -25, true, NULL, NULL),
	('dee784ff-b788-43eb-975c-76df26d703b7', 400000000, -25, true, NULL, NULL),
	('dee784ff-b788-43eb-975c-76df26d703b7', 420105710, -25, true, NULL, NULL),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 100000000, -975, true, NULL, NULL),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 100000000, -975, true, NULL, NULL),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 410739974, 25, true, NULL, NULL),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 400000000, 25, true, NULL, NULL),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 400000000, 25, true, NULL, NULL),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 410739974, 25, true, NULL, NULL),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 420105710, 25, true, NULL, NULL),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 420105710, 25, true, NULL, NULL),
	('973ec944-c624-4419-b033-813070f7d276', 100000000, -1000, true, NULL, NULL),
	('973ec944-c624-4419-b033-813070f7d276', 14400000000, 32985348833678, true, 670, '01a2af03-9d93-7bd7-825d-0e3e226eda2c'),
	('973ec944-c624-4419-b033-813070f7d276', 14410739974, 32985348833678, true, 670, '01a2af03-9d93-7bd7-825d-0e3e226eda2c'),
	('973ec944-c624-4419-b033-813070f7d276', 14420105710, 32985348833678, true, 670, '01a2af03-9d93-7bd7-825d-0e3e226eda2c'),
	('dd59973a-68ba-4960-b7aa-dc7d60af3005', 100000000, -1000, true, NULL, NULL);



INSERT INTO public.ledger VALUES
	('572fd3d7-754f-4194-b342-0f97c8ad440e', 1, 1000, 1000, '2026-12-25 21:02:58.304+00', NULL, 'opening'),
	('9acdfe1a-b2c2-4892-be32-8673f8b6d405', 1, 1000, 1000, '2026-12-25 21:02:58.344+00', NULL, 'opening'),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 1, 1000, 1000, '2026-12-25 21:02:58.36+00', NULL, 'opening'),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 2, -480, 520, '2026-12-25 21:02:58.375+00', '01a2af03-9947-7878-a0ad-941bf86dd17a', 'buy_in'),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 3, 420, 940, '2026-12-25 21:02:58.481+00', '01a2af03-9947-7878-a0ad-941bf86dd17a', 'payout'),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 1, 1000, 1000, '2026-12-25 21:02:58.501+00', NULL, 'opening'),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 1, 1000, 1000, '2026-12-25 21:02:58.508+00', NULL, 'opening'),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 1, 1000, 1000, '2026-12-25 21:02:58.514+00', NULL, 'opening'),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 2, -480, 520, '2026-12-25 21:02:58.525+00', '01a2af03-99dd-7729-9031-c1dfa7afaba3', 'buy_in'),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 2, -480, 520, '2026-12-25 21:02:58.538+00', '01a2af03-99dd-7729-9031-c1dfa7afaba3', 'buy_in'),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 2, -480, 520, '2026-12-25 21:02:58.552+00', '01a2af03-99dd-7729-9031-c1dfa7afaba3', 'buy_in'),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 3, 460, 980, '2026-12-25 21:02:58.858+00', '01a2af03-99dd-7729-9031-c1dfa7afaba3', 'payout'),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 3, 520, 1040, '2026-12-25 21:02:58.858+00', '01a2af03-99dd-7729-9031-c1dfa7afaba3', 'payout'),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 3, 460, 980, '2026-12-25 21:02:58.858+00', '01a2af03-99dd-7729-9031-c1dfa7afaba3', 'payout'),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', 1, 1000, 1000, '2026-12-25 21:02:58.873+00', NULL, 'opening'),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', 2, -480, 520, '2026-12-25 21:02:58.882+00', '01a2af03-9b42-766d-8f0a-c55ab68786d7', 'buy_in'),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', 3, 480, 1000, '2026-12-25 21:02:58.888+00', '01a2af03-9b42-766d-8f0a-c55ab68786d7', 'refund'),
	('cda999b8-b52d-4f4d-ac8d-1dd1094579bc', 1, 1000, 1000, '2026-12-25 21:02:58.895+00', NULL, 'opening'),
	('cda999b8-b52d-4f4d-ac8d-1dd1094579bc', 2, -480, 520, '2026-12-25 21:02:58.902+00', '01a2af03-9b56-7d95-a37e-e53ab8be695a', 'buy_in'),
	('fe887b91-9634-438c-8a9e-187ab95964bd', 1, 1000, 1000, '2026-12-25 21:02:58.928+00', NULL, 'opening'),
	('557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', 1, 1000, 1000, '2026-12-25 21:02:58.934+00', NULL, 'opening'),
	('a94d0466-ba5c-4361-b77b-d7f15de301cc', 1, 1000, 1000, '2026-12-25 21:02:58.944+00', NULL, 'opening'),
	('fe887b91-9634-438c-8a9e-187ab95964bd', 2, -480, 520, '2026-12-25 21:02:58.968+00', '01a2af03-9b98-7a59-a7c7-09992f53de9a', 'buy_in'),
	('557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', 2, -480, 520, '2026-12-25 21:02:58.981+00', '01a2af03-9b98-7a59-a7c7-09992f53de9a', 'buy_in'),
	('a94d0466-ba5c-4361-b77b-d7f15de301cc', 2, -480, 520, '2026-12-25 21:02:58.994+00', '01a2af03-9b98-7a59-a7c7-09992f53de9a', 'buy_in'),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 1, 1000, 1000, '2026-12-25 21:02:59.167+00', NULL, 'opening'),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 2, -25, 975, '2026-12-25 21:02:59.186+00', '01a2af03-9c66-7728-aec7-c85049c8eef2', 'bet'),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 3, -25, 950, '2026-12-25 21:02:59.2+00', '01a2af03-9c66-7728-aec7-c85049c8eef2', 'bet'),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 4, -25, 925, '2026-12-25 21:02:59.213+00', '01a2af03-9c66-7728-aec7-c85049c8eef2', 'bet'),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 5, 50, 975, '2026-12-25 21:02:59.213+00', '01a2af03-9c66-7728-aec7-c85049c8eef2', 'payout'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 1, 1000, 1000, '2026-12-25 21:02:59.235+00', NULL, 'opening'),
	('9221a63e-f699-4be7-80be-08a361a83fca', 1, 1000, 1000, '2026-12-25 21:02:59.242+00', NULL, 'opening'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 2, -25, 975, '2026-12-25 21:02:59.267+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'bet'),
	('9221a63e-f699-4be7-80be-08a361a83fca', 2, -25, 975, '2026-12-25 21:02:59.277+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'bet'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 3, -25, 950, '2026-12-25 21:02:59.291+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'bet'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 4, 50, 1000, '2026-12-25 21:02:59.304+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'payout'),
	('9221a63e-f699-4be7-80be-08a361a83fca', 3, -25, 950, '2026-12-25 21:02:59.304+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'bet'),
	('9221a63e-f699-4be7-80be-08a361a83fca', 4, 50, 1000, '2026-12-25 21:02:59.304+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'payout'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 5, -25, 975, '2026-12-25 21:02:59.315+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'bet'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 6, 50, 1025, '2026-12-25 21:02:59.334+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 'payout'),
	('dee784ff-b788-43eb-975c-76df26d703b7', 1, 1000, 1000, '2026-12-25 21:02:59.343+00', NULL, 'opening'),
	('dee784ff-b788-43eb-975c-76df26d703b7', 2, -25, 975, '2026-12-25 21:02:59.362+00', '01a2af03-9d17-7b29-b8c1-b1b16527df02', 'bet'),
	('dee784ff-b788-43eb-975c-76df26d703b7', 3, 50, 1025, '2026-12-25 21:02:59.362+00', '01a2af03-9d17-7b29-b8c1-b1b16527df02', 'payout'),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 1, 1000, 1000, '2026-12-25 21:02:59.376+00', NULL, 'opening'),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 1, 1000, 1000, '2026-12-25 21:02:59.386+00', NULL, 'opening'),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 2, -25, 975, '2026-12-25 21:02:59.42+00', '01a2af03-9d44-71cd-be9f-4be6a787d8ff', 'bet'),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 2, -25, 975, '2026-12-25 21:02:59.434+00', '01a2af03-9d44-71cd-be9f-4be6a787d8ff', 'bet'),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 3, -25, 950, '2026-12-25 21:02:59.45+00', '01a2af03-9d44-71cd-be9f-4be6a787d8ff', 'bet'),
	('973ec944-c624-4419-b033-813070f7d276', 1, 1000, 1000, '2026-12-25 21:02:59.467+00', NULL, 'opening'),
	('dd59973a-68ba-4960-b7aa-dc7d60af3005', 1, 1000, 1000, '2026-12-25 21:02:59.906+00', NULL, 'opening');
INSERT INTO public.log VALUES
	('01a2af03-9917-729b-9324-05dbf3fce101', '2026-12-25 21:02:58.327+00', 1, 0, 'player', '{"type":"join","player_id":"572fd3d7-754f-4194-b342-0f97c8ad440e","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9917-729b-9324-05dbf3fce101', '2026-12-25 21:02:58.327+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.375+00', 1, 0, 'player', '{"type":"join","player_id":"ab9aaad6-58bd-4af2-8084-34cc51ca42b5","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.375+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.375+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.387+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4D","4H","5C","6D","6C","6S","7D","7C","7S","8D","8S","JH","KC","AS","2H","2S","BJ"]},{"seat":1,"type":"dealt","cards":["3H","3S","5D","6H","7H","8H","9H","9S","TS","JC","QD","QC","QH","KD","KS","AC","RJ"]},{"seat":2,"type":"dealt","cards":["3D","3C","4S","5S","8C","9D","9C","TD","TC","TH","JD","JS","QS","KH","AH","2D","2C"]}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.387+00', 5, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.398+00', 6, 0, 'player', '{"type":"bid","points":3}', '[{"seat":0,"type":"bid","points":3},{"seat":0,"type":"landlord_chosen","cards":["4C","5H","AD"]}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 5204865782297505236),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.411+00', 7, 0, 'player', '{"type":"play","cards":["4D","4C","4H","5C","5H"]}', '[{"seat":0,"type":"played","cards":["4D","4C","4H","5C","5H"],"kind":"trio_pair"}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 9195966548891322980),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.411+00', 8, 1, 'bot', '{"type":"play","cards":["3H","3S","QD","QC","QH"]}', '[{"seat":1,"type":"played","cards":["3H","3S","QD","QC","QH"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.411+00', 9, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.423+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.423+00', 11, 1, 'bot', '{"type":"play","cards":["9H"]}', '[{"seat":1,"type":"played","cards":["9H"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.423+00', 12, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.435+00', 13, 0, 'player', '{"type":"play","cards":["KC"]}', '[{"seat":0,"type":"played","cards":["KC"],"kind":"solo"}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6261139983152888563),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.435+00', 14, 1, 'bot', '{"type":"play","cards":["AC"]}', '[{"seat":1,"type":"played","cards":["AC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.435+00', 15, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.449+00', 16, 0, 'player', '{"type":"play","cards":["2H"]}', '[{"seat":0,"type":"played","cards":["2H"],"kind":"solo"}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 'e629fa65-98d7-3276-8f7c-726b4b621285', 7708343234956386539),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.449+00', 17, 1, 'bot', '{"type":"play","cards":["RJ"]}', '[{"seat":1,"type":"played","cards":["RJ"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.449+00', 18, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.466+00', 19, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.466+00', 20, 1, 'bot', '{"type":"play","cards":["5D","6H","7H","8H","9S","TS","JC"]}', '[{"seat":1,"type":"played","cards":["5D","6H","7H","8H","9S","TS","JC"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.466+00', 21, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.481+00', 22, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6302202696219324289),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', '2026-12-25 21:02:58.481+00', 23, 1, 'bot', '{"type":"play","cards":["KD","KS"]}', '[{"seat":1,"type":"played","cards":["KD","KS"],"kind":"pair"},{"seat":0,"type":"settled","net":-60},{"seat":1,"type":"settled","net":30},{"seat":2,"type":"settled","net":30},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.525+00', 1, 0, 'player', '{"type":"join","player_id":"2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.538+00', 2, 1, 'player', '{"type":"join","player_id":"98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.552+00', 3, 2, 'player', '{"type":"join","player_id":"a5a1b22f-3392-4c17-ae6d-494b2c9320c8","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.563+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.573+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.585+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","4D","4H","6D","6C","7D","8C","8H","9S","JD","JH","KD","KC","KS","AS","2C","BJ"]},{"seat":1,"type":"dealt","cards":["3D","3H","3S","4C","6H","7C","TD","JC","JS","QD","QS","AD","AC","AH","2D","2H","2S"]},{"seat":2,"type":"dealt","cards":["4S","5D","5C","5H","6S","7H","8D","9D","9C","9H","TC","TH","TS","QC","QH","KH","RJ"]}]', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.6+00', 7, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.612+00', 8, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.626+00', 9, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"},{"seat":1,"type":"landlord_chosen","cards":["5S","7S","8S"]}]', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.641+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.653+00', 11, 1, 'player', '{"type":"double"}', '[{"seat":1,"type":"double_chosen"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -3695252639427771831),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.666+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":1,"type":"doubled"}]', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.681+00', 13, 1, 'player', '{"type":"play","cards":["3D","3H","3S","JC","JS"]}', '[{"seat":1,"type":"played","cards":["3D","3H","3S","JC","JS"],"kind":"trio_pair"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 4312030690150025814),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.696+00', 14, 2, 'player', '{"type":"play","cards":["5D","5C","9D","9C","9H"]}', '[{"seat":2,"type":"played","cards":["5D","5C","9D","9C","9H"],"kind":"trio_pair"}]', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '3fdba35f-04dc-8c46-2986-c992bcf87554', -6059856714326675184),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.716+00', 15, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.732+00', 16, 1, 'player', '{"type":"play","cards":["QD","QS","AD","AC","AH"]}', '[{"seat":1,"type":"played","cards":["QD","QS","AD","AC","AH"],"kind":"trio_pair"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 'e629fa65-98d7-3276-8f7c-726b4b621285', -1169254262002924193),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.758+00', 17, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.774+00', 18, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.786+00', 19, 1, 'player', '{"type":"play","cards":["4C","5S","6H","7C","8S"]}', '[{"seat":1,"type":"played","cards":["4C","5S","6H","7C","8S"],"kind":"straight"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '4ec9599f-c203-d176-a301-536c2e091a19', -2134053768584060513),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.798+00', 20, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.809+00', 21, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.821+00', 22, 1, 'player', '{"type":"play","cards":["7S","2D","2H","2S"]}', '[{"seat":1,"type":"played","cards":["7S","2D","2H","2S"],"kind":"trio_solo"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 3906353097416892378),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.831+00', 23, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.846+00', 24, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2026-12-25 21:02:58.858+00', 25, 1, 'player', '{"type":"play","cards":["TD"]}', '[{"seat":1,"type":"played","cards":["TD"],"kind":"solo"},{"seat":0,"type":"settled","net":-20},{"seat":1,"type":"settled","net":40},{"seat":2,"type":"settled","net":-20},{"type":"finished"}]', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 8745761929688734647),
	('01a2af03-9b42-766d-8f0a-c55ab68786d7', '2026-12-25 21:02:58.882+00', 1, 0, 'player', '{"type":"join","player_id":"494829bf-11f0-4f77-97a8-0aac905a4af7","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9b42-766d-8f0a-c55ab68786d7', '2026-12-25 21:02:58.882+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9b42-766d-8f0a-c55ab68786d7', '2026-12-25 21:02:58.882+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9b42-766d-8f0a-c55ab68786d7', '2026-12-25 21:02:58.888+00', 4, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"cancelled","reason":"abandoned"}]', NULL, NULL, NULL),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-25 21:02:58.902+00', 1, 0, 'player', '{"type":"join","player_id":"cda999b8-b52d-4f4d-ac8d-1dd1094579bc","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-25 21:02:58.902+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-25 21:02:58.902+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-25 21:02:58.915+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3H","3S","4D","7D","7C","8H","9H","9S","TC","QC","QS","KH","KS","AH","AS","RJ"]},{"seat":1,"type":"dealt","cards":["4H","4S","5D","5H","5S","6C","7H","8D","8S","9C","TD","QD","KD","AC","2C","2H","BJ"]},{"seat":2,"type":"dealt","cards":["3C","4C","5C","6D","6H","6S","7S","8C","9D","TH","TS","JD","JC","JH","QH","KC","2S"]}]', 'cda999b8-b52d-4f4d-ac8d-1dd1094579bc', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-25 21:02:58.915+00', 5, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["JS","AD","2D"]}]', NULL, NULL, NULL),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-25 21:02:58.915+00', 6, 1, 'bot', '{"type":"play","cards":["4H","4S","5D","5H","5S"]}', '[{"seat":1,"type":"played","cards":["4H","4S","5D","5H","5S"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-25 21:02:58.915+00', 7, 2, 'bot', '{"type":"play","cards":["6D","6H","JD","JC","JH"]}', '[{"seat":2,"type":"played","cards":["6D","6H","JD","JC","JH"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:58.968+00', 1, 0, 'player', '{"type":"join","player_id":"fe887b91-9634-438c-8a9e-187ab95964bd","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:58.981+00', 2, 1, 'player', '{"type":"join","player_id":"557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:58.994+00', 3, 2, 'player', '{"type":"join","player_id":"a94d0466-ba5c-4361-b77b-d7f15de301cc","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.007+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'fe887b91-9634-438c-8a9e-187ab95964bd', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.018+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.034+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","4S","5D","6C","6S","8C","8H","TD","TC","TH","QH","QS","KD","KC","2D","2C","2H"]},{"seat":1,"type":"dealt","cards":["3H","4D","5H","6D","7C","7H","8D","9C","9H","9S","JD","JH","JS","QD","KS","AC","AH"]},{"seat":2,"type":"dealt","cards":["3C","3S","4C","4H","5C","5S","6H","7D","8S","9D","TS","JC","QC","KH","AD","2S","BJ"]}]', 'a94d0466-ba5c-4361-b77b-d7f15de301cc', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.052+00', 7, 0, 'player', '{"type":"call"}', '[{"seat":0,"type":"called"}]', 'fe887b91-9634-438c-8a9e-187ab95964bd', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.067+00', 8, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.08+00', 9, 2, 'player', '{"type":"rob"}', '[{"seat":2,"type":"robbed"}]', 'a94d0466-ba5c-4361-b77b-d7f15de301cc', '2c624232-cdd2-2177-1294-dfbb310aca00', 7999760923794911252),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.095+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"},{"seat":2,"type":"landlord_chosen","cards":["7S","AS","RJ"]}]', 'fe887b91-9634-438c-8a9e-187ab95964bd', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.112+00', 11, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'fe887b91-9634-438c-8a9e-187ab95964bd', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.125+00', 12, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', '557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.139+00', 13, 2, 'player', '{"type":"double"}', '[{"seat":2,"type":"double_chosen"},{"seat":2,"type":"doubled"}]', 'a94d0466-ba5c-4361-b77b-d7f15de301cc', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3695252639427771831),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 21:02:59.155+00', 14, 2, 'player', '{"type":"play","cards":["7D"]}', '[{"seat":2,"type":"played","cards":["7D"],"kind":"solo"}]', 'a94d0466-ba5c-4361-b77b-d7f15de301cc', '3fdba35f-04dc-8c46-2986-c992bcf87554', -8418621438273719246),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', '2026-12-25 21:02:59.174+00', 1, 0, 'player', '{"type":"join","player_id":"b9156e26-3e84-4beb-908c-242cf963bfbf"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', '2026-12-25 21:02:59.186+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["2C","TD","AD"],"kind":"wu_gong","points":3},{"type":"shown","round":1,"cards":["4H","JS","4C"],"kind":"dan_gong","points":8},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', 'b9156e26-3e84-4beb-908c-242cf963bfbf', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', '2026-12-25 21:02:59.2+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["8C","9C","JH"],"kind":"dan_gong","points":7},{"type":"shown","round":2,"cards":["KC","9H","KD"],"kind":"shuang_gong","points":9},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', 'b9156e26-3e84-4beb-908c-242cf963bfbf', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', '2026-12-25 21:02:59.213+00', 4, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":3,"cards":["KS","QS","6C"],"kind":"shuang_gong","points":6},{"type":"shown","round":3,"cards":["4H","5S","2H"],"kind":"wu_gong","points":1},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', 'b9156e26-3e84-4beb-908c-242cf963bfbf', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', '2026-12-25 21:02:59.227+00', 5, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.249+00', 1, 0, 'player', '{"type":"join","player_id":"20974d18-97a6-4f64-bcfd-1e8b9a284812"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.258+00', 2, 1, 'player', '{"type":"join","player_id":"9221a63e-f699-4be7-80be-08a361a83fca"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.267+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '20974d18-97a6-4f64-bcfd-1e8b9a284812', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.277+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["7D","9S","4D"],"kind":"wu_gong","points":0},{"seat":1,"type":"shown","round":1,"cards":["JH","5C","5H"],"kind":"dan_gong","points":0},{"type":"shown","round":1,"cards":["AC","7H","KC"],"kind":"dan_gong","points":8},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', '9221a63e-f699-4be7-80be-08a361a83fca', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.291+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '20974d18-97a6-4f64-bcfd-1e8b9a284812', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.304+00', 6, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 5"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["QC","8H","7C"],"kind":"dan_gong","points":5},{"seat":1,"type":"shown","round":2,"cards":["TH","4H","3H"],"kind":"wu_gong","points":7},{"type":"shown","round":2,"cards":["AH","3C","KC"],"kind":"dan_gong","points":4},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', '9221a63e-f699-4be7-80be-08a361a83fca', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6207676870312882646),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.315+00', 7, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 6"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '20974d18-97a6-4f64-bcfd-1e8b9a284812', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -395528856768989936),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.328+00', 8, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"}]', NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '2026-12-25 21:02:59.334+00', 9, 1, 'player', '{"type":"leave"}', '[{"seat":1,"type":"left"},{"seat":0,"type":"shown","round":3,"cards":["KH","JC","JH"],"kind":"san_gong","points":0},{"type":"shown","round":3,"cards":["2S","TS","9D"],"kind":"wu_gong","points":1},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2af03-9d17-7b29-b8c1-b1b16527df02', '2026-12-25 21:02:59.351+00', 1, 0, 'player', '{"type":"join","player_id":"dee784ff-b788-43eb-975c-76df26d703b7"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9d17-7b29-b8c1-b1b16527df02', '2026-12-25 21:02:59.362+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["5C","KD","KH"],"kind":"shuang_gong","points":5},{"type":"shown","round":1,"cards":["4S","9H","8C"],"kind":"wu_gong","points":1},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', 'dee784ff-b788-43eb-975c-76df26d703b7', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', '2026-12-25 21:02:59.396+00', 1, 0, 'player', '{"type":"join","player_id":"07e20416-5bb9-4b65-ae04-a55b564fe2fd"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', '2026-12-25 21:02:59.407+00', 2, 1, 'player', '{"type":"join","player_id":"c177c4b5-8da2-45bc-9572-cdd7c6afea02"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', '2026-12-25 21:02:59.42+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '07e20416-5bb9-4b65-ae04-a55b564fe2fd', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', '2026-12-25 21:02:59.434+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["2S","JS","9C"],"kind":"dan_gong","points":1},{"seat":1,"type":"shown","round":1,"cards":["7S","JD","5H"],"kind":"dan_gong","points":2},{"type":"shown","round":1,"cards":["8D","5D","AD"],"kind":"wu_gong","points":4},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', 'c177c4b5-8da2-45bc-9572-cdd7c6afea02', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', '2026-12-25 21:02:59.45+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '07e20416-5bb9-4b65-ae04-a55b564fe2fd', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.475+00', 1, 0, 'player', '{"type":"join","player_id":"973ec944-c624-4419-b033-813070f7d276"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.491+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":6}]', '973ec944-c624-4419-b033-813070f7d276', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.509+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0},{"seat":0,"type":"missed","indexes":[0,1]}]', '973ec944-c624-4419-b033-813070f7d276', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.525+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":5}]', '973ec944-c624-4419-b033-813070f7d276', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.544+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":4},{"seat":0,"type":"missed","indexes":[2,3]}]', '973ec944-c624-4419-b033-813070f7d276', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.562+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":1}]', '973ec944-c624-4419-b033-813070f7d276', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.578+00', 7, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":4},{"seat":0,"type":"missed","indexes":[4,5]}]', '973ec944-c624-4419-b033-813070f7d276', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 8518521035799294763),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.601+00', 8, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":1}]', '973ec944-c624-4419-b033-813070f7d276', '7902699b-e42c-8a8e-46fb-bb4501726517', 307155870113452899),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.612+00', 9, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":7},{"seat":0,"type":"missed","indexes":[6,7]}]', '973ec944-c624-4419-b033-813070f7d276', '2c624232-cdd2-2177-1294-dfbb310aca00', 4743845459809507216),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.623+00', 10, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":6}]', '973ec944-c624-4419-b033-813070f7d276', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -1065757604941083153),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.635+00', 11, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":7},{"seat":0,"type":"missed","indexes":[8,9]}]', '973ec944-c624-4419-b033-813070f7d276', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 904212023963810867),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.647+00', 12, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":3}]', '973ec944-c624-4419-b033-813070f7d276', '4fc82b26-aecb-47d2-868c-4efbe3581732', -2669836982674308778),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.659+00', 13, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":3},{"seat":0,"type":"matched","indexes":[10,11]}]', '973ec944-c624-4419-b033-813070f7d276', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3222088544541563083),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.671+00', 14, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":5}]', '973ec944-c624-4419-b033-813070f7d276', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2774679765684537623),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.683+00', 15, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":2},{"seat":0,"type":"missed","indexes":[12,13]}]', '973ec944-c624-4419-b033-813070f7d276', '8527a891-e224-1369-50ff-32ca212b45bc', 5060586372051051470),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.698+00', 16, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":2}]', '973ec944-c624-4419-b033-813070f7d276', 'e629fa65-98d7-3276-8f7c-726b4b621285', 1594023736804493707),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.709+00', 17, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":0},{"seat":0,"type":"missed","indexes":[14,15]}]', '973ec944-c624-4419-b033-813070f7d276', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -7518298028563770265),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.72+00', 18, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0}]', '973ec944-c624-4419-b033-813070f7d276', '4523540f-1504-cd17-100c-4835e85b7eef', 1290588696695044955),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.73+00', 19, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":0},{"seat":0,"type":"matched","indexes":[1,15]}]', '973ec944-c624-4419-b033-813070f7d276', '4ec9599f-c203-d176-a301-536c2e091a19', -7518298028563770265),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.741+00', 20, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":1}]', '973ec944-c624-4419-b033-813070f7d276', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 7969740595377905220),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.754+00', 21, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":1},{"seat":0,"type":"matched","indexes":[4,6]}]', '973ec944-c624-4419-b033-813070f7d276', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 307155870113452899),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.766+00', 22, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":2}]', '973ec944-c624-4419-b033-813070f7d276', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 5060586372051051470),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.777+00', 23, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":2},{"seat":0,"type":"matched","indexes":[13,14]}]', '973ec944-c624-4419-b033-813070f7d276', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 1594023736804493707),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.788+00', 24, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":4}]', '973ec944-c624-4419-b033-813070f7d276', '535fa30d-7e25-dd8a-49f1-536779734ec8', -1298112324067849464),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.8+00', 25, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":4},{"seat":0,"type":"matched","indexes":[3,5]}]', '973ec944-c624-4419-b033-813070f7d276', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 8518521035799294763),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.81+00', 26, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":5}]', '973ec944-c624-4419-b033-813070f7d276', 'b7a56873-cd77-1f2c-446d-369b649430b6', -3729202687378609255),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.821+00', 27, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":5},{"seat":0,"type":"matched","indexes":[2,12]}]', '973ec944-c624-4419-b033-813070f7d276', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -2774679765684537623),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.838+00', 28, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":6}]', '973ec944-c624-4419-b033-813070f7d276', '670671cd-9740-4156-226e-507973f2ab83', -4532500498837751060),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.856+00', 29, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":6},{"seat":0,"type":"matched","indexes":[0,8]}]', '973ec944-c624-4419-b033-813070f7d276', '59e19706-d51d-39f6-6711-c2653cd7eb12', -1065757604941083153),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.871+00', 30, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":7}]', '973ec944-c624-4419-b033-813070f7d276', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 4743845459809507216),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '2026-12-25 21:02:59.889+00', 31, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":7},{"seat":0,"type":"matched","indexes":[7,9]},{"type":"finished"}]', '973ec944-c624-4419-b033-813070f7d276', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 904212023963810867),
	('01a2af03-9f4c-703b-a6b7-ae048d5466b0', '2026-12-25 21:02:59.916+00', 1, 0, 'player', '{"type":"join","player_id":"dd59973a-68ba-4960-b7aa-dc7d60af3005"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2af03-9f4c-703b-a6b7-ae048d5466b0', '2026-12-25 21:02:59.933+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":4}]', 'dd59973a-68ba-4960-b7aa-dc7d60af3005', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2af03-9f4c-703b-a6b7-ae048d5466b0', '2026-12-25 21:02:59.949+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":3},{"seat":0,"type":"missed","indexes":[0,1]}]', 'dd59973a-68ba-4960-b7aa-dc7d60af3005', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2af03-9f4c-703b-a6b7-ae048d5466b0', '2026-12-25 21:02:59.965+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":2}]', 'dd59973a-68ba-4960-b7aa-dc7d60af3005', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2af03-9f4c-703b-a6b7-ae048d5466b0', '2026-12-25 21:02:59.979+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":1},{"seat":0,"type":"missed","indexes":[2,3]}]', 'dd59973a-68ba-4960-b7aa-dc7d60af3005', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2af03-9f4c-703b-a6b7-ae048d5466b0', '2026-12-25 21:02:59.991+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":6}]', 'dd59973a-68ba-4960-b7aa-dc7d60af3005', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220);

INSERT INTO public.memory_bests VALUES
	('973ec944-c624-4419-b033-813070f7d276', 1, 4, 4, 30, 398, 1, '01a2af03-9d93-7bd7-825d-0e3e226eda2c', 670);
INSERT INTO public.players VALUES
	('572fd3d7-754f-4194-b342-0f97c8ad440e', '2026-12-25 21:02:58.296+00', false, false, 'Guest 5630'),
	('9acdfe1a-b2c2-4892-be32-8673f8b6d405', '2026-12-25 21:02:58.342+00', false, false, 'Guest 2405'),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '2026-12-25 21:02:58.359+00', false, false, 'Guest 1653'),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '2026-12-25 21:02:58.499+00', false, false, 'Guest 4595'),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '2026-12-25 21:02:58.508+00', false, false, 'Guest 1809'),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '2026-12-25 21:02:58.514+00', false, false, 'Guest 7656'),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', '2026-12-25 21:02:58.872+00', false, false, 'Guest 4023'),
	('cda999b8-b52d-4f4d-ac8d-1dd1094579bc', '2026-12-25 21:02:58.894+00', false, false, 'Guest 7996'),
	('fe887b91-9634-438c-8a9e-187ab95964bd', '2026-12-25 21:02:58.926+00', false, false, 'Guest 6477'),
	('557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', '2026-12-25 21:02:58.933+00', false, false, 'Guest 7966'),
	('a94d0466-ba5c-4361-b77b-d7f15de301cc', '2026-12-25 21:02:58.943+00', false, false, 'Guest 9436'),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', '2026-12-25 21:02:59.166+00', false, false, 'Guest 0287'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', '2026-12-25 21:02:59.234+00', false, false, 'Guest 6994'),
	('9221a63e-f699-4be7-80be-08a361a83fca', '2026-12-25 21:02:59.242+00', false, false, 'Guest 4186'),
	('dee784ff-b788-43eb-975c-76df26d703b7', '2026-12-25 21:02:59.342+00', false, false, 'Guest 7079'),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', '2026-12-25 21:02:59.376+00', false, false, 'Guest 0749'),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', '2026-12-25 21:02:59.384+00', false, false, 'Guest 0226'),
	('973ec944-c624-4419-b033-813070f7d276', '2026-12-25 21:02:59.464+00', false, false, 'Guest 5110'),
	('dd59973a-68ba-4960-b7aa-dc7d60af3005', '2026-12-25 21:02:59.905+00', false, false, 'Guest 1605');
INSERT INTO public.rank_changes VALUES
	(100000000, '{-975,-975}', '{-1000,-1000}'),
	(420105710, '{25,25}', '{0,0}'),
	(410739974, '{25,25}', '{0,0}'),
	(400000000, '{25,25}', '{0,0}'),
	(100000000, '{-1000}', '{-1025}'),
	(420105710, '{0}', '{-25}'),
	(410739974, '{0}', '{-25}'),
	(400000000, '{0}', '{-25}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{-1000}', '{-1025}'),
	(420105710, '{}', '{-25}'),
	(400000000, '{}', '{-25}'),
	(410739974, '{}', '{-25}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{-1000,-1000}', '{-975,-975}'),
	(420105710, '{}', '{25,25}'),
	(400000000, '{}', '{25,25}'),
	(410739974, '{}', '{25,25}'),
	(100000000, '{}', '{-1000}'),
	(14400000000, '{}', '{32985348833678}'),
	(14410739974, '{}', '{32985348833678}'),
	(14420105710, '{}', '{32985348833678}'),
	(100000000, '{}', '{-1000}');
INSERT INTO public.rank_counts VALUES
	(200000000, 2199023255551, 1, '{40}', '{4}'),
	(320105710, 131071, 5, '{63}', '{1}'),
	(200000000, 536870911, 3, '{63}', '{4}'),
	(320105710, 0, 8, '{32,31}', '{3,1}'),
	(310739974, 536870911, 3, '{63}', '{1}'),
	(310739974, 32, 7, '{0}', '{3}'),
	(100000000, 31, 7, '{63}', '{14}'),
	(400000000, 2048, 6, '{0}', '{3}'),
	(410739974, 2048, 6, '{0}', '{3}'),
	(310739974, 2199023255552, 1, '{0}', '{3}'),
	(300000000, 536870912, 3, '{0}', '{3}'),
	(420105710, 536870912, 3, '{0}', '{3}'),
	(200000000, 2047, 6, '{63}', '{4}'),
	(320105710, 8388607, 4, '{63}', '{1}'),
	(310739974, 131071, 5, '{63}', '{1}'),
	(310739974, 2048, 6, '{0}', '{3}'),
	(310739974, 34359738368, 2, '{0}', '{3}'),
	(420105710, 0, 8, '{32}', '{3}'),
	(310739974, 34359738367, 2, '{63}', '{1}'),
	(400000000, 536870912, 3, '{0}', '{3}'),
	(300000000, 31, 7, '{63}', '{1}'),
	(200000000, 8388607, 4, '{63}', '{4}'),
	(420105710, 32, 7, '{0}', '{3}'),
	(300000000, 2199023255552, 1, '{0}', '{3}'),
	(200000000, 34359738367, 2, '{63}', '{4}'),
	(420105710, 140737488355328, 0, '{25}', '{3}'),
	(320105710, 140737488355327, 0, '{24}', '{1}'),
	(400000000, 2199023255552, 1, '{0}', '{3}'),
	(420105710, 34359738368, 2, '{0}', '{3}'),
	(300000000, 140737488355327, 0, '{24}', '{1}'),
	(410739974, 2199023255552, 1, '{0}', '{3}'),
	(420105710, 2048, 6, '{0}', '{3}'),
	(320105710, 31, 7, '{63}', '{1}'),
	(310739974, 8388608, 4, '{0}', '{3}'),
	(200000000, 31, 7, '{63}', '{4}'),
	(320105710, 2199023255552, 1, '{0}', '{3}'),
	(100000000, 140737488355312, 0, '{44,49,24}', '{2,3,7}'),
	(300000000, 536870911, 3, '{63}', '{1}'),
	(320105710, 140737488355328, 0, '{20,60}', '{2,1}'),
	(100000000, 34359738367, 2, '{63}', '{14}'),
	(410739974, 32, 7, '{0}', '{3}'),
	(320105710, 2047, 6, '{63}', '{1}'),
	(310739974, 536870912, 3, '{0}', '{3}'),
	(200000000, 131071, 5, '{63}', '{4}'),
	(320105710, 2199023255551, 1, '{63}', '{1}'),
	(400000000, 131072, 5, '{0}', '{3}'),
	(100000000, 536870911, 3, '{63}', '{14}'),
	(310739974, 140737488355327, 0, '{24}', '{1}'),
	(410739974, 0, 8, '{32}', '{3}'),
	(400000000, 140737488355328, 0, '{25}', '{3}'),
	(300000000, 131072, 5, '{0}', '{3}'),
	(410739974, 140737488355328, 0, '{25}', '{3}'),
	(320105710, 2048, 6, '{0}', '{3}'),
	(310739974, 140737488355328, 0, '{20,60}', '{2,1}'),
	(200000000, 0, 8, '{31}', '{4}'),
	(300000000, 8388608, 4, '{0}', '{3}'),
	(410739974, 8388608, 4, '{0}', '{3}'),
	(300000000, 8388607, 4, '{63}', '{1}'),
	(300000000, 34359738368, 2, '{0}', '{3}'),
	(320105710, 536870912, 3, '{0}', '{3}'),
	(400000000, 8388608, 4, '{0}', '{3}'),
	(300000000, 2048, 6, '{0}', '{3}'),
	(320105710, 34359738367, 2, '{63}', '{1}'),
	(310739974, 2199023255551, 1, '{63}', '{1}'),
	(300000000, 131071, 5, '{63}', '{1}'),
	(300000000, 2047, 6, '{63}', '{1}'),
	(310739974, 2047, 6, '{63}', '{1}'),
	(400000000, 0, 8, '{32}', '{3}'),
	(320105710, 8388608, 4, '{0}', '{3}'),
	(310739974, 8388607, 4, '{63}', '{1}'),
	(420105710, 8388608, 4, '{0}', '{3}'),
	(100000000, 140737488355311, 0, '{48}', '{1}'),
	(100000000, 140737488355313, 0, '{20}', '{1}'),
	(410739974, 34359738368, 2, '{0}', '{3}'),
	(410739974, 131072, 5, '{0}', '{3}'),
	(100000000, 0, 8, '{31}', '{14}'),
	(100000000, 131071, 5, '{63}', '{14}'),
	(300000000, 140737488355328, 0, '{60,20}', '{1,2}'),
	(200000000, 140737488355304, 0, '{52,20}', '{3,1}'),
	(320105710, 32, 7, '{0}', '{3}'),
	(320105710, 34359738368, 2, '{0}', '{3}'),
	(100000000, 2199023255551, 1, '{49,47,48}', '{1,1,12}'),
	(300000000, 2199023255551, 1, '{63}', '{1}'),
	(410739974, 536870912, 3, '{0}', '{3}'),
	(320105710, 536870911, 3, '{63}', '{1}'),
	(310739974, 31, 7, '{63}', '{1}'),
	(100000000, 2047, 6, '{63}', '{14}'),
	(300000000, 32, 7, '{0}', '{3}'),
	(300000000, 0, 8, '{31,32}', '{1,3}'),
	(300000000, 34359738367, 2, '{63}', '{1}'),
	(400000000, 32, 7, '{0}', '{3}'),
	(310739974, 131072, 5, '{0}', '{3}'),
	(320105710, 131072, 5, '{0}', '{3}'),
	(400000000, 34359738368, 2, '{0}', '{3}'),
	(100000000, 8388607, 4, '{63}', '{14}'),
	(420105710, 2199023255552, 1, '{0}', '{3}'),
	(420105710, 131072, 5, '{0}', '{3}'),
	(310739974, 0, 8, '{31,32}', '{1,3}');
INSERT INTO public.request_keys VALUES
	('572fd3d7-754f-4194-b342-0f97c8ad440e', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-25 21:02:58.330147+00', '01a2af03-9917-729b-9324-05dbf3fce101', 0, NULL),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 21:02:58.376236+00', '01a2af03-9947-7878-a0ad-941bf86dd17a', 0, NULL),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 21:02:58.526297+00', '01a2af03-99dd-7729-9031-c1dfa7afaba3', 0, NULL),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 21:02:58.883657+00', '01a2af03-9b42-766d-8f0a-c55ab68786d7', 0, NULL),
	('cda999b8-b52d-4f4d-ac8d-1dd1094579bc', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 21:02:58.903602+00', '01a2af03-9b56-7d95-a37e-e53ab8be695a', 0, NULL),
	('fe887b91-9634-438c-8a9e-187ab95964bd', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 21:02:58.969477+00', '01a2af03-9b98-7a59-a7c7-09992f53de9a', 0, NULL),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 21:02:59.175771+00', '01a2af03-9c66-7728-aec7-c85049c8eef2', 0, NULL),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 21:02:59.250312+00', '01a2af03-9cb1-7d17-81fa-c10b338104b8', 0, NULL),
	('dee784ff-b788-43eb-975c-76df26d703b7', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 21:02:59.352466+00', '01a2af03-9d17-7b29-b8c1-b1b16527df02', 0, NULL),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 21:02:59.398005+00', '01a2af03-9d44-71cd-be9f-4be6a787d8ff', 0, NULL),
	('973ec944-c624-4419-b033-813070f7d276', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 21:02:59.476581+00', '01a2af03-9d93-7bd7-825d-0e3e226eda2c', 0, NULL),
	('dd59973a-68ba-4960-b7aa-dc7d60af3005', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 21:02:59.917787+00', '01a2af03-9f4c-703b-a6b7-ae048d5466b0', 0, NULL);
INSERT INTO public.results VALUES
	('01a2af03-9947-7878-a0ad-941bf86dd17a', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '2026-12-25 21:02:58.481+00', -60, 1, '2026-12-25', 3, 'dou_dizhu', false, false, true, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '2026-12-25 21:02:58.858+00', -20, 1, '2026-12-25', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '2026-12-25 21:02:58.858+00', 40, 1, '2026-12-25', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '2026-12-25 21:02:58.858+00', -20, 1, '2026-12-25', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', 'b9156e26-3e84-4beb-908c-242cf963bfbf', '2026-12-25 21:02:59.186+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', 'b9156e26-3e84-4beb-908c-242cf963bfbf', '2026-12-25 21:02:59.2+00', -25, 2, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', 'b9156e26-3e84-4beb-908c-242cf963bfbf', '2026-12-25 21:02:59.213+00', 25, 3, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '20974d18-97a6-4f64-bcfd-1e8b9a284812', '2026-12-25 21:02:59.277+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '9221a63e-f699-4be7-80be-08a361a83fca', '2026-12-25 21:02:59.277+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '20974d18-97a6-4f64-bcfd-1e8b9a284812', '2026-12-25 21:02:59.304+00', 25, 2, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '9221a63e-f699-4be7-80be-08a361a83fca', '2026-12-25 21:02:59.304+00', 25, 2, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', '20974d18-97a6-4f64-bcfd-1e8b9a284812', '2026-12-25 21:02:59.334+00', 25, 3, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9d17-7b29-b8c1-b1b16527df02', 'dee784ff-b788-43eb-975c-76df26d703b7', '2026-12-25 21:02:59.362+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', '07e20416-5bb9-4b65-ae04-a55b564fe2fd', '2026-12-25 21:02:59.434+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', 'c177c4b5-8da2-45bc-9572-cdd7c6afea02', '2026-12-25 21:02:59.434+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', '973ec944-c624-4419-b033-813070f7d276', '2026-12-25 21:02:59.889+00', NULL, 1, '2026-12-25', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 30, 670, 1, 398);
INSERT INTO public.seats VALUES
	('572fd3d7-754f-4194-b342-0f97c8ad440e', '01a2af03-9917-729b-9324-05dbf3fce101', true),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '01a2af03-9947-7878-a0ad-941bf86dd17a', false),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '01a2af03-99dd-7729-9031-c1dfa7afaba3', false),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '01a2af03-99dd-7729-9031-c1dfa7afaba3', false),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '01a2af03-99dd-7729-9031-c1dfa7afaba3', false),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', '01a2af03-9b42-766d-8f0a-c55ab68786d7', false),
	('cda999b8-b52d-4f4d-ac8d-1dd1094579bc', '01a2af03-9b56-7d95-a37e-e53ab8be695a', true),
	('fe887b91-9634-438c-8a9e-187ab95964bd', '01a2af03-9b98-7a59-a7c7-09992f53de9a', true),
	('557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', '01a2af03-9b98-7a59-a7c7-09992f53de9a', true),
	('a94d0466-ba5c-4361-b77b-d7f15de301cc', '01a2af03-9b98-7a59-a7c7-09992f53de9a', true),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', '01a2af03-9c66-7728-aec7-c85049c8eef2', false),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', '01a2af03-9cb1-7d17-81fa-c10b338104b8', false),
	('9221a63e-f699-4be7-80be-08a361a83fca', '01a2af03-9cb1-7d17-81fa-c10b338104b8', false),
	('dee784ff-b788-43eb-975c-76df26d703b7', '01a2af03-9d17-7b29-b8c1-b1b16527df02', true),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', '01a2af03-9d44-71cd-be9f-4be6a787d8ff', true),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', '01a2af03-9d44-71cd-be9f-4be6a787d8ff', true),
	('973ec944-c624-4419-b033-813070f7d276', '01a2af03-9d93-7bd7-825d-0e3e226eda2c', false),
	('dd59973a-68ba-4960-b7aa-dc7d60af3005', '01a2af03-9f4c-703b-a6b7-ae048d5466b0', true);
INSERT INTO public.sessions VALUES
	('01a2af03-9917-729b-9324-05dbf3fce101', '2026-12-25 21:32:58.327+00', '2026-12-25 21:32:58.327+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\xd8a32dba99ca6155055513a1fea29299c8359753920832f56dbd6227ee77e7f8', '{572fd3d7-754f-4194-b342-0f97c8ad440e}', 'JPA9PNEW', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-25T21:02:58.327Z","clock_started":"2026-12-25T21:02:58.327Z","host":0,"seats":[{"occupant":{"player":"572fd3d7-754f-4194-b342-0f97c8ad440e"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2af03-99dd-7729-9031-c1dfa7afaba3', NULL, NULL, 25, 1, 1, 'dou_dizhu', 'finished', '\x079cf30b84eb94934e7ff66c6b974a46808e1a5956f979fe20310ac38b1fa3b6', '{2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953,98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1,a5a1b22f-3392-4c17-ae6d-494b2c9320c8}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"finished","version":25,"at":"2026-12-25T21:02:58.858Z","clock_started":"2026-12-25T21:02:58.858Z","host":0,"seats":[{"occupant":{"player":"2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953"},"buy_in":480},{"occupant":{"player":"98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1"},"buy_in":480},{"occupant":{"player":"a5a1b22f-3392-4c17-ae6d-494b2c9320c8"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[5219403312476242,0,72062408160740480],"kitty":8914944,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"call"},{"seat":2,"type":"pass"},{"seat":0,"type":"pass"}]},"doubles":[false,true,false],"cardplay":{"landlord":1,"turns":[42949672973,117441280,0,123763777601536,0,0,8538144,0,0,3659174697762816,0,0,268435456]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":-20},{"seat":1,"net":40},{"seat":2,"net":-20}],"capped":false}}}}'),
	('01a2af03-9947-7878-a0ad-941bf86dd17a', NULL, NULL, 23, 1, 1, 'dou_dizhu', 'finished', '\x21e01b1d79f89f2e178dbeacd0f9cfcb176a4f5b74c3046ee8505b44a5cde676', '{ab9aaad6-58bd-4af2-8084-34cc51ca42b5}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":23,"at":"2026-12-25T21:02:58.481Z","clock_started":"2026-12-25T21:02:58.481Z","host":0,"seats":[{"occupant":{"player":"ab9aaad6-58bd-4af2-8084-34cc51ca42b5"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[6913746305527808,0,919782062819459],"kitty":17592186045472,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"pass"},{"seat":0,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[1648,481036337164,0,0,67108864,0,2199023255552,35184372088832,0,1125899906842624,72057594037927936,0,0,10876109056,0,0,9895604649984]},"score":{"winner":"peasants","spring":false,"bombs":0,"net":[{"seat":0,"net":-60},{"seat":1,"net":30},{"seat":2,"net":30}],"capped":false}}}}'),
	('01a2af03-9b42-766d-8f0a-c55ab68786d7', NULL, NULL, 4, 1, 1, 'dou_dizhu', 'cancelled', '\xda291b8958bc3a1ca439aebd89fe10550e58dea3cb77f97c79e7e615a46b4814', '{494829bf-11f0-4f77-97a8-0aac905a4af7}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"cancelled","version":4,"at":"2026-12-25T21:02:58.888Z","clock_started":"2026-12-25T21:02:58.888Z","host":0,"seats":[{"occupant":{"player":"494829bf-11f0-4f77-97a8-0aac905a4af7"},"buy_in":480,"left":true},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2af03-9b56-7d95-a37e-e53ab8be695a', '2026-12-26 21:02:58.915+00', '2026-12-26 21:02:58.902+00', 7, 1, 1, 'dou_dizhu', 'active', '\x6707e6ccbc8f2eb7bab2558b06fd286e2ed0ff553093980e84783171076ea492', '{cda999b8-b52d-4f4d-ac8d-1dd1094579bc}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":7,"at":"2026-12-25T21:02:58.915Z","clock_started":"2026-12-25T21:02:58.915Z","host":0,"seats":[{"occupant":{"player":"cda999b8-b52d-4f4d-ac8d-1dd1094579bc"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[72282582347350045,6527903925018624,2254276955505186],"kitty":299101522493440,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[3520,30064791552]},"score":null}}}'),
	('01a2af03-9c66-7728-aec7-c85049c8eef2', NULL, NULL, 5, 1, 1, 'san_gong', 'finished', '\xf1139f7c7e4e634e7dc3552215734491ea7f255b3741c35915933510fb9f3415', '{b9156e26-3e84-4beb-908c-242cf963bfbf}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":5,"at":"2026-12-25T21:02:59.227Z","clock_started":"2026-12-25T21:02:59.227Z","host":0,"seats":[{"occupant":{"player":"b9156e26-3e84-4beb-908c-242cf963bfbf"},"left":true}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":4,"turns":["open"],"last_round":{"dealer":{"cards":["4H","5S","2H"],"kind":"wu_gong","points":1},"hands":[{"seat":0,"cards":["KS","QS","6C"],"kind":"shuang_gong","points":6,"bet":25,"net":25,"outcome":"win"}],"round":3,"commitment":"da79dc79189110fe7613f119ed157a72ee32dc50642f8a828cf8b602da6b8ae7","server_seed":"8ebf55c240298e134a7d750829a9347b493c76dab7771150cc3bf796dfa7bd64","client_seeds":["三公 3"]}}}}'),
	('01a2af03-9b98-7a59-a7c7-09992f53de9a', '2026-12-25 22:02:59.155+00', '2026-12-25 21:32:58.968+00', 14, 1, 1, 'dou_dizhu', 'active', '\x0f26d6d9f7d81b8cd2fbfa2f6122492b0a2e2f9acbedf319a64697c279657999', '{fe887b91-9634-438c-8a9e-187ab95964bd,557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e,a94d0466-ba5c-4361-b77b-d7f15de301cc}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":14,"at":"2026-12-25T21:02:59.155Z","clock_started":"2026-12-25T21:02:59.155Z","host":0,"seats":[{"occupant":{"player":"fe887b91-9634-438c-8a9e-187ab95964bd"},"buy_in":480,"escrow":480},{"occupant":{"player":"557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e"},"buy_in":480,"escrow":480},{"occupant":{"player":"a94d0466-ba5c-4361-b77b-d7f15de301cc"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[1974449890959745,114473999668244,78975869401975402],"kitty":72198331526807552,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"call"},{"seat":1,"type":"pass"},{"seat":2,"type":"rob"},{"seat":0,"type":"pass"}]},"doubles":[false,false,true],"cardplay":{"landlord":2,"turns":[65536]},"score":null}}}'),
	('01a2af03-9cb1-7d17-81fa-c10b338104b8', NULL, NULL, 9, 1, 1, 'san_gong', 'finished', '\x8c6ee25391340363560126d9e390e9bcdf4db19a93476a282fb825c2f7fd9cf4', '{20974d18-97a6-4f64-bcfd-1e8b9a284812,9221a63e-f699-4be7-80be-08a361a83fca}', 'R9D3CK9D', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"finished","version":9,"at":"2026-12-25T21:02:59.334Z","clock_started":"2026-12-25T21:02:59.304Z","host":1,"seats":[{"occupant":{"player":"20974d18-97a6-4f64-bcfd-1e8b9a284812"},"left":true},{"occupant":{"player":"9221a63e-f699-4be7-80be-08a361a83fca"},"left":true}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":3,"turns":["open","open"],"last_round":{"dealer":{"cards":["2S","TS","9D"],"kind":"wu_gong","points":1},"hands":[{"seat":0,"cards":["KH","JC","JH"],"kind":"san_gong","points":0,"bet":25,"net":25,"outcome":"win"}],"round":3,"commitment":"df939f9f2dc6f97237e4789cbc91646d9c5de75aaf35ea6217b5a421c48cae01","server_seed":"e60d17ed6ae6ccf4a7a834321b68a88093a087a5fafac6d95f89b76809939124","client_seeds":["三公 6",""]}}}}'),
	('01a2af03-9d17-7b29-b8c1-b1b16527df02', '2026-12-26 21:02:59.362+00', '2026-12-26 21:02:59.351+00', 2, 1, 1, 'san_gong', 'active', '\x407d73865ad0ca75705633db2e340ece42184175dc705a64cd74dce37d1ed099', '{dee784ff-b788-43eb-975c-76df26d703b7}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-25T21:02:59.362Z","clock_started":"2026-12-25T21:02:59.362Z","host":0,"seats":[{"occupant":{"player":"dee784ff-b788-43eb-975c-76df26d703b7"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["4S","9H","8C"],"kind":"wu_gong","points":1},"hands":[{"seat":0,"cards":["5C","KD","KH"],"kind":"shuang_gong","points":5,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"0f07bf51574b210231980501014fe96a0a70907e242e7cd10ff145b558dea384","server_seed":"7a722698811548166455be0c251e9da03ac20f0ded3fa42c4fec2667d5a10d81","client_seeds":["三公 1"]}}}}'),
	('01a2af03-9d44-71cd-be9f-4be6a787d8ff', '2026-12-25 22:02:59.434+00', '2026-12-25 21:32:59.396+00', 5, 1, 1, 'san_gong', 'active', '\xa9e5bcf3db87609a20b016e4ad185b5cdf9944f423c00f27b9f3ca9466b688d2', '{07e20416-5bb9-4b65-ae04-a55b564fe2fd,c177c4b5-8da2-45bc-9572-cdd7c6afea02}', 'T4CHN7HX', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-25T21:02:59.450Z","clock_started":"2026-12-25T21:02:59.434Z","host":0,"seats":[{"occupant":{"player":"07e20416-5bb9-4b65-ae04-a55b564fe2fd"},"escrow":25},{"occupant":{"player":"c177c4b5-8da2-45bc-9572-cdd7c6afea02"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["8D","5D","AD"],"kind":"wu_gong","points":4},"hands":[{"seat":0,"cards":["2S","JS","9C"],"kind":"dan_gong","points":1,"bet":25,"net":-25,"outcome":"loss"},{"seat":1,"cards":["7S","JD","5H"],"kind":"dan_gong","points":2,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"45f95284c17bfdef6b57cd3f5b9a0f71393fb533f9c3645fe3e6214ca57117d6","server_seed":"0bf5decae7959f43a797dddf168a5fa36b72c71363310727aba5795e839ac50e","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2af03-9f4c-703b-a6b7-ae048d5466b0', '2026-12-26 21:02:59.991+00', '2026-12-26 21:02:59.916+00', 6, 1, 1, 'memory', 'active', '\x4825a39007de7f92d00aefea13a77164bd51d50188c1f8ed22c407398b4f9ca4', '{dd59973a-68ba-4960-b7aa-dc7d60af3005}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-25T21:02:59.991Z","clock_started":"2026-12-25T21:02:59.991Z","host":0,"seats":[{"occupant":{"player":"dd59973a-68ba-4960-b7aa-dc7d60af3005"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[4,3,2,1,6,5,7,5,7,6,1,4,0,3,0,2],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-25T21:02:59.933Z","elapsed_ms":58}}}'),
	('01a2af03-9d93-7bd7-825d-0e3e226eda2c', NULL, NULL, 31, 1, 1, 'memory', 'finished', '\x4aa1dfbba00c70025100bc57fc96e30b4647f422f77868869d5697fc1534a43a', '{973ec944-c624-4419-b033-813070f7d276}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":31,"at":"2026-12-25T21:02:59.889Z","clock_started":"2026-12-25T21:02:59.889Z","host":0,"seats":[{"occupant":{"player":"973ec944-c624-4419-b033-813070f7d276"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[6,0,5,4,1,4,1,7,6,7,3,3,5,2,2,0],"matched":65535,"up":[],"moves":30,"started_at":"2026-12-25T21:02:59.491Z","elapsed_ms":398}}}');
INSERT INTO public.statistics VALUES
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 1, 0, -60, 1, 0, 'dou_dizhu'),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 1, 1, 40, 1, 1, 'dou_dizhu'),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 1, 0, -20, 0, 0, 'dou_dizhu'),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 1, 0, -20, 0, 0, 'dou_dizhu'),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 3, 1, -25, 0, 0, 'san_gong'),
	('9221a63e-f699-4be7-80be-08a361a83fca', 2, 1, 0, 0, 0, 'san_gong'),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 3, 2, 25, 0, 0, 'san_gong'),
	('dee784ff-b788-43eb-975c-76df26d703b7', 1, 1, 25, 0, 0, 'san_gong'),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 1, 0, -25, 0, 0, 'san_gong'),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 1, 0, -25, 0, 0, 'san_gong');
INSERT INTO public.tokens VALUES
	('\x1614e127562945fa144e927859f1ea578e48edac634e5e8f62c0e5f4b67521e0', '572fd3d7-754f-4194-b342-0f97c8ad440e', '2027-12-27 21:02:58.312115+00'),
	('\x3ce0dcc825d83a670aac6e22da5dcb6b38b8befab25c0a4435f9783e0bc88c24', '9acdfe1a-b2c2-4892-be32-8673f8b6d405', '2027-12-27 21:02:58.351174+00'),
	('\x271ce5cd9f0282e39e8ebb2e017f2e8692c71efc73a6b8d28ab81cf2bdac7601', 'ab9aaad6-58bd-4af2-8084-34cc51ca42b5', '2027-12-27 21:02:58.366184+00'),
	('\xe593cb50000ce61b0fa90730ddd111165b076a222ecf9137dcf3d00876a7099b', '2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', '2027-12-27 21:02:58.502798+00'),
	('\xde0271a3bd58cd373d7814ed97f05d73e75cb98d0fa0ab5a091bbed809d75519', '98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', '2027-12-27 21:02:58.510365+00'),
	('\x003a575584b6c675bf0924ad1a3fc523d33f3fb81f976b0adc8133ce0cfdb175', 'a5a1b22f-3392-4c17-ae6d-494b2c9320c8', '2027-12-27 21:02:58.515823+00'),
	('\x09473710043d94e780e43418d2e1dbb4866c4a856d278ac801cde6c955798bfc', '494829bf-11f0-4f77-97a8-0aac905a4af7', '2027-12-27 21:02:58.875171+00'),
	('\x7d0cd2eef0444f226bebaed3b29ef52754c933d66b23748fbf03d4eca5286f7a', 'cda999b8-b52d-4f4d-ac8d-1dd1094579bc', '2027-12-27 21:02:58.895818+00'),
	('\xb9e5ac7dd0cb313bb827baba297bc87479215d61f783feb07dae9e4e88178a04', 'fe887b91-9634-438c-8a9e-187ab95964bd', '2027-12-27 21:02:58.929049+00'),
	('\x2bc25ae9f1e5ee340a8dc117cfced79d4753bbf5b3119a2e7e3651f8223d9633', '557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', '2027-12-27 21:02:58.935353+00'),
	('\x4828dc52d5cadadcd625d881fb491002c84b5594791230d4e44efaec6f7ec4b9', 'a94d0466-ba5c-4361-b77b-d7f15de301cc', '2027-12-27 21:02:58.951876+00'),
	('\x999c11ed4e30ecafedde960c12831adeedbc09a1578ee370b90582ad313f3c4c', 'b9156e26-3e84-4beb-908c-242cf963bfbf', '2027-12-27 21:02:59.168396+00'),
	('\x3d21b6f2cedca83abbc3732d6d57372287c954e2ec42e6ff5cd87c452ed7d002', '20974d18-97a6-4f64-bcfd-1e8b9a284812', '2027-12-27 21:02:59.236009+00'),
	('\x26a57edc6b80ad1cf1ddd112b3ea54cb7d8ac35fa0fe353d6e6e9b54be0bdcf3', '9221a63e-f699-4be7-80be-08a361a83fca', '2027-12-27 21:02:59.243933+00'),
	('\x3d0c642fabbba2f72e0696cec557d3648dbe51f9e34b88134062e77fc38ee347', 'dee784ff-b788-43eb-975c-76df26d703b7', '2027-12-27 21:02:59.34466+00'),
	('\xe479df6c2546b25544c778794b60c85c8ea3e648aeb3e50dd12a6be66778dba5', '07e20416-5bb9-4b65-ae04-a55b564fe2fd', '2027-12-27 21:02:59.378121+00'),
	('\xd05edb54dabdde4ae6336c7c9281b6d96a0a7c67beb9f0d0d71e0947591ad214', 'c177c4b5-8da2-45bc-9572-cdd7c6afea02', '2027-12-27 21:02:59.387072+00'),
	('\xf590614442f977ce214d1359e73e28877d682637212e06f340f6c70f88b968db', '973ec944-c624-4419-b033-813070f7d276', '2027-12-27 21:02:59.468376+00'),
	('\xd01bfdebe89f04c8c20fdaf1beddfce94a0f84307c5dbd3588df070436d56816', 'dd59973a-68ba-4960-b7aa-dc7d60af3005', '2027-12-27 21:02:59.908341+00');
INSERT INTO public.wallets VALUES
	('572fd3d7-754f-4194-b342-0f97c8ad440e', 1000, 0, 1),
	('9acdfe1a-b2c2-4892-be32-8673f8b6d405', 1000, 0, 1),
	('ab9aaad6-58bd-4af2-8084-34cc51ca42b5', 940, 0, 3),
	('a5a1b22f-3392-4c17-ae6d-494b2c9320c8', 980, 0, 3),
	('98ff8b4e-2d1a-4abd-b0a0-04baa8fdc1a1', 1040, 0, 3),
	('2a2f8c2e-3feb-4c81-8e19-a1e5b5b01953', 980, 0, 3),
	('494829bf-11f0-4f77-97a8-0aac905a4af7', 1000, 0, 3),
	('cda999b8-b52d-4f4d-ac8d-1dd1094579bc', 520, 480, 2),
	('fe887b91-9634-438c-8a9e-187ab95964bd', 520, 480, 2),
	('557a1cf8-d018-4b4b-9b56-c8e9bab9ef3e', 520, 480, 2),
	('a94d0466-ba5c-4361-b77b-d7f15de301cc', 520, 480, 2),
	('b9156e26-3e84-4beb-908c-242cf963bfbf', 975, 0, 5),
	('9221a63e-f699-4be7-80be-08a361a83fca', 1000, 0, 4),
	('20974d18-97a6-4f64-bcfd-1e8b9a284812', 1025, 0, 6),
	('dee784ff-b788-43eb-975c-76df26d703b7', 1025, 0, 3),
	('c177c4b5-8da2-45bc-9572-cdd7c6afea02', 975, 0, 2),
	('07e20416-5bb9-4b65-ae04-a55b564fe2fd', 950, 25, 3),
	('973ec944-c624-4419-b033-813070f7d276', 1000, 0, 1),
	('dd59973a-68ba-4960-b7aa-dc7d60af3005', 1000, 0, 1);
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
