"""The chat of the lobby or of a match."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll

from playhall.client import Match
from playhall.locales import say
from playhall.terminal.drawing import styled
from playhall.terminal.widgets.controls import Field, Label, labelled

if TYPE_CHECKING:
    from playhall.terminal.pages.page import Page


class ChatBox(Vertical):
    def __init__(self, page: Page, match: Match | None = None) -> None:
        super().__init__(classes="box")
        self._page = page
        self._match = match
        self._id_of_match = match.id if match else None
        self._room = "lobby" if match is None else "spectators" if match.seat is None else "players"
        self._lines = Label()
        self.scroller = VerticalScroll(self._lines, can_focus=False)
        self.field = Field(self._send, id="chat", hint=say("chat.placeholder"))
        self.border_title = styled(say(f"chat.{self._room}"))

    def compose(self) -> ComposeResult:
        yield self.scroller
        yield labelled("›", self.field)

    def on_mount(self) -> None:
        self.scroller.anchor()

    def redraw(self) -> None:
        session = self._page.session
        client, parts = session.client, list[str | tuple[str, str]]()
        self.display = not (client.hall.children or client.me.pupil_of)
        for line in session.chats.get(self._id_of_match, ()):
            if line.user.id not in client.me.blocked:
                aside = f" ({say('chat.spectator')})" if line.room != self._room else ""
                colour = "green" if line.user.id == client.user.id else "cyan"
                parts += ["\n", (f"{line.user.name}{aside}:", f"bold {colour}"), f" {line.text}"]
        if hindrance := self._why_disabled():
            parts += ["\n", (say(hindrance), "dim")]
        self._lines.show(*parts[1:] or [(say(f"chat.{self._room}.empty"), "dim")])

    def _why_disabled(self) -> str | None:
        client = self._page.session.client
        if client.me.muted:
            return "chat.muted"
        if self._match:
            return "chat.not_begun" if self._match.state.status == "waiting" else None
        return "chat.playing" if any(match.state.status == "playing" for match in client.live_matches) else None

    def _send(self, text: str) -> None:
        if text.strip():
            self.field.fill("")
            self.scroller.anchor()
            client = self._page.session.client
            self._page.app.attempt(lambda: client.chat(text, self._id_of_match), lambda why: self._return(text, why))

    def _return(self, text: str, why: str) -> None:
        self.field.fill(f"{text} {self.field.value}" if self.field.value else text)
        self._page.app.tell(why)
