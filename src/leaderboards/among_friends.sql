-- The entries of player $4 and their friends on one board, best first.
select key, player_id, score, session_id, (select name from players where id = player_id),
    (select avatar from preferences p where p.player_id = entry.player_id)
from (select other_id as id from relations where player_id = $4 and kind = 'friend' union all select $4) circle, lateral (
    select * from board_entries where player_id = circle.id and board = cardroom.board_id($1, $2, $3) offset 0
) entry
where listed
order by key, player_id
