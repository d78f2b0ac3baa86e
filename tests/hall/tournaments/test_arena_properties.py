"""Random nights: people arrive, pause, drop out and win, the organiser corrects results, and the hall is killed."""

from collections import Counter
from random import Random

import pytest

from tests.hall.rig import Rig
from tests.hall.tournaments.arena_night import WAVE, ArenaNight


def counted_points(boards, entrant):
    """The rules, written out again."""
    points, won = 0, [False, False]
    for board in boards:
        if entrant in board["players"] and board["result"] and board["reason"] not in ("void", "unplayed"):
            wins = board["result"] == ("first", "second")[board["players"].index(entrant)]
            worth = 2 if wins else int(board["result"] == "draw" and board["reason"] == "entered")
            points += worth * (2 if won[-2:] == [True, True] else 1)
            won.append(wins)
    return points


class RandomNight(ArenaNight):
    """Its played draws are all short, so only those that the organiser enters score."""

    def __init__(self, size, seed):
        super().__init__(Rig(seed=seed), max(2, size * 2 // 3), first_move=600)
        self.size, self.rng, self.paused, self.passed_over = size, Random(seed), set(), Counter()

    def stir(self):
        rng = self.rng
        for board in self.in_play():
            if rng.random() < 0.7 and all(self.players[number].connection for number in board["players"]):
                self.play(board, rng.choice([*board["players"] * 3, None]))
        for _ in range(min(self.size - len(self.players), rng.randint(0, 1 + self.size // 8))):
            self.newcomer()
        for number, player in self.players.items():
            self._come_or_go(number, player)
        if (decided := [each for each in self.look().boards.values() if each["result"]]) and rng.random() < 0.5:
            ruling = {"board": rng.choice(decided)["number"], "result": rng.choice(["first", "second", "draw"])}
            self.organiser.ok("organise", tournament=self.id, action="decide", **ruling)

    def _come_or_go(self, number, player):
        chance = self.rng.random()
        if not player.connection:
            player.come_back()
        elif number in self.paused and chance < 0.5:
            self.resume(number)
            self.paused.remove(number)
        elif chance > 0.95:
            self.pause(number)
            self.paused.add(number)
        elif chance > 0.9 and number not in self.seated():
            player.leave()

    def seated(self):
        return [number for board in self.in_play() for number in board["players"]]

    def check_wave(self):
        seated, known = set(self.look().seated()), len(self.boards)
        active = {number for number, player in self.players.items() if player.connection} - self.paused
        last = {one: other for each in self.boards.values() for one, other in (each["players"], each["players"][::-1])}

        def fit(one, other):
            return one != other and (len(active) == 2 or (last.get(one) != other and last.get(other) != one))

        free = active - seated
        self.next_wave().wait(WAVE / 4)
        for board in list(self.boards.values())[known:]:
            assert free.issuperset(board["players"])
            assert fit(*board["players"])
        assert len(self.seated()) == len(set(self.seated()))
        waited = [one for one in free.difference(self.seated()) if any(fit(one, other) for other in free)]
        self.passed_over = Counter({number: self.passed_over[number] + 1 for number in waited})
        assert max(self.passed_over.values(), default=0) <= 2

    def check_scores(self):
        lines = self.look().state["standings"]
        counted = {number: counted_points(self.boards.values(), number) for number in self.players}
        assert {line["entrant"]: line["points"] for line in lines} == counted
        merits = [(line["points"], line["performance"] or 0) for line in lines]
        assert merits == sorted(merits, reverse=True)
        assert [line["rank"] for line in lines] == [merits.index(merit) + 1 for merit in merits]


@pytest.mark.parametrize(("size", "waves"), [(2, 25), (3, 25), (4, 25), (5, 25), (9, 20), (33, 10), (200, 6)])
def test_nobody_is_in_two_games_or_kept_waiting_and_the_scores_add_up(size, waves):
    night = RandomNight(size, seed=size).do("start")
    for wave in range(waves):
        night.stir()
        if wave % 5 == 3:
            night.restart(downtime=night.rng.choice([0, 5, 3600]))
        night.check_wave()
        night.check_scores()
    assert len(night.boards) > size
    night.do("finish").restart().check_scores()
