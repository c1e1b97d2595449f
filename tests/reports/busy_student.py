"""A student who has plenty to say in every lesson, and a teacher who answers at length."""

from base64 import b64encode
from unittest import mock

import patterns2_edu as p2
from tests.classroom.marking.lesson_two import REFLECTIONS
from tests.games import other_than
from tests.lessons import learner

REFLECTION = "\n".join([REFLECTIONS[0], *[f"{REFLECTIONS[1]} {REFLECTIONS[0]}"] * 2])
COMMENT = (
    "You kept the part of your first idea that worked, and you changed the rest for a reason that "
    "you could point to on the board. That is just what I had hoped for. Your last hypothesis was "
    "tested only once, though, and close to cells that you had already seen. Next time, ask "
    "yourself where it would be most likely to fail, and query there first. In your reflection, "
    "name the cell that surprised you, and say what you had expected to find in it. Come and show "
    "me on Monday, before the next lesson starts."
)
REPLY = "I would try the bottom corner, because none of my ideas had been tested near there."
_IDEAS = (
    ("Each column is one symbol, all the way down from the top row", ""),
    ("The top is right, but the rest slides along", "It only worked near the cells I had seen"),
    ("The same four symbols, shifted each time you go down", "Two went wrong in the same way"),
    ("It repeats, but starts again in the middle", "The last surprise was just past halfway"),
)


def _play(lesson, part=1):
    """States and tests hypotheses until the sheet has four, and hands in."""
    sheet, pattern = lesson.sheet(part), lesson.file.part(part).pattern
    for words, why in _IDEAS[len(sheet.hypotheses) :]:
        cells = [cell for cell in p2.CELLS if cell not in sheet.observations][::7][:3]
        grid = {**pattern, cells[0]: other_than(pattern[cells[0]])}
        if sheet.hypotheses:
            sheet.hypotheses[-1].revise(words, grid, why=why)
        else:
            sheet.suppose(words, grid)
        if (left := sheet.link.view().queries_left) != 0:
            sheet.query(*cells[: 1 if left else None])
    sheet.note("I am not sure about the right-hand side, so I will leave some of it blank.")
    sheet.guess({**pattern})
    sheet.hand_in()


def work_through(number):
    """Does a whole lesson alone, and returns it."""
    with mock.patch.object(learner, "play", _play):
        lesson = learner.work_through(number)
    learner.press(lesson.card("reflection"), words=REFLECTION)
    return lesson


def hand_in(period, lesson, folder, name):
    """Has a `Class` collect the work on a lesson."""
    file = lesson.save_work(folder / "work", name)
    period.teach(
        "collect", files=[{"name": file.name, "content": b64encode(file.read_bytes()).decode()}]
    )


def answer_at_length(period, lesson, name):
    """Gives a level in every row and a long comment, hands them back, and has her reply."""
    rows = (row.name for row in lesson.file.rubric)
    levels = dict(zip(rows, ("secure", "developing", "beginning"), strict=True))
    number = lesson.file.number
    period.teach("mark", seat=period.seat(name), lesson=number, levels=levels, comment=COMMENT)
    period.teach("hand back", lesson=number)
    period.send(name, "reply to feedback", lesson=number, text=REPLY)
