"""What a class's latest matches say about its pupils, for pairing them."""

from collections import Counter, defaultdict

from playhall.hall.storage.lessons import LessonMatch

MATCHES_REMEMBERED = 1_000
_STEP_IN_SAME_GAME, _STEP_IN_OTHER_GAME = 64, 16


class History:
    def __init__(self, latest_first: list[LessonMatch], game: str) -> None:
        self.strength: defaultdict[int, float] = defaultdict(float)
        """An Elo rating from 0, as most matches in class are unrated. Results in `game` count most."""
        self.last_partner: dict[int, int] = {}
        self.first_moves: Counter[int] = Counter()
        """How many more times each has had the first seat than the second."""
        for match in reversed(latest_first):
            if len(match.players) == 2:
                self._add(match, _STEP_IN_SAME_GAME if match.game == game else _STEP_IN_OTHER_GAME)

    def _add(self, match: LessonMatch, step: int) -> None:
        first, second = match.players
        self.last_partner[first], self.last_partner[second] = second, first
        self.first_moves[first] += 1
        self.first_moves[second] -= 1
        if match.points:
            expected = 1 / (1 + 10 ** ((self.strength[second] - self.strength[first]) / 400))
            gain = step * (match.points[0] - expected)
            self.strength[first] += gain
            self.strength[second] -= gain
