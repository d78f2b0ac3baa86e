import json
from io import BytesIO

import pytest

from playhall.games.oware.game import Oware
from playhall.hall.storage.dates import date
from playhall.server.http.records.parse import ImportOptions, candidates

NOW = 1_700_000_000_000


def candidate(text):
    (found,) = candidates(BytesIO(text.encode()), ImportOptions(None, 10**6, 100, None, NOW))
    return found


def test_an_id_never_changes_and_ignores_spelling_but_not_substance():
    game = '[Event "Cup"] [Black "Ama"] 1. 11-15 22-18 {a b} 2. 15x22 1-0'
    respelled = '[Black "Ama"] [Site "?"] [Event "Cup"] [Result "2-0"] 11x15 22-18 { a\nb } 15-22 *'
    assert candidate(game).match.match == candidate(respelled).match.match == "ioxheo6GNxDwZZvEO"
    changes = [("Cup", "Cup 2"), ("Ama", "Esi"), ("a b", "c"), ("1-0", "0-1"), ("2. 15x22", "")]
    assert len({candidate(game.replace(*change)).match.match for change in [("", ""), *changes]}) == 6


@pytest.mark.parametrize(
    ("written", "day", "warns"),
    [
        ("1970.4.2", "1970-04-02", False),
        ("1841-??-??", "1841-01-01", False),
        ("13-01-1996", "1996-01-13", False),
        ("01/13/1996", "1996-01-13", False),
        ("02-01-1996", "1996-01-02", True),
        ("Summer 1950", "1950-01-01", True),
        ("1996.02.31", "2023-11-14", True),
        ("9999.01.01", "2023-11-14", False),
        ("????.??.??", "2023-11-14", False),
    ],
)
def test_the_day_under_which_a_game_is_filed(written, day, warns):
    found = candidate(f'[Date "{written}"] 1. 11-15 *')
    assert (f"{date(found.match.ended_at):%Y-%m-%d}", bool(found.warnings)) == (day, warns)


@pytest.mark.parametrize(
    ("written", "shown"),
    [("1970.4.2", "1970-04-02"), ("1841.06.??", "1841-06"), ("1841.??.05", "1841"), ("?", None), ("9999.01.01", None)],
)
def test_no_more_of_a_date_is_shown_than_the_record_gives(written, shown):
    assert candidate(f'[Date "{written}"] 1. 11-15 *').match.entries[1].played_on == shown


@pytest.mark.parametrize(("given", "kept"), [("no_pieces", "no_pieces"), ("time", "time"), ("normal", "recorded")])
def test_an_ending_gets_a_reason_that_clients_can_word(given, kept):
    game = '"game": "checkers", "position": "B:W18:B14", "moves": [{"seat": 0, "move": "14x23"}]'
    assert candidate(f'{{{game}, "outcome": {{"winners": [0], "reason": "{given}"}}}}').match.reason == kept


def raises(*arguments, **keywords):
    raise KeyError("a secret move")


def quits(*arguments, **keywords):
    raise SystemExit


@pytest.mark.parametrize(
    ("member", "fault", "cause"),
    [
        ("start", raises, "KeyError"),
        ("replay", quits, "SystemExit"),
        ("position", lambda *_: 7, "ValidationError"),
        ("outcome", lambda _, state: raises() if state != Oware().start() else None, "KeyError"),
    ],
)
def test_faulty_rules_spoil_only_their_own_game_of_a_file(monkeypatch, caplog, member, fault, cause):
    faulty = {
        "game": "oware",
        "position": Oware().position(Oware().start()),
        "moves": [{"seat": 0, "move": "E"}],
        "outcome": {"winners": [0], "reason": "its own"},
    }
    sound = {"game": "checkers", "moves": [{"seat": 0, "move": "11-15"}]}
    monkeypatch.setattr(Oware, member, fault)
    file = BytesIO(json.dumps([sound, faulty, sound]).encode())
    found = list(candidates(file, ImportOptions(None, 10**6, 100, None, NOW)))
    assert [(bool(each.match), each.reason) for each in found] == [
        (True, None),
        (False, "unsupported_rules"),
        (True, None),
    ]
    assert f"Game 2 of an import failed with {cause}" in caplog.text
    assert "secret" not in found[1].error


def test_a_game_with_no_moves_in_a_russian_file_is_found_under_the_id_that_it_had_as_checkers():
    forfeit = '[White "Ama"] [Black "Kofi"] [Result "1-0"] 1-0'
    file = BytesIO(f'{forfeit}\n\n[White "Esi"] 1. c3-d4! *'.encode())
    first, second = candidates(file, ImportOptions(None, 10**6, 100, None, NOW))
    assert (first.match.game, candidate(forfeit).match.game) == ("russian", "checkers")
    assert candidate(forfeit).match.match in first.earlier_ids
    assert second.match.entries[1].comments == {1: "c3-d4!"}
