"""Points, tie-breaks, requested byes, latecomers, and changing the settings."""

import pytest

from playhall.hall.storage.tournaments import Board, Entrant
from playhall.hall.tournaments.formats.swiss.format import swiss_field
from playhall.hall.tournaments.formats.swiss.pairing import pair
from playhall.hall.tournaments.scoring_settings import POINTS
from tests.hall.tournaments.contest import DAY, Contest


class Desk(Contest):
    """Its entrants have no accounts, so their results are entered."""

    def __init__(self, rig, size, format="swiss", **settings):
        super().__init__(rig, 0, format, automatic=False, **settings)
        for number in range(1, size + 1):
            self.do("add", name=f"Player {number}")

    def send(self, command, **fields):
        self.organiser.ok(command, tournament=self.id, **fields)
        return self.wait()

    def refusal(self, command, **fields):
        return self.organiser.refused(command, tournament=self.id, **fields)[1]

    def next_round(self):
        return self.do("start", round=self.state["round"] + 1)

    def decide_round(self, result="first"):
        for board in self.round():
            if "result" not in board:
                self.do("decide", board=board["board"], result=result)
        return self

    def unplayed(self, entrant, round=None):
        board = self.board_of(entrant, round)
        return board["players"][1], board["result"], board["reason"]


@pytest.mark.parametrize(("points", "worth"), [("1-0.5-0", [1, 0.5, 0]), ("2-1-0", [2, 1, 0]), ("3-1-0", [3, 1, 0])])
def test_a_bye_is_worth_a_win_and_a_half_bye_a_draw(rig, points, worth):
    cup = Desk(rig, 7, points=points)
    cup.send("request_bye", entrant=1, round=1, worth="half").send("request_bye", entrant=2, round=1, worth="zero")
    cup.next_round().do("decide", board=1, result="draw").decide_round().restart()
    win, draw, _ = cup.state["terms"]["points"]
    assert cup.state["terms"]["points"] == worth
    assert [line["points"] for line in cup.state["standings"]] == [win, win, draw, draw, draw, 0, 0]
    assert (cup.unplayed(1), cup.unplayed(2)) == ((None, "draw", "requested"), (None, "neither", "requested"))
    assert [cup.line(number)[count] for number in (1, 2, 7) for count in ("won", "drawn", "lost")] == [0] * 9


def test_a_request_is_listed_until_its_round_and_can_be_withdrawn(rig):
    cup = Desk(rig, 4).next_round()
    cup.send("request_bye", entrant=1, round=2, worth="half").send("request_bye", entrant=1, round=3, worth="zero")
    assert cup.line(1)["byes"] == [{"round": 2, "worth": "half"}, {"round": 3, "worth": "zero"}]
    cup.send("request_bye", entrant=1, round=3, worth=None).restart().decide_round().next_round()
    assert (cup.line(1)["byes"], cup.unplayed(1)) == ([], (None, "draw", "requested"))
    assert cup.cannot("decide", board=cup.board_of(1)["board"], result="first") == "unknown_board"
    assert None not in cup.decide_round().next_round().board_of(1)["players"]


def test_requests_that_cannot_be_met(rig):
    cup = Desk(rig, 3).next_round().send("request_bye", entrant=1, round=2, worth="half")
    asked = [(2, 1), (2, 2), (2, 4), (9, 2)]
    refusals = [cup.refusal("request_bye", entrant=entrant, round=round, worth="half") for entrant, round in asked]
    assert refusals == ["round_is_paired", "too_few_to_pair", "unknown_round", "unknown_entrant"]


def test_only_a_swiss_has_requested_byes(rig):
    assert Desk(rig, 3, "round_robin").refusal("request_bye", entrant=1, round=1, worth="half") == "no_byes"


def test_a_requested_bye_leaves_the_right_to_the_pairings_own(rig):
    cup = Desk(rig, 5).send("request_bye", entrant=5, round=1, worth="zero").next_round()
    assert cup.decide_round("draw").next_round().unplayed(5) == (None, "first", "bye")


@pytest.mark.parametrize(("worth", "points"), [("zero", 0), ("half", 2)])
def test_a_latecomers_missed_rounds(rig, worth, points):
    cup = Desk(rig, 6, points="2-1-0", missed_rounds=worth).next_round().decide_round().next_round()
    cup.do("add", name="Latecomer")
    assert cup.line(7)["points"] == points
    assert [cup.board_of(7, round)["reason"] for round in (1, 2)] == ["missed", "missed"]
    other = {"zero": "half", "half": "zero"}[worth]
    assert cup.refusal("change_tournament", missed_rounds=other) == "missed_rounds_in_use"


def test_one_latecomer_takes_the_bye_and_the_next_plays_them(rig):
    cup = Desk(rig, 4, missed_rounds="half").next_round().do("add", name="Late").do("add", name="Later")
    assert cup.send("seat_latecomer", entrant=5).unplayed(5) == (None, "first", "bye")
    cup.send("seat_latecomer", entrant=6).restart()
    assert [board["players"] for board in cup.round()][2:] == [[5, 6]]
    assert cup.line(5)["points"] == cup.line(6)["points"] == 0
    assert cup.refusal("seat_latecomer", entrant=6) == "already_paired"
    assert cup.decide_round("second").line(6)["points"] == 1


def test_a_latecomer_to_a_round_robin_plays_the_holder_of_the_bye(rig):
    cup = Desk(rig, 3, "round_robin")
    assert cup.refusal("seat_latecomer", entrant=1) == "no_round_to_join"
    assert cup.next_round().do("add", name="Late").outcome(4) == (1, "no_show")
    assert cup.send("seat_latecomer", entrant=4).outcome(4) == (None, None)


@pytest.mark.parametrize(
    ("format", "settings", "reason"),
    [
        ("knockout", {"points": "3-1-0"}, "setting_not_taken"),
        ("knockout", {"tie_breaks": ["wins"]}, "setting_not_taken"),
        ("round_robin", {"missed_rounds": "half"}, "setting_not_taken"),
        ("round_robin", {"tie_breaks": ["buchholz"]}, "bad_tie_breaks"),
        ("swiss", {"tie_breaks": ["wins", "wins"]}, "bad_tie_breaks"),
    ],
)
def test_scoring_that_does_not_suit_the_format(rig, format, settings, reason):
    cup = Desk(rig, 0, format)
    assert cup.refusal("change_tournament", **settings) == reason
    assert cup.organiser.refused("create_tournament", name="Cup", game="oware", format=format, **settings)[1] == reason


def test_settings_change_before_the_start_and_the_rest_stay(rig):
    cup = Desk(rig, 4, "round_robin", options={}, listed=True)
    before = cup.restart().state["terms"]
    changes = {"double": True, "clock": {"base": 60, "increment": 1}, "rest": 9, "spectators": "nobody", "rated": True}
    cup.send("change_tournament", name="Shield", points="3-1-0", tie_breaks=["wins"], **changes).restart()
    assert cup.state["terms"] == before | changes | {"points": [3, 1, 0], "guests": False}
    assert (cup.state["name"], cup.state["tie_breaks"], cup.next_round().state["rounds"]) == ("Shield", ["wins"], 6)
    assert cup.refusal("change_tournament", double=False) == "fixed_at_start"


def test_with_results_in_only_what_harms_none_changes_and_it_is_logged(rig):
    cup = Desk(rig, 4).next_round().decide_round().next_round()
    assert cup.refusal("change_tournament", points="3-1-0", name="Shield") == "points_in_use"
    assert cup.refusal("change_tournament", rounds=1) == "round_is_paired"
    cup.send("change_tournament", points="2-1-0", tie_breaks=["progressive"], rounds=5, bots=False)
    leader = cup.state["standings"][0]
    assert (cup.state["name"], cup.state["rounds"], leader["points"], leader["tie_breaks"]) == ("Cup", 5, 2, [4])
    logged = cup.organiser.ok("tournament_log", tournament=cup.id)["entries"][0]
    assert logged["details"] == {"settings": {"points": "2-1-0", "tie_breaks": ["progressive"], "rounds": 5}}


def test_fewer_rounds_drop_the_requests_beyond_them_and_can_end_it(rig):
    cup = Desk(rig, 4).next_round().send("request_bye", entrant=1, round=3, worth="half").decide_round()
    assert cup.send("change_tournament", rounds=2).line(1)["byes"] == []
    assert cup.send("change_tournament", rounds=1).state["status"] == "finished"


def test_a_round_is_added_to_a_swiss_that_has_just_finished(rig):
    cup = Desk(rig, 4, rounds=1).next_round().decide_round()
    assert cup.refusal("change_tournament", tie_breaks=[]) == "tournament_over"
    cup.send("change_tournament", rounds=2).restart().next_round().decide_round()
    assert (cup.state["status"], cup.state["standings"][0]["points"]) == ("finished", 2)
    assert cup.wait(DAY + 1).refusal("change_tournament", rounds=3) == "finished_long_ago"


def test_no_round_is_added_to_one_that_was_cut_short(rig):
    assert Desk(rig, 4, rounds=1).next_round().do("finish").refusal("change_tournament", rounds=2) == "finished_early"


def test_an_entrant_changes_nothing_and_a_guest_keeps_it_unrated(rig):
    cup = Desk(rig, 2)
    guest = cup.newcomer()
    cup.wait()
    assert guest.refused("change_tournament", tournament=cup.id, rounds=3)[1] == "organiser_only"
    assert guest.refused("request_bye", tournament=cup.id, entrant=3, round=1, worth="half")[1] == "organiser_only"
    assert guest.refused("seat_latecomer", tournament=cup.id, entrant=3)[1] == "organiser_only"
    assert cup.refusal("change_tournament", rated=True) == "guests_entered"


def test_a_request_redraws_a_draft_and_outlasts_taking_the_round_back(rig):
    cup = Desk(rig, 5, real_boards=True).next_round().decide_round().send("draft_round")
    assert cup.refusal("change_tournament", rounds=1) == "round_is_paired"
    assert cup.refusal("seat_latecomer", entrant=1) == "no_round_to_join"
    cup.send("request_bye", entrant=1, round=2, worth="half").send("publish_round")
    assert (cup.unplayed(1), cup.line(1)["points"]) == ((None, "draw", "requested"), 1.5)
    cup.do("add", name="Latecomer").send("take_back_round")
    assert (cup.line(1)["points"], cup.line(1)["byes"]) == (1, [{"round": 2, "worth": "half"}])
    assert cup.next_round().unplayed(1) == (None, "draw", "requested")
    assert cup.board_of(6).get("reason") != "missed"


def test_the_pairing_goes_by_the_tournaments_points():
    """Two draws are as good as a win and a loss, except where a win is worth three."""
    results = [(1, (1, 2), "draw"), (1, (3, 4), "first"), (2, (1, 4), "draw"), (2, (2, 3), "first")]
    boards = [Board("", 0, round, 0, players, result, "played") for round, players, result in results]
    field = swiss_field([Entrant("", n, n) for n in range(1, 5)], boards, 2, worth=POINTS["3-1-0"])
    assert [player.points for player in field] == [2, 4, 3, 1]
    assert [{*each} for each in pair(field, 3)] == [{*each} for each in pair(field, 3, dutch=False)] == [{2, 4}, {1, 3}]


@pytest.mark.parametrize(("real_boards", "last"), [(False, "wins"), (True, "games_won")])
def test_a_swiss_on_real_boards_ends_with_a_tie_break_that_fide_has(rig, real_boards, last):
    cup = Desk(rig, 4, real_boards=real_boards).restart()
    assert cup.state["tie_breaks"] == ["buchholz_cut", "buchholz", "sonneborn_berger", last]
