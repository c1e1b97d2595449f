"""The desks of a sheet and of a Designer."""

from dataclasses import dataclass

from ..game.actions import Edit
from ..game.room import Room
from ..game.sheet import Sheet
from ..game.views import DraftView, SheetView, draft_view
from ..rooms.codec import EDITS, MOVES, from_plain


@dataclass(frozen=True)
class Cover:
    covered: bool


@dataclass
class SheetDesk:
    sheet: Sheet
    component = "sheet"

    def view(self, *, private: bool) -> SheetView:
        return self.sheet.link.view()

    def handle(self, message: object) -> None:
        self.sheet.link.send(from_plain(message, MOVES))

    def reset(self) -> None:
        """A sheet holds nothing that its scientist may not see."""


@dataclass
class DraftDesk:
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

    def handle(self, message: object) -> None:
        allowed: dict[str, type[Edit | Cover]] = {**EDITS, "cover": Cover}
        request = from_plain(message, allowed)
        if isinstance(request, Cover):
            (self.reset if request.covered else self.uncover)()
            return
        if self.view(private=True).grid is not None:  # painting on an empty grid is such a choice
            self.uncover()
        self.room.act(request, self.seat)

    def uncover(self) -> None:
        with self.room.reading() as state:
            self._shown_at = len(state.rounds)

    def reset(self) -> None:
        self._shown_at = None
