"""The one way into the hall, for every kind of connection and for computer players."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from playhall.hall.club.board_records import BoardRecords
from playhall.hall.core.answers import MissingAnswer
from playhall.hall.core.clock import Millis
from playhall.hall.core.computations import FinalState
from playhall.hall.core.context import Context, Reader
from playhall.hall.core.faults import log_fault
from playhall.hall.core.handlers import LATER
from playhall.hall.core.outbox import ComputerTurn, PairRound, Send
from playhall.hall.matches.checkpoints import LONG_MATCH
from playhall.hall.people.person import Person, Session
from playhall.hall.puzzles.searching import Searching
from playhall.hall.queries import Queries
from playhall.hall.services import Services
from playhall.hall.storage.entries import Imported, Opened
from playhall.hall.storage.explorer import ExplorerUpdate
from playhall.hall.storage.read_requests import (
    ArchivedMatch,
    ConnectedUserIds,
    LiveMatches,
    SavedReckoning,
    SavedSettings,
)
from playhall.hall.storage.tournaments import Pair
from playhall.hall.storage.writes import Archive, Unarchive
from playhall.hall.wiring import wire
from playhall.locales import english
from playhall.protocol import Refused, commands
from playhall.protocol.events import Notice
from playhall.protocol.replies import BotToken, Ok

T = TypeVar("T")
Action = Callable[["Hall", Millis], T]

_AboutAMatch = commands.MatchCommand | commands.Chat | commands.SetSpectators | commands.Join


class Hall:
    """Takes commands and the time, and fills `outbox`. `now` is in milliseconds from any origin, and never falls."""

    def __init__(self, context: Context, reader: Reader) -> None:
        """A hall with its settings and nobody in it. `recover` brings back what was going on."""
        context.reader = reader
        context.settings = context.read(SavedSettings())
        self.outbox = context.outbox
        self._context = context
        self._services = services = Services(context)
        wire(services)
        self._sessions = services.people.sessions
        self._matches = services.referee.matches
        self.queries = Queries(context, services)
        self.studies = services.study_service
        self.board_records = BoardRecords(context, services.tournaments)
        self.puzzle_search = Searching(context, services.people, services.puzzles.catalogue)

    def run(self, action: Action[T], now: Millis, reader: Reader) -> T:
        """Let time pass, and then act. Whatever takes `now` is called in this way.

        If `reader` raises `MissingAnswer`, nothing has changed, and the action can be run again.
        """
        context = self._context
        context.deadlines.follow_calendar(now)
        context.timers.fire(now)
        context.reader = reader
        try:
            return action(self, now)
        finally:
            context.end_reading()

    def advance(self, now: Millis) -> None:
        self._context.deadlines.follow_calendar(now)
        self._context.timers.fire(now)

    def recover(self, now: Millis) -> None:
        services = self._services
        services.deadlines.start(self._context.read(SavedReckoning()), now)
        services.holidays.restore(now)
        for match in self._context.read(LiveMatches()):
            services.referee.restore(match, now)
        connected = services.people.fetch(self._context.read(ConnectedUserIds())).values()
        services.presence.expect_back(connected, now)
        services.slow.restore()
        services.slow_deadlines.restore(now)
        services.slow_offers.restore()
        services.challenges.restore(now)
        services.lessons.restore(now)
        services.tournaments.restore(now)
        services.gateway_guests.after_crash(connected, now)

    def handle(self, connection: int, command: commands.Command, now: Millis) -> Refused | bool:
        """Carry out a command and queue its reply, ahead of the events that it causes.

        Returns the refusal, or else whether the command stored anything.
        """
        writes, deliveries = self.outbox.writes, self.outbox.deliveries
        written, place = len(writes), len(deliveries)
        try:
            reply = self._dispatch(connection, command, now) or Ok()
        except Exception as error:
            if isinstance(error, MissingAnswer) and (written, place) == (len(writes), len(deliveries)):
                raise
            if not isinstance(error, Refused):
                log_fault(f"A {type(command).__name__} command", error)
                error = Refused.because("unavailable", "match_failed")
            deliveries.append(Send(connection, error.reply(command.id)))
            return error.with_traceback(None)
        if command.id is not None and reply is not LATER:
            reply.id = command.id
            deliveries.insert(place, Send(connection, reply))
        return len(writes) > written

    def moderate_as_host(self, command: commands.Moderate, now: Millis) -> None:
        """For whoever has the hall's data folder. Raises `Refused`."""
        self._services.moderation.act(None, command, now)

    def bot_for_host(self, name: str, now: Millis) -> BotToken:
        """For whoever has the hall's data folder. Raises `Refused`."""
        return self._services.bots.for_host(name, now)

    def store_imports(self, matches: list[Archive]) -> None:
        self.outbox.writes += matches

    def update_explorer(self, update: ExplorerUpdate) -> None:
        self.outbox.writes.append(update)

    def remove_import(self, remover: Person, match: Archive, origin: Imported, now: Millis) -> None:
        if isinstance(opened := match.entries[0], Opened) and opened.tournament:
            self.board_records.detach(opened.tournament, match.match, remover, now)
        self.outbox.writes.append(Unarchive(match))
        if origin.by != remover.id:
            self._services.moderation.removed_import(remover, origin.by, match.match, origin.names)

    def disconnect(self, connection: int, now: Millis) -> None:
        if session := self._sessions.get(connection):
            self._services.presence.disconnect(session, now)

    def measured(self, connection: int, round_trip_ms: Millis) -> None:
        """Nobody is told until the next `state`."""
        if session := self._sessions.get(connection):
            session.measured(round_trip_ms)

    def tell_opponents(self, turn: ComputerTurn, reason: str) -> bool:
        """Sends a notice about the computer to the people in its match. Gives whether any of them is here."""
        match = self._services.referee.matches.get(turn.match)
        if match is None or not any(match.player_sessions()):
            return False
        self._services.broadcast.tell(match, Notice(reason, english(f"notice.{reason}")))
        return True

    def computer_move(self, turn: ComputerTurn, move: str | None, now: Millis) -> None:
        """Play a computer's answer, unless the match has moved on. None aborts the match. Raises `IllegalMove`."""
        if not self.queries.awaits(turn):
            return
        referee, match = self._services.referee, self._matches[turn.match]
        if move is None:
            referee.abort_for(match, "play", "or another method keeps failing for the computer", now)
        else:
            referee.play(match, turn.seat, move, now)

    def paired(self, request: PairRound, pairs: list[Pair], now: Millis) -> None:
        self._services.tournaments.director.paired(request, pairs, now)

    def drop_push_subscription(self, user_id: int, endpoint: str) -> None:
        self._services.push.drop(user_id, endpoint)

    def show_clocks(self, now: Millis) -> None:
        """Correct the clients' clocks, which ran on while the hall's time stood still."""
        for match in self._matches.values():
            if match.sheet.status == "playing" and (match.time.running or match.away):
                self._services.broadcast.update(match, now)

    def _dispatch(self, connection: int, command: commands.Command, now: Millis) -> Ok | None:
        session, handler = self._sessions.get(connection), self._services.handlers.get(type(command))
        if session is None or handler is None:
            if isinstance(command, commands.Hello):
                return self._services.sign_in.hello(connection, command, now)
            if isinstance(command, commands.Ping):
                return None
            raise Refused.because("unauthorized", "hello_first")
        if isinstance(command, _AboutAMatch):
            match = self._matches.get(command.match or "")
            if match is None or match.slow:
                self._bring_into_memory(session, command, now)
        return handler(session, command, now)

    def _bring_into_memory(self, session: Session, command: _AboutAMatch, now: Millis) -> None:
        """For a command about a slow or an archived match."""
        slow, id = self._services.slow, command.match
        if isinstance(command, commands.Join) and command.invite and session.slow:
            id = invited.id if (invited := slow.with_invite(command.invite.strip(), session.person.id)) else None
        if id is None:
            return
        if session.slow and (awake := slow.wake(id, now)):
            self._services.slow_upkeep.bring_up_to_date(awake, now)
        elif not (id in self._matches or slow.get(id) or isinstance(command, commands.Join)):
            self._restore_archived(id, now)
        if (match := self._matches.get(id)) and not match.is_known_to(session):
            raise Refused.because("not_found", "unknown_match")

    def _restore_archived(self, id: str, now: Millis) -> None:
        if stored := self._context.read(ArchivedMatch(id)):
            replayed = self._context.read(FinalState(id)) if len(stored.entries) >= LONG_MATCH else None
            self._services.referee.restore(replace(stored, replayed=replayed), now)
