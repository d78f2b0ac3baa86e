"""A match's time control: its deadlines, what a player's absence means, and what a restart does."""

from collections.abc import Mapping
from datetime import datetime
from typing import NamedTuple

from playhall.games.checked import Situation
from playhall.hall.core.clock import Clocks, Millis, millis
from playhall.hall.core.policy import Policy
from playhall.hall.matches.lag import LATEST_FLAG_MS, LagQuota, largest_gain
from playhall.hall.matches.scoresheet import Scoresheet
from playhall.hall.people.person import Person
from playhall.hall.storage.entries import TimeLeft

LEAST_AFTER_TAKE_BACK_MS = 1_000


class Ending(NamedTuple):
    """When and why a match ends by itself, unless someone acts first."""

    at: Millis
    reason: str


class TimeControl:
    """No clock, though the game may give its rounds a deadline. Anyone may ask it; only its match tells it anything."""

    rapid = False
    """Whether moves come too fast to take one back, or to replay the match for one that comes late."""

    def __init__(self, sheet: Scoresheet, people: Mapping[int, Person], policy: Policy) -> None:
        self._sheet = sheet
        self._people = people
        self._policy = policy
        self._idle_ms = millis(policy.idle_after)
        self._finished: tuple[int, ...] = ()
        self._has_rounds = False
        self._turn_began: dict[int, Millis] = {}
        """For each person's seat that is to move."""
        self._table_opened: Millis | None = None
        self._paused_until: Millis | None = None
        self._round_ends: Millis | None = None
        self.to_move: tuple[int, ...] = ()
        """The seats that are still awaited in this round."""
        self.running: tuple[int, ...] = ()
        """The seats whose clocks run."""
        self.away: dict[int, Millis] = {}
        """Since when each disconnected seat has been away."""
        self.called_back: tuple[int, ...] = ()
        """The seats that have used half of the time for which they may be idle."""
        self.ending: Ending | None = None

    def follow(self, situation: Situation, now: Millis) -> None:
        """Bring the turn and the deadlines into line with the game."""
        before, self._finished = self.to_move, situation.finished
        self.to_move = situation.to_move if self._sheet.status == "playing" and not self._sheet.paused else ()
        if self.away:
            gone = self.out() if self._sheet.status != "over" else self.away
            self.away = {seat: since for seat, since in self.away.items() if seat not in gone}
        if self._paused_until is not None and (now >= self._paused_until or not self.away):
            self._paused_until = None
        if situation.deadline_ms is None or not self.to_move or self._paused_until is not None or self._deserted():
            self._round_ends = None
        elif self._round_ends is None or not set(self.to_move) <= set(before):
            self._round_ends = now + situation.deadline_ms
        self._has_rounds = situation.deadline_ms is not None and self._sheet.status == "playing"
        began = self._turn_began
        self._turn_began = {seat: began.get(seat, now) for seat in self.to_move if seat in self._people}
        self.called_back = self._due_for_call_back(now) if began else ()
        self.ending = self._next_ending(now) if self.away or self._sheet.yet_to_move else None

    def moved(self, seat: int, think_ms: float | None, now: Millis) -> TimeLeft:
        """End the seat's part in this round, so that its next turn begins a new one. Gives the times to store."""
        place = self.to_move.index(seat)
        self.to_move = self.to_move[:place] + self.to_move[place + 1 :]
        self._turn_began.pop(seat, None)
        return None

    def took_back(self, ply: int, now: Millis) -> TimeLeft:
        """Only the first `ply` moves are about to stand. Gives the times to store."""
        self._round_ends = None
        self._turn_began.clear()
        return None

    def resumed(self, now: Millis) -> None:
        """A teacher's pause has ended, and counts towards nobody's absence."""
        self.away = dict.fromkeys(self.away, now)

    def left(self, seat: int, now: Millis) -> None:
        self.away[seat] = now

    def returned(self, seat: int) -> bool:
        """Whether the seat's absence had counted."""
        return self.away.pop(seat, None) is not None

    def restarted(self, now: Millis) -> None:
        """Everyone is away, and play waits for them for one grace."""
        self.away = dict.fromkeys(self._people, now)
        if self._sheet.status == "playing":
            self._paused_until = now + millis(self._policy.grace)

    def out(self) -> tuple[int, ...]:
        """The seats that have left the match."""
        return self._sheet.out

    def time_left(self, now: Millis) -> TimeLeft:
        return None

    def due(self, viewer: int | None) -> datetime | None:
        """The date on which a turn is lost on time, if turns run by the calendar."""
        return None

    def holidays(self) -> tuple[datetime | None, ...] | None:
        """When each seat's holiday ends, if one stops a clock here."""
        return None

    def thinking_time(self, seat: int, situation: Situation, now: Millis) -> tuple[Millis | None, Millis]:
        """For a computer player: the time that it has, and how much comes back with each move."""
        return None, 0

    def flagged(self, now: Millis) -> list[int]:
        """The seats that have run out of time."""
        return []

    def is_too_late(self, seat: int, think_ms: float | None, now: Millis) -> bool:
        """Whether the seat's time has run out, even with the lag that a move would be refunded."""
        return False

    def holds_round(self, now: Millis) -> bool:
        """Whether the next round must wait, although everyone has moved."""
        return False

    def round_is_over(self, now: Millis) -> bool:
        return (deadline := self._round_deadline()) is not None and now >= deadline

    def grace_left(self, seat: int, now: Millis) -> Millis | None:
        """How long until the seat's absence can be claimed. None if it is here, or nobody waits for it."""
        ends = self._grace_ends(seat)
        return None if ends is None else max(0, ends - now)

    def idle_left(self, seat: int, now: Millis) -> Millis | None:
        """How long until the seat's idleness can be claimed. None until it has been called back."""
        return max(0, self._turn_began[seat] + self._idle_ms - now) if seat in self.called_back else None

    def claimable(self, now: Millis) -> list[int]:
        return [seat for seat in sorted(self._people) if 0 in (self.grace_left(seat, now), self.idle_left(seat, now))]

    def wait_ends(self, now: Millis) -> bool:
        """Whether everyone must now be told of the end of a pause, a grace or an idle time, or of a call back."""
        claims = [*map(self._grace_ends, self.away), *(self._turn_began[s] + self._idle_ms for s in self.called_back)]
        return now == self._paused_until or now in claims or self._due_for_call_back(now) != self.called_back

    def moments(self, now: Millis) -> list[Millis]:
        """When something may happen by itself to a match in play."""
        moments = [] if self._paused_until is None else [self._paused_until]
        if (deadline := self._round_deadline()) is not None:
            moments.append(deadline)
        if self.away:
            moments += [now + left for seat in self.away if (left := self.grace_left(seat, now))]
        if self.ending:
            moments.append(self.ending.at)
        for seat in self._may_be_idle():
            moment = self._turn_began[seat] + (self._idle_ms if seat in self.called_back else self._idle_ms // 2)
            if moment > now:
                moments.append(moment)
        return moments

    def _grace_ends(self, seat: int) -> Millis | None:
        """The grace counts only on the seat's own turn, unless rounds go on without it."""
        if seat not in self.away or seat in self._finished or self._is_left_to_tournament(seat):
            return None
        if self._sheet.paused or self._sheet.opened.lesson:
            return None
        awaited_since = self.away[seat] if self._has_rounds else self._turn_began.get(seat)
        return None if awaited_since is None else max(self.away[seat], awaited_since) + millis(self._policy.grace)

    def _may_be_idle(self) -> list[int]:
        """The seats that keep another person waiting, with no other limit on their turn."""
        if self._has_rounds or len(self._people) < 2 or self._sheet.opened.lesson:
            return []
        return [seat for seat in self._turn_began if not self._is_left_to_tournament(seat)]

    def _due_for_call_back(self, now: Millis) -> tuple[int, ...]:
        return tuple(seat for seat in self._may_be_idle() if now >= self._turn_began[seat] + self._idle_ms // 2)

    def _is_left_to_tournament(self, seat: int) -> bool:
        """A tournament has its own limit for a first move."""
        return seat in self._sheet.yet_to_move and self._sheet.opened.tournament is not None

    def _next_ending(self, now: Millis) -> Ending | None:
        if self._sheet.status == "waiting":
            if self._table_opened is None:
                self._table_opened = now
            return Ending(self._table_opened + millis(self._policy.table_expiry), "expired")
        if self._deserted() and not self._sheet.paused:
            last_left = max(since for seat, since in self.away.items() if seat not in self._finished)
            return Ending(last_left + millis(self._policy.abandon_after), "abandoned")
        return None

    def _round_deadline(self) -> Millis | None:
        """A round waits for the hall's own computers, whose lateness is no player's fault."""
        return None if self._round_ends is None or self.to_move - self._people.keys() else self._round_ends

    def _deserted(self) -> bool:
        """Whether there are people with something left to play, and all of them are away."""
        if not self.away:
            return False
        awaited = self._people.keys() - {*self._finished, *self.out()}
        return bool(awaited) and awaited <= self.away.keys()


class BaseAndIncrement(TimeControl):
    """Each seat has a clock. They begin to run once everyone has moved, and lag is refunded from a quota."""

    def __init__(self, sheet: Scoresheet, people: Mapping[int, Person], policy: Policy) -> None:
        super().__init__(sheet, people, policy)
        self._clocks = Clocks(sheet.time_left or ())
        base, self._increment = sheet.setup.clock_ms or (0, 0)
        self._before_turn = [*self._clocks.left]
        """Each seat's time before its present or next turn."""
        self._quotas = [LagQuota(largest_gain(base, self._increment)) for _ in self._clocks.left]

    def follow(self, situation: Situation, now: Millis) -> None:
        super().follow(situation, now)
        self.running = self.to_move if self._paused_until is None and not self._sheet.yet_to_move else ()
        self._clocks = self._clocks.run(self.running, now)

    def moved(self, seat: int, think_ms: float | None, now: Millis) -> TimeLeft:
        super().moved(seat, think_ms, now)
        left = [*self._clocks.left_at(now)]
        if not self._sheet.yet_to_move:
            refund = self._refund(seat, left[seat], think_ms)
            self._quotas[seat].moved(refund, self._round_trip(seat))
            self._before_turn[seat] = left[seat] = left[seat] + refund + self._increment
        self._clocks = Clocks(tuple(left))
        return self._clocks.shown_at(now)

    def took_back(self, ply: int, now: Millis) -> TimeLeft:
        """The moves give back their increments, but that alone makes no flag fall."""
        super().took_back(ply, now)
        sheet, left = self._sheet, [*self._clocks.left_at(now)]
        if not sheet.yet_to_move:
            clocks_began = 1 + max(sheet.first_index_of(seat) or 0 for seat in range(len(left)))
            for seat in (move.seat for move in sheet.moves[max(ply, clocks_began) :]):
                left[seat] = max(left[seat] - self._increment, min(left[seat], LEAST_AFTER_TAKE_BACK_MS))
                self._quotas[seat].took_back(self._round_trip(seat))
        self._clocks, self._before_turn = Clocks(tuple(left)), left
        return self._clocks.shown_at(now)

    def restarted(self, now: Millis) -> None:
        """Quotas are not stored, so any that may have been spent begins empty."""
        super().restarted(now)
        if not self._sheet.yet_to_move:
            for quota in self._quotas:
                quota.empty()

    def time_left(self, now: Millis) -> TimeLeft:
        return self._clocks.shown_at(now)

    def thinking_time(self, seat: int, situation: Situation, now: Millis) -> tuple[Millis | None, Millis]:
        return self._clocks.shown_at(now)[seat], self._increment

    def flagged(self, now: Millis) -> list[int]:
        flag = self._next_flag(now)
        return self._first_to_run_out() if flag is not None and flag <= now else []

    def is_too_late(self, seat: int, think_ms: float | None, now: Millis) -> bool:
        left = self._clocks.left_of(seat, now)
        return left <= 0 and seat in self.running and left + self._refund(seat, left, think_ms) <= 0

    def moments(self, now: Millis) -> list[Millis]:
        flag = self._next_flag(now)
        return super().moments(now) + ([] if flag is None else [flag])

    def _next_flag(self, now: Millis) -> Millis | None:
        """When the first clock runs out or, once it has, when its flag stops waiting for a move."""
        runs_out = self._clocks.next_flag()
        if runs_out is None or runs_out > now:
            return runs_out
        quota = max(self._quotas[seat].left(self._round_trip(seat)) for seat in self._first_to_run_out())
        return runs_out + min(quota, LATEST_FLAG_MS)

    def _first_to_run_out(self) -> list[int]:
        """Flags fall in the order of the clocks, so that a larger quota cannot win a match in which nobody moves."""
        left = self._clocks.left
        least = min(left[seat] for seat in self.running)
        return [seat for seat in self.running if left[seat] == least]

    def _refund(self, seat: int, left: Millis, think_ms: float | None) -> Millis:
        return self._quotas[seat].refund(self._before_turn[seat] - left, think_ms, self._round_trip(seat))

    def _round_trip(self, seat: int) -> Millis | None:
        return self._people[seat].round_trip_ms if seat in self._people else None

    def _may_be_idle(self) -> list[int]:
        """Only in a tournament can a turn have neither a clock nor the limit for first moves."""
        return super()._may_be_idle() if self._sheet.yet_to_move and not self._sheet.abortable else []

    def _next_ending(self, now: Millis) -> Ending | None:
        ending = super()._next_ending(now)
        if not (self._sheet.abortable and self._turn_began) or self._sheet.opened.lesson:
            return ending
        unplayed = Ending(min(self._turn_began.values()) + millis(self._policy.first_move_within), "aborted")
        return min(ending or unplayed, unplayed)


class RealTime(TimeControl):
    """Rounds last their whole deadline while a person is here, and a seat that the rules are done with is out."""

    rapid = True

    def out(self) -> tuple[int, ...]:
        sheet = self._sheet
        return tuple(sorted({*sheet.out, *self._finished})) if sheet.status == "playing" else sheet.out

    def thinking_time(self, seat: int, situation: Situation, now: Millis) -> tuple[Millis | None, Millis]:
        return situation.deadline_ms, situation.deadline_ms or 0

    def holds_round(self, now: Millis) -> bool:
        early = not self.to_move and now < (self._round_ends or 0)
        return early and any(person.sessions and not person.bot for person in self._people.values())


def time_control(sheet: Scoresheet, people: Mapping[int, Person], policy: Policy) -> TimeControl:
    kind = RealTime if sheet.setup.real_time else BaseAndIncrement if sheet.setup.clock_ms else TimeControl
    return kind(sheet, people, policy)
