"""Mends the damaged log of a class or an event, whose seats have tokens and codes too."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import TypeVar

from ..game import events as ev
from ..game.words import count
from ..storage.recovery import Repairs, placeholder_name, read_despite_damage
from .base.events import Admitted, Founded
from .room import HostedRoom
from .seats.aliases import alias
from .seats.codes import new_seat_code

T = TypeVar("T")


class ClassRepairs(Repairs[HostedRoom]):
    def seat_again(self, seat: int, entry: ev.Entry, dice: Random) -> list[ev.Event]:
        token, code = dice.randbytes(16).hex(), new_seat_code(dice)
        return [ev.Seated(seat, placeholder_name(seat)), Admitted(seat, alias(seat), token, code)]

    def other_losses(self, entries: list[ev.Entry], seated_again: int) -> list[str]:
        said = []
        if seated_again:
            said.append(
                f"Lost: the name and seat code of {count(seated_again, 'student', 'students')}. "
                'Their work is under names that start with "Student", which you can change.'
            )
        if not any(isinstance(each, Founded) for entry in entries for each in entry.events):
            said.append("Lost: the room's links. It gets new ones when it is opened.")
        return said


CLASS_REPAIRS = ClassRepairs(HostedRoom, Admitted)


def read_class_file(path: Path, read: Callable[[Path], T]) -> tuple[T, str]:
    """Call `read` on a class's file, or if that is damaged, on a sound copy.

    The second value says what the copy lacks, and is empty if the file is whole.
    """
    return read_despite_damage(path, read, CLASS_REPAIRS)
