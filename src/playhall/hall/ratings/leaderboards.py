"""Leaderboards, and a person's ratings over time."""

from playhall.hall.core.clock import Millis
from playhall.hall.core.context import Context, named_game
from playhall.hall.core.handlers import handles
from playhall.hall.people.person import Session
from playhall.hall.people.registry import People
from playhall.hall.ratings.current import shown_at
from playhall.hall.storage.dates import date
from playhall.hall.storage.read_requests import PAGE_SIZE, PastRatings, RankedUsers
from playhall.hall.storage.writes import RatingPoint
from playhall.protocol import commands, replies


class Leaderboards:
    def __init__(self, context: Context, people: People) -> None:
        self._context = context
        self._people = people

    @handles(commands.Leaderboard)
    def leaderboard(self, session: Session, command: commands.Leaderboard, now: Millis) -> replies.Leaderboard:
        named_game(self._context.games, command.game)
        at = self._context.calendar()
        page = self._people.load(self._context.read(self._request(session.person.id, command)))
        people = [each for each in [*page.values()][:PAGE_SIZE] if not each.deleted]
        rows = [
            replies.Ranked(rank, person.user, shown_at(person.rating(command.game), at))
            for rank, person in enumerate(people, command.page * PAGE_SIZE + 1)
        ]
        return replies.Leaderboard(rows, len(page) > PAGE_SIZE)

    def _request(self, viewer: int, command: commands.Leaderboard) -> RankedUsers:
        membership = self._context.membership
        teachers = membership.roll(own).teachers if (own := membership.confined_to(viewer)) else None
        classes = membership.classes_met_by(viewer)
        return RankedUsers(command.game, command.page, self._context.minute(), classes, teachers)

    @handles(commands.RatingHistory)
    def history(self, session: Session, command: commands.RatingHistory, now: Millis) -> replies.RatingHistory:
        named_game(self._context.games, command.game)
        named = command.user is not None or command.name is not None
        person = self._people.target_of(command) if named else session.person
        past = self._context.read(PastRatings(person.id, command.game))
        lowest, highest = (None if each is None else round(each) for each in (past.lowest, past.highest))
        return replies.RatingHistory([_point(point, before) for point, before in past.points], lowest, highest)


def _point(point: RatingPoint, before: float) -> replies.RatingPoint:
    rating = round(point.rating)
    return replies.RatingPoint(point.played, rating, round(point.deviation), date(point.at), rating - round(before))
