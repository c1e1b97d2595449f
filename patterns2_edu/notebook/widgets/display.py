"""Shows what has a live screen in a notebook: one widget each, however often it is shown."""

from collections.abc import Hashable
from typing import Any

from IPython.display import display

from ...conference.handles import Lab, LocalLabLink
from ...conference.local import Conference
from ...game.link import LocalLink
from ...game.match import Match
from ...game.round import Round
from ...game.sheet import Sheet
from ...game.state import HOST
from ...local_play.designer import Designer
from ...local_play.progress import Progress
from ..card import Card
from ..lesson import Lesson
from .controllers import DraftDesk, SheetDesk
from .screen import Screen
from .static_outputs import understudy

_screens: dict[Any, Screen] = {}


def widget_for(thing: Any) -> Screen:
    if not isinstance(thing, Hashable) or thing not in _screens or _screens[thing].comm is None:
        _screens[thing] = _open(thing)
    return _screens[thing]


def show_live(thing: Any) -> None:
    """The widget, and below it a still that appears only if the widget does not."""
    screen = widget_for(thing)
    handle = {"version_major": 2, "version_minor": 1, "model_id": screen.model_id}
    display(
        {"application/vnd.jupyter.widget-view+json": handle, "text/plain": repr(thing)}, raw=True
    )
    display(understudy(thing, hosting=screen.component == "dashboard"), raw=True)


def _open(thing: Any) -> Screen:
    """Each kind's desk is imported when it is first shown, so that a sheet waits for no other."""
    if isinstance(thing, Lesson | Card):
        from .lessons import LessonDesk

        return Screen(LessonDesk(thing), thing.company)
    if isinstance(thing, Progress):
        from .puzzle_picker import ShelfDesk

        return Screen(ShelfDesk(thing), thing)
    if isinstance(thing, Sheet) and isinstance(thing.link, LocalLink):
        return Screen(SheetDesk(thing), thing.link)
    if isinstance(thing, Lab) and isinstance(thing.link, LocalLabLink):
        from .conference import LabDesk

        return Screen(LabDesk(thing.link), thing.link)
    if isinstance(thing, Conference):
        from .conference import HallDesk

        return Screen(HallDesk(thing), thing.room)
    if isinstance(thing, Designer):
        return Screen(DraftDesk(thing.room, HOST, thing.view().title), thing.room)
    if isinstance(thing, Round | Match):
        from .shared_screen import TableDesk

        return Screen(TableDesk(thing), thing.room)
    from .remote import screen_for

    return screen_for(thing)
