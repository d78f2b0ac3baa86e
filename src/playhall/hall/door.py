"""The one way into the hall, for every kind of connection and for computer players."""

from collections.abc import Iterator
from contextlib import contextmanager

from playhall.hall.clock import Millis
from playhall.hall.context import Context
from playhall.hall.entries import Imported
from playhall.hall.faults import log_fault
from playhall.hall.meeting.spectators import LATER
from playhall.hall.needs import needs_of, needs_of_hello
from playhall.hall.outbox import PairRound, Send, Think
from playhall.hall.parts import Parts
from playhall.hall.people.entrance import signs_in
from playhall.hall.people.person import Person, Session
from playhall.hall.reading import Reading
from playhall.hall.stored import Account, Found, Needs, Recovery
from playhall.hall.tournaments.stored import Pair
from playhall.protocol import Refused, commands
from playhall.protocol.replies import BotToken, Ok


class Hall:
    """Takes commands and the time, and fills `outbox`. `now` is in milliseconds from any origin, and never falls."""

    def __init__(self, context: Context, recovery: Recovery, now: Millis) -> None:
        context.house = recovery.house
        self.outbox = context.outbox
        self._timers = context.timers
        self._parts = parts = Parts(context, recovery)
        self._sessions = parts.people.sessions
        self._matches = parts.referee.matches
        self.reading = Reading(context, parts)
        known = parts.people.bring(recovery.users).values()
        connected = [person for person in known if person.account.left_at is None]
        parts.presence.expect_back(known, now)
        for match in recovery.matches:
            parts.referee.restore(match, now)
        parts.tournaments.restore(recovery, now)
        parts.visitors.after_crash(connected, now)

    @property
    def owner_key(self) -> str | None:
        return self._parts.moderation.owner_key

    def needs(self, connection: int, command: commands.Command, now: Millis) -> Needs | None:
        """What must be read from the store, and passed to `handle`, for this command."""
        self.advance(now)
        session = self._sessions.get(connection)
        if session is None:
            needs = needs_of_hello(command) if isinstance(command, commands.Hello) else None
            return None if needs and needs.token in self._parts.people.by_token else needs
        if isinstance(command, commands.MatchCommand | commands.Chat | commands.SetSpectators):
            return None if command.match is None or command.match in self._matches else Needs(match=command.match)
        if isinstance(command, commands.TournamentCommand | commands.FindTournament):
            return self.reading.needs_of_tournament(command.tournament) or needs_of(command, session.person)
        return needs_of(command, session.person)

    def password_to_check(self, connection: int, command: commands.Command, found: Found) -> tuple[Account, str] | None:
        """Whose password the command claims to give, and what it gives. If it fits, set `found.verified`."""
        session, given = self._sessions.get(connection), None
        with self._at_hand(found):
            person = session.person if session else None
            if isinstance(command, commands.Hello) and signs_in(command) and not session:
                person, given = self._parts.people.named(command.name or ""), command.password
        if isinstance(command, commands.ChangePassword):
            given = command.old
        elif isinstance(command, commands.DeleteAccount):
            given = command.password
        return (person.account, given) if person and person.registered and given is not None else None

    def handle(
        self, connection: int, command: commands.Command, now: Millis, found: Found | None = None
    ) -> Refused | None:
        """Carry out a command and queue its reply, ahead of the events that it causes. Returns the refusal, if any."""
        self.advance(now)
        deliveries = self.outbox.deliveries
        place = len(deliveries)
        try:
            reply = self._dispatch(connection, command, found, now) or Ok()
        except Exception as error:
            if not isinstance(error, Refused):
                log_fault(f"A {type(command).__name__} command", error)
                error = Refused("unavailable", "match_failed", "The hall could not carry that out.")
            deliveries.append(Send(connection, error.reply(command.id)))
            return error.with_traceback(None)
        if command.id is not None and reply is not LATER:
            reply.id = command.id
            deliveries.insert(place, Send(connection, reply))
        return None

    def routine_move(self, connection: int, command: commands.Move, now: Millis) -> bool:
        """A quicker `handle` for most moves. For the rest, and any that is refused, it returns False."""
        session = self._sessions.get(connection)
        return session is not None and not self._timers.any_due(now) and self._parts.routine.play(session, command, now)

    def moderate_as_host(self, command: commands.Moderate, found: Found, now: Millis) -> None:
        """For whoever has the hall's data folder. Raises `Refused`."""
        with self._at_hand(found):
            self._parts.moderation.act(None, command, found, now)

    def log_removal(self, moderator: Person, match: str, origin: Imported) -> None:
        self._parts.moderation.removed_import(moderator, origin.by, match, origin.names)

    def bot_for_host(self, name: str, found: Found, now: Millis) -> BotToken:
        """For whoever has the hall's data folder. Raises `Refused`."""
        with self._at_hand(found):
            return self._parts.bots.for_host(name, now)

    def disconnect(self, connection: int, now: Millis) -> None:
        self.advance(now)
        if session := self._sessions.get(connection):
            self._parts.presence.disconnect(session, now)

    def computer_move(self, turn: Think, move: str, now: Millis) -> None:
        """Play a computer's answer, unless the match has moved on. Raises `IllegalMove`."""
        self.advance(now)
        if self.awaits(turn):
            self._parts.referee.play(self._matches[turn.match], turn.seat, move, now)

    def halt(self, match: str, now: Millis) -> None:
        """Abort a match whose game's view cannot be sent."""
        if match in self._matches:
            self._parts.referee.halt(self._matches[match], now)

    def paired(self, request: PairRound, pairs: list[Pair], now: Millis) -> None:
        self.advance(now)
        self._parts.tournaments.rounds.paired(request, pairs, now)

    def awaits(self, turn: Think) -> bool:
        match = self._matches.get(turn.match)
        return match is not None and turn.seat in match.to_move and match.sheet.played[turn.seat] == turn.n

    def advance(self, now: Millis) -> None:
        """Let time pass. Each timer acts at the moment it was due, however late this is called."""
        if not self._timers.any_due(now):
            return
        for due, action in self._timers.due(now):
            try:
                action(due)
            except Exception as error:
                log_fault("A timer", error)

    def show_clocks(self, now: Millis) -> None:
        """Correct the clients' clocks, which ran on while the hall's time stood still."""
        self.advance(now)
        for match in self._matches.values():
            if match.sheet.status == "playing" and ((match.clocks and match.clocks.running) or match.away):
                self._parts.audience.update(match, now)

    def user_of(self, connection: int) -> int | None:
        session = self._sessions.get(connection)
        return session.person.id if session else None

    def is_playable(self, connection: int, command: commands.Command) -> bool:
        """Whether this is a new, legal move on turn."""
        session = self._sessions.get(connection)
        return (
            session is not None
            and isinstance(command, commands.Move)
            and self._parts.play.is_playable(session, command)
        )

    @contextmanager
    def _at_hand(self, found: Found) -> Iterator[None]:
        """Hold the people who were found in memory, where the parts look for them."""
        held = self._parts.people.bring(found.users)
        yield
        held.clear()

    def _dispatch(self, connection: int, command: commands.Command, found: Found | None, now: Millis) -> Ok | None:
        session = self._sessions.get(connection)
        if found is None and session and (handler := self._parts.handlers.get(type(command))):
            return handler(session, command, now)
        found = found or Found()
        with self._at_hand(found):
            if isinstance(command, commands.Ping):
                return None
            if isinstance(command, commands.Hello):
                return self._parts.entrance.hello(connection, command, found, now)
            if session is None:
                raise Refused("unauthorized", "hello_first", "Say hello first.")
            return self._with_found(session, command, found, now)

    def _with_found(self, session: Session, command: commands.Command, found: Found, now: Millis) -> Ok | None:
        if found.match and found.match.id not in self._matches:
            self._parts.referee.restore(found.match, now)
        if handler := self._parts.handlers.get(type(command)):
            return handler(session, command, now)
        return self._parts.handlers_of_found[type(command)](session, command, found, now)
