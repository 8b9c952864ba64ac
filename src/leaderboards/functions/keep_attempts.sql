-- Puts each attempt among `outcomes` on its board, in each period in which it is the player's best.
create function cardroom.keep_attempts(outcomes jsonb) returns void language plpgsql as $$
declare
    attempt record;
begin
    for attempt in
        select * from jsonb_to_recordset(outcomes) as (
            session_id uuid, player_id uuid, round integer, day date, board integer, key bigint, score integer
        )
        where key is not null and board is not null
    loop
        with improved as (
            insert into board_entries as e (player_id, board, key, listed, score, session_id)
            select attempt.player_id, cardroom.board_id(attempt.board, period, attempt.day), attempt.key,
                cardroom.is_listed(attempt.player_id), attempt.score, attempt.session_id
            from generate_series(0, 2) period
            on conflict (player_id, board) do update
                set key = excluded.key, score = excluded.score, session_id = excluded.session_id
                where excluded.key < e.key
            returning board, listed
        ), flagged as (
            update results set personal_best = true
            where (session_id, player_id, round) = (attempt.session_id, attempt.player_id, attempt.round)
                and cardroom.board_id(attempt.board) in (select board from improved)
        )
        -- The subquery still sees the entries as they were before this statement.
        insert into rank_changes (board, vacated, taken)
        select i.board,
            array(select key from board_entries e where e.player_id = attempt.player_id and e.board = i.board),
            array[attempt.key]
        from improved i
        where i.listed;
    end loop;
end $$;
