"""Decides whose each file is, from its names, the files that came with it, and those before it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ...game import events as ev
from ...game.hosted.actions import TakeWork
from ...game.hosted.homework.files import CollectedFile
from ...game.hosted.homework.trail import Trail
from ...game.state import RoomState
from .matching import NEW, Owner, whose
from .spelling import words

_NO_MATCH = "The name in it and the name of the file do not point to one student."
_TAKEN_BACK = "You took it back."
_HANDED_IN_TWICE = "The same work was also handed in for another student."
_SAME_NAME = "Different work was handed in under the same name."


@dataclass(frozen=True, repr=False, eq=False)
class Submission:
    action: TakeWork
    trail: Trail

    @property
    def name(self) -> str:
        return self.action.name

    @property
    def path(self) -> str:
        return self.action.path


class Placing(NamedTuple):
    """`moved` are the collected files that must go to that `seat` first."""

    seat: int
    moved: list[str]


@dataclass(frozen=True)
class Doubt:
    likely: list[int]
    why: str


class Owners:
    def __init__(self, state: Callable[[], RoomState], files: list[Submission]) -> None:
        self._read_state = state
        self._batches: dict[int, dict[str, str]] = {}
        for each in files:
            self._batches.setdefault(each.action.work.lesson, {})[each.path] = each.name
        self._by_names = {each: self._match(each) for each in files}
        """What the names of each file said before any was collected."""

    @property
    def _state(self) -> RoomState:
        return self._read_state()

    def find(self, file: Submission) -> Placing | Doubt:
        """Match where all the evidence agrees."""
        owner, related = self._match(file), self._related(file)
        likely = [seat for seat in owner.seats if seat]
        if again := [each for each in related if self._is_handed_in_again(each, file)]:
            seat = again[-1].seat
            return Placing(seat, []) if seat else Doubt(likely, _TAKEN_BACK)
        if holders := {each.seat for each in related if each.seat}:
            named = {
                it.seat for it in related if it.seat and words(it.kept.name) == words(file.name)
            }
            agreed = (holders & {*owner.seats} if owner.sure else set()) or named
            agreed = agreed & {owner.filed} if owner.filed else agreed
            if len(agreed) == 1:
                return Placing(agreed.pop(), [])
            return Doubt([*dict.fromkeys([*likely, *sorted(holders)])], _HANDED_IN_TWICE)
        if related or not owner.sure:
            return Doubt(likely, _TAKEN_BACK if related else _NO_MATCH)
        why = self._doubt_about(file, owner)
        return Doubt(likely, why) if why else Placing(owner.seats[0], [])

    def correct(self, file: Submission, seat: int) -> Placing:
        """Follow the teacher's answer, and move the file if she had given another before.

        An answer that she has since corrected changes nothing, as when its cell is run again.
        """
        again = [each for each in self._related(file) if self._is_handed_in_again(each, file)]
        for each in again:
            if each.seat and (seat in each.former or (seat == NEW and each.has_its_own_seat)):
                return Placing(each.seat, [])
        return Placing(seat, [each.id for each in again[::-1] if each.seat != seat])

    def _match(self, file: Submission) -> Owner:
        return whose(self._state, file.name, file.path, self._batches[file.action.work.lesson])

    def _related(self, file: Submission) -> list[CollectedFile]:
        collected = self._state.homework.files.values()
        return [each for each in collected if _have_one_origin(each.trail, file.trail)]

    def _is_handed_in_again(self, earlier: CollectedFile, file: Submission) -> bool:
        """Whether it lies where the earlier one lay, though the zip is now open or renamed."""
        name, path = earlier.kept.name, earlier.kept.path
        if not path or words(name) != words(file.name):
            return False
        inside = (f"/{each.partition('.zip/')[2] or each}" for each in (path, file.path))
        shorter, longer = sorted(inside, key=len)
        filed = {whose(self._state, name, each).filed for each in (path, file.path)}
        return longer.endswith(shorter) and len(filed) == 1

    def _doubt_about(self, file: Submission, owner: Owner) -> str:
        """Why other files speak against a match that this one's names make, if they do."""
        seat, work = owner.seats[0], file.action.work
        others = [each.work for each in self._state.homework.attempts(seat, work.lesson)]
        for each, theirs in self._by_names.items():
            if not (theirs.sure and theirs.seats[0]) or each.action.work.lesson != work.lesson:
                continue
            if not _have_one_origin(each.trail, file.trail):
                others += [each.action.work] * (theirs.seats[0] == seat)
            elif theirs.seats[0] != seat and self._is_as_good(each, file):
                return _HANDED_IN_TWICE
        is_listed = seat in self._state.hosted.enrolled
        if owner.filed == seat and (is_listed or len(words(self._state.names[seat])) > 1):
            return ""
        rivals = [each for each in others if not is_listed or _overlap(each, work)]
        return _SAME_NAME if rivals else ""

    def _is_as_good(self, rival: Submission, file: Submission) -> bool:
        """Of two students who hand in one file, it is the one's whose name it has inside."""
        return words(rival.name) != words(file.name) or not self._is_signed(file)

    def _is_signed(self, file: Submission) -> bool:
        inside = whose(self._state, file.name, "")
        return inside.sure and inside.seats == self._by_names[file].seats


def _have_one_origin(one: Trail, other: Trail) -> bool:
    if one.work.origin and other.work.origin:
        return (one.work.lesson, one.work.origin) == (other.work.lesson, other.work.origin)
    return one.digest == other.digest


def _overlap(one: ev.SavedWork, other: ev.SavedWork) -> bool:
    """Whether both do the same task, as two students' homework would."""
    tasks = ({*(it.round for it in w.events), *(it.card for it in w.answers)} for w in (one, other))
    return one.set == other.set and bool(set.intersection(*tasks))
