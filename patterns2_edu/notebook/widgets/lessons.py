"""The desk of a lesson, or of one of its steps, alone or in a class."""

from dataclasses import dataclass

from ...game.errors import RuleError
from ...game.state import SOLO_SEAT
from ...lessons.activities.write_and_report import SAVE_WORK
from ...lessons.player import PlayerView, StepView
from ...lessons.presses import STEP_REQUESTS, Press
from ...reports.lab_report import Download
from ...storage.codec import EDITS, from_plain
from ..card import Card
from ..lesson import Lesson
from ..work_location import Whereabouts
from .conference import AT_A_LAB, LabDesk
from .controllers import Desk, DraftDesk, SheetDesk, kind_of


@dataclass(frozen=True)
class LessonScreen:
    """It has the `player`, or one `step`. In a class, her seat's reply goes beside it."""

    owner: str
    where: Whereabouts
    player: PlayerView | None
    step: StepView | None


@dataclass(frozen=True)
class ChooseCompany:
    alone: bool


@dataclass(frozen=True)
class SaveWork:
    name: str


@dataclass(frozen=True)
class Addressed:
    """Whose book a message was made for, and which of her sheets."""

    owner: str | None = None
    round: int = 1


@dataclass(repr=False)
class LessonDesk(Desk):
    shown: Lesson | Card
    component = "lesson"

    def view(self, *, private: bool) -> object:
        company = self.shown.company
        if company.alone:
            return self._own(private=private)
        if not private:
            return {}
        if not (book := company.in_class):
            from .remote import SeatDesk

            return {"form": SeatDesk(company.seat).view(private=True)}
        seat = book.connection.latest.get("view")
        about = seat and {**seat, "work": None, "sheet": None, "table": None, "reflection": None}
        screen = self._screen(company.whereabouts())
        if about and (step := screen.step):  # of a notebook's many cards, only some give way
            is_class_step = step.number == book.work().pacing.step
            about |= {} if is_class_step or step.card.sheet else {"contest": None}
            about |= {} if step.spare else {"pastime": None}
        return {
            "lesson": screen,
            "view": about,
            "conference": book.connection.latest.get("conference") if _confers(screen) else None,
            "unveiled": book.connection.latest.get("unveiled") if screen.player else None,
            "trouble": book.connection.trouble,
        }

    def handle(self, message: object) -> object:
        company, kind = self.shown.company, kind_of(message)
        if kind == "company":
            company.choose(alone=from_plain(message, {kind: ChooseCompany}).alone)
            return None
        to = from_plain(message, {kind: Addressed})
        if to.owner not in (None, company.book.owner):
            raise RuleError("That was done before the change of seat, so it is not saved here.")
        if kind == "bring":
            company.bring()
            return None
        if kind == SAVE_WORK:
            return self._saved_work(from_plain(message, {kind: SaveWork}).name)
        if kind in STEP_REQUESTS:
            request = from_plain(message, STEP_REQUESTS)
            if isinstance(request, Press) and request.values.get("press") == SAVE_WORK:
                return self._saved_work(request.values.get("name", ""))
            if isinstance(request, Press) and isinstance(self.shown, Card):
                return self.shown.press(request)
            return company.book.ask(request)
        if not company.alone:
            return self._in_class(message)
        if kind in AT_A_LAB:
            return LabDesk(company.solo.lab().link).handle(message)
        if kind in EDITS:
            return DraftDesk(company.solo.room, SOLO_SEAT, "").handle(message)
        return SheetDesk(company.solo.sheet(to.round)).handle(message)

    def _saved_work(self, name: str) -> Download:
        from ..save_and_load import to_hand_in

        return to_hand_in(self.shown.company, name)

    def _in_class(self, message: object) -> object:
        from .remote import SeatDesk, relay

        company = self.shown.company
        if (book := company.in_class) and kind_of(message) != "leave":
            return relay(book.connection, message)
        SeatDesk(company.seat).handle(message)
        company.notice_seat()
        return None

    def _own(self, *, private: bool) -> object:
        """A notebook saves what is not private, so that lacks her class's name and her design."""
        company = self.shown.company
        screen = self._screen(company.whereabouts() if private else Whereabouts(alone=True))
        step = screen.player.step if screen.player else screen.step
        assert step
        is_secret = company.solo.lesson.step(step.id).kind == "design"
        lab = company.solo.lab().link.view() if _confers(screen) else None
        return {} if is_secret and not private else {"lesson": screen, "conference": lab}

    def _screen(self, where: Whereabouts) -> LessonScreen:
        shown, owner = self.shown, self.shown.company.book.owner
        if isinstance(shown, Lesson):
            return LessonScreen(owner, where, shown.view(), None)
        return LessonScreen(owner, where, None, shown.step_view())


def _confers(screen: LessonScreen) -> bool:
    step = screen.player.step if screen.player else screen.step
    return bool(step and step.card.conference)
