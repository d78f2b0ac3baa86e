"""Signing in: as a guest, with an account, with a new one, or by a pupil's card."""

from typing import Any

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import look_up, say
from playhall.protocol import Refused
from playhall.terminal.pages.page import Page
from playhall.terminal.widgets.controls import Button, Choice, Field, Label, buttons, labelled
from playhall.wording.terms import error_text

_METHODS = {"guest": "entry.guest", "sign_in": "entry.sign_in", "register": "entry.register"}


class EntryPage(Page):
    """`credentials` are tried at once. `dismissal` is why the hall has just shown this person out."""

    first_focus = "#name"

    def __init__(self, name: str, credentials: dict[str, Any] | None = None, dismissal: Refused | None = None) -> None:
        super().__init__()
        self._given_name = name
        self._credentials = credentials
        self._dismissal = dismissal
        self._entering = False
        self._needs_code = False

    def compose(self) -> ComposeResult:
        hall = self.app.sign_in.hall
        methods = {method: say(key) for method, key in _METHODS.items() if hall.guests or method != "guest"}
        if hall.classes:
            methods["card"] = say("entry.card")
        self._method = Choice(methods, None, lambda _: self.redraw(), id="method")
        self._name_field = Field(self._next, id="name", value=self._given_name)
        self._password = Field(self._next, id="password", password=True)
        self._again = Field(self._next, id="again", password=True)
        self._code = Field(self._next, id="entry-code", hint=say("entry.code_hint"))
        self._card = Field(self._next, id="card")
        self._hint = Label(classes="hint")
        with VerticalGroup(classes="form"):
            yield Label(say("entry.welcome", hall=hall.name or "Playhall"), classes="title")
            yield labelled(say("entry.how"), self._method)
            yield labelled(say("name.label"), self._name_field, id="name-row")
            yield labelled(say("entry.card_code"), self._card, id="card-row")
            yield labelled(say("password.label"), self._password, id="password-row")
            yield labelled(say("password.again"), self._again, id="again-row")
            yield labelled(say("entry.code"), self._code, id="code-row")
            yield self._hint
            yield buttons(
                Button(say("name.action"), self._submit, id="enter"),
                Button(say("entry.return", name=self._given_name), self._return, id="return"),
            )
            yield Label(id="complaint")

    def load(self) -> None:
        credentials, self._credentials = self._credentials, None
        if credentials:
            self._enter(credentials)
        elif self._dismissal:
            self._explain(self._dismissal)

    def redraw(self) -> None:
        method, sign_in = self._method.value, self.app.sign_in
        is_new = method in ("guest", "register")
        self.query_one("#name-row").display = method != "card"
        self.query_one("#card-row").display = method == "card"
        self.query_one("#password-row").display = method in ("sign_in", "register")
        self.query_one("#again-row").display = method == "register"
        self.query_one("#code-row").display = is_new and (sign_in.hall.closed or self._needs_code)
        self.query_one("#return").display = sign_in.kept() is not None
        self._hint.show(say("entry.entering" if self._entering else f"entry.{method}.hint"))

    def _next(self, text: str) -> None:
        """Enter goes on to the next empty field, and from the last one comes in."""
        chain = self.screen.focus_chain
        empty = [field for field in chain if isinstance(field, Field) and not field.value]
        if text and empty:
            self.screen.set_focus(empty[0])
        else:
            self._submit()

    def _submit(self) -> None:
        if self._method.value != "card":
            self._submit_name()
        elif card := self._card.value.strip():
            self._enter({"card": card})
        else:
            self.complain(say("error.card_empty"))

    def _submit_name(self) -> None:
        method, name, password = self._method.value, self._name_field.value.strip(), self._password.value
        credentials: dict[str, Any] = {"name": name, "entry_code": self._code.value.strip() or None}
        if method != "guest":
            credentials |= {"password": password, "register": method == "register"}
        kept = self.app.sign_in.kept()
        if method != "sign_in" and kept and kept.name.casefold() == name.casefold():
            # A guest whom the hall no longer takes keeps their name and matches by choosing a password.
            credentials["token"] = kept.token
        if not name:
            self.complain(say("error.name_empty"))
        elif method != "guest" and not password:
            self.complain(say("error.password_empty"))
        elif method == "register" and password != self._again.value:
            self.complain(say("password.differ"))
        else:
            self._enter(credentials)

    def _return(self) -> None:
        if kept := self.app.sign_in.kept():
            self._enter({"token": kept.token})

    def _enter(self, credentials: dict[str, Any]) -> None:
        if not self._entering:
            self._entering, self._dismissal = True, None
            self.complain("")
            self.redraw()
            self.app.connect(credentials, self._refused)

    def _refused(self, trouble: Refused | ConnectionError) -> None:
        self._entering = False
        reason = trouble.reason if isinstance(trouble, Refused) else None
        self._needs_code |= reason == "entry_code_needed"
        if reason == "accounts_only":
            self._method.select("register")
        self.redraw()
        if isinstance(trouble, Refused) and reason == "name_taken":
            self.complain(say("entry.name_taken_guest" if trouble.params.get("guest") else "entry.name_taken"))
        else:
            self.complain(error_text(trouble))
        if reason in ("entry_code_needed", "wrong_entry_code", "wrong_password", "accounts_only"):
            field = self._code if "code" in reason else self._password
            self.take_focus(field)
            field.select_all()

    def _explain(self, dismissal: Refused) -> None:
        if dismissal.reason == "accounts_only":
            self._method.select("register")
            self.redraw()
        headline, text = look_up(f"out.{dismissal.reason}"), look_up(f"out.{dismissal.reason}.text")
        self.complain(f"{headline}. {text}" if headline else error_text(dismissal))
