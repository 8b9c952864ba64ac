-- A balance is the sum of its ledger.
select format('player %s has %s chips after %s movements, but the ledger has %s after %s',
    player_id, coalesce(w.chips, 0), coalesce(w.ledger_length, 0),
    coalesce(l.chips, 0), coalesce(l.length, 0))
from wallets w
full join (
    select player_id, sum(amount) as chips, count(*) as length from ledger group by player_id
) l using (player_id)
where (w.chips, w.ledger_length) is distinct from (l.chips, l.length)
