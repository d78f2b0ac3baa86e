"""What clients send about tournaments."""

from typing import Annotated

from msgspec import Meta, field

from playhall.protocol.command import Command
from playhall.protocol.tournaments import Action, BoardResult, ByeWorth, Moment, PointsSystem, TieBreaks
from playhall.protocol.values import Clock, Days, Options, Page, Spectators


class CreateTournament(Command, tag="create_tournament"):
    """Makes a tournament, with the sender as its organiser. Times are in seconds."""

    name: str
    """Up to 60 characters."""
    game: str
    """Any game that two can play."""
    format: str
    """`round_robin`, `swiss`, `knockout`, `league` or `arena`."""
    clock: Clock | None = None
    """For each match, as in `create`. So are `options`, `rated`, `spectators`, `words` and `position`."""
    options: Options | None = None
    rated: bool = False
    spectators: Spectators | None = None
    rounds: Annotated[int, Meta(ge=1, le=30)] | None = None
    """For a Swiss. It otherwise follows from the size of the field."""
    double: bool = False
    """Whether each pair meets twice, in a round robin or a league."""
    first_move: Annotated[float, Meta(ge=1, le=86_400)] = 120
    """The time to come to a board, and then for each first move."""
    automatic: bool = True
    """Whether rounds start by themselves, or in a league whether a missed deadline is scored by itself."""
    rest: Annotated[float, Meta(ge=0, le=86_400)] = 15
    """The time between automatic rounds."""
    round_time: Annotated[float, Meta(ge=60, le=31_536_000)] = 604_800
    """The time between a league's deadlines."""
    guests: bool | None = None
    """Whether guests may enter. They otherwise may, unless it is rated."""
    bots: bool = False
    """Whether bots may enter."""
    late_entry: bool = True
    """Whether it takes entries after the start."""
    listed: bool = False
    """Whether everyone finds it in the list."""
    days: Days | None = None
    """A league's days for each move, in place of `clock`, `first_move`, `automatic` and `round_time`."""
    class_: str | None = field(default=None, name="class")
    """A class whose pupils are all entered."""
    words: str | None = None
    position: str | None = None
    minutes: Annotated[int, Meta(ge=1, le=720)] | None = None
    """How long an arena lasts. It is otherwise 60."""
    season: str = ""
    """The club's season that it counts in, of up to 60 characters."""
    starts_at: Moment | None = None
    """When it starts by itself, within 730 days. It is otherwise started by hand."""
    weekly: bool = False
    """Whether it repeats. Once the next has been made, that one is weekly and this one no longer is."""
    time_zone: str = "UTC"
    """An IANA name such as `Europe/Paris`, in which weeks and deadlines keep their hour."""
    deadline_day: Annotated[int, Meta(ge=1, le=7)] | None = None
    """For a league without `days`, from 1 for Monday to 7 for Sunday. It is otherwise any day."""
    deadline_hour: Annotated[int, Meta(ge=0, le=23)] = 20
    real_boards: bool = False
    """Whether every game is played outside the hall."""
    points: PointsSystem = "1-0.5-0"
    """For a win, a draw and a loss."""
    tie_breaks: TieBreaks | None = None
    """In order, out of the format's `traits.tie_breaks`. It is otherwise the format's own order."""
    missed_rounds: ByeWorth = "zero"
    """`half` gives a latecomer a draw's points for each round before they entered."""


class Tournaments(Command, tag="tournaments"):
    """Lists the tournaments that are listed, and the sender's own."""

    finished: bool = False
    page: Page = 0


class FindTournament(Command):
    """About the tournament with this id, or else this code."""

    tournament: str | None = None
    code: str | None = None
    """The tournament's six digits, in place of its id."""


class FollowTournament(FindTournament, tag="follow_tournament"):
    """Asks for a tournament's events. A connection follows one at a time in this way."""


class EnterTournament(FindTournament, tag="enter_tournament"):
    """Enters the sender in a tournament. Entering again does no harm."""


class UnfollowTournament(Command, tag="unfollow_tournament"):
    """Stops following a tournament."""


class TournamentCommand(Command):
    tournament: str


class LeaveTournament(TournamentCommand, tag="leave_tournament"):
    """Withdraws the sender from a tournament, or pauses them in an arena that has started."""


class Ready(TournamentCommand, tag="ready"):
    """Says whether the sender waits to play a league's `board`, or with none any of theirs."""

    board: int | None = None
    ready: bool = True


class Organise(TournamentCommand, tag="organise"):
    """Runs a tournament. Each `action` reads only the fields that it needs."""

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
