"""Takes a class's files of work into its room. Reading them is slow, and needs no room."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from ...game.errors import InputError, PatternsError, RuleError
from ...game.words import count, listing
from ...lessons.events import LessonKept
from ..base.state import ClassState
from .actions import GiveWork, MoveAttempt, TakeWork
from .downloads import SentFile, unzipped
from .files import HomeworkState
from .matching import NEW
from .owners import Doubt, OwnerFound, Owners, Submission
from .saved_work import read_saved_work
from .trail import Trail

_NOT_HERE = "No file here goes by that name, so your answer about it was not used."


@dataclass(frozen=True, repr=False)
class CollectWork:
    """Take in homework.

    `students` answers the questions of an earlier try: a seat, or 0 for a new one, by file.
    """

    files: tuple[SentFile, ...]
    students: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class FileNote:
    file: str
    text: str


@dataclass(frozen=True)
class Unsure:
    """A file that the teacher is asked about, with the `name` typed in it and `why`."""

    file: str
    name: str
    likely: list[int]
    why: str


@dataclass(repr=False)
class Collection:
    """What became of each file. For one that was `collected`, the text is the student's name."""

    collected: list[FileNote] = field(default_factory=list)
    unchanged: list[FileNote] = field(default_factory=list)
    unsure: list[Unsure] = field(default_factory=list)
    skipped: list[FileNote] = field(default_factory=list)

    def __repr__(self) -> str:
        names = listing(dict.fromkeys(each.text for each in self.collected), 500)
        lines = [
            f"Collected {count(len(self.collected), 'file', 'files')}{names and f': {names}'}."
        ]
        lines += [f"Nothing new in {count(len(self.unchanged), 'file', 'files')}."] * bool(
            self.unchanged
        )
        lines += [f"Skipped: {each.file}. {each.text}" for each in self.skipped]
        lines += [f"Whose is {it.file}? It says “{it.name}”. {it.why}" for it in self.unsure]
        for first in self.unsure[:1]:
            lines.append(
                f"To say, collect again with students={{{first.file!r}: 'her name or id'}}. "
                "For a new seat, give 'new'."
            )
        return "\n".join(lines)


@dataclass(frozen=True, repr=False)
class ReadFiles:
    """The files that could be read as work, and those that could not."""

    usable: list[TakeWork]
    skipped: list[FileNote]


def read_all(files: Iterable[SentFile]) -> ReadFiles:
    read = ReadFiles([], [])
    for each in unzipped(files):
        try:
            read.usable.append(_read(each))
        except PatternsError as error:
            read.skipped.append(FileNote(each.name, str(error)))
    return read


class Collector:
    """Gives the actions that collect some files, and tells what became of each.

    Each action must be carried out before the next is asked for, since it may add a seat.
    """

    def __init__(
        self, state: Callable[[], ClassState], read: ReadFiles, students: Mapping[str, int]
    ) -> None:
        self._state, self._students, self._read = state, students, read
        self._refusal: PatternsError | None = None
        self.told = Collection(skipped=read.skipped)

    def actions(self) -> Iterator[GiveWork]:
        files = [Submission(each, Trail(each.work)) for each in self._read.usable]
        files.sort(
            key=lambda it: (it.path not in self._students, -it.trail.traces.total(), it.path)
        )
        owners = Owners(self._state, files)
        for file in files:
            answer = self._students.get(file.path)
            owner = owners.find(file) if answer is None else owners.correct(file, answer)
            if isinstance(owner, Doubt):
                self.told.unsure.append(Unsure(file.path, file.name, owner.likely, owner.why))
            else:
                yield from self._give(file, owner)
        known = {each.path for each in files} | {each.file for each in self.told.skipped}
        self.told.skipped += [FileNote(it, _NOT_HERE) for it in self._students if it not in known]
        self.told.unsure.sort(key=lambda each: each.file)
        self.told.collected.sort(key=lambda each: each.text.casefold())

    @contextmanager
    def skipping_if_refused(self) -> Iterator[None]:
        try:
            yield
        except (InputError, RuleError) as refusal:
            self._refusal = refusal

    def _give(self, file: Submission, placing: OwnerFound) -> Iterator[GiveWork]:
        seat, moved, remember = placing
        before, self._refusal = HomeworkState.of(self._state()).changes, None
        for id in moved:
            yield MoveAttempt(attempt=id, seat=seat)
            seat = seat or HomeworkState.of(self._state()).files[id].seat or NEW
        if not self._refusal:
            yield replace(file.action, seat=seat, remember=remember)
        state = self._state()
        if self._refusal:
            self.told.skipped.append(FileNote(file.path, str(self._refusal)))
            return
        collected = HomeworkState.of(state)
        name = state.names[seat or [*collected.files.values()][-1].kept.seat]
        if collected.changes == before:
            self.told.unchanged.append(FileNote(file.path, f"The room has this work of {name}'s."))
        else:
            self.told.collected.append(FileNote(file.path, name))


def _read(file: SentFile) -> TakeWork:
    if file.why:
        raise InputError(file.why)
    saved, work = read_saved_work(file.content)
    if not saved.made:
        raise InputError(f"{saved.name} saved it before doing anything.")
    lesson = saved.lesson_file()
    kept = LessonKept(lesson.number, lesson.title, lesson.text) if lesson.is_own else None
    return TakeWork(name=saved.name, path=file.name, work=work, kept=kept)
