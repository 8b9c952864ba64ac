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

-- How many listed entries have `key >> shift = bucket`, for each shift in rank_shifts(). Each level
-- has 64 buckets to one of the next, so a rank is the sum of at most 63 rows from each level.
create table rank_counts (
    board bigint not null,
    bucket bigint not null,
    entries integer not null,
    shift integer not null,
    primary key (board, shift, bucket)
) with (fillfactor = 70);

-- Keys lie within 2^53 of zero, so the top level has at most 64 buckets too.
create function rank_shifts() returns integer[] language sql immutable
return array[0, 6, 12, 18, 24, 30, 36, 42, 48];

-- Keys that entries have left and taken since the counts were last folded. A settlement only
-- appends here, so settlements never wait for each other on a count.
create table rank_changes (
    board bigint not null,
    vacated bigint[] not null default '{}',
    taken bigint[] not null default '{}'
) with (autovacuum_vacuum_scale_factor = 0, vacuum_truncate = false, toast_tuple_target = 8160);

-- Without deduplication each folded row's index entry is marked dead, and skipped, on its own.
create index rank_changes_by_board on rank_changes (board) with (deduplicate_items = off);

create function is_listed(player uuid) returns boolean language sql stable
return (select not (banned or deleted) from players where id = player);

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
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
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
    ), counted as (
        insert into rank_counts as c (board, shift, bucket, entries)
        select board, shift, key >> shift, sum(change)
        from by_key, unnest(rank_shifts()) shift
        group by 1, 2, 3
        having sum(change) <> 0
        on conflict (board, shift, bucket) do update set entries = c.entries + excluded.entries
        returning ctid, entries
    )
    select array_agg(ctid) into emptied from counted where entries = 0;

    delete from rank_counts where ctid = any (emptied);
    return cardinality(batch);
end $$;

-- For each of `keys`, how many listed entries of a board have a lower key. It adds the changes that
-- are not folded yet, so the answer is exact in the caller's snapshot.
create function entries_ahead(of_board bigint, keys bigint[]) returns bigint[] language plpgsql stable
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
begin
    return array(
        with unfolded as materialized (
            select array(select unnest(taken) from rank_changes where board = of_board) as taken,
                array(select unnest(vacated) from rank_changes where board = of_board) as vacated
        )
        select (
            select coalesce(sum((
                select sum(c.entries) from rank_counts c
                where c.board = of_board and c.shift = level.shift
                    and c.bucket >= case level.shift when 48 then -64 else (k.key >> level.shift) & ~63 end
                    and c.bucket < k.key >> level.shift
            )), 0)
            from unnest(rank_shifts()) level (shift)
        )
        + (select count(*) from (select unnest(taken)) t (key) where t.key < k.key)
        - (select count(*) from (select unnest(vacated)) v (key) where v.key < k.key)
        from unnest(keys) with ordinality k (key, position), unfolded
        order by k.position
    );
end $$;
