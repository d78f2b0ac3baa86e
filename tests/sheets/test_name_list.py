import pytest

from playhall.sheets.name_columns import NameColumns
from playhall.sheets.name_list import find_names
from playhall.sheets.reading import read_table

NAMES = ["Léa Dupont", "Sam O'Brien", "Wei Li"]
REGISTER = """École Jules-Ferry;;;;;
Enseignante :;Mme Martin;;;;

N°;Nom;Prénom;Né(e) le;Sexe;Classe
1;DUPONT;Léa;12/03/2019;F;CE1
2;O'BRIEN;Sam;01/07/2019;M;CE1
;;;;;
N°;Nom;Prénom;Né(e) le;Sexe;Classe
3;LI;Wei;30/11/2019;M;CE2
Total;3;;;;
"""


def read(text, **options):
    return find_names(read_table(text.encode()), **options)


def names(text, **options):
    return [entry.name for entry in read(text, **options).entries if not entry.left_out]


@pytest.mark.parametrize(
    "text",
    [
        REGISTER,
        "Léa Dupont\nSam O'Brien\nWei Li",
        "Léa Dupont, Sam O'Brien, Wei Li",
        "Class 4B\n\n1. Léa Dupont\n2. Sam O'Brien\n3) Wei Li\n3 pupils",
        "DUPONT, Léa\nO'BRIEN, Sam\nLI, Wei",
        "Name\nDupont, Léa\nO'Brien, Sam\nLi, Wei",
        "Year 2, Oak\nDupont, Léa\nSam O'Brien\nLi, Wei",
        'Pupil,DOB\n"Dupont, Léa",12/03/2019\n"O\'Brien, Sam",1/7/19\n"Li, Wei",2019-11-30',
        "Élève\tSexe\nDUPONT Léa\tFille\nO'BRIEN Sam\tGarçon\nLI Wei\tGarçon",
        "NOM Prénom\nDUPONT Léa\nO'BRIEN Sam\nLI Wei\nEffectif : 3",
        "First name, Last name\nLéa, Dupont\nSam, O'Brien\nWei, Li",
        "Surname,Name,Parent name\nDupont,Léa,Anne\nO'Brien,Sam,Pat\nLi,Wei,Jun",
        "Student,Legal Surname,Legal Forename\n9001,DUPONT,LÉA\n9002,O'BRIEN,SAM\n9003,LI,WEI",
        "1\tDUPONT\tLéa\tF\tOak\n2\tO'BRIEN\tSam\tM\tOak\n3\tLI\tWei\tM\tOak",
        "Name;First name\nDupont, Léa;Léa\nSam O'Brien;Sam\nWei Li;Wei",
        "Léa;DUPONT\nSam;O'BRIEN\nWei;LI",
        "Léa Dupont, F\nSam O'Brien, M\nWei Li, M",
        "Alumno;Nacimiento\nLéa Dupont;12/03/2019\nSam O'Brien;01/07/2019\nWei Li;30/11/2019",
        "1 DUPONT Léa F 12/03/2019 CE1\n2 O'BRIEN Sam 1 juillet 2019\n3 LI Wei (né le 30.11.2019)",
        "Léa Dupont <lea@school.example>\nSam O'Brien 90021\nWei Li",
    ],
)
def test_a_register_is_understood_as_schools_have_it(text):
    assert (names(text), read(text).doubt) == (NAMES, None)


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("Li", "Li"),
        ("Sam 2", "Sam 2"),
        ("Sam B.", "Sam B."),
        ("AJ Smith", "AJ Smith"),
        ("Sum Yi", "Sum Yi"),
        ("Julia Child", "Julia Child"),
        ("de LATOUR-MCKAY Jean-Noël", "Jean-Noël de Latour-McKay"),
        ("ÇELİK İpek", "İpek Çelik"),
        ("李明", "李明"),
        ("अनन्या शर्मा", "अनन्या शर्मा"),
    ],
)
def test_an_unusual_name_is_kept(written, name):
    assert names(f"{written}\nAma\nKofi") == [name, "Ama", "Kofi"]


def test_a_pupil_whose_name_is_also_a_heading_hides_nobody():
    assert names("Ama,Mensah\nJulia,Child\nSam,Last") == ["Ama Mensah", "Julia Child", "Sam Last"]
    assert names("Julia,Child,12/03/2019\nAma,Mensah,01/07/2019") == ["Julia Child", "Ama Mensah"]


def test_nothing_comes_out_of_the_columns_of_numbers_dates_and_sexes():
    found = read(REGISTER)
    assert [column.heading for column in found.columns] == ["Nom", "Prénom"]
    assert "2019" not in repr(found)


def test_rows_that_are_nobody_are_shown_with_why():
    found = read("Class 4B\nSam\n#REF!\nLi\nTotal: 2")
    assert [entry.left_out for entry in found.entries] == ["title", None, "not_a_name", None, "total"]


def test_two_pupils_called_sam_are_both_taken_and_pointed_out():
    assert [(entry.left_out, entry.same_name) for entry in read("Sam\nLi\nsam").entries] == [
        (None, True),
        (None, False),
        (None, True),
    ]


def test_those_who_are_known_are_left_out_once_each():
    assert names("Sam\nDUPONT Lea\nSam\nLi", known=["Sam", "Léa Dupont"]) == ["Sam", "Li"]


def test_a_doubt_is_told_and_the_columns_can_be_chosen():
    text = "Dupont\tLéa\nO'Brien\tSam\nLi\tWei"
    assert read(text).doubt == "order"
    assert (names(text, chosen=NameColumns(1, 0)), read(text, chosen=NameColumns(1, 0)).doubt) == (NAMES, None)
    assert read("Nom;Prénom;Nom;Prénom\nRoy;Sam;Roy;Anne").doubt == "several_columns"
    assert read("1;12/03/2019\n2;01/07/2019").doubt == "no_names"


def test_one_group_of_a_whole_school_can_be_chosen():
    assert (read(REGISTER).groups, names(REGISTER, group="CE2")) == (["CE1", "CE2"], ["Wei Li"])
