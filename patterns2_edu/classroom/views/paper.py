"""Those who play on paper, while the teacher or host makes their moves for them."""

from dataclasses import dataclass

from ...game.grid import Cell, Symbols
from ...game.views import SheetView, sheet_view
from ..base.state import ClassState


@dataclass(frozen=True)
class PaperPlayer:
    seat: int
    name: str


@dataclass(frozen=True)
class PaperSheet:
    """A paper player's sheet.

    `answers` are to the query just typed, and are all that should be read out.
    """

    seat: int
    sheet: SheetView | None
    answers: Symbols


def paper_players(state: ClassState) -> list[PaperPlayer]:
    hosted = state.hosted
    return [PaperPlayer(s, state.names[s]) for s in hosted.seats if hosted.members[s].on_paper]


def paper_sheet(
    state: ClassState, seat: int, now: float, asked: tuple[Cell, ...] = ()
) -> PaperSheet:
    played = state.round_of(seat)
    if not played or seat not in played.sheets:
        return PaperSheet(seat, None, {})
    sheet = sheet_view(state, played.deal.round, seat, now)
    return PaperSheet(seat, sheet, {cell: sheet.observations[cell] for cell in asked})
