-- Applies a JSON array of wallet::Movement in order, and gives the gains that the caller must add to the boards.
create function cardroom.write_ledger(movements jsonb, chips_board integer) returns board_gain[] language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    gains board_gain[];
begin
    with movement as (
        select *, reason not in ('opening', 'buy_in', 'refund', 'bet', 'payout', 'daily', 'relief', 'operator') as is_later
        from rows from (jsonb_to_recordset(movements) as (
            player_id uuid, amount bigint, in_play bigint, reason text, session_id uuid, at timestamptz,
            tournament_id uuid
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
        insert into ledger (player_id, number, amount, balance_after, at, session_id, tournament_id, reason, later_reason)
        select m.player_id, b.ledger_length + row_number() over running, m.amount,
            b.chips + sum(m.amount) over running, m.at, m.session_id, m.tournament_id,
            case when is_later then 'operator' else m.reason end, case when is_later then m.reason end
        from movement m left join before b using (player_id)
        where m.amount <> 0
        window running as (partition by m.player_id order by m.ordinality rows unbounded preceding)
    )
    -- The board counts chips in play too.
    select array_agg((player_id, cardroom.board_id(chips_board), gain)::board_gain) into gains
    from before
    where gain <> 0;
    return gains;
end $$;
