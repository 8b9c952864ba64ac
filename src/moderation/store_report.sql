-- Stores report $1 by player $2, unless it repeats an open one or they have sent $7 in 24 hours.
-- Gives the report's id, or else the seconds until they may send another.
with repeated as (
    update reports set comment = coalesce($6, comment)
    where reporter_id = $2 and status = 'open' and (player_id, session_id, category) is not distinct from ($3, $4, $5)
    returning id
), blocked as (
    select created_at + interval '24 hours' - now() as wait
    from (select created_at from reports where reporter_id = $2 order by id desc offset $7 - 1 limit 1) earliest
    where created_at > now() - interval '24 hours'
), added as (
    insert into reports (id, reporter_id, player_id, session_id, category, comment, reported_name)
    select $1, $2, $3, $4, $5, $6, (select name from players where id = $3)
    where not exists (select from repeated) and not exists (select from blocked)
    returning id
)
select (select id from repeated union all select id from added limit 1), (select ceil(extract(epoch from wait))::integer from blocked)
