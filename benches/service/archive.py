#!/usr/bin/env python3
"""The bytes of a game before and after packing, and play's throughput while games are packed or deleted.

Fails if a packed game of Dou Dizhu or Memory takes over 1,500 bytes, or play keeps under 0.9.
"""

import time
from statistics import median

from rig import Server, arguments, conclude, serve

MOST_BYTES = 1500
LEAST_RATIO = 0.9
MIX = "--games=dou_dizhu,san_gong,memory"
AT_ONCE = "0.00001"
WALKS = {
    "packed": {"CARDROOM_PACK_AFTER_HOURS": AT_ONCE},
    "deleted": {"CARDROOM_RETENTION_DAYS": AT_ONCE},
}
# Rows leave these within a week, and their space is used again.
EXPIRING = "request_keys, events, inbox"
EMPTIED = "sessions, log, unnumbered_events, rank_changes"


def sizes(server: Server) -> dict[str, int]:
    """Of every table, on disk, with its indexes and free space."""
    rows = server.sql("select relname, pg_total_relation_size(relid) from pg_stat_user_tables")
    return {table: int(size) for table, size in (row.split("|") for row in rows.splitlines())}


def wait_until_none(server: Server, rows: str) -> None:
    while server.sql(f"select exists (select from {rows})") == "t":
        time.sleep(0.5)


def measure_bytes(binary: str, game: str, seconds: int) -> float:
    with serve(binary) as server:
        empty = sizes(server)
        server.bench(seconds, f"--games={game}")
        games, entries = map(
            int, server.sql("select count(*), sum(version) from sessions").split("|")
        )

        def per_game() -> dict[str, float]:
            return {table: (size - empty[table]) / games for table, size in sizes(server).items()}

        unpacked, started = sum(per_game().values()), time.monotonic()
        with serve(binary, beside=server, **WALKS["packed"]):
            wait_until_none(server, "sessions where status = 'finished'")
        rate = entries / (time.monotonic() - started)
        server.sql(f"truncate {EXPIRING}; vacuum full {EMPTIED}; vacuum")
        packed = per_game()
        total = sum(packed.values())
        parts = ", ".join(f"{table} {size:.0f}" for table, size in packed.items() if size >= 10)
        print(
            f"{game}: {games} games of {entries / games:.0f} entries, packed at {rate:.0f} entries/s"
        )
        print(f"  {unpacked:.0f} bytes each, and {total:.0f} once packed ({parts})", flush=True)
        return total


def store_old_games(server: Server) -> None:
    """More than the rounds can delete: copies of one packed game, under ids from long ago."""
    server.bench(1, "--games=dou_dizhu")
    with serve(server.binary, beside=server, **WALKS["packed"]):
        wait_until_none(server, "sessions where status = 'finished'")
    server.sql("""
        insert into packed_sessions
        select copy.* from (select * from packed_sessions limit 1) game, generate_series(1, 200000) n,
            jsonb_populate_record(game, jsonb_build_object(
                'id', lpad(to_hex(1700000000000 + n), 12, '0') || substr(md5(n::text), 1, 20)
            )) copy;
        insert into seats (player_id, session_id, open, game, ended_as)
        select players[1], id, false, game, status from packed_sessions on conflict do nothing;
        vacuum analyze packed_sessions, seats; checkpoint
    """)


def measure_play(keeper: Server, walk: str, seconds: int, rounds: int) -> float:
    """Each turn has an instance of its own on the keeper's database, which plays and walks."""
    ratios, walked = [], 0.0
    for number in range(rounds):
        rates = {}
        for is_on in (False, True)[:: 1 if number % 2 else -1]:
            with serve(keeper.binary, beside=keeper, **(WALKS[walk] if is_on else {})) as server:
                rates[is_on] = server.bench(seconds, MIX)["actions_per_second"]
                walked += server.metric(f"cardroom_sessions_{walk}_total")
        ratios.append(rates[True] / rates[False])
    print(
        f"while {walked / rounds / seconds:.0f} sessions a second are {walk}, play keeps "
        f"{median(ratios):.3f} ({min(ratios):.2f} to {max(ratios):.2f})",
        flush=True,
    )
    return float(median(ratios))


def main() -> None:
    parser = arguments(__doc__)
    parser.set_defaults(rounds=12, seconds=3)
    parser.add_argument("--fill-seconds", type=int, default=20, help="of each game, to weigh")
    args = parser.parse_args()
    missed = []
    for game in ("memory", "dou_dizhu"):
        if measure_bytes(args.binary, game, args.fill_seconds) > MOST_BYTES:
            missed.append(f"{game} in {MOST_BYTES} bytes")
    measure_bytes(args.binary, "san_gong", args.seconds)
    with serve(args.binary) as keeper:
        store_old_games(keeper)
        keeper.bench(args.seconds, MIX)
        for walk in WALKS:
            if measure_play(keeper, walk, args.seconds, args.rounds) < LEAST_RATIO:
                missed.append(f"{LEAST_RATIO} of the throughput while sessions are {walk}")
    conclude(missed)


if __name__ == "__main__":
    main()
