"""Telling Czech draughts, which Playhall lacks, from Russian. They are written alike, and many games fit both."""

from dataclasses import replace
from functools import cache

from playhall.games.draughts import DraughtsGame
from playhall.games.draughts.priority import LAND_TO_GO_ON, WITH_KING
from playhall.games.draughts.rules import ENDS_THE_MOVE, RUSSIAN
from playhall.records.drafts import Draft
from playhall.records.lines import Unplayable, play
from playhall.records.squares import Squares

CZECH = "czech"


class _Czech(DraughtsGame):
    rules = replace(RUSSIAN, men_capture_backwards=False, priorities=(LAND_TO_GO_ON, WITH_KING), crowning=ENDS_THE_MOVE)


@cache
def _squares() -> Squares:
    return Squares(_Czech())


def fits_czech(draft: Draft) -> bool:
    squares, fen = _squares(), draft.fen()
    try:
        play(squares, squares.game.start(position=squares.position(fen)[0] if fen else None), draft.main, [])
    except (Unplayable, ValueError):
        return False
    return True
