-- Player $1's results in each session in $2, summed. $3 holds each table's fee, in percent.
select summed.*
from unnest($2::uuid[], $3::integer[]) with ordinality as asked (id, fee_percent, position), lateral (
    select bool_or(won) as won, nullif(count(*), 0)::integer as rounds,
        sum(net - greatest(net, 0) * coalesce(fee_percent, 0) / 100 - coalesce(withheld, 0))::bigint as net,
        sum(rating_change)::integer as rating_change, min(moves) as moves, min(elapsed_ms) as elapsed_ms,
        max(score) as score, nullif(bool_or(voided_at is not null), false) as voided
    from results
    where session_id = asked.id and player_id = $1
) summed
order by position
