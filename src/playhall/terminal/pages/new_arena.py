"""The settings of a new arena."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import say
from playhall.protocol import Clock
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.setup import clock_labels, game_labels, rated_labels
from playhall.terminal.widgets.controls import Button, Choice, Field, Label, buttons, labelled

_MINUTES = 10, 15, 20, 30, 45, 60, 90, 120, 180
_USUAL_MINUTES = 60
_USUAL_CLOCK = Clock(180, 2)


class NewArenaPage(Page):
    first_focus = "#name"

    def compose(self) -> ComposeResult:
        session = self.session
        games = {id: name for id, name in game_labels(session).items() if 2 in session.games[id].seats}
        clocks = {clock: label for clock, label in clock_labels().items() if clock}
        yes_or_no = {False: say("arena.no"), True: say("arena.yes")}
        with VerticalGroup(classes="form"):
            yield Label(say("arena.new"), classes="title")
            yield labelled(say("standings.name"), Field(self._create, id="name"))
            yield labelled(say("home.game"), Choice(games, session.chosen["game"], self._game_changed, id="game"))
            yield labelled(say("setup.clock"), Choice(clocks, _USUAL_CLOCK, id="clock"), id="clock-row")
            lengths = {minutes: str(minutes) for minutes in _MINUTES}
            yield labelled(say("arena.minutes"), Choice(lengths, _USUAL_MINUTES, id="minutes"))
            yield labelled(say("rating.title"), Choice(rated_labels(), False, id="rated"))
            yield labelled(say("arena.bots"), Choice(yes_or_no, False, id="bots"))
            yield labelled(say("arena.listed"), Choice(yes_or_no, True, id="listed"))
            yield buttons(
                Button(say("create.action"), self._create, id="create"),
                Button(say("cancel"), self.app.action_back, id="cancel"),
            )
            yield Label(id="complaint")

    def redraw(self) -> None:
        self.query_one("#clock-row").display = self._has_clock()

    def _game_changed(self, game: str) -> None:
        self.redraw()

    def _has_clock(self) -> bool:
        return not self.session.games[self._value("game")].real_time

    def _value(self, id: str) -> Any:
        return self.query_one(f"#{id}", Choice).value

    def _create(self, typed: str = "") -> None:
        name, game = self.query_one("#name", Field).value, self._value("game")
        terms = {id: self._value(id) for id in ("minutes", "rated", "bots", "listed")}
        clock = self._value("clock") if self._has_clock() else None

        async def create() -> None:
            self.app.open_tournament(
                await self.session.client.create_tournament(name, game, "arena", clock=clock, **terms)
            )

        self.submit(create)
