"""The board: it draws a view, slides each move along its path, and takes a move by mouse or keyboard."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import Color, FRect, Vector2
from pygame.event import Event

from playhall.desktop.checkers.canvas import ACCENT, FOCUS, Canvas
from playhall.desktop.checkers.controls import ENTER, STEPS
from playhall.desktop.checkers.entry import Entry, Route
from playhall.desktop.checkers.grid import FRAME, SQUARES, Grid
from playhall.desktop.checkers.pieces import piece
from playhall.desktop.checkers.snapshot import MatchView

HOP_SECONDS = 0.16
LIGHT, DARK, WOOD = Color("#ecd3a5"), Color("#96623a"), Color("#4f2d18")
LAST_MOVE, CHOSEN, TARGET, RING = Color("#b58a34"), Color("#5f8f45"), Color("#b9ee8f"), Color("#ffe27a")


@dataclass(frozen=True, slots=True)
class _Slide:
    """A move being animated, over the squares as they were before it."""

    squares: str
    path: list[int]
    began: float

    def hops(self, now: float) -> float:
        return max(0.0, now - self.began) / HOP_SECONDS


class Board:
    def __init__(self, match_view: MatchView, play: Callable[[Route], None]) -> None:
        view = match_view.state.view
        self.grid = Grid(match_view.squares, flipped=view["top"] == match_view.seat)
        self._play = play
        self._match_view = match_view
        self._slide: _Slide | None = None
        self.start_over()

    def start_over(self) -> None:
        """Put back whatever was picked up or sent."""
        state = self._match_view.state
        self.entry = Entry(state if self._match_view.seat in state.to_move else None)
        self._cursor: int | None = None
        self._held: Vector2 | None = None
        self._dragging = False

    def show(self, match_view: MatchView, now: float) -> None:
        before, self._match_view, state = self._match_view.state, match_view, match_view.state
        if (before.played, before.status) != (state.played, state.status):
            slides = state.ply == before.ply + 1 and state.view["last"] and not self.entry.finished
            self._slide = _Slide(before.view["squares"], state.view["last"]["path"], now) if slides else None
            self.start_over()

    def is_moving(self, now: float) -> bool:
        return self._slide is not None and self._slide.hops(now) < len(self._slide.path) - 1

    def handle(self, event: Event, canvas: Canvas) -> None:
        if self.entry.finished:
            return
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            square = self.grid.square_at(canvas.point(event.pos)) if event.button == pygame.BUTTON_LEFT else None
            self._cursor = None
            self._choose(square)
            self._dragging = self.entry.path[-1:] == [square] and not self.entry.finished
        elif event.type == pygame.MOUSEMOTION and self._dragging:
            self._held = canvas.point(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and self._dragging:
            self._dragging, self._held = False, None
            if (square := self.grid.square_at(canvas.point(event.pos))) in {*self.entry.targets, *self.entry.ends}:
                self._choose(square)
        elif event.type == pygame.KEYDOWN:
            self._press(event.key)

    def draw(self, canvas: Canvas, now: float) -> None:
        view, entry, side = self._match_view.state.view, self.entry, self.grid.side
        self._draw_squares(canvas, view, WOOD, entry.path)
        squares, moving, place = view["squares"], None, Vector2()
        if self._slide and self.is_moving(now) and not entry.path:
            hop, part = divmod(self._slide.hops(now), 1)
            start, end = map(self.grid.centre, self._slide.path[int(hop) : int(hop) + 2])
            squares, moving, place = self._slide.squares, self._slide.path[0], start.smoothstep(end, part)
        elif entry.path:
            moving, place = entry.path[0], self._held or self.grid.centre(entry.path[-1])
        for square, letter in enumerate(squares, 1):
            if letter != "." and square != moving:
                self._draw_piece(canvas, letter, self.grid.centre(square), faded=square in entry.jumped)
        for square in entry.origins if entry.must_capture and not entry.path else ():
            canvas.circle(self.grid.centre(square), side * 0.47, RING, line=3)
        for square in entry.targets:
            canvas.circle(self.grid.centre(square), side * 0.17, TARGET)
        for square in entry.ends:
            canvas.circle(self.grid.centre(square), side * 0.17, TARGET, line=3)
        if moving:
            self._draw_piece(canvas, squares[moving - 1], place)
        if self._cursor:
            canvas.box(self.grid.box(self._cursor), FOCUS, 4, line=4)

    def draw_earlier(self, canvas: Canvas, view: dict[str, Any]) -> None:
        """A position that has passed, in a frame of another colour."""
        self._draw_squares(canvas, view, ACCENT, [])
        for square, letter in enumerate(view["squares"], 1):
            if letter != ".":
                self._draw_piece(canvas, letter, self.grid.centre(square))

    def _draw_squares(self, canvas: Canvas, view: dict[str, Any], frame: Color, chosen: list[int]) -> None:
        last, squares = view["last"], self.grid.squares
        canvas.box(FRAME, frame, 12)
        canvas.box(SQUARES, LIGHT, 0)
        for square in squares.numbers:
            box, was_used = self.grid.box(square), last and square in last["path"]
            colour = CHOSEN if square in chosen else LAST_MOVE if was_used else DARK
            canvas.box(box, colour, 0)
            canvas.text(squares.label(square), FRect(box.x + 2, box.y + 1, 24, 12), 11, colour.lerp(LIGHT, 0.85))

    def _draw_piece(self, canvas: Canvas, letter: str, centre: Vector2, faded: bool = False) -> None:
        colour = self._match_view.state.view["colours"]["ab".index(letter.lower())]
        picture = piece(colour, letter.isupper(), round(self.grid.side * canvas.scale))
        if faded:
            picture = picture.copy()
            picture.set_alpha(90)
        canvas.picture(picture, centre)

    def _choose(self, square: int | None) -> None:
        self.entry.choose(square)
        if route := self.entry.finished:
            self._cursor = None
            self._play(route)

    def _press(self, key: int) -> None:
        """The arrows go round the squares that can be chosen, from left to right."""
        if key == pygame.K_ESCAPE:
            self.start_over()
            return
        if key in (*ENTER, pygame.K_SPACE) and self._cursor:
            self._choose(self._cursor)
            self._cursor = None
        elif key not in (*STEPS, *ENTER, pygame.K_SPACE):
            return
        choices = self.entry.targets if self.entry.path else self.entry.origins
        if ordered := sorted(choices, key=lambda square: self.grid.box(square).topleft):
            place = ordered.index(self._cursor) + STEPS.get(key, 0) if self._cursor in ordered else 0
            self._cursor = ordered[place % len(ordered)]
