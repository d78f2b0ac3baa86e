"""Real boards, drafts, swaps, taking back, arbiters and the log."""

import random
from collections import Counter

import pytest

from playhall.hall.storage.desk import LOG_LINES
from playhall.hall.tournaments import pairings
from playhall.hall.tournaments.appointments import MOST_ARBITERS
from tests.hall.rig import Rig
from tests.hall.tournaments.contest import DAY, Contest


def drafts_of(person):
    return [each for each in person.received if each["t"] == "draft"]


class Desk(Contest):
    def __init__(self, size=6, format="swiss", real_boards=True, **settings):
        super().__init__(Rig(), size, format, real_boards=real_boards, **settings)

    def send(self, t, by=None, **fields):
        self.reply = (by or self.organiser).ok(t, tournament=self.id, **fields)
        return self.wait()

    def refusal(self, t, by=None, **fields):
        return (by or self.organiser).refused(t, tournament=self.id, **fields)[1]

    def next_round(self):
        return self.send("draft_round").send("publish_round")

    def enter_results(self):
        for board in self.round():
            if "result" not in board:
                self.do("decide", board=board["board"], result="first")
        return self

    def appoint(self, name="Second"):
        arbiter = self.rig.guest(name)
        self.send("set_arbiter", user=arbiter.id)
        return arbiter

    @property
    def draft(self):
        return drafts_of(self.organiser)[-1]

    def pairs(self, round=None):
        return [board["players"] for board in sorted(self.round(round), key=lambda board: board["table"])]

    def log(self, page=0):
        return self.organiser.ok("tournament_log", tournament=self.id, page=page)


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout", "league"])
def test_on_real_boards_nothing_happens_by_itself(format):
    desk = Desk(4, format, accounts=True, slow=True).do("start").restart(absent=[1]).wait(DAY)
    assert not any("match" in board or "result" in board for board in desk.boards.values())
    assert {line["status"] for line in desk.state["standings"]} == {"in"}
    assert "round_began" in str(desk.players[2].ok("news"))
    if format != "league":
        assert desk.enter_results().wait(DAY).state["round"] == 1


def test_the_last_result_can_be_corrected_before_the_arbiter_finishes():
    desk = Desk(2, rounds=1).next_round().enter_results()
    assert desk.state["status"] == "running"
    assert desk.refusal("draft_round") == desk.cannot("start", round=2) == "no_more_rounds"
    desk.do("replay", board=1).do("decide", board=1, result="draw").do("finish")
    assert (desk.state["status"], desk.line(1)["points"]) == ("finished", 0.5)


def test_a_draft_is_for_arbiters_alone_and_keeps_its_swaps_through_a_restart():
    desk = Desk(5, points="2-1-0").send("draft_round")
    arbiter, ((a, b), (c, d), (bye, _)) = desk.appoint(), desk.draft["pairs"]
    desk.send("swap_entrants", entrants=[a, b]).send("swap_entrants", arbiter, entrants=[c, bye])
    assert drafts_of(arbiter)[-1] == desk.draft
    assert desk.restart().draft["pairs"] == [[b, a], [bye, d], [c, None]]
    assert not desk.boards
    assert desk.send("publish_round").pairs() == [[b, a], [bye, d], [c, None]]
    assert desk.draft["pairs"] is None
    assert not any(map(drafts_of, desk.players.values()))


def test_a_draft_holds_back_an_automatic_round_and_start_publishes_it():
    desk = Desk(4, real_boards=False, rest=60).do("start").enter_results().send("draft_round")
    desk.send("swap_entrants", entrants=desk.draft["pairs"][0]).wait(120)
    drafted = desk.draft["pairs"]
    assert desk.state["round"] == 1
    assert desk.do("start", round=2).pairs() == drafted


def test_a_change_to_the_field_or_a_result_redraws_the_draft():
    desk = Desk(4).next_round().enter_results().send("draft_round")
    seen = desk.draft["revision"]
    desk.do("add", name="Late")
    assert desk.draft["redrawn"]
    assert [None] in [pair[1:] for pair in desk.draft["pairs"]]
    assert desk.refusal("publish_round", revision=seen) == "pairings_changed"
    desk.organiser.ok("organise", tournament=desk.id, action="decide", board=1, result="second")
    assert desk.organiser.send("publish_round", tournament=desk.id)["reason"] == "pairings_changed"
    assert desk.wait().draft["pairs"]
    assert desk.do("replay", board=1).refusal("publish_round") == "no_draft"


def test_a_swap_warns_of_a_rematch():
    desk = Desk(4).next_round().enter_results().send("draft_round")
    (a, b), _ = desk.pairs()
    opponent = next(sum(pair) - a for pair in desk.draft["pairs"] if a in pair)
    assert desk.draft["rematches"] == []
    desk.send("swap_entrants", entrants=[opponent, b])
    assert desk.reply["rematches"] == desk.draft["rematches"] == desk.draft["pairs"]


def test_a_second_arbiters_stale_commands_are_refused():
    desk = Desk().next_round()
    arbiter, seen, ((a, b), (c, d), (e, _)) = desk.appoint(), desk.state["revision"], desk.pairs()
    desk.do("decide", board=3, result="draw").send("swap_entrants", entrants=[b, c], revision=seen)
    assert desk.pairs()[:2] == [[a, c], [b, d]]
    assert desk.refusal("swap_entrants", arbiter, entrants=[b, c], revision=seen) == "pairings_changed"
    assert desk.refusal("take_back_round", arbiter, revision=seen) == "pairings_changed"
    assert desk.refusal("organise", arbiter, action="decide", board=1, result="first") == "unknown_board"
    assert desk.refusal("swap_entrants", entrants=[a, e]) == "board_has_begun"


@pytest.mark.parametrize("format", ["round_robin", "knockout"])
def test_fixed_pairings_allow_only_a_swap_of_seats(format):
    desk = Desk(4, format).do("start")
    (a, b), (c, d) = desk.pairs()
    assert desk.refusal("draft_round") == desk.refusal("swap_entrants", entrants=[a, c]) == "fixed_pairings"
    assert desk.send("swap_entrants", entrants=[a, b]).pairs() == [[b, a], [c, d]]


@pytest.mark.parametrize("format", ["swiss", "round_robin", "knockout"])
def test_rounds_are_taken_back_as_far_as_an_open_field(format):
    desk = Desk(4, format).do("start").enter_results().do("start", round=2)
    assert desk.send("take_back_round").state["round"] == 1
    assert desk.refusal("take_back_round") == "round_has_results"
    for board in desk.round():
        desk.do("replay", board=board["board"])
    assert desk.send("take_back_round").restart().state["status"] == "open"
    desk.do("add", name="Fifth").do("add", name="Sixth").do("start")
    assert sorted(number for pair in desk.pairs() for number in pair if number) == [1, 2, 3, 4, 5, 6]
    assert all(line["won"] + line["lost"] <= 1 for line in desk.state["standings"])


def test_a_round_in_the_hall_that_is_taken_back_ends_its_matches_and_waits():
    desk = Desk(4, real_boards=False).do("start").enter_results().wait(10)
    assert all("match" in board for board in desk.round(2))
    desk.send("take_back_round").restart().wait(600)
    assert (desk.state["round"], desk.round(2)) == (1, [])
    assert all("match" in board for board in desk.do("start", round=2).round(2))


def test_a_requested_bye_comes_back_with_a_round_that_is_paired_again():
    desk = Desk(5).send("request_bye", entrant=2, round=1, worth="half").next_round()
    assert desk.refusal("swap_entrants", entrants=[1, 2]) == "not_paired"
    assert desk.send("take_back_round").line(2)["points"] == 0
    assert (desk.next_round().outcome(2), desk.line(2)["points"]) == ((None, "requested"), 0.5)


def test_each_change_of_a_result_is_logged_once():
    desk = Desk(2).next_round()
    for result in "first", "first", "draw":
        desk.do("decide", board=1, result=result)
    desk.do("replay", board=1)
    entries = reversed(desk.organiser.ok("tournament_log", tournament=desk.id)["entries"])
    rulings = [each["details"] for each in entries if each["action"] in ("decide", "replay")]
    changes = [(each["old_result"], each["result"]) for each in rulings]
    assert changes == [(None, "first"), ("first", "draw"), ("draw", None)]


def test_annulled_boards_are_limited(monkeypatch):
    monkeypatch.setattr(pairings, "MOST_ANNULLED", 3)
    desk = Desk(4).next_round().send("take_back_round").next_round()
    assert desk.refusal("take_back_round") == "too_many_annulled"


def test_a_correction_offers_to_pair_an_unplayed_round_again():
    desk = Desk(4).next_round().enter_results().next_round()
    before = desk.pairs()
    assert not desk.state["may_pair_again"]
    assert desk.do("decide", board=1, result="second").restart().state["may_pair_again"]
    desk.send("take_back_round").next_round()
    assert desk.pairs() != before
    assert not desk.state["may_pair_again"]


def test_an_arbiter_does_all_but_appoint_others():
    desk = Desk()
    arbiter, other = desk.appoint(), desk.players[1]
    desk.restart()
    arbiter.come_back()
    assert [each["id"] for each in desk.state["arbiters"]] == [arbiter.id]
    desk.send("organise", arbiter, action="start").send("tournament_log", arbiter)
    assert desk.refusal("set_arbiter", arbiter, user=other.id) == "arbiters_by_organiser"
    assert desk.refusal("tournament_log", other) == "organiser_only"
    desk.send("set_arbiter", arbiter, user=arbiter.id, arbiter=False)
    assert desk.refusal("take_back_round", arbiter) == "organiser_only"


def test_arbiters_are_limited_and_go_with_a_ban_or_their_account():
    desk = Desk()
    owner, blocker = desk.rig.owner(), desk.players[2]
    blocker.ok("block", user=desk.organiser.id)
    assert desk.refusal("set_arbiter", user=blocker.id) == "cannot_be_arbiter"
    banned, deleted, *others = (desk.appoint(f"Judge {n}") for n in range(MOST_ARBITERS))
    assert desk.refusal("set_arbiter", name="P1") == "too_many_arbiters"
    desk.send("organise", deleted, action="start")
    owner.ok("moderate", action="ban", user=banned.id)
    deleted.ok("delete_account")
    assert [each["id"] for each in desk.restart().state["arbiters"]] == [each.id for each in others]
    assert "Judge" not in str(desk.log())


def test_the_log_has_each_change_and_no_entrants_name():
    desk = Desk(3).do("add", name="Zebedee").next_round()
    arbiter = desk.appoint()
    desk.do("decide", board=1, result="first").do("decide", board=1, result="first")
    desk.send("organise", arbiter, action="decide", board=1, result="draw").restart()
    entries = desk.log()["entries"]
    actions = ["decide", "decide", "set_arbiter", "publish_round", "draft_round", "add"]
    assert [each["action"] for each in entries] == actions
    latest = entries[0]
    assert (latest["by"]["id"], latest["details"]["old_result"], latest["details"]["result"]) == (
        arbiter.id,
        "first",
        "draw",
    )
    assert "Zebedee" not in str(entries)


def test_the_log_is_paged_and_keeps_its_latest_lines(monkeypatch):
    assert LOG_LINES > 60
    monkeypatch.setattr("playhall.store.tables.tournament_log.LOG_LINES", 60)
    desk = Desk(2).next_round()
    for turn in range(68):
        desk.do("decide", board=1, result=["first", "second"][turn % 2])
    first, second = desk.log(), desk.log(1)
    assert [each["number"] for each in first["entries"] + second["entries"]] == list(range(70, 10, -1))
    assert first["more"]
    assert not second["more"]


def random_action(rng, desk):
    entrants = [line["entrant"] for line in desk.state["standings"]] or [1]
    undecided = [board["board"] for board in desk.round() if "result" not in board]
    board, result = rng.choice([*desk.boards, 1]), rng.choice(["first", "second", "draw"])
    choices = [
        (
            8 * bool(undecided),
            "organise",
            {"action": "decide", "board": rng.choice(undecided or [1]), "result": result},
        ),
        (1, "organise", {"action": "decide", "board": board, "result": result}),
        (1, "organise", {"action": "replay", "board": board}),
        (1, "organise", {"action": "start", "round": desk.state["round"] + 1}),
        (0.3, "organise", {"action": "add", "name": f"Late {rng.randrange(10**6)}"}),
        (0.2, "organise", {"action": "remove", "entrant": rng.choice(entrants)}),
        (3, "draft_round", {}),
        (3, "publish_round", {}),
        (4, "swap_entrants", {"entrants": rng.choices(entrants, k=2)}),
        (1.5, "take_back_round", {}),
    ]
    return rng.choices(choices, [weight for weight, *_ in choices])[0][1:]


@pytest.mark.parametrize("seed", range(8))
def test_random_work_at_the_desk_keeps_rounds_and_standings_sound(seed):
    rng = random.Random(seed)
    desk, done, seated = Desk(rng.randint(5, 9), rounds=6), Counter(), set()
    for _ in range(150):
        t, fields = random_action(rng, desk)
        round = desk.state["round"]
        done[t] += desk.organiser.send(t, tournament=desk.id, **fields)["t"] == "ok"
        desk.restart() if rng.random() < 0.04 else desk.wait()

        boards, points = [each for each in desk.boards.values() if each.get("reason") != "annulled"], Counter()
        seats = Counter((each["round"], number) for each in boards for number in each["players"] if number)
        assert set(seats.values()) <= {1}
        assert {each["round"] for each in boards} == set(range(1, desk.state["round"] + 1))
        if desk.state["round"] > round:
            staying = [line["entrant"] for line in desk.state["standings"] if line["status"] == "in"]
            seated |= {(desk.state["round"], number) for number in staying}
        seated = {(round, number) for round, number in seated if round <= desk.state["round"]}
        assert seated <= seats.keys()
        for each in boards:
            shares = {"first": (1, 0), "second": (0, 1), "draw": (0.5, 0.5)}.get(each.get("result"), (0, 0))
            points.update(dict(zip(each["players"], shares, strict=True)))
        assert all(line["points"] == points[line["entrant"]] for line in desk.state["standings"])
    assert all(done[t] for t in ("swap_entrants", "draft_round", "organise"))
