-- Gives a player who is not on a board the entry that several results come to: the best of them if
-- they are attempts, which have a score, and otherwise their sum.
create function cardroom.enter_results(player uuid, board bigint, key_sum bigint, best_key bigint, best_score integer, best_session uuid)
returns void language plpgsql as $$
begin
    if best_score is null then
        perform cardroom.add_to_boards(array[(player, board, -key_sum)::board_gain]);
    else
        perform cardroom.keep_best(player, array[board], best_key, best_score, best_session);
    end if;
end $$;
