"""The controller of the screen where a solo player picks a puzzle and plays it in place."""

from dataclasses import dataclass

from ...game.errors import RuleError
from ...game.views import SheetView
from ...local_play.progress import Level, Progress
from ...local_play.solo import play
from ...puzzles import LEVELS, puzzle
from ...storage.codec import from_plain
from .controllers import Controller, SheetController


@dataclass(frozen=True)
class Choose:
    """Open a numbered puzzle, a new one at a level, or with neither, the next."""

    number: int | None = None
    level: int | None = None
    again: bool = False


@dataclass(frozen=True)
class PutBack:
    """Close the puzzle, and go back to the list."""


_PICKER_MESSAGES: dict[str, type[Choose | PutBack]] = {"choose": Choose, "put back": PutBack}


@dataclass(frozen=True)
class PuzzlePickerView:
    """The list of puzzles by level, or else the sheet of the one that is open."""

    levels: list[Level]
    sheet: SheetView | None
    number: int | None = None


@dataclass
class PuzzlePickerController(Controller):
    """Serves the list of puzzles, and passes moves on to the sheet that is `held` open."""

    progress: Progress
    held: SheetController | None = None
    _level: int = 1
    _number: int | None = None
    component = "shelf"

    def view(self, *, private: bool) -> PuzzlePickerView:
        if self.held:  # reading every save for each stroke would be slow
            return PuzzlePickerView([], self.held.view(private=private), self._number)
        return PuzzlePickerView(self.progress.levels(), None)

    def handle(self, message: object) -> object:
        if not (isinstance(message, dict) and str(message.get("type")) in _PICKER_MESSAGES):
            if not self.held:
                raise RuleError("That puzzle has been put back. Choose it again.")
            return self.held.handle(message)
        request = from_plain(message, _PICKER_MESSAGES)
        self.held = self._choose(request) if isinstance(request, Choose) else None
        return None

    def _choose(self, choice: Choose) -> SheetController:
        number = choice.number or (not choice.level and self.progress.next_number(self._level))
        self._number = number or None
        if number:
            self._level = puzzle(number).level or 1
            sheet = play(number)
            afresh = choice.again and sheet.status != "open"
            return SheetController(self.progress.play_again(number) if afresh else sheet)
        sheet = self.progress.play_new(choice.level or LEVELS[-1])
        self._level = choice.level or LEVELS[-1]
        return SheetController(sheet)
