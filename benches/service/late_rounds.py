#!/usr/bin/env python3
"""The time of a San Gong bet in round 500 against one in round 1, taken in turn."""

import asyncio
import time
from statistics import median

from aiohttp import ClientSession
from client import Player
from rig import Json, arguments, serve

TABLES = 60
# Sitting out costs nothing, so a table of two seats reaches its last round with its chips intact.
SHARED = {"seats": 2}


async def table_at_round(http: ClientSession, url: str, number: int) -> tuple[Player, Json]:
    player = await Player.guest(http, url)
    session = await player.act(await player.create("san_gong", **SHARED), type="start")
    while session["san_gong"]["round"] < number:
        if session["chips"] > 100:
            session = await player.act(session, type="bet", amount=10)
        else:
            session = await player.act(session, type="pass")
    return player, session


async def bet_ms(player: Player, session: Json) -> float:
    started = time.perf_counter()
    await player.act(session, type="bet", amount=10)
    return 1000 * (time.perf_counter() - started)


async def measure(url: str) -> None:
    async with ClientSession() as http:
        late = await asyncio.gather(*(table_at_round(http, url, 500) for _ in range(TABLES)))
        early = await asyncio.gather(*(table_at_round(http, url, 1) for _ in range(TABLES)))
        times = [(await bet_ms(*a), await bet_ms(*b)) for a, b in zip(early, late, strict=True)]
    first, last = (median(column) for column in zip(*times, strict=True))
    print(f"median bet: round 1 {first:.2f} ms, round 500 {last:.2f} ms, ratio {last / first:.2f}")


if __name__ == "__main__":
    with serve(arguments(__doc__).parse_args().binary) as server:
        asyncio.run(measure(server.url))
