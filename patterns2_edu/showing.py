"""How our objects appear in a notebook. The widgets load when the first one is shown."""

from typing import TYPE_CHECKING, Any, get_args

from .game.errors import InputError
from .game.match import Match
from .game.pattern import Grid
from .game.round import Result, Round
from .game.sheet import Sheet
from .game.words import quoted
from .lessons.lesson import Board, Card
from .network.classroom import Classroom
from .network.drop_in import Event
from .network.seat import Seat
from .rooms.designer import Designer
from .rooms.progress import Progress
from .science.belief import Belief
from .science.tournament import Tournament

if TYPE_CHECKING:
    from .widgets.screen import Screen

Live = Sheet | Designer | Round | Match | Classroom | Event | Seat | Progress | Board | Card


def widget(thing: Live) -> "Screen":
    """The live screen of a sheet, Designer, round, party, room or seat, for an ipywidgets layout.

    >>> from ipywidgets import HBox
    >>> both = HBox([p2.widget(p2.play(1)), p2.widget(p2.play(2))])
    """
    if not isinstance(thing, Live):
        raise InputError(
            f"A sheet, Designer, round, party, room or seat has a screen, not {quoted(thing)}."
        )
    from .widgets.display import widget_for

    return widget_for(thing)


def register(shell: Any) -> None:
    """Teach IPython to show our types."""

    def show(thing: Live) -> None:
        from .widgets.display import show_live

        show_live(thing)

    def draw(thing: Grid | Result, **_: object) -> dict[str, str]:
        from .widgets.stills import bundle

        return bundle(thing)

    def explain(thing: Belief | Tournament, **_: object) -> dict[str, str]:
        from .widgets.science import bundle

        return bundle(thing)

    formatters = shell.display_formatter
    for live in get_args(Live):
        formatters.ipython_display_formatter.for_type(live, show)
    for still in (Grid, Result):
        formatters.mimebundle_formatter.for_type(still, draw)
    for finding in (Belief, Tournament):
        formatters.mimebundle_formatter.for_type(finding, explain)
