-- A session moves here, out of `sessions` and `log`, some time after it ends. Columns that
-- `sessions` has too mean the same.
create table packed_sessions (
    id uuid primary key,
    ended_at timestamptz not null,
    version integer not null,
    rules_version smallint not null,
    state_format smallint not null,
    game text not null,
    -- `deleted` once the retention period has passed. Then every column below is empty.
    status text not null,
    secret bytea not null,
    players uuid[] not null,
    -- The setup, the actions and their keys: see sessions::store::packed_log.
    packed_log bytea not null,
    -- Kept only where the log is too long to play again for every read.
    state json,
    cancel_reason text,
    invite_code text,
    rematch_id uuid,
    tournament_id uuid
);

create index packed_sessions_by_invite on packed_sessions (invite_code) where invite_code is not null;
create index open_reports_by_session on reports (session_id) where status = 'open';

-- A Citus worker that failed in the middle of a two-phase commit shows its old rows until the
-- coordinator has finished that commit, which may have been acknowledged. So reads fail meanwhile.
create function no_commit_is_in_doubt() returns boolean language plpgsql stable as $$
begin
    if current_setting('max_prepared_transactions') <> '0' then
        perform from pg_prepared_xacts
        where database = current_database() and gid like 'citus\_%'
            and prepared < greatest(pg_postmaster_start_time(), statement_timestamp() - interval '1 second');
        if found then
            raise cannot_connect_now using message = 'a two-phase commit is not finished';
        end if;
    end if;
    return true;
end $$;
