from collections import Counter
from random import Random

import pytest

from playhall.hall.club.entrants import MembersOfEntrants
from playhall.hall.club.ratings import careers_after, rated_games, rating_list
from playhall.hall.ratings.glicko import Strength, after_period, after_rest
from tests.hall.club.history import WEEK_MS, club_history


def counted_apart(members, events):
    """Straight from the rules in docs/player/ratings.md."""
    held = {each.id: Strength(each.rating, 100) if each.rating else Strength() for each in members}
    played, last_week = Counter(), {}
    for week, event in enumerate(events):
        for board in event.boards:
            ids = [event.entrants[number - 1].member for number in board.entrants]
            if len(ids) < 2 or None in ids or board.reason == "forfeit" or board.result is None:
                continue
            before = [after_rest(held[id], week - last_week.get(id, week)) for id in ids]
            for seat, id in enumerate(ids):
                held[id] = after_period(before[seat], [(before[1 - seat], board.points(board.players[seat]))])
                played[id], last_week[id] = played[id] + 1, week
    return {id: (round(held[id].rating), count) for id, count in played.items()}


@pytest.mark.parametrize("seed", range(5))
def test_the_list_equals_a_separate_count(seed):
    members, events = club_history(Random(seed), members=30, events=20)
    games = (game for event in events for game in rated_games(event, MembersOfEntrants(members)))
    rows = rating_list(careers_after(games)["draughts"], members, 20 * WEEK_MS)
    assert {row.member: (row.rating, row.played) for row in rows} == counted_apart(members, events)
    assert [row.rank for row in rows] == [1 + sum(other.rating > row.rating for other in rows) for row in rows]
    assert len(rows) == 30
