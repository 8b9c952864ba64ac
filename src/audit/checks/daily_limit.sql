-- Chips are withheld only under a table's own limit and out of what the house paid, and nobody's day
-- passes the highest limit that they played under.
select format('session %s, round %s, player %s: %s of %s from the house is withheld, which the log does not allow',
    session_id, round, player_id, r.withheld, r.from_house)
from results r join logged_results l using (session_id, player_id, round)
where case when house_limit is null then coalesce(r.withheld, r.from_house) is not null else (
    r.withheld between 0 and greatest(r.from_house, 0)
    -- Winnings from newcomers count too, and who was one at the time is not known.
    and r.from_house between least(paid_by_house, l.net) and greatest(paid_by_house, l.net)
) is not true end
union all
select format('player %s netted %s from the house on %s, over the limit of %s',
    player_id, sum(r.from_house - r.withheld), r.day, max(house_limit))
from results r join logged_results l using (session_id, player_id, round)
where house_limit is not null
group by player_id, r.day
having sum(r.from_house - r.withheld) > max(house_limit)
