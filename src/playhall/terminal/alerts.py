"""What the terminal does unasked, on any page: it goes to a match that begins, and tells of endings and news."""

from __future__ import annotations

from typing import TYPE_CHECKING

from playhall.client import Match
from playhall.locales import say
from playhall.terminal.session import Session
from playhall.wording.news import news_text
from playhall.wording.status import outcome_text

if TYPE_CHECKING:
    from playhall.terminal.app import Terminal

ENDING_SECONDS = 60


class Alerts:
    def __init__(self, app: Terminal, session: Session) -> None:
        self._app = app
        self._session = session
        self._playing: dict[str, Match] = {}
        self._latest_news = next(iter(session.client.news), None)

    def follow(self) -> None:
        """Call it after any change to the session."""
        self._follow_matches()
        self._tell_news()

    def _follow_matches(self) -> None:
        """Go to a live match that has begun, and tell of one that has ended under another page."""
        for match in list(self._playing.values()):
            if outcome := match.state.outcome:
                del self._playing[match.id]
                if match is not self._app.shown_match:
                    headline, detail = outcome_text(outcome, match.info.players, match.seat)
                    game = self._session.game_name(match.info.game)
                    self._app.tell(say("tray.ended", game=game, headline=headline, detail=detail), ENDING_SECONDS)
                    self._app.bell()
        for match in self._session.client.live_matches:
            if match.state.status == "playing" and match.id not in self._playing:
                self._playing[match.id] = match
                self._app.open_match(match)
                self._app.bell()

    def _tell_news(self) -> None:
        """In a quiet note, unless the page shows it already or a live match wants all of the attention."""
        latest, told = next(iter(self._session.client.news), None), self._latest_news
        if latest and (told is None or latest.at > told.at):
            self._latest_news = latest
            shown = self._app.shown_match and self._app.shown_match.id == latest.subject
            if not (latest.read or shown or self._app.is_at_live_board) and (text := news_text(latest)):
                self._app.tell(text)
