-- Applies a JSON array of wallet::Movement in order. A caller with several players has locked
-- their wallets by id.
create function cardroom.post_movements(movements jsonb, chips_board integer) returns void language plpgsql as $$
begin
    perform cardroom.add_to_boards(cardroom.write_ledger(movements, chips_board));
end $$;
