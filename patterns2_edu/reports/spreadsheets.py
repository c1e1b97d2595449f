"""Writes a class's scores as CSV or xlsx, so that no student's words can run as a formula."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from ..classroom.base.state import ClassState
from .scores import Value, columns, rows
from .xml_text import fit_for_xml

_FORMULA = r"(?=[\s\"]*+[=+\-@＝＋－＠])"
MAX_CELL_LENGTH = 32_000
_WIDTHS = {"name": 24, "date": 12, "status": 12, "notes": 50, "reflections": 50}


def as_csv(state: ClassState, separator: str = ",") -> bytes:
    """Return the scores as CSV, with the byte order mark that tells Excel that it is UTF-8.

    A spreadsheet that expects another separator does not see our quotation marks. It starts a cell
    after each line break and each separator of its own, so no formula may start there either.
    """
    others = "".join(each for each in ",;\t\n" if each != separator)
    starts = re.compile(f"(?:^|(?<=[{others}])){_FORMULA}")

    def cell(value: Value) -> Value:
        return starts.sub("'", value) if isinstance(value, str) else value

    writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=csv.QUOTE_MINIMAL)
    writer.writerows([cell(value) for value in line] for line in _lines(state))
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(state: ClassState) -> bytes:
    """Return the scores as an Excel workbook."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Scores", "C2"
    headings, on_top = columns(state), Alignment(vertical="top", wrap_text=True)
    for number, values in enumerate(_lines(state), 1):
        for column, (heading, value) in enumerate(zip(headings, values, strict=True), 1):
            cell = sheet.cell(number, column, value)
            cell.alignment = on_top
            if isinstance(value, str):  # even if it starts with =, and even once it is edited
                cell.data_type, cell.number_format = "s", "@" if heading == "id" else "General"
                cell.quotePrefix = bool(re.match(_FORMULA, value))
            if number == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[cell.column_letter].width = _WIDTHS.get(heading, 13)
    book.save(content := io.BytesIO())
    return content.getvalue()


def _lines(state: ClassState) -> Iterator[Sequence[Value]]:
    """Yield the headings and then each row, with text cut to what a cell can hold."""

    def fitted(text: str) -> str:
        more = " … The rest is in the lab report." * (len(text) > MAX_CELL_LENGTH)
        return fit_for_xml(text[:MAX_CELL_LENGTH]) + more

    yield (headings := columns(state))
    for row in rows(state):
        yield [fitted(v) if isinstance(v, str) else v for v in map(row.get, headings)]
