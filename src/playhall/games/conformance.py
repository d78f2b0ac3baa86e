"""Plays a game at random and checks the laws of the interface. For the tests of any package that offers a game.

>>> from playhall.games import load
>>> check_game(load("oware"), playouts=1)
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from playhall.games import laws
from playhall.games.checked import CheckedGame, GameFault
from playhall.games.described_checks import BadBoard
from playhall.games.interface import Game, OptionValue

__all__ = ["check_game"]

Moves = Callable[[Any, int, Random], str]


def check_game(
    game: Game[Any], *, playouts: int = 10, seed: int = 0, moves: Moves | None = None, max_plies: int = 10_000
) -> None:
    """Raise `AssertionError`, naming the law and the moves that led there, if the game breaks one.

    The playouts go through every number of seats, with options drawn at random. Where `legal` is None,
    `moves(state, seat, rng)` must give a move that the game accepts. A playout must end within `max_plies`.
    """
    rng = Random(seed)
    try:
        game = CheckedGame.of(game)
        for index in range(playouts):
            options = {name: rng.choice(option.choices) for name, option in game.options.items()} if index else {}
            _Playout(game, game.seats[index % len(game.seats)], options, rng).run(moves, max_plies)
    except GameFault as fault:
        raise AssertionError(f"The hall would find {fault}.") from fault.__context__


class _Playout:
    def __init__(self, game: CheckedGame, seats: int, options: Mapping[str, OptionValue], rng: Random) -> None:
        self.game = game
        self.rng = rng
        self.match = laws.Match(game, seats, options, seed=rng.getrandbits(32))

    def run(self, moves: Moves | None, max_plies: int) -> None:
        match = self.match
        self.check(laws.OF_THE_START)
        state = replayed = match.start()
        while True:
            self.check(laws.OF_A_STATE, state)
            if self.game.outcome(state) is not None:
                self.check(laws.OF_THE_END, state, replayed)
                return
            if len(match.moves) >= max_plies:
                raise self.broken("a match ends", f"it still goes on after {max_plies} plies")
            self.check(laws.OF_AN_OPEN_STATE, state, replayed)
            seat = self.rng.choice(self.game.to_move(state))
            move = self.pick(state, seat, moves)
            match.moves.append((seat, move))
            self.check(laws.OF_A_MOVE, state, seat, move)
            stored = self.game.parse(state, seat, move)
            state, replayed = self.game.play(state, seat, move), self.game.replay(replayed, seat, stored)

    def pick(self, state: Any, seat: int, moves: Moves | None) -> str:
        if legal := self.game.legal(state, seat):
            return str(self.rng.choice(legal))
        if moves is None:
            raise TypeError("This game's moves are free text, so check_game needs `moves` to supply them.")
        return moves(state, seat, self.rng)

    def check(self, group: Sequence[Callable[..., None]], *subject: Any) -> None:
        for law in group:
            try:
                law(self.match, *subject)
            except GameFault as fault:
                if isinstance(fault.__context__, BadBoard):
                    raise self.broken("a described board is well formed", str(fault.__context__)) from None
                cause = f"the hall would find {fault}" + (f" ({fault.__context__!r})" if fault.__context__ else "")
                raise self.broken(law.__name__, cause) from fault.__context__
            except Exception as error:
                cause = str(error) if isinstance(error, laws.Broken) else f"it raised {error!r}"
                raise self.broken(law.__name__, cause) from error

    def broken(self, law: str, cause: str) -> AssertionError:
        match = self.match
        return AssertionError(
            f"{self.game.id} breaks the law that {law.replace('_', ' ')}: {cause}.\n"
            f"Start: seed={match.seed}, seats={match.seats}, options={match.options}\n"
            f"Moves, as (seat, move): {match.moves}"
        )
