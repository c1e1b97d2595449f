"""What a teacher prints for one class: a worksheet, Nature cards, or the plan with its answers."""

from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import Literal

from markdown_it import MarkdownIt

from ..classroom.base.state import ClassState
from ..classroom.led_lesson.pattern_sets import set_aside
from ..classroom.saved_classes import REHEARSAL
from ..game.errors import InputError
from ..lessons.documents.plan import plan
from ..lessons.file_format.lesson_file import LessonFile
from ..lessons.lookup import in_room
from .lab_report import Download, safe
from .printables.nature_cards import nature_cards
from .printables.web_pages import WebPages, printable
from .printables.worksheets import worksheet

_PLAN_STYLE = (
    "body{font:11pt/1.4 Arial,sans-serif;max-width:52em;margin:1em auto;padding:0 1em}"
    "table{border-collapse:collapse;font-size:10pt}th:empty{display:none}"
    "th,td{border:1px solid #888;padding:3px 6px;text-align:left;vertical-align:top}"
    "tr,pre{break-inside:avoid}h2{break-after:avoid}pre{font-size:14pt}"
)


@dataclass(frozen=True)
class Print:
    """Ask for a lesson's plan, worksheet or Nature cards.

    Without a `set`, it is the one that this class has, or will get.
    """

    lesson: int
    what: Literal["worksheet", "nature cards", "plan"]
    set: int | None = None


def for_class(folder: Path, state: ClassState, request: Print) -> Download:
    """`folder` is the teacher's, which has the sets that her classes have had."""
    lesson, room = in_room(state, request.lesson), state.hosted.identity.name
    if request.what == "nature cards" and not lesson.parts:
        raise InputError("This lesson has no pattern, so it needs no Nature cards.")
    if room != REHEARSAL:
        lesson = lesson.with_set(set_aside(folder, lesson, state, request.set))
    page = _plan(lesson, room) if request.what == "plan" else _drawn(lesson, room, request.what)
    return Download(safe(f"{room} {lesson.label} {request.what}") + ".html", page)


def _drawn(lesson: LessonFile, room: str, what: str) -> str:
    """Students hold these, so they name the class and not its set."""
    pages = WebPages()
    try:
        (worksheet if what == "worksheet" else nature_cards)([lesson], pages)
    except OverflowError as error:
        raise InputError(f"{error} on the worksheet. Shorten it.") from None
    for page in pages.pages:
        page.text(page.left, 11, room, 9)
    return pages.html(repr(lesson))


def _plan(lesson: LessonFile, room: str) -> str:
    """It is a file by itself, so a link is only its words."""
    writer = MarkdownIt("commonmark", {"html": False}).enable("table")
    for rule in ("link_open", "link_close"):
        writer.add_render_rule(rule, lambda *_: "")
    text = plan(replace(lesson, sets=(lesson.parts,), set=1), "", "", "")
    whose = f"For {room}, with set {lesson.set} of the patterns. It has the answers."
    return printable(repr(lesson), _PLAN_STYLE, f"<p>{escape(whose)}</p>{writer.render(text)}")
