"""Offers a guest an account before their first slow match, and says what they risk without one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import say
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.password import PasswordPage
from playhall.terminal.widgets.controls import Button, Label, buttons

if TYPE_CHECKING:
    from playhall.terminal.app import Terminal


def warn_guest(app: Terminal, go_on: Callable[[], object]) -> None:
    """Calls `go_on` once this person has an account or has accepted the risk, which may be at once or never."""
    if app.session and not (app.session.client.me.account or app.session.knows_guest_risk):
        app.open(GuestRiskPage(go_on))
    else:
        go_on()


class GuestRiskPage(Page):
    passing = True

    def __init__(self, go_on: Callable[[], object]) -> None:
        super().__init__()
        self._go_on = go_on

    def compose(self) -> ComposeResult:
        risk = say("account_offer.risk_shared" if self.session.client.hall.shared_devices else "account_offer.risk")
        with VerticalGroup(classes="form"):
            yield Label(say("account_offer.title"), classes="title")
            yield Label(f"{say('account_offer.text')}\n\n{risk}", classes="prose")
            yield buttons(
                Button(say("leave.keep"), lambda: self.app.open(PasswordPage()), id="register"),
                Button(say("account_offer.decline"), self._accept, id="as-guest"),
                Button(say("key.back"), self.app.action_back, id="back"),
            )

    def load(self) -> None:
        if self.session.client.me.account:
            self.call_later(self._accept)

    def _accept(self) -> None:
        self.session.knows_guest_risk = True
        self.app.close(self)
        self._go_on()
