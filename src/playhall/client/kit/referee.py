"""One match between two bots' processes, with no hall."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from time import monotonic
from typing import Any

from playhall.client.kit.program import Program
from playhall.client.kit.turn import Fault, Turn
from playhall.games import Game, IllegalMove, Outcome
from playhall.games.quoting import quoted
from playhall.protocol.events import Played
from playhall.protocol.values import Options

RESERVE_SECONDS = 2.0
"""By how much a bot's moves may run over, in all, in one match. A busy computer delays any process now and then."""
STARTING_SECONDS = 5
"""Extra for a command's first move, as there is no telling when it has loaded."""
_BUDGET_SHARE = 0.9


@dataclass(frozen=True, slots=True)
class Terms:
    game: Game[Any]
    options: Options
    move_time: float
    opening: int
    """How many plies are played at random first, in a game that lists its moves and has no secrets."""


@dataclass(frozen=True, slots=True)
class Loss:
    """A match lost by a fault."""

    seat: int
    reason: str
    text: str
    stderr: list[str]


class Referee:
    """It asks one seat at a time, even where they move together, so that a match takes one core."""

    def __init__(
        self,
        terms: Terms,
        id: str,
        seed: int,
        programs: Sequence[Program],
        reserves: list[float],
        position: str | None = None,
    ) -> None:
        self.moves: list[tuple[int, str]] = []
        self.loss: Loss | None = None
        self._terms = terms
        self._game = game = terms.game
        self._id = id
        self._programs = programs
        self._reserves = reserves
        self._chance = Random(f"turns {seed}")
        self._position = position
        self._state = game.start(position=position, seed=seed, seats=len(programs), options=terms.options)
        self._reference = game.reference(terms.options)
        self._seen: list[list[Played]] = [[] for _ in programs]

    async def play(self) -> Outcome:
        game = self._game
        self._open()
        for program in self._programs:
            program.stderr.clear()
        while (outcome := game.outcome(self._state)) is None:
            for seat in game.to_move(self._state):
                if seat in game.to_move(self._state):
                    await self._take_turn(seat)
        return outcome

    def _open(self) -> None:
        game = self._game
        for _ in range(0 if game.has_secrets else self._terms.opening):
            for seat in game.to_move(self._state)[:1]:
                legal = game.legal(self._state, seat) or []
                if moves := [move for move in legal if game.outcome(game.play(self._state, seat, move)) is None]:
                    self._make(seat, self._chance.choice(moves))

    async def _take_turn(self, seat: int) -> None:
        try:
            move = await self._ask(seat)
            try:
                self._make(seat, move)
            except IllegalMove as refusal:
                raise Fault("illegal_move", f"played {quoted(move)}: {refusal}") from None
        except Fault as fault:
            program, text = self._programs[seat], str(fault)
            await program.close()
            if program.games and self._game.id not in program.games:
                text = f"{text.removesuffix('.')}. Its GAMES has no {self._game.id}."
            self.loss = Loss(seat, fault.reason, text, list(program.stderr))
            self._state = self._game.forfeit(self._state, seat, fault.reason)

    async def _ask(self, seat: int) -> str:
        program, allowed = self._programs[seat], self._terms.move_time
        if not program.running and not program.command.greets:
            allowed += STARTING_SECONDS
        await program.start()
        turn, began = self._turn(seat), monotonic()
        try:
            async with asyncio.timeout(allowed + self._reserves[seat]):
                move = await program.ask(turn)
        except TimeoutError:
            raise Fault("time", f"ran out of time, at {self._terms.move_time:g} s a move") from None
        self._reserves[seat] = max(0, self._reserves[seat] - max(0, monotonic() - began - allowed))
        return move

    def _make(self, seat: int, text: str) -> None:
        game = self._game
        move = game.parse(self._state, seat, text)
        self._state = game.play(self._state, seat, move)
        for viewer, seen in enumerate(self._seen):
            shown = viewer == seat or game.visible(self._state, len(self.moves), viewer)
            seen.append(Played(seat, move if shown else None))
        self.moves.append((seat, move))

    def _turn(self, seat: int) -> Turn:
        game, terms = self._game, self._terms
        return Turn(
            match=self._id,
            game=game.id,
            seat=seat,
            seats=len(self._programs),
            view=game.view(self._state, seat),
            legal=game.legal(self._state, seat),
            moves=self._seen[seat],
            time_left=terms.move_time,
            budget=terms.move_time * _BUDGET_SHARE,
            start=self._position,
            options=terms.options,
            reference=self._reference,
            seed=self._chance.getrandbits(31),
        )
