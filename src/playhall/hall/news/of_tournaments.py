"""The news of tournaments."""

from msgspec.structs import replace

from playhall.hall.core.clock import Millis
from playhall.hall.news.alerts import Alert
from playhall.hall.news.service import News
from playhall.hall.people.person import Person
from playhall.hall.storage.news import NewsRow
from playhall.hall.tournaments.schedule.arrangements import Pairing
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

    def notice_posted(self, tournament: Tournament, author: Person) -> None:
        settings = tournament.settings
        row = NewsRow(0, "notice_posted", tournament.id, settings.setup.game, author.id, round=tournament.row.round)
        for entrant in tournament.field():
            if entrant.stays and entrant.user_id not in (None, author.id):
                self._news.add(replace(row, user_id=entrant.user_id), settings.name)

    def arranged(self, kind: str, pairing: Pairing, player: Person) -> None:
        tournament, board = pairing
        opponent, settings = tournament.people[pairing.opponent_number(player)], tournament.settings
        subject = f"{tournament.id}/{board.number}"
        row = NewsRow(opponent.id, kind, subject, settings.setup.game, player.id, round=board.round)
        self._news.add(row, settings.name)
