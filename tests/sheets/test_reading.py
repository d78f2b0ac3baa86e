from datetime import date

import pytest

from playhall.sheets.reading import read_table
from playhall.sheets.table import MOST_BYTES, MOST_ROWS, MOST_UNPACKED_BYTES, SheetError
from tests.sheets.workbooks import ods, xlsx, zipped

ROWS = [["Nom", "Prénom"], ["Müller", "Zoé"], ["Lefèvre", "Anaïs"]]


def cells(data, **options):
    return [[*row.cells.values()] for row in read_table(data, **options).rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("separator", "first_line"), [*((each, "") for each in ",;\t|"), (":", "sep=:\r\n"), ("   ", "")]
)
def test_text_is_read_whatever_its_separator_and_encoding(separator, first_line, encoding):
    assert cells((first_line + "\r\n".join(map(separator.join, ROWS))).encode(encoding)) == ROWS


def test_commas_inside_cells_do_not_outvote_tabs():
    assert cells(b"CE1, 2026\nLI, Wei\tF\nROY, Sam\tM") == [["CE1, 2026"], ["LI, Wei", "F"], ["ROY, Sam", "M"]]


def test_rows_keep_their_lines_and_cells_their_columns():
    rows = read_table('\n;;\n;"Léa\n Roy";x\n\u200bSam\u00a0 Li\n'.encode()).rows
    assert [(row.line, row.cells) for row in rows] == [(3, {1: "Léa Roy", 2: "x"}), (5, {0: "Sam Li"})]


def test_an_encoding_that_was_guessed_is_told_and_can_be_named():
    data = "Łucja Wałęsa".encode("cp1250")
    assert read_table(data).encoding
    assert cells(data, encoding="cp1250") == [["Łucja Wałęsa"]]


def test_workbooks_are_read():
    assert cells(ods(ROWS)) == cells(xlsx(CE1=ROWS)) == ROWS
    assert cells(xlsx(CE1=[[12, date(2019, 3, 4)]])) == [["12", "2019-03-04"]]


def test_the_first_sheet_with_something_to_see_is_read_unless_another_is_chosen():
    data = xlsx(hidden=[["x"]], Empty=[], CE1=ROWS, CE2=[["Sam"]])
    assert (read_table(data).sheets, read_table(data).sheet) == (("Empty", "CE1", "CE2"), 1)
    assert cells(data, sheet=2) == [["Sam"]]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: b"x" * (MOST_BYTES + 1), "sheet_too_large"),
        (lambda: b"Sam\n" * (MOST_ROWS + 1), "too_many_rows"),
        (lambda: zipped({"xl/workbook.xml": b" " * (MOST_UNPACKED_BYTES + 1)}), "sheet_too_complex"),
        (lambda: xlsx(CE1={(1_000_000, 100): "Li"}), "sheet_too_complex"),
        (lambda: zipped({"word/document.xml": "Sam"}), "not_a_sheet"),
        (lambda: xlsx(CE1=ROWS)[:900], "not_a_sheet"),
        (lambda: b"%PDF-1.7\nSam", "not_a_sheet"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "not_a_sheet"),
        (lambda: b"Sam\n" + b"x" * 200_000, "unreadable_line"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(make, reason):
    with pytest.raises(SheetError, match=reason):
        read_table(make())
