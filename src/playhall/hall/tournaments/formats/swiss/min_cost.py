"""A Swiss pairing that always exists: of all the ways to pair a round, the one with the least wrong with it."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations

import networkx

from playhall.hall.storage.tournaments import Pair
from playhall.hall.tournaments.formats.swiss.field import Field, claim_to_first_move
from playhall.hall.tournaments.formats.swiss.lookahead import Round

_BYE = -1
_FAULT_BITS = 32


@dataclass(frozen=True, slots=True)
class _Standing:
    number: int
    halves: int
    met: Counter[int | None]
    claim: int
    apart_from: tuple[int, ...]
    has_won_by_forfeit: bool


def pair_min_cost(field: Field) -> list[Pair]:
    ranked = _ranked(field)
    return _pairs(ranked, networkx.min_weight_matching(_costs(ranked)))


def pick_min_cost(field: Field, rounds: Iterable[Round], will_do: Callable[[Round], bool]) -> list[Pair]:
    """The same, among those of these rounds that will do. One must."""
    ranked = _ranked(field)
    graph, places = _costs(ranked), {None: _BYE} | {each.number: i for i, each in enumerate(ranked)}

    def edges(round: Round) -> list[list[int]]:
        return [[places[number] for number in table] for table in round]

    by_cost = sorted(rounds, key=lambda round: sum(graph[i][j]["weight"] for i, j in edges(round)))
    return _pairs(ranked, edges(next(filter(will_do, by_cost))))


def _ranked(field: Field) -> list[_Standing]:
    present = sorted((player for player in field if player.present), key=lambda player: -player.points)
    return [
        _Standing(
            each.number,
            round(2 * each.points),
            Counter(each.opponents),
            claim_to_first_move(each.seats),
            each.apart_from,
            each.has_won_by_forfeit,
        )
        for each in present
    ]


def _costs(ranked: list[_Standing]) -> networkx.Graph:
    group_sizes = Counter(each.halves for each in ranked)
    graph = networkx.Graph()
    for (i, high), (j, low) in combinations(enumerate(ranked), 2):
        clash = min(abs(high.claim), abs(low.claim)) if high.claim * low.claim > 0 else 0
        # Among equals the upper half meets the lower half, in order. Otherwise neighbours meet.
        apart = group_sizes[high.halves] // 2 if high.halves == low.halves else 1
        gap = high.halves - low.halves
        faults = high.met[low.number], 0, max(0, clash - 2), gap**2, clash, (j - i - apart) ** 2
        graph.add_edge(i, j, weight=_cost(low.number in high.apart_from, *faults))
    if len(ranked) % 2:
        for i, each in enumerate(ranked):
            gap, above_last = each.halves - ranked[-1].halves + 1, len(ranked) - 1 - i
            leads = each.halves == ranked[0].halves
            graph.add_edge(
                i,
                _BYE,
                weight=_cost(
                    each.met[None], leads, each.has_won_by_forfeit, 2 * gap**2, 0, above_last * len(ranked) ** 2
                ),
            )
    return graph


def _pairs(ranked: list[_Standing], edges: Iterable[Iterable[int]]) -> list[Pair]:
    matched = sorted(map(sorted, edges))
    tables = [(ranked[i], ranked[j]) for i, j in matched if i != _BYE]
    pairs = [_seated(high, low, table) for table, (high, low) in enumerate(tables)]
    return pairs + [(ranked[j].number, None) for i, j in matched if i == _BYE]


def _cost(*faults: int) -> int:
    """One of any fault outweighs any number of those after it."""
    return sum(fault << _FAULT_BITS * place for place, fault in enumerate(reversed(faults)))


def _seated(high: _Standing, low: _Standing, table: int) -> Pair:
    # Of two equal claims the higher player's holds. With none, the first move alternates down the tables.
    high_first = (high.claim - low.claim or high.claim or (-1) ** table) > 0
    return (high.number, low.number) if high_first else (low.number, high.number)
