"""The application: a line of heading, a stack of pages, and the tray."""

from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, ClassVar

from rich.traceback import Traceback
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.timer import Timer
from textual.widgets import Input, TextArea

from playhall.client import Client, Match, Refused, Tournament
from playhall.client.signins import INVALID_TOKEN
from playhall.locales import next_language, say, set_language
from playhall.terminal.alerts import Alerts
from playhall.terminal.drawing import Drawing
from playhall.terminal.navigation import Navigation
from playhall.terminal.pages.arena import ArenaPage
from playhall.terminal.pages.entry import EntryPage
from playhall.terminal.pages.help import HelpPage
from playhall.terminal.pages.lobby import LobbyPage
from playhall.terminal.pages.match import MatchPage
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.tournament import TournamentPage
from playhall.terminal.requests import open_requests
from playhall.terminal.saved_sign_in import SavedSignIn
from playhall.terminal.session import Session
from playhall.terminal.widgets.canvas import Canvas
from playhall.terminal.widgets.heading import draw_heading
from playhall.terminal.widgets.tray import Tray
from playhall.wording.terms import error_text

NOTE_SECONDS = 8
_TICK_SECONDS = 0.2


class Terminal(App[None]):
    CSS_PATH = "terminal.tcss"
    ENABLE_COMMAND_PALETTE = ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+q,ctrl+c", "quit", priority=True),
        Binding("escape", "back", priority=True),
        Binding("tab", "focus_next", priority=True),
        Binding("shift+tab", "focus_previous", priority=True),
        Binding("f1", "help", priority=True),
        Binding("f2", "language", priority=True),
        Binding("f3", "next_turn", priority=True),
        Binding("ctrl+t", "chat", priority=True),
        Binding("ctrl+y", "answer(True)", priority=True),
        Binding("ctrl+n", "answer(False)", priority=True),
        Binding("pageup", "scroll_chat(-1)"),
        Binding("pagedown", "scroll_chat(1)"),
    ]

    def __init__(self, sign_in: SavedSignIn) -> None:
        super().__init__(ansi_color=True)
        self.theme, self.animation_level = "ansi-dark", "none"
        self.sign_in = sign_in
        self.session: Session | None = None
        self.navigation = Navigation(self)
        self._stack: list[Page] = []
        self._tray = Tray()
        self._note_timer: Timer | None = None
        self._stale = self._switching = False
        self._alerts: Alerts | None = None
        self._typing_in: Input | TextArea | None = None
        self._held: Match | None = None
        self._link = sign_in.url
        self._kept_name: str | None = None

    @property
    def page(self) -> Page | None:
        return self._stack[-1] if self._stack else None

    @property
    def shown_match(self) -> Match | None:
        return self.page.match if isinstance(self.page, MatchPage) else None

    @property
    def quitting(self) -> bool:
        """Once it is, Textual mounts no more widgets, so a page may lack its parts."""
        return self._exit or not self.is_running

    @property
    def _is_typing(self) -> bool:
        return self._typing_in is not None and self._typing_in is self.focused

    @property
    def is_at_live_board(self) -> bool:
        return (match := self.shown_match) is not None and match.seat is not None and not match.days

    def compose(self) -> ComposeResult:
        self._heading = Canvas(self._draw_heading, id="heading")
        self._pages = Container(id="pages")
        self._footer = Canvas(self._tray.draw, self._click_tray, id="tray")
        yield from (self._heading, self._pages, self._footer)

    def on_mount(self) -> None:
        kept, name = self.sign_in.kept(), self.sign_in.name
        credentials = {"token": kept.token} if kept else {"name": name} if name else None
        self.open(EntryPage(kept.name if kept else name or "", credentials))
        self.set_interval(_TICK_SECONDS, self._tick)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key | events.Paste) and not (event.is_forwarded or self.quitting):
            focused = self.focused
            if isinstance(event, events.Paste) or event.is_printable:
                # What is typed at a board is worth nothing once there is another match to go to.
                self._typing_in = focused if isinstance(focused, Input | TextArea) and focused.id != "move" else None
            elif event.key == "enter" and not isinstance(focused, TextArea):
                self._typing_in = None
        await super().on_event(event)

    def connect(self, credentials: dict[str, Any], refused: Callable[[Refused | ConnectionError], None]) -> None:
        self.run_worker(partial(self._connect, credentials, refused))  # type: ignore[arg-type]

    async def sign_out(self) -> None:
        assert self.session
        self._switching = True
        await self.session.client.sign_out()

    def attempt(
        self,
        action: Callable[[], Awaitable[object]],
        failed: Callable[[str], object] | None = None,
        patient: bool = False,
    ) -> None:
        """Run a command in the background. Only a `patient` one waits for a broken link, as others would surprise."""
        session, report = self.session, failed or self.tell

        async def run() -> None:
            try:
                if session is None or session is not self.session or not (patient or session.client.connected):
                    raise ConnectionError
                await action()
            except (Refused, ConnectionError) as trouble:
                if session is self.session and not self.quitting:
                    report(error_text(trouble))
            self.changed()

        # A function, as Python would warn on the way out of a coroutine that never began.
        self.run_worker(run, group="commands")  # type: ignore[arg-type]

    def open_match(self, match: Match) -> None:
        """Someone who is in the middle of typing finishes first, or the rest would go to the board."""
        page = next((each for each in self._stack if isinstance(each, MatchPage) and each.match is match), None)
        elsewhere = page is None or page is not self.page
        self._held = match if elsewhere and self._is_typing else None
        if elsewhere and not self._held:
            passing = [each for each in self._stack if each.passing and each is not page]
            self.open(page or MatchPage(match))
            self.close(*passing)
        self.tell("")

    def open_tournament(self, tournament: Tournament) -> None:
        shown = (each for each in self._stack if isinstance(each, TournamentPage) and each.tournament is tournament)
        kind = ArenaPage if tournament.state.traits.timed else TournamentPage
        self.open(next(shown, None) or kind(tournament))

    def open(self, page: Page) -> None:
        """Put a page on top, which may be one from lower in the stack."""
        if self.quitting:
            return
        if self.page:
            self.page.last_focus, self.page.display = self.focused, False
        self.screen.set_focus(None)
        self._stack = [*(each for each in self._stack if each is not page), page]
        if self.session:
            page.session = self.session
        if page.parent:
            page.show_on_top()
        else:
            self._pages.mount(page)
        self.changed()

    def close(self, *pages: Page) -> None:
        if self.quitting:
            return
        top = self.page
        for page in pages:
            if page in self._stack:
                self._stack.remove(page)
                if self.session:
                    page.leave()
                page.ready = page.display = False
                page.remove()
        if self.page and self.page is not top:
            self.page.show_on_top()
        self.changed()

    def tell(self, note: str, seconds: float = NOTE_SECONDS) -> None:
        self._tray.note = note
        if self._note_timer:
            self._note_timer.stop()
        self._note_timer = self.set_timer(seconds, partial(self.tell, "")) if note else None
        self.changed()

    def changed(self) -> None:
        """Redraw soon, once for any number of changes."""
        if not self._stale:
            self._stale = True
            self.call_later(self._redraw)

    def action_back(self) -> None:  # type: ignore[override]
        self._typing_in = None
        if self._held:
            self.open_match(self._held)
        elif self.page and self.page.ready and not self.page.escape() and len(self._stack) > 1:
            self.close(self.page)

    def action_help(self) -> None:
        if isinstance(self.page, HelpPage):
            self.close(self.page)
        else:
            self.open(HelpPage())

    async def action_language(self) -> None:
        set_language(next_language(), "terminal")
        self.tell("")
        for page in list(self._stack):
            if page.ready:
                await page.translate()

    def action_next_turn(self) -> None:
        """Pressed again and again, it goes round all the slow matches that wait for a move."""
        turns = self.session.client.my_turns if self.session else []
        if turns:
            self._typing_in = None
            after = turns.index(self.shown_match) + 1 if self.shown_match in turns else 0
            self.open_match(turns[after % len(turns)])
        elif self.session:
            self.tell(say("slow.no_turns"))

    def action_chat(self) -> None:
        if (page := self.page) and page.chat:
            page.take_focus(None if self.focused is page.chat.field else page.chat.field)

    def action_scroll_chat(self, pages: int) -> None:
        if self.page and self.page.chat:
            scroller = self.page.chat.scroller
            scroller.scroll_relative(y=pages * scroller.size.height, animate=False)

    def action_answer(self, yes: bool) -> None:
        if (request := self._tray.first) and (answer := request.accept if yes else request.decline):
            if yes:
                self._typing_in = None
            self.attempt(answer)

    async def _connect(self, credentials: dict[str, Any], refused: Callable[[Refused | ConnectionError], None]) -> None:
        client = Client(self.sign_in.url, device=say("device.terminal"), slow=True, **credentials)
        session, self._switching, self._kept_name = Session(client, self.changed, self.tell), False, None
        try:
            async with client:
                self._keep(client)
                await session.prepare()
                self._sign_in(session)
                await session.follow()
        except (Refused, ConnectionError) as trouble:
            if isinstance(trouble, Refused) and trouble.reason in INVALID_TOKEN and client.token:
                self.sign_in.forget(client.token)
            if self.session is not session:
                refused(trouble)
                return
            self.session, self._held, pages = None, None, list(self._stack)
            dismissal = trouble if isinstance(trouble, Refused) and not self._switching else None
            self.open(EntryPage(client.user.name if dismissal else "", dismissal=dismissal))
            self.close(*pages)

    def _sign_in(self, session: Session) -> None:
        self.session, pages = session, list(self._stack)
        self._alerts = Alerts(self, session)
        self.open(LobbyPage())
        self.close(*pages)
        if unread := session.client.unread_news:
            self.tell(say("news.unread", count=len(unread)))
        link, self._link = self._link, ""
        if session.client.live_matches:
            self.open_match(session.client.live_matches[0])
        else:
            self.navigation.by_link(link)

    def _keep(self, client: Client) -> None:
        self.sign_in.hall = client.hall
        if client.token and self._kept_name != client.user.name:
            self._kept_name = client.user.name
            try:
                self.sign_in.keep(client.user.name, client.token)
            except OSError as error:
                self.tell(say("entry.not_kept", cause=error.strerror))

    def _tick(self) -> None:
        if not self.quitting and self.page and self.page.ready:
            self.page.tick()
            if self._held and not self._is_typing:
                self.open_match(self._held)

    def _redraw(self) -> None:
        self._stale = False
        if self.quitting:
            return
        if session := self.session:
            self._keep(session.client)
            assert self._alerts
            self._alerts.follow()
        if self._tray.hold(open_requests(session, self.shown_match) if session else ()):
            self.bell()
        self._tray.reminder = say("match.held") if self._held else ""
        has_chat = self.page and self.page.chat and self.page.chat.display
        self._tray.turns = sum(match is not self.shown_match for match in session.client.my_turns) if session else 0
        available = {"chat": has_chat, "back": len(self._stack) > 1, "next_turn": self._tray.turns}
        self._tray.unavailable = {key for key, on in available.items() if not on}
        if self.page and self.page.ready:
            self.page.redraw()
        self._heading.redraw()
        self._footer.redraw()

    def _draw_heading(self, width: int, height: int) -> Drawing:
        return draw_heading(self.sign_in, self.session, self.is_at_live_board, width)

    def _fatal_error(self) -> None:
        """Textual's own report prints every local variable, and so passwords and tokens."""
        self.panic(Traceback(show_locals=False))

    def _click_tray(self, action: Hashable) -> None:
        self.call_later(self.run_action, str(action))
