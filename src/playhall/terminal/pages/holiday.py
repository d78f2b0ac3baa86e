"""Taking a holiday from slow matches, or ending one early."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import say
from playhall.terminal.pages.page import Page
from playhall.terminal.widgets.controls import Button, Field, Label, buttons, labelled
from playhall.wording.slow import date_text


class HolidayPage(Page):
    first_focus = "#days, Button"

    def compose(self) -> ComposeResult:
        self._text, self._days = Label(classes="prose"), Field(self._take, id="days", hint="7")
        end = partial(self.app.attempt, self.session.client.end_holiday, self.complain)
        with VerticalGroup(classes="form"):
            yield Label(say("holiday.title"), classes="title")
            yield self._text
            yield labelled(say("holiday.length_days"), self._days, id="days-row")
            yield buttons(
                Button(say("holiday.take"), self._take, id="take"),
                Button(say("key.back"), self.app.action_back, id="back"),
                Button(say("holiday.end"), end, id="end"),
            )
            yield Label(id="complaint")

    def redraw(self) -> None:
        if not (holiday := self.session.client.holiday):
            return
        away = say("holiday.own", date=date_text(holiday.until)) if holiday.until else ""
        left = say("holiday.left", count=holiday.days_left)
        self._text.show(
            f"{say('holiday.end_hint' if holiday.until else 'holiday.hint')}\n\n", (f"{away} {left}\n".lstrip(), "bold")
        )
        for part in self.query("#days-row, #take"):
            part.display = not holiday.until and holiday.days_left > 0
        self.query_one("#end").display = bool(holiday.until)
        if self.app.focused not in self.screen.focus_chain:
            self.take_focus()

    def _take(self, typed: str = "") -> None:
        client, days = self.session.client, self._days.value.strip()
        most = client.holiday.days_left if client.holiday else 0
        if days in map(str, range(1, most + 1)):
            self.complain("")
            self.app.attempt(partial(client.take_holiday, int(days)), self.complain)
        else:
            self.complain(say("holiday.bad_days", most=most))
