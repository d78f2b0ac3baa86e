"""One tournament: how it stands, its pairings, and this person's part in it."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.containers import Horizontal

from playhall.client import Tournament
from playhall.locales import look_up, say
from playhall.protocol.tournaments import Board, Standing
from playhall.terminal.drawing import fit, styled
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.profile import ProfilePage
from playhall.terminal.widgets.controls import Button, Label, buttons
from playhall.terminal.widgets.rows import Row, Rows
from playhall.wording.real_names import shown_name
from playhall.wording.slow import days_text
from playhall.wording.terms import clock_text, time_text

_MOST_BOARDS = 200


def _points(points: float) -> str:
    return say("cup.number", number=float(points))


def entrant_name(line: Standing) -> str:
    return shown_name(line.user) if line.user and line.user.pupil else line.name


class TournamentPage(Page):
    button_ids: ClassVar[tuple[str, ...]] = "play", "enter", "ready", "unready", "stay", "really", "back", "leave"
    standings_title = "cup.standings_title"
    boards_title = "cup.boards"

    def __init__(self, tournament: Tournament) -> None:
        super().__init__()
        self.tournament = tournament
        self._leaving = False

    @property
    def _needs_readiness(self) -> bool:
        return self.tournament.state.traits.deadlines and not self.tournament.state.terms.days

    def compose(self) -> ComposeResult:
        self._heading, self._status = Label(id="cup"), Label(id="progress")
        self._standings, self._boards = Rows(id="standings"), Rows(id="boards")
        self._standings.border_title = styled(say(self.standings_title))
        self._boards.border_title = styled(say(self.boards_title))
        self._buttons = {id: Button(say(f"cup.do.{id}"), partial(self._press, id), id=id) for id in self.button_ids}
        yield from (self._heading, self._status, buttons(*self._buttons.values()))
        yield Horizontal(self._standings, self._boards)

    def load(self) -> None:
        self.app.attempt(partial(self.session.client.follow_tournament, self.tournament.id))

    def leave(self) -> None:
        self.app.attempt(self.session.client.unfollow_tournament, lambda why: None)

    def escape(self) -> bool:
        leaving, self._leaving = self._leaving, False
        self.app.changed()
        return leaving

    def redraw(self) -> None:
        state, offered = self.tournament.state, self._offered()
        terms = [self.session.game_name(state.game), look_up(f"format.{state.format}") or state.format]
        terms += [days_text(state.terms.days) if state.terms.days else clock_text(state.terms.clock)]
        terms += [say("rated.yes")] if state.rates else []
        terms += [f"{say('share.code')} {state.code}"] if state.code else []
        self._heading.show((state.name, "bold"), "\n", (" · ".join(terms), "dim"))
        for id, button in self._buttons.items():
            button.display = id in offered
        if not (self.app.focused and self.app.focused.display):
            self.take_focus()
        self._standings.show([*map(self._standing, state.standings)], say("cup.nobody"))
        own = {board.board for board in self._own_boards()}
        names = {each.entrant: entrant_name(each) for each in state.standings}
        boards = sorted(
            (board for board in self.tournament.boards.values() if board.reason != "annulled"),
            key=lambda board: (board.board not in own, self._board_order(board)),
        )
        self._boards.show([self._board(each, names) for each in boards[:_MOST_BOARDS]], say("cup.no_boards"))
        self.tick()

    def tick(self) -> None:
        self._status.show(say("cup.leaving") if self._leaving else f"{self._progress()} {self._own_part()}")

    def _offered(self) -> set[str]:
        tournament, me, waiting = self.tournament, self.tournament.me, self._own_boards()
        taking_part = tournament.entered and not tournament.over
        if self._leaving and taking_part:
            return {"stay", "really"}
        may_ready = self._needs_readiness and tournament.state.status == "running" and not tournament.match
        ready = any(me and me.entrant in board.ready for board in waiting)
        may_return = me and (me.seed is None or tournament.state.traits.rejoin)
        possible = {
            "play": tournament.match,
            "enter": (not me and tournament.state.takes_entries)
            or (me and me.status == "withdrawn" and tournament.state.takes_entries and may_return),
            "ready": may_ready and waiting and not ready,
            "unready": ready,
            "leave": taking_part,
        }
        return {"back"} | {id for id, holds in possible.items() if holds}

    def _board_order(self, board: Board) -> tuple[int, ...]:
        round = self.tournament.state.round
        return board.round > round, abs(round - board.round), board.table

    def _own_boards(self) -> list[Board]:
        """Those that this person has yet to finish."""
        me = self.tournament.me
        return [
            each for each in self.tournament.boards.values() if me and me.entrant in each.players and not each.result
        ]

    def _progress(self) -> str:
        state = self.tournament.state
        if state.status == "finished":
            winners = [entrant_name(each) for each in state.standings if each.rank == 1 and not each.disqualified]
            if not (state.podium and winners):
                return f"{say('tournament.no_winner')}."
            return say("result.winner", name=", ".join(winners), count=len(winners)) + "."
        if state.finishing:
            return f"{say('tournament.finishing')}."
        if state.status != "running":
            return f"{look_up(f'cup.{state.status}') or state.status}."
        if state.terms.days:
            undecided = sum(not board.result for board in self.tournament.boards.values())
            return f"{say('tournament.undecided', count=undecided)}."
        progress = say("cup.round", number=state.round, total=state.rounds or "?") if state.round else ""
        if state.next_round_in is not None:
            left = max(0, state.next_round_in - self.session.ms_since(self.tournament.id))
            return f"{progress} {say('cup.next_round', time=time_text(left))}"
        return f"{progress} {say('cup.pairing') if state.pairing else ''}".strip()

    def _own_part(self) -> str:
        tournament, me = self.tournament, self.tournament.me
        if me is None or tournament.state.status == "cancelled":
            return ""
        if me.disqualified:
            return say("advice.disqualified")
        if tournament.over:
            return say("cup.your_place", rank=me.rank, total=tournament.field_size)
        if me.status != "in":
            return look_up(f"cup.you_are.{me.status}") or ""
        if tournament.state.terms.days:
            return say("cup.slow_advice")
        if not self._needs_readiness:
            return say("cup.you_are.in")
        names = {each.entrant: entrant_name(each) for each in tournament.state.standings}
        claimed = [names[board.claims[0]] for board in self._own_boards() if len(board.claims) == 1]
        if claimed and tournament.state.terms.automatic:
            return " ".join(say("advice.claimed", name=name) for name in dict.fromkeys(claimed))
        rule = say("advice.claim_rule", time=time_text(round(1000 * tournament.state.terms.first_move)))
        return " ".join([say("cup.league_advice"), *([rule] if tournament.state.terms.automatic else [])])

    def _standing(self, line: Standing) -> Row:
        own, gone = line == self.tournament.me, line.status != "in"
        status = say("standings.disqualified") if line.disqualified else look_up(f"cup.is.{line.status}")
        name = f"{entrant_name(line)} ({status or line.status})" if gone else entrant_name(line)
        tie_break = _points(line.tie_breaks[0]) if line.tie_breaks else ""
        text = styled(
            (f"{line.rank:>3}{'▸' if own else ' '}{fit(name, 18)} {_points(line.points):>4}", "bold" if own else ""),
            (f" {f'{line.won}/{line.drawn}/{line.lost}':>7} {tie_break:>5}", "dim"),
        )
        return Row(str(line.entrant), text, partial(self._open_profile, line))

    def _open_profile(self, line: Standing) -> None:
        if line.user:
            self.app.open(ProfilePage(line.user.id))

    def _board(self, board: Board, names: dict[int, str]) -> Row:
        first, second = (
            say("cup.bye") if each is None else f"{'✓' * (each in board.ready)}{names.get(each, '?')}"
            for each in board.players
        )
        round = f"{board.round:>2} " if self.tournament.state.traits.rounds else ""
        text = styled((round, "dim"), fit(first, 12), (f" {self._score(board)} ", "bold"), second)
        return Row(str(board.board), text, partial(self._open_board, board))

    def _score(self, board: Board) -> str:
        state = self.tournament.state
        if not board.result or board.reason == "unplayed":
            return " ● " if board.match and not board.result else " – "
        chosen = state.terms.points if state.terms.points and not state.traits.timed else (1, 0.5, 0)
        win, draw, loss = ("½" if points == 0.5 else f"{points:g}" for points in chosen)
        scores = {"first": (win, loss), "second": (loss, win), "draw": (draw, draw)}
        return "–".join(scores.get(board.result, ("0", "0")))

    def _open_board(self, board: Board) -> None:
        me = self.tournament.me
        if board.match:
            (self.app.navigation.replay if board.result else self.app.navigation.watch)(board.match)
        elif me and self._needs_readiness and board in self._own_boards():
            self.app.attempt(partial(self.tournament.ready, board.board, me.entrant not in board.ready))
        elif board.due and not board.result:
            self.app.tell(say("cup.due", date=f"{board.due.astimezone():%Y-%m-%d %H:%M}"))

    def _press(self, id: str) -> None:
        tournament, self._leaving = self.tournament, id == "leave"
        match id:
            case "play" if tournament.match:
                self.app.open_match(tournament.match)
            case "enter":
                self.app.attempt(partial(self.session.client.enter_tournament, tournament.id))
            case "ready" | "unready":
                self.app.attempt(partial(tournament.ready, ready=id == "ready"))
            case "really":
                self.app.attempt(tournament.leave)
            case "back":
                self.app.close(self)
        self.app.changed()
