"""The process that plays one of Swarm's own tactics in a contest."""

import sys
from random import Random

from playhall.client.kit.runner import Runner
from playhall.games.swarm.tactics import TACTICS
from playhall.games.swarm.team_orders import order_by


def main() -> None:
    tactic = TACTICS[sys.argv[1]]
    Runner().serve(lambda turn: order_by(tactic, turn.view, turn.seat, Random(turn.seed)), ["swarm"])
