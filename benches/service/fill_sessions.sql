-- Copies 200 real finished games, with their logs, seats, results and ledger lines, until
-- :sessions are stored. The copies have older ids and times, so no background work is due on them.
-- They belong to a player for every ten of them.
set maintenance_work_mem = '512MB';
set work_mem = '256MB';
set synchronous_commit = off;

create temporary table template as
select row_number() over () - 1 as number, id from (select id from sessions order by id limit 200) first;

create temporary table copy as
select n, t.id as template_id, md5((n / 10)::text)::uuid as player_id, to_timestamp(1700000000 + n / 10.0) as played_at,
    (lpad(to_hex(1700000000000 + n * 100::bigint), 12, '0') || substr(md5(n::text), 1, 20))::uuid as id
from generate_series(1, :sessions - (select count(*)::integer from sessions)) n
join template t on t.number = n % (select count(*) from template)
order by n;
analyze;

-- In order of id, as games are stored when they are played.
set enable_hashjoin = off;
set enable_mergejoin = off;
set join_collapse_limit = 1;

insert into sessions (id, version, rules_version, state_format, game, status, secret, players, setup, state)
select c.id, version, rules_version, state_format, game, status, secret, array[c.player_id], setup, state
from copy c join sessions s on s.id = c.template_id;

insert into log (session_id, version, at, seat, source, action, events, player_id, key_hash, request_hash)
select c.id, version, at, seat, source, action, events, l.player_id, key_hash, request_hash
from copy c join log l on l.session_id = c.template_id;

insert into seats (player_id, session_id, open, game, ended_as)
select c.player_id, c.id, false, game, status from copy c join sessions s on s.id = c.template_id;

insert into results (session_id, player_id, round, at, day, game, net, won)
select c.id, c.player_id, round, played_at, day, game, net, won
from copy c join results r on r.session_id = c.template_id;

insert into ledger (player_id, number, amount, balance_after, at, session_id, reason)
select player_id, n, 1, 1000, played_at, id, 'payout' from copy;

vacuum analyze;
checkpoint;
