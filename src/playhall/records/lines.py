"""Playing written moves by a game's rules, to find which moves they mean."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from playhall.games import Game, IllegalMove
from playhall.locales import Message, message_of
from playhall.records.record import Move, RecordError
from playhall.records.written import Line, Written

AMBIGUOUS = "record.ambiguous"
"""The key of the error for moves that are legal, but in more ways than one."""
_MOST_READINGS = 32


class Notation(ABC):
    """How one game's moves are written."""

    game: Game[Any]

    @abstractmethod
    def meanings(self, state: Any, text: str) -> Sequence[tuple[str, bool]]:
        """Each legal move that the text may mean, and whether it is written in full. Raises `IllegalMove` for none."""

    def joined(self, state: Any, first: str, second: str) -> str | None:
        """The two texts as one, if they are parts of one move."""
        return None


class Unplayable(Exception):
    def __init__(self, error: RecordError, plies: int, place: int = 0) -> None:
        self.error = error
        self.plies = plies
        self.place = place
        """The index of the move among those written, where one move may have several parts."""


class _Reading(NamedTuple):
    """One way to understand a line so far, as a chain back to its start."""

    state: Any
    shortened: int = 0
    move: str = ""
    previous: _Reading | None = None


def play(
    notation: Notation, state: Any, line: Line, warnings: list[Message], may_guess_last: bool = False
) -> tuple[list[Move], Any]:
    """The line's moves, and the state after them. Raises `Unplayable`.

    With `may_guess_last`, a last move that fits several captures is the last of them, as in pydraughts, with a warning.
    """
    readings = [_Reading(state)]
    written: list[Written] = []
    for each in line.moves:
        if written and (text := notation.joined(state, written[-1].text, each.text)):
            written[-1] = _as_one(written[-1], each, text)
            continue
        if written:
            readings = _extended(notation, readings, written, warnings)
            state = readings[0].state
        written.append(each)
    if written:
        readings = _extended(notation, readings, written, warnings)
    chain = _settled(notation, readings, written, warnings if may_guess_last else None)
    moves = [
        _annotated(notation, each, before.state, after.move, warnings)
        for each, before, after in zip(written, chain, chain[1:], strict=False)
    ]
    if moves and line.loose:
        moves[-1].comment = " ".join([moves[-1].comment, *line.loose]).strip()
    return moves, chain[-1].state


def _as_one(first: Written, second: Written, text: str) -> Written:
    after, marks = first.after + second.before + second.after, first.marks + second.marks
    variations = first.variations + second.variations
    return Written(text, first.line, first.number, first.before, after, marks, variations, first.parts + 1)


def _extended(
    notation: Notation, readings: list[_Reading], written: list[Written], warnings: list[Message]
) -> list[_Reading]:
    """The readings that the last written move allows, the most literal first."""
    extended, refusals = [], []
    for reading in readings:
        state = reading.state
        try:
            for move, in_full in notation.meanings(state, written[-1].text):
                # The history serves only draws, which a record does not claim, and grows with the square of a line.
                after = notation.game.replay(state, state.turn, move)
                after = after._replace(history=after.history[:0]) if after.history else after
                extended.append(_Reading(after, reading.shortened + (not in_full), move, reading))
        except IllegalMove as refusal:
            refusals.append(refusal)
    if not extended:
        raise _unplayable(written, len(written) - 1, message_of(refusals[0]))
    if len(extended) == 1:
        return extended
    distinct: dict[str | None, _Reading] = {}
    for reading in sorted(extended, key=lambda each: each.shortened):
        kept = distinct.setdefault(notation.game.position(reading.state), reading)
        if kept is not reading and kept.shortened == reading.shortened:
            index, one, other = _fork(notation, kept, reading, len(written))
            warnings.append(Message("record.captures_alike", line=written[index].line, one=one, other=other))
    if len(distinct) > _MOST_READINGS:
        raise _unplayable(written, len(written) - 1, Message("record.too_many_readings"))
    return list(distinct.values())


def _settled(
    notation: Notation, readings: list[_Reading], written: list[Written], guesses: list[Message] | None
) -> list[_Reading]:
    best, *tied = (each for each in readings if each.shortened == readings[0].shortened)
    if tied:
        index, one, other = _fork(notation, best, tied[-1], len(written))
        if guesses is None or any(each.previous is not best.previous for each in tied):
            raise _unplayable(written, index, Message(AMBIGUOUS, one=one, other=other))
        guesses.append(Message("record.last_capture", line=written[index].line, one=one, other=other))
        best = tied[-1]
    chain = [best]
    while previous := chain[-1].previous:
        chain.append(previous)
    return chain[::-1]


def _fork(notation: Notation, one: _Reading, other: _Reading, plies: int) -> tuple[int, str, str]:
    """Where two readings part, and the move of each there."""
    while one.previous and other.previous and one.previous is not other.previous:
        one, other, plies = one.previous, other.previous, plies - 1
    return plies - 1, notation.game.move_label(one.move), notation.game.move_label(other.move)


def _unplayable(written: list[Written], index: int, cause: str) -> Unplayable:
    move = written[index]
    label = f"{move.number or index // 2 + 1} ({move.text[:60]})"
    place = sum(each.parts for each in written[:index])
    return Unplayable(RecordError("illegal_move", cause, move.line, label), index, place)


def _annotated(notation: Notation, written: Written, state: Any, text: str, warnings: list[Message]) -> Move:
    comments, variations = [*written.after], []
    for line in written.variations:
        try:
            variations.append(play(notation, state, line, warnings)[0])
        except Unplayable as fault:
            warnings.append(Message("record.variation_as_comment", cause=fault.error.message))
            comments.append(f"({line.as_text()})")
    return Move(state.turn, text, written.marks, " ".join(written.before), " ".join(comments), variations)
