"""A bare HTTP client, since it shares two cores with what it measures."""

import asyncio
import time
from collections import defaultdict
from dataclasses import dataclass, field
from statistics import quantiles
from urllib.parse import urlsplit


@dataclass
class Wire:
    url: str
    # The seconds that each answer took, by status.
    answers: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = field(default_factory=list)

    async def ask(self, path: str, token: str = "", body: str = "", key: str = "") -> bytes:
        address = urlsplit(self.url)
        reader, writer = (
            self.idle.pop()
            if self.idle
            else await asyncio.open_connection(address.hostname, address.port)
        )
        lines = [f"{'POST' if body else 'GET'} {path} HTTP/1.1", f"Content-Length: {len(body)}"]
        lines += [f"Host: {address.netloc}", "Accept-Encoding: gzip"]
        lines += [f"Authorization: Bearer {token}"] * bool(token)
        lines += [f"Idempotency-Key: {key}"] * bool(key)
        started = time.perf_counter()
        try:
            writer.write("\r\n".join([*lines, "", body]).encode())
            head = await reader.readuntil(b"\r\n\r\n")
            length = int(head.split(b"content-length: ")[1].split(b"\r")[0])
            content = await reader.readexactly(length)
        except asyncio.CancelledError:
            writer.close()
            raise
        self.answers[int(head[9:12])].append(time.perf_counter() - started)
        self.idle.append((reader, writer))
        return content

    def close(self) -> None:
        for _, writer in self.idle:
            writer.close()


def p99_ms(seconds: list[float]) -> float:
    return 1000 * quantiles(seconds * 2, n=100, method="inclusive")[98]


def summary(answers: dict[int, list[float]]) -> str:
    parts = [f"{len(took)} × {status} ({p99_ms(took):.0f} ms)" for status, took in answers.items()]
    return ", ".join(parts)
