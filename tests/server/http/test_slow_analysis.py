import pytest

from playhall.protocol import events
from tests.hall.matches.test_slow_fair_play import LINE, after


async def play(players, moves, **settings):
    ends = [await players[0].create("oware", seat=0, **settings)]
    ends.append(await players[1].join(invite=ends[0].info.invite))
    for ply, move in enumerate(moves):
        await ends[ply % 2].until(lambda state, ply=ply: state.ply == ply and state.status == "playing")
        await ends[ply % 2].move(move)
    return ends[0]


async def review(live, id, person):
    status, body = await live.get(f"/api/matches/{id}/review", person.token)
    return body.get("reason", status)


@pytest.fixture
async def players(live):
    return [await live.guest(name, slow=True) for name in ("Ama", "Kofi")]


async def test_only_a_match_that_passes_through_the_position_has_no_review(live, players):
    finished = []
    for moves in LINE, [*LINE[:6], "C"]:
        finished.append(await play(players, moves))
        await finished[-1].resign()
    slow = await play(players, LINE[:9], days=3)
    for player in players:
        assert [await review(live, each.id, player) for each in finished] == ["slow_position", 200]
    assert await review(live, finished[0].id, await live.guest("Esi")) == 200
    await slow.resign()
    assert await review(live, finished[0].id, players[0]) == 200


async def test_a_copy_has_no_review_even_in_the_opening_which_other_matches_may_share(live, players):
    await (other := await play(players, LINE)).resign()
    await play(players, LINE[:3], days=3)
    record, token = '[South "Ama"] [North "Kofi"]\n1. C b 2. E *', players[0].token
    headers = {"Authorization": f"Bearer {token}"}
    await live.http.post(f"{live.url}/api/import", data=record, headers=headers, raise_for_status=True)
    [copy] = (await live.get("/api/matches?imported=true", token))[1]["matches"]
    assert [await review(live, id, players[0]) for id in (copy["match"], other.id)] == ["slow_position", 200]


async def test_the_computer_answers_by_chance_in_a_match_that_was_set_up_beforehand(live, players):
    ama, stream = players[0], players[0].events()
    practice = await ama.create("oware", position=after(8), seat=0, bot=5)
    await play(players, LINE[:8], days=3)
    status, body = await live.get(f"/api/matches/{practice.id}/hint", ama.token)
    assert (status, body["reason"]) == (403, "slow_position")
    await practice.move(LINE[8])
    notice = await anext(event async for event in stream if isinstance(event, events.Notice))
    assert notice.reason == "computer_by_chance"
    await practice.until(lambda state: state.ply == 2)
