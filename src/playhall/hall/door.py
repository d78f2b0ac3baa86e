"""The one way into the hall, for every kind of connection and for computer players."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from playhall.hall import snapshots
from playhall.hall.audience import Audience
from playhall.hall.clock import Millis
from playhall.hall.context import Context
from playhall.hall.faults import log_fault
from playhall.hall.offers import Offers
from playhall.hall.outbox import Send, Think
from playhall.hall.people import People, Session, token_digest
from playhall.hall.play import Play
from playhall.hall.presence import Presence
from playhall.hall.referee import Referee
from playhall.hall.stored import Recovery, StoredMatch, StoredUser
from playhall.hall.tables import Tables
from playhall.protocol import Refused, commands
from playhall.protocol.events import Ok, Record


class FindUser(Struct, frozen=True):
    token_digest: str


class FindMatch(Struct, frozen=True):
    id: str


Lookup = FindUser | FindMatch
Found = StoredUser | StoredMatch | None
Handler = Callable[[Session, Any, Millis], Ok | None]


class Hall:
    """Takes commands and the time, and fills `outbox`. `now` is in milliseconds from any origin, and never falls."""

    def __init__(self, context: Context, recovery: Recovery, now: Millis) -> None:
        self.outbox = context.outbox
        self._timers = context.timers
        self._people = people = People(context, recovery.last_user)
        self._audience = audience = Audience(context)
        self._referee = referee = Referee(context, people, audience, recovery.last_seq)
        self._presence = Presence(context, people, referee, audience)
        self._play = play = Play(context, referee)
        tables = Tables(context, people, referee, audience)
        offers = Offers(people, referee, tables, audience)
        self._handlers: dict[type[commands.Command], Handler] = {
            commands.Create: tables.create,
            commands.Join: tables.join,
            commands.Move: play.move,
            commands.Resign: play.resign,
            commands.Abort: play.abort,
            commands.Claim: play.claim,
            commands.Offer: offers.offer,
            commands.Accept: offers.accept,
            commands.Decline: offers.decline,
            commands.Watch: self._watch,
            commands.Unwatch: self._unwatch,
        }
        for user in recovery.users:
            people.restore(user, now)
        for match in recovery.matches:
            referee.restore(match, now)

    def lookup(self, connection: int, command: commands.Command, now: Millis) -> Lookup | None:
        """What must be read from the store, and passed to `handle`, for this command."""
        self.advance(now)
        if isinstance(command, commands.MatchCommand):
            missing = command.match not in self._referee.matches and connection in self._people.sessions
            return FindMatch(command.match) if missing else None
        if isinstance(command, commands.Hello) and command.token is not None:
            return FindUser(token_digest(command.token))
        return None

    def handle(self, connection: int, command: commands.Command, now: Millis, found: Found = None) -> Refused | None:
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
            return error
        if command.id is not None:
            reply.id = command.id
            deliveries.insert(place, Send(connection, reply))
        return None

    def disconnect(self, connection: int, now: Millis) -> None:
        self.advance(now)
        if session := self._people.sessions.get(connection):
            self._presence.leave(session, now)

    def computer_move(self, turn: Think, move: str, now: Millis) -> None:
        """Play a computer's answer, unless the match has moved on. Raises `IllegalMove`."""
        self.advance(now)
        if self.awaits(turn):
            self._referee.play(self._referee.get(turn.match), turn.seat, move, now)

    def awaits(self, turn: Think) -> bool:
        match = self._referee.matches.get(turn.match)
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
        for match in self._referee.matches.values():
            if match.sheet.status == "playing" and (match.clocks or match.away):
                self._audience.update(match, now)

    def user_of(self, connection: int) -> int | None:
        session = self._people.sessions.get(connection)
        return session.person.user.id if session else None

    def is_playable(self, connection: int, command: commands.Command) -> bool:
        """Whether this is a new, legal move on turn."""
        session = self._people.sessions.get(connection)
        return session is not None and isinstance(command, commands.Move) and self._play.is_playable(session, command)

    def record(self, id: str, user: int | None) -> Record | None:
        """A match that is in memory, as this user may see it. Show it only once the outbox so far is on disk."""
        match = self._referee.matches.get(id)
        return snapshots.record(match, None if user is None else match.seat_of(user)) if match else None

    def _dispatch(self, connection: int, command: commands.Command, found: Found, now: Millis) -> Ok | None:
        if isinstance(command, commands.Ping):
            return None
        if isinstance(command, commands.Hello):
            return self._presence.hello(connection, command, found if isinstance(found, StoredUser) else None, now)
        session = self._people.sessions.get(connection)
        if session is None:
            raise Refused("unauthorized", "hello_first", "Say hello first.")
        if isinstance(found, StoredMatch) and found.id not in self._referee.matches:
            self._referee.restore(found, now)
        return self._handlers[type(command)](session, command, now)

    def _watch(self, session: Session, command: commands.Watch, now: Millis) -> None:
        self._audience.watch(session, self._referee.get(command.match), now)

    def _unwatch(self, session: Session, command: commands.Unwatch, now: Millis) -> None:
        if session.watching == command.match:
            self._audience.unwatch(session)
