-- The humans whom player $1 met in the games $2, within their latest $3 sessions. Between a winner
-- and a loser, the smaller of the two amounts is taken to have passed.
select player_id, (select name from players where id = player_id), count(*) as games,
    count(*) filter (where passed > 0) as wins, count(*) filter (where passed < 0) as losses, sum(passed)::bigint as chips
from (select session_id from seats where player_id = $1 order by session_id desc limit $3) latest, lateral (
    select other.player_id,
        case when sign(own.net) = -sign(other.net) then sign(own.net)::bigint * least(abs(own.net), abs(other.net)) else 0 end as passed
    from results own join results other using (session_id, round)
    where session_id = latest.session_id and own.player_id = $1 and other.player_id <> $1
        and own.game = any ($2) and own.board is not null and own.voided_at is null
    offset 0
) met
group by player_id
order by wins desc, chips desc, player_id
