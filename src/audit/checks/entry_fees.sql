-- Each entrant has paid the fee once, and has had it back once if the tournament was cancelled.
-- They have opened the games that the logs hold, and no more than they may.
select format('tournament %s, player %s: the ledger has %s paid and %s refunded, but should have %s and %s',
    tournament_id, player_id, coalesce(l.paid, 0), coalesce(l.refunded, 0), coalesce(e.paid, 0), coalesce(e.refunded, 0))
from (
    select tournament_id, player_id, entry_fee as paid,
        case stage when 'cancelled' then entry_fee when 'refunding' then entry_fee - fee else 0 end as refunded
    from entrants join tournaments on id = tournament_id
) e
full join (
    select tournament_id, player_id, -sum(amount) filter (where later_reason = 'entry_fee') as paid,
        sum(amount) filter (where later_reason = 'entry_refund') as refunded
    from ledger
    where later_reason in ('entry_fee', 'entry_refund')
    group by 1, 2
) l using (tournament_id, player_id)
where (coalesce(l.paid, 0), coalesce(l.refunded, 0)) <> (coalesce(e.paid, 0), coalesce(e.refunded, 0))
union all
select format('tournament %s, player %s: the entry does not match the %s games in the logs',
    tournament_id, player_id, coalesce(l.opened, 0))
from entrants e
full join (
    select tournament_id, player_id, count(*) filter (where opens) as opened, count(*) filter (where not opens) as ended
    from logged_tournament_games
    group by 1, 2
) l using (tournament_id, player_id)
where e.games_opened is distinct from coalesce(l.opened, 0)
    or (e.open_session is not null) <> coalesce(l.opened > l.ended, false)
    or e.games_opened > (select games from tournaments where id = tournament_id)
