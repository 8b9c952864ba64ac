-- Rates games that share no player, each on its players' ratings before it, and gives their gains.
-- Any one of a game's outcomes stands for it.
create function cardroom.rate_together(games cardroom.outcome[]) returns board_gain[] language plpgsql as $$
declare
    gains board_gain[];
begin
    with seat as (
        select session_id, round, cardroom.board_id(rating_board) as board, t.player_id, t.won, stored,
            coalesce(bot_rating, stored, cardroom.first_rating()) as rating
        from unnest(games) g
        cross join jsonb_to_recordset(teams) as t (player_id uuid, bot_rating integer, won boolean)
        left join lateral (
            select -e.key as stored from board_entries e
            where e.player_id = t.player_id and e.board = cardroom.board_id(rating_board) limit 1
        ) entry on true
    ), rated as (
        select *, cardroom.elo_gain(
            avg(rating) filter (where won) over game, avg(rating) filter (where not won) over game
        ) as gain
        from seat
        window game as (partition by session_id, round)
    ), changed as (
        update results r
        set rating_before = s.rating, rating_change = case when s.won then gain else -gain end
        from rated s
        where r.session_id = any (array[s.session_id]) and r.round = any (array[s.round])
            and r.player_id = any (array[s.player_id])
        -- A new entry starts from 0.
        returning r.player_id, s.board, s.rating + r.rating_change - coalesce(s.stored, 0) as gain
    )
    select array_agg((player_id, board, gain)::board_gain) into gains from changed;
    return gains;
end $$;
