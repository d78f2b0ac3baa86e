"""The unfinished slow matches and tables: a summary of each, and waking one and putting it back to sleep."""

import logging
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.core.computations import FinalState
from playhall.hall.core.context import LINGER_MS, Context
from playhall.hall.core.signal import Signal
from playhall.hall.matches.broadcast import MatchBroadcast
from playhall.hall.matches.checkpoints import LONG_MATCH
from playhall.hall.matches.match import Match
from playhall.hall.matches.referee import Referee
from playhall.hall.people.person import Person
from playhall.hall.slow.awake_match import AwakeMatch
from playhall.hall.storage.read_requests import SleepingMatches, SlowMatchSummaries
from playhall.hall.storage.slow_matches import SlowMatch
from playhall.protocol import Refused

log = logging.getLogger(__name__)


class SlowMatches:
    def __init__(self, context: Context, referee: Referee, broadcast: MatchBroadcast) -> None:
        self._context = context
        self._referee = referee
        self._broadcast = broadcast
        self._summaries: dict[str, SlowMatch] = {}
        self._ids_of: dict[int, list[str]] = {}
        self._tables: dict[str, SlowMatch] = {}
        """By invite."""
        self._sleeps_at: dict[str, Millis] = {}
        self.saved: Signal[[SlowMatch | None, SlowMatch, Millis]] = Signal()
        """A summary as it was, if there was one, and as it is."""
        self.turn_began: Signal[[SlowMatch, int, Millis]] = Signal()
        self.deadline_near: Signal[[SlowMatch, int, Millis]] = Signal()
        """Once a turn. Like `turn_began`, it gives the id of the user who is to move."""

    def __iter__(self) -> Iterator[SlowMatch]:
        return iter(self._summaries.values())

    def restore(self) -> None:
        for summary in self._context.read(SlowMatchSummaries()):
            if summary.game in self._context.games:
                self._index(summary)
            else:
                log.error("Match %s is of a game that is missing. It is kept as it is.", summary.id)

    def get(self, id: str) -> SlowMatch | None:
        return self._summaries.get(id)

    def of(self, user: int) -> list[SlowMatch]:
        return [self._summaries[id] for id in self._ids_of.get(user, ())]

    def awake_of(self, user: int) -> list[AwakeMatch]:
        return list(filter(None, map(self.awake, self._ids_of.get(user, ()))))

    def count(self, user: int) -> int:
        return len(self._ids_of.get(user, ()))

    def open_tables(self) -> list[SlowMatch]:
        return [table for table in self._tables.values() if table.open]

    def with_invite(self, invite: str, user: int) -> SlowMatch | None:
        """A table, or else the user's own match, to which its invite still leads."""
        return self._tables.get(invite) or next((each for each in self.of(user) if each.invite == invite), None)

    def has_room(self, person: Person) -> bool:
        return self.count(person.id) < self._context.policy.slow_matches_per_person

    def require_room(self, person: Person) -> None:
        if not self.has_room(person):
            raise Refused.because("busy", "too_many_slow_matches", limit=self._context.policy.slow_matches_per_person)

    def awake(self, id: str) -> AwakeMatch | None:
        match = self._referee.matches.get(id)
        return match if isinstance(match, AwakeMatch) and id in self._summaries else None

    def wake(self, id: str, now: Millis) -> AwakeMatch | None:
        """An unfinished slow match, if this is one. Waking reads the store, and neither writes nor tells anyone."""
        self.wake_all([id], now)
        return self.awake(id)

    def wake_all(self, ids: Iterable[str], now: Millis) -> None:
        known = [self._summaries[id] for id in ids if id in self._summaries]
        if asleep := [each for each in known if each.id not in self._referee.matches]:
            self._read_back(asleep, now)
        for each in known:
            self._keep_awake(each.id, now)

    def changed(self, match: Match, now: Millis) -> None:
        before = self._summaries.get(match.id)
        if match.sheet.status == "over":
            self._forget(match.id)
        elif isinstance(match, AwakeMatch):
            self.save(summary := match.summary(before.leaving if before else ()), now)
            for turn in summary.turns:
                if not before or turn.seat not in before.to_move:
                    self.turn_began(summary, match.people[turn.seat].id, now)

    def save(self, summary: SlowMatch, now: Millis) -> None:
        """Store a new or changed summary. A match that is awake takes up its times."""
        before = self._summaries.get(summary.id)
        if summary == before:
            return
        self._index(summary)
        self._context.outbox.writes.append(summary)
        if match := self.awake(summary.id):
            match.time.take_up(summary)
            self._keep_awake(summary.id, now)
        self.saved(before, summary, now)

    def _read_back(self, asleep: list[SlowMatch], now: Millis) -> None:
        read = self._context.read
        replayed = {each.id: read(FinalState(each.id, each.length)) for each in asleep if each.length >= LONG_MATCH}
        found = {each.id: each for each in read(SleepingMatches(tuple(each.id for each in asleep)))}
        for summary in asleep:
            stored = found.get(summary.id)
            if stored and len(stored.entries) >= summary.length:
                self._referee.restore(replace(stored, replayed=replayed.get(summary.id), summary=summary), now)
            else:
                log.error("Match %s has a damaged entry. Its entries are kept as they are.", summary.id)
            if summary.id not in self._referee.matches:
                self._forget(summary.id)

    def _keep_awake(self, id: str, now: Millis) -> None:
        """For longer than a change takes to reach the store, so that what is read back is never behind."""
        if id in self._summaries:
            self._sleeps_at[id] = now + LINGER_MS
            self._context.timers.no_later_than(now + LINGER_MS, (self, id), partial(self._sleep_if_unused, id))

    def _sleep_if_unused(self, id: str, now: Millis) -> None:
        if not (match := self.awake(id)):
            return
        if now < self._sleeps_at[id]:
            self._context.timers.no_later_than(self._sleeps_at[id], (self, id), partial(self._sleep_if_unused, id))
        elif self._broadcast.watchers(match):
            self._keep_awake(id, now)
        else:
            del self._sleeps_at[id]
            self._referee.forget(match)

    def _index(self, summary: SlowMatch) -> None:
        before = self._summaries.get(summary.id)
        self._summaries[summary.id] = summary
        for user in summary.users:
            if not before or user not in before.players:
                self._ids_of.setdefault(user, []).append(summary.id)
        if summary.status == "waiting":
            self._tables[summary.invite] = summary
        else:
            self._tables.pop(summary.invite, None)

    def _forget(self, id: str) -> None:
        if summary := self._summaries.pop(id, None):
            self._tables.pop(summary.invite, None)
            self._sleeps_at.pop(id, None)
            for user in summary.users:
                self._ids_of[user].remove(id)
                if not self._ids_of[user]:
                    del self._ids_of[user]
