"""One person's place in a hall, across reconnections."""

import asyncio
import random
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import suppress
from typing import Any, Self, TypeVar, get_args
from weakref import WeakSet, WeakValueDictionary

import aiohttp
from msgspec import convert

from playhall.client.archive import ArchiveCommands
from playhall.client.challenges import Challenges
from playhall.client.classes import ClassCommands
from playhall.client.connection import Connection, Message, fetch, http_url, socket_url
from playhall.client.match import Match
from playhall.client.slow import SlowCommands
from playhall.client.social import SocialCommands
from playhall.client.tournaments import TournamentCommands
from playhall.protocol import VERSION, Clock, Refused, User
from playhall.protocol.events import (
    AnyEvent,
    ChallengeClosed,
    Challenged,
    ChallengeSent,
    Event,
    HallChanged,
    MeChanged,
    PreferencesChanged,
    SignedOut,
    State,
    WatchEnded,
)
from playhall.protocol.events import Match as MatchEvent
from playhall.protocol.events import Tournament as TournamentEvent
from playhall.protocol.replies import Greeted, Lobby
from playhall.protocol.values import HallInfo, Me, Playable, Preferences

T = TypeVar("T")

_EVENTS = {event.__struct_config__.tag: event for event in get_args(AnyEvent)}
_GREETING_SECONDS = 15
_PASSWORD_SECONDS = 300
"""The hall checks one password at a time, so a crowd that signs in together waits in line."""
_LONGEST_BACKOFF_SECONDS = 2


class Client(SocialCommands, ArchiveCommands, SlowCommands, TournamentCommands, ClassCommands):
    """Use it as `async with Client(url, name="Ama") as client`.

    A `name` alone makes a guest, a `token` returns, and a `name` with a `password` signs in, or with `register` too
    makes an account. A `card` signs a pupil in. Entering raises `ConnectionError` if no hall answers, and `Refused` if
    the hall says no. After that, commands wait while the client reconnects. One that was in flight raises
    `ConnectionError`, and may have been carried out. Only with `slow` is it told of slow matches, stored challenges,
    holidays and news.
    """

    me: Me
    hall: HallInfo
    preferences: Preferences

    def __init__(
        self,
        url: str,
        *,
        name: str | None = None,
        token: str | None = None,
        password: str | None = None,
        register: bool = False,
        entry_code: str | None = None,
        device: str = "Python client",
        plays: list[Playable] | None = None,
        slow: bool = False,
        card: str | None = None,
    ) -> None:
        if name is None and token is None and card is None:
            raise ValueError("Give a name or a token, or a pupil's card.")
        super().__init__()
        self.token = token
        self.challenges: dict[str, Challenged] = {}
        """The open challenges to this person, by id."""
        self.sent_challenges: dict[str, ChallengeSent] = {}
        self._url = socket_url(url)
        self._credentials = {"name": name, "password": password, "register": register, "entry_code": entry_code}
        if card is not None:
            self._credentials = {"card": card}
        self._traits = {"device": device, "plays": plays, **({"slow": True} if slow else {})}
        self._challenges = Challenges()
        self._lobby_page: int | None = None
        self._connection: Connection | None = None
        self._failure: Exception | None = None
        self._changed = asyncio.Event()
        self._unfinished: dict[str, Match] = {}
        self._known: WeakValueDictionary[str, Match] = WeakValueDictionary()
        self._holders: dict[object, dict[str, Match]] = {}
        self._introduced: dict[str, MatchEvent] = {}
        self._listeners: WeakSet[asyncio.Queue[Event | None]] = WeakSet()

    async def __aenter__(self) -> Self:
        self._http = aiohttp.ClientSession()
        try:
            connection = await self._connect()
        except BaseException:
            await self._http.close()
            raise
        self._reconnector = asyncio.create_task(self._stay_connected(connection))
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._reconnector.cancel()
        await asyncio.wait([self._reconnector])
        self._give_up(ConnectionError("The client is closed."))
        await self._latest.close()
        await self._http.close()

    @property
    def user(self) -> User:
        return self.me.user

    @property
    def connected(self) -> bool:
        return self._connection is not None

    @property
    def matches(self) -> list[Match]:
        """The unfinished matches that this person is still in."""
        unfinished = self._unfinished.values()
        return [match for match in unfinished if match.seat not in (None, *match.state.out, *match.state.finished)]

    @property
    def live_matches(self) -> list[Match]:
        return [match for match in self.matches if not match.days]

    @property
    def slow_matches(self) -> list[Match]:
        """Those where it is this person's turn, then the others under way, each by `due`; then the waiting tables."""
        slow = (match for match in self.matches if match.days)
        return sorted(slow, key=lambda match: (not match.my_turn, match.due is None, match.due))

    @property
    def my_turns(self) -> list[Match]:
        """The slow matches that wait for this person's move, the most urgent first."""
        return [match for match in self.slow_matches if match.my_turn]

    async def create(self, game: str, *, clock: Clock | None = None, **settings: Any) -> Match:
        """Open a table. `settings` are the other fields of the `create` command, such as `days` or `bot`."""
        return await self._shown_by("create", game=game, clock=clock, **settings)

    async def join(self, *, code: str | None = None, invite: str | None = None, match: str | None = None) -> Match:
        return await self._shown_by("join", code=code, invite=invite, match=match)

    async def quick(self, game: str, *, clock: Clock | None = None, rated: bool = False, **settings: Any) -> Match:
        """A match with someone who wants the same, which waits if there is nobody yet.

        `settings` are `seats`, `options` and `bots`.
        If the hall later moves this person to another table, that one is cancelled and `next_match` gives the new.
        """
        return await self._shown_by("quick", game=game, clock=clock, rated=rated, **settings)

    async def accept(self, challenge: str) -> Match:
        return await self._shown_by("answer", challenge=challenge, accept=True)

    async def answer_to(self, challenge: str) -> Match:
        """Wait for a challenge's match. Raises `Refused`, with the reason `declined`, `cancelled` or `expired`."""
        if challenge not in self._challenges.pending:
            # The hall answers in order, so by this reply a challenge that was just made has been announced.
            with suppress(ConnectionError):
                await self.request("ping")
        await self.until(lambda: challenge not in self._challenges.pending)
        return self._challenges.match_of(challenge)

    async def lobby(self, page: int = 0) -> Lobby:
        """A page of the lobby. Its changes and its chat then come as events, across reconnections too."""
        lobby = convert(await self.request("lobby", page=page), Lobby)
        self._lobby_page = page
        return lobby

    async def leave_lobby(self) -> None:
        self._lobby_page = None
        await self.request("leave_lobby")

    async def watch(self, match: str) -> Match:
        """Follow a match in place of any other that is being watched, or open a finished one."""
        watched = await self._shown_by("watch", match=match)
        for other in list(self._unfinished.values()):
            if watched.seat is None and other.seat is None and other is not watched:
                self._drop(other, ConnectionError("Another match is being watched."))
        return watched

    async def unwatch(self, match: Match) -> None:
        await self.request("unwatch", match=match.id)
        if match.seat is None:
            self._drop(match, ConnectionError("The match is no longer being watched."))

    async def next_match(self) -> Match:
        """Wait until this person has an unfinished match, as after offering a rematch."""
        await self.until(lambda: self.matches)
        return self.matches[0]

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for a condition, which is tried after every event, and when the connection breaks or is back."""
        while not condition():
            await self._change()

    async def get(self, path: str, /, **query: str | int | bool) -> Any:
        """The JSON of one of the hall's HTTP routes, as this person may see it. Raises `Refused`."""
        return await self._fetch(path, object, query)

    async def request(self, t: str, /, **fields: Any) -> dict[str, Any]:
        """Send any command, and return its `ok`. Raises `Refused`."""
        return await (await self._online()).request({"t": t, **fields})

    def events(self) -> AsyncIterator[Event]:
        """Every event from this call on, until the client is closed."""
        queue: asyncio.Queue[Event | None] = asyncio.Queue()
        self._listeners.add(queue)

        async def drain() -> AsyncIterator[Event]:
            while not (self._failure and queue.empty()) and (event := await queue.get()):
                yield event

        return drain()

    async def _shown_by(self, t: str, **fields: Any) -> Match:
        """Send a command that is answered with a match's snapshot."""
        # A finished match is kept only while someone holds it, and its snapshot may arrive along with the reply.
        shown: dict[str, Match] = {}
        self._holders[key := object()] = shown
        try:
            id = (await self.request(t, **fields)).get("match") or fields["match"]
            while id not in shown:
                await self._change()
            return shown[id]
        finally:
            del self._holders[key]

    async def _fetch(self, path: str, kind: type[T], query: Mapping[str, object], body: bytes | None = None) -> T:
        return await fetch(self._http, http_url(self._url) + path, kind, query, body, self.token)

    async def _online(self) -> Connection:
        while self._connection is None or self._connection.reader.done():
            await self._change()
        return self._connection

    async def _change(self) -> None:
        if self._failure:
            raise self._failure
        await self._changed.wait()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _connect(self) -> Connection:
        try:
            async with asyncio.timeout(_GREETING_SECONDS) as patience:
                connection = Connection(await self._http.ws_connect(self._url, heartbeat=20), self._receive)
                if self._credentials.get("password") is not None:
                    patience.reschedule(asyncio.get_running_loop().time() + _PASSWORD_SECONDS)
                try:
                    await self._greet(connection)
                except BaseException:
                    await connection.close()
                    raise
        except (aiohttp.ClientError, TimeoutError, UnicodeError) as error:
            raise ConnectionError(f"No hall answers at {self._url}.") from error
        self._connection = self._latest = connection
        self._wake()
        return connection

    async def _greet(self, connection: Connection) -> None:
        self.challenges.clear()
        self.sent_challenges.clear()
        self._challenges.reconnecting()
        who = {"token": self.token, **self._traits, **self._credentials}
        greeted = convert(await connection.request({"t": "hello", "protocol": VERSION, **who}), Greeted)
        self.me, self.hall, self.token, self._credentials = greeted.me, greeted.hall, greeted.token, {}
        self.preferences, self.holiday = greeted.preferences, greeted.holiday or None
        if "slow" in self._traits:
            await self._follow_news(connection)
        if self._lobby_page is not None:
            self._receive(await connection.request({"t": "lobby", "page": self._lobby_page}) | {"t": "lobby"})
        for match in list(self._unfinished.values()):
            if match.id not in greeted.matches:
                try:
                    await connection.request({"t": "watch", "match": match.id})
                except Refused as refusal:
                    if refusal.code not in ("not_found", "forbidden"):
                        raise
                    self._drop(match, refusal)
        await self._follow_again(connection)
        if not self.me.pupil_of:
            await self._follow_class_again(connection)
        # The hall answers in order, so by this reply every snapshot has arrived.
        await connection.request({"t": "ping"})
        self._challenges.reconnected()

    async def _stay_connected(self, connection: Connection) -> None:
        while True:
            await asyncio.wait([connection.reader])
            if self._failure:
                return
            self._connection, backoff = None, 0.05
            self._wake()
            while self._connection is None:
                await asyncio.sleep(backoff * random.uniform(0.5, 1))
                backoff = min(_LONGEST_BACKOFF_SECONDS, backoff * 2)
                try:
                    with suppress(ConnectionError):
                        connection = await self._connect()
                except Refused as refusal:
                    if refusal.code not in ("unavailable", "rate_limited"):
                        self._give_up(refusal)
                        return

    def _receive(self, message: Message) -> None:
        if message["t"] not in _EVENTS:
            return
        event = convert(message, _EVENTS[message["t"]])
        for queue in self._listeners:
            queue.put_nowait(event)
        self._note(event)
        self._note_slow(event)
        self._note_class(event)
        self._wake()

    def _note(self, event: Event) -> None:
        match event:
            case MatchEvent():
                self._introduced[event.match] = event
            case State():
                self._update(event)
            case ChallengeSent():
                self._challenges.opened(event)
                self.sent_challenges[event.challenge] = event
            case Challenged():
                self._challenges.opened(event)
                self.challenges[event.challenge] = event
            case ChallengeClosed():
                self._challenges.closed(event)
                self.challenges.pop(event.challenge, None)
                self.sent_challenges.pop(event.challenge, None)
            case TournamentEvent():
                self._tournament_changed(event, self)
            case MeChanged():
                self.me = event.me
            case PreferencesChanged():
                self.preferences = event.preferences
            case HallChanged():
                self.hall = event.hall
            case WatchEnded() if watched := self._known.get(event.match):
                self._drop(watched, Refused("forbidden", "private_match", "You may no longer watch this match."))
            case SignedOut():
                self._give_up(Refused("unauthorized", event.reason, f"The hall has signed you out: {event.reason}."))

    def _update(self, state: State) -> None:
        info, match = self._introduced.pop(state.match, None), self._known.get(state.match)
        begun = match is not None and match.state.status != "waiting"
        if match:
            match._update(info, state)
        elif info:
            match = self._known[state.match] = Match(info, state, self.request)
        else:
            return
        for holder in self._unfinished, *self._holders.values():
            holder[match.id] = match
        if match.over:
            del self._unfinished[match.id]
        elif info and match.seat is not None and not (begun and match.days):
            self._challenges.seated(match)

    def _drop(self, match: Match, error: Exception) -> None:
        self._unfinished.pop(match.id, None)
        match._fail(error)

    def _give_up(self, error: Exception) -> None:
        self._connection, self._failure = None, error
        for match in list(self._known.values()):
            match._fail(error)
        for queue in self._listeners:
            queue.put_nowait(None)
        self._wake()
