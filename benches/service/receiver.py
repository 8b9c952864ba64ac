"""A webhook's receiver in a process of its own, which times each event's way from its commit."""

import asyncio
import json
import multiprocessing
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from multiprocessing.connection import Connection
from typing import cast

arrivals: list[tuple[float, bytes]] = []


class Listener(asyncio.Protocol):
    """It reads events only when asked for them, since it shares two cores with what it measures."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.unread = b""

    def data_received(self, data: bytes) -> None:
        self.unread += data
        head, _, body = self.unread.partition(b"\r\n\r\n")
        if body and len(body) == int(head.split(b"content-length: ")[1].split(b"\r")[0]):
            arrivals.append((time.time(), body))
            self.unread = b""
            self.transport.write(b"HTTP/1.1 204 No Content\r\n\r\n")


def listen(listener: socket.socket, pipe: Connection) -> None:
    def report() -> None:
        pipe.recv()
        sent = [datetime.fromisoformat(json.loads(body)["at"]).timestamp() for _, body in arrivals]
        pipe.send([came - at for (came, _), at in zip(arrivals, sent, strict=True)])
        arrivals.clear()

    loop = asyncio.new_event_loop()
    loop.add_reader(pipe.fileno(), report)
    loop.run_until_complete(loop.create_server(Listener, sock=listener))
    loop.run_forever()


@dataclass
class Receiver:
    url: str
    pipe: Connection

    def delays(self) -> list[float]:
        """In seconds, for each event since the last call."""
        self.pipe.send(None)
        return list(self.pipe.recv())


@contextmanager
def receive() -> Iterator[Receiver]:
    with socket.create_server(("127.0.0.1", 0), backlog=256) as listener:
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.Process(target=listen, args=(listener, theirs))
        process.start()
        try:
            yield Receiver(f"http://127.0.0.1:{listener.getsockname()[1]}", ours)
        finally:
            process.terminate()
