-- For each player in $1: their unfinished tables in their queue in $2, and how many they have in all.
-- The first request for each queue also gets its oldest waiting tables: one for each request, and $3 more.
select
    array(
        select session_id from seats
        where player_id = asked.player_id and open
            and (select queue from cardroom.sessions_among(array[session_id])) = asked.queue
    ) as own_tables,
    (select count(*) from seats where player_id = asked.player_id and open) as open_sessions,
    case when is_first then array(select cardroom.waiting_tables(asked.queue, requests + $3)) end as waiting
from (
    select *, position = min(position) over same_queue as is_first, count(*) over same_queue as requests
    from unnest($1::uuid[], $2::text[]) with ordinality as sent (player_id, queue, position)
    window same_queue as (partition by queue)
) asked
order by position
