"""The news of slow matches. The players of a live match see it happen."""

from datetime import datetime

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context
from playhall.hall.matches.match import Match
from playhall.hall.news.alerts import Alert, AlertKind
from playhall.hall.news.service import News
from playhall.hall.people.person import Person
from playhall.hall.people.registry import People
from playhall.hall.slow.registry import SlowMatches
from playhall.hall.storage.dates import date
from playhall.hall.storage.entries import Agreed, Ended, Moved, TookBack
from playhall.hall.storage.news import NewsRow
from playhall.hall.storage.slow_matches import SlowMatch


class MatchNews:
    def __init__(self, context: Context, people: People, slow: SlowMatches, news: News) -> None:
        self._context = context
        self._people = people
        self._slow = slow
        self._news = news

    def saved(self, before: SlowMatch | None, summary: SlowMatch, now: Millis) -> None:
        if summary.status == "waiting":
            return
        if before is None or before.status == "waiting":
            for user in summary.users:
                self._add(summary, user, "match_began")
        elif summary.length > before.length and (match := self._slow.awake(summary.id)):
            match match.last_entry:
                case Moved(seat=seat):
                    mover = summary.users[seat]
                    self._news.drop(mover, "deadline_near", summary.id)
                    self._news.mark_read(mover, summary.id)
                    self._add(summary, _opponent(summary, mover), "moved")
                case TookBack():
                    for user in summary.users:
                        self._news.drop(user, "deadline_near", summary.id)
                case Agreed(seat=seat, kind="draw"):
                    self._add(summary, _opponent(summary, summary.users[seat]), "draw_offered")

    def turn_began(self, summary: SlowMatch, user: int, now: Millis) -> None:
        self._alert(summary, user, "your_turn", now)

    def deadline_near(self, summary: SlowMatch, user: int, now: Millis) -> None:
        self._add(summary, user, "deadline_near")
        self._alert(summary, user, "deadline_near", now)

    def said(self, match: Match, speaker: Person, hearer: Person, now: Millis) -> None:
        if match.slow:
            self._news.add(NewsRow(hearer.id, "wrote", match.id, match.sheet.setup.game, speaker.id))

    def ended(self, match: Match, now: Millis) -> None:
        ended, game = match.sheet.ended, match.sheet.setup.game
        if not (match.slow and ended):
            return
        for seat, person in match.people.items():
            if match.sheet.started_at is not None:
                opponent, result = match.people[1 - seat], _result(match, ended, seat)
                self._news.drop(person.id, "deadline_near", match.id)
                self._news.add(NewsRow(person.id, "match_ended", match.id, game, opponent.id, result, ended.reason))
            elif ended.reason == "expired":
                self._news.add(NewsRow(person.id, "table_expired", match.id, game))

    def _add(self, summary: SlowMatch, user: int, kind: str) -> None:
        self._news.add(NewsRow(user, kind, summary.id, summary.game, _opponent(summary, user)))

    def _alert(self, summary: SlowMatch, user: int, kind: AlertKind, now: Millis) -> None:
        person = self._people.get(_opponent(summary, user))
        opponent, due = person.user if person else None, self._due(summary, user)
        self._news.alerted(user, Alert(kind, summary.id, f"/match/{summary.id}", summary.game, opponent, due=due), now)

    def _due(self, summary: SlowMatch, user: int) -> datetime:
        turn = next(turn for turn in summary.turns if summary.players[turn.seat] == user)
        return date(self._context.deadlines.date_of(turn.due))


def _opponent(summary: SlowMatch, user: int) -> int:
    return next(other for other in summary.users if other != user)


def _result(match: Match, ended: Ended, seat: int) -> str:
    if ended.winners or ended.reason in match.game.double_losses:
        return "won" if seat in ended.winners else "lost"
    return "void" if ended.reason == "aborted" else "drawn"
