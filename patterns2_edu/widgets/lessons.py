"""The desks of a lesson: its board, alone or in a class, and its cards."""

from dataclasses import dataclass

from ..game.errors import RuleError
from ..lessons.lesson import Board, Card
from ..lessons.workbooks import ClassBook
from ..rooms.codec import from_plain, to_plain
from .desks import Desk, SheetDesk
from .remote import SeatDesk, kind_of, relay


@dataclass(frozen=True)
class Company:
    """Play alone, or with a class."""

    alone: bool


@dataclass(frozen=True)
class Press:
    values: dict[str, str]
    step: int
    owner: str


@dataclass(repr=False)
class BoardDesk(Desk):
    board: Board
    component = "lesson"

    def view(self, *, private: bool) -> object:
        lesson, part = self.board.lesson, self.board.part
        book = lesson.book
        if lesson.alone:
            return {"sheet": book.sheet(part).link.view()}
        if not (private and isinstance(book, ClassBook)):
            return {"seat": SeatDesk(lesson.seat).view(private=private)}
        reply = {**book.line.latest, "trouble": book.line.trouble}
        if "view" in reply:  # this board keeps to its own pattern, whatever the class does next
            sheet = to_plain(book.work().sheet(part.assignment.part))
            own = {"sheet": sheet, "stage": part.story.label, "shared": False}
            reply["view"] = reply["view"] | own | dict.fromkeys(["table", "reflection", "work"])
        return {"seat": reply}

    def handle(self, message: object) -> object:
        lesson = self.board.lesson
        book, kind = lesson.book, kind_of(message)
        if kind == "company":
            lesson.prefers_alone = from_plain(message, {"company": Company}).alone
        elif lesson.alone:
            return SheetDesk(book.sheet(self.board.part)).handle(message)
        elif isinstance(book, ClassBook) and kind != "leave":
            return relay(book.line, message)
        else:
            lesson.prefers_alone = False
            SeatDesk(lesson.seat).handle(message)
        lesson.changed()
        return None


@dataclass(repr=False)
class CardDesk(Desk):
    card: Card
    component = "card"

    def view(self, *, private: bool) -> object:
        return self.card.view() if private or self.card.lesson.alone else {}

    def handle(self, message: object) -> object:
        press = from_plain(message, {"press": Press})
        if press.owner != self.card.lesson.book.owner:
            raise RuleError("That was typed before the change of seat, so it is not saved here.")
        return self.card.answer(press.values, press.step)
