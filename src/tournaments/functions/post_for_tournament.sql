-- Moves chips between the house and each of `ids`, under a tournament's name. The caller has
-- locked their wallets.
create function cardroom.post_for_tournament(of_tournament uuid, ids uuid[], amounts bigint[], reason text, chips_board integer)
returns void language plpgsql strict as $$
begin
    perform cardroom.post_movements(jsonb_agg(jsonb_build_object(
        'player_id', player_id, 'amount', amount, 'in_play', 0, 'reason', reason,
        'tournament_id', of_tournament, 'at', now()::timestamptz(3)
    )), chips_board)
    from unnest(ids, amounts) as moved (player_id, amount);
end $$;
