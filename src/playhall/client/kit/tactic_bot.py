"""A student's Swarm tactic as a bot: it is asked for each cell's step, and those are the seat's order."""

from pathlib import Path
from random import Random

from playhall.client.kit.turn import Fault, Turn
from playhall.games.swarm.team_orders import order_by
from playhall.tactic_file import TacticFault, TacticFile


class TacticBot:
    def __init__(self, path: Path, tactic: TacticFile) -> None:
        self._path, self._tactic = path, tactic
        self._match: str | None = None

    def __call__(self, turn: Turn) -> str:
        if turn.game != "swarm":
            raise Fault("crash", "is a tactic for Swarm.")
        try:
            # No match may depend on what the file's variables kept from another.
            if self._match not in (None, turn.match):
                self._tactic = TacticFile.load(self._path)
            self._match = turn.match
            return order_by(self._tactic, turn.view, turn.seat, Random(turn.seed))
        except TacticFault as fault:
            raise Fault(fault.reason, fault.text) from None
