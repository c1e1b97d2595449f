"""How a sheet reaches its room."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from . import actions as act
from .grid import Symbols
from .room import Room
from .views import SheetView, sheet_view


class Link(Protocol):
    """How a sheet sends its moves to its room, and reads its view."""

    @property
    def round(self) -> int: ...
    @property
    def game(self) -> str:
        """Tells a saved sheet from any other, for `once`. It is empty for one in memory."""

    def send(self, move: act.Move) -> None: ...
    def view(self) -> SheetView: ...
    def observations(self) -> Symbols: ...
    def catch_up(self) -> None: ...
    def watch(self, watcher: Callable[[], None]) -> None: ...


@dataclass(frozen=True, repr=False)
class LocalLink:
    """A link to a room in this kernel."""

    room: Room
    round: int
    seat: int

    @property
    def game(self) -> str:
        return (room := self.room.game) and f"{room} round {self.round} seat {self.seat}"

    def send(self, move: act.Move) -> None:
        self.room.act(move, self.seat)

    def view(self) -> SheetView:
        with self.room.reading() as state:
            return sheet_view(state, self.round, self.seat, self.room.clock(), own=True)

    def observations(self) -> Symbols:
        with self.room.reading() as state:
            sheet = state.rounds[self.round].sheet_of(self.seat)
            return dict(sheet.observations) if sheet else {}

    def catch_up(self) -> None:
        self.room.catch_up()

    def watch(self, watcher: Callable[[], None]) -> None:
        self.room.watch(watcher)
