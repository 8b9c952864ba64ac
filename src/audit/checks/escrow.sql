-- A player's chips in play are what the logs have taken and not yet settled.
select format('player %s has %s chips in play, but the logs hold %s',
    player_id, coalesce(w.in_play, 0), coalesce(logged.in_play, 0))
from wallets w
full join (
    select player_id, sum(chips) as in_play from logged_escrow group by player_id
) logged using (player_id)
where coalesce(w.in_play, 0) <> coalesce(logged.in_play, 0)
