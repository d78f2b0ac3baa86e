import asyncio
import socket

import pytest
from msgspec.structs import replace

from playhall.client.signins import SignInFile
from playhall.games.checked import CheckedGame
from playhall.games.draughts import Checkers
from playhall.locales import set_language
from playhall.protocol import Clock, Refused
from playhall.protocol.events import Result
from playhall.server.core import runtime
from playhall.server.core.installed_games import installed_games
from tests.live import eventually
from tests.needs import needs_module

needs_module("pygame")

from playhall.desktop.checkers.board import DARK, TARGET  # noqa: E402
from playhall.desktop.checkers.snapshot import MatchView  # noqa: E402
from playhall.desktop.checkers.status import status_of  # noqa: E402
from tests.desktop.checkers.seat import joined  # noqa: E402


async def test_a_double_jump_that_crowns_then_the_result_and_a_rematch(hall, sit):
    ama = sit()
    match = await joined(hall, ama, position="B:W18,26,27:B1,15", clock=Clock(300))
    assert "You must capture" in ama.shown
    assert ama.shown.count("5:00") == 2
    ama.click(1)
    assert (ama.entry.path, ama.colour_at(22)) == ([], DARK)
    ama.click(15)
    assert (ama.entry.path, ama.colour_at(22)) == ([15], TARGET)
    ama.click(22)
    assert "Keep jumping" in ama.shown
    ama.click(31)
    await ama.sees("You played 15x22x31")
    assert ama.colour_at(31)[:3] == pytest.approx((0xFF, 0xD3, 0x5C), abs=12), "a king wears a gold crown"
    await match.resign()
    await ama.sees("You won Kofi resigned.")
    ama.press("rematch")
    await match.until(lambda state: state.offers)
    await match.accept("rematch")
    await ama.sees("Kofi to move")
    assert ama.sounds == ["start", "capture", "won", "start"]


@pytest.mark.parametrize(
    ("game", "position", "path", "written", "corner"),
    [("russian", "W:Wc3:Bd4,h8", (22, 15), "c3:e5", 29), ("italian", "W:W22:B18,1", (22, 13), "22x13", 32)],
)
async def test_a_board_is_laid_out_and_named_as_its_view_says(hall, sit, game, position, path, written, corner):
    ama = sit(size=(1240, 640))
    await joined(hall, ama, game, position=position)
    assert ama.window.table.board.grid.square_at({29: (40, 600), 32: (600, 600)}[corner]) == corner
    ama.click(*path)
    await ama.sees(f"You played {written}.")
    assert f"1. {written}" in ama.shown


async def test_an_added_game_on_a_draughts_board_is_in_the_menu_and_is_played(hall, sit, monkeypatch):
    class Village(Checkers):
        name, family = "Village draughts", ""

    (village := Village()).id = "village"
    added = {"village": CheckedGame(village)}
    monkeypatch.setattr(runtime, "installed_games", lambda given: installed_games(given) | added)
    await hall.stop()
    await hall.start()
    ama = sit()
    await ama.sees("More games (1 of 2)")
    ama.press("more_games")
    ama.press("game village")
    ama.press("quick")
    await ama.sees("Village draughts Empty chair")
    await (await hall.guest("Kofi")).quick("village")
    await ama.sees("Village draughts Kofi")


async def test_the_chat_is_shown_and_is_still_there_when_the_window_is_opened_again(hall, sit):
    ama, kofi = sit(size=(960, 640)), await hall.guest("Kofi")
    await ama.sees("Quick match")
    await kofi.challenge((await kofi.profile("Ama")).user.id, "checkers")
    await ama.sees("Kofi challenges you")
    ama.press("accept")
    match = await kofi.next_match()
    await kofi.chat("Good luck!", match.id)
    await kofi.chat("{{name}} <b>", match.id)
    await ama.sees("Kofi Good luck! {{name}} <b>")
    await kofi.chat(speech := "I have a great deal to say. " * 5 + "That is all.", match.id)
    await ama.sees(speech)
    assert "Good luck" in ama.shown
    await asyncio.to_thread(ama.close)
    await sit(size=(960, 640)).sees(speech)


@pytest.mark.parametrize(("language", "text"), [("en", "The first move was not made in time."), ("fr", "premier coup")])
async def test_a_first_move_that_never_came_is_explained(hall, sit, language, text):
    ama = sit()
    await joined(hall, ama)
    set_language(language, "window")
    shown = ama.window.snapshot.match_view
    ended = replace(shown.state, status="over", outcome=Result((1,), "no_show"))
    status = status_of(ama.window.snapshot, MatchView(shown.info, ended, 0), ama.entry)
    assert text in status.detail


async def test_moves_by_keyboard_and_by_dragging_and_the_offers(hall, sit):
    ama = sit()
    match = await joined(hall, ama, "draughts")
    ama.key("right", "right", "return", "escape", "left", "return", "right", "return")
    await match.until(lambda state: state.ply == 1)
    await match.move("20-25")
    await match.offer("draw")
    await ama.sees("Kofi offers a draw.")
    ama.press("decline")
    await ama.sees("Take back")
    ama.drag(35, 30)
    await match.until(lambda state: state.ply == 3)
    assert [played.move for played in match.moves] == ["31-27", "20-25", "35-30"]
    await ama.sees("You played")
    ama.press("takeback")
    await match.until(lambda state: state.offers)
    await match.decline("takeback")
    await ama.sees("Kofi declined the take-back.")
    ama.press("resign")
    ama.press("give_up")
    await ama.sees("Kofi won Ama resigned.")
    ama.press("menu")
    await ama.sees("Quick match")


async def test_a_code_a_quick_match_the_computer_and_a_challenge(hall, sit):
    ama, kofi = sit(language="fr"), await hall.guest("Kofi")
    await ama.sees("Partie rapide")
    ama.type((await kofi.create("oware")).info.code)
    ama.press("join")
    await ama.sees("ne sait pas afficher")
    await kofi.matches[0].resign()
    with pytest.raises(Refused, match="cannot play"):
        await kofi.challenge((await kofi.profile("Ama")).user.id, "oware")

    async def meet(name):
        await ama.sees(name)
        ama.press("abort")
        await ama.sees("Partie interrompue")
        ama.press("menu")
        await ama.sees("Partie rapide")

    await kofi.challenge((await kofi.profile("Ama")).user.id, "draughts", clock=Clock(90, 1))
    await ama.sees("Kofi vous défie\xa0: Dames, 1,5+1.")
    ama.press("accept")
    await meet("Noirs")
    ama.press("game checkers-casual")
    ama.press("clock 1")
    ama.press("create")
    await ama.sees("Place libre")
    match = await kofi.join(code=ama.shown.partition("Code ")[2][:4])
    assert (match.info.game, match.info.clock) == ("checkers-casual", Clock(180, 2))
    await meet("Kofi")
    await kofi.quick("checkers-casual", clock=Clock(180, 2))
    ama.key("return")
    await meet("Kofi")
    ama.press("level 1")
    ama.press("computer")
    await meet("Ordinateur 1")


async def test_a_move_made_while_the_hall_is_down_is_played_when_it_is_back(hall, sit):
    ama = sit()
    match = await joined(hall, ama)
    await hall.stop()
    await ama.sees("Reconnecting")
    ama.click(11, 15)
    await hall.start()
    await ama.sees("You played 11-15")
    await match.until(lambda state: state.ply == 1)


async def test_the_win_can_be_claimed_from_someone_who_left(hall, sit):
    ama, kofi = sit(), await hall.socket("Kofi")
    table = await kofi.ask("quick", game="checkers")
    await ama.sees("Quick match")
    ama.press("quick")
    for ply, move in enumerate(["11-15", "23-19", "8-11"][: 2 + table["seat"]]):
        if ply % 2 == table["seat"]:
            await ama.sees("Kofi to move")
            await kofi.ask("move", match=table["match"], n=0, move=move)
        else:
            await ama.sees("Your turn")
            ama.click(*map(int, move.split("-")))
            await ama.sees(f"You played {move}")
    await kofi.raw.close()
    await ama.sees("Kofi has not come back.")
    await eventually(lambda: ama.shown and ama.window.snapshot.match_view.state.grace in ([0, None], [None, 0]))
    ama.press("claim")
    await ama.sees("You won Kofi left the match.")


async def test_it_goes_on_drawing_while_a_hall_does_not_answer(sit):
    with socket.create_server(("127.0.0.1", 0)) as mute:
        ama = sit(url=f"127.0.0.1:{mute.getsockname()[1]}")
        assert "Connecting" in ama.shown
    await ama.sees("Start a hall with")


async def test_signing_in_to_a_closed_hall_and_the_remembered_sign_in(hall, sit):
    owner = await hall.guest("Owner", password="correct horse", register=True)
    await owner.request("claim_hall", key=hall.owner_key)
    await owner.request("settings", guests=False, entry_code="sesame")
    ama = sit(None)
    await ama.sees("Who is playing?")
    for typed, answer in ("Ama", "needs an entry code"), ("sesame", "takes no guests"):
        ama.type(typed)
        ama.key("return")
        await ama.sees(answer)
    ama.type("battery staple")
    assert "battery" not in ama.shown
    ama.press("register")
    await ama.sees("Quick match")

    again = sit(None)
    await again.sees("Ama, at")
    again.press("sign_out")
    await again.sees("You have been signed out.")
    assert SignInFile(hall.url).read() is None
