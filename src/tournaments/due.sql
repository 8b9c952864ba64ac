-- The tournaments that need a step, and which.
-- The extra seconds let results that were made in time commit. $1 lists the games that this build has.
select id, 'repeat'
from tournaments
where repeat is not null and next_id is null and starts_at <= now() and game = any ($1)
    and stage not in ('refunding', 'cancelled')
union all
select id, case when stage = 'open' and counts_by_opening then 'close_season' else 'advance' end
from tournaments t
where stage not in ('settled', 'cancelled') and game = any ($1) and case stage
    when 'open' then ends_at + interval '1 second' <= now() and (
        ends_at + make_interval(secs => grace_seconds + 1) <= now()
        or (select 1 from entrants where tournament_id = t.id and open_session is not null limit 1) is null
    )
    when 'closed' then not held
    else true
end
