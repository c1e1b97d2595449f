"""Every lesson in a class: on a phone, on a laptop and in a notebook, with the same lab report."""

import re
from base64 import b64decode

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from patterns2_edu.lessons.lookup import shipped
from tests.browser.accessibility import faults_on
from tests.browser.card import Card
from tests.browser.lesson_steps import PatientPupil, do_step, end_step, in_the_seat_of, send_step
from tests.browser.pages import by_code, fits, joined, seat_code
from tests.lessons.learner import LESSONS

BOXES = """(el) => {
  const all = (what) => [...el.querySelectorAll(what)];
  const shown = (what) => all(what).filter((each) => each.checkVisibility());
  const box = (each) => each?.getBoundingClientRect().toJSON();
  return {
    is_lab: shown("button").some((each) => each.textContent === "Write a paper"),
    is_played_on: all(".p2-sheet, .p2-designer").length > 0,
    board: box(all(".p2-board")[0]),
    board_to_pick: all(".p2-to-pick").length && box(all(".p2-board").pop()),
    prompt: box(all(".p2-step-intro")[0]),
    cell: box(shown("[data-cell=A1]")[0]),
    question: box(all(".p2-lesson-card h2")[0]),
    nav: box(all("nav")[0]),
  };
}"""


def first_steps(*keys):
    """Returns the lesson and id of each step that is the course's first with its `keys`."""
    first = {}
    for number in LESSONS:
        for step in shipped(number).steps:
            first.setdefault(tuple(getattr(step, key, None) for key in keys), (number, step.id))
    return set(first.values())


def check_layout(student):
    """The board and its question are in view together, and on a board step without scrolling."""
    assert fits(student.page)
    box, height = student.el.evaluate(BOXES), student.page.viewport_size["height"]
    if not box["board"] or box["is_lab"]:
        return
    if box["is_played_on"]:
        for each in (box["prompt"], box["board"]):
            assert 0 <= each["top"] < each["bottom"] <= height
        assert box["cell"]["width"] >= 44
    else:
        needed = (box["board_to_pick"] or box["board"])["bottom"] - box["question"]["top"]
        assert needed <= height - box["nav"]["height"]


def wait_for_results(student):
    expect(student.el.locator(".p2-asleep")).to_have_count(0)
    expect(student.el.get_by_text("The computer is working")).to_have_count(0, timeout=120_000)


def check_same_report(student, pupil):
    """The lab report from the student's screen is that of a classmate who used no browser."""
    with student.page.expect_download() as download:
        student.press("Download")
    shown = download.value.path().read_text(encoding="utf-8")
    sent = pupil.answer("download", name="Grace")["answer"]["text"]
    assert "I changed my mind." in shown
    assert nameless(shown) == nameless(sent)


def nameless(report):
    report = re.sub('base64,(.*?)"', lambda picture: b64decode(picture[1]).decode(), report)
    return re.sub(r"Ada|Grace|Emmy|(?<=Lab: )\w+ \w+", "her", report)


@pytest.mark.parametrize("number", LESSONS)
def test_each_step_works_on_a_phone_fits_a_laptop_and_has_no_violation(number, device):
    room, lesson = p2.host("Period 3"), shipped(number)
    room.teach(number, set=1)
    grace = PatientPupil(room.address).join("Grace")
    phone = joined(device(room.address, (360, 640)), "Ada")
    laptop = by_code(device(room.address, (1366, 768)), seat_code(room, "Ada"))
    new_looks = first_steps("kind", "shows", "until", "loop")

    def screens():
        """Yields each kind of step and of result, before it is done and after."""
        for place, step in enumerate(lesson.steps, 1):
            for each in (phone, laptop):
                each.shows(f"Step {place} of {len(lesson.steps)}")
                check_layout(each)
            is_new = (number, step.id) in new_looks
            if is_new and step.kind not in ("read", "result", "slider", "report"):
                yield step.id, phone.el
            do_step(phone, lesson, step)
            send_step(grace, lesson, step)
            end_step(room, step)
            wait_for_results(phone)
            if is_new:
                yield f"{step.id}, done", phone.el
            if step.kind != "report":
                phone.press("Next")
                grace.skip_to(place + 1)

    assert faults_on(screens()) == ""
    check_same_report(phone, grace)


def test_a_notebook_shows_every_step_of_one_classs_course_and_works_each_kind(page, lab):
    room = p2.host("Period 3")
    grace = PatientPupil(room.address).join("Grace")
    notebook = lab.new(page, f"import patterns2_edu as p2\np2.join({room.address!r}, 'Emmy');")
    notebook.run(0)
    script, new_kinds = in_the_seat_of(room, "Emmy"), first_steps("kind", "until")
    for number in LESSONS:
        lesson = shipped(number)
        room.teach(number, set=1)
        emmy = Card(notebook.run(0, f"p2.lesson({number})"), ".p2")
        for place, step in enumerate(lesson.steps, 1):
            emmy.shows(f"Step {place} of {len(lesson.steps)}")
            if is_new := (number, step.id) in new_kinds:
                do_step(emmy, lesson, step)
                send_step(grace, lesson, step)
            elif not getattr(step, "shows", None):  # a result can take the computer many seconds
                for each in (script, grace):
                    send_step(each, lesson, step)
            end_step(room, step)
            if step.kind == "report":
                break
            wait_for_results(emmy)
            if is_new:
                emmy.press("Next")
            else:
                script.skip_to(place + 1)
            grace.skip_to(place + 1)
        check_same_report(emmy, grace)
