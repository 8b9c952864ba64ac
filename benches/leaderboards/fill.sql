-- Fills two boards with `bench.players` entries each.
--
-- On `chips`, three players in ten are tied in the middle, and the rest spread out on both sides.
-- On `memory_4x4` nearly every key is different, which makes the most rows of counts.
select setseed(0.5);

create function bench_player(n bigint) returns uuid language sql immutable return md5(n::text)::uuid;

create temporary table drawn as
select bench_player(n) as player_id,
    case when n % 10 < 3 then 1000 else round(1000 * 30 ^ (random() - random())) end::bigint as chips,
    current_setting('bench.key_per_move')::bigint * (16 + (40 * (random() + random()))::integer)
        + (10000 + 200000 * random())::bigint as memory
from generate_series(1, current_setting('bench.players')::bigint) n;

insert into players (id, name) select player_id, 'Player ' || left(player_id::text, 8) from drawn;

with added as (
    insert into board_entries (player_id, board, key, listed, score, session_id)
    select player_id, cardroom.board_id(1), -chips, true, null, null from drawn
    union all
    select player_id, cardroom.board_id(144), memory, true, 500, player_id from drawn
    returning board, key
)
insert into rank_changes (board, taken)
select board, array_agg(key) from added group by board;

-- Waits for the server's own folding, if that is under way.
select pg_advisory_xact_lock('rank_counts'::regclass::integer, 0);
select cardroom.fold_rank_changes(2);
