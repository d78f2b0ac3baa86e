"""One's friends and those one has blocked, and finding anyone by name."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual.app import ComposeResult

from playhall.locales import say
from playhall.protocol.replies import Friends, Person
from playhall.terminal.drawing import fit, styled
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.profile import ProfilePage, presence_text
from playhall.terminal.widgets.controls import Button, Field, Label, labelled
from playhall.terminal.widgets.rows import Row, Rows
from playhall.wording.real_names import shown_name


class FriendsPage(Page):
    first_focus = "#who"
    _lists: Friends | None = None
    _lobby: object = None

    def compose(self) -> ComposeResult:
        self._who = Field(lambda _: self._act(self._find), id="who", hint=say("people.find_label"))
        self._rows = Rows(id="friend-list")
        yield Label(say("people.friends"), classes="title")
        yield labelled(
            say("friends.who"),
            self._who,
            Button(say("people.find"), lambda: self._act(self._find), id="find"),
            Button(say("profile.friend"), lambda: self._act(self._add), id="add"),
        )
        yield self._rows

    def load(self) -> None:
        self.app.attempt(self._fetch)

    def redraw(self) -> None:
        if self._lists and self._lobby is not self.session.lobby:
            # Someone has come, gone or begun to play.
            self._lobby = self.session.lobby
            self.load()
        lists = self._lists or Friends([], [])
        rows = [self._row(each, presence_text(each)) for each in lists.friends]
        rows += [self._row(each, say("friends.blocked")) for each in lists.blocked]
        self._rows.show(rows, say("friends.empty") if self._lists else "")

    def _row(self, person: Person, note: str) -> Row:
        text = styled(fit(shown_name(person.user), 36), (note, "green" if person.online else "dim"))
        return Row(str(person.user.id), text, lambda: self.app.open(ProfilePage(person.user.id)))

    async def _fetch(self) -> None:
        self._lists, self._lobby = await self.session.client.friends(), self.session.lobby
        self.app.changed()

    def _act(self, action: Callable[[int | str], Awaitable[None]]) -> None:
        typed = self._who.value.strip()
        is_id = typed.startswith("#") and typed[1:].isdecimal() and len(typed) < 18
        if typed:
            self.app.attempt(partial(action, int(typed[1:]) if is_id else typed))
        else:
            self.app.tell(say("people.type_first"))

    async def _find(self, person: int | str) -> None:
        self.app.open(ProfilePage((await self.session.client.profile(person)).user.id))

    async def _add(self, person: int | str) -> None:
        await self.session.client.friend(person)
        self._who.fill("")
        await self._fetch()
