"""Tracks who is connected and who is busy. It is not saved, as it is true only of this moment."""

import time
from collections.abc import Callable, Iterable
from typing import Literal

OFFLINE_SECONDS = 10
IDLE_SECONDS = 90
IN_CLASS_SECONDS = 15 * 60


class Attendance:
    """Keeps `presence`, which says of each connected seat whether it is working or idle."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.presence: dict[int, Literal["working", "idle"]] = {}
        self._clock = clock
        self._seen: dict[int, float] = {}
        self._acted: dict[int, float] = {}

    def see(self, seat: int) -> bool:
        """Note that a seat has been heard from, and return whether it has just come back."""
        self._seen[seat] = self._clock()
        if back := seat not in self.presence:
            self.mark_active([seat])
        return back

    def mark_active(self, seats: Iterable[int]) -> None:
        """Note that these seats have acted, or have just been given something to do."""
        for seat in seats:
            self.presence[seat], self._acted[seat] = "working", self._clock()

    def forget(self, seat: int) -> None:
        self.presence.pop(seat, None)
        self._seen.pop(seat, None)

    def quiet(self) -> dict[int, float]:
        """Return the seconds since each seat in class acted, or was given something to do."""
        now = self._clock()
        return {seat: now - self._acted[seat] for seat in self.in_class()}

    def in_class(self) -> list[int]:
        """Return the seats seen of late. A phone that sleeps through a talk has not gone home."""
        now = self._clock()
        return sorted(seat for seat, at in self._seen.items() if now - at < IN_CLASS_SECONDS)

    def sweep(self, is_waiting: Callable[[int], bool]) -> list[int]:
        """Bring `presence` up to date, and return the seats that changed."""
        now, before = self._clock(), dict(self.presence)
        for seat in before:
            if is_waiting(seat):
                self._seen[seat] = now
            if now - self._seen[seat] > OFFLINE_SECONDS:
                del self.presence[seat]
            elif now - self._acted[seat] > IDLE_SECONDS:
                self.presence[seat] = "idle"
        return [seat for seat, was in before.items() if self.presence.get(seat) != was]
