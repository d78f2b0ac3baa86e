"""An arena's standings, kept in order as each result comes in."""

from bisect import bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from playhall.hall.storage.tournaments import UNRATED, Board, Entrant, Place
from playhall.hall.tournaments.formats.arena.score import Score, counts
from playhall.hall.tournaments.tournament import Tournament

Merit = tuple[bool, float, float]
"""The lower the better: whether they are disqualified, then their points and their performance, both negated."""
Key = tuple[Merit, int, int]
"""Their merit, their seed and their number."""


class Leaderboard:
    """A result costs two entrants' scores and a search. Only a correction counts anyone's games again."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._scores: dict[int, Score] = {}
        self._places = {place.number: place for place in tournament.row.final.places} if tournament.row.final else {}
        self._keys: dict[int, Key] = {}
        self._order: list[Key] = []
        self._unsorted = set(tournament.entrants)
        tournament.board_changed.listen(self._board_changed)
        tournament.entrant_changed.listen(self._entrant_changed)

    def __len__(self) -> int:
        return len(self._sorted())

    def __iter__(self) -> Iterator[int]:
        """The entrants' numbers, the best first."""
        return (number for _, _, number in self._sorted())

    def __contains__(self, number: int) -> bool:
        self._sorted()
        return number in self._keys

    def position(self, number: int) -> int:
        """Unlike a rank, it is never shared."""
        return bisect_left(self._sorted(), self._keys[number])

    def place(self, number: int) -> Place:
        better = bisect_left(self._sorted(), self._keys[number][:1])
        return replace(self._places[number], rank=better + 1)

    def score(self, number: int) -> Score:
        if number not in self._scores:
            self._scores[number] = score = Score(number)
            for board in filter(counts, self._tournament.numbered(self._boards[number])):
                self._add(score, board)
        return self._scores[number]

    def latest_boards(self, number: int, most: int) -> list[int]:
        return self._boards[number][-most:]

    def last_board(self, number: int) -> Board | None:
        own = self._boards[number]
        return self._tournament.boards[own[-1]] if own else None

    @cached_property
    def _boards(self) -> defaultdict[int, list[int]]:
        """The numbers of each entrant's boards, in order."""
        boards = defaultdict(list)
        for board in self._tournament.boards.values():
            for number in board.entrants:
                boards[number].append(board.number)
        return boards

    def _add(self, score: Score, board: Board) -> None:
        opponent = self._tournament.entrants[board.opponent(score.number) or 0]
        score.add(board, opponent.rating or UNRATED)

    def _board_changed(self, board: Board) -> None:
        for number in board.entrants:
            if board.number > max(self.latest_boards(number, 1), default=0):
                self._boards[number].append(board.number)
            score = self._scores.get(number)
            if score is None or board.number <= score.last_board:
                self._scores.pop(number, None)
            elif counts(board):
                self._add(score, board)
            else:
                continue
            self._places.pop(number, None)
            self._unsorted.add(number)

    def _entrant_changed(self, entrant: Entrant) -> None:
        self._unsorted.add(entrant.number)

    def _sorted(self) -> list[Key]:
        while self._unsorted:
            entrant = self._tournament.entrants[self._unsorted.pop()]
            if old := self._keys.pop(entrant.number, None):
                del self._order[bisect_left(self._order, old)]
            if entrant.seed or entrant.stays:
                self._keys[entrant.number] = key = self._key(entrant)
                insort(self._order, key)
        return self._order

    def _key(self, entrant: Entrant) -> Key:
        if entrant.number not in self._places:
            self._places[entrant.number] = self.score(entrant.number).place()
        place = self._places[entrant.number]
        merit = (True, 0.0, 0.0) if entrant.disqualified else (False, -place.points, -place.tie_breaks[0])
        return merit, entrant.seed or 0, entrant.number
