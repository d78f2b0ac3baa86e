"""A tournament as it is stored: a row, its entrants and its boards, each written whole when it changes.

This is a stored format. Names never change, and a new field has a default. Dates are in milliseconds since 1970.
"""

from typing import NamedTuple

from msgspec import Struct, field

from playhall.hall.storage.dates import DeadlineTime
from playhall.hall.storage.entries import Setup
from playhall.hall.storage.posts import Post

Pair = tuple[int, int | None]
"""Two entrants' numbers in the order of their seats, or the one who has a bye."""
FORFEITS = "no_show", "withdrawn", "forfeit", "void"
"""The reasons of a board that was decided without a game."""


class Points(NamedTuple):
    """What a result is worth."""

    win: float = 1
    draw: float = 0.5
    loss: float = 0


USUAL_POINTS = Points()
UNRATED = 1500
"""What an entrant with no rating counts as."""


class TournamentSettings(Struct, frozen=True):
    """What the organiser chose."""

    name: str
    format: str
    setup: Setup
    rounds: int | None
    double: bool
    first_move_ms: int
    automatic: bool
    rest_ms: int
    round_ms: int
    guests: bool
    bots: bool
    late_entry: bool
    listed: bool
    class_id: str | None = None
    """The class whose own it is."""
    minutes: int | None = None
    """How long an arena lasts."""
    points: Points = USUAL_POINTS
    tie_breaks: tuple[str, ...] | None = None
    """None for the format's own order."""
    missed_rounds: str = "zero"
    """What each round before a latecomer's entry is worth: "zero" or "half"."""
    season: str = ""
    """The club's season that it counts towards."""
    starts_at: int | None = None
    weekly: bool = False
    """Whether another is still to be made, for a week later."""
    series_start: int | None = None
    """The start of the first of its weekly series."""
    time_zone: str = "UTC"
    deadline_day: int | None = None
    """From 1 for Monday to 7 for Sunday."""
    deadline_hour: int = 20
    real_boards: bool = False
    """Whether every game is played outside the hall, even between entrants who have accounts."""


class Place(Struct, frozen=True):
    """An entrant's line in the standings."""

    number: int
    rank: int
    points: float
    won: int
    drawn: int
    lost: int
    tie_breaks: list[float]
    run: tuple[int, ...] = ()
    """In an arena, the points from their latest games, oldest first."""
    streak: bool = False
    performance: int | None = None


class Standings(Struct, frozen=True):
    """The best first, before any disqualification."""

    tie_breaks: tuple[str, ...]
    places: list[Place]
    podium: bool


class Draft(Struct, frozen=True):
    """The next round before it is published. `pairs` is None until they have been worked out."""

    pairs: list[Pair] | None = None
    basis: str = ""
    """A digest of all that the pairs were worked out from."""
    redrawn: bool = False
    """Whether it replaces one that a change had made stale."""


class TournamentRow(Struct, frozen=True):
    id: str
    organiser: int
    code: str
    created_at: int
    settings: TournamentSettings = field(name="terms")
    status: str = "open"
    round: int = 0
    rounds: int = 0
    called: int = 0
    """The last round that has been told to start. It is ahead of `round` until it has been paired."""
    muted: tuple[int, ...] = ()
    seen_at: int = 0
    """The latest entry before the start. Then, on the `DeadlineClock`, its start, its pause or a deadline's passing."""
    ended_at: int | None = None
    final: Standings | None = None
    """As they were announced, so that no later change to the rules moves them."""
    gaps: tuple[tuple[int, int], ...] = ()
    """No longer used."""
    finishing: bool = False
    """Whether it is paused only until its matches have ended, and will then finish."""
    elapsed_ms: int = 0
    """How much of an arena's time had been used when it was last noted."""
    logged: int = 0
    """How many lines have ever been written to its log."""
    draft: Draft | None = None
    revision: int = 0
    """It grows whenever a draft or a published round is changed."""
    taken_back: int = 0
    """The latest round to be taken back, which does not start again by itself."""
    outdated_round: int = 0
    """A round that was paired before an earlier result was corrected."""
    started_at: int | None = None

    @property
    def played_at(self) -> int:
        """The date that it goes by in the club's lists and in records."""
        return self.started_at or self.created_at


class FormerMember(NamedTuple):
    """All that the club's ratings keep of a removed member. `id` is new, and only ties their entries together."""

    id: str
    rating: int | None


class Entrant(Struct, frozen=True):
    """Someone who plays on a real board has a `name` instead of a `user_id`.

    `status` is "in", "absent" (not to be paired until they are back), "withdrawn" or "removed".
    """

    tournament: str
    number: int
    user_id: int | None
    name: str = ""
    status: str = "in"
    seed: int | None = None
    rating: int | None = None
    disqualified: bool = False
    club: str = ""
    category: str = ""
    federation_id: str = ""
    member: str | None = None
    """Which of the club's members they are. Only a keeper of that list can say so."""
    checked_in: bool = False
    withdrawn_by_desk: bool = False
    """Whether an arbiter or the check-in took them out, so that an arbiter may bring them back."""
    byes: tuple[tuple[int, str], ...] = ()
    """The rounds that they have asked to sit out, each with its worth: "half" or "zero"."""
    former_member: FormerMember | None = None

    @property
    def stays(self) -> bool:
        return self.status in ("in", "absent")

    def bye_in(self, round: int) -> str | None:
        """Its worth, if they have asked for one."""
        return dict(self.byes).get(round)


class Board(Struct, frozen=True):
    """One pairing. `table` is its place in its round, from 1, which in a knockout is its place in the bracket."""

    tournament: str
    number: int
    round: int
    table: int
    players: Pair
    result: str | None = None
    reason: str | None = None
    match: str | None = None
    drawn: tuple[str, ...] = ()
    """The earlier matches of a knockout pairing, which had no winner."""
    due: DeadlineTime | None = None
    came: tuple[int, ...] = ()
    """Those who have waited at a league pairing for long enough to claim it."""
    short: bool = False
    """Whether it is an arena's draw that came too soon to score."""
    late: bool = False
    """Whether it was still being played when its arena ended, and so does not count."""
    record: str | None = None
    """The imported match that holds the moves of a game on a real board."""

    @property
    def entrants(self) -> list[int]:
        first, second = self.players
        return [first] if second is None else [first, second]

    @property
    def excused(self) -> bool:
        """Whether it stands for a round in which its one player was not to be paired."""
        return self.reason in ("requested", "missed")

    @property
    def played(self) -> bool:
        return self.reason in ("played", "entered", "seed") and self.result != "neither"

    @property
    def forfeited(self) -> bool:
        """Whether it was decided without a game."""
        return self.reason in FORFEITS

    @property
    def unfinished(self) -> bool:
        return self.result is None or self.reason == "unplayed"

    @property
    def contested(self) -> bool:
        """Whether it has a result that did not simply follow from the pairing or from someone's leaving."""
        return not self.unfinished and self.reason not in ("bye", "requested", "missed", "withdrawn", "annulled")

    @property
    def winner(self) -> int | None:
        return self.players[0] if self.result == "first" else self.players[1] if self.result == "second" else None

    def opponent(self, number: int) -> int | None:
        return self.players[1 - self.players.index(number)]

    def points(self, number: int, worth: Points = USUAL_POINTS) -> float:
        return float(worth.draw if self.result == "draw" else worth.win if self.winner == number else worth.loss)


class StoredTournament(Struct, frozen=True):
    row: TournamentRow
    entrants: list[Entrant] = []
    boards: list[Board] = []
    arbiters: list[int] = []
    posts: list[Post] = []
    """Its notices and proposed times, without its pairings' messages."""

    @property
    def user_ids(self) -> list[int | None]:
        return [
            self.row.organiser,
            *self.arbiters,
            *(entrant.user_id for entrant in self.entrants),
            *(post.user_id for post in self.posts),
        ]
