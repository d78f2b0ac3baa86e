import re

from msgspec import to_builtins

from playhall.client import Clock
from playhall.terminal.pages import replay
from tests.terminal.player import at_terminal


async def test_bars_beside_a_name_show_its_connection(live, tmp_path):
    his = await (await live.guest("Kofi")).create("checkers", seat=1)
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.fill("code", f"{his.info.code}\n")
        await ama.sees("Your turn")
        ama.client._receive(to_builtins(ama.client.matches[0].state) | {"quality": [4, 2]})
        await ama.sees("⣠⣾ Ama", "⣠  Kofi")


async def test_offers_a_rematch_an_abort_and_a_replay(live, tmp_path, monkeypatch):
    monkeypatch.setattr(replay, "MOVE_SECONDS", 0.01)
    kofi = await live.guest("Kofi")
    his = await kofi.create("checkers", seat=1, clock=Clock(3600, 0))
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.fill("code", "12\n")
        await ama.sees("code has four digits")
        await ama.type(f"{his.info.code}\n")
        await ama.sees("Your turn", "1:00:00")
        await ama.type("11-19\n")
        await ama.sees("That piece cannot go there.")
        await ama.type("5 2 4 3\n")
        await ama.sees("1. 11-15")
        await ama.click("[Take back]")
        await ama.sees("You asked to take back your move.")
        await his.accept("takeback")
        await ama.sees("No moves yet", "Your turn")
        await ama.click_at(*ama.spot(9), release=ama.spot(14))
        await his.until(lambda state: state.last and state.last.move == "9-14")
        await his.move("22-18")
        await ama.until(lambda: re.search(r"Ama +12 59:5", ama.screen), "a running clock")
        ama.client._receive({"t": "notice", "reason": "storage_stalled", "message": ""})
        await ama.sees("Play is paused", "The hall cannot save")
        assert ama.app.session.ms_since(his.id) == ama.app.session.ms_since(his.id) > 0
        ama.client._receive({"t": "notice", "reason": "storage_resumed", "message": ""})

        await his.offer("draw")
        await ama.sees("Kofi offers a draw.")
        await ama.press("ctrl+n")
        await ama.loses_sight_of("offers a draw")
        await ama.click("[Draw]")
        await ama.sees("You offered a draw.")
        await his.decline("draw")
        await ama.sees("Kofi declined the draw.")
        await ama.click("[Resign]")
        await ama.press("enter")
        await ama.click("[Resign]")
        assert not his.over
        await ama.click("[Yes, resign]")
        await ama.sees("Kofi won", "Ama resigned.")
        await his.offer("rematch")
        await ama.click("[^Y Accept]")
        await ama.click("[Abort]")
        await ama.sees("Match aborted")

        await ama.press("escape")
        await ama.click("[Past matches]")
        await ama.sees("Match aborted", "Kofi won")
        await ama.choose("result", "lost")
        await ama.loses_sight_of("Match aborted")
        await ama.click("Kofi won")
        await ama.sees("Step 0 of 2")
        await ama.press("right")
        await ama.sees("Step 1 of 2", "1. 9-14", "14*")
        await ama.press("space")
        await ama.sees("Step 2 of 2", "Ama resigned.", "[Play]")
        await ama.fill("jump", "1\n")
        await ama.sees("Step 1 of 2", "14*")
        await ama.click("━━")
        await ama.sees("Step 0 of 2")


async def test_a_move_outlasts_a_restart_and_an_absent_opponent_can_be_claimed_against(unstarted, tmp_path):
    live = await unstarted.start(grace=1)
    kofi = await live.guest("Kofi")
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.click("[Quick match]")
        await ama.click("[Cancel]")
        await ama.sees("Lobby chat")
        assert ama.client.matches == []
        await ama.click("[Quick match]")
        await ama.sees("Looking for an opponent")
        await ama.press("escape")
        await ama.sees("[Resume] Oware")
        his = await kofi.quick("oware")
        if his.my_turn:
            await his.move("A")
        await ama.sees("Your turn", "Players’ chat")

        await live.stop()
        await ama.sees("No connection to the hall")
        await ama.press("left", "enter")
        await ama.sees("Your move will be sent")
        await ama.press("ctrl+t")
        await ama.type("still there?\n")
        await ama.sees("The hall cannot be reached", "› still there?")
        await live.start(grace=1)
        await his.until(lambda state: state.last and state.last.move in "Ff")
        await his.move(his.state.legal[0])

        await ama.sees("Your turn")
        [hers] = ama.client.matches
        await hers.move(hers.state.legal[0])
        await kofi.__aexit__()
        await ama.click("[Claim the win]")
        await ama.sees("You won", "Kofi left the match.")


async def test_the_end_of_a_match_is_told_in_the_lobby_and_a_rematch_reaches_a_new_start(live, tmp_path):
    kofi = await live.guest("Kofi")
    his = await kofi.create("oware", seat=1)
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.fill("code", f"{his.info.code}\n")
        await ama.sees("Your turn")
        await ama.press("escape")
        await ama.sees("[Past matches]")
        await kofi.request("abort", match=his.id)
        await ama.sees("Oware: Match aborted.")
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.sees("[Past matches]")
        await his.offer("rematch")
        await ama.sees("Kofi offers a rematch.")


async def test_an_idle_player_is_called_back_from_the_lobby(unstarted, tmp_path):
    live = await unstarted.start(idle_after=4)
    his = await (await live.guest("Kofi")).create("oware", seat=1)
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.fill("code", f"{his.info.code}\n")
        await ama.sees("Your turn")
        await ama.press("escape")
        await ama.sees("Lobby chat", "your opponent can end the match")


async def test_the_clocks_stop_in_an_outage_only_if_the_hall_has_stopped(live, tmp_path):
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.sees("Lobby chat")
        session = ama.app.session
        await ama.client._connection.close()
        await ama.client.until(lambda: not ama.client.connected)
        assert not session.clocks_stopped
        await ama.client.until(lambda: ama.client.connected)
        await live.stop()
        await ama.sees("No connection to the hall")
        assert session.clocks_stopped


async def test_russian_draughts_is_typed_listed_and_replayed_in_letters(live, tmp_path):
    his = await (await live.guest("Kofi")).create("russian", seat=1, position="W:Wc3,a1:Bf6")
    async with at_terminal(live.url, tmp_path, "Ama") as ama:
        await ama.fill("code", f"{his.info.code}\n")
        await ama.sees("Your turn", "c3-d4, or c3d4")
        await ama.type("c3-d4\n")
        await his.until(lambda state: state.ply == 1)
        await his.move("f6-e5")
        await ama.sees("You must capture: d4:f6")
        await ama.type("d4f6\n")
        await ama.sees("You won", "1. c3-d4 f6-e5  2. d4:f6")
        await ama.click("[Replay]")
        await ama.sees("No moves yet")
        await ama.press("end")
        await ama.sees("1. c3-d4 f6-e5  2. d4:f6")
