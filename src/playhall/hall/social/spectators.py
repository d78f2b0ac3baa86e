"""Starting to watch, asking to, and the players' say in it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.handlers import LATER, handles
from playhall.hall.core.outbox import Send, SendEach
from playhall.hall.matches.access import Access
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.matches.scoresheet import strictness
from playhall.hall.matches.tables import Tables
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.entries import Admitted
from playhall.protocol import Refused, commands, events
from playhall.protocol.replies import Ok

ANSWER_MS = 30_000
MOST_REFUSALS = 3
MOST_UNANSWERED = 10
"""Each request interrupts the players, so those that lapse or are withdrawn are limited too."""


def _private() -> Refused:
    return Refused.because("forbidden", "private_match")


@dataclass(slots=True, eq=False)
class _Request:
    match: Match
    asker: Person
    consents: set[int] = field(default_factory=set)
    waiting: dict[Session, int | None] = field(default_factory=dict)
    """The asker's connections that wait, with the id of each one's `watch`."""


class Spectators:
    def __init__(
        self,
        context: Context,
        people: People,
        slow: SlowMatches,
        referee: Referee,
        tables: Tables,
        broadcast: MatchBroadcast,
    ) -> None:
        self._context = context
        self._people = people
        self._slow = slow
        self._referee = referee
        self._tables = tables
        self._broadcast = broadcast
        self._requests: dict[tuple[str, int], _Request] = {}
        self._asking: dict[Session, _Request] = {}
        self._refusals: dict[str, Counter[tuple[int, str | None]]] = {}
        """For each match, how often each asker was turned away for each reason."""

    @handles(commands.Watch)
    def watch(self, session: Session, command: commands.Watch, now: Millis) -> Ok | None:
        match, person = self._referee.get(command.match), session.person
        access = match.access(person.id)
        if access is Access.NO or (access is Access.ASK and not command.ask):
            raise _private()
        if access is Access.ASK:
            self._require_may_ask(match, person)
        request = self._requests.get((match.id, person.id))
        self._stop_asking(session, now, keeping=request)
        if access is Access.YES:
            self._broadcast.watch(session, match, now)
            return None
        request = request or self._ask(match, person, now)
        request.waiting[session] = command.id
        self._asking[session] = request
        return LATER

    @handles(commands.Unwatch)
    def unwatch(self, session: Session, command: commands.Unwatch, now: Millis) -> None:
        if session in self._asking and self._asking[session].match.id == command.match:
            self._stop_asking(session, now)
        if session.watching == command.match:
            self._broadcast.unwatch(session)

    @handles(commands.Admit)
    def admit(self, session: Session, command: commands.Admit, now: Millis) -> None:
        match, seat = self._referee.seat(session, command.match)
        request = self._requests.get((match.id, command.user))
        if request is None:
            raise Refused.because("not_found", "no_request")
        if not command.accept:
            self._refuse(request, Refused.because("forbidden", "watch_refused"), now)
            return
        request.consents.add(seat)
        if request.consents.issuperset(match.people.keys() - set(match.out)):
            match.record(Admitted(request.asker.id))
            self._slow.changed(match, now)
            self._close(request, None, now)

    @handles(commands.SetSpectators)
    def set_spectators(self, session: Session, command: commands.SetSpectators, now: Millis) -> None:
        if command.match is None:
            self._people.change(session.person, now, spectators=command.spectators)
            return
        match, seat = self._referee.seat(session, command.match)
        if match.sheet.status != "waiting":
            match.require_play(seat)
        if strictness(command.spectators) < strictness(match.sheet.spectators):
            raise Refused.because("forbidden", "only_stricter")
        self._tables.restrict(match, [command.spectators])
        self.review(match, now)
        self._referee.changed(match, now)

    def review(self, match: Match, now: Millis) -> None:
        """Turn away those who may no longer watch or ask to."""
        self._broadcast.review(match)
        for request in self._requests_for(match):
            if match.access(request.asker.id) is Access.NO:
                self._close(request, _private(), now)

    def review_all(self, now: Millis) -> None:
        for match in self._referee.matches.values():
            self.review(match, now)

    def ended(self, match: Match, now: Millis) -> None:
        for request in self._requests_for(match):
            self._close(request, _private(), now)
        self._refusals.pop(match.id, None)

    def relation_changed(self, person: Person, other: Person, now: Millis) -> None:
        awake = self._slow.awake_of(person.id)
        for match in *self._referee.unfinished(person), *awake:
            self.review(match, now)

    def shown(self, session: Session, match: Match) -> None:
        """Put the open requests to a player who has just arrived."""
        seat = match.seat_of(session.person.id)
        for request in self._requests_for(match):
            if seat is not None and seat not in request.consents:
                event = events.WatchRequest(match.id, request.asker.user)
                self._context.outbox.deliveries.append(Send(session.connection, event))

    def left(self, session: Session, now: Millis) -> None:
        self._stop_asking(session, now)

    def _require_may_ask(self, match: Match, asker: Person) -> None:
        refusals = self._refusals.get(match.id, Counter())
        if refusals[asker.id, "watch_refused"] >= MOST_REFUSALS:
            raise Refused.because("forbidden", "asked_too_often")
        if refusals[asker.id, "watch_unanswered"] >= MOST_UNANSWERED:
            raise Refused.because("forbidden", "unanswered_too_often")

    def _requests_for(self, match: Match) -> list[_Request]:
        return [request for request in self._requests.values() if request.match is match]

    def _ask(self, match: Match, asker: Person, now: Millis) -> _Request:
        request = self._requests[match.id, asker.id] = _Request(match, asker)
        self._tell_players(match, events.WatchRequest(match.id, asker.user))
        self._context.timers.no_later_than(now + ANSWER_MS, request, partial(self._expire, request))
        return request

    def _tell_players(self, match: Match, event: events.Event) -> None:
        self._context.outbox.deliveries.append(SendEach([each.connection for each in match.player_sessions()], event))

    def _expire(self, request: _Request, now: Millis) -> None:
        if self._requests.get((request.match.id, request.asker.id)) is request:
            self._refuse(request, Refused.because("forbidden", "watch_unanswered"), now)

    def _stop_asking(self, session: Session, now: Millis, keeping: _Request | None = None) -> None:
        if request := self._asking.pop(session, None):
            withdrawn = Refused.because("forbidden", "watch_unanswered", "withdrawn")
            self._context.outbox.deliveries.append(
                Send(session.connection, withdrawn.reply(request.waiting.pop(session)))
            )
            if not request.waiting and request is not keeping:
                self._refuse(request, withdrawn, now)

    def _refuse(self, request: _Request, refusal: Refused, now: Millis) -> None:
        refusals, key = self._refusals.setdefault(request.match.id, Counter()), (request.asker.id, refusal.reason)
        refusals[key] += 1
        most = MOST_REFUSALS if refusal.reason == "watch_refused" else MOST_UNANSWERED
        refusal.params["asks_left"] = most - refusals[key]
        self._close(request, refusal, now)

    def _close(self, request: _Request, refusal: Refused | None, now: Millis) -> None:
        match, deliveries = request.match, self._context.outbox.deliveries
        del self._requests[match.id, request.asker.id]
        self._tell_players(match, events.WatchRequestClosed(match.id, request.asker.user))
        for session, id in request.waiting.items():
            del self._asking[session]
            if refusal or id is not None:
                deliveries.append(Send(session.connection, refusal.reply(id) if refusal else Ok(id=id)))
            if not refusal:
                self._broadcast.watch(session, match, now)
