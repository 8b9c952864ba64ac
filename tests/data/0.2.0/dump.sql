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
	(1, 'players', '2026-12-29 23:02:08.462068+00', true, '\x2fa34f1ef5d0054ea8a6f5a13f7f5a43bc5b6bbf767f13e751839a4085ce52b75203d7f2a513489fd9d34fd9900dcbfd', 16505834),
	(2, 'leaderboards', '2026-12-29 23:02:08.479297+00', true, '\xf71ea1b5c5c3725dc8a9a3181cf5bba5afd343175e67754783455b13015ddcacf34332fcbba999e2a38d20f37610bce1', 10619508),
	(3, 'wallets', '2026-12-29 23:02:08.490303+00', true, '\x99a91c3990d19849b99ed05fb68751f03cee8e8f28b57162033d34baec47a696c635f10cac305465201b9fa8b6777c5e', 6413577),
	(4, 'results', '2026-12-29 23:02:08.497084+00', true, '\x12321f0826902626d9e75ed412759cc1d294a1410a97f2eef3e37ec90417f802692cd0da1502c5036b06ef6edcb07ac2', 7560069),
	(5, 'admin', '2026-12-29 23:02:08.504975+00', true, '\x130d8b0f069447ad608bac86e0a4498fdbaa550989fb70b5dd0645e0b5930778f4c8103b963fb7df5d6b965102940e75', 3583588),
	(6, 'sessions', '2026-12-29 23:02:08.508894+00', true, '\x74e1b0a59ef96826268bb75be38194461b1cd7ef8bea3b652476e82fd41b11e78e51a96b3175b8870dbab8f23fcddb42', 9702518),
	(7, 'filed seats', '2026-12-29 23:02:08.518975+00', true, '\xceb3773f3b63259dcd240d618ab709dc37661c7d7761484ce0ae53851b9257f79b70045f6cfa9c844fbbafc18a63bee0', 2909778),
	(8, 'write probe', '2026-12-29 23:02:08.522184+00', true, '\x7c600596ab6df275ea0c1d52f701bee459372368aa0888a28592c90120ca3589749ea4aa8e3968ad4092acfd4c701ac7', 721180),
	(9, 'username twins', '2026-12-29 23:02:08.523218+00', true, '\xe37db47280fba3d599aa2facc4e3a85db4d903977c68e349f3dd2c8fc4fbf92d26d5989fa3378505a0ef3a98abf4c873', 1664119),
	(10, 'clock keeping', '2026-12-29 23:02:08.52513+00', true, '\x92969d4f880d8afef14cb75e2eb3d62a7edaa68826d51d95e65497fc1009e819c20f39a73fbb430eed362eae29e5a2fe', 1060654),
	(11, 'top scores', '2026-12-29 23:02:08.526444+00', true, '\x591f73508412541be7a8197931863b495384c889dab19ff4cf14caf2bdb3a3b0290c12c29c58ce6929c9fe22f1d5b5fe', 994727),
	(12, 'past top scores', '2026-12-29 23:02:08.527746+00', true, '\x59a9eb43c737c44fe4caa3f4a84c7348bbe341040a5bbc134dd3aaec0201d13d2edb976e1f29cf315633f3febe5035f9', 1499895),
	(13, 'any game', '2026-12-29 23:02:08.529521+00', true, '\x1a9c4f23f35d26775fb2f96a7ed77d737b7ea339e9593c5deef0e2bbe40076db9e978a22cd5c15fa6e43988f08c55665', 974816),
	(14, 'policy', '2026-12-29 23:02:08.53079+00', true, '\x4022fe4d73b75d9fc26e9b7e83a91d6f5c7cd67fb86ff4c2ae803a08a150424e5085a5a8d5906e4d58a51a72a66b6885', 7159374),
	(15, 'tournaments', '2026-12-29 23:02:08.538315+00', true, '\x7385818c97ac75e293f2bf70016617784c9cf1b4ead75bfe7b9d41e78c9b0c74f0779c5ba95da7f16ca255ce0991cc55', 8596537),
	(16, 'keys', '2026-12-29 23:02:08.547277+00', true, '\x60753bf1c653e9074592a4dcb98221dfecf851ca94c8b50b435f37b83e25549e881ce8477a5b45b46fb90f35c0125458', 6248973),
	(17, 'feed', '2026-12-29 23:02:08.553863+00', true, '\xe6b0b119632ca5f7dd6ec0966371490c8d1aba398a3a3bd76087837aae28f4354906b95aefb7c86f25bb4f632a71c8db', 11222453),
	(18, 'sign in', '2026-12-29 23:02:08.565433+00', true, '\xa7e24aea3858f6c6163d0a86b7111cf4f26081b1c868045e20bd1950c16a6928eec1c6fec9dc7eefef3fbab49147072d', 5049803),
	(19, 'moderation', '2026-12-29 23:02:08.570808+00', true, '\x15f8cda75ebed246ba3b966ebecbbe7d28f939524d34f7ab49b247c6b490ccbb5e42200466fe825e192b501304bc818f', 11766010),
	(20, 'player indexes', '2026-12-29 23:02:08.582982+00', true, '\x7ab0ef2726f2d28102fe068eef89d12326521f7154d49ada2532965eb536fa1abcf87a3b938a6e67a39103e6862899cd', 2807105),
	(21, 'totals', '2026-12-29 23:02:08.586053+00', true, '\xec1340ae9092dee5bc7c122176fea0d32748f452b58280c09dbd4878c4e8b1e2da5400a5b22ab63636fcfdc04843429e', 5134139),
	(22, 'results by time', '2026-12-29 23:02:08.59152+00', true, '\x917d95b0564cbc55d2d9da3fe8c33f2b1f38efc7daebda10b260c75f510b2e4e73ee14e06125b6e59f896ee835ed511d', 1242875),
	(23, 'hidden standings', '2026-12-29 23:02:08.593003+00', true, '\x61acd9ac56c262d6c1280342babeb32bb0c220264e65875f9c12021424900b813f56a815501d9725b32b3cd175bcbc0f', 1375881),
	(24, 'friends', '2026-12-29 23:02:08.594689+00', true, '\x9b7e9ed1b875e381328be94b1f8ebf1e43da671fb47ca39efb1e5baa04edebd060515e78750f7394d161f594be768e17', 8914448),
	(25, 'packed sessions', '2026-12-29 23:02:08.6039+00', true, '\xdc407224e86753bbb9bb7a34fa53bb7110c6c6309086d61aea824162f6103c7989bddcadf7ae1ee3642177a19a7652de', 3895791),
	(26, 'smaller seat index', '2026-12-29 23:02:08.608072+00', true, '\xe6aeafa32c65b6862712173324e4c23ade5b30ccabe8821dd398d3c60712769c59165235140e95d7e66ae231850e7a06', 2082439);

INSERT INTO public.admin_action_details VALUES
	('01a2c40a-345b-77ce-a4e0-06c96ace53fd', NULL, NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c40a-3463-75a6-8937-10771bf125ff', '01a2c40a-3463-75a6-8937-10762a9f1feb', NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c40a-3469-76af-bf9c-664cdb796f46', '01a2c40a-3469-76af-bf9c-664bc8658d61', NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c40a-374a-73b0-b1a5-feea60553607', NULL, NULL, NULL, 'CARDROOM_ADMIN_TOKEN');
INSERT INTO public.admin_actions VALUES
	('01a2c40a-345b-77ce-a4e0-06c96ace53fd', '2026-12-29 23:02:12.829+00', 'set_policy', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c40a-3463-75a6-8937-10771bf125ff', '2026-12-29 23:02:12.837+00', 'create_tournament', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c40a-3469-76af-bf9c-664cdb796f46', '2026-12-29 23:02:12.843+00', 'create_tournament', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c40a-374a-73b0-b1a5-feea60553607', '2026-12-29 23:02:13.579+00', 'void_session', NULL, '01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', NULL, 'a test', 'ok');


INSERT INTO public.board_entries VALUES
	('6c5101fd-c827-4aa0-9134-b68415706c58', 100000000, -960, true, NULL, NULL),
	('6c5101fd-c827-4aa0-9134-b68415706c58', 320105711, 40, true, NULL, NULL),
	('6c5101fd-c827-4aa0-9134-b68415706c58', 310739978, 40, true, NULL, NULL),
	('6c5101fd-c827-4aa0-9134-b68415706c58', 300000000, 40, true, NULL, NULL),
	('6c5101fd-c827-4aa0-9134-b68415706c58', 200000000, -1484, true, NULL, NULL),
	('a5350801-6329-4295-9e47-01d2fa9dfaef', 100000000, -1000, true, NULL, NULL),
	('a3fbe6bd-39f8-47e0-8594-bab2f6b6f8fa', 100000000, -1000, true, NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 100000000, -1120, true, NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 300000000, -120, true, NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 310739978, -120, true, NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 320105711, -120, true, NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 200000000, -1516, true, NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 100000000, -960, true, NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 100000000, -1080, true, NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 100000000, -960, true, NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 310739978, 40, true, NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 320105711, 40, true, NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 320105711, -80, true, NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 320105711, 40, true, NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 310739978, 40, true, NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 300000000, 40, true, NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 300000000, -80, true, NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 310739978, -80, true, NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 300000000, 40, true, NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 200000000, -1484, true, NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 200000000, -1516, true, NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 200000000, -1484, true, NULL, NULL),
	('ddc37855-0a0f-4113-abec-ea747d713050', 100000000, -1000, true, NULL, NULL),
	('cc152ab7-1f24-44ea-868e-4ad95c848e3c', 100000000, -1000, true, NULL, NULL),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', 100000000, -1000, true, NULL, NULL),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 100000000, -1000, true, NULL, NULL),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 100000000, -1000, true, NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 100000000, -975, true, NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 420105711, 25, true, NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 410739978, 25, true, NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 400000000, 25, true, NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 100000000, -1000, true, NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 420105711, 0, true, NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 410739978, 0, true, NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 400000000, 0, true, NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 100000000, -1025, true, NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 410739978, -25, true, NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 420105711, -25, true, NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 400000000, -25, true, NULL, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 100000000, -975, true, NULL, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 410739978, 25, true, NULL, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 420105711, 25, true, NULL, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 400000000, 25, true, NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 100000000, -1025, true, NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 100000000, -1025, true, NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 420105711, -25, true, NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 420105711, -25, true, NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 400000000, -25, true, NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 410739978, -25, true, NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 410739978, -25, true, NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 400000000, -25, true, NULL, NULL),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', 100000000, -1000, true, NULL, NULL),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', 14400000000, 35184372088989, true, 640, '01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f'),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', 14410739978, 35184372088989, true, 640, '01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f'),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', 14420105711, 35184372088989, true, 640, '01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f'),
	('5018efaf-b75e-4f11-ac2e-45a0170b79a0', 100000000, -1000, true, NULL, NULL),
	('369626ea-9d25-43a4-b675-e493fb929af5', 100000000, -1000, true, NULL, NULL),
	('a9dbc3cb-1931-443f-a865-d497c44a44ae', 100000000, -1000, true, NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 100000000, -940, true, NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 310739978, 60, true, NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 320105711, 60, true, NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 300000000, 60, true, NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 200000000, -1484, true, NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 100000000, -980, true, NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 100000000, -980, true, NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 100000000, -1040, true, NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 310739978, 20, true, NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 300000000, 20, true, NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 310739978, 20, true, NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 320105711, -40, true, NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 320105711, 20, true, NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 300000000, 20, true, NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 300000000, -40, true, NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 320105711, 20, true, NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 310739978, -40, true, NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 200000000, -1484, true, NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 200000000, -1516, true, NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 200000000, -1484, true, NULL, NULL),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', 100000000, -1000, true, NULL, NULL),
	('f06eb153-8b21-464a-8ed5-cdbd4aa302b4', 100000000, -1000, true, NULL, NULL),
	('f6720926-fc95-4911-94cd-284e44407fad', 100000000, -1000, true, NULL, NULL),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 100000000, -975, true, NULL, NULL),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 100000000, -1000, true, NULL, NULL),
	('3c587ab4-d0ff-4192-8b9b-64f83b4bf578', 100000000, -1000, true, NULL, NULL),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 100000000, -1000, true, NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 100000000, -1025, true, NULL, NULL),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 100000000, -1000, true, NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 100000000, -1076, true, NULL, NULL),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 100000000, -1000, true, NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 100000000, -1037, true, NULL, NULL),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', 100000000, -1000, true, NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 100000000, -975, true, NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 100000000, -960, true, NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 410739978, 25, true, NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 420105711, 25, true, NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 400000000, 25, true, NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 400000000, -37, true, NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 410739978, -37, true, NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 420105711, -37, true, NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 400000000, -25, true, NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 420105711, -25, true, NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 410739978, -25, true, NULL, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 100000000, -975, true, NULL, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 400000000, 25, true, NULL, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 410739978, 25, true, NULL, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 420105711, 25, true, NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 400000000, -12, true, NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 410739978, -12, true, NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 420105711, -12, true, NULL, NULL),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 410739978, 25, true, NULL, NULL),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 400000000, 25, true, NULL, NULL),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 420105711, 25, true, NULL, NULL),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 14400000000, 35184372089028, true, 640, '01a2c40a-335d-7ae6-8d85-c3b4e9ed1226'),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 14410739978, 35184372089028, true, 640, '01a2c40a-335d-7ae6-8d85-c3b4e9ed1226'),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 14420105711, 35184372089028, true, 640, '01a2c40a-335d-7ae6-8d85-c3b4e9ed1226'),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', -200000000, -420, true, NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 300000000, 40, true, NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 320105711, -80, true, NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 310739978, 40, true, NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 300000000, 40, true, NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 300000000, -80, true, NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 320105711, 40, true, NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 310739978, -80, true, NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 310739978, 40, true, NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 320105711, 40, true, NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 200000000, -1516, true, NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 200000000, -1484, true, NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 200000000, -1484, true, NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', -100000000, 40, true, NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', -100000000, -80, true, NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', -100000000, 40, true, NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 100000000, -1012, true, NULL, NULL),
	('1ef4cacc-87cf-433e-9d73-5b4144e46dd1', 100000000, -1000, true, NULL, NULL),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', 100000000, -990, true, NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 100000000, -960, true, NULL, NULL),
	('2459e97f-f241-4614-8814-10875001c65b', 100000000, -1000, true, NULL, NULL),
	('fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', 100000000, -1000, true, NULL, NULL),
	('2ac861d0-ae8a-4894-a65d-8b1a217eb894', 100000000, -1000, true, NULL, NULL),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', 100000000, -1000, true, NULL, NULL);
INSERT INTO public.clock_keeping VALUES
	('2026-12-29 23:02:13.797717+00', '1970-01-01 00:00:00+00');
INSERT INTO public.counting VALUES
	(true, '2026-12-29 23:01:51.802726+00');

INSERT INTO public.daily_counts VALUES
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', -40, '2026-12-29', 'from:8ca35485-6512-4c65-b178-b005046ef594'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', -40, '2026-12-29', 'newcomers'),
	('8ca35485-6512-4c65-b178-b005046ef594', 40, '2026-12-29', 'from:420c679b-cb4f-44ec-92e1-aa1a67d0cbec'),
	('8ca35485-6512-4c65-b178-b005046ef594', 40, '2026-12-29', 'from:325f55aa-daa6-4a7e-822d-9473122d9e45'),
	('8ca35485-6512-4c65-b178-b005046ef594', 80, '2026-12-29', 'newcomers'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', -40, '2026-12-29', 'from:8ca35485-6512-4c65-b178-b005046ef594'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', -40, '2026-12-29', 'newcomers'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', -20, '2026-12-29', 'from:ecd4d4c9-f788-45ea-984c-d564c427af5d'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', -20, '2026-12-29', 'newcomers'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 20, '2026-12-29', 'from:2de76cba-65d6-4ffa-8a71-83c3e337284d'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 20, '2026-12-29', 'from:1e30ed70-09ce-4188-b82d-ee23926fc3dc'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 40, '2026-12-29', 'newcomers'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', -20, '2026-12-29', 'from:ecd4d4c9-f788-45ea-984c-d564c427af5d'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', -20, '2026-12-29', 'newcomers'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 38, '2026-12-29', 'from:08eaec99-6e34-4d46-a1e3-d560d78b8cde'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 38, '2026-12-29', 'from:bf2c6f5f-668a-45c8-87da-f6c3148ba87c'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 76, '2026-12-29', 'newcomers'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', -40, '2026-12-29', 'from:94c53adf-429e-4ab3-b50e-2c58d5e52e30'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', -40, '2026-12-29', 'newcomers'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', -40, '2026-12-29', 'from:94c53adf-429e-4ab3-b50e-2c58d5e52e30'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', -40, '2026-12-29', 'newcomers');


INSERT INTO public.entrants VALUES
	('01a2c40a-3469-76af-bf9c-664bc8658d61', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', 10, 1, NULL, false, NULL, NULL);
INSERT INTO public.events VALUES
	(1, 'ad108cc3-2462-41a9-b69e-7320b3b9d5ae', '2026-12-29 23:02:08.697+00', 'player.created', '{"player_id":"6c5101fd-c827-4aa0-9134-b68415706c58"}'),
	(2, '802a397d-415f-4ecb-8052-9e700dc74347', '2026-12-29 23:02:08.812+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -40, "won": false, "seat": 0, "rounds": 1, "player_id": "6c5101fd-c827-4aa0-9134-b68415706c58", "rating_change": -16}, {"bot": "medium", "won": true, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": true, "version": 30, "session_id": "01a2c40a-246a-7b19-b361-9ae87e3643ac"}'),
	(3, '9580b99a-d9d4-4b39-9025-eba13461d3be', '2026-12-29 23:02:10.237+00', 'player.created', '{"player_id":"a5350801-6329-4295-9e47-01d2fa9dfaef"}'),
	(4, 'ac284a86-2354-4c4d-8fc0-9b8868b26063', '2026-12-29 23:02:10.294+00', 'player.created', '{"player_id":"a3fbe6bd-39f8-47e0-8594-bab2f6b6f8fa"}'),
	(5, '83fb1dd0-487d-4629-bfc6-05fabb0e973e', '2026-12-29 23:02:10.302+00', 'player.created', '{"player_id":"558da0e9-7d43-403a-9244-dfbdf0ee7122"}'),
	(6, '9260c255-b76d-4248-b9b8-b7509d7b705a', '2026-12-29 23:02:10.357+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 120, "won": true, "seat": 0, "rounds": 1, "player_id": "558da0e9-7d43-403a-9244-dfbdf0ee7122", "rating_change": 16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": false, "seat": 2}], "ranked": true, "version": 25, "session_id": "01a2c40a-2a86-7bb1-a0ae-b6980761cdb4"}'),
	(7, '71841a1a-64a2-4019-8ce1-3b51b0599ba7', '2026-12-29 23:02:10.367+00', 'player.created', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec"}'),
	(8, '2edbf269-5e8a-435a-af49-45ca90b8ef44', '2026-12-29 23:02:10.375+00', 'player.created', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594"}'),
	(9, 'e6dc2615-ac39-4b80-a29e-e61a12c427bb', '2026-12-29 23:02:10.384+00', 'player.created', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45"}'),
	(10, '19d3a8f5-74cd-4b02-bb27-694b19f15b1b', '2026-12-29 23:02:10.417+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:10.417Z"}'),
	(11, '4a136da4-ec92-438b-9317-87e991697746', '2026-12-29 23:02:10.417+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:10.417Z"}'),
	(12, '071e2e08-9786-4259-92c8-e1ca20679d2d', '2026-12-29 23:02:10.417+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:10.417Z"}'),
	(13, 'b09c5554-92fa-4969-9cf8-66d842041a6a', '2026-12-29 23:02:10.432+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:02:10.432Z"}'),
	(14, '0fbeca83-ab0f-4df6-a476-fbd157b9818b', '2026-12-29 23:02:10.437+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:02:10.436Z"}'),
	(15, '009eb621-dd13-456d-9dc4-c1a749e1020b', '2026-12-29 23:02:10.446+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:02:10.445Z"}'),
	(16, 'aa9fccdb-d624-4f62-b5a3-6a266251eaae', '2026-12-29 23:02:10.453+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:10.452Z"}'),
	(17, '6207c5f5-8b51-438f-a99b-9624f91f4486', '2026-12-29 23:02:10.453+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:02:10.452Z"}'),
	(18, '68f1b49d-4bd7-4a62-8005-6c78f74dba84', '2026-12-29 23:02:10.453+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:10.452Z"}'),
	(19, '3ca730cc-42e7-4a6a-b513-c3e2ee13c834', '2026-12-29 23:02:10.474+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:02:10.474Z"}'),
	(20, 'bc90ce22-4b15-4476-b9be-9199f7102577', '2026-12-29 23:02:10.481+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:02:10.480Z"}'),
	(21, '68c430bc-8a6f-4090-ab22-fd6330f3bea2', '2026-12-29 23:02:10.489+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:02:10.488Z"}'),
	(22, '5505376c-af16-45cd-8273-f5048622c5c0', '2026-12-29 23:02:10.495+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":15,"seat":1,"ends_at":"2026-12-30T00:02:10.495Z"}'),
	(23, 'b8dd037e-133b-4880-9055-b167bd7498c5', '2026-12-29 23:02:10.503+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:02:10.502Z"}'),
	(24, '443c9518-a7a6-4d16-b2e5-80d813acca3f', '2026-12-29 23:02:10.512+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:02:10.511Z"}'),
	(25, '5a02ffb3-7f96-4710-8867-6e7b1527e152', '2026-12-29 23:02:10.518+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":18,"seat":1,"ends_at":"2026-12-30T00:02:10.517Z"}'),
	(26, '71ad7764-fc7a-4c85-b83b-87a23fa8c04a', '2026-12-29 23:02:10.525+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:02:10.524Z"}'),
	(27, 'b50d76d0-888f-4628-ab0a-dda71fa97e51', '2026-12-29 23:02:10.532+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:02:10.531Z"}'),
	(28, '620d1536-976b-423f-bf9c-7f935d84ab44', '2026-12-29 23:02:10.536+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":21,"seat":1,"ends_at":"2026-12-30T00:02:10.535Z"}'),
	(29, '2d6216fd-49ad-4500-a785-58fdf1fe68cf', '2026-12-29 23:02:10.541+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:02:10.540Z"}'),
	(30, '99597675-5d4a-46d5-a6d8-ae3fa8217c54', '2026-12-29 23:02:10.548+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:02:10.547Z"}'),
	(31, '27464c62-9b30-431f-8b49-dc94a7eec499', '2026-12-29 23:02:10.553+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":24,"seat":1,"ends_at":"2026-12-30T00:02:10.552Z"}'),
	(32, '4c0abc47-179b-4afb-9c7b-a6620a355298', '2026-12-29 23:02:10.56+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:02:10.559Z"}'),
	(170, '6ca533df-32e3-4caf-b4fb-9b44c089b1f6', '2026-12-29 23:02:12.852+00', 'player.created', '{"player_id":"b1a8bc55-20ee-4c76-8e81-5304416513d7"}'),
	(33, '93c00f18-9752-4f68-b655-12eecd8636f2', '2026-12-29 23:02:10.567+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:02:10.566Z"}'),
	(34, '82007ff5-4d4c-4d58-91e1-75005f3878ff', '2026-12-29 23:02:10.572+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":27,"seat":1,"ends_at":"2026-12-30T00:02:10.572Z"}'),
	(35, 'a42da228-39ab-4e89-8f0f-3f599cda3d02', '2026-12-29 23:02:10.579+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:02:10.578Z"}'),
	(36, '4243c71b-46f8-4ba3-8eac-f0790d3eb29d', '2026-12-29 23:02:10.587+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:02:10.586Z"}'),
	(37, '14f7fdb8-d231-4cc4-8fbc-2b8568aa7c34', '2026-12-29 23:02:10.592+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":30,"seat":1,"ends_at":"2026-12-30T00:02:10.591Z"}'),
	(38, '03e85d0d-7679-4599-b35b-fb80a4d78fff', '2026-12-29 23:02:10.597+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:02:10.596Z"}'),
	(39, '2dbb23ab-fb7b-400d-90de-79c9b7c5c7ba', '2026-12-29 23:02:10.603+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:02:10.603Z"}'),
	(40, '91b3c949-bc0f-461b-8818-f792fb69e313', '2026-12-29 23:02:10.608+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":33,"seat":1,"ends_at":"2026-12-30T00:02:10.607Z"}'),
	(41, '55bea773-c25b-4895-8b3e-9e9fdb6c020d', '2026-12-29 23:02:10.613+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:02:10.612Z"}'),
	(42, '1db73bfa-d34e-4bac-a112-7c083f8621ca', '2026-12-29 23:02:10.619+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:02:10.618Z"}'),
	(43, '81a1d16d-475e-4db7-bea7-9867e494dd07', '2026-12-29 23:02:10.624+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":36,"seat":1,"ends_at":"2026-12-30T00:02:10.623Z"}'),
	(44, '78bf8d9b-75fa-41e8-970c-11150fc1f1b9', '2026-12-29 23:02:10.63+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":37,"seat":2,"ends_at":"2026-12-30T00:02:10.629Z"}'),
	(45, 'f7d67038-5292-48a1-987b-b7709bd3a531', '2026-12-29 23:02:10.636+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":38,"seat":0,"ends_at":"2026-12-30T00:02:10.635Z"}'),
	(46, 'cc2fcf8c-9ca6-40dc-8d84-a3b0c488391d', '2026-12-29 23:02:10.64+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":39,"seat":1,"ends_at":"2026-12-30T00:02:10.640Z"}'),
	(47, '45fd2e42-ae53-4dfa-ae8b-c93b8194d1d7', '2026-12-29 23:02:10.647+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":40,"seat":2,"ends_at":"2026-12-30T00:02:10.646Z"}'),
	(48, '48e3511e-fd92-48af-834c-186415edbb45', '2026-12-29 23:02:10.657+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":41,"seat":0,"ends_at":"2026-12-30T00:02:10.656Z"}'),
	(49, '078ff5a2-13ae-401a-aa2e-cb303ebf542f', '2026-12-29 23:02:10.662+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":42,"seat":1,"ends_at":"2026-12-30T00:02:10.662Z"}'),
	(50, '327ffe6e-6fcc-440f-92fd-4a171d2b995d', '2026-12-29 23:02:10.669+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -40, "won": false, "seat": 0, "rounds": 1, "player_id": "420c679b-cb4f-44ec-92e1-aa1a67d0cbec", "rating_change": -16}, {"net": 80, "won": true, "seat": 1, "rounds": 1, "player_id": "8ca35485-6512-4c65-b178-b005046ef594", "rating_change": 16}, {"net": -40, "won": false, "seat": 2, "rounds": 1, "player_id": "325f55aa-daa6-4a7e-822d-9473122d9e45", "rating_change": -16}], "ranked": true, "version": 43, "session_id": "01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506"}'),
	(51, '26f9f4ef-493c-4293-9741-64a3d25e2226', '2026-12-29 23:02:10.675+00', 'player.created', '{"player_id":"ddc37855-0a0f-4113-abec-ea747d713050"}'),
	(52, 'b2be95a4-de6a-47a9-a9aa-916b1e705218', '2026-12-29 23:02:10.682+00', 'session.cancelled', '{"game": "dou_dizhu", "seats": [{"seat": 0, "player_id": "ddc37855-0a0f-4113-abec-ea747d713050"}, {"bot": "medium", "seat": 1}, {"bot": "medium", "seat": 2}], "ranked": true, "version": 4, "session_id": "01a2c40a-2bf7-743d-a9d2-6e34aa247ee2"}'),
	(53, 'c6578587-40ed-4aee-ab2b-0f9b43ece27b', '2026-12-29 23:02:10.683+00', 'player.created', '{"player_id":"cc152ab7-1f24-44ea-868e-4ad95c848e3c"}'),
	(54, '69a0d223-3041-4582-9439-a775af694909', '2026-12-29 23:02:10.709+00', 'player.created', '{"player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6"}'),
	(55, '4adab256-8253-4ce4-a82b-ed7577208638', '2026-12-29 23:02:10.713+00', 'player.created', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b"}'),
	(56, '30c085a1-8edf-442d-a1cd-25dc74f947b1', '2026-12-29 23:02:10.716+00', 'player.created', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587"}'),
	(57, 'b5fc3650-519f-4375-95a6-f683c6c74b7d', '2026-12-29 23:02:10.739+00', 'turn.started', '{"player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:10.739Z"}'),
	(58, '6a84a4d6-0ff2-49b3-999e-f370f4582c98', '2026-12-29 23:02:10.739+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:10.739Z"}'),
	(59, 'dfd96273-b0fa-43d5-b86e-f6cc0a48527e', '2026-12-29 23:02:10.739+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:10.739Z"}'),
	(60, 'bbe8f2eb-1743-45f2-ba55-6b10d3225fd8', '2026-12-29 23:02:10.753+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:02:10.752Z"}'),
	(61, '8d31b359-3fa5-44a6-b6c9-010e3568eeb7', '2026-12-29 23:02:10.758+00', 'turn.started', '{"player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:02:10.758Z"}'),
	(62, 'c54bb85e-6f68-4fd0-8030-99ca6dd3424e', '2026-12-29 23:02:10.762+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:02:10.762Z"}'),
	(63, '6f034738-f9b8-439c-9d7e-fe0a0c98b512', '2026-12-29 23:02:10.767+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:10.766Z"}'),
	(64, '9493b3dd-021d-4877-9565-f9e558bbc894', '2026-12-29 23:02:10.772+00', 'turn.started', '{"player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T00:02:10.772Z"}'),
	(65, 'b89c8d98-8af2-4ae0-88a4-fcb54757a81f', '2026-12-29 23:02:10.772+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T00:02:10.772Z"}'),
	(66, '53b5852b-9922-4623-a22f-8dac5af25e06', '2026-12-29 23:02:10.772+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:02:10.772Z"}'),
	(67, 'dcd39cba-6a31-4da6-be30-a23cf3628a5b', '2026-12-29 23:02:10.787+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:02:10.786Z"}'),
	(68, '896c5d97-6dcb-4700-9fdb-67e71bb58a20', '2026-12-29 23:02:10.792+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:02:10.791Z"}'),
	(69, '34560af3-7257-49f9-8943-f54780a06c07', '2026-12-29 23:02:10.794+00', 'player.created', '{"player_id":"77248371-c013-410d-bda1-fe49a61880b2"}'),
	(70, '8c73a278-fb55-4bd3-b7b3-afac4bdc47db', '2026-12-29 23:02:10.817+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "77248371-c013-410d-bda1-fe49a61880b2"}], "ranked": true, "version": 5, "session_id": "01a2c40a-2c72-765d-821b-89b14b855736"}'),
	(71, '1f4cfcc8-7153-4f16-bc69-4bd4d133c6b8', '2026-12-29 23:02:10.818+00', 'player.created', '{"player_id":"c5f1f088-1e91-48eb-91e2-de65ca7deef6"}'),
	(72, '35e780fe-c33c-448c-af4c-fc176f98eed2', '2026-12-29 23:02:10.821+00', 'player.created', '{"player_id":"02acabce-eef3-4991-842c-5b1aa9d5aa3e"}'),
	(73, '922964cd-92b0-4838-8902-71cb3b04cb84', '2026-12-29 23:02:10.828+00', 'turn.started', '{"player_id":"c5f1f088-1e91-48eb-91e2-de65ca7deef6","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:10.827Z"}'),
	(74, 'b1966f37-1075-4664-9ee7-3ca50b77b319', '2026-12-29 23:02:10.828+00', 'turn.started', '{"player_id":"02acabce-eef3-4991-842c-5b1aa9d5aa3e","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:10.827Z"}'),
	(75, 'e06a5a66-af55-44e9-9c88-bc6cf95c6e23', '2026-12-29 23:02:10.837+00', 'turn.started', '{"player_id":"c5f1f088-1e91-48eb-91e2-de65ca7deef6","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:10.836Z"}'),
	(76, '7b562882-28a2-4346-8e18-2ec66af5a9c9', '2026-12-29 23:02:10.837+00', 'turn.started', '{"player_id":"02acabce-eef3-4991-842c-5b1aa9d5aa3e","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:10.836Z"}'),
	(77, '56d446fe-b158-42f8-bc03-3626710ccf86', '2026-12-29 23:02:10.845+00', 'turn.started', '{"player_id":"c5f1f088-1e91-48eb-91e2-de65ca7deef6","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:02:10.844Z"}'),
	(78, 'eaffa499-89dd-4267-9349-e79ffcd38606', '2026-12-29 23:02:10.845+00', 'turn.started', '{"player_id":"02acabce-eef3-4991-842c-5b1aa9d5aa3e","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:02:10.844Z"}'),
	(79, 'c106cea6-34cd-4385-927f-740573506d68', '2026-12-29 23:02:10.852+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": 25, "won": true, "seat": 0, "rounds": 3, "player_id": "c5f1f088-1e91-48eb-91e2-de65ca7deef6"}, {"net": 0, "won": false, "seat": 1, "rounds": 2, "player_id": "02acabce-eef3-4991-842c-5b1aa9d5aa3e"}], "ranked": true, "version": 9, "session_id": "01a2c40a-2c88-78cc-9324-0346933a50bc"}'),
	(80, '4ca30a79-dea1-45e0-9c97-4ad5f1b85662', '2026-12-29 23:02:10.854+00', 'player.created', '{"player_id":"6bb53a86-64a4-48a4-930f-f40f60e04767"}'),
	(81, 'aa5da071-db2c-479e-b34e-867a1a076cf5', '2026-12-29 23:02:10.87+00', 'player.created', '{"player_id":"2eeeef92-e3ee-4892-9670-6bcacb3cb02b"}'),
	(82, '866b01b9-b250-4805-a743-8d86673d1c90', '2026-12-29 23:02:10.877+00', 'player.created', '{"player_id":"a2b71307-501b-4143-8b35-3c9f125a5ba3"}'),
	(83, '6ee28b8a-99fb-45a6-a66f-97b4cc4911c9', '2026-12-29 23:02:10.885+00', 'turn.started', '{"player_id":"2eeeef92-e3ee-4892-9670-6bcacb3cb02b","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:10.885Z"}'),
	(84, '7bc72a16-f998-40e3-8cd9-13d2a8cbf78c', '2026-12-29 23:02:10.885+00', 'turn.started', '{"player_id":"a2b71307-501b-4143-8b35-3c9f125a5ba3","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:10.885Z"}'),
	(85, '02128eb8-41a4-43bb-bd83-e2a964e16ef0', '2026-12-29 23:02:10.895+00', 'turn.started', '{"player_id":"2eeeef92-e3ee-4892-9670-6bcacb3cb02b","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:10.895Z"}'),
	(86, '3b1c6ac1-9601-4ee9-bc59-3c5e31c62535', '2026-12-29 23:02:10.895+00', 'turn.started', '{"player_id":"a2b71307-501b-4143-8b35-3c9f125a5ba3","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:10.895Z"}'),
	(87, '6c969bbc-3c63-4f71-a106-3293183db87f', '2026-12-29 23:02:10.902+00', 'player.created', '{"player_id":"fc62fe69-d811-4efb-8c98-782a10e4701a"}'),
	(88, 'c5f57418-10f2-4d6c-8187-b9b01362cef9', '2026-12-29 23:02:11.068+00', 'session.finished', '{"game": "memory", "seats": [{"seat": 0, "moves": 32, "score": 640, "rounds": 1, "player_id": "fc62fe69-d811-4efb-8c98-782a10e4701a", "elapsed_ms": 157}], "ranked": true, "version": 33, "session_id": "01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f"}'),
	(89, 'e9c90152-4c28-4d1a-b44c-cfc6af81bb3a', '2026-12-29 23:02:11.072+00', 'player.created', '{"player_id":"5018efaf-b75e-4f11-ac2e-45a0170b79a0"}'),
	(90, '721bed8c-3f24-445e-9bb0-857960fe9331', '2026-12-29 23:02:11.815+00', 'player.created', '{"player_id":"369626ea-9d25-43a4-b675-e493fb929af5"}'),
	(91, '9fad1f98-8c14-48cc-a719-fd8d00ea0b56', '2026-12-29 23:02:11.868+00', 'player.created', '{"player_id":"a9dbc3cb-1931-443f-a865-d497c44a44ae"}'),
	(92, '99a22983-a2ff-4682-9859-319a90abce5e', '2026-12-29 23:02:11.876+00', 'player.created', '{"player_id":"1c3dacf4-2d48-4a66-a89b-fa303689bece"}'),
	(93, 'dfbc9f29-6933-46e2-a552-ede1b923e42d', '2026-12-29 23:02:11.936+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -60, "won": false, "seat": 0, "rounds": 1, "player_id": "1c3dacf4-2d48-4a66-a89b-fa303689bece", "rating_change": -16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": true, "version": 34, "session_id": "01a2c40a-30ad-70ab-bef4-1fc339312b73"}'),
	(94, 'e136d48c-8317-4c82-baf1-c3877dfe6bb1', '2026-12-29 23:02:11.95+00', 'player.created', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d"}'),
	(95, '990720d1-4500-4385-ab16-926696df5b06', '2026-12-29 23:02:11.958+00', 'player.created', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d"}'),
	(96, '4836a6a6-0415-4bbd-bb18-29ebaab1bce0', '2026-12-29 23:02:11.969+00', 'player.created', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc"}'),
	(97, '5f1fdf1f-b221-4ea3-ade7-38cdb0398fdf', '2026-12-29 23:02:12.02+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:12.020Z"}'),
	(98, 'bf59c250-2386-4218-acd3-7497ca5fa2e4', '2026-12-29 23:02:12.02+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:12.020Z"}'),
	(99, '8a053eab-92f9-4237-b6e5-c8743feb9ace', '2026-12-29 23:02:12.02+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:12.020Z"}'),
	(100, '642dab84-ccc8-4ae0-adfc-1943bf84f0d4', '2026-12-29 23:02:12.042+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:02:12.041Z"}'),
	(101, 'dab8e83f-599b-43b0-8aa4-c370bad5d9c9', '2026-12-29 23:02:12.049+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:02:12.048Z"}'),
	(102, 'edf17f13-0517-4229-bbea-663ccb235e95', '2026-12-29 23:02:12.057+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:02:12.056Z"}'),
	(103, '418ffd79-4f42-4e26-a14f-51d6ce8b6183', '2026-12-29 23:02:12.063+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:12.063Z"}'),
	(104, '64521e4c-3152-40d2-bb45-c79c05acb924', '2026-12-29 23:02:12.063+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:02:12.063Z"}'),
	(105, '156bed73-2567-44ce-8c6b-7f716b211468', '2026-12-29 23:02:12.063+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:12.063Z"}'),
	(106, 'ca393b83-42d5-4cb3-993a-a172d2b73915', '2026-12-29 23:02:12.084+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:02:12.083Z"}'),
	(107, '023af607-9d4a-4ca2-836a-1a3d6fc303ef', '2026-12-29 23:02:12.091+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:02:12.090Z"}'),
	(108, 'ce1d6edf-8ef7-403c-9620-7f3767e85e32', '2026-12-29 23:02:12.099+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:02:12.098Z"}'),
	(109, 'ffb704d9-0971-4acb-bded-225a6a1e8aea', '2026-12-29 23:02:12.104+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":15,"seat":1,"ends_at":"2026-12-30T00:02:12.104Z"}'),
	(110, '71d28de6-c8e5-40fb-9cf9-856e6b6cc7c5', '2026-12-29 23:02:12.11+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:02:12.110Z"}'),
	(111, 'c45b35e1-d597-4fab-9308-11267f600a1e', '2026-12-29 23:02:12.117+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:02:12.116Z"}'),
	(112, '0ae969f2-0096-4945-aee2-c54432c68c73', '2026-12-29 23:02:12.123+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":18,"seat":1,"ends_at":"2026-12-30T00:02:12.122Z"}'),
	(113, 'c155a41c-36a9-47d0-a842-e6e59d3a2df1', '2026-12-29 23:02:12.13+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:02:12.129Z"}'),
	(114, 'f29dc0a9-b999-4463-8924-b63d4eb4640f', '2026-12-29 23:02:12.138+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:02:12.138Z"}'),
	(115, '1af13f89-60f0-400f-b327-c2d8d118f49f', '2026-12-29 23:02:12.144+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":21,"seat":1,"ends_at":"2026-12-30T00:02:12.143Z"}'),
	(116, 'd521da37-3eb1-4312-a5bb-4aa071ad3e10', '2026-12-29 23:02:12.151+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:02:12.150Z"}'),
	(117, 'a2c07dc1-2f6d-4ff1-b452-f196cd379477', '2026-12-29 23:02:12.159+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:02:12.158Z"}'),
	(118, 'e03ba58a-54ad-4d6f-8dd8-ca053dbe728d', '2026-12-29 23:02:12.165+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":24,"seat":1,"ends_at":"2026-12-30T00:02:12.164Z"}'),
	(119, 'f26045b6-5c43-4514-8400-63d204c21552', '2026-12-29 23:02:12.172+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:02:12.171Z"}'),
	(120, 'e01bef96-de29-40a5-900d-53b8673b9120', '2026-12-29 23:02:12.18+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:02:12.180Z"}'),
	(121, '19063f2b-623d-41f0-9917-7197f3647910', '2026-12-29 23:02:12.187+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":27,"seat":1,"ends_at":"2026-12-30T00:02:12.186Z"}'),
	(122, '774fe536-c2c9-449a-829f-41c6903785c0', '2026-12-29 23:02:12.194+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:02:12.193Z"}'),
	(123, 'ee49be6b-a95a-4ace-974d-b50fc81d0646', '2026-12-29 23:02:12.203+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:02:12.202Z"}'),
	(124, '1c182f79-fb01-46ef-b2bc-dccb4e422e79', '2026-12-29 23:02:12.209+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":30,"seat":1,"ends_at":"2026-12-30T00:02:12.209Z"}'),
	(125, '94bbdefa-cd14-4a03-abd2-c569ea88d851', '2026-12-29 23:02:12.217+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:02:12.217Z"}'),
	(126, '912c375d-16f8-4c8c-9cae-e033e3a78039', '2026-12-29 23:02:12.231+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:02:12.230Z"}'),
	(127, '0a2071fe-f981-4c75-9f2e-a7460f1b5099', '2026-12-29 23:02:12.238+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":33,"seat":1,"ends_at":"2026-12-30T00:02:12.237Z"}'),
	(128, '0f961982-95a6-4817-8a97-d5f0bf29c297', '2026-12-29 23:02:12.245+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:02:12.244Z"}'),
	(129, 'f9c8bd72-70b2-4f42-932c-21d5fefae446', '2026-12-29 23:02:12.253+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:02:12.253Z"}'),
	(130, 'd21ced4a-cb67-4c82-baec-979fb67b336d', '2026-12-29 23:02:12.26+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":36,"seat":1,"ends_at":"2026-12-30T00:02:12.259Z"}'),
	(131, 'a92aa782-ac3e-47de-9eeb-b5933ef65421', '2026-12-29 23:02:12.267+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -20, "won": false, "seat": 0, "rounds": 1, "player_id": "2de76cba-65d6-4ffa-8a71-83c3e337284d", "rating_change": -16}, {"net": 40, "won": true, "seat": 1, "rounds": 1, "player_id": "ecd4d4c9-f788-45ea-984c-d564c427af5d", "rating_change": 16}, {"net": -20, "won": false, "seat": 2, "rounds": 1, "player_id": "1e30ed70-09ce-4188-b82d-ee23926fc3dc", "rating_change": -16}], "ranked": true, "version": 37, "session_id": "01a2c40a-3115-7f46-95f8-bb09b4a23f33"}'),
	(132, 'd6e551ed-4a29-4584-9e19-59786ab28028', '2026-12-29 23:02:12.276+00', 'player.created', '{"player_id":"bae78a66-4edb-4e83-ac16-ee849fb07289"}'),
	(133, '47b7f1ca-24c6-4ac3-81f3-74d6ca3a20b8', '2026-12-29 23:02:12.283+00', 'session.cancelled', '{"game": "dou_dizhu", "seats": [{"seat": 0, "player_id": "bae78a66-4edb-4e83-ac16-ee849fb07289"}, {"bot": "medium", "seat": 1}, {"bot": "medium", "seat": 2}], "ranked": true, "version": 4, "session_id": "01a2c40a-3238-7645-b709-e92754cccd14"}'),
	(134, '3c643432-e309-4263-bfa2-0b7938663b89', '2026-12-29 23:02:12.285+00', 'player.created', '{"player_id":"f06eb153-8b21-464a-8ed5-cdbd4aa302b4"}'),
	(135, '12bd69cc-cb58-44fb-aec2-d0b8124de911', '2026-12-29 23:02:12.317+00', 'player.created', '{"player_id":"f6720926-fc95-4911-94cd-284e44407fad"}'),
	(136, '4ff5c806-c8b9-49d4-90ae-9d496aeae869', '2026-12-29 23:02:12.33+00', 'player.created', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436"}'),
	(137, 'a99417b4-0ea4-4196-bd8a-319be1300a18', '2026-12-29 23:02:12.335+00', 'player.created', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca"}'),
	(138, 'fe9041dc-af00-4a87-982b-77e7ca866e64', '2026-12-29 23:02:12.363+00', 'turn.started', '{"player_id":"f6720926-fc95-4911-94cd-284e44407fad","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:12.362Z"}'),
	(139, '3bb20d3c-44fb-4099-a050-993e1fb75489', '2026-12-29 23:02:12.363+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:12.362Z"}'),
	(140, '909a85db-0695-43a6-99ad-e6303c228afb', '2026-12-29 23:02:12.363+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:12.362Z"}'),
	(141, '6a25844b-2984-4c3a-99a8-49bf2d386d05', '2026-12-29 23:02:12.383+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:02:12.382Z"}'),
	(142, '95a9a6f6-1dd5-4513-baa9-3cd7a3a38072', '2026-12-29 23:02:12.39+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:02:12.389Z"}'),
	(143, '9a7ae9fc-db42-43e0-a0e3-90eef6e6cef9', '2026-12-29 23:02:12.397+00', 'turn.started', '{"player_id":"f6720926-fc95-4911-94cd-284e44407fad","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:02:12.397Z"}'),
	(144, '75c09271-3674-4d40-bc3c-c21f3385b9b3', '2026-12-29 23:02:12.402+00', 'turn.started', '{"player_id":"f6720926-fc95-4911-94cd-284e44407fad","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:12.402Z"}'),
	(145, 'd5d054b9-5ea3-40ee-85b5-988111eed47c', '2026-12-29 23:02:12.402+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:02:12.402Z"}'),
	(146, '7e26f56f-ffe9-422a-8774-f1ba8fb8c6c4', '2026-12-29 23:02:12.402+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:12.402Z"}'),
	(147, 'dba2b2c9-ca14-4aa5-bb3c-01258fc469bf', '2026-12-29 23:02:12.423+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:02:12.422Z"}'),
	(148, '9ec1b62a-24a2-4887-ad17-ba3e30420e1c', '2026-12-29 23:02:12.438+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:02:12.434Z"}'),
	(149, '36f08c9b-8357-4353-8419-177fa602ac39', '2026-12-29 23:02:12.445+00', 'player.created', '{"player_id":"042570ae-9514-4cac-aa6e-351757181b2f"}'),
	(150, 'bd387b6d-9e49-4d56-b03c-ca6f2a1c0ce4', '2026-12-29 23:02:12.47+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "042570ae-9514-4cac-aa6e-351757181b2f"}], "ranked": true, "version": 5, "session_id": "01a2c40a-32e1-7317-988c-6408ae991584"}'),
	(151, 'abde6778-6832-4999-af23-fbed5fec1df1', '2026-12-29 23:02:12.472+00', 'player.created', '{"player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da"}'),
	(152, '5c6f84c9-c9c2-4b4c-b0e1-f5031b718a7e', '2026-12-29 23:02:12.475+00', 'player.created', '{"player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488"}'),
	(153, 'db59c0fc-da7e-4c1c-b7ba-c707bdd3a090', '2026-12-29 23:02:12.485+00', 'turn.started', '{"player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:12.484Z"}'),
	(154, '97560181-2c73-4bae-bdc1-3b0ccd2d3340', '2026-12-29 23:02:12.485+00', 'turn.started', '{"player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:12.484Z"}'),
	(155, '478cbbd0-d5b9-40f4-a758-2de74c6a94f5', '2026-12-29 23:02:12.496+00', 'turn.started', '{"player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:12.495Z"}'),
	(156, '310fe5de-9b53-40dd-9182-f880a333c5f5', '2026-12-29 23:02:12.496+00', 'turn.started', '{"player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:12.495Z"}'),
	(157, '25403212-6dba-430d-96d7-d95418fd3f92', '2026-12-29 23:02:12.507+00', 'turn.started', '{"player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:02:12.506Z"}'),
	(158, 'dec66e8f-1142-49d9-b142-57ca0929d5c1', '2026-12-29 23:02:12.507+00', 'turn.started', '{"player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:02:12.506Z"}'),
	(159, '98158391-64b5-49ec-84c5-b22448b1bfb8', '2026-12-29 23:02:12.516+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": 25, "won": true, "seat": 0, "rounds": 3, "player_id": "26e7a08b-6065-4bc4-9ef6-c726b97281da"}, {"net": 37, "won": true, "seat": 1, "rounds": 2, "player_id": "998daf4c-30aa-4f1e-bf0b-0a9f2861e488"}], "ranked": true, "version": 9, "session_id": "01a2c40a-32fe-72e3-bace-89e156ed44ce"}'),
	(160, '1d80cfc6-77e4-403a-94e0-c17658437ab5', '2026-12-29 23:02:12.519+00', 'player.created', '{"player_id":"de7da945-805f-4616-b863-3892a2fa5ea7"}'),
	(161, '20cdfa8c-ea2b-4f1c-ac65-6d1960da5b36', '2026-12-29 23:02:12.537+00', 'player.created', '{"player_id":"3a74c14f-6d1a-46e9-9bd8-6972e9664b6d"}'),
	(162, '0715e02e-4da2-43c6-b085-d8c09de718bb', '2026-12-29 23:02:12.54+00', 'player.created', '{"player_id":"3c1455ac-3fe3-401c-a9fe-421b4e65a816"}'),
	(163, '35b143d6-841c-4002-8b49-1903e28b3e37', '2026-12-29 23:02:12.549+00', 'turn.started', '{"player_id":"3a74c14f-6d1a-46e9-9bd8-6972e9664b6d","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:12.549Z"}'),
	(164, '723b950d-cdd6-4367-9005-ac3466d7c6b1', '2026-12-29 23:02:12.549+00', 'turn.started', '{"player_id":"3c1455ac-3fe3-401c-a9fe-421b4e65a816","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:12.549Z"}'),
	(165, 'f5588161-3f1d-49e7-a798-81d411228440', '2026-12-29 23:02:12.561+00', 'turn.started', '{"player_id":"3a74c14f-6d1a-46e9-9bd8-6972e9664b6d","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:12.560Z"}'),
	(166, '8fcd89f0-77ca-4ba3-beac-36b26552bc39', '2026-12-29 23:02:12.561+00', 'turn.started', '{"player_id":"3c1455ac-3fe3-401c-a9fe-421b4e65a816","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:12.560Z"}'),
	(167, '4468bcc9-e620-4c0f-82a8-6e9b704b3109', '2026-12-29 23:02:12.57+00', 'player.created', '{"player_id":"cdf6a613-c3e7-4c2d-b35e-5888aac8eff0"}'),
	(168, 'cd5ba65a-8f2e-4194-987a-8498a4aab61d', '2026-12-29 23:02:12.776+00', 'session.finished', '{"game": "memory", "seats": [{"seat": 0, "moves": 32, "score": 640, "rounds": 1, "player_id": "cdf6a613-c3e7-4c2d-b35e-5888aac8eff0", "elapsed_ms": 196}], "ranked": true, "version": 33, "session_id": "01a2c40a-335d-7ae6-8d85-c3b4e9ed1226"}'),
	(169, 'dba16109-8554-420e-a5b0-37bcdb723c8e', '2026-12-29 23:02:12.781+00', 'player.created', '{"player_id":"1ef4cacc-87cf-433e-9d73-5b4144e46dd1"}'),
	(171, '33823e14-483e-42be-8c52-d6f5c7d9bc3b', '2026-12-29 23:02:12.934+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -60, "won": false, "seat": 0, "rounds": 1, "player_id": "b1a8bc55-20ee-4c76-8e81-5304416513d7"}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": false, "version": 47, "session_id": "01a2c40a-3482-799e-abdf-dac137f88d73", "tournament_id": "01a2c40a-3469-76af-bf9c-664bc8658d61"}'),
	(172, '2acb1dd3-b8e3-4e9c-aaee-eb8aa3eaa33b', '2026-12-29 23:02:12.94+00', 'player.created', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30"}'),
	(173, '47bb8094-dea8-426a-9872-a12c4eb79e56', '2026-12-29 23:02:12.943+00', 'player.created', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde"}'),
	(174, 'b2cfe88e-141a-4e0d-8438-cc59bb749324', '2026-12-29 23:02:12.945+00', 'player.created', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c"}'),
	(175, 'ce6ed9c0-69c2-4643-ab46-5d3a3829872f', '2026-12-29 23:02:12.971+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:12.970Z"}'),
	(176, 'aecc5686-0633-4345-857c-1e25e34e1dc0', '2026-12-29 23:02:12.971+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:12.970Z"}'),
	(177, '3567f8fa-9e05-4f4b-b4f2-bc4569ac0e74', '2026-12-29 23:02:12.971+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:12.970Z"}'),
	(178, '0fac7dd4-b1ff-43d1-9a73-dab081ded58e', '2026-12-29 23:02:12.988+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T00:02:12.988Z"}'),
	(179, '9d9dcfe4-f544-40b6-9b24-07492b0347bb', '2026-12-29 23:02:12.993+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T00:02:12.993Z"}'),
	(180, '59214a86-1d70-4234-9556-f8a53e35cac8', '2026-12-29 23:02:13+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T00:02:12.999Z"}'),
	(181, '9faa48b5-87cb-4aab-9cd0-162ed383b0c7', '2026-12-29 23:02:13.006+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:13.006Z"}'),
	(182, '9dce2d28-9d8a-4b08-b3b0-8afa84cabf08', '2026-12-29 23:02:13.01+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T00:02:13.010Z"}'),
	(183, '61f8454b-4ea5-413a-9086-9275a59f3318', '2026-12-29 23:02:13.016+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":11,"seat":2,"ends_at":"2026-12-30T00:02:13.015Z"}'),
	(184, 'dfbf275c-ceee-44ed-bc10-c48155945d5d', '2026-12-29 23:02:13.022+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T00:02:13.021Z"}'),
	(185, 'dd1e0b1c-5eee-4cd2-bfa3-ae1cb6e05c66', '2026-12-29 23:02:13.026+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:02:13.025Z"}'),
	(186, '82f956dc-a917-4f75-9750-6d443b77375c', '2026-12-29 23:02:13.031+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:02:13.031Z"}'),
	(187, 'ea2f9261-318d-4dd2-ad23-5202579d9bdc', '2026-12-29 23:02:13.037+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T00:02:13.037Z"}'),
	(188, '41c2acf3-0c84-4376-a4d4-cbed1344700a', '2026-12-29 23:02:13.042+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T00:02:13.041Z"}'),
	(189, '1560b8f3-db71-4cfd-ab92-a319e12e30e7', '2026-12-29 23:02:13.047+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T00:02:13.047Z"}'),
	(190, '950201d0-0823-496e-a884-628282a510d3', '2026-12-29 23:02:13.055+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T00:02:13.054Z"}'),
	(191, 'c1706109-0ecb-401b-a68d-1264343572f7', '2026-12-29 23:02:13.059+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T00:02:13.059Z"}'),
	(192, '081790df-62f3-4f69-a629-4c5a1abb2c07', '2026-12-29 23:02:13.065+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T00:02:13.064Z"}'),
	(193, '2078c258-7e6f-4b3e-80a5-a0db60eaf997', '2026-12-29 23:02:13.071+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T00:02:13.071Z"}'),
	(194, '9afdc83e-926c-416d-ac5d-229de46dd8ef', '2026-12-29 23:02:13.076+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T00:02:13.075Z"}'),
	(195, '920ac421-bac9-451b-8d5a-fc02aafa33e3', '2026-12-29 23:02:13.081+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T00:02:13.080Z"}'),
	(196, 'a8bb3709-08f6-48e9-a0f6-b37b3855bd18', '2026-12-29 23:02:13.087+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T00:02:13.087Z"}'),
	(197, 'd08d2b42-3d1d-43c9-ab44-908892f7c3df', '2026-12-29 23:02:13.092+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T00:02:13.091Z"}'),
	(198, 'c4c4a3ec-de04-493d-8a3e-fde410f1ae5b', '2026-12-29 23:02:13.097+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T00:02:13.096Z"}'),
	(199, '1893a895-8091-4831-9522-2c6f929ca0b9', '2026-12-29 23:02:13.103+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T00:02:13.102Z"}'),
	(200, '46c943ea-4f22-4b9a-a4c2-8f8d531e6386', '2026-12-29 23:02:13.108+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T00:02:13.107Z"}'),
	(201, '826f8612-e850-4ce0-b7b7-c6a88cde972a', '2026-12-29 23:02:13.113+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T00:02:13.112Z"}'),
	(202, 'e55826f4-6e0e-448f-8ee7-437fd058710f', '2026-12-29 23:02:13.119+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T00:02:13.118Z"}'),
	(203, '2205d26e-00ec-455c-8b85-744b59d9a88f', '2026-12-29 23:02:13.123+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T00:02:13.123Z"}'),
	(204, 'a643e726-27bc-4bdf-85f7-f249a23c67a1', '2026-12-29 23:02:13.129+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T00:02:13.128Z"}'),
	(205, '964472b4-081e-4ee4-a838-048cbbee7d1c', '2026-12-29 23:02:13.135+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T00:02:13.134Z"}'),
	(206, '1b5bc070-f3a1-458a-980c-52bcdaab1b18', '2026-12-29 23:02:13.139+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T00:02:13.139Z"}'),
	(207, 'f5969750-2f7a-476b-bd68-e44161b49dc7', '2026-12-29 23:02:13.144+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T00:02:13.144Z"}'),
	(208, 'ff1b9ca8-f213-4c54-b953-cc1ade1773c5', '2026-12-29 23:02:13.151+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T00:02:13.150Z"}'),
	(209, 'f40d801b-6713-4c62-93e1-b465bf5404ce', '2026-12-29 23:02:13.155+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T00:02:13.154Z"}'),
	(210, '114a21d8-3c5d-49f4-b8b0-e4e01dd1e99c', '2026-12-29 23:02:13.16+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T00:02:13.160Z"}'),
	(211, '40192d71-6475-441d-a2f8-fa3c4b1084ab', '2026-12-29 23:02:13.167+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T00:02:13.166Z"}'),
	(212, '054f3317-a063-42b6-a492-544a52d448e0', '2026-12-29 23:02:13.171+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":40,"seat":1,"ends_at":"2026-12-30T00:02:13.171Z"}'),
	(213, 'd56c4e90-cf0e-4179-82b8-2eb53e656876', '2026-12-29 23:02:13.177+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":41,"seat":2,"ends_at":"2026-12-30T00:02:13.176Z"}'),
	(214, 'e08ca271-799d-4571-9ae1-c388d7cbbcd8', '2026-12-29 23:02:13.183+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":42,"seat":0,"ends_at":"2026-12-30T00:02:13.182Z"}'),
	(215, 'c6920c01-48ec-4aa4-a269-800e563f901d', '2026-12-29 23:02:13.187+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":43,"seat":1,"ends_at":"2026-12-30T00:02:13.186Z"}'),
	(216, 'd6def2e8-69c2-4669-8c90-8ba4ade3becd', '2026-12-29 23:02:13.192+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":44,"seat":2,"ends_at":"2026-12-30T00:02:13.192Z"}'),
	(217, 'b0ade66c-e6de-4250-bdc0-5c2eb68e5480', '2026-12-29 23:02:13.199+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":45,"seat":0,"ends_at":"2026-12-30T00:02:13.198Z"}'),
	(218, '5044b55e-cd95-4bee-a5e7-571560937019', '2026-12-29 23:02:13.204+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 80, "won": true, "seat": 0, "rounds": 1, "player_id": "94c53adf-429e-4ab3-b50e-2c58d5e52e30", "rating_change": 16}, {"net": -40, "won": false, "seat": 1, "rounds": 1, "player_id": "08eaec99-6e34-4d46-a1e3-d560d78b8cde", "rating_change": -16}, {"net": -40, "won": false, "seat": 2, "rounds": 1, "player_id": "bf2c6f5f-668a-45c8-87da-f6c3148ba87c", "rating_change": -16}], "ranked": true, "version": 46, "session_id": "01a2c40a-34dc-755f-9bd2-b0849389daa6"}'),
	(219, '580b884e-8c2a-4b54-831a-09541c334ba7', '2026-12-29 23:02:13.209+00', 'player.created', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b"}'),
	(220, '82698047-3e5c-4431-8999-01ffdfa830f3', '2026-12-29 23:02:13.215+00', 'player.created', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046"}'),
	(221, 'e617e64a-e407-4ebd-adb2-6a4dab04bbb9', '2026-12-29 23:02:13.222+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:02:13.222Z"}'),
	(222, '2797538c-db1e-4905-8297-bfacac4b16c7', '2026-12-29 23:02:13.222+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:02:13.222Z"}'),
	(223, '4d2d39ae-37cd-4187-9efb-c6c36525535d', '2026-12-29 23:02:13.231+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T00:02:13.230Z"}'),
	(224, '90d1e548-5589-4265-99f4-0165e51b241c', '2026-12-29 23:02:13.236+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:02:13.235Z"}'),
	(225, '08e11243-e7b5-4b59-9449-2cb9a475a793', '2026-12-29 23:02:13.24+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:13.240Z"}'),
	(226, 'a3341b32-b60f-4cda-9b54-b64f0f4bb26f', '2026-12-29 23:02:13.246+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T00:02:13.245Z"}'),
	(227, 'bcc4cb13-c364-4ef0-8b98-290ef9eb5ce5', '2026-12-29 23:02:13.25+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":12,"seat":2,"ends_at":"2026-12-30T00:02:13.250Z"}'),
	(228, '0730593f-c337-438d-8bf8-324de98be63c', '2026-12-29 23:02:13.258+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":13,"seat":0,"ends_at":"2026-12-30T00:02:13.257Z"}'),
	(229, '2fd9e1eb-47c4-4580-be74-af7b225f852c', '2026-12-29 23:02:13.263+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":15,"seat":2,"ends_at":"2026-12-30T00:02:13.262Z"}'),
	(230, '41e511d9-2a17-401b-b0c2-be9b0b2975ed', '2026-12-29 23:02:13.268+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":16,"seat":0,"ends_at":"2026-12-30T00:02:13.268Z"}'),
	(231, 'd48e9283-daea-47de-9644-25aac123d257', '2026-12-29 23:02:13.273+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":18,"seat":2,"ends_at":"2026-12-30T00:02:13.273Z"}'),
	(232, '672a218c-7a4a-4b93-aea3-b4500781342e', '2026-12-29 23:02:13.28+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":19,"seat":0,"ends_at":"2026-12-30T00:02:13.279Z"}'),
	(233, '58529db1-6c54-4a38-8567-01adc5bcf98e', '2026-12-29 23:02:13.286+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":21,"seat":2,"ends_at":"2026-12-30T00:02:13.286Z"}'),
	(234, 'b195eb1e-e2cf-4465-b58b-ca59a7cc47fe', '2026-12-29 23:02:13.292+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":22,"seat":0,"ends_at":"2026-12-30T00:02:13.291Z"}'),
	(235, 'a7387559-471b-40d3-97e3-76454d98b3c2', '2026-12-29 23:02:13.297+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":24,"seat":2,"ends_at":"2026-12-30T00:02:13.296Z"}'),
	(236, '8c765418-8b82-4dd9-b1df-d2bb5cfa1863', '2026-12-29 23:02:13.304+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":25,"seat":0,"ends_at":"2026-12-30T00:02:13.303Z"}'),
	(237, '5cba6f82-bf91-481f-86ba-88ae77edbd0c', '2026-12-29 23:02:13.309+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":27,"seat":2,"ends_at":"2026-12-30T00:02:13.308Z"}'),
	(238, 'ba37d4e4-040c-4bd3-b11f-a83c35de693d', '2026-12-29 23:02:13.315+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":28,"seat":0,"ends_at":"2026-12-30T00:02:13.314Z"}'),
	(239, 'dc31c4ee-8f2c-41f3-839d-6844ae241060', '2026-12-29 23:02:13.319+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":30,"seat":2,"ends_at":"2026-12-30T00:02:13.319Z"}'),
	(240, 'ef640b45-147b-4321-9664-eb6c6613476c', '2026-12-29 23:02:13.326+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":31,"seat":0,"ends_at":"2026-12-30T00:02:13.325Z"}'),
	(241, '82be3ab8-5b9f-48a4-bb80-db580786744d', '2026-12-29 23:02:13.331+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":33,"seat":2,"ends_at":"2026-12-30T00:02:13.330Z"}'),
	(242, 'aebd41e7-10cc-4231-9128-343f65d1037f', '2026-12-29 23:02:13.337+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":34,"seat":0,"ends_at":"2026-12-30T00:02:13.336Z"}'),
	(243, 'eecb61dc-0a86-4225-a924-216decb15745', '2026-12-29 23:02:13.342+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":36,"seat":2,"ends_at":"2026-12-30T00:02:13.341Z"}'),
	(244, 'bc4710aa-9ac0-45aa-ae8b-9698d9d70c44', '2026-12-29 23:02:13.348+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":37,"seat":0,"ends_at":"2026-12-30T00:02:13.347Z"}'),
	(245, '55ee765d-822c-49a0-9fc6-282c470251fb', '2026-12-29 23:02:13.352+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":39,"seat":2,"ends_at":"2026-12-30T00:02:13.352Z"}'),
	(246, '294d6bc2-9f99-420b-b6a2-48cd98c79552', '2026-12-29 23:02:13.358+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":40,"seat":0,"ends_at":"2026-12-30T00:02:13.358Z"}'),
	(247, 'fd804834-ef10-4d38-812b-94f6722a840c', '2026-12-29 23:02:13.363+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":42,"seat":2,"ends_at":"2026-12-30T00:02:13.363Z"}'),
	(248, '1c4bae4a-fa80-4268-b64b-6726d4f35fa4', '2026-12-29 23:02:13.369+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":43,"seat":0,"ends_at":"2026-12-30T00:02:13.368Z"}'),
	(249, '4e3208df-ce8d-450d-8918-ee24a1fb488f', '2026-12-29 23:02:13.374+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":45,"seat":2,"ends_at":"2026-12-30T00:02:13.373Z"}'),
	(250, '625ad101-30c6-4426-869d-3911a97e317f', '2026-12-29 23:02:13.38+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":46,"seat":0,"ends_at":"2026-12-30T00:02:13.379Z"}'),
	(251, '3804dd28-d40b-42c3-a89e-b8d72001ebb6', '2026-12-29 23:02:13.384+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":48,"seat":2,"ends_at":"2026-12-30T00:02:13.384Z"}'),
	(252, '061eb1a8-d855-40bd-8e94-a27cb3e8ceb2', '2026-12-29 23:02:13.39+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":49,"seat":0,"ends_at":"2026-12-30T00:02:13.390Z"}'),
	(253, 'cb380dd1-e6fb-45a1-b949-2018693a5274', '2026-12-29 23:02:13.395+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 60, "won": true, "seat": 0, "rounds": 1, "player_id": "2459e97f-f241-4614-8814-10875001c65b"}, {"bot": "easy", "won": false, "seat": 1}, {"net": -30, "won": false, "seat": 2, "rounds": 1, "player_id": "713df90e-6aeb-43da-8aa3-8efdae62d046"}], "ranked": false, "room_id": "01a2c40a-35e2-7233-99bb-e75f665279b8", "version": 50, "session_id": "01a2c40a-35e2-7233-99bb-e75f665279b8"}'),
	(254, 'a1e9ba6d-239e-4d38-8218-414df365eb6c', '2026-12-29 23:02:13.398+00', 'player.created', '{"player_id":"3c587ab4-d0ff-4192-8b9b-64f83b4bf578"}'),
	(255, '18274489-ebeb-4c57-a9c8-b20cb4905730', '2026-12-29 23:02:13.402+00', 'player.created', '{"player_id":"2ac861d0-ae8a-4894-a65d-8b1a217eb894"}'),
	(256, 'cbc6fc1f-5d76-4660-b44f-c9fb20820431', '2026-12-29 23:02:13.409+00', 'turn.started', '{"player_id":"3c587ab4-d0ff-4192-8b9b-64f83b4bf578","session_id":"01a2c40a-369d-7b02-a448-807e804a897a","room_id":"01a2c40a-369d-7b02-a448-807e804a897a","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:02:13.409Z"}'),
	(257, 'c76a9467-69bb-4b8b-9003-6bbde5e7b43b', '2026-12-29 23:02:13.409+00', 'turn.started', '{"player_id":"2ac861d0-ae8a-4894-a65d-8b1a217eb894","session_id":"01a2c40a-369d-7b02-a448-807e804a897a","room_id":"01a2c40a-369d-7b02-a448-807e804a897a","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:02:13.409Z"}'),
	(258, '16738bfe-400a-482e-97bc-94ade3e62373', '2026-12-29 23:02:13.412+00', 'player.created', '{"player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621"}'),
	(259, '1c7c4773-e0e0-4e26-b8fb-de1ebe190aba', '2026-12-29 23:02:13.42+00', 'player.created', '{"player_id":"fc67a968-d55b-45a3-9f9d-73ba9fb2a55a"}'),
	(260, 'cc9a5124-8f06-4abd-b9ca-7694cfd4decb', '2026-12-29 23:02:13.428+00', 'turn.started', '{"player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":2,"seat":0,"ends_at":"2026-12-30T00:02:13.428Z"}'),
	(261, '210a88cc-c06b-4387-972d-c86e6729ed34', '2026-12-29 23:02:13.428+00', 'turn.started', '{"player_id":"fc67a968-d55b-45a3-9f9d-73ba9fb2a55a","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":2,"seat":1,"ends_at":"2026-12-30T00:02:13.428Z"}'),
	(262, 'd5ab1f0c-a8ba-4f75-8766-ac750dc29841', '2026-12-29 23:02:13.441+00', 'turn.started', '{"player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":4,"seat":0,"ends_at":"2026-12-30T00:02:13.440Z"}'),
	(263, '1a586634-091a-470b-a63b-92f9e5163203', '2026-12-29 23:02:13.453+00', 'turn.started', '{"player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":6,"seat":0,"ends_at":"2026-12-30T00:02:13.453Z"}'),
	(264, '7371fbf1-2b2e-48aa-8b5e-9d5b61685e8c', '2026-12-29 23:02:13.462+00', 'friend_request.received', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","sender_id":"2459e97f-f241-4614-8814-10875001c65b"}'),
	(265, 'cf6a95a2-8fb9-497a-bfa4-b6f0bb9d0801', '2026-12-29 23:02:13.472+00', 'friend_request.accepted', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","sender_id":"713df90e-6aeb-43da-8aa3-8efdae62d046"}'),
	(266, '429bbfe0-bc0f-4d23-9dc9-6549173d201b', '2026-12-29 23:02:13.48+00', 'player.created', '{"player_id":"559628b2-0dfe-4adf-acf0-e5c60d9e9607"}'),
	(267, '89d94de2-d26d-44a5-910a-d1f8cf344b15', '2026-12-29 23:02:13.569+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -30, "won": false, "seat": 0, "rounds": 1, "player_id": "559628b2-0dfe-4adf-acf0-e5c60d9e9607", "rating_change": -16}, {"bot": "medium", "won": true, "seat": 1}, {"bot": "medium", "won": false, "seat": 2}], "ranked": true, "version": 53, "session_id": "01a2c40a-36eb-7fb9-8569-d17ca4b1cb06"}'),
	(268, 'a6b23a47-21dd-4750-aff8-5a712acdb4e3', '2026-12-29 23:02:13.574+00', 'report.created', '{"session_id":"01a2c40a-36eb-7fb9-8569-d17ca4b1cb06","report_id":"01a2c40a-3747-73cb-8b79-f64cadd719ef"}'),
	(269, '278ed0ab-6721-4296-984e-129b80320848', '2026-12-29 23:02:13.579+00', 'session.voided', '{"session_id" : "01a2c40a-36eb-7fb9-8569-d17ca4b1cb06"}');
INSERT INTO public.feed_head VALUES
	(true, 269);


INSERT INTO public.inbox VALUES
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 10, '19d3a8f5-74cd-4b02-bb27-694b19f15b1b', '2026-12-29 23:02:10.417+00', '2026-12-30 00:02:10.417+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:10.417Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 11, '4a136da4-ec92-438b-9317-87e991697746', '2026-12-29 23:02:10.417+00', '2026-12-30 00:02:10.417+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:10.417Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 12, '071e2e08-9786-4259-92c8-e1ca20679d2d', '2026-12-29 23:02:10.417+00', '2026-12-30 00:02:10.417+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:10.417Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 13, 'b09c5554-92fa-4969-9cf8-66d842041a6a', '2026-12-29 23:02:10.432+00', '2026-12-30 00:02:10.432+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:02:10.432Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 14, '0fbeca83-ab0f-4df6-a476-fbd157b9818b', '2026-12-29 23:02:10.437+00', '2026-12-30 00:02:10.436+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:02:10.436Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 15, '009eb621-dd13-456d-9dc4-c1a749e1020b', '2026-12-29 23:02:10.446+00', '2026-12-30 00:02:10.445+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:02:10.445Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 16, 'aa9fccdb-d624-4f62-b5a3-6a266251eaae', '2026-12-29 23:02:10.453+00', '2026-12-30 00:02:10.452+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:10.452Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 17, '6207c5f5-8b51-438f-a99b-9624f91f4486', '2026-12-29 23:02:10.453+00', '2026-12-30 00:02:10.452+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:02:10.452Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 18, '68f1b49d-4bd7-4a62-8005-6c78f74dba84', '2026-12-29 23:02:10.453+00', '2026-12-30 00:02:10.452+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:10.452Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 19, '3ca730cc-42e7-4a6a-b513-c3e2ee13c834', '2026-12-29 23:02:10.474+00', '2026-12-30 00:02:10.474+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:02:10.474Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 20, 'bc90ce22-4b15-4476-b9be-9199f7102577', '2026-12-29 23:02:10.481+00', '2026-12-30 00:02:10.48+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:02:10.480Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 21, '68c430bc-8a6f-4090-ab22-fd6330f3bea2', '2026-12-29 23:02:10.489+00', '2026-12-30 00:02:10.488+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:02:10.488Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 22, '5505376c-af16-45cd-8273-f5048622c5c0', '2026-12-29 23:02:10.495+00', '2026-12-30 00:02:10.495+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":15,"seat":1,"ends_at":"2026-12-30T00:02:10.495Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 23, 'b8dd037e-133b-4880-9055-b167bd7498c5', '2026-12-29 23:02:10.503+00', '2026-12-30 00:02:10.502+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:02:10.502Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 24, '443c9518-a7a6-4d16-b2e5-80d813acca3f', '2026-12-29 23:02:10.512+00', '2026-12-30 00:02:10.511+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:02:10.511Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 25, '5a02ffb3-7f96-4710-8867-6e7b1527e152', '2026-12-29 23:02:10.518+00', '2026-12-30 00:02:10.517+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":18,"seat":1,"ends_at":"2026-12-30T00:02:10.517Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 26, '71ad7764-fc7a-4c85-b83b-87a23fa8c04a', '2026-12-29 23:02:10.525+00', '2026-12-30 00:02:10.524+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:02:10.524Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 27, 'b50d76d0-888f-4628-ab0a-dda71fa97e51', '2026-12-29 23:02:10.532+00', '2026-12-30 00:02:10.531+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:02:10.531Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 28, '620d1536-976b-423f-bf9c-7f935d84ab44', '2026-12-29 23:02:10.536+00', '2026-12-30 00:02:10.535+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":21,"seat":1,"ends_at":"2026-12-30T00:02:10.535Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 29, '2d6216fd-49ad-4500-a785-58fdf1fe68cf', '2026-12-29 23:02:10.541+00', '2026-12-30 00:02:10.54+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:02:10.540Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 30, '99597675-5d4a-46d5-a6d8-ae3fa8217c54', '2026-12-29 23:02:10.548+00', '2026-12-30 00:02:10.547+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:02:10.547Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 31, '27464c62-9b30-431f-8b49-dc94a7eec499', '2026-12-29 23:02:10.553+00', '2026-12-30 00:02:10.552+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":24,"seat":1,"ends_at":"2026-12-30T00:02:10.552Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 32, '4c0abc47-179b-4afb-9c7b-a6620a355298', '2026-12-29 23:02:10.56+00', '2026-12-30 00:02:10.559+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:02:10.559Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 33, '93c00f18-9752-4f68-b655-12eecd8636f2', '2026-12-29 23:02:10.567+00', '2026-12-30 00:02:10.566+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:02:10.566Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 34, '82007ff5-4d4c-4d58-91e1-75005f3878ff', '2026-12-29 23:02:10.572+00', '2026-12-30 00:02:10.572+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":27,"seat":1,"ends_at":"2026-12-30T00:02:10.572Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 35, 'a42da228-39ab-4e89-8f0f-3f599cda3d02', '2026-12-29 23:02:10.579+00', '2026-12-30 00:02:10.578+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:02:10.578Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 36, '4243c71b-46f8-4ba3-8eac-f0790d3eb29d', '2026-12-29 23:02:10.587+00', '2026-12-30 00:02:10.586+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:02:10.586Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 37, '14f7fdb8-d231-4cc4-8fbc-2b8568aa7c34', '2026-12-29 23:02:10.592+00', '2026-12-30 00:02:10.591+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":30,"seat":1,"ends_at":"2026-12-30T00:02:10.591Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 38, '03e85d0d-7679-4599-b35b-fb80a4d78fff', '2026-12-29 23:02:10.597+00', '2026-12-30 00:02:10.596+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:02:10.596Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 39, '2dbb23ab-fb7b-400d-90de-79c9b7c5c7ba', '2026-12-29 23:02:10.603+00', '2026-12-30 00:02:10.603+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:02:10.603Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 40, '91b3c949-bc0f-461b-8818-f792fb69e313', '2026-12-29 23:02:10.608+00', '2026-12-30 00:02:10.607+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":33,"seat":1,"ends_at":"2026-12-30T00:02:10.607Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 41, '55bea773-c25b-4895-8b3e-9e9fdb6c020d', '2026-12-29 23:02:10.613+00', '2026-12-30 00:02:10.612+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:02:10.612Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 42, '1db73bfa-d34e-4bac-a112-7c083f8621ca', '2026-12-29 23:02:10.619+00', '2026-12-30 00:02:10.618+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:02:10.618Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 43, '81a1d16d-475e-4db7-bea7-9867e494dd07', '2026-12-29 23:02:10.624+00', '2026-12-30 00:02:10.623+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":36,"seat":1,"ends_at":"2026-12-30T00:02:10.623Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 44, '78bf8d9b-75fa-41e8-970c-11150fc1f1b9', '2026-12-29 23:02:10.63+00', '2026-12-30 00:02:10.629+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":37,"seat":2,"ends_at":"2026-12-30T00:02:10.629Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 45, 'f7d67038-5292-48a1-987b-b7709bd3a531', '2026-12-29 23:02:10.636+00', '2026-12-30 00:02:10.635+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":38,"seat":0,"ends_at":"2026-12-30T00:02:10.635Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 46, 'cc2fcf8c-9ca6-40dc-8d84-a3b0c488391d', '2026-12-29 23:02:10.64+00', '2026-12-30 00:02:10.64+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":39,"seat":1,"ends_at":"2026-12-30T00:02:10.640Z"}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 47, '45fd2e42-ae53-4dfa-ae8b-c93b8194d1d7', '2026-12-29 23:02:10.647+00', '2026-12-30 00:02:10.646+00', 'turn.started', '{"player_id":"325f55aa-daa6-4a7e-822d-9473122d9e45","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":40,"seat":2,"ends_at":"2026-12-30T00:02:10.646Z"}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 48, '48e3511e-fd92-48af-834c-186415edbb45', '2026-12-29 23:02:10.657+00', '2026-12-30 00:02:10.656+00', 'turn.started', '{"player_id":"420c679b-cb4f-44ec-92e1-aa1a67d0cbec","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":41,"seat":0,"ends_at":"2026-12-30T00:02:10.656Z"}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 49, '078ff5a2-13ae-401a-aa2e-cb303ebf542f', '2026-12-29 23:02:10.662+00', '2026-12-30 00:02:10.662+00', 'turn.started', '{"player_id":"8ca35485-6512-4c65-b178-b005046ef594","session_id":"01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506","game":"dou_dizhu","version":42,"seat":1,"ends_at":"2026-12-30T00:02:10.662Z"}'),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', 57, 'b5fc3650-519f-4375-95a6-f683c6c74b7d', '2026-12-29 23:02:10.739+00', '2026-12-30 00:02:10.739+00', 'turn.started', '{"player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:10.739Z"}'),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 58, '6a84a4d6-0ff2-49b3-999e-f370f4582c98', '2026-12-29 23:02:10.739+00', '2026-12-30 00:02:10.739+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:10.739Z"}'),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 59, 'dfd96273-b0fa-43d5-b86e-f6cc0a48527e', '2026-12-29 23:02:10.739+00', '2026-12-30 00:02:10.739+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:10.739Z"}'),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 60, 'bbe8f2eb-1743-45f2-ba55-6b10d3225fd8', '2026-12-29 23:02:10.753+00', '2026-12-30 00:02:10.752+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T00:02:10.752Z"}'),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', 61, '8d31b359-3fa5-44a6-b6c9-010e3568eeb7', '2026-12-29 23:02:10.758+00', '2026-12-30 00:02:10.758+00', 'turn.started', '{"player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:02:10.758Z"}'),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 62, 'c54bb85e-6f68-4fd0-8030-99ca6dd3424e', '2026-12-29 23:02:10.762+00', '2026-12-30 00:02:10.762+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":8,"seat":1,"ends_at":"2026-12-30T00:02:10.762Z"}'),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 63, '6f034738-f9b8-439c-9d7e-fe0a0c98b512', '2026-12-29 23:02:10.767+00', '2026-12-30 00:02:10.766+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:10.766Z"}'),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', 64, '9493b3dd-021d-4877-9565-f9e558bbc894', '2026-12-29 23:02:10.772+00', '2026-12-30 00:02:10.772+00', 'turn.started', '{"player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T00:02:10.772Z"}'),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 65, 'b89c8d98-8af2-4ae0-88a4-fcb54757a81f', '2026-12-29 23:02:10.772+00', '2026-12-30 00:02:10.772+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T00:02:10.772Z"}'),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 66, '53b5852b-9922-4623-a22f-8dac5af25e06', '2026-12-29 23:02:10.772+00', '2026-12-30 00:02:10.772+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T00:02:10.772Z"}'),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 67, 'dcd39cba-6a31-4da6-be30-a23cf3628a5b', '2026-12-29 23:02:10.787+00', '2026-12-30 00:02:10.786+00', 'turn.started', '{"player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:02:10.786Z"}'),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 68, '896c5d97-6dcb-4700-9fdb-67e71bb58a20', '2026-12-29 23:02:10.792+00', '2026-12-30 00:02:10.791+00', 'turn.started', '{"player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","session_id":"01a2c40a-2c21-72ef-bd7b-9721c6469aa2","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:02:10.791Z"}'),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 73, '922964cd-92b0-4838-8902-71cb3b04cb84', '2026-12-29 23:02:10.828+00', '2026-12-30 00:02:10.827+00', 'turn.started', '{"player_id":"c5f1f088-1e91-48eb-91e2-de65ca7deef6","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:10.827Z"}'),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 74, 'b1966f37-1075-4664-9ee7-3ca50b77b319', '2026-12-29 23:02:10.828+00', '2026-12-30 00:02:10.827+00', 'turn.started', '{"player_id":"02acabce-eef3-4991-842c-5b1aa9d5aa3e","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:10.827Z"}'),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 75, 'e06a5a66-af55-44e9-9c88-bc6cf95c6e23', '2026-12-29 23:02:10.837+00', '2026-12-30 00:02:10.836+00', 'turn.started', '{"player_id":"c5f1f088-1e91-48eb-91e2-de65ca7deef6","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:10.836Z"}'),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 76, '7b562882-28a2-4346-8e18-2ec66af5a9c9', '2026-12-29 23:02:10.837+00', '2026-12-30 00:02:10.836+00', 'turn.started', '{"player_id":"02acabce-eef3-4991-842c-5b1aa9d5aa3e","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:10.836Z"}'),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 77, '56d446fe-b158-42f8-bc03-3626710ccf86', '2026-12-29 23:02:10.845+00', '2026-12-30 00:02:10.844+00', 'turn.started', '{"player_id":"c5f1f088-1e91-48eb-91e2-de65ca7deef6","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:02:10.844Z"}'),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 78, 'eaffa499-89dd-4267-9349-e79ffcd38606', '2026-12-29 23:02:10.845+00', '2026-12-30 00:02:10.844+00', 'turn.started', '{"player_id":"02acabce-eef3-4991-842c-5b1aa9d5aa3e","session_id":"01a2c40a-2c88-78cc-9324-0346933a50bc","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:02:10.844Z"}'),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 83, '6ee28b8a-99fb-45a6-a66f-97b4cc4911c9', '2026-12-29 23:02:10.885+00', '2026-12-30 00:02:10.885+00', 'turn.started', '{"player_id":"2eeeef92-e3ee-4892-9670-6bcacb3cb02b","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:10.885Z"}'),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 84, '7bc72a16-f998-40e3-8cd9-13d2a8cbf78c', '2026-12-29 23:02:10.885+00', '2026-12-30 00:02:10.885+00', 'turn.started', '{"player_id":"a2b71307-501b-4143-8b35-3c9f125a5ba3","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:10.885Z"}'),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 85, '02128eb8-41a4-43bb-bd83-e2a964e16ef0', '2026-12-29 23:02:10.895+00', '2026-12-30 00:02:10.895+00', 'turn.started', '{"player_id":"2eeeef92-e3ee-4892-9670-6bcacb3cb02b","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:10.895Z"}'),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 86, '3b1c6ac1-9601-4ee9-bc59-3c5e31c62535', '2026-12-29 23:02:10.895+00', '2026-12-30 00:02:10.895+00', 'turn.started', '{"player_id":"a2b71307-501b-4143-8b35-3c9f125a5ba3","session_id":"01a2c40a-2cc0-7011-aece-1bc4d877a653","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:10.895Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 97, '5f1fdf1f-b221-4ea3-ade7-38cdb0398fdf', '2026-12-29 23:02:12.02+00', '2026-12-30 00:02:12.02+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:12.020Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 98, 'bf59c250-2386-4218-acd3-7497ca5fa2e4', '2026-12-29 23:02:12.02+00', '2026-12-30 00:02:12.02+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:12.020Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 99, '8a053eab-92f9-4237-b6e5-c8743feb9ace', '2026-12-29 23:02:12.02+00', '2026-12-30 00:02:12.02+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:12.020Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 100, '642dab84-ccc8-4ae0-adfc-1943bf84f0d4', '2026-12-29 23:02:12.042+00', '2026-12-30 00:02:12.041+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:02:12.041Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 101, 'dab8e83f-599b-43b0-8aa4-c370bad5d9c9', '2026-12-29 23:02:12.049+00', '2026-12-30 00:02:12.048+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:02:12.048Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 102, 'edf17f13-0517-4229-bbea-663ccb235e95', '2026-12-29 23:02:12.057+00', '2026-12-30 00:02:12.056+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:02:12.056Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 103, '418ffd79-4f42-4e26-a14f-51d6ce8b6183', '2026-12-29 23:02:12.063+00', '2026-12-30 00:02:12.063+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:12.063Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 104, '64521e4c-3152-40d2-bb45-c79c05acb924', '2026-12-29 23:02:12.063+00', '2026-12-30 00:02:12.063+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:02:12.063Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 105, '156bed73-2567-44ce-8c6b-7f716b211468', '2026-12-29 23:02:12.063+00', '2026-12-30 00:02:12.063+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:12.063Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 106, 'ca393b83-42d5-4cb3-993a-a172d2b73915', '2026-12-29 23:02:12.084+00', '2026-12-30 00:02:12.083+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:02:12.083Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 107, '023af607-9d4a-4ca2-836a-1a3d6fc303ef', '2026-12-29 23:02:12.091+00', '2026-12-30 00:02:12.09+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:02:12.090Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 108, 'ce1d6edf-8ef7-403c-9620-7f3767e85e32', '2026-12-29 23:02:12.099+00', '2026-12-30 00:02:12.098+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T00:02:12.098Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 109, 'ffb704d9-0971-4acb-bded-225a6a1e8aea', '2026-12-29 23:02:12.104+00', '2026-12-30 00:02:12.104+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":15,"seat":1,"ends_at":"2026-12-30T00:02:12.104Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 110, '71d28de6-c8e5-40fb-9cf9-856e6b6cc7c5', '2026-12-29 23:02:12.11+00', '2026-12-30 00:02:12.11+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T00:02:12.110Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 111, 'c45b35e1-d597-4fab-9308-11267f600a1e', '2026-12-29 23:02:12.117+00', '2026-12-30 00:02:12.116+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T00:02:12.116Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 112, '0ae969f2-0096-4945-aee2-c54432c68c73', '2026-12-29 23:02:12.123+00', '2026-12-30 00:02:12.122+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":18,"seat":1,"ends_at":"2026-12-30T00:02:12.122Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 113, 'c155a41c-36a9-47d0-a842-e6e59d3a2df1', '2026-12-29 23:02:12.13+00', '2026-12-30 00:02:12.129+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T00:02:12.129Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 114, 'f29dc0a9-b999-4463-8924-b63d4eb4640f', '2026-12-29 23:02:12.138+00', '2026-12-30 00:02:12.138+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T00:02:12.138Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 115, '1af13f89-60f0-400f-b327-c2d8d118f49f', '2026-12-29 23:02:12.144+00', '2026-12-30 00:02:12.143+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":21,"seat":1,"ends_at":"2026-12-30T00:02:12.143Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 116, 'd521da37-3eb1-4312-a5bb-4aa071ad3e10', '2026-12-29 23:02:12.151+00', '2026-12-30 00:02:12.15+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T00:02:12.150Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 117, 'a2c07dc1-2f6d-4ff1-b452-f196cd379477', '2026-12-29 23:02:12.159+00', '2026-12-30 00:02:12.158+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T00:02:12.158Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 118, 'e03ba58a-54ad-4d6f-8dd8-ca053dbe728d', '2026-12-29 23:02:12.165+00', '2026-12-30 00:02:12.164+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":24,"seat":1,"ends_at":"2026-12-30T00:02:12.164Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 119, 'f26045b6-5c43-4514-8400-63d204c21552', '2026-12-29 23:02:12.172+00', '2026-12-30 00:02:12.171+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T00:02:12.171Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 120, 'e01bef96-de29-40a5-900d-53b8673b9120', '2026-12-29 23:02:12.18+00', '2026-12-30 00:02:12.18+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T00:02:12.180Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 121, '19063f2b-623d-41f0-9917-7197f3647910', '2026-12-29 23:02:12.187+00', '2026-12-30 00:02:12.186+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":27,"seat":1,"ends_at":"2026-12-30T00:02:12.186Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 122, '774fe536-c2c9-449a-829f-41c6903785c0', '2026-12-29 23:02:12.194+00', '2026-12-30 00:02:12.193+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T00:02:12.193Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 123, 'ee49be6b-a95a-4ace-974d-b50fc81d0646', '2026-12-29 23:02:12.203+00', '2026-12-30 00:02:12.202+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T00:02:12.202Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 124, '1c182f79-fb01-46ef-b2bc-dccb4e422e79', '2026-12-29 23:02:12.209+00', '2026-12-30 00:02:12.209+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":30,"seat":1,"ends_at":"2026-12-30T00:02:12.209Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 125, '94bbdefa-cd14-4a03-abd2-c569ea88d851', '2026-12-29 23:02:12.217+00', '2026-12-30 00:02:12.217+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T00:02:12.217Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 126, '912c375d-16f8-4c8c-9cae-e033e3a78039', '2026-12-29 23:02:12.231+00', '2026-12-30 00:02:12.23+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T00:02:12.230Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 127, '0a2071fe-f981-4c75-9f2e-a7460f1b5099', '2026-12-29 23:02:12.238+00', '2026-12-30 00:02:12.237+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":33,"seat":1,"ends_at":"2026-12-30T00:02:12.237Z"}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 128, '0f961982-95a6-4817-8a97-d5f0bf29c297', '2026-12-29 23:02:12.245+00', '2026-12-30 00:02:12.244+00', 'turn.started', '{"player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T00:02:12.244Z"}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 129, 'f9c8bd72-70b2-4f42-932c-21d5fefae446', '2026-12-29 23:02:12.253+00', '2026-12-30 00:02:12.253+00', 'turn.started', '{"player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T00:02:12.253Z"}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 130, 'd21ced4a-cb67-4c82-baec-979fb67b336d', '2026-12-29 23:02:12.26+00', '2026-12-30 00:02:12.259+00', 'turn.started', '{"player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","session_id":"01a2c40a-3115-7f46-95f8-bb09b4a23f33","game":"dou_dizhu","version":36,"seat":1,"ends_at":"2026-12-30T00:02:12.259Z"}'),
	('f6720926-fc95-4911-94cd-284e44407fad', 138, 'fe9041dc-af00-4a87-982b-77e7ca866e64', '2026-12-29 23:02:12.363+00', '2026-12-30 00:02:12.362+00', 'turn.started', '{"player_id":"f6720926-fc95-4911-94cd-284e44407fad","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:12.362Z"}'),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 139, '3bb20d3c-44fb-4099-a050-993e1fb75489', '2026-12-29 23:02:12.363+00', '2026-12-30 00:02:12.362+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:12.362Z"}'),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 140, '909a85db-0695-43a6-99ad-e6303c228afb', '2026-12-29 23:02:12.363+00', '2026-12-30 00:02:12.362+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:12.362Z"}'),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 141, '6a25844b-2984-4c3a-99a8-49bf2d386d05', '2026-12-29 23:02:12.383+00', '2026-12-30 00:02:12.382+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T00:02:12.382Z"}'),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 142, '95a9a6f6-1dd5-4513-baa9-3cd7a3a38072', '2026-12-29 23:02:12.39+00', '2026-12-30 00:02:12.389+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T00:02:12.389Z"}'),
	('f6720926-fc95-4911-94cd-284e44407fad', 143, '9a7ae9fc-db42-43e0-a0e3-90eef6e6cef9', '2026-12-29 23:02:12.397+00', '2026-12-30 00:02:12.397+00', 'turn.started', '{"player_id":"f6720926-fc95-4911-94cd-284e44407fad","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T00:02:12.397Z"}'),
	('f6720926-fc95-4911-94cd-284e44407fad', 144, '75c09271-3674-4d40-bc3c-c21f3385b9b3', '2026-12-29 23:02:12.402+00', '2026-12-30 00:02:12.402+00', 'turn.started', '{"player_id":"f6720926-fc95-4911-94cd-284e44407fad","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:12.402Z"}'),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 145, 'd5d054b9-5ea3-40ee-85b5-988111eed47c', '2026-12-29 23:02:12.402+00', '2026-12-30 00:02:12.402+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T00:02:12.402Z"}'),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 146, '7e26f56f-ffe9-422a-8774-f1ba8fb8c6c4', '2026-12-29 23:02:12.402+00', '2026-12-30 00:02:12.402+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:12.402Z"}'),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 147, 'dba2b2c9-ca14-4aa5-bb3c-01258fc469bf', '2026-12-29 23:02:12.423+00', '2026-12-30 00:02:12.422+00', 'turn.started', '{"player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":12,"seat":1,"ends_at":"2026-12-30T00:02:12.422Z"}'),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 148, '9ec1b62a-24a2-4887-ad17-ba3e30420e1c', '2026-12-29 23:02:12.438+00', '2026-12-30 00:02:12.434+00', 'turn.started', '{"player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","session_id":"01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T00:02:12.434Z"}'),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 153, 'db59c0fc-da7e-4c1c-b7ba-c707bdd3a090', '2026-12-29 23:02:12.485+00', '2026-12-30 00:02:12.484+00', 'turn.started', '{"player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:12.484Z"}'),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 154, '97560181-2c73-4bae-bdc1-3b0ccd2d3340', '2026-12-29 23:02:12.485+00', '2026-12-30 00:02:12.484+00', 'turn.started', '{"player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:12.484Z"}'),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 155, '478cbbd0-d5b9-40f4-a758-2de74c6a94f5', '2026-12-29 23:02:12.496+00', '2026-12-30 00:02:12.495+00', 'turn.started', '{"player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:12.495Z"}'),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 156, '310fe5de-9b53-40dd-9182-f880a333c5f5', '2026-12-29 23:02:12.496+00', '2026-12-30 00:02:12.495+00', 'turn.started', '{"player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:12.495Z"}'),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 157, '25403212-6dba-430d-96d7-d95418fd3f92', '2026-12-29 23:02:12.507+00', '2026-12-30 00:02:12.506+00', 'turn.started', '{"player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T00:02:12.506Z"}'),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 158, 'dec66e8f-1142-49d9-b142-57ca0929d5c1', '2026-12-29 23:02:12.507+00', '2026-12-30 00:02:12.506+00', 'turn.started', '{"player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488","session_id":"01a2c40a-32fe-72e3-bace-89e156ed44ce","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T00:02:12.506Z"}'),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 163, '35b143d6-841c-4002-8b49-1903e28b3e37', '2026-12-29 23:02:12.549+00', '2026-12-30 00:02:12.549+00', 'turn.started', '{"player_id":"3a74c14f-6d1a-46e9-9bd8-6972e9664b6d","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T00:02:12.549Z"}'),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 164, '723b950d-cdd6-4367-9005-ac3466d7c6b1', '2026-12-29 23:02:12.549+00', '2026-12-30 00:02:12.549+00', 'turn.started', '{"player_id":"3c1455ac-3fe3-401c-a9fe-421b4e65a816","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T00:02:12.549Z"}'),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 165, 'f5588161-3f1d-49e7-a798-81d411228440', '2026-12-29 23:02:12.561+00', '2026-12-30 00:02:12.56+00', 'turn.started', '{"player_id":"3a74c14f-6d1a-46e9-9bd8-6972e9664b6d","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T00:02:12.560Z"}'),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 166, '8fcd89f0-77ca-4ba3-beac-36b26552bc39', '2026-12-29 23:02:12.561+00', '2026-12-30 00:02:12.56+00', 'turn.started', '{"player_id":"3c1455ac-3fe3-401c-a9fe-421b4e65a816","session_id":"01a2c40a-3340-7cbb-b3ad-6b2031be1dad","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T00:02:12.560Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 175, 'ce6ed9c0-69c2-4643-ab46-5d3a3829872f', '2026-12-29 23:02:12.971+00', '2026-12-30 00:02:12.97+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T00:02:12.970Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 176, 'aecc5686-0633-4345-857c-1e25e34e1dc0', '2026-12-29 23:02:12.971+00', '2026-12-30 00:02:12.97+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T00:02:12.970Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 177, '3567f8fa-9e05-4f4b-b4f2-bc4569ac0e74', '2026-12-29 23:02:12.971+00', '2026-12-30 00:02:12.97+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T00:02:12.970Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 178, '0fac7dd4-b1ff-43d1-9a73-dab081ded58e', '2026-12-29 23:02:12.988+00', '2026-12-30 00:02:12.988+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T00:02:12.988Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 179, '9d9dcfe4-f544-40b6-9b24-07492b0347bb', '2026-12-29 23:02:12.993+00', '2026-12-30 00:02:12.993+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T00:02:12.993Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 180, '59214a86-1d70-4234-9556-f8a53e35cac8', '2026-12-29 23:02:13+00', '2026-12-30 00:02:12.999+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T00:02:12.999Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 181, '9faa48b5-87cb-4aab-9cd0-162ed383b0c7', '2026-12-29 23:02:13.006+00', '2026-12-30 00:02:13.006+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T00:02:13.006Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 182, '9dce2d28-9d8a-4b08-b3b0-8afa84cabf08', '2026-12-29 23:02:13.01+00', '2026-12-30 00:02:13.01+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T00:02:13.010Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 183, '61f8454b-4ea5-413a-9086-9275a59f3318', '2026-12-29 23:02:13.016+00', '2026-12-30 00:02:13.015+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":11,"seat":2,"ends_at":"2026-12-30T00:02:13.015Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 184, 'dfbf275c-ceee-44ed-bc10-c48155945d5d', '2026-12-29 23:02:13.022+00', '2026-12-30 00:02:13.021+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T00:02:13.021Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 185, 'dd1e0b1c-5eee-4cd2-bfa3-ae1cb6e05c66', '2026-12-29 23:02:13.026+00', '2026-12-30 00:02:13.025+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T00:02:13.025Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 186, '82f956dc-a917-4f75-9750-6d443b77375c', '2026-12-29 23:02:13.031+00', '2026-12-30 00:02:13.031+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T00:02:13.031Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 187, 'ea2f9261-318d-4dd2-ad23-5202579d9bdc', '2026-12-29 23:02:13.037+00', '2026-12-30 00:02:13.037+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T00:02:13.037Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 188, '41c2acf3-0c84-4376-a4d4-cbed1344700a', '2026-12-29 23:02:13.042+00', '2026-12-30 00:02:13.041+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T00:02:13.041Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 189, '1560b8f3-db71-4cfd-ab92-a319e12e30e7', '2026-12-29 23:02:13.047+00', '2026-12-30 00:02:13.047+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T00:02:13.047Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 190, '950201d0-0823-496e-a884-628282a510d3', '2026-12-29 23:02:13.055+00', '2026-12-30 00:02:13.054+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T00:02:13.054Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 191, 'c1706109-0ecb-401b-a68d-1264343572f7', '2026-12-29 23:02:13.059+00', '2026-12-30 00:02:13.059+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T00:02:13.059Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 192, '081790df-62f3-4f69-a629-4c5a1abb2c07', '2026-12-29 23:02:13.065+00', '2026-12-30 00:02:13.064+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T00:02:13.064Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 193, '2078c258-7e6f-4b3e-80a5-a0db60eaf997', '2026-12-29 23:02:13.071+00', '2026-12-30 00:02:13.071+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T00:02:13.071Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 194, '9afdc83e-926c-416d-ac5d-229de46dd8ef', '2026-12-29 23:02:13.076+00', '2026-12-30 00:02:13.075+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T00:02:13.075Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 195, '920ac421-bac9-451b-8d5a-fc02aafa33e3', '2026-12-29 23:02:13.081+00', '2026-12-30 00:02:13.08+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T00:02:13.080Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 196, 'a8bb3709-08f6-48e9-a0f6-b37b3855bd18', '2026-12-29 23:02:13.087+00', '2026-12-30 00:02:13.087+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T00:02:13.087Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 197, 'd08d2b42-3d1d-43c9-ab44-908892f7c3df', '2026-12-29 23:02:13.092+00', '2026-12-30 00:02:13.091+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T00:02:13.091Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 198, 'c4c4a3ec-de04-493d-8a3e-fde410f1ae5b', '2026-12-29 23:02:13.097+00', '2026-12-30 00:02:13.096+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T00:02:13.096Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 199, '1893a895-8091-4831-9522-2c6f929ca0b9', '2026-12-29 23:02:13.103+00', '2026-12-30 00:02:13.102+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T00:02:13.102Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 200, '46c943ea-4f22-4b9a-a4c2-8f8d531e6386', '2026-12-29 23:02:13.108+00', '2026-12-30 00:02:13.107+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T00:02:13.107Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 201, '826f8612-e850-4ce0-b7b7-c6a88cde972a', '2026-12-29 23:02:13.113+00', '2026-12-30 00:02:13.112+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T00:02:13.112Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 202, 'e55826f4-6e0e-448f-8ee7-437fd058710f', '2026-12-29 23:02:13.119+00', '2026-12-30 00:02:13.118+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T00:02:13.118Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 203, '2205d26e-00ec-455c-8b85-744b59d9a88f', '2026-12-29 23:02:13.123+00', '2026-12-30 00:02:13.123+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T00:02:13.123Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 204, 'a643e726-27bc-4bdf-85f7-f249a23c67a1', '2026-12-29 23:02:13.129+00', '2026-12-30 00:02:13.128+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T00:02:13.128Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 205, '964472b4-081e-4ee4-a838-048cbbee7d1c', '2026-12-29 23:02:13.135+00', '2026-12-30 00:02:13.134+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T00:02:13.134Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 206, '1b5bc070-f3a1-458a-980c-52bcdaab1b18', '2026-12-29 23:02:13.139+00', '2026-12-30 00:02:13.139+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T00:02:13.139Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 207, 'f5969750-2f7a-476b-bd68-e44161b49dc7', '2026-12-29 23:02:13.144+00', '2026-12-30 00:02:13.144+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T00:02:13.144Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 208, 'ff1b9ca8-f213-4c54-b953-cc1ade1773c5', '2026-12-29 23:02:13.151+00', '2026-12-30 00:02:13.15+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T00:02:13.150Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 209, 'f40d801b-6713-4c62-93e1-b465bf5404ce', '2026-12-29 23:02:13.155+00', '2026-12-30 00:02:13.154+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T00:02:13.154Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 210, '114a21d8-3c5d-49f4-b8b0-e4e01dd1e99c', '2026-12-29 23:02:13.16+00', '2026-12-30 00:02:13.16+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T00:02:13.160Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 211, '40192d71-6475-441d-a2f8-fa3c4b1084ab', '2026-12-29 23:02:13.167+00', '2026-12-30 00:02:13.166+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T00:02:13.166Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 212, '054f3317-a063-42b6-a492-544a52d448e0', '2026-12-29 23:02:13.171+00', '2026-12-30 00:02:13.171+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":40,"seat":1,"ends_at":"2026-12-30T00:02:13.171Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 213, 'd56c4e90-cf0e-4179-82b8-2eb53e656876', '2026-12-29 23:02:13.177+00', '2026-12-30 00:02:13.176+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":41,"seat":2,"ends_at":"2026-12-30T00:02:13.176Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 214, 'e08ca271-799d-4571-9ae1-c388d7cbbcd8', '2026-12-29 23:02:13.183+00', '2026-12-30 00:02:13.182+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":42,"seat":0,"ends_at":"2026-12-30T00:02:13.182Z"}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 215, 'c6920c01-48ec-4aa4-a269-800e563f901d', '2026-12-29 23:02:13.187+00', '2026-12-30 00:02:13.186+00', 'turn.started', '{"player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":43,"seat":1,"ends_at":"2026-12-30T00:02:13.186Z"}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 216, 'd6def2e8-69c2-4669-8c90-8ba4ade3becd', '2026-12-29 23:02:13.192+00', '2026-12-30 00:02:13.192+00', 'turn.started', '{"player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":44,"seat":2,"ends_at":"2026-12-30T00:02:13.192Z"}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 217, 'b0ade66c-e6de-4250-bdc0-5c2eb68e5480', '2026-12-29 23:02:13.199+00', '2026-12-30 00:02:13.198+00', 'turn.started', '{"player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","session_id":"01a2c40a-34dc-755f-9bd2-b0849389daa6","game":"dou_dizhu","version":45,"seat":0,"ends_at":"2026-12-30T00:02:13.198Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 221, 'e617e64a-e407-4ebd-adb2-6a4dab04bbb9', '2026-12-29 23:02:13.222+00', '2026-12-30 00:02:13.222+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:02:13.222Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 222, '2797538c-db1e-4905-8297-bfacac4b16c7', '2026-12-29 23:02:13.222+00', '2026-12-30 00:02:13.222+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:02:13.222Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 223, '4d2d39ae-37cd-4187-9efb-c6c36525535d', '2026-12-29 23:02:13.231+00', '2026-12-30 00:02:13.23+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T00:02:13.230Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 224, '90d1e548-5589-4265-99f4-0165e51b241c', '2026-12-29 23:02:13.236+00', '2026-12-30 00:02:13.235+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T00:02:13.235Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 225, '08e11243-e7b5-4b59-9449-2cb9a475a793', '2026-12-29 23:02:13.24+00', '2026-12-30 00:02:13.24+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T00:02:13.240Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 226, 'a3341b32-b60f-4cda-9b54-b64f0f4bb26f', '2026-12-29 23:02:13.246+00', '2026-12-30 00:02:13.245+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T00:02:13.245Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 227, 'bcc4cb13-c364-4ef0-8b98-290ef9eb5ce5', '2026-12-29 23:02:13.25+00', '2026-12-30 00:02:13.25+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":12,"seat":2,"ends_at":"2026-12-30T00:02:13.250Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 228, '0730593f-c337-438d-8bf8-324de98be63c', '2026-12-29 23:02:13.258+00', '2026-12-30 00:02:13.257+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":13,"seat":0,"ends_at":"2026-12-30T00:02:13.257Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 229, '2fd9e1eb-47c4-4580-be74-af7b225f852c', '2026-12-29 23:02:13.263+00', '2026-12-30 00:02:13.262+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":15,"seat":2,"ends_at":"2026-12-30T00:02:13.262Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 230, '41e511d9-2a17-401b-b0c2-be9b0b2975ed', '2026-12-29 23:02:13.268+00', '2026-12-30 00:02:13.268+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":16,"seat":0,"ends_at":"2026-12-30T00:02:13.268Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 231, 'd48e9283-daea-47de-9644-25aac123d257', '2026-12-29 23:02:13.273+00', '2026-12-30 00:02:13.273+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":18,"seat":2,"ends_at":"2026-12-30T00:02:13.273Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 232, '672a218c-7a4a-4b93-aea3-b4500781342e', '2026-12-29 23:02:13.28+00', '2026-12-30 00:02:13.279+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":19,"seat":0,"ends_at":"2026-12-30T00:02:13.279Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 233, '58529db1-6c54-4a38-8567-01adc5bcf98e', '2026-12-29 23:02:13.286+00', '2026-12-30 00:02:13.286+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":21,"seat":2,"ends_at":"2026-12-30T00:02:13.286Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 234, 'b195eb1e-e2cf-4465-b58b-ca59a7cc47fe', '2026-12-29 23:02:13.292+00', '2026-12-30 00:02:13.291+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":22,"seat":0,"ends_at":"2026-12-30T00:02:13.291Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 235, 'a7387559-471b-40d3-97e3-76454d98b3c2', '2026-12-29 23:02:13.297+00', '2026-12-30 00:02:13.296+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":24,"seat":2,"ends_at":"2026-12-30T00:02:13.296Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 236, '8c765418-8b82-4dd9-b1df-d2bb5cfa1863', '2026-12-29 23:02:13.304+00', '2026-12-30 00:02:13.303+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":25,"seat":0,"ends_at":"2026-12-30T00:02:13.303Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 237, '5cba6f82-bf91-481f-86ba-88ae77edbd0c', '2026-12-29 23:02:13.309+00', '2026-12-30 00:02:13.308+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":27,"seat":2,"ends_at":"2026-12-30T00:02:13.308Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 238, 'ba37d4e4-040c-4bd3-b11f-a83c35de693d', '2026-12-29 23:02:13.315+00', '2026-12-30 00:02:13.314+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":28,"seat":0,"ends_at":"2026-12-30T00:02:13.314Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 239, 'dc31c4ee-8f2c-41f3-839d-6844ae241060', '2026-12-29 23:02:13.319+00', '2026-12-30 00:02:13.319+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":30,"seat":2,"ends_at":"2026-12-30T00:02:13.319Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 240, 'ef640b45-147b-4321-9664-eb6c6613476c', '2026-12-29 23:02:13.326+00', '2026-12-30 00:02:13.325+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":31,"seat":0,"ends_at":"2026-12-30T00:02:13.325Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 241, '82be3ab8-5b9f-48a4-bb80-db580786744d', '2026-12-29 23:02:13.331+00', '2026-12-30 00:02:13.33+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":33,"seat":2,"ends_at":"2026-12-30T00:02:13.330Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 242, 'aebd41e7-10cc-4231-9128-343f65d1037f', '2026-12-29 23:02:13.337+00', '2026-12-30 00:02:13.336+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":34,"seat":0,"ends_at":"2026-12-30T00:02:13.336Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 243, 'eecb61dc-0a86-4225-a924-216decb15745', '2026-12-29 23:02:13.342+00', '2026-12-30 00:02:13.341+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":36,"seat":2,"ends_at":"2026-12-30T00:02:13.341Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 244, 'bc4710aa-9ac0-45aa-ae8b-9698d9d70c44', '2026-12-29 23:02:13.348+00', '2026-12-30 00:02:13.347+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":37,"seat":0,"ends_at":"2026-12-30T00:02:13.347Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 245, '55ee765d-822c-49a0-9fc6-282c470251fb', '2026-12-29 23:02:13.352+00', '2026-12-30 00:02:13.352+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":39,"seat":2,"ends_at":"2026-12-30T00:02:13.352Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 246, '294d6bc2-9f99-420b-b6a2-48cd98c79552', '2026-12-29 23:02:13.358+00', '2026-12-30 00:02:13.358+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":40,"seat":0,"ends_at":"2026-12-30T00:02:13.358Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 247, 'fd804834-ef10-4d38-812b-94f6722a840c', '2026-12-29 23:02:13.363+00', '2026-12-30 00:02:13.363+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":42,"seat":2,"ends_at":"2026-12-30T00:02:13.363Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 248, '1c4bae4a-fa80-4268-b64b-6726d4f35fa4', '2026-12-29 23:02:13.369+00', '2026-12-30 00:02:13.368+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":43,"seat":0,"ends_at":"2026-12-30T00:02:13.368Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 249, '4e3208df-ce8d-450d-8918-ee24a1fb488f', '2026-12-29 23:02:13.374+00', '2026-12-30 00:02:13.373+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":45,"seat":2,"ends_at":"2026-12-30T00:02:13.373Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 250, '625ad101-30c6-4426-869d-3911a97e317f', '2026-12-29 23:02:13.38+00', '2026-12-30 00:02:13.379+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":46,"seat":0,"ends_at":"2026-12-30T00:02:13.379Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 251, '3804dd28-d40b-42c3-a89e-b8d72001ebb6', '2026-12-29 23:02:13.384+00', '2026-12-30 00:02:13.384+00', 'turn.started', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":48,"seat":2,"ends_at":"2026-12-30T00:02:13.384Z"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 252, '061eb1a8-d855-40bd-8e94-a27cb3e8ceb2', '2026-12-29 23:02:13.39+00', '2026-12-30 00:02:13.39+00', 'turn.started', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","session_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","room_id":"01a2c40a-35e2-7233-99bb-e75f665279b8","game":"dou_dizhu","version":49,"seat":0,"ends_at":"2026-12-30T00:02:13.390Z"}'),
	('3c587ab4-d0ff-4192-8b9b-64f83b4bf578', 256, 'cbc6fc1f-5d76-4660-b44f-c9fb20820431', '2026-12-29 23:02:13.409+00', '2026-12-30 00:02:13.409+00', 'turn.started', '{"player_id":"3c587ab4-d0ff-4192-8b9b-64f83b4bf578","session_id":"01a2c40a-369d-7b02-a448-807e804a897a","room_id":"01a2c40a-369d-7b02-a448-807e804a897a","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T00:02:13.409Z"}'),
	('2ac861d0-ae8a-4894-a65d-8b1a217eb894', 257, 'c76a9467-69bb-4b8b-9003-6bbde5e7b43b', '2026-12-29 23:02:13.409+00', '2026-12-30 00:02:13.409+00', 'turn.started', '{"player_id":"2ac861d0-ae8a-4894-a65d-8b1a217eb894","session_id":"01a2c40a-369d-7b02-a448-807e804a897a","room_id":"01a2c40a-369d-7b02-a448-807e804a897a","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T00:02:13.409Z"}'),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', 260, 'cc9a5124-8f06-4abd-b9ca-7694cfd4decb', '2026-12-29 23:02:13.428+00', '2026-12-30 00:02:13.428+00', 'turn.started', '{"player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":2,"seat":0,"ends_at":"2026-12-30T00:02:13.428Z"}'),
	('fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', 261, '210a88cc-c06b-4387-972d-c86e6729ed34', '2026-12-29 23:02:13.428+00', '2026-12-30 00:02:13.428+00', 'turn.started', '{"player_id":"fc67a968-d55b-45a3-9f9d-73ba9fb2a55a","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":2,"seat":1,"ends_at":"2026-12-30T00:02:13.428Z"}'),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', 262, 'd5ab1f0c-a8ba-4f75-8766-ac750dc29841', '2026-12-29 23:02:13.441+00', '2026-12-30 00:02:13.44+00', 'turn.started', '{"player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":4,"seat":0,"ends_at":"2026-12-30T00:02:13.440Z"}'),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', 263, '1a586634-091a-470b-a63b-92f9e5163203', '2026-12-29 23:02:13.453+00', '2026-12-30 00:02:13.453+00', 'turn.started', '{"player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621","session_id":"01a2c40a-36af-7f21-9f50-364786656be9","game":"memory","version":6,"seat":0,"ends_at":"2026-12-30T00:02:13.453Z"}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 264, '7371fbf1-2b2e-48aa-8b5e-9d5b61685e8c', '2026-12-29 23:02:13.462+00', '2027-01-28 23:02:13.462+00', 'friend_request.received', '{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","sender_id":"2459e97f-f241-4614-8814-10875001c65b"}'),
	('2459e97f-f241-4614-8814-10875001c65b', 265, 'cf6a95a2-8fb9-497a-bfa4-b6f0bb9d0801', '2026-12-29 23:02:13.472+00', '2027-01-28 23:02:13.472+00', 'friend_request.accepted', '{"player_id":"2459e97f-f241-4614-8814-10875001c65b","sender_id":"713df90e-6aeb-43da-8aa3-8efdae62d046"}');
INSERT INTO public.ledger VALUES
	('6c5101fd-c827-4aa0-9134-b68415706c58', 1, 1000, 1000, '2026-12-29 23:02:08.701+00', NULL, 'opening', NULL, NULL),
	('6c5101fd-c827-4aa0-9134-b68415706c58', 2, -480, 520, '2026-12-29 23:02:08.746+00', '01a2c40a-246a-7b19-b361-9ae87e3643ac', 'buy_in', NULL, NULL),
	('6c5101fd-c827-4aa0-9134-b68415706c58', 3, 440, 960, '2026-12-29 23:02:08.812+00', '01a2c40a-246a-7b19-b361-9ae87e3643ac', 'payout', NULL, NULL),
	('a5350801-6329-4295-9e47-01d2fa9dfaef', 1, 1000, 1000, '2026-12-29 23:02:10.242+00', NULL, 'opening', NULL, NULL),
	('a3fbe6bd-39f8-47e0-8594-bab2f6b6f8fa', 1, 1000, 1000, '2026-12-29 23:02:10.296+00', NULL, 'opening', NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 1, 1000, 1000, '2026-12-29 23:02:10.303+00', NULL, 'opening', NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 2, -480, 520, '2026-12-29 23:02:10.31+00', '01a2c40a-2a86-7bb1-a0ae-b6980761cdb4', 'buy_in', NULL, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 3, 600, 1120, '2026-12-29 23:02:10.357+00', '01a2c40a-2a86-7bb1-a0ae-b6980761cdb4', 'payout', NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 1, 1000, 1000, '2026-12-29 23:02:10.368+00', NULL, 'opening', NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 1, 1000, 1000, '2026-12-29 23:02:10.376+00', NULL, 'opening', NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 1, 1000, 1000, '2026-12-29 23:02:10.384+00', NULL, 'opening', NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 2, -480, 520, '2026-12-29 23:02:10.392+00', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', 'buy_in', NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 2, -480, 520, '2026-12-29 23:02:10.406+00', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', 'buy_in', NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 2, -480, 520, '2026-12-29 23:02:10.417+00', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', 'buy_in', NULL, NULL),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 3, 440, 960, '2026-12-29 23:02:10.668+00', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', 'payout', NULL, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 3, 440, 960, '2026-12-29 23:02:10.668+00', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', 'payout', NULL, NULL),
	('8ca35485-6512-4c65-b178-b005046ef594', 3, 560, 1080, '2026-12-29 23:02:10.668+00', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', 'payout', NULL, NULL),
	('ddc37855-0a0f-4113-abec-ea747d713050', 1, 1000, 1000, '2026-12-29 23:02:10.676+00', NULL, 'opening', NULL, NULL),
	('ddc37855-0a0f-4113-abec-ea747d713050', 2, -480, 520, '2026-12-29 23:02:10.679+00', '01a2c40a-2bf7-743d-a9d2-6e34aa247ee2', 'buy_in', NULL, NULL),
	('ddc37855-0a0f-4113-abec-ea747d713050', 3, 480, 1000, '2026-12-29 23:02:10.681+00', '01a2c40a-2bf7-743d-a9d2-6e34aa247ee2', 'refund', NULL, NULL),
	('cc152ab7-1f24-44ea-868e-4ad95c848e3c', 1, 1000, 1000, '2026-12-29 23:02:10.685+00', NULL, 'opening', NULL, NULL),
	('cc152ab7-1f24-44ea-868e-4ad95c848e3c', 2, -480, 520, '2026-12-29 23:02:10.692+00', '01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', 'buy_in', NULL, NULL),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', 1, 1000, 1000, '2026-12-29 23:02:10.71+00', NULL, 'opening', NULL, NULL),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 1, 1000, 1000, '2026-12-29 23:02:10.714+00', NULL, 'opening', NULL, NULL),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 1, 1000, 1000, '2026-12-29 23:02:10.717+00', NULL, 'opening', NULL, NULL),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', 2, -480, 520, '2026-12-29 23:02:10.721+00', '01a2c40a-2c21-72ef-bd7b-9721c6469aa2', 'buy_in', NULL, NULL),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 2, -480, 520, '2026-12-29 23:02:10.732+00', '01a2c40a-2c21-72ef-bd7b-9721c6469aa2', 'buy_in', NULL, NULL),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 2, -480, 520, '2026-12-29 23:02:10.739+00', '01a2c40a-2c21-72ef-bd7b-9721c6469aa2', 'buy_in', NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 1, 1000, 1000, '2026-12-29 23:02:10.795+00', NULL, 'opening', NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 2, -25, 975, '2026-12-29 23:02:10.806+00', '01a2c40a-2c72-765d-821b-89b14b855736', 'bet', NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 3, -25, 950, '2026-12-29 23:02:10.809+00', '01a2c40a-2c72-765d-821b-89b14b855736', 'bet', NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 4, 50, 1000, '2026-12-29 23:02:10.809+00', '01a2c40a-2c72-765d-821b-89b14b855736', 'payout', NULL, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', 5, -25, 975, '2026-12-29 23:02:10.813+00', '01a2c40a-2c72-765d-821b-89b14b855736', 'bet', NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 1, 1000, 1000, '2026-12-29 23:02:10.819+00', NULL, 'opening', NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 1, 1000, 1000, '2026-12-29 23:02:10.821+00', NULL, 'opening', NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 2, -25, 975, '2026-12-29 23:02:10.832+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'bet', NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 2, -25, 975, '2026-12-29 23:02:10.836+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'bet', NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 3, 50, 1025, '2026-12-29 23:02:10.836+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'payout', NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 3, 50, 1025, '2026-12-29 23:02:10.836+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'payout', NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 4, -25, 1000, '2026-12-29 23:02:10.84+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'bet', NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 4, -25, 1000, '2026-12-29 23:02:10.844+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'bet', NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 5, -25, 975, '2026-12-29 23:02:10.848+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'bet', NULL, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 6, 50, 1025, '2026-12-29 23:02:10.852+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 'payout', NULL, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 1, 1000, 1000, '2026-12-29 23:02:10.855+00', NULL, 'opening', NULL, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 2, -25, 975, '2026-12-29 23:02:10.866+00', '01a2c40a-2cae-7500-98af-d0792fcc0813', 'bet', NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 1, 1000, 1000, '2026-12-29 23:02:10.871+00', NULL, 'opening', NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 1, 1000, 1000, '2026-12-29 23:02:10.878+00', NULL, 'opening', NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 2, -25, 975, '2026-12-29 23:02:10.89+00', '01a2c40a-2cc0-7011-aece-1bc4d877a653', 'bet', NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 3, 50, 1025, '2026-12-29 23:02:10.895+00', '01a2c40a-2cc0-7011-aece-1bc4d877a653', 'payout', NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 2, -25, 975, '2026-12-29 23:02:10.895+00', '01a2c40a-2cc0-7011-aece-1bc4d877a653', 'bet', NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 3, 50, 1025, '2026-12-29 23:02:10.895+00', '01a2c40a-2cc0-7011-aece-1bc4d877a653', 'payout', NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 4, -25, 1000, '2026-12-29 23:02:10.899+00', '01a2c40a-2cc0-7011-aece-1bc4d877a653', 'bet', NULL, NULL),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', 1, 1000, 1000, '2026-12-29 23:02:10.902+00', NULL, 'opening', NULL, NULL),
	('5018efaf-b75e-4f11-ac2e-45a0170b79a0', 1, 1000, 1000, '2026-12-29 23:02:11.073+00', NULL, 'opening', NULL, NULL),
	('369626ea-9d25-43a4-b675-e493fb929af5', 1, 1000, 1000, '2026-12-29 23:02:11.839+00', NULL, 'opening', NULL, NULL),
	('a9dbc3cb-1931-443f-a865-d497c44a44ae', 1, 1000, 1000, '2026-12-29 23:02:11.87+00', NULL, 'opening', NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 1, 1000, 1000, '2026-12-29 23:02:11.877+00', NULL, 'opening', NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 2, -480, 520, '2026-12-29 23:02:11.885+00', '01a2c40a-30ad-70ab-bef4-1fc339312b73', 'buy_in', NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 3, 420, 940, '2026-12-29 23:02:11.936+00', '01a2c40a-30ad-70ab-bef4-1fc339312b73', 'payout', NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 1, 1000, 1000, '2026-12-29 23:02:11.951+00', NULL, 'opening', NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 1, 1000, 1000, '2026-12-29 23:02:11.96+00', NULL, 'opening', NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 1, 1000, 1000, '2026-12-29 23:02:11.97+00', NULL, 'opening', NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 2, -480, 520, '2026-12-29 23:02:11.989+00', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', 'buy_in', NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 2, -480, 520, '2026-12-29 23:02:12.003+00', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', 'buy_in', NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 2, -480, 520, '2026-12-29 23:02:12.02+00', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', 'buy_in', NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 3, 460, 980, '2026-12-29 23:02:12.267+00', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', 'payout', NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 3, 460, 980, '2026-12-29 23:02:12.267+00', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', 'payout', NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 3, 520, 1040, '2026-12-29 23:02:12.267+00', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', 'payout', NULL, NULL),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', 1, 1000, 1000, '2026-12-29 23:02:12.276+00', NULL, 'opening', NULL, NULL),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', 2, -480, 520, '2026-12-29 23:02:12.28+00', '01a2c40a-3238-7645-b709-e92754cccd14', 'buy_in', NULL, NULL),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', 3, 480, 1000, '2026-12-29 23:02:12.283+00', '01a2c40a-3238-7645-b709-e92754cccd14', 'refund', NULL, NULL),
	('f06eb153-8b21-464a-8ed5-cdbd4aa302b4', 1, 1000, 1000, '2026-12-29 23:02:12.287+00', NULL, 'opening', NULL, NULL),
	('f06eb153-8b21-464a-8ed5-cdbd4aa302b4', 2, -480, 520, '2026-12-29 23:02:12.294+00', '01a2c40a-3246-7565-b8b0-3502648acd21', 'buy_in', NULL, NULL),
	('f6720926-fc95-4911-94cd-284e44407fad', 1, 1000, 1000, '2026-12-29 23:02:12.32+00', NULL, 'opening', NULL, NULL),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 1, 1000, 1000, '2026-12-29 23:02:12.331+00', NULL, 'opening', NULL, NULL),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 1, 1000, 1000, '2026-12-29 23:02:12.335+00', NULL, 'opening', NULL, NULL),
	('f6720926-fc95-4911-94cd-284e44407fad', 2, -480, 520, '2026-12-29 23:02:12.34+00', '01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', 'buy_in', NULL, NULL),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 2, -480, 520, '2026-12-29 23:02:12.35+00', '01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', 'buy_in', NULL, NULL),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 2, -480, 520, '2026-12-29 23:02:12.362+00', '01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', 'buy_in', NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 1, 1000, 1000, '2026-12-29 23:02:12.446+00', NULL, 'opening', NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 2, -25, 975, '2026-12-29 23:02:12.455+00', '01a2c40a-32e1-7317-988c-6408ae991584', 'bet', NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 3, -25, 950, '2026-12-29 23:02:12.461+00', '01a2c40a-32e1-7317-988c-6408ae991584', 'bet', NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 4, 50, 1000, '2026-12-29 23:02:12.461+00', '01a2c40a-32e1-7317-988c-6408ae991584', 'payout', NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', 5, -25, 975, '2026-12-29 23:02:12.467+00', '01a2c40a-32e1-7317-988c-6408ae991584', 'bet', NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 2, -25, 975, '2026-12-29 23:02:12.489+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'bet', NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 3, 50, 1025, '2026-12-29 23:02:12.495+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'payout', NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 2, -25, 975, '2026-12-29 23:02:12.495+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'bet', NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 3, 37, 1012, '2026-12-29 23:02:12.495+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'payout', NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 4, -25, 1000, '2026-12-29 23:02:12.5+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'bet', NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 5, 50, 1050, '2026-12-29 23:02:12.506+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'payout', NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 4, -25, 987, '2026-12-29 23:02:12.506+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'bet', NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 5, 50, 1037, '2026-12-29 23:02:12.506+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'payout', NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 6, -25, 1025, '2026-12-29 23:02:12.511+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 'bet', NULL, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 2, -25, 975, '2026-12-29 23:02:12.532+00', '01a2c40a-3330-7af2-93df-8cd187bfe6f3', 'bet', NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 2, -25, 975, '2026-12-29 23:02:12.555+00', '01a2c40a-3340-7cbb-b3ad-6b2031be1dad', 'bet', NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 3, 37, 1012, '2026-12-29 23:02:12.56+00', '01a2c40a-3340-7cbb-b3ad-6b2031be1dad', 'payout', NULL, NULL),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 2, -25, 975, '2026-12-29 23:02:12.56+00', '01a2c40a-3340-7cbb-b3ad-6b2031be1dad', 'bet', NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 4, -25, 987, '2026-12-29 23:02:12.566+00', '01a2c40a-3340-7cbb-b3ad-6b2031be1dad', 'bet', NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 2, -480, 520, '2026-12-29 23:02:12.956+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 'buy_in', NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 2, -480, 520, '2026-12-29 23:02:12.962+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 'buy_in', NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 2, -480, 520, '2026-12-29 23:02:12.97+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 'buy_in', NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 3, 440, 960, '2026-12-29 23:02:13.203+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 'payout', NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 3, 560, 1080, '2026-12-29 23:02:13.203+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 'payout', NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 4, -4, 1076, '2026-12-29 23:02:13.203+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 'operator', 'fee', NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 3, 440, 960, '2026-12-29 23:02:13.203+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 'payout', NULL, NULL),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', 2, -480, 520, '2026-12-29 23:02:13.483+00', '01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', 'buy_in', NULL, NULL),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', 3, 450, 970, '2026-12-29 23:02:13.569+00', '01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', 'payout', NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 1, 1000, 1000, '2026-12-29 23:02:12.472+00', NULL, 'opening', NULL, NULL),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 1, 1000, 1000, '2026-12-29 23:02:12.57+00', NULL, 'opening', NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 1, 1000, 1000, '2026-12-29 23:02:12.94+00', NULL, 'opening', NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 1, 1000, 1000, '2026-12-29 23:02:12.475+00', NULL, 'opening', NULL, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 1, 1000, 1000, '2026-12-29 23:02:12.52+00', NULL, 'opening', NULL, NULL),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', 1, 1000, 1000, '2026-12-29 23:02:13.48+00', NULL, 'opening', NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 1, 1000, 1000, '2026-12-29 23:02:12.537+00', NULL, 'opening', NULL, NULL),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 1, 1000, 1000, '2026-12-29 23:02:12.541+00', NULL, 'opening', NULL, NULL),
	('1ef4cacc-87cf-433e-9d73-5b4144e46dd1', 1, 1000, 1000, '2026-12-29 23:02:12.783+00', NULL, 'opening', NULL, NULL),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', 1, 1000, 1000, '2026-12-29 23:02:12.853+00', NULL, 'opening', NULL, NULL),
	('fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', 1, 1000, 1000, '2026-12-29 23:02:13.42+00', NULL, 'opening', NULL, NULL),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', 4, 30, 1000, '2026-12-29 23:02:13.579+00', '01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', 'operator', 'void', NULL),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', 2, -10, 990, '2026-12-29 23:02:12.861+00', NULL, 'operator', 'entry_fee', '01a2c40a-3469-76af-bf9c-664bc8658d61'),
	('2ac861d0-ae8a-4894-a65d-8b1a217eb894', 1, 1000, 1000, '2026-12-29 23:02:13.402+00', NULL, 'opening', NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 1, 1000, 1000, '2026-12-29 23:02:12.943+00', NULL, 'opening', NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 1, 1000, 1000, '2026-12-29 23:02:12.946+00', NULL, 'opening', NULL, NULL),
	('2459e97f-f241-4614-8814-10875001c65b', 1, 1000, 1000, '2026-12-29 23:02:13.21+00', NULL, 'opening', NULL, NULL),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 1, 1000, 1000, '2026-12-29 23:02:13.216+00', NULL, 'opening', NULL, NULL),
	('3c587ab4-d0ff-4192-8b9b-64f83b4bf578', 1, 1000, 1000, '2026-12-29 23:02:13.399+00', NULL, 'opening', NULL, NULL),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', 1, 1000, 1000, '2026-12-29 23:02:13.413+00', NULL, 'opening', NULL, NULL);

INSERT INTO public.listing VALUES
	(true, 0, NULL);
INSERT INTO public.log VALUES
	('01a2c40a-2a6a-786a-b9be-508e35498847', '2026-12-29 23:02:10.282+00', 1, 0, 'player', '{"type":"join","player_id":"a5350801-6329-4295-9e47-01d2fa9dfaef","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-2a6a-786a-b9be-508e35498847', '2026-12-29 23:02:10.282+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.692+00', 1, 0, 'player', '{"type":"join","player_id":"cc152ab7-1f24-44ea-868e-4ad95c848e3c","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.692+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.692+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.697+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3H","3S","4C","4H","5C","5S","6C","7C","8D","8H","JS","KC","KH","KS","2H","BJ"]},{"seat":1,"type":"dealt","cards":["5D","6D","6H","8C","9D","9H","9S","TC","TH","JD","QD","QC","AD","AC","AS","2D","2S"]},{"seat":2,"type":"dealt","cards":["4D","4S","5H","7D","7H","7S","8S","9C","TD","JC","JH","QH","QS","KD","AH","2C","RJ"]}]', 'cc152ab7-1f24-44ea-868e-4ad95c848e3c', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.701+00', 5, 0, 'player', '{"type":"bid","points":1}', '[{"seat":0,"type":"bid","points":1}]', 'cc152ab7-1f24-44ea-868e-4ad95c848e3c', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 306221591140209301),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.701+00', 6, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.701+00', 7, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["3D","6S","TS"]}]', NULL, NULL, NULL),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.706+00', 8, 0, 'player', '{"type":"play","cards":["4C","4H","5C","5S","6C","6S"]}', '[{"seat":0,"type":"played","cards":["4C","4H","5C","5S","6C","6S"],"kind":"pair_chain"}]', 'cc152ab7-1f24-44ea-868e-4ad95c848e3c', '7902699b-e42c-8a8e-46fb-bb4501726517', 3958283898664899118),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.706+00', 9, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-29 23:02:10.706+00', 10, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.721+00', 1, 0, 'player', '{"type":"join","player_id":"715ceeab-5600-4cee-b0d7-805bb438f5b6","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.732+00', 2, 1, 'player', '{"type":"join","player_id":"ac9f0802-26b4-43c8-926e-188ee756da1b","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.739+00', 3, 2, 'player', '{"type":"join","player_id":"131d90e6-9f68-46ac-9c34-28eb532f0587","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.743+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '715ceeab-5600-4cee-b0d7-805bb438f5b6', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.747+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'ac9f0802-26b4-43c8-926e-188ee756da1b', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.752+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","4D","4C","4S","5D","5H","7H","8D","9D","TS","JH","QC","QS","KC","KH","KS","2S"]},{"seat":1,"type":"dealt","cards":["3H","5C","6H","6S","8C","9C","9S","TD","TH","JD","JC","JS","QD","2D","2H","BJ","RJ"]},{"seat":2,"type":"dealt","cards":["3C","4H","5S","6C","7D","7C","7S","8H","8S","9H","TC","QH","KD","AD","AC","AH","AS"]}]', '131d90e6-9f68-46ac-9c34-28eb532f0587', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.758+00', 7, 2, 'player', '{"type":"call"}', '[{"seat":2,"type":"called"}]', '131d90e6-9f68-46ac-9c34-28eb532f0587', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.762+00', 8, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '715ceeab-5600-4cee-b0d7-805bb438f5b6', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.766+00', 9, 1, 'player', '{"type":"rob"}', '[{"seat":1,"type":"robbed"}]', 'ac9f0802-26b4-43c8-926e-188ee756da1b', '2c624232-cdd2-2177-1294-dfbb310aca00', 7999760923794911252),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.772+00', 10, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":1,"type":"landlord_chosen","cards":["3S","6D","2C"]}]', '131d90e6-9f68-46ac-9c34-28eb532f0587', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.776+00', 11, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', '715ceeab-5600-4cee-b0d7-805bb438f5b6', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.781+00', 12, 1, 'player', '{"type":"double"}', '[{"seat":1,"type":"double_chosen"}]', 'ac9f0802-26b4-43c8-926e-188ee756da1b', '4fc82b26-aecb-47d2-868c-4efbe3581732', -3695252639427771831),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.786+00', 13, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":1,"type":"doubled"}]', '131d90e6-9f68-46ac-9c34-28eb532f0587', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6302202696219324289),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.892+00', 6, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["5S","QC","AC"]}]', NULL, NULL, NULL),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-29 23:02:10.791+00', 14, 1, 'player', '{"type":"play","cards":["3H","3S","6D","6H","6S"]}', '[{"seat":1,"type":"played","cards":["3H","3S","6D","6H","6S"],"kind":"trio_pair"}]', 'ac9f0802-26b4-43c8-926e-188ee756da1b', '3fdba35f-04dc-8c46-2986-c992bcf87554', 1698463088442628230),
	('01a2c40a-2cae-7500-98af-d0792fcc0813', '2026-12-29 23:02:10.862+00', 1, 0, 'player', '{"type":"join","player_id":"6bb53a86-64a4-48a4-930f-f40f60e04767"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-2cae-7500-98af-d0792fcc0813', '2026-12-29 23:02:10.866+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["4S","AD","5S"],"kind":"wu_gong","points":0},{"type":"shown","round":1,"cards":["6H","8D","AS"],"kind":"wu_gong","points":5},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '6bb53a86-64a4-48a4-930f-f40f60e04767', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', '2026-12-29 23:02:10.88+00', 1, 0, 'player', '{"type":"join","player_id":"2eeeef92-e3ee-4892-9670-6bcacb3cb02b"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', '2026-12-29 23:02:10.885+00', 2, 1, 'player', '{"type":"join","player_id":"a2b71307-501b-4143-8b35-3c9f125a5ba3"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', '2026-12-29 23:02:10.89+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', '2026-12-29 23:02:10.895+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["TD","3S","4D"],"kind":"wu_gong","points":7},{"seat":1,"type":"shown","round":1,"cards":["QC","2D","2S"],"kind":"dan_gong","points":4},{"type":"shown","round":1,"cards":["5H","KH","7D"],"kind":"dan_gong","points":2},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', 'a2b71307-501b-4143-8b35-3c9f125a5ba3', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', '2026-12-29 23:02:10.899+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '2eeeef92-e3ee-4892-9670-6bcacb3cb02b', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c40a-2d83-732c-9509-553c8506377e', '2026-12-29 23:02:11.075+00', 1, 0, 'player', '{"type":"join","player_id":"5018efaf-b75e-4f11-ac2e-45a0170b79a0"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-2d83-732c-9509-553c8506377e', '2026-12-29 23:02:11.08+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":7}]', '5018efaf-b75e-4f11-ac2e-45a0170b79a0', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c40a-2d83-732c-9509-553c8506377e', '2026-12-29 23:02:11.085+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":1},{"seat":0,"type":"missed","indexes":[0,1]}]', '5018efaf-b75e-4f11-ac2e-45a0170b79a0', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c40a-2d83-732c-9509-553c8506377e', '2026-12-29 23:02:11.089+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":4}]', '5018efaf-b75e-4f11-ac2e-45a0170b79a0', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c40a-2d83-732c-9509-553c8506377e', '2026-12-29 23:02:11.094+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":7},{"seat":0,"type":"missed","indexes":[2,3]}]', '5018efaf-b75e-4f11-ac2e-45a0170b79a0', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c40a-2d83-732c-9509-553c8506377e', '2026-12-29 23:02:11.099+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":5}]', '5018efaf-b75e-4f11-ac2e-45a0170b79a0', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c40a-3091-7d74-9ef7-a7fd2c50621d', '2026-12-29 23:02:11.857+00', 1, 0, 'player', '{"type":"join","player_id":"369626ea-9d25-43a4-b675-e493fb929af5","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3091-7d74-9ef7-a7fd2c50621d', '2026-12-29 23:02:11.857+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.885+00', 1, 0, 'player', '{"type":"join","player_id":"1c3dacf4-2d48-4a66-a89b-fa303689bece","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.885+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.885+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.892+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3S","5D","6C","6H","7H","7S","8H","TH","TS","JD","JC","JS","QH","KC","KH","AH","RJ"]},{"seat":1,"type":"dealt","cards":["3D","5C","6D","6S","7D","7C","8C","9D","TD","TC","JH","QD","QS","AD","AS","2D","BJ"]},{"seat":2,"type":"dealt","cards":["3C","3H","4D","4C","4H","4S","5H","8D","8S","9C","9H","9S","KD","KS","2C","2H","2S"]}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.892+00', 5, 1, 'bot', '{"type":"bid","points":1}', '[{"seat":1,"type":"bid","points":1}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.892+00', 7, 2, 'bot', '{"type":"play","cards":["3C","3H","9C","9H","9S"]}', '[{"seat":2,"type":"played","cards":["3C","3H","9C","9H","9S"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.896+00', 8, 0, 'player', '{"type":"play","cards":["6C","6H","JD","JC","JS"]}', '[{"seat":0,"type":"played","cards":["6C","6H","JD","JC","JS"],"kind":"trio_pair"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '7902699b-e42c-8a8e-46fb-bb4501726517', 5812925472221560435),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.896+00', 9, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.896+00', 10, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.9+00', 11, 0, 'player', '{"type":"play","cards":["3S"]}', '[{"seat":0,"type":"played","cards":["3S"],"kind":"solo"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 8812058829632002517),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.9+00', 12, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.9+00', 13, 2, 'bot', '{"type":"play","cards":["QC"]}', '[{"seat":2,"type":"played","cards":["QC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.903+00', 14, 0, 'player', '{"type":"play","cards":["AH"]}', '[{"seat":0,"type":"played","cards":["AH"],"kind":"solo"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '3fdba35f-04dc-8c46-2986-c992bcf87554', 3911848962193681046),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.903+00', 15, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.903+00', 16, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.907+00', 17, 0, 'player', '{"type":"play","cards":["5D"]}', '[{"seat":0,"type":"played","cards":["5D"],"kind":"solo"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 309358397687662803),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.907+00', 18, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.907+00', 19, 2, 'bot', '{"type":"play","cards":["AC"]}', '[{"seat":2,"type":"played","cards":["AC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.913+00', 20, 0, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":0,"type":"played","cards":["RJ"],"kind":"solo"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6674787714632608127),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.913+00', 21, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.913+00', 22, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.918+00', 23, 0, 'player', '{"type":"play","cards":["7H","7S"]}', '[{"seat":0,"type":"played","cards":["7H","7S"],"kind":"pair"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', -1001745165204991087),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.918+00', 24, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.918+00', 25, 2, 'bot', '{"type":"play","cards":["8D","8S"]}', '[{"seat":2,"type":"played","cards":["8D","8S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.923+00', 26, 0, 'player', '{"type":"play","cards":["TH","TS"]}', '[{"seat":0,"type":"played","cards":["TH","TS"],"kind":"pair"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', 'b7a56873-cd77-1f2c-446d-369b649430b6', -6371659389473697682),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.923+00', 27, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.923+00', 28, 2, 'bot', '{"type":"play","cards":["4D","4C","4H","4S"]}', '[{"seat":2,"type":"played","cards":["4D","4C","4H","4S"],"kind":"bomb"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.929+00', 29, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.929+00', 30, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.929+00', 31, 2, 'bot', '{"type":"play","cards":["5H","5S","2C","2H","2S"]}', '[{"seat":2,"type":"played","cards":["5H","5S","2C","2H","2S"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.936+00', 32, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '1c3dacf4-2d48-4a66-a89b-fa303689bece', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6302202696219324289),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.936+00', 33, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '2026-12-29 23:02:11.936+00', 34, 2, 'bot', '{"type":"play","cards":["KD","KS"]}', '[{"seat":2,"type":"played","cards":["KD","KS"],"kind":"pair"},{"seat":0,"type":"settled","net":-60},{"seat":1,"type":"settled","net":-60},{"seat":2,"type":"settled","net":120},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:11.989+00', 1, 0, 'player', '{"type":"join","player_id":"2de76cba-65d6-4ffa-8a71-83c3e337284d","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.003+00', 2, 1, 'player', '{"type":"join","player_id":"ecd4d4c9-f788-45ea-984c-d564c427af5d","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.02+00', 3, 2, 'player', '{"type":"join","player_id":"1e30ed70-09ce-4188-b82d-ee23926fc3dc","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.028+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.034+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.041+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3S","4S","5S","6H","6S","7D","8D","8C","8H","9D","9C","TS","QC","AD","AH","AS"]},{"seat":1,"type":"dealt","cards":["3C","3H","4C","5C","6D","7S","TH","JD","JC","KD","KC","KS","AC","2D","2H","2S","RJ"]},{"seat":2,"type":"dealt","cards":["4D","4H","5D","5H","6C","7H","8S","9H","9S","TD","JH","JS","QD","QH","QS","2C","BJ"]}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.048+00', 7, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.056+00', 8, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.063+00', 9, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"},{"seat":1,"type":"landlord_chosen","cards":["7C","TC","KH"]}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.069+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.075+00', 11, 1, 'player', '{"type":"double"}', '[{"seat":1,"type":"double_chosen"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -3695252639427771831),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.083+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":1,"type":"doubled"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.09+00', 13, 1, 'player', '{"type":"play","cards":["7C"]}', '[{"seat":1,"type":"played","cards":["7C"],"kind":"solo"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 4192737597180232053),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.098+00', 14, 2, 'player', '{"type":"play","cards":["9H"]}', '[{"seat":2,"type":"played","cards":["9H"],"kind":"solo"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '3fdba35f-04dc-8c46-2986-c992bcf87554', -4189019264762636659),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.104+00', 15, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.11+00', 16, 1, 'player', '{"type":"play","cards":["AC"]}', '[{"seat":1,"type":"played","cards":["AC"],"kind":"solo"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', 'e629fa65-98d7-3276-8f7c-726b4b621285', -150085553351572358),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.116+00', 17, 2, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":2,"type":"played","cards":["2C"],"kind":"solo"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 8024838625356194906),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.122+00', 18, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.129+00', 19, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.138+00', 20, 2, 'player', '{"type":"play","cards":["5D","5H"]}', '[{"seat":2,"type":"played","cards":["5D","5H"],"kind":"pair"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 1977879649333805378),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.143+00', 21, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.15+00', 22, 1, 'player', '{"type":"play","cards":["TC","TH"]}', '[{"seat":1,"type":"played","cards":["TC","TH"],"kind":"pair"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 7677973328062504491),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.158+00', 23, 2, 'player', '{"type":"play","cards":["JH","JS"]}', '[{"seat":2,"type":"played","cards":["JH","JS"],"kind":"pair"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', -3077999392116311286),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.164+00', 24, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.171+00', 25, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.18+00', 26, 2, 'player', '{"type":"play","cards":["6C","7H","8S","9S","TD"]}', '[{"seat":2,"type":"played","cards":["6C","7H","8S","9S","TD"],"kind":"straight"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', 'b7a56873-cd77-1f2c-446d-369b649430b6', 7483829240200433411),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.186+00', 27, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.193+00', 28, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.202+00', 29, 2, 'player', '{"type":"play","cards":["4D","4H","QD","QH","QS"]}', '[{"seat":2,"type":"played","cards":["4D","4H","QD","QH","QS"],"kind":"trio_pair"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '59e19706-d51d-39f6-6711-c2653cd7eb12', 3865480992050479046),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.209+00', 30, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.217+00', 31, 1, 'player', '{"type":"play","cards":["JD","JC","2D","2H","2S"]}', '[{"seat":1,"type":"played","cards":["JD","JC","2D","2H","2S"],"kind":"trio_pair"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 7006544960685888865),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.23+00', 32, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.237+00', 33, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.244+00', 34, 1, 'player', '{"type":"play","cards":["3C","KD","KC","KH","KS","RJ"]}', '[{"seat":1,"type":"played","cards":["3C","KD","KC","KH","KS","RJ"],"kind":"four_solos"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 2054636034550336130),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.253+00', 35, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '86e50149-6586-6131-2a9e-0b35558d84f6', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.259+00', 36, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2026-12-29 23:02:12.267+00', 37, 1, 'player', '{"type":"play","cards":["3H","4C","5C","6D","7S"]}', '[{"seat":1,"type":"played","cards":["3H","4C","5C","6D","7S"],"kind":"straight"},{"seat":0,"type":"settled","net":-20},{"seat":1,"type":"settled","net":40},{"seat":2,"type":"settled","net":-20},{"type":"finished"}]', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '76a50887-d8f1-c2e9-3017-55428990ad81', 7200585264598230049),
	('01a2c40a-3238-7645-b709-e92754cccd14', '2026-12-29 23:02:12.28+00', 1, 0, 'player', '{"type":"join","player_id":"bae78a66-4edb-4e83-ac16-ee849fb07289","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3238-7645-b709-e92754cccd14', '2026-12-29 23:02:12.28+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3238-7645-b709-e92754cccd14', '2026-12-29 23:02:12.28+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3238-7645-b709-e92754cccd14', '2026-12-29 23:02:12.283+00', 4, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"cancelled","reason":"abandoned"}]', NULL, NULL, NULL),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.294+00', 1, 0, 'player', '{"type":"join","player_id":"f06eb153-8b21-464a-8ed5-cdbd4aa302b4","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.294+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.294+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.301+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4H","5D","5H","6C","7H","8C","9C","TC","TS","JC","QD","KD","KC","AC","2H","2S","RJ"]},{"seat":1,"type":"dealt","cards":["3C","3H","3S","4D","4C","5C","5S","6S","8H","9H","9S","JD","JH","JS","QC","KH","AH"]},{"seat":2,"type":"dealt","cards":["4S","6D","6H","7D","7C","7S","8D","8S","9D","TD","TH","QS","AD","AS","2D","2C","BJ"]}]', 'f06eb153-8b21-464a-8ed5-cdbd4aa302b4', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.301+00', 5, 2, 'bot', '{"type":"bid","points":2}', '[{"seat":2,"type":"bid","points":2}]', NULL, NULL, NULL),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.307+00', 6, 0, 'player', '{"type":"bid","points":3}', '[{"seat":0,"type":"bid","points":3},{"seat":0,"type":"landlord_chosen","cards":["3D","QH","KS"]}]', 'f06eb153-8b21-464a-8ed5-cdbd4aa302b4', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 5204865782297505236),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.313+00', 7, 0, 'player', '{"type":"play","cards":["3D","4H","5D","6C","7H","8C","9C","TC","JC"]}', '[{"seat":0,"type":"played","cards":["3D","4H","5D","6C","7H","8C","9C","TC","JC"],"kind":"straight"}]', 'f06eb153-8b21-464a-8ed5-cdbd4aa302b4', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -626179490547429399),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.313+00', 8, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-29 23:02:12.313+00', 9, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.34+00', 1, 0, 'player', '{"type":"join","player_id":"f6720926-fc95-4911-94cd-284e44407fad","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.35+00', 2, 1, 'player', '{"type":"join","player_id":"0732695c-9a1f-4a58-9a96-2b4183f6a436","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.362+00', 3, 2, 'player', '{"type":"join","player_id":"7805e2c8-09c0-414f-8d96-6579e7b687ca","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.369+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'f6720926-fc95-4911-94cd-284e44407fad', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.375+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '0732695c-9a1f-4a58-9a96-2b4183f6a436', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.382+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3S","4D","5C","5S","6C","7H","8C","8S","9D","9H","TS","JC","QH","KD","KC","AD","2D"]},{"seat":1,"type":"dealt","cards":["4S","5H","6H","7D","7C","9S","TD","TC","TH","JH","JS","QD","QC","AC","AH","2S","BJ"]},{"seat":2,"type":"dealt","cards":["3D","3C","3H","4H","6S","7S","8D","8H","9C","JD","QS","KH","KS","AS","2C","2H","RJ"]}]', '7805e2c8-09c0-414f-8d96-6579e7b687ca', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.389+00', 7, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', '0732695c-9a1f-4a58-9a96-2b4183f6a436', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.397+00', 8, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '7805e2c8-09c0-414f-8d96-6579e7b687ca', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.402+00', 9, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"},{"seat":1,"type":"landlord_chosen","cards":["4C","5D","6D"]}]', 'f6720926-fc95-4911-94cd-284e44407fad', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.407+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'f6720926-fc95-4911-94cd-284e44407fad', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.414+00', 11, 1, 'player', '{"type":"double"}', '[{"seat":1,"type":"double_chosen"}]', '0732695c-9a1f-4a58-9a96-2b4183f6a436', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -3695252639427771831),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.422+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":1,"type":"doubled"}]', '7805e2c8-09c0-414f-8d96-6579e7b687ca', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-29 23:02:12.434+00', 13, 1, 'player', '{"type":"play","cards":["4C","4S","5D","5H","6D","6H","7D","7C"]}', '[{"seat":1,"type":"played","cards":["4C","4S","5D","5H","6D","6H","7D","7C"],"kind":"pair_chain"}]', '0732695c-9a1f-4a58-9a96-2b4183f6a436', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 8170314591142492134),
	('01a2c40a-32e1-7317-988c-6408ae991584', '2026-12-29 23:02:12.449+00', 1, 0, 'player', '{"type":"join","player_id":"042570ae-9514-4cac-aa6e-351757181b2f"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-32e1-7317-988c-6408ae991584', '2026-12-29 23:02:12.455+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["JS","4H","2D"],"kind":"dan_gong","points":6},{"type":"shown","round":1,"cards":["5H","KS","4D"],"kind":"dan_gong","points":9},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '042570ae-9514-4cac-aa6e-351757181b2f', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c40a-32e1-7317-988c-6408ae991584', '2026-12-29 23:02:12.461+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["AD","2H","KC"],"kind":"dan_gong","points":3},{"type":"shown","round":2,"cards":["2S","AC","JH"],"kind":"dan_gong","points":3},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '042570ae-9514-4cac-aa6e-351757181b2f', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c40a-32e1-7317-988c-6408ae991584', '2026-12-29 23:02:12.467+00', 4, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":3,"cards":["AS","7C","8H"],"kind":"wu_gong","points":6},{"type":"shown","round":3,"cards":["JD","5S","2C"],"kind":"dan_gong","points":7},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '042570ae-9514-4cac-aa6e-351757181b2f', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c40a-32e1-7317-988c-6408ae991584', '2026-12-29 23:02:12.47+00', 5, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.478+00', 1, 0, 'player', '{"type":"join","player_id":"26e7a08b-6065-4bc4-9ef6-c726b97281da"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.484+00', 2, 1, 'player', '{"type":"join","player_id":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.489+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '26e7a08b-6065-4bc4-9ef6-c726b97281da', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.495+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["JH","AC","7D"],"kind":"dan_gong","points":8},{"seat":1,"type":"shown","round":1,"cards":["8C","8S","KH"],"kind":"dan_gong","points":6},{"type":"shown","round":1,"cards":["5D","6C","9D"],"kind":"wu_gong","points":0},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":12,"outcome":"win"}]', '998daf4c-30aa-4f1e-bf0b-0a9f2861e488', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.5+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '26e7a08b-6065-4bc4-9ef6-c726b97281da', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.506+00', 6, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 5"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["QD","JC","9S"],"kind":"shuang_gong","points":9},{"seat":1,"type":"shown","round":2,"cards":["JD","7H","2S"],"kind":"dan_gong","points":9},{"type":"shown","round":2,"cards":["AC","7S","8S"],"kind":"wu_gong","points":6},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', '998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6207676870312882646),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.511+00', 7, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 6"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '26e7a08b-6065-4bc4-9ef6-c726b97281da', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -395528856768989936),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.514+00', 8, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"}]', NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '2026-12-29 23:02:12.516+00', 9, 1, 'player', '{"type":"leave"}', '[{"seat":1,"type":"left"},{"seat":0,"type":"shown","round":3,"cards":["4S","3C","8C"],"kind":"wu_gong","points":5},{"type":"shown","round":3,"cards":["6S","QD","QS"],"kind":"shuang_gong","points":6},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c40a-3330-7af2-93df-8cd187bfe6f3', '2026-12-29 23:02:12.528+00', 1, 0, 'player', '{"type":"join","player_id":"de7da945-805f-4616-b863-3892a2fa5ea7"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3330-7af2-93df-8cd187bfe6f3', '2026-12-29 23:02:12.532+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["8S","TS","9H"],"kind":"wu_gong","points":7},{"type":"shown","round":1,"cards":["2C","QH","QC"],"kind":"shuang_gong","points":2},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', 'de7da945-805f-4616-b863-3892a2fa5ea7', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '2026-12-29 23:02:12.544+00', 1, 0, 'player', '{"type":"join","player_id":"3a74c14f-6d1a-46e9-9bd8-6972e9664b6d"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '2026-12-29 23:02:12.549+00', 2, 1, 'player', '{"type":"join","player_id":"3c1455ac-3fe3-401c-a9fe-421b4e65a816"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '2026-12-29 23:02:12.555+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '2026-12-29 23:02:12.56+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["5D","7S","4H"],"kind":"wu_gong","points":6},{"seat":1,"type":"shown","round":1,"cards":["8H","3C","2H"],"kind":"wu_gong","points":3},{"type":"shown","round":1,"cards":["AS","JH","2S"],"kind":"dan_gong","points":3},{"seat":0,"type":"settled","net":12,"outcome":"win"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', '3c1455ac-3fe3-401c-a9fe-421b4e65a816', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '2026-12-29 23:02:12.566+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.573+00', 1, 0, 'player', '{"type":"join","player_id":"cdf6a613-c3e7-4c2d-b35e-5888aac8eff0"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.58+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":3}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.586+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":5},{"seat":0,"type":"missed","indexes":[0,1]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.368+00', 43, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '73475cb4-0a56-8e8d-a8a0-45ced110137e', 6302202696219324289),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.591+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":6}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.597+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":4},{"seat":0,"type":"missed","indexes":[2,3]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.605+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":1}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.613+00', 7, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":2},{"seat":0,"type":"missed","indexes":[4,5]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 8518521035799294763),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.619+00', 8, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":5}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '7902699b-e42c-8a8e-46fb-bb4501726517', 307155870113452899),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.624+00', 9, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":7},{"seat":0,"type":"missed","indexes":[6,7]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '2c624232-cdd2-2177-1294-dfbb310aca00', 4743845459809507216),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.629+00', 10, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":6}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -1065757604941083153),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.635+00', 11, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":0},{"seat":0,"type":"missed","indexes":[8,9]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 904212023963810867),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.64+00', 12, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":0}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '4fc82b26-aecb-47d2-868c-4efbe3581732', -2669836982674308778),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.649+00', 13, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":2},{"seat":0,"type":"missed","indexes":[10,11]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3222088544541563083),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.655+00', 14, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":4}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2774679765684537623),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.66+00', 15, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":1},{"seat":0,"type":"missed","indexes":[12,13]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '8527a891-e224-1369-50ff-32ca212b45bc', 5060586372051051470),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.665+00', 16, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":7}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'e629fa65-98d7-3276-8f7c-726b4b621285', 1594023736804493707),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.67+00', 17, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":3},{"seat":0,"type":"missed","indexes":[14,15]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -7518298028563770265),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.676+00', 18, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":0}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '4523540f-1504-cd17-100c-4835e85b7eef', 904212023963810867),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.683+00', 19, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":0},{"seat":0,"type":"matched","indexes":[9,10]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '4ec9599f-c203-d176-a301-536c2e091a19', -2669836982674308778),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.69+00', 20, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":1}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 7969740595377905220),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.699+00', 21, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":1},{"seat":0,"type":"matched","indexes":[4,13]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 5060586372051051470),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.707+00', 22, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":2}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 8518521035799294763),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.713+00', 23, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":2},{"seat":0,"type":"matched","indexes":[5,11]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', -3222088544541563083),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.719+00', 24, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":3}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '535fa30d-7e25-dd8a-49f1-536779734ec8', -4532500498837751060),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.726+00', 25, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":3},{"seat":0,"type":"matched","indexes":[0,15]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'c2356069-e9d1-e79c-a924-378153cfbbfb', -7518298028563770265),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.732+00', 26, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":4}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'b7a56873-cd77-1f2c-446d-369b649430b6', -1298112324067849464),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.738+00', 27, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":4},{"seat":0,"type":"matched","indexes":[3,12]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -2774679765684537623),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.743+00', 28, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":5}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '670671cd-9740-4156-226e-507973f2ab83', 1290588696695044955),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.75+00', 29, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":5},{"seat":0,"type":"matched","indexes":[1,6]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '59e19706-d51d-39f6-6711-c2653cd7eb12', 307155870113452899),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.756+00', 30, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":6}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '35135aaa-6cc2-3891-b40c-b3f378c53a17', -3729202687378609255),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.761+00', 31, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":6},{"seat":0,"type":"matched","indexes":[2,8]}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -1065757604941083153),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.768+00', 32, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":7}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 4743845459809507216),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', '2026-12-29 23:02:12.776+00', 33, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":7},{"seat":0,"type":"matched","indexes":[7,14]},{"type":"finished"}]', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 1594023736804493707),
	('01a2c40a-3436-7d75-8efd-496d24aaa630', '2026-12-29 23:02:12.79+00', 1, 0, 'player', '{"type":"join","player_id":"1ef4cacc-87cf-433e-9d73-5b4144e46dd1"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3436-7d75-8efd-496d24aaa630', '2026-12-29 23:02:12.803+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":1}]', '1ef4cacc-87cf-433e-9d73-5b4144e46dd1', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c40a-3436-7d75-8efd-496d24aaa630', '2026-12-29 23:02:12.808+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":5},{"seat":0,"type":"missed","indexes":[0,1]}]', '1ef4cacc-87cf-433e-9d73-5b4144e46dd1', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c40a-3436-7d75-8efd-496d24aaa630', '2026-12-29 23:02:12.814+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":5}]', '1ef4cacc-87cf-433e-9d73-5b4144e46dd1', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c40a-3436-7d75-8efd-496d24aaa630', '2026-12-29 23:02:12.819+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":3},{"seat":0,"type":"missed","indexes":[2,3]}]', '1ef4cacc-87cf-433e-9d73-5b4144e46dd1', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c40a-3436-7d75-8efd-496d24aaa630', '2026-12-29 23:02:12.824+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":6}]', '1ef4cacc-87cf-433e-9d73-5b4144e46dd1', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.866+00', 1, 0, 'player', '{"type":"join","player_id":"b1a8bc55-20ee-4c76-8e81-5304416513d7","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.866+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.866+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.873+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4C","4H","4S","5S","6S","8S","9D","9C","TC","TS","JH","QC","QH","AD","AC","AH","2S"]},{"seat":1,"type":"dealt","cards":["3D","3C","3H","4D","5D","6C","7C","8D","8C","8H","TD","JD","JC","JS","KC","KH","2H"]},{"seat":2,"type":"dealt","cards":["5C","5H","6H","7D","7H","7S","9H","9S","TH","QD","QS","KS","AS","2D","2C","BJ","RJ"]}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.878+00', 5, 0, 'player', '{"type":"bid","points":1}', '[{"seat":0,"type":"bid","points":1}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 306221591140209301),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.878+00', 6, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.878+00', 7, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["3S","6D","KD"]}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.878+00', 8, 2, 'bot', '{"type":"play","cards":["5C","5H"]}', '[{"seat":2,"type":"played","cards":["5C","5H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.882+00', 9, 0, 'player', '{"type":"play","cards":["9D","9C"]}', '[{"seat":0,"type":"played","cards":["9D","9C"],"kind":"pair"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '2c624232-cdd2-2177-1294-dfbb310aca00', -1289738746386106368),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.882+00', 10, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.882+00', 11, 2, 'bot', '{"type":"play","cards":["QD","QS"]}', '[{"seat":2,"type":"played","cards":["QD","QS"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.888+00', 12, 0, 'player', '{"type":"play","cards":["AD","AC"]}', '[{"seat":0,"type":"played","cards":["AD","AC"],"kind":"pair"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '4fc82b26-aecb-47d2-868c-4efbe3581732', 916941887433347324),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.888+00', 13, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.888+00', 14, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.892+00', 15, 0, 'player', '{"type":"play","cards":["4C"]}', '[{"seat":0,"type":"played","cards":["4C"],"kind":"solo"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '8527a891-e224-1369-50ff-32ca212b45bc', -4248095565113494538),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.892+00', 16, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.892+00', 17, 2, 'bot', '{"type":"play","cards":["TH"]}', '[{"seat":2,"type":"played","cards":["TH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.896+00', 18, 0, 'player', '{"type":"play","cards":["JH"]}', '[{"seat":0,"type":"played","cards":["JH"],"kind":"solo"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '4523540f-1504-cd17-100c-4835e85b7eef', -9048968343481223782),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.896+00', 19, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.896+00', 20, 2, 'bot', '{"type":"play","cards":["AS"]}', '[{"seat":2,"type":"played","cards":["AS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.901+00', 21, 0, 'player', '{"type":"play","cards":["2S"]}', '[{"seat":0,"type":"played","cards":["2S"],"kind":"solo"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', -2128474577281338796),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.901+00', 22, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.901+00', 23, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.905+00', 24, 0, 'player', '{"type":"play","cards":["4H"]}', '[{"seat":0,"type":"played","cards":["4H"],"kind":"solo"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '535fa30d-7e25-dd8a-49f1-536779734ec8', -6121628569275321260),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.905+00', 25, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.905+00', 26, 2, 'bot', '{"type":"play","cards":["6D"]}', '[{"seat":2,"type":"played","cards":["6D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.909+00', 27, 0, 'player', '{"type":"play","cards":["8S"]}', '[{"seat":0,"type":"played","cards":["8S"],"kind":"solo"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '5f9c4ab0-8cac-7457-e911-1a30e4664920', -4316891261005949666),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.909+00', 28, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.909+00', 29, 2, 'bot', '{"type":"play","cards":["2D"]}', '[{"seat":2,"type":"played","cards":["2D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.913+00', 30, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.913+00', 31, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.913+00', 32, 2, 'bot', '{"type":"play","cards":["6H"]}', '[{"seat":2,"type":"played","cards":["6H"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.917+00', 33, 0, 'player', '{"type":"play","cards":["TC"]}', '[{"seat":0,"type":"played","cards":["TC"],"kind":"solo"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 1822881403845556766),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.917+00', 34, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.917+00', 35, 2, 'bot', '{"type":"play","cards":["2C"]}', '[{"seat":2,"type":"played","cards":["2C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.921+00', 36, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.921+00', 37, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.921+00', 38, 2, 'bot', '{"type":"play","cards":["9H","9S"]}', '[{"seat":2,"type":"played","cards":["9H","9S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.925+00', 39, 0, 'player', '{"type":"play","cards":["QC","QH"]}', '[{"seat":0,"type":"played","cards":["QC","QH"],"kind":"pair"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', -3072496997178898980),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.925+00', 40, 1, 'bot', '{"type":"play","cards":["KC","KH"]}', '[{"seat":1,"type":"played","cards":["KC","KH"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.925+00', 41, 2, 'bot', '{"type":"play","cards":["BJ","RJ"]}', '[{"seat":2,"type":"played","cards":["BJ","RJ"],"kind":"rocket"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.929+00', 42, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '3d914f93-48c9-cc0f-f8a7-9716700b9fcd', 6302202696219324289),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.929+00', 43, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.929+00', 44, 2, 'bot', '{"type":"play","cards":["KD","KS"]}', '[{"seat":2,"type":"played","cards":["KD","KS"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.933+00', 45, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '71ee45a3-c0db-9a98-65f7-313dd3372cf6', 6302202696219324289),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.933+00', 46, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', '2026-12-29 23:02:12.933+00', 47, 2, 'bot', '{"type":"play","cards":["3S","7D","7H","7S"]}', '[{"seat":2,"type":"played","cards":["3S","7D","7H","7S"],"kind":"trio_solo"},{"seat":0,"type":"settled","net":-60},{"seat":1,"type":"settled","net":-60},{"seat":2,"type":"settled","net":120},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.956+00', 1, 0, 'player', '{"type":"join","player_id":"94c53adf-429e-4ab3-b50e-2c58d5e52e30","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.962+00', 2, 1, 'player', '{"type":"join","player_id":"08eaec99-6e34-4d46-a1e3-d560d78b8cde","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.97+00', 3, 2, 'player', '{"type":"join","player_id":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.379+00', 46, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '811786ad-1ae7-4adf-dd20-dd0372abaaeb', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.975+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.981+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.988+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3S","5D","5H","5S","6C","8C","9D","9H","JD","QD","KD","KC","AH","AS","2C","2H","BJ"]},{"seat":1,"type":"dealt","cards":["3D","3H","4C","4H","6S","7C","8D","8H","8S","9S","TD","TH","JC","QC","AD","AC","2D"]},{"seat":2,"type":"dealt","cards":["3C","4D","4S","6D","7D","7H","7S","9C","TC","JH","JS","QH","QS","KH","KS","2S","RJ"]}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.993+00', 7, 0, 'player', '{"type":"bid","points":2}', '[{"seat":0,"type":"bid","points":2}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -8308138115205066628),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:12.999+00', 8, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.006+00', 9, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["5C","6H","TS"]}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.01+00', 10, 0, 'player', '{"type":"play","cards":["6C","6H"]}', '[{"seat":0,"type":"played","cards":["6C","6H"],"kind":"pair"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -6288228850941954574),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.015+00', 11, 1, 'player', '{"type":"play","cards":["8D","8H"]}', '[{"seat":1,"type":"played","cards":["8D","8H"],"kind":"pair"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -3711290893783705832),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.021+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.025+00', 13, 0, 'player', '{"type":"play","cards":["KD","KC"]}', '[{"seat":0,"type":"played","cards":["KD","KC"],"kind":"pair"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 3399768922514021753),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.031+00', 14, 1, 'player', '{"type":"play","cards":["AD","AC"]}', '[{"seat":1,"type":"played","cards":["AD","AC"],"kind":"pair"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '3fdba35f-04dc-8c46-2986-c992bcf87554', 916941887433347324),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.037+00', 15, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.041+00', 16, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.047+00', 17, 1, 'player', '{"type":"play","cards":["3D","3H"]}', '[{"seat":1,"type":"played","cards":["3D","3H"],"kind":"pair"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 7670907325476402216),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.054+00', 18, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.059+00', 19, 0, 'player', '{"type":"play","cards":["AH","AS"]}', '[{"seat":0,"type":"played","cards":["AH","AS"],"kind":"pair"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '4ec9599f-c203-d176-a301-536c2e091a19', 3345513761196681775),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.064+00', 20, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.071+00', 21, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.075+00', 22, 0, 'player', '{"type":"play","cards":["3S"]}', '[{"seat":0,"type":"played","cards":["3S"],"kind":"solo"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 8812058829632002517),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.08+00', 23, 1, 'player', '{"type":"play","cards":["TD"]}', '[{"seat":1,"type":"played","cards":["TD"],"kind":"solo"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 8745761929688734647),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.087+00', 24, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.091+00', 25, 0, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":0,"type":"played","cards":["2C"],"kind":"solo"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 8024838625356194906),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.096+00', 26, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.102+00', 27, 2, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":2,"type":"played","cards":["RJ"],"kind":"solo"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 6674787714632608127),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.107+00', 28, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.112+00', 29, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.118+00', 30, 2, 'player', '{"type":"play","cards":["4D","4S"]}', '[{"seat":2,"type":"played","cards":["4D","4S"],"kind":"pair"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 9020390103892200943),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.123+00', 31, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.128+00', 32, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.134+00', 33, 2, 'player', '{"type":"play","cards":["6D"]}', '[{"seat":2,"type":"played","cards":["6D"],"kind":"solo"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 1941569712290025268),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.139+00', 34, 0, 'player', '{"type":"play","cards":["9D"]}', '[{"seat":0,"type":"played","cards":["9D"],"kind":"solo"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 6811753411634068116),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.144+00', 35, 1, 'player', '{"type":"play","cards":["QC"]}', '[{"seat":1,"type":"played","cards":["QC"],"kind":"solo"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '86e50149-6586-6131-2a9e-0b35558d84f6', 8941516719648264460),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.15+00', 36, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.154+00', 37, 0, 'player', '{"type":"play","cards":["5D","5C","5H","5S"]}', '[{"seat":0,"type":"played","cards":["5D","5C","5H","5S"],"kind":"bomb"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '76a50887-d8f1-c2e9-3017-55428990ad81', 2748414309978363892),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.16+00', 38, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.166+00', 39, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.171+00', 40, 0, 'player', '{"type":"play","cards":["2H"]}', '[{"seat":0,"type":"played","cards":["2H"],"kind":"solo"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '0b918943-df09-62bc-7a18-24c0555a3893', 7708343234956386539),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.176+00', 41, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', 'd59eced1-ded0-7f84-c145-592f65bdf854', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.182+00', 42, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '3d914f93-48c9-cc0f-f8a7-9716700b9fcd', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.186+00', 43, 0, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":0,"type":"played","cards":["BJ"],"kind":"solo"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '73475cb4-0a56-8e8d-a8a0-45ced110137e', -3326068921780958526),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.192+00', 44, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '44cb730c-4204-80a0-477b-505ae68af508', 6302202696219324289),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.198+00', 45, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '71ee45a3-c0db-9a98-65f7-313dd3372cf6', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.373+00', 44, 0, 'player', '{"type":"play","cards":["QD","QC"]}', '[{"seat":0,"type":"played","cards":["QD","QC"],"kind":"pair"}]', '2459e97f-f241-4614-8814-10875001c65b', '44cb730c-4204-80a0-477b-505ae68af508', -4212458764992189049),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.373+00', 45, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '2026-12-29 23:02:13.203+00', 46, 0, 'player', '{"type":"play","cards":["8C","9H","TS","JD","QD"]}', '[{"seat":0,"type":"played","cards":["8C","9H","TS","JD","QD"],"kind":"straight"},{"seat":0,"type":"settled","net":80},{"seat":1,"type":"settled","net":-40},{"seat":2,"type":"settled","net":-40},{"type":"finished"}]', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '811786ad-1ae7-4adf-dd20-dd0372abaaeb', -8874141970955373181),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.218+00', 1, NULL, 'server', '{"type":"open_room","room":{"hands":1,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]}}', '[{"type":"room_opened"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.218+00', 2, 0, 'player', '{"type":"join","player_id":"2459e97f-f241-4614-8814-10875001c65b","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.218+00', 3, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.222+00', 4, 2, 'player', '{"type":"join","player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.226+00', 5, 0, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":0,"type":"readied"}]', '2459e97f-f241-4614-8814-10875001c65b', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.23+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","3S","4D","4H","7D","9C","9H","JD","JC","JH","JS","KD","KH","KS","AS","2S","BJ"]},{"seat":1,"type":"dealt","cards":["3H","5D","5H","5S","6S","8D","8C","9D","TC","TH","TS","KC","AD","AH","2D","2C","2H"]},{"seat":2,"type":"dealt","cards":["3D","4C","4S","5C","6D","6H","7C","7H","7S","8H","8S","9S","TD","QH","QS","AC","RJ"]}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.235+00', 7, 0, 'player', '{"type":"bid","points":3}', '[{"seat":0,"type":"bid","points":3},{"seat":0,"type":"landlord_chosen","cards":["6C","QD","QC"]}]', '2459e97f-f241-4614-8814-10875001c65b', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 5204865782297505236),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.24+00', 8, 0, 'player', '{"type":"play","cards":["4D","4H"]}', '[{"seat":0,"type":"played","cards":["4D","4H"],"kind":"pair"}]', '2459e97f-f241-4614-8814-10875001c65b', '7902699b-e42c-8a8e-46fb-bb4501726517', -4473329788696830196),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.24+00', 9, 1, 'bot', '{"type":"play","cards":["8D","8C"]}', '[{"seat":1,"type":"played","cards":["8D","8C"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.245+00', 10, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.25+00', 11, 0, 'player', '{"type":"play","cards":["9C","9H"]}', '[{"seat":0,"type":"played","cards":["9C","9H"],"kind":"pair"}]', '2459e97f-f241-4614-8814-10875001c65b', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 2842519695314245141),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.25+00', 12, 1, 'bot', '{"type":"play","cards":["AD","AH"]}', '[{"seat":1,"type":"played","cards":["AD","AH"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.257+00', 13, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.262+00', 14, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2459e97f-f241-4614-8814-10875001c65b', '3fdba35f-04dc-8c46-2986-c992bcf87554', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.262+00', 15, 1, 'bot', '{"type":"play","cards":["3H","5D","5H","5S"]}', '[{"seat":1,"type":"played","cards":["3H","5D","5H","5S"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.268+00', 16, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.273+00', 17, 0, 'player', '{"type":"play","cards":["6C","KD","KH","KS"]}', '[{"seat":0,"type":"played","cards":["6C","KD","KH","KS"],"kind":"trio_solo"}]', '2459e97f-f241-4614-8814-10875001c65b', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 3248039244597974518),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.273+00', 18, 1, 'bot', '{"type":"play","cards":["6S","2D","2C","2H"]}', '[{"seat":1,"type":"played","cards":["6S","2D","2C","2H"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.279+00', 19, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.286+00', 20, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2459e97f-f241-4614-8814-10875001c65b', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.286+00', 21, 1, 'bot', '{"type":"play","cards":["9D","TC","TH","TS"]}', '[{"seat":1,"type":"played","cards":["9D","TC","TH","TS"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.291+00', 22, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.296+00', 23, 0, 'player', '{"type":"play","cards":["7D","JD","JC","JH"]}', '[{"seat":0,"type":"played","cards":["7D","JD","JC","JH"],"kind":"trio_solo"}]', '2459e97f-f241-4614-8814-10875001c65b', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 8648768927867875711),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.296+00', 24, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.303+00', 25, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.308+00', 26, 0, 'player', '{"type":"play","cards":["3C","3S"]}', '[{"seat":0,"type":"played","cards":["3C","3S"],"kind":"pair"}]', '2459e97f-f241-4614-8814-10875001c65b', 'b7a56873-cd77-1f2c-446d-369b649430b6', 7439804868712994280),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.308+00', 27, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.314+00', 28, 2, 'player', '{"type":"play","cards":["QH","QS"]}', '[{"seat":2,"type":"played","cards":["QH","QS"],"kind":"pair"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '670671cd-9740-4156-226e-507973f2ab83', -5418895282668827192),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.319+00', 29, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2459e97f-f241-4614-8814-10875001c65b', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.319+00', 30, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.325+00', 31, 2, 'player', '{"type":"play","cards":["4C"]}', '[{"seat":2,"type":"played","cards":["4C"],"kind":"solo"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -4248095565113494538),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.33+00', 32, 0, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":0,"type":"played","cards":["BJ"],"kind":"solo"}]', '2459e97f-f241-4614-8814-10875001c65b', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', -3326068921780958526),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.33+00', 33, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.336+00', 34, 2, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":2,"type":"played","cards":["RJ"],"kind":"solo"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 6674787714632608127),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.341+00', 35, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2459e97f-f241-4614-8814-10875001c65b', '86e50149-6586-6131-2a9e-0b35558d84f6', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.341+00', 36, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.347+00', 37, 2, 'player', '{"type":"play","cards":["3D","4S","5C","6D","7C","8H"]}', '[{"seat":2,"type":"played","cards":["3D","4S","5C","6D","7C","8H"],"kind":"straight"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '76a50887-d8f1-c2e9-3017-55428990ad81', -3275622596742949169),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.352+00', 38, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '2459e97f-f241-4614-8814-10875001c65b', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.352+00', 39, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.358+00', 40, 2, 'player', '{"type":"play","cards":["7H"]}', '[{"seat":2,"type":"played","cards":["7H"],"kind":"solo"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '0b918943-df09-62bc-7a18-24c0555a3893', 2397873740194115994),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.363+00', 41, 0, 'player', '{"type":"play","cards":["2S"]}', '[{"seat":0,"type":"played","cards":["2S"],"kind":"solo"}]', '2459e97f-f241-4614-8814-10875001c65b', 'd59eced1-ded0-7f84-c145-592f65bdf854', -2128474577281338796),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.363+00', 42, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.384+00', 47, 0, 'player', '{"type":"play","cards":["AS"]}', '[{"seat":0,"type":"played","cards":["AS"],"kind":"solo"}]', '2459e97f-f241-4614-8814-10875001c65b', '25fc0e70-96fc-6537-1820-2dc30b0c580b', 2845289323091203273),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.384+00', 48, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.39+00', 49, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '713df90e-6aeb-43da-8aa3-8efdae62d046', '98010bd9-270f-9b10-0b62-14a21754fd33', 6302202696219324289),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2026-12-29 23:02:13.394+00', 50, 0, 'player', '{"type":"play","cards":["JS"]}', '[{"seat":0,"type":"played","cards":["JS"],"kind":"solo"},{"seat":0,"type":"settled","net":60},{"seat":1,"type":"settled","net":-30},{"seat":2,"type":"settled","net":-30},{"type":"finished"}]', '2459e97f-f241-4614-8814-10875001c65b', '0e17daca-5f3e-175f-448b-acace3bc0da4', -4378424510284957437),
	('01a2c40a-369d-7b02-a448-807e804a897a', '2026-12-29 23:02:13.405+00', 1, NULL, 'server', '{"type":"open_room","room":{"hands":3,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]}}', '[{"type":"room_opened"}]', NULL, NULL, NULL),
	('01a2c40a-369d-7b02-a448-807e804a897a', '2026-12-29 23:02:13.405+00', 2, 0, 'player', '{"type":"join","player_id":"3c587ab4-d0ff-4192-8b9b-64f83b4bf578","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-369d-7b02-a448-807e804a897a', '2026-12-29 23:02:13.405+00', 3, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-369d-7b02-a448-807e804a897a', '2026-12-29 23:02:13.409+00', 4, 2, 'player', '{"type":"join","player_id":"2ac861d0-ae8a-4894-a65d-8b1a217eb894","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-36af-7f21-9f50-364786656be9', '2026-12-29 23:02:13.423+00', 1, 0, 'player', '{"type":"join","player_id":"0c3107e8-1afa-462a-97c8-e1e8367d4621"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-36af-7f21-9f50-364786656be9', '2026-12-29 23:02:13.428+00', 2, 1, 'player', '{"type":"join","player_id":"fc67a968-d55b-45a3-9f9d-73ba9fb2a55a"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-36af-7f21-9f50-364786656be9', '2026-12-29 23:02:13.435+00', 3, 0, 'player', '{"type":"ready"}', '[{"seat":0,"type":"readied"}]', '0c3107e8-1afa-462a-97c8-e1e8367d4621', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 5587326272696527967),
	('01a2c40a-36af-7f21-9f50-364786656be9', '2026-12-29 23:02:13.44+00', 4, 1, 'player', '{"type":"ready"}', '[{"seat":1,"type":"readied"},{"seat":0,"type":"laid"}]', 'fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5587326272696527967),
	('01a2c40a-36af-7f21-9f50-364786656be9', '2026-12-29 23:02:13.446+00', 5, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":2}]', '0c3107e8-1afa-462a-97c8-e1e8367d4621', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -4532500498837751060),
	('01a2c40a-36af-7f21-9f50-364786656be9', '2026-12-29 23:02:13.453+00', 6, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":2},{"seat":0,"type":"matched","indexes":[0,1]}]', '0c3107e8-1afa-462a-97c8-e1e8367d4621', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 1290588696695044955),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.483+00', 1, 0, 'player', '{"type":"join","player_id":"559628b2-0dfe-4adf-acf0-e5c60d9e9607","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.483+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.483+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.488+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["4H","5D","5S","6H","6S","7C","8D","8H","9C","TD","QC","KD","KS","AD","2D","2H","BJ"]},{"seat":1,"type":"dealt","cards":["3D","3C","3H","3S","4C","5C","7D","8C","9H","TC","TS","JH","QD","AC","AH","2C","RJ"]},{"seat":2,"type":"dealt","cards":["4S","5H","6D","6C","7H","7S","8S","TH","JD","JC","JS","QH","QS","KC","KH","AS","2S"]}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.488+00', 5, 2, 'bot', '{"type":"bid","points":1}', '[{"seat":2,"type":"bid","points":1}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.497+00', 6, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.497+00', 7, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["4D","9D","9S"]}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.497+00', 8, 1, 'bot', '{"type":"play","cards":["5C"]}', '[{"seat":1,"type":"played","cards":["5C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.497+00', 9, 2, 'bot', '{"type":"play","cards":["6D"]}', '[{"seat":2,"type":"played","cards":["6D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.502+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.502+00', 11, 1, 'bot', '{"type":"play","cards":["TC"]}', '[{"seat":1,"type":"played","cards":["TC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.502+00', 12, 2, 'bot', '{"type":"play","cards":["AS"]}', '[{"seat":2,"type":"played","cards":["AS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.507+00', 13, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.507+00', 14, 1, 'bot', '{"type":"play","cards":["2C"]}', '[{"seat":1,"type":"played","cards":["2C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.507+00', 15, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.511+00', 16, 0, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":0,"type":"played","cards":["BJ"],"kind":"solo"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', 'e629fa65-98d7-3276-8f7c-726b4b621285', -3326068921780958526),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.511+00', 17, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.511+00', 18, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.516+00', 19, 0, 'player', '{"type":"play","cards":["5D"]}', '[{"seat":0,"type":"played","cards":["5D"],"kind":"solo"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '4ec9599f-c203-d176-a301-536c2e091a19', 309358397687662803),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.516+00', 20, 1, 'bot', '{"type":"play","cards":["7D"]}', '[{"seat":1,"type":"played","cards":["7D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.516+00', 21, 2, 'bot', '{"type":"play","cards":["TH"]}', '[{"seat":2,"type":"played","cards":["TH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.521+00', 22, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.521+00', 23, 1, 'bot', '{"type":"play","cards":["JH"]}', '[{"seat":1,"type":"played","cards":["JH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.521+00', 24, 2, 'bot', '{"type":"play","cards":["QH"]}', '[{"seat":2,"type":"played","cards":["QH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.526+00', 25, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.526+00', 26, 1, 'bot', '{"type":"play","cards":["AC"]}', '[{"seat":1,"type":"played","cards":["AC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.526+00', 27, 2, 'bot', '{"type":"play","cards":["2S"]}', '[{"seat":2,"type":"played","cards":["2S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.531+00', 28, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.531+00', 29, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.531+00', 30, 2, 'bot', '{"type":"play","cards":["4S","5H","6C","7H","8S"]}', '[{"seat":2,"type":"played","cards":["4S","5H","6C","7H","8S"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.535+00', 31, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.535+00', 32, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.535+00', 33, 2, 'bot', '{"type":"play","cards":["QS"]}', '[{"seat":2,"type":"played","cards":["QS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.54+00', 34, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.54+00', 35, 1, 'bot', '{"type":"play","cards":["AH"]}', '[{"seat":1,"type":"played","cards":["AH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.54+00', 36, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.545+00', 37, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '76a50887-d8f1-c2e9-3017-55428990ad81', 6631934994735523238),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.545+00', 38, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.545+00', 39, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.55+00', 40, 0, 'player', '{"type":"play","cards":["4H","5S","6H","7C","8D","9C","TD"]}', '[{"seat":0,"type":"played","cards":["4H","5S","6H","7C","8D","9C","TD"],"kind":"straight"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '0b918943-df09-62bc-7a18-24c0555a3893', -2300530705514191935),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.55+00', 41, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.55+00', 42, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.555+00', 43, 0, 'player', '{"type":"play","cards":["6S"]}', '[{"seat":0,"type":"played","cards":["6S"],"kind":"solo"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '73475cb4-0a56-8e8d-a8a0-45ced110137e', -1281318201369842113),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.555+00', 44, 1, 'bot', '{"type":"play","cards":["8C"]}', '[{"seat":1,"type":"played","cards":["8C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.555+00', 45, 2, 'bot', '{"type":"play","cards":["KC"]}', '[{"seat":2,"type":"played","cards":["KC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.559+00', 46, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '811786ad-1ae7-4adf-dd20-dd0372abaaeb', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.559+00', 47, 1, 'bot', '{"type":"play","cards":["RJ"]}', '[{"seat":1,"type":"played","cards":["RJ"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.559+00', 48, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.564+00', 49, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '98010bd9-270f-9b10-0b62-14a21754fd33', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.564+00', 50, 1, 'bot', '{"type":"play","cards":["3D","3C","3H","3S","TS","QD"]}', '[{"seat":1,"type":"played","cards":["3D","3C","3H","3S","TS","QD"],"kind":"four_solos"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.564+00', 51, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.569+00', 52, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '031b4af5-197e-c30a-926f-48cf40e11a7d', 6302202696219324289),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.569+00', 53, 1, 'bot', '{"type":"play","cards":["4D","4C","9D","9H","9S"]}', '[{"seat":1,"type":"played","cards":["4D","4C","9D","9H","9S"],"kind":"trio_pair"},{"seat":0,"type":"settled","net":-30},{"seat":1,"type":"settled","net":60},{"seat":2,"type":"settled","net":-30},{"type":"finished"}]', NULL, NULL, NULL);

INSERT INTO public.memory_bests VALUES
	('fc62fe69-d811-4efb-8c98-782a10e4701a', 1, 4, 4, 32, 157, 1, '01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f', 640, 640),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 1, 4, 4, 32, 196, 1, '01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', 640, 640);
INSERT INTO public.packed_sessions VALUES
	('01a2c40a-246a-7b19-b361-9ae87e3643ac', '2026-12-29 23:02:08.812+00', 30, 1, 1, 'dou_dizhu', 'deleted', '\x', '{}', '\x', NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2a86-7bb1-a0ae-b6980761cdb4', '2026-12-29 23:02:10.357+00', 25, 1, 1, 'dou_dizhu', 'finished', '\x0d11f469564607b053736419e0279cfa4e77c1a0be7aea3aa2dad7b6d34b5417', '{558da0e9-7d43-403a-9244-dfbdf0ee7122}', '\x01a372a231a030d5989a5aa4241aa45aea9aa79818eb9a181827ea5a1a9998e8a6a425a5a419a4a69a1b1a19a1a4010312d20bb96ab127ae67d3a63f9db3e1c98edd0ac6f8021c35668df14485b1339067ec0124cc402c33300b2d76d1b45880145a80145a040389101710e18c3f41a019610e32c21c64842348b7239845599ab2f4c0eb686f178a4c37f120c97f5ece781de3485a6839790179415e1479c00214ce96e0f802115e202210140bde209f51adc4a27e9936aa03a1035ebe5b02b1898e29986d0c264dc0a4a10112074ac6c602007993fb8f92212ed4ad6d437da5155c5faf4da6a1e714df2d8796a9d08d168e1fae7007816fa9a7638cbb149b6a3b6be7dec9efefbe1d136dba064fd9ca21a3', NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', '2026-12-29 23:02:10.668+00', 43, 1, 1, 'dou_dizhu', 'finished', '\x296275e536a08fa8fb7b8e9baf5ed2f374f5a5a5fecde319cdbfd3688d4c52ba', '{420c679b-cb4f-44ec-92e1-aa1a67d0cbec,8ca35485-6512-4c65-b178-b005046ef594,325f55aa-daa6-4a7e-822d-9473122d9e45}', '\x01ed55bd4ec330107e15d439966ce7ce3f636986285b69d70e8eeb0a442b24c4b3c0c2433022f13ac073e0730748da4698880914f9e23b7ff7e5cefa1c6789e6f6a6ed288676e25330bca3989dbbf3973b777d954e7186704072afb46d996f61c30082675606c19c134ee935f76df01d19f043c97ce533de950806994221197885ac15dab09673e4a0c2062de4f095123788ceb1b5738a81d3811929d7cc822e459cd8007892efb84edfef1fde1e9f5e9f5fceca49061872c038e9fcccb6db498e6a7a7e9240c8d119565d99f6966d35ace21ebc990db2cd67596cb21a758460163d580c568484c13aabac29e54c1779ad508eacc7f55351ad8b6814194dae19de704d40534763c92c29a5c9abdc108525b3a41e1aa2988f6b44d7c32a1996a4ccabffbc89de4533aae0923a2fd3ce53fb8a5c454d9cbec6fa2179183a7a75f522f247986f5e93bff4adffacbf989540020a210a4c0f14b6d0858ac3466be27b3fa337c4759d0621681593477195c6de0a4ed3d5ea037993fb41281fb91ea1f996e80a4c1e67e9249266f76069c4fb222113816fa952fb5f13816fa9ec01da56816fa9492c974749429555a92b3d816fa9778975f1d30875a92af0f394fa0011ebd5ae816fa9508efb46149b6a11e70c4f0cd1d999b8784b816fa903b58b8fa665b18def672a816fa93fcbbea8816fa92fbe6548d3424b0899939921ed88cd4d7a24816fa92485a31ed3d3a76f4ea157816fa9f3aeb976883266cc82b683816fa9175e9c77816fa95775fa2e8b469cfbf1151f98f4bb46f0b82b816fa9fa22e0adc6d34f2c0cd17f816fa9e3826129816fa9b31aa0479af1813f5a64d433a2a41558fe8d5432b20b6f5ede816fa9b1f0c80bc9efef07cd3451816fa911669077816fa92154db171b4edfeae67ed5', NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2bf7-743d-a9d2-6e34aa247ee2', '2026-12-29 23:02:10.681+00', 4, 1, 1, 'dou_dizhu', 'cancelled', '\xdc199717c8158a0c8cad3d0fc037e9e78ee3d487bd50529198672eb5e4c2ded2', '{ddc37855-0a0f-4113-abec-ea747d713050}', '\x01a372a231a030d5a4a4241b9b5b989aea1a241aa4e99a181a1aeb2626a526eba6269a9b98a7981b1a1b981aa0a4010312d20bb96aa1e507e569092d6918c5c60200', NULL, 'abandoned', NULL, NULL, NULL),
	('01a2c40a-2c72-765d-821b-89b14b855736', '2026-12-29 23:02:10.816+00', 5, 1, 1, 'san_gong', 'finished', '\xdb8a6b015d99ff9b65d61a6616be96ec0e0a21f40791aa800c5dce5471cfb913', '{77248371-c013-410d-bda1-fe49a61880b2}', '\x0143241a1c79aea83427b51839c781534531e509c4dcdcc8c4c2d8dc5037d9c0d058d7c4d02045372925d150372dd5c432d1ccd0c2c220c908d9e5a819dcc8143db29fece87cdaba46c1900c3de4d863ac8459c2e0486dc4a426bc224849ca44c718846363016a8523e5bf42596e3b54b1dd832dbc22ea1f63d778', NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c88-78cc-9324-0346933a50bc', '2026-12-29 23:02:10.852+00', 9, 1, 1, 'san_gong', 'finished', '\x31c4a0a8cf93a8b4b7b158f0d6e913076e61691347f0148ae8b38da135aefb0d', '{c5f1f088-1e91-48eb-91e2-de65ca7deef6,02acabce-eef3-4991-842c-5b1aa9d5aa3e}', '\x019d94510ac2301044af22fdee42b3c9d6e43045b6e916046b41f0087e78971ec003e93d4ca5a06dad9690bf616603c9bc7d976681b9d3f920c1991cdb9d6f9b661fb06bfb5fe9bb1174fcddda1545f154ab3ab316943805c64a094e0942253979de5622759ecc5bf1392243f65c7a81e0d5605c98630d7aa05231bb8a98f588fff1ae409af6e67ebb3e2edd0623323a226322321491193de36c290ec2323153e92b126bb0f9eb5973ffcba6534acd7030c5a278026e3b54f5b3e641bc22ea93491a77bf6933f4f31982d671685fa69e4c1035de993932dd', NULL, NULL, 'AMAMPHDF', NULL, NULL),
	('01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f', '2026-12-29 23:02:11.068+00', 33, 1, 1, 'memory', 'finished', '\x075310ecf8beb53e9e17d9021111b216211bda4bfb88ea29da7ec013f6327cd8', '{fc62fe69-d811-4efb-8c98-782a10e4701a}', '\x01ed94510e84200c442f2409654b2987f1435db8ff11241a359b38c4edb7210532c307bc4eb027f4ff48d445422d92dd57891c973a3b5db2baa461225f38799a302eff08e4af13a0f3810e43274247a093a0a3d0c9f8a51d089802610c84391006411612d974f568c8831a92c286a4f4e0794b37a22146a1d740f0fd3df9de5ee555ee954d9221b592219ec5ad8e795f8ffd3576a59d1ec715ecba7e4d4fbeef5b7ba4192d7f9b99ab5db7932bce080b61186d8058449e827b7caff52b738275a7ab0763d3c90d15961190974b1abaee21efcdd0bf97a33033fcffdb2ca12956417f2867bcf335a7be27af7ae7e9b6e84e051cacce2349a635cf318bc9c59f62865b67d4efc656b14963d3c9f50ebff833fcff036aed3e35a7be602577aa67d4efd905513fecba7e861c198defcdd092a3b3265b7ba4d23e9769449e82e1cb2b43080b61ac407074ce23493a3982f456417f99db1663e9b6e8089b332c2b73820d4a216890974bc875323f99ab5da5cc29af8bc9c5dab7e508', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES
	('6c5101fd-c827-4aa0-9134-b68415706c58', '2026-12-29 23:02:08.697+00', false, false, 'Guest 9576'),
	('a5350801-6329-4295-9e47-01d2fa9dfaef', '2026-12-29 23:02:10.237+00', false, false, 'Guest 8863'),
	('a3fbe6bd-39f8-47e0-8594-bab2f6b6f8fa', '2026-12-29 23:02:10.294+00', false, false, 'Guest 7434'),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', '2026-12-29 23:02:10.302+00', false, false, 'Guest 4034'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', '2026-12-29 23:02:10.367+00', false, false, 'Guest 4684'),
	('8ca35485-6512-4c65-b178-b005046ef594', '2026-12-29 23:02:10.375+00', false, false, 'Guest 7396'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', '2026-12-29 23:02:10.384+00', false, false, 'Guest 9557'),
	('ddc37855-0a0f-4113-abec-ea747d713050', '2026-12-29 23:02:10.675+00', false, false, 'Guest 2368'),
	('cc152ab7-1f24-44ea-868e-4ad95c848e3c', '2026-12-29 23:02:10.683+00', false, false, 'Guest 0492'),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', '2026-12-29 23:02:10.709+00', false, false, 'Guest 0342'),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', '2026-12-29 23:02:10.713+00', false, false, 'Guest 6075'),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', '2026-12-29 23:02:10.716+00', false, false, 'Guest 8455'),
	('77248371-c013-410d-bda1-fe49a61880b2', '2026-12-29 23:02:10.794+00', false, false, 'Guest 2306'),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', '2026-12-29 23:02:10.818+00', false, false, 'Guest 0166'),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', '2026-12-29 23:02:10.821+00', false, false, 'Guest 5822'),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', '2026-12-29 23:02:10.854+00', false, false, 'Guest 4855'),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', '2026-12-29 23:02:10.87+00', false, false, 'Guest 3675'),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', '2026-12-29 23:02:10.877+00', false, false, 'Guest 1363'),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', '2026-12-29 23:02:10.902+00', false, false, 'Guest 9562'),
	('5018efaf-b75e-4f11-ac2e-45a0170b79a0', '2026-12-29 23:02:11.072+00', false, false, 'Guest 5328'),
	('369626ea-9d25-43a4-b675-e493fb929af5', '2026-12-29 23:02:11.815+00', false, false, 'Guest 1381'),
	('a9dbc3cb-1931-443f-a865-d497c44a44ae', '2026-12-29 23:02:11.868+00', false, false, 'Guest 9150'),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', '2026-12-29 23:02:11.876+00', false, false, 'Guest 7326'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', '2026-12-29 23:02:11.95+00', false, false, 'Guest 8125'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', '2026-12-29 23:02:11.958+00', false, false, 'Guest 4301'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', '2026-12-29 23:02:11.969+00', false, false, 'Guest 1052'),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', '2026-12-29 23:02:12.276+00', false, false, 'Guest 6873'),
	('f06eb153-8b21-464a-8ed5-cdbd4aa302b4', '2026-12-29 23:02:12.285+00', false, false, 'Guest 7124'),
	('f6720926-fc95-4911-94cd-284e44407fad', '2026-12-29 23:02:12.317+00', false, false, 'Guest 3981'),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', '2026-12-29 23:02:12.33+00', false, false, 'Guest 7558'),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', '2026-12-29 23:02:12.335+00', false, false, 'Guest 4394'),
	('042570ae-9514-4cac-aa6e-351757181b2f', '2026-12-29 23:02:12.445+00', false, false, 'Guest 2655'),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', '2026-12-29 23:02:12.472+00', false, false, 'Guest 3658'),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', '2026-12-29 23:02:12.475+00', false, false, 'Guest 8024'),
	('de7da945-805f-4616-b863-3892a2fa5ea7', '2026-12-29 23:02:12.519+00', false, false, 'Guest 6983'),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', '2026-12-29 23:02:12.537+00', false, false, 'Guest 0413'),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', '2026-12-29 23:02:12.54+00', false, false, 'Guest 8934'),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '2026-12-29 23:02:12.57+00', false, false, 'Guest 7024'),
	('1ef4cacc-87cf-433e-9d73-5b4144e46dd1', '2026-12-29 23:02:12.781+00', false, false, 'Guest 7553'),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', '2026-12-29 23:02:12.852+00', false, false, 'Guest 0295'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', '2026-12-29 23:02:12.94+00', false, false, 'Guest 4656'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', '2026-12-29 23:02:12.943+00', false, false, 'Guest 5598'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '2026-12-29 23:02:12.945+00', false, false, 'Guest 3100'),
	('2459e97f-f241-4614-8814-10875001c65b', '2026-12-29 23:02:13.209+00', false, false, 'Guest 1099'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', '2026-12-29 23:02:13.215+00', false, false, 'Guest 2454'),
	('3c587ab4-d0ff-4192-8b9b-64f83b4bf578', '2026-12-29 23:02:13.398+00', false, false, 'Guest 3720'),
	('2ac861d0-ae8a-4894-a65d-8b1a217eb894', '2026-12-29 23:02:13.402+00', false, false, 'Guest 8004'),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', '2026-12-29 23:02:13.412+00', false, false, 'Guest 9153'),
	('fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', '2026-12-29 23:02:13.42+00', false, false, 'Guest 1258'),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', '2026-12-29 23:02:13.48+00', false, false, 'Guest 4759');
INSERT INTO public.policies VALUES
	(1, '2026-12-29 23:02:08.531+00', 'open', '{}'),
	(2, '2026-12-29 23:02:12.83+00', 'open', '{"table_fee_percent": 5}');
INSERT INTO public.preferences VALUES
	('713df90e-6aeb-43da-8aa3-8efdae62d046', false, NULL, 'KACWWHJ7'),
	('2459e97f-f241-4614-8814-10875001c65b', false, NULL, 'YDMRCW3K');
INSERT INTO public.rank_changes VALUES
	(100000000, '{-1000}', '{-990}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(-200000000, '{}', '{-420}'),
	(100000000, '{-1000,-1000,-1000}', '{-960,-1076,-960}'),
	(310739978, '{}', '{40,-80,40}'),
	(320105711, '{}', '{-80,40,40}'),
	(300000000, '{}', '{40,40,-80}'),
	(200000000, '{}', '{-1516,-1484,-1484}'),
	(-100000000, '{}', '{40,-80,40}'),
	(100000000, '{-1000}', '{-970}'),
	(310739978, '{}', '{30}'),
	(320105711, '{}', '{30}'),
	(300000000, '{}', '{30}'),
	(200000000, '{}', '{-1484}'),
	(-100000000, '{}', '{30}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{}', '{-1000}'),
	(100000000, '{-970}', '{-1000}'),
	(200000000, '{-1484}', '{-1500}'),
	(310739978, '{30}', '{0}'),
	(320105711, '{30}', '{0}'),
	(300000000, '{30}', '{0}'),
	(200000000, '{-1500}', '{}'),
	(300000000, '{0}', '{}'),
	(310739978, '{0}', '{}'),
	(320105711, '{0}', '{}'),
	(-100000000, '{30}', '{}');
INSERT INTO public.rank_counts VALUES
	(200000000, 2199023255551, 1, '{40}', '{9}'),
	(410739978, 32, 7, '{0}', '{6}'),
	(14410739978, 34493956096, 2, '{0}', '{2}'),
	(14420105711, 131584, 5, '{0}', '{2}'),
	(320105711, 34359738368, 2, '{0}', '{6}'),
	(320105711, 8388608, 4, '{0}', '{6}'),
	(320105711, 2048, 6, '{0}', '{6}'),
	(200000000, 536870911, 3, '{63}', '{9}'),
	(310739978, 2047, 6, '{63}', '{3}'),
	(100000000, 31, 7, '{63}', '{39}'),
	(14410739978, 2056, 6, '{0}', '{2}'),
	(400000000, 2048, 6, '{0}', '{6}'),
	(410739978, 131072, 5, '{0}', '{6}'),
	(300000000, 536870912, 3, '{0}', '{6}'),
	(420105711, 34359738368, 2, '{0}', '{6}'),
	(200000000, 2047, 6, '{63}', '{9}'),
	(310739978, 2199023255552, 1, '{0}', '{6}'),
	(310739978, 140737488355328, 0, '{60,40,20}', '{1,3,2}'),
	(320105711, 0, 8, '{31,32}', '{3,6}'),
	(200000000, 8388607, 4, '{63}', '{9}'),
	(300000000, 2199023255552, 1, '{0}', '{6}'),
	(200000000, 34359738367, 2, '{63}', '{9}'),
	(320105711, 536870912, 3, '{0}', '{6}'),
	(320105711, 140737488355328, 0, '{60,40,20}', '{1,3,2}'),
	(310739978, 0, 8, '{31,32}', '{3,6}'),
	(200000000, 31, 7, '{63}', '{9}'),
	(310739978, 2048, 6, '{0}', '{6}'),
	(100000000, 34359738367, 2, '{63}', '{39}'),
	(200000000, 131071, 5, '{63}', '{9}'),
	(100000000, 536870911, 3, '{63}', '{39}'),
	(320105711, 32, 7, '{0}', '{6}'),
	(300000000, 131072, 5, '{0}', '{6}'),
	(310739978, 131072, 5, '{0}', '{6}'),
	(200000000, 0, 8, '{31}', '{9}'),
	(300000000, 8388608, 4, '{0}', '{6}'),
	(310739978, 34359738368, 2, '{0}', '{6}'),
	(14410739978, 141287244169218, 0, '{29}', '{1}'),
	(14420105711, 141287244169218, 0, '{29}', '{1}'),
	(320105711, 140737488355326, 0, '{8,48}', '{1,1}'),
	(310739978, 140737488355326, 0, '{8,48}', '{1,1}'),
	(300000000, 140737488355326, 0, '{8,48}', '{1,1}'),
	(410739978, 34359738367, 2, '{63}', '{6}'),
	(14400000000, 538968064, 3, '{0}', '{2}'),
	(420105711, 32, 7, '{0}', '{6}'),
	(400000000, 131071, 5, '{63}', '{6}'),
	(14410739978, 538968064, 3, '{0}', '{2}'),
	(410739978, 8388607, 4, '{63}', '{6}'),
	(14400000000, 2056, 6, '{0}', '{2}'),
	(420105711, 0, 8, '{31,32}', '{6,6}'),
	(400000000, 536870912, 3, '{0}', '{6}'),
	(420105711, 2047, 6, '{63}', '{6}'),
	(400000000, 34359738367, 2, '{63}', '{6}'),
	(320105711, 8388607, 4, '{63}', '{3}'),
	(300000000, 31, 7, '{63}', '{3}'),
	(14410739978, 0, 8, '{32}', '{2}'),
	(14420105711, 2056, 6, '{0}', '{2}'),
	(420105711, 536870912, 3, '{0}', '{6}'),
	(320105711, 31, 7, '{63}', '{3}'),
	(100000000, 140737488355310, 0, '{32}', '{1}'),
	(14400000000, 141287244169218, 0, '{29}', '{1}'),
	(400000000, 2199023255552, 1, '{0}', '{6}'),
	(320105711, 2047, 6, '{63}', '{3}'),
	(420105711, 2048, 6, '{0}', '{6}'),
	(300000000, 140737488355327, 0, '{24}', '{1}'),
	(410739978, 131071, 5, '{63}', '{6}'),
	(400000000, 140737488355327, 0, '{27,52,39}', '{1,1,4}'),
	(410739978, 536870912, 3, '{0}', '{6}'),
	(420105711, 8388608, 4, '{0}', '{6}'),
	(400000000, 2047, 6, '{63}', '{6}'),
	(310739978, 131071, 5, '{63}', '{3}'),
	(320105711, 34359738367, 2, '{63}', '{3}'),
	(14400000000, 34493956096, 2, '{0}', '{2}'),
	(100000000, 140737488355312, 0, '{49,12,44,24}', '{5,1,2,19}'),
	(300000000, 536870911, 3, '{63}', '{3}'),
	(300000000, 2047, 6, '{63}', '{3}'),
	(400000000, 0, 8, '{31,32}', '{6,6}'),
	(410739978, 140737488355328, 0, '{25,0}', '{5,1}'),
	(320105711, 131071, 5, '{63}', '{3}'),
	(420105711, 131071, 5, '{63}', '{6}'),
	(310739978, 536870912, 3, '{0}', '{6}'),
	(100000000, 140737488355311, 0, '{51,48,8,63}', '{1,1,1,4}'),
	(14420105711, 32, 7, '{8}', '{2}'),
	(410739978, 140737488355327, 0, '{27,52,39}', '{1,1,4}'),
	(420105711, 140737488355328, 0, '{25,0}', '{5,1}'),
	(410739978, 2048, 6, '{0}', '{6}'),
	(100000000, 140737488355313, 0, '{0,20}', '{3,1}'),
	(310739978, 32, 7, '{0}', '{6}'),
	(14400000000, 0, 8, '{32}', '{2}'),
	(14420105711, 8421376, 4, '{0}', '{2}'),
	(100000000, 0, 8, '{31}', '{39}'),
	(14420105711, 34493956096, 2, '{0}', '{2}'),
	(420105711, 131072, 5, '{0}', '{6}'),
	(400000000, 131072, 5, '{0}', '{6}'),
	(400000000, 2199023255551, 1, '{63}', '{6}'),
	(400000000, 140737488355328, 0, '{25,0}', '{5,1}'),
	(420105711, 2199023255552, 1, '{0}', '{6}'),
	(410739978, 536870911, 3, '{63}', '{6}'),
	(420105711, 140737488355327, 0, '{27,52,39}', '{1,1,4}'),
	(14400000000, 131584, 5, '{0}', '{2}'),
	(310739978, 2199023255551, 1, '{62,63}', '{2,1}'),
	(310739978, 536870911, 3, '{63}', '{3}'),
	(320105711, 536870911, 3, '{63}', '{3}'),
	(14420105711, 2207613190144, 1, '{2,3}', '{1,1}'),
	(410739978, 8388608, 4, '{0}', '{6}'),
	(14420105711, 538968064, 3, '{0}', '{2}'),
	(400000000, 8388607, 4, '{63}', '{6}'),
	(14410739978, 8421376, 4, '{0}', '{2}'),
	(14400000000, 32, 7, '{8}', '{2}'),
	(310739978, 31, 7, '{63}', '{3}'),
	(410739978, 2199023255551, 1, '{63}', '{6}'),
	(410739978, 2199023255552, 1, '{0}', '{6}'),
	(410739978, 2047, 6, '{63}', '{6}'),
	(14400000000, 141287244169219, 0, '{4}', '{1}'),
	(400000000, 31, 7, '{63}', '{6}'),
	(300000000, 8388607, 4, '{63}', '{3}'),
	(14410739978, 131584, 5, '{0}', '{2}'),
	(300000000, 34359738368, 2, '{0}', '{6}'),
	(400000000, 8388608, 4, '{0}', '{6}'),
	(300000000, 2048, 6, '{0}', '{6}'),
	(300000000, 131071, 5, '{63}', '{3}'),
	(310739978, 140737488355327, 0, '{24}', '{1}'),
	(320105711, 140737488355327, 0, '{24}', '{1}'),
	(400000000, 536870911, 3, '{63}', '{6}'),
	(100000000, 131071, 5, '{63}', '{39}'),
	(300000000, 140737488355328, 0, '{60,40,20}', '{1,3,2}'),
	(200000000, 140737488355304, 0, '{52,20}', '{6,3}'),
	(320105711, 2199023255551, 1, '{62,63}', '{2,1}'),
	(410739978, 0, 8, '{31,32}', '{6,6}'),
	(100000000, 2199023255551, 1, '{49,46,47,48}', '{4,1,7,27}'),
	(310739978, 8388607, 4, '{63}', '{3}'),
	(310739978, 34359738367, 2, '{63}', '{3}'),
	(300000000, 2199023255551, 1, '{62,63}', '{2,1}'),
	(420105711, 31, 7, '{63}', '{6}'),
	(14420105711, 141287244169219, 0, '{4}', '{1}'),
	(420105711, 2199023255551, 1, '{63}', '{6}'),
	(14410739978, 2207613190144, 1, '{2,3}', '{1,1}'),
	(420105711, 34359738367, 2, '{63}', '{6}'),
	(14420105711, 0, 8, '{32}', '{2}'),
	(420105711, 8388607, 4, '{63}', '{6}'),
	(14410739978, 32, 7, '{8}', '{2}'),
	(100000000, 2047, 6, '{63}', '{39}'),
	(300000000, 32, 7, '{0}', '{6}'),
	(300000000, 0, 8, '{31,32}', '{3,6}'),
	(410739978, 34359738368, 2, '{0}', '{6}'),
	(300000000, 34359738367, 2, '{63}', '{3}'),
	(400000000, 32, 7, '{0}', '{6}'),
	(14400000000, 2207613190144, 1, '{2,3}', '{1,1}'),
	(400000000, 34359738368, 2, '{0}', '{6}'),
	(320105711, 131072, 5, '{0}', '{6}'),
	(310739978, 8388608, 4, '{0}', '{6}'),
	(100000000, 8388607, 4, '{63}', '{39}'),
	(410739978, 31, 7, '{63}', '{6}'),
	(14400000000, 8421376, 4, '{0}', '{2}'),
	(320105711, 2199023255552, 1, '{0}', '{6}'),
	(420105711, 536870911, 3, '{63}', '{6}'),
	(14410739978, 141287244169219, 0, '{4}', '{1}');
INSERT INTO public.relations VALUES
	('713df90e-6aeb-43da-8aa3-8efdae62d046', '2459e97f-f241-4614-8814-10875001c65b', '2026-12-29 23:02:13.472+00', 'friend'),
	('2459e97f-f241-4614-8814-10875001c65b', '713df90e-6aeb-43da-8aa3-8efdae62d046', '2026-12-29 23:02:13.472+00', 'friend');
INSERT INTO public.reports VALUES
	('01a2c40a-3747-73cb-8b79-f64cadd719ef', '2459e97f-f241-4614-8814-10875001c65b', NULL, '01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '2026-12-29 23:02:13.574+00', NULL, 'open', 'other', NULL, NULL, NULL);
INSERT INTO public.request_keys VALUES
	('6c5101fd-c827-4aa0-9134-b68415706c58', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:08.750718+00', '01a2c40a-246a-7b19-b361-9ae87e3643ac', 0, NULL),
	('a5350801-6329-4295-9e47-01d2fa9dfaef', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-29 23:02:10.28624+00', '01a2c40a-2a6a-786a-b9be-508e35498847', 0, NULL),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:10.310287+00', '01a2c40a-2a86-7bb1-a0ae-b6980761cdb4', 0, NULL),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:02:10.392839+00', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', 0, NULL),
	('ddc37855-0a0f-4113-abec-ea747d713050', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:10.679384+00', '01a2c40a-2bf7-743d-a9d2-6e34aa247ee2', 0, NULL),
	('cc152ab7-1f24-44ea-868e-4ad95c848e3c', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:10.692563+00', '01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', 0, NULL),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:02:10.721945+00', '01a2c40a-2c21-72ef-bd7b-9721c6469aa2', 0, NULL),
	('77248371-c013-410d-bda1-fe49a61880b2', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:02:10.802789+00', '01a2c40a-2c72-765d-821b-89b14b855736', 0, NULL),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:02:10.824451+00', '01a2c40a-2c88-78cc-9324-0346933a50bc', 0, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:02:10.862459+00', '01a2c40a-2cae-7500-98af-d0792fcc0813', 0, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:02:10.880932+00', '01a2c40a-2cc0-7011-aece-1bc4d877a653', 0, NULL),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:02:10.905365+00', '01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f', 0, NULL),
	('5018efaf-b75e-4f11-ac2e-45a0170b79a0', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:02:11.075691+00', '01a2c40a-2d83-732c-9509-553c8506377e', 0, NULL),
	('369626ea-9d25-43a4-b675-e493fb929af5', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-29 23:02:11.860638+00', '01a2c40a-3091-7d74-9ef7-a7fd2c50621d', 0, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:11.885222+00', '01a2c40a-30ad-70ab-bef4-1fc339312b73', 0, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:02:11.989574+00', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', 0, NULL),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:12.280511+00', '01a2c40a-3238-7645-b709-e92754cccd14', 0, NULL),
	('f06eb153-8b21-464a-8ed5-cdbd4aa302b4', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:12.294906+00', '01a2c40a-3246-7565-b8b0-3502648acd21', 0, NULL),
	('f6720926-fc95-4911-94cd-284e44407fad', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-29 23:02:12.34087+00', '01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', 0, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:02:12.449978+00', '01a2c40a-32e1-7317-988c-6408ae991584', 0, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:02:12.478847+00', '01a2c40a-32fe-72e3-bace-89e156ed44ce', 0, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-29 23:02:12.528614+00', '01a2c40a-3330-7af2-93df-8cd187bfe6f3', 0, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-29 23:02:12.544572+00', '01a2c40a-3340-7cbb-b3ad-6b2031be1dad', 0, NULL),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:02:12.573363+00', '01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', 0, NULL),
	('1ef4cacc-87cf-433e-9d73-5b4144e46dd1', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-29 23:02:12.790809+00', '01a2c40a-3436-7d75-8efd-496d24aaa630', 0, NULL),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7147627329460001777, '2026-12-29 23:02:12.867073+00', '01a2c40a-3482-799e-abdf-dac137f88d73', 0, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', '584178e5-e351-7ddc-ebc6-6340917adc3a', 3666388376193239287, '2026-12-29 23:02:12.956601+00', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 0, NULL),
	('2459e97f-f241-4614-8814-10875001c65b', '584178e5-e351-7ddc-ebc6-6340917adc3a', -5922292210112266082, '2026-12-29 23:02:13.218824+00', '01a2c40a-35e2-7233-99bb-e75f665279b8', 0, NULL),
	('3c587ab4-d0ff-4192-8b9b-64f83b4bf578', '584178e5-e351-7ddc-ebc6-6340917adc3a', -7916392958544707986, '2026-12-29 23:02:13.405559+00', '01a2c40a-369d-7b02-a448-807e804a897a', 0, NULL),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', '584178e5-e351-7ddc-ebc6-6340917adc3a', -3239104956088927961, '2026-12-29 23:02:13.424233+00', '01a2c40a-36af-7f21-9f50-364786656be9', 0, NULL),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-29 23:02:13.484203+00', '01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', 0, NULL);
INSERT INTO public.results VALUES
	('01a2c40a-246a-7b19-b361-9ae87e3643ac', '6c5101fd-c827-4aa0-9134-b68415706c58', '2026-12-29 23:02:08.812+00', -40, 1, '2026-12-29', 3, 'dou_dizhu', false, false, true, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-2a86-7bb1-a0ae-b6980761cdb4', '558da0e9-7d43-403a-9244-dfbdf0ee7122', '2026-12-29 23:02:10.357+00', 120, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', '420c679b-cb4f-44ec-92e1-aa1a67d0cbec', '2026-12-29 23:02:10.668+00', -40, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', '8ca35485-6512-4c65-b178-b005046ef594', '2026-12-29 23:02:10.668+00', 80, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', '325f55aa-daa6-4a7e-822d-9473122d9e45', '2026-12-29 23:02:10.668+00', -40, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-2c72-765d-821b-89b14b855736', '77248371-c013-410d-bda1-fe49a61880b2', '2026-12-29 23:02:10.806+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c72-765d-821b-89b14b855736', '77248371-c013-410d-bda1-fe49a61880b2', '2026-12-29 23:02:10.809+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c72-765d-821b-89b14b855736', '77248371-c013-410d-bda1-fe49a61880b2', '2026-12-29 23:02:10.813+00', -25, 3, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c88-78cc-9324-0346933a50bc', 'c5f1f088-1e91-48eb-91e2-de65ca7deef6', '2026-12-29 23:02:10.836+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c88-78cc-9324-0346933a50bc', '02acabce-eef3-4991-842c-5b1aa9d5aa3e', '2026-12-29 23:02:10.836+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c88-78cc-9324-0346933a50bc', 'c5f1f088-1e91-48eb-91e2-de65ca7deef6', '2026-12-29 23:02:10.844+00', -25, 2, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c88-78cc-9324-0346933a50bc', '02acabce-eef3-4991-842c-5b1aa9d5aa3e', '2026-12-29 23:02:10.844+00', -25, 2, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2c88-78cc-9324-0346933a50bc', 'c5f1f088-1e91-48eb-91e2-de65ca7deef6', '2026-12-29 23:02:10.852+00', 25, 3, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2cae-7500-98af-d0792fcc0813', '6bb53a86-64a4-48a4-930f-f40f60e04767', '2026-12-29 23:02:10.866+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', '2eeeef92-e3ee-4892-9670-6bcacb3cb02b', '2026-12-29 23:02:10.895+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', 'a2b71307-501b-4143-8b35-3c9f125a5ba3', '2026-12-29 23:02:10.895+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f', 'fc62fe69-d811-4efb-8c98-782a10e4701a', '2026-12-29 23:02:11.068+00', NULL, 1, '2026-12-29', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 32, 640, 1, 157, NULL, NULL, NULL, NULL),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '2026-12-29 23:02:11.936+00', -60, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '2026-12-29 23:02:12.267+00', -20, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '2026-12-29 23:02:12.267+00', 40, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '2026-12-29 23:02:12.267+00', -20, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-32e1-7317-988c-6408ae991584', '042570ae-9514-4cac-aa6e-351757181b2f', '2026-12-29 23:02:12.455+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-32e1-7317-988c-6408ae991584', '042570ae-9514-4cac-aa6e-351757181b2f', '2026-12-29 23:02:12.461+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-32e1-7317-988c-6408ae991584', '042570ae-9514-4cac-aa6e-351757181b2f', '2026-12-29 23:02:12.467+00', -25, 3, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '26e7a08b-6065-4bc4-9ef6-c726b97281da', '2026-12-29 23:02:12.495+00', 25, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '998daf4c-30aa-4f1e-bf0b-0a9f2861e488', '2026-12-29 23:02:12.495+00', 12, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '26e7a08b-6065-4bc4-9ef6-c726b97281da', '2026-12-29 23:02:12.506+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '998daf4c-30aa-4f1e-bf0b-0a9f2861e488', '2026-12-29 23:02:12.506+00', 25, 2, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', '26e7a08b-6065-4bc4-9ef6-c726b97281da', '2026-12-29 23:02:12.516+00', -25, 3, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-3330-7af2-93df-8cd187bfe6f3', 'de7da945-805f-4616-b863-3892a2fa5ea7', '2026-12-29 23:02:12.532+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', '2026-12-29 23:02:12.56+00', 12, 1, '2026-12-29', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '3c1455ac-3fe3-401c-a9fe-421b4e65a816', '2026-12-29 23:02:12.56+00', -25, 1, '2026-12-29', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '2026-12-29 23:02:12.776+00', NULL, 1, '2026-12-29', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 32, 640, 1, 196, NULL, NULL, NULL, NULL),
	('01a2c40a-3482-799e-abdf-dac137f88d73', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '2026-12-29 23:02:12.933+00', -60, 1, '2026-12-29', NULL, 'dou_dizhu', false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '2026-12-29 23:02:13.203+00', 80, 1, '2026-12-29', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '2026-12-29 23:02:13.203+00', -40, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '2026-12-29 23:02:13.203+00', -40, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '2459e97f-f241-4614-8814-10875001c65b', '2026-12-29 23:02:13.394+00', 60, 1, '2026-12-29', NULL, 'dou_dizhu', true, false, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', '713df90e-6aeb-43da-8aa3-8efdae62d046', '2026-12-29 23:02:13.394+00', -30, 1, '2026-12-29', NULL, 'dou_dizhu', false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '2026-12-29 23:02:13.569+00', -30, 1, '2026-12-29', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, '2026-12-29 23:02:13.579+00');

INSERT INTO public.seats VALUES
	('6c5101fd-c827-4aa0-9134-b68415706c58', '01a2c40a-246a-7b19-b361-9ae87e3643ac', NULL, NULL, NULL),
	('a5350801-6329-4295-9e47-01d2fa9dfaef', '01a2c40a-2a6a-786a-b9be-508e35498847', true, NULL, NULL),
	('cc152ab7-1f24-44ea-868e-4ad95c848e3c', '01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', true, NULL, NULL),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', '01a2c40a-2c21-72ef-bd7b-9721c6469aa2', true, NULL, NULL),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', '01a2c40a-2c21-72ef-bd7b-9721c6469aa2', true, NULL, NULL),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', '01a2c40a-2c21-72ef-bd7b-9721c6469aa2', true, NULL, NULL),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', '01a2c40a-2cae-7500-98af-d0792fcc0813', true, NULL, NULL),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', '01a2c40a-2cc0-7011-aece-1bc4d877a653', true, NULL, NULL),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', '01a2c40a-2cc0-7011-aece-1bc4d877a653', true, NULL, NULL),
	('5018efaf-b75e-4f11-ac2e-45a0170b79a0', '01a2c40a-2d83-732c-9509-553c8506377e', true, NULL, NULL),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', '01a2c40a-2c88-78cc-9324-0346933a50bc', false, 'san_gong', 'finished'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', false, 'dou_dizhu', 'finished'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', false, 'dou_dizhu', 'finished'),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', '01a2c40a-2a86-7bb1-a0ae-b6980761cdb4', false, 'dou_dizhu', 'finished'),
	('77248371-c013-410d-bda1-fe49a61880b2', '01a2c40a-2c72-765d-821b-89b14b855736', false, 'san_gong', 'finished'),
	('8ca35485-6512-4c65-b178-b005046ef594', '01a2c40a-2ad8-7b4d-9ab5-d96a0ec92506', false, 'dou_dizhu', 'finished'),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', '01a2c40a-2c88-78cc-9324-0346933a50bc', false, 'san_gong', 'finished'),
	('ddc37855-0a0f-4113-abec-ea747d713050', '01a2c40a-2bf7-743d-a9d2-6e34aa247ee2', false, 'dou_dizhu', 'cancelled'),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', '01a2c40a-2cd9-7d59-b7c9-2a9392f4e48f', false, 'memory', 'finished'),
	('369626ea-9d25-43a4-b675-e493fb929af5', '01a2c40a-3091-7d74-9ef7-a7fd2c50621d', true, NULL, NULL),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', '01a2c40a-30ad-70ab-bef4-1fc339312b73', false, NULL, NULL),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', false, NULL, NULL),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', false, NULL, NULL),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', '01a2c40a-3115-7f46-95f8-bb09b4a23f33', false, NULL, NULL),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', '01a2c40a-3238-7645-b709-e92754cccd14', false, NULL, NULL),
	('f06eb153-8b21-464a-8ed5-cdbd4aa302b4', '01a2c40a-3246-7565-b8b0-3502648acd21', true, NULL, NULL),
	('f6720926-fc95-4911-94cd-284e44407fad', '01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', true, NULL, NULL),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', '01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', true, NULL, NULL),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', '01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', true, NULL, NULL),
	('042570ae-9514-4cac-aa6e-351757181b2f', '01a2c40a-32e1-7317-988c-6408ae991584', false, NULL, NULL),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', '01a2c40a-32fe-72e3-bace-89e156ed44ce', false, NULL, NULL),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', '01a2c40a-32fe-72e3-bace-89e156ed44ce', false, NULL, NULL),
	('de7da945-805f-4616-b863-3892a2fa5ea7', '01a2c40a-3330-7af2-93df-8cd187bfe6f3', true, NULL, NULL),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', '01a2c40a-3340-7cbb-b3ad-6b2031be1dad', true, NULL, NULL),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', '01a2c40a-3340-7cbb-b3ad-6b2031be1dad', true, NULL, NULL),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', false, NULL, NULL),
	('1ef4cacc-87cf-433e-9d73-5b4144e46dd1', '01a2c40a-3436-7d75-8efd-496d24aaa630', true, NULL, NULL),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', '01a2c40a-3482-799e-abdf-dac137f88d73', false, NULL, NULL),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', '01a2c40a-34dc-755f-9bd2-b0849389daa6', false, NULL, NULL),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', '01a2c40a-34dc-755f-9bd2-b0849389daa6', false, NULL, NULL),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '01a2c40a-34dc-755f-9bd2-b0849389daa6', false, NULL, NULL),
	('2459e97f-f241-4614-8814-10875001c65b', '01a2c40a-35e2-7233-99bb-e75f665279b8', false, NULL, NULL),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', '01a2c40a-35e2-7233-99bb-e75f665279b8', false, NULL, NULL),
	('3c587ab4-d0ff-4192-8b9b-64f83b4bf578', '01a2c40a-369d-7b02-a448-807e804a897a', true, NULL, NULL),
	('2ac861d0-ae8a-4894-a65d-8b1a217eb894', '01a2c40a-369d-7b02-a448-807e804a897a', true, NULL, NULL),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', '01a2c40a-36af-7f21-9f50-364786656be9', true, NULL, NULL),
	('fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', '01a2c40a-36af-7f21-9f50-364786656be9', true, NULL, NULL),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', '01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', false, NULL, NULL);
INSERT INTO public.sessions VALUES
	('01a2c40a-2a6a-786a-b9be-508e35498847', '2026-12-29 23:32:10.282+00', '2026-12-29 23:32:10.282+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\xfa8fd83565f1fc194ff2f55221f26d9e7b7d61fd559245b47338ddead3427068', '{a5350801-6329-4295-9e47-01d2fa9dfaef}', 'RNNF9EY7', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-29T23:02:10.282Z","clock_started":"2026-12-29T23:02:10.282Z","host":0,"seats":[{"occupant":{"player":"a5350801-6329-4295-9e47-01d2fa9dfaef"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c40a-2c04-7b6a-9d30-c12d60fd4f19', '2026-12-30 23:02:10.706+00', '2026-12-30 23:02:10.692+00', 10, 1, 1, 'dou_dizhu', 'active', '\xc94d86b34134f2ce5b9f7cf2afd1aeca00dca23a06ddc573a6c2367d45ca580b', '{cc152ab7-1f24-44ea-868e-4ad95c848e3c}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":10,"at":"2026-12-29T23:02:10.706Z","clock_started":"2026-12-29T23:02:10.706Z","host":0,"seats":[{"occupant":{"player":"cc152ab7-1f24-44ea-868e-4ad95c848e3c"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[5644929209597967,2727001121116416,72692862961910928],"kitty":2147516417,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":1},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[43616,0,0]},"score":null}}}'),
	('01a2c40a-2c21-72ef-bd7b-9721c6469aa2', '2026-12-30 00:02:10.791+00', '2026-12-29 23:32:10.721+00', 14, 1, 1, 'dou_dizhu', 'active', '\x211e49cead4a2d529a4231deec597093a224e241c24db0410666fd6ad8258247', '{715ceeab-5600-4cee-b0d7-805bb438f5b6,ac9f0802-26b4-43c8-926e-188ee756da1b,131d90e6-9f68-46ac-9c34-28eb532f0587}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":14,"at":"2026-12-29T23:02:10.791Z","clock_started":"2026-12-29T23:02:10.791Z","host":0,"seats":[{"occupant":{"player":"715ceeab-5600-4cee-b0d7-805bb438f5b6"},"buy_in":480,"escrow":480},{"occupant":{"player":"ac9f0802-26b4-43c8-926e-188ee756da1b"},"buy_in":480,"escrow":480},{"occupant":{"player":"131d90e6-9f68-46ac-9c34-28eb532f0587"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[2267899516683697,78531635978437120,265257797494850],"kitty":562949953425416,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"call"},{"seat":0,"type":"pass"},{"seat":1,"type":"rob"},{"seat":2,"type":"pass"}]},"doubles":[false,true,false],"cardplay":{"landlord":1,"turns":[53260]},"score":null}}}'),
	('01a2c40a-2cae-7500-98af-d0792fcc0813', '2026-12-30 23:02:10.866+00', '2026-12-30 23:02:10.862+00', 2, 1, 1, 'san_gong', 'active', '\x53cdc84b07a912a1bc761552152a3f6380e09e634568a3556c2e6d21a5695e6d', '{6bb53a86-64a4-48a4-930f-f40f60e04767}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-29T23:02:10.866Z","clock_started":"2026-12-29T23:02:10.866Z","host":0,"seats":[{"occupant":{"player":"6bb53a86-64a4-48a4-930f-f40f60e04767"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["6H","8D","AS"],"kind":"wu_gong","points":5},"hands":[{"seat":0,"cards":["4S","AD","5S"],"kind":"wu_gong","points":0,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"a33a26d4e72374c5739648f8e2b9f7d5084090e9743c79652c7fae98d3679a8f","server_seed":"87a59f5f810c94ce32ef6934a024f4c153e5e59ccfcf5c4ebe99e77b48110b9e","client_seeds":["三公 1"]}}}}'),
	('01a2c40a-2cc0-7011-aece-1bc4d877a653', '2026-12-30 00:02:10.895+00', '2026-12-29 23:32:10.88+00', 5, 1, 1, 'san_gong', 'active', '\x1e8974c2eceec1b2d039e15751404640bc2b8a4e698cc0127db32a6c711df260', '{2eeeef92-e3ee-4892-9670-6bcacb3cb02b,a2b71307-501b-4143-8b35-3c9f125a5ba3}', 'JKADEWMY', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-29T23:02:10.899Z","clock_started":"2026-12-29T23:02:10.895Z","host":0,"seats":[{"occupant":{"player":"2eeeef92-e3ee-4892-9670-6bcacb3cb02b"},"escrow":25},{"occupant":{"player":"a2b71307-501b-4143-8b35-3c9f125a5ba3"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["5H","KH","7D"],"kind":"dan_gong","points":2},"hands":[{"seat":0,"cards":["TD","3S","4D"],"kind":"wu_gong","points":7,"bet":25,"net":25,"outcome":"win"},{"seat":1,"cards":["QC","2D","2S"],"kind":"dan_gong","points":4,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"f529223bfaffc8ecbcdc223df99438869bc52e41b8f1c00326e047458a2b5b0e","server_seed":"20e92f9c0be9bc326e83da8863e0cef33c25f1d4d1873319f865b63bed8da185","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2c40a-2d83-732c-9509-553c8506377e', '2026-12-30 23:02:11.099+00', '2026-12-30 23:02:11.075+00', 6, 1, 1, 'memory', 'active', '\x8ef1b288f7e8defa44c0d60a6dc144181b48051567337b78f6f5715c7476003e', '{5018efaf-b75e-4f11-ac2e-45a0170b79a0}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-29T23:02:11.099Z","clock_started":"2026-12-29T23:02:11.099Z","host":0,"seats":[{"occupant":{"player":"5018efaf-b75e-4f11-ac2e-45a0170b79a0"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[7,1,4,7,5,3,6,6,0,0,2,5,4,2,3,1],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-29T23:02:11.080Z","elapsed_ms":19}}}'),
	('01a2c40a-3091-7d74-9ef7-a7fd2c50621d', '2026-12-29 23:32:11.857+00', '2026-12-29 23:32:11.857+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\xe0c7e4a333c9107619fc0a831e3cba59019f11460935a56149241186de639153', '{369626ea-9d25-43a4-b675-e493fb929af5}', 'NCRPHDT9', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-29T23:02:11.857Z","clock_started":"2026-12-29T23:02:11.857Z","host":0,"seats":[{"occupant":{"player":"369626ea-9d25-43a4-b675-e493fb929af5"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c40a-30ad-70ab-bef4-1fc339312b73', NULL, NULL, 34, 1, 1, 'dou_dizhu', 'finished', '\x88f4387c9e0e54d4ce4bd00473a1e720ceeff1d0bc67945b6ca1cf86541fabb5', '{1c3dacf4-2d48-4a66-a89b-fa303689bece}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":34,"at":"2026-12-29T23:02:11.936Z","clock_started":"2026-12-29T23:02:11.936Z","host":0,"seats":[{"occupant":{"player":"1c3dacf4-2d48-4a66-a89b-fa303689bece"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[6871951867904,4944040758055425,0],"kitty":35321811044352,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"bid","points":1},{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[234881030,47244664832,0,0,8,0,137438953472,70368744177664,0,0,256,0,35184372088832,72057594037927936,0,0,786432,0,9437184,3221225472,0,240,0,0,3940649673952256,0,0,9895604649984]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":-60},{"seat":1,"net":-60},{"seat":2,"net":120}],"capped":false}}}}'),
	('01a2c40a-3238-7645-b709-e92754cccd14', NULL, NULL, 4, 1, 1, 'dou_dizhu', 'cancelled', '\x8622cc4bf4c6070af97928befcf605aa081f9c545032b3ce9a6819ccc0b15c3d', '{bae78a66-4edb-4e83-ac16-ee849fb07289}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"cancelled","version":4,"at":"2026-12-29T23:02:12.283Z","clock_started":"2026-12-29T23:02:12.283Z","host":0,"seats":[{"occupant":{"player":"bae78a66-4edb-4e83-ac16-ee849fb07289"},"buy_in":480,"left":true},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c40a-3115-7f46-95f8-bb09b4a23f33', NULL, NULL, 37, 1, 1, 'dou_dizhu', 'finished', '\x017e3a1502289e62127af8868e7ed25cb283ddb4c263ddefb4c421f8da9a9188', '{2de76cba-65d6-4ffa-8a71-83c3e337284d,ecd4d4c9-f788-45ea-984c-d564c427af5d,1e30ed70-09ce-4188-b82d-ee23926fc3dc}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"finished","version":37,"at":"2026-12-29T23:02:12.267Z","clock_started":"2026-12-29T23:02:12.267Z","host":0,"seats":[{"occupant":{"player":"2de76cba-65d6-4ffa-8a71-83c3e337284d"},"buy_in":480},{"occupant":{"player":"ecd4d4c9-f788-45ea-984c-d564c427af5d"},"buy_in":480},{"occupant":{"player":"1e30ed70-09ce-4188-b82d-ee23926fc3dc"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[228838062803081,0,4503599627370496],"kitty":4398583513088,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"call"},{"seat":2,"type":"pass"},{"seat":0,"type":"pass"}]},"doubles":[false,true,false],"cardplay":{"landlord":1,"turns":[131072,67108864,0,35184372088832,562949953421312,0,0,1280,0,1610612736,51539607552,0,0,411312128,0,0,893353197648,0,3659187582140416,0,0,72074086712344578,0,0,528932]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":-20},{"seat":1,"net":40},{"seat":2,"net":-20}],"capped":false}}}}'),
	('01a2c40a-3246-7565-b8b0-3502648acd21', '2026-12-30 23:02:12.313+00', '2026-12-30 23:02:12.294+00', 9, 1, 1, 'dou_dizhu', 'active', '\x4db68469871b2b46798bdcd9e8eb33ed3322e0e48d26609b6d53c822df395b82', '{f06eb153-8b21-464a-8ed5-cdbd4aa302b4}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":9,"at":"2026-12-29T23:02:12.313Z","clock_started":"2026-12-29T23:02:12.313Z","host":0,"seats":[{"occupant":{"player":"f06eb153-8b21-464a-8ed5-cdbd4aa302b4"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[75482918503318528,74960269773374,5506905356849280],"kitty":9070970929153,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":2},{"seat":0,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[9162727745,0,0]},"score":null}}}'),
	('01a2c40a-3274-7cb2-b3c6-75d3e44c2ab9', '2026-12-30 00:02:12.434+00', '2026-12-29 23:32:12.34+00', 13, 1, 1, 'dou_dizhu', 'active', '\x47babeeacb5830e9afa0864a9e1a7c326fdcee0d38d138d3b33d2f37cea16be2', '{f6720926-fc95-4911-94cd-284e44407fad,0732695c-9a1f-4a58-9a96-2b4183f6a436,7805e2c8-09c0-414f-8d96-6579e7b687ca}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":13,"at":"2026-12-29T23:02:12.434Z","clock_started":"2026-12-29T23:02:12.434Z","host":0,"seats":[{"occupant":{"player":"f6720926-fc95-4911-94cd-284e44407fad"},"buy_in":480,"escrow":480},{"occupant":{"player":"0732695c-9a1f-4a58-9a96-2b4183f6a436"},"buy_in":480,"escrow":480},{"occupant":{"player":"7805e2c8-09c0-414f-8d96-6579e7b687ca"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[302651407608344,6861212268625920,73900929616216135],"kitty":4384,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"call"},{"seat":2,"type":"pass"},{"seat":0,"type":"pass"}]},"doubles":[false,true,false],"cardplay":{"landlord":1,"turns":[218528]},"score":null}}}'),
	('01a2c40a-32e1-7317-988c-6408ae991584', NULL, NULL, 5, 1, 1, 'san_gong', 'finished', '\x5e9134f0762bf19ad17c987bf6cb6ca19b6c6f5caf7b178649261d92021f40cf', '{042570ae-9514-4cac-aa6e-351757181b2f}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":5,"at":"2026-12-29T23:02:12.470Z","clock_started":"2026-12-29T23:02:12.470Z","host":0,"seats":[{"occupant":{"player":"042570ae-9514-4cac-aa6e-351757181b2f"},"left":true}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":4,"turns":["open"],"last_round":{"dealer":{"cards":["JD","5S","2C"],"kind":"dan_gong","points":7},"hands":[{"seat":0,"cards":["AS","7C","8H"],"kind":"wu_gong","points":6,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"9597ff6f7faaa70ecc167acacb891df0fba87215a431cebc882791843b3d77d2","server_seed":"ff89763e3c738c0a3586e9b4f383cc7ec00ec2f0827e7b39f9d805ad378646bf","client_seeds":["三公 3"]}}}}'),
	('01a2c40a-32fe-72e3-bace-89e156ed44ce', NULL, NULL, 9, 1, 1, 'san_gong', 'finished', '\x9a0a0bc6c3a026939ba70038666a1b236b35130ac91b6c4effd4738d00fd897a', '{26e7a08b-6065-4bc4-9ef6-c726b97281da,998daf4c-30aa-4f1e-bf0b-0a9f2861e488}', '7N7XH9AK', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"finished","version":9,"at":"2026-12-29T23:02:12.516Z","clock_started":"2026-12-29T23:02:12.506Z","host":1,"seats":[{"occupant":{"player":"26e7a08b-6065-4bc4-9ef6-c726b97281da"},"left":true},{"occupant":{"player":"998daf4c-30aa-4f1e-bf0b-0a9f2861e488"},"left":true}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":3,"turns":["open","open"],"last_round":{"dealer":{"cards":["6S","QD","QS"],"kind":"shuang_gong","points":6},"hands":[{"seat":0,"cards":["4S","3C","8C"],"kind":"wu_gong","points":5,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"a9964341a690f3cda2849bb37ebec1ab295ea51e8db7b99f5b8b55eff48dab9c","server_seed":"a6f387d6143ae30e63086a144e5367498d9910b815d9d1ed3e4ab9bd9be1a080","client_seeds":["三公 6",""]}}}}'),
	('01a2c40a-3330-7af2-93df-8cd187bfe6f3', '2026-12-30 23:02:12.532+00', '2026-12-30 23:02:12.528+00', 2, 1, 1, 'san_gong', 'active', '\x9b15e2876c3ee740d4afa217857dbe1a12296d38fe6b3e8a01be3c697c8f0a10', '{de7da945-805f-4616-b863-3892a2fa5ea7}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-29T23:02:12.532Z","clock_started":"2026-12-29T23:02:12.532Z","host":0,"seats":[{"occupant":{"player":"de7da945-805f-4616-b863-3892a2fa5ea7"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["2C","QH","QC"],"kind":"shuang_gong","points":2},"hands":[{"seat":0,"cards":["8S","TS","9H"],"kind":"wu_gong","points":7,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"d323d13e0b7eb3cf1f87b38ce7fd575f723aca907b06afbbe2fe29811b820b5a","server_seed":"732e7c76c448dfd8ee8cf762854ef70c798468812bcce36f41d6a5caeaa13d23","client_seeds":["三公 1"]}}}}'),
	('01a2c40a-335d-7ae6-8d85-c3b4e9ed1226', NULL, NULL, 33, 1, 1, 'memory', 'finished', '\x4790fb251c6356dbce7969a5ada42e6a95133b404c7487f0379b12b83770c9e0', '{cdf6a613-c3e7-4c2d-b35e-5888aac8eff0}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":33,"at":"2026-12-29T23:02:12.776Z","clock_started":"2026-12-29T23:02:12.776Z","host":0,"seats":[{"occupant":{"player":"cdf6a613-c3e7-4c2d-b35e-5888aac8eff0"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[3,5,6,4,1,2,5,7,6,0,0,2,4,1,7,3],"matched":65535,"up":[],"moves":32,"started_at":"2026-12-29T23:02:12.580Z","elapsed_ms":196}}}'),
	('01a2c40a-3340-7cbb-b3ad-6b2031be1dad', '2026-12-30 00:02:12.56+00', '2026-12-29 23:32:12.544+00', 5, 1, 1, 'san_gong', 'active', '\xfe6df32f1e0806234e9bd091789c30e7f666a1a90839f5e3860e32f4d6c938a7', '{3a74c14f-6d1a-46e9-9bd8-6972e9664b6d,3c1455ac-3fe3-401c-a9fe-421b4e65a816}', '7C7PM77K', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-29T23:02:12.566Z","clock_started":"2026-12-29T23:02:12.560Z","host":0,"seats":[{"occupant":{"player":"3a74c14f-6d1a-46e9-9bd8-6972e9664b6d"},"escrow":25},{"occupant":{"player":"3c1455ac-3fe3-401c-a9fe-421b4e65a816"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["AS","JH","2S"],"kind":"dan_gong","points":3},"hands":[{"seat":0,"cards":["5D","7S","4H"],"kind":"wu_gong","points":6,"bet":25,"net":12,"outcome":"win"},{"seat":1,"cards":["8H","3C","2H"],"kind":"wu_gong","points":3,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"bfd04a82d510069c679cc93bb2d3d388957644ac0e3d05183ab5f487776272ef","server_seed":"3e4ccca7b6d78c5bea7903c1def62012da602184ef36a902a17a8153176fe81c","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2c40a-3436-7d75-8efd-496d24aaa630', '2026-12-30 23:02:12.824+00', '2026-12-30 23:02:12.79+00', 6, 1, 1, 'memory', 'active', '\xbcdf1b33036aae8b0b03de13769abf2aecee223e02d1349087ec3f08d8bea187', '{1ef4cacc-87cf-433e-9d73-5b4144e46dd1}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-29T23:02:12.824Z","clock_started":"2026-12-29T23:02:12.824Z","host":0,"seats":[{"occupant":{"player":"1ef4cacc-87cf-433e-9d73-5b4144e46dd1"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[1,5,5,3,6,7,2,3,0,0,4,4,1,7,6,2],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-29T23:02:12.803Z","elapsed_ms":21}}}'),
	('01a2c40a-3482-799e-abdf-dac137f88d73', NULL, NULL, 47, 1, 2, 'dou_dizhu', 'finished', '\xc3545465ec4bba2bb984d687dcad8df976b56565b99bb6070a957c5fdeeb63db', '{b1a8bc55-20ee-4c76-8e81-5304416513d7}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake": 10, "bidding": "points", "doubling": false},"seating":"solo","ranked":false,"terms":{"legal_hints":true,"unranked_because":"tournament","tournament":{"id":"01a2c40a-3469-76af-bf9c-664bc8658d61","number":1,"games":2,"closes_at":"2026-12-30T23:07:12.826Z"}}}', '{"seating":"solo","ranked":false,"terms":{"legal_hints":true,"unranked_because":"tournament","tournament":{"id":"01a2c40a-3469-76af-bf9c-664bc8658d61","number":1,"games":2,"closes_at":"2026-12-30T23:07:12.826Z"}},"status":"finished","version":47,"at":"2026-12-29T23:02:12.933Z","clock_started":"2026-12-29T23:02:12.933Z","host":0,"seats":[{"occupant":{"player":"b1a8bc55-20ee-4c76-8e81-5304416513d7"},"buy_in":480,"bankroll":420},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[70370891696256,1125947427397911,0],"kitty":1099511631880,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":1},{"seat":1,"type":"pass"},{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[1536,50331648,0,618475290624,52776558133248,0,0,32,0,1073741824,17179869184,0,140737488355328,2251799813685248,0,0,64,0,4096,8388608,0,281474976710656,0,0,16384,536870912,0,562949953421312,0,0,201326592,412316860416,6597069766656,76561193665298432,0,0,9895604649984,0,0,851976]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":-60},{"seat":1,"net":-60},{"seat":2,"net":120}],"capped":false}}}}'),
	('01a2c40a-34dc-755f-9bd2-b0849389daa6', NULL, NULL, 46, 1, 2, 'dou_dizhu', 'finished', '\x70808b33da066193b762f068f50f63b06317907e34cceea694e178408aa03a54', '{94c53adf-429e-4ab3-b50e-2c58d5e52e30,08eaec99-6e34-4d46-a1e3-d560d78b8cde,bf2c6f5f-668a-45c8-87da-f6c3148ba87c}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"matchmaking","ranked":true,"terms":{"fee_percent":5}}', '{"seating":"matchmaking","ranked":true,"terms":{"fee_percent":5},"status":"finished","version":46,"at":"2026-12-29T23:02:13.203Z","clock_started":"2026-12-29T23:02:13.203Z","host":0,"seats":[{"occupant":{"player":"94c53adf-429e-4ab3-b50e-2c58d5e52e30"},"buy_in":480},{"occupant":{"player":"08eaec99-6e34-4d46-a1e3-d560d78b8cde"},"buy_in":480},{"occupant":{"player":"bf2c6f5f-668a-45c8-87da-f6c3148ba87c"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[0,281484783157344,2265870697824258],"kitty":2147500544,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":2},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[24576,5242880,0,3298534883328,52776558133248,0,0,5,0,211106232532992,0,0,8,268435456,0,562949953421312,0,72057594037927936,0,0,144,0,0,4096,16777216,137438953472,0,3840,0,0,1125899906842624,0,0,4503599627370496,0,0,75231133696]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":80},{"seat":1,"net":-40},{"seat":2,"net":-40}],"capped":false}}}}'),
	('01a2c40a-369d-7b02-a448-807e804a897a', '2026-12-30 00:02:13.409+00', '2026-12-29 23:32:13.405+00', 4, 1, 2, 'dou_dizhu', 'active', '\x3628a7a45cb9f44c7c9b813cf9218bbb39dd2ca39177468e070c52de8c6c4de9', '{3c587ab4-d0ff-4192-8b9b-64f83b4bf578,2ac861d0-ae8a-4894-a65d-8b1a217eb894}', 'XAFMJDR3', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"room":{"hands":3,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]},"status":"active","version":4,"at":"2026-12-29T23:02:13.409Z","clock_started":"2026-12-29T23:02:13.409Z","host":0,"seats":[{"occupant":{"player":"3c587ab4-d0ff-4192-8b9b-64f83b4bf578"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},{"occupant":{"player":"2ac861d0-ae8a-4894-a65d-8b1a217eb894"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c40a-35e2-7233-99bb-e75f665279b8', NULL, NULL, 50, 1, 2, 'dou_dizhu', 'finished', '\xf8debd2e9a10c13f09da47069c6d0e781a1935b6f7864a2ebdc6390a293a771e', '{2459e97f-f241-4614-8814-10875001c65b,713df90e-6aeb-43da-8aa3-8efdae62d046}', 'D3ERPNXF', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"room":{"hands":1,"bot_level":"medium","hands_before":0,"hands_played":1,"scores":[{"player_id":"2459e97f-f241-4614-8814-10875001c65b","points":60,"hands":1,"won":1,"last_hand":1},{"bot_seat":1,"points":-30,"hands":1,"won":0,"last_hand":1},{"player_id":"713df90e-6aeb-43da-8aa3-8efdae62d046","points":-30,"hands":1,"won":0,"last_hand":1}],"removed":[]},"status":"finished","version":50,"at":"2026-12-29T23:02:13.394Z","clock_started":"2026-12-29T23:02:13.394Z","host":0,"seats":[{"occupant":{"player":"2459e97f-f241-4614-8814-10875001c65b"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},{"occupant":{"player":"713df90e-6aeb-43da-8aa3-8efdae62d046"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 4",null,"斗地主 5"],"deals":1,"hands":[0,2199023255552,35184783671296],"kitty":206158438400,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[80,3145728,0,100663296,87960930222080,0,0,3332,0,14293651169280,1970324837007360,0,0,3774873600,0,30064836608,0,0,10,0,824633720832,0,0,32,4503599627370496,0,72057594037927936,0,0,4330113,0,0,262144,2251799813685248,0,0,206158430208,0,0,140737488355328,0,0,34359738368]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":60},{"seat":1,"net":-30},{"seat":2,"net":-30}],"capped":false}}}}'),
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', NULL, NULL, 53, 1, 2, 'dou_dizhu', 'finished', '\xe2dbc75e253fed8a153ac55f66e9b331866bd94415888494523de1bad4a9a50d', '{559628b2-0dfe-4adf-acf0-e5c60d9e9607}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true,"terms":{"fee_percent":5}}', '{"seating":"solo","ranked":true,"terms":{"fee_percent":5},"status":"finished","version":53,"at":"2026-12-29T23:02:13.569Z","clock_started":"2026-12-29T23:02:13.569Z","host":0,"seats":[{"occupant":{"player":"559628b2-0dfe-4adf-acf0-e5c60d9e9607"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[1153525140684800,0,4445291675648],"kitty":150994960,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":1},{"seat":0,"type":"pass"},{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[512,4096,0,536870912,140737488355328,0,562949953421312,0,4503599627370496,0,0,256,65536,1073741824,0,17179869184,274877906944,0,35184372088832,2251799813685248,0,0,8660096,0,0,549755813888,0,70368744177664,0,281474976710656,0,0,303188032,0,0,32768,2097152,2199023255552,0,72057594037927936,0,0,70866960399,0,0,218103856]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":-30},{"seat":1,"net":60},{"seat":2,"net":-30}],"capped":false}}}}'),
	('01a2c40a-36af-7f21-9f50-364786656be9', '2026-12-30 00:02:13.453+00', '2026-12-29 23:32:13.423+00', 6, 1, 2, 'memory', 'active', '\xbb466a8fb3e27bde639061879f937c9dfad537e828b3abe22f024abed88161a0', '{0c3107e8-1afa-462a-97c8-e1e8367d4621,fc67a968-d55b-45a3-9f9d-73ba9fb2a55a}', 'C97DXNFN', NULL, NULL, '{"game":"memory","memory":{"rows":2,"cols":4,"seats":2},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"active","version":6,"at":"2026-12-29T23:02:13.453Z","clock_started":"2026-12-29T23:02:13.453Z","host":0,"seats":[{"occupant":{"player":"0c3107e8-1afa-462a-97c8-e1e8367d4621"}},{"occupant":{"player":"fc67a968-d55b-45a3-9f9d-73ba9fb2a55a"}}],"game":{"memory":{"options":{"rows":2,"cols":4,"seats":2},"client_seed":"","symbols":[2,2,0,1,3,0,3,1],"matched":3,"up":[],"moves":2,"started_at":"2026-12-29T23:02:13.446Z","elapsed_ms":7,"contest":{"ready":["",""],"turn":0,"pairs":[{"seat":0,"pairs":1},{"seat":1,"pairs":0}],"passes":0,"winners":[]}}}}');

INSERT INTO public.statistics VALUES
	('6c5101fd-c827-4aa0-9134-b68415706c58', 1, 0, -40, 1, 0, 'dou_dizhu', '{}'),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 1, 1, 120, 1, 1, 'dou_dizhu', '{}'),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 1, 0, -40, 0, 0, 'dou_dizhu', '{}'),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 1, 0, -40, 0, 0, 'dou_dizhu', '{}'),
	('8ca35485-6512-4c65-b178-b005046ef594', 1, 1, 80, 1, 1, 'dou_dizhu', '{}'),
	('77248371-c013-410d-bda1-fe49a61880b2', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 2, 1, 0, 0, 0, 'san_gong', '{}'),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 3, 2, 25, 0, 0, 'san_gong', '{}'),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 1, 0, -60, 0, 0, 'dou_dizhu', '{}'),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 1, 0, -20, 0, 0, 'dou_dizhu', '{}'),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 1, 0, -20, 0, 0, 'dou_dizhu', '{}'),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 1, 1, 40, 1, 1, 'dou_dizhu', '{}'),
	('042570ae-9514-4cac-aa6e-351757181b2f', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 2, 2, 37, 0, 0, 'san_gong', '{}'),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 3, 2, 25, 0, 0, 'san_gong', '{}'),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 1, 1, 12, 0, 0, 'san_gong', '{}'),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', 1, 0, 0, 0, 0, 'dou_dizhu', '{}'),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 1, 0, -40, 0, 0, 'dou_dizhu', '{}'),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 1, 0, -40, 0, 0, 'dou_dizhu', '{}'),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 1, 1, 80, 1, 1, 'dou_dizhu', '{}'),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 1, 0, 0, 0, 0, 'dou_dizhu', '{}'),
	('2459e97f-f241-4614-8814-10875001c65b', 1, 1, 0, 1, 1, 'dou_dizhu', '{}');
INSERT INTO public.tokens VALUES
	('\x0b46cb017530c39746a8c4747d5dd7b5835548b5a120a62f6974859961f2a793', '6c5101fd-c827-4aa0-9134-b68415706c58', '2027-12-31 23:02:08.708588+00'),
	('\xfd928be169ba2ac860066286b6c7998bcf84112adca3cad88c5adda95e9d9f4c', 'a5350801-6329-4295-9e47-01d2fa9dfaef', '2027-12-31 23:02:10.257311+00'),
	('\x1508437ef517caeae122a59e63ffdea529d3a0c582066874bf51b97361d32a28', 'a3fbe6bd-39f8-47e0-8594-bab2f6b6f8fa', '2027-12-31 23:02:10.299132+00'),
	('\xccc8b55617ddec88985c0c18f2101e9ba1765256a18b0e33001b01e817b20f04', '558da0e9-7d43-403a-9244-dfbdf0ee7122', '2027-12-31 23:02:10.306363+00'),
	('\x53029467b91c0dae46f952e3e023cb6fcad52cf92fb52efe56ceacd0730ce470', '420c679b-cb4f-44ec-92e1-aa1a67d0cbec', '2027-12-31 23:02:10.372498+00'),
	('\xd5f2e74099e1abdc157905e9b3bcdb391861ccd4a1eb8eac5bfa6d9525dfeaa6', '8ca35485-6512-4c65-b178-b005046ef594', '2027-12-31 23:02:10.380888+00'),
	('\x2aff943390b0a79606f8127823a521aa8be039a6b9b52352807cedd4750c6449', '325f55aa-daa6-4a7e-822d-9473122d9e45', '2027-12-31 23:02:10.385541+00'),
	('\x49daf1a2ada756dc8192911a42351296922340133d73907e1fe3011aa4b4bddb', 'ddc37855-0a0f-4113-abec-ea747d713050', '2027-12-31 23:02:10.676904+00'),
	('\x7751ca5903a1a730f79ce82ed455cb9d5381e0674b06bdaa9b8faf2717b47ae5', 'cc152ab7-1f24-44ea-868e-4ad95c848e3c', '2027-12-31 23:02:10.68924+00'),
	('\xfc9ecac15fa63bc6a8e6ba05fd44de0fbfef7c5a32783f442eb408a1234b6824', '715ceeab-5600-4cee-b0d7-805bb438f5b6', '2027-12-31 23:02:10.710719+00'),
	('\x6a66f8e3b24959410d53332fa6feb593c5d7294a0d47adf8db38962f48850aaf', 'ac9f0802-26b4-43c8-926e-188ee756da1b', '2027-12-31 23:02:10.714744+00'),
	('\x3fcc4ed76a15da1ef8cca89882cb62bcc3bf65044bd42ee411068476bdb8bdb6', '131d90e6-9f68-46ac-9c34-28eb532f0587', '2027-12-31 23:02:10.717762+00'),
	('\xf7754d550f63f65279a0722ead1a5ab988fe6a03615698c0daede27e878ed1d1', '77248371-c013-410d-bda1-fe49a61880b2', '2027-12-31 23:02:10.799668+00'),
	('\xe34722943528891b52e75182c373cf2cf1b3f2d378f1d7e0c91fd3421fc663a7', 'c5f1f088-1e91-48eb-91e2-de65ca7deef6', '2027-12-31 23:02:10.819584+00'),
	('\xed7cd5c070057c81597ea146a5b94710b60ba2cd7e3488b6b7316a4ee67b8f95', '02acabce-eef3-4991-842c-5b1aa9d5aa3e', '2027-12-31 23:02:10.822369+00'),
	('\x11e336bb69924a98bb35f066b39cd1c262daf1d1268018f05f33e83d933d1b81', '6bb53a86-64a4-48a4-930f-f40f60e04767', '2027-12-31 23:02:10.857889+00'),
	('\xdcf2bcebb5a253982bda35dfc0b824165e2b6f5ecacf47c9e9b10ce50f5f9237', '2eeeef92-e3ee-4892-9670-6bcacb3cb02b', '2027-12-31 23:02:10.874209+00'),
	('\xb29424cdec3be836eeee644bbf7e155b2ffd5717d298116ecd881bf9a114955a', 'a2b71307-501b-4143-8b35-3c9f125a5ba3', '2027-12-31 23:02:10.878573+00'),
	('\xe32167da736466ee35d454e6774d16d09323a00fb9da7e283524f75473c2d401', 'fc62fe69-d811-4efb-8c98-782a10e4701a', '2027-12-31 23:02:10.903317+00'),
	('\x302231f71d966a35fb30d877664807efb43a30b83062088e323cede206c3a80a', '5018efaf-b75e-4f11-ac2e-45a0170b79a0', '2027-12-31 23:02:11.073681+00'),
	('\x089769637912bb308d22c595d6b9bd12578526262291a688490daa2626fa3622', '369626ea-9d25-43a4-b675-e493fb929af5', '2027-12-31 23:02:11.84605+00'),
	('\xf00cb0fc7948914302b96e862dc423abe4d3fb0d93bf34f068c96cf796c1be1a', 'a9dbc3cb-1931-443f-a865-d497c44a44ae', '2027-12-31 23:02:11.873071+00'),
	('\x9b9dc5e8042a96b9a8a1e0afec71937dff10fd2ff1350ad213f12114358f569a', '1c3dacf4-2d48-4a66-a89b-fa303689bece', '2027-12-31 23:02:11.881761+00'),
	('\xcd4e8cdc33cd929d1e52e7aec2503423e454ea5b8e5103a2bf61d063165bb1ee', '2de76cba-65d6-4ffa-8a71-83c3e337284d', '2027-12-31 23:02:11.954888+00'),
	('\xf63628b6bcf26ff5aa2ff56e64eb08a89f73b9dface32a8f2a405df2937766c3', 'ecd4d4c9-f788-45ea-984c-d564c427af5d', '2027-12-31 23:02:11.965036+00'),
	('\x915c0c9dd6ea29a5ea9911afc07274bb89d60a9ad6de836969a1383eec9a843b', '1e30ed70-09ce-4188-b82d-ee23926fc3dc', '2027-12-31 23:02:11.97694+00'),
	('\xaa813510f68487c6ebe2a3605e8b711dd9202157dbcf1cf8f0333204029fcd45', 'bae78a66-4edb-4e83-ac16-ee849fb07289', '2027-12-31 23:02:12.277639+00'),
	('\xcb6c9afee1b7289b938af158693eece2a4f571db703d7074c02c0325edc78b37', 'f06eb153-8b21-464a-8ed5-cdbd4aa302b4', '2027-12-31 23:02:12.29047+00'),
	('\x54d6c2904233d01982dd5172e7e97d460e4f23e6cf5a34ade2ab967ff2af3686', 'f6720926-fc95-4911-94cd-284e44407fad', '2027-12-31 23:02:12.326605+00'),
	('\x71a7ab8d570a3d03a7c570a462458c64d1f73c1700beec6d7889ffb625046bf9', '0732695c-9a1f-4a58-9a96-2b4183f6a436', '2027-12-31 23:02:12.332142+00'),
	('\x53955311c53c8df99e94b055d7678ebfd2c9694f2ee9f815b63492fa1a0f7b34', '7805e2c8-09c0-414f-8d96-6579e7b687ca', '2027-12-31 23:02:12.336292+00'),
	('\xee7d2251e72a3ac4f203abe6a5b3d22ca59dbeb9dab1dd0878ac4522e1f2cbbc', '042570ae-9514-4cac-aa6e-351757181b2f', '2027-12-31 23:02:12.4469+00'),
	('\x47cf44d1a7266901d18a57c75e6067f3654efeea94e8f9eedf50812dcb5017dd', '26e7a08b-6065-4bc4-9ef6-c726b97281da', '2027-12-31 23:02:12.473307+00'),
	('\x25c0445817bd1660a714b9e4c4dfe2c874e0c0ade7ff101babcafeb28b2475f3', '998daf4c-30aa-4f1e-bf0b-0a9f2861e488', '2027-12-31 23:02:12.476397+00'),
	('\x012db1de81f82230d951f37ae71a056c3bf08fd86fea53bb9959db7665cb7c39', 'de7da945-805f-4616-b863-3892a2fa5ea7', '2027-12-31 23:02:12.5251+00'),
	('\xa585851037a39558b1b091bb775c244c0f5ad53cc84818ef21e142f490e07a50', '3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', '2027-12-31 23:02:12.538334+00'),
	('\xdbdf1ec957accf6f6c08dd2046e290d3ef43de5e77284d1f390598dbb209617c', '3c1455ac-3fe3-401c-a9fe-421b4e65a816', '2027-12-31 23:02:12.541957+00'),
	('\x07a5c96f42a5df72b3f0f8bd262cfe9ecc8662e5c1d678c642639b6d8124c298', 'cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', '2027-12-31 23:02:12.570919+00'),
	('\xa40119b88d0e6b0f0d6491858c4bee62492a4e6c81c0bbe88ababb79f1e7c692', '1ef4cacc-87cf-433e-9d73-5b4144e46dd1', '2027-12-31 23:02:12.787414+00'),
	('\x77ac6acbbeeda1145500d12638c8c8422593739d668ac21cabaf657524531f59', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '2027-12-31 23:02:12.856573+00'),
	('\x81905a4e033248b568f0162530dc6e2f909124ea793306ac9e089a8e8731470d', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '2027-12-31 23:02:12.941063+00'),
	('\x9a2c6c3b37810c5d85f717c88ca42fde9a5604b39266ec05943d0b59e77e6511', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '2027-12-31 23:02:12.943865+00'),
	('\xba779beca25b6a099734b85e03cf93cb30aad2ac654de1eff13126465512430d', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '2027-12-31 23:02:12.94947+00'),
	('\xb66921000c9db38cefecfc897592f8e450570b8d040a1c819ec78b00589062d5', '2459e97f-f241-4614-8814-10875001c65b', '2027-12-31 23:02:13.212762+00'),
	('\x23276dc3dcaa5227f443aa67bcbb9e1171138304378ad29a719cebd7aa8175f1', '713df90e-6aeb-43da-8aa3-8efdae62d046', '2027-12-31 23:02:13.216677+00'),
	('\x004a96d1c926b7f84beefbd69717440d92612d7fdc0c55fe7714a77eb2c7b640', '3c587ab4-d0ff-4192-8b9b-64f83b4bf578', '2027-12-31 23:02:13.399792+00'),
	('\x2b703d6a77ee76740a4758a219362ff965240dd7200a339981d2038ecfde5b27', '2ac861d0-ae8a-4894-a65d-8b1a217eb894', '2027-12-31 23:02:13.402997+00'),
	('\xe33bbd0700310f9f9769a5e008b7c12c2f0cca46ffe7cb992b7900ce45bfce32', '0c3107e8-1afa-462a-97c8-e1e8367d4621', '2027-12-31 23:02:13.416674+00'),
	('\xa346635d6fb18155982f9c1035b0a697b28272d0ce44afcbb4aa2d0f41a9b6da', 'fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', '2027-12-31 23:02:13.421266+00'),
	('\x00d50633db1f280d480aeb74622c3d30042a0406ffd8c747eef37e051262ef4d', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '2027-12-31 23:02:13.481531+00');
INSERT INTO public.tournament_results VALUES
	('01a2c40a-3469-76af-bf9c-664bc8658d61', 'b1a8bc55-20ee-4c76-8e81-5304416513d7', '01a2c40a-3482-799e-abdf-dac137f88d73', 1, -420, NULL),
	('01a2c40a-3463-75a6-8937-10762a9f1feb', '94c53adf-429e-4ab3-b50e-2c58d5e52e30', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 1, -80, NULL),
	('01a2c40a-3463-75a6-8937-10762a9f1feb', '08eaec99-6e34-4d46-a1e3-d560d78b8cde', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 1, 40, NULL),
	('01a2c40a-3463-75a6-8937-10762a9f1feb', 'bf2c6f5f-668a-45c8-87da-f6c3148ba87c', '01a2c40a-34dc-755f-9bd2-b0849389daa6', 1, 40, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	('01a2c40a-3463-75a6-8937-10762a9f1feb', 1, '2026-12-29 23:02:12.838+00', '2026-12-29 23:02:12.826+00', '2026-12-30 23:02:12.826+00', 300, '杯', 'dou_dizhu', '{"stake": 10, "bidding": "points", "doubling": false}', '[]', '{}', NULL, 3, true, NULL, NULL, 0, '[{"chips": 100, "to_rank": 1, "from_rank": 1}]', NULL, NULL, false, 'open', NULL, 0, NULL, NULL, NULL),
	('01a2c40a-3469-76af-bf9c-664bc8658d61', 2, '2026-12-29 23:02:12.844+00', '2026-12-29 23:02:12.826+00', '2026-12-30 23:02:12.826+00', 300, '杯', 'dou_dizhu', '{"stake": 10, "bidding": "points", "doubling": false}', '["medium", "medium"]', '{}', 2, NULL, false, NULL, NULL, 10, '[{"chips": 100, "to_rank": 1, "from_rank": 1}]', NULL, NULL, false, 'open', NULL, 0, NULL, NULL, NULL);

INSERT INTO public.voids VALUES
	('01a2c40a-36eb-7fb9-8569-d17ca4b1cb06', '559628b2-0dfe-4adf-acf0-e5c60d9e9607', '2026-12-29 23:02:13.579+00', 30, 30);
INSERT INTO public.wallets VALUES
	('6c5101fd-c827-4aa0-9134-b68415706c58', 960, 0, 3),
	('a5350801-6329-4295-9e47-01d2fa9dfaef', 1000, 0, 1),
	('a3fbe6bd-39f8-47e0-8594-bab2f6b6f8fa', 1000, 0, 1),
	('f06eb153-8b21-464a-8ed5-cdbd4aa302b4', 520, 480, 2),
	('558da0e9-7d43-403a-9244-dfbdf0ee7122', 1120, 0, 3),
	('0c3107e8-1afa-462a-97c8-e1e8367d4621', 1000, 0, 1),
	('fc67a968-d55b-45a3-9f9d-73ba9fb2a55a', 1000, 0, 1),
	('f6720926-fc95-4911-94cd-284e44407fad', 520, 480, 2),
	('325f55aa-daa6-4a7e-822d-9473122d9e45', 960, 0, 3),
	('8ca35485-6512-4c65-b178-b005046ef594', 1080, 0, 3),
	('420c679b-cb4f-44ec-92e1-aa1a67d0cbec', 960, 0, 3),
	('0732695c-9a1f-4a58-9a96-2b4183f6a436', 520, 480, 2),
	('7805e2c8-09c0-414f-8d96-6579e7b687ca', 520, 480, 2),
	('ddc37855-0a0f-4113-abec-ea747d713050', 1000, 0, 3),
	('cc152ab7-1f24-44ea-868e-4ad95c848e3c', 520, 480, 2),
	('715ceeab-5600-4cee-b0d7-805bb438f5b6', 520, 480, 2),
	('ac9f0802-26b4-43c8-926e-188ee756da1b', 520, 480, 2),
	('131d90e6-9f68-46ac-9c34-28eb532f0587', 520, 480, 2),
	('042570ae-9514-4cac-aa6e-351757181b2f', 975, 0, 5),
	('77248371-c013-410d-bda1-fe49a61880b2', 975, 0, 5),
	('559628b2-0dfe-4adf-acf0-e5c60d9e9607', 1000, 0, 4),
	('02acabce-eef3-4991-842c-5b1aa9d5aa3e', 1000, 0, 4),
	('998daf4c-30aa-4f1e-bf0b-0a9f2861e488', 1037, 0, 5),
	('c5f1f088-1e91-48eb-91e2-de65ca7deef6', 1025, 0, 6),
	('6bb53a86-64a4-48a4-930f-f40f60e04767', 975, 0, 2),
	('26e7a08b-6065-4bc4-9ef6-c726b97281da', 1025, 0, 6),
	('a2b71307-501b-4143-8b35-3c9f125a5ba3', 1025, 0, 3),
	('de7da945-805f-4616-b863-3892a2fa5ea7', 975, 0, 2),
	('2eeeef92-e3ee-4892-9670-6bcacb3cb02b', 1000, 25, 4),
	('fc62fe69-d811-4efb-8c98-782a10e4701a', 1000, 0, 1),
	('5018efaf-b75e-4f11-ac2e-45a0170b79a0', 1000, 0, 1),
	('369626ea-9d25-43a4-b675-e493fb929af5', 1000, 0, 1),
	('a9dbc3cb-1931-443f-a865-d497c44a44ae', 1000, 0, 1),
	('1c3dacf4-2d48-4a66-a89b-fa303689bece', 940, 0, 3),
	('3c1455ac-3fe3-401c-a9fe-421b4e65a816', 975, 0, 2),
	('3a74c14f-6d1a-46e9-9bd8-6972e9664b6d', 987, 25, 4),
	('2de76cba-65d6-4ffa-8a71-83c3e337284d', 980, 0, 3),
	('1e30ed70-09ce-4188-b82d-ee23926fc3dc', 980, 0, 3),
	('ecd4d4c9-f788-45ea-984c-d564c427af5d', 1040, 0, 3),
	('bae78a66-4edb-4e83-ac16-ee849fb07289', 1000, 0, 3),
	('cdf6a613-c3e7-4c2d-b35e-5888aac8eff0', 1000, 0, 1),
	('1ef4cacc-87cf-433e-9d73-5b4144e46dd1', 1000, 0, 1),
	('b1a8bc55-20ee-4c76-8e81-5304416513d7', 990, 0, 2),
	('bf2c6f5f-668a-45c8-87da-f6c3148ba87c', 960, 0, 3),
	('94c53adf-429e-4ab3-b50e-2c58d5e52e30', 1076, 0, 4),
	('08eaec99-6e34-4d46-a1e3-d560d78b8cde', 960, 0, 3),
	('2459e97f-f241-4614-8814-10875001c65b', 1000, 0, 1),
	('713df90e-6aeb-43da-8aa3-8efdae62d046', 1000, 0, 1),
	('3c587ab4-d0ff-4192-8b9b-64f83b4bf578', 1000, 0, 1),
	('2ac861d0-ae8a-4894-a65d-8b1a217eb894', 1000, 0, 1);

INSERT INTO public.words VALUES
	('官方客服', '官方客服', 'reserved'),
	('bot1', 'Bot 1', 'reserved'),
	('bot2', 'Bot 2', 'reserved'),
	('bot3', 'Bot 3', 'reserved');

SELECT pg_catalog.setval('public.tournaments_number_seq', 2, true);
SELECT pg_catalog.setval('public.unnumbered_events_serial_seq', 269, true);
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
