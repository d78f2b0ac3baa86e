import pytest

from tests.hall.rig import EPOCH, PASSWORD, Rig
from tests.hall.slow.players import DAY, HOUR, begin, slow_guest


def test_a_turn_has_its_days_and_is_lost_at_its_due(rig, ama, kofi):
    match = begin(ama, kofi, moves=1)
    rig.wait(DAY)
    kofi.play(match)
    assert ama.info["days"] == 3
    assert ama.due(match) == kofi.due(match) == EPOCH + 4 * DAY * 1000
    rig.wait(3 * DAY - 1)
    assert ama.outcome(match) is None
    rig.wait(1)
    assert ama.outcome(match) == ([1], "time")
    assert "due" not in ama.state
    assert rig.rows("slow_matches") == rig.rows("slow_journal") == []
    assert rig.record(match).days == 3


def test_absence_and_idleness_can_never_be_claimed(rig, ama, kofi):
    match = begin(ama, kofi, days=14, moves=2)
    ama.leave()
    rig.wait(13 * DAY)
    assert kofi.refused("claim", match=match) == ("forbidden", "nobody_to_claim")
    kofi.leave()
    rig.wait(3 * HOUR)
    assert ama.come_back()["matches"] == [match]
    assert not ama.state.get("away")
    assert ama.play(match)["t"] == "ok"


def test_a_first_move_that_never_comes_aborts_the_match(rig, ama, kofi):
    match = begin(ama, kofi, moves=1, rated=True)
    rig.wait(3 * DAY)
    assert ama.outcome(match) == ([], "aborted")
    assert rig.rows("ratings") == []


def test_a_rated_match_moves_ratings_with_both_players_away(rig, ama, kofi):
    begin(ama, kofi, moves=2, rated=True)
    rig.restart()
    rig.wait(3 * DAY)
    ratings = {row.user_id: row.rating for row in rig.rows("ratings")}
    assert ratings[ama.id] < 1500 < ratings[kofi.id]


def test_a_table_is_stored_for_two_weeks(rig, ama, kofi):
    first, second = (ama.ok("create", game="oware", days=1, open=True) for _ in range(2))
    assert first["code"] is None
    assert ama.state["deadline"] == {"reason": "expired", "left": 14 * DAY * 1000}
    rig.restart()
    rig.wait(14 * DAY - 1)
    kofi.come_back()
    kofi.ok("join", match=first["match"])
    rig.wait(1)
    assert kofi.refused("join", invite=second["invite"]) == ("not_found", "unknown_invite")
    assert ama.come_back()["matches"] == [first["match"]]


@pytest.mark.parametrize("command", ["abort", "resign"])
def test_a_table_can_be_withdrawn(rig, ama, kofi, command):
    table = ama.ok("create", game="oware", days=1)
    rig.wait(DAY)
    ama.ok(command, match=table["match"])
    assert ama.outcome(table["match"]) == ([], "cancelled")
    assert kofi.refused("join", invite=table["invite"]) == ("not_found", "unknown_invite")


def test_an_invite_leads_its_players_to_their_sleeping_match(rig, ama, kofi):
    table = ama.ok("create", game="oware", days=3)
    kofi.ok("join", invite=table["invite"])
    rig.wait(DAY)
    assert kofi.send("join", invite=table["invite"])["params"] == {"match": table["match"]}


@pytest.mark.parametrize(
    "settings", [{"game": "swarm"}, {"bot": 1}, {"clock": {"base": 60, "increment": 0}}, {"game": "words", "seats": 3}]
)
def test_only_two_people_with_no_clock_play_slowly(ama, settings):
    assert ama.refused("create", **{"game": "oware", "days": 3} | settings) == ("bad_request", "cannot_be_slow")


def test_fifty_slow_matches_stand_beside_one_live_match(rig, ama, kofi):
    matches = [begin(ama, kofi) for _ in range(50)]
    assert ama.refused("create", game="oware", days=3) == ("busy", "too_many_slow_matches")
    invite = slow_guest(rig, "Esi").ok("create", game="oware", days=3)["invite"]
    assert ama.refused("join", invite=invite) == ("busy", "too_many_slow_matches")
    live = kofi.ok("join", code=ama.ok("create", game="oware")["code"])["match"]
    ama.ok("resign", match=matches.pop())
    matches.append(ama.ok("join", invite=invite)["match"])
    ama.leave()
    assert ama.come_back()["matches"] == [live, *matches]


def test_offers_wait_while_the_match_sleeps(rig, ama, kofi):
    match = begin(ama, kofi, moves=3)
    ama.do("offer", kind="takeback")
    rig.wait(2 * DAY)
    kofi.do("accept", kind="takeback")
    assert (ama.state["to_move"], ama.due(match)) == ([0], rig.wall + 3 * DAY * 1000)
    ama.do("offer", kind="draw")
    rig.restart()
    kofi.come_back()
    kofi.do("accept", kind="draw")
    assert kofi.outcome(match) == ([], "agreement")


def test_an_offer_gives_nobody_more_time(rig, ama, kofi):
    match = begin(ama, kofi, moves=2)
    due = ama.due(match)
    rig.wait(DAY)
    ama.do("offer", kind="draw")
    kofi.do("decline", kind="draw")
    assert ama.due(match) == due


def test_a_rematch_is_slow_too_and_needs_nobody_to_be_free(ama, kofi):
    match = begin(ama, kofi, moves=2)
    ama.ok("resign", match=match)
    ama.ok("create", game="oware")
    ama.ok("offer", match=match, kind="rematch")
    kofi.ok("accept", match=match, kind="rematch")
    assert (ama.info["rematch_of"], ama.info["days"], ama.info["seat"]) == (match, 3, 1)


def test_in_a_word_duel_each_seat_has_its_own_deadline(rig, ama, kofi):
    match = begin(ama, kofi, "words")
    for player in ama, kofi:
        player.play(match, "apple")
    rig.wait(DAY)
    ama.play(match, "slate")
    assert (ama.due(match), kofi.due(match)) == (EPOCH + 4 * DAY * 1000, EPOCH + 3 * DAY * 1000)
    rig.wait(2 * DAY)
    assert ama.outcome(match) == ([0], "time")


def test_a_finished_seat_has_no_deadline(rig, ama, kofi):
    match = begin(ama, kofi, "words")
    for player in ama, kofi, ama:
        player.play(match, "apple")
    assert ama.state["finished"] == [0]
    for guess in "crane", "slate":
        rig.wait(2 * DAY)
        kofi.play(match, guess)
    assert ama.outcome(match) is None
    assert ama.due(match) == rig.wall + 3 * DAY * 1000


def test_a_holiday_moves_the_due_of_a_sleeping_match_and_is_shown(rig, ama, kofi):
    match = begin(ama, kofi, moves=2)
    due = kofi.due(match)
    rig.wait(DAY)
    ama.ok("holiday", days=5)
    assert kofi.due(match) == due + 5 * DAY * 1000
    assert [end is not None for end in kofi.state["holidays"]] == [True, False]
    rig.wait(5 * DAY)
    assert "holidays" not in kofi.state
    assert kofi.outcome(match) is None


def test_a_new_name_reaches_the_opponent(rig, ama, kofi):
    begin(ama, kofi)
    rig.wait(DAY)
    ama.ok("set_name", name="Abena")
    assert kofi.info["players"][0]["name"] == "Abena"


def test_deleting_an_account_forfeits_its_sleeping_matches(rig, ama, kofi):
    match = begin(ama, kofi, moves=2, rated=True)
    ama.ok("create", game="oware", days=1)
    rig.wait(DAY)
    ama.ok("delete_account", password=PASSWORD)
    assert kofi.outcome(match) == ([1], "left")
    assert [row.user_id for row in rig.rows("ratings")] == [kofi.id]
    assert rig.rows("slow_matches") == rig.rows("slow_journal") == []


def test_a_ban_forfeits_even_if_the_hall_dies_before_the_match_wakes(rig, ama, kofi):
    owner, match = rig.owner(), begin(ama, kofi, moves=2)
    rig.wait(DAY)
    rig.autocommit = False
    owner.send("moderate", action="ban", user=ama.id)
    rig.commit()
    assert kofi.outcome(match) is None
    rig.autocommit = True
    rig.restart()
    assert rig.record(match).outcome.winners == (1,)


def test_a_moderator_can_abort_a_sleeping_match(rig, ama, kofi):
    owner, match = rig.owner(), begin(ama, kofi, moves=2)
    rig.wait(DAY)
    owner.ok("moderate", action="abort", match=match)
    assert ama.outcome(match) == ([], "aborted")


def test_a_spectator_follows_for_days_until_they_are_blocked(rig, ama, kofi):
    match, esi = begin(ama, kofi), slow_guest(rig, "Esi")
    rig.wait(DAY)
    esi.ok("watch", match=match)
    rig.wait(DAY)
    ama.play(match)
    assert esi.state["ply"] == 1
    kofi.ok("block", user=esi.id)
    assert esi.events("watch_ended")


def test_the_limit_is_the_halls_to_set():
    ama = slow_guest(Rig(slow_matches_per_person=1), "Ama")
    ama.ok("create", game="oware", days=3)
    assert ama.send("create", game="oware", days=3)["params"] == {"limit": 1}


def test_asking_quick_match_for_days_begins_no_live_match(ama, kofi):
    kofi.ok("quick", game="oware")
    assert ama.refused("quick", game="oware", days=3) == ("bad_request", "quick_is_live")
