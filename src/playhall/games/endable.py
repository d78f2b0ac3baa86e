"""Lets a simple game be stopped from outside its rules."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import Any

from playhall.games.interface import Ended, Game, OptionValue, Outcome, View


class Endable(Game[Any]):
    """A game that leaves `Game.end` alone, taught to understand `Ended`. The game itself sees only its own states."""

    def __init__(self, game: Game[Any]) -> None:
        self.game = game
        # What has nothing to do with an ending is the game's own.
        for name in vars(Game).keys() - vars(Endable).keys() - {"check_turn"}:
            if not name.startswith("_"):
                setattr(self, name, getattr(game, name))

    def __reduce__(self) -> tuple[type[Endable], tuple[Game[Any]]]:
        # `options` may be a mapping proxy, which cannot be pickled.
        return Endable, (self.game,)

    @staticmethod
    def if_needed(game: Game[Any]) -> Game[Any]:
        return Endable(game) if type(game).end is Game.end else game

    def start(
        self,
        *,
        position: str | None = None,
        seed: int = 0,
        seats: int | None = None,
        options: Mapping[str, OptionValue] | None = None,
    ) -> Hashable:
        seats = self.seats[0] if seats is None else seats
        state: Hashable = self.game.start(position=position, seed=seed, seats=seats, options=options)
        return state

    def to_move(self, state: Hashable) -> tuple[int, ...]:
        return () if isinstance(state, Ended) else self.game.to_move(state)

    def legal(self, state: Hashable, seat: int) -> list[str] | None:
        return self.game.legal(state, seat) if seat in self.to_move(state) else []

    def play(self, state: Hashable, seat: int, move: str) -> Any:
        self.check_turn(state, seat)
        return self.game.play(state, seat, move)

    def outcome(self, state: Hashable) -> Outcome | None:
        return state.outcome if isinstance(state, Ended) else self.game.outcome(state)

    def view(self, state: Hashable, seat: int | None) -> View:
        return self.game.view(_own(state), seat)

    def position(self, state: Hashable) -> str | None:
        return self.game.position(_own(state))

    def swapped_position(self, state: Hashable) -> str | None:
        return self.game.swapped_position(_own(state))

    def parse(self, state: Hashable, seat: int, text: str) -> str:
        self.check_turn(state, seat)
        return self.game.parse(state, seat, text)

    def replay(self, state: Hashable, seat: int, move: str) -> Any:
        self.check_turn(state, seat)
        return self.game.replay(state, seat, move)

    def forfeit(self, state: Hashable, seat: int, reason: str) -> Any:
        return self.game.forfeit(_own(state), seat, reason)

    def end(self, state: Hashable, outcome: Outcome) -> Ended:
        return Ended(_own(state), outcome)

    def leaders(self, state: Hashable) -> tuple[int, ...] | None:
        return self.game.leaders(_own(state))

    def visible(self, state: Hashable, index: int, viewer: int | None) -> bool:
        return isinstance(state, Ended) or self.game.visible(state, index, viewer)

    def finished(self, state: Hashable, seat: int) -> bool:
        return not isinstance(state, Ended) and self.game.finished(state, seat)

    def deadline_ms(self, state: Hashable) -> int | None:
        return None if isinstance(state, Ended) else self.game.deadline_ms(state)

    def default_move(self, state: Hashable, seat: int) -> str:
        self.check_turn(state, seat)
        return self.game.default_move(state, seat)


def _own(state: Hashable) -> Any:
    return state.state if isinstance(state, Ended) else state
