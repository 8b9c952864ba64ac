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
	(1, 'players', '2026-12-30 03:29:30.516946+00', true, '\x2fa34f1ef5d0054ea8a6f5a13f7f5a43bc5b6bbf767f13e751839a4085ce52b75203d7f2a513489fd9d34fd9900dcbfd', 20389796),
	(2, 'leaderboards', '2026-12-30 03:29:30.538109+00', true, '\xf71ea1b5c5c3725dc8a9a3181cf5bba5afd343175e67754783455b13015ddcacf34332fcbba999e2a38d20f37610bce1', 12124054),
	(3, 'wallets', '2026-12-30 03:29:30.550709+00', true, '\x99a91c3990d19849b99ed05fb68751f03cee8e8f28b57162033d34baec47a696c635f10cac305465201b9fa8b6777c5e', 7475182),
	(4, 'results', '2026-12-30 03:29:30.558632+00', true, '\x12321f0826902626d9e75ed412759cc1d294a1410a97f2eef3e37ec90417f802692cd0da1502c5036b06ef6edcb07ac2', 9383264),
	(5, 'admin', '2026-12-30 03:29:30.568653+00', true, '\x130d8b0f069447ad608bac86e0a4498fdbaa550989fb70b5dd0645e0b5930778f4c8103b963fb7df5d6b965102940e75', 4351365),
	(6, 'sessions', '2026-12-30 03:29:30.573415+00', true, '\x74e1b0a59ef96826268bb75be38194461b1cd7ef8bea3b652476e82fd41b11e78e51a96b3175b8870dbab8f23fcddb42', 12227888),
	(7, 'filed seats', '2026-12-30 03:29:30.586235+00', true, '\xceb3773f3b63259dcd240d618ab709dc37661c7d7761484ce0ae53851b9257f79b70045f6cfa9c844fbbafc18a63bee0', 4250866),
	(8, 'write probe', '2026-12-30 03:29:30.590915+00', true, '\x7c600596ab6df275ea0c1d52f701bee459372368aa0888a28592c90120ca3589749ea4aa8e3968ad4092acfd4c701ac7', 1178726),
	(9, 'username twins', '2026-12-30 03:29:30.592506+00', true, '\xe37db47280fba3d599aa2facc4e3a85db4d903977c68e349f3dd2c8fc4fbf92d26d5989fa3378505a0ef3a98abf4c873', 2080244),
	(10, 'clock keeping', '2026-12-30 03:29:30.594985+00', true, '\x92969d4f880d8afef14cb75e2eb3d62a7edaa68826d51d95e65497fc1009e819c20f39a73fbb430eed362eae29e5a2fe', 1269847),
	(11, 'top scores', '2026-12-30 03:29:30.596632+00', true, '\x591f73508412541be7a8197931863b495384c889dab19ff4cf14caf2bdb3a3b0290c12c29c58ce6929c9fe22f1d5b5fe', 1060756),
	(12, 'past top scores', '2026-12-30 03:29:30.598088+00', true, '\x59a9eb43c737c44fe4caa3f4a84c7348bbe341040a5bbc134dd3aaec0201d13d2edb976e1f29cf315633f3febe5035f9', 1512972),
	(13, 'any game', '2026-12-30 03:29:30.600035+00', true, '\x1a9c4f23f35d26775fb2f96a7ed77d737b7ea339e9593c5deef0e2bbe40076db9e978a22cd5c15fa6e43988f08c55665', 959465),
	(14, 'policy', '2026-12-30 03:29:30.60136+00', true, '\x4022fe4d73b75d9fc26e9b7e83a91d6f5c7cd67fb86ff4c2ae803a08a150424e5085a5a8d5906e4d58a51a72a66b6885', 7753914),
	(15, 'tournaments', '2026-12-30 03:29:30.609569+00', true, '\x7385818c97ac75e293f2bf70016617784c9cf1b4ead75bfe7b9d41e78c9b0c74f0779c5ba95da7f16ca255ce0991cc55', 10513059),
	(16, 'keys', '2026-12-30 03:29:30.620491+00', true, '\x60753bf1c653e9074592a4dcb98221dfecf851ca94c8b50b435f37b83e25549e881ce8477a5b45b46fb90f35c0125458', 7277492),
	(17, 'feed', '2026-12-30 03:29:30.628178+00', true, '\xe6b0b119632ca5f7dd6ec0966371490c8d1aba398a3a3bd76087837aae28f4354906b95aefb7c86f25bb4f632a71c8db', 12933689),
	(18, 'sign in', '2026-12-30 03:29:30.641536+00', true, '\xa7e24aea3858f6c6163d0a86b7111cf4f26081b1c868045e20bd1950c16a6928eec1c6fec9dc7eefef3fbab49147072d', 5887119),
	(19, 'moderation', '2026-12-30 03:29:30.647824+00', true, '\x15f8cda75ebed246ba3b966ebecbbe7d28f939524d34f7ab49b247c6b490ccbb5e42200466fe825e192b501304bc818f', 13968186),
	(20, 'player indexes', '2026-12-30 03:29:30.662265+00', true, '\x7ab0ef2726f2d28102fe068eef89d12326521f7154d49ada2532965eb536fa1abcf87a3b938a6e67a39103e6862899cd', 2960522),
	(21, 'totals', '2026-12-30 03:29:30.665595+00', true, '\xec1340ae9092dee5bc7c122176fea0d32748f452b58280c09dbd4878c4e8b1e2da5400a5b22ab63636fcfdc04843429e', 6327094),
	(22, 'results by time', '2026-12-30 03:29:30.672369+00', true, '\x917d95b0564cbc55d2d9da3fe8c33f2b1f38efc7daebda10b260c75f510b2e4e73ee14e06125b6e59f896ee835ed511d', 1709209),
	(23, 'hidden standings', '2026-12-30 03:29:30.674467+00', true, '\x61acd9ac56c262d6c1280342babeb32bb0c220264e65875f9c12021424900b813f56a815501d9725b32b3cd175bcbc0f', 1701444),
	(24, 'friends', '2026-12-30 03:29:30.676584+00', true, '\x9b7e9ed1b875e381328be94b1f8ebf1e43da671fb47ca39efb1e5baa04edebd060515e78750f7394d161f594be768e17', 10464757),
	(25, 'packed sessions', '2026-12-30 03:29:30.687472+00', true, '\xdc407224e86753bbb9bb7a34fa53bb7110c6c6309086d61aea824162f6103c7989bddcadf7ae1ee3642177a19a7652de', 4791108),
	(26, 'smaller seat index', '2026-12-30 03:29:30.692641+00', true, '\xe6aeafa32c65b6862712173324e4c23ade5b30ccabe8821dd398d3c60712769c59165235140e95d7e66ae231850e7a06', 2672994),
	(27, 'undeleted sessions', '2026-12-30 03:29:30.695733+00', true, '\x868c5ae3c137a330ed0c4a2f82fee301344d69794145dc5cf2450ac114d094e7004d81e04032dedb59c27f455aa3eb21', 1818794);

INSERT INTO public.admin_action_details VALUES
	('01a2c4ff-16cf-733b-a8c8-34135fded317', NULL, NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c4ff-16dd-70bd-9e29-0a8e3e12113f', '01a2c4ff-16dd-70bd-9e29-0a8d5e65a966', NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c4ff-16e9-74e4-9795-d2d4fbcb63a8', '01a2c4ff-16e9-74e4-9795-d2d3389d60c3', NULL, NULL, 'CARDROOM_ADMIN_TOKEN'),
	('01a2c4ff-1d99-74f3-8a3b-04df448bef36', NULL, NULL, NULL, 'CARDROOM_ADMIN_TOKEN');
INSERT INTO public.admin_actions VALUES
	('01a2c4ff-16cf-733b-a8c8-34135fded317', '2026-12-30 03:29:41.587+00', 'set_policy', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c4ff-16dd-70bd-9e29-0a8e3e12113f', '2026-12-30 03:29:41.601+00', 'create_tournament', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c4ff-16e9-74e4-9795-d2d4fbcb63a8', '2026-12-30 03:29:41.613+00', 'create_tournament', NULL, NULL, NULL, NULL, 'ok'),
	('01a2c4ff-1d99-74f3-8a3b-04df448bef36', '2026-12-30 03:29:43.323+00', 'void_session', NULL, '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', NULL, 'a test', 'ok');


INSERT INTO public.board_entries VALUES
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 100000000, -940, true, NULL, NULL),
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 310739979, 60, true, NULL, NULL),
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 300000000, 60, true, NULL, NULL),
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 320105711, 60, true, NULL, NULL),
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 200000000, -1484, true, NULL, NULL),
	('a8ccd881-09e2-42b7-b2fa-42760eaa1d0c', 100000000, -1000, true, NULL, NULL),
	('4c9df5a8-ca7f-4b28-bace-2cd36f6802fb', 100000000, -1000, true, NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 100000000, -970, true, NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 310739979, 30, true, NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 300000000, 30, true, NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 320105711, 30, true, NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 200000000, -1484, true, NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 100000000, -960, true, NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 100000000, -1020, true, NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 100000000, -1020, true, NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 310739979, -20, true, NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 300000000, -20, true, NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 310739979, -20, true, NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 320105711, -20, true, NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 300000000, -20, true, NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 310739979, 40, true, NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 320105711, -20, true, NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 300000000, 40, true, NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 320105711, 40, true, NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 200000000, -1484, true, NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 200000000, -1516, true, NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 200000000, -1516, true, NULL, NULL),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', 100000000, -1000, true, NULL, NULL),
	('2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', 100000000, -1000, true, NULL, NULL),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 100000000, -1000, true, NULL, NULL),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 100000000, -1000, true, NULL, NULL),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 100000000, -1000, true, NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 100000000, -975, true, NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 400000000, 25, true, NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 420105711, 25, true, NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 410739979, 25, true, NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 100000000, -1000, true, NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 410739979, 0, true, NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 420105711, 0, true, NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 400000000, 0, true, NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 100000000, -1025, true, NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 400000000, -25, true, NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 410739979, -25, true, NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 420105711, -25, true, NULL, NULL),
	('062cddce-45ed-494f-9158-50d28d2def90', 100000000, -975, true, NULL, NULL),
	('062cddce-45ed-494f-9158-50d28d2def90', 400000000, 25, true, NULL, NULL),
	('062cddce-45ed-494f-9158-50d28d2def90', 410739979, 25, true, NULL, NULL),
	('062cddce-45ed-494f-9158-50d28d2def90', 420105711, 25, true, NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', 100000000, -975, true, NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', 100000000, -1025, true, NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', 410739979, -25, true, NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', 420105711, -25, true, NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', 410739979, 25, true, NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', 420105711, 25, true, NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', 400000000, -25, true, NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', 400000000, 25, true, NULL, NULL),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', 100000000, -1000, true, NULL, NULL),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', 14400000000, 28587302322697, true, 730, '01a2c4fe-fc35-7e7f-bfe2-f093a2920831'),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', 14410739979, 28587302322697, true, 730, '01a2c4fe-fc35-7e7f-bfe2-f093a2920831'),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', 14420105711, 28587302322697, true, 730, '01a2c4fe-fc35-7e7f-bfe2-f093a2920831'),
	('c972a7aa-e7a5-497f-94c6-573455769008', 100000000, -1000, true, NULL, NULL),
	('852270c9-03fd-430c-9647-2164aa0dfb3b', 100000000, -1000, true, NULL, NULL),
	('e5a480cf-53bd-46fc-9ed2-5a322459e8fe', 100000000, -1000, true, NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 100000000, -1120, true, NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 300000000, -120, true, NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 320105711, -120, true, NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 310739979, -120, true, NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 200000000, -1516, true, NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 100000000, -1010, true, NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 100000000, -1010, true, NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 100000000, -980, true, NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 300000000, -10, true, NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 320105711, -10, true, NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 300000000, -10, true, NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 310739979, 20, true, NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 300000000, 20, true, NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 320105711, -10, true, NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 320105711, 20, true, NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 310739979, -10, true, NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 310739979, -10, true, NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 200000000, -1484, true, NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 200000000, -1516, true, NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 200000000, -1516, true, NULL, NULL),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', 100000000, -1000, true, NULL, NULL),
	('f791a5fb-a773-4499-838d-6a5570117262', 100000000, -1000, true, NULL, NULL),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 100000000, -1000, true, NULL, NULL),
	('7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', 100000000, -1000, true, NULL, NULL),
	('bb2b445d-0544-4d69-b4c2-708a7c9f77f9', 100000000, -1000, true, NULL, NULL),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 100000000, -1000, true, NULL, NULL),
	('e029e246-9685-460d-ab1f-69b259461422', 100000000, -1000, true, NULL, NULL),
	('f87a11f3-b243-4056-b643-8e501f60fb15', 100000000, -1000, true, NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 100000000, -1076, true, NULL, NULL),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', 100000000, -1000, true, NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 100000000, -975, true, NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 420105711, 25, true, NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 400000000, 25, true, NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 410739979, 25, true, NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 100000000, -1000, true, NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 400000000, 0, true, NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 420105711, 0, true, NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 410739979, 0, true, NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 100000000, -975, true, NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 400000000, 25, true, NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 410739979, 25, true, NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 420105711, 25, true, NULL, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 100000000, -1025, true, NULL, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 410739979, -25, true, NULL, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 420105711, -25, true, NULL, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 400000000, -25, true, NULL, NULL),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 100000000, -975, true, NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 100000000, -1012, true, NULL, NULL),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 410739979, 25, true, NULL, NULL),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 420105711, 25, true, NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 420105711, -12, true, NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 400000000, -12, true, NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 410739979, -12, true, NULL, NULL),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 400000000, 25, true, NULL, NULL),
	('f87a11f3-b243-4056-b643-8e501f60fb15', 14400000000, 35184372089322, true, 640, '01a2c4ff-1470-7543-96bc-17c4d2648f7f'),
	('f87a11f3-b243-4056-b643-8e501f60fb15', 14410739979, 35184372089322, true, 640, '01a2c4ff-1470-7543-96bc-17c4d2648f7f'),
	('f87a11f3-b243-4056-b643-8e501f60fb15', 14420105711, 35184372089322, true, 640, '01a2c4ff-1470-7543-96bc-17c4d2648f7f'),
	('a349b67e-c13e-4946-9ba5-a99fd53aed17', 100000000, -1000, true, NULL, NULL),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 100000000, -990, true, NULL, NULL),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', -200000000, -450, true, NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 100000000, -960, true, NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 320105711, -80, true, NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 320105711, 40, true, NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 320105711, 40, true, NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 310739979, 40, true, NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 300000000, -80, true, NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 310739979, 40, true, NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 310739979, -80, true, NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 300000000, 40, true, NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 300000000, 40, true, NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 200000000, -1516, true, NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 200000000, -1484, true, NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 200000000, -1484, true, NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', -100000000, 40, true, NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', -100000000, -80, true, NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', -100000000, 40, true, NULL, NULL),
	('2900095a-fc58-4747-9c09-d22bb0a9c3f2', 100000000, -1000, true, NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 100000000, -960, true, NULL, NULL),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 100000000, -1000, true, NULL, NULL),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 100000000, -1000, true, NULL, NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 100000000, -1000, true, NULL, NULL);
INSERT INTO public.clock_keeping VALUES
	('2026-12-30 03:29:43.308864+00', '1970-01-01 00:00:00+00');
INSERT INTO public.counting VALUES
	(true, '2026-12-30 03:29:23.335667+00');

INSERT INTO public.daily_counts VALUES
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', -20, '2026-12-30', 'from:a448495a-89b2-4fc0-8cf4-190524865755'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', -20, '2026-12-30', 'from:448821a6-4baa-4e9f-9e83-88872083fbcd'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', -40, '2026-12-30', 'newcomers'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 20, '2026-12-30', 'from:b7bbd164-e016-4f6f-81ed-0a6e7880c025'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 20, '2026-12-30', 'newcomers'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 20, '2026-12-30', 'from:b7bbd164-e016-4f6f-81ed-0a6e7880c025'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 20, '2026-12-30', 'newcomers'),
	('cd34987b-73cb-497e-a4f8-958171207825', -10, '2026-12-30', 'from:3c2c4a48-a413-47cf-85b8-4e4b2271e61b'),
	('cd34987b-73cb-497e-a4f8-958171207825', -10, '2026-12-30', 'from:40e49e3e-9dd9-4ff3-9e77-eb75a6edb993'),
	('cd34987b-73cb-497e-a4f8-958171207825', -20, '2026-12-30', 'newcomers'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 10, '2026-12-30', 'from:cd34987b-73cb-497e-a4f8-958171207825'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 10, '2026-12-30', 'newcomers'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 10, '2026-12-30', 'from:cd34987b-73cb-497e-a4f8-958171207825'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 10, '2026-12-30', 'newcomers'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 38, '2026-12-30', 'from:26f375c0-eacb-4b5c-acec-16c35a44ccd9'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 38, '2026-12-30', 'from:0d7f28ba-57fd-467d-a03d-f6d7d0f472bd'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 76, '2026-12-30', 'newcomers'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', -40, '2026-12-30', 'from:8962f066-0788-4cbb-ba99-63bd881615c1'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', -40, '2026-12-30', 'newcomers'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', -40, '2026-12-30', 'from:8962f066-0788-4cbb-ba99-63bd881615c1'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', -40, '2026-12-30', 'newcomers');


INSERT INTO public.entrants VALUES
	('01a2c4ff-16e9-74e4-9795-d2d3389d60c3', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 10, 1, NULL, false, NULL, NULL);
INSERT INTO public.events VALUES
	(1, 'df25bd11-aaa7-4dd8-b426-b3de5e57b139', '2026-12-30 03:29:31.138+00', 'player.created', '{"player_id":"46b19dcf-a48b-45e6-b321-f06896ab7800"}'),
	(2, '8894a3e8-f1ac-4711-86f9-c89c4abf965b', '2026-12-30 03:29:31.35+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -60, "won": false, "seat": 0, "rounds": 1, "player_id": "46b19dcf-a48b-45e6-b321-f06896ab7800", "rating_change": -16}, {"bot": "medium", "won": true, "seat": 1}, {"bot": "medium", "won": false, "seat": 2}], "ranked": true, "version": 29, "session_id": "01a2c4fe-ee3f-7f19-ac25-69895f2ca3a4"}'),
	(3, 'c28426f4-f40d-4ecf-8fab-baed124bc9ba', '2026-12-30 03:29:33.283+00', 'player.created', '{"player_id":"a8ccd881-09e2-42b7-b2fa-42760eaa1d0c"}'),
	(4, '281cab2c-6931-4e76-9d28-e84aaaa8d1cc', '2026-12-30 03:29:33.35+00', 'player.created', '{"player_id":"4c9df5a8-ca7f-4b28-bace-2cd36f6802fb"}'),
	(5, 'e37bef03-ea3e-4d86-86b0-0a08c692d316', '2026-12-30 03:29:33.364+00', 'player.created', '{"player_id":"c98970f9-d44e-40cd-8573-03d065bdfd35"}'),
	(6, '7a42abc5-2feb-4e72-ad10-974b58d36319', '2026-12-30 03:29:33.549+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -30, "won": false, "seat": 0, "rounds": 1, "player_id": "c98970f9-d44e-40cd-8573-03d065bdfd35", "rating_change": -16}, {"bot": "medium", "won": true, "seat": 1}, {"bot": "medium", "won": false, "seat": 2}], "ranked": true, "version": 31, "session_id": "01a2c4fe-f6c3-762a-a43e-3c49556a3bae"}'),
	(7, '33359288-042b-47dc-959b-82355722ab32', '2026-12-30 03:29:33.568+00', 'player.created', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025"}'),
	(8, 'f18861f6-6daf-4ef8-a6bb-64aafe46bb3e', '2026-12-30 03:29:33.576+00', 'player.created', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755"}'),
	(9, '5cc80230-d2cd-4003-a98b-54fe7f97bca8', '2026-12-30 03:29:33.592+00', 'player.created', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd"}'),
	(10, '016cc90d-1742-46db-a59a-28880a8f3c02', '2026-12-30 03:29:33.66+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:33.659Z"}'),
	(11, 'e46a37f7-8f95-4d1a-843d-daa3d1b8f232', '2026-12-30 03:29:33.66+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:33.659Z"}'),
	(12, '591ac777-22a9-489b-b4ef-40d0c86dddaa', '2026-12-30 03:29:33.66+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:33.659Z"}'),
	(13, '2b2b8602-1dc2-40e6-9f86-98853478c7a6', '2026-12-30 03:29:33.711+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T04:29:33.710Z"}'),
	(14, 'f81eff84-1b7e-41ef-8815-8a58d13ad982', '2026-12-30 03:29:33.725+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T04:29:33.724Z"}'),
	(15, 'abd342ab-bc51-4574-9e18-c3edcacd7050', '2026-12-30 03:29:33.742+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T04:29:33.740Z"}'),
	(16, '45ada058-ae9e-4404-bec1-3a358dd8e178', '2026-12-30 03:29:33.764+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T04:29:33.763Z"}'),
	(17, '9d82c03c-f0fb-49c6-85de-07b43f72b87c', '2026-12-30 03:29:33.764+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:33.763Z"}'),
	(18, 'c92ad4f6-0e2a-4aa2-9918-2ce9af5081b3', '2026-12-30 03:29:33.764+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T04:29:33.763Z"}'),
	(19, '3d1b55b9-7540-4f21-8882-0c124c2e9baa', '2026-12-30 03:29:33.822+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T04:29:33.820Z"}'),
	(20, '9ad4ac00-37f5-4f15-8336-b76c130a22bc', '2026-12-30 03:29:33.838+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T04:29:33.837Z"}'),
	(21, '60540c8e-ee8d-41a7-849a-a84a7fa827a0', '2026-12-30 03:29:33.859+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T04:29:33.858Z"}'),
	(22, 'ba585df2-6bc0-4fc3-99d5-0653dd0abe32', '2026-12-30 03:29:33.884+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T04:29:33.883Z"}'),
	(23, 'c689823e-47e4-4ecc-82ad-6dd5c834712c', '2026-12-30 03:29:33.903+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T04:29:33.901Z"}'),
	(24, '2020939a-17fe-496b-9dc9-d1c4b2e114ba', '2026-12-30 03:29:33.933+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T04:29:33.932Z"}'),
	(25, '40d055f1-149e-46d7-a8b8-560959159cb5', '2026-12-30 03:29:33.958+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T04:29:33.956Z"}'),
	(26, 'df8b39d9-d664-4125-ac38-2e0b7b64697d', '2026-12-30 03:29:33.975+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T04:29:33.974Z"}'),
	(27, 'c77bc955-fe30-4a98-a6b5-6e3d229f813e', '2026-12-30 03:29:33.997+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T04:29:33.996Z"}'),
	(28, '3a600b82-d0d1-4ed4-9c11-7ec8ba7ccc49', '2026-12-30 03:29:34.02+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T04:29:34.018Z"}'),
	(29, '35eecc08-e3d8-45c6-93c6-069491507ed2', '2026-12-30 03:29:34.035+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T04:29:34.034Z"}'),
	(30, 'ac189184-644d-4863-b547-3b9b29a07e20', '2026-12-30 03:29:34.053+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -40, "won": false, "seat": 0, "rounds": 1, "player_id": "b7bbd164-e016-4f6f-81ed-0a6e7880c025", "rating_change": -16}, {"net": 20, "won": true, "seat": 1, "rounds": 1, "player_id": "a448495a-89b2-4fc0-8cf4-190524865755", "rating_change": 16}, {"net": 20, "won": true, "seat": 2, "rounds": 1, "player_id": "448821a6-4baa-4e9f-9e83-88872083fbcd", "rating_change": 16}], "ranked": true, "version": 23, "session_id": "01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0"}'),
	(31, '948d52ca-8e7a-40bf-8706-eda3d69bd470', '2026-12-30 03:29:34.066+00', 'player.created', '{"player_id":"c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8"}'),
	(32, 'dd1e5ed5-42d5-4089-8b83-90f465c92c78', '2026-12-30 03:29:34.089+00', 'session.cancelled', '{"game": "dou_dizhu", "seats": [{"seat": 0, "player_id": "c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8"}, {"bot": "medium", "seat": 1}, {"bot": "medium", "seat": 2}], "ranked": true, "version": 4, "session_id": "01a2c4fe-f981-712e-b7aa-8404ae2bb00d"}'),
	(33, '4dbe110c-c2ba-4aff-9b9c-a0c4333f0b91', '2026-12-30 03:29:34.093+00', 'player.created', '{"player_id":"2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb"}'),
	(34, 'c0e4a9dd-92ef-44e6-a111-c8e05eefdda1', '2026-12-30 03:29:34.139+00', 'player.created', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc"}'),
	(35, '1817d7be-6a6c-4de3-ad84-0b33b58b03e8', '2026-12-30 03:29:34.154+00', 'player.created', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d"}'),
	(36, '3b679567-4003-40f2-bc68-239b306d2732', '2026-12-30 03:29:34.17+00', 'player.created', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859"}'),
	(37, 'afb5ef95-7a50-46d7-827f-d964f4f9e760', '2026-12-30 03:29:34.23+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:34.228Z"}'),
	(38, '764eda4e-3b9a-421b-82bc-714a5226c350', '2026-12-30 03:29:34.23+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:34.228Z"}'),
	(39, '7ef5e5f0-750b-48ed-ba81-e5f28583932c', '2026-12-30 03:29:34.23+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:34.228Z"}'),
	(40, 'f9303cc9-ce1c-4d8b-9734-0e11ee19467e', '2026-12-30 03:29:34.289+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T04:29:34.287Z"}'),
	(41, '3ec274f4-f210-403b-a103-6b300ed5fc06', '2026-12-30 03:29:34.305+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T04:29:34.304Z"}'),
	(42, '4744d3d6-4243-4f51-9b34-9a9fdb9af7f2', '2026-12-30 03:29:34.325+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T04:29:34.323Z"}'),
	(43, 'f7c8c4ad-c4c4-48cb-b32e-3510b37f915b', '2026-12-30 03:29:34.348+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:34.346Z"}'),
	(44, '05eb25ce-a38d-40a1-8a51-b831bee69222', '2026-12-30 03:29:34.367+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T04:29:34.366Z"}'),
	(45, 'a3fab8c0-1ba9-4a6f-848d-664266442922', '2026-12-30 03:29:34.367+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T04:29:34.366Z"}'),
	(46, '5f20d5cb-8a8f-4ef4-a7e0-de8efa50f0a2', '2026-12-30 03:29:34.367+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T04:29:34.366Z"}'),
	(47, '43e48fe1-b8c7-45de-9fb5-5b7edc58cb65', '2026-12-30 03:29:34.424+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T04:29:34.423Z"}'),
	(48, '859a3d23-74e7-435e-aa7a-70bbf74972bb', '2026-12-30 03:29:34.447+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T04:29:34.444Z"}'),
	(49, '3a9679cb-3d2a-4837-9428-5eca40d5b50b', '2026-12-30 03:29:34.456+00', 'player.created', '{"player_id":"c380606c-158a-48af-a962-020728986ed4"}'),
	(50, 'ef57a72b-2722-45a7-b531-186a653bc5f9', '2026-12-30 03:29:34.523+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "c380606c-158a-48af-a962-020728986ed4"}], "ranked": true, "version": 5, "session_id": "01a2c4fe-fb0a-7ccb-b404-aa044d062d40"}'),
	(51, '0a32746f-3787-4458-a143-1ba5dd98167e', '2026-12-30 03:29:34.527+00', 'player.created', '{"player_id":"d6632540-52c8-484c-a6b6-c1dca9d2986f"}'),
	(65, '71136807-6fe2-46d7-830d-2e7a786eba3c', '2026-12-30 03:29:34.744+00', 'turn.started', '{"player_id":"868e777d-c2af-4330-92de-29a5430cdb85","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:34.741Z"}'),
	(66, '360ed54b-df21-4b12-ba43-1badc3483dae', '2026-12-30 03:29:34.744+00', 'turn.started', '{"player_id":"b61999b3-dd65-4619-bcb7-103461185717","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:34.741Z"}'),
	(67, 'f5b37c9a-8977-49ad-af7e-fbe5a32ff30e', '2026-12-30 03:29:34.766+00', 'player.created', '{"player_id":"8d1e6810-dbe3-4c59-a26e-34a5ca744040"}'),
	(52, 'e2b813ec-10c5-4687-9150-33912fd9a5d3', '2026-12-30 03:29:34.535+00', 'player.created', '{"player_id":"2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2"}'),
	(53, '456e3e98-fbf0-49f8-8fb5-d03aa5d2a5f9', '2026-12-30 03:29:34.554+00', 'turn.started', '{"player_id":"d6632540-52c8-484c-a6b6-c1dca9d2986f","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:34.552Z"}'),
	(54, '3d969627-195a-4fd2-a1f0-f88e682d4b2e', '2026-12-30 03:29:34.554+00', 'turn.started', '{"player_id":"2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:34.552Z"}'),
	(55, 'f2c0e7cf-9d68-4f1e-9e3f-4eb11557603c', '2026-12-30 03:29:34.585+00', 'turn.started', '{"player_id":"d6632540-52c8-484c-a6b6-c1dca9d2986f","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:34.583Z"}'),
	(56, '52086f74-7053-4773-bd49-d8fcb6304099', '2026-12-30 03:29:34.585+00', 'turn.started', '{"player_id":"2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:34.583Z"}'),
	(57, 'e601f46d-b7d3-4e9c-851f-8cb1b30908f5', '2026-12-30 03:29:34.616+00', 'turn.started', '{"player_id":"d6632540-52c8-484c-a6b6-c1dca9d2986f","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T04:29:34.614Z"}'),
	(58, 'b123b5ed-fd02-4423-adf3-f3e5e789fdf6', '2026-12-30 03:29:34.616+00', 'turn.started', '{"player_id":"2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T04:29:34.614Z"}'),
	(59, 'bda925fe-488e-4151-80fe-fc8f53ddca80', '2026-12-30 03:29:34.648+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": 25, "won": true, "seat": 0, "rounds": 3, "player_id": "d6632540-52c8-484c-a6b6-c1dca9d2986f"}, {"net": 0, "won": false, "seat": 1, "rounds": 2, "player_id": "2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2"}], "ranked": true, "version": 9, "session_id": "01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5"}'),
	(60, 'cdd70e4b-e723-426a-bac1-d8280389b9c0', '2026-12-30 03:29:34.653+00', 'player.created', '{"player_id":"062cddce-45ed-494f-9158-50d28d2def90"}'),
	(61, '04d82f09-b607-4c47-8a62-344cf2c111de', '2026-12-30 03:29:34.683+00', 'player.created', '{"player_id":"868e777d-c2af-4330-92de-29a5430cdb85"}'),
	(62, 'e4f02743-7031-4ff3-a9cc-032382faf17b', '2026-12-30 03:29:34.69+00', 'player.created', '{"player_id":"b61999b3-dd65-4619-bcb7-103461185717"}'),
	(63, '18755787-0273-4331-80a1-a631fd1e51d7', '2026-12-30 03:29:34.708+00', 'turn.started', '{"player_id":"868e777d-c2af-4330-92de-29a5430cdb85","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:34.707Z"}'),
	(64, '11503674-4ba8-467e-b033-aa4d15d52084', '2026-12-30 03:29:34.708+00', 'turn.started', '{"player_id":"b61999b3-dd65-4619-bcb7-103461185717","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:34.707Z"}'),
	(68, '67d72e6a-9db5-4a8c-8deb-e6daf83cf436', '2026-12-30 03:29:35.317+00', 'session.finished', '{"game": "memory", "seats": [{"seat": 0, "moves": 26, "score": 730, "rounds": 1, "player_id": "8d1e6810-dbe3-4c59-a26e-34a5ca744040", "elapsed_ms": 521}], "ranked": true, "version": 27, "session_id": "01a2c4fe-fc35-7e7f-bfe2-f093a2920831"}'),
	(69, '79c104a0-d760-473d-a676-9ada3aef5a73', '2026-12-30 03:29:35.673+00', 'player.created', '{"player_id":"c972a7aa-e7a5-497f-94c6-573455769008"}'),
	(70, '93f140c8-9f5a-4eb4-9fe0-d8fe5474ca2f', '2026-12-30 03:29:39.3+00', 'player.created', '{"player_id":"852270c9-03fd-430c-9647-2164aa0dfb3b"}'),
	(71, '3981055b-89a1-4cb9-b3ac-29cb612d9109', '2026-12-30 03:29:39.419+00', 'player.created', '{"player_id":"e5a480cf-53bd-46fc-9ed2-5a322459e8fe"}'),
	(72, 'e8c6f384-4b1d-4008-9a16-ee62ef62e80f', '2026-12-30 03:29:39.438+00', 'player.created', '{"player_id":"0d6c8002-a841-4dc7-aee5-41fca0b0bad9"}'),
	(73, '22bfe40b-8eb1-45b0-bbe5-acfde5bff86d', '2026-12-30 03:29:39.674+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 120, "won": true, "seat": 0, "rounds": 1, "player_id": "0d6c8002-a841-4dc7-aee5-41fca0b0bad9", "rating_change": 16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": false, "seat": 2}], "ranked": true, "version": 31, "session_id": "01a2c4ff-0e7a-73ac-9159-60cdf757f9b1"}'),
	(74, 'f6fe2611-e170-46e2-8763-0c8e55e79a79', '2026-12-30 03:29:39.694+00', 'player.created', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825"}'),
	(75, 'ce78017a-5775-4365-adeb-2722c2e6f46d', '2026-12-30 03:29:39.712+00', 'player.created', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b"}'),
	(76, 'aff61b5d-4593-40a4-b26e-a909861bdee2', '2026-12-30 03:29:39.718+00', 'player.created', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993"}'),
	(77, 'b8a8e700-75b5-4a7b-ae57-13d91dcc1419', '2026-12-30 03:29:39.793+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:39.791Z"}'),
	(78, 'bf684379-e90d-439b-95d8-8832a40db8a0', '2026-12-30 03:29:39.793+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:39.791Z"}'),
	(79, '0b8c9b35-9333-476e-87cb-b9e58bc9a45e', '2026-12-30 03:29:39.793+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:39.791Z"}'),
	(80, '25fb765e-9666-4352-9f95-7fa816a3dab4', '2026-12-30 03:29:39.843+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T04:29:39.841Z"}'),
	(81, '8039cd41-edea-405f-8067-e063e940874a', '2026-12-30 03:29:39.854+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T04:29:39.853Z"}'),
	(82, 'a96448d5-5487-4e47-96d3-4bcfa19efede', '2026-12-30 03:29:39.867+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T04:29:39.866Z"}'),
	(83, 'f835bc6a-9ec9-4afa-bcab-0d2e5ef75b11', '2026-12-30 03:29:39.882+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T04:29:39.880Z"}'),
	(84, 'c3bb9312-4e74-4f4b-9b4a-4b44a604b9a8', '2026-12-30 03:29:39.882+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:39.880Z"}'),
	(85, '718a5f98-4c31-42c3-b0f0-82d2fc50b480', '2026-12-30 03:29:39.882+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T04:29:39.880Z"}'),
	(86, 'e73eb45a-2389-4eac-9d7b-a394144417fa', '2026-12-30 03:29:39.921+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T04:29:39.920Z"}'),
	(87, '1d44746c-72b3-43b0-8383-f2a72ce0c540', '2026-12-30 03:29:39.933+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T04:29:39.932Z"}'),
	(88, 'df0eeeed-5a40-42e5-86a4-5a6d68a36606', '2026-12-30 03:29:39.946+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T04:29:39.945Z"}'),
	(89, 'bce09ba7-ed29-40fc-a806-447548e0f275', '2026-12-30 03:29:39.963+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T04:29:39.962Z"}'),
	(90, 'ea5e3a34-5e86-41ad-be91-c48eed66db5a', '2026-12-30 03:29:39.978+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T04:29:39.976Z"}'),
	(91, '561b7152-1b28-4724-aca2-683abe1517c5', '2026-12-30 03:29:39.993+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T04:29:39.992Z"}'),
	(92, 'ce98c8be-284f-426b-acdb-3606c95d402b', '2026-12-30 03:29:40.012+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T04:29:40.010Z"}'),
	(93, 'f601cde3-33d8-42ec-a3a2-72db87392ce7', '2026-12-30 03:29:40.023+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T04:29:40.022Z"}'),
	(94, 'c5b63a69-a6cf-41d2-9ef6-b9230cf2be58', '2026-12-30 03:29:40.037+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T04:29:40.035Z"}'),
	(95, '3ce535ff-4a3c-4126-a15d-53fe714b3562', '2026-12-30 03:29:40.053+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T04:29:40.052Z"}'),
	(96, '58492c1c-bd3a-4cbe-bf20-2771692db3dd', '2026-12-30 03:29:40.066+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T04:29:40.064Z"}'),
	(97, 'c5d9e688-41a6-4eff-8215-d72279dbd271', '2026-12-30 03:29:40.08+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T04:29:40.078Z"}'),
	(98, '41be3609-b8dc-442d-baf0-5d916ebca6c6', '2026-12-30 03:29:40.097+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T04:29:40.095Z"}'),
	(99, '93e34283-5b1e-43db-9be0-9828e8f1a173', '2026-12-30 03:29:40.11+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T04:29:40.109Z"}'),
	(100, 'e9cbf1e9-4112-4985-81bb-f8029262f48d', '2026-12-30 03:29:40.128+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T04:29:40.126Z"}'),
	(101, '423978dd-1208-484d-b3b4-c51966d44385', '2026-12-30 03:29:40.149+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T04:29:40.148Z"}'),
	(102, '1ba130e3-69a5-4baf-b525-3278dcd3b42b', '2026-12-30 03:29:40.167+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T04:29:40.165Z"}'),
	(155, '008a75a2-a6cf-4c2e-9648-b783de49f338', '2026-12-30 03:29:41.625+00', 'player.created', '{"player_id":"208256c4-ecbc-4b09-ac42-4faa6dd05d6b"}'),
	(156, '6e68447f-4df0-480e-8011-77feb9119f51', '2026-12-30 03:29:41.791+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -30, "won": false, "seat": 0, "rounds": 1, "player_id": "208256c4-ecbc-4b09-ac42-4faa6dd05d6b"}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": false, "version": 36, "session_id": "01a2c4ff-1708-79c1-a461-cd6eca349fe4", "tournament_id": "01a2c4ff-16e9-74e4-9795-d2d3389d60c3"}'),
	(157, '84f21bc1-6ffb-4512-843f-b9649c3add42', '2026-12-30 03:29:41.805+00', 'player.created', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1"}'),
	(158, '14c52cf5-94a9-4361-bd4b-42456b0b1193', '2026-12-30 03:29:41.811+00', 'player.created', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9"}'),
	(185, '58b4394b-7f93-4e3e-9f6f-74f4efa04a49', '2026-12-30 03:29:42.246+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T04:29:42.245Z"}'),
	(186, 'dd47a8f4-af69-4a62-9287-cd9cb916b4f2', '2026-12-30 03:29:42.262+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T04:29:42.261Z"}'),
	(187, '0af95c03-e71a-4c9c-9756-ed5ea4dd81d8', '2026-12-30 03:29:42.279+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T04:29:42.278Z"}'),
	(188, '89c31f6d-6921-4cef-96e7-8fe171ffb06a', '2026-12-30 03:29:42.291+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T04:29:42.290Z"}'),
	(189, 'cee4fcad-edbf-4ff8-97d1-39f51bc5c6d5', '2026-12-30 03:29:42.309+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T04:29:42.304Z"}'),
	(190, 'eac46ecf-767c-45f2-a9b2-6514ab5723e4', '2026-12-30 03:29:42.327+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T04:29:42.326Z"}'),
	(191, '4dc20328-4f90-47ee-aefd-5f12102087dd', '2026-12-30 03:29:42.34+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T04:29:42.338Z"}'),
	(192, '49352552-d4dd-46e9-9880-2ea8d56811fa', '2026-12-30 03:29:42.355+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T04:29:42.353Z"}'),
	(193, '15c10e6c-b0fc-42a2-90f4-8a2f34f5c244', '2026-12-30 03:29:42.373+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T04:29:42.372Z"}'),
	(194, '0b6b4c29-327f-43a1-8bb3-bdeaad8c9f2c', '2026-12-30 03:29:42.386+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T04:29:42.385Z"}'),
	(195, '6df99451-38d5-4c0a-809a-d5bea6d31fc9', '2026-12-30 03:29:42.403+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T04:29:42.402Z"}'),
	(196, 'f9930950-5a8d-4273-a952-c976e6a1a5e9', '2026-12-30 03:29:42.423+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T04:29:42.421Z"}'),
	(197, 'b7bb9064-c926-46e7-9281-c9ec3d5c8789', '2026-12-30 03:29:42.437+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 80, "won": true, "seat": 0, "rounds": 1, "player_id": "8962f066-0788-4cbb-ba99-63bd881615c1", "rating_change": 16}, {"net": -40, "won": false, "seat": 1, "rounds": 1, "player_id": "26f375c0-eacb-4b5c-acec-16c35a44ccd9", "rating_change": -16}, {"net": -40, "won": false, "seat": 2, "rounds": 1, "player_id": "0d7f28ba-57fd-467d-a03d-f6d7d0f472bd", "rating_change": -16}], "ranked": true, "version": 40, "session_id": "01a2c4ff-17cb-73d6-a71d-3ff45c41d145"}'),
	(198, 'f224de24-b13e-454e-9514-5576c5d3a127', '2026-12-30 03:29:42.447+00', 'player.created', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee"}'),
	(199, '04efa2c1-326b-4bb7-925f-06d759decb4b', '2026-12-30 03:29:42.453+00', 'player.created', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268"}'),
	(200, '74a62620-e074-4bc5-bf64-7e64368dcf1d', '2026-12-30 03:29:42.476+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T04:29:42.475Z"}'),
	(201, '0b0bcbc3-ece8-4430-8c7f-a590a6f9e715', '2026-12-30 03:29:42.476+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T04:29:42.475Z"}'),
	(202, 'f74362d2-57f1-4d55-8135-9b971bc3ee15', '2026-12-30 03:29:42.504+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T04:29:42.502Z"}'),
	(203, '583d8f43-8c23-45bf-84ce-b1fb9aea6002', '2026-12-30 03:29:42.519+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T04:29:42.518Z"}'),
	(204, 'd7cf218e-3b94-4d71-9af9-7f3b22851b61', '2026-12-30 03:29:42.532+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T04:29:42.531Z"}'),
	(205, 'fbf49484-4c6f-4d65-8318-23bb345da324', '2026-12-30 03:29:42.548+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":11,"seat":0,"ends_at":"2026-12-30T04:29:42.547Z"}'),
	(206, '3aa06134-c227-4559-9ed8-5f62fd332ffe', '2026-12-30 03:29:42.562+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T04:29:42.560Z"}'),
	(207, '92548a14-d27e-4365-9d94-5356f7e3ba93', '2026-12-30 03:29:42.577+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T04:29:42.576Z"}'),
	(208, '37c9cb85-14ea-4cab-87bb-3c8aacfc5e25', '2026-12-30 03:29:42.591+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T04:29:42.589Z"}'),
	(103, '95070e1e-6b30-4a2a-88ef-1d344b26b115', '2026-12-30 03:29:40.185+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T04:29:40.184Z"}'),
	(104, 'fcfb8c1e-77b7-4fb5-80c0-65946badcffc', '2026-12-30 03:29:40.203+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T04:29:40.202Z"}'),
	(105, 'e9812eca-d68e-4ba8-99f6-a605fdd5a99f', '2026-12-30 03:29:40.217+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T04:29:40.216Z"}'),
	(106, 'c3117f7c-57d2-488c-b647-b6108960f731', '2026-12-30 03:29:40.232+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T04:29:40.231Z"}'),
	(107, 'b8e67390-037c-48fe-aa37-01e4e31613fe', '2026-12-30 03:29:40.25+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T04:29:40.248Z"}'),
	(108, '9a404bb4-5f4a-46b5-ad3f-29171f5b214e', '2026-12-30 03:29:40.263+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T04:29:40.262Z"}'),
	(109, '08c4e3e5-73f2-462f-a7a8-b8f080fb0e36', '2026-12-30 03:29:40.28+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T04:29:40.278Z"}'),
	(110, '281f32f8-1e64-4fc8-9fcb-f7cd9528884a', '2026-12-30 03:29:40.3+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T04:29:40.298Z"}'),
	(111, '30fa6ac6-b397-4246-be44-72f98289a63c', '2026-12-30 03:29:40.316+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T04:29:40.315Z"}'),
	(112, '7ad603e9-6e87-4705-87e3-0c45b2e19cef', '2026-12-30 03:29:40.332+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T04:29:40.331Z"}'),
	(113, '9f82b799-29e4-4ac5-a341-985923a075b4', '2026-12-30 03:29:40.35+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T04:29:40.348Z"}'),
	(114, '6d9c6fa2-02b3-4339-bb75-913ee3919448', '2026-12-30 03:29:40.362+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":40,"seat":1,"ends_at":"2026-12-30T04:29:40.361Z"}'),
	(115, '4f956f08-05df-4f99-bc1a-b7b64bde5879', '2026-12-30 03:29:40.378+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": -20, "won": false, "seat": 0, "rounds": 1, "player_id": "cd34987b-73cb-497e-a4f8-958171207825", "rating_change": -16}, {"net": 10, "won": true, "seat": 1, "rounds": 1, "player_id": "3c2c4a48-a413-47cf-85b8-4e4b2271e61b", "rating_change": 16}, {"net": 10, "won": true, "seat": 2, "rounds": 1, "player_id": "40e49e3e-9dd9-4ff3-9e77-eb75a6edb993", "rating_change": 16}], "ranked": true, "version": 41, "session_id": "01a2c4ff-0f95-7a15-9b87-808acf3ccece"}'),
	(116, 'caddb24b-8efe-425b-a1e4-2c1b37594255', '2026-12-30 03:29:40.394+00', 'player.created', '{"player_id":"069df6c6-f7ff-4e87-9109-b14975ed1f37"}'),
	(117, '55301c8a-1731-4ba0-adcc-9a3e24107c39', '2026-12-30 03:29:40.416+00', 'session.cancelled', '{"game": "dou_dizhu", "seats": [{"seat": 0, "player_id": "069df6c6-f7ff-4e87-9109-b14975ed1f37"}, {"bot": "medium", "seat": 1}, {"bot": "medium", "seat": 2}], "ranked": true, "version": 4, "session_id": "01a2c4ff-1238-7826-8ec2-d9e8bde26d89"}'),
	(118, '1f2f63a2-8cc2-4bd9-8969-e673a74b01e7', '2026-12-30 03:29:40.419+00', 'player.created', '{"player_id":"f791a5fb-a773-4499-838d-6a5570117262"}'),
	(119, '1ba24ae0-2bfc-400b-806d-5dd985df88cb', '2026-12-30 03:29:40.463+00', 'player.created', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7"}'),
	(120, 'f112e840-fe31-4b37-852e-665464710541', '2026-12-30 03:29:40.475+00', 'player.created', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898"}'),
	(121, '7480d172-9698-4473-bc0e-6adb9aacb6a9', '2026-12-30 03:29:40.482+00', 'player.created', '{"player_id":"e029e246-9685-460d-ab1f-69b259461422"}'),
	(122, 'af19d9ee-67ae-43e4-9b1c-ec00957375e7', '2026-12-30 03:29:40.539+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:40.537Z"}'),
	(123, '1be2a024-49fc-4058-b464-861d22208a55', '2026-12-30 03:29:40.539+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:40.537Z"}'),
	(124, 'e2552bd0-fb07-4610-9661-56548e16dbc0', '2026-12-30 03:29:40.539+00', 'turn.started', '{"player_id":"e029e246-9685-460d-ab1f-69b259461422","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:40.537Z"}'),
	(125, '70c07f38-2d10-429c-bab6-990c260cfb14', '2026-12-30 03:29:40.58+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T04:29:40.579Z"}'),
	(126, '7cbb2cc5-7bd5-4cf1-b7d2-2b46c50b6e5e', '2026-12-30 03:29:40.601+00', 'turn.started', '{"player_id":"e029e246-9685-460d-ab1f-69b259461422","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T04:29:40.599Z"}'),
	(127, '031d82eb-9138-4fcc-a6b7-57c68e2d6431', '2026-12-30 03:29:40.62+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T04:29:40.618Z"}'),
	(128, '228e89bd-5d54-4f83-8a41-87bb7269928d', '2026-12-30 03:29:40.632+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:40.631Z"}'),
	(129, '5174474b-93d1-4a66-8b20-2d6773d9bcfc', '2026-12-30 03:29:40.646+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T04:29:40.644Z"}'),
	(130, 'da8c647c-e750-4467-a717-8b19c89551ad', '2026-12-30 03:29:40.646+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T04:29:40.644Z"}'),
	(131, 'f2de96ab-b34a-48fe-9798-2403ac1bde31', '2026-12-30 03:29:40.646+00', 'turn.started', '{"player_id":"e029e246-9685-460d-ab1f-69b259461422","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T04:29:40.644Z"}'),
	(132, '1b2c7d54-fbe3-4a16-b7ae-f7e5e89504b1', '2026-12-30 03:29:40.694+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":13,"seat":0,"ends_at":"2026-12-30T04:29:40.693Z"}'),
	(133, 'f5ff711b-d5aa-419a-8f00-23eaeb492574', '2026-12-30 03:29:40.707+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":14,"seat":1,"ends_at":"2026-12-30T04:29:40.706Z"}'),
	(134, 'e9bedf2e-bc83-406a-9adb-111bf4d95b91', '2026-12-30 03:29:40.713+00', 'player.created', '{"player_id":"3818f5c6-e78c-4286-99d9-9606fc26c521"}'),
	(135, '6a67215a-af86-4449-a7bc-f4136c82d3b5', '2026-12-30 03:29:40.76+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "3818f5c6-e78c-4286-99d9-9606fc26c521"}], "ranked": true, "version": 5, "session_id": "01a2c4ff-136e-7008-83af-8ef57542577f"}'),
	(136, '95bbfc4a-eb48-4285-ba18-3b64a2b57a63', '2026-12-30 03:29:40.764+00', 'player.created', '{"player_id":"80504218-c172-4119-9d81-72cf9a724ff1"}'),
	(137, '20ecd228-6db1-44f4-8783-3a39ef984a38', '2026-12-30 03:29:40.778+00', 'player.created', '{"player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f"}'),
	(138, 'e9837797-8724-4602-b5ba-9029115d04a5', '2026-12-30 03:29:40.799+00', 'turn.started', '{"player_id":"80504218-c172-4119-9d81-72cf9a724ff1","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:40.798Z"}'),
	(139, '66aa6b07-54c1-48a6-a313-bbd334e3fab6', '2026-12-30 03:29:40.799+00', 'turn.started', '{"player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:40.798Z"}'),
	(140, '77e2bee8-4fee-4a36-a415-9328dd487a98', '2026-12-30 03:29:40.826+00', 'turn.started', '{"player_id":"80504218-c172-4119-9d81-72cf9a724ff1","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:40.824Z"}'),
	(141, '96353570-dad2-4b96-8c7a-1a59ed84821b', '2026-12-30 03:29:40.826+00', 'turn.started', '{"player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:40.824Z"}'),
	(142, 'b5449a66-0c9c-4516-bba6-a2a8a52f3995', '2026-12-30 03:29:40.855+00', 'turn.started', '{"player_id":"80504218-c172-4119-9d81-72cf9a724ff1","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T04:29:40.853Z"}'),
	(143, '87dab76a-baed-4e0f-8cdc-51a65b187d8b', '2026-12-30 03:29:40.855+00', 'turn.started', '{"player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T04:29:40.853Z"}'),
	(144, '340d0f1b-35e0-4166-a5bb-60820e80bbde', '2026-12-30 03:29:40.879+00', 'session.finished', '{"game": "san_gong", "seats": [{"net": -25, "won": false, "seat": 0, "rounds": 3, "player_id": "80504218-c172-4119-9d81-72cf9a724ff1"}, {"net": 0, "won": false, "seat": 1, "rounds": 2, "player_id": "966052a5-c851-4ef5-8036-9b02e42bee2f"}], "ranked": true, "version": 9, "session_id": "01a2c4ff-13b6-75ba-bc53-9d9913200a55"}'),
	(145, '7fa04b81-9b15-4cb7-a3d3-6308ba989f49', '2026-12-30 03:29:40.882+00', 'player.created', '{"player_id":"34113eb3-f6f0-4452-8c63-2f2672cf0e19"}'),
	(146, '7df65a4d-9760-493c-afe7-2b5210da0550', '2026-12-30 03:29:40.913+00', 'player.created', '{"player_id":"78bd86e4-2b05-4872-a095-9a052eae6705"}'),
	(147, 'daa888c0-e806-482e-8191-0cb4961c5302', '2026-12-30 03:29:40.918+00', 'player.created', '{"player_id":"8ca251cb-2dbd-44f5-991a-bfe10be62297"}'),
	(148, '1f32cbf9-229f-4202-9861-aa21223ebcbd', '2026-12-30 03:29:40.931+00', 'turn.started', '{"player_id":"78bd86e4-2b05-4872-a095-9a052eae6705","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:40.929Z"}'),
	(149, '956bc25b-7892-4f74-bae6-11fd5e6238f7', '2026-12-30 03:29:40.931+00', 'turn.started', '{"player_id":"8ca251cb-2dbd-44f5-991a-bfe10be62297","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:40.929Z"}'),
	(150, '065fa98b-321d-4484-ba00-556a40e62680', '2026-12-30 03:29:40.952+00', 'turn.started', '{"player_id":"78bd86e4-2b05-4872-a095-9a052eae6705","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:40.951Z"}'),
	(151, 'c39e8456-7369-4c1d-9723-8a44ef14aa2e', '2026-12-30 03:29:40.952+00', 'turn.started', '{"player_id":"8ca251cb-2dbd-44f5-991a-bfe10be62297","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:40.951Z"}'),
	(152, '6a7937c6-ee2e-4d7e-b33f-f6338d43f98c', '2026-12-30 03:29:40.97+00', 'player.created', '{"player_id":"f87a11f3-b243-4056-b643-8e501f60fb15"}'),
	(153, '3ee78161-79e6-4e34-be60-00220cff3587', '2026-12-30 03:29:41.482+00', 'session.finished', '{"game": "memory", "seats": [{"seat": 0, "moves": 32, "score": 640, "rounds": 1, "player_id": "f87a11f3-b243-4056-b643-8e501f60fb15", "elapsed_ms": 490}], "ranked": true, "version": 33, "session_id": "01a2c4ff-1470-7543-96bc-17c4d2648f7f"}'),
	(154, '4e69c492-82fd-4572-af91-0e0ef2aaf8f7', '2026-12-30 03:29:41.492+00', 'player.created', '{"player_id":"a349b67e-c13e-4946-9ba5-a99fd53aed17"}'),
	(159, '1076ce82-c250-40ab-aa9b-079763049c9a', '2026-12-30 03:29:41.822+00', 'player.created', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd"}'),
	(160, 'ab4c441c-d763-4d90-b957-1f10edf8deb3', '2026-12-30 03:29:41.873+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:41.872Z"}'),
	(161, 'f3031882-ca42-4be4-86f3-8356882fc758', '2026-12-30 03:29:41.873+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:41.872Z"}'),
	(162, '0fde53e6-68e9-4dec-a558-604f6ad90689', '2026-12-30 03:29:41.873+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:41.872Z"}'),
	(163, 'a3f4b215-6584-4f34-ae00-6ee6c9366699', '2026-12-30 03:29:41.914+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T04:29:41.912Z"}'),
	(164, 'a3e4e05d-c509-4aa8-ad2b-f172e3e0c44e', '2026-12-30 03:29:41.93+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T04:29:41.929Z"}'),
	(165, 'b1dc4cad-93a1-449b-b9bb-f158a9addc33', '2026-12-30 03:29:41.948+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T04:29:41.946Z"}'),
	(166, '309d7e9b-8e8d-46b1-ab20-e0ffe77e08ef', '2026-12-30 03:29:41.961+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T04:29:41.959Z"}'),
	(167, 'e501ad15-ee95-43b5-8c45-c9edaf07ddce', '2026-12-30 03:29:41.975+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T04:29:41.974Z"}'),
	(168, '152e0690-14b9-4fe9-9baa-9ca72d93b405', '2026-12-30 03:29:41.992+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":11,"seat":2,"ends_at":"2026-12-30T04:29:41.990Z"}'),
	(169, 'f28fff3c-8ffe-48c5-aed6-4065ebfdc918', '2026-12-30 03:29:42.011+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T04:29:42.009Z"}'),
	(170, '954c6494-8832-49c9-b1e9-2ad1ad25d28b', '2026-12-30 03:29:42.024+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T04:29:42.022Z"}'),
	(171, '7624b3bd-0b0c-422b-8e64-aa0573ead925', '2026-12-30 03:29:42.042+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T04:29:42.041Z"}'),
	(172, 'b211cacc-532b-4de3-9b41-0c0d04f098b1', '2026-12-30 03:29:42.06+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T04:29:42.059Z"}'),
	(173, 'ed0002d8-e40f-4164-880b-0a5170aeb713', '2026-12-30 03:29:42.072+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T04:29:42.071Z"}'),
	(174, '9fc41dd7-5bce-47e0-989d-54d1fcde3c6a', '2026-12-30 03:29:42.088+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T04:29:42.086Z"}'),
	(175, 'ddc11f6d-788c-4a92-89e8-b17d9ace70e3', '2026-12-30 03:29:42.105+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T04:29:42.104Z"}'),
	(176, 'ce97af9a-7fed-4f7a-8cb6-0db5ad5109a5', '2026-12-30 03:29:42.117+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T04:29:42.116Z"}'),
	(177, '4560f13d-7f16-4f02-8eb6-9aabfcff297b', '2026-12-30 03:29:42.132+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T04:29:42.130Z"}'),
	(178, 'd503dff3-3fc7-4d7e-a1c5-07d8de62ae3c', '2026-12-30 03:29:42.147+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T04:29:42.146Z"}'),
	(179, '4ff01b33-739a-4a07-a6e4-170224661f7f', '2026-12-30 03:29:42.159+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T04:29:42.157Z"}'),
	(180, '23223d56-66ee-4323-a987-f0e3851c443a', '2026-12-30 03:29:42.172+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T04:29:42.170Z"}'),
	(181, '61851676-93e3-4f03-92cf-38dfb901a11c', '2026-12-30 03:29:42.187+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T04:29:42.186Z"}'),
	(182, '6551a07e-c1e0-4b85-bcad-b4f25cab8d43', '2026-12-30 03:29:42.199+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T04:29:42.197Z"}'),
	(183, 'b1e9486b-8ff7-4ed7-9637-f4775db064d5', '2026-12-30 03:29:42.214+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T04:29:42.212Z"}'),
	(184, 'b86707d9-60f6-4cc2-a8eb-a312421e9c6d', '2026-12-30 03:29:42.23+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T04:29:42.228Z"}'),
	(209, '1a43a496-df3a-42ad-8621-65952714a566', '2026-12-30 03:29:42.609+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T04:29:42.607Z"}'),
	(210, '629e2c6d-f670-4836-b6e6-0d3dd04b0dfc', '2026-12-30 03:29:42.623+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T04:29:42.621Z"}'),
	(211, 'f71ebd85-7f03-48e5-bc8f-2d959f17b919', '2026-12-30 03:29:42.639+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T04:29:42.638Z"}'),
	(212, '01dfc031-0f60-422f-bf4c-d8c2d67e2aec', '2026-12-30 03:29:42.654+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T04:29:42.652Z"}'),
	(213, '0a2cfeee-878f-41e7-b356-c776c47d242e', '2026-12-30 03:29:42.671+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T04:29:42.669Z"}'),
	(214, '814c3e7a-6d1d-4121-9563-b96fc12ed356', '2026-12-30 03:29:42.685+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T04:29:42.683Z"}'),
	(215, 'bbe1f8ca-0986-4949-9857-52098a78bf86', '2026-12-30 03:29:42.702+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T04:29:42.700Z"}'),
	(216, '440d0e52-f3a5-4609-87cf-6d40c95c8606', '2026-12-30 03:29:42.715+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T04:29:42.713Z"}'),
	(217, 'fdc6816c-4d64-4fd4-8e4a-0311232bee49', '2026-12-30 03:29:42.732+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T04:29:42.731Z"}'),
	(218, 'c722d7dd-7e8d-4c2a-b709-a2161a4899e6', '2026-12-30 03:29:42.747+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T04:29:42.745Z"}'),
	(219, '57a8e069-f69e-41c0-a71b-1591413abd8b', '2026-12-30 03:29:42.762+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T04:29:42.761Z"}'),
	(220, 'c4f5168e-db7b-49c8-98fe-7c073049a87f', '2026-12-30 03:29:42.776+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T04:29:42.774Z"}'),
	(221, '3110edd5-597d-4481-ad80-a9f4c35d1eb1', '2026-12-30 03:29:42.793+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T04:29:42.792Z"}'),
	(222, '27073b3f-b5fc-4dac-871a-b23807b832bb', '2026-12-30 03:29:42.806+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":37,"seat":2,"ends_at":"2026-12-30T04:29:42.805Z"}'),
	(223, 'dfdb8ad3-a08e-4dfd-ba26-43c3682dc55c', '2026-12-30 03:29:42.822+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":38,"seat":0,"ends_at":"2026-12-30T04:29:42.820Z"}'),
	(224, 'f8739459-5835-4cd4-bfa8-7d54c76bf9b4', '2026-12-30 03:29:42.835+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":40,"seat":2,"ends_at":"2026-12-30T04:29:42.833Z"}'),
	(225, 'd82cf801-8552-4b28-bfc2-be3b7e2eefe4', '2026-12-30 03:29:42.852+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":41,"seat":0,"ends_at":"2026-12-30T04:29:42.851Z"}'),
	(226, '410c0df4-2685-48e8-8d14-3d20279ae98f', '2026-12-30 03:29:42.867+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":43,"seat":2,"ends_at":"2026-12-30T04:29:42.866Z"}'),
	(227, '86ebd8e0-c733-4364-9dd8-7d353def682b', '2026-12-30 03:29:42.883+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":44,"seat":0,"ends_at":"2026-12-30T04:29:42.881Z"}'),
	(228, '39d40e3e-9c95-419a-8197-e6bbac9d5c9c', '2026-12-30 03:29:42.897+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":46,"seat":2,"ends_at":"2026-12-30T04:29:42.895Z"}'),
	(229, '62894842-3e02-4ea3-9c7c-280055101d5e', '2026-12-30 03:29:42.913+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":47,"seat":0,"ends_at":"2026-12-30T04:29:42.912Z"}'),
	(230, 'a4ecdcbc-49d6-44e3-bfb1-f709f419de3b', '2026-12-30 03:29:42.926+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":49,"seat":2,"ends_at":"2026-12-30T04:29:42.925Z"}'),
	(231, 'e42c64b5-c5ab-4f01-9f01-8e634cdbee16', '2026-12-30 03:29:42.941+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":50,"seat":0,"ends_at":"2026-12-30T04:29:42.940Z"}'),
	(232, 'ea27a4da-2dd8-4e2e-b556-41600d78204a', '2026-12-30 03:29:42.953+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":52,"seat":2,"ends_at":"2026-12-30T04:29:42.952Z"}'),
	(233, '81a9c7ba-05c2-4af9-9017-caa813784462', '2026-12-30 03:29:42.967+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":53,"seat":0,"ends_at":"2026-12-30T04:29:42.966Z"}'),
	(234, '00775c09-3cdb-452f-93db-6b5e2fa9cfb7', '2026-12-30 03:29:42.979+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 30, "won": true, "seat": 0, "rounds": 1, "player_id": "7d2e4b76-0d5b-41e1-a636-bfc95b79baee"}, {"bot": "easy", "won": false, "seat": 1}, {"net": 30, "won": true, "seat": 2, "rounds": 1, "player_id": "eb657fb4-498d-40b1-be5f-26216cb9e268"}], "ranked": false, "room_id": "01a2c4ff-1a42-718d-9389-c96b6eb4c08d", "version": 54, "session_id": "01a2c4ff-1a42-718d-9389-c96b6eb4c08d"}'),
	(235, '1fdac52b-108f-4a12-84ad-65e625cdcc4f', '2026-12-30 03:29:42.985+00', 'player.created', '{"player_id":"7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7"}'),
	(236, 'b0368a90-c36e-46a0-b783-f291a9c8935d', '2026-12-30 03:29:42.991+00', 'player.created', '{"player_id":"bb2b445d-0544-4d69-b4c2-708a7c9f77f9"}'),
	(237, '44f4a85e-46c7-4bdd-8cb6-426d9619fd51', '2026-12-30 03:29:43.005+00', 'turn.started', '{"player_id":"7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7","session_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","room_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T04:29:43.004Z"}'),
	(238, 'c4572094-8c21-4f0a-8a48-86ccf010a0de', '2026-12-30 03:29:43.005+00', 'turn.started', '{"player_id":"bb2b445d-0544-4d69-b4c2-708a7c9f77f9","session_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","room_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T04:29:43.004Z"}'),
	(239, '51dbd15f-c97b-4a75-95ef-175aa08d9fba', '2026-12-30 03:29:43.009+00', 'player.created', '{"player_id":"9117882c-a7d3-4574-b795-34a193b0c2f1"}'),
	(240, 'a57920d5-3bfa-44fe-a46e-ce464372179f', '2026-12-30 03:29:43.014+00', 'player.created', '{"player_id":"2900095a-fc58-4747-9c09-d22bb0a9c3f2"}'),
	(241, 'dc265391-6e5f-426e-bf2a-9b2da001aa4f', '2026-12-30 03:29:43.027+00', 'turn.started', '{"player_id":"9117882c-a7d3-4574-b795-34a193b0c2f1","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":2,"seat":0,"ends_at":"2026-12-30T04:29:43.026Z"}'),
	(242, '70dff16a-e1ce-4ad1-ab66-f4b4b6029670', '2026-12-30 03:29:43.027+00', 'turn.started', '{"player_id":"2900095a-fc58-4747-9c09-d22bb0a9c3f2","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":2,"seat":1,"ends_at":"2026-12-30T04:29:43.026Z"}'),
	(243, 'e2e8daa4-b6b7-4004-9529-120fa9873633', '2026-12-30 03:29:43.054+00', 'turn.started', '{"player_id":"9117882c-a7d3-4574-b795-34a193b0c2f1","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":4,"seat":0,"ends_at":"2026-12-30T04:29:43.053Z"}'),
	(244, '51235559-47d0-4014-b041-180d1d112b98', '2026-12-30 03:29:43.08+00', 'turn.started', '{"player_id":"2900095a-fc58-4747-9c09-d22bb0a9c3f2","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":6,"seat":1,"ends_at":"2026-12-30T04:29:43.079Z"}'),
	(245, 'fab20ad2-21b9-4cac-ae16-58e73f7c0cff', '2026-12-30 03:29:43.092+00', 'friend_request.received', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","sender_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee"}'),
	(246, 'c914ae9a-8ebb-446e-be2c-b249d9c93e54', '2026-12-30 03:29:43.109+00', 'friend_request.accepted', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","sender_id":"eb657fb4-498d-40b1-be5f-26216cb9e268"}'),
	(247, '70cb086b-cb87-485f-9eb4-58750bae76ae', '2026-12-30 03:29:43.12+00', 'player.created', '{"player_id":"94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91"}'),
	(248, 'e6732fe2-834a-4fa2-aee4-46e4854bd25b', '2026-12-30 03:29:43.298+00', 'session.finished', '{"game": "dou_dizhu", "seats": [{"net": 80, "won": true, "seat": 0, "rounds": 1, "player_id": "94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91", "rating_change": 16}, {"bot": "medium", "won": false, "seat": 1}, {"bot": "medium", "won": true, "seat": 2}], "ranked": true, "version": 45, "session_id": "01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3"}'),
	(249, '57a41f54-139d-477f-a2a6-06460f41ac4c', '2026-12-30 03:29:43.313+00', 'report.created', '{"session_id":"01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3","report_id":"01a2c4ff-1d93-7761-b71e-b8fd31e488c3"}'),
	(250, 'aed02141-4ff4-4781-9eac-464a9073ea1a', '2026-12-30 03:29:43.324+00', 'session.voided', '{"session_id" : "01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3"}');
INSERT INTO public.feed_head VALUES
	(true, 250);


INSERT INTO public.inbox VALUES
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 10, '016cc90d-1742-46db-a59a-28880a8f3c02', '2026-12-30 03:29:33.66+00', '2026-12-30 04:29:33.659+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:33.659Z"}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 11, 'e46a37f7-8f95-4d1a-843d-daa3d1b8f232', '2026-12-30 03:29:33.66+00', '2026-12-30 04:29:33.659+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:33.659Z"}'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 12, '591ac777-22a9-489b-b4ef-40d0c86dddaa', '2026-12-30 03:29:33.66+00', '2026-12-30 04:29:33.659+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:33.659Z"}'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 13, '2b2b8602-1dc2-40e6-9f86-98853478c7a6', '2026-12-30 03:29:33.711+00', '2026-12-30 04:29:33.71+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T04:29:33.710Z"}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 14, 'f81eff84-1b7e-41ef-8815-8a58d13ad982', '2026-12-30 03:29:33.725+00', '2026-12-30 04:29:33.724+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T04:29:33.724Z"}'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 15, 'abd342ab-bc51-4574-9e18-c3edcacd7050', '2026-12-30 03:29:33.742+00', '2026-12-30 04:29:33.74+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T04:29:33.740Z"}'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 16, '45ada058-ae9e-4404-bec1-3a358dd8e178', '2026-12-30 03:29:33.764+00', '2026-12-30 04:29:33.763+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T04:29:33.763Z"}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 17, '9d82c03c-f0fb-49c6-85de-07b43f72b87c', '2026-12-30 03:29:33.764+00', '2026-12-30 04:29:33.763+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:33.763Z"}'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 18, 'c92ad4f6-0e2a-4aa2-9918-2ce9af5081b3', '2026-12-30 03:29:33.764+00', '2026-12-30 04:29:33.763+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T04:29:33.763Z"}'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 19, '3d1b55b9-7540-4f21-8882-0c124c2e9baa', '2026-12-30 03:29:33.822+00', '2026-12-30 04:29:33.82+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T04:29:33.820Z"}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 20, '9ad4ac00-37f5-4f15-8336-b76c130a22bc', '2026-12-30 03:29:33.838+00', '2026-12-30 04:29:33.837+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T04:29:33.837Z"}'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 21, '60540c8e-ee8d-41a7-849a-a84a7fa827a0', '2026-12-30 03:29:33.859+00', '2026-12-30 04:29:33.858+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T04:29:33.858Z"}'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 22, 'ba585df2-6bc0-4fc3-99d5-0653dd0abe32', '2026-12-30 03:29:33.884+00', '2026-12-30 04:29:33.883+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T04:29:33.883Z"}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 23, 'c689823e-47e4-4ecc-82ad-6dd5c834712c', '2026-12-30 03:29:33.903+00', '2026-12-30 04:29:33.901+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T04:29:33.901Z"}'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 24, '2020939a-17fe-496b-9dc9-d1c4b2e114ba', '2026-12-30 03:29:33.933+00', '2026-12-30 04:29:33.932+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T04:29:33.932Z"}'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 25, '40d055f1-149e-46d7-a8b8-560959159cb5', '2026-12-30 03:29:33.958+00', '2026-12-30 04:29:33.956+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T04:29:33.956Z"}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 26, 'df8b39d9-d664-4125-ac38-2e0b7b64697d', '2026-12-30 03:29:33.975+00', '2026-12-30 04:29:33.974+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T04:29:33.974Z"}'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 27, 'c77bc955-fe30-4a98-a6b5-6e3d229f813e', '2026-12-30 03:29:33.997+00', '2026-12-30 04:29:33.996+00', 'turn.started', '{"player_id":"448821a6-4baa-4e9f-9e83-88872083fbcd","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T04:29:33.996Z"}'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 28, '3a600b82-d0d1-4ed4-9c11-7ec8ba7ccc49', '2026-12-30 03:29:34.02+00', '2026-12-30 04:29:34.018+00', 'turn.started', '{"player_id":"b7bbd164-e016-4f6f-81ed-0a6e7880c025","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T04:29:34.018Z"}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 29, '35eecc08-e3d8-45c6-93c6-069491507ed2', '2026-12-30 03:29:34.035+00', '2026-12-30 04:29:34.034+00', 'turn.started', '{"player_id":"a448495a-89b2-4fc0-8cf4-190524865755","session_id":"01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T04:29:34.034Z"}'),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 37, 'afb5ef95-7a50-46d7-827f-d964f4f9e760', '2026-12-30 03:29:34.23+00', '2026-12-30 04:29:34.228+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:34.228Z"}'),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 38, '764eda4e-3b9a-421b-82bc-714a5226c350', '2026-12-30 03:29:34.23+00', '2026-12-30 04:29:34.228+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:34.228Z"}'),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 39, '7ef5e5f0-750b-48ed-ba81-e5f28583932c', '2026-12-30 03:29:34.23+00', '2026-12-30 04:29:34.228+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:34.228Z"}'),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 40, 'f9303cc9-ce1c-4d8b-9734-0e11ee19467e', '2026-12-30 03:29:34.289+00', '2026-12-30 04:29:34.287+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T04:29:34.287Z"}'),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 41, '3ec274f4-f210-403b-a103-6b300ed5fc06', '2026-12-30 03:29:34.305+00', '2026-12-30 04:29:34.304+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T04:29:34.304Z"}'),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 42, '4744d3d6-4243-4f51-9b34-9a9fdb9af7f2', '2026-12-30 03:29:34.325+00', '2026-12-30 04:29:34.323+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T04:29:34.323Z"}'),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 43, 'f7c8c4ad-c4c4-48cb-b32e-3510b37f915b', '2026-12-30 03:29:34.348+00', '2026-12-30 04:29:34.346+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:34.346Z"}'),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 53, '456e3e98-fbf0-49f8-8fb5-d03aa5d2a5f9', '2026-12-30 03:29:34.554+00', '2026-12-30 04:29:34.552+00', 'turn.started', '{"player_id":"d6632540-52c8-484c-a6b6-c1dca9d2986f","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:34.552Z"}'),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 44, '05eb25ce-a38d-40a1-8a51-b831bee69222', '2026-12-30 03:29:34.367+00', '2026-12-30 04:29:34.366+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T04:29:34.366Z"}'),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 45, 'a3fab8c0-1ba9-4a6f-848d-664266442922', '2026-12-30 03:29:34.367+00', '2026-12-30 04:29:34.366+00', 'turn.started', '{"player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T04:29:34.366Z"}'),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 46, '5f20d5cb-8a8f-4ef4-a7e0-de8efa50f0a2', '2026-12-30 03:29:34.367+00', '2026-12-30 04:29:34.366+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T04:29:34.366Z"}'),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 47, '43e48fe1-b8c7-45de-9fb5-5b7edc58cb65', '2026-12-30 03:29:34.424+00', '2026-12-30 04:29:34.423+00', 'turn.started', '{"player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T04:29:34.423Z"}'),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 48, '859a3d23-74e7-435e-aa7a-70bbf74972bb', '2026-12-30 03:29:34.447+00', '2026-12-30 04:29:34.444+00', 'turn.started', '{"player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","session_id":"01a2c4fe-f9e9-77e9-bcce-d6208706d8d4","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T04:29:34.444Z"}'),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 54, '3d969627-195a-4fd2-a1f0-f88e682d4b2e', '2026-12-30 03:29:34.554+00', '2026-12-30 04:29:34.552+00', 'turn.started', '{"player_id":"2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:34.552Z"}'),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 55, 'f2c0e7cf-9d68-4f1e-9e3f-4eb11557603c', '2026-12-30 03:29:34.585+00', '2026-12-30 04:29:34.583+00', 'turn.started', '{"player_id":"d6632540-52c8-484c-a6b6-c1dca9d2986f","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:34.583Z"}'),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 56, '52086f74-7053-4773-bd49-d8fcb6304099', '2026-12-30 03:29:34.585+00', '2026-12-30 04:29:34.583+00', 'turn.started', '{"player_id":"2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:34.583Z"}'),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 57, 'e601f46d-b7d3-4e9c-851f-8cb1b30908f5', '2026-12-30 03:29:34.616+00', '2026-12-30 04:29:34.614+00', 'turn.started', '{"player_id":"d6632540-52c8-484c-a6b6-c1dca9d2986f","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T04:29:34.614Z"}'),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 58, 'b123b5ed-fd02-4423-adf3-f3e5e789fdf6', '2026-12-30 03:29:34.616+00', '2026-12-30 04:29:34.614+00', 'turn.started', '{"player_id":"2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2","session_id":"01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T04:29:34.614Z"}'),
	('868e777d-c2af-4330-92de-29a5430cdb85', 63, '18755787-0273-4331-80a1-a631fd1e51d7', '2026-12-30 03:29:34.708+00', '2026-12-30 04:29:34.707+00', 'turn.started', '{"player_id":"868e777d-c2af-4330-92de-29a5430cdb85","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:34.707Z"}'),
	('b61999b3-dd65-4619-bcb7-103461185717', 64, '11503674-4ba8-467e-b033-aa4d15d52084', '2026-12-30 03:29:34.708+00', '2026-12-30 04:29:34.707+00', 'turn.started', '{"player_id":"b61999b3-dd65-4619-bcb7-103461185717","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:34.707Z"}'),
	('868e777d-c2af-4330-92de-29a5430cdb85', 65, '71136807-6fe2-46d7-830d-2e7a786eba3c', '2026-12-30 03:29:34.744+00', '2026-12-30 04:29:34.741+00', 'turn.started', '{"player_id":"868e777d-c2af-4330-92de-29a5430cdb85","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:34.741Z"}'),
	('b61999b3-dd65-4619-bcb7-103461185717', 66, '360ed54b-df21-4b12-ba43-1badc3483dae', '2026-12-30 03:29:34.744+00', '2026-12-30 04:29:34.741+00', 'turn.started', '{"player_id":"b61999b3-dd65-4619-bcb7-103461185717","session_id":"01a2c4fe-fbe9-7e2f-b779-85beecbc38c7","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:34.741Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 77, 'b8a8e700-75b5-4a7b-ae57-13d91dcc1419', '2026-12-30 03:29:39.793+00', '2026-12-30 04:29:39.791+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:39.791Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 78, 'bf684379-e90d-439b-95d8-8832a40db8a0', '2026-12-30 03:29:39.793+00', '2026-12-30 04:29:39.791+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:39.791Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 79, '0b8c9b35-9333-476e-87cb-b9e58bc9a45e', '2026-12-30 03:29:39.793+00', '2026-12-30 04:29:39.791+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:39.791Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 80, '25fb765e-9666-4352-9f95-7fa816a3dab4', '2026-12-30 03:29:39.843+00', '2026-12-30 04:29:39.841+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":6,"seat":0,"ends_at":"2026-12-30T04:29:39.841Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 81, '8039cd41-edea-405f-8067-e063e940874a', '2026-12-30 03:29:39.854+00', '2026-12-30 04:29:39.853+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":7,"seat":1,"ends_at":"2026-12-30T04:29:39.853Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 82, 'a96448d5-5487-4e47-96d3-4bcfa19efede', '2026-12-30 03:29:39.867+00', '2026-12-30 04:29:39.866+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":8,"seat":2,"ends_at":"2026-12-30T04:29:39.866Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 83, 'f835bc6a-9ec9-4afa-bcab-0d2e5ef75b11', '2026-12-30 03:29:39.882+00', '2026-12-30 04:29:39.88+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T04:29:39.880Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 84, 'c3bb9312-4e74-4f4b-9b4a-4b44a604b9a8', '2026-12-30 03:29:39.882+00', '2026-12-30 04:29:39.88+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:39.880Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 85, '718a5f98-4c31-42c3-b0f0-82d2fc50b480', '2026-12-30 03:29:39.882+00', '2026-12-30 04:29:39.88+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":9,"seat":2,"ends_at":"2026-12-30T04:29:39.880Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 86, 'e73eb45a-2389-4eac-9d7b-a394144417fa', '2026-12-30 03:29:39.921+00', '2026-12-30 04:29:39.92+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T04:29:39.920Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 87, '1d44746c-72b3-43b0-8383-f2a72ce0c540', '2026-12-30 03:29:39.933+00', '2026-12-30 04:29:39.932+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T04:29:39.932Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 88, 'df0eeeed-5a40-42e5-86a4-5a6d68a36606', '2026-12-30 03:29:39.946+00', '2026-12-30 04:29:39.945+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T04:29:39.945Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 89, 'bce09ba7-ed29-40fc-a806-447548e0f275', '2026-12-30 03:29:39.963+00', '2026-12-30 04:29:39.962+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T04:29:39.962Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 90, 'ea5e3a34-5e86-41ad-be91-c48eed66db5a', '2026-12-30 03:29:39.978+00', '2026-12-30 04:29:39.976+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T04:29:39.976Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 91, '561b7152-1b28-4724-aca2-683abe1517c5', '2026-12-30 03:29:39.993+00', '2026-12-30 04:29:39.992+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T04:29:39.992Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 92, 'ce98c8be-284f-426b-acdb-3606c95d402b', '2026-12-30 03:29:40.012+00', '2026-12-30 04:29:40.01+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T04:29:40.010Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 93, 'f601cde3-33d8-42ec-a3a2-72db87392ce7', '2026-12-30 03:29:40.023+00', '2026-12-30 04:29:40.022+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T04:29:40.022Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 94, 'c5b63a69-a6cf-41d2-9ef6-b9230cf2be58', '2026-12-30 03:29:40.037+00', '2026-12-30 04:29:40.035+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T04:29:40.035Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 95, '3ce535ff-4a3c-4126-a15d-53fe714b3562', '2026-12-30 03:29:40.053+00', '2026-12-30 04:29:40.052+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T04:29:40.052Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 96, '58492c1c-bd3a-4cbe-bf20-2771692db3dd', '2026-12-30 03:29:40.066+00', '2026-12-30 04:29:40.064+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T04:29:40.064Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 97, 'c5d9e688-41a6-4eff-8215-d72279dbd271', '2026-12-30 03:29:40.08+00', '2026-12-30 04:29:40.078+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T04:29:40.078Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 98, '41be3609-b8dc-442d-baf0-5d916ebca6c6', '2026-12-30 03:29:40.097+00', '2026-12-30 04:29:40.095+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T04:29:40.095Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 99, '93e34283-5b1e-43db-9be0-9828e8f1a173', '2026-12-30 03:29:40.11+00', '2026-12-30 04:29:40.109+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T04:29:40.109Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 100, 'e9cbf1e9-4112-4985-81bb-f8029262f48d', '2026-12-30 03:29:40.128+00', '2026-12-30 04:29:40.126+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T04:29:40.126Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 101, '423978dd-1208-484d-b3b4-c51966d44385', '2026-12-30 03:29:40.149+00', '2026-12-30 04:29:40.148+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T04:29:40.148Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 102, '1ba130e3-69a5-4baf-b525-3278dcd3b42b', '2026-12-30 03:29:40.167+00', '2026-12-30 04:29:40.165+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T04:29:40.165Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 103, '95070e1e-6b30-4a2a-88ef-1d344b26b115', '2026-12-30 03:29:40.185+00', '2026-12-30 04:29:40.184+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T04:29:40.184Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 104, 'fcfb8c1e-77b7-4fb5-80c0-65946badcffc', '2026-12-30 03:29:40.203+00', '2026-12-30 04:29:40.202+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T04:29:40.202Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 105, 'e9812eca-d68e-4ba8-99f6-a605fdd5a99f', '2026-12-30 03:29:40.217+00', '2026-12-30 04:29:40.216+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T04:29:40.216Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 106, 'c3117f7c-57d2-488c-b647-b6108960f731', '2026-12-30 03:29:40.232+00', '2026-12-30 04:29:40.231+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T04:29:40.231Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 107, 'b8e67390-037c-48fe-aa37-01e4e31613fe', '2026-12-30 03:29:40.25+00', '2026-12-30 04:29:40.248+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T04:29:40.248Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 108, '9a404bb4-5f4a-46b5-ad3f-29171f5b214e', '2026-12-30 03:29:40.263+00', '2026-12-30 04:29:40.262+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T04:29:40.262Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 109, '08c4e3e5-73f2-462f-a7a8-b8f080fb0e36', '2026-12-30 03:29:40.28+00', '2026-12-30 04:29:40.278+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T04:29:40.278Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 110, '281f32f8-1e64-4fc8-9fcb-f7cd9528884a', '2026-12-30 03:29:40.3+00', '2026-12-30 04:29:40.298+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T04:29:40.298Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 111, '30fa6ac6-b397-4246-be44-72f98289a63c', '2026-12-30 03:29:40.316+00', '2026-12-30 04:29:40.315+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T04:29:40.315Z"}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 112, '7ad603e9-6e87-4705-87e3-0c45b2e19cef', '2026-12-30 03:29:40.332+00', '2026-12-30 04:29:40.331+00', 'turn.started', '{"player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T04:29:40.331Z"}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 113, '9f82b799-29e4-4ac5-a341-985923a075b4', '2026-12-30 03:29:40.35+00', '2026-12-30 04:29:40.348+00', 'turn.started', '{"player_id":"cd34987b-73cb-497e-a4f8-958171207825","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T04:29:40.348Z"}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 114, '6d9c6fa2-02b3-4339-bb75-913ee3919448', '2026-12-30 03:29:40.362+00', '2026-12-30 04:29:40.361+00', 'turn.started', '{"player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","session_id":"01a2c4ff-0f95-7a15-9b87-808acf3ccece","game":"dou_dizhu","version":40,"seat":1,"ends_at":"2026-12-30T04:29:40.361Z"}'),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 122, 'af19d9ee-67ae-43e4-9b1c-ec00957375e7', '2026-12-30 03:29:40.539+00', '2026-12-30 04:29:40.537+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:40.537Z"}'),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 123, '1be2a024-49fc-4058-b464-861d22208a55', '2026-12-30 03:29:40.539+00', '2026-12-30 04:29:40.537+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:40.537Z"}'),
	('e029e246-9685-460d-ab1f-69b259461422', 124, 'e2552bd0-fb07-4610-9661-56548e16dbc0', '2026-12-30 03:29:40.539+00', '2026-12-30 04:29:40.537+00', 'turn.started', '{"player_id":"e029e246-9685-460d-ab1f-69b259461422","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:40.537Z"}'),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 125, '70c07f38-2d10-429c-bab6-990c260cfb14', '2026-12-30 03:29:40.58+00', '2026-12-30 04:29:40.579+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T04:29:40.579Z"}'),
	('e029e246-9685-460d-ab1f-69b259461422', 126, '7cbb2cc5-7bd5-4cf1-b7d2-2b46c50b6e5e', '2026-12-30 03:29:40.601+00', '2026-12-30 04:29:40.599+00', 'turn.started', '{"player_id":"e029e246-9685-460d-ab1f-69b259461422","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T04:29:40.599Z"}'),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 127, '031d82eb-9138-4fcc-a6b7-57c68e2d6431', '2026-12-30 03:29:40.62+00', '2026-12-30 04:29:40.618+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T04:29:40.618Z"}'),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 128, '228e89bd-5d54-4f83-8a41-87bb7269928d', '2026-12-30 03:29:40.632+00', '2026-12-30 04:29:40.631+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":9,"seat":1,"ends_at":"2026-12-30T04:29:40.631Z"}'),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 129, '5174474b-93d1-4a66-8b20-2d6773d9bcfc', '2026-12-30 03:29:40.646+00', '2026-12-30 04:29:40.644+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":10,"seat":0,"ends_at":"2026-12-30T04:29:40.644Z"}'),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 130, 'da8c647c-e750-4467-a717-8b19c89551ad', '2026-12-30 03:29:40.646+00', '2026-12-30 04:29:40.644+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T04:29:40.644Z"}'),
	('e029e246-9685-460d-ab1f-69b259461422', 131, 'f2de96ab-b34a-48fe-9798-2403ac1bde31', '2026-12-30 03:29:40.646+00', '2026-12-30 04:29:40.644+00', 'turn.started', '{"player_id":"e029e246-9685-460d-ab1f-69b259461422","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T04:29:40.644Z"}'),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 132, '1b2c7d54-fbe3-4a16-b7ae-f7e5e89504b1', '2026-12-30 03:29:40.694+00', '2026-12-30 04:29:40.693+00', 'turn.started', '{"player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":13,"seat":0,"ends_at":"2026-12-30T04:29:40.693Z"}'),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 133, 'f5ff711b-d5aa-419a-8f00-23eaeb492574', '2026-12-30 03:29:40.707+00', '2026-12-30 04:29:40.706+00', 'turn.started', '{"player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","session_id":"01a2c4ff-1295-7475-87d9-f7130ef477dc","game":"dou_dizhu","version":14,"seat":1,"ends_at":"2026-12-30T04:29:40.706Z"}'),
	('80504218-c172-4119-9d81-72cf9a724ff1', 138, 'e9837797-8724-4602-b5ba-9029115d04a5', '2026-12-30 03:29:40.799+00', '2026-12-30 04:29:40.798+00', 'turn.started', '{"player_id":"80504218-c172-4119-9d81-72cf9a724ff1","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:40.798Z"}'),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 139, '66aa6b07-54c1-48a6-a313-bbd334e3fab6', '2026-12-30 03:29:40.799+00', '2026-12-30 04:29:40.798+00', 'turn.started', '{"player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:40.798Z"}'),
	('80504218-c172-4119-9d81-72cf9a724ff1', 140, '77e2bee8-4fee-4a36-a415-9328dd487a98', '2026-12-30 03:29:40.826+00', '2026-12-30 04:29:40.824+00', 'turn.started', '{"player_id":"80504218-c172-4119-9d81-72cf9a724ff1","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:40.824Z"}'),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 141, '96353570-dad2-4b96-8c7a-1a59ed84821b', '2026-12-30 03:29:40.826+00', '2026-12-30 04:29:40.824+00', 'turn.started', '{"player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:40.824Z"}'),
	('80504218-c172-4119-9d81-72cf9a724ff1', 142, 'b5449a66-0c9c-4516-bba6-a2a8a52f3995', '2026-12-30 03:29:40.855+00', '2026-12-30 04:29:40.853+00', 'turn.started', '{"player_id":"80504218-c172-4119-9d81-72cf9a724ff1","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":6,"seat":0,"ends_at":"2026-12-30T04:29:40.853Z"}'),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 143, '87dab76a-baed-4e0f-8cdc-51a65b187d8b', '2026-12-30 03:29:40.855+00', '2026-12-30 04:29:40.853+00', 'turn.started', '{"player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f","session_id":"01a2c4ff-13b6-75ba-bc53-9d9913200a55","game":"san_gong","version":6,"seat":1,"ends_at":"2026-12-30T04:29:40.853Z"}'),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 148, '1f32cbf9-229f-4202-9861-aa21223ebcbd', '2026-12-30 03:29:40.931+00', '2026-12-30 04:29:40.929+00', 'turn.started', '{"player_id":"78bd86e4-2b05-4872-a095-9a052eae6705","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":2,"seat":0,"ends_at":"2026-12-30T04:29:40.929Z"}'),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 149, '956bc25b-7892-4f74-bae6-11fd5e6238f7', '2026-12-30 03:29:40.931+00', '2026-12-30 04:29:40.929+00', 'turn.started', '{"player_id":"8ca251cb-2dbd-44f5-991a-bfe10be62297","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":2,"seat":1,"ends_at":"2026-12-30T04:29:40.929Z"}'),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 150, '065fa98b-321d-4484-ba00-556a40e62680', '2026-12-30 03:29:40.952+00', '2026-12-30 04:29:40.951+00', 'turn.started', '{"player_id":"78bd86e4-2b05-4872-a095-9a052eae6705","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":4,"seat":0,"ends_at":"2026-12-30T04:29:40.951Z"}'),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 151, 'c39e8456-7369-4c1d-9723-8a44ef14aa2e', '2026-12-30 03:29:40.952+00', '2026-12-30 04:29:40.951+00', 'turn.started', '{"player_id":"8ca251cb-2dbd-44f5-991a-bfe10be62297","session_id":"01a2c4ff-143c-78a3-9360-99751ff9c7ee","game":"san_gong","version":4,"seat":1,"ends_at":"2026-12-30T04:29:40.951Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 160, 'ab4c441c-d763-4d90-b957-1f10edf8deb3', '2026-12-30 03:29:41.873+00', '2026-12-30 04:29:41.872+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":3,"seat":0,"ends_at":"2026-12-30T04:29:41.872Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 161, 'f3031882-ca42-4be4-86f3-8356882fc758', '2026-12-30 03:29:41.873+00', '2026-12-30 04:29:41.872+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":3,"seat":1,"ends_at":"2026-12-30T04:29:41.872Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 162, '0fde53e6-68e9-4dec-a558-604f6ad90689', '2026-12-30 03:29:41.873+00', '2026-12-30 04:29:41.872+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":3,"seat":2,"ends_at":"2026-12-30T04:29:41.872Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 163, 'a3f4b215-6584-4f34-ae00-6ee6c9366699', '2026-12-30 03:29:41.914+00', '2026-12-30 04:29:41.912+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":6,"seat":1,"ends_at":"2026-12-30T04:29:41.912Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 164, 'a3e4e05d-c509-4aa8-ad2b-f172e3e0c44e', '2026-12-30 03:29:41.93+00', '2026-12-30 04:29:41.929+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":7,"seat":2,"ends_at":"2026-12-30T04:29:41.929Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 165, 'b1dc4cad-93a1-449b-b9bb-f158a9addc33', '2026-12-30 03:29:41.948+00', '2026-12-30 04:29:41.946+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":8,"seat":0,"ends_at":"2026-12-30T04:29:41.946Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 166, '309d7e9b-8e8d-46b1-ab20-e0ffe77e08ef', '2026-12-30 03:29:41.961+00', '2026-12-30 04:29:41.959+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":9,"seat":0,"ends_at":"2026-12-30T04:29:41.959Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 167, 'e501ad15-ee95-43b5-8c45-c9edaf07ddce', '2026-12-30 03:29:41.975+00', '2026-12-30 04:29:41.974+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":10,"seat":1,"ends_at":"2026-12-30T04:29:41.974Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 168, '152e0690-14b9-4fe9-9baa-9ca72d93b405', '2026-12-30 03:29:41.992+00', '2026-12-30 04:29:41.99+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":11,"seat":2,"ends_at":"2026-12-30T04:29:41.990Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 169, 'f28fff3c-8ffe-48c5-aed6-4065ebfdc918', '2026-12-30 03:29:42.011+00', '2026-12-30 04:29:42.009+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":12,"seat":0,"ends_at":"2026-12-30T04:29:42.009Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 170, '954c6494-8832-49c9-b1e9-2ad1ad25d28b', '2026-12-30 03:29:42.024+00', '2026-12-30 04:29:42.022+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":13,"seat":1,"ends_at":"2026-12-30T04:29:42.022Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 171, '7624b3bd-0b0c-422b-8e64-aa0573ead925', '2026-12-30 03:29:42.042+00', '2026-12-30 04:29:42.041+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":14,"seat":2,"ends_at":"2026-12-30T04:29:42.041Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 172, 'b211cacc-532b-4de3-9b41-0c0d04f098b1', '2026-12-30 03:29:42.06+00', '2026-12-30 04:29:42.059+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":15,"seat":0,"ends_at":"2026-12-30T04:29:42.059Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 173, 'ed0002d8-e40f-4164-880b-0a5170aeb713', '2026-12-30 03:29:42.072+00', '2026-12-30 04:29:42.071+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":16,"seat":1,"ends_at":"2026-12-30T04:29:42.071Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 174, '9fc41dd7-5bce-47e0-989d-54d1fcde3c6a', '2026-12-30 03:29:42.088+00', '2026-12-30 04:29:42.086+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":17,"seat":2,"ends_at":"2026-12-30T04:29:42.086Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 175, 'ddc11f6d-788c-4a92-89e8-b17d9ace70e3', '2026-12-30 03:29:42.105+00', '2026-12-30 04:29:42.104+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":18,"seat":0,"ends_at":"2026-12-30T04:29:42.104Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 176, 'ce97af9a-7fed-4f7a-8cb6-0db5ad5109a5', '2026-12-30 03:29:42.117+00', '2026-12-30 04:29:42.116+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":19,"seat":1,"ends_at":"2026-12-30T04:29:42.116Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 177, '4560f13d-7f16-4f02-8eb6-9aabfcff297b', '2026-12-30 03:29:42.132+00', '2026-12-30 04:29:42.13+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":20,"seat":2,"ends_at":"2026-12-30T04:29:42.130Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 178, 'd503dff3-3fc7-4d7e-a1c5-07d8de62ae3c', '2026-12-30 03:29:42.147+00', '2026-12-30 04:29:42.146+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":21,"seat":0,"ends_at":"2026-12-30T04:29:42.146Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 179, '4ff01b33-739a-4a07-a6e4-170224661f7f', '2026-12-30 03:29:42.159+00', '2026-12-30 04:29:42.157+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":22,"seat":1,"ends_at":"2026-12-30T04:29:42.157Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 180, '23223d56-66ee-4323-a987-f0e3851c443a', '2026-12-30 03:29:42.172+00', '2026-12-30 04:29:42.17+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":23,"seat":2,"ends_at":"2026-12-30T04:29:42.170Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 181, '61851676-93e3-4f03-92cf-38dfb901a11c', '2026-12-30 03:29:42.187+00', '2026-12-30 04:29:42.186+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":24,"seat":0,"ends_at":"2026-12-30T04:29:42.186Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 182, '6551a07e-c1e0-4b85-bcad-b4f25cab8d43', '2026-12-30 03:29:42.199+00', '2026-12-30 04:29:42.197+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":25,"seat":1,"ends_at":"2026-12-30T04:29:42.197Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 183, 'b1e9486b-8ff7-4ed7-9637-f4775db064d5', '2026-12-30 03:29:42.214+00', '2026-12-30 04:29:42.212+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":26,"seat":2,"ends_at":"2026-12-30T04:29:42.212Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 184, 'b86707d9-60f6-4cc2-a8eb-a312421e9c6d', '2026-12-30 03:29:42.23+00', '2026-12-30 04:29:42.228+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":27,"seat":0,"ends_at":"2026-12-30T04:29:42.228Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 185, '58b4394b-7f93-4e3e-9f6f-74f4efa04a49', '2026-12-30 03:29:42.246+00', '2026-12-30 04:29:42.245+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":28,"seat":1,"ends_at":"2026-12-30T04:29:42.245Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 186, 'dd47a8f4-af69-4a62-9287-cd9cb916b4f2', '2026-12-30 03:29:42.262+00', '2026-12-30 04:29:42.261+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":29,"seat":2,"ends_at":"2026-12-30T04:29:42.261Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 187, '0af95c03-e71a-4c9c-9756-ed5ea4dd81d8', '2026-12-30 03:29:42.279+00', '2026-12-30 04:29:42.278+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":30,"seat":0,"ends_at":"2026-12-30T04:29:42.278Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 188, '89c31f6d-6921-4cef-96e7-8fe171ffb06a', '2026-12-30 03:29:42.291+00', '2026-12-30 04:29:42.29+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":31,"seat":1,"ends_at":"2026-12-30T04:29:42.290Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 189, 'cee4fcad-edbf-4ff8-97d1-39f51bc5c6d5', '2026-12-30 03:29:42.309+00', '2026-12-30 04:29:42.304+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":32,"seat":2,"ends_at":"2026-12-30T04:29:42.304Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 190, 'eac46ecf-767c-45f2-a9b2-6514ab5723e4', '2026-12-30 03:29:42.327+00', '2026-12-30 04:29:42.326+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":33,"seat":0,"ends_at":"2026-12-30T04:29:42.326Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 191, '4dc20328-4f90-47ee-aefd-5f12102087dd', '2026-12-30 03:29:42.34+00', '2026-12-30 04:29:42.338+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":34,"seat":1,"ends_at":"2026-12-30T04:29:42.338Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 192, '49352552-d4dd-46e9-9880-2ea8d56811fa', '2026-12-30 03:29:42.355+00', '2026-12-30 04:29:42.353+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":35,"seat":2,"ends_at":"2026-12-30T04:29:42.353Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 193, '15c10e6c-b0fc-42a2-90f4-8a2f34f5c244', '2026-12-30 03:29:42.373+00', '2026-12-30 04:29:42.372+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":36,"seat":0,"ends_at":"2026-12-30T04:29:42.372Z"}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 194, '0b6b4c29-327f-43a1-8bb3-bdeaad8c9f2c', '2026-12-30 03:29:42.386+00', '2026-12-30 04:29:42.385+00', 'turn.started', '{"player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":37,"seat":1,"ends_at":"2026-12-30T04:29:42.385Z"}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 195, '6df99451-38d5-4c0a-809a-d5bea6d31fc9', '2026-12-30 03:29:42.403+00', '2026-12-30 04:29:42.402+00', 'turn.started', '{"player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":38,"seat":2,"ends_at":"2026-12-30T04:29:42.402Z"}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 196, 'f9930950-5a8d-4273-a952-c976e6a1a5e9', '2026-12-30 03:29:42.423+00', '2026-12-30 04:29:42.421+00', 'turn.started', '{"player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","session_id":"01a2c4ff-17cb-73d6-a71d-3ff45c41d145","game":"dou_dizhu","version":39,"seat":0,"ends_at":"2026-12-30T04:29:42.421Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 200, '74a62620-e074-4bc5-bf64-7e64368dcf1d', '2026-12-30 03:29:42.476+00', '2026-12-30 04:29:42.475+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T04:29:42.475Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 201, '0b0bcbc3-ece8-4430-8c7f-a590a6f9e715', '2026-12-30 03:29:42.476+00', '2026-12-30 04:29:42.475+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T04:29:42.475Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 202, 'f74362d2-57f1-4d55-8135-9b971bc3ee15', '2026-12-30 03:29:42.504+00', '2026-12-30 04:29:42.502+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":6,"seat":2,"ends_at":"2026-12-30T04:29:42.502Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 203, '583d8f43-8c23-45bf-84ce-b1fb9aea6002', '2026-12-30 03:29:42.519+00', '2026-12-30 04:29:42.518+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":7,"seat":0,"ends_at":"2026-12-30T04:29:42.518Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 204, 'd7cf218e-3b94-4d71-9af9-7f3b22851b61', '2026-12-30 03:29:42.532+00', '2026-12-30 04:29:42.531+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":10,"seat":2,"ends_at":"2026-12-30T04:29:42.531Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 205, 'fbf49484-4c6f-4d65-8318-23bb345da324', '2026-12-30 03:29:42.548+00', '2026-12-30 04:29:42.547+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":11,"seat":0,"ends_at":"2026-12-30T04:29:42.547Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 206, '3aa06134-c227-4559-9ed8-5f62fd332ffe', '2026-12-30 03:29:42.562+00', '2026-12-30 04:29:42.56+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":13,"seat":2,"ends_at":"2026-12-30T04:29:42.560Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 207, '92548a14-d27e-4365-9d94-5356f7e3ba93', '2026-12-30 03:29:42.577+00', '2026-12-30 04:29:42.576+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":14,"seat":0,"ends_at":"2026-12-30T04:29:42.576Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 208, '37c9cb85-14ea-4cab-87bb-3c8aacfc5e25', '2026-12-30 03:29:42.591+00', '2026-12-30 04:29:42.589+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":16,"seat":2,"ends_at":"2026-12-30T04:29:42.589Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 209, '1a43a496-df3a-42ad-8621-65952714a566', '2026-12-30 03:29:42.609+00', '2026-12-30 04:29:42.607+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":17,"seat":0,"ends_at":"2026-12-30T04:29:42.607Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 210, '629e2c6d-f670-4836-b6e6-0d3dd04b0dfc', '2026-12-30 03:29:42.623+00', '2026-12-30 04:29:42.621+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":19,"seat":2,"ends_at":"2026-12-30T04:29:42.621Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 211, 'f71ebd85-7f03-48e5-bc8f-2d959f17b919', '2026-12-30 03:29:42.639+00', '2026-12-30 04:29:42.638+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":20,"seat":0,"ends_at":"2026-12-30T04:29:42.638Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 212, '01dfc031-0f60-422f-bf4c-d8c2d67e2aec', '2026-12-30 03:29:42.654+00', '2026-12-30 04:29:42.652+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":22,"seat":2,"ends_at":"2026-12-30T04:29:42.652Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 213, '0a2cfeee-878f-41e7-b356-c776c47d242e', '2026-12-30 03:29:42.671+00', '2026-12-30 04:29:42.669+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":23,"seat":0,"ends_at":"2026-12-30T04:29:42.669Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 214, '814c3e7a-6d1d-4121-9563-b96fc12ed356', '2026-12-30 03:29:42.685+00', '2026-12-30 04:29:42.683+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":25,"seat":2,"ends_at":"2026-12-30T04:29:42.683Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 215, 'bbe1f8ca-0986-4949-9857-52098a78bf86', '2026-12-30 03:29:42.702+00', '2026-12-30 04:29:42.7+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":26,"seat":0,"ends_at":"2026-12-30T04:29:42.700Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 216, '440d0e52-f3a5-4609-87cf-6d40c95c8606', '2026-12-30 03:29:42.715+00', '2026-12-30 04:29:42.713+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":28,"seat":2,"ends_at":"2026-12-30T04:29:42.713Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 217, 'fdc6816c-4d64-4fd4-8e4a-0311232bee49', '2026-12-30 03:29:42.732+00', '2026-12-30 04:29:42.731+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":29,"seat":0,"ends_at":"2026-12-30T04:29:42.731Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 218, 'c722d7dd-7e8d-4c2a-b709-a2161a4899e6', '2026-12-30 03:29:42.747+00', '2026-12-30 04:29:42.745+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":31,"seat":2,"ends_at":"2026-12-30T04:29:42.745Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 219, '57a8e069-f69e-41c0-a71b-1591413abd8b', '2026-12-30 03:29:42.762+00', '2026-12-30 04:29:42.761+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":32,"seat":0,"ends_at":"2026-12-30T04:29:42.761Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 220, 'c4f5168e-db7b-49c8-98fe-7c073049a87f', '2026-12-30 03:29:42.776+00', '2026-12-30 04:29:42.774+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":34,"seat":2,"ends_at":"2026-12-30T04:29:42.774Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 221, '3110edd5-597d-4481-ad80-a9f4c35d1eb1', '2026-12-30 03:29:42.793+00', '2026-12-30 04:29:42.792+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":35,"seat":0,"ends_at":"2026-12-30T04:29:42.792Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 222, '27073b3f-b5fc-4dac-871a-b23807b832bb', '2026-12-30 03:29:42.806+00', '2026-12-30 04:29:42.805+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":37,"seat":2,"ends_at":"2026-12-30T04:29:42.805Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 223, 'dfdb8ad3-a08e-4dfd-ba26-43c3682dc55c', '2026-12-30 03:29:42.822+00', '2026-12-30 04:29:42.82+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":38,"seat":0,"ends_at":"2026-12-30T04:29:42.820Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 224, 'f8739459-5835-4cd4-bfa8-7d54c76bf9b4', '2026-12-30 03:29:42.835+00', '2026-12-30 04:29:42.833+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":40,"seat":2,"ends_at":"2026-12-30T04:29:42.833Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 225, 'd82cf801-8552-4b28-bfc2-be3b7e2eefe4', '2026-12-30 03:29:42.852+00', '2026-12-30 04:29:42.851+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":41,"seat":0,"ends_at":"2026-12-30T04:29:42.851Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 226, '410c0df4-2685-48e8-8d14-3d20279ae98f', '2026-12-30 03:29:42.867+00', '2026-12-30 04:29:42.866+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":43,"seat":2,"ends_at":"2026-12-30T04:29:42.866Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 227, '86ebd8e0-c733-4364-9dd8-7d353def682b', '2026-12-30 03:29:42.883+00', '2026-12-30 04:29:42.881+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":44,"seat":0,"ends_at":"2026-12-30T04:29:42.881Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 228, '39d40e3e-9c95-419a-8197-e6bbac9d5c9c', '2026-12-30 03:29:42.897+00', '2026-12-30 04:29:42.895+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":46,"seat":2,"ends_at":"2026-12-30T04:29:42.895Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 229, '62894842-3e02-4ea3-9c7c-280055101d5e', '2026-12-30 03:29:42.913+00', '2026-12-30 04:29:42.912+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":47,"seat":0,"ends_at":"2026-12-30T04:29:42.912Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 230, 'a4ecdcbc-49d6-44e3-bfb1-f709f419de3b', '2026-12-30 03:29:42.926+00', '2026-12-30 04:29:42.925+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":49,"seat":2,"ends_at":"2026-12-30T04:29:42.925Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 231, 'e42c64b5-c5ab-4f01-9f01-8e634cdbee16', '2026-12-30 03:29:42.941+00', '2026-12-30 04:29:42.94+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":50,"seat":0,"ends_at":"2026-12-30T04:29:42.940Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 232, 'ea27a4da-2dd8-4e2e-b556-41600d78204a', '2026-12-30 03:29:42.953+00', '2026-12-30 04:29:42.952+00', 'turn.started', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":52,"seat":2,"ends_at":"2026-12-30T04:29:42.952Z"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 233, '81a9c7ba-05c2-4af9-9017-caa813784462', '2026-12-30 03:29:42.967+00', '2026-12-30 04:29:42.966+00', 'turn.started', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","session_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","room_id":"01a2c4ff-1a42-718d-9389-c96b6eb4c08d","game":"dou_dizhu","version":53,"seat":0,"ends_at":"2026-12-30T04:29:42.966Z"}'),
	('7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', 237, '44f4a85e-46c7-4bdd-8cb6-426d9619fd51', '2026-12-30 03:29:43.005+00', '2026-12-30 04:29:43.004+00', 'turn.started', '{"player_id":"7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7","session_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","room_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","game":"dou_dizhu","version":4,"seat":0,"ends_at":"2026-12-30T04:29:43.004Z"}'),
	('bb2b445d-0544-4d69-b4c2-708a7c9f77f9', 238, 'c4572094-8c21-4f0a-8a48-86ccf010a0de', '2026-12-30 03:29:43.005+00', '2026-12-30 04:29:43.004+00', 'turn.started', '{"player_id":"bb2b445d-0544-4d69-b4c2-708a7c9f77f9","session_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","room_id":"01a2c4ff-1c55-7b66-9616-f308f8f86895","game":"dou_dizhu","version":4,"seat":2,"ends_at":"2026-12-30T04:29:43.004Z"}'),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', 241, 'dc265391-6e5f-426e-bf2a-9b2da001aa4f', '2026-12-30 03:29:43.027+00', '2026-12-30 04:29:43.026+00', 'turn.started', '{"player_id":"9117882c-a7d3-4574-b795-34a193b0c2f1","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":2,"seat":0,"ends_at":"2026-12-30T04:29:43.026Z"}'),
	('2900095a-fc58-4747-9c09-d22bb0a9c3f2', 242, '70dff16a-e1ce-4ad1-ab66-f4b4b6029670', '2026-12-30 03:29:43.027+00', '2026-12-30 04:29:43.026+00', 'turn.started', '{"player_id":"2900095a-fc58-4747-9c09-d22bb0a9c3f2","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":2,"seat":1,"ends_at":"2026-12-30T04:29:43.026Z"}'),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', 243, 'e2e8daa4-b6b7-4004-9529-120fa9873633', '2026-12-30 03:29:43.054+00', '2026-12-30 04:29:43.053+00', 'turn.started', '{"player_id":"9117882c-a7d3-4574-b795-34a193b0c2f1","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":4,"seat":0,"ends_at":"2026-12-30T04:29:43.053Z"}'),
	('2900095a-fc58-4747-9c09-d22bb0a9c3f2', 244, '51235559-47d0-4014-b041-180d1d112b98', '2026-12-30 03:29:43.08+00', '2026-12-30 04:29:43.079+00', 'turn.started', '{"player_id":"2900095a-fc58-4747-9c09-d22bb0a9c3f2","session_id":"01a2c4ff-1c6c-7687-abe2-49a912eeb7d1","game":"memory","version":6,"seat":1,"ends_at":"2026-12-30T04:29:43.079Z"}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 245, 'fab20ad2-21b9-4cac-ae16-58e73f7c0cff', '2026-12-30 03:29:43.092+00', '2027-01-29 03:29:43.092+00', 'friend_request.received', '{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","sender_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee"}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 246, 'c914ae9a-8ebb-446e-be2c-b249d9c93e54', '2026-12-30 03:29:43.109+00', '2027-01-29 03:29:43.109+00', 'friend_request.accepted', '{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","sender_id":"eb657fb4-498d-40b1-be5f-26216cb9e268"}');
INSERT INTO public.ledger VALUES
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 1, 1000, 1000, '2026-12-30 03:29:31.158+00', NULL, 'opening', NULL, NULL),
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 2, -480, 520, '2026-12-30 03:29:31.199+00', '01a2c4fe-ee3f-7f19-ac25-69895f2ca3a4', 'buy_in', NULL, NULL),
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 3, 420, 940, '2026-12-30 03:29:31.349+00', '01a2c4fe-ee3f-7f19-ac25-69895f2ca3a4', 'payout', NULL, NULL),
	('a8ccd881-09e2-42b7-b2fa-42760eaa1d0c', 1, 1000, 1000, '2026-12-30 03:29:33.293+00', NULL, 'opening', NULL, NULL),
	('4c9df5a8-ca7f-4b28-bace-2cd36f6802fb', 1, 1000, 1000, '2026-12-30 03:29:33.353+00', NULL, 'opening', NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 1, 1000, 1000, '2026-12-30 03:29:33.366+00', NULL, 'opening', NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 2, -480, 520, '2026-12-30 03:29:33.379+00', '01a2c4fe-f6c3-762a-a43e-3c49556a3bae', 'buy_in', NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 3, 450, 970, '2026-12-30 03:29:33.547+00', '01a2c4fe-f6c3-762a-a43e-3c49556a3bae', 'payout', NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 1, 1000, 1000, '2026-12-30 03:29:33.569+00', NULL, 'opening', NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 1, 1000, 1000, '2026-12-30 03:29:33.579+00', NULL, 'opening', NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 1, 1000, 1000, '2026-12-30 03:29:33.592+00', NULL, 'opening', NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 2, -480, 520, '2026-12-30 03:29:33.605+00', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'buy_in', NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 2, -480, 520, '2026-12-30 03:29:33.633+00', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'buy_in', NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 2, -480, 520, '2026-12-30 03:29:33.659+00', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'buy_in', NULL, NULL),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 3, 500, 1020, '2026-12-30 03:29:34.051+00', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'payout', NULL, NULL),
	('a448495a-89b2-4fc0-8cf4-190524865755', 3, 500, 1020, '2026-12-30 03:29:34.051+00', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'payout', NULL, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 3, 440, 960, '2026-12-30 03:29:34.051+00', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'payout', NULL, NULL),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', 1, 1000, 1000, '2026-12-30 03:29:34.068+00', NULL, 'opening', NULL, NULL),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', 2, -480, 520, '2026-12-30 03:29:34.081+00', '01a2c4fe-f981-712e-b7aa-8404ae2bb00d', 'buy_in', NULL, NULL),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', 3, 480, 1000, '2026-12-30 03:29:34.088+00', '01a2c4fe-f981-712e-b7aa-8404ae2bb00d', 'refund', NULL, NULL),
	('2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', 1, 1000, 1000, '2026-12-30 03:29:34.097+00', NULL, 'opening', NULL, NULL),
	('2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', 2, -480, 520, '2026-12-30 03:29:34.11+00', '01a2c4fe-f99e-7c3a-8d97-97eb012fc641', 'buy_in', NULL, NULL),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 1, 1000, 1000, '2026-12-30 03:29:34.143+00', NULL, 'opening', NULL, NULL),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 1, 1000, 1000, '2026-12-30 03:29:34.157+00', NULL, 'opening', NULL, NULL),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 1, 1000, 1000, '2026-12-30 03:29:34.171+00', NULL, 'opening', NULL, NULL),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 2, -480, 520, '2026-12-30 03:29:34.185+00', '01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', 'buy_in', NULL, NULL),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 2, -480, 520, '2026-12-30 03:29:34.207+00', '01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', 'buy_in', NULL, NULL),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 2, -480, 520, '2026-12-30 03:29:34.228+00', '01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', 'buy_in', NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 1, 1000, 1000, '2026-12-30 03:29:34.461+00', NULL, 'opening', NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 2, -25, 975, '2026-12-30 03:29:34.485+00', '01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 'bet', NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 3, 50, 1025, '2026-12-30 03:29:34.485+00', '01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 'payout', NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 4, -25, 1000, '2026-12-30 03:29:34.498+00', '01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 'bet', NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', 5, -25, 975, '2026-12-30 03:29:34.511+00', '01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 'bet', NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 1, 1000, 1000, '2026-12-30 03:29:34.529+00', NULL, 'opening', NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 1, 1000, 1000, '2026-12-30 03:29:34.536+00', NULL, 'opening', NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 2, -25, 975, '2026-12-30 03:29:34.567+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'bet', NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 2, -25, 975, '2026-12-30 03:29:34.583+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'bet', NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 3, -25, 950, '2026-12-30 03:29:34.598+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'bet', NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 3, -25, 950, '2026-12-30 03:29:34.614+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'bet', NULL, NULL),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 4, 50, 1000, '2026-12-30 03:29:34.614+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'payout', NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 4, 50, 1000, '2026-12-30 03:29:34.614+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'payout', NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 5, -25, 975, '2026-12-30 03:29:34.629+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'bet', NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 6, 50, 1025, '2026-12-30 03:29:34.646+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'payout', NULL, NULL),
	('062cddce-45ed-494f-9158-50d28d2def90', 1, 1000, 1000, '2026-12-30 03:29:34.655+00', NULL, 'opening', NULL, NULL),
	('062cddce-45ed-494f-9158-50d28d2def90', 2, -25, 975, '2026-12-30 03:29:34.673+00', '01a2c4fe-fbc5-7235-9be6-7ec79a8e18c3', 'bet', NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', 1, 1000, 1000, '2026-12-30 03:29:34.685+00', NULL, 'opening', NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', 1, 1000, 1000, '2026-12-30 03:29:34.691+00', NULL, 'opening', NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', 2, -25, 975, '2026-12-30 03:29:34.72+00', '01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', 'bet', NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', 2, -25, 975, '2026-12-30 03:29:34.741+00', '01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', 'bet', NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', 3, 50, 1025, '2026-12-30 03:29:34.741+00', '01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', 'payout', NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', 3, -25, 950, '2026-12-30 03:29:34.756+00', '01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', 'bet', NULL, NULL),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', 1, 1000, 1000, '2026-12-30 03:29:34.767+00', NULL, 'opening', NULL, NULL),
	('c972a7aa-e7a5-497f-94c6-573455769008', 1, 1000, 1000, '2026-12-30 03:29:35.674+00', NULL, 'opening', NULL, NULL),
	('852270c9-03fd-430c-9647-2164aa0dfb3b', 1, 1000, 1000, '2026-12-30 03:29:39.306+00', NULL, 'opening', NULL, NULL),
	('e5a480cf-53bd-46fc-9ed2-5a322459e8fe', 1, 1000, 1000, '2026-12-30 03:29:39.423+00', NULL, 'opening', NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 1, 1000, 1000, '2026-12-30 03:29:39.439+00', NULL, 'opening', NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 2, -480, 520, '2026-12-30 03:29:39.45+00', '01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', 'buy_in', NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 3, 600, 1120, '2026-12-30 03:29:39.672+00', '01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', 'payout', NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 1, 1000, 1000, '2026-12-30 03:29:39.697+00', NULL, 'opening', NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 1, 1000, 1000, '2026-12-30 03:29:39.713+00', NULL, 'opening', NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 1, 1000, 1000, '2026-12-30 03:29:39.719+00', NULL, 'opening', NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 2, -480, 520, '2026-12-30 03:29:39.733+00', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', 'buy_in', NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 2, -480, 520, '2026-12-30 03:29:39.762+00', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', 'buy_in', NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 2, -480, 520, '2026-12-30 03:29:39.791+00', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', 'buy_in', NULL, NULL),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 3, 490, 1010, '2026-12-30 03:29:40.376+00', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', 'payout', NULL, NULL),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 3, 490, 1010, '2026-12-30 03:29:40.376+00', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', 'payout', NULL, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', 3, 460, 980, '2026-12-30 03:29:40.376+00', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', 'payout', NULL, NULL),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', 1, 1000, 1000, '2026-12-30 03:29:40.397+00', NULL, 'opening', NULL, NULL),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', 2, -480, 520, '2026-12-30 03:29:40.408+00', '01a2c4ff-1238-7826-8ec2-d9e8bde26d89', 'buy_in', NULL, NULL),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', 3, 480, 1000, '2026-12-30 03:29:40.415+00', '01a2c4ff-1238-7826-8ec2-d9e8bde26d89', 'refund', NULL, NULL),
	('f791a5fb-a773-4499-838d-6a5570117262', 1, 1000, 1000, '2026-12-30 03:29:40.421+00', NULL, 'opening', NULL, NULL),
	('f791a5fb-a773-4499-838d-6a5570117262', 2, -480, 520, '2026-12-30 03:29:40.43+00', '01a2c4ff-124e-7a4e-9790-fe6ef8824d27', 'buy_in', NULL, NULL),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 1, 1000, 1000, '2026-12-30 03:29:40.466+00', NULL, 'opening', NULL, NULL),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 1, 1000, 1000, '2026-12-30 03:29:40.477+00', NULL, 'opening', NULL, NULL),
	('e029e246-9685-460d-ab1f-69b259461422', 1, 1000, 1000, '2026-12-30 03:29:40.484+00', NULL, 'opening', NULL, NULL),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 2, -480, 520, '2026-12-30 03:29:40.501+00', '01a2c4ff-1295-7475-87d9-f7130ef477dc', 'buy_in', NULL, NULL),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 2, -480, 520, '2026-12-30 03:29:40.518+00', '01a2c4ff-1295-7475-87d9-f7130ef477dc', 'buy_in', NULL, NULL),
	('e029e246-9685-460d-ab1f-69b259461422', 2, -480, 520, '2026-12-30 03:29:40.537+00', '01a2c4ff-1295-7475-87d9-f7130ef477dc', 'buy_in', NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 1, 1000, 1000, '2026-12-30 03:29:40.713+00', NULL, 'opening', NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 2, -25, 975, '2026-12-30 03:29:40.728+00', '01a2c4ff-136e-7008-83af-8ef57542577f', 'bet', NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 3, -25, 950, '2026-12-30 03:29:40.739+00', '01a2c4ff-136e-7008-83af-8ef57542577f', 'bet', NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 4, 50, 1000, '2026-12-30 03:29:40.739+00', '01a2c4ff-136e-7008-83af-8ef57542577f', 'payout', NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 5, -25, 975, '2026-12-30 03:29:40.75+00', '01a2c4ff-136e-7008-83af-8ef57542577f', 'bet', NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 1, 1000, 1000, '2026-12-30 03:29:40.767+00', NULL, 'opening', NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 1, 1000, 1000, '2026-12-30 03:29:40.78+00', NULL, 'opening', NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 2, -25, 975, '2026-12-30 03:29:40.811+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 'bet', NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 2, -25, 975, '2026-12-30 03:29:40.824+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 'bet', NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 3, -25, 950, '2026-12-30 03:29:40.838+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 'bet', NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 3, -25, 950, '2026-12-30 03:29:40.853+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 'bet', NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 4, 50, 1000, '2026-12-30 03:29:40.853+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 'payout', NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 4, -25, 925, '2026-12-30 03:29:40.864+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 'bet', NULL, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', 5, 50, 975, '2026-12-30 03:29:40.877+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 'payout', NULL, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 1, 1000, 1000, '2026-12-30 03:29:40.884+00', NULL, 'opening', NULL, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 2, -25, 975, '2026-12-30 03:29:40.905+00', '01a2c4ff-141f-760b-8a38-6cf922d7bb46', 'bet', NULL, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 3, 50, 1025, '2026-12-30 03:29:40.905+00', '01a2c4ff-141f-760b-8a38-6cf922d7bb46', 'payout', NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 1, 1000, 1000, '2026-12-30 03:29:40.913+00', NULL, 'opening', NULL, NULL),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 1, 1000, 1000, '2026-12-30 03:29:40.919+00', NULL, 'opening', NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 2, -25, 975, '2026-12-30 03:29:40.939+00', '01a2c4ff-143c-78a3-9360-99751ff9c7ee', 'bet', NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 3, 37, 1012, '2026-12-30 03:29:40.951+00', '01a2c4ff-143c-78a3-9360-99751ff9c7ee', 'payout', NULL, NULL),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 2, -25, 975, '2026-12-30 03:29:40.951+00', '01a2c4ff-143c-78a3-9360-99751ff9c7ee', 'bet', NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 4, -25, 987, '2026-12-30 03:29:40.962+00', '01a2c4ff-143c-78a3-9360-99751ff9c7ee', 'bet', NULL, NULL),
	('a349b67e-c13e-4946-9ba5-a99fd53aed17', 1, 1000, 1000, '2026-12-30 03:29:41.493+00', NULL, 'opening', NULL, NULL),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 1, 1000, 1000, '2026-12-30 03:29:41.626+00', NULL, 'opening', NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 2, -480, 520, '2026-12-30 03:29:41.835+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 'buy_in', NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 2, -480, 520, '2026-12-30 03:29:41.853+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 'buy_in', NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 2, -480, 520, '2026-12-30 03:29:41.872+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 'buy_in', NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 3, 440, 960, '2026-12-30 03:29:42.435+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 'payout', NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 3, 440, 960, '2026-12-30 03:29:42.435+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 'payout', NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 3, 560, 1080, '2026-12-30 03:29:42.435+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 'payout', NULL, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 4, -4, 1076, '2026-12-30 03:29:42.435+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 'operator', 'fee', NULL),
	('2900095a-fc58-4747-9c09-d22bb0a9c3f2', 1, 1000, 1000, '2026-12-30 03:29:43.015+00', NULL, 'opening', NULL, NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 2, -480, 520, '2026-12-30 03:29:43.131+00', '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', 'buy_in', NULL, NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 3, 560, 1080, '2026-12-30 03:29:43.297+00', '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', 'payout', NULL, NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 4, -4, 1076, '2026-12-30 03:29:43.297+00', '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', 'operator', 'fee', NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 5, -76, 1000, '2026-12-30 03:29:43.324+00', '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', 'operator', 'void', NULL),
	('f87a11f3-b243-4056-b643-8e501f60fb15', 1, 1000, 1000, '2026-12-30 03:29:40.971+00', NULL, 'opening', NULL, NULL),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 2, -10, 990, '2026-12-30 03:29:41.633+00', NULL, 'operator', 'entry_fee', '01a2c4ff-16e9-74e4-9795-d2d3389d60c3'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 1, 1000, 1000, '2026-12-30 03:29:41.806+00', NULL, 'opening', NULL, NULL),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 1, 1000, 1000, '2026-12-30 03:29:41.813+00', NULL, 'opening', NULL, NULL),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', 1, 1000, 1000, '2026-12-30 03:29:43.01+00', NULL, 'opening', NULL, NULL),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 1, 1000, 1000, '2026-12-30 03:29:41.823+00', NULL, 'opening', NULL, NULL),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 1, 1000, 1000, '2026-12-30 03:29:42.448+00', NULL, 'opening', NULL, NULL),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 1, 1000, 1000, '2026-12-30 03:29:42.455+00', NULL, 'opening', NULL, NULL),
	('7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', 1, 1000, 1000, '2026-12-30 03:29:42.986+00', NULL, 'opening', NULL, NULL),
	('bb2b445d-0544-4d69-b4c2-708a7c9f77f9', 1, 1000, 1000, '2026-12-30 03:29:42.992+00', NULL, 'opening', NULL, NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 1, 1000, 1000, '2026-12-30 03:29:43.122+00', NULL, 'opening', NULL, NULL);

INSERT INTO public.listing VALUES
	(true, 0, NULL);
INSERT INTO public.log VALUES
	('01a2c4fe-f692-7044-97d0-450048a180b6', '2026-12-30 03:29:33.33+00', 1, 0, 'player', '{"type":"join","player_id":"a8ccd881-09e2-42b7-b2fa-42760eaa1d0c","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4fe-f692-7044-97d0-450048a180b6', '2026-12-30 03:29:33.33+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-30 03:29:34.11+00', 1, 0, 'player', '{"type":"join","player_id":"2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-30 03:29:34.11+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-30 03:29:34.11+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-30 03:29:34.127+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["5H","6C","7D","8D","8C","8H","8S","9C","9H","TD","JH","JS","QC","QS","KC","AC","2H"]},{"seat":1,"type":"dealt","cards":["3C","4D","4C","5D","5C","7S","9S","TC","JD","QD","KD","KH","KS","AH","2S","BJ","RJ"]},{"seat":2,"type":"dealt","cards":["3D","3H","3S","4H","4S","5S","6D","6H","6S","7C","7H","TH","TS","JC","QH","AD","AS"]}]', '2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-30 03:29:34.127+00', 5, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["9D","2D","2C"]}]', NULL, NULL, NULL),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-30 03:29:34.127+00', 6, 1, 'bot', '{"type":"play","cards":["4D","4C"]}', '[{"seat":1,"type":"played","cards":["4D","4C"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-30 03:29:34.127+00', 7, 2, 'bot', '{"type":"play","cards":["7C","7H"]}', '[{"seat":2,"type":"played","cards":["7C","7H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.185+00', 1, 0, 'player', '{"type":"join","player_id":"e2e1026e-f185-421c-8c16-1549fbeebfbc","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.207+00', 2, 1, 'player', '{"type":"join","player_id":"def5ceaf-4450-4d13-bd31-985cdf6f192d","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.228+00', 3, 2, 'player', '{"type":"join","player_id":"f01ce15a-55da-492f-ac5a-a757d812f859","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.247+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'e2e1026e-f185-421c-8c16-1549fbeebfbc', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.266+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', 'def5ceaf-4450-4d13-bd31-985cdf6f192d', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.287+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","4S","5D","6D","8D","9C","TH","JC","JH","JS","QD","QS","KD","KC","AD","AH","2D"]},{"seat":1,"type":"dealt","cards":["3D","3H","4D","5C","6S","7H","7S","8C","8S","9D","TC","TS","QC","KH","KS","AS","2H"]},{"seat":2,"type":"dealt","cards":["3S","4H","5H","5S","6C","6H","7D","7C","8H","9S","TD","JD","QH","2C","2S","BJ","RJ"]}]', 'f01ce15a-55da-492f-ac5a-a757d812f859', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.304+00', 7, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'e2e1026e-f185-421c-8c16-1549fbeebfbc', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 6302202696219324289),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.323+00', 8, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', 'def5ceaf-4450-4d13-bd31-985cdf6f192d', '7902699b-e42c-8a8e-46fb-bb4501726517', 4528173406784612704),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.346+00', 9, 2, 'player', '{"type":"rob"}', '[{"seat":2,"type":"robbed"}]', 'f01ce15a-55da-492f-ac5a-a757d812f859', '2c624232-cdd2-2177-1294-dfbb310aca00', 7999760923794911252),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.366+00', 10, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"},{"seat":2,"type":"landlord_chosen","cards":["4C","9H","AC"]}]', 'def5ceaf-4450-4d13-bd31-985cdf6f192d', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.382+00', 11, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'e2e1026e-f185-421c-8c16-1549fbeebfbc', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.401+00', 12, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', 'def5ceaf-4450-4d13-bd31-985cdf6f192d', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.423+00', 13, 2, 'player', '{"type":"double"}', '[{"seat":2,"type":"double_chosen"},{"seat":2,"type":"doubled"}]', 'f01ce15a-55da-492f-ac5a-a757d812f859', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3695252639427771831),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 03:29:34.444+00', 14, 2, 'player', '{"type":"play","cards":["3S","4C","5H","6C","7D"]}', '[{"seat":2,"type":"played","cards":["3S","4C","5H","6C","7D"],"kind":"straight"}]', 'f01ce15a-55da-492f-ac5a-a757d812f859', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2260213069441107019),
	('01a2c4fe-fbc5-7235-9be6-7ec79a8e18c3', '2026-12-30 03:29:34.661+00', 1, 0, 'player', '{"type":"join","player_id":"062cddce-45ed-494f-9158-50d28d2def90"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4fe-fbc5-7235-9be6-7ec79a8e18c3', '2026-12-30 03:29:34.673+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["5H","8C","6D"],"kind":"wu_gong","points":9},{"type":"shown","round":1,"cards":["JH","4S","QS"],"kind":"shuang_gong","points":4},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '062cddce-45ed-494f-9158-50d28d2def90', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', '2026-12-30 03:29:34.697+00', 1, 0, 'player', '{"type":"join","player_id":"868e777d-c2af-4330-92de-29a5430cdb85"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', '2026-12-30 03:29:34.707+00', 2, 1, 'player', '{"type":"join","player_id":"b61999b3-dd65-4619-bcb7-103461185717"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', '2026-12-30 03:29:34.72+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '868e777d-c2af-4330-92de-29a5430cdb85', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', '2026-12-30 03:29:34.741+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["7H","6S","QH"],"kind":"dan_gong","points":3},{"seat":1,"type":"shown","round":1,"cards":["9S","9C","TS"],"kind":"wu_gong","points":8},{"type":"shown","round":1,"cards":["2D","JC","4H"],"kind":"dan_gong","points":6},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', 'b61999b3-dd65-4619-bcb7-103461185717', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', '2026-12-30 03:29:34.756+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '868e777d-c2af-4330-92de-29a5430cdb85', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c4ff-007e-7a61-ba87-1868d8167abb', '2026-12-30 03:29:35.87+00', 1, 0, 'player', '{"type":"join","player_id":"c972a7aa-e7a5-497f-94c6-573455769008"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-007e-7a61-ba87-1868d8167abb', '2026-12-30 03:29:35.886+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":3}]', 'c972a7aa-e7a5-497f-94c6-573455769008', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c4ff-007e-7a61-ba87-1868d8167abb', '2026-12-30 03:29:35.903+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0},{"seat":0,"type":"missed","indexes":[0,1]}]', 'c972a7aa-e7a5-497f-94c6-573455769008', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c4ff-007e-7a61-ba87-1868d8167abb', '2026-12-30 03:29:35.916+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":3}]', 'c972a7aa-e7a5-497f-94c6-573455769008', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c4ff-007e-7a61-ba87-1868d8167abb', '2026-12-30 03:29:35.929+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":7},{"seat":0,"type":"missed","indexes":[2,3]}]', 'c972a7aa-e7a5-497f-94c6-573455769008', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c4ff-007e-7a61-ba87-1868d8167abb', '2026-12-30 03:29:35.941+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":7}]', 'c972a7aa-e7a5-497f-94c6-573455769008', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c4ff-0e39-7f5e-b6f5-13fd25af29fb', '2026-12-30 03:29:39.385+00', 1, 0, 'player', '{"type":"join","player_id":"852270c9-03fd-430c-9647-2164aa0dfb3b","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-0e39-7f5e-b6f5-13fd25af29fb', '2026-12-30 03:29:39.385+00', 2, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.45+00', 1, 0, 'player', '{"type":"join","player_id":"0d6c8002-a841-4dc7-aee5-41fca0b0bad9","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.45+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.45+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.474+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3C","4S","5D","6H","8H","9C","TH","JD","JS","QD","QC","KC","2D","2C","BJ","RJ"]},{"seat":1,"type":"dealt","cards":["3S","5C","6D","7D","8D","9D","TD","TC","JC","JH","QS","KD","AC","AH","AS","2H","2S"]},{"seat":2,"type":"dealt","cards":["4D","4H","5H","5S","6C","6S","7H","7S","8C","8S","9H","9S","TS","QH","KH","KS","AD"]}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.474+00', 5, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.494+00', 6, 0, 'player', '{"type":"bid","points":3}', '[{"seat":0,"type":"bid","points":3},{"seat":0,"type":"landlord_chosen","cards":["3H","4C","7C"]}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 5204865782297505236),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.515+00', 7, 0, 'player', '{"type":"play","cards":["3D","3C","3H","4C","4S"]}', '[{"seat":0,"type":"played","cards":["3D","3C","3H","4C","4S"],"kind":"trio_pair"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 3032480497815394279),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.515+00', 8, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.515+00', 9, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.534+00', 10, 0, 'player', '{"type":"play","cards":["5D","6H","7C","8H","9C","TH"]}', '[{"seat":0,"type":"played","cards":["5D","6H","7C","8H","9C","TH"],"kind":"straight"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 4654075000488851171),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.534+00', 11, 1, 'bot', '{"type":"play","cards":["6D","7D","8D","9D","TD","JC"]}', '[{"seat":1,"type":"played","cards":["6D","7D","8D","9D","TD","JC"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.534+00', 12, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.555+00', 13, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6302202696219324289),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.555+00', 14, 1, 'bot', '{"type":"play","cards":["3S"]}', '[{"seat":1,"type":"played","cards":["3S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.555+00', 15, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.587+00', 16, 0, 'player', '{"type":"play","cards":["KC"]}', '[{"seat":0,"type":"played","cards":["KC"],"kind":"solo"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6261139983152888563),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.587+00', 17, 1, 'bot', '{"type":"play","cards":["AC"]}', '[{"seat":1,"type":"played","cards":["AC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.587+00', 18, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.606+00', 19, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '4ec9599f-c203-d176-a301-536c2e091a19', 6631934994735523238),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.606+00', 20, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.606+00', 21, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.624+00', 22, 0, 'player', '{"type":"play","cards":["JD","JS"]}', '[{"seat":0,"type":"played","cards":["JD","JS"],"kind":"pair"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', -1195320437937870597),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.624+00', 23, 1, 'bot', '{"type":"play","cards":["2H","2S"]}', '[{"seat":1,"type":"played","cards":["2H","2S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.624+00', 24, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.64+00', 25, 0, 'player', '{"type":"play","cards":["BJ","RJ"]}', '[{"seat":0,"type":"played","cards":["BJ","RJ"],"kind":"rocket"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6382931808076427209),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.64+00', 26, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.64+00', 27, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.656+00', 28, 0, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":0,"type":"played","cards":["2C"],"kind":"solo"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '670671cd-9740-4156-226e-507973f2ab83', 8024838625356194906),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.656+00', 29, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.656+00', 30, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '2026-12-30 03:29:39.672+00', 31, 0, 'player', '{"type":"play","cards":["QD","QC"]}', '[{"seat":0,"type":"played","cards":["QD","QC"],"kind":"pair"},{"seat":0,"type":"settled","net":120},{"seat":1,"type":"settled","net":-60},{"seat":2,"type":"settled","net":-60},{"type":"finished"}]', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', -4212458764992189049),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.733+00', 1, 0, 'player', '{"type":"join","player_id":"cd34987b-73cb-497e-a4f8-958171207825","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.762+00', 2, 1, 'player', '{"type":"join","player_id":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.791+00', 3, 2, 'player', '{"type":"join","player_id":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.809+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.823+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.841+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","4D","6D","6C","7H","8S","9C","TD","TH","QS","KD","KH","KS","AC","AH","AS","2C"]},{"seat":1,"type":"dealt","cards":["3C","3S","4H","5C","5S","6H","8H","9D","9H","JD","JS","QH","KC","2D","2H","2S","BJ"]},{"seat":2,"type":"dealt","cards":["3H","4C","4S","5D","5H","6S","7D","7C","7S","8D","8C","TC","TS","QD","QC","AD","RJ"]}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.853+00', 7, 0, 'player', '{"type":"call"}', '[{"seat":0,"type":"called"}]', 'cd34987b-73cb-497e-a4f8-958171207825', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.866+00', 8, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.88+00', 9, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["9S","JC","JH"]}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '2c624232-cdd2-2177-1294-dfbb310aca00', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.892+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"double_chosen"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.905+00', 11, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.92+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.932+00', 13, 0, 'player', '{"type":"play","cards":["4D"]}', '[{"seat":0,"type":"played","cards":["4D"],"kind":"solo"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 4184346813368570807),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.945+00', 14, 1, 'player', '{"type":"play","cards":["6H"]}', '[{"seat":1,"type":"played","cards":["6H"],"kind":"solo"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '3fdba35f-04dc-8c46-2986-c992bcf87554', -401943259347247724),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.962+00', 15, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.976+00', 16, 0, 'player', '{"type":"play","cards":["7H"]}', '[{"seat":0,"type":"played","cards":["7H"],"kind":"solo"}]', 'cd34987b-73cb-497e-a4f8-958171207825', 'e629fa65-98d7-3276-8f7c-726b4b621285', 2397873740194115994),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:39.992+00', 17, 1, 'player', '{"type":"play","cards":["8H"]}', '[{"seat":1,"type":"played","cards":["8H"],"kind":"solo"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -5965439549473933733),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.01+00', 18, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.022+00', 19, 0, 'player', '{"type":"play","cards":["QS"]}', '[{"seat":0,"type":"played","cards":["QS"],"kind":"solo"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '4ec9599f-c203-d176-a301-536c2e091a19', -4294057343765110149),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.035+00', 20, 1, 'player', '{"type":"play","cards":["KC"]}', '[{"seat":1,"type":"played","cards":["KC"],"kind":"solo"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 6261139983152888563),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.052+00', 21, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.064+00', 22, 0, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":0,"type":"played","cards":["2C"],"kind":"solo"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 8024838625356194906),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.078+00', 23, 1, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":1,"type":"played","cards":["BJ"],"kind":"solo"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', -3326068921780958526),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.095+00', 24, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.109+00', 25, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd34987b-73cb-497e-a4f8-958171207825', 'c2356069-e9d1-e79c-a924-378153cfbbfb', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.126+00', 26, 1, 'player', '{"type":"play","cards":["3C","3S"]}', '[{"seat":1,"type":"played","cards":["3C","3S"],"kind":"pair"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 'b7a56873-cd77-1f2c-446d-369b649430b6', 7439804868712994280),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.148+00', 27, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.165+00', 28, 0, 'player', '{"type":"play","cards":["6D","6C"]}', '[{"seat":0,"type":"played","cards":["6D","6C"],"kind":"pair"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '670671cd-9740-4156-226e-507973f2ab83', -6483284785589262746),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.184+00', 29, 1, 'player', '{"type":"play","cards":["9D","9H"]}', '[{"seat":1,"type":"played","cards":["9D","9H"],"kind":"pair"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '59e19706-d51d-39f6-6711-c2653cd7eb12', -8136499011315386293),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.202+00', 30, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.216+00', 31, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.231+00', 32, 1, 'player', '{"type":"play","cards":["5C","5S"]}', '[{"seat":1,"type":"played","cards":["5C","5S"],"kind":"pair"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', -6429028878391221457),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.248+00', 33, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.262+00', 34, 0, 'player', '{"type":"play","cards":["9C","9S"]}', '[{"seat":0,"type":"played","cards":["9C","9S"],"kind":"pair"}]', 'cd34987b-73cb-497e-a4f8-958171207825', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 3863326371083046321),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.278+00', 35, 1, 'player', '{"type":"play","cards":["JD","JS"]}', '[{"seat":1,"type":"played","cards":["JD","JS"],"kind":"pair"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '86e50149-6586-6131-2a9e-0b35558d84f6', -1195320437937870597),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.298+00', 36, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.315+00', 37, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '76a50887-d8f1-c2e9-3017-55428990ad81', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.331+00', 38, 1, 'player', '{"type":"play","cards":["4H","2D","2H","2S"]}', '[{"seat":1,"type":"played","cards":["4H","2D","2H","2S"],"kind":"trio_solo"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 717144308872670002),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.348+00', 39, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.361+00', 40, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'cd34987b-73cb-497e-a4f8-958171207825', '0b918943-df09-62bc-7a18-24c0555a3893', 6302202696219324289),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '2026-12-30 03:29:40.376+00', 41, 1, 'player', '{"type":"play","cards":["QH"]}', '[{"seat":1,"type":"played","cards":["QH"],"kind":"solo"},{"seat":0,"type":"settled","net":-20},{"seat":1,"type":"settled","net":10},{"seat":2,"type":"settled","net":10},{"type":"finished"}]', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 'd59eced1-ded0-7f84-c145-592f65bdf854', 165685923086636261),
	('01a2c4ff-1238-7826-8ec2-d9e8bde26d89', '2026-12-30 03:29:40.408+00', 1, 0, 'player', '{"type":"join","player_id":"069df6c6-f7ff-4e87-9109-b14975ed1f37","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1238-7826-8ec2-d9e8bde26d89', '2026-12-30 03:29:40.408+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1238-7826-8ec2-d9e8bde26d89', '2026-12-30 03:29:40.408+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1238-7826-8ec2-d9e8bde26d89', '2026-12-30 03:29:40.415+00', 4, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"cancelled","reason":"abandoned"}]', NULL, NULL, NULL),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.43+00', 1, 0, 'player', '{"type":"join","player_id":"f791a5fb-a773-4499-838d-6a5570117262","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.43+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.43+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.442+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3S","4D","5D","7C","8D","8H","8S","9D","TC","TH","TS","JS","QC","KC","KH","AH"]},{"seat":1,"type":"dealt","cards":["3H","4C","4H","5H","6H","9C","9S","TD","JD","JC","QD","QH","KD","KS","2C","2H","RJ"]},{"seat":2,"type":"dealt","cards":["3C","4S","5C","5S","6C","6S","7D","7H","9H","JH","QS","AD","AC","AS","2D","2S","BJ"]}]', 'f791a5fb-a773-4499-838d-6a5570117262', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.454+00', 5, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', 'f791a5fb-a773-4499-838d-6a5570117262', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 6302202696219324289),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.454+00', 6, 1, 'bot', '{"type":"bid","points":2}', '[{"seat":1,"type":"bid","points":2}]', NULL, NULL, NULL),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.454+00', 7, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["6D","7S","8C"]}]', NULL, NULL, NULL),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-30 03:29:40.454+00', 8, 2, 'bot', '{"type":"play","cards":["5C","5S"]}', '[{"seat":2,"type":"played","cards":["5C","5S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.501+00', 1, 0, 'player', '{"type":"join","player_id":"f5726b2c-5c2f-4599-9d0e-f39b749957b7","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.518+00', 2, 1, 'player', '{"type":"join","player_id":"238e785a-d766-4c1f-8a1d-4aa5c1d81898","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.537+00', 3, 2, 'player', '{"type":"join","player_id":"e029e246-9685-460d-ab1f-69b259461422","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.55+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', 'f5726b2c-5c2f-4599-9d0e-f39b749957b7', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.563+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '238e785a-d766-4c1f-8a1d-4aa5c1d81898', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.579+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","3H","3S","4D","4C","4S","7C","7H","9D","9C","JC","QS","KH","KS","AS","BJ","RJ"]},{"seat":1,"type":"dealt","cards":["3C","5C","5H","6H","6S","7D","7S","8D","8C","8H","TD","TS","JS","QD","AC","2C","2S"]},{"seat":2,"type":"dealt","cards":["4H","5D","5S","6D","6C","8S","9S","TC","TH","QC","QH","KD","KC","AD","AH","2D","2H"]}]', 'e029e246-9685-460d-ab1f-69b259461422', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.599+00', 7, 1, 'player', '{"type":"call"}', '[{"seat":1,"type":"called"}]', '238e785a-d766-4c1f-8a1d-4aa5c1d81898', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 4528173406784612704),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.618+00', 8, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'e029e246-9685-460d-ab1f-69b259461422', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.631+00', 9, 0, 'player', '{"type":"rob"}', '[{"seat":0,"type":"robbed"}]', 'f5726b2c-5c2f-4599-9d0e-f39b749957b7', '2c624232-cdd2-2177-1294-dfbb310aca00', 7999760923794911252),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.644+00', 10, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"},{"seat":0,"type":"landlord_chosen","cards":["9H","JD","JH"]}]', '238e785a-d766-4c1f-8a1d-4aa5c1d81898', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.658+00', 11, 0, 'player', '{"type":"double"}', '[{"seat":0,"type":"double_chosen"}]', 'f5726b2c-5c2f-4599-9d0e-f39b749957b7', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -3695252639427771831),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.675+00', 12, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"double_chosen"}]', '238e785a-d766-4c1f-8a1d-4aa5c1d81898', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.693+00', 13, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"double_chosen"},{"seat":0,"type":"doubled"}]', 'e029e246-9685-460d-ab1f-69b259461422', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6302202696219324289),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 03:29:40.706+00', 14, 0, 'player', '{"type":"play","cards":["3D","3H","3S","4D","4C","4S","7C","7H","9D","9C"]}', '[{"seat":0,"type":"played","cards":["3D","3H","3S","4D","4C","4S","7C","7H","9D","9C"],"kind":"plane_pairs"}]', 'f5726b2c-5c2f-4599-9d0e-f39b749957b7', '3fdba35f-04dc-8c46-2986-c992bcf87554', 7298136625426576891),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '2026-12-30 03:29:40.718+00', 1, 0, 'player', '{"type":"join","player_id":"3818f5c6-e78c-4286-99d9-9606fc26c521"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '2026-12-30 03:29:40.728+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["2C","TS","JD"],"kind":"dan_gong","points":2},{"type":"shown","round":1,"cards":["QS","QD","3H"],"kind":"shuang_gong","points":3},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '3818f5c6-e78c-4286-99d9-9606fc26c521', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '2026-12-30 03:29:40.739+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["QD","KH","9D"],"kind":"shuang_gong","points":9},{"type":"shown","round":2,"cards":["5C","6H","5D"],"kind":"wu_gong","points":6},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '3818f5c6-e78c-4286-99d9-9606fc26c521', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '2026-12-30 03:29:40.75+00', 4, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":3,"cards":["9H","9S","2D"],"kind":"wu_gong","points":0},{"type":"shown","round":3,"cards":["3H","QC","AD"],"kind":"dan_gong","points":4},{"seat":0,"type":"settled","net":-25,"outcome":"loss"}]', '3818f5c6-e78c-4286-99d9-9606fc26c521', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '2026-12-30 03:29:40.759+00', 5, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.79+00', 1, 0, 'player', '{"type":"join","player_id":"80504218-c172-4119-9d81-72cf9a724ff1"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.798+00', 2, 1, 'player', '{"type":"join","player_id":"966052a5-c851-4ef5-8036-9b02e42bee2f"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.811+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '80504218-c172-4119-9d81-72cf9a724ff1', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.824+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["5D","JD","6C"],"kind":"dan_gong","points":1},{"seat":1,"type":"shown","round":1,"cards":["3D","9H","8C"],"kind":"wu_gong","points":0},{"type":"shown","round":1,"cards":["5H","2D","KS"],"kind":"dan_gong","points":7},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', '966052a5-c851-4ef5-8036-9b02e42bee2f', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.838+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '80504218-c172-4119-9d81-72cf9a724ff1', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.853+00', 6, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 5"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":2,"cards":["5S","KD","7H"],"kind":"dan_gong","points":2},{"seat":1,"type":"shown","round":2,"cards":["JD","AD","4D"],"kind":"dan_gong","points":5},{"type":"shown","round":2,"cards":["QD","3C","QS"],"kind":"shuang_gong","points":3},{"seat":0,"type":"settled","net":-25,"outcome":"loss"},{"seat":1,"type":"settled","net":25,"outcome":"win"}]', '966052a5-c851-4ef5-8036-9b02e42bee2f', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6207676870312882646),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.864+00', 7, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 6"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '80504218-c172-4119-9d81-72cf9a724ff1', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', -395528856768989936),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.872+00', 8, 0, 'player', '{"type":"leave"}', '[{"seat":0,"type":"left"}]', NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '2026-12-30 03:29:40.877+00', 9, 1, 'player', '{"type":"leave"}', '[{"seat":1,"type":"left"},{"seat":0,"type":"shown","round":3,"cards":["KS","JC","8H"],"kind":"shuang_gong","points":8},{"type":"shown","round":3,"cards":["3C","4D","9S"],"kind":"wu_gong","points":6},{"seat":0,"type":"settled","net":25,"outcome":"win"},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c4ff-141f-760b-8a38-6cf922d7bb46', '2026-12-30 03:29:40.895+00', 1, 0, 'player', '{"type":"join","player_id":"34113eb3-f6f0-4452-8c63-2f2672cf0e19"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-141f-760b-8a38-6cf922d7bb46', '2026-12-30 03:29:40.905+00', 2, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 1"}', '[{"seat":0,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["6D","8C","AD"],"kind":"wu_gong","points":5},{"type":"shown","round":1,"cards":["TC","3C","TD"],"kind":"wu_gong","points":3},{"seat":0,"type":"settled","net":25,"outcome":"win"}]', '34113eb3-f6f0-4452-8c63-2f2672cf0e19', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', 7278842110812587370),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '2026-12-30 03:29:40.924+00', 1, 0, 'player', '{"type":"join","player_id":"78bd86e4-2b05-4872-a095-9a052eae6705"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '2026-12-30 03:29:40.929+00', 2, 1, 'player', '{"type":"join","player_id":"8ca251cb-2dbd-44f5-991a-bfe10be62297"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '2026-12-30 03:29:40.939+00', 3, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 2"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '78bd86e4-2b05-4872-a095-9a052eae6705', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', -641740012826379410),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '2026-12-30 03:29:40.951+00', 4, 1, 'player', '{"type":"bet","amount":25,"client_seed":"三公 3"}', '[{"seat":1,"type":"bet_placed","amount":25},{"seat":0,"type":"shown","round":1,"cards":["2C","4S","TH"],"kind":"wu_gong","points":6},{"seat":1,"type":"shown","round":1,"cards":["3D","2D","5S"],"kind":"wu_gong","points":0},{"type":"shown","round":1,"cards":["4C","JD","QC"],"kind":"shuang_gong","points":4},{"seat":0,"type":"settled","net":12,"outcome":"win"},{"seat":1,"type":"settled","net":-25,"outcome":"loss"}]', '8ca251cb-2dbd-44f5-991a-bfe10be62297', '4e074085-62be-db8b-60ce-05c1decfe3ad', -7785777682122661188),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '2026-12-30 03:29:40.962+00', 5, 0, 'player', '{"type":"bet","amount":25,"client_seed":"三公 4"}', '[{"seat":0,"type":"bet_placed","amount":25}]', '78bd86e4-2b05-4872-a095-9a052eae6705', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 1270285458767833535),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:40.976+00', 1, 0, 'player', '{"type":"join","player_id":"f87a11f3-b243-4056-b643-8e501f60fb15"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:40.991+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":5}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.005+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":6},{"seat":0,"type":"missed","indexes":[0,1]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.02+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":7}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.034+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":5},{"seat":0,"type":"missed","indexes":[2,3]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.048+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":4}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.062+00', 7, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":1},{"seat":0,"type":"missed","indexes":[4,5]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 8518521035799294763),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.076+00', 8, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":6}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '7902699b-e42c-8a8e-46fb-bb4501726517', 307155870113452899),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.09+00', 9, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":2},{"seat":0,"type":"missed","indexes":[6,7]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '2c624232-cdd2-2177-1294-dfbb310aca00', 4743845459809507216),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.105+00', 10, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":3}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -1065757604941083153),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.119+00', 11, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":4},{"seat":0,"type":"missed","indexes":[8,9]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 904212023963810867),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.133+00', 12, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":0}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '4fc82b26-aecb-47d2-868c-4efbe3581732', -2669836982674308778),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.149+00', 13, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":7},{"seat":0,"type":"missed","indexes":[10,11]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3222088544541563083),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.164+00', 14, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":0}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '3fdba35f-04dc-8c46-2986-c992bcf87554', -2774679765684537623),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.178+00', 15, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":2},{"seat":0,"type":"missed","indexes":[12,13]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '8527a891-e224-1369-50ff-32ca212b45bc', 5060586372051051470),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.195+00', 16, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":1}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'e629fa65-98d7-3276-8f7c-726b4b621285', 1594023736804493707),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.211+00', 17, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":3},{"seat":0,"type":"missed","indexes":[14,15]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -7518298028563770265),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.227+00', 18, 0, 'player', '{"type":"flip","index":10}', '[{"seat":0,"type":"flipped","index":10,"symbol":0}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '4523540f-1504-cd17-100c-4835e85b7eef', -2669836982674308778),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.243+00', 19, 0, 'player', '{"type":"flip","index":12}', '[{"seat":0,"type":"flipped","index":12,"symbol":0},{"seat":0,"type":"matched","indexes":[10,12]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '4ec9599f-c203-d176-a301-536c2e091a19', -2774679765684537623),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.26+00', 20, 0, 'player', '{"type":"flip","index":5}', '[{"seat":0,"type":"flipped","index":5,"symbol":1}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 8518521035799294763),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.275+00', 21, 0, 'player', '{"type":"flip","index":14}', '[{"seat":0,"type":"flipped","index":14,"symbol":1},{"seat":0,"type":"matched","indexes":[5,14]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 1594023736804493707),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.291+00', 22, 0, 'player', '{"type":"flip","index":7}', '[{"seat":0,"type":"flipped","index":7,"symbol":2}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 4743845459809507216),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.311+00', 23, 0, 'player', '{"type":"flip","index":13}', '[{"seat":0,"type":"flipped","index":13,"symbol":2},{"seat":0,"type":"matched","indexes":[7,13]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 5060586372051051470),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.328+00', 24, 0, 'player', '{"type":"flip","index":8}', '[{"seat":0,"type":"flipped","index":8,"symbol":3}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '535fa30d-7e25-dd8a-49f1-536779734ec8', -1065757604941083153),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.345+00', 25, 0, 'player', '{"type":"flip","index":15}', '[{"seat":0,"type":"flipped","index":15,"symbol":3},{"seat":0,"type":"matched","indexes":[8,15]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'c2356069-e9d1-e79c-a924-378153cfbbfb', -7518298028563770265),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.36+00', 26, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":4}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'b7a56873-cd77-1f2c-446d-369b649430b6', 7969740595377905220),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.376+00', 27, 0, 'player', '{"type":"flip","index":9}', '[{"seat":0,"type":"flipped","index":9,"symbol":4},{"seat":0,"type":"matched","indexes":[4,9]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 904212023963810867),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.789+00', 34, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 6302202696219324289),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.393+00', 28, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":5}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '670671cd-9740-4156-226e-507973f2ab83', -4532500498837751060),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.413+00', 29, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":5},{"seat":0,"type":"matched","indexes":[0,3]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '59e19706-d51d-39f6-6711-c2653cd7eb12', -1298112324067849464),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.43+00', 30, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":6}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 1290588696695044955),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.447+00', 31, 0, 'player', '{"type":"flip","index":6}', '[{"seat":0,"type":"flipped","index":6,"symbol":6},{"seat":0,"type":"matched","indexes":[1,6]}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 307155870113452899),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.464+00', 32, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":7}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', -3729202687378609255),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', '2026-12-30 03:29:41.481+00', 33, 0, 'player', '{"type":"flip","index":11}', '[{"seat":0,"type":"flipped","index":11,"symbol":7},{"seat":0,"type":"matched","indexes":[2,11]},{"type":"finished"}]', 'f87a11f3-b243-4056-b643-8e501f60fb15', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', -3222088544541563083),
	('01a2c4ff-167b-70a7-8f18-9357dc549444', '2026-12-30 03:29:41.499+00', 1, 0, 'player', '{"type":"join","player_id":"a349b67e-c13e-4946-9ba5-a99fd53aed17"}', '[{"seat":0,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-167b-70a7-8f18-9357dc549444', '2026-12-30 03:29:41.515+00', 2, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":0}]', 'a349b67e-c13e-4946-9ba5-a99fd53aed17', '6b86b273-ff34-fce1-9d6b-804eff5a3f57', -4532500498837751060),
	('01a2c4ff-167b-70a7-8f18-9357dc549444', '2026-12-30 03:29:41.531+00', 3, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":0},{"seat":0,"type":"matched","indexes":[0,1]}]', 'a349b67e-c13e-4946-9ba5-a99fd53aed17', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 1290588696695044955),
	('01a2c4ff-167b-70a7-8f18-9357dc549444', '2026-12-30 03:29:41.546+00', 4, 0, 'player', '{"type":"flip","index":2}', '[{"seat":0,"type":"flipped","index":2,"symbol":5}]', 'a349b67e-c13e-4946-9ba5-a99fd53aed17', '4e074085-62be-db8b-60ce-05c1decfe3ad', -3729202687378609255),
	('01a2c4ff-167b-70a7-8f18-9357dc549444', '2026-12-30 03:29:41.562+00', 5, 0, 'player', '{"type":"flip","index":3}', '[{"seat":0,"type":"flipped","index":3,"symbol":3},{"seat":0,"type":"missed","indexes":[2,3]}]', 'a349b67e-c13e-4946-9ba5-a99fd53aed17', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -1298112324067849464),
	('01a2c4ff-167b-70a7-8f18-9357dc549444', '2026-12-30 03:29:41.576+00', 6, 0, 'player', '{"type":"flip","index":4}', '[{"seat":0,"type":"flipped","index":4,"symbol":6}]', 'a349b67e-c13e-4946-9ba5-a99fd53aed17', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 7969740595377905220),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.64+00', 1, 0, 'player', '{"type":"join","player_id":"208256c4-ecbc-4b09-ac42-4faa6dd05d6b","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.64+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.64+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.651+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","4C","4S","5D","5C","8D","8C","9H","TD","JC","JH","QD","KD","KC","AS","2D","RJ"]},{"seat":1,"type":"dealt","cards":["3S","4D","5H","6H","8S","9D","9C","TH","TS","JD","JS","QC","QS","KH","KS","AC","AH"]},{"seat":2,"type":"dealt","cards":["3D","3H","4H","5S","6D","6C","7D","7C","7S","8H","9S","TC","AD","2C","2H","2S","BJ"]}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.651+00', 5, 2, 'bot', '{"type":"bid","points":3}', '[{"seat":2,"type":"bid","points":3},{"seat":2,"type":"landlord_chosen","cards":["6S","7H","QH"]}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.651+00', 6, 2, 'bot', '{"type":"play","cards":["3D","3H","7D","7C","7H"]}', '[{"seat":2,"type":"played","cards":["3D","3H","7D","7C","7H"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.664+00', 7, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 6302202696219324289),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.664+00', 8, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.664+00', 9, 2, 'bot', '{"type":"play","cards":["4H","5S","6D","7S","8H","9S","TC"]}', '[{"seat":2,"type":"played","cards":["4H","5S","6D","7S","8H","9S","TC"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.676+00', 10, 0, 'player', '{"type":"play","cards":["8D","9H","TD","JC","QD","KD","AS"]}', '[{"seat":0,"type":"played","cards":["8D","9H","TD","JC","QD","KD","AS"],"kind":"straight"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 7733483072283103740),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.676+00', 11, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.676+00', 12, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.689+00', 13, 0, 'player', '{"type":"play","cards":["3C"]}', '[{"seat":0,"type":"played","cards":["3C"],"kind":"solo"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -3518184178529657893),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.689+00', 14, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.689+00', 15, 2, 'bot', '{"type":"play","cards":["QH"]}', '[{"seat":2,"type":"played","cards":["QH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.704+00', 16, 0, 'player', '{"type":"play","cards":["KC"]}', '[{"seat":0,"type":"played","cards":["KC"],"kind":"solo"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6261139983152888563),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.704+00', 17, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.704+00', 18, 2, 'bot', '{"type":"play","cards":["AD"]}', '[{"seat":2,"type":"played","cards":["AD"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.718+00', 19, 0, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":0,"type":"played","cards":["2D"],"kind":"solo"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '4ec9599f-c203-d176-a301-536c2e091a19', 6631934994735523238),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.718+00', 20, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.718+00', 21, 2, 'bot', '{"type":"play","cards":["BJ"]}', '[{"seat":2,"type":"played","cards":["BJ"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.732+00', 22, 0, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":0,"type":"played","cards":["RJ"],"kind":"solo"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 6674787714632608127),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.732+00', 23, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.732+00', 24, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.746+00', 25, 0, 'player', '{"type":"play","cards":["4C"]}', '[{"seat":0,"type":"played","cards":["4C"],"kind":"solo"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 'c2356069-e9d1-e79c-a924-378153cfbbfb', -4248095565113494538),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.746+00', 26, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.746+00', 27, 2, 'bot', '{"type":"play","cards":["2C"]}', '[{"seat":2,"type":"played","cards":["2C"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.761+00', 28, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.761+00', 29, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.761+00', 30, 2, 'bot', '{"type":"play","cards":["2H"]}', '[{"seat":2,"type":"played","cards":["2H"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.775+00', 31, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 6302202696219324289),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.775+00', 32, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.775+00', 33, 2, 'bot', '{"type":"play","cards":["2S"]}', '[{"seat":2,"type":"played","cards":["2S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.789+00', 35, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '2026-12-30 03:29:41.789+00', 36, 2, 'bot', '{"type":"play","cards":["6C","6S"]}', '[{"seat":2,"type":"played","cards":["6C","6S"],"kind":"pair"},{"seat":0,"type":"settled","net":-30},{"seat":1,"type":"settled","net":-30},{"seat":2,"type":"settled","net":60},{"type":"finished"}]', NULL, NULL, NULL),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.835+00', 1, 0, 'player', '{"type":"join","player_id":"8962f066-0788-4cbb-ba99-63bd881615c1","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.853+00', 2, 1, 'player', '{"type":"join","player_id":"26f375c0-eacb-4b5c-acec-16c35a44ccd9","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.872+00', 3, 2, 'player', '{"type":"join","player_id":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.884+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.897+00', 5, 1, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":1,"type":"readied"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.912+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3H","4D","4C","4H","5C","7D","8D","8S","JD","QD","QC","KD","KC","KS","2C","2S","BJ"]},{"seat":1,"type":"dealt","cards":["3S","5H","5S","7C","7H","8H","9C","9H","9S","TS","JC","JS","QS","AD","2D","2H","RJ"]},{"seat":2,"type":"dealt","cards":["3D","4S","5D","6D","6C","6H","6S","8C","9D","TD","TC","TH","JH","QH","AC","AH","AS"]}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.929+00', 7, 1, 'player', '{"type":"bid","points":1}', '[{"seat":1,"type":"bid","points":1}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 306221591140209301),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.946+00', 8, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.959+00', 9, 0, 'player', '{"type":"bid","points":2}', '[{"seat":0,"type":"bid","points":2},{"seat":0,"type":"landlord_chosen","cards":["3C","7S","KH"]}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '2c624232-cdd2-2177-1294-dfbb310aca00', -8308138115205066628),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.974+00', 10, 0, 'player', '{"type":"play","cards":["3C","3H"]}', '[{"seat":0,"type":"played","cards":["3C","3H"],"kind":"pair"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', -7648249196927036172),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:41.99+00', 11, 1, 'player', '{"type":"play","cards":["5H","5S"]}', '[{"seat":1,"type":"played","cards":["5H","5S"],"kind":"pair"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', -1311346899150162624),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.009+00', 12, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.022+00', 13, 0, 'player', '{"type":"play","cards":["7D","7S"]}', '[{"seat":0,"type":"played","cards":["7D","7S"],"kind":"pair"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', -1442877684959704179),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.041+00', 14, 1, 'player', '{"type":"play","cards":["9C","9H"]}', '[{"seat":1,"type":"played","cards":["9C","9H"],"kind":"pair"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '3fdba35f-04dc-8c46-2986-c992bcf87554', 2842519695314245141),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.059+00', 15, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.071+00', 16, 0, 'player', '{"type":"play","cards":["QD","QC"]}', '[{"seat":0,"type":"played","cards":["QD","QC"],"kind":"pair"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', 'e629fa65-98d7-3276-8f7c-726b4b621285', -4212458764992189049),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.086+00', 17, 1, 'player', '{"type":"play","cards":["2D","2H"]}', '[{"seat":1,"type":"played","cards":["2D","2H"],"kind":"pair"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', 5640804446782242373),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.104+00', 18, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.116+00', 19, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.13+00', 20, 1, 'player', '{"type":"play","cards":["3S"]}', '[{"seat":1,"type":"played","cards":["3S"],"kind":"solo"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 8812058829632002517),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.146+00', 21, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.157+00', 22, 0, 'player', '{"type":"play","cards":["5C"]}', '[{"seat":0,"type":"played","cards":["5C"],"kind":"solo"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', 387226052849008219),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.17+00', 23, 1, 'player', '{"type":"play","cards":["7C"]}', '[{"seat":1,"type":"played","cards":["7C"],"kind":"solo"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', 4192737597180232053),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.186+00', 24, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.197+00', 25, 0, 'player', '{"type":"play","cards":["JD"]}', '[{"seat":0,"type":"played","cards":["JD"],"kind":"solo"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', 'c2356069-e9d1-e79c-a924-378153cfbbfb', -850763799132568370),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.212+00', 26, 1, 'player', '{"type":"play","cards":["AD"]}', '[{"seat":1,"type":"played","cards":["AD"],"kind":"solo"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', 'b7a56873-cd77-1f2c-446d-369b649430b6', -6261590376726266049),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.228+00', 27, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.245+00', 28, 0, 'player', '{"type":"play","cards":["2C"]}', '[{"seat":0,"type":"played","cards":["2C"],"kind":"solo"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '670671cd-9740-4156-226e-507973f2ab83', 8024838625356194906),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.261+00', 29, 1, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":1,"type":"played","cards":["RJ"],"kind":"solo"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '59e19706-d51d-39f6-6711-c2653cd7eb12', 6674787714632608127),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.278+00', 30, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.29+00', 31, 0, 'player', '{"type":"play","cards":["KD","KC","KH","KS"]}', '[{"seat":0,"type":"played","cards":["KD","KC","KH","KS"],"kind":"bomb"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 895209656181558209),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.304+00', 32, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.326+00', 33, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.338+00', 34, 0, 'player', '{"type":"play","cards":["2S"]}', '[{"seat":0,"type":"played","cards":["2S"],"kind":"solo"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', 'c6f3ac57-944a-5314-90cd-39902d0f7777', -2128474577281338796),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.353+00', 35, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '86e50149-6586-6131-2a9e-0b35558d84f6', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.372+00', 36, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.385+00', 37, 0, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":0,"type":"played","cards":["BJ"],"kind":"solo"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '76a50887-d8f1-c2e9-3017-55428990ad81', -3326068921780958526),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.402+00', 38, 1, 'player', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '7a61b537-01be-fdae-0eee-ffaecc73f14e', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.421+00', 39, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.881+00', 44, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '44cb730c-4204-80a0-477b-505ae68af508', 6302202696219324289),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '2026-12-30 03:29:42.435+00', 40, 0, 'player', '{"type":"play","cards":["4D","4C","4H","8D","8S"]}', '[{"seat":0,"type":"played","cards":["4D","4C","4H","8D","8S"],"kind":"trio_pair"},{"seat":0,"type":"settled","net":80},{"seat":1,"type":"settled","net":-40},{"seat":2,"type":"settled","net":-40},{"type":"finished"}]', '8962f066-0788-4cbb-ba99-63bd881615c1', '0b918943-df09-62bc-7a18-24c0555a3893', -1925403235152976511),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.466+00', 1, NULL, 'server', '{"type":"open_room","room":{"hands":1,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]}}', '[{"type":"room_opened"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.466+00', 2, 0, 'player', '{"type":"join","player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.466+00', 3, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.475+00', 4, 2, 'player', '{"type":"join","player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.488+00', 5, 0, 'player', '{"type":"ready","client_seed":"斗地主 4"}', '[{"seat":0,"type":"readied"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -2534767232090005218),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.502+00', 6, 2, 'player', '{"type":"ready","client_seed":"斗地主 5"}', '[{"seat":2,"type":"readied"},{"seat":0,"type":"dealt","cards":["3D","4H","5H","6D","6H","6S","7S","8D","9D","9S","JH","JS","QS","KD","KC","KS","AD"]},{"seat":1,"type":"dealt","cards":["3S","5S","6C","7D","7H","8S","9C","9H","TH","JD","QH","KH","AS","2C","2H","2S","BJ"]},{"seat":2,"type":"dealt","cards":["3C","3H","4D","4C","4S","5D","5C","7C","8H","TD","TC","JC","QC","AC","AH","2D","RJ"]}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 6713713603929270046),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.518+00', 7, 2, 'player', '{"type":"bid","points":1}', '[{"seat":2,"type":"bid","points":1}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', 'e7f6c011-776e-8db7-cd33-0b54174fd76f', 306221591140209301),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.531+00', 8, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '7902699b-e42c-8a8e-46fb-bb4501726517', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.531+00', 9, 1, 'bot', '{"type":"bid","points":3}', '[{"seat":1,"type":"bid","points":3},{"seat":1,"type":"landlord_chosen","cards":["8C","TS","QD"]}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.531+00', 10, 1, 'bot', '{"type":"play","cards":["3S","2C","2H","2S"]}', '[{"seat":1,"type":"played","cards":["3S","2C","2H","2S"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.547+00', 11, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '4a44dc15-3642-04a8-0fe8-0e9039455cc1', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.56+00', 12, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '4fc82b26-aecb-47d2-868c-4efbe3581732', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.56+00', 13, 1, 'bot', '{"type":"play","cards":["5S","6C","7D","8C","9C","TH","JD","QD","KH","AS"]}', '[{"seat":1,"type":"played","cards":["5S","6C","7D","8C","9C","TH","JD","QD","KH","AS"],"kind":"straight"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.576+00', 14, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '3fdba35f-04dc-8c46-2986-c992bcf87554', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.589+00', 15, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '8527a891-e224-1369-50ff-32ca212b45bc', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.589+00', 16, 1, 'bot', '{"type":"play","cards":["7H"]}', '[{"seat":1,"type":"played","cards":["7H"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.607+00', 17, 2, 'player', '{"type":"play","cards":["8H"]}', '[{"seat":2,"type":"played","cards":["8H"],"kind":"solo"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', 'b17ef6d1-9c7a-5b1e-e83b-907c595526dc', -5965439549473933733),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.621+00', 18, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '4523540f-1504-cd17-100c-4835e85b7eef', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.621+00', 19, 1, 'bot', '{"type":"play","cards":["9H"]}', '[{"seat":1,"type":"played","cards":["9H"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.638+00', 20, 2, 'player', '{"type":"play","cards":["JC"]}', '[{"seat":2,"type":"played","cards":["JC"],"kind":"solo"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '9400f1b2-1cb5-27d7-fa3d-3eabba93557a', 3968705329237760788),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.652+00', 21, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 'f5ca38f7-48a1-d6ea-f726-b8a42fb575c3', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.652+00', 22, 1, 'bot', '{"type":"play","cards":["QH"]}', '[{"seat":1,"type":"played","cards":["QH"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.669+00', 23, 2, 'player', '{"type":"play","cards":["AC"]}', '[{"seat":2,"type":"played","cards":["AC"],"kind":"solo"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '785f3ec7-eb32-f30b-90cd-0fcf3657d388', -150085553351572358),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.683+00', 24, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '535fa30d-7e25-dd8a-49f1-536779734ec8', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.683+00', 25, 1, 'bot', '{"type":"play","cards":["BJ"]}', '[{"seat":1,"type":"played","cards":["BJ"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.7+00', 26, 2, 'player', '{"type":"play","cards":["RJ"]}', '[{"seat":2,"type":"played","cards":["RJ"],"kind":"solo"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', 'b7a56873-cd77-1f2c-446d-369b649430b6', 6674787714632608127),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.713+00', 27, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '5f9c4ab0-8cac-7457-e911-1a30e4664920', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.713+00', 28, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.731+00', 29, 2, 'player', '{"type":"play","cards":["4D"]}', '[{"seat":2,"type":"played","cards":["4D"],"kind":"solo"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '59e19706-d51d-39f6-6711-c2653cd7eb12', 4184346813368570807),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.745+00', 30, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '35135aaa-6cc2-3891-b40c-b3f378c53a17', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.745+00', 31, 1, 'bot', '{"type":"play","cards":["8S"]}', '[{"seat":1,"type":"played","cards":["8S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.761+00', 32, 2, 'player', '{"type":"play","cards":["2D"]}', '[{"seat":2,"type":"played","cards":["2D"],"kind":"solo"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', 'eb1e33e8-a81b-697b-7585-5af6bfcdbcbf', 6631934994735523238),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.774+00', 33, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 'e29c9c18-0c62-79b0-b02a-bd6a1801c7c0', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.774+00', 34, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.792+00', 35, 2, 'player', '{"type":"play","cards":["3C","3H","4C","4S","5D","5C"]}', '[{"seat":2,"type":"played","cards":["3C","3H","4C","4S","5D","5C"],"kind":"pair_chain"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '86e50149-6586-6131-2a9e-0b35558d84f6', -8443963095085331562),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.805+00', 36, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '9f14025a-f006-5b30-e47e-23ebb3b491d3', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.805+00', 37, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.82+00', 38, 2, 'player', '{"type":"play","cards":["TD","TC"]}', '[{"seat":2,"type":"played","cards":["TD","TC"],"kind":"pair"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '7a61b537-01be-fdae-0eee-ffaecc73f14e', -8072878495956073114),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.833+00', 39, 0, 'player', '{"type":"play","cards":["JH","JS"]}', '[{"seat":0,"type":"played","cards":["JH","JS"],"kind":"pair"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 'aea92132-c4cb-eb26-3e6a-c2bf6c183b5d', -3077999392116311286),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.833+00', 40, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.851+00', 41, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', 'd59eced1-ded0-7f84-c145-592f65bdf854', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.866+00', 42, 0, 'player', '{"type":"play","cards":["9D","9S"]}', '[{"seat":0,"type":"played","cards":["9D","9S"],"kind":"pair"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '3d914f93-48c9-cc0f-f8a7-9716700b9fcd', 3064621289077437199),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.866+00', 43, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.895+00', 45, 0, 'player', '{"type":"play","cards":["3D","4H","5H","6D","7S","8D"]}', '[{"seat":0,"type":"played","cards":["3D","4H","5H","6D","7S","8D"],"kind":"straight"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '71ee45a3-c0db-9a98-65f7-313dd3372cf6', 1342906900937539053),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.895+00', 46, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.912+00', 47, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '25fc0e70-96fc-6537-1820-2dc30b0c580b', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.925+00', 48, 0, 'player', '{"type":"play","cards":["6H","6S"]}', '[{"seat":0,"type":"played","cards":["6H","6S"],"kind":"pair"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '31489056-e091-6d59-fe3a-dd79e63f095a', -8905338357504664731),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.925+00', 49, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.94+00', 50, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '0e17daca-5f3e-175f-448b-acace3bc0da4', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.952+00', 51, 0, 'player', '{"type":"play","cards":["QS","KD","KC","KS"]}', '[{"seat":0,"type":"played","cards":["QS","KD","KC","KS"],"kind":"trio_solo"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '1a656259-0ef1-9d10-45d0-6c4055742d38', -6984602735724396058),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.952+00', 52, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.966+00', 53, 2, 'player', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '41cfc0d1-f2d1-27b0-4555-b7246d84019b', 6302202696219324289),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '2026-12-30 03:29:42.977+00', 54, 0, 'player', '{"type":"play","cards":["AD"]}', '[{"seat":0,"type":"played","cards":["AD"],"kind":"solo"},{"seat":0,"type":"settled","net":30},{"seat":1,"type":"settled","net":-60},{"seat":2,"type":"settled","net":30},{"type":"finished"}]', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '2858dcd1-057d-3eae-7f7d-5f782167e24b', -6261590376726266049),
	('01a2c4ff-1c55-7b66-9616-f308f8f86895', '2026-12-30 03:29:42.997+00', 1, NULL, 'server', '{"type":"open_room","room":{"hands":3,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]}}', '[{"type":"room_opened"}]', NULL, NULL, NULL),
	('01a2c4ff-1c55-7b66-9616-f308f8f86895', '2026-12-30 03:29:42.997+00', 2, 0, 'player', '{"type":"join","player_id":"7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1c55-7b66-9616-f308f8f86895', '2026-12-30 03:29:42.997+00', 3, 1, 'bot', '{"type":"join","bot":"easy","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1c55-7b66-9616-f308f8f86895', '2026-12-30 03:29:43.004+00', 4, 2, 'player', '{"type":"join","player_id":"bb2b445d-0544-4d69-b4c2-708a7c9f77f9","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', '2026-12-30 03:29:43.02+00', 1, 0, 'player', '{"type":"join","player_id":"9117882c-a7d3-4574-b795-34a193b0c2f1"}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', '2026-12-30 03:29:43.026+00', 2, 1, 'player', '{"type":"join","player_id":"2900095a-fc58-4747-9c09-d22bb0a9c3f2"}', '[{"seat":1,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', '2026-12-30 03:29:43.038+00', 3, 0, 'player', '{"type":"ready"}', '[{"seat":0,"type":"readied"}]', '9117882c-a7d3-4574-b795-34a193b0c2f1', 'd4735e3a-265e-16ee-e03f-59718b9b5d03', 5587326272696527967),
	('01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', '2026-12-30 03:29:43.053+00', 4, 1, 'player', '{"type":"ready"}', '[{"seat":1,"type":"readied"},{"seat":0,"type":"laid"}]', '2900095a-fc58-4747-9c09-d22bb0a9c3f2', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5587326272696527967),
	('01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', '2026-12-30 03:29:43.066+00', 5, 0, 'player', '{"type":"flip","index":0}', '[{"seat":0,"type":"flipped","index":0,"symbol":3}]', '9117882c-a7d3-4574-b795-34a193b0c2f1', '4b227777-d4dd-1fc6-1c6f-884f48641d02', -4532500498837751060),
	('01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', '2026-12-30 03:29:43.079+00', 6, 0, 'player', '{"type":"flip","index":1}', '[{"seat":0,"type":"flipped","index":1,"symbol":2},{"seat":0,"type":"missed","indexes":[0,1]}]', '9117882c-a7d3-4574-b795-34a193b0c2f1', 'ef2d127d-e37b-942b-aad0-6145e54b0c61', 1290588696695044955),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.131+00', 1, 0, 'player', '{"type":"join","player_id":"94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91","buy_in":480}', '[{"seat":0,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.131+00', 2, 1, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":1,"type":"joined"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.131+00', 3, 2, 'bot', '{"type":"join","bot":"medium","buy_in":480}', '[{"seat":2,"type":"joined"},{"type":"started"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.142+00', 4, 0, 'player', '{"type":"ready","client_seed":"斗地主 3"}', '[{"seat":0,"type":"readied"},{"seat":0,"type":"dealt","cards":["3C","4C","6C","6H","9C","9H","TC","JD","JC","JH","QH","KC","KH","AH","AS","2C","BJ"]},{"seat":1,"type":"dealt","cards":["3H","3S","4D","6D","6S","7D","7C","7H","7S","8S","9S","QC","QS","KS","2H","2S","RJ"]},{"seat":2,"type":"dealt","cards":["3D","4H","4S","5D","5C","5H","5S","8D","8H","9D","TD","TH","TS","KD","AD","AC","2D"]}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '4e074085-62be-db8b-60ce-05c1decfe3ad', 5993368372048008057),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.154+00', 5, 0, 'player', '{"type":"bid","points":1}', '[{"seat":0,"type":"bid","points":1}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '4b227777-d4dd-1fc6-1c6f-884f48641d02', 306221591140209301),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.154+00', 6, 1, 'bot', '{"type":"bid","points":2}', '[{"seat":1,"type":"bid","points":2}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.154+00', 7, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"},{"seat":1,"type":"landlord_chosen","cards":["8C","JS","QD"]}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.154+00', 8, 1, 'bot', '{"type":"play","cards":["3H","3S"]}', '[{"seat":1,"type":"played","cards":["3H","3S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.154+00', 9, 2, 'bot', '{"type":"play","cards":["4H","4S"]}', '[{"seat":2,"type":"played","cards":["4H","4S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.166+00', 10, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '19581e27-de7c-ed00-ff1c-e50b2047e7a5', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.166+00', 11, 1, 'bot', '{"type":"play","cards":["6D","6S"]}', '[{"seat":1,"type":"played","cards":["6D","6S"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.166+00', 12, 2, 'bot', '{"type":"play","cards":["8D","8H"]}', '[{"seat":2,"type":"played","cards":["8D","8H"],"kind":"pair"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.177+00', 13, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '6b51d431-df5d-7f14-1cbe-ceccf79edf3d', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.177+00', 14, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.177+00', 15, 2, 'bot', '{"type":"play","cards":["9D"]}', '[{"seat":2,"type":"played","cards":["9D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.188+00', 16, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 'e629fa65-98d7-3276-8f7c-726b4b621285', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.188+00', 17, 1, 'bot', '{"type":"play","cards":["JS"]}', '[{"seat":1,"type":"played","cards":["JS"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.188+00', 18, 2, 'bot', '{"type":"play","cards":["KD"]}', '[{"seat":2,"type":"played","cards":["KD"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.199+00', 19, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '4ec9599f-c203-d176-a301-536c2e091a19', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.199+00', 20, 1, 'bot', '{"type":"play","cards":["2H"]}', '[{"seat":1,"type":"played","cards":["2H"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.199+00', 21, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.211+00', 22, 0, 'player', '{"type":"play","cards":["BJ"]}', '[{"seat":0,"type":"played","cards":["BJ"],"kind":"solo"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '6f4b6612-125f-b3a0-daec-d2799dfd6c9c', -3326068921780958526),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.211+00', 23, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.211+00', 24, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.222+00', 25, 0, 'player', '{"type":"play","cards":["4C"]}', '[{"seat":0,"type":"played","cards":["4C"],"kind":"solo"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 'c2356069-e9d1-e79c-a924-378153cfbbfb', -4248095565113494538),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.222+00', 26, 1, 'bot', '{"type":"play","cards":["9S"]}', '[{"seat":1,"type":"played","cards":["9S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.222+00', 27, 2, 'bot', '{"type":"play","cards":["AD"]}', '[{"seat":2,"type":"played","cards":["AD"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.235+00', 28, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '670671cd-9740-4156-226e-507973f2ab83', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.235+00', 29, 1, 'bot', '{"type":"play","cards":["2S"]}', '[{"seat":1,"type":"played","cards":["2S"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.235+00', 30, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.247+00', 31, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '624b60c5-8c9d-8bfb-6ff1-886c2fd605d2', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.247+00', 32, 1, 'bot', '{"type":"play","cards":["4D"]}', '[{"seat":1,"type":"played","cards":["4D"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.247+00', 33, 2, 'bot', '{"type":"play","cards":["AC"]}', '[{"seat":2,"type":"played","cards":["AC"],"kind":"solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.261+00', 34, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 'c6f3ac57-944a-5314-90cd-39902d0f7777', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.261+00', 35, 1, 'bot', '{"type":"play","cards":["7D","7C","7H","7S"]}', '[{"seat":1,"type":"played","cards":["7D","7C","7H","7S"],"kind":"bomb"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.261+00', 36, 2, 'bot', '{"type":"pass"}', '[{"seat":2,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.272+00', 37, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '76a50887-d8f1-c2e9-3017-55428990ad81', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.272+00', 38, 1, 'bot', '{"type":"play","cards":["8C","8S","QD","QC","QS"]}', '[{"seat":1,"type":"played","cards":["8C","8S","QD","QC","QS"],"kind":"trio_pair"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.272+00', 39, 2, 'bot', '{"type":"play","cards":["5D","5C","5H","5S"]}', '[{"seat":2,"type":"played","cards":["5D","5C","5H","5S"],"kind":"bomb"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.284+00', 40, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '0b918943-df09-62bc-7a18-24c0555a3893', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.284+00', 41, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.284+00', 42, 2, 'bot', '{"type":"play","cards":["3D","TD","TH","TS"]}', '[{"seat":2,"type":"played","cards":["3D","TD","TH","TS"],"kind":"trio_solo"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.297+00', 43, 0, 'player', '{"type":"pass"}', '[{"seat":0,"type":"passed"}]', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '73475cb4-0a56-8e8d-a8a0-45ced110137e', 6302202696219324289),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.297+00', 44, 1, 'bot', '{"type":"pass"}', '[{"seat":1,"type":"passed"}]', NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.297+00', 45, 2, 'bot', '{"type":"play","cards":["2D"]}', '[{"seat":2,"type":"played","cards":["2D"],"kind":"solo"},{"seat":0,"type":"settled","net":80},{"seat":1,"type":"settled","net":-160},{"seat":2,"type":"settled","net":80},{"type":"finished"}]', NULL, NULL, NULL);

INSERT INTO public.memory_bests VALUES
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', 1, 4, 4, 26, 521, 1, '01a2c4fe-fc35-7e7f-bfe2-f093a2920831', 730, 730),
	('f87a11f3-b243-4056-b643-8e501f60fb15', 1, 4, 4, 32, 490, 1, '01a2c4ff-1470-7543-96bc-17c4d2648f7f', 640, 640);
INSERT INTO public.packed_sessions VALUES
	('01a2c4fe-ee3f-7f19-ac25-69895f2ca3a4', '2026-12-30 03:29:31.349+00', 29, 1, 1, 'dou_dizhu', 'deleted', '\x', '{}', '\x', NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-f6c3-762a-a43e-3c49556a3bae', '2026-12-30 03:29:33.547+00', 31, 1, 1, 'dou_dizhu', 'finished', '\xc3c75c47dee0d38742d0467a731245b74491eadcbc6fa509a20177a95a94e6f2', '{c98970f9-d44e-40cd-8573-03d065bdfd35}', '\x01ed554b0e823010bd8a0780a430fdd0a5c282c00a75cb46aa47d28d877069e275d473c82bc608314db086959b992999377d99f7527e6c1ae6e99a46275ab19d0e0de7db90b3c68489501432324c8a8dd919123d0fb0117ef9b6f7b3b9eefbc3ed78ba9e2f33722dbcaf2c39a4a0ac3d518ab06a83ccdcc20ed002680db4ce1106b618742bf494e82e6de567228e1902d324982b84c44d20b14cc1798daa4055655e2c281fb5b02a75125c167e2b49479159f8dd566087b10d90c2f34d984387095fcef133ff88e910af3f5924834804cf9a7749f492b429ee4e71fcfe1180ba7e007993fb981e72bb816fa937e0d92de5a6fc3537b754816fa907eae586816fa989b89644816fa9da83e68d816fa9f688084a816fa9fdb3ce1c816fa915b4db81816fa922c7781d', NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', '2026-12-30 03:29:34.051+00', 23, 1, 1, 'dou_dizhu', 'finished', '\x37c4cb9a06b552727fcc6c1c24cc4f2a285378a2d1f54f20858578f66db664c8', '{b7bbd164-e016-4f6f-81ed-0a6e7880c025,a448495a-89b2-4fc0-8cf4-190524865755,448821a6-4baa-4e9f-9e83-88872083fbcd}', '\x01ed544b4a043110bd8af4ba0349a5925496c3b8186627f67616497f509c4110cfa21b0fe152f03aea394c65a3dd33ad86de0aa1a82ade7b09ddafaac83477b771e418fe125f869123c71cc27d7b750837d7798a0b8c135d8c9db2287aa9acc0c10e8254df09196cef88642bc18c6c208f2df35d2f20127a1304f90849af9582da0185f2d2009235ce14e925390215d2d36208027b3f08df931644e440921e62dbcdea9df6e9c7c3e3fbd3f3dbcbeb99ae0ac0580236d56899edf755816bf22fefab053ed3e7a9d26b0e9b141c676e33b6ee84828cc1cb142c932df3ec2f6e9f481013897588d95b2eb7eb1f6ff50cf47c6bc3e886cb66d98c1956bb60b5550efc9e15ebae96e9e6d19fdf70d3161cb74e6eb54907feb60bff59b3ac0c02aac1d6caf001552bac95ad4173549413c77d305cea9460ee031fc6b8ddee137993fb88234fa61ea1f9574ae26c1e67e9acf7c8c56069c44a17cf6f816fa94232f425816fa9cd3189114942958027c758816fa9940bc31d816fa9ffecdbc3c35217181f1e8f40f50701227e98816fa971bea80140eb4ea0d2e23316f18c8971d37d816fa92285d8c8816fa93cda89563bdb892f02159e816fa90e8e360f816fa9b9ac7de55432b2dd84d112', NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-f981-712e-b7aa-8404ae2bb00d', '2026-12-30 03:29:34.088+00', 4, 1, 1, 'dou_dizhu', 'cancelled', '\xae822dc1872feabf9d4fd7c1f24709c9a397d3d1dc924b8f1192fb389a35c349', '{c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8}', '\x01a372a231a030d5249b1aa7181aa598e9261aa759ea9a589881588946bac689494606898629498669162869c08084f442ae5a68f941795a424b1ae6b1b100', NULL, 'abandoned', NULL, NULL, NULL),
	('01a2c4fe-fb0a-7ccb-b404-aa044d062d40', '2026-12-30 03:29:34.521+00', 5, 1, 1, 'san_gong', 'finished', '\x0be1423fd33492dc54b0e62e06220408b77a2363994184863b158d3d4dcfb135', '{c380606c-158a-48af-a962-020728986ed4}', '\x0143241a1c79aea83427b51839c781534531e50924d9d8c2c0ccc02c59d7d0d42251d7c422314d37d1d2cc48d7c0c8c0dcc8c2d2c22c35c504d9e5a819dcc8143db29fece87cdaba46c1900c3d4664e83156c22c6170a4366252135e11a4246568a863680c4606b1b1006a85238351c2d76e3b54d73303a3bc22ea798d57f6', NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', '2026-12-30 03:29:34.646+00', 9, 1, 1, 'san_gong', 'finished', '\xdc19e2f122138cea38665b41c271b3e5d313596ebbef237efd6bba4da5535f21', '{d6632540-52c8-484c-a6b6-c1dca9d2986f,2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2}', '\x019d94410ac2301045af225d77a09924d3f430459a990a82b520780417dec5037820bd87a908c66a6bc9268bcffc3f8bbc3f6f68263a7738eeda3099edfb35f75db70db5eb875f19d8083ace53bb001421d2684d0116d9817186a1214fc04ab8a9042b479bec9b8a3802bd33a285c17b5160b814f0d8869cd63ad4e29508c6119fb702ed989bdbf57c3f5d56291e9de031091e9be0a16cee28be84e9c68ca59f9558529bbf334bf63fc7aa5cd95c51f4167959d70f6e3b546cc54922bc22ea7ffe14fdbf69336d85b6e1d67168b31190c61035de004f9dbe', NULL, NULL, 'XRDJM9EY', NULL, NULL),
	('01a2c4fe-fc35-7e7f-bfe2-f093a2920831', '2026-12-30 03:29:35.315+00', 27, 1, 1, 'memory', 'finished', '\x061b5a7257991310721bd673a8f476d3191ee9e13227f759aace7bf614c886ca', '{8d1e6810-dbe3-4c59-a26e-34a5ca744040}', '\x01ed944d0ac4200c462fa490c4f877982e9cd6fb5f616a4a17b3f8a4e36e603622ef21e823b83ea1df8f4439b8a7c2e48f570f5ef7587d93d47dd016f796554909e7a247213f8d4013a051682234099a0c4d81a6e2974e22e00a8c3330eec03804c795bbc7851493fbd15225597aefac3af8629e7c217ff24bc490b0e3ea383b2eb6d641e4e46590b121836afb4b89c1db8a9d3d6108dbf606ecba7e177f2e355b7ba4431def4199ab5deda3bb14080b61425d1082449e82214c3f2f2b73822f973bdd63d3c9572506cb90974b408a7efbefcdd0e5a733ea33fcff811c31f356417f72572c2935a7be7d9fea3de9b6e814358c76ce2349fc055feb8bc9c5c552168167d4ef9c66219333fcffaf3e2f2267d4ef595a7de4efcdd03a15e770ce23498335c1e5ecba7edc2c895756417fc89323fce9b6e8880e07b38bc9c5bbfbbb995b7ba4f670e0ae35a7be6009122e', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.players VALUES
	('46b19dcf-a48b-45e6-b321-f06896ab7800', '2026-12-30 03:29:31.138+00', false, false, 'Guest 6720'),
	('a8ccd881-09e2-42b7-b2fa-42760eaa1d0c', '2026-12-30 03:29:33.283+00', false, false, 'Guest 6428'),
	('4c9df5a8-ca7f-4b28-bace-2cd36f6802fb', '2026-12-30 03:29:33.35+00', false, false, 'Guest 3035'),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', '2026-12-30 03:29:33.364+00', false, false, 'Guest 5573'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', '2026-12-30 03:29:33.568+00', false, false, 'Guest 3333'),
	('a448495a-89b2-4fc0-8cf4-190524865755', '2026-12-30 03:29:33.576+00', false, false, 'Guest 8981'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', '2026-12-30 03:29:33.592+00', false, false, 'Guest 5789'),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', '2026-12-30 03:29:34.066+00', false, false, 'Guest 6216'),
	('2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', '2026-12-30 03:29:34.093+00', false, false, 'Guest 8859'),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', '2026-12-30 03:29:34.139+00', false, false, 'Guest 9100'),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', '2026-12-30 03:29:34.154+00', false, false, 'Guest 4013'),
	('f01ce15a-55da-492f-ac5a-a757d812f859', '2026-12-30 03:29:34.17+00', false, false, 'Guest 5913'),
	('c380606c-158a-48af-a962-020728986ed4', '2026-12-30 03:29:34.456+00', false, false, 'Guest 2388'),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', '2026-12-30 03:29:34.527+00', false, false, 'Guest 7327'),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', '2026-12-30 03:29:34.535+00', false, false, 'Guest 8962'),
	('062cddce-45ed-494f-9158-50d28d2def90', '2026-12-30 03:29:34.653+00', false, false, 'Guest 5072'),
	('868e777d-c2af-4330-92de-29a5430cdb85', '2026-12-30 03:29:34.683+00', false, false, 'Guest 8629'),
	('b61999b3-dd65-4619-bcb7-103461185717', '2026-12-30 03:29:34.69+00', false, false, 'Guest 3031'),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', '2026-12-30 03:29:34.766+00', false, false, 'Guest 9312'),
	('c972a7aa-e7a5-497f-94c6-573455769008', '2026-12-30 03:29:35.673+00', false, false, 'Guest 4328'),
	('852270c9-03fd-430c-9647-2164aa0dfb3b', '2026-12-30 03:29:39.3+00', false, false, 'Guest 2107'),
	('e5a480cf-53bd-46fc-9ed2-5a322459e8fe', '2026-12-30 03:29:39.419+00', false, false, 'Guest 2526'),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '2026-12-30 03:29:39.438+00', false, false, 'Guest 7449'),
	('cd34987b-73cb-497e-a4f8-958171207825', '2026-12-30 03:29:39.694+00', false, false, 'Guest 4741'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '2026-12-30 03:29:39.712+00', false, false, 'Guest 5355'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '2026-12-30 03:29:39.718+00', false, false, 'Guest 7107'),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', '2026-12-30 03:29:40.394+00', false, false, 'Guest 1031'),
	('f791a5fb-a773-4499-838d-6a5570117262', '2026-12-30 03:29:40.419+00', false, false, 'Guest 4450'),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', '2026-12-30 03:29:40.463+00', false, false, 'Guest 2359'),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', '2026-12-30 03:29:40.475+00', false, false, 'Guest 2152'),
	('e029e246-9685-460d-ab1f-69b259461422', '2026-12-30 03:29:40.482+00', false, false, 'Guest 9090'),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', '2026-12-30 03:29:40.713+00', false, false, 'Guest 4065'),
	('80504218-c172-4119-9d81-72cf9a724ff1', '2026-12-30 03:29:40.764+00', false, false, 'Guest 7185'),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', '2026-12-30 03:29:40.778+00', false, false, 'Guest 5407'),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', '2026-12-30 03:29:40.882+00', false, false, 'Guest 9465'),
	('78bd86e4-2b05-4872-a095-9a052eae6705', '2026-12-30 03:29:40.913+00', false, false, 'Guest 9701'),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', '2026-12-30 03:29:40.918+00', false, false, 'Guest 3319'),
	('f87a11f3-b243-4056-b643-8e501f60fb15', '2026-12-30 03:29:40.97+00', false, false, 'Guest 3365'),
	('a349b67e-c13e-4946-9ba5-a99fd53aed17', '2026-12-30 03:29:41.492+00', false, false, 'Guest 1111'),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '2026-12-30 03:29:41.625+00', false, false, 'Guest 9051'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', '2026-12-30 03:29:41.805+00', false, false, 'Guest 8817'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', '2026-12-30 03:29:41.811+00', false, false, 'Guest 4233'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '2026-12-30 03:29:41.822+00', false, false, 'Guest 2333'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '2026-12-30 03:29:42.447+00', false, false, 'Guest 5726'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', '2026-12-30 03:29:42.453+00', false, false, 'Guest 7912'),
	('7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', '2026-12-30 03:29:42.985+00', false, false, 'Guest 1815'),
	('bb2b445d-0544-4d69-b4c2-708a7c9f77f9', '2026-12-30 03:29:42.991+00', false, false, 'Guest 8921'),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', '2026-12-30 03:29:43.009+00', false, false, 'Guest 4689'),
	('2900095a-fc58-4747-9c09-d22bb0a9c3f2', '2026-12-30 03:29:43.014+00', false, false, 'Guest 5122'),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '2026-12-30 03:29:43.12+00', false, false, 'Guest 8145');
INSERT INTO public.policies VALUES
	(1, '2026-12-30 03:29:30.601+00', 'open', '{}'),
	(2, '2026-12-30 03:29:41.588+00', 'open', '{"table_fee_percent": 5}');
INSERT INTO public.preferences VALUES
	('eb657fb4-498d-40b1-be5f-26216cb9e268', false, NULL, 'CPWJWEEM'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', false, NULL, '7FEFJJDN');
INSERT INTO public.rank_changes VALUES
	(100000000, '{-1076}', '{-1000}'),
	(200000000, '{-1516}', '{-1500}'),
	(310739979, '{-80}', '{0}'),
	(320105711, '{-80}', '{0}'),
	(300000000, '{-80}', '{0}'),
	(200000000, '{-1500}', '{}'),
	(300000000, '{0}', '{}'),
	(310739979, '{0}', '{}'),
	(320105711, '{0}', '{}'),
	(-100000000, '{-80}', '{}');
INSERT INTO public.rank_counts VALUES
	(200000000, 2199023255551, 1, '{40}', '{13}'),
	(320105711, 34359738368, 2, '{0}', '{6}'),
	(320105711, 8388608, 4, '{0}', '{6}'),
	(310739979, 140737488355327, 0, '{54,44}', '{2,2}'),
	(320105711, 2048, 6, '{0}', '{6}'),
	(200000000, 536870911, 3, '{63}', '{13}'),
	(310739979, 2048, 6, '{0}', '{6}'),
	(100000000, 31, 7, '{63}', '{50}'),
	(300000000, 536870912, 3, '{0}', '{6}'),
	(200000000, 2047, 6, '{63}', '{13}'),
	(310739979, 2199023255552, 1, '{0}', '{6}'),
	(320105711, 0, 8, '{31,32}', '{7,6}'),
	(310739979, 8388607, 4, '{63}', '{7}'),
	(320105711, 8388607, 4, '{63}', '{7}'),
	(300000000, 31, 7, '{63}', '{7}'),
	(310739979, 32, 7, '{0}', '{6}'),
	(200000000, 8388607, 4, '{63}', '{13}'),
	(300000000, 2199023255552, 1, '{0}', '{6}'),
	(200000000, 34359738367, 2, '{63}', '{13}'),
	(310739979, 2199023255551, 1, '{62,63}', '{3,4}'),
	(320105711, 31, 7, '{63}', '{7}'),
	(320105711, 536870912, 3, '{0}', '{6}'),
	(320105711, 140737488355328, 0, '{30,40,60,20}', '{1,3,1,1}'),
	(200000000, 31, 7, '{63}', '{13}'),
	(100000000, 34359738367, 2, '{63}', '{50}'),
	(310739979, 0, 8, '{31,32}', '{7,6}'),
	(200000000, 131071, 5, '{63}', '{13}'),
	(100000000, 536870911, 3, '{63}', '{50}'),
	(320105711, 32, 7, '{0}', '{6}'),
	(300000000, 131072, 5, '{0}', '{6}'),
	(310739979, 34359738368, 2, '{0}', '{6}'),
	(200000000, 0, 8, '{31}', '{13}'),
	(300000000, 8388608, 4, '{0}', '{6}'),
	(310739979, 536870912, 3, '{0}', '{6}'),
	(300000000, 34359738368, 2, '{0}', '{6}'),
	(300000000, 2048, 6, '{0}', '{6}'),
	(410739979, 536870912, 3, '{0}', '{8}'),
	(400000000, 2048, 6, '{0}', '{8}'),
	(420105711, 34359738368, 2, '{0}', '{8}'),
	(420105711, 32, 7, '{0}', '{8}'),
	(400000000, 131071, 5, '{63}', '{4}'),
	(420105711, 0, 8, '{31,32}', '{4,8}'),
	(320105711, 2047, 6, '{63}', '{7}'),
	(320105711, 34359738367, 2, '{63}', '{7}'),
	(100000000, 140737488355312, 0, '{54,4,34,49,14,12,44,24}', '{1,2,1,6,2,1,1,26}'),
	(300000000, 536870911, 3, '{63}', '{7}'),
	(100000000, 140737488355313, 0, '{0,20}', '{3,1}'),
	(400000000, 536870912, 3, '{0}', '{8}'),
	(420105711, 2047, 6, '{63}', '{4}'),
	(400000000, 34359738367, 2, '{63}', '{4}'),
	(410739979, 2047, 6, '{63}', '{4}'),
	(420105711, 536870912, 3, '{0}', '{8}'),
	(400000000, 2199023255552, 1, '{0}', '{8}'),
	(420105711, 2048, 6, '{0}', '{8}'),
	(300000000, 140737488355327, 0, '{54,44}', '{2,2}'),
	(400000000, 140737488355327, 0, '{52,39}', '{1,3}'),
	(420105711, 8388608, 4, '{0}', '{8}'),
	(400000000, 2047, 6, '{63}', '{4}'),
	(410739979, 536870911, 3, '{63}', '{4}'),
	(410739979, 131071, 5, '{63}', '{4}'),
	(14410739979, 2206002577408, 1, '{8}', '{1}'),
	(14410739979, 131488, 5, '{0}', '{1}'),
	(14420105711, 141184164954120, 0, '{9}', '{1}'),
	(14420105711, 8415232, 4, '{0}', '{1}'),
	(14420105711, 2054, 6, '{32}', '{1}'),
	(14420105711, 538574848, 3, '{0}', '{1}'),
	(14400000000, 538574848, 3, '{0}', '{1}'),
	(14420105711, 2206002577408, 1, '{8}', '{1}'),
	(14400000000, 141184164954120, 0, '{9}', '{1}'),
	(14400000000, 131488, 5, '{0}', '{1}'),
	(14420105711, 131488, 5, '{0}', '{1}'),
	(14400000000, 8415232, 4, '{0}', '{1}'),
	(14400000000, 2206002577408, 1, '{8}', '{1}'),
	(14410739979, 2054, 6, '{32}', '{1}'),
	(14410739979, 538574848, 3, '{0}', '{1}'),
	(14410739979, 34468790272, 2, '{0}', '{1}'),
	(14400000000, 2054, 6, '{32}', '{1}'),
	(14410739979, 141184164954120, 0, '{9}', '{1}'),
	(14420105711, 34468790272, 2, '{0}', '{1}'),
	(14410739979, 8415232, 4, '{0}', '{1}'),
	(14400000000, 34468790272, 2, '{0}', '{1}'),
	(100000000, 140737488355310, 0, '{32}', '{1}'),
	(410739979, 8388607, 4, '{63}', '{4}'),
	(420105711, 131072, 5, '{0}', '{8}'),
	(400000000, 131072, 5, '{0}', '{8}'),
	(400000000, 31, 7, '{63}', '{4}'),
	(400000000, 8388608, 4, '{0}', '{8}'),
	(410739979, 34359738367, 2, '{63}', '{4}'),
	(400000000, 0, 8, '{31,32}', '{4,8}'),
	(410739979, 2199023255551, 1, '{63}', '{4}'),
	(420105711, 131071, 5, '{63}', '{4}'),
	(420105711, 140737488355328, 0, '{25,0}', '{6,2}'),
	(410739979, 34359738368, 2, '{0}', '{8}'),
	(410739979, 140737488355327, 0, '{52,39}', '{1,3}'),
	(400000000, 536870911, 3, '{63}', '{4}'),
	(420105711, 31, 7, '{63}', '{4}'),
	(420105711, 2199023255551, 1, '{63}', '{4}'),
	(420105711, 34359738367, 2, '{63}', '{4}'),
	(420105711, 8388607, 4, '{63}', '{4}'),
	(14410739979, 0, 8, '{32}', '{2}'),
	(14410739979, 32, 7, '{6,8}', '{1,1}'),
	(14400000000, 32, 7, '{6,8}', '{1,1}'),
	(14420105711, 32, 7, '{6,8}', '{1,1}'),
	(14400000000, 0, 8, '{32}', '{2}'),
	(14420105711, 0, 8, '{32}', '{2}'),
	(310739979, 140737488355326, 0, '{48,8}', '{2,1}'),
	(320105711, 140737488355326, 0, '{48,8}', '{2,1}'),
	(300000000, 140737488355326, 0, '{48,8}', '{2,1}'),
	(100000000, 140737488355311, 0, '{12,63}', '{2,3}'),
	(100000000, 2047, 6, '{63}', '{50}'),
	(300000000, 34359738367, 2, '{63}', '{7}'),
	(400000000, 2199023255551, 1, '{63}', '{4}'),
	(410739979, 32, 7, '{0}', '{8}'),
	(400000000, 140737488355328, 0, '{25,0}', '{6,2}'),
	(420105711, 2199023255552, 1, '{0}', '{8}'),
	(420105711, 140737488355327, 0, '{52,39}', '{1,3}'),
	(400000000, 8388607, 4, '{63}', '{4}'),
	(410739979, 2048, 6, '{0}', '{8}'),
	(410739979, 2199023255552, 1, '{0}', '{8}'),
	(320105711, 140737488355327, 0, '{54,44}', '{2,2}'),
	(410739979, 131072, 5, '{0}', '{8}'),
	(400000000, 32, 7, '{0}', '{8}'),
	(400000000, 34359738368, 2, '{0}', '{8}'),
	(410739979, 0, 8, '{31,32}', '{4,8}'),
	(410739979, 31, 7, '{63}', '{4}'),
	(410739979, 140737488355328, 0, '{25,0}', '{6,2}'),
	(410739979, 8388608, 4, '{0}', '{8}'),
	(420105711, 536870911, 3, '{63}', '{4}'),
	(14420105711, 131584, 5, '{0}', '{1}'),
	(14420105711, 141287244169223, 0, '{42}', '{1}'),
	(14400000000, 538968064, 3, '{0}', '{1}'),
	(14400000000, 2056, 6, '{0}', '{1}'),
	(-200000000, 31, 7, '{63}', '{1}'),
	(14420105711, 2056, 6, '{0}', '{1}'),
	(14410739979, 2207613190144, 1, '{7}', '{1}'),
	(14410739979, 131584, 5, '{0}', '{1}'),
	(14410739979, 141287244169223, 0, '{42}', '{1}'),
	(-200000000, 536870911, 3, '{63}', '{1}'),
	(14400000000, 34493956096, 2, '{0}', '{1}'),
	(14420105711, 34493956096, 2, '{0}', '{1}'),
	(14400000000, 141287244169223, 0, '{42}', '{1}'),
	(-200000000, 8388607, 4, '{63}', '{1}'),
	(14410739979, 2056, 6, '{0}', '{1}'),
	(-200000000, 131071, 5, '{63}', '{1}'),
	(14400000000, 131584, 5, '{0}', '{1}'),
	(-200000000, 2047, 6, '{63}', '{1}'),
	(14420105711, 2207613190144, 1, '{7}', '{1}'),
	(-200000000, 2199023255551, 1, '{56}', '{1}'),
	(14420105711, 538968064, 3, '{0}', '{1}'),
	(-200000000, 140737488355320, 0, '{62}', '{1}'),
	(320105711, 536870911, 3, '{63}', '{7}'),
	(300000000, 8388607, 4, '{63}', '{7}'),
	(300000000, 131071, 5, '{63}', '{7}'),
	(300000000, 2047, 6, '{63}', '{7}'),
	(320105711, 131071, 5, '{63}', '{7}'),
	(310739979, 140737488355328, 0, '{30,40,60,20}', '{1,3,1,1}'),
	(100000000, 0, 8, '{31}', '{50}'),
	(100000000, 131071, 5, '{63}', '{50}'),
	(310739979, 2047, 6, '{63}', '{7}'),
	(300000000, 140737488355328, 0, '{30,40,60,20}', '{1,3,1,1}'),
	(200000000, 140737488355304, 0, '{52,20}', '{6,7}'),
	(320105711, 2199023255551, 1, '{62,63}', '{3,4}'),
	(310739979, 31, 7, '{63}', '{7}'),
	(100000000, 2199023255551, 1, '{49,46,47,48}', '{4,1,5,40}'),
	(300000000, 2199023255551, 1, '{62,63}', '{3,4}'),
	(-200000000, 0, 8, '{31}', '{1}'),
	(14410739979, 8421376, 4, '{0}', '{1}'),
	(-200000000, 34359738367, 2, '{63}', '{1}'),
	(14420105711, 8421376, 4, '{0}', '{1}'),
	(14400000000, 2207613190144, 1, '{7}', '{1}'),
	(14410739979, 538968064, 3, '{0}', '{1}'),
	(14400000000, 8421376, 4, '{0}', '{1}'),
	(14410739979, 34493956096, 2, '{0}', '{1}'),
	(-100000000, 32, 7, '{0}', '{2}'),
	(-100000000, 34359738367, 2, '{63}', '{2}'),
	(-100000000, 2047, 6, '{63}', '{2}'),
	(-100000000, 131072, 5, '{0}', '{2}'),
	(-100000000, 8388607, 4, '{63}', '{2}'),
	(-100000000, 2199023255551, 1, '{62}', '{2}'),
	(-100000000, 140737488355328, 0, '{40}', '{2}'),
	(-100000000, 536870912, 3, '{0}', '{2}'),
	(-100000000, 34359738368, 2, '{0}', '{2}'),
	(-100000000, 140737488355326, 0, '{48}', '{2}'),
	(-100000000, 2199023255552, 1, '{0}', '{2}'),
	(-100000000, 0, 8, '{31,32}', '{2,2}'),
	(-100000000, 2048, 6, '{0}', '{2}'),
	(-100000000, 131071, 5, '{63}', '{2}'),
	(-100000000, 8388608, 4, '{0}', '{2}'),
	(300000000, 32, 7, '{0}', '{6}'),
	(300000000, 0, 8, '{31,32}', '{7,6}'),
	(310739979, 8388608, 4, '{0}', '{6}'),
	(-100000000, 536870911, 3, '{63}', '{2}'),
	(310739979, 131071, 5, '{63}', '{7}'),
	(320105711, 131072, 5, '{0}', '{6}'),
	(100000000, 8388607, 4, '{63}', '{50}'),
	(310739979, 131072, 5, '{0}', '{6}'),
	(320105711, 2199023255552, 1, '{0}', '{6}'),
	(310739979, 536870911, 3, '{63}', '{7}'),
	(-100000000, 31, 7, '{63}', '{2}'),
	(310739979, 34359738367, 2, '{63}', '{7}');
INSERT INTO public.relations VALUES
	('eb657fb4-498d-40b1-be5f-26216cb9e268', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '2026-12-30 03:29:43.109+00', 'friend'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '2026-12-30 03:29:43.109+00', 'friend');
INSERT INTO public.reports VALUES
	('01a2c4ff-1d93-7761-b71e-b8fd31e488c3', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', NULL, '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '2026-12-30 03:29:43.313+00', NULL, 'open', 'other', NULL, NULL, NULL);
INSERT INTO public.request_keys VALUES
	('46b19dcf-a48b-45e6-b321-f06896ab7800', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:31.205852+00', '01a2c4fe-ee3f-7f19-ac25-69895f2ca3a4', 0, NULL),
	('a8ccd881-09e2-42b7-b2fa-42760eaa1d0c', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-30 03:29:33.33735+00', '01a2c4fe-f692-7044-97d0-450048a180b6', 0, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:33.380771+00', '01a2c4fe-f6c3-762a-a43e-3c49556a3bae', 0, NULL),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-30 03:29:33.607112+00', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 0, NULL),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:34.082137+00', '01a2c4fe-f981-712e-b7aa-8404ae2bb00d', 0, NULL),
	('2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:34.111273+00', '01a2c4fe-f99e-7c3a-8d97-97eb012fc641', 0, NULL),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-30 03:29:34.187156+00', '01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', 0, NULL),
	('c380606c-158a-48af-a962-020728986ed4', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-30 03:29:34.475049+00', '01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 0, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-30 03:29:34.544776+00', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 0, NULL),
	('062cddce-45ed-494f-9158-50d28d2def90', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-30 03:29:34.662756+00', '01a2c4fe-fbc5-7235-9be6-7ec79a8e18c3', 0, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-30 03:29:34.698894+00', '01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', 0, NULL),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-30 03:29:34.774845+00', '01a2c4fe-fc35-7e7f-bfe2-f093a2920831', 0, NULL),
	('c972a7aa-e7a5-497f-94c6-573455769008', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-30 03:29:35.871682+00', '01a2c4ff-007e-7a61-ba87-1868d8167abb', 0, NULL),
	('852270c9-03fd-430c-9647-2164aa0dfb3b', '584178e5-e351-7ddc-ebc6-6340917adc3a', 553802242194743430, '2026-12-30 03:29:39.401721+00', '01a2c4ff-0e39-7f5e-b6f5-13fd25af29fb', 0, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:39.452397+00', '01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', 0, NULL),
	('cd34987b-73cb-497e-a4f8-958171207825', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-30 03:29:39.734435+00', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', 0, NULL),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:40.409883+00', '01a2c4ff-1238-7826-8ec2-d9e8bde26d89', 0, NULL),
	('f791a5fb-a773-4499-838d-6a5570117262', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:40.431819+00', '01a2c4ff-124e-7a4e-9790-fe6ef8824d27', 0, NULL),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', '584178e5-e351-7ddc-ebc6-6340917adc3a', -2810388709886316872, '2026-12-30 03:29:40.502606+00', '01a2c4ff-1295-7475-87d9-f7130ef477dc', 0, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-30 03:29:40.719569+00', '01a2c4ff-136e-7008-83af-8ef57542577f', 0, NULL),
	('80504218-c172-4119-9d81-72cf9a724ff1', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-30 03:29:40.79103+00', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', 0, NULL),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7441803256179638202, '2026-12-30 03:29:40.896283+00', '01a2c4ff-141f-760b-8a38-6cf922d7bb46', 0, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', '584178e5-e351-7ddc-ebc6-6340917adc3a', 535766413033290000, '2026-12-30 03:29:40.925124+00', '01a2c4ff-143c-78a3-9360-99751ff9c7ee', 0, NULL),
	('f87a11f3-b243-4056-b643-8e501f60fb15', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-30 03:29:40.97764+00', '01a2c4ff-1470-7543-96bc-17c4d2648f7f', 0, NULL),
	('a349b67e-c13e-4946-9ba5-a99fd53aed17', '584178e5-e351-7ddc-ebc6-6340917adc3a', 5120805127118998006, '2026-12-30 03:29:41.500628+00', '01a2c4ff-167b-70a7-8f18-9357dc549444', 0, NULL),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '584178e5-e351-7ddc-ebc6-6340917adc3a', 1190923918853133232, '2026-12-30 03:29:41.641736+00', '01a2c4ff-1708-79c1-a461-cd6eca349fe4', 0, NULL),
	('8962f066-0788-4cbb-ba99-63bd881615c1', '584178e5-e351-7ddc-ebc6-6340917adc3a', 3666388376193239287, '2026-12-30 03:29:41.836185+00', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 0, NULL),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '584178e5-e351-7ddc-ebc6-6340917adc3a', -5922292210112266082, '2026-12-30 03:29:42.46727+00', '01a2c4ff-1a42-718d-9389-c96b6eb4c08d', 0, NULL),
	('7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', '584178e5-e351-7ddc-ebc6-6340917adc3a', -7916392958544707986, '2026-12-30 03:29:42.998439+00', '01a2c4ff-1c55-7b66-9616-f308f8f86895', 0, NULL),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', '584178e5-e351-7ddc-ebc6-6340917adc3a', -3239104956088927961, '2026-12-30 03:29:43.020773+00', '01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', 0, NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '584178e5-e351-7ddc-ebc6-6340917adc3a', 7135833486400390342, '2026-12-30 03:29:43.132846+00', '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', 0, NULL);
INSERT INTO public.results VALUES
	('01a2c4fe-ee3f-7f19-ac25-69895f2ca3a4', '46b19dcf-a48b-45e6-b321-f06896ab7800', '2026-12-30 03:29:31.349+00', -60, 1, '2026-12-30', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4fe-f6c3-762a-a43e-3c49556a3bae', 'c98970f9-d44e-40cd-8573-03d065bdfd35', '2026-12-30 03:29:33.547+00', -30, 1, '2026-12-30', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'b7bbd164-e016-4f6f-81ed-0a6e7880c025', '2026-12-30 03:29:34.051+00', -40, 1, '2026-12-30', 3, 'dou_dizhu', false, false, true, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', 'a448495a-89b2-4fc0-8cf4-190524865755', '2026-12-30 03:29:34.051+00', 20, 1, '2026-12-30', 3, 'dou_dizhu', true, false, false, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', '448821a6-4baa-4e9f-9e83-88872083fbcd', '2026-12-30 03:29:34.051+00', 20, 1, '2026-12-30', 3, 'dou_dizhu', true, false, false, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 'c380606c-158a-48af-a962-020728986ed4', '2026-12-30 03:29:34.485+00', 25, 1, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 'c380606c-158a-48af-a962-020728986ed4', '2026-12-30 03:29:34.498+00', -25, 2, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb0a-7ccb-b404-aa044d062d40', 'c380606c-158a-48af-a962-020728986ed4', '2026-12-30 03:29:34.511+00', -25, 3, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'd6632540-52c8-484c-a6b6-c1dca9d2986f', '2026-12-30 03:29:34.583+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', '2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', '2026-12-30 03:29:34.583+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'd6632540-52c8-484c-a6b6-c1dca9d2986f', '2026-12-30 03:29:34.614+00', 25, 2, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', '2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', '2026-12-30 03:29:34.614+00', 25, 2, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', 'd6632540-52c8-484c-a6b6-c1dca9d2986f', '2026-12-30 03:29:34.646+00', 25, 3, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fbc5-7235-9be6-7ec79a8e18c3', '062cddce-45ed-494f-9158-50d28d2def90', '2026-12-30 03:29:34.673+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', '868e777d-c2af-4330-92de-29a5430cdb85', '2026-12-30 03:29:34.741+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', 'b61999b3-dd65-4619-bcb7-103461185717', '2026-12-30 03:29:34.741+00', 25, 1, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4fe-fc35-7e7f-bfe2-f093a2920831', '8d1e6810-dbe3-4c59-a26e-34a5ca744040', '2026-12-30 03:29:35.315+00', NULL, 1, '2026-12-30', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 26, 730, 1, 521, NULL, NULL, NULL, NULL),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '2026-12-30 03:29:39.672+00', 120, 1, '2026-12-30', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', 'cd34987b-73cb-497e-a4f8-958171207825', '2026-12-30 03:29:40.376+00', -20, 1, '2026-12-30', 3, 'dou_dizhu', false, false, true, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '2026-12-30 03:29:40.376+00', 10, 1, '2026-12-30', 3, 'dou_dizhu', true, false, false, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '2026-12-30 03:29:40.376+00', 10, 1, '2026-12-30', 3, 'dou_dizhu', true, false, false, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '3818f5c6-e78c-4286-99d9-9606fc26c521', '2026-12-30 03:29:40.728+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '3818f5c6-e78c-4286-99d9-9606fc26c521', '2026-12-30 03:29:40.739+00', 25, 2, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-136e-7008-83af-8ef57542577f', '3818f5c6-e78c-4286-99d9-9606fc26c521', '2026-12-30 03:29:40.75+00', -25, 3, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '80504218-c172-4119-9d81-72cf9a724ff1', '2026-12-30 03:29:40.824+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '966052a5-c851-4ef5-8036-9b02e42bee2f', '2026-12-30 03:29:40.824+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '80504218-c172-4119-9d81-72cf9a724ff1', '2026-12-30 03:29:40.853+00', -25, 2, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '966052a5-c851-4ef5-8036-9b02e42bee2f', '2026-12-30 03:29:40.853+00', 25, 2, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', '80504218-c172-4119-9d81-72cf9a724ff1', '2026-12-30 03:29:40.877+00', 25, 3, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-141f-760b-8a38-6cf922d7bb46', '34113eb3-f6f0-4452-8c63-2f2672cf0e19', '2026-12-30 03:29:40.905+00', 25, 1, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '78bd86e4-2b05-4872-a095-9a052eae6705', '2026-12-30 03:29:40.951+00', 12, 1, '2026-12-30', 4, 'san_gong', true, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '8ca251cb-2dbd-44f5-991a-bfe10be62297', '2026-12-30 03:29:40.951+00', -25, 1, '2026-12-30', 4, 'san_gong', false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', 'f87a11f3-b243-4056-b643-8e501f60fb15', '2026-12-30 03:29:41.481+00', NULL, 1, '2026-12-30', 144, 'memory', NULL, true, NULL, NULL, 4, 4, 32, 640, 1, 490, NULL, NULL, NULL, NULL),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '2026-12-30 03:29:41.789+00', -30, 1, '2026-12-30', NULL, 'dou_dizhu', false, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '8962f066-0788-4cbb-ba99-63bd881615c1', '2026-12-30 03:29:42.435+00', 80, 1, '2026-12-30', 3, 'dou_dizhu', true, false, true, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '2026-12-30 03:29:42.435+00', -40, 1, '2026-12-30', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '2026-12-30 03:29:42.435+00', -40, 1, '2026-12-30', 3, 'dou_dizhu', false, false, false, -16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '2026-12-30 03:29:42.977+00', 30, 1, '2026-12-30', NULL, 'dou_dizhu', true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '2026-12-30 03:29:42.977+00', 30, 1, '2026-12-30', NULL, 'dou_dizhu', true, false, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '2026-12-30 03:29:43.297+00', 80, 1, '2026-12-30', 3, 'dou_dizhu', true, false, false, 16, NULL, NULL, NULL, NULL, NULL, NULL, 1500, NULL, NULL, '2026-12-30 03:29:43.324+00');

INSERT INTO public.seats VALUES
	('46b19dcf-a48b-45e6-b321-f06896ab7800', '01a2c4fe-ee3f-7f19-ac25-69895f2ca3a4', NULL, 'dou_dizhu', NULL),
	('a8ccd881-09e2-42b7-b2fa-42760eaa1d0c', '01a2c4fe-f692-7044-97d0-450048a180b6', true, NULL, NULL),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', '01a2c4fe-f6c3-762a-a43e-3c49556a3bae', false, 'dou_dizhu', 'finished'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', false, 'dou_dizhu', 'finished'),
	('a448495a-89b2-4fc0-8cf4-190524865755', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', false, 'dou_dizhu', 'finished'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', '01a2c4fe-f7a5-7281-9db1-e9d47d5cbba0', false, 'dou_dizhu', 'finished'),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', '01a2c4fe-f981-712e-b7aa-8404ae2bb00d', false, 'dou_dizhu', 'cancelled'),
	('2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', '01a2c4fe-f99e-7c3a-8d97-97eb012fc641', true, NULL, NULL),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', '01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', true, NULL, NULL),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', '01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', true, NULL, NULL),
	('f01ce15a-55da-492f-ac5a-a757d812f859', '01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', true, NULL, NULL),
	('c380606c-158a-48af-a962-020728986ed4', '01a2c4fe-fb0a-7ccb-b404-aa044d062d40', false, 'san_gong', 'finished'),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', false, 'san_gong', 'finished'),
	('062cddce-45ed-494f-9158-50d28d2def90', '01a2c4fe-fbc5-7235-9be6-7ec79a8e18c3', true, NULL, NULL),
	('868e777d-c2af-4330-92de-29a5430cdb85', '01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', true, NULL, NULL),
	('b61999b3-dd65-4619-bcb7-103461185717', '01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', true, NULL, NULL),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', '01a2c4fe-fc35-7e7f-bfe2-f093a2920831', false, 'memory', 'finished'),
	('c972a7aa-e7a5-497f-94c6-573455769008', '01a2c4ff-007e-7a61-ba87-1868d8167abb', true, NULL, NULL),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', '01a2c4fe-fb4f-74db-bda6-b2d5e627c9f5', false, 'san_gong', 'finished'),
	('852270c9-03fd-430c-9647-2164aa0dfb3b', '01a2c4ff-0e39-7f5e-b6f5-13fd25af29fb', true, NULL, NULL),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', false, 'dou_dizhu', 'finished'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', false, 'dou_dizhu', 'finished'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', false, 'dou_dizhu', 'finished'),
	('cd34987b-73cb-497e-a4f8-958171207825', '01a2c4ff-0f95-7a15-9b87-808acf3ccece', false, 'dou_dizhu', 'finished'),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', '01a2c4ff-1238-7826-8ec2-d9e8bde26d89', false, 'dou_dizhu', 'cancelled'),
	('f791a5fb-a773-4499-838d-6a5570117262', '01a2c4ff-124e-7a4e-9790-fe6ef8824d27', true, NULL, NULL),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', '01a2c4ff-1295-7475-87d9-f7130ef477dc', true, NULL, NULL),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', '01a2c4ff-1295-7475-87d9-f7130ef477dc', true, NULL, NULL),
	('e029e246-9685-460d-ab1f-69b259461422', '01a2c4ff-1295-7475-87d9-f7130ef477dc', true, NULL, NULL),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', '01a2c4ff-136e-7008-83af-8ef57542577f', false, 'san_gong', 'finished'),
	('80504218-c172-4119-9d81-72cf9a724ff1', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', false, NULL, NULL),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', '01a2c4ff-13b6-75ba-bc53-9d9913200a55', false, 'san_gong', 'finished'),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', '01a2c4ff-141f-760b-8a38-6cf922d7bb46', true, NULL, NULL),
	('78bd86e4-2b05-4872-a095-9a052eae6705', '01a2c4ff-143c-78a3-9360-99751ff9c7ee', true, NULL, NULL),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', '01a2c4ff-143c-78a3-9360-99751ff9c7ee', true, NULL, NULL),
	('f87a11f3-b243-4056-b643-8e501f60fb15', '01a2c4ff-1470-7543-96bc-17c4d2648f7f', false, 'memory', 'finished'),
	('a349b67e-c13e-4946-9ba5-a99fd53aed17', '01a2c4ff-167b-70a7-8f18-9357dc549444', true, NULL, NULL),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '01a2c4ff-1708-79c1-a461-cd6eca349fe4', false, 'dou_dizhu', 'finished'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', false, 'dou_dizhu', 'finished'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', false, 'dou_dizhu', 'finished'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', false, 'dou_dizhu', 'finished'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '01a2c4ff-1a42-718d-9389-c96b6eb4c08d', false, 'dou_dizhu', 'finished'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', '01a2c4ff-1a42-718d-9389-c96b6eb4c08d', false, 'dou_dizhu', 'finished'),
	('7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', '01a2c4ff-1c55-7b66-9616-f308f8f86895', true, NULL, NULL),
	('bb2b445d-0544-4d69-b4c2-708a7c9f77f9', '01a2c4ff-1c55-7b66-9616-f308f8f86895', true, NULL, NULL),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', '01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', true, NULL, NULL),
	('2900095a-fc58-4747-9c09-d22bb0a9c3f2', '01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', true, NULL, NULL),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', false, 'dou_dizhu', 'finished');
INSERT INTO public.sessions VALUES
	('01a2c4fe-f692-7044-97d0-450048a180b6', '2026-12-30 03:59:33.33+00', '2026-12-30 03:59:33.33+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\xca4ed90588f7c0eaab5197eda96c392d2405aa375e5baf434d4f6713115d86aa', '{a8ccd881-09e2-42b7-b2fa-42760eaa1d0c}', 'PJT7HARF', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-30T03:29:33.330Z","clock_started":"2026-12-30T03:29:33.330Z","host":0,"seats":[{"occupant":{"player":"a8ccd881-09e2-42b7-b2fa-42760eaa1d0c"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c4fe-f99e-7c3a-8d97-97eb012fc641', '2026-12-31 03:29:34.127+00', '2026-12-31 03:29:34.11+00', 7, 1, 1, 'dou_dizhu', 'active', '\xb3744cafa3c2c390017e1fc87d042d980a942a07ceef68ea27da220f5cd37373', '{2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":7,"at":"2026-12-30T03:29:34.127Z","clock_started":"2026-12-30T03:29:34.127Z","host":0,"seats":[{"occupant":{"player":"2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[1164022421464064,79742154507289346,158616363522253],"kitty":844424946909184,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[48,393216]},"score":null}}}'),
	('01a2c4fe-f9e9-77e9-bcce-d6208706d8d4', '2026-12-30 04:29:34.444+00', '2026-12-30 03:59:34.185+00', 14, 1, 1, 'dou_dizhu', 'active', '\x8f513993c581c0a07758c121ef878f30fbff15ad0f4ce659c72e377891787c9e', '{e2e1026e-f185-421c-8c16-1549fbeebfbc,def5ceaf-4450-4d13-bd31-985cdf6f192d,f01ce15a-55da-492f-ac5a-a757d812f859}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":14,"at":"2026-12-30T03:29:34.444Z","clock_started":"2026-12-30T03:29:34.444Z","host":0,"seats":[{"occupant":{"player":"e2e1026e-f185-421c-8c16-1549fbeebfbc"},"buy_in":480,"escrow":480},{"occupant":{"player":"def5ceaf-4450-4d13-bd31-985cdf6f192d"},"buy_in":480,"escrow":480},{"occupant":{"player":"f01ce15a-55da-492f-ac5a-a757d812f859"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[373414154998146,1279971686122005,79411407451473984],"kitty":35184439197728,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"pass"},{"seat":1,"type":"call"},{"seat":2,"type":"rob"},{"seat":1,"type":"pass"}]},"doubles":[false,false,true],"cardplay":{"landlord":2,"turns":[74792]},"score":null}}}'),
	('01a2c4fe-fbc5-7235-9be6-7ec79a8e18c3', '2026-12-31 03:29:34.673+00', '2026-12-31 03:29:34.661+00', 2, 1, 1, 'san_gong', 'active', '\x3dcc4b0a38edf23464fcbddaebb01b681eae55dea0f36001cdaae7299f05eaf9', '{062cddce-45ed-494f-9158-50d28d2def90}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-30T03:29:34.673Z","clock_started":"2026-12-30T03:29:34.673Z","host":0,"seats":[{"occupant":{"player":"062cddce-45ed-494f-9158-50d28d2def90"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["JH","4S","QS"],"kind":"shuang_gong","points":4},"hands":[{"seat":0,"cards":["5H","8C","6D"],"kind":"wu_gong","points":9,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"0e0ac5e9a51ce790046f52d4e21c776571abb207a439ada99c05c5f2ccdfbf0e","server_seed":"c0bb39d1d97353ff2f1c819e5d3f6795e1466b5f66403874a42ede23c15d6ce9","client_seeds":["三公 1"]}}}}'),
	('01a2c4fe-fbe9-7e2f-b779-85beecbc38c7', '2026-12-30 04:29:34.741+00', '2026-12-30 03:59:34.697+00', 5, 1, 1, 'san_gong', 'active', '\xd1d1ac853f9110b66a691b1aee33057338c238aca9378de5e64977b1eebc82fc', '{868e777d-c2af-4330-92de-29a5430cdb85,b61999b3-dd65-4619-bcb7-103461185717}', '7XC9X4CC', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-30T03:29:34.756Z","clock_started":"2026-12-30T03:29:34.741Z","host":0,"seats":[{"occupant":{"player":"868e777d-c2af-4330-92de-29a5430cdb85"},"escrow":25},{"occupant":{"player":"b61999b3-dd65-4619-bcb7-103461185717"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["2D","JC","4H"],"kind":"dan_gong","points":6},"hands":[{"seat":0,"cards":["7H","6S","QH"],"kind":"dan_gong","points":3,"bet":25,"net":-25,"outcome":"loss"},{"seat":1,"cards":["9S","9C","TS"],"kind":"wu_gong","points":8,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"1fec0e7d385a8149546427cb29180d754b196ef3f5e0a102c229ee9085fa4169","server_seed":"bc30db8eb0aac077a5806d809a782720e4aa617861885ab658ef25a4fd0d77e5","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2c4ff-007e-7a61-ba87-1868d8167abb', '2026-12-31 03:29:35.941+00', '2026-12-31 03:29:35.87+00', 6, 1, 1, 'memory', 'active', '\x81a9d3f11a2be1617612897c7d22fe1feeb1e93fcb83870cd80e3838c215a214', '{c972a7aa-e7a5-497f-94c6-573455769008}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-30T03:29:35.941Z","clock_started":"2026-12-30T03:29:35.941Z","host":0,"seats":[{"occupant":{"player":"c972a7aa-e7a5-497f-94c6-573455769008"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[3,0,3,7,7,6,1,1,2,5,0,6,5,4,2,4],"matched":0,"up":[4],"moves":5,"started_at":"2026-12-30T03:29:35.886Z","elapsed_ms":55}}}'),
	('01a2c4ff-0e39-7f5e-b6f5-13fd25af29fb', '2026-12-30 03:59:39.385+00', '2026-12-30 03:59:39.385+00', 2, 1, 1, 'dou_dizhu', 'waiting', '\x925f766aac62effd7923cb4f669fa07eeac9376a4366b9e04dd0ec8c3233d211', '{852270c9-03fd-430c-9647-2164aa0dfb3b}', '3RJPEEE3', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"waiting","version":2,"at":"2026-12-30T03:29:39.385Z","clock_started":"2026-12-30T03:29:39.385Z","host":0,"seats":[{"occupant":{"player":"852270c9-03fd-430c-9647-2164aa0dfb3b"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},null],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c4ff-0e7a-73ac-9159-60cdf757f9b1', NULL, NULL, 31, 1, 1, 'dou_dizhu', 'finished', '\xa3a9f6688e6c56e1e907a4c745c4f61823ddea32d7e6bdfa29c764e2d7f36e59', '{0d6c8002-a841-4dc7-aee5-41fca0b0bad9}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":31,"at":"2026-12-30T03:29:39.672Z","clock_started":"2026-12-30T03:29:39.672Z","host":0,"seats":[{"occupant":{"player":"0d6c8002-a841-4dc7-aee5-41fca0b0bad9"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[0,212773216715264,31063563611216],"kitty":131108,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"pass"},{"seat":0,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[167,0,0,1111638272,8876265472,0,0,8,0,2199023255552,35184372088832,0,281474976710656,0,0,38654705664,3377699720527872,0,76561193665298432,0,0,562949953421312,0,0,206158430208]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":120},{"seat":1,"net":-60},{"seat":2,"net":-60}],"capped":false}}}}'),
	('01a2c4ff-0f95-7a15-9b87-808acf3ccece', NULL, NULL, 41, 1, 1, 'dou_dizhu', 'finished', '\xbd1331506629351427ab5000a6259f693a5822b854b0f6dac6ddc86452261705', '{cd34987b-73cb-497e-a4f8-958171207825,3c2c4a48-a413-47cf-85b8-4e4b2271e61b,40e49e3e-9dd9-4ff3-9e77-eb75a6edb993}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"finished","version":41,"at":"2026-12-30T03:29:40.376Z","clock_started":"2026-12-30T03:29:40.376Z","host":0,"seats":[{"occupant":{"player":"cd34987b-73cb-497e-a4f8-958171207825"},"buy_in":480},{"occupant":{"player":"3c2c4a48-a413-47cf-85b8-4e4b2271e61b"},"buy_in":480},{"occupant":{"player":"40e49e3e-9dd9-4ff3-9e77-eb75a6edb993"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[260611376152577,0,72075395070657956],"kitty":25904021504,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"call"},{"seat":1,"type":"pass"},{"seat":2,"type":"pass"}]},"doubles":[false,false,false],"cardplay":{"landlord":0,"turns":[16,16384,0,262144,4194304,0,549755813888,2199023255552,0,562949953421312,4503599627370496,0,0,10,0,12288,83886080,0,0,2560,0,167772160,38654705664,0,0,3659174697238592,0,0,274877906944]},"score":{"winner":"peasants","spring":false,"bombs":0,"net":[{"seat":0,"net":-20},{"seat":1,"net":10},{"seat":2,"net":10}],"capped":false}}}}'),
	('01a2c4ff-1238-7826-8ec2-d9e8bde26d89', NULL, NULL, 4, 1, 1, 'dou_dizhu', 'cancelled', '\xb5f67b23dab20646b8b8e15abcb9787f249e58696c69324248647811664a34fb', '{069df6c6-f7ff-4e87-9109-b14975ed1f37}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"cancelled","version":4,"at":"2026-12-30T03:29:40.415Z","clock_started":"2026-12-30T03:29:40.415Z","host":0,"seats":[{"occupant":{"player":"069df6c6-f7ff-4e87-9109-b14975ed1f37"},"buy_in":480,"left":true},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c4ff-124e-7a4e-9790-fe6ef8824d27', '2026-12-31 03:29:40.454+00', '2026-12-31 03:29:40.43+00', 8, 1, 1, 'dou_dizhu', 'active', '\xd7a95f0ebc0e1f8d73b55ed5fb2336f623545c53ee17a5bfcde775dd487a087a', '{f791a5fb-a773-4499-838d-6a5570117262}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":8,"at":"2026-12-30T03:29:40.454Z","clock_started":"2026-12-30T03:29:40.454Z","host":0,"seats":[{"occupant":{"player":"f791a5fb-a773-4499-838d-6a5570117262"},"buy_in":480,"escrow":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"playing","ready":["斗地主 3",null,null],"deals":1,"hands":[77141401272601,73756696421352548,7230955470041218],"kitty":2625536,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"pass"},{"seat":1,"type":"bid","points":2},{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[2560]},"score":null}}}'),
	('01a2c4ff-1295-7475-87d9-f7130ef477dc', '2026-12-30 04:29:40.706+00', '2026-12-30 03:59:40.501+00', 14, 1, 1, 'dou_dizhu', 'active', '\xc5da93189daf31165a2172c20f8ce204359db2175a52e755fa10cc31e68d02fd', '{f5726b2c-5c2f-4599-9d0e-f39b749957b7,238e785a-d766-4c1f-8a1d-4aa5c1d81898,e029e246-9685-460d-ab1f-69b259461422}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"rob","doubling":true},"seating":"matchmaking","ranked":true}', '{"seating":"matchmaking","ranked":true,"status":"active","version":14,"at":"2026-12-30T03:29:40.706Z","clock_started":"2026-12-30T03:29:40.706Z","host":0,"seats":[{"occupant":{"player":"f5726b2c-5c2f-4599-9d0e-f39b749957b7"},"buy_in":480,"escrow":480},{"occupant":{"player":"238e785a-d766-4c1f-8a1d-4aa5c1d81898"},"buy_in":480,"escrow":480},{"occupant":{"player":"e029e246-9685-460d-ab1f-69b259461422"},"buy_in":480,"escrow":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"rob","doubling":true},"phase":"playing","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[76715705180880896,2850039642310146,1499048418752832],"kitty":21541945344,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"call"},{"seat":2,"type":"pass"},{"seat":0,"type":"rob"},{"seat":1,"type":"pass"}]},"doubles":[true,false,false],"cardplay":{"landlord":0,"turns":[50725053]},"score":null}}}'),
	('01a2c4ff-136e-7008-83af-8ef57542577f', NULL, NULL, 5, 1, 1, 'san_gong', 'finished', '\x6874984ce3809b9ea4a999c22268c50fc2cefc278767d79a07a9b858a2b529ec', '{3818f5c6-e78c-4286-99d9-9606fc26c521}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":5,"at":"2026-12-30T03:29:40.759Z","clock_started":"2026-12-30T03:29:40.759Z","host":0,"seats":[{"occupant":{"player":"3818f5c6-e78c-4286-99d9-9606fc26c521"},"left":true}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":4,"turns":["open"],"last_round":{"dealer":{"cards":["3H","QC","AD"],"kind":"dan_gong","points":4},"hands":[{"seat":0,"cards":["9H","9S","2D"],"kind":"wu_gong","points":0,"bet":25,"net":-25,"outcome":"loss"}],"round":3,"commitment":"de782b116478921162ea7a8daa475d2096a14c68309da5bb3df2e619536658c5","server_seed":"21ad89e34313c28af6dd204b36320aabb5686b7aebb020858360d427ba9e2c6d","client_seeds":["三公 3"]}}}}'),
	('01a2c4ff-13b6-75ba-bc53-9d9913200a55', NULL, NULL, 9, 1, 1, 'san_gong', 'finished', '\x4a563525b0f658245e293b334a29dabd6b6d1c2a087ef9189bdc0cdd381cf2b9', '{80504218-c172-4119-9d81-72cf9a724ff1,966052a5-c851-4ef5-8036-9b02e42bee2f}', '3PFHN4CF', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"finished","version":9,"at":"2026-12-30T03:29:40.877Z","clock_started":"2026-12-30T03:29:40.853Z","host":1,"seats":[{"occupant":{"player":"80504218-c172-4119-9d81-72cf9a724ff1"},"left":true},{"occupant":{"player":"966052a5-c851-4ef5-8036-9b02e42bee2f"},"left":true}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":3,"turns":["open","open"],"last_round":{"dealer":{"cards":["3C","4D","9S"],"kind":"wu_gong","points":6},"hands":[{"seat":0,"cards":["KS","JC","8H"],"kind":"shuang_gong","points":8,"bet":25,"net":25,"outcome":"win"}],"round":3,"commitment":"2ede96e7d0d674454fa9c54ac02d98067c23537f0853f417a6aa782863360398","server_seed":"8857561b855ef94f197ef4867f0a7db627a607b90b2bcdcc838cdded7ca54702","client_seeds":["三公 6",""]}}}}'),
	('01a2c4ff-141f-760b-8a38-6cf922d7bb46', '2026-12-31 03:29:40.905+00', '2026-12-31 03:29:40.895+00', 2, 1, 1, 'san_gong', 'active', '\xf918c27be2898a4733e00822d7ad6412b14933ac4ba3bcdf7fc04fc6e89a257c', '{34113eb3-f6f0-4452-8c63-2f2672cf0e19}', NULL, NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"classic","seats":1},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":2,"at":"2026-12-30T03:29:40.905Z","clock_started":"2026-12-30T03:29:40.905Z","host":0,"seats":[{"occupant":{"player":"34113eb3-f6f0-4452-8c63-2f2672cf0e19"}}],"game":{"san_gong":{"options":{"rules":"classic","seats":1},"round":2,"turns":["open"],"last_round":{"dealer":{"cards":["TC","3C","TD"],"kind":"wu_gong","points":3},"hands":[{"seat":0,"cards":["6D","8C","AD"],"kind":"wu_gong","points":5,"bet":25,"net":25,"outcome":"win"}],"round":1,"commitment":"101a0e9ce2a481fb50338730d1c26fe24713abbd761a010254cb6bb10ae4e729","server_seed":"1884ba53c6b942e49408b8fd8f1942e52db72c42f9de1d8f0009aad9ea60c6e1","client_seeds":["三公 1"]}}}}'),
	('01a2c4ff-1470-7543-96bc-17c4d2648f7f', NULL, NULL, 33, 1, 1, 'memory', 'finished', '\xc57c4b8653a0bae797ae4ee6767b3d1ce0ef1e15b683d1e8bb1df06f5329fc8f', '{f87a11f3-b243-4056-b643-8e501f60fb15}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"finished","version":33,"at":"2026-12-30T03:29:41.481Z","clock_started":"2026-12-30T03:29:41.481Z","host":0,"seats":[{"occupant":{"player":"f87a11f3-b243-4056-b643-8e501f60fb15"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[5,6,7,5,4,1,6,2,3,4,0,7,0,2,1,3],"matched":65535,"up":[],"moves":32,"started_at":"2026-12-30T03:29:40.991Z","elapsed_ms":490}}}'),
	('01a2c4ff-143c-78a3-9360-99751ff9c7ee', '2026-12-30 04:29:40.951+00', '2026-12-30 03:59:40.924+00', 5, 1, 1, 'san_gong', 'active', '\x3ba92cbec659a2ed968798dadb71b1dc6215e14945700a5e0ff0d18442f357d4', '{78bd86e4-2b05-4872-a095-9a052eae6705,8ca251cb-2dbd-44f5-991a-bfe10be62297}', '9TEKK3CN', NULL, NULL, '{"game":"san_gong","san_gong":{"rules":"no_commission","seats":2},"seating":"invite","ranked":true}', '{"seating":"invite","ranked":true,"status":"active","version":5,"at":"2026-12-30T03:29:40.962Z","clock_started":"2026-12-30T03:29:40.951Z","host":0,"seats":[{"occupant":{"player":"78bd86e4-2b05-4872-a095-9a052eae6705"},"escrow":25},{"occupant":{"player":"8ca251cb-2dbd-44f5-991a-bfe10be62297"}}],"game":{"san_gong":{"options":{"rules":"no_commission","seats":2},"round":2,"turns":[{"bet":{"amount":25,"client_seed":"三公 4"}},"open"],"last_round":{"dealer":{"cards":["4C","JD","QC"],"kind":"shuang_gong","points":4},"hands":[{"seat":0,"cards":["2C","4S","TH"],"kind":"wu_gong","points":6,"bet":25,"net":12,"outcome":"win"},{"seat":1,"cards":["3D","2D","5S"],"kind":"wu_gong","points":0,"bet":25,"net":-25,"outcome":"loss"}],"round":1,"commitment":"27f56cfb1440a2ffb74b93dc2e0f8d61fbd7c9a6bd4301dc418aef60044c5fef","server_seed":"40d96f515e6d5d6bae3f7a5800628b7c05ad2874cee2ebc4fc670a57b7d40ba7","client_seeds":["三公 2","三公 3"]}}}}'),
	('01a2c4ff-167b-70a7-8f18-9357dc549444', '2026-12-31 03:29:41.576+00', '2026-12-31 03:29:41.499+00', 6, 1, 1, 'memory', 'active', '\x01b0cf70ea7333d82d165726c8a48827a127ae7a63627250b70942a92f1752c6', '{a349b67e-c13e-4946-9ba5-a99fd53aed17}', NULL, NULL, NULL, '{"game":"memory","memory":{"rows":4,"cols":4},"seating":"solo","ranked":true}', '{"seating":"solo","ranked":true,"status":"active","version":6,"at":"2026-12-30T03:29:41.576Z","clock_started":"2026-12-30T03:29:41.576Z","host":0,"seats":[{"occupant":{"player":"a349b67e-c13e-4946-9ba5-a99fd53aed17"}}],"game":{"memory":{"options":{"rows":4,"cols":4},"client_seed":"","symbols":[0,0,5,3,6,2,7,6,2,1,5,1,4,7,4,3],"matched":3,"up":[4],"moves":5,"started_at":"2026-12-30T03:29:41.515Z","elapsed_ms":61}}}'),
	('01a2c4ff-17cb-73d6-a71d-3ff45c41d145', NULL, NULL, 40, 1, 2, 'dou_dizhu', 'finished', '\xbdc8ddd98967e9f876d0d8b0582daae9a1a904e0c1f2d07d945bb3be0fbf8dc3', '{8962f066-0788-4cbb-ba99-63bd881615c1,26f375c0-eacb-4b5c-acec-16c35a44ccd9,0d7f28ba-57fd-467d-a03d-f6d7d0f472bd}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false}}', NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"matchmaking","ranked":true,"terms":{"fee_percent":5}}', '{"seating":"matchmaking","ranked":true,"terms":{"fee_percent":5},"status":"finished","version":40,"at":"2026-12-30T03:29:42.435Z","clock_started":"2026-12-30T03:29:42.435Z","host":0,"seats":[{"occupant":{"player":"8962f066-0788-4cbb-ba99-63bd881615c1"},"buy_in":480},{"occupant":{"player":"26f375c0-eacb-4b5c-acec-16c35a44ccd9"},"buy_in":480},{"occupant":{"player":"0d7f28ba-57fd-467d-a03d-f6d7d0f472bd"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3","斗地主 4","斗地主 5"],"deals":1,"hands":[0,594991644672,246584560382337],"kitty":4398047035394,"auction":{"first_bidder":1,"bids":[{"seat":1,"type":"bid","points":1},{"seat":2,"type":"pass"},{"seat":0,"type":"bid","points":2}]},"doubles":[null,null,null],"cardplay":{"landlord":0,"turns":[6,3072,0,589824,100663296,0,206158430208,1407374883553280,0,0,8,0,512,131072,0,4294967296,17592186044416,0,562949953421312,72057594037927936,0,16492674416640,0,0,2251799813685248,0,0,4503599627370496,0,0,9437296]},"score":{"winner":"landlord","spring":false,"bombs":1,"net":[{"seat":0,"net":80},{"seat":1,"net":-40},{"seat":2,"net":-40}],"capped":false}}}}'),
	('01a2c4ff-1708-79c1-a461-cd6eca349fe4', NULL, NULL, 36, 1, 2, 'dou_dizhu', 'finished', '\x2230a441232a0fb6aa2d83bce6bb4b3b25cc011f4a180ecd84af323570c247cc', '{208256c4-ecbc-4b09-ac42-4faa6dd05d6b}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake": 10, "bidding": "points", "doubling": false},"seating":"solo","ranked":false,"terms":{"legal_hints":true,"unranked_because":"tournament","tournament":{"id":"01a2c4ff-16e9-74e4-9795-d2d3389d60c3","number":1,"games":2,"closes_at":"2026-12-31T03:34:41.581Z"}}}', '{"seating":"solo","ranked":false,"terms":{"legal_hints":true,"unranked_because":"tournament","tournament":{"id":"01a2c4ff-16e9-74e4-9795-d2d3389d60c3","number":1,"games":2,"closes_at":"2026-12-31T03:34:41.581Z"}},"status":"finished","version":36,"at":"2026-12-30T03:29:41.789Z","clock_started":"2026-12-30T03:29:41.789Z","host":0,"seats":[{"occupant":{"player":"208256c4-ecbc-4b09-ac42-4faa6dd05d6b"},"buy_in":480,"bankroll":450},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[17181967232,119476385235992,0],"kitty":274878201856,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":2,"turns":[458757,0,0,675813440,141914645987328,0,0,2,0,274877906944,2199023255552,0,17592186044416,281474976710656,0,4503599627370496,72057594037927936,0,0,32,0,562949953421312,0,0,1125899906842624,0,0,2251799813685248,0,0,40960]},"score":{"winner":"landlord","spring":false,"bombs":0,"net":[{"seat":0,"net":-30},{"seat":1,"net":-30},{"seat":2,"net":60}],"capped":false}}}}'),
	('01a2c4ff-1c55-7b66-9616-f308f8f86895', '2026-12-30 04:29:43.004+00', '2026-12-30 03:59:42.997+00', 4, 1, 2, 'dou_dizhu', 'active', '\x7789214830c1580d23a17e2bf430fd3ec20573bf3824e010b59cea7280862189', '{7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7,bb2b445d-0544-4d69-b4c2-708a7c9f77f9}', 'JW74HYA3', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"room":{"hands":3,"bot_level":"medium","hands_before":0,"hands_played":0,"scores":[],"removed":[]},"status":"active","version":4,"at":"2026-12-30T03:29:43.004Z","clock_started":"2026-12-30T03:29:43.004Z","host":0,"seats":[{"occupant":{"player":"7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},{"occupant":{"player":"bb2b445d-0544-4d69-b4c2-708a7c9f77f9"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"ready","ready":[null,null,null],"deals":0,"hands":[0,0,0],"kitty":0,"auction":{"first_bidder":0,"bids":[]},"doubles":[null,null,null],"cardplay":null,"score":null}}}'),
	('01a2c4ff-1a42-718d-9389-c96b6eb4c08d', NULL, NULL, 54, 1, 2, 'dou_dizhu', 'finished', '\x0b3b39c2837cdcaa3ee7a5359764609353f55633adf4d6d349acfcd6cb5e4214', '{7d2e4b76-0d5b-41e1-a636-bfc95b79baee,eb657fb4-498d-40b1-be5f-26216cb9e268}', 'NTWJEDNT', NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"room":{"hands":1,"bot_level":"medium","hands_before":0,"hands_played":1,"scores":[{"player_id":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee","points":30,"hands":1,"won":1,"last_hand":1},{"bot_seat":1,"points":-60,"hands":1,"won":0,"last_hand":1},{"player_id":"eb657fb4-498d-40b1-be5f-26216cb9e268","points":30,"hands":1,"won":1,"last_hand":1}],"removed":[]},"status":"finished","version":54,"at":"2026-12-30T03:29:42.977Z","clock_started":"2026-12-30T03:29:42.977Z","host":0,"seats":[{"occupant":{"player":"7d2e4b76-0d5b-41e1-a636-bfc95b79baee"},"buy_in":480},{"occupant":{"bot":"easy"},"buy_in":480},{"occupant":{"player":"eb657fb4-498d-40b1-be5f-26216cb9e268"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 4",null,"斗地主 5"],"deals":1,"hands":[0,2147483648,70506183262208],"kitty":70869057536,"auction":{"first_bidder":2,"bids":[{"seat":2,"type":"bid","points":1},{"seat":0,"type":"pass"},{"seat":1,"type":"bid","points":3}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[3940649673949192,0,0,145209658779648,0,0,262144,4194304,0,67108864,8589934592,0,274877906944,35184372088832,0,4503599627370496,72057594037927936,0,0,16,0,8388608,281474976710656,0,0,934,0,0,805306368,51539607552,0,0,150994944,0,0,1578049,0,0,49152,0,0,12644383719424,0,0,17592186044416]},"score":{"winner":"peasants","spring":false,"bombs":0,"net":[{"seat":0,"net":30},{"seat":1,"net":-60},{"seat":2,"net":30}],"capped":false}}}}'),
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', NULL, NULL, 45, 1, 2, 'dou_dizhu', 'finished', '\xc1e823a11f95fe10b00fce2e8494062ea428ee5c6abc7e1675a48336ad636d9b', '{94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91}', NULL, NULL, NULL, '{"game":"dou_dizhu","dou_dizhu":{"stake":10,"bidding":"points","doubling":false},"seating":"solo","ranked":true,"terms":{"fee_percent":5}}', '{"seating":"solo","ranked":true,"terms":{"fee_percent":5},"status":"finished","version":45,"at":"2026-12-30T03:29:43.297Z","clock_started":"2026-12-30T03:29:43.297Z","host":0,"seats":[{"occupant":{"player":"94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480},{"occupant":{"bot":"medium"},"buy_in":480}],"game":{"dou_dizhu":{"options":{"stake":10,"bidding":"points","doubling":false},"phase":"finished","ready":["斗地主 3",null,null],"deals":1,"hands":[780958835957762,72066390130950144,0],"kitty":103081312256,"auction":{"first_bidder":0,"bids":[{"seat":0,"type":"bid","points":1},{"seat":1,"type":"bid","points":2},{"seat":2,"type":"pass"}]},"doubles":[null,null,null],"cardplay":{"landlord":1,"turns":[12,192,0,36864,5242880,0,0,16777216,0,34359738368,1099511627776,0,1125899906842624,0,4503599627370496,0,0,32,134217728,17592186044416,0,2251799813685248,0,0,16,35184372088832,0,983040,0,0,755924729856,3840,0,0,3489660929,0,0,281474976710656]},"score":{"winner":"peasants","spring":false,"bombs":2,"net":[{"seat":0,"net":80},{"seat":1,"net":-160},{"seat":2,"net":80}],"capped":false}}}}'),
	('01a2c4ff-1c6c-7687-abe2-49a912eeb7d1', '2026-12-30 04:29:43.079+00', '2026-12-30 03:59:43.02+00', 6, 1, 2, 'memory', 'active', '\xf9d02a7551fa1c051e2622244755d53acdcdb73227dddc22de25d0ffe995cb38', '{9117882c-a7d3-4574-b795-34a193b0c2f1,2900095a-fc58-4747-9c09-d22bb0a9c3f2}', 'EFR3EXAF', NULL, NULL, '{"game":"memory","memory":{"rows":2,"cols":4,"seats":2},"seating":"invite","ranked":false}', '{"seating":"invite","ranked":false,"status":"active","version":6,"at":"2026-12-30T03:29:43.079Z","clock_started":"2026-12-30T03:29:43.079Z","host":0,"seats":[{"occupant":{"player":"9117882c-a7d3-4574-b795-34a193b0c2f1"}},{"occupant":{"player":"2900095a-fc58-4747-9c09-d22bb0a9c3f2"}}],"game":{"memory":{"options":{"rows":2,"cols":4,"seats":2},"client_seed":"","symbols":[3,2,1,0,0,3,1,2],"matched":0,"up":[0,1],"moves":2,"started_at":"2026-12-30T03:29:43.066Z","elapsed_ms":13,"contest":{"ready":["",""],"turn":1,"pairs":[{"seat":0,"pairs":0},{"seat":1,"pairs":0}],"passes":0,"winners":[]}}}}');

INSERT INTO public.statistics VALUES
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 1, 0, -60, 0, 0, 'dou_dizhu', '{}'),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 1, 0, -30, 0, 0, 'dou_dizhu', '{}'),
	('a448495a-89b2-4fc0-8cf4-190524865755', 1, 1, 20, 0, 0, 'dou_dizhu', '{}'),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 1, 1, 20, 0, 0, 'dou_dizhu', '{}'),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 1, 0, -40, 1, 0, 'dou_dizhu', '{}'),
	('c380606c-158a-48af-a962-020728986ed4', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 2, 1, 0, 0, 0, 'san_gong', '{}'),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 3, 2, 25, 0, 0, 'san_gong', '{}'),
	('062cddce-45ed-494f-9158-50d28d2def90', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('868e777d-c2af-4330-92de-29a5430cdb85', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('b61999b3-dd65-4619-bcb7-103461185717', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 1, 1, 120, 1, 1, 'dou_dizhu', '{}'),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 1, 1, 10, 0, 0, 'dou_dizhu', '{}'),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 1, 1, 10, 0, 0, 'dou_dizhu', '{}'),
	('cd34987b-73cb-497e-a4f8-958171207825', 1, 0, -20, 1, 0, 'dou_dizhu', '{}'),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 2, 1, 0, 0, 0, 'san_gong', '{}'),
	('80504218-c172-4119-9d81-72cf9a724ff1', 3, 1, -25, 0, 0, 'san_gong', '{}'),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 1, 1, 25, 0, 0, 'san_gong', '{}'),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 1, 0, -25, 0, 0, 'san_gong', '{}'),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 1, 1, 12, 0, 0, 'san_gong', '{}'),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 1, 0, 0, 0, 0, 'dou_dizhu', '{}'),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 1, 0, -40, 0, 0, 'dou_dizhu', '{}'),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 1, 0, -40, 0, 0, 'dou_dizhu', '{}'),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 1, 1, 80, 1, 1, 'dou_dizhu', '{}'),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 1, 1, 0, 0, 0, 'dou_dizhu', '{}'),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 1, 1, 0, 0, 0, 'dou_dizhu', '{}');
INSERT INTO public.tokens VALUES
	('\x8878c162c458fbff66cbda9008439e040da44b670a1893486dc4206177f1f561', '46b19dcf-a48b-45e6-b321-f06896ab7800', '2028-01-01 03:29:31.179132+00'),
	('\x3ab4f580450b3ea3746ae2317c6c2dbcfb84a1ecc8854457ec8ebe46dfc7b495', 'a8ccd881-09e2-42b7-b2fa-42760eaa1d0c', '2028-01-01 03:29:33.30794+00'),
	('\x598d4e09ae939186e9c51a7ad8d6e527fb06cba6639fdb78a2bd3576c26695e3', '4c9df5a8-ca7f-4b28-bace-2cd36f6802fb', '2028-01-01 03:29:33.358653+00'),
	('\x1c67c0a5523fd8bc0c9e0c455b855e1c8efdbee0c17f94524964e0bc97f355e7', 'c98970f9-d44e-40cd-8573-03d065bdfd35', '2028-01-01 03:29:33.372834+00'),
	('\x523418ddd8081c4ff97ca8136dd288d4eabfdb7cedce835318567b58b1f63e08', 'b7bbd164-e016-4f6f-81ed-0a6e7880c025', '2028-01-01 03:29:33.57192+00'),
	('\x51c705281bec2e7638f66622ff9bcc4044d7b671a930a115eba32cd99e833d51', 'a448495a-89b2-4fc0-8cf4-190524865755', '2028-01-01 03:29:33.586399+00'),
	('\x768d29a549218a45a2114c7de3b35a3c0242b54b573c9e68db627932c3728699', '448821a6-4baa-4e9f-9e83-88872083fbcd', '2028-01-01 03:29:33.593808+00'),
	('\x438a28981036d8146eaca77ea47068c571f250ae2a2a0e5a4b0ecea6df7cf770', 'c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', '2028-01-01 03:29:34.074419+00'),
	('\x9cb64f8ffd1fa4d812689df44b8f141728b3773844280250fe85748e49046781', '2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', '2028-01-01 03:29:34.103034+00'),
	('\x602f91b780123b42166ba0ebb43c7495268e578441f88a11f7f4ccb85402e90d', 'e2e1026e-f185-421c-8c16-1549fbeebfbc', '2028-01-01 03:29:34.148325+00'),
	('\xe09035cbfd7b015eb42a755c233487c035d74e6611e859b1f38c3e4b2f671279', 'def5ceaf-4450-4d13-bd31-985cdf6f192d', '2028-01-01 03:29:34.164582+00'),
	('\x7efdd6cbbdd6dfb4fb091f8a223ecbefcb58aee6edd7060b5a9f8e54566f687f', 'f01ce15a-55da-492f-ac5a-a757d812f859', '2028-01-01 03:29:34.172516+00'),
	('\x051b82bacdf46f07b104bafac6872ef777415b397605b0a86e43d2d9202684ca', 'c380606c-158a-48af-a962-020728986ed4', '2028-01-01 03:29:34.466827+00'),
	('\x2df1bd614d04ce13ee9ebfb2b02711dff8df079ee96918975188a237d3865c29', 'd6632540-52c8-484c-a6b6-c1dca9d2986f', '2028-01-01 03:29:34.530564+00'),
	('\xcb73d2b338b0588a750d60ad08fac2afde6495af72440797791abd89ba167fe7', '2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', '2028-01-01 03:29:34.538057+00'),
	('\x351445d61f7cf8fadbbdd1407029634b155fd967337d67152740e159af81c719', '062cddce-45ed-494f-9158-50d28d2def90', '2028-01-01 03:29:34.656227+00'),
	('\x408a99d5cf971e70e9f32671a2951166f13438b8e489b1391f44d0b4b23856a6', '868e777d-c2af-4330-92de-29a5430cdb85', '2028-01-01 03:29:34.685956+00'),
	('\x429636c3d055b070146bbfa64fc58f1f67cd4be1a09097565a6941bd13b0258f', 'b61999b3-dd65-4619-bcb7-103461185717', '2028-01-01 03:29:34.692446+00'),
	('\xd88277e48fb06db3b32a240673f7c34c022bc37eef28cc3877855154bac05de4', '8d1e6810-dbe3-4c59-a26e-34a5ca744040', '2028-01-01 03:29:34.768765+00'),
	('\xab100d01fb752ed11c95f1eac7637074d9c84f236719dd46969cf76b8727c963', 'c972a7aa-e7a5-497f-94c6-573455769008', '2028-01-01 03:29:35.67633+00'),
	('\x0f8b15c685f040c79e4e66ad3aed1e270b5c610d98150e26d4edc145fea1a1c5', '852270c9-03fd-430c-9647-2164aa0dfb3b', '2028-01-01 03:29:39.31574+00'),
	('\x981d263a0ca6f66eb9969ff7155d2d6539a410db620d2a2af555ebda3b82084a', 'e5a480cf-53bd-46fc-9ed2-5a322459e8fe', '2028-01-01 03:29:39.43194+00'),
	('\xc12407e50ed643cc9268a7b90a5db23c576aab2fe9291a09b4250c833e3995de', '0d6c8002-a841-4dc7-aee5-41fca0b0bad9', '2028-01-01 03:29:39.442292+00'),
	('\x8ea315a784eeff40b3d7ce478c692bc404103f5cf526116a973cfc92b6cf64a1', 'cd34987b-73cb-497e-a4f8-958171207825', '2028-01-01 03:29:39.705554+00'),
	('\xf177fbcbaccdb515c4360548bc290bf3bc967278142ea6b98f6c03ec96cd01d3', '3c2c4a48-a413-47cf-85b8-4e4b2271e61b', '2028-01-01 03:29:39.714063+00'),
	('\xe327f520c681de80440d9d1fdeb84f5a211bb4c5bc54cdcf1f596cb6c02702ba', '40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', '2028-01-01 03:29:39.720174+00'),
	('\x52f0c2e34e4f66535efa48e243262629eb8e281c396478f709ca3b6ca0646766', '069df6c6-f7ff-4e87-9109-b14975ed1f37', '2028-01-01 03:29:40.402361+00'),
	('\x27d1c77f4af88b3b6b48961f5f342ba4de84ae8d5b1a8e4f6142ee9de5063443', 'f791a5fb-a773-4499-838d-6a5570117262', '2028-01-01 03:29:40.42534+00'),
	('\xb0a2f2769c8593e8cc0d4e05f28b2b31b84ad315c9103908ad722c1bc780a825', 'f5726b2c-5c2f-4599-9d0e-f39b749957b7', '2028-01-01 03:29:40.470131+00'),
	('\x5df731378e9f381047e7fa5cc0e0c3c72bda07993060b3683badeceb1154d7b3', '238e785a-d766-4c1f-8a1d-4aa5c1d81898', '2028-01-01 03:29:40.478152+00'),
	('\x1e07d6e087cefc7c344e14b2f36961b7d20907f2d269a4ca7ca3cbb26249dab9', 'e029e246-9685-460d-ab1f-69b259461422', '2028-01-01 03:29:40.488692+00'),
	('\xc585b457050415f769edb3c57d55ddc46be539810d507b9e51d4cdfcd15c7934', '3818f5c6-e78c-4286-99d9-9606fc26c521', '2028-01-01 03:29:40.714841+00'),
	('\x4058651fd3393be2602b35c3f14891c3c1b7612159fddb005142e418a3ded4c2', '80504218-c172-4119-9d81-72cf9a724ff1', '2028-01-01 03:29:40.772957+00'),
	('\xe1abff3507577467196b4ba0240b394f3ff39cd48f1fcb443a3aa4a3fcbce9b7', '966052a5-c851-4ef5-8036-9b02e42bee2f', '2028-01-01 03:29:40.78453+00'),
	('\xccf57d4b11f891b5c4ee79bec0d301f28b94c382852c4656ff1b066b6e58bad2', '34113eb3-f6f0-4452-8c63-2f2672cf0e19', '2028-01-01 03:29:40.889422+00'),
	('\x87bb5c0d8211d1c339691ce893d3c250ae43de00f69b1461e57608d59fbda762', '78bd86e4-2b05-4872-a095-9a052eae6705', '2028-01-01 03:29:40.914772+00'),
	('\x670cf4fa714356563eb4967557df8ddcea19ddfe27bcc39d1fac49a4a47bc312', '8ca251cb-2dbd-44f5-991a-bfe10be62297', '2028-01-01 03:29:40.919854+00'),
	('\xbae2430dbbc1a3ca3b003596a37eb15445a74738e8e8b7f8399c9a0df6a045c3', 'f87a11f3-b243-4056-b643-8e501f60fb15', '2028-01-01 03:29:40.972421+00'),
	('\xffb6adeca8189c71a2134933c725db90588660d7cdd4131ad688982865dc6e07', 'a349b67e-c13e-4946-9ba5-a99fd53aed17', '2028-01-01 03:29:41.494939+00'),
	('\x01c39e866e23396ceb6f26cb91bdf7acb4bf10e3f8633e79880ce3f6e32eee1c', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '2028-01-01 03:29:41.627197+00'),
	('\x7f89b1e107986d93437e329491e27393893088923cc884a76f6ad70ff6e07ee4', '8962f066-0788-4cbb-ba99-63bd881615c1', '2028-01-01 03:29:41.807844+00'),
	('\xe1368dbb08749f9c706f4b01b4bef8dcb12e5874890fdc55e517ba27e6711109', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '2028-01-01 03:29:41.81688+00'),
	('\xcecdcfc1827f30101e2b6d9db5abc4d978d52cea1111d07b4640d70385317ff4', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '2028-01-01 03:29:41.824998+00'),
	('\x5c82c2a562abdd1f0b7fcc2a4f012de22e89689e3f11e9c0868023295b477d13', '7d2e4b76-0d5b-41e1-a636-bfc95b79baee', '2028-01-01 03:29:42.449454+00'),
	('\x1b65079e2acb773b30c4be31b1596497f3efc7ec8bcd2f94afd3b855e3c1a4f7', 'eb657fb4-498d-40b1-be5f-26216cb9e268', '2028-01-01 03:29:42.460216+00'),
	('\x197ad0621f7dda609c096bbf4c6fb9fa0443f4af7333d6aa7743bdb144b17d67', '7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', '2028-01-01 03:29:42.987374+00'),
	('\xc804f28b029d5bff593a917011f5c9895ef67b84b3f0144231d3f0d835a01db6', 'bb2b445d-0544-4d69-b4c2-708a7c9f77f9', '2028-01-01 03:29:42.993505+00'),
	('\xf59637c559aec925a374571a564b0213b9e9406380d40b71163d12fd909e5658', '9117882c-a7d3-4574-b795-34a193b0c2f1', '2028-01-01 03:29:43.011305+00'),
	('\xb3197281b9cb8429094a694ef4349e958268612514a1ac2ff3e54479554b4af5', '2900095a-fc58-4747-9c09-d22bb0a9c3f2', '2028-01-01 03:29:43.016026+00'),
	('\xcf16119cc2ff8212aa688de3ba01ad3bbe1e4960397029151efbb2d6dc85f5c3', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '2028-01-01 03:29:43.126403+00');
INSERT INTO public.tournament_results VALUES
	('01a2c4ff-16e9-74e4-9795-d2d3389d60c3', '208256c4-ecbc-4b09-ac42-4faa6dd05d6b', '01a2c4ff-1708-79c1-a461-cd6eca349fe4', 1, -450, NULL),
	('01a2c4ff-16dd-70bd-9e29-0a8d5e65a966', '8962f066-0788-4cbb-ba99-63bd881615c1', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 1, -80, NULL),
	('01a2c4ff-16dd-70bd-9e29-0a8d5e65a966', '26f375c0-eacb-4b5c-acec-16c35a44ccd9', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 1, 40, NULL),
	('01a2c4ff-16dd-70bd-9e29-0a8d5e65a966', '0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', '01a2c4ff-17cb-73d6-a71d-3ff45c41d145', 1, 40, NULL);
INSERT INTO public.tournaments OVERRIDING SYSTEM VALUE VALUES
	('01a2c4ff-16dd-70bd-9e29-0a8d5e65a966', 1, '2026-12-30 03:29:41.602+00', '2026-12-30 03:29:41.581+00', '2026-12-31 03:29:41.581+00', 300, '杯', 'dou_dizhu', '{"stake": 10, "bidding": "points", "doubling": false}', '[]', '{}', NULL, 3, true, NULL, NULL, 0, '[]', NULL, NULL, false, 'open', NULL, 0, NULL, NULL, NULL),
	('01a2c4ff-16e9-74e4-9795-d2d3389d60c3', 2, '2026-12-30 03:29:41.614+00', '2026-12-30 03:29:41.581+00', '2026-12-31 03:29:41.581+00', 300, '杯', 'dou_dizhu', '{"stake": 10, "bidding": "points", "doubling": false}', '["medium", "medium"]', '{}', 2, NULL, false, NULL, NULL, 10, '[]', NULL, NULL, false, 'open', NULL, 0, NULL, NULL, NULL);

INSERT INTO public.voids VALUES
	('01a2c4ff-1cdb-7232-a3e2-0c9dea0713c3', '94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', '2026-12-30 03:29:43.324+00', -76, -76);
INSERT INTO public.wallets VALUES
	('46b19dcf-a48b-45e6-b321-f06896ab7800', 940, 0, 3),
	('a8ccd881-09e2-42b7-b2fa-42760eaa1d0c', 1000, 0, 1),
	('4c9df5a8-ca7f-4b28-bace-2cd36f6802fb', 1000, 0, 1),
	('f791a5fb-a773-4499-838d-6a5570117262', 520, 480, 2),
	('c98970f9-d44e-40cd-8573-03d065bdfd35', 970, 0, 3),
	('9117882c-a7d3-4574-b795-34a193b0c2f1', 1000, 0, 1),
	('2900095a-fc58-4747-9c09-d22bb0a9c3f2', 1000, 0, 1),
	('f5726b2c-5c2f-4599-9d0e-f39b749957b7', 520, 480, 2),
	('b7bbd164-e016-4f6f-81ed-0a6e7880c025', 960, 0, 3),
	('448821a6-4baa-4e9f-9e83-88872083fbcd', 1020, 0, 3),
	('a448495a-89b2-4fc0-8cf4-190524865755', 1020, 0, 3),
	('238e785a-d766-4c1f-8a1d-4aa5c1d81898', 520, 480, 2),
	('e029e246-9685-460d-ab1f-69b259461422', 520, 480, 2),
	('c53d12d6-a3f9-4866-a3a2-3ab20a1db1f8', 1000, 0, 3),
	('2ffb856c-c5cf-43f7-82be-dfc47ea3bbbb', 520, 480, 2),
	('e2e1026e-f185-421c-8c16-1549fbeebfbc', 520, 480, 2),
	('def5ceaf-4450-4d13-bd31-985cdf6f192d', 520, 480, 2),
	('f01ce15a-55da-492f-ac5a-a757d812f859', 520, 480, 2),
	('3818f5c6-e78c-4286-99d9-9606fc26c521', 975, 0, 5),
	('c380606c-158a-48af-a962-020728986ed4', 975, 0, 5),
	('94cbbd91-d6f6-4a81-b151-8ffd1b5bfa91', 1000, 0, 5),
	('2b84d3dc-bbd1-4c7d-b2ec-ae5823db1dd2', 1000, 0, 4),
	('966052a5-c851-4ef5-8036-9b02e42bee2f', 1000, 0, 4),
	('d6632540-52c8-484c-a6b6-c1dca9d2986f', 1025, 0, 6),
	('062cddce-45ed-494f-9158-50d28d2def90', 975, 0, 2),
	('80504218-c172-4119-9d81-72cf9a724ff1', 975, 0, 5),
	('34113eb3-f6f0-4452-8c63-2f2672cf0e19', 1025, 0, 3),
	('b61999b3-dd65-4619-bcb7-103461185717', 1025, 0, 3),
	('868e777d-c2af-4330-92de-29a5430cdb85', 950, 25, 3),
	('8d1e6810-dbe3-4c59-a26e-34a5ca744040', 1000, 0, 1),
	('c972a7aa-e7a5-497f-94c6-573455769008', 1000, 0, 1),
	('852270c9-03fd-430c-9647-2164aa0dfb3b', 1000, 0, 1),
	('e5a480cf-53bd-46fc-9ed2-5a322459e8fe', 1000, 0, 1),
	('0d6c8002-a841-4dc7-aee5-41fca0b0bad9', 1120, 0, 3),
	('8ca251cb-2dbd-44f5-991a-bfe10be62297', 975, 0, 2),
	('78bd86e4-2b05-4872-a095-9a052eae6705', 987, 25, 4),
	('3c2c4a48-a413-47cf-85b8-4e4b2271e61b', 1010, 0, 3),
	('40e49e3e-9dd9-4ff3-9e77-eb75a6edb993', 1010, 0, 3),
	('cd34987b-73cb-497e-a4f8-958171207825', 980, 0, 3),
	('069df6c6-f7ff-4e87-9109-b14975ed1f37', 1000, 0, 3),
	('f87a11f3-b243-4056-b643-8e501f60fb15', 1000, 0, 1),
	('a349b67e-c13e-4946-9ba5-a99fd53aed17', 1000, 0, 1),
	('208256c4-ecbc-4b09-ac42-4faa6dd05d6b', 990, 0, 2),
	('8962f066-0788-4cbb-ba99-63bd881615c1', 1076, 0, 4),
	('26f375c0-eacb-4b5c-acec-16c35a44ccd9', 960, 0, 3),
	('0d7f28ba-57fd-467d-a03d-f6d7d0f472bd', 960, 0, 3),
	('7d2e4b76-0d5b-41e1-a636-bfc95b79baee', 1000, 0, 1),
	('eb657fb4-498d-40b1-be5f-26216cb9e268', 1000, 0, 1),
	('7fddbd26-c88e-4fff-9ec4-1ee9ce2883d7', 1000, 0, 1),
	('bb2b445d-0544-4d69-b4c2-708a7c9f77f9', 1000, 0, 1);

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
CREATE INDEX packed_sessions_undeleted ON public.packed_sessions USING btree (id) WHERE (status <> 'deleted'::text);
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
