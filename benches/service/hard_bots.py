#!/usr/bin/env python3
"""Other players' p99 with and without `hard` tables saturating the thinking pool."""

import os
from statistics import median

from rig import arguments, report_of, serve

OTHERS = ["--games=dou_dizhu,san_gong,memory", "--connections=32"]
# Each thread has one question in hand and nine queued, so one table more overflows the pool.
THINKERS = ((os.cpu_count() or 1) + 1) // 2
HARD_TABLES = 10 * THINKERS + 1


def main() -> None:
    args = arguments(__doc__).parse_args()
    hard = ["--games=dou_dizhu", "--bots=hard", f"--connections={HARD_TABLES}"]
    with serve(args.binary) as server:
        ratios = []
        for number in range(1, args.rounds + 1):
            alone = server.bench(args.seconds, *OTHERS)["p99_ms"]
            fallbacks = -server.metric("cardroom_bot_fallbacks_total")
            tables = server.start_bench(args.seconds + 1, *hard)
            beside = server.bench(args.seconds, *OTHERS)["p99_ms"]
            hard_actions = report_of(tables)["actions"]
            fallbacks += server.metric("cardroom_bot_fallbacks_total")
            ratios.append(beside / alone)
            print(
                f"round {number}: p99 {alone:.1f} ms alone, {beside:.1f} ms beside {HARD_TABLES} "
                f"hard tables ({hard_actions} actions, {fallbacks:.0f} fallbacks to medium)"
            )
        print(f"median ratio: {median(ratios):.2f}")


if __name__ == "__main__":
    main()
