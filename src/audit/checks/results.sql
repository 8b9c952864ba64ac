-- The stored results are exactly those that the logs give. The time zone may have changed since,
-- so `day` need only be the date somewhere on earth. Other checks look at what settlement adds.
select format('session %s, round %s, player %s: the result %s', session_id, round, player_id, case
    when r.at is null then 'is missing'
    when l.at is null then 'is not in the log'
    else 'differs from the log'
end)
from results r full join logged_results l using (session_id, player_id, round)
where r.at is null or l.at is null
    or not to_jsonb(l) @> (to_jsonb(r) - '{day, personal_best, rating_before, rating_change, from_house, withheld, voided_at}'::text[])
    or r.day not between (r.at at time zone 'UTC' - interval '12 hours')::date
        and (r.at at time zone 'UTC' + interval '14 hours')::date
