"""The spelling test. A terminal has no voice, so it shows each clue and leaves the word to the teacher."""

import textwrap
from collections.abc import Hashable

from playhall.games.spelling.game import PASS
from playhall.locales import say
from playhall.terminal.boards.board import Board
from playhall.terminal.drawing import Drawing


class SpellingBoard(Board):
    width = 50
    lists_moves = False
    _scrolled = 0

    def draw(self, width: int, height: int) -> Drawing:
        drawing, paragraphs = Drawing(), self._question() if self.frame.view["question"] else self._papers()
        lines = [line for paragraph in paragraphs for line in textwrap.wrap(paragraph, width - 2) or [""]]
        self._scrolled = max(0, min(self._scrolled, len(lines) - height))
        for number, line in enumerate(lines[self._scrolled :][:height]):
            drawing.put(number, f" {line}")
        return drawing

    def choose(self, spot: Hashable) -> str | None:
        return None

    def move_cursor(self, right: int, down: int) -> None:
        self.scroll(down)

    def scroll(self, down: int) -> None:
        self._scrolled += down

    def situation(self) -> tuple[str, str]:
        if self.frame.seat is None:
            return say("spelling.watching"), ""
        if self.frame.view["question"]:
            return say("spelling.write"), say("spelling.type")
        return say("spelling.done"), say("spelling.done.detail")

    def _question(self) -> list[str]:
        view = self.frame.view
        title = say("spelling.number", number=view["papers"][self.near]["answered"] + 1, total=view["total"])
        accents = say("spelling.accents") if view["question"]["accents"] else ""
        return [title, "", view["question"]["clue"], "", say("spelling.not_spoken"), accents]

    def _papers(self) -> list[str]:
        view, lines = self.frame.view, []
        for name, paper, score in zip(self.frame.names, view["papers"], view["score"], strict=False):
            key = "spelling.score" if view["phase"] == "over" else "spelling.answered"
            lines += [name, say(key, score=score, answered=paper["answered"], total=view["total"])]
            for answer in paper["answers"]:
                written = "" if answer["right"] or answer["text"] in (None, PASS) else f" ({answer['text']})"
                lines.append(f"{'✓' if answer['right'] else '✗'} {answer['word']}{written}")
            lines.append("")
        return lines
