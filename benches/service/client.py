"""A small asynchronous client, for benchmarks that time single requests."""

import uuid
from dataclasses import dataclass

from aiohttp import ClientSession, ClientWebSocketResponse
from rig import Json


class Refused(Exception):
    """A 4xx. A 5xx is a fault, which no benchmark expects."""

    def __init__(self, problem: Json) -> None:
        super().__init__(problem)
        self.code: str = problem["code"]


@dataclass
class Player:
    http: ClientSession
    url: str
    token: str = ""
    id: str = ""

    @classmethod
    async def guest(cls, http: ClientSession, url: str) -> "Player":
        answer = await cls(http, url).call("POST", "/v1/auth/guest", {})
        return cls(http, url, answer["token"], answer["player"]["id"])

    async def register(self) -> None:
        login = {"username": uuid.uuid4().hex, "password": uuid.uuid4().hex}
        await self.call("POST", "/v1/auth/register", login)

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        headers = {"Idempotency-Key": uuid.uuid4().hex}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        async with self.http.request(method, self.url + path, json=body, headers=headers) as answer:
            if 400 <= answer.status < 500:
                raise Refused(await answer.json(content_type=None))
            answer.raise_for_status()
            content: Json = await answer.json()
            return content

    async def claim_grants(self) -> int:
        """Gives the chips that the player can then spend."""
        for grant in (await self.call("GET", "/v1/me/grants"))["items"]:
            if grant["available"]:
                await self.call("POST", "/v1/me/grants", {"kind": grant["kind"]})
        return int((await self.call("GET", "/v1/me"))["chips"])

    async def create(self, game: str, **options: str | int) -> Json:
        return await self.call("POST", "/v1/sessions", {"game": game, game: options})

    async def matchmake(self, game: str, **options: str | int) -> Json:
        return await self.call("POST", "/v1/matchmaking", {"game": game, game: options})

    async def act(self, session: Json, **action: str | int | list[str]) -> Json:
        return await self.call("POST", f"/v1/sessions/{session['id']}/actions", {"action": action})

    async def long_poll(self, session: Json) -> Json:
        query = f"after_version={session['version']}&wait=30"
        return await self.call("GET", f"/v1/sessions/{session['id']}?{query}")

    async def socket(self, session: Json) -> ClientWebSocketResponse:
        socket = await self.http.ws_connect(f"{self.url}/v1/sessions/{session['id']}/socket")
        await socket.send_json({"token": self.token, "after_version": session["version"]})
        await socket.receive_json()
        return socket
