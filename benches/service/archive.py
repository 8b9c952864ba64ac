#!/usr/bin/env python3
"""The bytes of a game before and after packing, and play's throughput while games are packed or deleted.

Fails if a packed game of Dou Dizhu or Memory takes over 1,500 bytes, or play keeps under 0.9.
"""

import time
from statistics import median

from rig import MIX, Server, arguments, conclude, serve

MOST_BYTES = 1500
LEAST_RATIO = 0.9
DAYS = 8
# New each day, so their accounts and board entries count among their games' bytes.
PLAYERS = 8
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
    tables = "pg_stat_user_tables where schemaname = 'public'"
    rows = server.sql(f"select relname, pg_total_relation_size(relid) from {tables}")
    return {table: int(size) for table, size in (row.split("|") for row in rows.splitlines())}


def wait_until_none(server: Server, rows: str) -> None:
    server.wait_while(f"select exists (select from {rows})", 0.5)


def pack_all(server: Server) -> None:
    with serve(server.binary, beside=server, **WALKS["packed"]):
        wait_until_none(server, "sessions where status = 'finished'")


def measure_bytes(binary: str, game: str, seconds: int) -> float:
    """Plays, packs and vacuums, as day follows day. The first day pays for what is made only once."""
    with serve(binary) as server:
        days, games, entries, unpacked, packing_seconds = [], 0, 0, 0, 0.0
        for day in range(DAYS + 1):
            server.bench(seconds, f"--games={game}", f"--connections={PLAYERS}")
            played = server.sql("select count(*), sum(version) from sessions").split("|")
            full, started = sum(sizes(server).values()), time.monotonic()
            pack_all(server)
            took = time.monotonic() - started
            wait_until_none(server, "seats where ended_as is null")
            server.sql(f"truncate {EXPIRING}; vacuum full {EMPTIED}; vacuum")
            days.append(sizes(server))
            if day:
                games, entries = games + int(played[0]), entries + int(played[1])
                unpacked += full - sum(days[-2].values())
                packing_seconds += took
    packed = {table: (size - days[0][table]) / games for table, size in days[-1].items()}
    total = sum(packed.values())
    parts = ", ".join(f"{table} {size:.0f}" for table, size in packed.items() if size >= 10)
    rate = entries / packing_seconds
    print(f"{game}: {games} games of {entries / games:.0f} entries, packed at {rate:.0f} a second")
    print(f"  {unpacked / games:.0f} bytes each, and {total:.0f} once packed ({parts})", flush=True)
    return total


def store_old_games(server: Server) -> None:
    """More than the rounds can delete: copies of one packed game, under ids from long ago."""
    server.bench(1, "--games=dou_dizhu")
    pack_all(server)
    server.sql("""
        insert into packed_sessions
        select (lpad(to_hex(1700000000000 + n), 12, '0') || substr(md5(n::text), 1, 20))::uuid,
            ended_at, version, rules_version, state_format, game, status, secret, players, packed_log
        from (select * from packed_sessions limit 1) one, generate_series(1, 200000) n;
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
    parser.add_argument("--day-seconds", type=int, default=4, help="of play between packings")
    parser.add_argument("--weigh", nargs="*", default=["memory", "dou_dizhu", "san_gong"])
    args = parser.parse_args()
    missed = []
    for game in args.weigh:
        # A San Gong session is any number of rounds.
        if measure_bytes(args.binary, game, args.day_seconds) > MOST_BYTES and game != "san_gong":
            missed.append(f"{game} in {MOST_BYTES} bytes")
    with serve(args.binary) as keeper:
        store_old_games(keeper)
        keeper.bench(args.seconds, MIX)
        for walk in WALKS:
            if measure_play(keeper, walk, args.seconds, args.rounds) < LEAST_RATIO:
                missed.append(f"{LEAST_RATIO} of the throughput while sessions are {walk}")
    conclude(missed)


if __name__ == "__main__":
    main()
