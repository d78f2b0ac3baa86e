"""A Swiss's tie-breaks, with unplayed rounds counted by FIDE's rules of March 2026."""

from collections.abc import Collection
from functools import cached_property

from playhall.hall.tournaments.formats.standings import Line
from playhall.hall.tournaments.formats.tie_breaks import Group, TieBreakRanking, grouped_by
from playhall.hall.tournaments.scorecard import Outcome


class SwissRanking(TieBreakRanking):
    tie_breaks = ("buchholz_cut", "buchholz", "sonneborn_berger", "wins")
    offered = (*tie_breaks, "games_won", "buchholz_median", "direct", "progressive")

    def merit(self, line: Line) -> tuple[float, ...]:
        # After one round the tie-breaks of those on a point say only who had the bye, and would put them first.
        return (line.points, line.in_hand, line.won) if self._rounds == 1 else super().merit(line)

    def tie_break_scores(self, line: Line) -> dict[str, float]:
        outcomes = line.card.outcomes
        strengths = [self._strength_met(line, each) for each in outcomes]
        unpaired = [self._dummy_for_a_bye(line)] * (self._rounds - len(outcomes))
        met = list(zip(strengths, outcomes, strict=True))
        voluntary = unpaired + [strength for strength, each in met if each.gave_up]
        after_cut = strengths + unpaired
        if after_cut:
            after_cut.remove(min(voluntary or strengths))
        return super().tie_break_scores(line) | {
            "buchholz_cut": sum(after_cut),
            "buchholz": sum(strengths + unpaired),
            "buchholz_median": sum(after_cut) - max(after_cut, default=0),
            "sonneborn_berger": sum((strength * each.scored for strength, each in met), 0.0),
            "progressive": line.card.progressive(self._rounds),
        }

    def scored_against(self, line: Line, others: Collection[int]) -> float:
        return sum((scored for other, scored in line.card.played_against.items() if other in others), 0.0)

    def split(self, group: Group) -> list[Group]:
        """Unless all have met, someone is put ahead only if no result of the missing games could catch them."""
        scores = {number: self.scored_against(self.lines[number], group) for number in group}
        unmet = {number: len(group.difference(self.lines[number].card.played_against)) - 1 for number in group}
        if not any(unmet.values()):
            return grouped_by(scores)
        parts, rest = [], sorted(group, key=scores.__getitem__, reverse=True)
        while rest[1:] and all(scores[rest[0]] > scores[each] + unmet[each] * self.worth.win for each in rest[1:]):
            parts.append(frozenset([rest.pop(0)]))
        return [*parts, frozenset(rest)]

    @cached_property
    def _rounds(self) -> int:
        return max((line.card.last_round for line in self.lines.values()), default=0)

    @cached_property
    def _strengths(self) -> dict[int, float]:
        """What each is worth to their opponents: their points, but a draw for each unpaired round since they left."""
        strengths = {}
        for number, line in self.lines.items():
            last = line.card.last_round_attended
            since = [each for each in line.card.outcomes if each.round > last] if last < line.card.last_round else []
            unpaired = self._rounds - last - sum(each.opponent is not None for each in since)
            strengths[number] = line.points - sum(each.scored for each in since) + unpaired * self.worth.draw
        return strengths

    def _strength_met(self, line: Line, outcome: Outcome) -> float:
        """That of their opponent, or of a dummy."""
        if outcome.opponent is None:
            return self._dummy_for_a_bye(line)
        strength = self._strengths[outcome.opponent]
        return min(line.points, strength) if outcome.forfeited else strength

    def _dummy_for_a_bye(self, line: Line) -> float:
        return min(line.points, self._rounds * self.worth.draw)
