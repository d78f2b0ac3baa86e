"""Excel's and LibreOffice's own files: .xlsx, .xls and .ods."""

from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, PasswordError, SheetVisibleEnum

from playhall.sheets.table import MOST_CELLS, MOST_COLUMNS, MOST_UNPACKED_BYTES, Row, SheetError, Table, filled_rows

_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _COMPOUND_FILE))


def read_workbook(data: bytes, sheet: int | None) -> Table:
    """One of the sheets that are not hidden: by default, the first that is not empty. Raises `SheetError`."""
    try:
        if data.startswith(_ZIP):
            _check_unpacked_size(data)
        with CalamineWorkbook.from_filelike(BytesIO(data)) as book:
            names = tuple(each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible)
            for index, name in enumerate(names):
                if sheet in (None, index) and ((rows := _rows(book.get_sheet_by_name(name))) or sheet == index):
                    return Table(rows, sheets=names, sheet=index)
    except PasswordError:
        raise SheetError("sheet_locked") from None
    except (CalamineError, BadZipFile, NotImplementedError, ValueError, OverflowError):
        raise SheetError("not_a_sheet") from None
    return Table([], sheets=names)


def _check_unpacked_size(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise SheetError("sheet_too_complex")


def _rows(sheet: CalamineSheet) -> list[Row]:
    if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_CELLS:
        raise SheetError("sheet_too_complex")
    values = sheet.to_python(skip_empty_area=False)
    return filled_rows((line, [*map(_text, row[:MOST_COLUMNS])]) for line, row in enumerate(values, 1))


def _text(value: object) -> str:
    """A workbook keeps 12 as 12.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)
