import pytest

from playhall.hall.social.chat import SLOW_LINES
from tests.hall.social.slow_visitors import again, arrive, let_sleep, slow_match


def history(visitor):
    return [line["text"] for line in visitor.events("chat_history")[-1]["lines"]]


def test_chat_waits_through_sleep_and_a_restart(rig):
    ama, kofi = slow_match(rig)
    kofi.leave()
    ama.do("chat", text="Your move soon")
    let_sleep(rig, ama.match)
    ama.do("chat", text="Still there?")
    rig.restart()
    assert history(again(kofi)) == ["Your move soon", "Still there?"]


def test_the_latest_lines_are_kept(rig):
    ama, kofi = slow_match(rig)
    lines = [str(number) for number in range(SLOW_LINES + 1)]
    for line in lines:
        ama.do("chat", text=line)
    rig.restart()
    assert history(again(kofi)) == lines[1:]


def test_a_connection_without_slow_hears_nothing_of_the_match(rig):
    ama, kofi = slow_match(rig, spectators="ask")
    early, esi = kofi.second_connection(), arrive(rig, "Esi")
    ama.do("chat", text="Hello")
    late = kofi.second_connection()
    assert late.refused("chat", match=ama.match, text="Hello")[1] == "unknown_match"
    esi.send("watch", match=ama.match)
    ama.do("admit", user=esi.id, accept=False)
    ama.ok("set_name", name="Amma")
    ama.do("resign")
    assert {message["t"] for message in early.received + late.received} == {"ok", "error"}


@pytest.mark.parametrize(
    "hide",
    [
        lambda owner, ama, kofi: kofi.ok("block", user=ama.id),
        lambda owner, ama, kofi: owner.ok("moderate", action="mute", user=ama.id),
        lambda owner, ama, kofi: owner.ok("settings", children=True),
    ],
    ids=["blocked", "muted", "children"],
)
def test_lines_are_taken_off_the_screen_even_while_the_match_sleeps(rig, hide):
    ama, kofi = slow_match(rig)
    ama.do("chat", text="Something rude")
    let_sleep(rig, ama.match)
    hide(rig.owner(), ama, kofi)
    assert history(kofi) == []
    assert again(kofi).events("chat_history") == []


def test_a_spectator_stays_admitted_through_a_restart_until_blocked(rig):
    ama, kofi = slow_match(rig, spectators="ask")
    esi = arrive(rig, "Esi")
    esi.send("watch", match=ama.match)
    for player in ama, kofi:
        player.do("admit", user=esi.id, accept=True)
    rig.restart()
    esi = again(esi)
    esi.ok("watch", match=ama.match)
    again(ama).ok("block", user=esi.id)
    assert len(esi.events("watch_ended")) == 1
