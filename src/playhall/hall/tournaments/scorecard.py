"""What one entrant's boards add up to."""

from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from playhall.hall.storage.tournaments import Board, Points


class Outcome(NamedTuple):
    """One board as an entrant had it. A bye has no opponent."""

    round: int
    opponent: int | None
    scored: float
    forfeited: bool
    gave_up: bool
    """Whether it went unplayed by their own doing: a forfeit lost, a requested bye or a missed round."""


class Scorecard:
    """It goes by pairings and results alone, and so outlasts any other change to its boards."""

    def __init__(self, number: int, boards: list[Board], worth: Points) -> None:
        self.number, self.boards, self._worth = number, boards, worth
        self.unfinished_rounds = [board.round for board in boards if board.unfinished]
        finished = [(board, board.points(number, worth)) for board in boards if not board.unfinished]
        self.points = sum((scored for _, scored in finished), 0.0)
        met = [scored for board, scored in finished if board.players[1] is not None]
        self.won, self.drawn, self.lost = map(met.count, worth)
        self.against: dict[int, float] = {}
        """Their points from each opponent who has given them any."""
        for board, scored in finished:
            if scored and (opponent := board.opponent(number)):
                self.against[opponent] = self.against.get(opponent, 0) + scored

    @cached_property
    def outcomes(self) -> list[Outcome]:
        return [self._outcome(board) for board in self.boards]

    @cached_property
    def games_won(self) -> int:
        return sum(board.played and board.winner == self.number for board in self.boards)

    @cached_property
    def played_against(self) -> dict[int, float]:
        """Their mean score against each opponent with whom they have finished a game."""
        scores = defaultdict(list)
        for board in self.boards:
            if not (board.unfinished or board.forfeited) and (opponent := board.opponent(self.number)):
                scores[opponent].append(board.points(self.number, self._worth))
        return {opponent: sum(each) / len(each) for opponent, each in scores.items()}

    def progressive(self, rounds: int) -> float:
        """The sum of their running totals after each of so many rounds."""
        return (rounds + 1) * self.points - self._points_times_rounds

    @cached_property
    def _points_times_rounds(self) -> float:
        return sum(each.round * each.scored for each in self.outcomes)

    @cached_property
    def last_round(self) -> int:
        return max((board.round for board in self.boards), default=0)

    @cached_property
    def last_round_attended(self) -> int:
        return max((each.round for each in self.outcomes if not each.gave_up), default=0)

    @cached_property
    def played_under_half(self) -> bool:
        games = [board for board in self.boards if board.reason != "bye"]
        return 2 * sum(not (board.forfeited or board.unfinished) for board in games) < len(games)

    def _outcome(self, board: Board) -> Outcome:
        number, forfeited = self.number, board.forfeited
        gave_up = board.excused or (forfeited and board.winner != number)
        return Outcome(board.round, board.opponent(number), board.points(number, self._worth), forfeited, gave_up)
