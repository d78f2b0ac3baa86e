"""A slow match while it is in memory."""

from collections.abc import Iterator, Mapping

from playhall.hall.core.context import Context
from playhall.hall.core.outbox import match_topic, slow_topic
from playhall.hall.deadlines.holidays import Holidays
from playhall.hall.matches.match import Match
from playhall.hall.people.person import Person, Session
from playhall.hall.slow.time_control import DaysAMove
from playhall.hall.storage.entries import Entry
from playhall.hall.storage.read_requests import StoredMatch
from playhall.hall.storage.slow_matches import DropSlowMatch, SlowEntry, SlowMatch
from playhall.hall.storage.writes import Write


class AwakeMatch(Match):
    """It is stored in the slow journal, and only connections that asked for slow matches hear of it."""

    slow = True
    time: DaysAMove

    def __init__(
        self,
        stored: StoredMatch,
        context: Context,
        people: Mapping[int, Person],
        seqs: Iterator[int],
        holidays: Holidays,
    ) -> None:
        self._holidays = holidays
        super().__init__(stored, context, people, seqs)
        if stored.summary:
            self.time.take_up(stored.summary)

    @property
    def last_entry(self) -> Entry:
        return self._entries[-1]

    def is_known_to(self, session: Session) -> bool:
        return session.slow

    def summary(self, leaving: tuple[int, ...] = ()) -> SlowMatch:
        sheet, opened = self.sheet, self.sheet.opened
        return SlowMatch(
            id=self.id,
            setup=sheet.setup,
            invite=opened.invite,
            players=tuple(sheet.players),
            length=len(self._entries),
            turns=self.time.turns,
            expires=self.time.expires,
            open=opened.open,
            tournament=opened.tournament,
            spectators=sheet.spectators,
            leaving=leaving,
        )

    def journal(self, entry: Entry) -> None:
        self._outbox.writes.append(SlowEntry(self.id, len(self._entries) - 1, entry))

    def _discard(self) -> Write:
        return DropSlowMatch(self.id)

    def _time_control(self) -> DaysAMove:
        return DaysAMove(self.sheet, self._people, self._context, self._holidays)

    def _list_topics(self) -> tuple[str, ...]:
        return (*(slow_topic(person.id) for person in self._people.values()), match_topic(self.id))
