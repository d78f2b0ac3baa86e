"""Drawing in units of a fixed design, at whatever size the window has."""

from functools import lru_cache
from typing import Literal

import pygame
from pygame import Color, FRect, Rect, Surface, Vector2

DESIGN = Vector2(1240, 640)
FORM_DESIGN = Vector2(960, 640)
"""The screens that have no board are narrower."""
LINE_HEIGHT = 1.35

PAPER, CARD, WELL, LINE = Color("#1b1410"), Color("#2a201a"), Color("#1f1712"), Color("#5a4738")
INK, QUIET = Color("#f5e9d6"), Color("#bfab93")
ACCENT, ON_ACCENT, ACCENT_WASH = Color("#eeb04e"), Color("#2a1706"), Color("#46331c")
GOOD, GOOD_WASH, BAD, FOCUS = Color("#a3d394"), Color("#2b3823"), Color("#ffa08f"), Color("#8cc6ff")

_FAMILIES = "segoeui,helveticaneue,notosans,liberationsans,dejavusans,arial"

Align = Literal["left", "centre", "right"]


@lru_cache(maxsize=64)
def _font(pixels: int, bold: bool) -> pygame.Font:
    return pygame.Font(pygame.font.match_font(_FAMILIES, bold), max(1, pixels))


@lru_cache(maxsize=512)
def _broken(text: str, font: pygame.Font, pixels: int) -> tuple[str, ...]:
    lines = [""]
    for char in text:
        line = lines[-1]
        if font.size(line + char)[0] <= pixels:
            lines[-1] += char
        elif char == " ":
            lines.append("")
        else:
            before, _, word = line.rpartition(" ")
            lines[-1:] = [before, word + char] if before else [line, char]
    return tuple(filter(None, lines))


def lines_in(box: FRect, size: float) -> int:
    return int(box.height / (size * LINE_HEIGHT))


class Canvas:
    """The design is kept in proportion, and centred."""

    def __init__(self, surface: Surface, design: Vector2) -> None:
        self.surface = surface
        self.scale = min(surface.width / design.x, surface.height / design.y)
        self._origin = (Vector2(surface.size) - design * self.scale) / 2

    def point(self, pixel: tuple[float, float]) -> Vector2:
        return (Vector2(pixel) - self._origin) / self.scale

    def pixel(self, point: Vector2 | tuple[float, float]) -> Vector2:
        return Vector2(point) * self.scale + self._origin

    def pixels(self, box: FRect) -> Rect:
        """Boxes that touch still touch after rounding."""
        (left, top), (right, bottom) = (map(round, self.pixel(corner)) for corner in (box.topleft, box.bottomright))
        return Rect(left, top, right - left, bottom - top)

    def box(self, box: FRect, colour: Color, radius: float = 10, line: float = 0) -> None:
        """Filled, unless it has a `line`."""
        width = max(1, round(line * self.scale)) if line else 0
        pygame.draw.rect(self.surface, colour, self.pixels(box), width, round(radius * self.scale))

    def circle(self, centre: Vector2, radius: float, colour: Color, line: float = 0) -> None:
        width = max(1, round(line * self.scale)) if line else 0
        pygame.draw.aacircle(self.surface, colour, self.pixel(centre), radius * self.scale, width)

    def picture(self, picture: Surface, centre: Vector2) -> None:
        self.surface.blit(picture, picture.get_rect(center=self.pixel(centre)))

    def text(
        self, text: str, box: FRect, size: float, colour: Color = INK, *, bold: bool = False, align: Align = "left"
    ) -> FRect:
        """One line, made a little smaller and then cut short if it does not fit. Gives the box that it took."""
        place = self.pixels(box)
        for shrink in 1, 0.9, 0.8:
            if (font := _font(round(size * shrink * self.scale), bold)).size(text)[0] <= place.width:
                break
        while len(text) > 1 and font.size(text)[0] > place.width:
            text = text[:-2] + "…"
        taken = Rect((0, 0), font.size(text))
        taken.center = place.center
        taken.x = {"left": place.x, "centre": taken.x, "right": place.right - taken.width}[align]
        if taken.width:
            self.surface.blit(font.render(text, True, colour), taken)
        return FRect(self.point(taken.topleft), Vector2(taken.size) / self.scale)

    def width_of(self, text: str, size: float) -> float:
        return _font(round(size * self.scale), False).size(text)[0] / self.scale

    def broken(self, text: str, width: float, size: float) -> tuple[str, ...]:
        """In lines that fit the width. A word is split only if no line could hold it."""
        return _broken(text, _font(round(size * self.scale), False), int(width * self.scale) - 1)

    def paragraph(self, text: str, box: FRect, size: float, colour: Color = QUIET, align: Align = "left") -> None:
        """As many lines as the box holds. The last has all that is left."""
        lines, last, height = self.broken(text, box.width, size), lines_in(box, size) - 1, size * LINE_HEIGHT
        for number, line in enumerate(filter(None, (*lines[:last], " ".join(lines[last:])))):
            self.text(line, FRect(box.x, box.y + number * height, box.width, height), size, colour, align=align)
