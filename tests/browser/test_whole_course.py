"""Three students do every lesson in one class: on a phone, in a browser tab and in a notebook."""

import re
from base64 import b64decode

from playwright.sync_api import expect

import patterns2_edu as p2
from patterns2_edu.lessons.lookup import shipped
from tests.browser.card import Card
from tests.browser.lesson_steps import do_step, end_step, in_view
from tests.browser.pages import fits, joined
from tests.lessons.learner import LESSONS


def check_layout(student):
    """The board and its question are in view together, and on a board step without scrolling."""
    assert fits(student.page)
    question, boards = (student.el.locator(each) for each in (".p2-lesson-card h2", ".p2-board"))
    if not boards.count() or student.button("Write a paper").count():
        return
    if student.el.locator(".p2-sheet, .p2-designer").count():
        assert in_view(student.el.locator(".p2-telling").first)
        assert in_view(boards.first)
        assert student.cell("A1").first.bounding_box()["width"] >= 44
        return
    board = boards.last if student.el.locator(".p2-to-pick").count() else boards.first
    top, box = question.bounding_box()["y"], board.bounding_box()
    free = student.page.viewport_size["height"] - student.el.locator("nav").bounding_box()["height"]
    assert box["y"] + box["height"] - top <= free, question.inner_text()


def report_of(student):
    with student.page.expect_download() as download:
        student.press("Download")
    page = download.value.path().read_text(encoding="utf-8")
    return re.sub('base64,(.*?)"', lambda picture: b64decode(picture[1]).decode(), page)


def test_each_gets_all_of_every_lesson_and_the_same_lab_report(page, lab, device, monkeypatch):
    monkeypatch.setenv("PATTERNS2_HOME", str(lab.saves))
    room = p2.host("Period 3")
    phone = joined(device(room.address, (360, 640)), "Ada")
    tab = joined(device(room.address, (1366, 768)), "Grace")
    notebook = lab.new(page, f"import patterns2_edu as p2\np2.join({room.address!r}, 'Emmy');")
    notebook.run(0)
    for number in LESSONS:
        lesson = shipped(number)
        room.teach(number, set=1)
        students = [phone, tab, Card(notebook.run(0, f"p2.lesson({number})"), ".p2")]
        for place, step in enumerate(lesson.steps, 1):
            for student in students:
                student.shows(f"Step {place} of {len(lesson.steps)}")
                if student in (phone, tab):
                    check_layout(student)
                do_step(student, lesson, step)
            end_step(room, step)
            for student in students if step.kind != "report" else ():
                expect(student.el.locator(".p2-asleep")).to_have_count(0)
                expect(student.el.get_by_text("The computer is working")).to_have_count(
                    0, timeout=120_000
                )
                student.press("Next")
        names = r"Ada|Grace|Emmy|(?<=Lab: )\w+ \w+"
        reports = [re.sub(names, "her", report_of(each)) for each in students]
        assert "I changed my mind." in reports[0]
        assert reports[0] == reports[1] == reports[2]
