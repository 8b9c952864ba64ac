#!/usr/bin/env python3
"""This build's throughput as a share of the released build's. Fails if a game's is under 0.95.

Each build starts on an empty PostgreSQL of its own, and one `cardroom bench` drives both. They
take turns in short rounds, so that the machine's drift falls on both alike. Needs Linux.
"""

import json
import subprocess
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from statistics import median
from urllib.request import Request, urlopen

from receiver import receive
from rig import ADMIN_TOKEN, HERE, Json, Server, arguments, serve

LEAST_RATIO = 0.95
WARM_UP_SECONDS = 1
# Overrides of the `live` preset, so that the load's guests reach no limit. Otherwise their games
# would soon be unranked and off the boards, which is less work.
LIMITS_OUT_OF_REACH: Json = {
    "house_winnings_a_day": 1_000_000,
    "boards_for": "anyone",
    "memory": {"least_ms_per_move": 1, "ranked_attempts_a_day": 10_000},
}


@dataclass
class Run:
    actions_per_second: float
    p99_ms: float
    # Microseconds of CPU for each action. They depend less on the machine's other work.
    server_us: float
    postgres_us: float


def released_binary() -> str:
    build = HERE.parents[1] / "tests/release/build"
    return subprocess.check_output([build], text=True).strip()


def switch_everything_on(server: Server, webhook_url: str, games: list[str]) -> None:
    """For a server under the `live` preset. It gets a webhook, and a season for each game."""

    def send(method: str, path: str, body: Json) -> None:
        headers = {"Authorization": f"Bearer {ADMIN_TOKEN}"}
        url, data = f"{server.url}/v1/admin/{path}", json.dumps(body).encode()
        urlopen(Request(url, data, headers, method=method)).close()

    send("PUT", "policy", LIMITS_OUT_OF_REACH)
    send("POST", "webhooks", {"url": webhook_url})
    now = datetime.now(UTC)
    window = {"starts_at": now.isoformat(), "ends_at": (now + timedelta(days=1)).isoformat()}
    for game in games:
        send("POST", "tournaments", {"name": "Season", "game": game, **window})


def measure(server: Server, driver: str, game: str, seconds: int) -> Run:
    server_before, postgres_before = server.cpu_seconds(), server.postgres_cpu_seconds()
    report = server.bench(seconds, f"--games={game}", driver=driver)
    if not report["actions"]:
        raise SystemExit(f"{server.binary} answered no action of {game} in {seconds} s")
    to_us_per_action = 1e6 / report["actions"]
    return Run(
        report["actions_per_second"],
        report["p99_ms"],
        (server.cpu_seconds() - server_before) * to_us_per_action,
        (server.postgres_cpu_seconds() - postgres_before) * to_us_per_action,
    )


def ratios_of(pairs: list[tuple[Run, Run]]) -> list[float]:
    return [new.actions_per_second / released.actions_per_second for released, new in pairs]


def summarise(game: str, pairs: list[tuple[Run, Run]]) -> None:
    ratios = ratios_of(pairs)
    spread = f"rounds from {min(ratios):.2f} to {max(ratios):.2f}"
    print(f"\n{game}: new / released is {median(ratios):.3f} ({spread})")
    print(
        f"  {'median':<10}{'actions/s':>11}{'p99 ms':>8}{'server µs/action':>19}{'PostgreSQL µs/action':>23}"
    )
    for build, runs in zip(["released", "new"], zip(*pairs)):
        rate = median(run.actions_per_second for run in runs)
        p99_ms = median(run.p99_ms for run in runs)
        server_us = median(run.server_us for run in runs)
        postgres_us = median(run.postgres_us for run in runs)
        print(f"  {build:<10}{rate:>11.0f}{p99_ms:>8.1f}{server_us:>19.0f}{postgres_us:>23.0f}")


def main() -> None:
    parser = arguments(__doc__)
    parser.set_defaults(rounds=12, seconds=3)
    parser.add_argument("--released", help="the released binary; default: tests/release/build's")
    parser.add_argument("--driver", help="the binary whose `bench` runs; default: the released one")
    parser.add_argument("--games", default="memory,dou_dizhu,san_gong", help="with commas between")
    parser.add_argument(
        "--everything", action="store_true", help="with rules, a webhook and seasons"
    )
    args = parser.parse_args()
    if args.rounds < 1:
        parser.error("--rounds must be at least 1")
    released_path = args.released or released_binary()
    driver = args.driver or released_path
    pairs: dict[str, list[tuple[Run, Run]]] = {game: [] for game in args.games.split(",")}

    with (
        receive() as receiver,
        serve(released_path) as released,
        serve(args.binary, CARDROOM_POLICY="live" if args.everything else "open") as new,
    ):
        if args.everything:
            switch_everything_on(new, receiver.url, list(pairs))
        for game in pairs:
            for server in (released, new):
                server.bench(WARM_UP_SECONDS, f"--games={game}", driver=driver)
        for number in range(1, args.rounds + 1):
            # Whoever goes second shares the machine with the first one's vacuum and checkpoint.
            order = 1 if number % 2 else -1
            for game, runs in pairs.items():
                turns = [measure(s, driver, game, args.seconds) for s in (released, new)[::order]]
                of_released, of_new = turns[::order]
                runs.append((of_released, of_new))
            latest = ", ".join(f"{game} {ratios_of(runs)[-1]:.2f}" for game, runs in pairs.items())
            print(f"round {number}: {latest}", flush=True)

        print(f"the new server's peak memory: {new.peak_memory_mb():.0f} MB")

    for game, runs in pairs.items():
        summarise(game, runs)
    slow = [game for game, runs in pairs.items() if median(ratios_of(runs)) < LEAST_RATIO]
    if slow:
        raise SystemExit(f"under {LEAST_RATIO} of the released build: {', '.join(slow)}")


if __name__ == "__main__":
    main()
