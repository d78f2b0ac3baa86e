"""What one signed-in person knows of the hall, beyond what `Client` keeps."""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Any

from msgspec import Struct, convert, structs

from playhall.client import Client, Match
from playhall.protocol import User, events
from playhall.protocol.values import Options
from playhall.terminal.texts import look_up, say
from playhall.terminal.wording import clock_text, option_name, option_value, player_name

CHAT_LINES = 200


class GameOption(Struct):
    default: bool | int | str
    choices: list[bool | int | str]


class GameInfo(Struct):
    id: str
    name: str
    seats: list[int]
    options: dict[str, GameOption]
    computer: bool
    real_time: bool = False


class Session:
    """Make it before entering the client, so that it hears the events that follow the greeting."""

    def __init__(self, client: Client, changed: Callable[[], None], tell: Callable[[str], None]) -> None:
        self.client = client
        self.games: dict[str, GameInfo] = {}
        self.shared_url: str | None = None
        self.lobby: events.Lobby | None = None
        self.chats: dict[str | None, deque[events.Chat]] = {}
        self.challenges: dict[str, events.Challenged] = {}
        """Those received and the one sent."""
        self.watch_requests: dict[tuple[str, int], User] = {}
        self.match: Match | None = None
        """The latest match that this person sat at. It may be over, and have a rematch on offer."""
        self.stalled = False
        self.chosen: dict[str, Any] = {"game": "oware", "clock": None, "rated": False}
        """The settings last chosen for a match, which the next form starts from."""
        self._heard_at: dict[str, float] = {}
        self._changed = changed
        self._tell = tell
        self._events = client.events()

    async def prepare(self) -> None:
        self.games = {game.id: game for game in convert(await self.client.get("/api/games"), list[GameInfo])}
        if self.chosen["game"] not in self.games:
            self.chosen["game"] = next(iter(self.games))
        self.shared_url = (await self.client.get("/api/hall"))["url"]
        await self.turn_lobby_to(0)

    async def turn_lobby_to(self, page: int) -> None:
        self.lobby = convert(structs.asdict(await self.client.lobby(page)), events.Lobby)
        self._changed()

    async def follow(self) -> None:
        """Runs until the client stops, and raises why."""
        listener = asyncio.create_task(self._listen())
        try:
            while True:
                await self.client.until(lambda: not self.client.connected)
                # The hall says again whichever of these still hold.
                self.challenges.clear()
                self.watch_requests.clear()
                self.stalled = False
                self._changed()
                await self.client.until(lambda: self.client.connected)
                self._tell(say("banner.back"))
                self._changed()
        finally:
            listener.cancel()

    def game_name(self, id: str) -> str:
        return look_up(f"game.{id}") or (self.games[id].name if id in self.games else id)

    def terms(self, match: events.Match | events.ListedMatch | events.Challenged) -> str:
        """The game, the clock, and whatever else is not as usual."""
        parts = [self.game_name(match.game), *([clock_text(match.clock)] if match.clock else [])]
        parts += self._unusual(match.game, match.options)
        if match.rated:
            parts.append(say("rated.yes"))
        if match.position:
            parts.append(say("terms.position"))
        return " · ".join(parts)

    def elapsed_ms(self, match: Match) -> float:
        """How long the match's clocks have run since its latest state."""
        if self.stalled or not self.client.connected or match.id not in self._heard_at:
            return 0
        return (time.monotonic() - self._heard_at[match.id]) * 1000

    def _unusual(self, game: str, options: Options) -> list[str]:
        known = self.games[game].options if game in self.games else {}
        return [
            say("terms.option", option=option_name(name), value=option_value(name, value))
            for name, value in options.items()
            if name not in known or known[name].default != value
        ]

    async def _listen(self) -> None:
        async for event in self._events:
            self.match = next(iter(self.client.matches), self.match)
            self._hear_of_play(event)
            self._hear_of_people(event)
            self._changed()

    def _hear_of_play(self, event: events.Event) -> None:
        match event:
            case events.State():
                self._heard_at[event.match] = time.monotonic()
            case events.Declined() if self.match and self.match.id == event.match and self.match.seat != event.seat:
                self._tell(say(f"offer.{event.kind}.declined", name=player_name(self.match.info.players[event.seat])))
            case events.Notice(reason="storage_stalled" | "storage_resumed"):
                self.stalled = event.reason == "storage_stalled"
            case events.WatchRequest():
                self.watch_requests[event.match, event.user.id] = event.user
            case events.WatchRequestClosed():
                self.watch_requests.pop((event.match, event.user.id), None)

    def _hear_of_people(self, event: events.Event) -> None:
        match event:
            case events.Lobby():
                self.lobby = event
            case events.ChatHistory():
                self.chats[event.match] = deque(event.lines, CHAT_LINES)
            case events.Chat():
                self.chats.setdefault(event.match, deque(maxlen=CHAT_LINES)).append(event)
            case events.Challenged():
                self.challenges[event.challenge] = event
            case events.ChallengeClosed() if closed := self.challenges.pop(event.challenge, None):
                way = "sent" if isinstance(closed, events.ChallengeSent) else "received"
                if text := look_up(f"challenge.{way}.{event.reason}", {"name": closed.user.name}):
                    self._tell(text)
