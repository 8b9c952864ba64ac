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
	(1, 'players', '2026-12-25 19:28:47.866595+00', true, '\x2fa34f1ef5d0054ea8a6f5a13f7f5a43bc5b6bbf767f13e751839a4085ce52b75203d7f2a513489fd9d34fd9900dcbfd', 36035531),
	(2, 'leaderboards', '2026-12-25 19:28:47.90569+00', true, '\x1bd1fafa18c480e43077f39e948d9c29f51720ee0917b5d6d6952093d51c2f44eea878ed956e4e0dab3b2728494dc7e3', 23863287),
	(3, 'wallets', '2026-12-25 19:28:47.930549+00', true, '\x99a91c3990d19849b99ed05fb68751f03cee8e8f28b57162033d34baec47a696c635f10cac305465201b9fa8b6777c5e', 25444878),
	(4, 'results', '2026-12-25 19:28:47.957483+00', true, '\x38e9a254d3a8c850317033a615dd97feed1cbd0ce779d61f012cd8285f6f3bbdb0b3925ec641c4f2db8c6851efe04bd9', 40255540),
	(5, 'admin', '2026-12-25 19:28:48.010732+00', true, '\x130d8b0f069447ad608bac86e0a4498fdbaa550989fb70b5dd0645e0b5930778f4c8103b963fb7df5d6b965102940e75', 23609873),
	(6, 'sessions', '2026-12-25 19:28:48.041662+00', true, '\xd69baee33df9417dded4a0ca9d872f5b37ad658dbb87e3072c748c40b60b60ec409e44860bd4ae2f8e23b7e47c61e93a', 46391936);

INSERT INTO public.board_entries VALUES
	('25b283de-8446-4698-be13-1ee77a111985', 100000000, -1000, true, NULL, NULL),
	('ec6c6cb1-0f32-4079-ab56-3c7e3a052d7f', 100000000, -1000, true, NULL, NULL),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 100000000, -940, true, NULL, NULL),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 300000000, 60, true, NULL, NULL),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 310739974, 60, true, NULL, NULL),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 320105710, 60, true, NULL, NULL),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 200000000, -1484, true, NULL, NULL),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 100000000, -920, true, NULL, NULL),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 100000000, -1160, true, NULL, NULL),
	('a8adacf7-9416-4347-828b-370a5370cc96', 100000000, -920, true, NULL, NULL),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 310739974, 80, true, NULL, NULL),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 300000000, -160, true, NULL, NULL),
	('a8adacf7-9416-4347-828b-370a5370cc96', 300000000, 80, true, NULL, NULL),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 300000000, 80, true, NULL, NULL),
	('a8adacf7-9416-4347-828b-370a5370cc96', 320105710, 80, true, NULL, NULL),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 310739974, -160, true, NULL, NULL),
	('a8adacf7-9416-4347-828b-370a5370cc96', 310739974, 80, true, NULL, NULL),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 320105710, 80, true, NULL, NULL),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 320105710, -160, true, NULL, NULL),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 200000000, -1516, true, NULL, NULL),
	('a8adacf7-9416-4347-828b-370a5370cc96', 200000000, -1484, true, NULL, NULL),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 200000000, -1484, true, NULL, NULL),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', 100000000, -1000, true, NULL, NULL),
	('0017e809-aa3b-499a-a4b1-c51743a64231', 100000000, -1000, true, NULL, NULL),
	('a1ac851a-27c0-4378-80e8-5d8b626c6154', 100000000, -1000, true, NULL, NULL),
	('fd7e073b-aab6-4928-883f-d8a1439e7626', 100000000, -1000, true, NULL, NULL),
	('245e59cc-acf2-4e15-9a4c-ff2239693a36', 100000000, -1000, true, NULL, NULL),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 100000000, -1075, true, NULL, NULL),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 400000000, -75, true, NULL, NULL),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 420105710, -75, true, NULL, NULL),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 410739974, -75, true, NULL, NULL),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 100000000, -1025, true, NULL, NULL),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 420105710, -25, true, NULL, NULL),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 410739974, -25, true, NULL, NULL),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 400000000, -25, true, NULL, NULL),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 100000000, -1025, true, NULL, NULL),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 420105710, -25, true, NULL, NULL),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 410739974, -25, true, NULL, NULL),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 400000000, -25, true, NULL, NULL),
	('1806eebf-c358-4d08-b615-448702b3ca43', 100000000, -975, true, NULL, NULL),
	('1806eebf-c358-4d08-b615-448702b3ca43', 400000000, 25, true, NULL, NULL),
	('1806eebf-c358-4d08-b615-448702b3ca43', 410739974, 25, true, NULL, NULL),
	('1806eebf-c358-4d08-b615-448702b3ca43', 420105710, 25, true, NULL, NULL),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 100000000, -975, true, NULL, NULL),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 100000000, -975, true, NULL, NULL),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 420105710, 25, true, NULL, NULL),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 410739974, 25, true, NULL, NULL),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 400000000, 25, true, NULL, NULL),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 400000000, 25, true, NULL, NULL),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 410739974, 25, true, NULL, NULL),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 420105710, 25, true, NULL, NULL),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 100000000, -1000, true, NULL, NULL),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 14400000000, 30786325578615, true, 700, '01a2aead-6f7f-79e7-894a-92d7584c7991'),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 14410739974, 30786325578615, true, 700, '01a2aead-6f7f-79e7-894a-92d7584c7991'),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 14420105710, 30786325578615, true, 700, '01a2aead-6f7f-79e7-894a-92d7584c7991'),
	('bc1e9fec-1627-4319-bbc5-0613d89c8761', 100000000, -1000, true, NULL, NULL);



INSERT INTO public.ledger VALUES
	('25b283de-8446-4698-be13-1ee77a111985', 1, 1000, 1000, '2026-12-25 19:28:48.408+00', NULL, 'opening'),
	('ec6c6cb1-0f32-4079-ab56-3c7e3a052d7f', 1, 1000, 1000, '2026-12-25 19:28:48.488+00', NULL, 'opening'),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 1, 1000, 1000, '2026-12-25 19:28:48.53+00', NULL, 'opening'),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 2, -480, 520, '2026-12-25 19:28:48.552+00', '01a2aead-63a8-72b6-9caf-3e02349424bb', 'buy_in'),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 3, 420, 940, '2026-12-25 19:28:48.741+00', '01a2aead-63a8-72b6-9caf-3e02349424bb', 'payout'),
	('a8adacf7-9416-4347-828b-370a5370cc96', 1, 1000, 1000, '2026-12-25 19:28:48.775+00', NULL, 'opening'),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 1, 1000, 1000, '2026-12-25 19:28:48.788+00', NULL, 'opening'),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 1, 1000, 1000, '2026-12-25 19:28:48.805+00', NULL, 'opening'),
	('a8adacf7-9416-4347-828b-370a5370cc96', 2, -480, 520, '2026-12-25 19:28:48.848+00', '01a2aead-64d0-797b-952f-954d6300c8fd', 'buy_in'),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 2, -480, 520, '2026-12-25 19:28:48.873+00', '01a2aead-64d0-797b-952f-954d6300c8fd', 'buy_in'),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 2, -480, 520, '2026-12-25 19:28:48.892+00', '01a2aead-64d0-797b-952f-954d6300c8fd', 'buy_in'),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 3, 640, 1160, '2026-12-25 19:28:50.049+00', '01a2aead-64d0-797b-952f-954d6300c8fd', 'payout'),
	('a8adacf7-9416-4347-828b-370a5370cc96', 3, 400, 920, '2026-12-25 19:28:50.049+00', '01a2aead-64d0-797b-952f-954d6300c8fd', 'payout'),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 3, 400, 920, '2026-12-25 19:28:50.049+00', '01a2aead-64d0-797b-952f-954d6300c8fd', 'payout'),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', 1, 1000, 1000, '2026-12-25 19:28:50.086+00', NULL, 'opening'),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', 2, -480, 520, '2026-12-25 19:28:50.104+00', '01a2aead-69b8-778f-a7e9-cbef02f12eeb', 'buy_in'),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', 3, 480, 1000, '2026-12-25 19:28:50.126+00', '01a2aead-69b8-778f-a7e9-cbef02f12eeb', 'refund'),
	('0017e809-aa3b-499a-a4b1-c51743a64231', 1, 1000, 1000, '2026-12-25 19:28:50.147+00', NULL, 'opening'),
	('0017e809-aa3b-499a-a4b1-c51743a64231', 2, -480, 520, '2026-12-25 19:28:50.167+00', '01a2aead-69f7-70f0-8132-ad3cdd9152e5', 'buy_in'),
	('a1ac851a-27c0-4378-80e8-5d8b626c6154', 1, 1000, 1000, '2026-12-25 19:28:50.23+00', NULL, 'opening'),
	('fd7e073b-aab6-4928-883f-d8a1439e7626', 1, 1000, 1000, '2026-12-25 19:28:50.247+00', NULL, 'opening'),
	('245e59cc-acf2-4e15-9a4c-ff2239693a36', 1, 1000, 1000, '2026-12-25 19:28:50.273+00', NULL, 'opening'),
	('a1ac851a-27c0-4378-80e8-5d8b626c6154', 2, -480, 520, '2026-12-25 19:28:50.308+00', '01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', 'buy_in'),
	('fd7e073b-aab6-4928-883f-d8a1439e7626', 2, -480, 520, '2026-12-25 19:28:50.34+00', '01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', 'buy_in'),
	('245e59cc-acf2-4e15-9a4c-ff2239693a36', 2, -480, 520, '2026-12-25 19:28:50.384+00', '01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', 'buy_in'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 1, 1000, 1000, '2026-12-25 19:28:50.803+00', NULL, 'opening'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 2, -25, 975, '2026-12-25 19:28:50.851+00', '01a2aead-6c85-7732-8a09-11c4d88fddd4', 'bet'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 3, 50, 1025, '2026-12-25 19:28:50.851+00', '01a2aead-6c85-7732-8a09-11c4d88fddd4', 'payout'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 4, -25, 1000, '2026-12-25 19:28:50.885+00', '01a2aead-6c85-7732-8a09-11c4d88fddd4', 'bet'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 5, 50, 1050, '2026-12-25 19:28:50.885+00', '01a2aead-6c85-7732-8a09-11c4d88fddd4', 'payout'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 6, -25, 1025, '2026-12-25 19:28:50.916+00', '01a2aead-6c85-7732-8a09-11c4d88fddd4', 'bet'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 7, 50, 1075, '2026-12-25 19:28:50.916+00', '01a2aead-6c85-7732-8a09-11c4d88fddd4', 'payout'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 1, 1000, 1000, '2026-12-25 19:28:50.966+00', NULL, 'opening'),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 1, 1000, 1000, '2026-12-25 19:28:50.987+00', NULL, 'opening'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 2, -25, 975, '2026-12-25 19:28:51.07+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'bet'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 3, 50, 1025, '2026-12-25 19:28:51.106+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'payout'),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 2, -25, 975, '2026-12-25 19:28:51.106+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'bet'),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 3, 25, 1000, '2026-12-25 19:28:51.106+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'payout'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 4, -25, 1000, '2026-12-25 19:28:51.15+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'bet'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 5, 50, 1050, '2026-12-25 19:28:51.196+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'payout'),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 4, -25, 975, '2026-12-25 19:28:51.196+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'bet'),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 5, 50, 1025, '2026-12-25 19:28:51.196+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'payout'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 6, -25, 1025, '2026-12-25 19:28:51.227+00', '01a2aead-6d41-7c15-a0a6-578828760698', 'bet'),
	('1806eebf-c358-4d08-b615-448702b3ca43', 1, 1000, 1000, '2026-12-25 19:28:51.304+00', NULL, 'opening'),
	('1806eebf-c358-4d08-b615-448702b3ca43', 2, -25, 975, '2026-12-25 19:28:51.352+00', '01a2aead-6e7c-7fae-bde8-7e8bbc09674f', 'bet'),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 1, 1000, 1000, '2026-12-25 19:28:51.386+00', NULL, 'opening'),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 1, 1000, 1000, '2026-12-25 19:28:51.405+00', NULL, 'opening'),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 2, -25, 975, '2026-12-25 19:28:51.476+00', '01a2aead-6ede-77c7-ba1d-9bf6011caec1', 'bet'),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 2, -25, 975, '2026-12-25 19:28:51.507+00', '01a2aead-6ede-77c7-ba1d-9bf6011caec1', 'bet'),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 3, -25, 950, '2026-12-25 19:28:51.536+00', '01a2aead-6ede-77c7-ba1d-9bf6011caec1', 'bet'),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 1, 1000, 1000, '2026-12-25 19:28:51.558+00', NULL, 'opening'),
	('bc1e9fec-1627-4319-bbc5-0613d89c8761', 1, 1000, 1000, '2026-12-25 19:28:52.541+00', NULL, 'opening');
INSERT INTO public.log VALUES
	('01a2aead-6345-7c20-96e1-ccece45644fc', '2026-12-25 19:28:48.453+00', 1, 0, 'player', '{"type":"join","player_id":"25b283de-8446-4698-be13-1ee77a111985","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-6345-7c20-96e1-ccece45644fc', '2026-12-25 19:28:48.453+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.552+00', 1, 0, 'player', '{"type":"join","player_id":"857c6185-f4ba-4b2b-bd23-6e90228f9876","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.552+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.552+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.587+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4H","5H","5S","6C","6H","6S","7D","7C","7H","7S","TH","TS","QC","KD","2S","BJ","RJ"]},{"seat":1,"type":"dealt","cards":["4D","4S","5C","8S","9C","9H","JD","JH","JS","QD","QH","QS","KH","KS","AD","AH","AS"]},{"seat":2,"type":"dealt","cards":["3D","3C","3H","5D","6D","8D","8C","8H","9D","9S","TD","TC","JC","KC","AC","2C","2H"]}]', '857c6185-f4ba-4b2b-bd23-6e90228f9876', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.587+00', 5, 2, 'bot', '{"type":"bid","points":1}', '[{"seat":2,"type":"bid","points":1}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.616+00', 6, 0, 'player', '{"type":"bid","points":3}', '[{"seat":0,"type":"bid","points":3},{"seat":0,"type":"landlord_chosen","cards":["3S","4C","2D"]}]', '857c6185-f4ba-4b2b-bd23-6e90228f9876', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 5204865782297505236),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.647+00', 7, 0, 'player', '{"type":"play","cards":["4C","4H"]}', '[{"seat":0,"type":"played","cards":["4C","4H"],"kind":"pair"}]', '857c6185-f4ba-4b2b-bd23-6e90228f9876', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 7081486113395671976),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.647+00', 8, 1, 'bot', '{"type":"play","cards":["9C","9H"]}', '[{"seat":1,"type":"played","cards":["9C","9H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.647+00', 9, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.68+00', 10, 0, 'player', '{"type":"play","cards":["TH","TS"]}', '[{"seat":0,"type":"played","cards":["TH","TS"],"kind":"pair"}]', '857c6185-f4ba-4b2b-bd23-6e90228f9876', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -6371659389473697682),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.68+00', 11, 1, 'bot', '{"type":"play","cards":["KH","KS"]}', '[{"seat":1,"type":"played","cards":["KH","KS"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.68+00', 12, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.711+00', 13, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '857c6185-f4ba-4b2b-bd23-6e90228f9876', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6302202696219324289),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.711+00', 14, 1, 'bot', '{"type":"play","cards":["5C","8S","JD","JH","JS","QD","QH","QS"]}', '[{"seat":1,"type":"played","cards":["5C","8S","JD","JH","JS","QD","QH","QS"],"kind":"plane_solos"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.711+00', 15, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.741+00', 16, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '857c6185-f4ba-4b2b-bd23-6e90228f9876', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6302202696219324289),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '2026-12-25 19:28:48.741+00', 17, 1, 'bot', '{"type":"play","cards":["4D","4S","AD","AH","AS"]}', '[{"seat":1,"type":"played","cards":["4D","4S","AD","AH","AS"],"kind":"trio_pair"},{"seat":0,"type":"settled","net":-60},{"seat":1,"type":"settled","net":30},{"seat":2,"type":"settled","net":30},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:48.848+00', 1, 0, 'player', '{"type":"join","player_id":"a8adacf7-9416-4347-828b-370a5370cc96","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:48.873+00', 2, 1, 'player', '{"type":"join","player_id":"c6c14aec-703b-4c53-9b58-4fdfea4b4d31","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:48.892+00', 3, 2, 'player', '{"type":"join","player_id":"9b479d0b-4118-4486-afee-2b862c9d2f3f","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:48.928+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:48.955+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:48.984+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3C","3S","4C","4H","4S","6C","6H","6S","9D","9C","9S","JH","QC","KD","AD","AS"]},{"seat":1,"type":"dealt","cards":["5S","7S","8C","8H","8S","9H","TC","TH","TS","JD","QD","QH","KH","KS","AH","2C","2S"]},{"seat":2,"type":"dealt","cards":["4D","5D","5C","5H","6D","7D","7C","8D","TD","JC","QS","KC","AC","2D","2H","BJ","RJ"]}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.009+00', 7, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.036+00', 8, 2, 'player', '{"type":"rob"}', '[{"seat":2,"type":"robbed"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '7902699b-e42c-8a8e-46fb-bb4501726517', 7999760923794911252),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.061+00', 9, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.101+00', 10, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"},{"seat":2,"type":"landlord_chosen","cards":["3H","7H","JS"]}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.126+00', 11, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.148+00', 12, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.182+00', 13, 2, 'player', '{"type":"double"}', '[{"seat":2,"type":"double_chosen"},{"seat":2,"type":"doubled"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3695252639427771831),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.211+00', 14, 2, 'player', '{"type":"play","cards":["5D","5C"]}', '[{"seat":2,"type":"played","cards":["5D","5C"],"kind":"pair"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '3fdba35f-04dc-8c46-2986-c992bcf87554', -5301344499534418560),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.234+00', 15, 0, 'player', '{"type":"play","cards":["6C","6H"]}', '[{"seat":0,"type":"played","cards":["6C","6H"],"kind":"pair"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '8527a891-e224-1369-50ff-32ca212b45bc', -6288228850941954574),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.27+00', 16, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.308+00', 17, 2, 'player', '{"type":"play","cards":["7D","7C"]}', '[{"seat":2,"type":"played","cards":["7D","7C"],"kind":"pair"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 3326980803436180584),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.335+00', 18, 0, 'player', '{"type":"play","cards":["AD","AS"]}', '[{"seat":0,"type":"played","cards":["AD","AS"],"kind":"pair"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '4523540f-1504-cd17-100c-4835e85b7eef', -2104412498523861222),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.361+00', 19, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.385+00', 20, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.408+00', 21, 0, 'player', '{"type":"play","cards":["3D","3C","3S","4C","4H","4S","6S","JH"]}', '[{"seat":0,"type":"played","cards":["3D","3C","3S","4C","4H","4S","6S","JH"],"kind":"plane_solos"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 4057305845418178348),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.429+00', 22, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.454+00', 23, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.488+00', 24, 0, 'player', '{"type":"play","cards":["9D","9C","9S","QC"]}', '[{"seat":0,"type":"played","cards":["9D","9C","9S","QC"],"kind":"trio_solo"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '535fa30d-7e25-dd8a-49f1-536779734ec8', 5818108680576195794),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.515+00', 25, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.541+00', 26, 2, 'player', '{"type":"play","cards":["BJ","RJ"]}', '[{"seat":2,"type":"played","cards":["BJ","RJ"],"kind":"rocket"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6382931808076427209),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.564+00', 27, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.588+00', 28, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.614+00', 29, 2, 'player', '{"type":"play","cards":["3H","4D","5H","6D","7H","8D"]}', '[{"seat":2,"type":"played","cards":["3H","4D","5H","6D","7H","8D"],"kind":"straight"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '59e19706-d51d-39f6-6711-c2653cd7eb12', -5271836729678467783),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.643+00', 30, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.675+00', 31, 1, 'player', '{"type":"play","cards":["7S","8C","9H","TC","JD","QD"]}', '[{"seat":1,"type":"played","cards":["7S","8C","9H","TC","JD","QD"],"kind":"straight"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -1463915187499053249),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.707+00', 32, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.739+00', 33, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.781+00', 34, 1, 'player', '{"type":"play","cards":["8H","8S"]}', '[{"seat":1,"type":"played","cards":["8H","8S"],"kind":"pair"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 8543878919936272043),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.82+00', 35, 2, 'player', '{"type":"play","cards":["2D","2H"]}', '[{"seat":2,"type":"played","cards":["2D","2H"],"kind":"pair"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '86e50149-6586-6131-2a9e-0b35558d84f6', 5640804446782242373),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.86+00', 36, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.903+00', 37, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '76a50887-d8f1-c2e9-3017-55428990ad81', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.938+00', 38, 2, 'player', '{"type":"play","cards":["TD","JC","QS","KC","AC"]}', '[{"seat":2,"type":"played","cards":["TD","JC","QS","KC","AC"],"kind":"straight"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '7a61b537-01be-fdae-0eee-ffaecc73f14e', -4439825926110551743),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:49.978+00', 39, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'a8adacf7-9416-4347-828b-370a5370cc96', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:50.017+00', 40, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '0b918943-df09-62bc-7a18-24c0555a3893', 6302202696219324289),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '2026-12-25 19:28:50.049+00', 41, 2, 'player', '{"type":"play","cards":["JS"]}', '[{"seat":2,"type":"played","cards":["JS"],"kind":"solo"},{"seat":0,"type":"settled","net":-80},{"seat":1,"type":"settled","net":-80},{"seat":2,"type":"settled","net":160},{"type":"finished"}]', '9b479d0b-4118-4486-afee-2b862c9d2f3f', 'd59eced1-ded0-7f84-c145-592f65bdf854', -4378424510284957437),
	('01a2aead-69b8-778f-a7e9-cbef02f12eeb', '2026-12-25 19:28:50.104+00', 1, 0, 'player', '{"type":"join","player_id":"9639fcce-7baa-4a82-9fe4-bc1a8cd652cd","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-69b8-778f-a7e9-cbef02f12eeb', '2026-12-25 19:28:50.104+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-69b8-778f-a7e9-cbef02f12eeb', '2026-12-25 19:28:50.104+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-69b8-778f-a7e9-cbef02f12eeb', '2026-12-25 19:28:50.126+00', 4, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"cancelled","reason":"abandoned"}]', NULL, NULL, NULL),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-25 19:28:50.167+00', 1, 0, 'player', '{"type":"join","player_id":"0017e809-aa3b-499a-a4b1-c51743a64231","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-25 19:28:50.167+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-25 19:28:50.167+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-25 19:28:50.191+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4C","4H","5C","6D","6C","6H","6S","8D","TS","QH","QS","KC","KS","AD","AC","AS","2C"]},{"seat":1,"type":"dealt","cards":["4S","5D","5H","5S","7C","7H","9D","9C","9S","TC","TH","JD","JH","JS","QD","QC","2H"]},{"seat":2,"type":"dealt","cards":["3D","3C","3H","3S","4D","7S","8C","8S","9H","JC","KD","KH","AH","2D","2S","BJ","RJ"]}]', '0017e809-aa3b-499a-a4b1-c51743a64231', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-25 19:28:50.191+00', 5, 1, 'bot', '{"type":"bid","points":1}', '[{"seat":1,"type":"bid","points":1}]', NULL, NULL, NULL),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-25 19:28:50.191+00', 6, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["7D","8H","TD"]}]', NULL, NULL, NULL),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-25 19:28:50.191+00', 7, 2, 'bot', '{"type":"play","cards":["8C","8H"]}', '[{"seat":2,"type":"played","cards":["8C","8H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.308+00', 1, 0, 'player', '{"type":"join","player_id":"a1ac851a-27c0-4378-80e8-5d8b626c6154","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.34+00', 2, 1, 'player', '{"type":"join","player_id":"fd7e073b-aab6-4928-883f-d8a1439e7626","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.384+00', 3, 2, 'player', '{"type":"join","player_id":"245e59cc-acf2-4e15-9a4c-ff2239693a36","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.418+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'a1ac851a-27c0-4378-80e8-5d8b626c6154', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.448+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'fd7e073b-aab6-4928-883f-d8a1439e7626', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.468+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","4S","5S","6D","6S","8D","8C","9D","9C","9H","9S","JC","JH","QS","KD","KS","BJ"]},{"seat":1,"type":"dealt","cards":["3S","4C","4H","5C","6C","7D","7S","8S","TC","JS","QD","QC","KC","AC","AH","2C","RJ"]},{"seat":2,"type":"dealt","cards":["3D","3H","5D","5H","7H","8H","TD","TH","TS","JD","QH","KH","AD","AS","2D","2H","2S"]}]', '245e59cc-acf2-4e15-9a4c-ff2239693a36', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.509+00', 7, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', 'fd7e073b-aab6-4928-883f-d8a1439e7626', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.54+00', 8, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '245e59cc-acf2-4e15-9a4c-ff2239693a36', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.588+00', 9, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"},{"seat":1,"type":"landlord_chosen","cards":["4D","6H","7C"]}]', 'a1ac851a-27c0-4378-80e8-5d8b626c6154', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.622+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'a1ac851a-27c0-4378-80e8-5d8b626c6154', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.665+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', 'fd7e073b-aab6-4928-883f-d8a1439e7626', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.722+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"}]', '245e59cc-acf2-4e15-9a4c-ff2239693a36', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 19:28:50.773+00', 13, 1, 'player', '{"type":"play","cards":["8S"]}', '[{"seat":1,"type":"played","cards":["8S"],"kind":"solo"}]', 'fd7e073b-aab6-4928-883f-d8a1439e7626', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -4316891261005949666),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '2026-12-25 19:28:50.821+00', 1, 0, 'player', '{"type":"join","player_id":"0015f3a4-2cdb-4cf0-86ef-8eea090622b7"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '2026-12-25 19:28:50.851+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["JH","4H","QD"],"kind":"shuang_gong","points":4},{"type":"shown","round":1,"cards":["JC","9H","2H"],"kind":"dan_gong","points":1},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '2026-12-25 19:28:50.885+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["JS","3D","6C"],"kind":"dan_gong","points":9},{"type":"shown","round":2,"cards":["8D","6H","8S"],"kind":"wu_gong","points":2},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '2026-12-25 19:28:50.916+00', 4, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":3,"cards":["JS","4C","3C"],"kind":"dan_gong","points":7},{"type":"shown","round":3,"cards":["QD","5H","6D"],"kind":"dan_gong","points":1},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '2026-12-25 19:28:50.943+00', 5, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.009+00', 1, 0, 'player', '{"type":"join","player_id":"478b8b08-e619-42f3-b7eb-294473a81b0c"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.036+00', 2, 1, 'player', '{"type":"join","player_id":"81895a96-59e1-45ea-b7a7-bde68b256670"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.07+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '478b8b08-e619-42f3-b7eb-294473a81b0c', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.106+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["6C","9S","QD"],"kind":"dan_gong","points":5},{"seat":1,"type":"shown","round":1,"cards":["KH","2D","TC"],"kind":"dan_gong","points":2},{"type":"shown","round":1,"cards":["JC","5H","7H"],"kind":"dan_gong","points":2},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":0,"outcome":"tie"}]', '81895a96-59e1-45ea-b7a7-bde68b256670', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.15+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '478b8b08-e619-42f3-b7eb-294473a81b0c', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.196+00', 6, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 5"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["QD","QS","9H"],"kind":"shuang_gong","points":9},{"seat":1,"type":"shown","round":2,"cards":["AS","6D","2H"],"kind":"wu_gong","points":9},{"type":"shown","round":2,"cards":["KC","7S","3D"],"kind":"dan_gong","points":0},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', '81895a96-59e1-45ea-b7a7-bde68b256670', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6207676870312882646),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.227+00', 7, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 6"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '478b8b08-e619-42f3-b7eb-294473a81b0c', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -395528856768989936),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.257+00', 8, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"}]', NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '2026-12-25 19:28:51.28+00', 9, 1, 'player', '{"type":"leave"}', '[{"seat":1,"type":"left"},{"seat":0,"type":"shown","round":3,"cards":["7D","5C","TC"],"kind":"wu_gong","points":2},{"type":"shown","round":3,"cards":["4S","TH","QC"],"kind":"dan_gong","points":4},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2aead-6e7c-7fae-bde8-7e8bbc09674f', '2026-12-25 19:28:51.324+00', 1, 0, 'player', '{"type":"join","player_id":"1806eebf-c358-4d08-b615-448702b3ca43"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-6e7c-7fae-bde8-7e8bbc09674f', '2026-12-25 19:28:51.352+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["9H","3S","2H"],"kind":"wu_gong","points":4},{"type":"shown","round":1,"cards":["4H","KH","JC"],"kind":"shuang_gong","points":4},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '1806eebf-c358-4d08-b615-448702b3ca43', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '2026-12-25 19:28:51.422+00', 1, 0, 'player', '{"type":"join","player_id":"001e5a7d-48f1-442f-a434-b8e927b84a34"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '2026-12-25 19:28:51.441+00', 2, 1, 'player', '{"type":"join","player_id":"00853abe-6bdc-4c9f-9e21-a224e93fe99f"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '2026-12-25 19:28:51.476+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '001e5a7d-48f1-442f-a434-b8e927b84a34', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '2026-12-25 19:28:51.507+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["6S","5S","QH"],"kind":"dan_gong","points":1},{"seat":1,"type":"shown","round":1,"cards":["2H","3C","TD"],"kind":"wu_gong","points":5},{"type":"shown","round":1,"cards":["KS","5D","3H"],"kind":"dan_gong","points":8},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', '00853abe-6bdc-4c9f-9e21-a224e93fe99f', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '2026-12-25 19:28:51.536+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '001e5a7d-48f1-442f-a434-b8e927b84a34', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.583+00', 1, 0, 'player', '{"type":"join","player_id":"6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.63+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":7}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.673+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":1},{"seat":0,"type":"missed","indexes":[0,1]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.705+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":2}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.737+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":4},{"seat":0,"type":"missed","indexes":[2,3]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.765+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":4}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.814+00', 7, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":6},{"seat":0,"type":"missed","indexes":[4,5]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 8518521035799294763),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.842+00', 8, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":5}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '7902699b-e42c-8a8e-46fb-bb4501726517', 307155870113452899),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.886+00', 9, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":2},{"seat":0,"type":"missed","indexes":[6,7]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '2c624232-cdd2-2177-1294-dfbb310aca00', 4743845459809507216),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.913+00', 10, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":0}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -1065757604941083153),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.941+00', 11, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":0},{"seat":0,"type":"matched","indexes":[8,9]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 904212023963810867),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:51.972+00', 12, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":1}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '4fc82b26-aecb-47d2-868c-4efbe3581732', -2669836982674308778),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.007+00', 13, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":6},{"seat":0,"type":"missed","indexes":[10,11]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3222088544541563083),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.039+00', 14, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":3}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2774679765684537623),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.074+00', 15, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":3},{"seat":0,"type":"matched","indexes":[12,13]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '8527a891-e224-1369-50ff-32ca212b45bc', 5060586372051051470),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.104+00', 16, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":5}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'e629fa65-98d7-3276-8f7c-726b4b621285', 1594023736804493707),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.132+00', 17, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":7},{"seat":0,"type":"missed","indexes":[14,15]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -7518298028563770265),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.158+00', 18, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":1}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '4523540f-1504-cd17-100c-4835e85b7eef', 1290588696695044955),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.195+00', 19, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":1},{"seat":0,"type":"matched","indexes":[1,10]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '4ec9599f-c203-d176-a301-536c2e091a19', -2669836982674308778),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.226+00', 20, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":2}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', -3729202687378609255),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.262+00', 21, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":2},{"seat":0,"type":"matched","indexes":[2,7]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 4743845459809507216),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.305+00', 22, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":4}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', -1298112324067849464),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.332+00', 23, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":4},{"seat":0,"type":"matched","indexes":[3,4]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 7969740595377905220),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.368+00', 24, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":5}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '535fa30d-7e25-dd8a-49f1-536779734ec8', 307155870113452899),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.395+00', 25, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":5},{"seat":0,"type":"matched","indexes":[6,14]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 1594023736804493707),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.423+00', 26, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":6}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 'b7a56873-cd77-1f2c-446d-369b649430b6', 8518521035799294763),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.455+00', 27, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":6},{"seat":0,"type":"matched","indexes":[5,11]}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -3222088544541563083),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.49+00', 28, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":7}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '670671cd-9740-4156-226e-507973f2ab83', -4532500498837751060),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '2026-12-25 19:28:52.517+00', 29, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":7},{"seat":0,"type":"matched","indexes":[0,15]},{"type":"finished"}]', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '59e19706-d51d-39f6-6711-c2653cd7eb12', -7518298028563770265),
	('01a2aead-734f-7574-80f3-8a06fd5d518f', '2026-12-25 19:28:52.559+00', 1, 0, 'player', '{"type":"join","player_id":"bc1e9fec-1627-4319-bbc5-0613d89c8761"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2aead-734f-7574-80f3-8a06fd5d518f', '2026-12-25 19:28:52.587+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":1}]', 'bc1e9fec-1627-4319-bbc5-0613d89c8761', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2aead-734f-7574-80f3-8a06fd5d518f', '2026-12-25 19:28:52.613+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":7},{"seat":0,"type":"missed","indexes":[0,1]}]', 'bc1e9fec-1627-4319-bbc5-0613d89c8761', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2aead-734f-7574-80f3-8a06fd5d518f', '2026-12-25 19:28:52.643+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":3}]', 'bc1e9fec-1627-4319-bbc5-0613d89c8761', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2aead-734f-7574-80f3-8a06fd5d518f', '2026-12-25 19:28:52.683+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":5},{"seat":0,"type":"missed","indexes":[2,3]}]', 'bc1e9fec-1627-4319-bbc5-0613d89c8761', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2aead-734f-7574-80f3-8a06fd5d518f', '2026-12-25 19:28:52.717+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":5}]', 'bc1e9fec-1627-4319-bbc5-0613d89c8761', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220);

INSERT INTO public.memory_bests VALUES
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 1, 4, 4, 28, 887, 1, '01a2aead-6f7f-79e7-894a-92d7584c7991', 700);
INSERT INTO public.players VALUES
	('25b283de-8446-4698-be13-1ee77a111985', '2026-12-25 19:28:48.401+00', false, false, 'Guest 5109'),
	('ec6c6cb1-0f32-4079-ab56-3c7e3a052d7f', '2026-12-25 19:28:48.486+00', false, false, 'Guest 3407'),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', '2026-12-25 19:28:48.528+00', false, false, 'Guest 6710'),
	('a8adacf7-9416-4347-828b-370a5370cc96', '2026-12-25 19:28:48.773+00', false, false, 'Guest 2486'),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '2026-12-25 19:28:48.788+00', false, false, 'Guest 9361'),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', '2026-12-25 19:28:48.801+00', false, false, 'Guest 4751'),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', '2026-12-25 19:28:50.084+00', false, false, 'Guest 9629'),
	('0017e809-aa3b-499a-a4b1-c51743a64231', '2026-12-25 19:28:50.147+00', false, false, 'Guest 0209'),
	('a1ac851a-27c0-4378-80e8-5d8b626c6154', '2026-12-25 19:28:50.228+00', false, false, 'Guest 5924'),
	('fd7e073b-aab6-4928-883f-d8a1439e7626', '2026-12-25 19:28:50.246+00', false, false, 'Guest 3062'),
	('245e59cc-acf2-4e15-9a4c-ff2239693a36', '2026-12-25 19:28:50.265+00', false, false, 'Guest 6614'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '2026-12-25 19:28:50.8+00', false, false, 'Guest 5463'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', '2026-12-25 19:28:50.963+00', false, false, 'Guest 9260'),
	('81895a96-59e1-45ea-b7a7-bde68b256670', '2026-12-25 19:28:50.983+00', false, false, 'Guest 5712'),
	('1806eebf-c358-4d08-b615-448702b3ca43', '2026-12-25 19:28:51.303+00', false, false, 'Guest 2323'),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', '2026-12-25 19:28:51.376+00', false, false, 'Guest 3460'),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', '2026-12-25 19:28:51.404+00', false, false, 'Guest 2895'),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '2026-12-25 19:28:51.557+00', false, false, 'Guest 5341'),
	('bc1e9fec-1627-4319-bbc5-0613d89c8761', '2026-12-25 19:28:52.541+00', false, false, 'Guest 6609');
INSERT INTO public.rank_changes VALUES
	(14400000000, '{}', '{30786325578615}'),
	(14410739974, '{}', '{30786325578615}'),
	(14420105710, '{}', '{30786325578615}'),
	(100000000, '{}', '{-1000}');
INSERT INTO public.rank_counts VALUES
	(320105710, 140737488355328, 0, '{60}', '{1}'),
	(310739974, 140737488355328, 0, '{60}', '{1}'),
	(300000000, 140737488355328, 0, '{60}', '{1}'),
	(200000000, 2199023255551, 1, '{40}', '{4}'),
	(300000000, 140737488355325, 0, '{32}', '{1}'),
	(320105710, 131071, 5, '{63}', '{1}'),
	(300000000, 140737488355329, 0, '{16}', '{2}'),
	(200000000, 536870911, 3, '{63}', '{4}'),
	(320105710, 0, 8, '{31,32}', '{1,3}'),
	(310739974, 536870911, 3, '{63}', '{1}'),
	(310739974, 32, 7, '{0}', '{3}'),
	(310739974, 2199023255552, 1, '{1,0}', '{2,1}'),
	(300000000, 536870912, 3, '{0}', '{3}'),
	(200000000, 2047, 6, '{63}', '{4}'),
	(320105710, 8388607, 4, '{63}', '{1}'),
	(320105710, 140737488355325, 0, '{32}', '{1}'),
	(310739974, 131071, 5, '{63}', '{1}'),
	(310739974, 2048, 6, '{0}', '{3}'),
	(310739974, 34359738368, 2, '{0}', '{3}'),
	(310739974, 140737488355329, 0, '{16}', '{2}'),
	(310739974, 34359738367, 2, '{63}', '{1}'),
	(200000000, 8388607, 4, '{63}', '{4}'),
	(300000000, 2199023255552, 1, '{1,0}', '{2,1}'),
	(200000000, 34359738367, 2, '{63}', '{4}'),
	(310739974, 8388608, 4, '{0}', '{3}'),
	(200000000, 31, 7, '{63}', '{4}'),
	(320105710, 2199023255552, 1, '{1,0}', '{2,1}'),
	(310739974, 536870912, 3, '{0}', '{3}'),
	(200000000, 131071, 5, '{63}', '{4}'),
	(300000000, 131072, 5, '{0}', '{3}'),
	(320105710, 2048, 6, '{0}', '{3}'),
	(200000000, 0, 8, '{31}', '{4}'),
	(300000000, 8388608, 4, '{0}', '{3}'),
	(300000000, 34359738368, 2, '{0}', '{3}'),
	(100000000, 31, 7, '{63}', '{18}'),
	(100000000, 140737488355312, 0, '{49,24}', '{3,8}'),
	(100000000, 34359738367, 2, '{63}', '{18}'),
	(100000000, 536870911, 3, '{63}', '{18}'),
	(300000000, 31, 7, '{63}', '{1}'),
	(320105710, 140737488355329, 0, '{16}', '{2}'),
	(310739974, 140737488355325, 0, '{32}', '{1}'),
	(320105710, 31, 7, '{63}', '{1}'),
	(300000000, 536870911, 3, '{63}', '{1}'),
	(320105710, 2047, 6, '{63}', '{1}'),
	(320105710, 2199023255551, 1, '{61}', '{1}'),
	(300000000, 8388607, 4, '{63}', '{1}'),
	(320105710, 536870912, 3, '{0}', '{3}'),
	(300000000, 2048, 6, '{0}', '{3}'),
	(320105710, 34359738367, 2, '{63}', '{1}'),
	(310739974, 2199023255551, 1, '{61}', '{1}'),
	(300000000, 131071, 5, '{63}', '{1}'),
	(300000000, 2047, 6, '{63}', '{1}'),
	(310739974, 2047, 6, '{63}', '{1}'),
	(320105710, 8388608, 4, '{0}', '{3}'),
	(310739974, 8388607, 4, '{63}', '{1}'),
	(100000000, 140737488355313, 0, '{40,20}', '{2,1}'),
	(100000000, 140737488355309, 0, '{56}', '{1}'),
	(200000000, 140737488355304, 0, '{52,20}', '{3,1}'),
	(320105710, 32, 7, '{0}', '{3}'),
	(320105710, 34359738368, 2, '{0}', '{3}'),
	(300000000, 2199023255551, 1, '{61}', '{1}'),
	(320105710, 536870911, 3, '{63}', '{1}'),
	(310739974, 31, 7, '{63}', '{1}'),
	(300000000, 32, 7, '{0}', '{3}'),
	(300000000, 0, 8, '{31,32}', '{1,3}'),
	(300000000, 34359738367, 2, '{63}', '{1}'),
	(310739974, 131072, 5, '{0}', '{3}'),
	(320105710, 131072, 5, '{0}', '{3}'),
	(310739974, 0, 8, '{31,32}', '{1,3}'),
	(400000000, 131071, 5, '{63}', '{3}'),
	(400000000, 34359738367, 2, '{63}', '{3}'),
	(410739974, 2199023255551, 1, '{63,62}', '{2,1}'),
	(410739974, 131071, 5, '{63}', '{3}'),
	(420105710, 536870911, 3, '{63}', '{3}'),
	(420105710, 2047, 6, '{63}', '{3}'),
	(400000000, 140737488355327, 0, '{39}', '{2}'),
	(400000000, 2047, 6, '{63}', '{3}'),
	(420105710, 2199023255551, 1, '{62,63}', '{1,2}'),
	(400000000, 140737488355326, 0, '{53}', '{1}'),
	(410739974, 2047, 6, '{63}', '{3}'),
	(420105710, 34359738367, 2, '{63}', '{3}'),
	(400000000, 2199023255551, 1, '{62,63}', '{1,2}'),
	(400000000, 8388607, 4, '{63}', '{3}'),
	(400000000, 31, 7, '{63}', '{3}'),
	(410739974, 8388607, 4, '{63}', '{3}'),
	(410739974, 34359738367, 2, '{63}', '{3}'),
	(410739974, 140737488355327, 0, '{39}', '{2}'),
	(100000000, 140737488355311, 0, '{63,13}', '{2,1}'),
	(410739974, 31, 7, '{63}', '{3}'),
	(420105710, 31, 7, '{63}', '{3}'),
	(400000000, 536870911, 3, '{63}', '{3}'),
	(420105710, 140737488355327, 0, '{39}', '{2}'),
	(420105710, 0, 8, '{31,32}', '{3,3}'),
	(410739974, 0, 8, '{31,32}', '{3,3}'),
	(400000000, 0, 8, '{31,32}', '{3,3}'),
	(100000000, 0, 8, '{31}', '{18}'),
	(100000000, 131071, 5, '{63}', '{18}'),
	(100000000, 2199023255551, 1, '{45,49,48,47}', '{1,3,11,3}'),
	(100000000, 2047, 6, '{63}', '{18}'),
	(100000000, 8388607, 4, '{63}', '{18}'),
	(420105710, 8388607, 4, '{63}', '{3}'),
	(420105710, 131071, 5, '{63}', '{3}'),
	(410739974, 536870911, 3, '{63}', '{3}'),
	(410739974, 140737488355326, 0, '{53}', '{1}'),
	(420105710, 140737488355326, 0, '{53}', '{1}'),
	(400000000, 2048, 6, '{0}', '{3}'),
	(410739974, 2048, 6, '{0}', '{3}'),
	(420105710, 536870912, 3, '{0}', '{3}'),
	(400000000, 536870912, 3, '{0}', '{3}'),
	(420105710, 32, 7, '{0}', '{3}'),
	(420105710, 140737488355328, 0, '{25}', '{3}'),
	(400000000, 2199023255552, 1, '{0}', '{3}'),
	(420105710, 34359738368, 2, '{0}', '{3}'),
	(410739974, 2199023255552, 1, '{0}', '{3}'),
	(420105710, 2048, 6, '{0}', '{3}'),
	(410739974, 32, 7, '{0}', '{3}'),
	(400000000, 131072, 5, '{0}', '{3}'),
	(400000000, 140737488355328, 0, '{25}', '{3}'),
	(410739974, 140737488355328, 0, '{25}', '{3}'),
	(410739974, 8388608, 4, '{0}', '{3}'),
	(400000000, 8388608, 4, '{0}', '{3}'),
	(420105710, 8388608, 4, '{0}', '{3}'),
	(410739974, 34359738368, 2, '{0}', '{3}'),
	(410739974, 131072, 5, '{0}', '{3}'),
	(410739974, 536870912, 3, '{0}', '{3}'),
	(400000000, 32, 7, '{0}', '{3}'),
	(400000000, 34359738368, 2, '{0}', '{3}'),
	(420105710, 2199023255552, 1, '{0}', '{3}'),
	(420105710, 131072, 5, '{0}', '{3}');
INSERT INTO public.request_keys VALUES
	('25b283de-8446-4698-be13-1ee77a111985', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-25 19:28:48.457263+00', '01a2aead-6345-7c20-96e1-ccece45644fc', 0, NULL),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:28:48.556408+00', '01a2aead-63a8-72b6-9caf-3e02349424bb', 0, NULL),
	('a8adacf7-9416-4347-828b-370a5370cc96', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 19:28:48.85412+00', '01a2aead-64d0-797b-952f-954d6300c8fd', 0, NULL),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:28:50.107027+00', '01a2aead-69b8-778f-a7e9-cbef02f12eeb', 0, NULL),
	('0017e809-aa3b-499a-a4b1-c51743a64231', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-25 19:28:50.168295+00', '01a2aead-69f7-70f0-8132-ad3cdd9152e5', 0, NULL),
	('a1ac851a-27c0-4378-80e8-5d8b626c6154', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-25 19:28:50.310035+00', '01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', 0, NULL),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 19:28:50.824004+00', '01a2aead-6c85-7732-8a09-11c4d88fddd4', 0, NULL),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 19:28:51.015258+00', '01a2aead-6d41-7c15-a0a6-578828760698', 0, NULL),
	('1806eebf-c358-4d08-b615-448702b3ca43', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-25 19:28:51.325773+00', '01a2aead-6e7c-7fae-bde8-7e8bbc09674f', 0, NULL),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-25 19:28:51.42324+00', '01a2aead-6ede-77c7-ba1d-9bf6011caec1', 0, NULL),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 19:28:51.588029+00', '01a2aead-6f7f-79e7-894a-92d7584c7991', 0, NULL),
	('bc1e9fec-1627-4319-bbc5-0613d89c8761', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-25 19:28:52.560287+00', '01a2aead-734f-7574-80f3-8a06fd5d518f', 0, NULL);
INSERT INTO public.results VALUES
	('01a2aead-63a8-72b6-9caf-3e02349424bb', '857c6185-f4ba-4b2b-bd23-6e90228f9876', '2026-12-25 19:28:48.741+00', -60, 1, '2026-12-25', 3, 'dou_dizhu', false, false, true, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-64d0-797b-952f-954d6300c8fd', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '2026-12-25 19:28:50.049+00', 160, 1, '2026-12-25', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-64d0-797b-952f-954d6300c8fd', 'a8adacf7-9416-4347-828b-370a5370cc96', '2026-12-25 19:28:50.049+00', -80, 1, '2026-12-25', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-64d0-797b-952f-954d6300c8fd', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '2026-12-25 19:28:50.049+00', -80, 1, '2026-12-25', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '2026-12-25 19:28:50.851+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '2026-12-25 19:28:50.885+00', 25, 2, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', '0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '2026-12-25 19:28:50.916+00', 25, 3, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '478b8b08-e619-42f3-b7eb-294473a81b0c', '2026-12-25 19:28:51.106+00', 25, 1, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '81895a96-59e1-45ea-b7a7-bde68b256670', '2026-12-25 19:28:51.106+00', 0, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '478b8b08-e619-42f3-b7eb-294473a81b0c', '2026-12-25 19:28:51.196+00', 25, 2, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '81895a96-59e1-45ea-b7a7-bde68b256670', '2026-12-25 19:28:51.196+00', 25, 2, '2026-12-25', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6d41-7c15-a0a6-578828760698', '478b8b08-e619-42f3-b7eb-294473a81b0c', '2026-12-25 19:28:51.28+00', -25, 3, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6e7c-7fae-bde8-7e8bbc09674f', '1806eebf-c358-4d08-b615-448702b3ca43', '2026-12-25 19:28:51.352+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '001e5a7d-48f1-442f-a434-b8e927b84a34', '2026-12-25 19:28:51.507+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '00853abe-6bdc-4c9f-9e21-a224e93fe99f', '2026-12-25 19:28:51.507+00', -25, 1, '2026-12-25', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '2026-12-25 19:28:52.517+00', NULL, 1, '2026-12-25', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 28, 700, 1, 887);
INSERT INTO public.seats VALUES
	('25b283de-8446-4698-be13-1ee77a111985', '01a2aead-6345-7c20-96e1-ccece45644fc', true),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', '01a2aead-63a8-72b6-9caf-3e02349424bb', false),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', '01a2aead-64d0-797b-952f-954d6300c8fd', false),
	('a8adacf7-9416-4347-828b-370a5370cc96', '01a2aead-64d0-797b-952f-954d6300c8fd', false),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '01a2aead-64d0-797b-952f-954d6300c8fd', false),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', '01a2aead-69b8-778f-a7e9-cbef02f12eeb', false),
	('0017e809-aa3b-499a-a4b1-c51743a64231', '01a2aead-69f7-70f0-8132-ad3cdd9152e5', true),
	('a1ac851a-27c0-4378-80e8-5d8b626c6154', '01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', true),
	('fd7e073b-aab6-4928-883f-d8a1439e7626', '01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', true),
	('245e59cc-acf2-4e15-9a4c-ff2239693a36', '01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', true),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '01a2aead-6c85-7732-8a09-11c4d88fddd4', false),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', '01a2aead-6d41-7c15-a0a6-578828760698', false),
	('81895a96-59e1-45ea-b7a7-bde68b256670', '01a2aead-6d41-7c15-a0a6-578828760698', false),
	('1806eebf-c358-4d08-b615-448702b3ca43', '01a2aead-6e7c-7fae-bde8-7e8bbc09674f', true),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', '01a2aead-6ede-77c7-ba1d-9bf6011caec1', true),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', '01a2aead-6ede-77c7-ba1d-9bf6011caec1', true),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '01a2aead-6f7f-79e7-894a-92d7584c7991', false),
	('bc1e9fec-1627-4319-bbc5-0613d89c8761', '01a2aead-734f-7574-80f3-8a06fd5d518f', true);
INSERT INTO public.sessions VALUES
	('01a2aead-6345-7c20-96e1-ccece45644fc', '2026-12-25 19:58:48.453+00', '2026-12-25 19:58:48.453+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\x3133efd19ebb75f59c1b3e96ee1fa4a96fe23f88bbcfa9bb86b87e1eb0434245', '{25b283de-8446-4698-be13-1ee77a111985}', 'NTJNW9P9', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-25T19:28:48.453Z","clock_started":"2026-12-25T19:28:48.453Z","host":0,"seats":[{"occupant":{"player":"25b283de-8446-4698-be13-1ee77a111985"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2aead-63a8-72b6-9caf-3e02349424bb', NULL, NULL, 17, 1, 1, 'dou_dizhu', 'finished', '\xd24aaa1b3ae6a6dfcdc4e08014a171e585584af8f110eaa6cc5b66097a44e3c1', '{857c6185-f4ba-4b2b-bd23-6e90228f9876}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":17,"at":"2026-12-25T19:28:48.741Z","clock_started":"2026-12-25T19:28:48.741Z","host":0,"seats":[{"occupant":{"player":"857c6185-f4ba-4b2b-bd23-6e90228f9876"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[79095705407319048,0,1726242809188615],"kitty":281474976710696,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":1},{"seat":0,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[96,100663296,0,3221225472,13194139533312,0,0,949196161536,0,0,228698418577552]},"score":{"winner":"peasants","spring":false,"bombs":0,"net":[{"seat":0,"net":-60},{"seat":1,"net":30},{"seat":2,"net":30}],"capped":false}}}}'),
	('01a2aead-64d0-797b-952f-954d6300c8fd', NULL, NULL, 41, 1, 1, 'dou_dizhu', 'finished', '\x0dec726081bd667a1149acd01ee429f9491782c7cebc682bcd0398e51d996108', '{a8adacf7-9416-4347-828b-370a5370cc96,c6c14aec-703b-4c53-9b58-4fdfea4b4d31,9b479d0b-4118-4486-afee-2b862c9d2f3f}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"finished","version":41,"at":"2026-12-25T19:28:50.049Z","clock_started":"2026-12-25T19:28:50.049Z","host":0,"seats":[{"occupant":{"player":"a8adacf7-9416-4347-828b-370a5370cc96"},"buy_in":480},{"occupant":{"player":"c6c14aec-703b-4c53-9b58-4fdfea4b4d31"},"buy_in":480},{"occupant":{"player":"9b479d0b-4118-4486-afee-2b862c9d2f3f"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[1099511627776,2898590749952000,0],"kitty":34360000516,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"call"},{"seat":2,"type":"rob"},{"seat":0,"type":"pass"},{"seat":1,"type":"pass"}]},"doubles":[false,false,true],"cardplay":{"landlord":2,"turns":[768,24576,0,196608,158329674399744,0,0,17179902187,0,0,137623502848,0,76561193665298432,0,0,1315860,0,73621045248,0,0,12582912,1407374883553280,0,0,37942009528320,0,0,34359738368]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":-80},{"seat":1,"net":-80},{"seat":2,"net":160}],"capped":false}}}}'),
	('01a2aead-6d41-7c15-a0a6-578828760698', NULL, NULL, 9, 1, 1, 'san_gong', 'finished', '\xa0bad76622961d16b1e33b1b5ebddb34f4b358b096969c9b73fc058541436373', '{478b8b08-e619-42f3-b7eb-294473a81b0c,81895a96-59e1-45ea-b7a7-bde68b256670}', 'MFANYPHN', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"finished","version":9,"at":"2026-12-25T19:28:51.280Z","clock_started":"2026-12-25T19:28:51.196Z","host":1,"seats":[{"occupant":{"player":"478b8b08-e619-42f3-b7eb-294473a81b0c"},"left":true},{"occupant":{"player":"81895a96-59e1-45ea-b7a7-bde68b256670"},"left":true}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":3,"turns":["open","open"],"last_round":{"dealer":{"cards":["4S","TH","QC"],"kind":"dan_gong","points":4},"hands":[{"seat":0,"cards":["7D","5C","TC"],"kind":"wu_gong","points":2,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"e0ec2bec5a447d2a2631566a156e12331739d266ed6a9905b89d8f3c6871492e","server_seed":"b7e1974891cd528f66daf45ec7110a89b71c79f79c8dcfd2e84809ebed352075","client_seeds":["三公 6",""]}}}}'),
	('01a2aead-69b8-778f-a7e9-cbef02f12eeb', NULL, NULL, 4, 1, 1, 'dou_dizhu', 'cancelled', '\xe1ec19d942921b601b3b7b81da22e711f6f9bdc02b101d68590cc1c01700a2d5', '{9639fcce-7baa-4a82-9fe4-bc1a8cd652cd}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"cancelled","version":4,"at":"2026-12-25T19:28:50.126Z","clock_started":"2026-12-25T19:28:50.126Z","host":0,"seats":[{"occupant":{"player":"9639fcce-7baa-4a82-9fe4-bc1a8cd652cd"},"buy_in":480,"left":true},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2aead-69f7-70f0-8132-ad3cdd9152e5', '2026-12-26 19:28:50.191+00', '2026-12-26 19:28:50.167+00', 7, 1, 1, 'dou_dizhu', 'active', '\x4759cb97a4e409d1942babcd826655dc46e8c2bbe13ec836559d062a07eb5404', '{0017e809-aa3b-499a-a4b1-c51743a64231}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":7,"at":"2026-12-25T19:28:50.191Z","clock_started":"2026-12-25T19:28:50.191Z","host":0,"seats":[{"occupant":{"player":"0017e809-aa3b-499a-a4b1-c51743a64231"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[768285898502752,1126163695406464,79170343692468255],"kitty":272695296,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"bid","points":1},{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[6291456]},"score":null}}}'),
	('01a2aead-6a84-722f-bbdd-2e5d18e1c9d7', '2026-12-25 20:28:50.773+00', '2026-12-25 19:58:50.308+00', 13, 1, 1, 'dou_dizhu', 'active', '\x2ddb7173ad330a246ca7d90611b7358d8bafcc72eb4b668d50742ea4ad7cb562', '{a1ac851a-27c0-4378-80e8-5d8b626c6154,fd7e073b-aab6-4928-883f-d8a1439e7626,245e59cc-acf2-4e15-9a4c-ff2239693a36}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":13,"at":"2026-12-25T19:28:50.773Z","clock_started":"2026-12-25T19:28:50.773Z","host":0,"seats":[{"occupant":{"player":"a1ac851a-27c0-4378-80e8-5d8b626c6154"},"buy_in":480,"escrow":480},{"occupant":{"player":"fd7e073b-aab6-4928-883f-d8a1439e7626"},"buy_in":480,"escrow":480},{"occupant":{"player":"245e59cc-acf2-4e15-9a4c-ff2239693a36"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[4514071012481154,72728537186656888,3822185085142277],"kitty":147472,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"call"},{"seat":2,"type":"pass"},{"seat":0,"type":"pass"}]},"doubles":[false,false,false],"cardplay":{"landlord":1,"turns":[8388608]},"score":null}}}'),
	('01a2aead-6c85-7732-8a09-11c4d88fddd4', NULL, NULL, 5, 1, 1, 'san_gong', 'finished', '\x739787b3a264c02cb0d7f943394fa9c24c9f4c5ee918e7ac05e9068718060671', '{0015f3a4-2cdb-4cf0-86ef-8eea090622b7}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":5,"at":"2026-12-25T19:28:50.943Z","clock_started":"2026-12-25T19:28:50.943Z","host":0,"seats":[{"occupant":{"player":"0015f3a4-2cdb-4cf0-86ef-8eea090622b7"},"left":true}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":4,"turns":["open"],"last_round":{"dealer":{"cards":["QD","5H","6D"],"kind":"dan_gong","points":1},"hands":[{"seat":0,"cards":["JS","4C","3C"],"kind":"dan_gong","points":7,"bet":25,"net":25,"outcome":"win"}],"round":3,"commitment":"9a4b36b460d7d35449f247f9efd2ba89be4589735d6b8a883b0294aa7e1d8bac","server_seed":"2e00a626991e74330618117817d5cd556ddea00021ffcc72c9cbcd6116b47aa2","client_seeds":["三公 3"]}}}}'),
	('01a2aead-6e7c-7fae-bde8-7e8bbc09674f', '2026-12-26 19:28:51.352+00', '2026-12-26 19:28:51.324+00', 2, 1, 1, 'san_gong', 'active', '\xcf9274790181346ef0c6e9e9ec47bb5b31f291d7b60e74739008239cbd655211', '{1806eebf-c358-4d08-b615-448702b3ca43}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-25T19:28:51.352Z","clock_started":"2026-12-25T19:28:51.352Z","host":0,"seats":[{"occupant":{"player":"1806eebf-c358-4d08-b615-448702b3ca43"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["4H","KH","JC"],"kind":"shuang_gong","points":4},"hands":[{"seat":0,"cards":["9H","3S","2H"],"kind":"wu_gong","points":4,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"3a4d37a3cbad5ef4131c2a03a330e3e37aa848a8103b0abd16eac3c89e0d8adf","server_seed":"95f81a781f60a739926682525001178a5402471226437a30091b940e54ce8177","client_seeds":["三公 1"]}}}}'),
	('01a2aead-6ede-77c7-ba1d-9bf6011caec1', '2026-12-25 20:28:51.507+00', '2026-12-25 19:58:51.422+00', 5, 1, 1, 'san_gong', 'active', '\x463a7e0f65a217154089fe1056c12f1bc482b458e2af5e96608aa4a78f134271', '{001e5a7d-48f1-442f-a434-b8e927b84a34,00853abe-6bdc-4c9f-9e21-a224e93fe99f}', 'PKXFKRAE', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-25T19:28:51.536Z","clock_started":"2026-12-25T19:28:51.507Z","host":0,"seats":[{"occupant":{"player":"001e5a7d-48f1-442f-a434-b8e927b84a34"},"escrow":25},{"occupant":{"player":"00853abe-6bdc-4c9f-9e21-a224e93fe99f"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["KS","5D","3H"],"kind":"dan_gong","points":8},"hands":[{"seat":0,"cards":["6S","5S","QH"],"kind":"dan_gong","points":1,"bet":25,"net":-25,"outcome":"loss"},{"seat":1,"cards":["2H","3C","TD"],"kind":"wu_gong","points":5,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"06a5a65eed09b8edec3b102ca0498c035f049cd73491233f2aa1a491793960b9","server_seed":"a11b0b84946503a105b2d14cbba1878e542d5ad95a87438fdc27f5b5c2c95e51","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2aead-6f7f-79e7-894a-92d7584c7991', NULL, NULL, 29, 1, 1, 'memory', 'finished', '\xc1de70354a7f1c9f614c2aa651e71d9385edf7681217d5f993e3bf12bd1cb6d3', '{6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":29,"at":"2026-12-25T19:28:52.517Z","clock_started":"2026-12-25T19:28:52.517Z","host":0,"seats":[{"occupant":{"player":"6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[7,1,2,4,4,6,5,2,0,0,1,6,3,3,5,7],"matched":65535,"up":[],"moves":28,"started_at":"2026-12-25T19:28:51.630Z","elapsed_ms":887}}}'),
	('01a2aead-734f-7574-80f3-8a06fd5d518f', '2026-12-26 19:28:52.717+00', '2026-12-26 19:28:52.559+00', 6, 1, 1, 'memory', 'active', '\xb7f37e869f9bded7c20df504345cfa985c3e503baed1d7075deefe48824bd357', '{bc1e9fec-1627-4319-bbc5-0613d89c8761}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-25T19:28:52.717Z","clock_started":"2026-12-25T19:28:52.717Z","host":0,"seats":[{"occupant":{"player":"bc1e9fec-1627-4319-bbc5-0613d89c8761"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[1,7,3,5,5,2,4,6,2,7,0,1,6,4,0,3],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-25T19:28:52.587Z","elapsed_ms":130}}}');
INSERT INTO public.statistics VALUES
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 1, 0, -60, 1, 0, 'dou_dizhu'),
	('a8adacf7-9416-4347-828b-370a5370cc96', 1, 0, -80, 0, 0, 'dou_dizhu'),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 1, 1, 160, 1, 1, 'dou_dizhu'),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 1, 0, -80, 0, 0, 'dou_dizhu'),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 3, 3, 75, 0, 0, 'san_gong'),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 2, 1, 25, 0, 0, 'san_gong'),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 3, 2, 25, 0, 0, 'san_gong'),
	('1806eebf-c358-4d08-b615-448702b3ca43', 1, 0, -25, 0, 0, 'san_gong'),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 1, 0, -25, 0, 0, 'san_gong'),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 1, 0, -25, 0, 0, 'san_gong');
INSERT INTO public.tokens VALUES
	('\xbc5931d81a92e7c2dd08211a794e54130481564c93b0c13a17aedbb10eac690f', '25b283de-8446-4698-be13-1ee77a111985', '2027-12-27 19:28:48.423274+00'),
	('\x46685fc8182536532bca133745204a8b7514e860f36622e99a270e8c76741a6d', 'ec6c6cb1-0f32-4079-ab56-3c7e3a052d7f', '2027-12-27 19:28:48.493936+00'),
	('\x9e2ee98155a736eb71e883805342180b2b0f0d8e95b1e40f9dc579bd36ef65bd', '857c6185-f4ba-4b2b-bd23-6e90228f9876', '2027-12-27 19:28:48.538512+00'),
	('\x41be21e5347c303ccdae509fac0fd07b27544fff38c2c96a4b1d9feb3822d370', 'a8adacf7-9416-4347-828b-370a5370cc96', '2027-12-27 19:28:48.777941+00'),
	('\x1cfb1fc9665cf360b71d46d042141b3a71ff88376cbdc98c158795588209977e', 'c6c14aec-703b-4c53-9b58-4fdfea4b4d31', '2027-12-27 19:28:48.789431+00'),
	('\xf775acaf4f40de158bc9f327952c59d7b03b138688474a80571634f4de84d8ac', '9b479d0b-4118-4486-afee-2b862c9d2f3f', '2027-12-27 19:28:48.820672+00'),
	('\xee5f4543b06d6a6c979b28508d5942378715943c84b09625a4fd8b554a3cbb1f', '9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', '2027-12-27 19:28:50.087384+00'),
	('\xa9ec320d6b14ae78bf9fbacbdcd0f739bff92d1e5d1b85ea621ea459ec961c85', '0017e809-aa3b-499a-a4b1-c51743a64231', '2027-12-27 19:28:50.149715+00'),
	('\x74667e30836425869388bfdd33305c57ee9c616b49b6d9405d777ee11ccf5f3d', 'a1ac851a-27c0-4378-80e8-5d8b626c6154', '2027-12-27 19:28:50.232223+00'),
	('\x997d8fa7a7cc2824dbe7c6bf7ad6add272f247e9dd38adfe58c715be89ad49bf', 'fd7e073b-aab6-4928-883f-d8a1439e7626', '2027-12-27 19:28:50.249215+00'),
	('\x201a4dc62142843250ad6584689a73590bcc02b307dfe221914563cf623a2cf8', '245e59cc-acf2-4e15-9a4c-ff2239693a36', '2027-12-27 19:28:50.275307+00'),
	('\x183154cc20eba808c4531c355ee0a8ba9f7a06aa384e17a57bfc4e19ca387339', '0015f3a4-2cdb-4cf0-86ef-8eea090622b7', '2027-12-27 19:28:50.804633+00'),
	('\xf00568c48ba07525181403bc9ab3aea35049be171dabec94556d26f0c56a10b1', '478b8b08-e619-42f3-b7eb-294473a81b0c', '2027-12-27 19:28:50.968296+00'),
	('\xc6d07b1a1048aa7de42635e788db8e858972a7a4d1e17fedd258c45a476bbe7b', '81895a96-59e1-45ea-b7a7-bde68b256670', '2027-12-27 19:28:50.988804+00'),
	('\x9f8ee85b32de67a78fd23132150deeaa9ee38a58694b5e8f60552895c5068b3d', '1806eebf-c358-4d08-b615-448702b3ca43', '2027-12-27 19:28:51.30618+00'),
	('\xad9feaf729699d354aacf4b7e5af641c2c424dc00d4747730929bfd21dcb83a4', '001e5a7d-48f1-442f-a434-b8e927b84a34', '2027-12-27 19:28:51.388145+00'),
	('\xcbde570795ff628603e544ccd4da7bd42556231353965ef0f3f95b0fefb5a1b1', '00853abe-6bdc-4c9f-9e21-a224e93fe99f', '2027-12-27 19:28:51.410159+00'),
	('\x6b42bad7c69ac85a1d28486e7adc5b02d0de7826c27140dc07a43ed0dda40780', '6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', '2027-12-27 19:28:51.559686+00'),
	('\x9ed106e46e0dedc3cc4d57b4d409db67cc2c18bc19e0148883efb375116ecbc8', 'bc1e9fec-1627-4319-bbc5-0613d89c8761', '2027-12-27 19:28:52.542984+00');
INSERT INTO public.wallets VALUES
	('25b283de-8446-4698-be13-1ee77a111985', 1000, 0, 1),
	('ec6c6cb1-0f32-4079-ab56-3c7e3a052d7f', 1000, 0, 1),
	('857c6185-f4ba-4b2b-bd23-6e90228f9876', 940, 0, 3),
	('c6c14aec-703b-4c53-9b58-4fdfea4b4d31', 920, 0, 3),
	('9b479d0b-4118-4486-afee-2b862c9d2f3f', 1160, 0, 3),
	('a8adacf7-9416-4347-828b-370a5370cc96', 920, 0, 3),
	('9639fcce-7baa-4a82-9fe4-bc1a8cd652cd', 1000, 0, 3),
	('0017e809-aa3b-499a-a4b1-c51743a64231', 520, 480, 2),
	('a1ac851a-27c0-4378-80e8-5d8b626c6154', 520, 480, 2),
	('fd7e073b-aab6-4928-883f-d8a1439e7626', 520, 480, 2),
	('245e59cc-acf2-4e15-9a4c-ff2239693a36', 520, 480, 2),
	('0015f3a4-2cdb-4cf0-86ef-8eea090622b7', 1075, 0, 7),
	('81895a96-59e1-45ea-b7a7-bde68b256670', 1025, 0, 5),
	('478b8b08-e619-42f3-b7eb-294473a81b0c', 1025, 0, 6),
	('1806eebf-c358-4d08-b615-448702b3ca43', 975, 0, 2),
	('00853abe-6bdc-4c9f-9e21-a224e93fe99f', 975, 0, 2),
	('001e5a7d-48f1-442f-a434-b8e927b84a34', 950, 25, 3),
	('6582566d-3a97-4cf8-9fdb-d8aaea0f5e7d', 1000, 0, 1),
	('bc1e9fec-1627-4319-bbc5-0613d89c8761', 1000, 0, 1);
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
