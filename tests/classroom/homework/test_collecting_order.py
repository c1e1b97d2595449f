"""Whatever the order and the clocks, the same files come to the same records."""

from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

from patterns2_edu.classroom.base.actions import Enrol, Found, Student
from patterns2_edu.classroom.completing import complete
from patterns2_edu.classroom.homework import work_file
from patterns2_edu.classroom.homework.collecting import Collector, read_all
from patterns2_edu.classroom.homework.downloads import SentFile
from patterns2_edu.classroom.homework.overview import ListAttempts, list_attempts
from patterns2_edu.classroom.room import HostedRoom
from patterns2_edu.game.grid import CELLS
from patterns2_edu.game.room import MemoryLog
from patterns2_edu.lessons.lookup import shipped
from patterns2_edu.lessons.presses import Press
from patterns2_edu.lessons.room import LessonRoom
from patterns2_edu.notebook.book import SoloBook
from patterns2_edu.reports import scores
from patterns2_edu.reports.class_reports import lab_reports
from patterns2_edu.storage.codec import read_entry, write_entry

NAMES = "Ada Lovelace", "Grace Hopper"


@dataclass
class Saved:
    """`made` has a word for each thing that she had done by then, even if she undid it later."""

    name: str
    book: SoloBook
    made: frozenset[str]

    def file(self, number):
        work = work_file.work_in(self.book.room, self.book.lesson, self.name)
        return SentFile(f"{self.name}/Version {number}/work.patterns2", work_file.as_bytes(work))


def go_on(dice, saved, word):
    """She opens a saved file on a computer whose clock may say anything, and does one thing."""
    room = LessonRoom(MemoryLog(saved.book.room.entries()), lambda: dice.uniform(1e9, 2e9))
    book = SoloBook(saved.book.lesson, room, "")
    sheet = book.sheet(dice.choice(range(1, len(book.lesson.parts) + 1)))
    choice = dice.choice(
        ["write", "note", "query", "hand in"] if sheet.status == "open" else ["write"]
    )
    if choice == "write":
        book.ask(Press(book.lesson.number, "reflection", {"words": word}))
    elif choice == "query" and len(sheet.observations) < 13:
        sheet.query(dice.choice([cell for cell in CELLS if cell not in sheet.observations]))
    if choice != "write":
        sheet.note(word)
    if choice == "hand in":
        sheet.guess({cell: "star" for cell in CELLS if cell not in sheet.observations})
        sheet.hand_in()
    return Saved(saved.name, book, saved.made | {word})


def some_work(dice):
    """Files that start afresh, continue one another, or part ways."""
    saved = []
    for number in range(dice.randint(4, 9)):
        if not saved or dice.random() < 0.3:
            lesson = shipped(dice.choice([2, 2, 4])).with_set(dice.randint(1, 2))
            start = Saved(dice.choice(NAMES), SoloBook(lesson, LessonRoom(), ""), frozenset())
        else:
            start = dice.choice(saved)
        saved.append(go_on(dice, start, f"word{number}"))
    return saved


def collected(batches):
    room = HostedRoom(clock=lambda: 1.8e9)
    state = room.unlocked_state()
    room.act(Found("8B", "id", "code", "key"))
    room.act(complete(state, 0, Enrol(tuple(map(Student, NAMES)))))
    for batch in batches:
        collector = Collector(room.unlocked_state, read(tuple(batch)), {})
        for action in collector.actions():
            room.act(action)
        assert collector.told.unsure == collector.told.skipped == []
    return HostedRoom(MemoryLog(read_entry(write_entry(each)) for each in room.entries()))


read = cache(read_all)


def records(room):
    state = room.unlocked_state()
    return list_attempts(state, ListAttempts()), [*scores.rows(state)], [*lab_reports(state)]


@pytest.mark.parametrize("seed", range(25))
def test_the_order_of_collecting_never_changes_the_result(seed):
    saved = some_work(dice := Random(seed))
    files = [each.file(number) for number, each in enumerate(saved)]
    expected = records(collected([files]))
    last = [each for each in saved if not any(each.made < other.made for other in saved)]
    assert sum(len(hers.attempts) for hers in expected[0]) == len(last)
    for _ in range(4):
        again = dice.sample(files, len(files)) + dice.choices(files, k=2)
        assert records(collected([each] for each in again)) == expected
