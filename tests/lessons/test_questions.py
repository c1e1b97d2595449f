"""Self-checks, predictions and results."""

from dataclasses import replace
from fractions import Fraction

import pytest

import patterns2_edu as p2
from patterns2_edu.lessons.activities.questions import Question, read_fraction
from patterns2_edu.lessons.course import activities
from patterns2_edu.puzzles.syllabus import OUTLINES
from tests.games import restart, twin
from tests.lessons.learner import FINISH, LESSONS, play, work_through
from tests.widgets.browserless import Remote

AYE = ("Yes", "Right")
CHECKS = [
    (number, name)
    for number, outline in OUTLINES.items()
    for name, activity in activities(outline).items()
    if isinstance(activity, Question) and activity.right
]


@pytest.mark.parametrize(("number", "name"), CHECKS)
def test_a_self_check_answers_each_choice_in_its_own_words_and_ticks_just_one(number, name):
    lesson = p2.lesson(number)
    question = lesson.card(name).activity
    if question.tested:
        play(lesson)
    if question.follows:
        FINISH[question.follows](lesson.card(question.follows))
    card, verdicts = Remote(lesson.card(name)), {}
    assert not [reply for reply in question.replies.values() if reply in str(card.view)]
    for option in question.replies:
        assert card.press(option, number=option) is None
        [verdicts[option]] = card.view["replies"]
    assert len({each["text"] for each in verdicts.values()}) == len(verdicts) >= 3
    ticked = [option for option, each in verdicts.items() if each["good"]]
    assert ticked == [option for option, each in verdicts.items() if each["text"].startswith(AYE)]
    assert ticked == [question.right]


def test_the_longest_option_is_no_clue():
    checks = [activities(OUTLINES[number])[name] for number, name in CHECKS]
    wordy = [each for each in checks if max(map(len, each.replies)) > 15]
    assert sum(max(each.replies, key=len) == each.right for each in wordy) < len(wordy) / 2


def test_another_kernels_reflection_is_in_the_report(tmp_path):
    here = p2.lesson(1)
    restart()
    p2.lesson(1).card("reflection").answer({"words": "From the other tab"})
    assert "From the other tab" in here.lab_report(tmp_path / "a").read_text(encoding="utf-8")


def test_the_numbers_that_the_checks_call_right_are_right():
    def right(number, name):
        return p2.lesson(number).card(name).activity.right

    game = p2.Round(lambda row, column: 1)
    sheet = game.join("Ada")
    sheet.query(p2.CELLS[:10])
    sheet.guess({cell: "star" if n < 4 else "circle" for n, cell in enumerate(p2.CELLS[10:])})
    sheet.hand_in()
    assert right(1, "scoring") == str(game.reveal().scores["Ada"])
    assert float(right(5, "worth")) == pytest.approx(2 * 0.7 - 1)
    panels = p2.lesson(7).card("posterior").view().panels
    alive = [(Fraction(p.caption.split()[-1]), p.solid) for p in panels if p.solid["B2"] == "plus"]
    total = sum(prior for prior, _ in alive)
    assert Fraction(right(7, "posterior")) == alive[0][0] / total
    assert Fraction(right(7, "next")) == sum(p for p, g in alive if g["C1"] == "dots") / total


@pytest.mark.parametrize(
    "typed", ["3/5", " 6 / 10 ", "0.6", ",6", "60%", "60 %", "3 in 5", "Fraction(3, 5)", "３／５"]
)
def test_a_fraction_is_read_as_people_type_it(typed):
    assert read_fraction(typed) == Fraction(3, 5)


def test_a_typed_answer_that_nobody_foresaw_gets_a_nudge_and_nonsense_is_not_recorded():
    card = Remote(p2.lesson(7).card("posterior"))
    for nonsense in ("", "lots", "1/0", "1e999999999", "9" * 5000):
        assert "Type a fraction" in card.press("Check", number=nonsense)
    assert card.view["step"] == 0
    card.press("Check", number="0.9")
    assert "Cross out any pattern" in card.said
    card.press("Check", number="0.33")
    assert "treats the three as equal" in card.said


def test_a_result_waits_for_the_game_and_then_for_the_prediction_and_wakes_by_itself():
    lesson = p2.lesson(1)
    result, forecast = Remote(lesson.card("prices")), Remote(lesson.card("forecast"))
    assert result.said.startswith("Play first!")
    play(lesson)
    assert result.said.startswith("Predict first!")
    forecast.press("10 to 18")
    assert "You predicted: 10 to 18" in result.said
    assert "looking cost you 3 points. Your guesses won 32 and lost 1." in result.said
    assert "3 observed scored 31" in result.view["plot"]["alt"]


def test_a_pencil_stroke_sends_nothing_to_a_card():
    lesson = p2.lesson(2)
    card, sheet = Remote(lesson.card("timeline")), lesson.sheet(1)
    sent = len(card.received)
    sheet.guess("A4", "star")
    assert len(card.received) == sent


def test_a_prediction_stands_once_its_result_has_been_seen():
    card = Remote(p2.lesson(6).card("rule"))
    assert not card.view["panels"]
    card.press("Rings round the centre")
    card.press("Slanting stripes")
    restart()
    card = Remote(p2.lesson(6).card("rule"))
    assert card.view["chosen"] == "Rings round the centre"
    assert card.view["panels"]
    assert Remote(p2.lesson(6, attempt=2).card("rule")).view["chosen"] is None


@pytest.mark.parametrize("number", LESSONS)
def test_every_card_wakes_up_for_a_learner_who_works_through(number):
    lesson = work_through(number)
    views = {name: lesson.card(name).view() for name in activities(lesson.outline)}
    assert [name for name, view in views.items() if view.waiting] == []
    assert all(len(view.plot.alt) > 30 for view in views.values() if view.plot)


@pytest.mark.parametrize("number", LESSONS)
def test_every_card_copes_with_no_game_and_with_one_given_up_at_once(number):
    lesson = p2.lesson(number)
    cards = {name: Remote(lesson.card(name)) for name in activities(lesson.outline)}
    for name in set(cards) - {"reflection"}:
        assert cards[name].press("nonsense")
    for part in lesson.outline.parts:
        lesson.sheet(part.assignment.part).drop_out()
    for name, card in cards.items():
        if card.view["options"] and name != "table":
            assert card.press(card.view["options"][0]) is None
    asleep = {name for name, card in cards.items() if card.view["waiting"]}
    assert asleep <= {"triple", "calibration", "replication", "shared", "next"}


@pytest.mark.parametrize("number", LESSONS[:-1])
def test_boards_and_cards_show_the_same_for_two_patterns_that_agree(number):
    def shown(attempt, disguise):
        lesson = p2.lesson(number, attempt=attempt)
        for n, part in enumerate(lesson.outline.parts, 1):
            pattern = disguise(part.pattern, ["F6", *part.assignment.given])
            lesson.book.sheet(replace(part, pattern=pattern)).query("F6")
            yield Remote(lesson.board(n)).view
        for name in activities(lesson.outline):
            yield Remote(lesson.card(name)).view | {"owner": None}
        yield lesson.card("report").answer({"name": "Ada"})

    assert list(shown(1, lambda pattern, _: pattern)) == list(shown(2, twin))


def test_a_reflection_is_kept_replaced_and_limited():
    card = Remote(p2.lesson(1).card("reflection"))
    for words in ("First", "Second\r\nthoughts 环"):
        card.press(words=words)
    assert "5,000" in card.press(words="x" * 5001)
    restart()
    assert (
        Remote(p2.lesson(1).card("reflection")).view["fields"][0]["value"] == "Second\nthoughts 环"
    )


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: p2.lesson(12), "from 1 to 8"),
        (lambda: p2.lesson(["x"]), "from 1 to 8"),
        (lambda: p2.lesson(3).board(2), "has 1 pattern"),
        (lambda: p2.lesson("lineage").sheet(), "has 0 patterns"),
        (lambda: p2.lesson(1).card("scores"), "It has 'scoring'"),
        (lambda: p2.lesson(7).enter(None), "without brackets"),
        (lambda: p2.lesson(7).table(prior=[1]), "takes a dictionary"),
    ],
)
def test_a_slip_gets_a_sentence(call, sentence):
    with pytest.raises(p2.InputError, match=sentence):
        call()
