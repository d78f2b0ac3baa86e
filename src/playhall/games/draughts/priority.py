"""Which captures a player may choose among. A game applies its priorities in order."""

from collections.abc import Callable
from dataclasses import dataclass

from playhall.games.draughts.board import Board
from playhall.games.draughts.state import Move


@dataclass(frozen=True, slots=True)
class Priority:
    reason: str
    """Why a route that it rules out is refused."""
    keep: Callable[[list[Move], int, Board], list[Move]]
    """The routes that it allows, out of those still allowed, given the kings' squares."""


def _most_pieces(routes: list[Move], kings: int, board: Board) -> list[Move]:
    most = max([len(route.captured) for route in routes])
    return [route for route in routes if len(route.captured) == most]


def _with_king(routes: list[Move], kings: int, board: Board) -> list[Move]:
    return [route for route in routes if route.origin & kings] or routes


def _most_kings(routes: list[Move], kings: int, board: Board) -> list[Move]:
    most = max((route.victims & kings).bit_count() for route in routes)
    return [route for route in routes if (route.victims & kings).bit_count() == most]


def _earliest_king(routes: list[Move], kings: int, board: Board) -> list[Move]:
    orders = {route: [bool(board.bit[square] & kings) for square in route.captured] for route in routes}
    earliest = max(orders.values())
    return [route for route in routes if orders[route] == earliest]


def _land_to_go_on(routes: list[Move], kings: int, board: Board) -> list[Move]:
    going_on = {
        (route.path[:jump], route.captured[:jump]) for route in routes for jump in range(1, len(route.captured))
    }
    return [route for route in routes if (route.path[:-1], route.captured) not in going_on]


MOST_PIECES = Priority("must_capture_most", _most_pieces)
WITH_KING = Priority("must_capture_with_king", _with_king)
MOST_KINGS = Priority("must_capture_most_kings", _most_kings)
EARLIEST_KING = Priority("must_capture_king_first", _earliest_king)
LAND_TO_GO_ON = Priority("must_land_to_go_on", _land_to_go_on)
"""A flying king may not stop behind a victim if it could go on capturing from another square behind it."""
