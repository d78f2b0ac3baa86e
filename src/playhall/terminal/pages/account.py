"""One's own name, bio, spectators and preferences, and switching to another player."""

from msgspec.structs import asdict
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import TextArea

from playhall.locales import say
from playhall.terminal.drawing import printable, styled
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.password import PasswordPage
from playhall.terminal.pages.setup import spectator_labels
from playhall.terminal.widgets.controls import Button, Choice, Field, Label, buttons, labelled


class AccountPage(Page):
    first_focus = "#bio"

    def __init__(self, bio: str) -> None:
        super().__init__()
        self._saved_bio = self._draft = printable(bio)
        self._warned_of: str | None = None

    def compose(self) -> ComposeResult:
        me = self.session.client.me
        self._name_field = Field(self._save, id="name", value=me.user.name)
        self._spectators = Choice(spectator_labels(), me.spectators, id="spectators")
        self._shown_preferences = asdict(self.session.client.preferences)
        switch = {False: say("no"), True: say("yes")}
        self._preferences = {name: Choice(switch, value, id=name) for name, value in self._shown_preferences.items()}
        self._bio = TextArea(self._draft, id="bio", highlight_cursor_line=False)
        self._bio.border_title, self._bio.cursor_blink = styled(say("bio.label")), False
        self._bio.display = not (self.session.client.hall.children or me.pupil_of)
        with VerticalGroup(classes="form"):
            yield Label(say("account.title"), classes="title")
            yield labelled(say("name.label"), self._name_field, id="name-row")
            yield labelled(say("spectators.label"), self._spectators)
            for name, choice in self._preferences.items():
                yield labelled(say(f"preferences.{name}"), choice)
            yield self._bio
            yield buttons(
                Button(say("account.save"), self._save, id="save"),
                Button("", lambda: self.app.open(PasswordPage()), id="password"),
            )
            yield Label(id="complaint")

    def redraw(self) -> None:
        me = self.session.client.me
        self.query_one("#name-row").display = self.query_one("#password").display = not me.pupil_of
        self.query_one("#password", Button).relabel(say("password.change" if me.account else "password.choose"))

    async def translate(self) -> None:
        self._draft = self._bio.text
        await super().translate()

    def escape(self) -> bool:
        if self._bio.text in (self._saved_bio, self._warned_of):
            return False
        self._warned_of = self._bio.text
        self.complain(say("account.unsaved"))
        return True

    def _save(self, typed: str = "") -> None:
        self.submit(self._send, "account.saved")

    async def _send(self) -> None:
        client, bio = self.session.client, self._bio.text
        if bio != self._saved_bio:
            await client.set_bio(bio)
            self._saved_bio = bio
        if self._spectators.value != client.me.spectators:
            await client.set_spectators(self._spectators.value)
        chosen = {name: choice.value for name, choice in self._preferences.items()}
        if changes := dict(chosen.items() - self._shown_preferences.items()):
            await client.set_preferences(**changes)
            self._shown_preferences = chosen
        if self._name_field.value != client.user.name:
            await client.set_name(self._name_field.value)


class SwitchPage(Page):
    def compose(self) -> ComposeResult:
        self._text = Label(classes="prose")
        with VerticalGroup(classes="form"):
            yield Label(say("switch.title"), classes="title")
            yield self._text
            yield buttons(
                Button(say("leave.keep"), lambda: self.app.open(PasswordPage()), id="keep"),
                Button(say("menu.sign_out"), lambda: self.app.attempt(self.app.sign_out), id="sign-out"),
                Button(say("cancel"), self.app.action_back, id="cancel"),
            )

    def redraw(self) -> None:
        client = self.session.client
        keys = [
            "leave.text" if client.me.account else "leave.guest",
            *(["switch.in_match"] if client.live_matches else []),
        ]
        at_risk = 0 if client.me.account else sum(match.state.status == "playing" for match in client.slow_matches)
        keys += ["leave.slow"] if at_risk else []
        self._text.show("\n".join(say(key, name=client.user.name, count=at_risk) for key in keys))
        self.query_one("#keep").display = not client.me.account
