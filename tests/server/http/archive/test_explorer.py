import asyncio
import random
from collections import Counter

import pytest

from playhall.games import load
from playhall.hall.matches.access import STRANGER
from playhall.hall.people.membership import NO_CLASSES, Membership, Roll
from playhall.hall.storage.classes import ReassignMatches
from playhall.hall.storage.entries import Admitted, Moved, Restricted, Seated, TookBack
from playhall.hall.storage.writes import Account, Erase, Relation, Unarchive
from playhall.protocol import Refused
from playhall.protocol.archive import Line, PlayedMove, Search
from playhall.server.explorer.counting import DEPTH, next_update
from playhall.server.explorer.lookup import played_from
from playhall.server.http.archive.search import every_page
from playhall.store.database import open_folder
from playhall.store.tables.explorer import counts
from tests.server.http.archive.shelf import finished, imported, store
from tests.store.kept.test_kept import unpack

GAMES = {id: load(id) for id in ("oware", "checkers", "words")}
ADULTS, GUEST = range(1, 8), 7
PUPILS = {8: "a", 9: "a", 10: "b", 11: "b", 12: "c"}


@pytest.fixture
def engine(empty_engine):
    store(empty_engine, [Account(id, f"P{id}", f"p{id}", pupil_of=PUPILS.get(id)) for id in (*ADULTS, *PUPILS)])
    return empty_engine


def catch_up(engine):
    """Each update is stored twice, as after an error that came once it was committed."""
    while update := next_update(engine, GAMES, 100):
        store(engine, [update])
        store(engine, [update])


def moved(moves):
    return [Moved(ply % 2, ply // 2, move, None) for ply, move in enumerate(moves)]


def asked(engine, moves=(), game="oware", viewer=STRANGER, membership=NO_CLASSES):
    return played_from(engine, GAMES[game], Line(list(moves)), viewer, membership)


def any_match(rng, number, move):
    everyone = [*ADULTS, *ADULTS, *PUPILS]
    more = [Admitted(each) for each in rng.sample(everyone, rng.choice((0, 0, 1, 2)))]
    if number % 8 == 0:
        match = imported(f"m{number}", ("A", "B"), 1000 * number, [move])
        match.entries[2:2] = [Restricted("ask"), *more] if more else []
        return match
    players = tuple(rng.sample([*{*everyone}, -2] if number % 3 == 0 else [*ADULTS, -2], 2))
    more += [Restricted("friends", each) for each in players if each > 0 and rng.random() < 0.2]
    rule, winners = rng.choice(("anyone", "anyone", "friends", "ask", "nobody")), rng.choice(((0,), (1,), ()))
    match = finished(f"m{number}", players, 1000 * number, "oware", winners, "time", rule, [*more, *moved([move])])
    match.entries[1:3] = [Seated(seat, each, 0, PUPILS.get(each)) for seat, each in enumerate(players)]
    return match


def test_each_reader_gets_the_matches_that_their_search_finds_whatever_has_changed_since(engine):
    rng, membership = random.Random(1), Membership()
    first_moves = {f"m{number}": rng.choice("ABC") for number in range(160)}
    matches = [any_match(rng, number, move) for number, move in enumerate(first_moves.values())]
    membership.put("a", Roll(frozenset({1, 2}), frozenset({8, 9})))
    membership.put("b", Roll(frozenset({2}), frozenset({10, 11}), meets_hall=True))
    membership.put("c", Roll(frozenset({3}), frozenset({12}), meets_hall=True))

    def change_and_compare(writes):
        pairs = (rng.sample([*ADULTS, *PUPILS], 2) for _ in range(50))
        store(
            engine, [*(Relation(*pair, rng.choice(("friend", "friend", "blocked", None))) for pair in pairs), *writes]
        )
        catch_up(engine)
        for viewer in None, STRANGER, *ADULTS, *PUPILS:
            found = [
                each for page in every_page(engine, Search(limit=100), viewer, membership) for each in page.matches
            ]
            expected = Counter((first_moves[each.match], each.outcome.winners) for each in found)
            answer, got = asked(engine, viewer=viewer, membership=membership), Counter()
            for each in answer.moves:
                got.update(
                    {(each.move, key): n for key, n in zip([(0,), (1,), ()], [*each.wins, each.draws], strict=True)}
                )
            assert got == expected, viewer
            assert bool(answer.recent) == bool(found)
            assert all(each.match in found and each.move == first_moves[each.match.match] for each in answer.recent)

    change_and_compare(matches)
    change_and_compare([*map(Unarchive, matches[::16]), ReassignMatches(GUEST, 10), Erase(4)])
    membership.put("a", Roll(frozenset({1}), frozenset({8}), meets_hall=True))
    membership.put("c", Roll(frozenset({3}), frozenset({9, 12})))
    change_and_compare([Account(9, "P9", "p9", pupil_of="c")])


def test_two_orders_of_moves_meet_in_one_position_with_the_latest_match_first(engine):
    one, other = ["9-13", "24-20", "10-14"], ["10-14", "24-20", "9-13"]
    store(engine, [imported("old", ("A", "B"), 1000, [*one, "22-18"], game="checkers")])
    store(engine, [finished("new", (1, 2), 2000, "checkers", more=moved([*other, "22-18"]))])
    assert asked(engine, one, "checkers").indexing
    catch_up(engine)
    answer = asked(engine, one, "checkers")
    assert (answer.moves, answer.indexing) == ([PlayedMove("22-18", 2, (1, 1), 0)], False)
    assert [(each.match.match, each.ply) for each in answer.recent] == [("new", 3), ("old", 3)]


def test_only_the_first_moves_that_stood_in_a_real_match_count(engine, caplog):
    oware, line = GAMES["oware"], []
    state = oware.start()
    for ply in range(DEPTH + 1):
        line.append(oware.legal(state, ply % 2)[0])
        state = oware.play(state, ply % 2, line[-1])
    taken_back = [*moved("E"), TookBack(0, None), Moved(0, 2, "F", None)]
    store(
        engine,
        [
            finished("damaged", (1, 2), 1, more=moved("Z")),
            finished("long", (1, 2), 2, more=moved(line)),
            finished("aborted", (1, 2), 3, winners=(), reason="aborted", more=moved("D")),
            finished("left", (1, 2), 4, winners=(), reason="abandoned", more=taken_back),
            finished("duel", (1, 2), 5, "words", more=moved(["apple"])),
        ],
    )
    catch_up(engine)
    assert asked(engine).moves == [PlayedMove("A", 1, (1, 0), 0), PlayedMove("F", 1, (0, 0), 0)]
    assert [len(asked(engine, line[:plies]).moves) for plies in (DEPTH - 1, DEPTH)] == [1, 0]
    assert len(caplog.records) == 1


def test_an_import_that_is_removed_while_it_is_being_counted_leaves_no_count(engine):
    store(engine, [match := imported("one", ("A", "B"), 1, "Ea")])
    update = next_update(engine, GAMES, 1)
    store(engine, [Unarchive(match), update])
    assert asked(engine).recent == []
    catch_up(engine)
    with engine.connect() as connection:
        assert connection.execute(counts.select()).all() == []


def test_what_the_first_release_archived_is_counted(tmp_path):
    unpack("0.1.0", tmp_path)
    with open_folder(tmp_path) as engine:
        assert asked(engine, viewer=None).moves == []
        catch_up(engine)
        assert asked(engine, viewer=None).moves


async def test_a_match_is_counted_after_it_ends_and_its_players_wait_until_then(live):
    ama, kofi = [await live.guest(name) for name in ("Ama", "Kofi")]
    first = await ama.create("oware", seat=0, spectators="nobody")
    second = await kofi.join(invite=first.info.invite)
    for end, move in (first, "E"), (second, "a"):
        await end.until(lambda state, end=end: end.my_turn)
        await end.move(move)
    with pytest.raises(Refused) as refused:
        await ama.played("oware")
    assert refused.value.reason == "explorer_while_playing"
    await first.resign()
    async with asyncio.timeout(30):
        while (answer := await ama.played("oware", ["E"])).indexing:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
    assert answer.moves == [PlayedMove("a", 1, (0, 1), 0)]
    assert (await (await live.guest("Esi")).played("oware")).moves == []
    for game, moves, reason in ("words", [], "no_positions"), ("chess", [], "unknown_game"):
        with pytest.raises(Refused) as refused:
            await ama.played(game, moves)
        assert refused.value.reason == reason
