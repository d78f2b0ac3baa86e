import random
from itertools import product

import msgspec
import pytest
from msgspec import convert
from sqlalchemy import event

from playhall.hall.storage.entries import Admitted, Moved, Restricted, TookBack
from playhall.hall.storage.read_requests import Tally
from playhall.hall.storage.writes import Account, Relation
from playhall.protocol.archive import Search
from playhall.protocol.values import HIGHEST_LEVEL
from playhall.server.http.archive import search
from playhall.server.http.archive.search import every_page, find_page
from playhall.store import database, reads
from playhall.store.tables.catalogue import listings, shelves
from tests.server.http.archive.shelf import finished, imported, store

AMA, KOFI, ESI, YAW = 1, 2, 3, 4
HOUR, DAY = 3_600_000, 86_400_000


@pytest.fixture
def engine(empty_engine):
    store(empty_engine, [Account(id, name, name.lower()) for id, name in enumerate(("Ama", "Kofi", "Esi", "Yaw"), 1)])
    return empty_engine


def found(engine, viewer=0, **filters):
    return [each.match for page in every_page(engine, Search(**filters), viewer) for each in page.matches]


def some_matches():
    rng = random.Random(1)
    endings = [((0,), "time"), ((1,), "time"), ((), "agreement"), ((), "aborted"), ((), "abandoned")]
    return [
        finished(
            f"{rng.choice('aB_-9')}{number}",
            tuple(rng.sample((AMA, KOFI, ESI, -3), 2)),
            rng.randrange(12) * DAY // 3,
            rng.choice(("oware", "words")),
            *rng.choice(endings),
            more=[Moved(0, 0, "A", None), TookBack(0, None), Moved(0, 1, "B", None)],
        )
        for number in range(150)
    ]


def result_of(match, player):
    seat = match.players.index(player) if player else 0
    if match.winners:
        return "won" if seat in match.winners else "lost"
    return {"agreement": "drawn", "aborted": "aborted", "abandoned": "unfinished"}[match.reason]


def test_every_filter_pages_through_just_what_fits_though_stored_twice(engine):
    matches = some_matches()
    store(engine, matches)
    store(engine, matches)
    matches.sort(key=lambda match: (match.ended_at, match.match), reverse=True)
    players = {None: None, " AMA ": AMA, "Computer 3": -3}
    results = (None, "won", "lost", "drawn", "unfinished", "aborted")
    for name, game, result, dated in product(players, (None, "words"), results, (False, True)):
        expected = [
            match.match
            for match in matches
            if (name is None or players[name] in match.players)
            and game in (None, match.game)
            and result in (None, result_of(match, players[name]))
            and (not dated or DAY <= match.ended_at < 3 * DAY)
        ]
        days = {"since": "1970-01-02", "until": "1970-01-03"} if dated else {}
        assert found(engine, player=name, game=game, result=result, limit=7, **days) == expected
    own = [result_of(match, AMA) for match in matches if AMA in match.players]
    tally = reads.read(engine, Tally(AMA))
    assert tally == (len(own) - own.count("aborted"), own.count("won"))
    assert {each.plies for each in find_page(engine, Search(), 0).matches} == {1}
    assert found(engine, player="Nobody") == []


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_no_search_and_no_count_does_more_work_in_a_larger_archive(engine, monkeypatch):
    monkeypatch.setattr(search, "PATIENCE", 20)
    steps = []
    event.listen(engine, "checkout", lambda driver, *_: driver.set_progress_handler(lambda: steps.append(1), 10))

    def work(days):
        store(engine, [finished(f"m{day}", (AMA, KOFI), day * DAY) for day in days])
        store(engine, [finished(f"p{day}", (ESI, YAW), day * DAY, rule="nobody") for day in days])
        steps.clear()
        for filters in {}, {"user": AMA}, {"user": ESI}, {"user": AMA, "result": "lost"}, {"until": "1970-02-01"}:
            find_page(engine, Search(limit=5, **filters), 0)
        reads.read(engine, Tally(AMA))
        return len(steps)

    small = work(range(150))
    assert 100 < work(range(150, 1500)) < 1.1 * small


def test_a_computer_with_two_seats_is_listed_once(engine):
    store(engine, [finished("m", (-2, AMA, -2), 0, winners=(0,))])
    assert (found(engine, user=-2), found(engine, user=-2, result="won")) == (["m"], ["m"])


def test_the_highest_level_is_found_by_its_id_in_a_query(engine):
    store(engine, [finished("m", (-6, AMA), 0)])
    assert found(engine, user=msgspec.convert({"user": "-6"}, Search, strict=False).user) == ["m"]


def test_each_viewer_finds_what_they_may_watch(engine):
    players = (AMA, KOFI)
    matches = [finished(rule, players, 0, rule=rule) for rule in ("anyone", "friends", "nobody")]
    matches.append(finished("asked", players, 0, more=[Restricted("ask"), Admitted(YAW)]))
    store(engine, [*matches, Relation(KOFI, ESI, "friend"), Relation(YAW, AMA, "friend")])
    assert {viewer: set(found(engine, viewer)) for viewer in (0, AMA, ESI, YAW)} == {
        0: {"anyone"},
        AMA: {"anyone", "friends", "nobody", "asked"},
        ESI: {"anyone", "friends"},
        YAW: {"anyone", "asked"},
    }
    store(engine, [Relation(AMA, ESI, "blocked"), Relation(AMA, KOFI, "blocked")])
    assert (found(engine, ESI), len(found(engine, KOFI))) == ([], 4)


def test_a_long_run_of_hidden_matches_ends_a_page_without_giving_one_away(engine, monkeypatch):
    monkeypatch.setattr(search, "PATIENCE", 5)
    rules = {number: "nobody" if number % 20 else "anyone" for number in range(70)}
    store(engine, [finished(f"m{n}", (AMA, KOFI), n * HOUR // 3 + 7, rule=rule) for n, rule in rules.items()])
    first = find_page(engine, Search(), 0)
    assert (first.matches, first.next) == ([], f"{21 * HOUR}.")
    assert found(engine) == found(engine, limit=1) == ["m60", "m40", "m20", "m0"]


def test_an_imported_match_is_found_by_name_and_counts_for_nobody(engine):
    store(engine, [imported("old", ("Wyllie", "Ama"), -3 * 10**12), finished("new", (AMA, KOFI), 0)])
    assert found(engine) == found(engine, player="ama") == found(engine, player="ama", result="won") == ["new", "old"]
    assert found(engine, user=AMA) == found(engine, imported=False) == ["new"]
    (old,) = find_page(engine, Search(imported=True, until="1900-01-01"), 0).matches
    assert (old.imported, old.ended_at.year, [each.name for each in old.players]) == (True, 1874, ["Wyllie", "Ama"])
    assert reads.read(engine, Tally(AMA)) == (1, 1)


def test_the_migration_files_earlier_matches_as_new_ones_are_filed(engine, tmp_path):
    def pages(engine):
        with engine.connect() as connection:
            rows = [sorted(connection.execute(table.select())) for table in (shelves, listings)]
        return rows, list(every_page(engine, Search(), 0))

    store(engine, some_matches())
    old = database.sqlite_engine(tmp_path / "old.sqlite3")
    database.migrate(old, "0001")
    with old.begin() as connection, engine.connect() as source:
        for table in "users", "archive":
            names = ", ".join(connection.exec_driver_sql(f"SELECT * FROM {table}").keys())
            rows = [tuple(row) for row in source.exec_driver_sql(f"SELECT {names} FROM {table}")]
            connection.exec_driver_sql(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
    database.migrate(old)
    assert pages(old) == pages(engine)
    old.dispose()


def test_names_and_events_are_found_by_their_words(engine):
    store(engine, [Account(5, "Zoë Müller", "zoë müller"), finished("here", (5, AMA), 0)])
    store(engine, [imported("old", ("Müller, Zoë", "Wałęsa, Lech"), -DAY, event="Müller Memorial 1990")])
    store(engine, [imported("other", ("Mullerson", "Иванов"), -2 * DAY, event="Open")])
    for words in "zoe muller", "MULLER", "Müller,  Zoë":
        assert found(engine, player=words) == found(engine, player=words, limit=1) == ["here", "old"]
    assert found(engine, player="walesa") == found(engine, player="memorial 1990") == ["old"]
    assert found(engine, player="иванов") == found(engine, player="open") == ["other"]
    assert found(engine, player="muller", imported=False) == ["here"]
    assert found(engine, player="zoe walesa") == found(engine, player="%") == []


@pytest.mark.parametrize("offset", ["-08:00", "+00:00", "+13:00"])
def test_an_imported_game_is_found_under_its_own_day_anywhere_on_earth(engine, offset):
    store(engine, [imported(f"day{day}", ("A", "B"), (day - 1) * DAY) for day in (4, 5, 6)])
    store(engine, [finished("evening", (AMA, KOFI), 4 * DAY + (20 - int(offset[:3])) * HOUR)])
    span = {"since": f"1970-01-05T00:00:00{offset}", "until": f"1970-01-05T23:59:59.999{offset}"}
    assert set(found(engine, limit=1, **span)) == {"day5", "evening"}


def test_the_strongest_computers_matches_can_be_asked_for_by_its_id(engine):
    store(engine, [finished("m", (-HIGHEST_LEVEL, AMA), 0, winners=(0,))])
    page = find_page(engine, convert({"user": -HIGHEST_LEVEL}, Search), 0)
    assert [each.match for each in page.matches] == ["m"]
