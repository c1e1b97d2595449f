"""Opens the desk for each of the site's screens. Each imports only what it needs, when asked."""

from dataclasses import dataclass

from ...curriculum.finding import find, own
from ...curriculum.lesson_file import LessonFile
from ...game.errors import InputError
from ...game.room import Room
from ...game.state import HOST
from ...lessons.lesson import opened
from ...puzzles import puzzle
from ...rooms import solo
from ...rooms.codec import from_plain
from ...widgets.desks import Desk, DraftDesk, Followable, SheetDesk
from ...widgets.lessons import LessonDesk

_AT_ONE_SCREEN = "one screen"
_SURPRISE_LEVEL = 2


@dataclass(frozen=True)
class Wanted:
    """`name` says which lesson, puzzle or class. A teacher's own lesson comes as its `text`."""

    screen: str
    name: str = ""
    set: str = "1"
    text: str | None = None
    players: str = ""
    computer: bool = False

    def lesson(self) -> LessonFile:
        if self.text is None and not self.name.isalnum():  # no link may name a file
            raise InputError("This site has no lesson of that name. Choose one on the front page.")
        return (find(self.name) if self.text is None else own(self.text)).with_set(self.set)


@dataclass(frozen=True)
class Again:
    how: str


@dataclass(frozen=True, repr=False)
class OpenFile:
    name: str
    content: bytes


class FrontDesk(Desk):
    def view(self, *, private: bool) -> None:
        return None

    def handle(self, message: object) -> object:
        """A file is saved work or a lesson. The answer is which lesson, and which set."""
        from ...course.homework.work_file import ENDING, is_work
        from ...curriculum.toml_text import as_text
        from ...lessons.carrying import take_in
        from ..front import offer

        file = from_plain(message, {"open file": OpenFile})
        is_hers = is_work(file.content) or file.name.endswith(ENDING)
        lesson = take_in(file.content) if is_hers else own(as_text(file.content, file.name))
        return offer(lesson), lesson.set


def open_desk(wanted: Wanted) -> tuple[Desk, Followable]:
    match wanted.screen:
        case "":
            return FrontDesk(), Room()
        case "lesson":
            lesson = opened(wanted.lesson(), "…", None, remember=False)
            return LessonDesk(lesson), lesson.company
        case "code":
            sheet = solo.play(code=wanted.name)
            return SheetDesk(sheet), sheet.link
        case "teach" | "projector":
            from .teacher import ProjectorDesk, TeacherDesk, class_room

            room = class_room(wanted.name)
            return (TeacherDesk if wanted.screen == "teach" else ProjectorDesk)(room), room
    return _game(wanted)


def _game(wanted: Wanted) -> tuple[Desk, Followable]:
    from ...rooms.conference import solo_conference
    from ...rooms.designer import Designer
    from ...rooms.party import party
    from ...rooms.progress import Progress
    from ...science.scientists import Scientist, bayesian
    from ...widgets.conference import LabDesk
    from ...widgets.shelf import ShelfDesk
    from ...widgets.table import TableDesk

    match wanted.screen:
        case "puzzles":
            return ShelfDesk(Progress()), Progress()
        case "design":
            return DraftDesk(room := Designer().room, HOST, "Your pattern"), room
        case "conference":
            return LabDesk(link := solo_conference().link), link
        case "party":
            names: list[str | Scientist] = [n for n in wanted.players.splitlines() if n.strip()]
            guests = party(names + [bayesian] * wanted.computer)
            return TableDesk(guests), guests.room
    played = Designer(_AT_ONE_SCREEN, start=puzzle(level=_SURPRISE_LEVEL)).start_round()
    return TableDesk(played), played.room


def begin_again(wanted: Wanted, message: object) -> None:
    """What she has played stays saved, as an earlier attempt."""
    from ...rooms.conference import solo_conference
    from ...rooms.designer import Designer

    how = from_plain(message, {"again": Again}).how
    if wanted.screen == "lesson":
        lesson = wanted.lesson()
        solo.lesson_room(lesson.number, lesson.set, None, "…", afresh=True)
    elif wanted.screen == "conference":
        solo_conference(attempt=solo.latest_attempt("conference-1") + 1)
    else:
        designer = Designer(_AT_ONE_SCREEN)
        designer.load(Designer().pattern if how == "design" else puzzle(level=_SURPRISE_LEVEL))
        with designer.room.reading() as state:
            designer.start_round(number=len(state.rounds) + 1)
