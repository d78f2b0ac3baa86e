"""The results of `playhall bot match`, as figures and as text."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from playhall.cli.bots.scores import Tally
from playhall.cli.bots.series import Result
from playhall.cli.text import printable


class Report:
    def __init__(self, labels: list[str]) -> None:
        self.names = [
            f"{label} ({labels[: place + 1].count(label)})" if labels.count(label) > 1 else label
            for place, label in enumerate(labels)
        ]
        self.games = 0
        self._totals: dict[int, Tally] = defaultdict(Tally)
        self._pairs: dict[tuple[int, int], Tally] = defaultdict(Tally)
        self._boards: dict[str, Counter[int]] = defaultdict(Counter)
        """Each player's half points on each named board."""
        self._faults: list[dict[str, Any]] = []
        self._told: set[object] = set()
        self._courses: Counter[int] = Counter()

    def add(self, result: Result) -> list[str]:
        """The lines to show now: a fault, with the bot's standard error unless that has been shown before."""
        seated, winners = result.fixture.seated, result.outcome.winners
        self.games += 1
        for seat, player in enumerate(seated):
            points = 0.5 if len(winners) != 1 else float(seat in winners)
            self._totals[player].add(points)
            if board := result.fixture.board:
                self._boards[board][player] += round(2 * points)
            if player < seated[1 - seat]:
                self._pairs[player, seated[1 - seat]].add(points)
        if (loss := result.loss) is None:
            self._courses[hash((seated, result.fixture.board, *result.moves))] += 1
            return []
        name, number = self.names[seated[loss.seat]], result.fixture.number
        fault = {"game": number, "player": name, "reason": loss.reason, "message": loss.text}
        self._faults.append(fault | {"stderr": "\n".join(loss.stderr)})
        lines = [f"Game {number}: {name} loses, as it {loss.text}"]
        if (story := (name, *loss.stderr)) not in self._told:
            self._told.add(story)
            lines += [f"  | {line}" for line in loss.stderr]
        return [printable(line, keep="\t") for line in lines]

    def figures(self) -> dict[str, Any]:
        faults = Counter(fault["player"] for fault in self._faults)
        ranked = sorted(self._totals.items(), key=lambda each: (-each[1].points / each[1].games, each[0]))
        return {
            "games": self.games,
            "repeats": self._courses.total() - len(self._courses),
            "players": [
                {"name": self.names[player], **tally.figures(), "faults": faults[self.names[player]]}
                for player, tally in ranked
            ],
            "pairs": [
                {"player": self.names[one], "opponent": self.names[other], **tally.figures()}
                for (one, other), tally in sorted(self._pairs.items())
            ],
            "faults": sorted(self._faults, key=lambda fault: fault["game"]),
            "maps": {
                board: {self.names[player]: halves[player] / 2 for player, _ in ranked}
                for board, halves in sorted(self._boards.items())
            },
        }

    def lines(self) -> Iterator[str]:
        figures = self.figures()
        width = max(len(printable(name)) for name in [*self.names, "Player"])
        yield f"{'Player':<{width}}  Games    Won  Drawn   Lost  Faults   Score  Elo against the rest (95%)"
        for row in figures["players"]:
            counts = "".join(f"{row[key]:>7}" for key in ("games", "won", "drawn", "lost"))
            yield f"{printable(row['name']):<{width}}{counts}{row['faults']:>8}{row['score']:>8.1%}  {_elo(row)}"
        yield ""
        if maps := figures["maps"]:
            yield f"{'Points':<{width}}" + "".join(f"  {printable(board):>5}" for board in maps)
            for row in figures["players"]:
                points = (f"  {on[row['name']]:>{max(5, len(printable(board)))}g}" for board, on in maps.items())
                yield f"{printable(row['name']):<{width}}{''.join(points)}"
            yield ""
        for pair in figures["pairs"]:
            score = f"{pair['points']:g} to {pair['games'] - pair['points']:g}"
            sure = (pair["elo_low"] or 0) > 0 or (pair["elo_high"] or 0) < 0
            verdict = "" if sure else " Too few games to tell which is better."
            yield printable(f"{pair['player']} against {pair['opponent']}: {score}, Elo {_elo(pair)}.{verdict}")
        if repeats := figures["repeats"]:
            yield f"{repeats} of the games repeated another move for move, so the error bars are too narrow."


def _elo(row: dict[str, Any]) -> str:
    unbounded = "+inf" if row["points"] else "-inf"
    elo, low, high = (unbounded if row[key] is None else f"{row[key]:+}" for key in ("elo", "elo_low", "elo_high"))
    return f"{elo} ({low} to {high})"
