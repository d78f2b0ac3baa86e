"""A finished match, frame by frame."""

from collections.abc import Hashable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.timer import Timer

from playhall.locales import say
from playhall.protocol.archive import Replay
from playhall.terminal.boards import Frame, board_for
from playhall.terminal.drawing import Drawing
from playhall.terminal.pages.page import Page
from playhall.terminal.widgets.canvas import Canvas
from playhall.terminal.widgets.controls import Button, Field, Label, buttons, labelled
from playhall.terminal.widgets.seats import Seat, draw_moves, draw_seats
from playhall.wording.status import outcome_text
from playhall.wording.terms import low_time_ms, player_name

MOVE_SECONDS, ROUND_SECONDS = 1.0, 0.2


class ReplayPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("left", "step(-1)"),
        ("right", "step(1)"),
        ("pageup", "step(-10)"),
        ("pagedown", "step(10)"),
        ("home", "jump(0)"),
        ("end", "jump(-1)"),
        ("space,enter", "autoplay"),
    ]

    first_focus = "#scrubber"
    passing = True

    def __init__(self, replay: Replay, viewer: int) -> None:
        super().__init__()
        self._record, self._frames = replay.record, replay.frames
        self._last = len(replay.frames) - 1
        self._seat = next((at for at, each in enumerate(self._record.players) if each and each.id == viewer), None)
        self._at = 0
        self._timer: Timer | None = None
        self.board = board_for(self._frame())

    def compose(self) -> ComposeResult:
        self.canvas = Canvas(self.board.draw, id="board", centred=True)
        self.canvas.styles.min_width = self.board.width
        self.canvas.styles.width = f"{self.board.width * 100 / 80}%"
        seats = Canvas(self._draw_seats, id="seats")
        seats.styles.height = len(self._record.players)
        scrubber = Canvas(self._draw_scrubber, self._scrub, drag=self._scrub, id="scrubber")
        scrubber.can_focus = True
        self._status, self._comment = Label(id="status"), Label()
        self._play = Button("", self.action_autoplay, id="autoplay")
        self._number = Field(self._jump_to_typed, id="jump", hint=f"0–{self._last}")
        yield self.canvas
        with Vertical(id="side"):
            yield Label(f"{self.session.game_name(self._record.game)} · {say('replay.open')}", id="terms")
            yield seats
            yield self._status
            yield scrubber
            yield buttons(
                Button("|‹", partial(self.action_jump, 0), id="first"),
                Button("‹", partial(self.action_step, -1), id="previous"),
                Button("›", partial(self.action_step, 1), id="next"),
                Button("›|", partial(self.action_jump, -1), id="last"),
                self._play,
            )
            yield labelled(say("review.jump"), self._number)
            yield buttons(Button(say("key.back"), self.app.action_back, id="back"))
            if self.board.lists_moves:
                yield Canvas(self._draw_moves, id="moves")
            yield VerticalScroll(self._comment, can_focus=False)

    def redraw(self) -> None:
        record, frame = self._record, self._frames[self._at]
        self.board.show(self._frame())
        place, detail = say("review.place", number=self._at, total=self._last), say("review.keys")
        if self._at == self._last and record.outcome:
            detail = "{}. {}".format(*outcome_text(record.outcome, record.players, self._seat))
        self._status.show((place, "bold"), f"\n{detail}")
        self._comment.show(frame.comment or "")
        self._play.relabel(say("review.pause" if self._timer else "review.play"))
        for canvas in self.query(Canvas):
            canvas.redraw()

    def action_step(self, by: int) -> None:
        self.action_jump(max(0, self._at + by))

    def action_jump(self, to: int) -> None:
        self._pause()
        self._at = self._last if to < 0 else min(to, self._last)
        self.redraw()

    def action_autoplay(self) -> None:
        if self._timer:
            self._pause()
        else:
            self._at %= max(1, self._last)
            self._timer = self.set_interval(ROUND_SECONDS if self.board.has_rounds else MOVE_SECONDS, self._advance)
        self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def _advance(self) -> None:
        self._at = min(self._at + 1, self._last)
        if self._at == self._last:
            self._pause()
        self.app.changed()

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _scrub(self, spot: Hashable) -> None:
        if isinstance(spot, int):
            self.action_jump(spot)

    def _jump_to_typed(self, text: str) -> None:
        if text.strip().isdecimal() and len(text) < 10:
            self.action_jump(int(text))
            self._number.fill("")
            self.take_focus()
        else:
            self.app.tell(say("review.bad_number", total=self._last))

    def _frame(self) -> Frame:
        return Frame(self._frames[self._at].view, [*map(player_name, self._record.players)], self._seat)

    def _draw_seats(self, width: int, height: int) -> Drawing:
        frame = self._frames[self._at]
        low = low_time_ms(self._record.clock)
        seats = [
            Seat(player, seat in frame.to_move, frame.clocks[seat] if frame.clocks else None, low_time_ms=low)
            for seat, player in enumerate(self._record.players)
        ]
        return draw_seats(self.board, seats, width)

    def _draw_moves(self, width: int, height: int) -> Drawing:
        return draw_moves(self.board, self._record.moves[: self._frames[self._at].ply], width, height)

    def _draw_scrubber(self, width: int, height: int) -> Drawing:
        drawing, span = Drawing(), max(1, width - 1)
        knob = round(self._at * span / max(1, self._last))
        for x in range(width):
            drawing.put(0, "●" if x == knob else "━" if x < knob else "─", "cyan", round(x * self._last / span))
        return drawing
