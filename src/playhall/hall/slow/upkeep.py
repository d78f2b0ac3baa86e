"""What slow matches need with no command about them: to be shown, to lose a player, or to end on time."""

from collections import OrderedDict
from functools import partial

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.faults import log_fault
from playhall.hall.core.outbox import ReadingTask
from playhall.hall.core.signal import Signal
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.checkpoints import LONG_MATCH
from playhall.hall.matches.disconnects import Disconnects
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Person, Session
from playhall.hall.people.registry import People
from playhall.hall.slow.awake_match import AwakeMatch
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.slow_matches import SlowMatch
from playhall.hall.storage.writes import Rating

MATCHES_AT_ONCE = 10
ENTRIES_AT_ONCE = 2 * LONG_MATCH


class SlowUpkeep:
    """Matches wait in line, and are woken a few at a time, so that no number of them holds up a live move."""

    def __init__(
        self,
        context: Context,
        people: People,
        referee: Referee,
        broadcast: MatchBroadcast,
        disconnects: Disconnects,
        slow: SlowMatches,
    ) -> None:
        self._context = context
        self._people = people
        self._referee = referee
        self._broadcast = broadcast
        self._disconnects = disconnects
        self._slow = slow
        self._in_line: OrderedDict[str, None] = OrderedDict()
        self._at_work = False
        self._unshown: dict[str, list[Session]] = {}
        """By match, the connections that have said hello and are still to be sent it. These go first."""
        self._outdated: set[str] = set()
        self._parting_ratings: dict[str, dict[int, Rating]] = {}
        self.attended: Signal[[SlowMatch, Millis]] = Signal()
        """A match has had its turn in line, and goes on."""
        self.checking: Signal[[Match, Millis]] = Signal()
        """A match is being brought up to date. A listener may end it."""

    def attend_to(self, id: str) -> None:
        self._in_line[id] = None
        self._begin_work()

    def retell(self, id: str) -> None:
        """Send `match` and `state` afresh, if anyone would hear them."""
        summary = self._slow.get(id)
        if summary and (self._slow.awake(id) or self._people.any_hears_slow(summary.users)):
            self._outdated.add(id)
            self.attend_to(id)

    def retell_all(self) -> None:
        online = (summary.id for user in self._people.online for summary in self._slow.of(user))
        for id in *online, *filter(self._slow.awake, self._referee.matches):
            self.retell(id)

    def bring_up_to_date(self, match: AwakeMatch, now: Millis) -> None:
        """End the match if a player has been removed, or its time is up. A command about it waits for no line."""
        match.parting_ratings.update(self._parting_ratings.get(match.id, {}))
        self.checking(match, now)
        if (summary := self._slow.get(match.id)) and summary.leaving:
            self._slow.save(replace(summary, leaving=()), now)
            for user in summary.leaving:
                if match.sheet.status != "over":
                    self._disconnects.remove_from(match, match.own_seat(user), now)
        if match.time.has_expired():
            self._referee.end(match, "expired", now)
        elif flagged := match.time.flagged(now):
            if match.sheet.abortable:
                self._referee.end(match, "aborted", now)
            else:
                self._referee.forfeit(match, flagged, "time", now)

    def arrived(self, session: Session, now: Millis) -> None:
        for summary in self._slow.of(session.person.id) if session.slow else ():
            self._unshown[summary.id] = [*filter(self._is_connected, self._unshown.get(summary.id, ())), session]
        self._begin_work()

    def changed(self, match: Match, now: Millis) -> None:
        """Nobody may hear of a change to a match before they have been sent that match."""
        self._show(match, now)
        if match.sheet.status == "over":
            self._parting_ratings.pop(match.id, None)

    def renamed(self, person: Person, now: Millis) -> None:
        for summary in self._slow.of(person.id):
            self.retell(summary.id)

    def removed(self, person: Person, now: Millis) -> None:
        for summary in self._slow.of(person.id):
            if person.deleted:
                seat = summary.players.index(person.id)
                self._parting_ratings.setdefault(summary.id, {})[seat] = person.rating(summary.game)
            self._slow.save(replace(summary, leaving=(*summary.leaving, person.id)), now)
            self.attend_to(summary.id)

    def _begin_work(self) -> None:
        if not self._at_work and (ids := self._next_few()):
            self._at_work = True
            self._context.outbox.deliveries.append(ReadingTask("Waking slow matches", partial(self._work, ids)))

    def _next_few(self) -> list[str]:
        ids, entries = list[str](), 0
        for id in self._unshown or self._in_line:
            ids.append(id)
            entries += summary.length if (summary := self._slow.get(id)) else 0
            if len(ids) == MATCHES_AT_ONCE or entries >= ENTRIES_AT_ONCE:
                break
        return ids

    def _work(self, ids: list[str], now: Millis) -> None:
        self._slow.wake_all(ids, now)
        for id in ids:
            try:
                if match := self._slow.awake(id):
                    self._attend(match, now)
                if id in self._in_line and (summary := self._slow.get(id)):
                    self.attended(summary, now)
            except Exception as error:
                log_fault(f"Match {id}", error)
            self._in_line.pop(id, None)
            self._unshown.pop(id, None)
            self._outdated.discard(id)
        self._at_work = False
        self._begin_work()

    def _attend(self, match: AwakeMatch, now: Millis) -> None:
        if match.id in self._outdated:
            self._referee.changed(match, now, introduce=True)
        self.bring_up_to_date(match, now)
        self._show(match, now)
        self._referee.abort_if_failed(match, now)

    def _show(self, match: Match, now: Millis) -> None:
        for session in filter(self._is_connected, self._unshown.pop(match.id, ())):
            self._broadcast.show(session, match, now)

    def _is_connected(self, session: Session) -> bool:
        return self._people.sessions.get(session.connection) is session
