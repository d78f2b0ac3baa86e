"""Pictures of the pieces, drawn large and scaled down for smooth edges."""

from functools import cache, lru_cache

import pygame
from pygame import Color, Surface, Vector2

_LARGE = 320
_SHADES = {
    "red": ("#6e140b", "#b02a18", "#dd5238"),
    "white": ("#9c8660", "#e2d1ae", "#fffaee"),
    "black": ("#080606", "#26211f", "#57504b"),
}
_CROWN = [(-62, 38), (-76, -36), (-34, 2), (0, -54), (34, 2), (76, -36), (62, 38)]


@lru_cache(maxsize=64)
def piece(colour: str, king: bool, pixels: int) -> Surface:
    """It fills a square of this many pixels, with its shadow."""
    return pygame.transform.smoothscale(_large(colour, king), (max(1, pixels),) * 2)


@cache
def _large(colour: str, king: bool) -> Surface:
    picture, centre = Surface((_LARGE, _LARGE), pygame.SRCALPHA), Vector2(_LARGE / 2, _LARGE / 2 - 5)
    dark, middle, light = map(Color, _SHADES.get(colour, _SHADES["black"]))
    for step in range(12):
        pygame.draw.circle(picture, (0, 0, 0, 8 * step), centre + Vector2(0, 16), 140 - step)
    pygame.draw.circle(picture, dark, centre + Vector2(0, 10), 128)
    for step in range(40):
        pygame.draw.circle(picture, middle.lerp(light, step / 48), centre - Vector2(step * 0.9), 128 - step * 2.4)
    for radius in (104,) if king else (104, 70):
        pygame.draw.circle(picture, light, centre + Vector2(0, 3), radius, 4)
        pygame.draw.circle(picture, middle.lerp(dark, 0.6), centre, radius, 4)
    if king:
        crown = [centre + Vector2(point) for point in _CROWN]
        gold = Color("#b87410" if colour == "white" else "#ffd35c")
        pygame.draw.polygon(picture, dark, [point + Vector2(0, 6) for point in crown])
        pygame.draw.polygon(picture, gold, crown)
        for tip in crown[1::2]:
            pygame.draw.circle(picture, gold, tip, 11)
        pygame.draw.rect(picture, gold, (centre.x - 58, centre.y + 47, 116, 14), border_radius=6)
    return picture
