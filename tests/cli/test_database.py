"""The host's commands, on a hall that is kept in PostgreSQL."""

import asyncio
import re

import pytest
from typer.testing import CliRunner

from playhall.cli import app
from tests.cli.bots.terminal import Terminal
from tests.databases import IN_ENGLISH, PASSWORD


async def playhall(*arguments, **environment):
    done = await asyncio.to_thread(CliRunner().invoke, app, [*map(str, arguments)], env=environment)
    said = done.output + (str(done.exception) if done.exit_code else "")
    assert PASSWORD not in said
    return done.exit_code, said


@pytest.mark.parametrize("running", [True, False])
async def test_the_commands_act_on_the_database_and_not_on_the_folder(postgres_url, unstarted, tmp_path, running):
    hall = await unstarted.start(database=postgres_url)
    await hall.guest("Élodie", password="forgotten", register=True)
    if not running:
        await hall.stop()
    (config := tmp_path / "hall.toml").write_text(f"database = '{postgres_url}'\ndata = 'data'")
    (games := tmp_path / "games.pdn").write_text('[Black "Wyllie"]\n1. 11-15 {Old} *')
    environment = {"PLAYHALL_DATABASE": postgres_url, "PLAYHALL_DATA": str(hall.data)}

    assert (await playhall("users", "--database", postgres_url, "grant", "élodie", "owner"))[0] == 0
    assert re.search(r"1 +owner +- +Élodie", (await playhall("users", "--config", config))[1])
    password = (await playhall("users", "reset-password", "#1", **environment))[1].split()[-1]
    assert "1 game imported into postgresql://" in (await playhall("records", "import", games, **environment))[1]
    assert "11-15" in (await playhall("records", "export", "--player", "wyllie", **environment))[1]
    assert (await playhall("backup", tmp_path / "backup", **environment))[0] == 0
    assert not hall.data.exists()

    if not running:
        await hall.start(database=postgres_url)
    assert len((await (await hall.guest("Élodie", password=password)).search()).matches) == 1
    await hall.guest("Latecomer")
    await hall.stop()
    former = (await playhall("restore", tmp_path / "backup", **environment))[1].split()[-1]
    assert (await playhall("users", **environment))[1].split()[-1] == "Élodie"
    await playhall("restore", former, **environment)
    assert (await playhall("users", **environment))[1].split()[-1] == "Latecomer"


async def test_a_copied_hall_plays_on_and_lets_the_hosts_bot_in(live, databases, tmp_path):
    south, _ = await live.table()
    await south.move("E")
    await live.stop()
    assert "with --database" in (await playhall("copy", "--data", live.data))[1]
    with databases.new(IN_ENGLISH) as url:
        for command in ["users"], ["backup", tmp_path], ["records", "export"]:
            status, said = await playhall(*command, "--data", live.data, "--database", url)
            assert (status, "There is no hall in the database" in said) == (1, True)
        assert "are the same" in (await playhall("copy", "--data", live.data, "--database", url))[1]
        await live.start(database=url)
        assert [each["move"] for each in (await live.get(f"/api/matches/{south.id}"))[1]["moves"]] == ["E"]
        (tmp_path / "first.py").write_text("def choose(turn): return turn.legal[0]")
        async with Terminal(tmp_path).start("run", "first.py", "--database", url) as bot:
            await bot.shows("first is in the hall")
        await live.stop()
