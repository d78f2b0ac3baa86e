"""Scores, and the differences in Elo that they suggest."""

from dataclasses import dataclass
from math import log10, sqrt
from typing import Any

_Z = 1.96
"""For 95%."""


@dataclass(slots=True)
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> float:
        return self.won + self.drawn / 2

    def add(self, points: float) -> None:
        self.won += points == 1
        self.drawn += points == 0.5
        self.lost += points == 0

    def interval(self) -> tuple[float, float]:
        """Wilson's, for the share of the points. It holds for a clean sweep too, and draws only make it cautious."""
        share, pull = self.points / self.games, _Z**2 / self.games
        spread = sqrt(pull * share * (1 - share) + pull**2 / 4)
        low, high = ((share + pull / 2 + sign * spread) / (1 + pull) for sign in (-1, 1))
        return 0 if share == 0 else low, 1 if share == 1 else high

    def figures(self) -> dict[str, Any]:
        """An Elo figure is None where it has no bound, as after a clean sweep."""
        share, (low, high) = self.points / self.games, self.interval()
        counts = {"games": self.games, "won": self.won, "drawn": self.drawn, "lost": self.lost, "points": self.points}
        return counts | {"score": round(share, 4), "elo": elo(share), "elo_low": elo(low), "elo_high": elo(high)}


def elo(share: float) -> int | None:
    return round(400 * log10(share / (1 - share))) if 0 < share < 1 else None
