-- Sanctions, reports, voided games, and the words that names may not hold.

-- Not columns of players, which release 0.1 reads with `select *` in a prepared statement.
create table sanctions (
    player_id uuid primary key,
    ban_ends_at timestamptz(3),
    off_boards boolean not null default false,
    name_locked boolean not null default false,
    ban_message text
);

create index bans_by_end on sanctions (ban_ends_at) where ban_ends_at is not null;

-- The texts are erased when the reporter or the reported player is deleted.
create table reports (
    id uuid primary key,
    reporter_id uuid not null,
    player_id uuid,
    session_id uuid,
    created_at timestamptz(3) not null default now(),
    closed_at timestamptz(3),
    -- open, upheld or dismissed.
    status text not null default 'open',
    category text not null,
    comment text,
    -- The reported player's name at the time.
    reported_name text,
    -- The name of the key that closed it.
    closed_by text
);

create index reports_by_status on reports (status, id);
create index reports_by_reporter on reports (reporter_id, id);
create index reports_by_player on reports (player_id, id) where player_id is not null;

-- A voided result stays, since later ratings and personal bests were worked out with it. It counts nowhere.
alter table results add column voided_at timestamptz;

-- What voiding a session moved for one player. It is less than is `due` if they had too few chips left.
create table voids (
    session_id uuid not null,
    player_id uuid not null,
    at timestamptz not null,
    due bigint not null,
    amount bigint not null,
    primary key (session_id, player_id)
);

-- An operator's words on a line of the ledger. They are apart from it, since they can be erased.
create table ledger_messages (
    player_id uuid not null,
    number bigint not null,
    message text not null,
    primary key (player_id, number)
);

create table words (
    -- The word without case, width or spacing.
    key text collate "C" primary key,
    word text not null,
    -- blocked or reserved.
    kind text not null
);

-- Names by which a player would pass for the staff, or for one of the server's bots.
insert into words (key, word, kind)
values ('官方客服', '官方客服', 'reserved'), ('bot1', 'Bot 1', 'reserved'), ('bot2', 'Bot 2', 'reserved'), ('bot3', 'Bot 3', 'reserved');
