"""Gives schemathesis real tokens, players, sessions and tournaments, to reach the games with."""

import functools
import itertools
import json
import os
import re
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import schemathesis
from schemathesis import Case, HookContext

ADMIN_TOKEN = os.environ["CARDROOM_ADMIN_TOKEN"]
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
# A new player takes over this often, since the fuzzer ends games and spends chips.
REQUESTS_PER_PLAYER = 25
TABLES = [
    {"game": "memory"},
    {"game": "san_gong"},
    {"game": "dou_dizhu"},
    {"game": "dou_dizhu", "bots": []},
    {"game": "san_gong", "hands": 2},
]
ACTION_FIELDS = {
    "bid": "points",
    "play": "cards",
    "autoplay": "enabled",
    "bet": "amount",
    "flip": "index",
    "set_room": "turn_seconds",
    "remove_player": "player_id",
    "readmit_player": "player_id",
}

request_numbers = itertools.count()


@dataclass
class Player:
    id: str
    token: str
    session_ids: list[str]


def post(path: str, token: str, body: dict[str, Any], method: str = "POST") -> dict[str, Any]:
    headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
    url = os.environ["CARDROOM_URL"] + path
    request = Request(url, json.dumps(body).encode(), headers, method=method)
    with build_opener(ProxyHandler({})).open(request) as response:
        return json.loads(response.read() or "{}")


@functools.cache
def player_for(_operation: str, _shift: int) -> Player:
    """A guest with a fresh session of each kind, and a played and finished one of each kind."""
    # The fuzzer may have changed it.
    post("/v1/admin/policy", ADMIN_TOKEN, {}, "PUT")
    answer = post("/v1/auth/guest", "", {})
    player = Player(answer["player"]["id"], answer["token"], [])
    grant = {"amount": 100_000, "reason": "fuzzing"}
    post(f"/v1/admin/players/{player.id}/chips", ADMIN_TOKEN, grant)
    for table, is_finished in itertools.product(TABLES, [True, False]):
        session = post("/v1/rooms" if "hands" in table else "/v1/sessions", player.token, table)
        player.session_ids.append(session["id"])
        for action in first_moves(session) + [{"type": "leave"}] * is_finished:
            post(f"/v1/sessions/{session['id']}/actions", player.token, {"action": action})
    return player


@functools.cache
def friend_of(token: str) -> str:
    friend = post("/v1/auth/guest", "", {})
    for asker, asked in itertools.permutations([token, friend["token"]]):
        post("/v1/me/friends", asker, post("/v1/me/friend-code", asked, {}, "GET"))
    return str(friend["player"]["id"])


@functools.cache
def tournament_for(token: str) -> str:
    """One that the token's player has entered and has a standing in."""
    now = datetime.now(UTC)
    window = {"starts_at": now.isoformat(), "ends_at": (now + timedelta(minutes=1)).isoformat()}
    request = {"name": "Fuzz", "game": "san_gong", "games": 2, "rounds": 1, **window}
    tournament_id: str = post("/v1/admin/tournaments", ADMIN_TOKEN, request)["id"]
    post(f"/v1/tournaments/{tournament_id}/entries", token, {})
    game = post(f"/v1/tournaments/{tournament_id}/sessions", token, {})
    post(f"/v1/sessions/{game['id']}/actions", token, {"action": {"type": "bet", "amount": 10}})
    return tournament_id


@functools.cache
def webhook_for(_operation: str) -> str:
    """It makes room first, since the fuzzer fills the list."""
    for webhook in post("/v1/admin/webhooks", ADMIN_TOKEN, {}, "GET")["items"]:
        post(f"/v1/admin/webhooks/{webhook['id']}", ADMIN_TOKEN, {}, "DELETE")
    request = {"url": f"{os.environ['CARDROOM_URL']}/nothing"}
    webhook_id: str = post("/v1/admin/webhooks", ADMIN_TOKEN, request)["id"]
    return webhook_id


def first_moves(session: dict[str, Any]) -> list[dict[str, Any]]:
    moves = [{"type": "flip", "index": 0}, {"type": "bet", "amount": 10}, {"type": "ready"}]
    return [move for move in moves if move["type"] in session["allowed"]]


@schemathesis.hook
def before_load_schema(_context: HookContext, raw_schema: dict[str, Any]) -> None:
    """Closes what the document leaves open, so that an undescribed value or field fails."""

    def close(node: Any) -> None:
        if isinstance(node, dict):
            if "x-extensible-enum" in node:
                node["enum"] = node["x-extensible-enum"]
            if node.get("type") == "object" and "properties" in node:
                node.setdefault("additionalProperties", False)
            node = list(node.values())
        if isinstance(node, list):
            for part in node:
                close(part)

    close(raw_schema)


@schemathesis.hook
def before_call(_context: HookContext, case: Case, **_options: Any) -> None:
    number = next(request_numbers)
    if case.query and str(case.query.get("wait", "")).isdigit():
        case.query["wait"] = 0
    if isinstance(case.body, dict) and case.path.startswith("/v1/admin/webhooks"):
        keep_deliveries_on_loopback(case.body)
    # One request in nine keeps the token and the id that the fuzzer made up.
    if number % 9 == 0:
        return
    player = player_for(case.operation.label, number // REQUESTS_PER_PLAYER)
    is_admin = case.path.startswith("/v1/admin/")
    token = ADMIN_TOKEN if is_admin else player.token
    case.headers["Authorization"] = f"Bearer {token}"
    if UUID.fullmatch(str(case.path_parameters.get("id"))):
        ids = player.session_ids if re.search("/(sessions|rooms)/", case.path) else [player.id]
        if "/webhooks/" in case.path:
            ids = [webhook_for(case.operation.label)]
        if "/reports/" in case.path:
            ids = [post("/v1/reports", player.token, {"session_id": player.session_ids[0]})["id"]]
        if "/tournaments/" in case.path:
            ids = [tournament_for(player.token)]
        case.path_parameters["id"] = ids[number % len(ids)]
    if UUID.fullmatch(str(case.path_parameters.get("player_id"))):
        is_about_another = case.path.startswith("/v1/me/")
        case.path_parameters["player_id"] = friend_of(token) if is_about_another else player.id
    if case.path.endswith(("/actions", "/check")) and number % 4:
        keep_the_actions_own_field(case)


def keep_deliveries_on_loopback(webhook: dict[str, Any]) -> None:
    if isinstance(webhook.get("url"), str):
        webhook["url"] = f"{os.environ['CARDROOM_URL']}/nothing?{webhook['url']}"


def keep_the_actions_own_field(case: Case) -> None:
    """An action is one flat object, so a random one nearly always has another type's field."""
    action = case.body.get("action") if isinstance(case.body, dict) else None
    if isinstance(action, dict):
        own = {"type", ACTION_FIELDS.get(str(action.get("type")))}
        case.body = {"action": {name: value for name, value in action.items() if name in own}}
