"""Writes a lesson's notebook, plan, worksheet and Nature cards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from urllib.parse import quote

from ..classroom.saved_classes import lessons_folder
from ..game.words import count
from ..lessons.documents.notebook import notebook
from ..lessons.documents.plan import plan
from ..lessons.file_format.lesson_file import LessonFile
from ..lessons.rotation import in_turn
from .printables.lesson_pdfs import draw_nature_cards, draw_worksheet
from .printables.pdf import Document


@dataclass
class Built:
    """A lesson's documents by file name, and `notes` on what the teacher should know of them."""

    files: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def build(lesson: LessonFile, stem: str) -> Built:
    """Return a lesson's documents, named from `stem`. The notebook opens the file beside it."""
    source, book = f"{stem}.toml", f"{stem}.ipynb"
    sheet, cards = f"{stem}-worksheet.pdf", f"{stem}-nature-cards.pdf"
    links = map(quote, (book, sheet, cards))
    texts = {
        source: lesson.text,
        book: notebook(lesson, source),
        f"{stem}.md": plan(lesson, *links),
    }
    built = Built({name: text.encode() for name, text in texts.items()})
    _print(built, lesson, sheet, draw_worksheet)
    if lesson.parts:
        _print(built, lesson, cards, draw_nature_cards)
    offered = [each for step in lesson.steps for each in step.python if each.code or each.answer]
    if offered:
        built.notes.append(
            f"The notebook has {count(len(offered), 'piece', 'pieces')} of Python from the "
            "lesson's author. The kit has not run any. Read it before you run the notebook."
        )
    return built


def _print(
    built: Built,
    lesson: LessonFile,
    name: str,
    draw: Callable[[Sequence[LessonFile], Document], None],
) -> None:
    """Add one PDF to `built`, or a note on why it was left out or lacks letters."""
    draw(in_turn(lesson, lessons_folder()), document := Document("A4"))
    try:
        built.files[name] = document.as_bytes(repr(lesson))
    except OverflowError as error:
        built.notes.append(f"{name} is left out. {error} for its page: shorten its words.")
    if document.missing_letters:
        built.notes.append(f"{name} lacks some letters, which its font does not have.")
