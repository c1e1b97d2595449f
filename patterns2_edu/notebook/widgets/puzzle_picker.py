"""The desk of the puzzle shelf, where a solo player picks a puzzle and plays it in place."""

from dataclasses import dataclass

from ...game.errors import RuleError
from ...game.views import SheetView
from ...local_play.progress import Level, Progress
from ...local_play.solo import play
from ...puzzles import LEVELS, puzzle
from ...storage.codec import from_plain
from .controllers import Desk, SheetDesk


@dataclass(frozen=True)
class Choose:
    """A numbered puzzle, a new one at a level, or with neither, the next."""

    number: int | None = None
    level: int | None = None
    again: bool = False


@dataclass(frozen=True)
class PutBack:
    pass


_ON_THE_SHELF: dict[str, type[Choose | PutBack]] = {"choose": Choose, "put back": PutBack}


@dataclass(frozen=True)
class ShelfView:
    levels: list[Level]
    sheet: SheetView | None
    number: int | None = None


@dataclass
class ShelfDesk(Desk):
    progress: Progress
    held: SheetDesk | None = None
    _level: int = 1
    _number: int | None = None
    component = "shelf"

    def view(self, *, private: bool) -> ShelfView:
        if self.held:  # reading every save for each stroke would be slow
            return ShelfView([], self.held.view(private=private), self._number)
        return ShelfView(self.progress.levels(), None)

    def handle(self, message: object) -> object:
        if not (isinstance(message, dict) and str(message.get("type")) in _ON_THE_SHELF):
            if not self.held:
                raise RuleError("That puzzle has been put back. Choose it again.")
            return self.held.handle(message)
        request = from_plain(message, _ON_THE_SHELF)
        self.held = self._choose(request) if isinstance(request, Choose) else None
        return None

    def _choose(self, choice: Choose) -> SheetDesk:
        number = choice.number or (not choice.level and self.progress.next_number(self._level))
        self._number = number or None
        if number:
            self._level = puzzle(number).level or 1
            sheet = play(number)
            afresh = choice.again and sheet.status != "open"
            return SheetDesk(self.progress.play_again(number) if afresh else sheet)
        sheet = self.progress.play_new(choice.level or LEVELS[-1])
        self._level = choice.level or LEVELS[-1]
        return SheetDesk(sheet)
