-- Preferences, friends and inboxes.

-- A player has a row once they have chosen something, or asked for their friend code.
create table preferences (
    player_id uuid primary key,
    emotes_muted boolean not null default false,
    avatar text,
    friend_code text unique
);

-- How a player stands to another. `friend`, `outgoing` and `incoming` are a friendship or a request
-- for one, with a row on each side. `blocked` and `muted` have only the row of the player who chose.
create table relations (
    player_id uuid not null,
    other_id uuid not null,
    since timestamptz(3) not null default now(),
    kind text not null,
    primary key (player_id, other_id, kind)
);

create index relations_by_other on relations (other_id);

-- The events of the feed that are meant for one player, copied as they are numbered.
create table inbox (
    player_id uuid not null,
    number bigint not null,
    id uuid not null,
    at timestamptz not null,
    expires_at timestamptz not null,
    type text not null,
    data json not null,
    primary key (player_id, number)
);

create index inbox_by_expiry on inbox (expires_at);
create index inbox_by_sender on inbox ((data ->> 'sender_id')) where data ->> 'sender_id' is not null;
