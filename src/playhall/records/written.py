"""Moves as they were written, before any rules are consulted."""

from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(slots=True)
class Written:
    """A move. `before` and `after` hold the pieces of its comments."""

    text: str
    line: int
    number: str
    before: list[str]
    after: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    variations: list[Line] = field(default_factory=list)
    parts: int = 1
    """More for a capture that was written a jump at a time."""


@dataclass(slots=True)
class Line:
    moves: list[Written] = field(default_factory=list)
    loose: list[str] = field(default_factory=list)
    """Comments that wait for the next move."""
    number: str = ""

    def say(self, text: str) -> None:
        follows_move = self.moves and not self.moves[-1].variations and not self.loose
        (self.moves[-1].after if follows_move else self.loose).append(text)

    def as_text(self) -> str:
        parts = []
        for move in self.moves:
            marks = "".join(mark if mark[0] != "$" else f" {mark}" for mark in move.marks)
            parts += [*move.before, move.text + marks, *move.after]
            parts += [f"({each.as_text()})" for each in move.variations]
        return " ".join(parts + self.loose)
