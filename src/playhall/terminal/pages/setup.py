"""The settings of a new match: against the computer, a quick one, by invitation, at an open table or by a challenge."""

import re
from collections.abc import Iterable
from functools import partial
from typing import Any, get_args

from textual.app import ComposeResult
from textual.containers import VerticalGroup

from playhall.locales import say
from playhall.protocol import Clock, User
from playhall.protocol.values import HIGHEST_LEVEL, Playable, Spectators
from playhall.terminal.pages.guest_risk import warn_guest
from playhall.terminal.pages.page import Page
from playhall.terminal.session import Session
from playhall.terminal.widgets.controls import Button, Choice, Field, Label, buttons, labelled
from playhall.wording.real_names import shown_name
from playhall.wording.slow import DAYS, days_text
from playhall.wording.terms import CLOCKS, clock_text, option_name, option_value

TITLES = {
    "computer": "home.computer",
    "quick": "home.quick",
    "invite": "home.invite",
    "open": "tables.open",
    "challenge": "challenge.title",
}
_USUAL_DAYS = 3
_TYPED_CLOCK = re.compile(r"(\d{1,4}(?:[.,]\d+)?)\s*(?:min|m)?\s*(?:[+|]\s*(\d{1,4})\s*s?)?", re.IGNORECASE)


def game_labels(session: Session) -> dict[Any, str]:
    return {id: session.game_name(id) for id, game in session.games.items() if not game.needs_word_list}


def clock_labels() -> dict[Any, str]:
    return {clock: clock_text(clock) for clock in CLOCKS}


def rated_labels() -> dict[Any, str]:
    return {False: say("rated.no"), True: say("rated.yes")}


def spectator_labels() -> dict[Any, str]:
    return {rule: say(f"spectators.{rule}") for rule in get_args(Spectators)}


def read_clock(text: str) -> Clock | None:
    """Minutes, and perhaps the seconds that a move adds: `5+3`. None if it is not that, or is beyond the protocol."""
    if found := _TYPED_CLOCK.fullmatch(text.strip()):
        base, increment = round(float(found[1].replace(",", ".")) * 60), int(found[2] or 0)
        if 0 < base <= 86_400 and increment <= 3_600:
            return Clock(base, increment)
    return None


def _level_labels(levels: Iterable[int]) -> dict[int, str]:
    return {level: say("player.computer", level=level) for level in levels}


class SetupPage(Page):
    first_focus = "#start"
    passing = True

    def __init__(
        self, purpose: str, rival: User | None = None, plays: list[Playable] | None = None, only_slow: bool = False
    ) -> None:
        """`plays` is all that the rival's client can play, if that is not everything."""
        super().__init__()
        self._only_slow = only_slow
        self._offers_days = purpose in ("invite", "open", "challenge") and plays is None and not (rival and rival.bot)
        self._only = {each.game: each for each in plays or () if each.challenges}
        self._purpose = purpose
        self._rival = rival
        self._option_ids: dict[tuple[str, str], str] = {}

    def compose(self) -> ComposeResult:
        session = self.session
        games = {id: name for id, name in game_labels(session).items() if id in self._only or not self._only}
        if self._purpose == "computer":
            games = {id: name for id, name in games.items() if session.games[id].computer} or games
        if self._only_slow:
            games = {id: name for id, name in games.items() if session.games[id].slow} or games
        paces: dict[Any, str] = {} if self._only_slow else {None: say("slow.pace.live")}
        paces |= {days: days_text(days) for days in DAYS}
        levels = _level_labels(range(1, HIGHEST_LEVEL + 1))
        with VerticalGroup(classes="form"):
            yield Label(
                say(TITLES[self._purpose], name=shown_name(self._rival) if self._rival else ""), classes="title"
            )
            yield self._choice("game", say("home.game"), games)
            yield self._choice("level", say("setup.level"), levels, 2)
            yield Label(say("error.level_not_installed"), id="level-hint")
            yield self._choice("days", say("slow.pace"), paces, _USUAL_DAYS)
            yield self._choice("clock", say("setup.clock"), clock_labels() | {"custom": say("clock.custom")})
            yield labelled(say("setup.custom"), Field(self._start, id="custom", hint="20+0"), id="custom-row")
            yield self._choice("seat", say("setup.seat"), {None: say("setup.drawn"), 0: "1", 1: "2"})
            yield from self._own_settings()
            yield self._choice("rated", say("rating.title"), rated_labels())
            yield self._choice("spectators", say("spectators.label"), spectator_labels(), session.client.me.spectators)
            if session.client.hall.children:
                yield Label(say("spectators.moderators"))
            position = Field(self._start, id="position", hint=say("setup.usual"))
            yield labelled(say("replay.position"), position)
            yield buttons(
                Button(say("challenge.send" if self._rival else "setup.start"), self._start, id="start"),
                Button(say("cancel"), self.app.action_back, id="cancel"),
            )
            yield Label(id="complaint")

    def redraw(self) -> None:
        game = self._value("game")
        self.query_one("#level-row").display = self._purpose == "computer"
        info = self.session.games[game]
        self.query_one("#level", Choice).offer(_level_labels(info.levels or [1]))
        at_the_top = self._purpose == "computer" and self._value("level") == HIGHEST_LEVEL - 1
        self.query_one("#level-hint").display = at_the_top and info.level_not_installed
        self.query_one("#days-row").display = self._may_be_slow()
        self.query_one("#clock-row").display = self._may_have_clock()
        self.query_one("#seat-row").display = self._purpose != "quick"
        self.query_one("#position", Field).disabled = self._purpose == "quick" or not self._terms().position
        self.query_one("#custom-row").display = self._clock() == "custom"
        self.query_one("#rated-row").display = self._may_be_rated()
        for (owner, name), id in self._option_ids.items():
            self.query_one(f"#{id}-row").display = owner == game and name not in self._terms().options

    def _own_settings(self) -> ComposeResult:
        """Each game's seats and options. The seats go by the empty name."""
        for game in self.session.games.values():
            if len(game.seats) > 1 and not self._rival:
                id = self._option_id(game.id, "")
                yield self._choice(id, say("home.seats"), {count: str(count) for count in game.seats})
            for name, option in game.options.items():
                id = self._option_id(game.id, name)
                labels = {value: option_value(name, value) for value in option.choices}
                yield self._choice(id, option_name(name), labels, option.default)

    def _option_id(self, game: str, name: str) -> str:
        return self._option_ids.setdefault((game, name), f"option-{len(self._option_ids)}")

    def _draft_key(self, id: str) -> str:
        """An option's id depends on what else the form offers, so it is remembered by its game and name."""
        return next((f"{game} {name}" for (game, name), each in self._option_ids.items() if each == id), id)

    def _choice(self, id: str, label: str, labels: dict[Any, str], default: object = None) -> Any:
        remembered = self.session.chosen.get(self._draft_key(id), default)
        remembered = remembered if remembered in labels else default
        return labelled(label, Choice(labels, remembered, partial(self._changed, id), id=id), id=f"{id}-row")

    def _changed(self, id: str, value: object) -> None:
        if (id, value) != ("clock", "custom"):
            self.session.chosen[self._draft_key(id)] = value
        self.redraw()

    def _value(self, id: str) -> Any:
        return self.query_one(f"#{id}", Choice).value

    def _clock(self) -> Any:
        return self._value("clock") if self._may_have_clock() else None

    def _days(self) -> Any:
        return self._value("days") if self._may_be_slow() else None

    def _may_be_slow(self) -> bool:
        return self._offers_days and self.session.games[self._value("game")].slow

    def _terms(self) -> Playable:
        return self._only.get(game := self._value("game")) or Playable(game)

    def _may_have_clock(self) -> bool:
        return self._terms().clock and not self.session.games[self._value("game")].real_time and not self._days()

    def _may_be_rated(self) -> bool:
        return self._purpose != "computer" and self.session.client.me.account

    def _start(self, typed: str = "") -> None:
        if self._days():
            warn_guest(self.app, self._send)
        else:
            self._send()

    def _send(self) -> None:
        client, game, clock = self.session.client, self._value("game"), self._clock()
        if clock == "custom" and not (clock := read_clock(self.query_one("#custom", Field).value)):
            self.complain(say("setup.bad_clock"))
            return
        options = {name: self._value(id) for (owner, name), id in self._option_ids.items() if owner == game}
        settings = {
            "clock": clock,
            "days": self._days(),
            "seats": options.pop("", None),
            "options": options | self._terms().options,
            "seat": self._value("seat"),
            "spectators": self._value("spectators"),
            "position": self.query_one("#position", Field).value.strip() or None,
            "rated": self._may_be_rated() and self._value("rated"),
            "bot": self._value("level") if self._purpose == "computer" else None,
        }
        if self._rival:
            self.submit(
                partial(client.challenge, self._rival.id, game, **settings),
                "slow.challenge_kept" if self._days() else "",
            )
        elif self._purpose == "quick":
            wanted = {name: settings[name] for name in ("clock", "seats", "options", "rated")}
            self.app.navigation.to(partial(self.session.quick, game, **wanted), self.complain)
        else:
            self.app.navigation.to(lambda: client.create(game, open=self._purpose == "open", **settings), self.complain)
