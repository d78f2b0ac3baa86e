"""Classes in a served hall: the limits on cards, and the export."""

import asyncio
import logging

from playhall.server.core.limits import Limits
from playhall.server.settings import Settings
from tests.hall.rig import PASSWORD

WRONG = "CCC-CCC-CCCC"


async def class_of(live, names):
    teacher = await live.guest("Owner", password=PASSWORD, register=True)
    await teacher.request("claim_hall", key=live.owner_key)
    id = (await teacher.request("create_class", name="Year 3"))["class"]
    return teacher, id, (await teacher.request("add_pupils", names=names, **{"class": id}))["pupils"]


async def sign_in(live, card, mistakes=0):
    socket = await live.socket()
    for _ in range(mistakes):
        assert (await socket.ask("hello", protocol=1, card=card[:-1]))["reason"] == "unknown_card"
    socket.token = (await socket.ask("hello", protocol=1, card=card))["token"]
    return socket


async def test_a_class_signs_in_from_one_address_and_a_guesser_is_refused(unstarted, caplog):
    caplog.set_level(logging.DEBUG, "playhall")
    live = await unstarted.start(work_ms_per_second=Settings().work_ms_per_second)
    teacher, _, cards = await class_of(live, [f"Child {n}" for n in range(28)])
    guesser = await live.socket()
    reasons = [(await guesser.ask("hello", protocol=1, card=WRONG))["reason"] for _ in range(11)]
    assert reasons == ["unknown_card"] * 10 + ["too_many_cards"]
    assert (await guesser.ask("hello", protocol=1, card=cards[0]["card"]))["reason"] == "too_many_cards"
    await asyncio.gather(*(sign_in(live, each["card"], 2 * (n < 6)) for n, each in enumerate(cards)))
    async with live.http.get(f"{live.url}/metrics", headers={"Authorization": f"Bearer {teacher.token}"}) as metrics:
        told = await metrics.text() + caplog.text + repr(guesser.received)
    assert not any(code[:7] in told for code in (WRONG, *(each["card"] for each in cards)))


def test_six_classes_never_wait_while_an_address_that_guesses_gets_one_try_a_second():
    cards = Limits(Settings(), clock=lambda: 0).cards
    tries = [pupil for pupil in range(6 * 28) for _ in range(3 if pupil % 28 < 6 else 1)]
    assert {cards.attempt(pupil, "school") for pupil in tries} == {0}
    waits = [cards.attempt(("connection", n), "guesser") for n in range(400)]
    assert waits[299:] == list(range(101))


async def test_the_export_has_real_names_and_is_for_the_classs_teachers(unstarted):
    live = await unstarted.start()
    teacher, id, cards = await class_of(live, ['Zoë "Zo" Roy', "Li", "Absent"])
    first, second = [await sign_in(live, each["card"]) for each in cards[:2]]
    for game in "oware", "checkers":
        table = await first.ask("create", game=game, seat=0)
        await second.ask("join", invite=table["invite"])
        await second.ask("resign", match=table["match"])
    path = f"/api/classes/{id}/export"
    _, export = await live.get(path, teacher.token)
    assert (export["name"], [each["name"] for each in export["pupils"]]) == ("Year 3", ['Zoë "Zo" Roy', "Li", "Absent"])
    assert [each["players"] for each in export["matches"]] == [[{"name": 'Zoë "Zo" Roy'}, {"name": "Li"}]] * 2
    headers = {"Authorization": f"Bearer {teacher.token}"}
    async with live.http.get(f"{live.url}{path}?format=pdn", headers=headers) as response:
        assert (await response.text()).count('"Li"') == 1
    assert (await live.get(f"{path}?format=csv", teacher.token))[0] == 400
    assert (await live.get(path, first.token))[0] == 404
