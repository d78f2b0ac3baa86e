"""A league whose boards are slow matches, which all begin at its start."""

from itertools import islice

from playhall.hall.core.clock import Millis
from playhall.hall.storage.tournaments import Board
from playhall.hall.tournaments.formats.pacing import AllBoardsOpen
from playhall.hall.tournaments.formats.round_robin import RoundRobin
from playhall.hall.tournaments.formats.round_robin_ranking import RoundRobinRanking
from playhall.protocol.tournaments import Traits

BOARDS_AT_ONCE = 10
INTERVAL_MS = 20


class OpenedInTurn(AllBoardsOpen):
    """Matches are begun a few at a time, so that a large league does not hold up anyone's move."""

    def check_deadlines(self, now: Millis) -> Millis | None:
        return now + INTERVAL_MS if len(self._next_to_open()) == BOARDS_AT_ONCE else None

    def boards_to_check(self) -> list[Board]:
        return self.tournament.numbered(self._next_to_open().union(*self.boards_given_up()))

    def _next_to_open(self) -> set[int]:
        tournament, arbiter = self.tournament, self.format.arbiter
        free = {number for number in tournament.people if arbiter.can_sit(tournament, number)}
        unopened = sorted(tournament.index.undecided - tournament.index.in_play)
        playable = (number for number in unopened if free.issuperset(tournament.boards[number].players))
        return set(islice(playable, BOARDS_AT_ONCE))


class SlowLeague(RoundRobin):
    traits = Traits(settings=("double", "late_entry", "points"), tie_breaks=RoundRobinRanking.offered)
    paced_by = OpenedInTurn

    def most_entrants(self) -> int:
        """So that everyone can have all their matches at once."""
        return min(super().most_entrants(), self.context.policy.slow_matches_per_person // self._legs + 1)

    def slow_matches_for_newcomer(self) -> int:
        tournament = self.tournament
        return self._legs * sum(each.stays and each.number in tournament.people for each in tournament.field())

    def latecomer_has_missed(self, round: int) -> bool:
        return False

    @property
    def _legs(self) -> int:
        return 1 + self.tournament.settings.double
