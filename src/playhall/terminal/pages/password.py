"""Choosing a password, which makes a guest's account, or changing it."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import say
from playhall.terminal.pages.page import Page
from playhall.terminal.widgets.controls import Button, Field, Label, buttons, labelled


class PasswordPage(Page):
    first_focus = "Field"

    def compose(self) -> ComposeResult:
        account = self.session.client.me.account
        self._old, self._new, self._again = (Field(self._next, id=id, password=True) for id in ("old", "new", "again"))
        with VerticalGroup(classes="form"):
            yield Label(say("password.change" if account else "password.choose"), classes="title")
            if account:
                yield labelled(say("password.old"), self._old)
            yield labelled(say("password.new"), self._new)
            yield labelled(say("password.again"), self._again)
            yield Label(say("password.change_hint" if account else "account.guest_text"), classes="hint")
            yield buttons(Button(say("account.save"), self._save, id="save"))
            yield Label(id="complaint")

    def _next(self, typed: str) -> None:
        if self.app.focused is self._again:
            self._save()
        else:
            self.screen.focus_next()

    def _save(self) -> None:
        client, new = self.session.client, self._new.value
        if new != self._again.value:
            self.complain(say("password.differ"))
        elif client.me.account:
            self.submit(partial(client.change_password, self._old.value, new), "password.changed")
        else:
            self.submit(partial(client.register, new), "account.made")
