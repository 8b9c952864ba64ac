-- Boards, and the counts that give an exact rank without counting the entries above it.
--
-- Whoever writes a player's entries holds that player's wallet lock.
--
-- A connection plans a function's statements once, perhaps while the tables are empty, and keeps
-- the plans as they grow. So the functions turn sequential scans off, and write a join as
-- `= any (array[x])`, which can be neither hashed nor merged. That leaves the planner one choice:
-- an index lookup for each row.

-- One board in one period. `board` is leaderboards::Board::number; `period` is 0 for all time,
-- 1 for the day `day` and 2 for its week. Day 0 is a Monday, so weeks start on Mondays.
create function board_id(board integer, period integer = 0, day date = null) returns bigint
language sql immutable
return board * 100000000::bigint + period * 10000000 + case period
    when 0 then 0
    when 1 then day - date '0001-01-01'
    when 2 then (day - date '0001-01-01') / 7
end;

create table board_entries (
    player_id uuid not null,
    board bigint not null,
    -- Lower is better on every board: minus the value, or memory_key(moves, elapsed_ms).
    key bigint not null,
    -- False while the player is banned or deleted.
    listed boolean not null,
    -- Memory's best game.
    score integer,
    session_id uuid,
    primary key (player_id, board)
);

create index board_order on board_entries (board, key, player_id) where listed;

-- A tree over each board's keys, nine levels deep. A node splits its range of keys into 64 slots,
-- and lists those that hold entries with how many they hold. So a rank takes nine rows to find,
-- however large the board or its ties.
create table rank_counts (
    board bigint not null,
    node bigint not null,
    level integer not null,
    slots smallint[] not null,
    entries integer[] not null,
    primary key (board, level, node)
) with (fillfactor = 80);

-- The nodes that count a key, from level 0, where a slot is one key. Keys lie within 2^53 of zero.
create function rank_path(key bigint) returns table (level integer, node bigint, slot smallint)
language sql immutable
begin atomic
    select level, (key + (1::bigint << 53)) >> (6 * level + 6),
        (((key + (1::bigint << 53)) >> (6 * level)) & 63)::smallint
    from generate_series(0, 8) level;
end;

-- Keys that entries have left and taken since the counts were last folded. A settlement only
-- appends here, so settlements never wait for each other on a count.
create table rank_changes (
    board bigint not null,
    vacated bigint[] not null default '{}',
    taken bigint[] not null default '{}'
) with (autovacuum_vacuum_scale_factor = 0, vacuum_truncate = false, toast_tuple_target = 8160);

-- Without deduplication each folded row's index entry is marked dead, and skipped, on its own.
create index rank_changes_by_board on rank_changes (board) with (deduplicate_items = off);

-- In plpgsql, which keeps its plans. An SQL function with a subquery is planned at every use.
create function is_listed(player uuid) returns boolean language plpgsql stable as $$
begin
    return (select not (banned or deleted) from players where id = player);
end $$;

create type board_gain as (player_id uuid, board bigint, gain bigint);

-- Adds to entries' values, starting from 0. No entry may be named twice.
create function add_to_boards(gains board_gain[]) returns void language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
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

-- Takes a player off every board, or puts them back, after a change to `banned` or `deleted`.
create function relist_player(player uuid) returns void language plpgsql as $$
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

-- Moves up to `most` rows of rank_changes into rank_counts, and returns how many it moved.
-- One caller works at a time; the others return 0 at once.
create function fold_rank_changes(most integer) returns integer language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan
set jit = off as $$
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

-- For each of `keys`, how many listed entries of a board have a lower key. It adds the changes that
-- are not folded yet, so the answer is exact in the caller's snapshot.
create function entries_ahead(of_board bigint, keys bigint[]) returns bigint[] language plpgsql stable as $$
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

-- A run of `size` entries, and one more if there is one. It is centred on the viewer's entry if
-- `centred`, and otherwise starts after (after_key, after_player). `counts` holds how many entries
-- are ahead of the run's first, ahead of or tied with it, ahead of the viewer, and on the board.
create function read_board(
    of_board bigint, size integer, viewer_id uuid, centred boolean, after_key bigint, after_player uuid,
    out run json, out viewer json, out counts bigint[]
) language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan
set jit = off as $$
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
