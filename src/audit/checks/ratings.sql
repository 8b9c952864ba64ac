-- Works every rating change out again. A rating before a game is the sum of the changes before it,
-- but games that ended within a minute may have been committed in either order. So that sum is known
-- only to lie between two bounds. `rating_before` must lie between them too, and then makes it exact.
-- Voiding a game takes its change back, at the time of the voiding.
with change as (
    select session_id, round, player_id, l.rating_board, l.teams, r.rating_before, step.*
    from results r join logged_results l using (session_id, player_id, round), lateral (
        values (l.at, r.rating_change, true), (r.voided_at, -r.rating_change, false)
    ) step (at, rating_change, is_game)
    where l.rating_board is not null and step.at is not null
), bounded as (
    select *,
        cardroom.first_rating() + sum(rating_change) over until_after
            - sum(greatest(rating_change, 0)) over near - least(rating_change, 0) as lowest,
        cardroom.first_rating() + sum(rating_change) over until_after
            - sum(least(rating_change, 0)) over near - greatest(rating_change, 0) as highest
    from change
    window own as (partition by player_id, rating_board order by at),
        until_after as (own range between unbounded preceding and '1 minute' following),
        near as (own range between '1 minute' preceding and '1 minute' following)
), rated as (
    select * from bounded where is_game
), seat as (
    select game.session_id, game.round, t.won, t.player_id,
        case when t.won then own.rating_change else -own.rating_change end as gain,
        coalesce(t.bot_rating, own.rating_before, own.lowest) as lowest,
        coalesce(t.bot_rating, own.rating_before, own.highest) as highest
    from (select distinct session_id, round, teams from rated where teams is not null) game
    cross join jsonb_to_recordset(game.teams) as t (player_id uuid, bot_rating integer, won boolean)
    left join rated own on (own.session_id, own.round, own.player_id) = (game.session_id, game.round, t.player_id)
), game as (
    select session_id, array_agg(gain) filter (where player_id is not null) as gains,
        cardroom.elo_gain(avg(highest) filter (where won), avg(lowest) filter (where not won)) as least_gain,
        cardroom.elo_gain(avg(lowest) filter (where won), avg(highest) filter (where not won)) as most_gain
    from seat
    group by session_id, round
)
select format('session %s: its players'' ratings moved by %s, but Elo gives %s to %s',
    session_id, gains, least_gain, most_gain)
from game
where (gains[1] = all (gains) and gains[1] between least_gain and most_gain) is not true
union all
select format('session %s: player %s was rated from %s, but their earlier games give %s to %s',
    session_id, player_id, rating_before, lowest, highest)
from rated
where rating_before not between lowest and highest
union all
select format('session %s is not rated, but changed a rating', session_id)
from results r join logged_results l using (session_id, player_id, round)
where l.rating_board is null and r.rating_change is not null
