"""Shows a sheet, Designer, round or match in a notebook: one widget each, however often shown."""

from IPython.display import display

from ..game.errors import InputError
from ..game.match import Match
from ..game.round import Round
from ..game.sheet import Sheet
from ..game.state import HOST
from ..game.words import quoted
from ..rooms.designer import Designer
from .desks import DraftDesk, SheetDesk
from .screen import Screen
from .stills import understudy
from .table import TableDesk

Live = Sheet | Designer | Round | Match

_screens: dict[Live, Screen] = {}


def widget_for(thing: Live) -> Screen:
    if not isinstance(thing, Live):
        raise InputError(f"A sheet, Designer, round or party has a screen, not {quoted(thing)}.")
    if thing not in _screens or _screens[thing].comm is None:
        _screens[thing] = _open(thing)
    return _screens[thing]


def show_live(thing: Live) -> None:
    """The widget, and below it a still that appears only if the widget does not."""
    handle = {"version_major": 2, "version_minor": 1, "model_id": widget_for(thing).model_id}
    display(
        {"application/vnd.jupyter.widget-view+json": handle, "text/plain": repr(thing)}, raw=True
    )
    display(understudy(thing), raw=True)


def _open(thing: Live) -> Screen:
    if isinstance(thing, Sheet):
        return Screen(SheetDesk(thing), thing.link)
    if isinstance(thing, Designer):
        return Screen(DraftDesk(thing.room, HOST, thing.view().title), thing.room)
    return Screen(TableDesk(thing), thing.room)
