import pytest

from playhall.client import Refused


async def teacher_with_class(live, *names):
    teacher = await live.guest("Ms Mensah", password="correct horse", register=True)
    await teacher.request("claim_hall", key=live.owner_key)
    year = await teacher.create_class("Year 3")
    return teacher, year, await teacher.add_pupils(year, names)


async def test_pupils_sign_in_by_card_and_are_paired(live):
    teacher, year, cards = await teacher_with_class(live, "Zoë", "Li")
    zoe, li = [await live.guest(None, card=each.card) for each in cards]
    assert zoe.hall.classes
    assert zoe.name_of(li.user) == "Li" != li.user.name
    assert teacher.name_of(li.user) == li.user.name
    await teacher.follow_class(year)
    assert teacher.name_of(li.user) == "Li"
    assert [(each.class_, each.pupils) for each in await teacher.classes()] == [(year, 2)]

    matches = await teacher.pair_class(year, "oware")
    match = await zoe.next_match()
    assert matches == [match.id]
    await teacher.run_lesson(year, "pause")
    await zoe.until(lambda: match.state.paused)

    await teacher.new_cards(year, [li.user.id])
    with pytest.raises(Refused) as refusal:
        await live.guest(None, card=cards[1].card)
    assert refusal.value.reason == "unknown_card"
