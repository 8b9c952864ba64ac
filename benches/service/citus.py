#!/usr/bin/env python3
"""Throughput on Citus as a share of plain PostgreSQL's, and each node's CPU time for an action.

It needs a PostgreSQL with Citus on the PATH, and Linux. Fails if the share with two workers is under
0.25, or if one worker does a quarter more than another.
"""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

from rig import Postgres, Server, arguments, conclude, serve

LEAST_RATIO = 0.25
MOST_UNEVEN = 1.25
SHARDS_PER_WORKER = 2
LOADS = ("memory", "dou_dizhu", "san_gong", "dou_dizhu,san_gong,memory")
SETTINGS = """
shared_preload_libraries = citus
citus.enable_statistics_collection = off
citus.node_conninfo = 'sslmode=disable'
citus.recover_2pc_interval = 1s
wal_level = logical
listen_addresses = ''
"""


@contextmanager
def node() -> Iterator[Postgres]:
    user = "postgres" if os.geteuid() == 0 else None
    with tempfile.TemporaryDirectory(prefix="cardroom-node-") as folder:
        os.chmod(folder, 0o777)
        data = Path(folder, "postgres")

        def run(*command: str) -> None:
            subprocess.run(
                [*command, "-D", data], user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL
            )

        run("initdb", "--auth=trust", "--encoding=UTF8", "--locale=C", "--username=cardroom")
        address = f"unix_socket_directories = '{data}'\ncitus.local_hostname = '{data}'"
        (data / "postgresql.auto.conf").write_text(SETTINGS + address)
        run("pg_ctl", "start", "--log=log")
        try:
            postgres = Postgres(Path(folder), str(data))
            postgres.sql("create extension citus")
            yield postgres
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@contextmanager
def cluster(binary: str, workers: int) -> Iterator[tuple[Server, list[Postgres]]]:
    """A server, and the nodes, of which the first is the coordinator."""
    with ExitStack() as stack:
        coordinator, *others = [stack.enter_context(node()) for _ in range(workers + 1)]
        coordinator.sql(f"select citus_set_coordinator_host('{coordinator.socket_folder}', 5432)")
        for worker in others:
            coordinator.sql(f"select citus_add_node('{worker.socket_folder}', 5432)")
        shards = f"--shards={SHARDS_PER_WORKER * workers}"
        url = f"--database-url={coordinator.database_url()}"
        subprocess.run([binary, "distribute", shards, url], check=True)
        yield stack.enter_context(serve(binary, beside=coordinator)), [coordinator, *others]


def measure(server: Server, nodes: list[Postgres], load: str, seconds: int) -> list[float]:
    """Actions a second, and then the µs of CPU for each in the server and on every node."""

    def cpu_seconds() -> list[float]:
        return [server.cpu_seconds(), *(each.postgres_cpu_seconds() for each in nodes)]

    before = cpu_seconds()
    report = server.bench(seconds, f"--games={load}")
    used = (new - old for old, new in zip(before, cpu_seconds(), strict=True))
    return [report["actions_per_second"], *(1e6 * each / report["actions"] for each in used)]


def show(name: str, runs: list[list[float]]) -> list[float]:
    """Prints the medians, and gives the workers'."""
    rate, server, first, *workers = (median(column) for column in zip(*runs, strict=True))
    nodes = " + ".join(f"{each:.0f}" for each in (first, *workers))
    print(
        f"  {name}: {rate:.0f} actions/s; µs of CPU each: server {server:.0f}, nodes {nodes}",
        flush=True,
    )
    return workers


def main() -> None:
    parser = arguments(__doc__)
    parser.set_defaults(rounds=5, seconds=4)
    parser.add_argument("--workers", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--loads", nargs="+", default=LOADS)
    args = parser.parse_args()
    missed = []
    for count in args.workers:
        with serve(args.binary) as plain, cluster(args.binary, count) as (spread, nodes):
            for load in args.loads:
                alone, shared = [], []
                for _ in range(args.rounds):
                    alone.append(measure(plain, [plain], load, args.seconds))
                    shared.append(measure(spread, nodes, load, args.seconds))
                share = median(on[0] / off[0] for off, on in zip(alone, shared, strict=True))
                print(f"{load} with {count} workers: {share:.2f} of plain PostgreSQL")
                show("plain", alone)
                workers = show("Citus", shared)
                if count == 2 and share < LEAST_RATIO:
                    missed.append(f"{load}: {LEAST_RATIO} of the throughput")
                if max(workers) > MOST_UNEVEN * min(workers):
                    missed.append(f"{load}: an even share for each of {count} workers")
    conclude(missed)


if __name__ == "__main__":
    main()
