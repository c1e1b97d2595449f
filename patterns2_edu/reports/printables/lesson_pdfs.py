"""Draws a lesson's worksheet and Nature cards as PDFs.

Each function takes `sets`, which is one lesson in each set of patterns to print, in order.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

from ...lessons.file_format.lesson_file import LessonFile
from ...lessons.state import NAMED
from .lesson_pages import NatureCard, WorksheetPage, nature_cards, worksheet_page
from .pdf import RULING, Document

_ACROSS, _DOWN = 2, 3


def lesson_pdfs(sets: Sequence[LessonFile]) -> dict[str, Callable[[Document], None]]:
    """Return the functions that draw a lesson's two PDFs, by the stems of their files."""
    name = NAMED.get(sets[0].number, sets[0].number)
    return {
        f"worksheet-{name}": partial(draw_worksheet, sets),
        f"nature-cards-{name}": partial(draw_nature_cards, sets),
    }


def draw_worksheet(sets: Sequence[LessonFile], pdf: Document) -> None:
    """Draw one page, or if the given cells vary, one for each set."""
    pages = [worksheet_page(each) for each in sets]
    vary = any(each.boards != pages[0].boards for each in pages)
    for page in pages if vary else pages[:1]:
        _worksheet(page, pdf, f"Set {page.set}" if vary else "")


def draw_nature_cards(sets: Sequence[LessonFile], pdf: Document) -> None:
    """Draw a page of six for each pattern, so that another student can be Nature for the next."""
    for card in nature_cards(sets):
        pdf.add_page()
        top, width, height = pdf.y, pdf.epw / _ACROSS, pdf.room_left / _DOWN
        with pdf.faint():
            pdf.line(pdf.w / 2, top, pdf.w / 2, top + _DOWN * height)
        for row in range(1, _DOWN):
            pdf.cut_line(top + row * height)
        for row, column in product(range(_DOWN), range(_ACROSS)):
            with pdf.column(column * (width + 4), width - 6, top + row * height + 2):
                _nature_card(card, pdf)
                pdf.must_end_by(top + (row + 1) * height)


def _worksheet(page: WorksheetPage, pdf: Document, corner: str) -> None:
    pdf.add_page()
    top = pdf.y - 4
    with pdf.column(0, 70, top + 1.5):
        pdf.paragraph(corner, 9)
    with pdf.column(pdf.epw - 70, 70, top):
        pdf.blank("Name")
    pdf.heading(page.title)
    pdf.paragraph(page.task, 9.5)
    top, side = pdf.y, page.board_side
    for n, board in enumerate(page.boards):
        with pdf.column(n * (pdf.epw - side) / (len(page.boards) - 1), side, top):
            pdf.board(side, board.symbols, corners=board.corners, caption=board.caption, bold=True)
    pdf.ln(2)
    pdf.form(page.table, RULING)
    has_room_for_two_lines_each = pdf.room_left > 23 * len(page.questions) + 42
    for question in page.questions:
        pdf.paragraph(question, 9.5)
        pdf.ruled(2 if has_room_for_two_lines_each else 1)
    pdf.paragraph(page.reflection, 9.5, bold=True)
    pdf.ruled(max(2, int(pdf.room_left / RULING)))


def _nature_card(card: NatureCard, pdf: Document) -> None:
    pdf.paragraph(card.title, 11, bold=True, gap=0.5)
    pdf.paragraph(card.label, 8.5, gap=1)
    top = pdf.y
    pdf.board(46, card.pattern)
    with pdf.column(49, pdf.epw - 49, top + 4):
        pdf.paragraph(card.duties, 8.5)
    pdf.paragraph(card.reminders, 8.5, gap=0)
