"""The lobby: one's slow matches, ways to start a match, who is here, the tables, and the chat."""

from collections.abc import Iterator
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalGroup

from playhall.locales import say
from playhall.protocol import events
from playhall.terminal.drawing import fit, styled
from playhall.terminal.pages.archive import ArchivePage
from playhall.terminal.pages.friends import FriendsPage
from playhall.terminal.pages.news import NewsPage
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.profile import ProfilePage
from playhall.terminal.pages.setup import TITLES, SetupPage, clock_labels, game_labels, rated_labels
from playhall.terminal.pages.tournaments import TournamentsPage
from playhall.terminal.widgets.chat import ChatBox
from playhall.terminal.widgets.controls import Button, Choice, Field, buttons, labelled
from playhall.terminal.widgets.rows import Row, Rows
from playhall.terminal.widgets.slow_list import SlowList
from playhall.wording.real_names import shown_name
from playhall.wording.terms import player_name, rating_text

_NAME_WIDTH = 14


class LobbyPage(Page):
    first_focus = "#slow, #game"

    def compose(self) -> ComposeResult:
        app, chosen = self.app, self.session.chosen
        self._people, self._tables, self.chat = Rows(id="people"), Rows(id="tables"), ChatBox(self)
        self._code = Field(self._join, id="code", hint=say("code.hint"))
        yield buttons(
            Button(say("menu.profile"), lambda: app.open(ProfilePage(None)), id="profile"),
            Button(say("people.friends"), lambda: app.open(FriendsPage()), id="friends"),
            Button(say("past.title"), lambda: app.open(ArchivePage(self.session.client.user.name)), id="past"),
            Button(say("programme.title"), lambda: app.open(TournamentsPage()), id="tournaments"),
            Button("", lambda: app.open(NewsPage()), id="news"),
        )
        self._slow = SlowList(self)
        yield self._slow
        with Horizontal():
            with Vertical(id="left"):
                with VerticalGroup(id="play", classes="box") as box:
                    box.border_title = styled(say("lobby.play"))
                    choices = {"game": game_labels(self.session), "clock": clock_labels(), "rated": rated_labels()}
                    for key, labels in choices.items():
                        yield Choice(labels, chosen[key], partial(chosen.__setitem__, key), id=key)
                    yield Button(say("home.quick"), self._quick, id="quick")
                    for purpose in "computer", "invite", "open":
                        yield Button(say(TITLES[purpose]), partial(self._set_up, purpose), id=purpose)
                    yield labelled(say("share.code"), self._code)
                yield self._people
            with Vertical():
                yield self._tables
                yield self.chat

    def redraw(self) -> None:
        session, lobby = self.session, self.session.lobby
        for choice in self.query(Choice):
            choice.select(session.chosen[choice.id or ""])
        self.query_one("#rated").display = session.client.me.account
        unread, news = len(session.client.unread_news), self.query_one("#news", Button)
        news.relabel(f"{say('news.title')} ({unread})" if unread else say("news.title"))
        news.set_class(unread > 0, "unread")
        self._slow.redraw()
        if self.chat:
            self.chat.redraw()
        if lobby:
            self._people.border_title = styled(say("people.count", count=lobby.user_count))
            self._people.show([*map(self._person, lobby.users), *self._pager(lobby, lobby.user_count)])
            self._tables.border_title = styled(say("lobby.tables"))
            own = {match.id for match in session.client.matches}
            listed = [self._table(match) for match in lobby.matches if match.match not in own]
            self._tables.show([*self._own(), *listed, *self._pager(lobby, lobby.match_count)], say("tables.empty"))

    def tick(self) -> None:
        self._slow.tick()

    def _own(self) -> Iterator[Row]:
        for match in self.session.client.live_matches:
            text = styled((f"[{say('live.resume')}] ", "bold yellow"), self.session.terms(match.info))
            yield Row(match.id, text, partial(self.app.open_match, match))
        for tournament in self.session.client.tournaments:
            text = styled((f"[{say('standings.title')}] ", "bold yellow"), tournament.state.name)
            yield Row(tournament.id, text, partial(self.app.navigation.tournament, tournament.id))

    def _person(self, user: events.ListedUser) -> Row:
        notes = [("people.you", user.id == self.session.client.user.id), ("bot.mark", user.bot)]
        note = ", ".join(say(key) for key, holds in [*notes, ("presence.playing", user.playing)] if holds)
        text = styled(shown_name(user), (f" ({note})" if note else "", "dim"))
        return Row(str(user.id), text, lambda: self.app.open(ProfilePage(user.id)))

    def _table(self, match: events.ListedMatch) -> Row:
        seated = zip(match.players, match.ratings, strict=False)
        names = " – ".join(
            f"{fit(player_name(player), _NAME_WIDTH).rstrip()} {rating_text(rating)}".strip()
            for player, rating in seated
            if player
        )
        score = f" {'–'.join(map(str, match.score))}" if isinstance(match.score, list) else ""
        if match.status == "waiting":
            verb = f"[{say('tables.join')}] ", "green"
            choose = partial(self.app.navigation.join, slow=bool(match.days), match=match.match)
        else:
            verb, choose = (f"[{say('watch.action')}] ", "cyan"), partial(self.app.navigation.watch, match.match)
        return Row(match.match, styled(verb, names, score, (f" · {self.session.terms(match)}", "dim")), choose)

    def _pager(self, lobby: events.Lobby, count: int) -> list[Row]:
        turns = [("pager.previous", -1, lobby.page > 0), ("pager.next", 1, count > (lobby.page + 1) * lobby.page_size)]
        turn_to = self.session.show_lobby_page
        return [
            Row(key, styled((f"[{say(key)}]", "cyan")), partial(self.app.attempt, partial(turn_to, lobby.page + step)))
            for key, step, possible in turns
            if possible
        ]

    def _set_up(self, purpose: str) -> None:
        self.app.open(SetupPage(purpose))

    def _quick(self) -> None:
        client, chosen = self.session.client, self.session.chosen
        game = self.session.games[chosen["game"]]
        if game.options or len(game.seats) > 1:
            self._set_up("quick")
            return
        rated = chosen["rated"] and client.me.account
        self.app.navigation.to(partial(self.session.quick, game.id, clock=chosen["clock"], rated=rated))

    def _join(self, text: str) -> None:
        self._code.select_all()
        self.app.navigation.by_code(text)

    def load(self) -> None:
        self._code.fill("" if self._code.selected_text == self._code.value else self._code.value)
