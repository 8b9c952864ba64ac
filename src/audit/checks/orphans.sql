-- Every log and seat belongs to a session.
select format('session %s is missing, but has %s', part.session_id, part.what)
from (
    select distinct session_id, 'a log' from log
    union all select distinct session_id, 'a seat' from seats
) part (session_id, what)
where not exists (select from sessions where id = part.session_id)
