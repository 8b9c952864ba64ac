-- The feed of events, and the webhooks that deliver it.

-- An event is written here, in the commit that causes it. A later step gives it its place in `events`.
create table unnumbered_events (
    serial bigint generated always as identity primary key,
    at timestamptz(3) not null default now(),
    type text not null,
    data json not null
) with (autovacuum_vacuum_scale_factor = 0, vacuum_truncate = false);

-- Numbers have no gaps, and become visible in order.
create table events (
    number bigint primary key,
    id uuid not null,
    at timestamptz not null,
    type text not null,
    data json not null
);

-- One row: the highest number given. Whoever numbers events holds its lock.
create table feed_head (
    is_only_row boolean primary key default true check (is_only_row),
    number bigint not null
);

insert into feed_head (number) values (0);

-- A deleted webhook's row stays, with no URL or secret, until its deliveries have been swept.
create table webhooks (
    id uuid primary key,
    created_at timestamptz(3) not null default now(),
    -- Every event up to this number has a delivery, or is of another type.
    taken_until bigint not null,
    failures_in_a_row integer not null default 0,
    -- While it is failing, when it is next tried.
    probe_at timestamptz not null default now(),
    -- active, paused, gone (its receiver answered 410) or deleted.
    status text not null default 'active',
    url text not null,
    -- Null for every type.
    types text[],
    secret text not null,
    previous_secret text,
    previous_secret_until timestamptz(3)
) with (fillfactor = 50);

-- One event for one webhook, and how its latest attempt went.
create table deliveries (
    webhook_id uuid not null,
    number bigint not null,
    -- When it is next tried. Null once it has been delivered or given up.
    due_at timestamptz(3),
    attempted_at timestamptz(3),
    attempts integer not null,
    took_ms integer,
    http_status integer,
    -- Null after a success.
    failure text,
    primary key (webhook_id, number)
);

create index deliveries_due on deliveries (webhook_id, due_at) where due_at is not null;
create index deliveries_given_up on deliveries (webhook_id, number) where due_at is null and failure is not null;
