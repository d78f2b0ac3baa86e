"""What an Oware position is worth."""

from collections.abc import Hashable

from playhall.games.oware import Oware, OwareState
from playhall.games.oware.board import PITS, SEEDS, SOWN

# The weights are a logistic fit to the results of 800 games of self-play.
CAPTURED = 50
IN_ROW = -3
EMPTY_PIT = -26
SMALL_PIT = 12
"""For one or two seeds. The search sees when those can be taken, and otherwise they are a waiting move."""
IN_RESERVE = 16
"""For each seed of a pit that can be sown without feeding the opponent."""
BIG_PIT = 90
"""For a pit that goes all the way round, and so may capture a long run."""


def _pit_worth(place: int, seeds: int) -> int:
    shape = EMPTY_PIT * (seeds == 0) + SMALL_PIT * (1 <= seeds <= 2) + BIG_PIT * (seeds >= 12)
    return shape + seeds * (IN_ROW + IN_RESERVE * (place + seeds < 6))


def _landing(pit: int, seeds: int) -> tuple[int, int] | None:
    """The opponent's pit in which the last seed falls, and how many fall there in all."""
    sown = SOWN[pit][seeds]
    return (sown[-1], sown.count(sown[-1])) if sown and sown[-1] // 6 != pit // 6 else None


_A, _B, _C, _D, _E, _F = ([_pit_worth(place, seeds) for seeds in range(SEEDS + 1)] for place in range(6))
_LANDINGS = {name: (pit, [_landing(pit, seeds) for seeds in range(SEEDS + 1)]) for pit, name in enumerate(PITS)}


class OwareEvaluation:
    piece = CAPTURED
    unit = "seeds"
    clear_lead = 200

    def __init__(self, game: Oware) -> None:
        self._game = game

    def score(self, state: OwareState) -> int:
        a, b, c, d, e, f, g, h, i, j, k, m = state.pits
        south, north = state.stores
        lead = CAPTURED * (south - north) + _A[a] + _B[b] + _C[c] + _D[d] + _E[e] + _F[f]
        lead -= _A[g] + _B[h] + _C[i] + _D[j] + _E[k] + _F[m]
        return -lead if state.turn else lead

    def captures(self, state: OwareState) -> list[str]:
        pits, captures = state.pits, []
        for move in state.moves:
            pit, landings = _LANDINGS[move]
            landing = landings[pits[pit]]
            if landing and 2 <= pits[landing[0]] + landing[1] <= 3 and self._takes(state, move, landing[0]):
                captures.append(move)
        return captures

    def key(self, state: OwareState) -> Hashable:
        return state[:3]

    def is_opening(self, state: OwareState) -> bool:
        return not any(state.stores)

    def _takes(self, state: OwareState, move: str, last: int) -> bool:
        """A capture of the whole row may take nothing. Seeds beyond the last pit rule that out cheaply."""
        beyond = state.pits[last + 1 : 12 - 6 * state.turn]
        return any(beyond) or self._game.play(state, state.turn, move).stores != state.stores
