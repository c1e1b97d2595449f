"""Makes a sound room from the entries that are whole in a damaged one, and says what was lost."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, pairwise
from pathlib import Path
from random import Random
from typing import Generic, TypeVar

from ..game import events as ev
from ..game.errors import DamageError
from ..game.room import Room
from ..game.state import HOST
from ..game.words import count as counted
from .codec import read_entry
from .files import explain_write_errors, write_whole
from .salvage import whole_rows
from .saved_log import SavedLog, as_file, file_of, uncollected

T = TypeVar("T")
R = TypeVar("R", bound=Room, covariant=True)
_MAX_GAPS_TOLD = 3


@dataclass(frozen=True)
class Recovered:
    """The entries saved from a damaged file, and `losses` that tell a person what is missing."""

    entries: list[ev.Entry]
    losses: str


@dataclass(frozen=True)
class Repairs(Generic[R]):
    """How to mend the log of one kind of room. A hosted room has a subclass."""

    room: type[R]
    joining: type[ev.Event] = ev.Seated
    """The type of event by which a player comes into the room."""

    def seat_again(self, seat: int, entry: ev.Entry, dice: Random) -> list[ev.Event]:
        """Return the events that seat a player whose joining is lost, before the first `entry`."""
        in_a_match = any(isinstance(each, ev.MatchBegan) for each in entry.events)
        return [ev.Seated(seat, placeholder_name(seat) if in_a_match else "You")]

    def other_losses(self, entries: list[ev.Entry], seated_again: int) -> list[str]:
        """Return sentences about what is lost besides moves."""
        return []


def recover(path: Path, damage: DamageError, repairs: Repairs[Room]) -> str:
    """Put a sound file in the damaged one's place, keep that beside it, and return the losses."""
    with suppress(DamageError):
        SavedLog(path, "").entries()
        return ""  # another kernel has come first, or the fault was in a connection
    content, found = _recovered(path, damage, repairs)
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    with explain_write_errors(path):
        sound = file_of(found.entries)
        kept = next(each for each in names if not each.exists() or each.read_bytes() == content)
        write_whole(kept, content, private=True, flush=True)
        if path.read_bytes() == content:  # or someone has changed it meanwhile
            if (journal := path.with_name(f"{path.name}-journal")).exists():
                journal.replace(f"{kept}-journal")  # SQLite would play it into the new file
            write_whole(path, sound, private=True, flush=True)
    return (
        f"This saved game was damaged, so it goes on in a new file. {found.losses} "
        f"The damaged file is kept untouched at {kept.resolve()}."
    )


def read_despite_damage(
    path: Path, read: Callable[[Path], T], repairs: Repairs[Room]
) -> tuple[T, str]:
    """Read a room's file, or a sound copy if it is damaged. Also return what to say of any loss."""
    try:
        return read(path), ""
    except DamageError as damage:
        _, found = _recovered(path, damage, repairs)
    with explain_write_errors(path), as_file(file_of(found.entries)) as sound:
        return read(sound), f"{path.resolve()} is damaged, and is left untouched. {found.losses}"


@uncollected()
def whole_entries(content: bytes, repairs: Repairs[Room]) -> Recovered | None:
    """Return the entries of a damaged file that still add up to a game.

    It is None if a whole entry cannot be read, as happens with the file of a newer version.
    """
    try:
        rows = {number: read_entry(body) for number, body in sorted(whole_rows(content))}
    except (ValueError, KeyError, TypeError):
        return None
    entries = list(rows.values())
    whole, dice = len(entries), Random(content)
    while True:  # an entry that fails may have half happened, so the rest are tried afresh
        entries = list(_in_known_rounds(entries))
        seated = _with_seats(entries, dice, repairs)
        if not (failed := _failing(seated, repairs.room())):
            break
        entries = [entry for entry in entries if id(entry) not in failed]
    if not entries:
        return Recovered([], "")
    said = [
        f"Recovered: {counted(len(entries), 'move', 'moves')}, up to {_time_of(entries[-1])}.",
        "Anything that was done after that is lost.",
        *_describe_gaps(rows),
    ]
    if orphans := whole - len(entries):
        said.append(
            f"Left out, for depending on what is lost: {counted(orphans, 'move', 'moves')}."
        )
    said += repairs.other_losses(entries, len(seated) - len(entries))
    return Recovered(seated, " ".join(said))


def placeholder_name(seat: int) -> str:
    """Return a name for a student whose own was in an entry that is lost."""
    return f"Student {seat}"


def _recovered(path: Path, damage: DamageError, repairs: Repairs[Room]) -> tuple[bytes, Recovered]:
    with explain_write_errors(path):
        content = path.read_bytes()
    if not (found := whole_entries(content, repairs)) or not found.entries:
        raise damage
    return content, found


def _in_known_rounds(entries: Iterable[ev.Entry]) -> Iterator[ev.Entry]:
    """Yield the entries without the events of any round whose deal is lost. Seats are kept."""
    dealt: set[int | None] = {None, 0}
    for entry in entries:
        dealt |= {each.round for each in entry.events if isinstance(each, ev.Dealt)}
        if events := tuple(it for it in entry.events if getattr(it, "round", None) in dealt):
            yield entry if events == entry.events else replace(entry, events=events)


def _with_seats(
    entries: Iterable[ev.Entry], dice: Random, repairs: Repairs[Room]
) -> list[ev.Entry]:
    """Seat again each player whose joining is lost, so that the player's work is kept."""
    found, known = list[ev.Entry](), {HOST}
    for entry in entries:
        known |= {
            seat for it in entry.events if isinstance(it, repairs.joining) for seat in _seats_in(it)
        }
        for seat in sorted({seat for each in entry.events for seat in _seats_in(each)} - known):
            known.add(seat)
            events = repairs.seat_again(seat, entry, dice)
            found.append(ev.Entry(dice.randbytes(8).hex(), entry.at, tuple(events)))
        found.append(entry)
    return found


def _seats_in(event: ev.Event) -> Iterable[int]:
    if isinstance(event, ev.MatchBegan):
        return event.seats
    return [seat] if (seat := getattr(event, "seat", None)) else []


def _failing(entries: Iterable[ev.Entry], empty: Room) -> set[int]:
    """Return the `id` of each entry that needs one which is not there."""
    state, failed = empty.new_state(), set()
    for entry in entries:
        try:
            state.take(entry)
        except (LookupError, ValueError, AssertionError):
            failed.add(id(entry))
    return failed


def _describe_gaps(rows: dict[int, ev.Entry]) -> list[str]:
    """Say how many moves are missing between the rows that are whole, and when."""
    lost = Counter[str]()
    for before, after in pairwise([0, *rows]):
        if (missing := after - before - 1) > 0:
            start, end = before and _time_of(rows[before]), _time_of(rows[after])
            span = f"at {end}" if start == end else f"between {start} and {end}"
            span = span if start else f"before {end}"
            is_told = span in lost or len(lost) < _MAX_GAPS_TOLD
            lost[span if is_told else "at later times"] += missing
    return [f"Lost: {counted(missing, 'move', 'moves')} {span}." for span, missing in lost.items()]


def _time_of(entry: ev.Entry) -> str:
    return time.strftime("%H:%M on %d %b %Y", time.localtime(entry.at))
