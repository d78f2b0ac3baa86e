"""The chats of slow matches that have gone to sleep, which their players may still have on screen."""

from collections.abc import Iterable
from functools import partial

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.core.outbox import ReadingTask
from playhall.hall.core.signal import Signal
from playhall.hall.matches.match import Match
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches


class SleepingChats:
    def __init__(self, context: Context, people: People, slow: SlowMatches) -> None:
        self._context = context
        self._people = people
        self._slow = slow
        self._with_lines: set[str] = set()
        self.outdated: Signal[[Match]] = Signal()
        """A match that has been woken, so that its chat can be sent again."""

    def fell_asleep(self, match: Match) -> None:
        if self._slow.get(match.id):
            self._with_lines.add(match.id)

    def woke(self, id: str) -> None:
        self._with_lines.discard(id)

    def speaker_changed(self, speaker: Person) -> None:
        """Players hear only each other while a match goes on."""
        self._outdate(summary.id for summary in self._slow.of(speaker.id))

    def outdate_all(self) -> None:
        self._outdate(sorted(self._with_lines))

    def _outdate(self, ids: Iterable[str]) -> None:
        self._wake_next([id for id in ids if id in self._with_lines and self._is_on_screen(id)])

    def _is_on_screen(self, id: str) -> bool:
        summary = self._slow.get(id)
        return summary is not None and self._people.any_hears_slow(summary.users)

    def _wake_next(self, ids: list[str]) -> None:
        """One at a time, so that no number of them holds up a live move."""
        if ids:
            self._context.outbox.deliveries.append(ReadingTask("Sending a chat again", partial(self._wake, ids)))

    def _wake(self, ids: list[str], now: Millis) -> None:
        if match := self._slow.wake(ids[-1], now):
            self.outdated(match)
        ids.pop()
        self._wake_next(ids)
