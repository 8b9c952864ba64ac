-- Each line of a ledger follows from the line before it.
select format('player %s: ledger line %s (%s, balance %s) does not follow line %s (balance %s)',
    player_id, number, amount, balance_after, number_before, balance_before)
from (
    select *, lag(number, 1, 0::bigint) over own as number_before,
        lag(balance_after, 1, 0::bigint) over own as balance_before
    from ledger
    window own as (partition by player_id order by number)
) lines
where number <> number_before + 1 or balance_after <> balance_before + amount
