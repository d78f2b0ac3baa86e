"""The record that holds a game of draughts, and its hooks for the search."""

import numpy as np

from playhall.engines.compiled import board as hooks
from playhall.engines.compiled.board import LONGEST_PAST, UNKNOWN, WIN, Board, Moves, Record, Selectivity
from playhall.engines.compiled.draughts import draws, evaluation, record, table
from playhall.engines.compiled.draughts.draws import count_ply, is_drawn
from playhall.engines.compiled.draughts.moves import can_move, capturers, list_captures, list_moves, move_pieces
from playhall.engines.compiled.draughts.record import KING_SHIFT, TARGET_SHIFT, VICTIMS_SHIFT
from playhall.engines.compiled.jit import popcount
from playhall.games.draughts import DraughtsGame, DraughtsState

BOARD = np.dtype([*record.FIELDS, *draws.FIELDS, *table.FIELDS, *evaluation.FIELDS], align=True)

_MIXERS = 0x2F6B_91D3_A7C5_4E8B, 0x5A3D_C86F_19E7_B24D, 0x71C9_4B5E_D23A_86F7
_LOW_HALF = 0xFFFF_FFFF


class DraughtsBoard(Board):
    selectivity = Selectivity(reduce_from=2, reduce_more_from=4, probe_margin=5, static_margin=30)

    def __init__(self, game: DraughtsGame) -> None:
        self._game = game
        self.record = np.zeros(1, BOARD)[0]
        record.load(self.record, game.rules)
        draws.load(self.record, game.rules)
        evaluation.load(self.record, game)

    def load(self, state: DraughtsState) -> int:
        past = state.history[:LONGEST_PAST]
        men = (state.pieces[0] | state.pieces[1]) ^ state.kings
        for back, pieces in enumerate((state.pieces, *past)):
            turn = (state.turn + back) % 2
            self.record["positions"][len(past) - back] = (
                pieces[turn],
                pieces[1 - turn],
                (pieces[0] | pieces[1]) ^ men,
                turn,
                len(state.history) - back,
                0 if back else draws.packed(state.plies_left),
            )
        self.record["root"] = len(past)
        return len(past)

    def code(self, state: DraughtsState, move: str) -> int:
        found = next(legal for legal in state.moves if legal.text == move)
        leaves_king = bool(found.victims and (found.crowns or found.origin & state.kings))
        origin, target = found.origin.bit_length() - 1, found.target.bit_length() - 1
        return origin | target << TARGET_SHIFT | leaves_king << KING_SHIFT | found.victims << VICTIMS_SHIFT

    def open_table(self) -> None:
        table.load(self.record, self._game)


@hooks.generate.implemented_for(BOARD)
def generate(board: Record, at: int, moves: Moves) -> int:
    return list_moves(board, at, moves)


@hooks.generate_captures.implemented_for(BOARD)
def generate_captures(board: Record, at: int, moves: Moves) -> int:
    return list_captures(board, at, moves)


@hooks.capture_size.implemented_for(BOARD)
def capture_size(board: Record, at: int, move: int) -> int:
    return popcount(move >> VICTIMS_SHIFT)


@hooks.play.implemented_for(BOARD)
def play(board: Record, at: int, move: int) -> None:
    move_pieces(board, at, move)
    count_ply(board, at, move)


@hooks.key.implemented_for(BOARD)
def key(board: Record, at: int) -> int:
    position = board.positions[at]
    mixed: int = (position.own << 1 | position.turn) * _MIXERS[0]
    mixed = (mixed ^ mixed >> 32 & _LOW_HALF ^ position.other) * _MIXERS[1]
    mixed = (mixed ^ mixed >> 32 & _LOW_HALF ^ position.kings) * _MIXERS[2]
    return int(mixed ^ mixed >> 32 & _LOW_HALF)


@hooks.outcome.implemented_for(BOARD)
def outcome(board: Record, at: int) -> int:
    """Having no move loses, even where a count towards a draw runs out."""
    if not can_move(board, at):
        return -WIN
    return 0 if is_drawn(board, at) else UNKNOWN


@hooks.outcome_without_moves.implemented_for(BOARD)
def outcome_without_moves(board: Record, at: int) -> int:
    return -WIN


@hooks.look_up.implemented_for(BOARD)
def look_up(board: Record, at: int) -> int:
    return table.look_up(board, at)


@hooks.is_threatened.implemented_for(BOARD)
def is_threatened(board: Record, at: int) -> bool:
    position = board.positions[at]
    return capturers(board, position.other, position.own, position.kings, position.turn ^ 1) != 0


@hooks.evaluate.implemented_for(BOARD)
def evaluate(board: Record, at: int) -> int:
    return evaluation.evaluate(board, at)
