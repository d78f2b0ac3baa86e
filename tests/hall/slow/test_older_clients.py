"""A connection that sends no `slow` sees nothing of slow matches."""

import json

from tests.hall.slow.players import DAY, begin, slow_guest


def test_it_hears_nothing_of_its_own_persons_slow_matches(rig, ama, kofi):
    esi, old = slow_guest(rig, "Esi"), [ama.second_connection(), kofi.second_connection(), rig.guest("Yaw")]
    for each in old:
        each.ok("lobby")
    rig.wait(5)
    heard = [len(each.received) for each in old]

    table = ama.ok("create", game="oware", days=2, open=True)["match"]
    rig.wait(5)
    kofi.ok("join", match=table)
    match = begin(ama, kofi, moves=2, spectators="ask")
    ama.ok("chat", match=match, text="Akwaaba")
    esi.send("watch", match=match)
    for player in ama, kofi:
        player.ok("admit", match=match, user=esi.id, accept=True)
    esi.ok("chat", match=match, text="Well played")
    ama.ok("offer", match=match, kind="draw")
    kofi.ok("decline", match=match, kind="draw")
    esi.ok("challenge", user=ama.id, game="oware", days=3)
    kofi.ok("holiday", days=1)
    rig.wait(5)
    rig.wall += DAY * 1000
    rig.wait(5)
    ama.ok("resign", match=match)
    assert ama.outcome(match) == ([1], "resignation")
    ama.ok("offer", match=match, kind="rematch")
    kofi.ok("accept", match=match, kind="rematch")
    rig.wait(5)

    assert [each.received[count:] for each, count in zip(old, heard, strict=True)] == [[], [], []]


def test_it_is_greeted_and_answered_as_if_there_were_none(rig, ama, kofi):
    def answers():
        old = ama.second_connection()
        for command, fields in ("lobby", {}), ("profile", {"user": kofi.id}), ("friends", {}):
            old.ok(command, **fields)
        old.leave()
        return json.dumps(old.received)

    ama.ok("friend", user=kofi.id)
    before = answers()
    begin(ama, kofi, moves=2)
    kofi.ok("create", game="oware", days=2, open=True)
    kofi.ok("challenge", user=ama.id, game="oware", days=3)
    assert answers() == before
    rig.wait(DAY)
    assert answers() == before


def test_it_cannot_reach_one_awake_or_asleep(rig, ama, kofi):
    match, table = begin(ama, kofi), kofi.ok("create", game="oware", days=14, open=True)
    old = ama.second_connection()
    for _ in range(2):
        for command, fields in ("watch", {}), ("resign", {}), ("move", {"n": 0, "move": "A"}), ("chat", {"text": "Hi"}):
            assert old.refused(command, match=match, **fields) == ("not_found", "unknown_match")
        assert old.refused("join", match=table["match"]) == ("not_found", "unknown_match")
        assert old.refused("join", invite=table["invite"]) == ("not_found", "unknown_invite")
        rig.wait(DAY)
    assert old.refused("create", game="oware", days=3) == ("bad_request", "slow_not_asked")


def test_a_quick_match_never_seats_it_at_a_slow_table(rig, ama):
    table = ama.ok("create", game="oware", days=3, open=True)["match"]
    assert rig.guest("Yaw").ok("quick", game="oware")["match"] != table
