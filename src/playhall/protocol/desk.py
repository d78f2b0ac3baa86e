"""What arbiters send to run a tournament's rounds. A `revision` that is given must be the tournament's present one."""

from playhall.protocol.tournament_commands import TournamentCommand
from playhall.protocol.values import Page


class DraftRound(TournamentCommand, tag="draft_round"):
    """Pairs a Swiss's next round for its arbiters' eyes only, unless there is a draft already."""


class SwapEntrants(TournamentCommand, tag="swap_entrants"):
    """Gives two entrants each other's places, in the draft or else on published boards that have no result."""

    entrants: tuple[int, int]
    revision: int | None = None


class PublishRound(TournamentCommand, tag="publish_round"):
    """Makes the draft the present round."""

    revision: int | None = None


class TakeBackRound(TournamentCommand, tag="take_back_round"):
    """Drops the draft, or else takes back the latest round if it has no results."""

    revision: int | None = None


class SetArbiter(TournamentCommand, tag="set_arbiter"):
    """Appoints or dismisses an arbiter, who is given by their id or else their name."""

    user: int | None = None
    name: str | None = None
    arbiter: bool = True


class TournamentLog(TournamentCommand, tag="tournament_log"):
    """Gives a page of what a tournament's arbiters have done."""

    page: Page = 0


AnyDeskCommand = DraftRound | SwapEntrants | PublishRound | TakeBackRound | SetArbiter | TournamentLog
