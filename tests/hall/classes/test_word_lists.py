import json
from base64 import b64decode
from io import BytesIO
from random import Random

import pytest
from msgspec import to_builtins

from playhall import records
from playhall.engines import choose_from_view
from playhall.games import load
from playhall.games.wordlist import WordAttempt
from playhall.hall.classes.word_lists import MOST_LISTS
from playhall.protocol import Refused
from playhall.server.http.archive.replays import Replays
from playhall.server.http.archive.search import Search, find_page
from playhall.server.http.records.from_archive import archived_records
from tests.hall.classes.school import School

TEST = "rhythm\tClap the rhythm.\nyacht\tA yacht sailed by.\nzéphyr\tUn zéphyr souffle."
UNKNOWN = ("not_found", "unknown_list")


@pytest.fixture
def school():
    return School()


def saved(school, text=TEST, **fields):
    return school.ok("save_words", name="Week 1", text=text, **fields)["list"]


def paired(school, game, words, **settings):
    first, second = school.pupils[:2]
    school.ok("pair_class", game=game, words=words, pairs=[[first.id, second.id]], **settings)
    return first, second


def attempts(school, match):
    record = archived_records(school.rig.engine, [match])[match]
    (again,) = records.read(BytesIO(records.text_of(record, "json").encode()))
    return records.word_attempts(again)


def test_a_list_is_previewed_saved_changed_and_deleted(school):
    read = school.ok("read_words", text="Week 1\n" + TEST)
    assert read["words"][0] == {"word": "rhythm", "clue": "Clap the rhythm.", "shown": "Clap the ____."}
    assert read["left_out"] == [{"line": 1, "text": "Week 1", "cause": "heading"}]
    assert school.ok("word_lists")["lists"] == []
    id = saved(school)
    assert saved(school, "of, off", list=id, accents=True) == id
    school.rig.restart()
    school.teacher.come_back()
    listed = school.ok("word_lists", list=id)
    assert (listed["text"], [(each["count"], each["accents"]) for each in listed["lists"]]) == ("of, off", [(2, True)])
    school.ok("delete_words", list=id)
    assert school.refused("delete_words", list=id) == UNKNOWN


def test_lists_have_limits_and_go_with_their_class(school):
    assert school.refused("save_words", name="Empty", text="1, 2, 3") == ("bad_request", "no_words")
    ids = [saved(school, "of") for _ in range(MOST_LISTS)]
    assert school.refused("save_words", name="More", text="of") == ("forbidden", "too_many_lists")
    saved(school, list=ids[0])
    school.ok("delete_class")
    assert school.rig.rows("word_lists") == []


def test_a_list_is_only_for_its_class_and_a_hidden_one_only_for_its_teachers(school):
    shown, hidden, pupil = saved(school), saved(school, hidden=True), school.pupils[0]
    other = school.new_teacher("Mr Boateng")
    other_class, (other_pupil,) = school.new_class(other, "Year 4", ["Li"])
    for outsider in other, other_pupil, school.rig.guest("Guest"):
        assert outsider.refused("create", game="spelling", words=shown) == UNKNOWN
        assert school.refused("word_lists", by=outsider) == ("not_found", "unknown_class")
    assert other.refused("save_words", name="x", text="of", list=shown, **{"class": other_class}) == UNKNOWN
    listed = school.ok("word_lists", by=pupil, list=hidden)
    assert ([each["list"] for each in listed["lists"]], listed["text"]) == ([shown], None)
    assert pupil.refused("create", game="spelling", words=hidden) == UNKNOWN
    assert school.refused("save_words", by=pupil, name="x", text="of") == ("forbidden", "not_for_pupils")
    for settings in {"game": "words"}, {"game": "oware"}, {"game": "spelling", "rated": True}:
        assert school.teacher.refused("create", words=hidden, **settings) == ("bad_request", "bad_setup")


def test_a_duel_keeps_its_list_through_deletion_a_restart_and_its_record(school):
    id = saved(school, "of, couldn’t, élève", accents=True)
    first, second = paired(school, "words", id)
    school.ok("delete_words", list=id)
    first.move("COULDN’T")
    school.rig.restart()
    first.come_back(), second.come_back()
    reference = second.info["reference"]
    assert reference["secrets"] == ["couldn't", "of", "élève"]
    assert {"'", "é", "è"} <= set(reference["alphabet"])
    assert second.cannot("move", n=0, move="apple") == ("not_a_word", "not_in_bank")
    second.move("élève")
    for player, guess in (first, "eleve"), (first, "élève"), (second, "could'nt"), (second, "couldn’t"):
        player.move(guess)
    assert attempts(school, first.match) == [
        [WordAttempt("élève", True, ("eleve",))],
        [WordAttempt("couldn't", True, ("could'nt",))],
    ]


def test_the_teacher_reads_every_guess_and_a_classmate_none(school):
    first, second = paired(school, "words", saved(school))
    teacher, classmate = school.teacher, school.pupils[2]
    first.move("yacht"), second.move("rhythm"), first.move("qqqqqq")
    for watcher in teacher, classmate:
        watcher.ok("watch", match=first.match)
    second.move("zzzzz")
    school.rig.wait(2)
    assert [board["guesses"][0]["word"] for board in teacher.state["view"]["boards"]] == ["qqqqqq", "zzzzz"]
    assert (teacher.info["seat"], teacher.info["moves"][2]["move"]) == (None, "qqqqqq")
    for seen in classmate.received, teacher.events("lesson"):
        assert not [word for word in ("qqqqqq", "zzzzz", "yacht", "rhythm") if word in json.dumps(seen)]
    teacher.ok("unwatch", match=first.match)
    heard = len(teacher.events("state"))
    second.move("xxxxx")
    assert len(teacher.events("state")) == heard


@pytest.mark.parametrize("spoken", [True, False])
def test_a_hidden_list_gives_a_pupil_only_the_speech_of_the_present_word(school, spoken):
    first, second = paired(school, "spelling", saved(school, hidden=True), options={"spoken": spoken})
    assert school.pupils[2].refused("watch", match=first.match)[0] in ("forbidden", "not_found")
    first.move("rhythm"), first.move("yacht")
    school.rig.wait(2)
    question = second.state["view"]["question"]
    assert question["clue"] == "Clap the ____."
    assert (question["speech"] and b64decode(question["speech"])) == (b"rhythm\nClap the rhythm." if spoken else None)
    seen = [second.received, to_builtins(school.rig.record(first.match, second)), school.teacher.events("lesson")]
    assert not [word for word in ("rhythm", "yacht", "phyr") if word in json.dumps(seen, default=str)]


def test_giving_up_shows_no_word_that_was_not_reached_and_brings_no_second_try(school):
    first, second = paired(school, "spelling", saved(school, hidden=True))
    first.move("rithm"), second.move("?")
    first.do("resign")
    replay = Replays(school.rig.games).page(school.rig.engine, first.match, 0, None)
    seen = json.dumps([first.received, to_builtins(replay["record"])]) + str(list(map(bytes, replay["frames"])))
    assert ["rhythm" in seen, "yacht" in seen, replay["total"]] == [True, False, 3]
    assert first.cannot("offer", kind="rematch") == ("forbidden", "test_taken")
    assert attempts(school, first.match) == [[WordAttempt("rhythm", False, wrong)] for wrong in (("rithm",), ())]


def test_time_up_gives_the_test_to_the_better_score(school):
    first, second = paired(school, "spelling", saved(school, hidden=True))
    first.move("rithm"), first.move("yot"), second.move("rhythm")
    school.ok("run_lesson", action="time_up")
    assert first.state["outcome"]["winners"] == [1]


def test_the_computer_gives_no_hint_in_a_test(school):
    pupil, rig = school.pupils[0], school.rig
    school.ok("pair_class", game="spelling", words=saved(school, hidden=True), pairs=[[pupil.id, -1]])
    with pytest.raises(Refused, match="no hints"):
        rig.hall.queries.fair_play.turn_to_hint(pupil.match, rig.caller(pupil.token), 5, rig.now)


def test_a_pupil_practises_alone(school):
    pupil = school.pupils[0]
    pupil.ok("create", game="spelling", seats=1, words=saved(school, accents=True))
    for answer in "rhythm", "Yacht", "zephyr":
        pupil.move(answer)
    assert (pupil.state["outcome"]["reason"], pupil.state["view"]["score"]) == ("marked", [2])


@pytest.mark.parametrize("game", ["spelling", "words"])
def test_the_computers_turn_carries_the_list(school, game):
    pupil = school.pupils[0]
    pupil.ok("create", game=game, bot=5, words=saved(school, "couldn't"))
    (turn,) = school.rig.turns
    rules = load(game).with_word_list(turn.words)
    move = choose_from_view(rules, turn.known, turn.seat, 5, options=turn.options, budget_ms=1000, rng=Random(0))
    assert move == "couldn't"


def test_a_pupil_still_at_work_cannot_read_a_finished_test_even_if_its_players_open_it(school):
    rig, (first, second, slow, _) = school.rig, school.pupils
    ids = [each.id for each in school.pupils]
    school.ok("pair_class", game="spelling", words=saved(school, hidden=True), pairs=[ids[:2], ids[2:]])
    match = first.match
    for player in first, second:
        player.send("set_spectators", match=match, spectators="anyone")
    slow.send("watch", match=match)
    for word in "rhythm", "yacht", "zéphyr":
        first.move(word), second.move(word)
        rig.wait(5)
    assert first.state["status"] == "over"
    for _ in "in memory", "in the archive":
        assert rig.record(match, slow) is None
        assert slow.refused("watch", match=match)
        for viewer, listed in (slow, False), (school.teacher, True):
            assert (match in str(find_page(rig.engine, Search(), viewer.id, rig.hall.queries.membership))) is listed
        rig.wait(300)
    assert "yacht" not in json.dumps(slow.received)
