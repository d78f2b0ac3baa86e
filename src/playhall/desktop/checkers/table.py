"""The screen of one match: its board, and beside it the players, how it stands, its moves and its chat."""

from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.event import Event

from playhall.desktop.checkers import canvas as palette
from playhall.desktop.checkers.board import Board
from playhall.desktop.checkers.canvas import Canvas
from playhall.desktop.checkers.chat import Chat
from playhall.desktop.checkers.controls import Action, Controls
from playhall.desktop.checkers.entry import Route
from playhall.desktop.checkers.grid import FRAME
from playhall.desktop.checkers.history import History
from playhall.desktop.checkers.move_list import MoveList
from playhall.desktop.checkers.pieces import piece
from playhall.desktop.checkers.remote import Remote
from playhall.desktop.checkers.snapshot import MatchView, Snapshot
from playhall.desktop.checkers.status import challenge_text, clock_face, status_of
from playhall.locales import look_up, say
from playhall.wording.terms import player_name

Choices = dict[str, Action | None]
"""Buttons, by name."""
_LABELS = {
    **{name: f"offer.{name}" for name in ("accept", "decline", "withdraw")},
    "give_up": "resign.yes",
    "play_on": "resign.no",
    "cancel": "cancel",
    "menu": "window.new_match",
}
"""The keys of the labels that are not under `action.`."""
_PRIMARY = ("accept", "rematch", "claim")
_MOVES, _CHAT = FRect(960, 20, 260, 280), FRect(960, 312, 260, 308)


def _row(top: float, height: float) -> FRect:
    return FRect(640, top, 300, height)


def _draw_quality(canvas: Canvas, quality: int, foot: Vector2) -> None:
    """Four rising bars, of which a better connection fills more."""
    for bar in range(4):
        height = 3 + 2 * bar
        shade = palette.QUIET if bar < quality else palette.LINE
        canvas.box(FRect(foot.x + 5 * bar, foot.y - height, 3, height), shade, radius=0)


def _is_click(event: Event) -> bool:
    return event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT


class Table:
    def __init__(self, remote: Remote, chat: Chat, match_view: MatchView) -> None:
        self._remote = remote
        self._chat = chat
        self._resigning = False
        self.match_view = match_view
        self.board = Board(match_view, self._play)
        self.history = History(match_view, remote.fetch_position)
        self._move_list = MoveList(self.history)

    def show(self, match_view: MatchView, now: float) -> None:
        self._resigning &= match_view.state.status == "playing"
        self.match_view = match_view
        self.board.show(match_view, now)
        self.history.show(match_view)

    def handle(self, event: Event, canvas: Canvas) -> None:
        """No move can be made on an earlier position: a click on it only returns to the present one."""
        if self._move_list.handle(event, canvas, over=self.match_view.state.status == "over"):
            return
        if self.history.earlier is None:
            self.board.handle(event, canvas)
        elif _is_click(event) and FRAME.collidepoint(canvas.point(event.pos)):
            self.history.go_to_present()

    def draw(self, controls: Controls, snapshot: Snapshot, now: float) -> str:
        """Gives the headline."""
        canvas, match_view = controls.canvas, self.match_view
        clock_time = snapshot.stalled_at or now
        self._draw_board(canvas, now)
        canvas.text(snapshot.game_name(match_view.info.game), FRect(642, 20, 170, 36), 19, bold=True)
        self._draw_player(canvas, 1 - match_view.seat, _row(72, 84), clock_time)
        self._draw_player(canvas, match_view.seat, _row(536, 84), clock_time)

        status = status_of(snapshot, match_view, self.board.entry)
        if self.history.earlier is not None and not match_view.state.outcome:
            status = status._replace(detail=say("window.looking_back"))
        bright = status.tone in ("turn", "won")
        canvas.box(_row(172, 152), palette.GOOD_WASH if bright else palette.CARD)
        colour = palette.GOOD if bright else palette.INK
        size = 36 if status.headline[-4:] == match_view.info.code else 26
        canvas.text(status.headline, _row(182, 44).inflate(-28, 0), size, colour, bold=True)
        canvas.paragraph(status.detail, _row(230, 88).inflate(-28, 0), 16)

        question, choices = self._question(snapshot, clock_time)
        if snapshot.note and not question:
            canvas.paragraph(snapshot.note.text(name=self._opponent), _row(338, 70), 16, palette.BAD)
        elif question:
            canvas.paragraph(question, _row(338, 70), 17, palette.ACCENT)
        self._draw_choices(controls, choices, _row(416, 46))
        self._draw_choices(controls, self._actions(), _row(474, 46))
        self._move_list.draw(controls, match_view, _MOVES if snapshot.has_chat else _MOVES.union(_CHAT))
        if snapshot.has_chat:
            self._chat.draw(controls, snapshot, match_view, _CHAT)
        if match_view.state.status != "playing":
            return status.headline
        return f"{status.headline} · {say('window.move_number', number=match_view.state.ply // 2 + 1)}"

    @property
    def _opponent(self) -> str:
        return player_name(self.match_view.info.players[1 - self.match_view.seat])

    def _draw_board(self, canvas: Canvas, now: float) -> None:
        if self.history.earlier is None:
            self.board.draw(canvas, now)
            return
        if not self.board.entry.finished:
            self.board.start_over()
        self.board.draw_earlier(canvas, self.history.view)

    def _draw_player(self, canvas: Canvas, seat: int, box: FRect, now: float) -> None:
        state = self.match_view.state
        colour, left = state.view["colours"][seat], self.match_view.time_left(seat, now)
        canvas.box(box, palette.CARD)
        if seat in state.to_move:
            canvas.box(box, palette.ACCENT, line=2)
        canvas.circle(Vector2(box.x + 32, box.centery), 23, palette.LINE)
        canvas.picture(piece(colour, False, round(46 * canvas.scale)), Vector2(box.x + 32, box.centery))
        side = look_up(f"draughts.{colour}") or colour
        about = say("window.player.pieces", colour=side, count=self.history.view["score"][seat])
        about = say("window.player.away", about=about) if seat in state.away else about
        line = FRect(box.x + 64, box.y + 16, 226 if left is None else 134, 28)
        canvas.text(player_name(self.match_view.info.players[seat]), line, 19, bold=True)
        canvas.text(about, line.move(0, 25), 14, palette.QUIET)
        if quality := state.quality_of(seat):
            _draw_quality(canvas, quality, Vector2(line.x, box.y + 16))
        if left is not None:
            shade = (
                palette.BAD if self.match_view.is_low(left) else palette.INK if seat in state.running else palette.QUIET
            )
            face = FRect(box.right - 100, box.y, 88, box.height)
            canvas.text(clock_face(left), face, 28, shade, bold=True, align="right")

    def _draw_choices(self, controls: Controls, choices: Choices, row: FRect) -> None:
        for place, (key, action) in enumerate(choices.items()):
            step = (row.width + 10) / len(choices)
            box = FRect(row.x + place * step, row.y, step - 10, row.height)
            controls.button(
                key, say(_LABELS.get(key, f"action.{key}")), box, action, "primary" if key in _PRIMARY else ""
            )

    def _question(self, snapshot: Snapshot, now: float) -> tuple[str, Choices]:
        """What most needs an answer, with its buttons. Failing that, the offers that can be made."""
        state, seat = self.match_view.state, self.match_view.seat
        if self._resigning:
            return say("window.resign_question"), {"give_up": self._ask("resign")}
        wait = self.match_view.waiting(now)
        if wait and wait.claim_in == 0:
            return wait.text, {"claim": self._ask("claim")}
        if offer := min(state.offers, key=lambda offer: seat in offer.seats, default=None):
            decline = self._ask("decline", kind=offer.kind)
            if seat in offer.seats:
                return wait.text if wait else say(f"offer.{offer.kind}.sent"), {"withdraw": decline}
            question = say(f"offer.{offer.kind}.received", name=self._opponent)
            return question, {"accept": self._ask("accept", kind=offer.kind), "decline": decline}
        if challenge := snapshot.challenge:
            answer = partial(self._remote.ask, "answer", challenge=challenge.challenge)
            answers: Choices = {key: partial(answer, accept=key == "accept") for key in ("accept", "decline")}
            return challenge_text(snapshot, challenge), answers
        if wait:
            return wait.text, {} if wait.claim_in is None else {"claim": None}
        if state.status == "playing":
            can_undo = self.match_view.info.takebacks and state.ply > seat
            takeback = self._ask("offer", kind="takeback") if can_undo else None
            return "", {"takeback": takeback, "draw": self._ask("offer", kind="draw")}
        return "", {"rematch": self._ask("offer", kind="rematch")} if state.status == "over" else {}

    def _actions(self) -> Choices:
        state = self.match_view.state
        if state.status != "playing":
            return {"menu": self._remote.leave_table} if state.outcome else {"cancel": self._ask("resign")}
        if self._resigning:
            return {"play_on": partial(setattr, self, "_resigning", False)}
        return (
            {"abort": self._ask("abort")} if state.abortable else {"resign": partial(setattr, self, "_resigning", True)}
        )

    def _ask(self, command: str, **fields: str) -> Action:
        return partial(self._remote.ask, command, match=self.match_view.info.match, **fields)

    def _play(self, route: Route) -> None:
        self._resigning = False
        self._remote.move(self.match_view.state, route.move)
