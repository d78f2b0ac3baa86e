"""Direct encounters and Sonneborn-Berger, for a field in which all meet all. A forfeit counts as a game."""

from collections.abc import Collection, Sequence
from functools import cached_property

from playhall.hall.storage.tournaments import Place
from playhall.hall.tournaments.formats.standings import Line
from playhall.hall.tournaments.formats.tie_breaks import TieBreakRanking


class RoundRobinRanking(TieBreakRanking):
    """Someone who goes having played under half their games keeps their score, but is last and counts for nobody."""

    tie_breaks = ("direct", "sonneborn_berger", "wins")
    offered = (*tie_breaks, "games_won")

    def standings(self) -> list[Place]:
        if self._struck:
            self.lines |= {number: self.line_of(number, without=self._struck) for number in self.contenders()}
        return super().standings()

    def contenders(self) -> Collection[int]:
        return self.lines.keys() - self._struck

    def merit(self, line: Line) -> tuple[float, ...]:
        return (False,) if line.number in self._struck else (True, *super().merit(line))

    def tie_break_scores(self, line: Line) -> dict[str, float]:
        met = line.card.against.items()
        weighted = sum((self.lines[other].points * scored for other, scored in met), 0.0)
        return super().tie_break_scores(line) | {"sonneborn_berger": weighted}

    def has_podium(self, places: Sequence[Place]) -> bool:
        return super().has_podium([place for place in places if place.number not in self._struck])

    @cached_property
    def _struck(self) -> frozenset[int]:
        return frozenset(number for number in self.gone if self.lines[number].card.played_under_half)
