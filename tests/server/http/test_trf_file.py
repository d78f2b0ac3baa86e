"""TRF reports of tournaments that were run in the hall, as FIDE's own checker reads them."""

from random import Random

import pytest
from msgspec.structs import replace

from playhall.hall.tournaments.formats.by_name import FORMATS
from playhall.protocol import Refused
from playhall.server.http.trf_file import report_trf
from tests.hall.rig import Rig
from tests.hall.tournaments.test_scoring import Desk
from tests.needs import needs_module

reader, tiebreak = needs_module("gacrux.trf2json"), needs_module("gacrux.tiebreak")

POINTS = "1-0.5-0", "2-1-0", "3-1-0"
SEEDS = 12


def snapshot(cup):
    return cup.rig.hall.queries.tournament(cup.id, None, cup.rig.now)


def read(report):
    file = reader.trf2json()
    file.parse_file(report.decode(), True)
    assert file.get_status() == 0, file.chessjson["status"]
    return file


def checked(report):
    """Each starting number's rank and figures. The format, the points and the tie-breaks all come from the file."""
    tournament, asked = read(report).get_tournament(1), {"tiebreak": [], "check": False}
    answer = tiebreak.tiebreak(tournament, -1, asked).compute_tiebreaks(tournament, asked)
    return {each["cid"]: (each["rank"], [*map(float, each["tiebreakScore"])]) for each in answer["competitors"]}


def enter_results(cup, rng):
    for board in cup.round():
        if "result" not in board:
            forfeit = rng.random() < 0.15
            result = rng.choice(["first", "second", "neither" if forfeit or rng.random() < 0.1 else "draw"])
            cup.do("decide", board=board["board"], result=result, forfeit=forfeit)


def staying(cup):
    return [line["entrant"] for line in cup.state["standings"] if line["status"] == "in"]


def random_swiss(rng, **settings):
    rounds, missed = rng.randint(2, 5), rng.choice(["zero", "half"])
    cup = Desk(Rig(), rng.randint(7, 12), rounds=rounds, missed_rounds=missed, **settings)
    for round in range(1, rounds + 1):
        for entrant in rng.sample(staying(cup), rng.randint(0, 2)):
            cup.send("request_bye", entrant=entrant, round=round, worth=rng.choice(["zero", "half"]))
        cup.next_round()
        if round < rounds and rng.random() < 0.4:
            cup.do("add", name=f"Latecomer {round}")
            if rng.random() < 0.5:
                cup.send("seat_latecomer", entrant=len(cup.state["standings"]))
        if len(staying(cup)) > 6 and rng.random() < 0.3:
            cup.do("remove", entrant=rng.choice(staying(cup)))
        enter_results(cup, rng)
    return cup


def random_round_robin(rng, **settings):
    size = rng.randint(3, 6)
    cup = Desk(Rig(), size, "round_robin", double=size < 5, **settings).next_round()
    if size % 2 and rng.random() < 0.5:
        cup.do("add", name="Latecomer")
    enter_results(cup, rng)
    while cup.state["status"] == "running":
        enter_results(cup.next_round(), rng)
    return cup


def assert_ranked_alike(cup, seed):
    """FIDE's figure for direct encounters is a place, not a score. Its WIN counts byes, and the hall's does not."""
    ours = snapshot(cup)
    report, names = report_trf(ours), ["points", *ours.tie_breaks]
    theirs, rows = checked(report), [row for row in report.splitlines() if row.startswith(b"001")]
    for line in ours.standings:
        rank, figures = theirs[line.seed]
        expected = dict(zip(names, [line.points, *line.tie_breaks], strict=True))
        if "wins" in names and b",WIN" in report:
            expected["wins"] += rows[line.seed - 1].count(b"0000 - U")
        assert dict(zip(names, figures, strict=True)) | {"direct": 0} == expected | {"direct": 0}, seed
        assert rank == line.rank, seed


@pytest.mark.parametrize("points", POINTS)
def test_a_swiss_with_every_kind_of_unplayed_round(points):
    offered, seen = [name for name in FORMATS["swiss"].traits.tie_breaks if name != "wins"], set()
    for seed in range(SEEDS):
        rng = Random(f"{points} {seed}")
        cup = random_swiss(rng, points=points, tie_breaks=rng.sample(offered, rng.randint(1, 5)) if seed % 4 else None)
        assert_ranked_alike(cup, seed)
        seen |= {(board["reason"], board["result"]) for board in cup.boards.values()}
    assert seen >= {(reason, result) for reason in ("requested", "missed") for result in ("draw", "neither")}
    assert seen >= {("bye", "first"), ("forfeit", "first"), ("forfeit", "neither"), ("withdrawn", "first")}


def test_the_usual_order_on_real_boards_agrees_where_only_a_bye_or_a_forfeit_tells_two_apart():
    for seed in range(SEEDS):
        rng = Random(seed)
        cup = Desk(Rig(), 7, rounds=2, real_boards=True)
        for _ in range(2):
            for board in cup.next_round().round():
                if "result" not in board:
                    cup.do("decide", board=board["board"], result="first", forfeit=rng.random() < 0.5)
        assert_ranked_alike(cup, seed)


@pytest.mark.parametrize("points", POINTS)
def test_a_round_robin_with_forfeits_and_a_latecomer(points):
    offered = FORMATS["round_robin"].traits.tie_breaks
    for seed in range(SEEDS):
        rng = Random(f"{points} {seed}")
        order = rng.sample(offered, rng.randint(1, 4)) if seed % 4 else None
        assert_ranked_alike(random_round_robin(rng, points=points, tie_breaks=order), seed)


def test_a_round_that_was_cut_short_with_no_result_is_left_out():
    cup = Desk(Rig(), 5).next_round().decide_round().next_round().decide_round("draw").next_round().do("finish")
    assert b"142 2\r\n" in report_trf(snapshot(cup))
    assert_ranked_alike(cup, 0)


@pytest.mark.parametrize("format", ["swiss", "round_robin"])
def test_a_tournament_under_way_can_be_read(format):
    cup = Desk(Rig(), 5, format).next_round().decide_round().next_round()
    points = {line["seed"]: line["points"] for line in cup.state["standings"]}
    assert {number: figures[0] for number, (_, figures) in checked(report_trf(snapshot(cup))).items()} == points


def test_any_name_keeps_the_columns_aligned():
    cup = Desk(Rig(), 3, name="Coupe d’été").next_round().decide_round()
    ours, names = snapshot(cup), ["Éloïse Œuvray-Straßburger de la Tour d’Auvergne", "Иванов, Пётр", "王小明"]
    details = zip(names, [2105, None, 987], ["651234567", "A12345", "1" * 12], strict=True)
    lines = [
        replace(line, name=name, rating=rating, federation_id=id)
        for line, (name, rating, id) in zip(sorted(ours.standings, key=lambda each: each.seed), details, strict=True)
    ]
    report = report_trf(replace(ours, standings=lines))
    assert report.startswith(b"012 Coupe d'ete\r\n")
    assert {len(line) for line in report.splitlines() if line.startswith(b"001")} == {99}
    profiles = [each for each in read(report).chessjson["event"]["profiles"] if "rating" in each][-3:]
    assert [(each["fideName"], [one["rating"] for one in each["rating"]], each["fideId"]) for each in profiles] == [
        ("Eloise Oeuvray-Strassburger de la", [2105], 651234567),
        ("Ivanov, Petr", [], 0),
        ("WangXiaoMing", [987], 0),
    ]


def test_there_is_no_report_before_the_start_or_of_a_knockout():
    for cup in Desk(Rig(), 2), Desk(Rig(), 2, "knockout").next_round():
        with pytest.raises(Refused, match="TRF"):
            report_trf(snapshot(cup))
