import re

import pytest

from playhall.client import Refused
from playhall.server.admin.bot_token import leads_here
from tests.cli.bots.terminal import Terminal

MOODY = """
GAMES = ["oware"]

def choose(turn):
    if turn.moves[0].move == "A":
        while True:
            __import__("time").sleep(1)
    print("thinking \\x1b[2J")
    return turn.legal[0] if turn.moves[0].move == "B" else 1 / 0
"""


async def challenge(live, name, bot, move):
    person = await live.guest(name)
    match = await person.answer_to(await person.challenge(bot, "oware", seat=0))
    await match.move(move)
    return person, match


async def test_the_hosts_bot_needs_no_token_and_one_match_stalls_no_other(live, tmp_path):
    (tmp_path / "moody.py").write_text(MOODY)
    async with Terminal(tmp_path).start(
        "run", "moody.py", "--data", live.data, "--url", f"localhost:{live.port}"
    ) as run:
        bot = int(await run.shows(r"moody is in the hall, and plays oware.\nPlay it: http://\S+/#/user/(\d+)"))
        _, hung = await challenge(live, "Ama", bot, "A")
        _, sound = await challenge(live, "Kofi", bot, "B")
        efua, crashed = await challenge(live, "Efua", bot, "C")
        await sound.until(lambda state: state.ply == 2)
        assert (await crashed.until(lambda state: state.outcome)).outcome.winners == (0,)
        assert (hung.state.ply, hung.over) == (1, False)
        await run.shows(r'moody.py", line 9, in choose(.|\n)*ZeroDivisionError(.|\n)*Resigning against Efua')
        assert r"| thinking \x1b[2J" in run.output
        with pytest.raises(Refused, match="cannot play that"):
            await efua.challenge(bot, "checkers")
    assert run.process.returncode == 0


async def test_a_token_is_needed_without_the_data_and_is_then_kept_for_a_tournament(live, tmp_path):
    terminal, ama = Terminal(tmp_path), await live.guest("Ama")
    (tmp_path / "first.py").write_text("def choose(turn): return turn.legal[0]")
    command = "run", "first.py", "--url", live.url
    refused = await terminal.run(*command)
    assert (refused.status, refused.err.count("\n"), "Create a bot" in refused.err) == (1, 1, True)

    token = (await ama.create_bot("Robo")).token
    mistyped = await terminal.run(*command, "--token", token, "--game", "chess")
    assert mistyped.err.startswith("playhall: This hall has no game 'chess'.")

    cup = await ama.create_tournament("Cup", "oware", "knockout", bots=True)
    async with terminal.start(*command, "--tournament", cup.state.code) as run:
        await run.shows("Robo has entered Cup")
        await ama.enter_tournament(cup.id)
        await cup.start()
        match = await ama.next_match()
        await match.move((await match.until(lambda _: match.my_turn)).legal[0])
        await match.until(lambda _: match.my_turn)
        await match.resign()
        await run.shows("Cup is over. Place: 1 of 2.")
        assert await run.process.wait() == 0


async def test_with_no_hall_it_says_how_to_start_or_join_one(tmp_path):
    (tmp_path / "first.py").write_text("def choose(turn): return turn.legal[0]")
    done = await Terminal(tmp_path).run("run", "first.py")
    assert (done.status, done.err.count("\n")) == (1, 1)
    assert re.match(r'playhall: No hall was found.*"playhall serve".*"Create a bot"', done.err)


async def test_a_file_that_does_not_load_is_refused_in_one_line(tmp_path):
    (tmp_path / "typo.py").write_text("\ndef choose(turn)\n    return 'A'")
    done = await Terminal(tmp_path).run("run", "typo.py")
    assert done.status == 1
    assert re.fullmatch(r"playhall: typo.py does not load: line 2: SyntaxError: [^\n]+\n", done.err)


@pytest.mark.parametrize(
    ("url", "here"),
    [("http://localhost:8000", True), ("http://127.0.0.1:8001", False), ("http://203.0.113.9:8000", False)],
)
def test_only_this_computers_address_at_the_halls_port_names_the_hosts_hall(url, here):
    assert leads_here(url, "http://127.0.0.1:8000") is here


async def test_a_tactic_steers_each_cell_in_a_hall(live, tmp_path):
    (tmp_path / "part.py").write_text("def tactic(cell): return 'up' if cell.y < 3 else 'down'")
    async with Terminal(tmp_path).start("run", "part.py", "--data", live.data) as run:
        bot = int(await run.shows(r"part is in the hall, and plays swarm.\nPlay it: http://\S+/#/user/(\d+)"))
        ama, position = await live.guest("Ama"), "1..../1..../....2/....2/....."
        match = await ama.answer_to(await ama.challenge(bot, "swarm", seat=0, position=position))
        await match.until(lambda state: [y for _, y, _ in state.view["cells"][1]] == [0, 4])
