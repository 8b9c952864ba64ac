-- Works a player's entries on `boards`, and their rating if a board for it is given, out again from
-- the results that still count. An entry with none goes.
create function cardroom.recount_entries(player uuid, of_game text, rating_board integer, boards bigint[])
returns void language plpgsql as $$
begin
    perform cardroom.remove_entries(player, boards || cardroom.board_id(rating_board));
    perform cardroom.enter_results(player, id, sum(key)::bigint, min(key), (array_agg(score order by key, at))[1], (array_agg(session_id order by key, at))[1])
    from (
        -- An attempt's key is as engine::Attempt::key makes it.
        select cardroom.board_id(board, period, day) as id, score, session_id, at,
            coalesce((moves::bigint << 40) + elapsed_ms, coalesce(withheld, 0) - net) as key
        from cardroom.counted_results(player, of_game), generate_series(0, 2) period
    ) counted
    where id = any (boards)
    group by id;
    perform cardroom.add_to_boards(array[
        (player, cardroom.board_id(rating_board), cardroom.first_rating() + sum(rating_change))::board_gain
    ])
    from cardroom.counted_results(player, of_game)
    where rating_board is not null
    having count(rating_change) > 0;
end $$;
