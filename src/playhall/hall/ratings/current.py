"""A stored rating as it stands today: it grows less certain with each week in which its holder does not play."""

from playhall.hall.ratings.glicko import Strength, after_rest
from playhall.hall.storage.deviation import PROVISIONAL_DEVIATION, REST_PERIOD_MS
from playhall.hall.storage.puzzles import SolverRating
from playhall.hall.storage.writes import Rating
from playhall.protocol import values


def strength_at(rating: Rating | SolverRating, at: int) -> Strength:
    periods = max(0, at - rating.at) // REST_PERIOD_MS
    return after_rest(Strength(rating.rating, rating.deviation, rating.volatility), periods)


def shown_at(rating: Rating | SolverRating, at: int) -> values.Rating:
    deviation = strength_at(rating, at).deviation
    return values.Rating(round(rating.rating), round(deviation), deviation > PROVISIONAL_DEVIATION, rating.played)
