"""The hall, reached from a thread of its own so that the window never waits on the network."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from playhall.client import Client, Match, Refused
from playhall.client.connection import hall_games
from playhall.client.signins import INVALID_TOKEN, SignInFile
from playhall.desktop.checkers.snapshot import DraughtsGame, MatchView, Note, Position, Snapshot, Unsent
from playhall.protocol import events
from playhall.protocol.values import Playable

RETRY_SECONDS = 2
CLOSE_SECONDS = 1
CHAT_LINES_KEPT = 200

Credentials = dict[str, Any]


def _note(refusal: Refused) -> Note:
    return Note(f"error.{refusal.reason}", refusal.params, refusal.message)


async def _draughts_games(url: str) -> tuple[DraughtsGame, ...]:
    """The greeting must name them, so they are asked for before it. An older hall tells only each game's family."""
    return tuple(
        DraughtsGame(game["id"], game["name"], tuple(game.get("levels", range(1, 6) if game["computer"] else ())))
        for game in await hall_games(url)
        if game.get("board", game.get("family")) == "draughts"
    )


class Remote:
    """Every public method returns at once. `publish` is called on the network's thread, with each new snapshot."""

    def __init__(self, url: str, name: str | None, file: SignInFile, publish: Callable[[Snapshot], None]) -> None:
        self._url = url
        self._name = name
        self._file = file
        self._publish = publish
        self._snapshot = Snapshot()
        self._client: Client | None = None
        self._match: Match | None = None
        self._sign_ins: asyncio.Queue[Credentials] = asyncio.Queue()
        self._requests: set[asyncio.Task[None]] = set()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._run())
        self._thread = threading.Thread(target=self._run_loop, name="network", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._task.cancel)
        self._thread.join(CLOSE_SECONDS)

    def sign_in(self, **credentials: Any) -> None:
        """Sign in, with the keywords of `Client`."""
        self._loop.call_soon_threadsafe(self._sign_in, credentials)

    def ask(self, t: str, /, **fields: Any) -> None:
        """Send a command. What comes of it, a refusal included, arrives as a snapshot."""
        self._start(lambda client: client.request(t, **fields))

    def move(self, state: events.State, move: str) -> None:
        """Play a move that was chosen in this state. It is sent again after a reconnection."""

        async def play(client: Client) -> None:
            if self._match and self._match.id == state.match and self._match.state.played == state.played:
                await self._match.move(move)

        self._start(play)

    def chat(self, match: str, text: str) -> None:
        async def send(client: Client) -> None:
            self._change(unsent=None)
            try:
                await client.chat(text, match)
            except Refused as refusal:
                self._change(unsent=Unsent(text, _note(refusal)))
            except ConnectionError:
                self._change(unsent=Unsent(text, Note("error.offline")))

        self._start(send)

    def fetch_position(self, match_view: MatchView, ply: int) -> None:
        """Ask the hall how the board stood after so many moves."""
        info, moves = match_view.info, match_view.moves[:ply]

        async def explore(client: Client) -> None:
            line = [played.move or "" for played in moves]
            explored = await client.explore(info.game, line, position=info.position, options=info.options)
            self._change(position=Position(info.match, moves, explored.frame.view))

        self._start(explore)

    def leave_table(self) -> None:
        """Stop showing a match that is over."""
        self._loop.call_soon_threadsafe(self._leave_table)

    def _sign_in(self, credentials: Credentials) -> None:
        if self._snapshot.link == "signing_in":
            self._change(link="connecting", note=None)
            self._sign_ins.put_nowait(credentials)

    def _run_loop(self) -> None:
        with suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)

    def _change(self, **changes: Any) -> None:
        if (snapshot := replace(self._snapshot, **changes)) != self._snapshot:
            self._snapshot = snapshot
            self._publish(snapshot)

    def _start(self, action: Callable[[Client], Awaitable[object]]) -> None:
        async def attempt(client: Client) -> None:
            try:
                await action(client)
            except Refused as refusal:
                self._change(note=_note(refusal))
            except ConnectionError:
                self._change(note=Note("error.offline"))

        def begin() -> None:
            if self._client:
                self._change(note=None)
                self._requests.add(task := self._loop.create_task(attempt(self._client)))
                task.add_done_callback(self._requests.discard)

        self._loop.call_soon_threadsafe(begin)

    async def _run(self) -> None:
        kept = self._file.read()
        self._change(name=kept.name if kept else self._name or "")
        credentials = {"token": kept.token} if kept else {"name": self._name} if self._name is not None else None
        while True:
            try:
                with suppress(Refused):
                    self._change(games=await _draughts_games(self._url))
                credentials = credentials or await self._ask_for_credentials()
                await self._stay_connected(credentials)
            except ConnectionError:
                self._change(link="unreachable")
                await asyncio.sleep(RETRY_SECONDS)
            except Refused as refusal:
                credentials = self._after_refusal(refusal, credentials or {})

    async def _ask_for_credentials(self) -> Credentials:
        self._change(link="signing_in")
        credentials, kept = await self._sign_ins.get(), self._file.read()
        if kept and kept.name == credentials["name"] and (credentials["register"] or not credentials["password"]):
            credentials["token"] = kept.token
        return credentials

    def _after_refusal(self, refusal: Refused, credentials: Credentials) -> Credentials | None:
        """What to try next without asking the player, if anything."""
        if refusal.reason in INVALID_TOKEN and "token" in credentials:
            self._file.forget(credentials["token"])
        if refusal.reason == "unknown_token" and self._name is not None:
            return {"name": self._name}
        self._change(link="connecting", note=_note(refusal))
        return None

    async def _stay_connected(self, credentials: Credentials) -> None:
        """Ends only by raising."""
        plays = [Playable(game.id) for game in self._snapshot.games]
        client = Client(self._url, device="Playhall window", plays=plays, **credentials)
        # A match's chat so far comes with the greeting.
        stream = client.events()
        async with client:
            credentials.clear()
            credentials["token"] = client.token
            if client.token and not client.hall.shared_devices:
                with suppress(OSError):
                    self._file.save(client.user.name, client.token)
            self._client = client
            self._change(note=None)
            listening = asyncio.create_task(self._listen(stream))
            try:
                await client.until(lambda: self._read_client(client))
            finally:
                for task in listening, *self._requests:
                    task.cancel()
                self._client = self._match = None
                self._change(link="connecting", match_view=None, challenge=None, stalled_at=None)

    async def _listen(self, stream: AsyncIterator[events.Event]) -> None:
        async for event in stream:
            if isinstance(event, events.Notice) and event.reason.startswith("storage_"):
                self._change(stalled_at=time.monotonic() if event.reason == "storage_stalled" else None)
            elif isinstance(event, events.Notice) and event.reason.startswith("level_"):
                self._change(note=Note(f"notice.{event.reason}"))
            elif isinstance(event, events.Declined) and self._match and event.seat != self._match.seat:
                self._change(note=Note(f"offer.{event.kind}.declined"))
            elif isinstance(event, events.Chat):
                self._change(chat=(*self._snapshot.chat, event)[-CHAT_LINES_KEPT:])
            elif isinstance(event, events.ChatHistory):
                others = (line for line in self._snapshot.chat if line.match != event.match)
                self._change(chat=(*others, *event.lines)[-CHAT_LINES_KEPT:])

    def _read_client(self, client: Client) -> None:
        before, note = self._snapshot.match_view, self._snapshot.note
        games = {game.id for game in self._snapshot.games}
        match = self._match = next((each for each in client.matches if each.info.game in games), self._match)
        match_view = match and MatchView(match.info, match.state, time.monotonic(), tuple(match.moves))
        if before and match_view and before.state is match_view.state:
            match_view = before
        elif match_view and (before is None or _turn_of(before) != _turn_of(match_view)):
            note = None
        if match_view and match_view.state.outcome and match_view.state.outcome.reason in ("cancelled", "expired"):
            note = Note("window.table.expired") if match_view.state.outcome.reason == "expired" else None
            self._match = match_view = None
        self._change(
            link="online" if client.connected else "reconnecting",
            name=client.user.name,
            account=client.me.account,
            has_chat=not (client.hall.children or client.me.pupil_of),
            muted=client.me.muted,
            blocked=tuple(client.me.blocked),
            match_view=match_view,
            challenge=next((each for each in client.challenges.values() if each.game in games), None),
            note=note,
            stalled_at=self._snapshot.stalled_at if client.connected else None,
        )

    def _leave_table(self) -> None:
        if self._match and self._match.over:
            if self._match.state.offers:
                self.ask("decline", match=self._match.id, kind="rematch")
            self._match = None
            self._change(match_view=None, note=None, unsent=None)


def _turn_of(match_view: MatchView) -> object:
    return match_view.info.match, match_view.state.status, match_view.state.played
