"""The two lines at the bottom of every page: a request, a note, or the keys. It never takes the focus."""

import textwrap
from collections.abc import Hashable, Iterable

from rich.cells import cell_len

from playhall.locales import language_name, next_language, say
from playhall.terminal.drawing import Drawing, fit
from playhall.terminal.requests import Request

_KEYS = (("F1", "help"), ("F2", "language"), ("F3", "next_turn"), ("Esc", "back"), ("^T", "chat"), ("^Q", "quit"))


class Tray:
    def __init__(self) -> None:
        self.note = ""
        self.reminder = ""
        """Shown whenever there is no note."""
        self.unavailable: set[str] = set()
        """The keys' actions that would do nothing on this page."""
        self.turns = 0
        """How many slow matches, other than the one shown, wait for a move."""
        self._requests: dict[Hashable, Request] = {}

    @property
    def first(self) -> Request | None:
        """The oldest that someone else has made, so that a newcomer never takes an answer meant for another."""
        return min(self._requests.values(), key=lambda request: request.accept is None, default=None)

    def hold(self, requests: Iterable[Request]) -> bool:
        """Returns whether someone has asked something new."""
        now = {request.key: request for request in requests}
        has_new = any(request.accept and key not in self._requests for key, request in now.items())
        self._requests = {key: now[key] for key in (*self._requests, *now) if key in now}
        return has_new

    def draw(self, width: int, height: int) -> Drawing:
        drawing = Drawing()
        if request := self.first:
            return self._draw_request(drawing, request, width)
        for line, text in enumerate(textwrap.wrap(self.note or self.reminder, width - 2, max_lines=2, placeholder="…")):
            drawing.put(line, f" {text}", "bold yellow")
        if len(drawing.lines) < 2:
            for key, action in _KEYS:
                if action not in self.unavailable:
                    label = self._label(action)
                    drawing.put(1, f" {key}", "bold cyan", action).put(1, f" {label} ", "", action)
        return drawing

    def _label(self, action: str) -> str:
        return language_name(next_language()) if action == "language" else say(f"key.{action}", count=self.turns)

    def _draw_request(self, drawing: Drawing, request: Request, width: int) -> Drawing:
        more = f" (+{len(self._requests) - 1})" if len(self._requests) > 1 else ""
        room = width - 2 - len(more)
        first, *rest = textwrap.wrap(request.text, room, drop_whitespace=False)
        drawing.put(0, f" {fit(first, room)}{more} ", "bold reverse yellow" if request.accept else "bold")
        if request.accept:
            drawing.put(1, " ").put(1, f"[^Y {say('offer.accept')}]", "bold green", "answer(True)")
        no = f"[^N {say('offer.decline' if request.accept else 'offer.withdraw')}]"
        drawing.put(1, " ").put(1, no, "bold", "answer(False)")
        if after := self.note or self.reminder or "".join(rest).strip():
            drawing.put(1, " " + fit(after, min(cell_len(after), width - drawing.width_of(1) - 1)), "bold yellow")
        return drawing
