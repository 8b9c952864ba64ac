-- A ranked Dou Dizhu game, and no other, moves every rating by one amount of at most K: up for the
-- winners and down for the losers.
select format('session %s: its rating changes %s do not fit its result',
    session_id, array_agg(rating_change))
from results
where game = 'dou_dizhu' or rating_change is not null
group by session_id
having min(abs(rating_change)) <> max(abs(rating_change)) or bool_or(case
    when game <> 'dou_dizhu' or board is null then rating_change is not null
    else coalesce(case when won then rating_change else -rating_change end, -1) not between 0 and 32
end)
