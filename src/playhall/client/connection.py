"""The way to a hall: one WebSocket, for commands with their replies and for events, and its HTTP routes."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from typing import Any, TypeVar
from urllib.parse import urlsplit

from aiohttp import ClientError, ClientSession, ClientTimeout, ClientWebSocketResponse, WSMsgType
from msgspec import DecodeError, json

from playhall.protocol import Refused
from playhall.protocol.events import Error
from playhall.protocol.values import HallInfo

Message = dict[str, Any]
T = TypeVar("T")


def socket_url(address: str) -> str:
    """The WebSocket's URL, from `host`, `host:port` or any URL of the hall."""
    bare = "://" not in address
    mistake = ValueError(f"{address!r} is not a hall's address. Give host, host:port or an http URL.")
    try:
        parts = urlsplit(f"http://{address.strip()}" if bare else address.strip())
        port = ":8000" if parts.port is None and bare else ""
    except ValueError:
        raise mistake from None
    if parts.scheme not in ("http", "https", "ws", "wss") or not parts.hostname or len(parts.netloc.split()) > 1:
        raise mistake
    return f"{'wss' if parts.scheme in ('https', 'wss') else 'ws'}://{parts.netloc.removesuffix(':')}{port}/ws"


def http_url(address: str) -> str:
    """Where the HTTP routes of the hall at this address begin."""
    return f"http{socket_url(address).removeprefix('ws').removesuffix('/ws')}"


async def hall_info(address: str) -> HallInfo:
    """What a hall tells anyone who has yet to sign in. Raises `Refused` or `ConnectionError`."""
    async with ClientSession(timeout=ClientTimeout(total=10)) as http:
        return await fetch(http, http_url(address) + "/api/hall", HallInfo, {})


async def hall_games(address: str) -> list[dict[str, Any]]:
    """The games that a hall offers. Raises `Refused` or `ConnectionError`."""
    async with ClientSession(timeout=ClientTimeout(total=10)) as http:
        return await fetch(http, http_url(address) + "/api/games", list[dict[str, Any]], {})


async def fetch(
    http: ClientSession,
    address: str,
    kind: type[T],
    query: Mapping[str, object],
    body: bytes | None = None,
    token: str | None = None,
) -> T:
    """Ask an HTTP route of a hall, with a POST if there is a body."""
    given = {name: str(value).lower() if isinstance(value, bool) else str(value) for name, value in query.items()}
    method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {token}"} if token else {}
    try:
        async with http.request(method, address, params=given, data=body, headers=headers) as response:
            if response.ok:
                return json.decode(await response.read(), type=kind)
            error = json.decode(await response.read(), type=Error)
    except (ClientError, TimeoutError, DecodeError, UnicodeError) as failure:
        raise ConnectionError(f"No hall answers at {address}.") from failure
    raise Refused(error.code, error.reason, error.message, error.params)


class Connection:
    def __init__(self, socket: ClientWebSocketResponse, on_event: Callable[[Message], None]) -> None:
        self._socket = socket
        self._on_event = on_event
        self._ids = count(1)
        self._replies: dict[int, asyncio.Future[Message | None]] = {}
        self._parting_words = ""
        self.reader = asyncio.create_task(self._read())

    async def request(self, command: Message) -> Message:
        """The `ok`. Raises `Refused`, or `ConnectionError` if the connection ends first."""
        id, reply = next(self._ids), None
        self._replies[id] = asyncio.get_running_loop().create_future()
        try:
            if not self.reader.done():
                # If sending fails, wait for the reader to see the end too, or a retry would find this connection again.
                with suppress(ConnectionError):
                    await self._socket.send_str(json.encode(command | {"id": id}).decode())
                reply = await self._replies[id]
        finally:
            del self._replies[id]
        if reply is None:
            raise ConnectionError(f"The connection to the hall was lost. {self._parting_words}".strip())
        if reply["t"] == "error":
            raise Refused(reply["code"], reply.get("reason"), reply.get("message", ""), reply.get("params"))
        return reply

    async def close(self) -> None:
        await self._socket.close()
        await self.reader

    async def _read(self) -> None:
        try:
            async for received in self._socket:
                if received.type is WSMsgType.TEXT:
                    self._receive(json.decode(received.data))
        finally:
            for reply in self._replies.values():
                if not reply.done():
                    reply.set_result(None)

    def _receive(self, message: Message) -> None:
        if message["t"] not in ("ok", "error"):
            self._on_event(message)
        elif message["id"] is None:
            self._parting_words = message.get("message", "")
        elif (reply := self._replies.get(message["id"])) and not reply.done():
            reply.set_result(message)
