"""Turns, endings and views."""

from __future__ import annotations

from collections.abc import Mapping

from playhall.games.draughts import fen, notation
from playhall.games.draughts.board import bits
from playhall.games.draughts.moves import Move, MoveFinder
from playhall.games.draughts.rules import CASUAL, ENGLISH, INTERNATIONAL, Rules
from playhall.games.draughts.state import DraughtsState, Played
from playhall.games.interface import Game, OptionValue, Outcome, View, highest

_ENDGAME_PLIES = {1: 10, 2: 10, 3: 32}
"""The plies in which so many pieces, a king among them, must beat a lone king. A capture never adds to them."""
_new = tuple.__new__
"""A search spends most of its time making states, so this skips the named tuples' own constructors."""


class DraughtsGame(Game[DraughtsState]):
    family = "draughts"
    rules: Rules

    def __init__(self) -> None:
        self._finder = MoveFinder(self.rules)
        self._crowning = self.rules.crowning_row(0), self.rules.crowning_row(1)

    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int = 2,
        options: Mapping[str, OptionValue] | None = None,
    ) -> DraughtsState:
        self.checked_options(seats, options)
        if position is None:
            pieces, kings, turn = (self.rules.home(0), self.rules.home(1)), 0, 0
        else:
            pieces, kings, turn = fen.read(self.rules, position)
        return self._state(pieces, kings, turn, None, (), None)

    def to_move(self, state: DraughtsState) -> tuple[int, ...]:
        return (state.turn,) if state.moves else ()

    def legal(self, state: DraughtsState, seat: int) -> list[str]:
        return [move.text for move in state.moves] if seat == state.turn else []

    def outcome(self, state: DraughtsState) -> Outcome | None:
        return state.outcome

    def position(self, state: DraughtsState) -> str:
        return fen.write(self.rules, state.pieces, state.kings, state.turn)

    def swapped_position(self, state: DraughtsState) -> str:
        first, second, kings = map(self.rules.board.turned_round, (*state.pieces, state.kings))
        return fen.write(self.rules, (second, first), kings, 1 - state.turn)

    def parse(self, state: DraughtsState, seat: int, text: str) -> str:
        return self._find(state, seat, text).text

    def play(self, state: DraughtsState, seat: int, move: str) -> DraughtsState:
        after = self.replay(state, seat, move)
        if (
            (after.history or after.endgame_left is not None)
            and after.outcome is None
            and (reason := self._draw(after))
        ):
            return self.end(after, Outcome((), reason))
        return after

    def replay(self, state: DraughtsState, seat: int, move: str) -> DraughtsState:
        found = self._find(state, seat, move)
        _, _, _, origin, target, victims = found
        own = state.pieces[seat] ^ origin | target
        other = state.pieces[1 - seat] ^ victims
        was_king = state.kings & origin
        crowned = not was_king and bool(target & self._crowning[seat])
        kings = state.kings & ~(origin | victims) | (target if was_king or crowned else 0)
        history = (state.pieces, *state.history) if was_king and not victims else ()
        endgame_left = None if state.endgame_left is None else state.endgame_left - 1
        pieces = (other, own) if seat else (own, other)
        return self._state(pieces, kings, 1 - seat, _new(Played, (found, crowned)), history, endgame_left)

    def leaders(self, state: DraughtsState) -> tuple[int, ...]:
        return highest([pieces.bit_count() for pieces in state.pieces])

    def end(self, state: DraughtsState, outcome: Outcome) -> DraughtsState:
        return state._replace(moves=(), routes=(), outcome=outcome)

    def view(self, state: DraughtsState, seat: int | None) -> View:
        board = self.rules.board
        squares = ["."] * board.count
        for pieces, (man, king) in zip(state.pieces, (("a", "A"), ("b", "B")), strict=True):
            for bit in bits(pieces):
                squares[board.square[bit] - 1] = king if bit & state.kings else man
        last = state.last
        return {
            "board": "draughts",
            "position": self.position(state),
            "size": board.size,
            "colours": list(self.rules.colours),
            "top": self.rules.top,
            "squares": "".join(squares),
            "score": [state.pieces[0].bit_count(), state.pieces[1].bit_count()],
            "last": last and {"path": [*last.move.path], "captured": [*last.move.captured], "crowned": last.crowned},
            "routes": [{"move": way.text, "path": [*way.path], "captured": [*way.captured]} for way in state.routes],
        }

    def _find(self, state: DraughtsState, seat: int, text: str) -> Move:
        if seat == state.turn:
            for move in state.moves:
                if move.text == text:
                    return move
        self.check_turn(state, seat)
        return notation.find(self._finder, state, text)

    def _state(
        self,
        pieces: tuple[int, int],
        kings: int,
        turn: int,
        last: Played | None,
        history: tuple[tuple[int, int], ...],
        endgame_left: int | None,
    ) -> DraughtsState:
        moves, routes = self._finder.legal(pieces[turn], pieces[1 - turn], kings, turn)
        outcome = None if moves else Outcome((1 - turn,), "no_moves" if pieces[turn] else "no_pieces")
        if self.rules.limits_endgames and pieces[0] & kings and pieces[1] & kings:
            fewer, more = sorted((pieces[0].bit_count(), pieces[1].bit_count()))
            if fewer == 1 and (limit := _ENDGAME_PLIES.get(more)):
                endgame_left = limit if endgame_left is None else min(limit, endgame_left)
        return _new(DraughtsState, (pieces, kings, turn, moves, routes, outcome, last, history, endgame_left))

    def _draw(self, state: DraughtsState) -> str | None:
        # No man has moved during `history`, so the same squares mean the same kings.
        if state.history[1::2].count(state.pieces) >= 2:
            return "repetition"
        if state.endgame_left is not None and state.endgame_left <= 0:
            return "endgame_limit"
        return "no_progress" if len(state.history) >= self.rules.quiet_plies else None


class Checkers(DraughtsGame):
    name = "Checkers"
    rules = ENGLISH


class CasualCheckers(DraughtsGame):
    name = "Casual checkers"
    rules = CASUAL


class Draughts(DraughtsGame):
    name = "International draughts"
    rules = INTERNATIONAL
