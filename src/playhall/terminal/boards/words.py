"""The word duel: both sheets of guesses, and a keyboard. A mark shows in a tile's brackets as well as its colour."""

import random
import textwrap
from collections.abc import Hashable
from typing import Any

from rich.cells import cell_len

from playhall.games.words import fold
from playhall.games.words.letters import SIGNS
from playhall.locales import say
from playhall.terminal.boards.board import Board, Frame
from playhall.terminal.drawing import Drawing, fit

_TILES = {
    "2": ("[{}]", "bold color(231) on color(28)"),
    "1": ("({})", "bold color(16) on color(220)"),
    "0": (" {} ", "color(252) on color(239)"),
}
_SIGNS = {"2": "■", "1": "○", "0": "·"}
_LEGEND = ("2", "words.mark.right"), ("1", "words.mark.elsewhere"), ("0", "words.mark.absent")
_SHEET_WIDTH = 24


def _tile(letter: str, mark: str) -> tuple[str, str]:
    form, style = _TILES[mark]
    shown = letter if mark == "0" or letter.upper().lower() != letter else letter.upper()
    return form.format(shown if cell_len(shown) else f"◌{shown}"), style


class WordsBoard(Board):
    width = 50
    hint = "prompt.words"
    needs_reference = allows_typing_ahead = True
    lists_moves = False

    def __init__(self, frame: Frame) -> None:
        super().__init__(frame)
        self._hidden_rows = 0
        """How many of the latest guesses have been scrolled off the bottom."""
        self._secrets: list[tuple[str, str]] = []

    def show(self, frame: Frame) -> None:
        if frame.can_move != self.frame.can_move or frame.view["boards"][self.near] != self._attempt(self.near):
            self._hidden_rows = 0
        super().show(frame)

    def draw(self, width: int, height: int) -> Drawing:
        drawing, width = Drawing(), min(width, 76)
        keys = self._key_rows(width) if self.frame.can_move else []
        room = max(4, min(height, 28) - len(keys) - 1)
        if self.frame.view["phase"] == "picking" or not self._attempt(0)["length"]:
            self._draw_picking(drawing, width, room)
        else:
            self._draw_sheets(drawing, width, room)
            for mark, key in _LEGEND:
                drawing.put(room, " ").put(room, *_tile("a", mark)).put(room, f" {say(key)} ", "dim")
        for line, row in enumerate(keys, room + 1):
            self._draw_keys(drawing, line, row, last=row is keys[-1])
        return drawing.pad(room + len(keys), width)

    def choose(self, spot: Hashable) -> str | None:
        match spot:
            case "enter":
                return self.draft.strip() or None
            case "erase":
                self.draft = self.draft[:-1]
            case "offer":
                self.press()
            case ("letter", str(letter)):
                self.draft += letter
            case ("word", str(word)):
                self.draft = word
        return None

    def press(self) -> None:
        if self.frame.view["phase"] == "picking" and (secrets := self.reference.get("secrets")):
            self.draft = random.choice(self.reference.get("offered") or secrets)

    def move_cursor(self, right: int, down: int) -> None:
        self.scroll(down)

    def scroll(self, down: int) -> None:
        self._hidden_rows = max(0, self._hidden_rows - down)

    def situation(self) -> tuple[str, str]:
        frame, picking = self.frame, self.frame.view["phase"] == "picking"
        if frame.seat is None:
            return say("words.watch.picking" if picking else "words.watch.guessing"), say("words.watch.detail")
        own, theirs, name = self._attempt(frame.seat), self._attempt(1 - frame.seat), frame.names[1 - frame.seat]
        if picking and theirs["picked"]:
            return say("words.waiting", name=name), say("words.waiting.pick")
        if picking:
            return say("words.pick"), say("words.pick.detail", name=name)
        if own["solved"] or not own["left"]:
            return self._progress(own), say("words.waiting.finish", name=name)
        detail = "chase" if theirs["solved"] else "detail" if theirs["left"] else "alone"
        chase = say(f"words.guess.{detail}", name=name, count=len(theirs["guesses"]))
        return say("words.guess", count=own["length"]), chase

    def _attempt(self, seat: int) -> Any:
        return self.frame.view["boards"][seat]

    def _progress(self, attempt: Any) -> str:
        if attempt["solved"]:
            return say("words.solved", count=len(attempt["guesses"]))
        if self.frame.view["phase"] == "over" and attempt["left"]:
            return say("words.stopped", count=len(attempt["guesses"]))
        return say("words.left", count=attempt["left"]) if attempt["left"] else say("words.failed")

    def _draw_picking(self, drawing: Drawing, width: int, room: int) -> None:
        paragraphs = [say("words.never_began" if self.frame.view["phase"] == "over" else "words.primer")]
        if self.frame.seat is not None and (secret := self._attempt(1 - self.frame.seat)["secret"]):
            paragraphs.append(f"{say('words.your_secret')} {secret}")
        elif self.frame.can_move and self.reference:
            fewest, most = self.reference["lengths"]
            letters = " ".join(self.reference.get("distinct", ""))
            kind = "distinct" if letters else "custom" if self.reference["custom"] else "built_in"
            paragraphs.append(say(f"words.pick.{kind}", fewest=fewest, most=most, letters=letters))
        for paragraph in paragraphs:
            for text in "", *textwrap.wrap(paragraph, width - 2):
                drawing.put(len(drawing.lines), f" {text}")
        if self.frame.can_move and self.reference:
            line = len(drawing.lines) + 1
            drawing.put(line, " ").put(line, f"[{say('words.pick.offer')}]", "cyan", "offer")
            drawing.put(line, f" {say('words.pick.by_key')}", "dim")
            self._draw_suggestions(drawing, line + 2, width, room)

    def _draw_suggestions(self, drawing: Drawing, top: int, width: int, room: int) -> None:
        self._secrets = self._secrets or [(fold(word, SIGNS), word) for word in self.reference["secrets"]]
        start = fold(self.draft.strip(), SIGNS)
        if not start and not self.reference["custom"]:
            return
        words = [word for bare, word in self._secrets if bare.startswith(start)]
        if not words:
            drawing.put(top, " " + say("words.pick.none"), "dim")
        wide = max(map(cell_len, words[:60]), default=0) + 2
        columns, rows = max(1, width // wide), max(0, room - top - 1)
        for at, word in enumerate(words[: columns * rows]):
            drawing.put(top + at // columns, " " + fit(word, wide - 1), "cyan", ("word", word))
        if (more := len(words) - columns * rows) > 0:
            drawing.put(top + rows, " " + say("words.pick.more", count=more), "dim")

    def _draw_sheets(self, drawing: Drawing, width: int, room: int) -> None:
        own, theirs = self._attempt(self.near), self._attempt(1 - self.near)
        rows, most = room - 3, max(len(own["guesses"]) + self.frame.can_move, len(theirs["guesses"]))
        self._hidden_rows = min(self._hidden_rows, max(0, most - rows))
        self._draw_sheet(drawing, self.near, 0, width // 2 - 1, rows)
        left = max(drawing.width, _SHEET_WIDTH) + 2
        self._draw_sheet(drawing, 1 - self.near, left, width - left, rows)

    def _draw_sheet(self, drawing: Drawing, seat: int, left: int, width: int, rows: int) -> None:
        attempt, own = self._attempt(seat), seat == self.frame.seat
        title = say("words.own_board") if own else self.frame.names[seat]
        secret = f"{say('words.the_secret')} {attempt['secret']}" if attempt["secret"] else ""
        if cell_len(secret) > width:
            secret = attempt["secret"] or ""
        lines = [self._guess(guess, width if left else None) for guess in attempt["guesses"]]
        if own and self.frame.can_move:
            typed = self.draft.strip()[: attempt["length"]].ljust(attempt["length"], "_")
            lines.append([(f" {letter} ", "bold") for letter in typed])
        first = max(0, len(lines) - rows - self._hidden_rows)
        progress = f"{f'↑{first} ' if first else ''}{self._progress(attempt)}"
        for line, (text, style) in enumerate([(title, "bold"), (secret, "bold"), (progress, "dim")]):
            drawing.pad(line, left).put(line, fit(text, width).rstrip(), style)
        for line, tiles in enumerate(lines[first:][:rows], 3):
            drawing.pad(line, left)
            for text, style in tiles:
                drawing.put(line, text, style)

    def _guess(self, guess: Any, width: int | None) -> list[tuple[str, str]]:
        """Only the marks, if the letters are hidden or have no room."""
        marks = guess["marks"]
        if guess["word"]:
            tiles = [_tile(letter, mark) for letter, mark in zip(guess["word"], marks, strict=False)]
        else:
            tiles = [(f" {_SIGNS[mark]} ", _TILES[mark][1]) for mark in marks]
        if width is None or sum(cell_len(text) for text, _ in tiles) <= width:
            return tiles
        return [(_SIGNS[mark], _TILES[mark][1]) for mark in marks]

    def _key_rows(self, width: int) -> list[str]:
        alphabet, usual = "".join(self.reference.get("alphabet", "")), say("words.key_rows").split()
        rows = usual if not alphabet or "q" in alphabet else []
        others = "".join(letter for letter in alphabet if letter not in "".join(rows))
        each = (width - 8) // (2 + max(map(cell_len, others), default=1))
        return rows + [others[at : at + each] for at in range(0, len(others), each)][:5]

    def _draw_keys(self, drawing: Drawing, line: int, letters: str, last: bool) -> None:
        known: dict[str, str] = {}
        for guess in self._attempt(self.near)["guesses"]:
            for letter, mark in zip(guess["word"] or "", guess["marks"], strict=False):
                known[letter] = max(mark, known.get(letter, "0"))
        drawing.put(line, " ")
        for letter in letters:
            best = known.get(letter)
            text, style = (" · ", "dim") if best == "0" else _tile(letter, best or "0")
            drawing.put(line, text, style if best else "", ("letter", letter))
        if last:
            drawing.put(line, "[←]", "cyan", "erase").put(line, f"[{say('words.enter')}]", "cyan", "enter")
