-- What each finished game or round came to for each human in it, and all that follows from that:
-- statistics, personal bests, ratings and board entries.

create table results (
    session_id uuid not null,
    player_id uuid not null,
    at timestamptz not null,
    -- Chips won or lost. Notional unless ranked.
    net bigint,
    round integer not null,
    -- The date in the operator's time zone, which decides the daily and weekly boards. It is stored
    -- so that a change of zone leaves past periods as they were.
    day date not null,
    -- The board that this counts towards, if any.
    board integer,
    game text not null,
    won boolean,
    personal_best boolean not null default false,
    landlord boolean,
    rating_change integer,
    -- A Memory board is stored with its long side as `rows`.
    rows integer,
    cols integer,
    moves integer,
    score integer,
    formula_version integer,
    elapsed_ms bigint,
    primary key (session_id, player_id, round)
);

-- Dou Dizhu and San Gong. `net` counts ranked results alone.
create table statistics (
    player_id uuid not null,
    played bigint not null,
    won bigint not null,
    net bigint not null,
    played_as_landlord bigint not null,
    won_as_landlord bigint not null,
    game text collate "C" not null,
    primary key (player_id, game)
) with (fillfactor = 80);

create table memory_bests (
    player_id uuid not null,
    formula_version integer not null,
    rows integer not null,
    cols integer not null,
    moves integer not null,
    elapsed_ms bigint not null,
    played bigint not null,
    session_id uuid not null,
    score integer not null,
    primary key (player_id, formula_version, rows, cols)
);

-- Fewest moves, then least time. leaderboards::Board::read_key takes it apart again.
create function memory_key(moves integer, elapsed_ms bigint) returns bigint language sql immutable
return (moves::bigint << 40) + elapsed_ms;

create function first_rating() returns integer language sql immutable return 1500;

-- `seat` is a games::Rated: a player's id, or a bot's fixed rating. Board 2 is the rating.
create function seat_rating(seat jsonb) returns bigint language plpgsql stable as $$
begin
    if seat ? 'bot' then
        return seat ->> 'bot';
    end if;
    return coalesce(
        (select -key from board_entries where player_id = (seat ->> 'player')::uuid and board = board_id(2)),
        first_rating()
    );
end $$;

-- Elo with K = 32, the landlord against the peasants' mean. Each peasant loses what the landlord gains.
create function landlord_rating_change(seats jsonb, landlord_won boolean) returns integer
language sql stable
return round(32 * (landlord_won::integer - 1 / (1 + 10 ^ (
    ((seat_rating(seats -> 1) + seat_rating(seats -> 2)) / 2.0 - seat_rating(seats -> 0))::float8 / 400
))));

-- Rates the ranked Dou Dizhu games among `outcomes`. It takes one game at a time, so that a game's
-- players are all rated on their ratings before it, and a player's next game on those after it.
create function rate_games(outcomes jsonb) returns void language plpgsql as $$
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

-- Stores one Memory result, and keeps it wherever it is the player's best.
create function record_memory(result results) returns void language plpgsql as $$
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

-- Records a JSON array of leaderboards::Outcome. The caller has locked its players' wallets.
create function record_outcomes(outcomes jsonb) returns void language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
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
