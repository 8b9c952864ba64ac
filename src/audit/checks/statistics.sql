-- Statistics are the sums of results.
select format('player %s: %s statistics (played, won, net, as landlord, won as landlord) are %s, but the results give %s',
    player_id, game, stored.figures, summed.figures)
from (
    select player_id, game::text collate "default",
        array[played, won, net, played_as_landlord, won_as_landlord] as figures
    from statistics
) stored
full join (
    select player_id, game, array[
        count(*), count(*) filter (where won),
        coalesce(sum(net) filter (where board is not null), 0)::bigint,
        count(*) filter (where landlord), count(*) filter (where landlord and won)
    ] as figures
    from results
    where game <> 'memory'
    group by player_id, game
) summed using (player_id, game)
where stored.figures is distinct from summed.figures
