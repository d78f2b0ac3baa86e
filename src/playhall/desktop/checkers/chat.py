"""The chat of the player's match: what has been said, and a field to write in."""

from functools import partial
from typing import NamedTuple

import pygame
from pygame import Color, FRect
from pygame.event import Event

from playhall.desktop.checkers import canvas as palette
from playhall.desktop.checkers.canvas import LINE_HEIGHT, Canvas, lines_in
from playhall.desktop.checkers.controls import Controls, Field
from playhall.desktop.checkers.remote import Remote
from playhall.desktop.checkers.snapshot import MatchView, Snapshot, Unsent
from playhall.locales import say
from playhall.wording.terms import player_name

FIELD = "chat"
LONGEST_MESSAGE = 500
_SIZE = 14
_WHEEL_LINES = 3
_KEY_LINES = {pygame.K_UP: 1, pygame.K_DOWN: -1, pygame.K_PAGEUP: 8, pygame.K_PAGEDOWN: -8}


class _Line(NamedTuple):
    text: str
    colour: Color
    bold: bool = False


class Chat:
    """It outlasts a match, so that a rematch does not interrupt a sentence."""

    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._field = Field(longest=LONGEST_MESSAGE)
        self._box = FRect()
        self._unsent: Unsent | None = None
        self._first_line: int | None = None
        """None while it follows the latest."""
        self._latest_first_line = 0

    def handle(self, event: Event, controls: Controls) -> bool:
        """Whether it took the event."""
        is_key = event.type == pygame.KEYDOWN
        if event.type == pygame.MOUSEWHEEL and self._box.collidepoint(controls.pointer):
            self._scroll_up(event.y * _WHEEL_LINES)
        elif is_key and event.key in _KEY_LINES and controls.focus == FIELD:
            self._scroll_up(_KEY_LINES[event.key])
        elif is_key and event.key == pygame.K_t and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            controls.focus = None if controls.focus == FIELD else FIELD
        else:
            return False
        return True

    def show(self, snapshot: Snapshot) -> None:
        """A message that the hall did not take goes back in the field."""
        if snapshot.unsent and snapshot.unsent is not self._unsent:
            self._field.text = f"{snapshot.unsent.text} {self._field.text}".strip()
        self._unsent = snapshot.unsent

    def draw(self, controls: Controls, snapshot: Snapshot, match_view: MatchView, box: FRect) -> None:
        canvas, self._box = controls.canvas, box
        canvas.box(box, palette.CARD)
        canvas.text(say("chat.players"), FRect(box.x + 12, box.y + 8, box.width - 24, 24), 15, palette.QUIET, bold=True)
        page = FRect(box.x + 12, box.y + 36, box.width - 28, box.height - 86)
        self._draw_lines(canvas, _lines(canvas, snapshot, match_view, page.width), page)
        foot = FRect(box.x + 8, box.bottom - 44, box.width - 16, 36)
        if snapshot.muted:
            canvas.paragraph(say("chat.muted"), foot.inflate(-8, 0), 13, palette.ACCENT)
        elif match_view.state.status == "waiting":
            canvas.paragraph(say("chat.not_begun"), foot.inflate(-8, 0), 13)
        else:
            send = partial(self._send, match_view.info.match) if snapshot.link == "online" else None
            controls.field(FIELD, self._field, foot, send, say("window.chat.hint"), size=15)

    def _draw_lines(self, canvas: Canvas, lines: list[_Line], page: FRect) -> None:
        room, height = lines_in(page, _SIZE), _SIZE * LINE_HEIGHT
        self._latest_first_line = max(0, len(lines) - room)
        if self._first_line is not None and self._first_line >= self._latest_first_line:
            self._first_line = None
        first = self._latest_first_line if self._first_line is None else self._first_line
        for place, line in enumerate(lines[first : first + room]):
            row = FRect(page.x, page.y + place * height, page.width, height)
            canvas.text(line.text, row, _SIZE, line.colour, bold=line.bold)
        if len(lines) > room:
            share = page.height / len(lines)
            canvas.box(FRect(page.right + 6, page.y + first * share, 4, room * share), palette.LINE, 2)

    def _scroll_up(self, lines: int) -> None:
        self._first_line = max(0, (self._latest_first_line if self._first_line is None else self._first_line) - lines)

    def _send(self, match: str) -> None:
        if text := self._field.text.strip():
            self._field.text, self._first_line = "", None
            self._remote.chat(match, text)


def _lines(canvas: Canvas, snapshot: Snapshot, match_view: MatchView, width: float) -> list[_Line]:
    """A speaker's name has a line and a colour of its own, so that no message can pass for one."""

    def broken(text: str, colour: Color) -> list[_Line]:
        return [_Line(line, colour) for line in canvas.broken(text, width, _SIZE)]

    lines, speaker = list[_Line](), None
    for said in snapshot.chat:
        if said.match == match_view.info.match and said.user.id not in snapshot.blocked:
            if said.user != speaker:
                aside = f" ({say('chat.spectator')})" if said.room == "spectators" else ""
                colour = palette.GOOD if said.user == match_view.info.players[match_view.seat] else palette.FOCUS
                lines.append(_Line(player_name(said.user) + aside, colour, bold=True))
            speaker = said.user
            lines += broken(said.text, palette.INK)
    if snapshot.unsent:
        lines += broken(snapshot.unsent.why.text(), palette.BAD)
    return lines or broken(say("chat.players.empty"), palette.QUIET)
