import asyncio

from playhall.client import Client


async def slow_guests(live, *names):
    return [await live.guest(name, slow=True) for name in names]


async def begin(host, guest, days, seat):
    table = await host.create("oware", days=days, seat=seat)
    await guest.join(invite=table.info.invite)
    await table.until(lambda state: state.status == "playing")
    return table


async def test_my_turns_lead_the_slow_matches_and_a_client_that_did_not_ask_sees_none(live):
    ama, kofi = await slow_guests(live, "Ama", "Kofi")
    table = await ama.create("oware", days=1)
    his, later, sooner = [await begin(ama, kofi, days, seat) for days, seat in ((1, 1), (7, 0), (2, 0))]
    quick = await ama.create("oware", bot=1, seat=0)
    assert (ama.slow_matches, ama.my_turns, ama.live_matches) == ([sooner, later, his, table], [sooner, later], [quick])
    assert (round((later.due - sooner.due).total_seconds() / 86_400), later.days, quick.days) == (5, 7, None)

    await kofi.challenge(ama.user.id, "checkers", days=3)
    async with Client(live.url, token=ama.token) as old:
        assert [match.id for match in old.matches] == [quick.id]
        assert (old.challenges, old.news, old.holiday) == ({}, [], None)


async def test_a_stored_challenge_is_not_answered_by_an_older_match_after_a_restart(live):
    ama, kofi = await slow_guests(live, "Ama", "Kofi")
    older = await begin(ama, kofi, 3, 0)
    id = await ama.challenge(kofi.user.id, "oware", days=3)
    answer = asyncio.create_task(ama.answer_to(id))
    await live.stop()
    await live.start()
    await ama.until(lambda: ama.connected)
    await kofi.until(lambda: kofi.connected)
    assert (list(ama.sent_challenges), list(kofi.challenges), answer.done()) == ([id], [id], False)
    assert id in {item.subject for item in kofi.unread_news}

    accepted = await kofi.accept(id)
    assert (await answer).id == accepted.id != older.id
    await kofi.read_news()
    assert (ama.sent_challenges, kofi.unread_news) == ({}, [])


async def test_a_holiday_moves_the_date_until_it_is_ended(live):
    ama, kofi = await slow_guests(live, "Ama", "Kofi")
    match = await begin(ama, kofi, 3, 0)
    due = match.due
    await ama.take_holiday(5)
    assert ((match.due - due).days, ama.holiday.days_left, ama.holiday.until) == (5, 25, match.state.holidays[0])
    await ama.end_holiday()
    assert ((match.due - due).days, ama.holiday.until) == (0, None)


async def test_a_slow_league_gives_every_board_at_once(live):
    players = await slow_guests(live, "Ama", "Kofi", "Esi")
    await players[0].register("correct horse")
    league = await players[0].create_tournament("Winter", "oware", "league", days=3)
    for player in players:
        await player.enter_tournament(league.id)
    await league.start()
    boards = league.matches()
    assert {await anext(boards), await anext(boards)} == set(players[0].slow_matches)
