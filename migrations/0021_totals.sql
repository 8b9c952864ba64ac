-- Daily totals, counted from the ledger, the results and the players.

-- `name` is `active`, `new`, `returned:1` or `returned:7`, or `games:`, `made:` or `destroyed:` and a game or a cause.
create table daily_totals (
    day date not null,
    amount bigint not null,
    name text not null,
    primary key (day, name)
);

-- One row: everything before this time has been counted. Whoever counts holds its lock.
create table counting (
    is_only_row boolean primary key default true check (is_only_row),
    counted_until timestamptz not null
);

insert into counting (counted_until) values ('epoch');

-- Who has been counted as active. Only the last few days are kept.
create table active_players (
    day date not null,
    player_id uuid not null,
    primary key (day, player_id)
);

create index ledger_by_time on ledger (at);
