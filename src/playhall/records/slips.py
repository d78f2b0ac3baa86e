"""What can be saved of a game whose main line has an illegal or mistyped move."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace

from playhall.records.drafts import Draft
from playhall.records.lines import Unplayable
from playhall.records.record import Move, Record, Slip
from playhall.records.tokens import Token
from playhall.records.written import Line, Written

Reader = Callable[[Draft], Record]
"""Reads a game in one way. Raises `Unplayable`."""

_SPELLINGS = {"comment": "{{{}}}", "lopsided_comment": "{{{}}}", "forced_move": "{} $7", "result": "", "nothing": ""}


def slip_in(draft: Draft, readers: Iterable[Reader]) -> Slip | None:
    """By the first reader of those that get furthest. None if the game has a fault that no move can mend."""
    if draft.error and not draft.unread:
        return None
    slips = filter(None, (_slip(draft, reader) for reader in readers))
    return max(slips, key=lambda slip: len(slip.record.moves), default=None)


def _slip(draft: Draft, reader: Reader) -> Slip | None:
    moves, cause = draft.main.moves, draft.error.message.params["cause"] if draft.error else ""
    results = (token.text for token in reversed(draft.unread) if token.kind == "result")
    before = copy(draft)
    before.result, before.main = draft.result or next(results, None), replace(draft.main)
    while True:
        before.warnings = []
        try:
            record = reader(before)
            break
        except Unplayable as fault:
            if fault.error.reason != "illegal_move":
                return None
            before.main, cause = Line(moves[: fault.place]), fault.error.message.params["cause"]
    unread = [_SPELLINGS.get(token.kind, "{}").format(_text(token)) for token in draft.unread]
    if len(before.main.moves) == len(moves):
        return Slip(record, cause, unread[0], _joined(unread[1:])) if unread else None
    slip, *later = moves[len(before.main.moves) :]
    if unread and draft.main.number != moves[-1].number:
        unread.insert(0, f"{draft.main.number}.")
    rest = [*_braced(slip.before), *_annotations(slip), *_words(Line(later, draft.main.loose), slip.number), *unread]
    return Slip(record, cause, slip.text, _joined(rest))


def slip_at(record: Record, ply: int, cause: str) -> Slip:
    """For a record whose moves are not text. It is cut short before the move at `ply`."""
    slip, *later = _as_written(record.moves[ply:]).moves
    del record.moves[ply:]
    return Slip(record, cause, slip.text, _joined([*_braced(slip.before), *_annotations(slip), *_words(Line(later))]))


def _as_written(moves: list[Move]) -> Line:
    return Line(
        [
            Written(each.move, 0, "", [each.before], [each.comment], each.marks, [*map(_as_written, each.variations)])
            for each in moves
        ]
    )


def _words(line: Line, number: str = "") -> Iterator[str]:
    for move in line.moves:
        yield from _braced(move.before)
        if move.number != number:
            yield f"{(number := move.number)}."
        yield move.text
        yield from _annotations(move)
    yield from _braced(line.loose)


def _annotations(move: Written) -> Iterator[str]:
    yield from move.marks
    yield from _braced(move.after)
    yield from (f"({_joined(_words(line, move.number))})" for line in move.variations)


def _braced(comments: list[str]) -> Iterator[str]:
    if text := _joined(comments):
        yield f"{{{_without_braces(text)}}}"


def _text(token: Token) -> str:
    return token.as_prose or (_without_braces(token.text) if token.kind.endswith("comment") else token.text)


def _without_braces(text: str) -> str:
    return text.replace("{", "(").replace("}", ")")


def _joined(words: Iterable[str]) -> str:
    return " ".join(filter(None, words))
