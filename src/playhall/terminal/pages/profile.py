"""A person's profile, and what can be done about them."""

from collections.abc import Awaitable, Callable
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from playhall.locales import say
from playhall.protocol.replies import Person, Profile
from playhall.terminal.pages.account import AccountPage, SwitchPage
from playhall.terminal.pages.archive import ArchivePage
from playhall.terminal.pages.holiday import HolidayPage
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.setup import SetupPage
from playhall.terminal.widgets.controls import Button, Label, buttons
from playhall.wording.slow import date_text
from playhall.wording.terms import player_name, rating_text


def presence_text(person: Person | Profile) -> str:
    return say("presence.playing" if person.playing else "presence.online" if person.online else "presence.offline")


def _is_free(profile: Profile) -> bool:
    return profile.online and not profile.playing


class ProfilePage(Page):
    """`person` is an id, or None for one's own."""

    def __init__(self, person: int | None) -> None:
        super().__init__()
        self._person = person
        self._profile: Profile | None = None

    def compose(self) -> ComposeResult:
        self._heading = Label(say("profile.loading"), classes="title")
        self._text = Label()
        self._buttons = {
            id: Button(say(key), partial(self._press, id), id=id)
            for id, key in [
                ("challenge", "challenge.action"),
                ("watch", "watch.action"),
                ("edit", "account.title"),
                ("holiday", "holiday.action"),
                ("past", "past.title"),
                ("friend", "profile.friend"),
                ("block", "people.block"),
                ("switch", "switch.title"),
            ]
        }
        yield self._heading
        yield buttons(*self._buttons.values())
        yield VerticalScroll(self._text, classes="prose")

    def load(self) -> None:
        self.app.attempt(self._fetch, self._heading.show)

    def redraw(self) -> None:
        profile = self._profile
        own = profile is not None and profile.user.id == self.session.client.user.id
        for id, button in self._buttons.items():
            button.display = profile is not None and id in self._offered(profile, own)
        if profile is None:
            return
        self._buttons["friend"].relabel(say("profile.unfriend" if profile.friend else "profile.friend"))
        self._buttons["block"].relabel(say("people.unblock" if profile.blocked else "people.block"))
        role = say(f"profile.{profile.role if profile.account else 'guest'}")
        self._heading.show(
            player_name(profile.user), (f"  #{profile.user.id} · {role} · {presence_text(profile)}", "dim")
        )
        lines: list[str | tuple[str, str]] = [
            f"{say('profile.played'):<28}{profile.played:>6}\n{say('profile.won'):<28}{profile.won:>6}\n"
        ]
        for game, rating in profile.ratings.items():
            played = say("rated.played", count=rating.played)
            lines += [
                f"{self.session.game_name(game):<28}",
                (f"{rating_text(rating):>6}", "bold"),
                (f"  {played}\n", "dim"),
            ]
        if profile.holiday_until:
            lines.append(f"\n{say('holiday.profile', date=date_text(profile.holiday_until))}\n")
        if profile.blocked:
            lines.append(f"\n{say('profile.blocked')}\n")
        if not self.session.client.hall.children:
            lines += ["\n", profile.bio or (say("profile.no_own_bio" if own else "profile.no_bio"), "dim")]
        self._text.show(*lines)

    def _offered(self, profile: Profile, own: bool) -> set[str]:
        if own:
            return {"edit", "holiday", "past", "switch"}
        reachable = not profile.blocked and (_is_free(profile) or not (profile.user.bot or profile.plays))
        answers = profile.plays is None or any(each.challenges for each in profile.plays)
        offered = {"challenge": reachable and answers, "watch": profile.match, "friend": not profile.blocked}
        return {"past", "block"} | {id for id, possible in offered.items() if possible}

    async def _fetch(self, after: Callable[[], Awaitable[object]] | None = None) -> None:
        if after:
            await after()
        first = self._profile is None
        self._profile = await self.session.client.profile(self._person)
        if self.app.page is self and self.ready and self.is_attached:
            self.redraw()
            self.take_focus(None if first else self.screen.focused)

    def _press(self, id: str) -> None:
        profile, app, client = self._profile, self.app, self.session.client
        if profile is None:
            return
        match id:
            case "challenge":
                app.open(SetupPage("challenge", profile.user, plays=profile.plays, only_slow=not _is_free(profile)))
            case "watch" if profile.match:
                app.navigation.watch(profile.match)
            case "edit":
                app.open(AccountPage(profile.bio))
            case "holiday":
                app.open(HolidayPage())
            case "past":
                app.open(ArchivePage(profile.user.name))
            case "switch":
                app.open(SwitchPage())
            case "friend" | "block":
                command = f"un{id}" if (profile.friend if id == "friend" else profile.blocked) else id
                app.attempt(partial(self._fetch, partial(client.request, command, user=profile.user.id)))
