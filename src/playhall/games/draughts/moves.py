"""Move generation."""

from __future__ import annotations

from playhall.games.draughts.board import bits
from playhall.games.draughts.rules import Rules
from playhall.games.draughts.state import Move

Path = tuple[int, ...]
Rays = tuple[tuple[int, ...], ...]


class MoveFinder:
    """The tables for one rule set. A position is given as the mover's pieces, the opponent's, and all the kings."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        board = rules.board
        every = board.up + board.down
        forward = [board.down if seat == rules.top else board.up for seat in (0, 1)]
        reach = board.size if rules.kings_fly else 1
        self._far_rows = rules.crowning_row(0), rules.crowning_row(1)
        self._man_steps = [
            {bit: [(move.target, move) for (move,) in self._steps_from(bit, way, 1, far_row)] for bit in board.square}
            for way, far_row in zip(forward, self._far_rows, strict=True)
        ]
        self._king_steps = {bit: self._steps_from(bit, every, reach, 0) for bit in board.square}
        self._man_jumps = [self._jump_rays(every if rules.men_capture_backwards else way, 2) for way in forward]
        self._king_jumps = self._jump_rays(every, reach + 1)

    def legal(self, own: int, other: int, kings: int, seat: int) -> tuple[tuple[Move, ...], tuple[Move, ...]]:
        """The legal moves, and every route of those that capture. Equivalent routes share the text of their move."""
        routes = self.routes(own, other, kings, seat)
        if not routes:
            return tuple(self.steps(own, other, kings, seat)), ()
        if len(routes) == 1 and self.rules.must_capture:
            return (routes[0],), (routes[0],)
        for priority in self.rules.priorities:
            routes = priority.keep(routes, kings, self.rules.board)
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
        """Every way to capture to the end, whether or not a priority rules it out."""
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
                if bit & kings:
                    routes += self._routes_from(bit, self._king_jumps, other, empty | bit, 0)
                else:
                    prey = other if rules.men_capture_kings else other & ~kings
                    routes += self._routes_from(bit, self._man_jumps[seat], prey, empty | bit, self._far_rows[seat])
        return routes

    def _routes_from(self, origin: int, rays: dict[int, Rays], prey: int, empty: int, far_row: int) -> list[Move]:
        # Victims never join `empty`: they stay in the way until the move is over.
        square, crowning = self.rules.board.square, self.rules.crowning
        routes = []
        partial: list[tuple[int, int, Path, Path, bool]] = [(origin, 0, (square[origin],), (), False)]
        while partial:
            at, victims, path, captured, crowned = partial.pop()
            if crowned or (at & far_row and crowning.at_once):
                crowned = True
                jumps = _jumps(self._king_jumps[at], prey ^ victims, empty) if crowning.goes_on else []
            else:
                jumps = _jumps(rays[at], prey ^ victims, empty) if self.rules.captures_chain or not victims else []
            for victim, to in jumps:
                partial.append((to, victims | victim, (*path, square[to]), (*captured, square[victim]), crowned))
            if victims and not jumps:
                text = "x".join(map(str, path))
                routes.append(Move(path, text, captured, origin, at, victims, crowned or bool(at & far_row)))
        return routes

    def _steps_from(
        self, origin: int, shifts: tuple[int, ...], reach: int, far_row: int
    ) -> tuple[tuple[Move, ...], ...]:
        board = self.rules.board

        def step(target: int) -> Move:
            path = board.square[origin], board.square[target]
            return Move(path, f"{path[0]}-{path[1]}", (), origin, target, 0, bool(target & far_row))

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
