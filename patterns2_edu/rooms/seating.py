"""Whether this login may have a seat in a class. A lesson asks before it loads `network/`."""

from pathlib import Path
from secrets import token_hex

from ..game.watched import Watched
from .home import home


class Seating(Watched):
    """It changes when this kernel takes a seat."""

    _taken = False
    page = token_hex(8)
    """The id of the open notebook page, which outlasts a kernel's restart, or of this script."""

    @property
    def folder(self) -> Path:
        """Where seats are remembered."""
        return home() / "seats"

    @property
    def possible(self) -> bool:
        return self._taken or any(self.folder.glob("*.json"))

    def note_taken(self) -> None:
        self._taken = True
        self.changed()


seating = Seating()
