#!/usr/bin/env python3
"""Live updates: the delay from one instance to another, and the cost of idle watchers."""

import asyncio
import re
import time
from statistics import median, quantiles

from aiohttp import ClientSession, TCPConnector
from client import Player
from rig import Json, Server, allow_many_connections, arguments, serve

UPDATES = 1_000
WATCHERS = 10_000
SESSIONS_A_PLAYER = 10
COUNTED_SECONDS = 5


async def delays_ms(
    http: ClientSession, here: Server, there: Server, by_socket: bool
) -> list[float]:
    """From the actor's 200 on one instance to the watcher's update on the other."""
    actor, watcher = await Player.guest(http, here.url), await Player.guest(http, there.url)
    session = await actor.create("memory", rows=8, cols=8)
    socket = await watcher.socket(session)

    async def update(session: Json) -> float:
        await (socket.receive_json() if by_socket else watcher.long_poll(session))
        return time.perf_counter()

    if not by_socket:
        await socket.close()
    delays = []
    for _ in range(UPDATES):
        updated = asyncio.create_task(update(session))
        await asyncio.sleep(0.002)
        states = [card["state"] for card in session["memory"]["cards"]]
        session = await actor.act(session, type="flip", index=states.index("hidden"))
        answered = time.perf_counter()
        delays.append(1000 * max(0, await updated - answered))
    await socket.close()
    return delays


async def queries_a_second(server: Server) -> float:
    """Counted in PostgreSQL's log, since its statistics come up to ten seconds late."""
    server.sql("alter system set log_statement = 'all'; select pg_reload_conf()")
    await asyncio.sleep(COUNTED_SECONDS)
    log = (server.folder / "postgres.log").read_text()
    return len(re.findall("LOG:  (execute|statement)", log)) / COUNTED_SECONDS


async def idle_watchers(http: ClientSession, server: Server, by_socket: bool) -> None:
    """Each watcher has a session of its own."""
    at_once = asyncio.Semaphore(100)

    async def sit() -> list[tuple[Player, Json]]:
        async with at_once:
            player = await Player.guest(http, server.url)
            return [(player, await player.create("memory")) for _ in range(SESSIONS_A_PLAYER)]

    async def watch(player: Player, session: Json) -> None:
        if by_socket:
            async with at_once:
                socket = await player.socket(session)
            await socket.receive()
        else:
            await player.long_poll(session)

    seats = await asyncio.gather(*(sit() for _ in range(WATCHERS // SESSIONS_A_PLAYER)))
    tasks: list[asyncio.Task[None]] = []
    for own in seats:
        tasks += [asyncio.create_task(watch(*seat)) for seat in own]
        if len(tasks) % 100 == 0:
            await asyncio.sleep(0.08)
    async with asyncio.timeout(60):
        while server.metric("cardroom_watched_sessions") < WATCHERS:
            await asyncio.sleep(0.5)
    await asyncio.sleep(1)
    rate = await queries_a_second(server)
    if any(task.done() for task in tasks):
        raise SystemExit("not every watcher was still waiting")
    print(f"{WATCHERS} idle: {server.peak_memory_mb():.0f} MB at most, {rate:.1f} queries a second")
    for task in tasks:
        task.cancel()


async def measure(binary: str, by_socket: bool) -> None:
    print("WebSocket" if by_socket else "long poll")
    with serve(binary) as here:
        async with ClientSession(connector=TCPConnector(limit=0)) as http:
            with serve(binary, beside=here) as there:
                delays = await delays_ms(http, here, there, by_socket)
            p99 = quantiles(delays, n=100)[-1]
            print(f"to the other instance: p50 {median(delays):.1f} ms, p99 {p99:.1f} ms")
            await idle_watchers(http, here, by_socket)


def main() -> None:
    binary = arguments(__doc__).parse_args().binary
    allow_many_connections()
    for by_socket in (True, False):
        asyncio.run(measure(binary, by_socket))


if __name__ == "__main__":
    main()
