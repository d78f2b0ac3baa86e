"""Move text: which move it means, or why it means none."""

import re

from playhall.games.draughts.moves import Move, MoveFinder
from playhall.games.draughts.state import DraughtsState
from playhall.games.interface import IllegalMove
from playhall.games.quoting import quoted

Path = tuple[int, ...]

_SEPARATOR = re.compile("[-xX×]")
_SQUARE = re.compile("[0-9]{1,2}")
_MOST_NAMED = 8


def find(finder: MoveFinder, state: DraughtsState, text: str) -> Move:
    """The legal move that the text stands for, in a match that goes on. Raises `IllegalMove`."""
    board = finder.rules.board
    path = _path(text, board.count)
    own, other = state.pieces[state.turn], state.pieces[1 - state.turn]
    if not board.bit[path[0]] & own:
        raise IllegalMove("not_your_piece", f"You have no piece on {path[0]}.")
    step = next((move for move in finder.steps(own, other, state.kings, state.turn) if move.path == path), None)
    if step in state.moves:
        return step
    # A flying king's 4-15 may also be the two ends of a capture, which is not what its player asked for.
    if step is None or "-" not in text:
        fitting = [route for route in state.routes if route.path == path]
        texts = {route.text for route in fitting or state.routes if shortens(path, route.path)}
        moves = [move for move in state.moves if move.text in texts]
        if len(moves) == 1:
            return moves[0]
        if moves:
            raise _naming("ambiguous", "That fits more than one capture", moves)
    if step is not None:
        raise _naming("must_capture", "A capture is available, so you must take it", state.moves)
    if begun := {route.text for route in state.routes if route.path[: len(path)] == path}:
        moves = [move for move in state.moves if move.text in begun]
        raise _naming("unfinished_capture", "That capture goes on, and you must finish it", moves)
    lesser = finder.routes(own, other, state.kings, state.turn)
    if any(route.path[: len(path)] == path or shortens(path, route.path) for route in lesser):
        raise _naming("must_capture_most", "You must capture as many pieces as you can", state.moves)
    raise IllegalMove("cannot_move_there", f"The piece on {path[0]} cannot move there.")


def _path(text: str, squares: int) -> Path:
    fields = [field.strip() for field in _SEPARATOR.split(text)]
    if len(fields) < 2 or not all(_SQUARE.fullmatch(field) and 1 <= int(field) <= squares for field in fields):
        raise IllegalMove(
            "not_a_move", f"{quoted(text)} is not a move. Join squares from 1 to {squares}, as in 11-15 or 26x17x10."
        )
    return tuple(map(int, fields))


def shortens(short: Path, full: Path) -> bool:
    """Whether `short` is `full` with any of the squares between its ends left out."""
    between = iter(full[1:-1])
    return short[0] == full[0] and short[-1] == full[-1] and all(square in between for square in short[1:-1])


def _naming(reason: str, message: str, moves: list[Move] | tuple[Move, ...]) -> IllegalMove:
    texts = [move.text for move in moves]
    more = f" or one of {len(texts) - _MOST_NAMED} more" if len(texts) > _MOST_NAMED else ""
    return IllegalMove(reason, f"{message}: {' or '.join(texts[:_MOST_NAMED])}{more}.", params={"moves": texts})
