-- Those of the players $1 who get an emote from $2.
select id
from unnest($1::uuid[]) id
where id = $2 or (
    (select emotes_muted from preferences where player_id = id) is not true
    and not exists (select from relations where player_id = id and other_id = $2 and kind in ('muted', 'blocked'))
    and not exists (select from relations where player_id = $2 and other_id = id and kind = 'blocked')
)
