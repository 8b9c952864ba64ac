-- The operator's policy, and what its limits count.

-- Every version. The highest is in force.
create table policies (
    version integer primary key,
    at timestamptz(3) not null default now(),
    preset text not null,
    overrides json not null
);

insert into policies (version, preset, overrides) values (1, 'open', '{}');

-- One row: the policy's `boards_for` as a number, for SQL to read.
create table listing (
    is_only_row boolean primary key default true check (is_only_row),
    assurance integer not null,
    -- After a change, the player up to whom entries have been hidden or shown. Null once all are.
    relisted_until uuid
);

insert into listing (assurance) values (0);

-- Whoever writes a player's counts holds that player's wallet lock. `what` is `house`, `newcomers`
-- or `from:` and an opponent's id for net chips won, or `attempts:` and a game.
create table daily_counts (
    player_id uuid not null,
    amount bigint not null,
    day date not null,
    what text collate "C" not null,
    primary key (player_id, day, what)
) with (fillfactor = 80);

create index daily_counts_by_day on daily_counts (day);

-- At a table with a daily limit: the part of `net` that counted towards it, and the part of that
-- which passed it and went back to the house.
alter table results add column from_house bigint, add column withheld bigint;

-- Release 0.1 cannot read a reason that it does not know. Such a line has `operator` as its
-- `reason`, and its real one here.
alter table ledger add column later_reason text;
