#!/usr/bin/env python3
"""What 64 San Gong players keep of their speed beside one caller who asks for too much."""

import asyncio
import time
from collections import defaultdict
from statistics import median

from aiohttp import ClientSession
from nuisances import Nuisance, in_bursts, prepare
from rig import Json, Server, allow_many_connections, arguments, serve
from wire import Wire, summary

OTHERS = ["--games=san_gong", "--connections=64"]
# Lets a nuisance open its connections before the others are measured.
HEAD_START_SECONDS = 1.5
readiness = in_bursts(1, 0.5, lambda wire: wire.ask("/readyz"))


async def others(server: Server, seconds: int, *beside: tuple[Nuisance, Wire]) -> Json:
    running = [asyncio.create_task(nuisance(wire)) for nuisance, wire in beside]
    await asyncio.sleep(HEAD_START_SECONDS if beside else 0.2)
    cpu_before = time.process_time()
    report = await asyncio.to_thread(server.bench, seconds, *OTHERS)
    report["callers_cores"] = (time.process_time() - cpu_before) / seconds
    for task in running:
        if task.done():
            raise SystemExit(f"a nuisance stopped: {task.exception()!r}")
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    return report


async def measure(server: Server, names: list[str], seconds: int, rounds: int) -> None:
    async with ClientSession() as http:
        nuisances = await prepare(http, server)
    await others(server, seconds)
    for name in names or nuisances:
        throughputs, p99s, cores = [], [], []
        answers: dict[int, list[float]] = defaultdict(list)
        monitor = Wire(server.url)
        before = await others(server, seconds)
        for _ in range(rounds):
            wire = Wire(server.url, answers)
            beside = await others(server, seconds, (nuisances[name], wire), (readiness, monitor))
            wire.close()
            after = await others(server, seconds)
            # The control is the mean of the runs on either side, since the machine drifts.
            throughputs.append(2 * beside["actions"] / (before["actions"] + after["actions"]))
            p99s.append(2 * beside["p99_ms"] / (before["p99_ms"] + after["p99_ms"]))
            cores.append(beside["callers_cores"])
            before = after
        monitor.close()
        each = " ".join(f"{ratio:.2f}" for ratio in throughputs)
        print(f"{name}: throughput {median(throughputs):.2f} ({each}), p99 {median(p99s):.2f}")
        print(f"    the caller got {summary(answers)}; /readyz gave {summary(monitor.answers)}")
        print(f"    the caller itself took {median(cores):.2f} of a core")
    for counter in ["requests_shed", "requests_run_alone"]:
        print(f"{counter}: {server.metric(f'cardroom_{counter}_total'):.0f}")
    print(f"PostgreSQL's log: {(server.folder / 'postgres.log').stat().st_size} bytes")


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("nuisances", nargs="*", help="those to run; the default is all")
    parser.set_defaults(seconds=4)
    args = parser.parse_args()
    allow_many_connections()
    with serve(args.binary) as server:
        asyncio.run(measure(server, args.nuisances, args.seconds, args.rounds))


if __name__ == "__main__":
    main()
