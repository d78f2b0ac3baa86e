"""A chapter's record, and the changes to it. The hall makes them, and the store makes them again when it reads.

The tree keeps the shape of a record, so that it is encoded and decoded in one call.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct, json

KEYS_KEPT = 200


class Move(Struct, omit_defaults=True):
    """As in a record. No two moves from one position are the same, and a variation's first move has no variations."""

    seat: int
    move: str
    marks: list[str] = []
    before: str = ""
    comment: str = ""
    variations: list[list[Move]] = []


class Change(Struct, frozen=True, omit_defaults=True):
    """An edit that has been checked and merged. `seats` are those of the moves at the end of `path` that it adds."""

    key: str
    op: str
    path: list[str]
    seats: list[int] = []
    comment: str = ""
    marks: list[str] = []
    before: str = ""


class Place(NamedTuple):
    """A move is `line[at]`. If it begins a variation, that is one of those of `parent[parent_at]`."""

    line: list[Move]
    at: int
    parent: list[Move] | None = None
    parent_at: int = 0

    @property
    def move(self) -> Move:
        return self.line[self.at]


class Snapshot(Struct):
    head: dict[str, Any]
    """The record's fields, but for its moves."""
    moves: list[Move]
    keys: list[str] = []
    """Those of the latest changes."""

    def record(self) -> dict[str, Any]:
        return self.head | {"moves": self.moves}

    def size(self) -> int:
        return len(json.encode(self.record()))

    def places(self, path: Sequence[str]) -> list[Place]:
        """One for each move of the path, as far as the tree has it."""
        found: list[Place] = []
        line, at = self.moves, 0
        for text in path:
            if at == len(line):
                break
            if line[at].move == text:
                found.append(Place(line, at))
            elif other := next((each for each in line[at].variations if each[0].move == text), None):
                found.append(Place(other, 0, line, at))
                line, at = other, 0
            else:
                break
            at += 1
        return found

    def apply(self, change: Change) -> None:
        self.keys = [*self.keys[1 - KEYS_KEPT :], change.key]
        if change.seats:
            self._grow(change.path, change.seats)
        places = self.places(change.path)
        match change.op:
            case "add" if change.seats:
                places[-1].move.before = change.before
            case "comment" if places:
                places[-1].move.comment = change.comment
            case "comment":
                self.head["comment"] = change.comment
            case "marks":
                places[-1].move.marks = change.marks
            case "delete":
                _delete(places[-1])
            case "promote":
                for place in reversed(places):
                    if place.parent:
                        _promote(place.line, place.parent, place.parent_at)
                        break

    def _grow(self, path: list[str], seats: list[int]) -> None:
        known = len(path) - len(seats)
        line, at = (place.line, place.at + 1) if (place := known and self.places(path)[-1]) else (self.moves, 0)
        new = [Move(seat, text) for seat, text in zip(seats, path[known:], strict=True)]
        if at == len(line):
            line += new
        else:
            line[at].variations.append(new)


class StoredChapter(Struct, frozen=True):
    """`changes` counts those since the stored snapshot."""

    tree: Snapshot
    version: int
    changes: int
    moves: int


def lines(line: list[Move]) -> Iterator[tuple[list[Move], int]]:
    """The line and every variation within it, each with how deep it is nested."""
    waiting = [(line, 0)]
    while waiting:
        yield (top := waiting.pop())
        waiting += [(each, top[1] + 1) for move in top[0] if move.variations for each in move.variations]


def count_moves(line: list[Move]) -> int:
    return sum(len(each) for each, _ in lines(line))


def _others(move: Move, variation: list[Move]) -> list[list[Move]]:
    return [each for each in move.variations if each is not variation]


def _promote(variation: list[Move], line: list[Move], at: int) -> None:
    former = line[at:]
    variation[0].variations, former[0].variations = [former, *_others(former[0], variation)], []
    line[at:] = variation


def _delete(place: Place) -> None:
    if place.parent:
        main = place.parent[place.parent_at]
        main.variations = _others(main, place.line)
        return
    heir, *others = place.move.variations or [[]]
    if heir:
        heir[0].variations = others
    place.line[place.at :] = heir
