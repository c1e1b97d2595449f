"""Shows what has a live screen in a notebook: one widget each, however often it is shown."""

from typing import Any

from IPython.display import display

from ..game.sheet import Sheet
from ..game.state import HOST
from ..lessons.lesson import Board, Card
from ..network.classroom import Classroom
from ..network.drop_in import Event
from ..network.seat import RemoteLink, Seat
from ..rooms.designer import Designer
from ..rooms.progress import Progress
from .desks import DraftDesk, SheetDesk
from .lessons import BoardDesk, CardDesk
from .remote import DashboardDesk, PinnedDesk, SeatDesk
from .screen import Screen
from .shelf import ShelfDesk
from .stills import understudy
from .table import TableDesk

_screens: dict[Any, Screen] = {}


def widget_for(thing: Any) -> Screen:
    if thing not in _screens or _screens[thing].comm is None:
        _screens[thing] = _open(thing)
    return _screens[thing]


def show_live(thing: Any) -> None:
    """The widget, and below it a still that appears only if the widget does not."""
    handle = {"version_major": 2, "version_minor": 1, "model_id": widget_for(thing).model_id}
    display(
        {"application/vnd.jupyter.widget-view+json": handle, "text/plain": repr(thing)}, raw=True
    )
    display(understudy(thing), raw=True)


def _open(thing: Any) -> Screen:
    if isinstance(thing, Sheet) and isinstance(thing.link, RemoteLink):
        return Screen(PinnedDesk(thing.link), thing.link)
    if isinstance(thing, Board):
        return Screen(BoardDesk(thing), thing.lesson)
    if isinstance(thing, Card):
        return Screen(CardDesk(thing), thing)
    if isinstance(thing, Progress):
        return Screen(ShelfDesk(thing), thing)
    if isinstance(thing, Seat):
        return Screen(SeatDesk(thing), thing)
    if isinstance(thing, Classroom | Event):
        return Screen(DashboardDesk(thing.line), thing.line)
    if isinstance(thing, Sheet):
        return Screen(SheetDesk(thing), thing.link)
    if isinstance(thing, Designer):
        return Screen(DraftDesk(thing.room, HOST, thing.view().title), thing.room)
    return Screen(TableDesk(thing), thing.room)
