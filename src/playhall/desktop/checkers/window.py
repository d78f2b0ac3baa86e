"""The window and its loop. It sleeps until there is input, a snapshot, or something that moves."""

import getpass
import math
import os
import sys
import time
from contextlib import closing, suppress
from queue import SimpleQueue

import pygame
from pygame import FRect, Vector2
from pygame.event import Event

from playhall.client.signins import SignInFile
from playhall.desktop.checkers import chat
from playhall.desktop.checkers.canvas import DESIGN, FORM_DESIGN, PAPER, Canvas
from playhall.desktop.checkers.controls import Controls
from playhall.desktop.checkers.identity import claimed
from playhall.desktop.checkers.menu import Menu
from playhall.desktop.checkers.pieces import piece
from playhall.desktop.checkers.remote import Remote
from playhall.desktop.checkers.sign_in_screen import SignInScreen
from playhall.desktop.checkers.snapshot import Snapshot
from playhall.desktop.checkers.sounds import Sounds, sound_of
from playhall.desktop.checkers.status import TENTHS_BELOW_SECONDS
from playhall.desktop.checkers.table import Table
from playhall.locales import preferred_language, say, set_language

FRAME_MS = 16
IDLE_MS = 500
"""Python acts on Ctrl-C only between waits."""
NEW_SNAPSHOT = pygame.event.custom_type()
KEY_REPEAT_MS = 400, 35
"""The delay and the interval. Keys repeat only in the chat, as a held Enter would play moves."""
_INPUT = pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL


class NoDisplay(Exception):
    """Its text is one line for the person who ran the command."""


def run(url: str, name: str | None, language: str | None) -> None:
    """Until the window is closed. Raises `ValueError` if `url` is no hall's address, and `NoDisplay`."""
    with claimed(url, name) as (file, number):
        try:
            _open_display()
            system_locales = [locale["language"] for locale in pygame.system.get_pref_locales()]
            set_language(language or preferred_language(os.environ, system_locales), "window")
            with closing(Window(url, name, file, _suggested_name(number))) as window:
                while window.step():
                    pass
        finally:
            pygame.quit()


def _open_display() -> None:
    # SDL would drop the click that brings the window forward, and with it a move's first square.
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    try:
        if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))):
            raise pygame.error("there is no display")
        pygame.display.init()
        # With no screen at hand, SDL settles for a window that nobody can see.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        pygame.font.init()
        pygame.display.set_icon(piece("red", True, 64))
        pygame.display.set_caption("Playhall")
        width, height = pygame.display.get_desktop_sizes()[0]
        room = min(1, 0.9 * width / DESIGN.x, 0.9 * height / DESIGN.y)
        pygame.display.set_mode(DESIGN * room, pygame.RESIZABLE)
    except pygame.error as error:
        raise NoDisplay(f"Cannot open a window ({error}). In a terminal alone, use playhall play.") from None
    pygame.display.set_allow_screensaver(True)


def _suggested_name(number: int) -> str:
    try:
        login = getpass.getuser().capitalize()
    except (OSError, KeyError, ImportError):
        return ""
    return login if number == 1 else f"{login} {number}"


class Window:
    """Needs pygame's display to be open."""

    def __init__(self, url: str, name: str | None, file: SignInFile, suggested: str = "") -> None:
        self._snapshots: SimpleQueue[Snapshot] = SimpleQueue()
        self._low_on_time = False
        self.snapshot = Snapshot()
        self.sounds = Sounds()
        self.controls = Controls(_canvas(FORM_DESIGN))
        self._remote = Remote(url, name, file, self._publish)
        self._sign_in_screen = SignInScreen(self._remote, url, suggested)
        self._menu = Menu(self._remote, url)
        self._chat = chat.Chat(self._remote)
        self.table: Table | None = None
        self._draw()

    def close(self) -> None:
        self._remote.close()

    def step(self) -> bool:
        """Wait for something to happen, and deal with it. False once the window has been closed."""
        pause = self._pause()
        events = [pygame.event.wait(pause or IDLE_MS), *pygame.event.get()]
        if pause is None and all(event.type == pygame.NOEVENT for event in events) and self._snapshots.empty():
            return True
        for event in events:
            if event.type == pygame.QUIT or _is_quit_key(event):
                return False
            if event.type in _INPUT:
                self._handle(event)
                # What was pressed may have changed which controls there are for the next event. Chat changes none.
                if self.controls.focus != chat.FIELD:
                    self._draw()
            elif event.type == pygame.MOUSEMOTION:
                self.controls.pointer = self.controls.canvas.point(event.pos)
                self._handle(event)
        while not self._snapshots.empty():
            self._show(self._snapshots.get())
        self._warn_of_time()
        self._draw()
        return True

    def _publish(self, snapshot: Snapshot) -> None:
        self._snapshots.put(snapshot)
        with suppress(pygame.error):
            pygame.event.post(Event(NEW_SNAPSHOT))

    def _pause(self) -> int | None:
        """The milliseconds until the picture changes by itself, if it does."""
        if self.table is None:
            return None
        match_view, now = self.table.match_view, self._drawn_at
        if self.table.board.is_moving(self._drawn_at):
            return FRAME_MS
        countdowns = [
            *match_view.waits_left(now),
            *(match_view.time_left(seat, now) for seat in match_view.state.running),
        ]
        steps = [left % (0.1 if left < TENTHS_BELOW_SECONDS else 1) for left in countdowns if left]
        return math.ceil(1000 * min(steps)) + 1 if steps else None

    def _show(self, snapshot: Snapshot) -> None:
        before, self.snapshot, match_view = self.snapshot, snapshot, snapshot.match_view
        self.sounds.play(sound_of(before, snapshot))
        if snapshot.link == "online":
            self._sign_in_screen.forget_password()
        self._chat.show(snapshot)
        if match_view is None:
            self.table = None
        elif self.table is None or self.table.match_view.info.match != match_view.info.match:
            self.table = Table(self._remote, self._chat, match_view)
            if self.controls.focus != chat.FIELD:
                self.controls.focus = None
        else:
            self.table.show(match_view, time.monotonic())
            if snapshot.position and snapshot.position is not before.position:
                self.table.history.learn(snapshot.position)
            refused = snapshot.note and snapshot.note is not before.note and snapshot.note.key.startswith("error")
            if refused and self.table.board.entry.finished:
                self.table.board.start_over()

    def _warn_of_time(self) -> None:
        match_view, now = self.snapshot.match_view, self.snapshot.stalled_at or time.monotonic()
        left = (
            match_view.time_left(match_view.seat, now) if match_view and match_view.state.status == "playing" else None
        )
        was_low, self._low_on_time = self._low_on_time, match_view is not None and match_view.is_low(left)
        if self._low_on_time and not was_low:
            self.sounds.play("hurry")

    def _handle(self, event: Event) -> None:
        if self.table and self.snapshot.has_chat and self._chat.handle(event, self.controls):
            return
        if self.controls.handle(event) or (event.type == pygame.KEYDOWN and self.controls.typing):
            return
        if event.type == pygame.KEYDOWN and event.key == pygame.K_m:
            self.sounds.toggle()
        elif self.table:
            self.table.handle(event, self.controls.canvas)
        elif self._is_signed_in:
            self._menu.handle(event, self.controls)

    @property
    def _is_signed_in(self) -> bool:
        return self.snapshot.link in ("online", "reconnecting")

    def _draw(self) -> None:
        canvas, controls, snapshot = _canvas(DESIGN if self.table else FORM_DESIGN), self.controls, self.snapshot
        self._drawn_at = time.monotonic()
        canvas.surface.fill(PAPER)
        controls.begin(canvas)
        if self.table:
            headline = self.table.draw(controls, snapshot, self._drawn_at)
        else:
            headline = (self._menu if self._is_signed_in else self._sign_in_screen).draw(controls, snapshot)
        if self._is_signed_in:
            label = say("window.sound.off" if self.sounds.muted else "window.sound.on")
            box = FRect(822, 20, 118, 36) if self.table else FRect(802, 32, 118, 36)
            controls.button("sound", label, box, self.sounds.toggle)
        controls.end()
        pygame.key.set_repeat(*KEY_REPEAT_MS if controls.focus == chat.FIELD else (0,))
        pygame.display.flip()
        title = " · ".join([headline, *([snapshot.name] if self._is_signed_in else []), "Playhall"])
        if title != pygame.display.get_caption()[0]:
            pygame.display.set_caption(title)


def _canvas(design: Vector2) -> Canvas:
    surface = pygame.display.get_surface()
    assert surface
    return Canvas(surface, design)


def _is_quit_key(event: Event) -> bool:
    command = pygame.KMOD_CTRL | pygame.KMOD_GUI
    return event.type == pygame.KEYDOWN and event.key in (pygame.K_q, pygame.K_w) and bool(event.mod & command)
