"""Looking ahead in a small Swiss, where a round with no rematch can leave a later one with no way to avoid one."""

from collections.abc import Iterator
from itertools import combinations

from playhall.hall.tournaments.formats.swiss.field import Field

MOST_PLAYERS = 12
"""Twelve can be paired in 10,395 ways. A larger field runs out of opponents only in far more rounds than is usual."""

Table = frozenset[int | None]
"""Two who meet. The bye is one more player, None."""
Round = frozenset[Table]


class Lookahead:
    """It supposes that those who are present stay, and that nobody else comes."""

    def __init__(self, field: Field) -> None:
        present = [player for player in field if player.present]
        self._players: list[int | None] = [player.number for player in present]
        self._players += [None] * (len(present) % 2)
        met = {
            frozenset((player.number, other)) for player in present for other in (*player.opponents, *player.apart_from)
        }
        self._unmet = frozenset(map(frozenset, combinations(self._players, 2))) - met
        self._dead_ends: set[tuple[frozenset[Table], int]] = set()

    def reach(self, rounds: int) -> int:
        """How many of these rounds can be paired with no rematch and no second bye. 0 if the field is too large."""
        if len(self._players) > MOST_PLAYERS:
            return 0
        fewest = min(sum(player in table for table in self._unmet) for player in self._players)
        return next((count for count in range(min(rounds, fewest), 0, -1) if self._lasts(self._unmet, count)), 0)

    def fresh_rounds(self) -> Iterator[Round]:
        return _rounds(self._players, self._unmet)

    def allows(self, round: Round, later: int) -> bool:
        """Whether neither this round nor so many after it need repeat anything."""
        return round <= self._unmet and self._lasts(self._unmet - round, later)

    def _lasts(self, unmet: frozenset[Table], rounds: int) -> bool:
        if not rounds:
            return True
        if (unmet, rounds) not in self._dead_ends:
            if any(self._lasts(unmet - round, rounds - 1) for round in _rounds(self._players, unmet)):
                return True
            self._dead_ends.add((unmet, rounds))
        return False


def _rounds(players: list[int | None], unmet: frozenset[Table]) -> Iterator[Round]:
    if not players:
        yield frozenset()
    for other in players[1:]:
        if (table := frozenset((players[0], other))) in unmet:
            for rest in _rounds([each for each in players[1:] if each != other], unmet):
                yield rest | {table}
