"""Putting a line of pupils into pairs. An exact matching would hold the hall too long, so partners are swapped."""

from collections.abc import Collection, Mapping
from itertools import combinations
from random import Random

from playhall.protocol.lessons import Pair

NOBODY = 0
"""The partner of an odd pupil. It is no user's id."""

_REPEAT, _APART = 10**6, 10**9
_EFFORT = 2_000
"""Divided by the square of the number of pupils, it gives the fresh starts. Only small groups get stuck."""


def pair_neighbours(
    line: list[int], last_partner: Mapping[int, int], apart: Collection[Pair], rng: Random
) -> tuple[list[Pair], list[int]]:
    """The pairs, and those who are left over.

    Those kept apart are never paired, last partners only if that cannot be helped, and the rest with someone near
    them in the line. The odd one is from its end, unless they were the odd one last time.
    """
    line = [*line, NOBODY] if len(line) % 2 else line
    places = range(len(line))
    costs = [[(one - other) ** 2 for other in places] for one in places]
    place = {id: index for index, id in enumerate(line)}
    for cost, pairs in (_REPEAT, last_partner.items()), (_APART, apart):
        for one, other in pairs:
            if one in place and other in place:
                costs[place[one]][place[other]] += cost
                costs[place[other]][place[one]] += cost

    def total(pairs: list[Pair]) -> int:
        return sum(costs[one][other] for one, other in pairs)

    best = _improved(list(places), costs)
    for _ in range(_EFFORT // max(len(line), 4) ** 2):
        if total(best) >= _REPEAT:
            best = min(best, _improved(rng.sample(places, len(line)), costs), key=total)
    paired = [(line[one], line[other]) for one, other in best if costs[one][other] < _APART]
    paired = [pair for pair in paired if NOBODY not in pair]
    taken = {NOBODY, *(id for pair in paired for id in pair)}
    return paired, [id for id in line if id not in taken]


def _improved(order: list[int], costs: list[list[int]]) -> list[Pair]:
    """Neighbours in `order`, after every exchange of partners between two pairs that lowers the cost."""
    pairs = list(zip(order[::2], order[1::2], strict=True))
    improving = True
    while improving:
        improving = False
        for i, j in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[i], pairs[j]
            present, across, crossed = costs[a][b] + costs[c][d], costs[a][c] + costs[b][d], costs[a][d] + costs[b][c]
            if across < present or crossed < present:
                pairs[i], pairs[j] = ((a, c), (b, d)) if across <= crossed else ((a, d), (b, c))
                improving = True
    return pairs
