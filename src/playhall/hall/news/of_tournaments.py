"""The news of tournaments."""

from playhall.hall.core.clock import Millis
from playhall.hall.news.alerts import Alert
from playhall.hall.news.service import News
from playhall.hall.storage.news import NewsRow
from playhall.hall.tournaments.tournament import Tournament


class TournamentNews:
    def __init__(self, news: News) -> None:
        self._news = news

    def round_began(self, tournament: Tournament, now: Millis) -> None:
        """Those who have a board to play are told."""
        id, name, game = tournament.id, tournament.settings.name, tournament.settings.setup.game
        round = tournament.announced
        alert = Alert("round_began", id, f"/tournament/{id}", game, tournament_name=name, round=round)
        for entrant in tournament.field():
            if entrant.user_id is not None and tournament.index.undecided_of(entrant.number):
                self._news.add(NewsRow(entrant.user_id, "round_began", id, game, round=round), name)
                self._news.alerted(entrant.user_id, alert, now)
