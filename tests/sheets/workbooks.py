"""Small workbooks, made as the tests need them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from tests.needs import needs_module

ODS = "application/vnd.oasis.opendocument.spreadsheet"


def xlsx(**sheets):
    """Each sheet is its rows, or its cells by their row and column. A name that starts with "hidden" is hidden."""
    file = BytesIO()
    with needs_module("xlsxwriter").Workbook(file, {"default_date_format": "dd/mm/yyyy"}) as book:
        for name, content in sheets.items():
            sheet = book.add_worksheet(name)
            if isinstance(content, list):
                content = {(y, x): cell for y, row in enumerate(content) for x, cell in enumerate(row)}
            for place, cell in content.items():
                sheet.write(*place, cell)
            sheet.hide() if name.startswith("hidden") else sheet.activate()
    return file.getvalue()


def ods(rows, repeats=1):
    cell = f'<table:table-cell table:number-columns-repeated="{repeats}" office:value-type="string">'
    lines = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        + "".join(f"{cell}<text:p>{text}</text:p></table:table-cell>" for text in row)
        + "</table:table-row>"
        for row in rows
    )
    table = f'<office:spreadsheet><table:table table:name="CE1">{lines}</table:table></office:spreadsheet>'
    content = f"<office:document-content><office:body>{table}</office:body></office:document-content>"
    return zipped({"mimetype": ODS, "META-INF/manifest.xml": "<manifest:manifest/>", "content.xml": content})


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
