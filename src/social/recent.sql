-- The other humans at player $1's latest $2 sessions, each with the latest that the two shared.
select other as player_id, name, (select avatar from preferences where player_id = other), session_id, game,
    cardroom.opened_at(session_id) as met_at,
    (select kind from relations where player_id = $1 and other_id = other and kind <> 'muted' limit 1) as status
from (
    select distinct on (other) other, s.id as session_id, game
    from cardroom.sessions_among(array(select session_id from seats where player_id = $1 order by session_id desc limit $2)) s,
        unnest(s.players) other
    where other <> $1
    order by other, s.id desc
) met, lateral (select name from players where id = other and not deleted offset 0) named
order by session_id desc, other
