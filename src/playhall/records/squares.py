"""PDN's squares, moves and positions, in all their spellings."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Self, cast

from playhall.games import IllegalMove
from playhall.games.draughts import DraughtsGame, DraughtsState
from playhall.games.draughts.board import Board
from playhall.games.draughts.notation import shortens
from playhall.games.quoting import quoted
from playhall.locales import Message
from playhall.records.lines import Notation
from playhall.records.record import rules_of
from playhall.records.tokens import AS_LATIN

_FILES = "abcdefghij"
_SHORT_MOVE = re.compile(r"([a-h])[:x×]?([a-h].*)")
_SQUARE = re.compile("[a-j]?[0-9]+")
_PIECES = re.compile(r"(k?)\s*([a-j]?[0-9]{1,2})(?:\s*-\s*k?([0-9]{1,2}))?")


class Squares(Notation):
    """`turned` puts square 1, and not the last, on the first rank of algebraic squares."""

    game: DraughtsGame

    def __init__(self, game: DraughtsGame, turned: bool = False) -> None:
        self.game = game
        self._numbers = _numbers(game.rules.board, turned)

    @classmethod
    def of(cls, game: str, turned: bool = False) -> Self:
        return cls(cast(DraughtsGame, rules_of(game)), turned)

    def meanings(self, state: DraughtsState, text: str) -> Sequence[tuple[str, bool]]:
        if not state.routes:
            for move in state.moves:
                if move.text == text:
                    return ((text, True),)
        if short := _SHORT_MOVE.fullmatch(text):
            return self._short_meanings(state, *short.groups())
        path = self._path(text)
        fitting = {route.text: False for route in state.routes if shortens(path, route.path)}
        fitting |= {move.text: True for move in (*state.moves, *state.routes) if move.path == path}
        if not fitting:
            if state.moves and not self.game.rules.board.bit[path[0]] & state.pieces[state.turn]:
                raise IllegalMove("not_your_piece", Message("record.no_piece", square=self.label(path[0])))
            self.game.parse(state, state.turn, "-".join(map(str, path)))
        return [*fitting.items()]

    def _short_meanings(self, state: DraughtsState, file: str, rest: str) -> Sequence[tuple[str, bool]]:
        """A move like cd4 names only the file that it starts on."""
        origins = [square for name, square in self._numbers.items() if name[0] == file]
        path = self._path(rest)
        fitting = {
            way.text: True
            for way in state.routes or state.moves
            if way.path[0] in origins and shortens((way.path[0], *path), way.path)
        }
        if not fitting:
            raise IllegalMove("cannot_move_there", Message("record.no_short_move", file=file))
        return [*fitting.items()]

    def joined(self, state: DraughtsState, first: str, second: str) -> str | None:
        """Nobody moves from where the opponent just landed, so this is a capture written a jump at a time."""
        if state.routes and self.game.rules.captures_chain:
            head, tail = _SQUARE.findall(first.lower()), _SQUARE.findall(second.lower())
            if head[-1].lstrip("0") == tail[0].lstrip("0") and len(head) <= max(len(way.path) for way in state.routes):
                return "x".join(head + tail[1:])
        return None

    def position(self, fen: str) -> tuple[str, list[int]]:
        """The FEN as the game reads it, and the men that had to be crowned. Raises `ValueError`."""
        rules = self.game.rules
        turn, *fields = (field.strip() for field in fen.translate(AS_LATIN).lower().strip(' ."').split(":"))
        sides: dict[str, list[str]] = {"w": [], "b": []}
        crowned = []
        for field in fields:
            if re.fullmatch("([hf][0-9]+)?", field):  # Move counters, which some sites add.
                continue
            if field[0] not in sides:
                raise ValueError(Message("position.list_start", text=quoted(field.upper())))
            crowning_row = rules.crowning_row(rules.top if field[0] == "b" else 1 - rules.top)
            for king, square in self._pieces(field[1:]):
                if not king and rules.board.bit.get(square, 0) & crowning_row:
                    crowned.append(square)
                sides[field[0]].append(f"K{square}" if king or square in crowned else str(square))
        return f"{turn}:W{','.join(sides['w'])}:B{','.join(sides['b'])}", crowned

    def label(self, square: int) -> str:
        return self.game.rules.board.labels[square]

    def labelled(self, position: str) -> str:
        """A position of the game's, with the squares as its players write them."""
        return re.sub("[0-9]+", lambda square: self.label(int(square[0])), position)

    def spelled(self, before: DraughtsState, after: DraughtsState) -> str:
        """Every landing square. Where a king flies straight on, PDN 3.0 wants the one just behind its victim."""
        assert after.last
        move = after.last.move
        routes = [route for route in before.routes if route.text == move.text]
        if len(routes) < 2:
            return self.game.move_label(move.text)
        best = min(routes, key=lambda way: sum(abs(a - b) for a, b in zip(way.captured, way.path[1:], strict=True)))
        return self.game.move_label("x".join(map(str, best.path)))

    def _pieces(self, listed: str) -> list[tuple[bool, int]]:
        pieces: list[tuple[bool, int]] = []
        for item in filter(None, map(str.strip, listed.split(","))):
            found = _PIECES.fullmatch(item)
            first = found and self._numbers.get(found[2].lstrip("0"))
            if not found or not first or int(found[3] or first) < first or len(pieces) > 100:
                raise ValueError(Message("position.not_a_square", text=quoted(item.upper())))
            pieces += [(bool(found[1]), square) for square in range(first, int(found[3] or first) + 1)]
        return pieces

    def _path(self, text: str) -> tuple[int, ...]:
        try:
            return tuple(self._numbers[square.lstrip("0")] for square in _SQUARE.findall(text.lower()))
        except KeyError as unknown:
            raise IllegalMove("not_a_move", Message("record.no_square", square=unknown.args[0] or 0)) from None


def is_lettered(fen: str) -> bool:
    return any(re.search("[a-j][0-9]", field.strip()[1:]) for field in fen.translate(AS_LATIN).lower().split(":"))


@cache
def _numbers(board: Board, turned: bool) -> dict[str, int]:
    numbers = {str(square): square for square in board.cells}
    for square, (row, column) in board.cells.items():
        numbers[f"{_FILES[column]}{board.size - row}"] = board.count + 1 - square if turned else square
    return numbers
