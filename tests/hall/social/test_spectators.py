import pytest


@pytest.fixture
def asking(rig):
    """Two players who must be asked, and someone whose `watch`, with id 2, waits for them."""
    ama, kofi = rig.table(spectators="ask")
    ama.move("E")
    esi = rig.guest("Esi")
    assert esi.send("watch", match=ama.match) is None
    return ama, kofi, esi


def answers(visitor):
    return [each.get("reason", each["t"]) for each in visitor.received[1:] if "id" in each]


def paths(rig, match, viewer):
    """Whether the match shows by each path: HTTP, the lobby, its updates, a profile, and the WebSocket."""
    lobby = viewer.ok("lobby")
    rig.guest(f"Passer-by {len(rig.visitors)}")
    rig.wait(0.5)
    return {
        rig.record(match, viewer) is not None,
        match in str(lobby),
        match in str(viewer.events("lobby")[-1]),
        match in str(viewer.ok("profile", name="Ama")),
        viewer.send("watch", match=match)["t"] == "ok",
    }


@pytest.mark.parametrize(("rule", "allowed"), [("anyone", "friend admirer"), ("friends", "friend"), ("nobody", "")])
def test_each_rule_holds_on_every_path_and_in_the_archive(rig, rule, allowed):
    ama, kofi = rig.table(spectators=rule)
    viewers = {name: rig.guest(name) for name in ("friend", "admirer", "blocked")}
    kofi.ok("friend", name="friend")
    viewers["admirer"].ok("friend", name="Ama")
    ama.ok("friend", name="blocked")
    kofi.ok("block", name="blocked")
    for name, viewer in viewers.items():
        assert paths(rig, ama.match, viewer) == {name in allowed}, name
    assert paths(rig, ama.match, kofi) == {True}
    ama.do("resign")
    rig.restart()
    assert (rig.record(ama.match) is not None) == (rule == "anyone")
    for name, viewer in viewers.items():
        viewer.come_back()
        assert (rig.record(ama.match, viewer) is not None) == (name in allowed)
    for name, viewer in viewers.items():
        assert viewer.send("watch", match=ama.match).get("code") == (None if name in allowed else "forbidden")


def test_with_ask_the_reply_waits_for_every_player(rig, asking):
    ama, kofi, esi = asking
    assert (
        ama.events("watch_request")
        == kofi.events("watch_request")
        == [{"t": "watch_request", "match": ama.match, "user": esi.user}]
    )
    ama.do("admit", user=esi.id, accept=True)
    assert (answers(esi), esi.state, rig.record(ama.match, esi)) == ([], None, None)
    assert [len(each.second_connection().events("watch_request")) for each in (ama, kofi)] == [0, 1]
    kofi.do("admit", user=esi.id, accept=True)
    assert (answers(esi), esi.moves, len(ama.events("watch_request_closed"))) == (["ok"], ama.moves, 1)
    ama.do("resign")
    rig.restart()
    assert (rig.record(ama.match, esi).match, rig.record(ama.match)) == (ama.match, None)
    assert rig.guest("Yaw").refused("watch", match=ama.match) == ("forbidden", "private_match")


def test_someone_who_would_rather_not_ask_troubles_nobody(rig, asking):
    ama = asking[0]
    before = len(ama.events("watch_request"))
    assert rig.guest("Yaw").refused("watch", match=ama.match, ask=False) == ("forbidden", "private_match")
    assert len(ama.events("watch_request")) == before


def test_an_ask_match_is_listed_without_its_score(rig, asking):
    ama, kofi, esi = asking
    assert [each["score"] for each in esi.ok("lobby")["matches"]] == [None]
    for player in ama, kofi:
        player.do("admit", user=esi.id, accept=True)
    rig.wait(0.5)
    assert esi.events("lobby")[-1]["matches"][0]["score"] == [0, 0]


def test_one_refusal_is_enough_and_three_are_final(asking):
    ama, kofi, esi = asking
    for _ in range(3):
        ama.do("admit", user=esi.id, accept=True)
        kofi.do("admit", user=esi.id, accept=False)
        esi.send("watch", match=ama.match)
    assert (answers(esi), esi.state) == (["watch_refused"] * 3 + ["asked_too_often"], None)
    assert ama.cannot("admit", user=esi.id, accept=True) == ("not_found", "no_request")


def test_thirty_seconds_of_silence_is_a_refusal(rig, asking):
    esi = asking[2]
    rig.wait(29.999)
    assert answers(esi) == []
    rig.wait(0.001)
    assert (answers(esi), esi.received[-1]["code"]) == (["watch_unanswered"], "forbidden")


@pytest.mark.parametrize("event", ["end", "tighten", "block", "give up"])
def test_nobody_is_left_asking_in_vain(asking, event):
    ama, kofi, esi = asking
    {
        "end": lambda: ama.do("resign"),
        "tighten": lambda: ama.do("set_spectators", spectators="nobody"),
        "block": lambda: ama.ok("block", user=esi.id),
        "give up": lambda: esi.ok("unwatch", match=ama.match),
    }[event]()
    assert [each["code"] for each in esi.received if each.get("id") == 2] == ["forbidden"]
    assert len(kofi.events("watch_request_closed")) == 1


def test_the_stricter_default_wins_and_a_rematch_keeps_it(rig):
    ama, kofi, esi = map(rig.guest, ("Ama", "Kofi", "Esi"))
    kofi.ok("set_spectators", spectators="nobody")
    code = ama.ok("create", game="oware", spectators="anyone")["code"]
    esi.ok("watch", match=ama.match)
    kofi.ok("join", code=code)
    assert (ama.state["spectators"], esi.received[-1]["t"], esi.state["status"]) == ("nobody", "watch_ended", "waiting")
    kofi.ok("set_spectators", spectators="anyone")
    ama.do("resign")
    for player in ama, kofi:
        player.do("offer", kind="rematch")
    assert (ama.state["status"], ama.state["spectators"]) == ("playing", "nobody")


def test_either_player_can_tighten_but_not_loosen(rig):
    (ama, kofi), esi, yaw = rig.table(), rig.guest("Esi"), rig.guest("Yaw")
    ama.ok("friend", user=esi.id)
    for spectator in esi, yaw:
        spectator.ok("watch", match=ama.match)
    kofi.do("set_spectators", spectators="friends")
    assert ama.cannot("set_spectators", spectators="anyone") == ("forbidden", "only_stricter")
    ama.move()
    ama.ok("unfriend", user=esi.id)
    kofi.move()
    assert [(each.state["ply"], each.received[-1]["t"]) for each in (yaw, esi)] == [
        (0, "watch_ended"),
        (1, "watch_ended"),
    ]
    rig.restart()
    ama.come_back()
    assert ama.state["spectators"] == "friends"


def test_a_friend_must_still_ask_a_player_who_chose_ask(rig):
    (ama, kofi), esi = rig.table(spectators="ask"), rig.guest("Esi")
    kofi.do("set_spectators", spectators="friends")
    assert esi.refused("watch", match=ama.match) == ("forbidden", "private_match")
    kofi.ok("friend", user=esi.id)
    assert esi.send("watch", match=ama.match) is None
    assert len(ama.events("watch_request")) == 1


def test_asking_again_does_not_prompt_the_players_again(asking):
    ama, kofi, esi = asking
    for _ in range(5):
        esi.send("watch", match=ama.match)
    assert (len(ama.events("watch_request")), ama.events("watch_request_closed")) == (1, [])
    for player in ama, kofi:
        player.do("admit", user=esi.id, accept=True)
    assert answers(esi) == ["watch_unanswered"] * 5 + ["ok"]


def test_asking_and_withdrawing_is_limited_too(asking):
    ama, _, esi = asking
    for _ in range(12):
        esi.ok("unwatch", match=ama.match)
        esi.send("watch", match=ama.match)
    assert (len(ama.events("watch_request")), answers(esi)[-1]) == (10, "unanswered_too_often")


def test_a_refusal_says_how_often_one_may_still_ask(asking):
    ama, _, esi = asking
    for _ in range(3):
        ama.do("admit", user=esi.id, accept=False)
        esi.send("watch", match=ama.match)
    assert [error["params"]["asks_left"] for error in esi.events("error")[:3]] == [2, 1, 0]


@pytest.mark.parametrize(("rule", "may_ask"), [("ask", True), ("nobody", False)])
def test_someone_shown_out_is_told_whether_they_may_ask(rig, rule, may_ask):
    ama, esi = rig.guest("Ama"), rig.guest("Esi")
    ama.ok("create", game="oware", bot=1)
    esi.ok("watch", match=ama.match)
    ama.ok("set_spectators", match=ama.match, spectators=rule)
    assert [event.get("may_ask", False) for event in esi.events("watch_ended")] == [may_ask]
