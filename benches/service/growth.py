#!/usr/bin/env python3
"""Throughput with 1,000,000 stored sessions against that with 100,000, and the bytes of a game."""

from statistics import median

from rig import HERE, Server, arguments, serve

SIZES = (100_000, 1_000_000)
MIX = "--games=dou_dizhu,san_gong,memory"
TABLES = ("sessions", "log", "seats", "ledger", "results", "request_keys")


def print_stored_bytes(server: Server) -> None:
    """On disk, with indexes and free space, as the tables grew under the benchmark's own games."""
    sizes = " + ".join(f"pg_total_relation_size('{table}')" for table in TABLES)
    for game in ("memory", "dou_dizhu", "san_gong"):
        query = f"select {sizes}, count(*), coalesce(sum(version), 0) from sessions"
        before = [int(value) for value in server.sql(query).split("|")]
        server.bench(5, f"--games={game}")
        after = [int(value) for value in server.sql(query).split("|")]
        size, games, entries = (new - old for old, new in zip(before, after, strict=True))
        print(
            f"{game}: {size / games:.0f} bytes a game of {entries / games:.0f} log entries, "
            f"{size / entries:.0f} an entry",
            flush=True,
        )


def fill(server: Server, sessions: int) -> None:
    server.bench(1, "--games=dou_dizhu,memory")
    server.sql(f"\\set sessions {sessions}\n" + (HERE / "fill_sessions.sql").read_text())
    size = server.sql("select pg_size_pretty(pg_database_size(current_database()))")
    print(f"{server.sql('select count(*) from sessions')} sessions stored in {size}", flush=True)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--pause", action="store_true", help="wait for Enter before measuring")
    args = parser.parse_args()
    with serve(args.binary) as server:
        print_stored_bytes(server)
    with serve(args.binary) as small, serve(args.binary) as large:
        fill(small, SIZES[0])
        fill(large, SIZES[1])
        if args.pause:
            input("filled; press Enter to measure\n")
        ratios = []
        for number in range(1, args.rounds + 1):
            few, many = (at.bench(args.seconds, MIX)["actions_per_second"] for at in (small, large))
            ratios.append(many / few)
            print(f"round {number}: {few:.0f} actions/s at {SIZES[0]}, {many:.0f} at {SIZES[1]}")
        print(f"median ratio: {median(ratios):.2f}")


if __name__ == "__main__":
    main()
