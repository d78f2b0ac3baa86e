"""Move generation."""

from __future__ import annotations

from typing import NamedTuple

from playhall.games.draughts.board import bits
from playhall.games.draughts.rules import Rules

Rays = tuple[tuple[int, ...], ...]


class Move(NamedTuple):
    """A step, or one route of a capture. `path` and `captured` hold square numbers; the rest are sets of squares."""

    path: tuple[int, ...]
    text: str
    captured: tuple[int, ...]
    origin: int
    target: int
    victims: int


class MoveFinder:
    """The tables for one rule set. A position is given as the mover's pieces, the opponent's, and all the kings."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        board = rules.board
        every = board.up + board.down
        forward = [board.down if seat == rules.top else board.up for seat in (0, 1)]
        reach = board.size if rules.kings_fly else 1
        self._man_steps = [
            {bit: [(move.target, move) for (move,) in self._steps_from(bit, way, 1)] for bit in board.square}
            for way in forward
        ]
        self._king_steps = {bit: self._steps_from(bit, every, reach) for bit in board.square}
        self._man_jumps = [self._jump_rays(every if rules.men_capture_backwards else way, 2) for way in forward]
        self._king_jumps = self._jump_rays(every, reach + 1)

    def legal(self, own: int, other: int, kings: int, seat: int) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
        """The legal moves, and every route of those that capture. Equivalent routes share the text of their move."""
        routes = self.routes(own, other, kings, seat)
        if not routes:
            return tuple(self.steps(own, other, kings, seat)), ()
        if len(routes) == 1 and self.rules.must_capture:
            return (routes[0],), (routes[0],)
        if self.rules.must_capture_most:
            most = max(len(route.captured) for route in routes)
            routes = [route for route in routes if len(route.captured) == most]
        routes.sort()
        captures: dict[tuple[int, int, int], Move] = {}
        for index, route in enumerate(routes):
            move = captures.setdefault((route.origin, route.target, route.victims), route)
            if move is not route:
                routes[index] = route._replace(text=move.text)
        steps = () if self.rules.must_capture else self.steps(own, other, kings, seat)
        return (*captures.values(), *steps), tuple(routes)

    def steps(self, own: int, other: int, kings: int, seat: int) -> list[Move]:
        """The moves that capture nothing, whether or not a capture forbids them."""
        board = self.rules.board
        empty = board.all ^ own ^ other
        short, long = board.down
        ahead = empty >> short | empty >> long if seat == self.rules.top else empty << short | empty << long
        man_steps = self._man_steps[seat]
        moves = []
        movers = own & (ahead | kings)
        while movers:
            bit = movers & -movers
            movers ^= bit
            if not bit & kings:
                for target, move in man_steps[bit]:
                    if target & empty:
                        moves.append(move)
                continue
            for ray in self._king_steps[bit]:
                for move in ray:
                    if not move.target & empty:
                        break
                    moves.append(move)
        return moves

    def routes(self, own: int, other: int, kings: int, seat: int) -> list[Move]:
        """Every way to capture to the end, whether or not it takes the most."""
        rules = self.rules
        empty = rules.board.all ^ own ^ other
        short, long = rules.board.down
        down = (empty >> short & other) >> short | (empty >> long & other) >> long
        up = (empty << short & other) << short | (empty << long & other) << long
        if rules.men_capture_backwards:
            jumpers = down | up
        else:
            jumpers = down | up & kings if seat == rules.top else up | down & kings
        jumpers = own & (jumpers | kings if rules.kings_fly else jumpers)
        routes: list[Move] = []
        if jumpers:
            for bit in bits(jumpers):
                rays = self._king_jumps if bit & kings else self._man_jumps[seat]
                routes += self._routes_from(bit, rays, other, empty | bit)
        return routes

    def _routes_from(self, origin: int, rays: dict[int, Rays], other: int, empty: int) -> list[Move]:
        # Victims never join `empty`: they stay in the way until the move is over. A man stays a man until then too,
        # which is why an English man, who captures only forwards, stops on the crowning row.
        square = self.rules.board.square
        routes = []
        partial: list[tuple[int, int, tuple[int, ...], tuple[int, ...]]] = [(origin, 0, (square[origin],), ())]
        while partial:
            at, victims, path, captured = partial.pop()
            jumps = _jumps(rays[at], other ^ victims, empty) if self.rules.captures_chain or not victims else []
            for victim, landing in jumps:
                partial.append((landing, victims | victim, (*path, square[landing]), (*captured, square[victim])))
            if victims and not jumps:
                routes.append(Move(path, "x".join(map(str, path)), captured, origin, at, victims))
        return routes

    def _steps_from(self, origin: int, shifts: tuple[int, ...], reach: int) -> tuple[tuple[Move, ...], ...]:
        board = self.rules.board

        def step(target: int) -> Move:
            path = board.square[origin], board.square[target]
            return Move(path, f"{path[0]}-{path[1]}", (), origin, target, 0)

        return tuple(tuple(map(step, ray[:reach])) for shift in shifts if (ray := board.ray(origin, shift)))

    def _jump_rays(self, shifts: tuple[int, ...], reach: int) -> dict[int, Rays]:
        board = self.rules.board
        return {
            bit: tuple(ray[:reach] for shift in shifts if len(ray := board.ray(bit, shift)) > 1) for bit in board.square
        }


def _jumps(rays: Rays, prey: int, empty: int) -> list[tuple[int, int]]:
    """Each victim that one jump along these rays can take, with each square to land on."""
    jumps = []
    for ray in rays:
        victim = 0
        for bit in ray:
            if bit & empty:
                if victim:
                    jumps.append((victim, bit))
            elif bit & prey and not victim:
                victim = bit
            else:
                break
    return jumps
