"""The base class of the controllers, and those of a sheet and of a Designer."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ...game.actions import Edit, Move
from ...game.pattern import Pattern
from ...game.room import Room
from ...game.sheet import Sheet
from ...game.views import DraftView, SheetView, draft_view
from ...puzzles import share_code
from ...reports import lab_report
from ...science import coach, questions
from ...science.replay import replay
from ...science.trial import try_out
from ...storage.codec import EDITS, MOVES, from_plain


class Controller(ABC):
    """The kernel's side of one screen: it builds the views, and handles the messages."""

    component: str
    """The name of its JavaScript component."""
    has_secret = True
    """Whether its private view can differ from the other."""

    @abstractmethod
    def view(self, *, private: bool) -> object:
        """Return what to show. Without `private`, only what may be saved in a notebook."""

    @abstractmethod
    def handle(self, message: object) -> object:
        """Carry out what the screen asks, or refuse. Return the answer, if it was a question."""

    def reset(self) -> None:  # noqa: B027 (most controllers hold no secret)
        """Cover whatever is secret, because a screen has just appeared, perhaps on a projector."""


class Watchable(Protocol):
    """A room, or a link to one, that tells its watchers when it changes."""

    def catch_up(self) -> None: ...
    def watch(self, watcher: Callable[[], None]) -> None: ...


def dispatch(controller: Controller, source: Watchable, message: object) -> object:
    """Pass a screen's message to its controller, or catch up if it only asks for a view."""
    if kind_of(message) == "hello":
        controller.reset()
    if kind_of(message) not in ("hello", "refresh"):
        return controller.handle(message)
    source.catch_up()
    return None


def kind_of(message: object) -> str:
    """Return a message's type."""
    return str(message.get("type")) if isinstance(message, dict) else ""


@dataclass(frozen=True)
class Cover:
    """Cover or uncover the Designer's pattern."""

    covered: bool


@dataclass(frozen=True)
class Share:
    """Ask for the share code of the Designer's pattern."""


_ON_A_SHEET: dict[str, type[Move | questions.Question]] = {**MOVES, **questions.ABOUT_A_SHEET}
_ON_A_DRAFT: dict[str, type[Edit | Cover | Share | questions.AskTrial]] = {
    **EDITS,
    **questions.ABOUT_A_DRAFT,
    "cover": Cover,
    "share": Share,
}


@dataclass
class SheetController(Controller):
    """Serves the screen of one sheet."""

    sheet: Sheet
    component = "sheet"
    has_secret = False

    def view(self, *, private: bool) -> SheetView:
        return self.sheet.link.view()

    def handle(self, message: object) -> object:
        match from_plain(message, _ON_A_SHEET):
            case Move() as move:
                self.sheet.link.send(move)
            case questions.AskHint():
                coach.hint(self.sheet)
            case questions.AskReplay():
                return replay(self.sheet.link.view())
            case questions.AskReport():
                return lab_report.of_sheet(self.sheet.link.view())
        return None


@dataclass
class DraftController(Controller):
    """Serves the screen on which a Designer paints her pattern."""

    room: Room
    seat: int
    title: str
    _shown_at: int | None = None
    """How many rounds had started when the Designer chose to see her draft."""
    component = "designer"

    def view(self, *, private: bool) -> DraftView:
        with self.room.reading() as state:
            shown = private and self._shown_at == len(state.rounds)  # a new round covers it
            covered = not shown and bool(state.draft(self.seat).grid)
            return draft_view(state, self.seat, self.title, covered=covered)

    def handle(self, message: object) -> object:
        request = from_plain(message, _ON_A_DRAFT)
        if isinstance(request, questions.AskTrial):
            with self.room.reading() as state:
                grid, rules = state.draft(self.seat).grid, request.rules or state.latest_rules
            return try_out(grid, rules)
        if isinstance(request, Share):
            with self.room.reading() as state:
                return share_code(Pattern(state.draft(self.seat).grid))
        if isinstance(request, Cover):
            (self.reset if request.covered else self.uncover)()
            return None
        if self.view(private=True).grid is not None:  # painting on an empty grid is such a choice
            self.uncover()
        self.room.act(request, self.seat)
        return None

    def uncover(self) -> None:
        with self.room.reading() as state:
            self._shown_at = len(state.rounds)

    def reset(self) -> None:
        self._shown_at = None
