import pytest

from tests.hall.news.reading import alerts, items, pass_hours, unread
from tests.hall.slow.players import begin


def test_what_happened_while_away_is_one_item_a_match_and_kind(rig, ama, kofi):
    match = begin(ama, kofi, moves=4)
    kofi.leave()
    ama.play(match)
    for text in "Hello", "Still there?":
        ama.ok("chat", match=match, text=text)
    ama.ok("offer", match=match, kind="draw")
    rig.restart()
    kofi.come_back()
    assert items(kofi, "kind", "read") == [
        ("draw_offered", False),
        ("wrote", False),
        ("moved", False),
        ("match_began", True),
    ]
    assert items(kofi, "subject", "game", "user") == [(match, "oware", ama.user)] * 4
    assert not any(word in str(rig.rows("news")) for word in ("Ama", "Hello"))


def test_a_move_reads_the_news_of_its_own_match_only(ama, kofi):
    first, second = begin(ama, kofi, moves=1), begin(ama, kofi, moves=1)
    kofi.play(first)
    assert {subject for subject, read in items(kofi, "subject", "read") if not read} == {second}


def test_a_take_back_is_no_move(ama, kofi):
    match = begin(ama, kofi, moves=3)
    ama.ok("offer", match=match, kind="takeback")
    kofi.ok("read_news")
    kofi.ok("accept", match=match, kind="takeback")
    assert unread(ama) == unread(kofi) == []


@pytest.mark.parametrize(
    ("moves", "commands", "reason", "results"),
    [
        (2, [("resign", {})], "resignation", ("lost", "won")),
        (0, [("abort", {})], "aborted", ("void", "void")),
        (2, [("offer", {"kind": "draw"}), ("accept", {"kind": "draw"})], "agreement", ("drawn", "drawn")),
    ],
)
def test_an_ending_gives_each_player_their_result(ama, kofi, moves, commands, reason, results):
    match = begin(ama, kofi, moves=moves)
    for player, (t, fields) in zip((ama, kofi), commands, strict=False):
        player.ok(t, match=match, **fields)
    for player, result in zip((ama, kofi), results, strict=True):
        assert items(player, "kind", "result", "reason")[0] == ("match_ended", result, reason)


@pytest.mark.parametrize("moves_in_time", [True, False])
def test_the_warning_of_a_deadline_lasts_as_long_as_the_turn(rig, ama, kofi, moves_in_time):
    heard = alerts(rig)
    match = begin(ama, kofi, days=1, moves=2)
    pass_hours(rig, 19)
    assert items(ama, "kind", "user")[0] == ("deadline_near", kofi.user)
    user, alert = heard[-1]
    assert (user, alert.kind, alert.due.timestamp() * 1000) == (ama.id, "deadline_near", ama.due(match))
    if moves_in_time:
        ama.play(match)
    pass_hours(rig, 6)
    assert items(ama) == ([] if moves_in_time else ["match_ended"]) + ["moved", "match_began"]


def test_each_turn_is_an_alert(rig, ama, kofi):
    heard = alerts(rig)
    match = begin(ama, kofi, moves=1)
    assert [(user, alert.kind, alert.user.name, alert.path) for user, alert in heard] == [
        (ama.id, "your_turn", "Kofi", f"/match/{match}"),
        (kofi.id, "your_turn", "Ama", f"/match/{match}"),
    ]


def test_a_table_is_news_if_it_expires_and_not_if_it_is_withdrawn(rig, ama):
    kept, withdrawn = (ama.ok("create", game="oware", days=3)["match"] for _ in range(2))
    ama.ok("abort", match=withdrawn)
    pass_hours(rig, 14 * 24 + 1)
    assert items(ama, "kind", "subject") == [("table_expired", kept)]


def test_a_live_match_makes_no_news(rig):
    heard = alerts(rig)
    ama, kofi = rig.table()
    ama.move()
    ama.do("chat", text="Hi")
    ama.do("offer", kind="draw")
    kofi.do("resign")
    assert rig.rows("news") == heard == []


def test_a_take_back_ends_the_warning_of_a_deadline(rig, ama, kofi):
    match = begin(ama, kofi, days=1, moves=2)
    pass_hours(rig, 19)
    assert "deadline_near" in items(ama)
    kofi.ok("offer", match=match, kind="takeback")
    ama.ok("accept", match=match, kind="takeback")
    assert "deadline_near" not in items(ama)
