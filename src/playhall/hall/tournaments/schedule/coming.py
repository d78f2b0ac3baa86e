"""The tournaments that belong in someone's calendar."""

from playhall.hall.core.context import Context
from playhall.hall.people.person import Person
from playhall.hall.storage.tournaments import TournamentRow
from playhall.hall.tournaments.registry import TournamentRegistry, may_see

MOST_IN_CALENDAR = 100


def coming_for(viewer: Person | None, registry: TournamentRegistry, context: Context) -> list[TournamentRow]:
    """The unfinished ones with a set time that are listed or the viewer's own, the soonest first."""
    own = {each for each in registry.of(viewer) if viewer in each.members()} if viewer else set()
    timed = (each for each in registry.unfinished() if each.settings.starts_at)
    listed = (each for each in timed if each.settings.listed or each in own)
    rows = [each.row for each in listed if may_see(each.row, each.organiser, viewer, context.membership)]
    return sorted(rows, key=lambda row: row.settings.starts_at or 0)[:MOST_IN_CALENDAR]
