"""A grid with undo and redo: a Designer's draft, or a scientist's pencil."""

from dataclasses import dataclass, field

from .grid import Strokes, Symbols, changes, with_strokes

UNDO_DEPTH = 200


@dataclass(repr=False, slots=True)
class Canvas:
    """A grid with undo and redo.

    Each step of `past` and `future` holds only the strokes that lead there.
    """

    grid: Symbols = field(default_factory=dict)
    past: list[Strokes] = field(default_factory=list)
    future: list[Strokes] = field(default_factory=list)

    def draw(self, strokes: Strokes) -> None:
        if new := changes(self.grid, strokes):
            self.past.append(self._step(new))
            del self.past[:-UNDO_DEPTH]
            self.future.clear()

    def undo(self) -> None:
        self.future.append(self._step(self.past.pop()))

    def redo(self) -> None:
        self.past.append(self._step(self.future.pop()))

    def forget(self, cells: Symbols) -> None:
        """Take cells out of every step, so that no undo pencils over an observation."""
        self.grid = with_strokes(self.grid, dict.fromkeys(cells))
        for step in self.past:
            for cell in cells:
                step.pop(cell, None)
        self.past, self.future = [step for step in self.past if step], []

    def _step(self, strokes: Strokes) -> Strokes:
        """Draw, and return the way back."""
        back = {cell: self.grid.get(cell) for cell in strokes}
        self.grid = with_strokes(self.grid, strokes)
        return back
