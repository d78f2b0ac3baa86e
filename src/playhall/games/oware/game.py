"""Turns, endings and views."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import compress, product
from typing import NamedTuple

from playhall.games.interface import Game, IllegalMove, OptionValue, Outcome, View, highest
from playhall.games.oware import position as position_text
from playhall.games.oware.board import EMPTY_ROW, PITS, ROWS, SEEDS, SOWN, capturable, emptied, sow
from playhall.games.quoting import quoted
from playhall.locales import Message

_HALF = SEEDS // 2
_INDEX = {name: pit for pit, name in enumerate(PITS)}
_OWN = tuple(tuple(enumerate(PITS))[row] for row in ROWS)
_FILLED = bytes([0] + [1] * 255)
_MOVES = [{bytes(filled): tuple(compress(PITS[row], filled)) for filled in product((0, 1), repeat=6)} for row in ROWS]
"""Each seat's moves, by which of its pits hold seeds."""
_START = position_text.read(position_text.START)
_TURN = b"S", b"N"
"""No pit holds so many seeds, so in a history a position is found only where one begins."""
_SWEEPING = ("no_seeds", "repetition")


class Sowing(NamedTuple):
    pit: int
    seeds: int
    captured: tuple[int, ...]


class OwareState(NamedTuple):
    """`pits` and `stores` are as the last move left them, even when the match ended with a sweep."""

    pits: bytes
    stores: tuple[int, int]
    turn: int
    moves: tuple[str, ...]
    outcome: Outcome | None
    last: Sowing | None
    history: bytes
    """Each position since the last capture but this one: a byte from `_TURN`, and the pits."""


# A search spends most of its time making states, so these skip the named tuples' own constructors.
_new = tuple.__new__
_SOWINGS = [[Sowing(pit, seeds, ()) for seeds in range(SEEDS + 1)] for pit in range(12)]


class Oware(Game[OwareState]):
    name = "Oware"
    family = "oware"
    must_feed = True
    spares_whole_row = True

    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int = 2,
        options: Mapping[str, OptionValue] | None = None,
    ) -> OwareState:
        self.checked_options(seats, options)
        pits, stores, turn = _START if position is None else position_text.read(position)
        return self._state(pits, stores, turn, None, b"")

    def to_move(self, state: OwareState) -> tuple[int, ...]:
        return (state.turn,) if state.moves else ()

    def legal(self, state: OwareState, seat: int) -> list[str]:
        return list(state.moves) if seat == state.turn else []

    def outcome(self, state: OwareState) -> Outcome | None:
        return state.outcome

    def position(self, state: OwareState) -> str:
        return position_text.write(state.pits, state.stores, state.turn)

    def swapped_position(self, state: OwareState) -> str:
        south, north = state.stores
        return position_text.write(state.pits[ROWS[1]] + state.pits[ROWS[0]], (north, south), 1 - state.turn)

    def parse(self, state: OwareState, seat: int, text: str) -> str:
        move = text.strip()
        if seat == state.turn and move in state.moves:
            return move
        self.check_turn(state, seat)
        own = PITS[ROWS[seat]]
        if move not in _INDEX:
            raise IllegalMove("not_a_move", Message("illegal.not_a_pit", text=quoted(move), first=own[0], last=own[-1]))
        if move not in own:
            raise IllegalMove("not_your_pit", Message("illegal.not_your_pit", pit=move, first=own[0], last=own[-1]))
        if not state.pits[_INDEX[move]]:
            raise IllegalMove("empty_pit", Message("illegal.empty_pit", pit=move))
        raise IllegalMove("must_feed", Message("error.must_feed"))

    def play(self, state: OwareState, seat: int, move: str) -> OwareState:
        after = self.replay(state, seat, move)
        if _TURN[after.turn] + after.pits in after.history:
            return self.end(after, _by_count(_swept(after.pits, after.stores), "repetition"))
        return after

    def replay(self, state: OwareState, seat: int, move: str) -> OwareState:
        before, stores, turn, moves, _, _, history = state
        pit = _INDEX[move if seat == turn and move in moves else self.parse(state, seat, move)]
        seeds = before[pit]
        pits, last = sow(before, pit), SOWN[pit][seeds][-1]
        if 2 <= pits[last] <= 3 and (run := capturable(pits, last, seat)):
            left = emptied(pits, run)
            if not (self.spares_whole_row and left[ROWS[1 - seat]] == EMPTY_ROW):
                gain = sum(pits) - sum(left)
                south, north = stores
                stores = (south, north + gain) if seat else (south + gain, north)
                return self._state(left, stores, 1 - seat, Sowing(pit, seeds, run), b"")
        return self._state(pits, stores, 1 - seat, _SOWINGS[pit][seeds], history + _TURN[seat] + before)

    def forfeit(self, state: OwareState, seat: int, reason: str) -> OwareState:
        """Running out of time with half the seeds is a draw, as the opponent could not have won."""
        if reason == "time" and state.stores[seat] == _HALF:
            return self.end(state, Outcome((), "time_draw"))
        return super().forfeit(state, seat, reason)

    def leaders(self, state: OwareState) -> tuple[int, ...]:
        return highest(state.stores)

    def end(self, state: OwareState, outcome: Outcome) -> OwareState:
        return state._replace(moves=(), outcome=outcome)

    def view(self, state: OwareState, seat: int | None) -> View:
        pits, stores, turn, _, outcome, last, _ = state
        swept = outcome is not None and outcome.reason in _SWEEPING
        return {
            "board": "oware",
            "position": position_text.write(pits, stores, turn),
            "pits": [*pits],
            "stores": [*stores],
            "score": [*(_swept(pits, stores) if swept else stores)],
            "swept": swept,
            "last": last and {"pit": last.pit, "sown": [*SOWN[last.pit][last.seeds]], "captured": [*last.captured]},
        }

    def _state(
        self, pits: bytes, stores: tuple[int, int], turn: int, last: Sowing | None, history: bytes
    ) -> OwareState:
        if stores[0] > _HALF or stores[1] > _HALF:
            return OwareState(pits, stores, turn, (), _by_count(stores, "majority"), last, history)
        if self.must_feed and pits[ROWS[1 - turn]] == EMPTY_ROW:
            moves = tuple([name for pit, name in _OWN[turn] if pit % 6 + pits[pit] >= 6])
        else:
            moves = _MOVES[turn][pits[ROWS[turn]].translate(_FILLED)]
        outcome = None if moves else _by_count(_swept(pits, stores), "no_seeds" if any(pits) else "even")
        return _new(OwareState, (pits, stores, turn, moves, outcome, last, history))


class SimpleOware(Oware):
    name = "Simple Oware"
    must_feed = False
    spares_whole_row = False


def _swept(pits: bytes, stores: tuple[int, int]) -> tuple[int, int]:
    return stores[0] + sum(pits[ROWS[0]]), stores[1] + sum(pits[ROWS[1]])


def _by_count(score: tuple[int, int], reason: str) -> Outcome:
    return Outcome(tuple(seat for seat in (0, 1) if score[seat] > _HALF), reason)
