"""`p2.event`: a host's handle on a drop-in table."""

from ...classroom.base.actions import Lock
from ...classroom.drop_in.views import Totals
from ...storage.codec import read_as
from .room_handle import RoomHandle


def event(name: str, *, network: bool | str | None = None) -> "Event":
    """Open or reopen a drop-in table. As a cell's last line it shows the host's screen.

    Phones can join once you press its button, or give `network=True`. It needs no internet.

    >>> event = p2.event("Library open day")
    >>> event.close().visitors
    0
    """
    return Event.open(name, network)


class Event(RoomHandle):
    """A drop-in table. Visitors join at `address`, and each plays at her own pace."""

    IS_EVENT = True
    CONFERENCE_MINUTES = 120

    @property
    def kiosk(self) -> str:
        """The address of the page on which visitors play at this computer."""
        return f"{self.connection.latest['invite']['home']}/kiosk"

    @property
    def totals(self) -> Totals:
        """How many visitors, puzzles, observations, predictions and designs, with no names."""
        return read_as(Totals, self._send(None)["view"]["totals"])

    def close(self) -> Totals:
        """Take no new visitors and deal no new puzzles. Those who are playing can finish."""
        self._send_once(Lock(True))
        return self.totals

    def reopen(self) -> None:
        """Take new visitors again, after `close`."""
        self._send_once(Lock(False))
