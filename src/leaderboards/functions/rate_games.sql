-- Rates the games among `outcomes` that have teams. It takes one game at a time, so that a game's
-- players are all rated on their ratings before it, and a player's next game on those after it.
create function cardroom.rate_games(outcomes jsonb) returns void language plpgsql as $$
declare
    rated record;
    gains board_gain[];
begin
    for rated in
        select session_id, round, cardroom.board_id(rating_board) as board, teams
        from rows from (jsonb_to_recordset(outcomes) as (
            session_id uuid, round integer, rating_board integer, teams jsonb
        )) with ordinality
        where teams is not null
        group by 1, 2, 3, 4
        order by min(ordinality)
    loop
        with seat as (
            select player_id, won, stored, coalesce(bot_rating, stored, cardroom.first_rating()) as rating
            from jsonb_to_recordset(rated.teams) as t (player_id uuid, bot_rating integer, won boolean)
            left join lateral (
                select -key as stored from board_entries e where e.player_id = t.player_id and e.board = rated.board limit 1
            ) entry on true
        ), game as (
            select cardroom.elo_gain(avg(rating) filter (where won), avg(rating) filter (where not won)) as gain
            from seat
        ), changed as (
            update results r
            set rating_before = s.rating, rating_change = case when s.won then gain else -gain end
            from seat s, game
            where (r.session_id, r.round) = (rated.session_id, rated.round) and r.player_id = any (array[s.player_id])
            -- A new entry starts from 0.
            returning r.player_id, s.rating + r.rating_change - coalesce(s.stored, 0) as gain
        )
        select array_agg((player_id, rated.board, gain)::board_gain) into gains from changed;
        perform cardroom.add_to_boards(gains);
    end loop;
end $$;
