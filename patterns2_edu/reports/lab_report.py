"""Writes a student's lab report, as a web page that needs no other file and runs no script."""

from collections.abc import Iterable, Sequence
from datetime import date
from os import PathLike
from pathlib import Path

from ..game.views import SheetView
from ..lessons.lookup import SHIPPED
from ..lessons.work import Work
from ..storage.files import read_path, write_keeping_earlier
from ..templates import render
from .chapters import chapters
from .download import Download, file_stem
from .summaries import Summary

Location = str | PathLike[str]


def of_sheet(sheet: SheetView) -> Download:
    """Return the lab report of a single sheet."""
    lesson = {sheet.assignment.lesson: sheet.title} if sheet.assignment else {}
    own = {number: title for number, title in lesson.items() if number not in SHIPPED}
    name = "My lab report" if sheet.solo else sheet.name
    return Download(
        file_name(sheet.title if sheet.solo else name),
        page(name, [Work(name, (sheet,), titles=own)]),
    )


def page(
    name: str, works: Iterable[Work], id: str | None = None, summaries: Iterable[Summary] = ()
) -> str:
    """Return the lab report of the student with this name, and this id on the class list.

    The `summaries` are what prints. Under them, the full log of her `works` is in a closed fold.
    With no summary, the log is the whole report.
    """
    return render(
        "lab_report/page.html",
        name=name,
        id=id,
        today=date.today(),
        summaries=[*filter(None, summaries)],
        chapters=chapters([*works]),
    )


def pile(title: str, pages: Sequence[tuple[str, str | None, Summary]]) -> str:
    """Return many students' pages as one, to print. Each comes as a name, an id and a summary."""
    return render("lab_report/pile.html", title=title, today=date.today(), pages=pages)


def file_name(name: str, lesson: str = "", id: str | None = None) -> str:
    """Return the name of a student's lab report, for one lesson or for all."""
    parts = "lab-report", file_stem(name)[:40], file_stem(id or "")[:40], file_stem(lesson)[:20]
    return "-".join(filter(None, parts)) + ".html"


def save(html: str, path: Location) -> Path:
    """Write a report and return its path, which gains `.html` if it lacks it."""
    target = read_path(path, "report.html")
    if target.suffix.lower() not in (".html", ".htm"):
        target = target.with_name(f"{target.name}.html")
    write_keeping_earlier(target, html.encode())
    return target
