"""Open connections to one web server, on which a request costs a single write.

A request through aiohttp costs as much processor time as the rest of a move. This is the least of HTTP that will do in
its place. It never makes anyone wait for a connection: when none is free, it says so, and opens one for next time.
"""

import asyncio
import contextlib
import ssl
from functools import partial
from typing import NamedTuple, cast

from httptools import HttpParserError, HttpResponseParser
from yarl import URL

IDLE_SECONDS = 15
"""A connection is not used after so long a rest, as a router on the way may have forgotten it."""
ANSWER_SECONDS = 30
CONNECT_SECONDS = 5
SWEEP_SECONDS = 1
MOST_OPENING = 32
TOGETHER = 8


class Answer(NamedTuple):
    status: int
    headers: dict[bytes, bytes]
    """With their names in lower case."""
    body: bytes


class Line(asyncio.Protocol):
    """One connection, with one request at a time. The `on_` methods are called by the parser."""

    transport: asyncio.Transport

    def __init__(self, lines: "Lines") -> None:
        self.answer: asyncio.Future[Answer] | None = None
        self.since = 0.0
        """When it last began to wait for an answer, or to rest."""
        self._lines = lines
        self._parser = HttpResponseParser(self)
        self._headers: list[tuple[bytes, bytes]] = []
        self._body = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self.end(ConnectionResetError())

    def data_received(self, data: bytes) -> None:
        try:
            self._parser.feed_data(data)
        except HttpParserError:
            self.end(ConnectionResetError())

    def on_header(self, name: bytes, value: bytes) -> None:
        self._headers.append((name, value))

    def on_body(self, body: bytes) -> None:
        self._body += body

    def on_message_complete(self) -> None:
        status, headers, body = self._parser.get_status_code(), self._headers, self._body
        self._headers, self._body = [], b""
        if status < 200:  # an interim answer, which the real one follows
            return
        asked, self.answer = self.answer, None
        if asked and not asked.done():
            asked.set_result(Answer(status, {name.lower(): value for name, value in headers}, body))
        if asked and self._parser.should_keep_alive():
            self._lines.rest(self)
        else:
            self.end(ConnectionResetError())

    def end(self, error: OSError) -> None:
        if self.answer and not self.answer.done():
            self.answer.set_exception(error)
        self.answer = None
        self._lines.drop(self)
        self.transport.abort()


class Lines:
    def __init__(self, address: str, user_agent: str) -> None:
        self._url = url = URL(address)
        self._path = url.raw_path.rstrip("/")
        self._head = f"HTTP/1.1\r\nHost: {url.host_port_subcomponent}\r\nUser-Agent: {user_agent}"
        self._tls = ssl.create_default_context() if url.scheme == "https" else None
        self._open: set[Line] = set()
        self._resting: dict[Line, None] = {}
        """The most recently used comes last."""
        self.opening: set[asyncio.Task[None]] = set()
        self._unsent: list[tuple[Line, bytes]] = []
        self._sweeper: asyncio.TimerHandle | None = None

    def post(self, path: str, content_type: str, body: bytes) -> asyncio.Future[Answer] | None:
        """None if no connection is free, and nothing was sent. A request that is cut off ends in an OSError."""
        if not self._resting:
            if len(self.opening) < MOST_OPENING:
                self.opening.add(task := asyncio.create_task(self._connect()))
                task.add_done_callback(self.opening.discard)
            return None
        loop, line = asyncio.get_running_loop(), self._resting.popitem()[0]
        line.answer, line.since = loop.create_future(), loop.time()
        head = f"POST {self._path}{path} {self._head}\r\nContent-Type: {content_type}\r\nContent-Length: {len(body)}"
        if not self._unsent:
            loop.call_soon(self._send)
        self._unsent.append((line, b"%b\r\n\r\n%b" % (head.encode(), body)))
        if len(self._unsent) >= TOGETHER:
            self._send()
        return line.answer

    def close(self) -> None:
        for task in self.opening:
            task.cancel()
        for line in list(self._open):
            line.end(ConnectionAbortedError())

    def rest(self, line: Line) -> None:
        line.since, self._resting[line] = asyncio.get_running_loop().time(), None

    def drop(self, line: Line) -> None:
        self._open.discard(line)
        self._resting.pop(line, None)

    def _send(self) -> None:
        """A few at a time, since a system call between two moves slows the second."""
        unsent, self._unsent = self._unsent, []
        for line, request in unsent:
            if not line.transport.is_closing():
                line.transport.write(request)

    async def _connect(self) -> None:
        loop = asyncio.get_running_loop()
        assert self._url.host and self._url.port
        with contextlib.suppress(OSError):
            async with asyncio.timeout(CONNECT_SECONDS):
                made = await loop.create_connection(partial(Line, self), self._url.host, self._url.port, ssl=self._tls)
            if not made[0].is_closing():
                self._open.add(made[1])
                self.rest(made[1])
                self._sweeper = self._sweeper or loop.call_later(SWEEP_SECONDS, self._sweep)

    def _sweep(self) -> None:
        """One timer for all connections is cheaper than one for each request."""
        loop = asyncio.get_running_loop()
        for line in list(self._open):
            if loop.time() - line.since > (ANSWER_SECONDS if line.answer else IDLE_SECONDS):
                line.end(TimeoutError())
        self._sweeper = loop.call_later(SWEEP_SECONDS, self._sweep) if self._open else None
