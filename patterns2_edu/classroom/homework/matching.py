"""Matches a file of homework to a student, by the name typed in it and by its path."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from ..base.state import ClassState
from .path_clues import Clue, Directory, Person, Weight, place
from .spelling import may_stand_for, spellings, words

NEW = 0
"""In place of a seat: the student is not in the room yet."""
_MAX_COMPARED = 40
"""Of the other files that came with it."""

_directory = lru_cache(maxsize=64)(Directory)
_Fit = Callable[[tuple[str, ...], tuple[str, ...]], bool]


@dataclass(frozen=True)
class Owner:
    """The seats that a file may belong to, the likeliest first. If it is `sure`, there is one."""

    seats: list[int]
    sure: bool
    filed: int | None = None
    """The one seat that the path points to, apart from any copy in it of the typed name."""


def likely_owner(state: ClassState, typed: str, path: str, batch: Mapping[str, str] = {}) -> Owner:
    """Return whom a file may belong to.

    It is sure if the typed name and the path agree. `batch` has the typed name of each file for
    this lesson that came with it, by its path.
    """
    people, has_list = known_people(state), bool(state.hosted.enrolled)
    # What the typed name says: whom it gives in full, may be short for, or shares a word with.
    named, partly, touched = _by_typed_name(people, typed, has_list)
    if not has_list and not named:
        people += (Person(NEW, (typed,)),)

    # What the path says: whom its best clues point to, and the one seat that it is filed under.
    others = {each: name for each, name in batch.items() if each != path}
    directory = _directory(people)
    clues = _own_clues(directory, typed, path, others)
    weight, pointed = _pointed_to(clues)
    if len(pointed) > 1:
        pointed -= {NEW}
    filed = min(pointed) if len(pointed) == 1 and weight > Weight.HINT else None

    # Whether the two agree on one student.
    if not (has_list or named or partly) and weight < Weight.CLEAR:
        named = {NEW}
    claimed = named or partly or {NEW} & pointed
    if claimed:
        agreed = claimed & pointed if clues else claimed
        is_sure = len(agreed) == 1 and bool(named or weight > Weight.HINT)
        if len(claimed) > 1 and weight is Weight.HINT:
            is_sure = False
    else:  # a nickname leaves it to the path, but a stranger's whole name does not
        agreed = pointed
        is_nickname = len(words(typed)) < 2 or pointed <= touched
        is_plain = all(pointed & each.seats or each.text.isdigit() for each in clues)
        is_sure = filed is not None and weight is Weight.CLEAR and is_nickname and is_plain
    if is_sure and filed is None:
        rivals = [each for each in others if _claims(people, others[each], typed, agreed)]
        is_sure = not _may_be_anothers(directory, typed, path, others, rivals, agreed)

    # If they do not, the teacher is offered the likeliest students first.
    present = {NEW, *state.hosted.seats}
    if is_sure and agreed <= present:
        return Owner([*agreed], True, filed or None)
    mentioned = {seat for each in clues if each.weight is weight for seat in each.seats}
    ranked = (
        seat for them in (agreed, mentioned, named, partly or touched) for seat in sorted(them)
    )
    seats = [seat for seat in dict.fromkeys(ranked) if seat in present]
    return Owner(seats, False, filed or None if filed in present else None)


def known_people(state: ClassState) -> tuple[Person, ...]:
    """Return everyone in the room, with those removed, lest their work go to a namesake."""
    hosted, found = state.hosted, []
    for seat in sorted(set(hosted.students) - hosted.computers):
        names = [re.sub(r" \(\d+\)$", "", state.names[each]) for each in hosted.seats_of(seat)]
        ids: tuple[str, ...] = ()
        if listed := hosted.enrolled.get(seat):
            names, ids = [*names, listed.name], (*filter(None, [listed.id]), *listed.logins)
        found.append(Person(seat, tuple(dict.fromkeys(names)), ids))
    return tuple(found)


@lru_cache(maxsize=256)
def _by_typed_name(
    people: tuple[Person, ...], typed: str, has_list: bool
) -> tuple[set[int], set[int], set[int]]:
    """Return whom a typed name gives in full, whom it may be short for, and who shares a word."""

    def those(fits: _Fit) -> set[int]:
        return {
            person.seat
            for person in people
            for name in person.names
            if any(fits(hers, known) for hers in spellings(typed) for known in spellings(name))
        }

    def has_more_or_fewer(hers: tuple[str, ...], known: tuple[str, ...]) -> bool:
        shorter, longer = sorted((hers, known), key=len)
        return len(shorter) > 1 and {known[0], *shorter} <= {*longer} and known[0] in shorter

    def is_short_for(hers: tuple[str, ...], known: tuple[str, ...]) -> bool:
        fits = all(any(may_stand_for(word, each) for each in known) for word in hers)
        return fits or {*known} <= {*hers}

    named = those(lambda hers, known: sorted(hers) == sorted(known) or ("".join(known),) == hers)
    if named and len(words(typed)) == 1 and has_list:  # Sam may be Sam Lee, as well as Sam
        named |= those(lambda hers, known: hers[0] in known)
    by_id = {it.seat for it in people for id in it.ids if words(id) == words(typed) != ()}
    named = named | by_id or (those(has_more_or_fewer) if has_list else set())
    return named, those(is_short_for), those(lambda hers, known: bool({*hers} & {*known}))


def _own_clues(directory: Directory, typed: str, path: str, others: dict[str, str]) -> list[Clue]:
    """Return a path's clues, without those that many paths share, such as the teacher's name."""
    clues = directory.clues(typed, path)
    compared = [*others.items()][:_MAX_COMPARED]
    theirs = [(name, directory.clues(name, each)) for each, name in compared]

    def sharing(clue: Clue) -> list[str]:
        return [name for name, found in theirs if clue in found]

    own = [it for it in clues if len({words(name) for name in (typed, *sharing(it))}) < 4]
    apart = [it for it in own if len(sharing(it)) < len(theirs)]
    if any(it.weight > Weight.HINT for it in apart):
        return apart
    is_class = len({words(name) for name in (typed, *others.values())}) > 1
    return [it for it in own if it in apart or it.weight > Weight.HINT or not is_class]


def _pointed_to(clues: list[Clue]) -> tuple[int, set[int]]:
    """The weight of the best clues, and whom they all fit. Lesser ones tell namesakes apart."""
    weight = max((each.weight for each in clues), default=0)
    best = [set(each.seats) for each in clues if each.weight is weight]
    seats = set.intersection(*best) if best else set()
    lesser = {seat for each in clues if weight > each.weight > Weight.HINT for seat in each.seats}
    return weight, seats & lesser or seats


def _claims(people: tuple[Person, ...], theirs: str, typed: str, hers: set[int]) -> bool:
    """Whether another file has the same typed name, or a part of it that fits nobody else."""
    if {*words(theirs)} < {*words(typed)}:
        return {it.seat for it in people if {*words(theirs)} <= {*words(it.names[0])}} == hers
    return {*words(theirs)} == {*words(typed)}


def _may_be_anothers(
    directory: Directory,
    typed: str,
    path: str,
    others: dict[str, str],
    rivals: list[str],
    hers: set[int],
) -> bool:
    """Say whether a file lay in one student's place in a download, who may be someone else.

    It may not if a file from another place claims her name as well, or if most other places name
    a student and this one does not.
    """
    here = place(typed, path)
    mine = [each for each in directory.clues(typed, path) if each.weight > Weight.HINT]

    def filed_under(other: str) -> set[int]:
        clues = (each for each in directory.clues(others[other], other) if each not in mine)
        return {seat for each in clues if each.weight > Weight.HINT for seat in each.seats}

    elsewhere = dict.fromkeys(each for each in others if place(others[each], each) != here)
    if others.keys() - elsewhere - {*rivals}:
        return False  # a folder of loose files is nobody's own
    if any(hers <= (filed_under(each) or hers) for each in rivals if each in elsewhere):
        return True
    level = [each for each in elsewhere if each.count("/") == path.count("/")][:_MAX_COMPARED]
    told = list(filter(filed_under, level))
    is_unnamed = not any(hers & each.seats for each in mine)
    return is_unnamed and len(told) * 2 > len(level) and _is_a_pattern(path, told)


def _is_a_pattern(path: str, told: list[str]) -> bool:
    """Say whether a download files work by student.

    One file that is named for its student says nothing of the files beside it.
    """
    return len(told) > 1 or told[0].rpartition("/")[0] != path.rpartition("/")[0]
