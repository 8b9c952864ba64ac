-- Player $1's newest $5 sessions before $4, with the status $2 and the game $3 where those are given.
-- It reads a page from each range of an index that can hold them, never the rest of the history.
select session_id
from (
    select session_id from seats where player_id = $1 and open
    union all
    select session_id from seats
    where player_id = $1 and ended_as is null and not open and coalesce($2::text, '') not in ('waiting', 'active')
) unfiled
where session_id < $4 and (
    select status = coalesce($2, status) and game = coalesce($3::text, game) from cardroom.sessions_among(array[session_id])
)
union all
select session_id
from unnest($6::text[]) as games (game), unnest(array['finished', 'cancelled']) as endings (status), lateral (
    select player_id, session_id from seats
    where uuid_hash_extended(player_id, hashtext(seats.game || ended_as)) = uuid_hash_extended($1, hashtext(games.game || endings.status))
        and ended_as is not null and session_id < $4
    order by session_id desc
    limit $5
) filed
where player_id = $1 and status = coalesce($2, status) and games.game = coalesce($3, games.game)
order by session_id desc
limit $5
