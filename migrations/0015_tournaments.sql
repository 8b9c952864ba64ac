-- Tournaments and seasons. Their standings are rows of board_entries.

create table tournaments (
    id uuid primary key,
    -- Its board's number is minus this.
    number integer generated always as identity unique,
    created_at timestamptz(3) not null default now(),
    starts_at timestamptz not null,
    ends_at timestamptz not null,
    grace_seconds integer not null,
    name text not null,
    game text not null,
    options json not null,
    bots json not null,
    -- The game's limits under the policy that it was created under.
    limits json not null,
    -- Null for a season, which counts the results that `season_board` does.
    games integer,
    season_board integer,
    -- In a season of a game with a buy-in: a game counts if it opened in the window, however late it ends.
    counts_by_opening boolean not null,
    rounds integer,
    bankroll integer,
    entry_fee bigint not null,
    prizes jsonb not null,
    repeat text,
    next_id uuid,
    held boolean not null,
    -- open → closed → paying → settled, or from either of the first two → refunding → cancelled.
    stage text not null default 'open',
    -- When it left `open`, after which no result counts.
    closed_at timestamptz,
    -- How far down the standings payment has come: how many entries, and the last one's place.
    paid_entries integer not null default 0,
    paid_rank integer,
    paid_key bigint,
    paid_player uuid
);

create index tournaments_unfinished on tournaments (number) where stage not in ('settled', 'cancelled');
create index seasons_open on tournaments (season_board) where season_board is not null and stage = 'open';
create index tournaments_to_repeat on tournaments (starts_at) where repeat is not null and next_id is null;

-- In a season, only a player who is disqualified or has won a prize has a row. Whoever writes a
-- row holds its player's wallet lock.
create table entrants (
    tournament_id uuid not null,
    player_id uuid not null,
    -- What they have paid and not had back.
    fee bigint not null default 0,
    games_opened integer not null default 0,
    open_session uuid,
    disqualified boolean not null default false,
    rank integer,
    prize bigint,
    primary key (tournament_id, player_id)
);

create index entrants_playing on entrants (tournament_id) where open_session is not null;

-- What each standing is made of: a tournament's finished games, or a season's results.
create table tournament_results (
    tournament_id uuid not null,
    player_id uuid not null,
    session_id uuid not null,
    round integer not null,
    -- As in board_entries. An attempt, of which the best counts, has a `score`. Other keys add up.
    key bigint not null,
    score integer,
    primary key (tournament_id, player_id, session_id, round)
);

alter table ledger add column tournament_id uuid;
