"""The moves of a match in two columns, with the buttons and keys that step through them."""

from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.event import Event

from playhall.desktop.checkers import canvas as palette
from playhall.desktop.checkers.canvas import Canvas
from playhall.desktop.checkers.controls import ENTER, STEPS, Controls
from playhall.desktop.checkers.history import History
from playhall.desktop.checkers.snapshot import MatchView
from playhall.locales import say

_ROW_HEIGHT, _NUMBER_WIDTH = 26, 34
_PAGE_STEPS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


class MoveList:
    def __init__(self, history: History) -> None:
        self._history = history
        self._first_row = 0
        self._places: dict[int, FRect] = {}
        """Where each move that is in sight was drawn, by the ply that it leads to."""

    def handle(self, event: Event, canvas: Canvas, over: bool) -> bool:
        """Whether it took the event. The arrows are the board's for as long as a move could be made on it."""
        history, looking_back = self._history, self._history.earlier is not None
        if event.type == pygame.MOUSEWHEEL:
            history.step(-event.y)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._click(canvas.point(event.pos))
        if event.type != pygame.KEYDOWN:
            return False
        steps = _PAGE_STEPS | STEPS if looking_back or over else _PAGE_STEPS
        if event.key in steps:
            history.step(steps[event.key])
        elif event.key == pygame.K_HOME:
            history.go_to(0)
        elif event.key == pygame.K_END or (looking_back and event.key in (*ENTER, pygame.K_ESCAPE)):
            history.go_to_present()
        else:
            return False
        return True

    def draw(self, controls: Controls, match_view: MatchView, box: FRect) -> None:
        canvas, history = controls.canvas, self._history
        canvas.box(box, palette.CARD)
        canvas.text(say("moves.label"), FRect(box.x + 12, box.y + 8, box.width - 24, 24), 15, palette.QUIET, bold=True)
        self._draw_moves(canvas, match_view, FRect(box.x + 8, box.y + 36, box.width - 16, box.height - 86))
        can_go_back, can_go_on = history.ply > 0, history.earlier is not None
        buttons = {
            "first": ("|‹", partial(history.go_to, 0) if can_go_back else None),
            "previous": ("‹", partial(history.step, -1) if can_go_back else None),
            "next": ("›", partial(history.step, 1) if can_go_on else None),
            "last": ("›|", history.go_to_present if can_go_on else None),
        }
        step = (box.width - 10) / len(buttons)
        for place, (key, (label, action)) in enumerate(buttons.items()):
            controls.button(key, label, FRect(box.x + 8 + place * step, box.bottom - 44, step - 6, 36), action)

    def _draw_moves(self, canvas: Canvas, match_view: MatchView, box: FRect) -> None:
        """The list scrolls only as far as it must to show the chosen move and a row on either side."""
        moves, squares, shown = match_view.moves, match_view.squares, self._history.ply
        self._places = {}
        if not moves:
            canvas.text(say("moves.none"), box, 14, palette.QUIET, align="centre")
            return
        rows, opener = int(box.height // _ROW_HEIGHT), moves[0].seat
        chosen_row, last_row = ((ply - 1 + opener) // 2 for ply in (shown, len(moves)))
        nearest = min(max(self._first_row, chosen_row + 2 - rows), chosen_row - 1)
        self._first_row = max(0, min(nearest, last_row + 1 - rows))
        width = (box.width - _NUMBER_WIDTH) / 2
        for ply, played in enumerate(moves, 1):
            row, column = divmod(ply - 1 + opener, 2)
            if not 0 <= row - self._first_row < rows:
                continue
            top = box.y + (row - self._first_row) * _ROW_HEIGHT
            if column == 0 or ply == 1:
                number = FRect(box.x, top, _NUMBER_WIDTH - 6, _ROW_HEIGHT)
                canvas.text(f"{row + 1}.", number, 13, palette.QUIET, align="right")
            place = self._places[ply] = FRect(box.x + _NUMBER_WIDTH + column * width, top, width, _ROW_HEIGHT)
            if ply == shown:
                canvas.box(place, palette.ACCENT_WASH, 6)
            colour = palette.ACCENT if ply == shown else palette.INK
            canvas.text(squares.move_label(played.move or ""), place.inflate(-10, 0), 15, colour, bold=ply == shown)

    def _click(self, point: Vector2) -> bool:
        ply = next((ply for ply, place in self._places.items() if place.collidepoint(point)), None)
        if ply is not None:
            self._history.go_to(ply)
        return ply is not None
