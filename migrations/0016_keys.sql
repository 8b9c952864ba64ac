-- Named keys to the admin routes.

-- Only a key's SHA-256 is kept. A revoked key's row stays, since the record of actions names it.
create table admin_keys (
    id uuid primary key,
    created_at timestamptz(3) not null default now(),
    revoked_at timestamptz(3),
    hash bytea not null unique,
    name text not null,
    scopes text[] not null
);

create unique index admin_keys_by_name on admin_keys (lower(name)) where revoked_at is null;

-- All that admin_actions has no column for. Release 0.1 writes no row here, and has no key but the admin token.
alter table admin_action_tournaments rename to admin_action_details;
alter table admin_action_details
    alter column tournament_id drop not null,
    add column key_id uuid,
    add column key_name text,
    -- The report, webhook or key that was acted on.
    add column target_id uuid;

create index admin_actions_by_kind on admin_actions (action, id);
