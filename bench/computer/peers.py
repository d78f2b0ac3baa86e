"""Plays level 6 against another engine at equal CPU time, and prints its score with a 95% interval.

Needs the `engines` and `bench` extras. Set the peer up with one thread and no opening book.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import closing
from random import Random
from time import process_time
from typing import Any, Protocol

import psutil

from bench.computer.checkerboard import CheckerBoardEngine
from bench.computer.duels import Score, balanced_openings, computer, play, points_of, prepare_strongest
from playhall.cli.bots.outside_engine import OutsideEngine
from playhall.client.kit.engine_program import Answer
from playhall.client.kit.turn import Fault
from playhall.engines.compiled import GAMES
from playhall.engines.compiled.engine import engine_for
from playhall.engines.strongest import STRONGEST
from playhall.games import Game, load

_ERRORS_IN_95 = 1.96
_WARMING_OPENINGS = 2
"""Played first and not counted, so that a peer's just-in-time compiler has done its work."""
_CATCHING_UP_MOVES = 100
"""Time used too much or too little is made up over about so many moves."""


class Contestant(Protocol):
    def new_game(self) -> None:
        """Empties its transposition table."""

    def cpu_seconds(self) -> float: ...

    def answer(self, state: Any, moves: Sequence[str], seconds: float) -> Answer: ...

    def close(self) -> None: ...


class Strongest:
    def __init__(self, game: Game[Any], rng: Random) -> None:
        prepare_strongest(game)
        self._game, self._rng, self._engine = game, rng, engine_for(game)

    def new_game(self) -> None:
        self._engine.forget()

    def cpu_seconds(self) -> float:
        return process_time()

    def answer(self, state: Any, moves: Sequence[str], seconds: float) -> Answer:
        move = computer(self._game, STRONGEST, seconds, self._rng)(state, moves)
        return Answer(move, int(self._engine.memory["nodes"]))

    def close(self) -> None:
        pass


class Outside:
    """A Hub or UCI engine."""

    def __init__(self, player: str, game: Game[Any]) -> None:
        self._game, self._engine = game, OutsideEngine(player, game)
        self._processes: list[psutil.Process] = []

    def new_game(self) -> None:
        self._engine.new_game()
        self._engine.play(None, [], 0)  # It has cleared its table once it answers, and none of that is on its clock.
        self._processes = psutil.Process().children(recursive=True)

    def cpu_seconds(self) -> float:
        try:
            return sum(sum(process.cpu_times()[:2]) for process in self._processes)
        except psutil.NoSuchProcess:
            raise Fault("crash", "ended") from None

    def answer(self, state: Any, moves: Sequence[str], seconds: float) -> Answer:
        answer = self._engine.play(None, moves, seconds)
        if answer.move not in (self._game.legal(state, state.turn) or ()):
            raise Fault("illegal_move", f"played {answer.move!r} in {self._game.position(state)}")
        return answer

    def close(self) -> None:
        self._engine.close()


class Timed:
    """A player that asks its engine for more or less time, so that the CPU time it really uses has the mean `aim()`.

    A forced move is played for it, and counts for nothing.
    """

    def __init__(self, game: Game[Any], engine: Contestant, aim: Callable[[], float]) -> None:
        self._game, self._engine, self._aim = game, engine, aim
        self.moves, self.seconds, self.nodes = 0, 0.0, 0

    def __call__(self, state: Any, moves: Sequence[str]) -> str:
        legal = self._game.legal(state, state.turn) or ()
        if len(legal) == 1:
            return legal[0]
        aim = self._aim()
        asked = aim + (aim * self.moves - self.seconds) / _CATCHING_UP_MOVES
        began = self._engine.cpu_seconds()
        answer = self._engine.answer(state, moves, min(max(asked, aim / 4), aim * 4))
        self.seconds += self._engine.cpu_seconds() - began
        self.moves += 1
        self.nodes += answer.nodes or 0
        return answer.move

    def __str__(self) -> str:
        speed = f"{self.nodes / self.seconds / 1e6:.1f} million" if self.nodes else "an unreported number of"
        return f"{1000 * self.seconds / self.moves:.1f} ms of CPU a move, and {speed} positions a second"


class Duel:
    def __init__(self, game: Game[Any], ours: Contestant, peer: Contestant, seconds: float) -> None:
        self._game, self._engines = game, (ours, peer)
        self.peer = theirs = Timed(game, peer, lambda: seconds)
        # Some peers never stop before a certain depth, so ours follows what the peer uses, not what it is asked.
        self.ours = Timed(game, ours, lambda: theirs.seconds / theirs.moves if theirs.seconds else seconds)
        self.points: list[float] = []
        self.forfeits = 0

    def play_both_sides(self, opening: Sequence[str]) -> None:
        """If the peer forfeits, neither game of the opening counts."""
        try:
            self.points += [self._play(opening, seat) for seat in (0, 1)]
        except Fault as fault:
            self.forfeits += 1
            print(f"After {' '.join(opening)}, the peer {fault}", file=sys.stderr)

    def _play(self, opening: Sequence[str], seat: int) -> float:
        for engine in self._engines:
            engine.new_game()
        players = (self.peer, self.ours) if seat else (self.ours, self.peer)
        return points_of(seat, play(self._game, players, opening))


def _peer(name: str, game: Game[Any]) -> Contestant:
    kind, _, library = name.partition(":")
    return CheckerBoardEngine(library, game) if kind == "checkerboard" else Outside(name, game)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=sorted(GAMES))
    parser.add_argument("peer", help="hub:COMMAND, uci:COMMAND or checkerboard:LIBRARY")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--move-time", type=float, default=0.02, help="seconds of CPU")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    game, rng = load(arguments.game), Random(arguments.seed)
    try:
        peer = _peer(arguments.peer, game)
        peer.new_game()
    except (ValueError, OSError, Fault) as error:
        parser.error(f"{arguments.peer}: {error}")
    with closing(peer):
        ours, lines = Strongest(game, rng), balanced_openings(game, max(2, arguments.games // 2), rng)
        warming, duel = (Duel(game, ours, peer, arguments.move_time) for _ in range(2))
        for opening in lines[:_WARMING_OPENINGS]:
            warming.play_both_sides(opening)
        for opening in lines:
            duel.play_both_sides(opening)
            print(f"{sum(duel.points):g} of {len(duel.points)}", end="\r", file=sys.stderr, flush=True)
    if len(duel.points) < 4:
        sys.exit("The peer forfeited too many games for a score.")
    print(f"{game.id}: level {STRONGEST} scores {Score(duel.points).text(_ERRORS_IN_95)}, with a 95% interval")
    print(f"openings left out because the peer forfeited: {duel.forfeits}")
    print(f"level {STRONGEST}: {duel.ours}")
    print(f"the peer: {duel.peer}")


if __name__ == "__main__":
    main()
