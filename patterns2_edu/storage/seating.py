"""Says whether this login may have a seat in a class, without loading the client."""

from collections.abc import Mapping
from pathlib import Path
from secrets import token_hex
from typing import Any

from ..game.watched import Watched
from .home import home


class Seating(Watched):
    """Tells its watchers when this kernel takes a seat, or hears from another notebook page."""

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

    def note_request(self, request: Mapping[str, Any]) -> None:
        """Take in which page a message to the kernel has come from."""
        if (page := request.get("header", {}).get("session")) and page != self.page:
            self.page = page
            self.changed()

    def note_taken(self) -> None:
        self._taken = True
        self.changed()


seating = Seating()
