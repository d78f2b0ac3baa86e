from playhall.protocol.values import Playable
from tests.terminal.player import at_terminal


async def test_a_challenge_offers_only_what_the_rivals_client_can_play(live, tmp_path):
    old = await live.guest("Oldtimer", plays=[Playable("oware-simple", clock=False, position=False)])
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.click("Oldtimer")
        await ama.click("[Challenge]")
        await ama.sees("Simple Oware")
        assert "clock" not in ama.screen.lower()
        await ama.focus("game")
        await ama.press("right")
        await ama.click("[Send the challenge]")
        await old.until(lambda: old.challenges)
        assert [(each.game, each.clock) for each in old.challenges.values()] == [("oware-simple", None)]
