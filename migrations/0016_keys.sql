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

-- Not columns of admin_actions, which release 0.1 reads with `select *` in a prepared statement. That
-- release writes no row here, and has no key but the admin token.
create table admin_action_details (
    action_id uuid primary key,
    tournament_id uuid,
    -- The report, webhook or key that was acted on.
    target_id uuid,
    key_id uuid,
    key_name text not null
);

create index admin_actions_by_kind on admin_actions (action, id);
