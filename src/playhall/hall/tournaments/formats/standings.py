"""Points and ranks. Each format adds its tie-breaks."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from playhall.hall.storage.tournaments import USUAL_POINTS, Place, Points
from playhall.hall.tournaments.board_index import BoardIndex
from playhall.hall.tournaments.scorecard import Scorecard


@dataclass(slots=True)
class Line:
    number: int
    card: Scorecard
    points: float = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    in_hand: int = 0
    """Their unfinished games in rounds that others have finished."""
    tie_breaks: list[float] = field(default_factory=list)


class Ranking:
    """By points, then games in hand, then the `tie_breaks`. It is made afresh for each table of standings."""

    tie_breaks: tuple[str, ...] = ("wins",)

    def __init__(
        self,
        seeded: Sequence[int],
        index: BoardIndex,
        round: int,
        gone: Collection[int] = (),
        worth: Points = USUAL_POINTS,
        tie_breaks: tuple[str, ...] | None = None,
    ) -> None:
        """`gone` are those who have withdrawn or been removed. `tie_breaks` replaces the format's own order."""
        self.round, self.gone, self.worth, self._index = round, gone, worth, index
        if tie_breaks is not None:
            self.tie_breaks = tie_breaks
        self.cut_short = frozenset(+index.unplayed)
        self._contested = frozenset(+index.contested)
        self.lines = {number: self.line_of(number) for number in seeded}

    def line_of(self, number: int, without: frozenset[int] = frozenset()) -> Line:
        """`without` are opponents whose boards are not to count."""
        return self.score(number, self._index.scorecard(number, (self.dropped_rounds(), without), self.worth))

    def standings(self) -> list[Place]:
        """The best first. Those whom nothing separates share a rank, and stay in the order of their seeds."""
        self.break_ties()
        merits = {number: self.merit(line) for number, line in self.lines.items()}
        places: list[Place] = []
        for line in sorted(self.lines.values(), key=lambda line: merits[line.number], reverse=True):
            level = places and merits[places[-1].number] == merits[line.number]
            rank = places[-1].rank if level else len(places) + 1
            places.append(Place(line.number, rank, line.points, line.won, line.drawn, line.lost, line.tie_breaks))
        return places

    def break_ties(self) -> None:
        for line in self.lines.values():
            scores = self.tie_break_scores(line)
            line.tie_breaks = [scores[name] for name in self.tie_breaks]

    def dropped_rounds(self) -> frozenset[int]:
        """A round that was cut short before it had a result is dropped, with its byes and walkovers."""
        return self.cut_short - self._contested

    def score(self, number: int, card: Scorecard) -> Line:
        in_hand = sum(map(self._contested.__contains__, card.unfinished_rounds))
        return Line(number, card, card.points, card.won, card.drawn, card.lost, in_hand)

    def merit(self, line: Line) -> tuple[float, ...]:
        return (line.points, line.in_hand, *line.tie_breaks)

    def tie_break_scores(self, line: Line) -> dict[str, float]:
        return {"wins": line.won}

    def has_podium(self, places: Sequence[Place]) -> bool:
        return any(place.won or place.drawn for place in places)


def closed_up(places: Sequence[Place], disqualified: Collection[int]) -> list[Place]:
    """The disqualified share the last place, and those who were below them move up."""
    out = [place for place in places if place.number in disqualified]
    kept = [
        replace(place, rank=place.rank - sum(each.rank < place.rank for each in out))
        for place in places
        if place.number not in disqualified
    ]
    return kept + [replace(place, rank=len(kept) + 1) for place in out]
