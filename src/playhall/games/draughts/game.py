"""Turns, endings and views."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from playhall.games.draughts import fen, notation
from playhall.games.draughts.board import bits
from playhall.games.draughts.moves import MoveFinder
from playhall.games.draughts.rules import (
    BRAZILIAN,
    CASUAL,
    ENGLISH,
    GOES_ON_AS_KING,
    INTERNATIONAL,
    ITALIAN,
    RUSSIAN,
    Rules,
)
from playhall.games.draughts.state import DraughtsState, Move, Played
from playhall.games.interface import Game, OptionValue, Outcome, View, highest

_new = tuple.__new__
"""A search spends most of its time making states, so this skips the named tuples' own constructors."""
_finder_for = cache(MoveFinder)


class DraughtsGame(Game[DraughtsState]):
    family = "draughts"
    rules: Rules

    def __init__(self) -> None:
        self._finder = _finder_for(self.rules)
        self._unusual = _unusual(self.rules)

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
        return self._state(pieces, kings, turn, None, (), ())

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

    def move_label(self, move: str) -> str:
        return self.rules.label(move)

    def notation(self) -> View:
        return {"labels": list(self.rules.board.labels.values()), "capture_mark": self.rules.capture_mark}

    def play(self, state: DraughtsState, seat: int, move: str) -> DraughtsState:
        after = self.replay(state, seat, move)
        if (after.history or after.plies_left) and after.outcome is None and (reason := self.rules.draws.reason(after)):
            return self.end(after, Outcome((), reason))
        return after

    def replay(self, state: DraughtsState, seat: int, move: str) -> DraughtsState:
        found = self._find(state, seat, move)
        _, _, _, origin, target, victims, crowned = found
        own = state.pieces[seat] ^ origin | target
        other = state.pieces[1 - seat] ^ victims
        was_king = state.kings & origin
        kings = state.kings & ~(origin | victims) | (target if was_king or crowned else 0)
        history = (state.pieces, *state.history) if was_king and not victims else ()
        pieces = (other, own) if seat else (own, other)
        return self._state(pieces, kings, 1 - seat, _new(Played, (found, crowned)), history, state.plies_left)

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
            **self._unusual,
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
        plies_left: tuple[int | None, ...],
    ) -> DraughtsState:
        moves, routes = self._finder.legal(pieces[turn], pieces[1 - turn], kings, turn)
        outcome = None if moves else Outcome((1 - turn,), "no_moves" if pieces[turn] else "no_pieces")
        if plies_left or (pieces[0] & kings and pieces[1] & kings and self.rules.draws.countdowns):
            material_changed = last is None or last.crowned or bool(last.move.victims)
            plies_left = self.rules.draws.plies_left(plies_left, pieces, kings, material_changed)
        return _new(DraughtsState, (pieces, kings, turn, moves, routes, outcome, last, history, plies_left))


def _unusual(rules: Rules) -> View:
    """The fields that every view of a game has, where they are not what a client assumes."""
    board = rules.board
    fields: View = {}
    if board.mirrored:
        fields["cells"] = [list(cell) for cell in board.cells.values()]
    if board.algebraic:
        fields["labels"] = list(board.labels.values())
    if rules.capture_mark != "x":
        fields["capture_mark"] = rules.capture_mark
    if rules.crowning == GOES_ON_AS_KING:
        fields["play"] = {"crowns_in_capture": True}
    return fields


class Checkers(DraughtsGame):
    name = "Checkers"
    rules = ENGLISH


class CasualCheckers(DraughtsGame):
    name = "Casual checkers"
    rules = CASUAL


class Draughts(DraughtsGame):
    name = "International draughts"
    rules = INTERNATIONAL


class Russian(DraughtsGame):
    name = "Russian draughts"
    rules = RUSSIAN


class Brazilian(DraughtsGame):
    name = "Brazilian draughts"
    rules = BRAZILIAN


class Italian(DraughtsGame):
    name = "Italian draughts"
    rules = ITALIAN
