#!/usr/bin/env python3
"""Throughput with the feed on and a webhook attached, as a share of that with neither, and the time
from a commit to its webhook. Fails if a game's share is under 0.9, or any p99 over a second.

Each server has a PostgreSQL of its own, and they take turns in short rounds. `humans` is the worst
case: tables of three humans who move as fast as they can, so that every move is also a delivery.
Its share has no target, since the receiver alone then takes over a tenth of the two cores.
"""

import asyncio
import json
import time
from statistics import median

from receiver import Receiver, receive
from rig import ADMIN_TOKEN, Json, Server, arguments, conclude, serve
from wire import Wire, p99_ms

LEAST_RATIO = 0.9
LONGEST_P99_MS = 1000
HUMAN_TABLES = 32


async def play_among_humans(wire: Wire, ends: float) -> int:
    """The landlord leads one card at a time, and the others pass. Gives the number of moves."""

    async def post(path: str, token: str, body: Json) -> Json:
        return dict(json.loads(await wire.ask(f"/v1{path}", token, json.dumps(body))))

    tokens = [(await post("/auth/guest", "", {}))["token"] for _ in range(3)]
    moves = 0
    while time.monotonic() < ends:
        table = await post("/sessions", tokens[0], {"game": "dou_dizhu", "bots": []})
        for token in tokens[1:]:
            await post("/sessions/join", token, {"invite_code": table["invite_code"]})
        path = f"/sessions/{table['id']}/actions"
        for token in tokens:
            table = await post(path, token, {"action": {"type": "ready"}})
        first = table["to_act"][0]
        table = await post(path, tokens[first], {"action": {"type": "bid", "points": 3}})
        leads = [{"type": "play", "cards": [card]} for card in table["dou_dizhu"]["hand"]]
        turns = [action for lead in leads for action in (lead, {"type": "pass"}, {"type": "pass"})]
        for seat, action in enumerate(turns[:-2], first):
            await wire.ask(f"/v1{path}", tokens[seat % 3], json.dumps({"action": action}))
            moves += 1
    return moves


async def humans_rate(server: Server, seconds: int) -> float:
    wire, started = Wire(server.url), time.monotonic()
    tables = (play_among_humans(wire, started + seconds) for _ in range(HUMAN_TABLES))
    moves = sum(await asyncio.gather(*tables))
    wire.close()
    if max(wire.answers) >= 300:
        raise SystemExit(f"a move was refused: {list(wire.answers)}")
    return moves / (time.monotonic() - started)


def rate(server: Server, load: str, seconds: int) -> float:
    if load == "humans":
        return asyncio.run(humans_rate(server, seconds))
    return float(server.bench(seconds, f"--games={load}")["actions_per_second"])


def delays_of_all(server: Server, receiver: Receiver) -> list[float]:
    """Waits for the last delivery, so that a late one counts, and is no load on the next turn."""
    unsent = """select exists (select from unnumbered_events) or exists (
        select from webhooks, feed_head where taken_until < number
    ) or exists (select from deliveries where due_at is not null)"""
    server.wait_while(unsent, 0.1)
    return receiver.delays()


def main() -> None:
    parser = arguments(__doc__)
    parser.set_defaults(rounds=10, seconds=3)
    parser.add_argument("--loads", default="memory,dou_dizhu,san_gong,humans")
    args = parser.parse_args()
    missed = []
    with (
        receive() as receiver,
        serve(args.binary, CARDROOM_GAME_EVENTS="off") as without,
        serve(args.binary) as with_feed,
    ):
        webhook = json.dumps({"url": receiver.url})
        asyncio.run(Wire(with_feed.url).ask("/v1/admin/webhooks", ADMIN_TOKEN, webhook))
        for load in args.loads.split(","):
            rates: dict[bool, list[float]] = {False: [], True: []}
            delays = []
            for number in range(args.rounds):
                for has_feed in (False, True)[:: 1 if number % 2 else -1]:
                    rates[has_feed].append(
                        rate(with_feed if has_feed else without, load, args.seconds)
                    )
                    delays += delays_of_all(with_feed, receiver)
            ratios = [on / off for off, on in zip(rates[False], rates[True], strict=True)]
            print(
                f"{load}: {median(ratios):.3f} ({min(ratios):.2f} to {max(ratios):.2f}) of "
                f"{median(rates[False]):.0f} actions/s; {len(delays) / args.rounds / args.seconds:.0f} "
                f"events/s, delivered in {1000 * median(delays):.0f} ms, p99 {p99_ms(delays):.0f} ms",
                flush=True,
            )
            if median(ratios) < LEAST_RATIO and load != "humans":
                missed.append(f"{load}: {LEAST_RATIO} of the throughput")
            missed += [f"{load}: p99 of {LONGEST_P99_MS} ms"] * (p99_ms(delays) > LONGEST_P99_MS)
    conclude(missed)


if __name__ == "__main__":
    main()
