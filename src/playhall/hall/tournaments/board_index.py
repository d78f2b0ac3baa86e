"""A tournament's boards, filed so that nothing which happens often has to go through all of them."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from playhall.hall.storage.tournaments import USUAL_POINTS, Board, Points
from playhall.hall.tournaments.scorecard import Scorecard

LeftOut = tuple[frozenset[int], frozenset[int]]
"""The rounds and the opponents that a scorecard does not count."""


class BoardIndex:
    """Its sets hold boards' numbers, and only those of boards that have no result."""

    def __init__(self, boards: Iterable[Board]) -> None:
        self.undecided: set[int] = set()
        self.in_play: set[int] = set()
        self.by_match: dict[str, int] = {}
        self.by_round: defaultdict[int, set[int]] = defaultdict(set)
        self.by_deadline: defaultdict[int, set[int]] = defaultdict(set)
        self.contested: Counter[int] = Counter()
        """How many boards of each round are contested."""
        self.unplayed: Counter[int] = Counter()
        """How many boards of each round were cut short."""
        self.version = 0
        """It grows whenever a pairing or a result changes."""
        self._own: defaultdict[int, dict[int, Board]] = defaultdict(dict)
        self._scorecards: dict[int, dict[tuple[LeftOut, Points], Scorecard]] = {}
        for board in boards:
            self.replace(None, board)

    def replace(self, old: Board | None, new: Board) -> None:
        if old:
            self._remove(old)
        self._add(new)
        if old is None or (old.players, old.result, old.reason) != (new.players, new.result, new.reason):
            self.version += 1
            for number in *new.entrants, *(old.entrants if old else ()):
                self._scorecards.pop(number, None)

    def boards_of(self, entrant: int) -> set[int]:
        """Whether or not they have a result."""
        return set(self._own[entrant])

    def undecided_of(self, entrant: int) -> set[int]:
        return self.undecided.intersection(self._own[entrant])

    def due_by(self, date: int) -> set[int]:
        return {number for due, numbers in self.by_deadline.items() if due <= date for number in numbers}

    def scorecard(self, entrant: int, left_out: LeftOut, worth: Points = USUAL_POINTS) -> Scorecard:
        """It is kept until one of the entrant's pairings or results changes."""
        kept, (rounds, opponents) = self._scorecards.setdefault(entrant, {}), left_out
        if (left_out, worth) not in kept:
            boards = [each for each in self._own[entrant].values() if each.round not in rounds]
            if opponents:
                boards = [each for each in boards if each.opponent(entrant) not in opponents]
            kept[left_out, worth] = Scorecard(entrant, [each for each in boards if each.reason != "annulled"], worth)
        return kept[left_out, worth]

    def _add(self, board: Board) -> None:
        for entrant in board.entrants:
            self._own[entrant][board.number] = board
        if board.result is not None:
            self._count(board, 1)
            return
        self.undecided.add(board.number)
        self.by_round[board.round].add(board.number)
        if board.match is not None:
            self.in_play.add(board.number)
            self.by_match[board.match] = board.number
        if board.due is not None:
            self.by_deadline[board.due].add(board.number)

    def _remove(self, board: Board) -> None:
        for entrant in board.entrants:
            del self._own[entrant][board.number]
        if board.result is not None:
            self._count(board, -1)
            return
        self.undecided.remove(board.number)
        self.in_play.discard(board.number)
        self.by_match.pop(board.match or "", None)
        _unfile(self.by_round, board.round, board.number)
        if board.due is not None:
            _unfile(self.by_deadline, board.due, board.number)

    def _count(self, board: Board, step: int) -> None:
        if board.contested:
            self.contested[board.round] += step
        elif board.reason == "unplayed":
            self.unplayed[board.round] += step


def _unfile(groups: dict[int, set[int]], key: int, number: int) -> None:
    groups[key].remove(number)
    if not groups[key]:
        del groups[key]
