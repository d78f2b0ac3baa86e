import pytest

from playhall.hall.social import stored_challenges
from tests.hall.rig import PASSWORD
from tests.hall.social.slow_visitors import again, arrive

DAY = 86_400


def challenge(sender, receiver, **settings):
    return sender.ok("challenge", user=receiver.id, **{"game": "oware", "days": 3} | settings)["challenge"]


def refusal(sender, receiver):
    return sender.refused("challenge", user=receiver.id, game="oware", days=3)[1]


def closings(visitor):
    return [event["reason"] for event in visitor.events("challenge_closed")]


@pytest.fixture
def pair(rig):
    return arrive(rig, "Ama"), arrive(rig, "Kofi")


def test_a_challenge_to_someone_offline_outlasts_its_sender_and_a_restart(rig, pair):
    ama, kofi = pair
    kofi.leave()
    id = challenge(ama, kofi, seat=1)
    ama.leave()
    rig.wait(600)
    rig.restart()
    kofi = again(kofi)
    [told] = kofi.events("challenged")
    assert (told["challenge"], told["user"]["name"], told["days"], told["seat"]) == (id, "Ama", 3, 0)
    assert told["expires_in"] == (14 * DAY - 600) * 1000
    match = kofi.ok("answer", challenge=id, accept=True)["match"]
    assert (kofi.info["days"], kofi.info["seat"], kofi.state["status"]) == (3, 0, "playing")
    rig.restart()
    ama = again(ama)
    assert (ama.greeting["matches"], ama.events("challenge_sent"), rig.rows("challenges")) == ([match], [], [])


def test_live_play_neither_stops_nor_closes_a_stored_challenge(rig, pair):
    ama, kofi = pair
    first = challenge(ama, kofi)
    kofi.ok("answer", challenge=challenge(ama, kofi, days=None), accept=True)
    live, second = ama.match, challenge(ama, kofi, days=5)
    slow = [kofi.ok("answer", challenge=id, accept=True)["match"] for id in (first, second)]
    assert sorted(again(ama).greeting["matches"]) == sorted([live, *slow])


def test_a_slow_match_that_begins_leaves_a_live_challenge_and_a_live_table_alone(rig, pair):
    ama, kofi = pair
    table, live = kofi.ok("create", game="oware")["match"], challenge(ama, kofi, days=None)
    kofi.ok("answer", challenge=challenge(ama, kofi), accept=True)
    assert table in again(kofi).greeting["matches"]
    kofi.ok("answer", challenge=live, accept=True)


def test_it_lasts_two_weeks(rig, pair):
    ama, kofi = pair
    challenge(ama, kofi)
    rig.wait(14 * DAY - 600)
    assert closings(kofi) == []
    rig.wait(600)
    assert (closings(ama), closings(kofi), rig.rows("challenges")) == (["expired"], ["expired"], [])


@pytest.mark.parametrize(
    ("act", "reason"),
    [
        (lambda owner, ama, kofi, id: ama.ok("withdraw", challenge=id), "cancelled"),
        (lambda owner, ama, kofi, id: kofi.ok("answer", challenge=id, accept=False), "declined"),
        (lambda owner, ama, kofi, id: kofi.ok("block", user=ama.id), "declined"),
        (lambda owner, ama, kofi, id: ama.ok("delete_account"), "cancelled"),
        (lambda owner, ama, kofi, id: owner.ok("moderate", action="ban", user=ama.id), "cancelled"),
    ],
    ids=["withdrawn", "declined", "blocked", "deleted", "banned"],
)
def test_once_closed_it_stays_closed(rig, pair, act, reason):
    ama, kofi = pair
    id = challenge(ama, kofi)
    rig.restart()
    kofi = again(kofi)
    act(rig.owner(), again(ama), kofi, id)
    assert closings(kofi) == [reason]
    rig.restart()
    assert again(kofi).refused("answer", challenge=id, accept=True)[1] == "unknown_challenge"


def test_crossed_challenges_begin_one_match(rig, pair):
    ama, kofi = pair
    id = challenge(ama, kofi)
    assert challenge(kofi, ama, days=4) != id
    reply = kofi.ok("challenge", user=ama.id, game="oware", days=3)
    assert (reply["challenge"], reply["match"], len(rig.rows("challenges"))) == (id, ama.match, 1)


def test_a_connection_without_slow_knows_nothing_of_it(rig, pair):
    ama, kofi = pair
    early = kofi.second_connection()
    id = challenge(ama, kofi)
    late = kofi.second_connection()
    assert late.refused("answer", challenge=id, accept=True)[1] == "unknown_challenge"
    late.refused("challenge", user=ama.id, game="oware", days=3)
    ama.ok("set_name", name="Amma")
    kofi.ok("answer", challenge=id, accept=True)
    assert {message["t"] for message in early.received + late.received} == {"ok", "error"}


def test_a_new_name_reaches_the_other_person(rig, pair):
    ama, kofi = pair
    id = challenge(ama, kofi)
    rig.owner().ok("moderate", action="rename", user=ama.id, new_name="Esi")
    assert [(each["challenge"], each["user"]["name"]) for each in kofi.events("challenged")] == [
        (id, "Ama"),
        (id, "Esi"),
    ]


def test_strangers_cannot_shut_out_a_friend(rig, pair):
    ama, kofi = pair
    kofi.ok("friend", user=ama.id)
    for number in range(stored_challenges.MOST_FROM_STRANGERS):
        challenge(arrive(rig, f"Stranger {number}"), kofi)
    assert refusal(arrive(rig, "One more"), kofi) == "challenges_full"
    for _ in range(stored_challenges.MOST_TO_ONE):
        challenge(ama, kofi)
    assert refusal(ama, kofi) == "already_challenged"


def test_there_is_a_limit_on_those_sent(rig, pair):
    ama, kofi = pair
    ids = [challenge(ama, arrive(rig, f"Other {number}")) for number in range(stored_challenges.MOST_SENT)]
    assert refusal(ama, kofi) == "too_many_challenges"
    ama.ok("withdraw", challenge=ids[0])
    challenge(ama, kofi)


@pytest.mark.parametrize("full", [0, 1])
def test_it_waits_while_either_has_no_room_for_the_match(rig, pair, full):
    id = challenge(*pair)
    tables = [pair[full].ok("create", game="oware", days=1)["match"] for _ in range(50)]
    assert pair[1].refused("answer", challenge=id, accept=True)[0] == "busy"
    pair[full].ok("abort", match=tables[0])
    pair[1].ok("answer", challenge=id, accept=True)


def test_nobody_is_challenged_who_could_never_answer(rig, pair):
    ama, kofi = pair
    esi, yaw = arrive(rig, "Esi"), arrive(rig, "Yaw")
    kofi.ok("block", user=ama.id)
    esi.ok("sign_out")
    rig.owner().ok("moderate", action="ban", user=yaw.id)
    assert [refusal(ama, each) for each in (kofi, esi, yaw)] == ["blocked", "cannot_play_slow", "cannot_play_slow"]


def test_a_bot_is_challenged_only_while_it_asks_for_slow_matches(rig, pair):
    ama, kofi = pair
    bot = rig.stranger()
    bot.ok("hello", protocol=1, token=kofi.ok("create_bot", name="Robo")["token"])
    assert refusal(ama, bot) == "cannot_play_slow"
    picky = arrive(rig, token=bot.token, plays=[{"game": "checkers"}])
    assert refusal(ama, bot) == "cannot_play"
    challenge(ama, bot, game="checkers")
    assert len(picky.events("challenged")) == 1


@pytest.mark.parametrize("accepted", [False, True])
def test_a_guest_keeps_their_name_while_a_challenge_or_a_match_lasts(rig, pair, accepted):
    ama, kofi = pair
    id = challenge(ama, kofi)
    if accepted:
        kofi.ok("answer", challenge=id, accept=True)
    ama.leave()
    kofi.leave()
    rig.wait(DAY)
    rig.restart()
    for name in "Ama", "Kofi":
        assert rig.stranger().refused("hello", protocol=1, name=name)[1] == "name_taken"
    ama = again(ama)
    ama.do("abort") if accepted else ama.ok("withdraw", challenge=id)
    rig.stranger().ok("hello", protocol=1, name="Kofi", password=PASSWORD, register=True)
