#!/usr/bin/env python3
"""Seating a crowd through two instances, with the database near and 5 ms away."""

import asyncio
import json
import time
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import cycle, islice
from math import ceil

from delay_proxy import distant_database
from nuisances import back_to_back
from rig import Json, Server, allow_many_connections, arguments, conclude, serve
from wire import Wire, summary

SEATS = {"dou_dizhu": 3, "san_gong": 6}
MOST_SECONDS = 2
ROUND_TRIP_MS = 5
BYSTANDERS = 24
PEST_CONNECTIONS = 64
PEST_HEAD_START_SECONDS = 0.5


@dataclass
class Asker:
    wire: Wire
    token: str

    async def matchmake(self, game: str) -> Json:
        body = json.dumps({"game": game})
        return dict(json.loads(await self.wire.ask("/v1/matchmaking", self.token, body, game)))

    async def leave(self, table_id: str) -> None:
        leave = '{"action": {"type": "leave"}}'
        await self.wire.ask(f"/v1/sessions/{table_id}/actions", self.token, leave)


async def sign_in(servers: list[Server], count: int) -> list[Asker]:
    """Each has an open connection, and has used it as an app does before it asks for a table."""
    at_once = asyncio.Semaphore(32)

    async def one(server: Server) -> Asker:
        wire = Wire(server.url)
        async with at_once:
            token = json.loads(await wire.ask("/v1/auth/guest", body="{}"))["token"]
            await wire.ask("/v1/me", token)
        return Asker(wire, token)

    return await asyncio.gather(*map(one, islice(cycle(servers), count)))


async def seat_at_once(case: str, game: str, askers: list[Asker], beside: int = 0) -> list[str]:
    """`beside` is how many others already wait in the queue."""
    answers: dict[int, list[float]] = defaultdict(list)
    for asker in askers:
        asker.wire.answers = answers
    started = time.perf_counter()
    sessions = await asyncio.gather(*(asker.matchmake(game) for asker in askers))
    seconds = time.perf_counter() - started

    seats = {(session["id"], session["seat"]) for session in sessions if "seat" in session}
    tables = Counter(table for table, _ in seats)
    fewest = ceil((len(askers) + beside) / SEATS[game])
    print(
        f"{case:<24}{game:<11}{len(seats):>5}/{len(askers):<5}{len(tables):>5}/{fewest:<5}"
        f"{seconds:>6.2f}  {summary(answers)}",
        flush=True,
    )
    # Empties the last table, so that the next crowd finds none waiting.
    unfilled = set(tables) - {each["id"] for each in sessions if each["status"] == "active"}
    for asker, session in zip(askers, sessions, strict=True):
        if session.get("id") in unfilled:
            await asker.leave(session["id"])
        asker.wire.close()

    checks = {
        f"{len(askers) - len(seats)} were not seated": len(seats) < len(askers),
        f"{len(tables)} tables where {fewest} would do": len(tables) > fewest,
        f"took {seconds:.2f} s": seconds > MOST_SECONDS,
    }
    return [f"{case}, {game}: {what}" for what, missed in checks.items() if missed]


async def beside_a_pest(case: str, game: str, servers: list[Server]) -> list[str]:
    pest, *others = await sign_in(servers, 1 + BYSTANDERS)
    body = json.dumps({"game": game})
    keep_asking = back_to_back(
        PEST_CONNECTIONS // len(servers),
        lambda wire: wire.ask("/v1/matchmaking", pest.token, body, uuid.uuid4().hex),
    )
    wires = [Wire(server.url, pest.wire.answers) for server in servers]
    pest.wire.answers.clear()
    asking = [asyncio.create_task(keep_asking(wire)) for wire in wires]
    await asyncio.sleep(PEST_HEAD_START_SECONDS)
    missed = await seat_at_once(case, game, others, beside=1)
    for task in asking:
        if task.done():
            raise SystemExit(f"the one who keeps asking stopped: {task.exception()!r}")
        task.cancel()
    await asyncio.gather(*asking, return_exceptions=True)
    print(f"    the one who kept asking got {summary(pest.wire.answers)}")
    for wire in [pest.wire, *wires]:
        wire.close()
    return missed


async def crowds(case: str, servers: list[Server], players: int, rounds: int) -> list[str]:
    missed = []
    for game in list(SEATS) * rounds:
        missed += await seat_at_once(case, game, await sign_in(servers, players))
    return missed


async def measure(binary: str, players: int, rounds: int) -> list[str]:
    print(f"{'database':<24}{'game':<11}{'seated':^11}{'tables':^11}{'s':>6}  answers (p99)")
    with serve(binary) as one, serve(binary, beside=one) as other:
        missed = await crowds("near", [one, other], players, rounds)
    far = f"{ROUND_TRIP_MS} ms away"
    # The first server only keeps the database.
    with (
        serve(binary) as keeper,
        distant_database(keeper, ROUND_TRIP_MS) as url,
        serve(binary, beside=keeper, DATABASE_URL=url) as one,
        serve(binary, beside=keeper, DATABASE_URL=url) as other,
    ):
        missed += await crowds(far, [one, other], players, rounds)
        for game in SEATS:
            missed += await beside_a_pest(f"{far}, one pest", game, [one, other])
    return missed


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--players", type=int, default=1000)
    args = parser.parse_args()
    allow_many_connections()
    conclude(asyncio.run(measure(args.binary, args.players, args.rounds)))


if __name__ == "__main__":
    main()
