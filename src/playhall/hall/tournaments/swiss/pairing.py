"""Choosing between the two ways to pair."""

from contextlib import suppress

from playhall.hall.tournaments.stored import Pair
from playhall.hall.tournaments.swiss.field import Field


def pair(field: Field, dutch: bool = True) -> list[Pair]:
    """The next round, from the top table down. The same field always gives the same round."""
    # Each import takes longer than most pairings, so only the one that is needed is made.
    if dutch:
        with suppress(ImportError):
            from playhall.hall.tournaments.swiss.dutch import pair_dutch

            if pairs := pair_dutch(field):
                return pairs
    from playhall.hall.tournaments.swiss.cheapest import pair_cheapest

    return pair_cheapest(field)
