"""Finds each student's row in a platform's export: by id, login, e-mail, and then by name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, field

from ...classroom.class_list.cells import id_in, name_from
from ...classroom.homework.path_clues import Person
from ...classroom.homework.spelling import may_stand_for, spellings, words
from ...classroom.seats.enrolment import are_alike
from .book import Book
from .exported import Export


@dataclass
class Matches:
    """The row of each seat that has one. `by_part` has the row's name, if only part fitted."""

    rows: dict[int, int] = field(default_factory=dict)
    by_part: dict[int, str] = field(default_factory=dict)

    def add(self, pairs: Mapping[int, int]) -> None:
        """Take the pairs whose seat and row are both still free."""
        taken = set(self.rows.values())
        self.rows |= {s: r for s, r in pairs.items() if s not in self.rows and r not in taken}


def match(book: Book, export: Export) -> Matches:
    """Return the rows that can only be one student's. Any doubt leaves her without a row."""
    people, shape = {each.seat: each for each in book.people}, export.shape
    names = {n: name_from([row[c] for c in shape.names]) for n, row in export.people.items()}
    same_name = _sharing(
        {seat: _name_keys(each.names) for seat, each in people.items()},
        {n: _name_keys([name]) for n, name in names.items()},
    )
    named_rows = {row for rows in same_name.values() for row in rows}

    def agree(seat: int, row: int, id: str) -> bool:
        """Say whether a row that has her id may be hers.

        A bare number may have passed to another student, so it needs a name that is like hers.
        """
        if not names[row] or row in same_name[seat]:
            return True
        is_alike = any(are_alike(names[row], name) or name == id for name in people[seat].names)
        return (is_alike or not id.isdigit()) and row not in named_rows and not same_name[seat]

    found, other_people = Matches(), set[tuple[int, int]]()
    for ids, key in _ways(book):
        for column in shape.ids:
            theirs = {n: key(id) for n, row in export.people.items() if (id := id_in(row[column]))}
            hers = {seat: [*map(key, each)] for seat, each in ids.items() if each}
            pairs = _only(_sharing(hers, {n: [id] for n, id in theirs.items()}))
            agreed = {seat: row for seat, row in pairs.items() if agree(seat, row, theirs[row])}
            if len(agreed) * 2 > len(pairs):  # or these are other numbers, which fit by chance
                found.add(agreed)
                other_people |= {
                    (seat, row)
                    for seat in hers
                    for row in same_name[seat]
                    if row in theirs and theirs[row] not in map(key, people[seat].ids)
                }
    found.add({s: r for s, r in _only(same_name).items() if (s, r) not in other_people})
    _add_by_part(found, [it for it in people.values() if not same_name[it.seat]], names, book)
    return found


def _ways(book: Book) -> list[tuple[dict[int, tuple[str, ...]], Callable[[str], str]]]:
    """Return each seat's ids with how to compare them: her own id, any login, then addresses."""

    def whole(id: str) -> str:
        return id.lstrip("0") if id.isdigit() else id.casefold()  # a spreadsheet drops the zeros

    def before_the_at(id: str) -> str:
        return whole(id.partition("@")[0])  # a class list keeps no more of an address

    every = {each.seat: each.ids for each in book.people}
    first = {seat: ids[:1] for seat, ids in every.items()}
    return [(first, whole), (every, whole), (every, before_the_at)]


def _name_keys(names: Iterable[str]) -> set[Hashable]:
    return {tuple(sorted(each)) for name in names for each in spellings(name)}


def _sharing(
    seats: Mapping[int, Iterable[Hashable]], rows: Mapping[int, Iterable[Hashable]]
) -> dict[int, set[int]]:
    """Return, for each seat, the rows with which it has a key in common."""
    having = defaultdict[Hashable, set[int]](set)
    for row, keys in rows.items():
        for key in keys:
            having[key].add(row)
    return {seat: {row for key in keys for row in having[key]} for seat, keys in seats.items()}


def _only(candidates: Mapping[int, set[int]]) -> dict[int, int]:
    """Return the seats that fit just one row, which fits no other seat."""
    claims = Counter(row for rows in candidates.values() for row in rows)
    single = {seat: min(rows) for seat, rows in candidates.items() if len(rows) == 1}
    return {seat: row for seat, row in single.items() if claims[row] == 1}


def _add_by_part(found: Matches, people: list[Person], names: dict[int, str], book: Book) -> None:
    """Match a student with no id who typed only part of her name, like "Ada" or "Ada O".

    It must have her first name whole, and be short for no other row's. Most of the class must be
    found as well, since another class's export may also have one Ada.
    """
    typed = {it.seat: words(it.names[0]) for it in people if not it.ids and words(it.names[0])}
    theirs = {row: words(name) for row, name in names.items()}
    fitting = {
        seat: {
            row
            for row, known in theirs.items()
            if all(any(may_stand_for(word, each) for each in known) for word in hers)
        }
        for seat, hers in typed.items()
    }
    taken = set(found.rows.values())
    pairs = {s: r for s, r in _only(fitting).items() if typed[s][0] == theirs[r][0]}
    pairs = {seat: row for seat, row in pairs.items() if row not in taken}
    if (len(found.rows) + len(pairs)) * 2 > len(book.students):
        found.add(pairs)
        found.by_part = {seat: names[row] for seat, row in pairs.items()}
