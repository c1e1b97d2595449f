"""Workbooks for the tests of class lists."""

import io

from openpyxl import Workbook


def workbook(cells=None, **sheets):
    """Each sheet is lines of text, split at semicolons. `cells` go on the first, by address."""
    book = Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.split("\n"):
            sheet.append(line.split(";"))
    for address, value in (cells or {}).items():
        book.worksheets[0][address] = value
    book.save(content := io.BytesIO())
    return content.getvalue()
