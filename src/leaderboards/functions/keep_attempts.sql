-- Puts each attempt among `outcomes` on its board, in each period in which it is the player's best.
create function cardroom.keep_attempts(outcomes jsonb) returns void language plpgsql as $$
declare
    attempt record;
    improved_on bigint[];
begin
    for attempt in
        select * from jsonb_to_recordset(outcomes) as (
            session_id uuid, player_id uuid, round integer, day date, board integer, key bigint, score integer,
            own_function text
        )
        where key is not null and board is not null
    loop
        improved_on := cardroom.keep_best(attempt.player_id, array[
            cardroom.board_id(attempt.board),
            cardroom.board_id(attempt.board, 1, attempt.day),
            cardroom.board_id(attempt.board, 2, attempt.day)
        ], attempt.key, attempt.score, attempt.session_id);
        -- A game with a function of its own keeps the bests itself, from unranked attempts too.
        if attempt.own_function is null and cardroom.board_id(attempt.board) = any (improved_on) then
            update results set personal_best = true
            where (session_id, player_id, round) = (attempt.session_id, attempt.player_id, attempt.round);
        end if;
    end loop;
end $$;
