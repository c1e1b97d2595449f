"""Works through a lesson's boards and cards, as a learner would."""

import patterns2_edu as p2
from patterns2_edu.lessons.activities import bets, rivals
from patterns2_edu.lessons.course import activities
from patterns2_edu.puzzles.syllabus import OUTLINES

LESSONS = list(OUTLINES)


def play(lesson, part=1):
    """A wrong hunch, a test, a revision that is right but for F6, and a hand-in."""
    sheet, pattern = lesson.sheet(part), lesson.outline.parts[part - 1].pattern
    wrong = {cell: p2.SYMBOLS[symbol.number % 4] for cell, symbol in pattern.items()}
    sheet.guess({cell: wrong[cell] for cell in p2.CELLS if cell not in sheet.observations})
    sheet.note("A first idea")
    sheet.query("D4")
    sheet.guess({**pattern, "F6": wrong["F6"]})
    sheet.query("E5", "B6")
    sheet.hand_in()
    return sheet


def press(card, label="", **fields):
    return card.answer({"press": label, **fields})


def finish_yes_or_no(card, trial):
    press(card, "I expect yes", trial=trial)
    press(card, "I know the rule")
    press(card, "Announce it", rule="It goes up in twos")
    for _ in range(5):
        press(card, "Yes")


def finish_rivals(card):
    for case in rivals.CASES:
        press(card, next(filter(case.decides, p2.CELLS)))
        if card.view().buttons:
            press(card, "Next case")


def finish_bets(card):
    for _ in range(bets.ROUNDS):
        press(card, "Bet a point", symbol="star", sure="95%")
        if card.view().buttons:
            press(card, "Next")


def finish_table(card):
    p2.Designer("Lesson 6", start=p2.puzzle(14))
    press(card, "Too hard")


def finish_law_hunt(card):
    press(card, "Check my law", symbol="star", where="in row 4")
    press(card, "About half")


FINISH = {
    "2-4-6": lambda card: finish_yes_or_no(card, "8 10 12"),
    "eleusis": lambda card: finish_yes_or_no(card, card.view().fields[0].options[0]),
    "posterior": lambda card: press(card, number="3/5"),
    "rivals": finish_rivals,
    "two grids": lambda card: press(card, second="*" * 36),
    "bets": finish_bets,
    "table": finish_table,
    "law hunt": finish_law_hunt,
    "reflection": lambda card: press(card, words="I changed my mind."),
    "report": lambda card: None,
}


def answer(card):
    if card.name in FINISH:
        FINISH[card.name](card)
    elif replies := getattr(card.activity, "replies", None):
        press(card, first := next(iter(replies)), number=first)


def answer_all(lesson):
    for name in activities(lesson.outline):
        answer(lesson.card(name))


def enter_the_league():
    press(p2.lesson(7).card("forecast"), "Last")
    p2.lesson(7).enter(p2.scientists.mirror)


def work_through(number):
    lesson = p2.lesson(number)
    for part in lesson.outline.parts:
        play(lesson, part.assignment.part)
    answer_all(lesson)
    return lesson
