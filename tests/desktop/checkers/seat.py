"""A window with no screen, stepped in the test's own loop and worked through SDL's event queue."""

import asyncio

import pygame
from pygame.event import Event

from playhall.client.signins import SignInFile
from playhall.desktop.checkers.canvas import Canvas
from playhall.desktop.checkers.window import NEW_SNAPSHOT, Window
from playhall.locales import set_language


class Seat:
    def __init__(self, monkeypatch, url, name=None, language="en", size=(480, 320)):
        self.texts, self.sounds = [], []
        draw = Canvas.text
        monkeypatch.setattr(Canvas, "text", lambda *all, **more: self.texts.append(all[1]) or draw(*all, **more))
        pygame.display.init()
        pygame.font.init()
        pygame.display.set_mode(size)
        set_language(language, "window")
        self.window = Window(url, name, SignInFile(url, name))
        self.window.sounds.play = lambda name: name and self.sounds.append(name)

    def close(self):
        self.window.close()

    def post(self, type, **fields):
        pygame.event.post(Event(type, **fields))
        assert self.window.step()

    @property
    def shown(self):
        self.texts.clear()
        self.post(NEW_SNAPSHOT)
        return " ".join(self.texts)

    @property
    def entry(self):
        return self.window.table.board.entry

    async def sees(self, text):
        try:
            async with asyncio.timeout(60):
                while text not in self.shown:  # noqa: ASYNC110
                    await asyncio.sleep(0.02)
        except TimeoutError:
            raise AssertionError(f"{text!r} is not in {self.shown!r}") from None

    def key(self, *keys):
        for key in keys:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(key), mod=0)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def mouse(self, type, point):
        self.post(type, pos=tuple(self.window.controls.canvas.pixel(point)), button=1)

    def wheel(self, notches, point):
        self.mouse(pygame.MOUSEMOTION, point)
        self.post(pygame.MOUSEWHEEL, y=notches)

    def press(self, control):
        self.mouse(pygame.MOUSEBUTTONDOWN, self.window.controls.drawn[control].box.center)

    def drag(self, start, end):
        grid = self.window.table.board.grid
        for type, square in (pygame.MOUSEBUTTONDOWN, start), (pygame.MOUSEMOTION, end), (pygame.MOUSEBUTTONUP, end):
            self.mouse(type, grid.centre(square))

    def click(self, *squares):
        for square in squares:
            self.drag(square, square)

    def colour_at(self, square):
        box = self.window.table.board.grid.box(square)
        return pygame.display.get_surface().get_at(self.window.controls.canvas.pixel(box.center))


async def joined(hall, ama, game="checkers", **settings):
    """Kofi's end of a match in which the window moves first."""
    match = await (await hall.guest("Kofi")).create(game, seat=1, **settings)
    await ama.sees("Quick match")
    ama.type(match.info.code)
    ama.key("return")
    await ama.sees("Your turn")
    return match
