"""A match: waiting, in play or just over, for a player or a spectator."""

import textwrap
from collections.abc import Callable, Hashable
from functools import partial

from textual import events
from textual.app import ComposeResult
from textual.containers import Vertical

from playhall.client import Match, Refused
from playhall.locales import say
from playhall.protocol.news import NewsItem
from playhall.terminal.boards import Frame, board_for
from playhall.terminal.drawing import Drawing
from playhall.terminal.move_preferences import MovePreferences
from playhall.terminal.move_queue import MoveQueue
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.profile import ProfilePage
from playhall.terminal.status import seats_of, status_of
from playhall.terminal.widgets.actions import Actions
from playhall.terminal.widgets.canvas import Canvas
from playhall.terminal.widgets.chat import ChatBox
from playhall.terminal.widgets.controls import Field, Label, labelled
from playhall.terminal.widgets.seats import draw_moves, draw_seats
from playhall.wording.slow import dates_of
from playhall.wording.terms import error_text, player_name

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class MatchPage(Page):
    """The move's field has the focus, and while it is empty the arrow keys and Enter go to the board."""

    first_focus = "#move"
    passing = True

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.set_class(bool(match.days), "slow")
        self.board = board_for(self._frame())
        self._move_queue = MoveQueue(match, self.board)
        self._complaint, self._complained_at = "", self._moment()
        self._followed = self._awaits_rematch = False
        self._news_read: NewsItem | None = None

    def compose(self) -> ComposeResult:
        board = self.board
        self._preferences = MovePreferences(self.session.client, self.match, board)
        self.canvas = Canvas(
            self._draw_board,
            lambda spot: self._use(partial(board.choose, spot)),
            drag=lambda spot: self._use(partial(board.drop, spot)),
            id="board",
            centred=True,
        )
        self.canvas.styles.min_width = board.width
        self.canvas.styles.width = f"{board.width * 100 / 80}%"
        self._seats = Canvas(self._draw_seats, self._show_profile, id="seats")
        self._seats.styles.height = len(self.match.info.players)
        self._moves = Canvas(lambda width, height: draw_moves(board, self.match.moves, width, height), id="moves")
        self._moves.display = board.lists_moves
        self._field = Field(self._submit, id="move", hint=say(board.hint))
        self._status, self._actions, self.chat = Label(id="status"), Actions(self), ChatBox(self, self.match)
        self._dates = Label(id="dates")
        yield self.canvas
        with Vertical(id="side"):
            yield Label(self.session.terms(self.match.info), id="terms")
            yield self._seats
            yield self._status
            yield self._dates
            yield labelled("›", self._field, id="move-row")
            yield self._moves
            yield self._actions
            yield self.chat

    def load(self) -> None:
        if self.board.needs_reference and not self.board.reference and self.match.seat is not None:
            self.app.attempt(self._fetch_reference)
        if not self._followed:
            self._followed = True
            self.run_worker(self._follow)  # type: ignore[arg-type]

    def redraw(self) -> None:
        match = self.match
        if match.over and match.days and (rematch := self._rematch()):
            self.app.open_match(rematch)
        self._read_news()
        self.board.show(self._frame())
        self.board.draft = self._field.value
        self._preferences.follow()
        if forced := self._preferences.take_forced():
            self._send(forced, "")
        if self._moment() != self._complained_at:
            self._complaint = ""
        row, playing = self.query_one("#move-row"), match.seat is not None and match.state.status == "playing"
        began = playing and not row.visible
        # The field stays after the end, so that a move typed too late presses no button and goes to no chat.
        row.visible = playing or (match.over and row.visible and self.app.focused is self._field)
        self._field.placeholder = say("prompt.over" if match.over else self.board.hint)
        if began and self.chat and self.app.focused is not self.chat.field:
            self.take_focus(self._field)
        for part in self.canvas, self._moves, self.chat:
            if part:
                part.redraw()
        self.tick()

    def tick(self) -> None:
        self._seats.redraw()
        self._actions.redraw()
        self._dates.display = bool(
            dates := dates_of(self.match.info, self.match.state, self.session.ms_since(self.match.id))
        )
        self._dates.show("\n".join(dates))
        headline, detail = status_of(self.match, self.session, self.board, bool(self._move_queue.pending))
        if move := self._preferences.unconfirmed:
            headline, detail = say("preferences.ask", move=self.board.move_label(move)), say("preferences.ask_detail")
        if question := self._actions.question:
            headline, detail = say(f"{question}.title"), say(f"{question}.text")
        tone = "bold green" if self.match.my_turn and not self.board.has_rounds else "bold"
        self._status.show((headline, tone), "\n", (self._complaint, "bold red") if self._complaint else detail)

    def complain(self, why: str) -> None:
        self._complaint, self._complained_at = why, self._moment()
        if self.app.page is self:
            self.app.changed()
        else:
            super().complain(why)

    def escape(self) -> bool:
        asked, self._actions.question = self._actions.question, None
        typed = self.app.focused is self._field and self._field.value
        undone = bool(asked or typed) or self._preferences.cancel() or self.board.cancel()
        if typed:
            self._field.fill("")
        elif self.chat and self.app.focused is self.chat.field and self._field.visible:
            self.take_focus()
            undone = True
        self.app.changed()
        return undone

    def leave(self) -> None:
        client = self.session.client
        if self.match.seat is None:
            self.app.attempt(partial(client.unwatch, self.match), lambda why: None)
        if self.match.seat is None or self.match.over:
            self.session.chats.pop(self.match.id, None)

    def copy_link(self) -> None:
        self.app.copy_to_clipboard(self._link())
        self.app.tell(say("invite.on_clipboard"))

    def on_key(self, event: events.Key) -> None:
        typing = self.app.focused is self._field and self._field.value and event.key in ("left", "right")
        on_board = self.app.focused is self._field or (not self._field.visible and event.key in ("up", "down"))
        if event.key in _ARROWS and on_board and not typing:
            event.stop()
            self.board.move_cursor(*_ARROWS[event.key])
            self.canvas.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.board.scroll(-1)
        self.canvas.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.board.scroll(1)
        self.canvas.redraw()

    def on_input_changed(self, event: Field.Changed) -> None:
        if event.input is self._field:
            self.app.changed()

    def _read_news(self) -> None:
        client = self.session.client
        latest = next((item for item in client.unread_news if item.subject == self.match.id), None)
        if latest and latest != self._news_read:
            self._news_read = latest
            self.app.attempt(partial(client.read_news, self.match.id), lambda why: None)

    def _rematch(self) -> Match | None:
        """One that was agreed on this page."""
        self._awaits_rematch |= bool(self.match.state.offers)
        own = self.session.client.slow_matches if self._awaits_rematch else ()
        return next((each for each in own if each.info.rematch_of == self.match.id), None)

    def _moment(self) -> object:
        """A complaint stands until this changes, which another's guess or a new round does not do."""
        match = self.match
        return match.state.status, self.board.has_rounds or (match.my_turn, match.state.played[match.seat or 0])

    def _frame(self) -> Frame:
        match = self.match
        legal = match.state.legal if match.my_turn else None
        return Frame(match.state.view, [*map(player_name, match.info.players)], match.seat, match.my_turn, legal or ())

    def _draw_seats(self, width: int, height: int) -> Drawing:
        return draw_seats(self.board, seats_of(self.match, self.session), width)

    def _draw_board(self, width: int, height: int) -> Drawing:
        info, drawing = self.match.info, Drawing()
        if self.match.state.status != "waiting" or info.seat is None:
            return self.board.draw(width, height)
        paragraphs = [(say("seek.text"), "")]
        if not info.quick:
            paragraphs = [(say("invite.link"), ""), (self._link(), "bold")]
            paragraphs += [(say("invite.code"), ""), (info.code, "bold yellow")] if info.code else []
            paragraphs += [(say("invite.listed"), "")] if info.open else []
            paragraphs += [] if self.session.shared_url else [(say("invite.this_computer"), "dim")]
        for paragraph, style in paragraphs:
            for text in *textwrap.wrap(paragraph, width - 2, break_on_hyphens=False), "":
                drawing.put(len(drawing.lines), text.center(width - 2), style)
        return drawing

    def _link(self) -> str:
        pace = f"?days={self.match.days}" if self.match.days else ""
        return f"{self.session.shared_url or self.app.sign_in.address}/#/join/{self.match.info.invite}{pace}"

    def _show_profile(self, user: Hashable) -> None:
        if isinstance(user, int):
            self.app.open(ProfilePage(user))

    def _submit(self, text: str) -> None:
        if text.strip():
            self._play(self.board.read(text), text)
        elif move := self._preferences.unconfirmed:
            self._play(move, "")
        else:
            self._use(self.board.press)

    def _use(self, gesture: Callable[[], str | None]) -> None:
        """Pass a click or a key to the board, which may answer with a move or change what is typed."""
        if self._field.visible and not self.match.over:
            self.board.show(self._frame())
            self.board.draft = self._field.value
            move = gesture()
            self._field.fill(self.board.draft)
            self.take_focus(self._field)
            self.complain("")
            if move:
                self._play(move, self.board.draft)

    def _play(self, move: str, typed: str) -> None:
        self._field.fill("")
        self._actions.question = None
        self.complain("")
        if not self._preferences.hold(move):
            self._send(move, typed)

    def _send(self, move: str, typed: str) -> None:
        if self._move_queue.take(move):
            self.app.attempt(self._move_queue.send, partial(self._refused, typed), patient=True)

    def _refused(self, typed: str, why: str) -> None:
        if not self.match.over:
            self.complain(why)
            if self.ready and not self._field.value:
                self._field.fill(typed)
                self._field.select_all()

    async def _fetch_reference(self) -> None:
        info = self.match.info
        route = f"/api/games/{info.game}/reference"
        self.board.reference = info.reference or await self.session.client.get(route, **info.options)
        self.app.changed()

    async def _follow(self) -> None:
        """Close the page if the hall stops showing the match."""
        try:
            await self.match.until(lambda state: state.outcome)
        except (Refused, ConnectionError) as trouble:
            if self.app.session and self.session.client.connected and self.ready:
                self.app.tell(error_text(trouble))
                self.app.close(self)
