"""The screen that starts a match: a game, a clock, and whom to play."""

from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from playhall.desktop.checkers import canvas as palette
from playhall.desktop.checkers.controls import ENTER, Controls, Field
from playhall.desktop.checkers.remote import Remote
from playhall.desktop.checkers.snapshot import DraughtsGame, Snapshot
from playhall.desktop.checkers.status import challenge_text
from playhall.locales import look_up, say
from playhall.wording.terms import CLOCKS, clock_text

GAMES_A_PAGE = 6
CODE_LENGTH = 4


def _column(number: int, top: float, height: float) -> FRect:
    return FRect(40 + 300 * number, top, 280, height)


class Menu:
    def __init__(self, remote: Remote, url: str) -> None:
        self._remote = remote
        self._url = url
        self._game: DraughtsGame | None = None
        self._page = 0
        self._clock = CLOCKS[0]
        self._level = 2
        self._code = Field(longest=CODE_LENGTH, digits=True)

    def handle(self, event: Event, controls: Controls) -> None:
        """Digits are a code wherever the focus is, and Enter alone is a quick match."""
        if event.type == pygame.TEXTINPUT and event.text.isdigit():
            controls.focus = "code"
            self._code.type(event.text)
        elif event.type == pygame.KEYDOWN and event.key in ENTER:
            self._start("quick")

    def draw(self, controls: Controls, snapshot: Snapshot) -> str:
        """Gives the headline."""
        canvas = controls.canvas
        canvas.text("Playhall", FRect(40, 24, 200, 48), 34, palette.ACCENT, bold=True)
        canvas.text(
            say("window.menu.who", name=snapshot.name, url=self._url), FRect(200, 30, 440, 44), 16, palette.QUIET
        )
        self._draw_games(controls, snapshot)
        canvas.text(say("setup.clock"), FRect(40, 248, 90, 44), 17, palette.QUIET)
        for number, clock in enumerate(CLOCKS):
            box, choose = FRect(130 + number * 160, 248, 150, 44), partial(setattr, self, "_clock", clock)
            controls.button(f"clock {number}", clock_text(clock), box, choose, "chosen" if clock == self._clock else "")
        self._draw_opponents(controls)
        self._draw_notice(controls, snapshot, FRect(40, 548, 880, 64))
        if snapshot.account:
            sign_out = partial(self._remote.ask, "sign_out")
            controls.button("sign_out", say("menu.sign_out"), FRect(652, 32, 140, 36), sign_out)
        return say("window.menu.title" if snapshot.link == "online" else "status.offline")

    def _draw_games(self, controls: Controls, snapshot: Snapshot) -> None:
        """Two rows of three. In a hall that has more, the last place turns the page."""
        canvas, games = controls.canvas, snapshot.games
        if self._game not in games:
            self._game = next(iter(games), None)
        places = [_column(place % 3, 92 + 72 * (place // 3), 62) for place in range(GAMES_A_PAGE)]
        room = GAMES_A_PAGE if len(games) <= GAMES_A_PAGE else GAMES_A_PAGE - 1
        pages = [games[first : first + room] for first in range(0, len(games), room)]
        if not pages:
            canvas.text(say("window.menu.no_games"), places[0].unionall(places), 18, palette.QUIET, align="centre")
            return
        page = self._page % len(pages)
        for game, box in zip(pages[page], places, strict=False):
            choose, about = partial(setattr, self, "_game", game), look_up(f"game.{game.id}.about")
            controls.button(f"game {game.id}", "", box, choose, "chosen" if game == self._game else "")
            line = FRect(box.x + 18, box.y + (7 if about else 18), box.width - 36, 26)
            canvas.text(snapshot.game_name(game.id), line, 19, bold=True)
            canvas.text(about or "", line.move(0, 23), 14, palette.QUIET)
        if len(pages) > 1:
            label = say("window.menu.more_games", page=page + 1, pages=len(pages))
            controls.button("more_games", label, places[-1], partial(self._turn_to, page + 1, pages))

    def _turn_to(self, page: int, pages: list[tuple[DraughtsGame, ...]]) -> None:
        """The chosen game is always one that is in sight."""
        self._page = page % len(pages)
        self._game = pages[self._page][0]

    def _draw_opponents(self, controls: Controls) -> None:
        canvas = controls.canvas
        anyone, friend, computer = (_column(number, 372, 44).inflate(-36, 0) for number in range(3))
        for number, opponent in enumerate(("quick", "friend", "computer")):
            canvas.box(_column(number, 308, 220), palette.CARD, 12)
            canvas.text(say(f"window.menu.{opponent}"), _column(number, 320, 40).inflate(-36, 0), 21, bold=True)
        canvas.paragraph(say("window.menu.quick.about"), FRect(anyone.x, anyone.y, anyone.width, 80), 16)
        controls.button("quick", say("home.quick"), anyone.move(0, 92), partial(self._start, "quick"), "primary")

        join, row = self._join if len(self._code.text) == CODE_LENGTH else None, friend.move(0, 22)
        controls.field("code", self._code, FRect(row.x, row.y, 124, 44), join, say("window.menu.code"))
        controls.button("join", say("code.action"), FRect(row.right - 110, row.y, 110, 44), join)
        controls.button("create", say("window.menu.create"), friend.move(0, 92), partial(self._start, "create"))

        canvas.text(say("window.menu.level"), FRect(computer.x, 368, computer.width, 22), 15, palette.QUIET)
        levels = self._game.levels if self._game else ()
        chosen, step = min(self._level, max(levels, default=1)), (computer.width + 6) / max(5, len(levels))
        for place, level in enumerate(levels):
            box, choose = FRect(computer.x + place * step, row.y, step - 6, 44), partial(setattr, self, "_level", level)
            controls.button(f"level {level}", str(level), box, choose, "chosen" if level == chosen else "")
        play = partial(self._start, "create", bot=chosen) if levels else None
        controls.button("computer", say("home.computer"), computer.move(0, 92), play)

    def _draw_notice(self, controls: Controls, snapshot: Snapshot, box: FRect) -> None:
        canvas = controls.canvas
        if snapshot.link != "online":
            canvas.text(say("status.offline"), box, 18, palette.ACCENT, align="centre")
        elif challenge := snapshot.challenge:
            canvas.box(box, palette.ACCENT_WASH)
            canvas.text(challenge_text(snapshot, challenge), FRect(box.x + 18, box.y, 560, box.height), 18)
            for place, key in enumerate(("accept", "decline")):
                accept, button = key == "accept", FRect(box.right - 288 + place * 142, box.y + 10, 132, 44)
                answer = partial(self._remote.ask, "answer", challenge=challenge.challenge, accept=accept)
                controls.button(key, say(f"offer.{key}"), button, answer, "primary" if accept else "")
        elif snapshot.note:
            canvas.text(snapshot.note.text(), box, 18, palette.BAD, align="centre")

    def _start(self, command: str, **more: int) -> None:
        if self._game:
            self._remote.ask(command, game=self._game.id, clock=self._clock, **more)

    def _join(self) -> None:
        self._remote.ask("join", code=self._code.text)
        self._code.text = ""
