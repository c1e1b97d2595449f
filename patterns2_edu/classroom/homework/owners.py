"""Checks each file's match against the other files, and decides whether to ask the teacher."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from ..base.state import ClassState
from .actions import TakeWork
from .events import SavedWork
from .files import CollectedFile, HomeworkState
from .matching import NEW, Owner, likely_owner
from .spelling import words
from .trail import Trail

_TAKEN_BACK = "You took it back."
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


class OwnerFound(NamedTuple):
    """The `seat` that a file goes to, and the collected files that must be `moved` there first.

    With `remember`, the room must note where this file lay, even if it has the work already.
    """

    seat: int
    moved: tuple[str, ...] = ()
    remember: bool = False


@dataclass(frozen=True)
class Doubt:
    likely: list[int]
    why: str


class Owners:
    def __init__(self, state: Callable[[], ClassState], files: list[Submission]) -> None:
        self._read_state = state
        self._batches: dict[int, dict[str, str]] = {}
        for each in files:
            self._batches.setdefault(each.action.work.lesson, {})[each.path] = each.name
        self._by_names = {each: self._match(each) for each in files}
        """What the names of each file said before any was collected."""

    @property
    def _state(self) -> ClassState:
        return self._read_state()

    def find(self, file: Submission) -> OwnerFound | Doubt:
        """Return the seat for a file where all the evidence agrees, or else the doubt."""
        owner, related = self._match(file), self._related(file)
        likely = [seat for seat in owner.seats if seat]
        if again := [each for each in related if self._is_handed_in_again(each, file)]:
            return OwnerFound(seat) if (seat := again[-1].seat) else Doubt(likely, _TAKEN_BACK)
        if holders := sorted({each.seat for each in related if each.seat}):
            if len(agreed := self._holders_that_fit(file, owner, related)) == 1:
                return OwnerFound(agreed.pop())
            return Doubt([*dict.fromkeys([*likely, *holders])], self._also_for(holders[0]))
        if related:
            return Doubt(likely, _TAKEN_BACK)
        why = self._doubt_about(file, owner) if owner.sure else self._why_unsure(file, owner)
        return Doubt(likely, why) if why else OwnerFound(owner.seats[0])

    def correct(self, file: Submission, seat: int) -> OwnerFound:
        """Follow the teacher's answer, and move the file if she had given another before."""
        again = [each for each in self._related(file) if self._is_handed_in_again(each, file)]
        made_for_it = (each.seat for each in again if each.has_its_own_seat and each.seat)
        seat = seat or next(made_for_it, NEW)
        moved = tuple(each.id for each in again[::-1] if each.seat != seat)
        return OwnerFound(seat, moved, remember=not again)

    def _holders_that_fit(
        self, file: Submission, owner: Owner, related: list[CollectedFile]
    ) -> set[int]:
        """Of those who have this attempt already, the ones whose file this may be too."""
        holders = {each.seat for each in related if each.seat}
        named = {it.seat for it in related if it.seat and words(it.kept.name) == words(file.name)}
        if owner.filed:
            return (holders if owner.sure else named) & {owner.filed}
        if owner.sure and holders & {*owner.seats}:
            return {*owner.seats}
        is_a_copy = any(it is not file and it.trail.continues(file.trail) for it in self._by_names)
        return set() if is_a_copy else named

    def _why_unsure(self, file: Submission, owner: Owner) -> str:
        names, likely = self._state.names, [seat for seat in owner.seats if seat]
        for each, theirs in self._by_names.items():
            if theirs.sure and theirs.seats[0] and _have_one_origin(each.trail, file.trail):
                return self._also_for(theirs.seats[0])
        if owner.filed:
            return f"Its folder or its file's name points to {names[owner.filed]}."
        if len(likely) > 1:
            return "More than one student has a name like that."
        if likely:
            return f"It may be {names[likely[0]]}'s, but nothing confirms that."
        return "Nothing about it points to a student in this class."

    def _also_for(self, seat: int) -> str:
        return f"The same work was also handed in for {self._state.names[seat]}."

    def _match(self, file: Submission) -> Owner:
        return likely_owner(
            self._state, file.name, file.path, self._batches[file.action.work.lesson]
        )

    def _related(self, file: Submission) -> list[CollectedFile]:
        collected = HomeworkState.of(self._state).files.values()
        return [each for each in collected if _have_one_origin(each.trail, file.trail)]

    def _is_handed_in_again(self, earlier: CollectedFile, file: Submission) -> bool:
        """Whether it lies where the earlier one lay, though the zip is now open or renamed."""
        name, path = earlier.kept.name, earlier.kept.path
        if not path or words(name) != words(file.name):
            return False
        inside = (f"/{each.partition('.zip/')[2] or each}" for each in (path, file.path))
        shorter, longer = sorted(inside, key=len)
        filed = {likely_owner(self._state, name, each).filed for each in (path, file.path)}
        return longer.endswith(shorter) and len(filed) == 1

    def _doubt_about(self, file: Submission, owner: Owner) -> str:
        """Why other files speak against a match that this one's names make, if they do."""
        seat, work = owner.seats[0], file.action.work
        others = [each.work for each in HomeworkState.of(self._state).attempts(seat, work.lesson)]
        for each, theirs in self._by_names.items():
            if not (theirs.sure and theirs.seats[0]) or each.action.work.lesson != work.lesson:
                continue
            if not _have_one_origin(each.trail, file.trail):
                others += [each.action.work] * (theirs.seats[0] == seat)
            elif theirs.seats[0] != seat and self._is_as_good(each, file):
                return self._also_for(theirs.seats[0])
        is_listed = seat in self._state.hosted.enrolled
        if owner.filed == seat and (is_listed or len(words(self._state.names[seat])) > 1):
            return ""
        rivals = [each for each in others if not is_listed or _overlap(each, work)]
        return _SAME_NAME if rivals else ""

    def _is_as_good(self, rival: Submission, file: Submission) -> bool:
        """Say whether another student has as good a claim to a file, by the name inside it."""
        return words(rival.name) != words(file.name) or not self._is_signed(file)

    def _is_signed(self, file: Submission) -> bool:
        inside = likely_owner(self._state, file.name, "")
        return inside.sure and inside.seats == self._by_names[file].seats


def _have_one_origin(one: Trail, other: Trail) -> bool:
    if one.work.origin and other.work.origin:
        return (one.work.lesson, one.work.origin) == (other.work.lesson, other.work.origin)
    return one.digest == other.digest


def _overlap(one: SavedWork, other: SavedWork) -> bool:
    """Whether both do the same task, as two students' homework would."""
    tasks = ({*(it.round for it in w.events), *(it.card for it in w.answers)} for w in (one, other))
    return one.set == other.set and bool(set.intersection(*tasks))
