-- Applies postings in order. It gives the gains that the caller must add to the boards, and the new balances by player.
create function cardroom.write_ledger(postings cardroom.posting[], chips_board integer, out gains board_gain[], out balances json)
language plpgsql
set enable_seqscan = off set enable_bitmapscan = off set plan_cache_mode = force_generic_plan as $$
declare
    applied bigint[];
    later record;
begin
    with posted as (
        update wallets w
        set chips = w.chips + p.amount, in_play = w.in_play + p.in_play,
            ledger_length = w.ledger_length + cardinality(p.line_amounts)
        from unnest(postings) with ordinality p
        where w.player_id = any (array[p.player_id])
        returning p.*, w.chips - p.amount as chips_before, w.ledger_length - cardinality(p.line_amounts) as lines_before
    ), written as (
        insert into ledger (player_id, number, amount, balance_after, at, session_id, tournament_id, reason, later_reason)
        select player_id, lines_before + n, line_amounts[n], chips_before + line_sums[n], at, session_id, tournament_id,
            coalesce(cardroom.first_reason(line_reasons[n]), 'operator'),
            nullif(line_reasons[n], cardroom.first_reason(line_reasons[n]))
        from (select *, generate_subscripts(line_amounts, 1) as n from posted) line
    )
    -- The board counts chips in play too.
    select array_agg((player_id, cardroom.board_id(chips_board), amount + in_play)::board_gain) filter (where amount + in_play <> 0),
        json_object_agg(player_id, chips_before + amount), array_agg(ordinality)
    into gains, balances, applied
    from posted;

    if applied is null then
        raise 'player % has no wallet', postings[1].player_id;
    elsif cardinality(applied) < cardinality(postings) then
        -- One statement changes a wallet once, so a player's other postings are still to do.
        later := cardroom.write_ledger(
            array(select postings[n] from generate_subscripts(postings, 1) n where n <> all (applied)), chips_board
        );
        gains := gains || later.gains;
        balances := balances::jsonb || later.balances::jsonb;
    end if;
end $$;
