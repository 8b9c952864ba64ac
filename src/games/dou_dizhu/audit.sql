-- The counts of games as landlord are the sums of results.
select format('player %s: the games played and won as landlord are %s, but the results give %s',
    player_id, stored.figures, summed.figures)
from (
    select player_id, array[played_as_landlord, won_as_landlord] as figures
    from statistics
    where game = 'dou_dizhu'
) stored
join (
    select player_id, array[count(*) filter (where landlord), count(*) filter (where landlord and won)] as figures
    from results
    where voided_at is null
    group by player_id
) summed using (player_id)
where stored.figures <> summed.figures
