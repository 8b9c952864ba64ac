#!/usr/bin/env python3
"""Durable actions a second, as a share of what pgbench does with one action's database work.

The baseline and each game run in turn on one PostgreSQL, with 32 connections.
"""

import re
import subprocess
from statistics import median

from rig import HERE, Server, arguments, postgres_tool, serve

RUNS = {
    "memory": "memory",
    "dou_dizhu": "dou_dizhu",
    "san_gong": "san_gong",
    "mix": "dou_dizhu,san_gong,memory",
}


def baseline(server: Server, seconds: int) -> float:
    flags = f"-n -M prepared -c 32 -j 1 -T {seconds} -f".split()
    command = [postgres_tool("pgbench"), *flags, str(HERE / "baseline.sql")]
    output = subprocess.check_output([*command, server.database_url("baseline")], text=True)
    return float(re.findall(r"tps = ([\d.]+)", output)[0])


def main() -> None:
    args = arguments(__doc__).parse_args()
    with serve(args.binary) as server:
        if server.sql("show fsync; show synchronous_commit").split() != ["on", "on"]:
            raise SystemExit("commits are not durable")
        server.sql("create database baseline")
        server.sql((HERE / "baseline_schema.sql").read_text(), "baseline")
        rounds = []
        for number in range(1, args.rounds + 1):
            pgbench = baseline(server, args.seconds)
            reports = {run: server.bench(args.seconds, f"--games={RUNS[run]}") for run in RUNS}
            rounds.append((pgbench, reports))
            rates = ", ".join(f"{run} {reports[run]['actions_per_second']:.0f}" for run in RUNS)
            print(f"round {number}: pgbench {pgbench:.0f}, {rates}", flush=True)

        print(f"{'median':<12}{'share':>7}{'actions/s':>11}{'p99 ms':>8}")
        for run in RUNS:
            share = median(reports[run]["actions_per_second"] / base for base, reports in rounds)
            rate = median(reports[run]["actions_per_second"] for _, reports in rounds)
            p99_ms = median(reports[run]["p99_ms"] for _, reports in rounds)
            print(f"{run:<12}{share:>7.2f}{rate:>11.0f}{p99_ms:>8.1f}")
        print(f"the server's peak memory: {server.peak_memory_mb():.0f} MB")


if __name__ == "__main__":
    main()
