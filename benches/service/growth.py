#!/usr/bin/env python3
"""Throughput with 1,000,000 stored sessions against that with 100,000."""

from statistics import median

from rig import HERE, MIX, Server, arguments, serve

SIZES = (100_000, 1_000_000)


def fill(server: Server, sessions: int) -> None:
    server.bench(1, "--games=dou_dizhu,memory")
    server.sql(f"\\set sessions {sessions}\n" + (HERE / "fill_sessions.sql").read_text())
    size = server.sql("select pg_size_pretty(pg_database_size(current_database()))")
    print(f"{server.sql('select count(*) from sessions')} sessions stored in {size}", flush=True)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--pause", action="store_true", help="wait for Enter before measuring")
    args = parser.parse_args()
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
