"""Reads a lesson file. A faulty one is refused whole, with the place and the mend."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from difflib import get_close_matches
from hashlib import sha256
from typing import Any, TypeVar

import msgspec

from ...game.errors import InputError
from ...game.events import Assignment, Story
from ...game.notation import read_cells, read_grid, read_name
from ...game.pattern import Pattern
from ...game.rules import Rules
from ...game.words import count, listing, quoted
from ...puzzles import puzzle
from ..answers import HIGHEST_LESSON
from ..state import LAST_SHIPPED, shipped_label
from ..work import REFLECTION
from . import steps as kinds
from .lesson_file import FileKeys, LessonFile, Part, PatternKeys
from .steps import Keys, Step
from .toml_text import as_table

MAX_CHARACTERS = 100_000
K = TypeVar("K", bound=Keys)
_HOUSE_RULES = ("scoring", "query_limit", "minutes", "hints")
_NO_QUESTION = "Your turn"
_VALUES = {
    "str": "words in quotation marks",
    "int": "a whole number",
    "bool": "true or false",
    "array": "a list in square brackets",
    "object": "a table, like { key = value }",
}


def read_lesson(text: str, number: int | None = None) -> LessonFile:
    """Without `number` it is a teacher's own lesson."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"A lesson file has at most {MAX_CHARACTERS:,} characters. Split it into two lessons."
        )
    table = as_table(text)
    with _at("The lesson file"):
        keys = _read(FileKeys, table)
        read_name(keys.title)
    steps = tuple(_steps(keys.steps, len(keys.patterns)))
    closing = (s.ask for s in steps if isinstance(s, kinds.WriteStep) and s.id == REFLECTION)
    number, reflection = number or _number_for(table), next(closing, "")
    choices = list(_parts(keys, number, reflection))
    sets = tuple(
        tuple(_in_set(each[n % len(each)], n + 1) for each in choices)
        for n in range(max(map(len, choices), default=1))
    )
    lesson = LessonFile(number, keys, steps, sets, reflection, text)
    for each in lesson.in_each_set():
        _check_whole(each)
    return lesson


def _read_step(table: dict[str, Any]) -> Step:
    return _read(kinds.KINDS[_one_of("kind", table.get("kind"), list(kinds.KINDS))], table)


def _steps(tables: Sequence[dict[str, Any]], patterns: int) -> Iterator[Step]:
    ids = [table.get("id") for table in tables]
    for n, table in enumerate(tables):
        with _at(_step_name(n, ids[n])):
            step = _read_step(table)
            if step.id != read_name(step.id) or step.id in ids[:n]:
                raise InputError("Give it an id that no other step has, with no extra spaces.")
            for key, allowed in (
                ("after", ids[:n]),
                ("prediction", ids[:n]),
                ("before", ids[n + 1 :]),
                ("revealed_on", ids[n + 1 :]),
            ):
                if (named := getattr(step, key, "")) and named not in allowed:
                    which = "a later" if key in ("before", "revealed_on") else "an earlier"
                    raise InputError(
                        f"`{key}` must be the id of {which} step, not {quoted(named)}."
                    )
            _check_pattern(getattr(step, "pattern", None), patterns)
            _check_pattern(step.reveals, patterns)
        # A card needs a title, and a room may keep a lesson whose author left one empty.
        empty = (key for key in ("ask", "title") if getattr(step, key, None) == "")
        yield msgspec.structs.replace(step, **dict.fromkeys(empty, _NO_QUESTION))


def _parts(keys: FileKeys, number: int, reflection: str) -> Iterator[list[Part]]:
    """Each pattern, with those that stand in for it in the other sets."""
    name = keys.title if number > LAST_SHIPPED else shipped_label(number)
    for n, table in enumerate(keys.patterns, 1):
        label = f"{name}, pattern {n}" if len(keys.patterns) > 1 else name
        with _at(f"Pattern {n}"):
            first = _read(PatternKeys, table)
            if bool(first.grid) == (first.puzzle is not None):
                raise InputError("Give it either a `grid` or the number of a `puzzle`.")
            task = Assignment(number, n, first.task, reflection * (n == len(keys.patterns)))
            parts = [_part(first, label, task)]
        for place, other in enumerate(first.others, 2):
            with _at(f"Pattern {n}, set {place}"):
                own = msgspec.structs.asdict(other)
                own.update(given=other.given or first.given, rules=first.rules)
                parts.append(_part(PatternKeys(**own), label, task))
        yield parts


def _part(keys: PatternKeys, label: str, task: Assignment) -> Part:
    told = keys if keys.puzzle is None else puzzle(keys.puzzle)
    pattern = Pattern.parse(keys.grid if keys.puzzle is None else puzzle(keys.puzzle).pattern)
    given = read_cells(keys.given) if keys.given else ()
    rules = Rules(**{_one_of("rules", k, _HOUSE_RULES): v for k, v in keys.rules.items()})
    if len(given) > (rules.query_limit or len(given)):
        raise InputError("The query limit includes the given cells. Raise it.")
    story = Story(label, keys.title or told.title, keys.rule or told.rule)
    return Part(pattern.cover(), story, rules, replace(task, given=given))


def _in_set(part: Part, number: int) -> Part:
    return replace(part, assignment=replace(part.assignment, set=number))


def _check_whole(lesson: LessonFile) -> None:
    """What can be seen only by looking at several parts of the file."""
    boards: set[int] = set()
    for n, step in enumerate(lesson.steps):
        with _at(_step_name(n, step.id)):
            shows, pattern = getattr(step, "shows", None), getattr(step, "pattern", None)
            if isinstance(step, kinds.BoardStep):
                boards.add(step.pattern)
            elif pattern and pattern not in boards:
                raise InputError(f"It is about pattern {pattern}. Put a board step for that first.")
            if isinstance(step, kinds.ConferenceStep) and step is not lesson.conference:
                raise InputError("A lesson has one conference. Take this second one out.")
            later = lesson.steps[n + 1 :]
            if any(isinstance(s, kinds.BoardStep) and s.pattern == step.reveals for s in later):
                raise InputError("It `reveals` a pattern that a later step plays. Move that key.")
            given = lesson.parts[pattern - 1].assignment.given if pattern else ()
            if shows == "decisive" and set(given) != set(read_cells("A1:C3")):
                raise InputError('To show "decisive", its pattern needs given = "A1:C3".')
            forecast = getattr(step, "prediction", "")
            if forecast and lesson.step(forecast).kind != "predict":
                raise InputError("`prediction` must be the id of a step of the kind predict.")
    for number in sorted(set(range(1, len(lesson.parts) + 1)) - boards):
        raise InputError(f"Pattern {number}: Nobody plays it. Add a board step for it.")
    with _at("The worksheet"):
        for grid in lesson.keys.worksheet.grids if lesson.keys.worksheet else ():
            _check_pattern(grid.pattern, len(lesson.parts))
            if grid.shows:
                read_grid(grid.shows)


def _check_pattern(number: int | None, patterns: int) -> None:
    if number is not None and not 1 <= number <= patterns:
        raise InputError(
            f"It is about pattern {quoted(number)}, and the file has "
            f"{count(patterns, 'pattern', 'patterns')}. Change `pattern`, or add one under "
            "[[patterns]]."
        )


def _read(kind: type[K], table: dict[str, Any]) -> K:
    try:
        keys = msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise InputError(_in_plain_words(str(error), kind.__struct_fields__)) from None
    for fault in keys.faults():
        raise InputError(fault)
    return keys


def _in_plain_words(error: str, known: Sequence[str]) -> str:
    """msgspec says what is wrong and where, for programmers. It counts a list's items from 0."""
    what, _, path = error.partition(" - at ")
    path = re.sub(r"\[(\d+)\]", lambda n: f" {int(n[1]) + 1}", path.split("$")[-1].strip("`."))
    where = f"`{path.replace('.', ': ')}`" if path else "It"
    if found := re.search(r"unknown field `(.*)`", what, re.DOTALL):
        mend = _mend(found[1], () if path else known)
        return f"{where} has no key called {quoted(found[1])}. {mend}"
    if found := re.search(r"missing required field `(.*)`", what):
        return f"{where} lacks `{found[1]}`. Add it."
    if found := re.search(r"Expected `(\w+)` of length ([<>])= (\d+)", what):
        n, is_text = int(found[3]), found[1] == "str"
        size = count(n, "character", "characters") if is_text else count(n, "item", "items")
        return (
            f"{where} {'has at most' if found[2] == '<' else 'needs at least'} {size}. Change it."
        )
    if found := re.search(r"Expected `(str|int|bool|array|object)[^`]*`, got", what):
        return f"{where} must be {_VALUES[found[1]]}."
    return f"{where} cannot have that value ({what[:200]}). See the manual's lesson files."


def _one_of(key: str, value: object, known: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in known:
        problem = f"It lacks `{key}`." if value is None else f"`{key}` cannot have {quoted(value)}."
        raise InputError(f"{problem} {_mend(str(value), known)}")
    return value


def _mend(word: str, known: Sequence[str]) -> str:
    if close := get_close_matches(word[:50], known, 1):
        return f"Did you mean `{close[0]}`?"
    return f"Choose from {listing(known, len(known))}." if known else "Check its spelling."


def _step_name(index: int, id: object) -> str:
    return f"Step {index + 1}" + (f" ({quoted(id)})" if id else "")


@contextmanager
def _at(place: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _number_for(table: dict[str, Any]) -> int:
    """It follows from the content, so work is never shown against a lesson that has changed."""
    digest = int(sha256(repr(table).encode()).hexdigest(), 16)
    return 1_000 + digest % (HIGHEST_LESSON - 1_000)
