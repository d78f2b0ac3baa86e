"""What clients send about tournaments."""

from typing import Annotated

from msgspec import Meta, field

from playhall.protocol.command import Command
from playhall.protocol.tournaments import Action, BoardResult, ByeWorth, Moment, PointsSystem, TieBreaks
from playhall.protocol.values import Clock, Days, Options, Page, Spectators


class CreateTournament(Command, tag="create_tournament"):
    name: str
    game: str
    format: str
    clock: Clock | None = None
    options: Options | None = None
    rated: bool = False
    spectators: Spectators | None = None
    rounds: Annotated[int, Meta(ge=1, le=30)] | None = None
    double: bool = False
    first_move: Annotated[float, Meta(ge=1, le=86_400)] = 120
    automatic: bool = True
    rest: Annotated[float, Meta(ge=0, le=86_400)] = 15
    round_time: Annotated[float, Meta(ge=60, le=31_536_000)] = 604_800
    guests: bool | None = None
    bots: bool = False
    late_entry: bool = True
    listed: bool = False
    days: Days | None = None
    class_: str | None = field(default=None, name="class")
    words: str | None = None
    position: str | None = None
    minutes: Annotated[int, Meta(ge=1, le=720)] | None = None
    season: str = ""
    starts_at: Moment | None = None
    weekly: bool = False
    time_zone: str = "UTC"
    deadline_day: Annotated[int, Meta(ge=1, le=7)] | None = None
    deadline_hour: Annotated[int, Meta(ge=0, le=23)] = 20
    real_boards: bool = False
    points: PointsSystem = "1-0.5-0"
    tie_breaks: TieBreaks | None = None
    missed_rounds: ByeWorth = "zero"


class Tournaments(Command, tag="tournaments"):
    finished: bool = False
    page: Page = 0


class FindTournament(Command):
    """About the tournament with this id, or else this code."""

    tournament: str | None = None
    code: str | None = None


class FollowTournament(FindTournament, tag="follow_tournament"):
    pass


class EnterTournament(FindTournament, tag="enter_tournament"):
    pass


class UnfollowTournament(Command, tag="unfollow_tournament"):
    pass


class TournamentCommand(Command):
    tournament: str


class LeaveTournament(TournamentCommand, tag="leave_tournament"):
    pass


class Ready(TournamentCommand, tag="ready"):
    board: int | None = None
    ready: bool = True


class Organise(TournamentCommand, tag="organise"):
    action: Action
    round: int = 1
    board: int | None = None
    result: BoardResult | None = None
    forfeit: bool = False
    wait: bool = False
    entrant: int | None = None
    name: str | None = None
    user: int | None = None


_Entering = Tournaments | FollowTournament | UnfollowTournament | EnterTournament | LeaveTournament | Ready
AnyTournamentCommand = _Entering | CreateTournament | Organise
