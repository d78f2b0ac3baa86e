"""When a format pairs, and which of its boards can be played: all the time, or a round at a time."""

from typing import TYPE_CHECKING

from playhall.hall.core.clock import Millis
from playhall.hall.storage.tournaments import Board
from playhall.protocol import Refused

if TYPE_CHECKING:
    from playhall.hall.tournaments.formats.format import Format


def too_late() -> Refused:
    return Refused.because("forbidden", "too_late_to_change")


class Pacing:
    """No rounds: the format is asked to pair after every change, and each board is played at once."""

    by_hand = False
    """Whether an arbiter can change the present round's boards, and take the round back."""

    def __init__(self, format: "Format") -> None:
        self.format, self.tournament = format, format.tournament

    def advance(self, now: Millis) -> bool:
        """Pair whatever is due. Returns whether the tournament is over."""
        if not (over := self.format.is_played_out()):
            self.format.pair(now)
        return over

    def has_begun(self) -> bool:
        return bool(self.tournament.boards)

    def is_pairing(self) -> bool:
        return False

    def is_open(self, round: int) -> bool:
        return True

    def latest_round_opened(self) -> int:
        """The entrants are told whenever this grows."""
        return self.tournament.row.round

    def boards_to_check(self) -> list[Board]:
        """The undecided boards at which something may be due."""
        return self.tournament.undecided()

    def call_round(self, round: int) -> None:
        raise Refused.because("busy", "round_unfinished")

    def require_replayable(self, board: Board) -> None:
        """Refuse if the tournament has gone on too far from this board."""

    def check_deadlines(self, now: Millis) -> Millis | None:
        """Score the boards whose deadline has passed. Returns when to look again."""

    def renewed_deadline(self, board: Board) -> int | None:
        """The deadline for a board that is to be played after all."""

    def pause(self, now: Millis) -> None:
        """A pause is about to begin."""

    def class_paused(self, now: Millis) -> None:
        """Its class has been paused, and nothing is asked of it until that ends."""

    def resume(self) -> None:
        """A pause has ended."""


class AllBoardsOpen(Pacing):
    """Every round is paired at the start, and can be played at once. `round` is the earliest that is unfinished."""

    def advance(self, now: Millis) -> bool:
        row, index = self.tournament.row, self.tournament.index
        earliest = min(index.by_round, default=row.rounds)
        if earliest != row.round:
            self.tournament.change(round=earliest)
        return not index.undecided

    def has_begun(self) -> bool:
        return self.tournament.row.round > 0

    def latest_round_opened(self) -> int:
        return int(self.has_begun())

    def boards_given_up(self) -> list[set[int]]:
        """The undecided boards of each entrant who has gone."""
        return [self.tournament.index.undecided_of(each.number) for each in self.tournament.field() if not each.stays]


class Rounds(Pacing):
    """The format sets the row's `rounds` at the start, and its `pair` moves `round` on."""

    by_hand = True

    def advance(self, now: Millis) -> bool:
        tournament, row = self.tournament, self.tournament.row
        undecided = bool(tournament.undecided())
        if undecided or self._is_last_round():
            tournament.next_pairing_at = None
            if row.draft:
                tournament.revise(draft=None, called=row.round)
            return not undecided
        if row.draft and not self.is_pairing():
            tournament.next_pairing_at = None
            self.format.update_draft()
        elif row.settings.automatic and row.taken_back != row.round + 1 and not self.is_pairing():
            if tournament.next_pairing_at is None:
                tournament.next_pairing_at = now + row.settings.rest_ms
            if now >= tournament.next_pairing_at:
                self.call_round(row.round + 1)
        if self.is_pairing():
            tournament.next_pairing_at = None
            self.format.pair(now)
        return False

    def has_begun(self) -> bool:
        return self.tournament.row.round > 0

    def is_pairing(self) -> bool:
        return self.tournament.row.called > self.tournament.row.round

    def is_open(self, round: int) -> bool:
        return round <= self.tournament.row.round

    def call_round(self, round: int) -> None:
        if round != self.tournament.row.round + 1 or self.tournament.undecided():
            super().call_round(round)
        elif self._is_last_round():
            raise Refused.because("forbidden", "no_more_rounds")
        else:
            self.tournament.change(called=round)

    def require_replayable(self, board: Board) -> None:
        if board.round < self.tournament.row.round:
            raise too_late()
        if self.tournament.row.round < self.tournament.row.rounds:
            self.tournament.require_unfinished()

    def _is_last_round(self) -> bool:
        return self.tournament.row.round == self.tournament.row.rounds or self.format.is_played_out()
