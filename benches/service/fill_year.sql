-- A year of :sessions finished games, by a player for every ten, each of whom plays for twenty days.
-- It stores what the console's first page and search could read, so the sessions have no logs.
set maintenance_work_mem = '512MB';
set synchronous_commit = off;

create temporary table person as
select n, md5(n::text)::uuid as id, now() - interval '386 days' + n * interval '366 days' / (:sessions / 10) as joined
from generate_series(1, :sessions / 10) n;

create temporary table played as
select md5(n || ' ' || number)::uuid as id, id as player_id, number, joined + random() * interval '20 days' as at,
    (array['dou_dizhu', 'san_gong'])[1 + number % 2] as game, (random() * 200 - 100)::bigint as net
from person, generate_series(1, 10) number
order by at;

insert into players (id, name, created_at) select id, 'Player ' || left(md5(n::text), 6), joined from person;
insert into wallets (player_id, chips) select id, 1000 from person;
insert into ledger (player_id, number, amount, balance_after, at, reason) select id, 0, 1000, 1000, joined, 'opening' from person;
insert into sessions (id, version, rules_version, state_format, game, status, secret, players, setup, state)
select id, 0, 1, 1, game, 'finished', '', array[player_id], '{}', '{}' from played;
insert into results (session_id, player_id, round, at, day, game, net, won, board)
select id, player_id, 1, at, at, game, net, net > 0, 3 from played;
insert into ledger (player_id, number, amount, balance_after, at, session_id, reason)
select player_id, 2 * number - side, case side when 1 then -100 else 100 + net end, 1000, at, id, (array['payout', 'buy_in'])[1 + side]
from played, generate_series(0, 1) side;

vacuum analyze;
checkpoint;
update counting set counted_until = 'epoch';
