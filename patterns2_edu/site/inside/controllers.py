"""Opens the controller for each of the site's screens, importing only what that one needs."""

from dataclasses import dataclass

from ...game.notation import read_number
from ...game.room import Room
from ...game.state import HOST
from ...lessons.file_format.lesson_file import LessonFile
from ...lessons.lookup import own_lesson
from ...local_play import solo
from ...notebook.lesson import open_lesson
from ...notebook.widgets.controllers import (
    Controller,
    DraftController,
    SheetController,
    Watchable,
    kind_of,
)
from ...notebook.widgets.lessons import LessonController
from ...puzzles import puzzle
from ...puzzles.catalogue import CATALOGUE
from ...storage.codec import from_plain
from ..lesson_links import named
from .attempts import ResumeLink, address, attempts, go_back_to, to_continue

_AT_ONE_SCREEN = "one screen"
_SURPRISE_LEVEL = 2


@dataclass(frozen=True)
class ScreenRequest:
    """Which screen the page wants. `name` says which lesson, puzzle or class.

    Without a `set` or `attempt`, it means the student's latest. A lesson that release 0.2.0 opened
    from a file comes as its `text`.
    """

    screen: str
    name: str = ""
    set: str = ""
    attempt: str = ""
    text: str | None = None
    players: str = ""
    computer: bool = False

    @property
    def number(self) -> int | None:
        """Return the number of the attempt, if the address names one."""
        return read_number(self.attempt, "The attempt", solo.MAX_ATTEMPTS) if self.attempt else None

    def lesson(self) -> tuple[LessonFile, int]:
        """Return the lesson that is meant, and the number of the attempt."""
        lesson = named(self.name) if self.text is None else own_lesson(self.text)
        if self.set:
            lesson = lesson.with_set(self.set)
            begun = [each for each in attempts(lesson) if each.lesson.set == lesson.set]
        else:
            begun = to_continue(lesson)
        if begun:
            return begun[0].lesson, self.number or begun[0].number
        return lesson, self.number or _latest(lesson) or 1


@dataclass(frozen=True)
class Again:
    """A request for a new attempt. `how` is "design" to play the Designer's own pattern."""

    how: str


@dataclass(frozen=True, repr=False)
class OpenFile:
    """A file that a visitor chose on the front page."""

    name: str
    content: bytes


class FrontController(Controller):
    """Answers the site's own pages: it lists begun lessons and classes, and opens files."""

    def view(self, *, private: bool) -> None:
        return None

    def handle(self, message: object) -> object:
        if kind_of(message) == "begun":
            return [each.resume_link(repr(each.lesson)) for each in to_continue()]
        if kind_of(message) == "my classes":
            from ...classroom.summary import class_summaries

            return class_summaries()
        return _open_file(from_plain(message, {"open file": OpenFile}))


def _open_file(file: OpenFile) -> object:
    """Take in saved work or a lesson file, and return the lesson and the address to go to."""
    from ...classroom.homework.work_file import ENDING, is_work
    from ...lessons.file_format.toml_text import as_text
    from ...notebook.save_and_load import load_bytes
    from ..front_page import offer

    is_saved_work = is_work(file.content) or file.name.endswith(ENDING)
    lesson = (
        load_bytes(file.content) if is_saved_work else own_lesson(as_text(file.content, file.name))
    )
    return offer(lesson), address(lesson, _latest(lesson) or 1)


def _latest(lesson: LessonFile) -> int:
    return solo.latest_attempt(solo.lesson_series(lesson.number, lesson.set))


def open_controller(
    asked: ScreenRequest, *, arriving: bool = False
) -> tuple[Controller, Watchable]:
    """Return a screen's controller, and the source whose changes it follows.

    The student is not `arriving` when a controller is opened again because another tab has moved.
    """
    match asked.screen:
        case "":
            return FrontController(), Room()
        case "lesson":
            file, attempt = asked.lesson()
            if arriving:
                go_back_to(file, attempt)
            lesson = open_lesson(file, "…", attempt, remember=False)
            return LessonController(lesson), lesson.location
        case "code":
            sheet = solo.play(code=asked.name)
            return SheetController(sheet), sheet.link
        case "teach" | "projector":
            from .teacher import ProjectorController, TeacherController, class_room

            saved = class_room(asked.name)
            kind = TeacherController if asked.screen == "teach" else ProjectorController
            return kind(saved), saved.room
    return _game(asked, arriving)


def _game(asked: ScreenRequest, arriving: bool) -> tuple[Controller, Watchable]:
    """Open the controller of a screen that needs more of the kit than a lesson does."""
    from ...local_play.conference import solo_conference
    from ...local_play.designer import Designer
    from ...local_play.party import party
    from ...local_play.progress import Progress
    from ...notebook.widgets.conference import LabController
    from ...notebook.widgets.puzzle_picker import PuzzlePickerController
    from ...notebook.widgets.shared_screen import SharedScreenController
    from ...science.scientists import Scientist, bayesian

    match asked.screen:
        case "puzzle" | "puzzles":
            picker = PuzzlePickerController(Progress())
            if arriving and asked.screen == "puzzle":  # later, she may be on another
                number = asked.name and read_number(asked.name, "The puzzle", len(CATALOGUE))
                picker.handle({"type": "choose", "number": number or None})
            return picker, Progress()
        case "design":
            return DraftController(room := Designer().room, HOST, "Your pattern"), room
        case "conference":
            return LabController(link := solo_conference(attempt=asked.number).link), link
        case "party":
            names: list[str | Scientist] = [n for n in asked.players.splitlines() if n.strip()]
            guests = party(names + [bayesian] * asked.computer)
            return SharedScreenController(guests), guests.room
    designer = Designer(_AT_ONE_SCREEN, start=puzzle(level=_SURPRISE_LEVEL))
    played = designer.start_round(number=asked.number)
    return SharedScreenController(played), played.room


def other_attempts(asked: ScreenRequest) -> list[ResumeLink]:
    """Return links to the student's other attempts at what is on the screen."""
    if asked.screen == "lesson":
        lesson, now = asked.lesson()
        others = (it for it in attempts(lesson) if it.lesson.set == lesson.set and it.number != now)
        return [each.resume_link(f"Attempt {each.number}") for each in others if each.worked]
    last, title = _played(asked), "Attempt {}" if asked.screen == "conference" else "Round {}"
    numbers = (n for n in range(last, 0, -1) if n != (asked.number or last))
    return [ResumeLink(f"{asked.screen}&attempt={n}", title.format(n)) for n in numbers]


def begin_again(asked: ScreenRequest, message: object) -> str:
    """Return the address of a new attempt. What was played before stays saved."""
    from ...local_play.designer import Designer

    how = from_plain(message, {"again": Again}).how
    if asked.screen == "lesson":
        lesson, _ = asked.lesson()
        return address(lesson, _latest(lesson) + 1)
    if asked.screen == "round":
        pattern = Designer().pattern if how == "design" else puzzle(level=_SURPRISE_LEVEL)
        Designer(_AT_ONE_SCREEN).load(pattern)
    return f"{asked.screen}&attempt={_played(asked) + 1}"


def _played(asked: ScreenRequest) -> int:
    """Return how many conferences there have been, or how many rounds at one screen."""
    from ...local_play.designer import Designer

    if asked.screen == "conference":
        return solo.latest_attempt("conference-1")
    with Designer(_AT_ONE_SCREEN).room.reading() as state:
        return max(state.rounds, default=0)
