-- A tournament's board, if results still count there. It then stays so until this transaction ends.
create function cardroom.scoring_board(of_tournament uuid) returns bigint language plpgsql as $$
begin
    perform pg_advisory_xact_lock_shared('tournaments'::regclass::integer, hashtext(of_tournament::text));
    return (select cardroom.board_id(-number) from tournaments where id = of_tournament and stage = 'open');
end $$;
