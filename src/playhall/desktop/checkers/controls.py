"""Buttons and fields. Drawing one also makes it answer to the mouse and the keyboard, until the next frame."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import pygame
from pygame import FRect, Vector2
from pygame.event import Event

from playhall.desktop.checkers import canvas as palette
from playhall.desktop.checkers.canvas import Canvas

Action = Callable[[], object]
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
STEPS = {pygame.K_LEFT: -1, pygame.K_UP: -1, pygame.K_RIGHT: 1, pygame.K_DOWN: 1}


@dataclass(slots=True)
class Field:
    text: str = ""
    longest: int = 256
    secret: bool = False
    digits: bool = False
    selected: bool = False
    """The text is a suggestion, which typing replaces."""
    after_caret: int = 0
    """How many characters follow the caret."""

    @property
    def caret(self) -> int:
        return max(0, len(self.text) - self.after_caret)

    def type(self, typed: str) -> None:
        spaced = (" " if char.isspace() else char for char in typed)
        kept = "".join(char for char in spaced if (char in "0123456789" if self.digits else char.isprintable()))
        if self.selected:
            self.erase(whole=True)
        self._splice(self.caret, self.caret, kept[: max(0, self.longest - len(self.text))])

    def erase(self, whole: bool) -> None:
        if whole or self.selected:
            self._splice(0, len(self.text), "")
        else:
            self._splice(max(0, self.caret - 1), self.caret, "")

    def edit(self, key: int) -> bool:
        """Whether this is Delete or a key that moves the caret, either of which it obeys."""
        caret, end = self.caret, len(self.text)
        places = {pygame.K_LEFT: caret - 1, pygame.K_RIGHT: caret + 1, pygame.K_HOME: 0, pygame.K_END: end}
        if key in places:
            self.after_caret, self.selected = end - max(0, min(places[key], end)), False
        elif key == pygame.K_DELETE:
            self._splice(0 if self.selected else caret, caret + 1, "")
        return key in places or key == pygame.K_DELETE

    def _splice(self, start: int, end: int, text: str) -> None:
        rest = self.text[end:]
        self.text, self.after_caret, self.selected = self.text[:start] + text + rest, len(rest), False


@dataclass(frozen=True, slots=True)
class _Control:
    box: FRect
    action: Action | None
    field: Field | None = None


class Controls:
    """`focus` is the key of the control that takes the keyboard."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.focus: str | None = None
        self.pointer = Vector2(-1, -1)
        self._by_keyboard = False
        self.drawn: dict[str, _Control] = {}

    def begin(self, canvas: Canvas) -> None:
        self.canvas, self.drawn = canvas, {}

    def end(self) -> None:
        if self.focus not in self.drawn:
            self.focus = None
        elif self.focus and (self._by_keyboard or self.drawn[self.focus].field):
            self.canvas.box(self.drawn[self.focus].box.inflate(6, 6), palette.FOCUS, 11, line=2)

    @property
    def typing(self) -> bool:
        return self.focus in self.drawn and self.drawn[self.focus or ""].field is not None

    def button(
        self, key: str, label: str, box: FRect, action: Action | None, look: Literal["", "primary", "chosen"] = ""
    ) -> None:
        """With no action it is greyed out."""
        looks = {
            "": (palette.CARD, palette.LINE, palette.INK),
            "primary": (palette.ACCENT, palette.ACCENT, palette.ON_ACCENT),
            "chosen": (palette.ACCENT_WASH, palette.ACCENT, palette.INK),
        }
        fill, edge, colour = (
            looks[look] if action else (palette.WELL, palette.CARD, palette.QUIET.lerp(palette.WELL, 0.45))
        )
        if action:
            self.drawn[key] = _Control(box, action)
        self.canvas.box(box, fill.lerp(palette.INK, 0.1 if action and box.collidepoint(self.pointer) else 0), 8)
        self.canvas.box(box, edge, 8, line=1.5)
        self.canvas.text(label, box.inflate(-14, 0), 17, colour, bold=look == "primary", align="centre")

    def field(self, key: str, field: Field, box: FRect, submit: Action | None, hint: str = "", size: int = 19) -> None:
        canvas, inside = self.canvas, box.inflate(-24, 0)
        self.drawn[key] = _Control(box, submit, field)
        canvas.box(box, palette.WELL, 8)
        canvas.box(box, palette.LINE, 8, line=1.5)
        before, after = self._around_caret(field, inside.width - 2, size)
        shown = before + after
        taken = canvas.text(shown, inside, size)
        if shown and field.selected and self.focus == key:
            canvas.box(taken.inflate(4, 2), palette.FOCUS, 2)
            canvas.text(shown, inside, size, palette.ON_ACCENT)
        if not shown:
            canvas.text(hint, inside.move(4, 0), 15, palette.QUIET)
        if self.focus == key:
            canvas.box(FRect(inside.x + canvas.width_of(before, size), box.centery - 11, 1.5, 22), palette.INK, 0)

    def handle(self, event: Event) -> bool:
        """Whether a control took the event."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            return self._click(self.canvas.point(event.pos))
        if event.type == pygame.KEYDOWN and event.key == pygame.K_TAB:
            self._step(-1 if event.mod & pygame.KMOD_SHIFT else 1)
            return True
        control = self.drawn.get(self.focus or "")
        if control and control.field and event.type == pygame.TEXTINPUT:
            control.field.type(event.text)
            return True
        return control is not None and event.type == pygame.KEYDOWN and self._press(control, event)

    def _around_caret(self, field: Field, width: float, size: int) -> tuple[str, str]:
        """As much of the text as fits, before the caret and after it."""
        text = "•" * len(field.text) if field.secret else field.text
        start = end = field.caret
        while start > 0 and self.canvas.width_of(text[start - 1 : end], size) <= width:
            start -= 1
        while end < len(text) and self.canvas.width_of(text[start : end + 1], size) <= width:
            end += 1
        return text[start : field.caret], text[field.caret : end]

    def _click(self, point: Vector2) -> bool:
        self._by_keyboard = False
        for key, control in self.drawn.items():
            if control.box.collidepoint(point):
                self.focus = key if control.field else None
                if control.action and not control.field:
                    control.action()
                return True
        return False

    def _press(self, control: _Control, event: Event) -> bool:
        if control.field and control.field.edit(event.key):
            return True
        if event.key in ENTER or (event.key == pygame.K_SPACE and not control.field):
            if control.action:
                control.action()
        elif event.key in STEPS:
            self._step(STEPS[event.key])
        elif event.key == pygame.K_ESCAPE:
            self.focus = None
        elif control.field and event.key == pygame.K_BACKSPACE:
            control.field.erase(whole=bool(event.mod & pygame.KMOD_CTRL))
        elif control.field and event.key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            control.field.type(pygame.scrap.get_text())
        else:
            return False
        return True

    def _step(self, step: int) -> None:
        self._by_keyboard = True
        if keys := list(self.drawn):
            self.focus = keys[(keys.index(self.focus) + step) % len(keys) if self.focus in keys else min(0, step)]
