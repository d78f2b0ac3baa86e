"""What one signed-in person knows of the hall, beyond what `Client` keeps."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any

from msgspec import Struct, convert, structs

from playhall.client import Client, Match, Refused
from playhall.locales import look_up, say
from playhall.protocol import User, events
from playhall.protocol.values import Options
from playhall.wording.real_names import know_only, shown_name
from playhall.wording.slow import days_text
from playhall.wording.terms import clock_text, option_name, option_value, player_name, time_text
from playhall.wording.waiting import call_back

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
    levels: tuple[int, ...] = (1, 2, 3, 4, 5)
    level_not_installed: bool = False
    real_time: bool = False
    slow: bool = False
    needs_word_list: bool = False


class Session:
    """Make it before entering the client, so that it hears the events that follow the greeting."""

    def __init__(self, client: Client, changed: Callable[[], None], tell: Callable[[str], None]) -> None:
        self.client = client
        self.games: dict[str, GameInfo] = {}
        self.shared_url: str | None = None
        self.lobby: events.Lobby | None = None
        self.chats: dict[str | None, deque[events.Chat]] = {}
        self.challenges: dict[str, events.Challenged] = {}
        """Those received and those sent."""
        self.watch_requests: dict[tuple[str, int], User] = {}
        self.match: Match | None = None
        """The latest live match that this person sat at. It may be over, and have a rematch on offer."""
        self.chosen: dict[str, Any] = {"game": "oware", "clock": None, "days": None, "rated": False}
        """The settings last chosen for a match, which the next form starts from."""
        self.knows_guest_risk = False
        self.stalled = False
        self._recalled: str | None = None
        self._received_at: dict[str, float] = {}
        self._stopped_at: float | None = None
        self._seconds_stopped = 0.0
        self._board_reminders: set[tuple[str, int, str]] = set()
        self._changed = changed
        self._tell = tell
        self._events = client.events()

    async def prepare(self) -> None:
        self.games = {game.id: game for game in convert(await self.client.get("/api/games"), list[GameInfo])}
        if self.chosen["game"] not in self.games:
            self.chosen["game"] = next(iter(self.games))
        self.shared_url = (await self.client.get("/api/hall"))["url"]
        await self.show_lobby_page(0)

    async def show_lobby_page(self, page: int) -> None:
        self.lobby = convert(structs.asdict(await self.client.lobby(page)), events.Lobby)
        self._changed()

    async def quick(self, game: str, **settings: Any) -> Match:
        """A quick match is asked for with no word on spectators, so that wish follows it."""
        match = await self.client.quick(game, **settings)
        if rule := self.chosen.get("spectators"):
            try:
                await self.client.request("set_spectators", match=match.id, spectators=rule)
            except Refused as refusal:
                if refusal.reason != "only_stricter":
                    raise
        return match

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
                self._stop_clocks(self.stalled)
                self._tell(say("banner.back"))
                self._changed()
        finally:
            listener.cancel()
            know_only(())

    def game_name(self, id: str) -> str:
        return look_up(f"game.{id}") or (self.games[id].name if id in self.games else id)

    def terms(self, match: events.Match | events.ListedMatch | events.Challenged) -> str:
        """The game, the clock, and whatever else is not as usual."""
        parts = [self.game_name(match.game), *([clock_text(match.clock)] if match.clock else [])]
        parts += [days_text(match.days)] if match.days else []
        parts += self._changed_options(match.game, match.options)
        if match.rated:
            parts.append(say("rated.yes"))
        elif not isinstance(match, events.ListedMatch) and match.same_owner:
            parts.append(say("rated.same_owner"))
        if match.position:
            parts.append(say("terms.position"))
        return " · ".join(parts)

    def challenge_terms(self, challenge: events.Challenged) -> str:
        seat = [] if challenge.seat is None else [say("challenge.seat", number=challenge.seat + 1)]
        return " · ".join([self.terms(challenge), *seat])

    def expiry_of(self, challenge: events.Challenged) -> datetime:
        return datetime.now(UTC) + timedelta(milliseconds=challenge.expires_in - self.ms_since(challenge.challenge))

    def ms_since(self, id: str) -> float:
        """The hall's time since the latest word of a match, challenge, tournament or `TOURNAMENT/BOARD`."""
        now = self._now()
        return (now - self._received_at.get(id, now)) * 1000

    @property
    def clocks_stopped(self) -> bool:
        """Only the hall's own word stops them: when the connection just drops, they are likely to be running."""
        return self._stopped_at is not None

    def _now(self) -> float:
        return (self._stopped_at or time.monotonic()) - self._seconds_stopped

    def _stop_clocks(self, stopped: bool) -> None:
        if self._stopped_at is not None:
            self._seconds_stopped += time.monotonic() - self._stopped_at
        self._stopped_at = time.monotonic() if stopped else None

    def _changed_options(self, game: str, options: Options) -> list[str]:
        known = self.games[game].options if game in self.games else {}
        return [
            say("terms.option", option=option_name(name), value=option_value(name, value))
            for name, value in options.items()
            if name not in known or known[name].default != value
        ]

    async def _listen(self) -> None:
        async for event in self._events:
            self.match = next(iter(self.client.live_matches), self.match)
            self._on_match_event(event)
            self._on_social_event(event)
            if isinstance(event, events.State) and event.outcome and event.offers:
                await self._recall(event.match)
            self._changed()

    async def _recall(self, id: str) -> None:
        """A rematch may be offered for a match that is not the latest, or that ended before this program began."""
        if id != self._recalled and not (self.match and self.match.id == id):
            self._recalled = id
            with suppress(Refused, ConnectionError):
                if (match := await self.client.watch(id)).seat is not None:
                    self.match = match

    def _on_match_event(self, event: events.Event) -> None:
        match event:
            case events.State():
                self._received_at[event.match] = self._now()
                self._on_state(event)
            case events.Tournament():
                self._received_at[event.tournament] = self._now()
                self._on_tournament_event(event)
            case events.Declined() if (own := self._own(event.match)) and own.seat != event.seat:
                self._tell(say(f"offer.{event.kind}.declined", name=player_name(own.info.players[event.seat])))
            case events.Notice(reason="storage_stalled" | "storage_resumed"):
                self.stalled = event.reason == "storage_stalled"
                self._stop_clocks(self.stalled)
            case events.Notice(reason="shutting_down"):
                self._stop_clocks(True)
            case events.Notice(reason="level_preparing" | "level_replaced"):
                self._tell(say(f"notice.{event.reason}"))
            case events.Notice(reason="renamed"):
                self._tell(say("account.renamed_to", name=self.client.me.user.name))
            case events.WatchRequest():
                self.watch_requests[event.match, event.user.id] = event.user
            case events.WatchRequestClosed():
                self.watch_requests.pop((event.match, event.user.id), None)

    def _own(self, id: str) -> Match | None:
        return next((match for match in (self.match, *self.client.matches) if match and match.id == id), None)

    def _on_state(self, state: events.State) -> None:
        """Call an idle player back, on whatever page they are."""
        if (own := self._own(state.match)) and (call := call_back(own.info, state, 0)):
            self._tell(call.text)

    def _on_tournament_event(self, event: events.Tournament) -> None:
        """Say once that an opponent waits at a board to which the hall cannot take this person by itself."""
        own = {each.entrant for each in event.standings if each.user and each.user.id == self.client.user.id}
        busy = any(match.info.tournament != event.tournament for match in self.client.live_matches)
        for board in event.boards:
            self._received_at[f"{event.tournament}/{board.board}"] = self._now()
            if own & set(board.players) and not (board.result or board.match):
                called = board.wait is not None and busy
                key = "cup.board_waits" if called else "cup.rival_ready" if set(board.ready) - own else None
                if key and (call := (event.tournament, board.board, key)) not in self._board_reminders:
                    self._board_reminders.add(call)
                    self._tell(say(key, tournament=event.name, time=time_text(board.wait or 0)))

    def _on_social_event(self, event: events.Event) -> None:
        match event:
            case events.Class():
                know_only(event.pupils)
            case events.Lobby():
                self.lobby = event
            case events.ChatHistory():
                self.chats[event.match] = deque(event.lines, CHAT_LINES)
            case events.Chat():
                self.chats.setdefault(event.match, deque(maxlen=CHAT_LINES)).append(event)
            case events.Challenged():
                self._received_at[event.challenge] = self._now()
                self.challenges[event.challenge] = event
            case events.ChallengeClosed() if closed := self.challenges.pop(event.challenge, None):
                direction = "sent" if isinstance(closed, events.ChallengeSent) else "received"
                cause = "busy" if event.busy else event.reason
                if text := look_up(f"challenge.{direction}.{cause}", {"name": shown_name(closed.user)}):
                    self._tell(text)
