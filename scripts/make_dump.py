#!/usr/bin/env python3
"""Save a small database in tests/data/VERSION, for every later release to be tested against.

    cargo build && scripts/make_dump.py

It plays unfinished, finished, packed and deleted sessions on a temporary private PostgreSQL, and needs
psql and pg_dump. Run it once for each release that changes what is stored.
"""

import argparse
import json
import os
import re
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# psql's own commands, and settings that other versions of PostgreSQL do not know.
UNPORTABLE = re.compile(
    r"^(\\.*|-- Dumped by .*|SET (?!check_function_bodies|standard_conforming).*;)\n", re.MULTILINE
)
HEADINGS = re.compile(r"\n*^--\n(--.*\n)+\n*", re.MULTILINE)
# A server installs its own.
DROP_FUNCTIONS = r"""
select 'drop function ' || string_agg(oid::regprocedure::text, ', ') from pg_proc
where proname ~ '^f[0-9a-f]{8}_' \gexec
select 'drop type ' || string_agg(typname, ', ') from pg_type where typname ~ '^f[0-9a-f]{8}_' \gexec
"""
POLICY = {"table_fee_percent": 5}
ADMIN_TOKEN = "the-token-of-the-saved-database"

Json = dict[str, Any]


@dataclass
class Client:
    url: str
    token: str = ""

    def call(
        self, path: str, body: Json | None = None, key: str = "", method: str | None = None
    ) -> Json:
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        if key:
            headers["Idempotency-Key"] = key
        data = None if body is None else json.dumps(body).encode()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(
            urllib.request.Request(self.url + path, data, headers, method=method)
        ) as response:
            answer: Json = json.load(response)
        return answer

    def guest(self) -> "Client":
        return Client(self.url, self.call("/v1/auth/guest", {})["token"])


class Table:
    """A session and its humans, who are all new guests."""

    def __init__(self, server: Client, route: str, options: Json, humans: int = 1) -> None:
        self.players = [server.guest() for _ in range(humans)]
        if route.startswith("/v1/tournaments"):
            self.players[0].call(route.replace("/sessions", "/entries"), {})
        first = self.players[0].call(route, options, key="sit")
        self.path = f"/v1/sessions/{first['id']}"
        for player in self.players[1:]:
            if "invite_code" in first:
                player.call("/v1/sessions/join", {"invite_code": first["invite_code"]})
            else:
                player.call(route, options)

    def play(self, until: Callable[[Json], bool] = lambda _: False) -> "Table":
        while True:
            session = self.players[0].call(self.path)
            if not session["to_act"] or until(session):
                return self
            seat = session["to_act"][0]
            player = next(one for one in self.players if one.call(self.path)["seat"] == seat)
            self.act(player, self.choose(player, session), key=str(session["version"]))

    def act(self, player: Client, action: Json, key: str = "") -> None:
        player.call(f"{self.path}/actions", {"action": action}, key)

    def leave(self) -> "Table":
        for player in self.players:
            self.act(player, {"type": "leave"})
        return self

    def choose(self, player: Client, session: Json) -> Json:
        if session["game"] == "san_gong":
            return {"type": "bet", "amount": 25, "client_seed": f"三公 {session['version']}"}
        if session["game"] == "memory" and "ready" in player.call(self.path)["allowed"]:
            return {"type": "ready"}
        if session["game"] == "memory":
            return {"type": "flip", "index": next_flip(player.call(f"{self.path}?after_version=0"))}
        if session["dou_dizhu"]["phase"] == "ready":
            return {"type": "ready", "client_seed": f"斗地主 {session['version']}"}
        hint: Json = player.call(f"{self.path}/hints?limit=1")["items"][0]
        return hint


def next_flip(session: Json) -> int:
    """Looks at every card once, and then pairs them off."""
    states = [card["state"] for card in session["memory"]["cards"]]
    flips = [event for event in session["events"] if event["type"] == "flipped"]
    seen: dict[int, int] = {flip["index"]: flip["symbol"] for flip in flips}
    if len(seen) < len(states):
        return len(seen)
    left = sorted((index for index in seen if states[index] != "matched"), key=seen.__getitem__)
    moves: int = session["memory"]["moves"]
    return left[moves % 2]


def play_sessions(server: Client) -> dict[str, Table]:
    def created(game: str, humans: int = 1, **options: Any) -> Table:
        return Table(server, "/v1/sessions", {"game": game, **options}, humans)

    def strangers() -> Table:
        options = {"game": "dou_dizhu", "dou_dizhu": {"bidding": "rob", "doubling": True}}
        return Table(server, "/v1/matchmaking", options, humans=3)

    def has_lead(session: Json) -> bool:
        return bool(session["dou_dizhu"]["last_turns"])

    def entries(count: int) -> Callable[[Json], bool]:
        return lambda session: session["version"] >= count

    shared = {"rules": "no_commission", "seats": 2}
    waiting = created("dou_dizhu", bots=["easy"])
    waiting.players.append(server.guest())
    return {
        "dou_dizhu_finished": created("dou_dizhu").play(),
        "dou_dizhu_shared_finished": strangers().play(),
        "dou_dizhu_cancelled": created("dou_dizhu").leave(),
        "dou_dizhu_active": created("dou_dizhu").play(has_lead),
        "dou_dizhu_shared_active": strangers().play(has_lead),
        "dou_dizhu_waiting": waiting,
        "san_gong_finished": created("san_gong").play(entries(4)).leave(),
        "san_gong_shared_finished": created("san_gong", 2, san_gong=shared)
        .play(entries(7))
        .leave(),
        "san_gong_active": created("san_gong").play(entries(2)),
        "san_gong_shared_active": created("san_gong", 2, san_gong=shared).play(entries(5)),
        "memory_finished": created("memory").play(),
        "memory_active": created("memory").play(entries(6)),
    }


def play_live_operations(server: Client) -> dict[str, Table]:
    """Tables with terms, in a season, a tournament and a room, and what players and operators add."""
    operator, now = Client(server.url, ADMIN_TOKEN), datetime.now(UTC)
    operator.call("/v1/admin/policy", POLICY, method="PUT")
    # With no prizes, so that no balance changes when a later test finds their windows over.
    season = {
        "name": "杯",
        "game": "dou_dizhu",
        "starts_at": now.isoformat(),
        "ends_at": (now + timedelta(days=1)).isoformat(),
    }
    operator.call("/v1/admin/tournaments", season)
    cup = operator.call("/v1/admin/tournaments", {**season, "games": 2, "entry_fee": 10})
    room = {"game": "dou_dizhu", "bots": ["easy"], "hands": 1}
    for_two = {"game": "memory", "memory": {"rows": 2, "cols": 4, "seats": 2}}
    tables = {
        "tournament_finished": Table(server, f"/v1/tournaments/{cup['id']}/sessions", {}).play(),
        "season_finished": Table(server, "/v1/matchmaking", {"game": "dou_dizhu"}, 3).play(),
        "room_finished": Table(server, "/v1/rooms", room, 2).play(),
        "room_active": Table(server, "/v1/rooms", {**room, "hands": 3}, 2),
        "memory_shared_active": Table(server, "/v1/sessions", for_two, 2).play(
            lambda session: session["version"] > 5
        ),
    }
    ann, bob = tables["room_finished"].players
    for one, other in ((ann, bob), (bob, ann)):
        one.call("/v1/me/friends", other.call("/v1/me/friend-code"))
    voided = Table(server, "/v1/sessions", {"game": "dou_dizhu"}).play().path
    ann.call("/v1/reports", {"session_id": voided.rpartition("/")[2]})
    operator.call(f"/v1/admin{voided.removeprefix('/v1')}/void", {"reason": "a test"})
    return tables


def write_json(path: Path, value: Json) -> None:
    path.write_text(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n", "utf-8")


def save_sessions(tables: dict[str, Table], folder: Path) -> None:
    saved = {}
    for name, table in tables.items():
        session = table.players[0].call(table.path)
        tokens = [player.token for player in table.players]
        saved[name] = {"tokens": tokens, "session": session}
        if session["status"] in ("finished", "cancelled"):
            write_json(
                folder / f"{name}.replay.json", table.players[0].call(f"{table.path}/replay")
            )
    write_json(folder / "sessions.json", saved)


def run_tool(data_dir: Path, *command: str, sql: str = "") -> str:
    socket_dir = (data_dir / "postgres/postmaster.pid").read_text().splitlines()[4]
    address = ["--host", socket_dir, "--username=cardroom", "--dbname=postgres"]
    return subprocess.check_output([*command, *address], input=sql, encoding="utf-8")


def wait_until_none(data_dir: Path, rows: str) -> None:
    while run_tool(data_dir, "psql", "-XAt", sql=f"select 1 from {rows}"):
        time.sleep(0.2)


def dump(data_dir: Path) -> str:
    run_tool(data_dir, "psql", "-X", sql=DROP_FUNCTIONS)
    flags = ["--rows-per-insert=1000", "--no-owner", "--no-privileges", "--no-comments"]
    sql = run_tool(data_dir, "pg_dump", *flags)
    sql = HEADINGS.sub("\n", UNPORTABLE.sub("", sql))
    lasting_tokens = "UPDATE public.tokens SET expires_at = '2999-01-01 00:00:00+00';\n"
    return "-- Made by scripts/make_dump.py.\n" + sql + lasting_tokens


@contextmanager
def serve(cardroom: Path, data_dir: Path, client: Client, *more_flags: str) -> Iterator[None]:
    flags = [f"--data-dir={data_dir}", "--listen=127.0.0.1:0", "--rate-limits=off", *more_flags]
    flags += ["--turn-seconds=3600", "--match-wait-seconds=3600", f"--admin-token={ADMIN_TOKEN}"]
    # Away from the developer's DATABASE_URL and .env.
    environment = {"PATH": os.environ["PATH"], "CARDROOM_LOG": "error"}
    command = [str(cardroom), "serve", *flags]
    with subprocess.Popen(command, cwd="/", env=environment, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            client.url = server.stdout.readline().decode().split()[-1]
            yield
        finally:
            server.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cardroom", nargs="?", type=Path, default=ROOT / "target/debug/cardroom")
    cardroom = parser.parse_args().cardroom.resolve()
    version = subprocess.check_output([cardroom, "--version"], text=True).split()[-1]
    folder = ROOT / "tests/data" / version
    if folder.exists():
        raise SystemExit(f"{folder} exists; remove it first, but only if that release is not out")
    # Not under TMPDIR, which PostgreSQL's user may be unable to reach.
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        data_dir, client = Path(name), Client("")
        unpacked = "sessions where status in ('finished', 'cancelled')"
        with serve(cardroom, data_dir, client, "--retention-days=0.00001"):
            Table(client, "/v1/sessions", {"game": "dou_dizhu"}).play()
            wait_until_none(data_dir, unpacked)
            wait_until_none(data_dir, "packed_sessions where status <> 'deleted'")
        with serve(cardroom, data_dir, client, "--pack-after-hours=0.0001"):
            played = play_sessions(client).items()
            tables = {
                f"packed_{name}": table
                for name, table in played
                if not name.endswith(("active", "waiting"))
            }
            wait_until_none(data_dir, unpacked)
        with serve(cardroom, data_dir, client):
            for table in tables.values():
                table.players = [Client(client.url, player.token) for player in table.players]
            tables |= play_sessions(client) | play_live_operations(client)
            folder.mkdir()
            save_sessions(tables, folder)
            (folder / "dump.sql").write_text(dump(data_dir), "utf-8")
    print(f"wrote {folder}")


if __name__ == "__main__":
    main()
