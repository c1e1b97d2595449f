"""`p2.print_kit`: the game on paper, as vector PDFs in black and white."""

from os import PathLike
from pathlib import Path

from ...game.errors import InputError
from ...game.notation.text import tidy
from ...game.words import quoted
from ...storage.files import write_keeping_earlier

_LONGEST_LINK = 200


def print_kit(
    folder: str | PathLike[str] = "paper", *, link: str | None = None, lessons: bool = True
) -> Path:
    """Write sheets, rules, keys, signs, worksheets and Nature cards into two folders.

    They are `A4` and `Letter`. With a join `link`, such as `event.address`, the table sign has its
    QR code. `lessons=False` leaves out the worksheets and Nature cards, which are slow.
    Their first pages have the patterns that the next class to begin the lesson will get.
    """
    if not isinstance(folder, str | PathLike):
        raise InputError(f'Name a folder in quotation marks, like "paper", not {quoted(folder)}.')
    if link is not None:
        link = tidy(link).strip() if isinstance(link, str) else ""
        if not link or len(link) > _LONGEST_LINK or not (link.isascii() and link.isprintable()):
            raise InputError(f"link= is a join link in plain letters, up to {_LONGEST_LINK} long.")
    from ...classroom.saved_classes import lessons_folder
    from ...lessons.lookup import COURSE, shipped
    from ...lessons.rotation import in_turn
    from .game_pdfs import game_pdfs
    from .lesson_pdfs import lesson_pdfs
    from .pdf import SIZES, Document

    root = Path(folder).expanduser()
    wanted = game_pdfs(link)
    for number in COURSE if lessons else ():
        wanted |= lesson_pdfs(in_turn(shipped(number), lessons_folder()))
    for size in SIZES:
        for name, draw in wanted.items():
            draw(document := Document(size))
            write_keeping_earlier(root / size / f"{name}.pdf", document.as_bytes(name))
    return root
