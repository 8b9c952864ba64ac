-- Players, and the ways in which they prove who they are.
--
-- There are no foreign keys in this schema: each would lock a parent row on every hot write, and
-- `cardroom audit` checks what they would.

-- The only place where a name is kept, so that a rename or a deletion holds everywhere at once.
-- A deleted player's row stays, with an empty name, because logs and ledgers hold its id.
create table players (
    id uuid primary key,
    created_at timestamptz(3) not null default now(),
    banned boolean not null default false,
    deleted boolean not null default false,
    name text not null
);

-- For an operator's search by the start of a name.
create index players_by_name on players ((lower(name) collate "C"), id) where not deleted;

-- Only a token's SHA-256 is kept, so a copy of the database signs nobody in.
create table tokens (
    hash bytea primary key,
    player_id uuid not null,
    expires_at timestamptz not null
);

create index tokens_by_player on tokens (player_id);
create index tokens_by_expiry on tokens (expires_at);

create table credentials (
    -- The username without case or width, so that look-alike spellings are one account.
    username_key text collate "C" primary key,
    player_id uuid not null unique,
    username text not null,
    password_hash text not null
);

-- A guest's device secret (no provider), or an account at an outside provider. Both are hashed.
create table identities (
    hash bytea primary key,
    player_id uuid not null,
    provider text
);

create index identities_by_player on identities (player_id);

-- Kept for any name that was tried, so that being slowed says nothing about whether it exists.
create table login_failures (
    username_hash bytea primary key,
    failures integer not null,
    retry_at timestamptz not null
);

create index login_failures_by_age on login_failures (retry_at);

-- Idempotency keys, other than those of game actions, which live on their log entries.
create table request_keys (
    player_id uuid not null,
    key_hash uuid not null,
    request_hash bigint not null,
    created_at timestamptz not null default now(),
    session_id uuid,
    version integer,
    response json,
    constraint request_keys_pkey primary key (player_id, key_hash)
);

create index request_keys_by_age on request_keys (created_at);
