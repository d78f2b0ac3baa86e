"""What arbiters send to run a tournament's rounds. A `revision` that is given must be the tournament's present one."""

from playhall.protocol.tournament_commands import TournamentCommand
from playhall.protocol.values import Page


class DraftRound(TournamentCommand, tag="draft_round"):
    pass


class SwapEntrants(TournamentCommand, tag="swap_entrants"):
    entrants: tuple[int, int]
    revision: int | None = None


class PublishRound(TournamentCommand, tag="publish_round"):
    revision: int | None = None


class TakeBackRound(TournamentCommand, tag="take_back_round"):
    revision: int | None = None


class SetArbiter(TournamentCommand, tag="set_arbiter"):
    """About the person with this id, or else this name."""

    user: int | None = None
    name: str | None = None
    arbiter: bool = True


class TournamentLog(TournamentCommand, tag="tournament_log"):
    page: Page = 0


AnyDeskCommand = DraftRound | SwapEntrants | PublishRound | TakeBackRound | SetArbiter | TournamentLog
