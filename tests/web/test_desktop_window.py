"""The desktop window on a real X display, worked with real mouse and key events."""

import asyncio
import re
import subprocess
import sys

import pytest

from playhall.games import load
from playhall.wording.squares import Squares
from tests.desktop.screen import Screen, eventually
from tests.hall_process import PLAYHALL, clean_environment
from tests.needs import needs_module
from tests.web.tab import expect, spots_of
from tests.web.test_whole_matches import random_match


def open_window(screen, folder, url, *options, title):
    needs_module("pygame")
    home = {"XDG_STATE_HOME": str(folder), "HOME": str(folder), "LANGUAGE": "en"}
    return screen.open([*PLAYHALL, "window", url, *options], title, home)


def titled(window, pattern):
    return eventually(lambda: re.search(pattern, window.title))


@pytest.mark.asyncio(loop_scope="session")
async def test_the_window_and_a_browser_play_checkers_to_the_end(visitors, tmp_path):
    game, name = load("checkers"), visitors.name("Ama")
    matches = [random_match(game, seed) for seed in range(150)]
    moves, end = min((match for match in matches if game.outcome(match[1]).winners), key=lambda match: len(match[0]))
    assert any(move.count("x") > 1 for move in moves)
    tab = await visitors.tab()
    await tab.type_name(visitors.name("Kofi"))
    await tab.pick("game", "checkers")
    await tab.pick("clock", "15+10")
    await tab.invite()
    code = re.sub(r"\D", "", await tab.page.get_by_label("Or say this code").input_value())

    with Screen(tmp_path) as screen:
        window = await asyncio.to_thread(open_window, screen, tmp_path, visitors.url, "--name", name, title="Choose")
        from playhall.desktop.checkers.grid import Grid

        window.type(code)
        window.key("Return")
        seat = 0 if titled(window, "(.*) · Move 1 ")[1] == "Your turn" else 1
        grid = Grid(Squares.of(game.view(end, None)), flipped=seat == 0)
        window.resize(930, 480)
        eventually(lambda: window.picture().get_at((920, 470)) == (0x1B, 0x14, 0x10, 255))
        for ply, move in enumerate(moves):
            if ply % 2 == seat:
                titled(window, f"Your turn · Move {ply // 2 + 1} ")
                for square in spots_of(move):
                    window.click(grid.centre(square) * 0.75)
            else:
                await tab.reaches_ply(ply)
                await tab.play(move)
        won = game.outcome(end).winners == (seat,)
        titled(window, "You won" if won else f"{tab.name} won")
        await expect(tab.status).to_contain_text(f"{name} won" if won else "You won")
        await expect(tab.moves).to_have_text(moves)

        window.key("Tab", "Return")
        await tab.button("Accept").click()
        titled(window, "Your turn · Move 1 " if seat else "to move · Move 1 ")
        window.key("ctrl+q")
        assert window.program.wait() == 0


def test_starting_it_twice_gives_two_players_a_game(own_hall, tmp_path):
    with Screen(tmp_path) as screen:
        windows = []
        for _ in range(2):
            windows.append(window := open_window(screen, tmp_path, own_hall.url, title="Who is playing"))
            window.key("Return")
            titled(window, "Choose a game")
            window.key("Return")
        turns = sorted(titled(window, "(Your turn|to move) · Move 1 ")[1] for window in windows)
        assert turns == ["Your turn", "to move"]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [([], "Cannot open a window"), (["ftp://x"], "not a hall's address"), (["--name", " "], "--name needs a name")],
)
def test_a_mistake_is_one_line(tmp_path, arguments, problem):
    needs_module("pygame")
    env = clean_environment(XDG_STATE_HOME=str(tmp_path), HOME=str(tmp_path), DISPLAY="", WAYLAND_DISPLAY="")
    env["SDL_VIDEODRIVER"] = "" if sys.platform == "linux" else "none"
    done = subprocess.run([*PLAYHALL, "window", *arguments], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)
    assert problem in done.stderr
