-- Leaderboards' entries are exactly those that wallets and results give. Every entry is listed as its
-- player's account and the policy ask, unless a change of policy has not reached that player yet.
with settled as (
    select player_id, session_id, r.board, r.day, r.net - coalesce(r.withheld, 0) as net,
        r.score, r.rating_change, l.rating_board, l.key
    from results r left join logged_results l using (session_id, player_id, round)
    where r.voided_at is null
), expected (player_id, board, key) as (
    select player_id, cardroom.board_id(number), -(chips + in_play) from wallets, boards where ranking = 'chips'
    union all
    select player_id, cardroom.board_id(rating_board), -(cardroom.first_rating() + sum(rating_change))
    from settled
    where rating_board is not null
    group by 1, 2
    union all
    select player_id, cardroom.board_id(board, period, day), coalesce(min(key), -sum(net)::bigint)
    from settled, (values (0), (1), (2)) periods (period)
    where board is not null
    group by 1, 2
)
select format('player %s on board %s: the sort key is %s, but should be %s',
    player_id, board, coalesce(e.key::text, 'missing'), coalesce(expected.key::text, 'missing'))
from (select * from board_entries where board > 0) e full join expected using (player_id, board)
where e.key is distinct from expected.key
union all
select format('player %s on board %s: the entry should be %s',
    e.player_id, e.board, case when e.listed then 'hidden' else 'listed' end)
from board_entries e
join (
    select id, cardroom.is_listed(id) as is_listed from players, listing where (id > relisted_until) is not true offset 0
) p on p.id = e.player_id
where e.listed <> p.is_listed
union all
select format('player %s on board %s: the score or the session is not that of the result', e.player_id, e.board)
from board_entries e
join boards b on b.ranking = 'best' and e.board >= cardroom.board_id(b.number) and e.board < cardroom.board_id(b.number + 1)
where not exists (
    select from settled s where (s.session_id, s.player_id, s.score, s.key) = (e.session_id, e.player_id, e.score, e.key)
)
