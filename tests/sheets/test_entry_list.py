import csv
import io
from itertools import permutations

import pytest

from playhall.sheets.entry_cells import federation_id_in, rating_in
from playhall.sheets.entry_list import KnownPerson, find_entrants
from playhall.sheets.entry_matching import with_matches
from playhall.sheets.name_columns import NameColumns
from playhall.sheets.reading import read_table
from tests.sheets.workbooks import ods, xlsx

FIELD = [
    ("Léa Dupont", 1850, "Damier de Lyon", "U14", "00123"),
    ("Kofi Mensah", None, "Accra; Central", "Senior", "04567"),
    ("Jean-Noël O'Brien", 2010, "Damier de Lyon", "Vétéran", "A0089"),
    ("Ama Owusu", 990, "", "U14", ""),
]
ENGLISH = "Name", "Rating", "Club", "Category", "Federation number"
FRENCH = "Joueur", "Classement", "Club", "Catégorie", "N° de licence"
ROWS = [[name, str(rating or "NR"), *rest] for name, rating, *rest in FIELD]


def saved(rows, separator=",", encoding="utf-8", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue().encode(encoding)


def read(data, *choices):
    return find_entrants(read_table(data.encode() if isinstance(data, str) else data), *choices)


def field(data, *choices):
    entries = [each for each in read(data, *choices).entries if not each.left_out]
    return [(each.name, each.rating, each.club, each.category, each.federation_id) for each in entries]


@pytest.mark.parametrize("top", [[ENGLISH], [FRENCH], [], [["Open d'hiver 2026"], [], FRENCH]])
@pytest.mark.parametrize(
    "save",
    [
        saved,
        lambda rows: saved(rows, ";", "cp1252"),
        lambda rows: saved(rows, "\t", "utf-16"),
        lambda rows: saved(rows, ",", "utf-8-sig", quoting=csv.QUOTE_ALL),
        lambda rows: saved([["", *row, ""] for row in [*rows, ["Total", "4"]]], ";", lineterminator="\r"),
        lambda rows: xlsx(
            Entries=[[float(c) if c in ("1850", "2010", "990") else c for c in row] for row in rows],
        ),
        ods,
    ],
)
def test_the_field_is_the_same_however_it_was_saved(save, top):
    assert field(save([*top, *ROWS])) == FIELD


@pytest.mark.parametrize("top", [[FRENCH], []])
def test_the_columns_may_come_in_any_order(top):
    for order in permutations(range(5)):
        assert field(saved([[row[n] for n in order] for row in [*top, *ROWS]], "\t")) == FIELD, order


@pytest.mark.parametrize(
    "text",
    [
        "N°;Nom;Prénom;Elo;Fédé\n1;DUPONT;Léa;1 850;FRA\n2;MENSAH;Kofi;NR;GHA",
        'First name,Surname,Rtg\nLéa,Dupont,"1,850"\nKofi,Mensah,',
        "1\tDUPONT\tLéa\t1850.0\n2\tMENSAH\tKofi\t0",
        "Léa Dupont 1850\nKofi Mensah",
        "Name\tRating\nDupont, Léa\t1850\nMensah, Kofi\t-",
    ],
)
def test_a_name_is_in_one_column_or_two(text):
    assert field(text) == [("Léa Dupont", 1850, "", "", ""), ("Kofi Mensah", None, "", "", "")]


@pytest.mark.parametrize("cell", ["1850", "1 850", "1,850", "1.850", "1850.0", "1850,00", "1,850.00", "1850 F"])
def test_a_rating_is_read_as_any_country_writes_it(cell):
    assert rating_in(cell) == 1850


@pytest.mark.parametrize("cell", ["00123", "'00123", '="00123"', "00123.0"])
def test_a_federation_number_keeps_its_leading_zeros(cell):
    assert federation_id_in(cell) == "00123"


def test_a_cell_that_is_not_understood_is_shown_and_not_guessed():
    [entry] = read("Name;Rating;Licence\nLéa Dupont;18500;1,23E+11").entries
    assert (entry.rating, entry.federation_id) == (None, "")
    assert entry.unread == {"rating": "18500", "federation_id": "1,23E+11"}


def test_a_guess_is_in_doubt_and_can_be_corrected():
    text = "Dupont;Léa;1990;1850\nMensah;Kofi;2004;1600"
    assert read(text).doubt
    assert field(text, NameColumns(1, 0), {"rating": 3, "federation_id": None})[0] == ("Léa Dupont", 1850, "", "", "")


def test_lines_are_matched_to_members_by_number_or_else_by_name():
    members = [
        KnownPerson("lea", "Léa Dupont", 1800, "Lyon", "", "00123"),
        KnownPerson("sam1", "Sam Li", club="Lyon"),
        KnownPerson("sam2", "Sam Li", club="Paris"),
        KnownPerson("kofi", "Kofi Mensah", federation_id="77"),
        KnownPerson("ama", "Ama Owusu"),
    ]
    lines = "Lea Dupond;;123", "Li Sam;Paris;", "Sam Li;;", "Kofi Mensah;;78", "Yaw Boa;;77", "Ama Owusuu;;", "New;;"
    entries = with_matches(read("\n".join(["Name;Club;Licence", *lines])), members, []).entries
    assert [(each.member, each.doubt, len(each.candidates)) for each in entries] == [
        ("lea", None, 1),
        ("sam2", None, 1),
        (None, "several", 2),
        (None, "other_number", 1),
        (None, "other_name", 1),
        (None, "similar_name", 1),
        (None, None, 0),
    ]
    assert (entries[0].rating, entries[0].federation_id) == (1800, "00123")


def test_those_who_have_entered_or_are_listed_twice_are_left_out():
    listed = read("Name;Club;Licence\nSam Li;Paris;\nSam Li;Lyon;\nAma;;5\nAma;;05")
    entries = with_matches(listed, [], [KnownPerson(None, "Sam Li", club="Lyon")]).entries
    assert [each.left_out for each in entries] == [None, "known", None, "repeated"]
