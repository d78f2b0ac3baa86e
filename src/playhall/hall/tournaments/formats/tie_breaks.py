"""Tie-breaks in the organiser's order, among which direct encounters may come anywhere."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from playhall.hall.tournaments.formats.standings import Line, Ranking

Group = frozenset[int]


class TieBreakRanking(Ranking):
    """Direct encounters are no figure of one player's own: they put in order those whom all before them left level."""

    offered: tuple[str, ...]
    """The tie-breaks that the organiser may choose from."""

    def break_ties(self) -> None:
        super().break_ties()
        self._direct_order: dict[int, int] = {}
        if "direct" not in self.tie_breaks:
            return
        column = self.tie_breaks.index("direct")
        before = {number: (line.points, *line.tie_breaks[:column]) for number, line in self.lines.items()}
        level = defaultdict(set)
        for number in self.contenders():
            level[before[number]].add(number)
        for number, line in self.lines.items():
            line.tie_breaks[column] = self.scored_against(line, level[before[number]])
        for group in level.values():
            for place, part in enumerate(self._separated(frozenset(group))):
                self._direct_order |= dict.fromkeys(part, -place)

    def merit(self, line: Line) -> tuple[float, ...]:
        figures = list(line.tie_breaks)
        if line.number in self._direct_order:
            figures[self.tie_breaks.index("direct")] = self._direct_order[line.number]
        return (line.points, line.in_hand, *figures)

    def tie_break_scores(self, line: Line) -> dict[str, float]:
        """`direct` is filled in once the others are known."""
        return {"wins": line.won, "games_won": line.card.games_won, "direct": 0}

    def contenders(self) -> Collection[int]:
        """Those whose results count for others."""
        return self.lines

    def scored_against(self, line: Line, others: Collection[int]) -> float:
        return sum((scored for other, scored in line.card.against.items() if other in others), 0.0)

    def split(self, group: Group) -> list[Group]:
        """By their results among themselves, the best first."""
        return grouped_by({number: self.scored_against(self.lines[number], group) for number in group})

    def _separated(self, group: Group) -> list[Group]:
        """Split, and split again wherever some are still level."""
        parts = self.split(group) if len(group) > 1 else [group]
        return parts if len(parts) < 2 else [smaller for part in parts for smaller in self._separated(part)]


def grouped_by(scores: Mapping[int, float]) -> list[Group]:
    """Those with the same score together, the highest first."""
    descending = sorted(set(scores.values()), reverse=True)
    return [frozenset(number for number in scores if scores[number] == score) for score in descending]
