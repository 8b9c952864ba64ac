-- Gives the tournament :'id' :entrants entrants, who have paid its fee and played all its games.
-- Their results are near each other, as Dou Dizhu's are, so ties are long.
set maintenance_work_mem = '512MB';
set work_mem = '256MB';
select setseed(0.5);

select entry_fee, games, cardroom.board_id(-number) as board from tournaments where id = :'id' \gset

create temporary table entrant as
select md5(n::text)::uuid as player_id from generate_series(1, :entrants) n order by 1;

insert into players (id, name) select player_id, 'Player ' || left(player_id::text, 8) from entrant;

insert into wallets (player_id, chips, ledger_length) select player_id, 1000 - :entry_fee, 2 from entrant;

insert into ledger (player_id, number, amount, balance_after, at, reason, later_reason, tournament_id)
select player_id, number, amount, balance_after, now(), reason, later_reason, tournament_id
from entrant, (values
    (1, 1000, 1000, 'opening', null, null),
    (2, -:entry_fee, 1000 - :entry_fee, 'operator', 'entry_fee', :'id'::uuid)
) line (number, amount, balance_after, reason, later_reason, tournament_id);

insert into entrants (tournament_id, player_id, fee, games_opened)
select :'id', player_id, :entry_fee, :games from entrant;

insert into tournament_results (tournament_id, player_id, session_id, round, key)
select :'id', player_id, gen_random_uuid(), 1, -480 - 10 * round(24 * (random() - random()))
from entrant, generate_series(1, :games);

with added as (
    insert into board_entries (player_id, board, key, listed)
    select player_id, cardroom.board_id(1), :entry_fee - 1000, true from entrant
    union all
    select player_id, :board, sum(key), true from tournament_results group by player_id
    returning board, key
)
insert into rank_changes (board, taken)
select board, array_agg(key) from added group by board;

-- A player's token is their id.
insert into tokens (hash, player_id, expires_at)
select sha256(player_id::text::bytea), player_id, now() + interval '2 years' from entrant;

-- Waits for the server's own folding, if that is under way.
begin;
select pg_advisory_xact_lock('rank_counts'::regclass::integer, 0);
select cardroom.fold_rank_changes(2);
commit;

-- Worked out apart from the server, to check its ranks and prizes against.
create table expected as
select player_id, rank() over (order by sum(key)) as rank from tournament_results group by player_id;

-- Only what was filled. Plans made for a `sessions` that is known to be empty would slow play, and
-- so flatter its ratios, until autovacuum's next visit.
vacuum analyze players, wallets, ledger, entrants, tournament_results, board_entries, rank_changes, rank_counts, tokens, expected;
checkpoint;
