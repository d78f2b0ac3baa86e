"""JSON records: one object, a list of them, or one on each line."""

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from msgspec import DecodeError, json

from playhall.games import Game, IllegalMove, UnknownGame
from playhall.games.quoting import quoted
from playhall.locales import Message, message_of
from playhall.records import ogn, pdn
from playhall.records.drafts import MOST_MOVES, too_long
from playhall.records.record import Move, Record, RecordError, after_forfeits
from playhall.records.slips import slip_at
from playhall.records.window import Window, too_deep

START = re.compile(
    r'\s*+(?:\[\s*+)?\{\s*+"[^"\n]*"\s*+:|\s*+\[\s*+\]\s*+\Z|[^\n{]{0,3}\s*+.?\{.{0,3}"(?:game|moves)"\s*+:'
)

_MOST_CHARACTERS = 10_000_000
_BETWEEN = re.compile(r"[\s,\[\]]*")
# A record that starts a line is a new one, even if the one before was cut short.
_STEP = re.compile(r'(?P<next>\n(?=\{"))|(?P<open>\{)|(?P<close>\})|"(?:[^"\\\n]++|\\.)*+"?|\n|[^"{}\n]++')
_decode = json.Decoder(Record).decode


def read(window: Window, max_depth: int, game: str | None, skip: int = 0) -> Iterator[Record | RecordError]:
    for text, line in islice(_texts(window), skip, None):
        try:
            yield _checked(text, line, max_depth, game)
        except RecordError as error:
            yield error
        except (Exception, SystemExit) as fault:
            yield rules_failed(fault, line)


def _texts(window: Window) -> Iterator[tuple[str | None, int]]:
    """Each record's text and line. The pieces of one that a stray brace or quote has split are put together again."""
    pieces: list[str | None] = []
    first_line = 0
    for piece, line in _objects(window):
        if piece is not None and not re.search(r'".*"|\{\s*\}', piece):
            continue
        if pieces and (piece is None or _begins_record(piece, pieces)):
            yield _joined(pieces), first_line
            pieces = []
        first_line = first_line if pieces else line
        pieces.append(piece)
    if pieces:
        yield _joined(pieces), first_line


def _begins_record(piece: str, before: list[str | None]) -> bool:
    if re.match(r'[^"{]*+"', piece):
        return False
    return '"game"' in piece or '"moves"' in piece or (len(before) == 1 and _is_json(before[0] or ""))


def _is_json(text: str) -> bool:
    try:
        json.decode(text)
    except (DecodeError, RecursionError):
        return False
    return True


def _joined(pieces: list[str | None]) -> str | None:
    return None if None in pieces else "".join(filter(None, pieces))


def _objects(window: Window) -> Iterator[tuple[str | None, int]]:
    while True:
        window.at = _BETWEEN.match(window.text, window.at).end()  # type: ignore[union-attr]
        if window.at >= window.refill_at:
            window.refill()
        elif window.at == len(window.text):
            return
        else:
            line = window.line()
            yield _object(window), line


def rules_failed(fault: BaseException, line: int | None = None) -> RecordError:
    """For another package's game that breaks down. What it raised is the `__cause__`, and may quote a secret move."""
    error = RecordError("unsupported_rules", Message("record.rules_failed"), line)
    error.__cause__ = fault
    return error


def _object(window: Window) -> str | None:
    """The text up to the brace that closes the first one. None if that is too long to hold."""
    parts, size, depth = [], 0, 0
    while step := _STEP.match(window.text, window.at):
        if step.end() == len(window.text) >= window.refill_at and window.at > 1:
            window.refill()
            continue
        window.at = step.end()
        size += len(step[0])
        if size <= _MOST_CHARACTERS:
            parts.append(step[0])
        depth += (step.lastgroup == "open") - (step.lastgroup == "close")
        if step.lastgroup == "next" or (step.lastgroup == "close" and depth <= 0):
            break
        if window.at >= window.refill_at:
            window.refill()
    return "".join(parts) if size <= _MOST_CHARACTERS else None


def _checked(text: str | None, line: int, max_depth: int, game_id: str | None) -> Record:
    if text is None:
        raise RecordError("too_large", Message("record.too_long", limit=_MOST_CHARACTERS), line)
    try:
        record = _decode(text)
    except DecodeError as error:
        raise RecordError("malformed", Message("record.not_json", cause=str(error)), line) from None
    except RecursionError:
        raise too_deep(max_depth, line) from None
    record.game = game_id or record.game
    try:
        game, state = record.rules(), record.first_state()
    except UnknownGame as error:
        raise RecordError("unsupported_rules", Message("record.unknown_game", cause=message_of(error)), line) from None
    except ValueError as error:
        raise RecordError("bad_position", message_of(error), line) from None
    record.players = record.players or [None] * game.seats[0]
    if record.position is not None:
        record.position = game.position(state)
    named = [*(record.outcome.winners if record.outcome else ()), *(each.seat for each in record.forfeits)]
    if not all(0 <= seat < len(record.players) for seat in named) or len(record.forfeits) > len(record.players):
        raise RecordError("malformed", Message("record.unknown_seat"), line)
    _check_moves(record, game, state, line, max_depth)
    # The position and the moves are now as the game wrote them, which a faulty one may not have done as text.
    return _decode(write(record))


def _check_moves(record: Record, game: Game[Any], start: Any, line: int, max_depth: int) -> None:
    """Also puts each move in its canonical form."""
    moves_left = MOST_MOVES if record.game in (*pdn.GAMES, *ogn.GAMES) else math.inf

    def check(moves: list[Move], state: Any, first_ply: int, depth: int) -> None:
        nonlocal moves_left
        if depth > max_depth:
            raise too_deep(max_depth, line)
        moves_left -= len(moves)
        if moves_left < 0:
            raise too_long(line)
        for ply, move in enumerate(moves, first_ply):
            for variation in move.variations:
                check(variation, state, ply, depth + 1)
            try:
                state = after_forfeits(record, game, state, ply)
                game.check_turn(state, move.seat)
                if not game.has_secrets:  # `parse` may consult a word list, which need not be the match's.
                    move.move = game.parse(state, move.seat, move.move)
                state = game.replay(state, move.seat, move.move)
            except IllegalMove as refusal:
                label = f"{ply + 1} ({quoted(move.move)})"
                error = RecordError("illegal_move", message_of(refusal), line, label)
                if not depth and record.game in (*pdn.GAMES, *ogn.GAMES):
                    with suppress(RecursionError):
                        error.slip = slip_at(record, ply, message_of(refusal))
                raise error from None

    check(record.moves, start, 0, 0)


def write(record: Record) -> str:
    return json.encode(record).decode() + "\n"
