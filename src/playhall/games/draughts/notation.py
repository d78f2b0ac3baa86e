"""Move text: which move it means, or why it means none."""

import re

from playhall.games.draughts.board import Board
from playhall.games.draughts.moves import MoveFinder, Path
from playhall.games.draughts.rules import Rules
from playhall.games.draughts.state import DraughtsState, Move
from playhall.games.interface import IllegalMove
from playhall.games.quoting import quoted
from playhall.locales import Message, either

_SEPARATOR = re.compile("[-xX×]")
_SQUARE = re.compile("[0-9]{1,2}")
_LABEL = re.compile("[a-z][0-9]")
_LABELS = re.compile(r"[a-w][0-9](\s*[-x×:]?\s*[a-w][0-9])+")
_MOST_NAMED = 8


def find(finder: MoveFinder, state: DraughtsState, text: str) -> Move:
    """The legal move that the text stands for, in a match that goes on. Raises `IllegalMove`."""
    rules = finder.rules
    board = rules.board
    path = _path(text, board)
    origin = board.labels[path[0]]
    own, other = state.pieces[state.turn], state.pieces[1 - state.turn]
    if not board.bit[path[0]] & own:
        raise IllegalMove("not_your_piece", Message("illegal.not_your_piece", square=origin))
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
            raise _naming(rules, "ambiguous", moves)
    if step is not None:
        raise _naming(rules, "must_capture", state.moves)
    if begun := {route.text for route in state.routes if route.path[: len(path)] == path}:
        moves = [move for move in state.moves if move.text in begun]
        raise _naming(rules, "unfinished_capture", moves)
    if reason := _ruled_out(finder, state, path):
        raise _naming(rules, reason, state.moves)
    raise IllegalMove("cannot_move_there", Message("illegal.cannot_move_there", square=origin))


def _ruled_out(finder: MoveFinder, state: DraughtsState, path: Path) -> str | None:
    """The reason of the priority that rules out the last of the captures that the path could mean."""
    routes = finder.routes(state.pieces[state.turn], state.pieces[1 - state.turn], state.kings, state.turn)
    meant = {route for route in routes if route.path[: len(path)] == path or shortens(path, route.path)}
    for priority in finder.rules.priorities if meant else ():
        routes = priority.keep(routes, state.kings, finder.rules.board)
        if meant.isdisjoint(routes):
            return priority.reason
    return None


def _path(text: str, board: Board) -> Path:
    fields = [field.strip() for field in _SEPARATOR.split(text)]
    if len(fields) > 1 and all(_SQUARE.fullmatch(field) and 1 <= int(field) <= board.count for field in fields):
        return tuple(map(int, fields))
    if not board.algebraic:
        raise IllegalMove("not_a_move", Message("illegal.not_a_path", text=quoted(text), last=board.count))
    labels = _LABEL.findall(text.lower())
    if not _LABELS.fullmatch(text.strip().lower()) or not all(label in board.labelled for label in labels):
        raise IllegalMove("not_a_move", Message("illegal.not_a_labelled_path", text=quoted(text)))
    return tuple(board.labelled[label] for label in labels)


def shortens(short: Path, full: Path) -> bool:
    """Whether `short` is `full` with any of the squares between its ends left out."""
    between = iter(full[1:-1])
    return short[0] == full[0] and short[-1] == full[-1] and all(square in between for square in short[1:-1])


def _naming(rules: Rules, reason: str, moves: list[Move] | tuple[Move, ...]) -> IllegalMove:
    texts = [move.text for move in moves]
    named = [rules.label(text) for text in texts[:_MOST_NAMED]]
    if len(texts) > _MOST_NAMED:
        named.append(Message("illegal.more_moves", more=len(texts) - _MOST_NAMED))
    return IllegalMove(reason, Message(f"illegal.{reason}", moves=either(named)), params={"moves": texts})
