from playhall.wording.slow import date_text
from tests.client.test_slow import begin, slow_guests
from tests.terminal.player import at_terminal


async def test_slow_matches_wait_in_the_lobby_and_one_key_goes_from_turn_to_turn(live, tmp_path):
    kofi, esi = await slow_guests(live, "Kofi", "Esi")
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.sees("[Quick match]")
        assert "My matches" not in ama.screen
        later, sooner = await begin(kofi, ama.client, 7, 1), await begin(esi, ama.client, 1, 1)
        await ama.sees("My matches (2)", "[Quick match]")
    await kofi.chat("No hurry", later.id)
    await kofi.take_holiday(2)

    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.sees("My matches (2)", "F3 Next turn (2)")
        assert ama.lines[3].split()[1:6] == ["turn", "Esi", "23", "hours", "left"]
        await ama.press("enter")
        await ama.sees(date_text(sooner.due))
        await ama.type("C\n")
        await ama.sees("Play C?")
        assert not sooner.moves
        await ama.press("enter")
        await sooner.until(lambda state: state.ply == 1)
        await ama.sees("[Next match]")
        await ama.press("f3")
        await ama.sees("Kofi: No hurry", "Kofi is on holiday")


async def test_a_guest_is_told_the_risk_then_challenges_someone_offline_and_withdraws(live, tmp_path):
    async with at_terminal(live.url, tmp_path, "Kofi") as kofi:
        await kofi.sees("[Quick match]")
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.click("[Friends]")
        await ama.fill("who", "Kofi\n")
        await ama.click("[Challenge]")
        await ama.sees("3 days a move")
        await ama.press("enter")
        await ama.sees("Make an account first?", "lose your matches on time")
        assert not ama.client.sent_challenges
        await ama.click("[Go on as a guest]")
        await ama.sees("[Challenge]")
        await ama.press("escape", "escape")
        await ama.click("Sent")
        await ama.click("[Withdraw]")
        await ama.sees("[Quick match]")
        await ama.loses_sight_of("My matches")
        assert not ama.client.sent_challenges


async def test_a_challenge_is_answered_from_the_news_by_a_guest_who_makes_an_account(live, tmp_path):
    [kofi] = await slow_guests(live, "Kofi")
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.sees("[Quick match]")
        id = await kofi.challenge(ama.client.user.id, "checkers", days=5)
        await ama.sees("My matches (1)", "(1)]")
        assert "^Y" not in ama.screen
        await ama.click("(1)]")
        await ama.loses_sight_of("[Quick match]")
        await ama.press("enter")
        await ama.click("[Accept]")
        await ama.click("[Set a password first]")
        await ama.fill("new", "correct horse")
        await ama.fill("again", "correct horse\n")
        await ama.sees("Checkers · 5 days a move", "[Abort]")
        assert (await kofi.answer_to(id)).days == 5
        assert ama.client.me.account


async def test_an_open_offer_is_withdrawn_and_a_holiday_taken(live, tmp_path):
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.click("[Open a table]")
        await ama.choose("days", 2)
        assert "Clock" not in ama.screen
        await ama.click("[Start]")
        await ama.click("[Go on as a guest]")
        await ama.sees("#/join/", "Expires on")
        await ama.press("escape")
        await ama.click("Open offer")
        await ama.click("[Withdraw]")
        await ama.click("[My profile]")
        assert not ama.client.matches
        await ama.click("[Holiday")
        await ama.fill("days", "31\n")
        await ama.sees("from 1 to 30")
        await ama.press("backspace", "enter")
        await ama.sees("27 days")
        assert ama.client.holiday.until


async def test_a_slow_league_counts_its_matches_in_place_of_rounds(live, tmp_path):
    nana = await live.guest("Nana", slow=True)
    league = await nana.create_tournament("Season", "oware", "league", listed=True, double=True, days=3)
    await nana.enter_tournament(league.id)
    await (await live.guest("Kofi", slow=True)).enter_tournament(league.id)
    await league.start()
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        for text in "[Tournaments]", "Season":
            await ama.click(text)
        await ama.sees("2 matches to finish.")
