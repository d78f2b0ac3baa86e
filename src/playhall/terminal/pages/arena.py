"""A timed tournament, which people join, pause in and return to."""

from functools import partial

from playhall.locales import say
from playhall.protocol.tournaments import Board, Standing
from playhall.terminal.drawing import fit, styled
from playhall.terminal.pages.tournament import TournamentPage, entrant_name
from playhall.terminal.widgets.rows import Row
from playhall.wording.terms import time_text

_RESULTS_SHOWN = 6


class ArenaPage(TournamentPage):
    button_ids = "play", "start", "enter", "return", "pause", "quit", "top", "back"
    standings_title = "arena.standings_title"
    boards_title = "arena.boards_title"

    def _left(self, ms: int | None) -> float | None:
        """What remains now of a time that the latest event gave."""
        if ms is None or not self.tournament.state.counting_down:
            return ms
        return max(0, ms - self.session.ms_since(self.tournament.id))

    @property
    def _pairing_closed(self) -> bool:
        return self._left(self.tournament.state.pairing_closes_in) == 0

    def _offered(self) -> set[str]:
        tournament, state, me = self.tournament, self.tournament.state, self.tournament.me
        status, pairs = me.status if me else "withdrawn", not (tournament.over or self._pairing_closed)
        possible = {
            "play": tournament.match,
            "start": state.status == "open" and state.organiser.id == self.session.client.user.id,
            "enter": pairs and status == "withdrawn" and state.takes_entries,
            "return": pairs and status == "absent",
            "pause": pairs and status == "in" and state.status != "open",
            "quit": status == "in" and state.status == "open",
            "top": state.top_match and not tournament.match,
        }
        return {"back"} | {id for id, holds in possible.items() if holds}

    def _progress(self) -> str:
        state, left = self.tournament.state, self._left(self.tournament.state.ends_in)
        if state.status != "running" or state.finishing or left is None:
            return super()._progress()
        return say("arena.left", time=time_text(left)) + "."

    def _own_part(self) -> str:
        tournament, me = self.tournament, self.tournament.me
        if me is None:
            return say("arena.rules") if tournament.state.takes_entries else ""
        if tournament.state.status != "running" or not tournament.entered:
            return super()._own_part()
        if tournament.match:
            advice = "arena.playing"
        elif self._pairing_closed:
            advice = "arena.closed"
        else:
            advice = "arena.waiting" if me.status == "in" else "arena.resting"
        return f"{say('advice.rank', rank=me.rank, count=tournament.field_size)} {say(advice)}"

    def _standing(self, line: Standing) -> Row:
        own = line == self.tournament.me
        name = fit(entrant_name(line), 18)
        text = styled(
            (f"{line.rank:>3}{'▸' if own else ' '}{name}", "bold" if own else "" if line.status == "in" else "dim"),
            (f" {' '.join(map(str, line.run[-_RESULTS_SHOWN:])):>11}", "dim"),
            (f" {line.points:>3g}", "bold"),
            ("*" if line.streak else "‖" if line.status == "absent" else "", "bold yellow"),
        )
        return Row(str(line.entrant), text, partial(self._open_profile, line))

    def _board_order(self, board: Board) -> tuple[int, ...]:
        return (-board.board,)

    def _press(self, id: str) -> None:
        tournament = self.tournament
        match id:
            case "start":
                self.app.attempt(tournament.start)
            case "return":
                self.app.attempt(tournament.resume)
            case "pause" | "quit":
                self.app.attempt(tournament.leave)
            case "top" if top := tournament.state.top_match:
                self.app.navigation.watch(top)
            case _:
                super()._press(id)
