-- Every use of an admin route. A row is written before the work starts, so nothing is done without
-- a record. It holds ids and never a name; `reason` is erased when its player is deleted.
create table admin_actions (
    id uuid primary key,
    at timestamptz(3) not null default now(),
    action text not null,
    player_id uuid,
    session_id uuid,
    amount bigint,
    reason text,
    -- 'ok', 'replayed' or an error code. Null if the server stopped before it knew.
    outcome text
);

create index admin_actions_by_player on admin_actions (player_id, id) where player_id is not null;
