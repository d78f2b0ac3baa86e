"""A tournament's standings for a spreadsheet."""

from playhall.protocol.events import Tournament
from playhall.server.http.csv_file import as_text, csv_bytes


def standings_csv(tournament: Tournament) -> bytes:
    rows: list[list[object]] = [
        ["rank", "name", "points", "won", "drawn", "lost", *tournament.tie_breaks, "seed", "status"]
    ]
    for each in tournament.standings:
        figures = (f"{figure:g}" for figure in (each.points, each.won, each.drawn, each.lost, *each.tie_breaks))
        rows.append([each.rank, as_text(each.name), *figures, each.seed, each.status])
    return csv_bytes(rows)
