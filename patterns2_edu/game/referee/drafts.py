"""Judges what a Designer does to a draft."""

from .. import actions as act
from .. import events as ev
from ..canvas import Canvas
from ..grid import changes
from ..notation import read_grid


def judge(draft: Canvas, seat: int, edit: act.Edit) -> list[ev.Event]:
    match edit:
        case act.Paint(strokes=strokes):
            new = changes(draft.grid, strokes)
            return [ev.Painted(seat, new)] if new else []
        case act.Paste(text=text, symbols=symbols):
            return judge(draft, seat, act.Paint(read_grid(text, symbols)))
        case act.UndoPaint():
            return [ev.PaintUndone(seat)] if draft.past else []
        case act.RedoPaint():
            return [ev.PaintRedone(seat)] if draft.future else []
    raise TypeError(f"No rule covers {type(edit).__name__}")
