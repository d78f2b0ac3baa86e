"""What has happened since the last visit."""

from functools import partial

from textual.app import ComposeResult

from playhall.locales import say
from playhall.protocol.news import NewsItem
from playhall.terminal.drawing import styled
from playhall.terminal.pages.challenge import ChallengePage
from playhall.terminal.pages.page import Page
from playhall.terminal.pages.profile import ProfilePage
from playhall.terminal.widgets.controls import Label
from playhall.terminal.widgets.rows import Row, Rows
from playhall.wording.news import news_text
from playhall.wording.slow import day_text

_OF_A_MATCH = "match_began", "moved", "draw_offered", "wrote", "deadline_near", "match_ended", "challenge_accepted"


class NewsPage(Page):
    """An item is marked as new until the page is left."""

    def compose(self) -> ComposeResult:
        self._rows = Rows(id="news-list")
        yield Label(say("news.title"), classes="title")
        yield self._rows

    def redraw(self) -> None:
        self._rows.show(
            [self._row(item, text) for item in self.session.client.news if (text := news_text(item))], say("news.empty")
        )

    def leave(self) -> None:
        if self.session.client.unread_news:
            self.app.attempt(self.session.client.read_news, lambda why: None)

    def _row(self, item: NewsItem, sentence: str) -> Row:
        text = styled(
            (" " if item.read else "▸", "bold yellow"),
            (f"{day_text(item.at):<9}", "dim"),
            (sentence, "" if item.read else "bold"),
            (f" ({self.session.game_name(item.game)})", "dim"),
        )
        return Row(f"{item.kind} {item.subject}", text, partial(self._open, item))

    def _open(self, item: NewsItem) -> None:
        if challenge := self.session.challenges.get(item.subject):
            self.app.open(ChallengePage(challenge))
        elif item.kind in _OF_A_MATCH:
            self.app.navigation.watch(item.subject)
        elif item.round is not None:
            self.app.navigation.tournament(item.subject.partition("/")[0])
        elif item.user:
            self.app.open(ProfilePage(item.user.id))
