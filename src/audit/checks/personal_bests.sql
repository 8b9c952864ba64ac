-- An attempt is flagged when it beat those before it. Two that ended within a minute may have been
-- committed in either order, and a voided one may have been gone by the next. One that
-- is not flagged may have lost to a deleted one, whose series is not known.
select format('session %s: `personal_best` should not be %s', session_id, personal_best::text)
from (
    select session_id, r.personal_best, key, is_deleted,
        bool_or(is_deleted) over (partition by player_id, l.game) as has_deleted,
        min(key) filter (where r.voided_at is null)
            over (own range between unbounded preceding and '1 minute' preceding) as best_before,
        min(key) filter (where r.personal_best)
            over (own range between unbounded preceding and '1 minute' following) as best_flagged
    from results r join logged_results l using (session_id, player_id, round)
    where key is not null and (l.board is not null or l.own_function is not null or is_deleted)
    window own as (partition by player_id, l.game, series order by l.at)
) attempts
where is_deleted is null
    and case when personal_best then best_before <= key else has_deleted is null and coalesce(best_flagged > key, true) end
