"""Finding a tournament, by its code or in the list."""

from functools import partial

from textual.app import ComposeResult

from playhall.locales import look_up, say
from playhall.protocol.tournaments import Listing
from playhall.terminal.drawing import fit, styled
from playhall.terminal.pages.new_arena import NewArenaPage
from playhall.terminal.pages.page import Page
from playhall.terminal.widgets.controls import Button, Choice, Field, Label, buttons, labelled
from playhall.terminal.widgets.rows import Row, Rows


class TournamentsPage(Page):
    first_focus = "#code"
    _listed: list[Listing] | None = None
    _pages = 1
    _more = False

    def compose(self) -> ComposeResult:
        self._code = Field(self._enter, id="code", hint=say("cup.code_hint"))
        self._finished = Choice({False: say("cup.current"), True: say("cup.past")}, False, self._turn, id="finished")
        self._rows = Rows(id="listed")
        yield Label(say("programme.title"), classes="title")
        yield labelled(say("share.code"), self._code, self._finished)
        yield self._rows
        yield buttons(Button(say("arena.new"), lambda: self.app.open(NewArenaPage()), id="new"))

    def load(self) -> None:
        self.app.attempt(self._fetch)

    def redraw(self) -> None:
        rows = [*map(self._row, self._listed or ())]
        if self._more:
            rows.append(Row("more", styled((f"[{say('past.more')}]", "cyan")), self._show_more))
        self._rows.show(rows, "" if self._listed is None else say("cup.none"))

    def _row(self, listing: Listing) -> Row:
        kind = f"{self.session.game_name(listing.game)} · {look_up(f'format.{listing.format}') or listing.format}"
        status = look_up(f"cup.{listing.status}") or listing.status
        text = styled((fit(listing.name, 26), "bold"), f" {fit(kind, 35)} ", (status, "dim"))
        return Row(listing.tournament, text, partial(self.app.navigation.tournament, listing.tournament))

    def _turn(self, finished: bool) -> None:
        self._pages = 1
        self.load()

    def _show_more(self) -> None:
        self._pages += 1
        self.load()

    def _enter(self, text: str) -> None:
        self._code.select_all()
        if text.strip():
            self.app.navigation.tournament(text, enter=True)

    async def _fetch(self) -> None:
        finished, client = self._finished.value, self.session.client
        pages = [await client.list_tournaments(finished=finished, page=page) for page in range(self._pages)]
        if finished == self._finished.value:
            self._listed, self._more = [each for page in pages for each in page.tournaments], pages[-1].more
