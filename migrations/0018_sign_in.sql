-- Signing in through Apple, Google and WeChat, and with a recovery code.

-- The SHA-256 of the code. Null until the player has been given one.
alter table credentials add column recovery_hash bytea;

-- What Apple needs to revoke a sign-in. It outlives its identity until Apple has answered.
create table apple_grants (
    identity_hash bytea primary key,
    -- Set when the identity is deleted or unlinked: when to ask Apple next.
    revoke_at timestamptz,
    attempts integer not null default 0,
    client_id text not null,
    refresh_token text not null
);

create index apple_grants_to_revoke on apple_grants (revoke_at) where revoke_at is not null;

-- A WeChat code works once. For five minutes this answers the retries of the request that used it.
create table spent_codes (
    -- Of the code and the request's idempotency key.
    hash bytea primary key,
    spent_at timestamptz not null default now(),
    identity_hash bytea not null
);
