-- Puts an attempt on its board, in each period in which it is the player's best.
create function cardroom.keep_attempt(attempt cardroom.outcome) returns void language plpgsql as $$
declare
    improved_on bigint[] := cardroom.keep_best(attempt.player_id, array[
        cardroom.board_id(attempt.board),
        cardroom.board_id(attempt.board, 1, attempt.day),
        cardroom.board_id(attempt.board, 2, attempt.day)
    ], attempt.key, attempt.score, attempt.session_id);
begin
    -- A game with a function of its own keeps the bests itself, from unranked attempts too.
    if attempt.own_function is null and cardroom.board_id(attempt.board) = any (improved_on) then
        update results set personal_best = true
        where (session_id, player_id, round) = (attempt.session_id, attempt.player_id, attempt.round);
    end if;
end $$;
