-- A deleted session has no log. Its ledger lines and results stand in for what the log would give, so
-- that balances, statistics and boards are still checked against them.
analyze logged_sessions;

insert into logged_movements
select player_id, session_id, amount, at, coalesce(later_reason, reason)
from ledger join logged_sessions on id = session_id
where is_deleted and coalesce(later_reason, reason) not in ('void', 'over_limit');

insert into logged_results
select logged.*
from results r join logged_sessions s on id = session_id, jsonb_populate_record(null::logged_results, to_jsonb(r) || jsonb_build_object(
    'is_deleted', true,
    'rating_board', (select number from boards where ranking = 'rating' and game = r.game and rating_change is not null),
    -- As engine::Attempt::key makes it.
    'key', (moves::bigint << 40) + elapsed_ms,
    -- The table's limit is not known any more.
    'house_limit', case when withheld is not null then 1::bigint << 62 end,
    'paid_by_house', from_house
)) logged
where s.is_deleted;

analyze logged_movements, logged_escrow, logged_results, logged_tournament_games;
