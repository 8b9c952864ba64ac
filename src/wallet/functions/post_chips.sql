-- Moves chips between the house and each of `ids`. A caller with several players has locked their wallets by id.
create function cardroom.post_chips(
    ids uuid[], amounts bigint[], reason text, chips_board integer,
    of_session uuid = null, of_tournament uuid = null, at timestamptz = now()::timestamptz(3)
) returns void language plpgsql as $$
begin
    perform cardroom.add_to_boards((cardroom.write_ledger(
        array_agg(cardroom.one_line(id, amount, reason, of_session, of_tournament, at)), chips_board
    )).gains)
    from unnest(ids, amounts) as moved (id, amount)
    where amount <> 0
    having count(*) > 0;
end $$;
