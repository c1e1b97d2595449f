"""`Watched`: the base of whatever a screen follows, such as a room, a seat or a lesson."""

from collections.abc import Callable


class Watched:
    def __init__(self) -> None:
        self._watchers: list[Callable[[], None]] = []

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call `watcher` after every change."""
        self._watchers.append(watcher)

    def changed(self) -> None:
        for watcher in self._watchers:
            watcher()
