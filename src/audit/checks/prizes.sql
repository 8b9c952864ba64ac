-- The prizes in the ledger are exactly those that the final standings give. While payment is under
-- way, some may be missing.
with final (tournament_id, player_id, key) as (
    select t.id, player_id, key
    from tournaments t join board_entries on board = cardroom.board_id(-number)
    where stage = 'settled' or stage = 'paying' and listed
    union
    -- A winner who has left the boards while others were being paid.
    select tournament_id, player_id, case when bool_or(score is not null) then min(key) else sum(key)::bigint end
    from entrants join tournament_results using (tournament_id, player_id)
    where prize is not null and not disqualified
    group by 1, 2
), due as (
    select tournament_id, player_id, place, chips, stage
    from (select *, rank() over (partition by tournament_id order by key) as place from final) placed
    join tournaments t on t.id = tournament_id
    join lateral jsonb_to_recordset(t.prizes) as band (from_rank integer, to_rank integer, chips bigint)
        on place between from_rank and to_rank
), paid as (
    select tournament_id, player_id, sum(amount) as chips from ledger where later_reason = 'prize' group by 1, 2
)
select format('tournament %s, player %s: the ledger has a prize of %s, and the entry %s at rank %s, but the standings give %s at rank %s',
    tournament_id, player_id, coalesce(paid.chips, 0), coalesce(e.prize, 0), coalesce(e.rank::text, 'none'),
    coalesce(due.chips, 0), coalesce(due.place::text, 'none'))
from due
full join paid using (tournament_id, player_id)
full join (select * from entrants where prize is not null) e using (tournament_id, player_id)
where (paid.chips, e.prize, e.rank) is distinct from (due.chips, due.chips, due.place)
    and not (due.stage is not distinct from 'paying' and paid.chips is null and e.prize is null)
