"""What arbiters send to change a tournament's settings, and for those who miss a round."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from playhall.protocol.tournament_commands import TournamentCommand
from playhall.protocol.tournaments import ByeWorth, PointsSystem, TieBreaks
from playhall.protocol.values import Clock, Options, Spectators

Round = Annotated[int, Meta(ge=1, le=30)]


class ChangeTournament(TournamentCommand, tag="change_tournament"):
    """Makes all of the changes that are given, or none. Each field is as in `create_tournament`."""

    name: str | UnsetType = UNSET
    rounds: Round | UnsetType = UNSET
    points: PointsSystem | UnsetType = UNSET
    tie_breaks: TieBreaks | UnsetType | None = UNSET
    missed_rounds: ByeWorth | UnsetType = UNSET
    double: bool | UnsetType = UNSET
    minutes: Annotated[int, Meta(ge=1, le=720)] | UnsetType = UNSET
    first_move: Annotated[float, Meta(ge=1, le=86_400)] | UnsetType = UNSET
    automatic: bool | UnsetType = UNSET
    rest: Annotated[float, Meta(ge=0, le=86_400)] | UnsetType = UNSET
    round_time: Annotated[float, Meta(ge=60, le=31_536_000)] | UnsetType = UNSET
    guests: bool | UnsetType = UNSET
    bots: bool | UnsetType = UNSET
    late_entry: bool | UnsetType = UNSET
    listed: bool | UnsetType = UNSET
    real_boards: bool | UnsetType = UNSET
    season: str | UnsetType = UNSET
    clock: Clock | UnsetType | None = UNSET
    options: Options | UnsetType = UNSET
    spectators: Spectators | UnsetType = UNSET
    rated: bool | UnsetType = UNSET


class RequestBye(TournamentCommand, tag="request_bye"):
    """Leaves an entrant out of a round to come."""

    entrant: int
    round: Round
    worth: ByeWorth | None
    """`half` is a draw's points. With None, the request is withdrawn."""


class SeatLatecomer(TournamentCommand, tag="seat_latecomer"):
    """Pairs an entrant with the holder of the present round's bye, or else gives them that bye."""

    entrant: int


AnyScoringCommand = ChangeTournament | RequestBye | SeatLatecomer
