-- A tournament's results are those of its games' logs, or in a season the ranked results in its window.
-- One from the seconds around its creation or its close may or may not have been in time. A season counts
-- a game that outlasted its grace as the loss of the buy-in.
with logged as (
    select tournament_id, player_id, session_id, 1 as round, key, score, at from logged_tournament_games where key is not null
    union all
    select t.id, player_id, session_id, round, coalesce(l.key, coalesce(r.withheld, 0) - r.net), r.score, r.at
    from results r join logged_results l using (session_id, player_id, round)
    join tournaments t on t.season_board = r.board and cardroom.is_in_season(t, session_id, r.at)
), standing as (
    select tournament_id, player_id, cardroom.board_id(-number) as board, stage,
        case when bool_or(score is not null) then min(key) else sum(key) end as key
    from tournament_results join tournaments on id = tournament_id
    left join entrants using (tournament_id, player_id)
    where disqualified is not true
    group by 1, 2, 3, 4
)
select format('tournament %s, session %s, round %s: the result %s', tournament_id, session_id, round, case
    when r.key is null then 'is missing' when l.key is null then 'is not in the log' else 'differs from the log'
end)
from tournament_results r full join logged l using (tournament_id, player_id, session_id, round)
left join tournaments t on t.id = tournament_id
where (r.key, r.score) is distinct from (l.key, l.score) and (
    r.key is not null and not (
        t.counts_by_opening and (l.at < t.ends_at + make_interval(secs => t.grace_seconds) - interval '10 seconds') is not true
        and (session_id, player_id, -r.key) in (select session_id, player_id, amount from logged_movements where reason = 'buy_in')
    )
    or r.key is null and not exists (select from voids v where v.session_id = l.session_id)
        and l.at < coalesce(t.closed_at, 'infinity') - interval '10 seconds'
        and (t.games is not null or l.at > t.created_at + interval '10 seconds')
)
union all
-- Payment drops the entries of players who are off the boards then.
select format('tournament %s, player %s: the sort key is %s, but should be %s', coalesce(tournament_id::text, board::text),
    player_id, coalesce(e.key::text, 'missing'), coalesce(s.key::text, 'missing'))
from (select * from board_entries where board < 0) e full join standing s using (player_id, board)
where e.key is distinct from s.key and (e.key is not null or stage not in ('paying', 'settled'))
