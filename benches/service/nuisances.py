"""Callers who ask for too much, each in their own way. `isolation.py` runs them."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Coroutine
from itertools import count

from aiohttp import ClientSession
from client import Player
from rig import Json, Server
from wire import Wire

BURST = 590
BURST_SECONDS = 4
STEADY_PER_SECOND = 45
WATCHERS = 3000
LONG_HISTORY = 20_000

COPY_SESSION = """
with copies as (
    insert into sessions (id, version, rules_version, state_format, game, status, secret, players, setup, state)
    select overlay(id::text placing lpad(to_hex(n), 12, '0') from 25)::uuid,
        version, rules_version, state_format, game, status, secret, players, setup, state
    from sessions, generate_series(1, {copies}) n
    where id = '{id}'
    returning id, players
)
insert into seats (player_id, session_id, open) select players[1], id, false from copies;
"""


Request = Callable[[Wire], Awaitable[object]]
# It goes on until it is cancelled.
Nuisance = Callable[[Wire], Coroutine[None, None, object]]


def in_bursts(size: int, seconds: float, request: Request) -> Nuisance:
    """Keeps to its pace whether or not it has been answered."""

    async def send(wire: Wire) -> None:
        await request(wire)

    async def run(wire: Wire) -> None:
        started = time.perf_counter()
        async with asyncio.TaskGroup() as requests:
            for number in count(1):
                for _ in range(size):
                    requests.create_task(send(wire))
                await asyncio.sleep(started + number * seconds - time.perf_counter())

    return run


def steadily(request: Request) -> Nuisance:
    return in_bursts(1, 1 / STEADY_PER_SECOND, request)


def back_to_back(connections: int, request: Request) -> Nuisance:
    """Asks again at once, whatever `Retry-After` says."""

    async def repeat(wire: Wire) -> None:
        while True:
            await request(wire)

    async def run(wire: Wire) -> None:
        await asyncio.gather(*(repeat(wire) for _ in range(connections)))

    return run


def crowd(player: Player, table: Json, tokens: list[str]) -> Nuisance:
    """Long polls on one table, where a move is made every second."""
    path = f"/v1/sessions/{table['id']}"

    async def watch(wire: Wire, token: str, version: int) -> None:
        while True:
            answer = await wire.ask(f"{path}?after_version={version}&wait=30", token)
            if b'"version":' in answer:
                version = int(answer.split(b'"version":', 1)[1].split(b",", 1)[0])

    async def run(wire: Wire) -> None:
        version = json.loads(await wire.ask(path, player.token))["version"]
        async with asyncio.TaskGroup() as watchers:
            for token in tokens:
                watchers.create_task(watch(wire, token, version))
            while True:
                await asyncio.sleep(1)
                await wire.ask(f"{path}/actions", player.token, '{"action": {"type": "pass"}}')

    return run


async def long_session(http: ClientSession, url: str) -> tuple[Player, Json]:
    """Six seats play San Gong's 500 rounds, and sit out when they are short of chips."""
    players = [await Player.guest(http, url) for _ in range(6)]
    table = await players[0].create("san_gong", seats=6)
    for player in players[1:]:
        await player.call("POST", "/v1/sessions/join", {"invite_code": table["invite_code"]})
    chips = [1000] * len(players)
    while table["status"] != "finished":
        for seat, player in enumerate(players):
            if chips[seat] >= 10:
                table = await player.act(table, type="bet", amount=10)
            else:
                table = await player.act(table, type="pass")
            chips[seat] = table["chips"]
    return players[0], table


async def veteran(http: ClientSession, server: Server) -> Player:
    """A player whose history is copies of one game of Memory."""
    player = await Player.guest(http, server.url)
    game = await player.act(await player.create("memory"), type="leave")
    server.sql(COPY_SESSION.format(id=game["id"], copies=LONG_HISTORY))
    return player


async def prepare(http: ClientSession, server: Server) -> dict[str, Nuisance]:
    url, new_game = server.url, json.dumps({"game": "memory"})
    repeater, hoarder, host = [await Player.guest(http, url) for _ in range(3)]
    for _ in range(20):
        await hoarder.create("memory")
    old_hand = await veteran(http, server)
    seated, long_table = await long_session(http, url)
    watched = await host.act(await host.create("san_gong", seats=2), type="start")
    watchers = [(await Player.guest(http, url)).token for _ in range(WATCHERS)]
    long_path = f"/v1/sessions/{long_table['id']}"

    def asking(path: str, token: str = "", body: str = "", key: str = "") -> Request:
        return lambda wire: wire.ask(path, token, body, key)

    def burst(path: str, player: Player) -> Nuisance:
        return in_bursts(BURST, BURST_SECONDS, asking(path, player.token))

    return {
        "same_key": steadily(asking("/v1/sessions", repeater.token, new_game, "the same")),
        "session_limit": steadily(asking("/v1/sessions", hoarder.token, new_game)),
        "replay_64": back_to_back(64, asking(f"{long_path}/replay")),
        "replay_200": back_to_back(200, asking(f"{long_path}/replay")),
        "events": burst(f"{long_path}?after_version=0", seated),
        "history": burst("/v1/me/sessions?limit=100", old_hand),
        "crowd": crowd(host, watched, watchers),
        "filter": steadily(asking("/v1/me/sessions?game=san_gong", old_hand.token)),
    }
