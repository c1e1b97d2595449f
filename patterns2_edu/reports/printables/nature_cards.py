"""A lesson's Nature cards, with which one student answers the queries at each table."""

from collections.abc import Iterator, Sequence

from ...game.words import count
from ...lessons.file_format.lesson_file import LessonFile, Part
from .layout import Pages

_ACROSS, _DOWN = 2, 3
_DUTIES = (
    "When a scientist ticks a cell, draw its symbol on her sheet. Give no hints. At the end, "
    "show this card."
)


def nature_cards(sets: Sequence[LessonFile], document: Pages) -> None:
    """A page of six for each pattern, so that another student can be Nature for the next."""
    dealt = [(each, part) for each in sets for part in each.parts]
    for each, part in dealt:
        page, which = document.page(), f", pattern {part.assignment.part}" * (len(each.parts) > 1)
        which += f", set {each.set}" * (len(sets) > 1)
        width, height = page.width / _ACROSS, (page.bottom - page.y) / _DOWN
        middle = page.left + width
        page.line((middle, page.y), (middle, page.bottom), faint=True)
        for n in range(_ACROSS * _DOWN):
            x, y = page.left + n % _ACROSS * (width + 4), page.y + n // _ACROSS * height + 2
            if n % _ACROSS and n > 1:
                page.cut_line(y - 2)
            page.text(x, y + 3, "You are Nature. Hide this card.", 11, bold=True)
            page.text(x, y + 8, f"{each.label}{which}", 8.5)
            foot = page.grid(x, y + 11, 46, part.pattern) + 2
            page.block(x + 49, y + 15, width - 55, _DUTIES, 8.5)
            page.block(x, foot, width - 6, " ".join(_reminders(each, part)), 8.5)


def _reminders(lesson: LessonFile, part: Part) -> Iterator[str]:
    if (limit := part.rules.query_limit) is not None:
        yield (
            f"Answer only {count(limit - len(part.assignment.given), 'cell', 'cells')} for each "
            "scientist."
        )
    if not lesson.boards(part.assignment.part)[0].queries:
        yield "Answer nobody until your teacher says so."
    if lesson.keys.worksheet:
        yield lesson.keys.worksheet.nature
