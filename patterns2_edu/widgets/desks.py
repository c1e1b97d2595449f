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
    covered: bool = True
    component = "designer"

    def view(self, *, private: bool) -> DraftView:
        with self.room.reading() as state:
            covered = self.covered if private else bool(state.draft(self.seat).grid)
            return draft_view(state, self.seat, self.title, covered=covered)

    def handle(self, message: object) -> None:
        allowed: dict[str, type[Edit | Cover]] = {**EDITS, "cover": Cover}
        request = from_plain(message, allowed)
        if isinstance(request, Cover):
            self.covered = request.covered
        else:
            self.room.act(request, self.seat)

    def reset(self) -> None:
        self.covered = self.view(private=False).grid is None  # an empty draft has nothing to hide
