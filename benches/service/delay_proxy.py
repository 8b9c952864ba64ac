"""Puts a private PostgreSQL some milliseconds away, behind a TCP port on loopback."""

import asyncio
import selectors
import socket
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context

from rig import Server


async def relay(source: asyncio.StreamReader, sink: asyncio.StreamWriter, delay: float) -> None:
    """Keeps reading while earlier bytes wait, as a long cable does."""
    loop = asyncio.get_running_loop()
    waiting: deque[bytes] = deque()

    def deliver() -> None:
        chunk = waiting.popleft()
        if not sink.is_closing():
            sink.write(chunk)

    with suppress(ConnectionError):
        while chunk := await source.read(1 << 16):
            waiting.append(chunk)
            loop.call_later(delay, deliver)
    loop.call_later(delay, sink.close)


def run_proxy(listener: socket.socket, database_socket: str, delay: float) -> None:
    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        answers, questions = await asyncio.open_unix_connection(database_socket)
        await asyncio.gather(relay(reader, questions, delay), relay(answers, writer, delay))

    # The default selector rounds every wait up to a whole millisecond.
    loop = asyncio.SelectorEventLoop(selectors.SelectSelector())
    loop.run_until_complete(asyncio.start_server(connect, sock=listener))
    loop.run_forever()


@contextmanager
def distant_database(server: Server, round_trip_ms: float) -> Iterator[str]:
    """Gives the URL. The proxy has its own process, so a busy client does not add to the delay."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        settings = (listener, f"{server.socket_folder}/.s.PGSQL.5432", round_trip_ms / 2000)
        proxy = get_context("spawn").Process(target=run_proxy, args=settings)
        proxy.start()
        try:
            port = listener.getsockname()[1]
            yield f"postgres://cardroom@127.0.0.1:{port}/postgres?sslmode=disable"
        finally:
            proxy.terminate()
            proxy.join()
