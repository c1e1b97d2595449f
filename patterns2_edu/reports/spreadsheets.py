"""Writes a table as CSV or xlsx, so that nobody's words can run as a formula."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from decimal import Decimal

from ..game.errors import InputError
from ..game.words import quoted
from .xml_text import fit_for_xml

Value = str | int | Decimal | date | None
Rows = Iterable[Sequence[Value]]

MAX_CELL_LENGTH = 32_000
FORMULA_SIGN = r"[=+\-@＝＋－＠]"
_FORMULA = rf"(?=[\s\"]*+{FORMULA_SIGN})"


def read_separator(separator: str) -> str:
    """Return a separator that CSV can have, or refuse it."""
    if separator not in (",", ";", "\t"):
        raise InputError(
            f"The separator is a comma, a semicolon or a tab, not {quoted(separator)}."
        )
    return separator


def as_csv(headings: Sequence[str], rows: Rows, separator: str = ",") -> bytes:
    """Return a table as CSV, with the byte order mark that tells Excel that it is UTF-8."""
    writer = csv.writer(text := io.StringIO(), delimiter=separator, quoting=csv.QUOTE_MINIMAL)
    writer.writerows([csv_cell(value, separator) for value in row] for row in (headings, *rows))
    return text.getvalue().encode("utf-8-sig")


def csv_cell(value: Value, separator: str) -> str:
    """Return a value as a CSV file may hold it. Semicolons go with a decimal comma.

    A spreadsheet that expects another separator does not see our quotation marks. It starts a cell
    after each line break and each separator of its own, so no formula may start there either.

    >>> csv_cell("=1+1", ","), csv_cell(Decimal("2.5"), ";")
    ("'=1+1", '2,5')
    """
    if isinstance(value, str):
        others = "".join(each for each in ",;\t\n" if each != separator)
        return re.sub(f"(?:^|(?<=[{others}])){_FORMULA}", "'", _fitted(value))
    if isinstance(value, Decimal):
        return f"{value.normalize():f}".replace(".", "," if separator == ";" else ".")
    return "" if value is None else str(value)


def as_xlsx(headings: Sequence[str], rows: Rows, title: str, widths: Mapping[str, int]) -> bytes:
    """Return a table as an Excel workbook of one sheet. `widths` are by heading, in characters."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "C2"
    on_top = Alignment(vertical="top", wrap_text=True)
    for number, values in enumerate((headings, *rows), 1):
        for column, (heading, value) in enumerate(zip(headings, values, strict=True), 1):
            cell = sheet.cell(number, column, _fitted(value) if isinstance(value, str) else value)
            cell.alignment = on_top
            if isinstance(value, str):  # even if it starts with =, and even once it is edited
                cell.data_type, cell.number_format = "s", "@" if heading == "id" else "General"
                cell.quotePrefix = bool(re.match(_FORMULA, _fitted(value)))
            if number == 1:
                cell.font = Font(bold=True)
                sheet.column_dimensions[cell.column_letter].width = widths.get(heading, 13)
    book.save(content := io.BytesIO())
    return content.getvalue()


def _fitted(text: str) -> str:
    """Return text cut to what a cell can hold."""
    more = " … The rest is in the lab report." * (len(text) > MAX_CELL_LENGTH)
    return fit_for_xml(text[:MAX_CELL_LENGTH]) + more
