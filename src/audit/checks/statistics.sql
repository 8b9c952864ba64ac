-- Statistics are the sums of results.
select format('player %s: %s statistics (played, won, net) are %s, but the results give %s',
    player_id, game, stored.figures, summed.figures)
from (
    select player_id, game::text collate "default", array[played, won, net] as figures from statistics
) stored
full join (
    select player_id, game, array[
        count(*), count(*) filter (where won),
        coalesce(sum(net - coalesce(withheld, 0)) filter (where board is not null), 0)::bigint
    ] as figures
    from results
    where won is not null and voided_at is null
    group by player_id, game
) summed using (player_id, game)
where stored.figures is distinct from summed.figures
union all
select format('player %s: the %s counter `%s` differs from the logs by %s', player_id, game, name, sum(amount))
from (
    select player_id, game::text collate "default", name, amount::bigint
    from statistics, jsonb_each_text(counters) as counter (name, amount)
    union all
    select player_id, game, name, -amount::bigint
    from logged_results, jsonb_each_text(counters) as counter (name, amount)
    where not exists (select from voids v where v.session_id = logged_results.session_id)
) sides (player_id, game, name, amount)
-- Only the log says what a game counted.
where not exists (select from logged_results l where is_deleted and (l.player_id, l.game) = (sides.player_id, sides.game))
group by player_id, game, name
having sum(amount) <> 0
