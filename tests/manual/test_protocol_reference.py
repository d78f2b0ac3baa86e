import pytest

from scripts.protocol_reference.pages import FOLDER, name_of, pages
from scripts.protocol_reference.structs import COMMANDS, EVENTS, REPLIES, VALUES


def test_the_pages_are_those_that_the_structs_give():
    written = {page.name: page.read_text("utf-8") for page in FOLDER.iterdir()}
    stale = [name for name, text in pages().items() if written.pop(name, None) != text]
    assert not [*stale, *written], "Run `python -m scripts.protocol_reference`."


@pytest.mark.parametrize(
    "structs", [COMMANDS, REPLIES, EVENTS, VALUES], ids=["commands", "replies", "events", "values"]
)
def test_each_has_a_docstring_and_a_heading_of_its_own(structs):
    assert [each for each in structs if not each.__doc__] == []
    assert len({name_of(each).lower() for each in structs}) == len(structs)


def test_a_command_shows_its_reply_and_its_fields_with_their_limits_defaults_and_meanings():
    section = pages()["commands.md"].partition("## `create`")[2].partition("\n## ")[0]
    assert "Its reply is [`Created`](replies.md#created). Pupils may send it." in section
    assert "| `days` | integer (at least 1, at most 14) or null | `null` | The days for each move," in section
    assert "| `clock` | [`Clock`](values.md#clock) or null |" in section
