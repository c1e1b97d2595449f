"""A lesson ends with one thing to hand in, and it is the thing that collecting takes."""

import zipfile

import patterns2_edu as p2
from tests.lessons.learner import play
from tests.notebook.widget_driver import OnLesson


def main_button(card, name):
    return card.on_step("press", values={"press": card.view["main"], "name": name})


def test_the_last_cards_main_button_gives_the_file_that_is_collected(tmp_path):
    play(lesson := p2.lesson(4, set=3))
    file = main_button(OnLesson(lesson.card("report")), "Ada")["answer"]
    with zipfile.ZipFile(bundle := tmp_path / "homework.zip", "w") as handed_in:
        handed_in.writestr(file["name"], file["text"])
        handed_in.write(lesson.lab_report(tmp_path / "grace", "Grace"), "grace.html")
    told = p2.host("Period 3").collect(bundle)
    assert (len(told.collected), len(told.skipped)) == (1, 1)
    assert "It is a lab report" in told.skipped[0].text
    assert "Save my work" in told.skipped[0].text


def test_a_lesson_in_which_she_has_done_nothing_gives_no_file():
    play(p2.lesson(4, set=3))
    blank = OnLesson(p2.lesson(4).card("report"))
    for reply in (main_button(blank, "Ada"), blank.do("save work", name="Ada")):
        assert "nothing to save" in reply["refusal"]["text"]
        assert not reply.get("answer")
