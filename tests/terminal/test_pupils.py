from tests.client.test_classes import teacher_with_class
from tests.terminal.player import at_terminal


async def test_a_pupil_signs_in_by_card_and_sees_real_names_and_a_pause(live, tmp_path):
    teacher, year, cards = await teacher_with_class(live, "Zoë", "Priyanka")
    await live.guest(None, card=cards[1].card)
    async with at_terminal(live.url, tmp_path) as zoe:
        await zoe.choose("method", "card")
        await zoe.fill("card", f"{cards[0].card}\n")
        await zoe.sees("Zoë (you)")
        assert not zoe.app.page.chat.display
        await teacher.pair_class(year, "oware")
        await teacher.run_lesson(year, "pause")
        await zoe.sees("Eyes on your teacher", "Priyanka")
        assert "Pupil #" not in zoe.screen
