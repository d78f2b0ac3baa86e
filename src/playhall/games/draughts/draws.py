"""When a match is drawn."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from playhall.games.draughts.state import DraughtsState


class Countdown(ABC):
    """A limit on the length of an ending. None begins until both sides have a king."""

    reason = "endgame_limit"

    @abstractmethod
    def limit(self, fewer: int, more: int, kings: int) -> int | None:
        """The plies allowed while both sides have a king, or None. `fewer` is the side with fewer pieces."""

    def left(self, running: int | None, limit: int | None, material_changed: bool) -> int | None:
        """The plies left, given what was left of an earlier count. By default it runs for as long as a limit holds."""
        return limit if limit is None or running is None else min(limit, running)


class SmallEnding(Countdown):
    """One or two pieces against a lone king."""

    def limit(self, fewer: int, more: int, kings: int) -> int | None:
        return 10 if fewer.bit_count() == 1 and more.bit_count() <= 2 else None


class ThreeKings(Countdown):
    """Three kings or more against a lone king."""

    def limit(self, fewer: int, more: int, kings: int) -> int | None:
        return 30 if fewer.bit_count() == 1 and (more & kings).bit_count() >= 3 else None


@dataclass(frozen=True)
class LongDiagonal(Countdown):
    """Three pieces against a lone king that keeps to these squares."""

    squares: int

    def limit(self, fewer: int, more: int, kings: int) -> int | None:
        return 10 if fewer.bit_count() == 1 and more.bit_count() == 3 and fewer & self.squares else None


class SameMaterial(Countdown):
    """Four to seven pieces, with no capture and no crowning."""

    reason = "same_material"

    def limit(self, fewer: int, more: int, kings: int) -> int | None:
        return {4: 60, 5: 60, 6: 120, 7: 120}.get((fewer | more).bit_count())

    def left(self, running: int | None, limit: int | None, material_changed: bool) -> int | None:
        return super().left(None if material_changed else running, limit, material_changed)


class InternationalEnding(Countdown):
    """Up to three pieces against a lone king. Once the count has begun, no capture stops it or adds to it."""

    def limit(self, fewer: int, more: int, kings: int) -> int | None:
        return {1: 10, 2: 10, 3: 32}.get(more.bit_count()) if fewer.bit_count() == 1 else None

    def left(self, running: int | None, limit: int | None, material_changed: bool) -> int | None:
        return running if limit is None else super().left(running, limit, material_changed)


@dataclass(frozen=True, slots=True)
class Draws:
    occurrences: int
    """A position that comes up so many times is a draw."""
    quiet_plies: int
    """So many plies with no capture and no man moved are a draw."""
    countdowns: tuple[Countdown, ...] = ()

    def plies_left(
        self, before: tuple[int | None, ...], pieces: tuple[int, int], kings: int, material_changed: bool
    ) -> tuple[int | None, ...]:
        """A state's `plies_left`, from that of the state one ply before."""
        fewer, more = pieces if pieces[0].bit_count() <= pieces[1].bit_count() else pieces[::-1]
        counts = []
        for index, countdown in enumerate(self.countdowns):
            running = before[index] if before else None
            limit = countdown.limit(fewer, more, kings) if fewer & kings and more & kings else None
            counts.append(countdown.left(None if running is None else running - 1, limit, material_changed))
        return () if counts.count(None) == len(counts) else tuple(counts)

    def reason(self, state: DraughtsState) -> str | None:
        """Why the match is drawn in this state, if it is."""
        # No man has moved during `history`, so the same squares mean the same kings.
        if state.history[1::2].count(state.pieces) + 1 >= self.occurrences:
            return "repetition"
        for index, left in enumerate(state.plies_left):
            if left is not None and left <= 0:
                return self.countdowns[index].reason
        return "no_progress" if len(state.history) >= self.quiet_plies else None
