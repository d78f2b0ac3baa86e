import re
from pathlib import Path

import pytest
import pytest_asyncio

from playhall.terminal.texts.browser import browser_texts

pytestmark = pytest.mark.asyncio(loop_scope="session")

ROOT = Path(__file__).parents[2]
PROTOCOL = (ROOT / "docs" / "protocol.md").read_text("utf-8")
MEETING = (ROOT / "docs" / "protocol-meeting.md").read_text("utf-8")
ARCHIVE = (ROOT / "docs" / "protocol-archive.md").read_text("utf-8")
COMPUTER = (ROOT / "docs" / "computer.md").read_text("utf-8")
TOURNAMENTS = (ROOT / "docs" / "protocol-tournaments.md").read_text("utf-8")
RECORDS = (ROOT / "docs" / "records.md").read_text("utf-8")
READ = """async () => Object.fromEntries(
    (await import("/static/text/language.js")).LANGUAGES.map(({code, texts}) => [code, texts]))"""


@pytest_asyncio.fixture(loop_scope="session")
async def catalogues(visitors):
    return await (await visitors.tab()).page.evaluate(READ)


def placeholders(text):
    forms = text if isinstance(text, dict) else {"only": text}
    return {form: set(re.findall(r"{(\w+)}", words)) for form, words in forms.items()}


def error_reasons(page, at_least=31):
    table = page.partition("| Code | Reasons")[2].partition("\n\n")[0]
    cells = " ".join(row.split("|")[2] for row in table.splitlines()[2:])
    reasons = re.findall(r"`(\w+)`(?: \(([^)]*)\))?", cells)
    assert len(reasons) >= at_least
    return reasons


async def test_the_languages_have_the_same_keys_plural_forms_and_placeholders(catalogues):
    english, french = ({key: placeholders(text) for key, text in catalogues[code].items()} for code in ("en", "fr"))
    assert french == english


async def test_every_reason_in_the_protocol_has_its_words(catalogues):
    errors = error_reasons(PROTOCOL) + error_reasons(MEETING) + error_reasons(ARCHIVE, 10)
    errors += error_reasons(COMPUTER, 10) + error_reasons(TOURNAMENTS, 20)
    errors += error_reasons(RECORDS, 8)
    sentence = PROTOCOL.partition("an outcome's `reason` may be")[2].partition("\n\n")[0]
    outcomes = re.findall(r"`(\w+)`", sentence)
    assert len(outcomes) > 7

    for texts in catalogues.values():
        assert [reason for reason, _ in errors if f"error.{reason}" not in texts] == []
        assert [reason for reason in outcomes if f"outcome.{reason}" not in texts] == []
        for reason, params in errors:
            assert placeholders(texts[f"error.{reason}"])["only"] <= set(re.findall(r"`(\w+)`", params)), reason


async def test_no_key_is_defined_twice_in_a_language(catalogues):
    for code, texts in catalogues.items():
        files = (ROOT / "src" / "playhall" / "web" / "text" / code).glob("*.js")
        keys = [key for file in files for key in re.findall(r'^  "?([\w.+-]+)"?:', file.read_text("utf-8"), re.M)]
        assert sorted(keys) == sorted(texts)


async def test_the_terminal_client_reads_the_catalogues_as_the_browser_does(catalogues):
    assert {code: browser_texts(code) for code in catalogues} == catalogues
