"""A small asynchronous client, for benchmarks that time single requests."""

import uuid
from dataclasses import dataclass

from aiohttp import ClientSession, ClientWebSocketResponse
from rig import Json


@dataclass
class Player:
    http: ClientSession
    url: str
    token: str = ""

    @classmethod
    async def guest(cls, http: ClientSession, url: str) -> "Player":
        answer = await cls(http, url).call("POST", "/v1/auth/guest", {})
        return cls(http, url, answer["token"])

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        headers = {"Authorization": f"Bearer {self.token}", "Idempotency-Key": uuid.uuid4().hex}
        async with self.http.request(method, self.url + path, json=body, headers=headers) as answer:
            answer.raise_for_status()
            content: Json = await answer.json()
            return content

    async def create(self, game: str, **options: int) -> Json:
        return await self.call("POST", "/v1/sessions", {"game": game, game: options})

    async def act(self, session: Json, **action: str | int) -> Json:
        return await self.call("POST", f"/v1/sessions/{session['id']}/actions", {"action": action})

    async def long_poll(self, session: Json) -> Json:
        query = f"after_version={session['version']}&wait=30"
        return await self.call("GET", f"/v1/sessions/{session['id']}?{query}")

    async def socket(self, session: Json) -> ClientWebSocketResponse:
        socket = await self.http.ws_connect(f"{self.url}/v1/sessions/{session['id']}/socket")
        await socket.send_json({"token": self.token, "after_version": session["version"]})
        await socket.receive_json()
        return socket
