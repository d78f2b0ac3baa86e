"""A club's past, made up: one rated event on real boards a week."""

from playhall.hall.storage.entries import Setup
from playhall.hall.storage.members import Member
from playhall.hall.storage.tournaments import (
    Board,
    Entrant,
    Place,
    Standings,
    StoredTournament,
    TournamentRow,
    TournamentSettings,
)

WEEK_MS = 7 * 86_400_000
ENDINGS = [(result, "entered") for result in ("first", "second", "draw")] * 5 + [("first", "forfeit"), (None, None)]


def club_history(rng, members, events, organiser=1):
    listed = [Member(f"m{n}", f"Member {n}", rng.choice([None, rng.randint(900, 2300)])) for n in range(members)]
    return listed, [_event(rng, listed, week, organiser) for week in range(events)]


def _event(rng, members, week, organiser):
    """Twelve members and a visitor play five rounds."""
    id, at = f"week{week}", (week + 1) * WEEK_MS
    ids = [*(each.id for each in rng.sample(members, 12)), None]
    entrants = [Entrant(id, n, None, f"Entrant {n}", seed=n, member=member) for n, member in enumerate(ids, 1)]
    boards = []
    for round in range(1, 6):
        alone, *paired = rng.sample(range(1, 14), 13)
        for table, pair in enumerate(zip(paired[::2], paired[1::2], strict=True), 1):
            boards.append(Board(id, len(boards) + 1, round, table, pair, *rng.choice(ENDINGS)))
        boards.append(Board(id, len(boards) + 1, round, 7, (alone, None), "first", "bye"))
    setup = Setup("draughts", 2, None, None, {}, rated=True)
    terms = f"Week {week}", "swiss", setup, 5, False, 1000, False, 0, 60_000, False, False, True, False
    settings = TournamentSettings(*terms, season=f"Season {week // 200}", real_boards=True)
    final = Standings((), [Place(n, n, 0, 0, 0, 0, []) for n in range(1, 14)], True)
    row = TournamentRow(id, organiser, "", at, settings, "finished", 5, 5, ended_at=at, final=final, started_at=at)
    return StoredTournament(row, entrants, boards)
