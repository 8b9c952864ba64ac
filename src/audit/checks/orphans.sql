-- Every seat belongs to a session, every log to one that is not packed, and no session is stored twice.
with logs as materialized (
    select distinct session_id from log where not exists (select from sessions where id = session_id)
)
select format('session %s is missing, but has a log', session_id) from logs
union all
select distinct format('session %s is missing, but has a seat', session_id)
from seats where not exists (select from logged_sessions where id = session_id)
union all
select format('session %s is both packed and not', id) from logged_sessions group by id having count(*) > 1
