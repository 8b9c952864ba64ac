-- Chips. They move only through post_movements, which writes the ledger beside the balance.

-- A player's wallet row is also the lock on their ledger, grants, statistics and board entries.
-- The spare room keeps a row's next version on its page, where it needs no new index entry.
create table wallets (
    player_id uuid primary key,
    chips bigint not null default 0 constraint no_overdraft check (chips >= 0),
    -- Escrow: buy-ins and bets that have left `chips` and are not settled yet.
    in_play bigint not null default 0 constraint escrow_is_covered check (in_play >= 0),
    -- Numbers the player's ledger, so that no counter is shared between players.
    ledger_length bigint not null default 0
) with (fillfactor = 80);

create table ledger (
    player_id uuid not null,
    number bigint not null,
    amount bigint not null,
    balance_after bigint not null constraint no_overdraft check (balance_after >= 0),
    at timestamptz not null,
    session_id uuid,
    reason text not null,
    primary key (player_id, number)
);

create function refuse_ledger_change() returns trigger language plpgsql as $$
begin
    raise exception 'the ledger is append-only: correct it with a new movement';
end $$;

create trigger append_only before update or delete or truncate on ledger
    for each statement execute function refuse_ledger_change();

-- How often a player claimed a grant on the last day that they did.
create table grant_claims (
    player_id uuid not null,
    day date not null,
    claims integer not null,
    kind text not null,
    primary key (player_id, kind)
);

-- Applies a JSON array of wallet::Movement in order. A caller with several players has locked
-- their wallets by id. The settings and the join's form are explained in the leaderboards migration.
create function post_movements(movements jsonb) returns void language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    gains board_gain[];
begin
    with movement as (
        select *
        from rows from (jsonb_to_recordset(movements) as (
            player_id uuid, amount bigint, in_play bigint, reason text, session_id uuid, at timestamptz
        )) with ordinality
    ), total as (
        select player_id, sum(amount)::bigint as amount, sum(in_play)::bigint as in_play,
            count(*) filter (where amount <> 0) as lines
        from movement
        group by player_id
    ), before as (
        update wallets w
        set chips = w.chips + t.amount, in_play = w.in_play + t.in_play,
            ledger_length = w.ledger_length + t.lines
        from total t
        where w.player_id = any (array[t.player_id])
        returning w.player_id, w.chips - t.amount as chips, w.ledger_length - t.lines as ledger_length,
            t.amount + t.in_play as gain
    ), written as (
        -- A movement without a wallet has no number, which the ledger refuses.
        insert into ledger (player_id, number, amount, balance_after, at, session_id, reason)
        select m.player_id, b.ledger_length + row_number() over running, m.amount,
            b.chips + sum(m.amount) over running, m.at, m.session_id, m.reason
        from movement m left join before b using (player_id)
        where m.amount <> 0
        window running as (partition by m.player_id order by m.ordinality rows unbounded preceding)
    )
    -- Board 1 is `chips`, which counts those in play.
    select array_agg((player_id, board_id(1), gain)::board_gain) into gains
    from before
    where gain <> 0;

    if gains is not null then
        perform add_to_boards(gains);
    end if;
end $$;
