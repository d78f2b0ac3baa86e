"""Lines, positions and moves as the Hub protocol for draughts writes them."""

import re

from playhall.games.draughts import DraughtsGame, DraughtsState, fen
from playhall.games.draughts.state import Move
from playhall.games.quoting import quoted

VARIANTS: dict[str, tuple[str, ...]] = {
    "draughts": ("normal", "international", "standard", "draughts"),
    "checkers": ("english", "american", "checkers"),
    "checkers-casual": ("checkers-casual",),
    "russian": ("russian",),
    "brazilian": ("brazilian",),
    "italian": ("italian",),
}
_PAIR = re.compile(r'([^\s="]+)(?:\s*=\s*(?:"([^"]*)"?|(\S*)))?')
_MOVE = re.compile(r"[0-9]{1,2}([-x][0-9]{1,2}){1,40}")


def read_pairs(text: str) -> dict[str, str]:
    """A name that stands alone has an empty value."""
    return {name: within_quotes or bare for name, within_quotes, bare in _PAIR.findall(text)}


def write_position(game: DraughtsGame, state: DraughtsState) -> str:
    """Black is the side that starts on the lowest squares, as in PDN."""
    top = game.rules.top

    def letter(bit: int) -> str:
        man = "b" if bit & state.pieces[top] else "w" if bit & state.pieces[1 - top] else "e"
        return man.upper() if bit & state.kings else man

    return ("B" if state.turn == top else "W") + "".join(map(letter, game.rules.board.bit.values()))


def read_position(game: DraughtsGame, text: str) -> DraughtsState:
    """Raises `ValueError`."""
    rules, board = game.rules, game.rules.board
    if not re.fullmatch(f"[WB][wbWBe]{{{board.count}}}", text):
        raise ValueError(f"A position of {game.name} is W or B, and {board.count} of the letters w, b, W, B and e.")

    def squares(letters: str) -> int:
        return sum(bit for bit, letter in zip(board.bit.values(), text[1:], strict=True) if letter in letters)

    pieces = (squares("wW"), squares("bB")) if rules.top else (squares("bB"), squares("wW"))
    turn = rules.top if text[0] == "B" else 1 - rules.top
    return game.start(position=fen.write(rules, pieces, squares("WB"), turn))


def write_move(state: DraughtsState, move: str) -> str:
    """A legal move's start, its end, and the squares that it captures."""
    found = next(each for each in state.moves if each.text == move)
    return ("x" if found.captured else "-").join(map(str, _squares(found)))


def read_move(state: DraughtsState, text: str) -> str:
    """A capture may leave out its victims if no other has the same ends. Raises `ValueError`."""
    if _MOVE.fullmatch(text):
        start, end, *captured = map(int, re.split("[-x]", text))
        fitting = [move for move in state.moves if _squares(move)[:2] == [start, end]]
        exact = [move for move in fitting if _squares(move)[2:] == sorted(captured)]
        if exact or (len(fitting) == 1 and not captured and "x" in text):
            return (exact or fitting)[0].text
    raise ValueError(f"{quoted(text)} is not a legal move.")


def _squares(move: Move) -> list[int]:
    return [move.path[0], move.path[-1], *sorted(move.captured)]
