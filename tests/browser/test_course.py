"""Lessons in JupyterLab, alone and in a class."""

import re

import nbformat
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.lab import Card
from tests.browser.pages import dashboard, fits, hand_in, joined, observe


def card(notebook, name):
    sources = [cell.source for cell in nbformat.read(notebook.path, 4).cells]
    return Card(notebook.run(sources.index(f'lesson.card("{name}")')))


def test_a_learner_alone_draws_predicts_reflects_and_downloads_her_report(page, lab):
    notebook = lab.open(page, "notebooks/04-many-patterns-fit.ipynb")
    board = Card(notebook.run(1))
    twins = card(notebook, "two grids")
    twins.shows("Play first!")
    observe(board, "A1", "B1")
    board.type("A1", "1" * 36)
    board.press("Hand in")
    board.press("Yes, hand in")
    twins.choose("Star")
    twins.cell("F6").last.click()
    twins.shows("33 cells to go")
    twins.choose("Circle")
    twins.button("Fill gaps").last.click()
    twins.shows("They differ in 1 cell")
    count = card(notebook, "count")
    count.press("Thousands")
    count.el.get_by_role("slider").press("End")
    count.shows("Just one grid fits")
    check = card(notebook, "last")
    check.press("One")
    check.shows("could break the rule")
    rules = card(notebook, "rules")
    rules.press("It shrank")
    expect(rules.el.get_by_role("img", name=re.compile("simple rules"))).to_be_visible()
    card(notebook, "reflection").el.get_by_role("textbox").press_sequentially("dd, <b>simple</b>")
    report = card(notebook, "report")
    report.fill("Your name", "Ada")
    with page.expect_download() as download:
        report.press("Download")
    assert download.value.suggested_filename == "lab-report-Ada.html"
    assert "dd, &lt;b&gt;simple" in download.value.path().read_text(encoding="utf-8")


def test_a_reflection_typed_after_a_restart_comes_back_and_so_does_a_note_left_in_its_box(
    page, lab
):
    start = "import patterns2_edu as p2\nlesson = p2.lesson(5)\nlesson.board()"
    notebook = lab.new(page, start, 'lesson.card("reflection")')
    board = Card(notebook.run(0))
    board.fill("Note", "Never added")
    board.press("Hand in")
    board.press("Yes, hand in")
    board.shows("“Never added”")
    stale = Card(notebook.run(1))
    notebook.restart()
    stale.fill("Your reflection", "Typed to nobody")
    notebook.command("notebook:run-all-cells")
    Card(notebook.cell(1)).shows("Saved.")
    expect(page.get_by_label("Your reflection")).to_have_value("Typed to nobody")


def test_a_teacher_starts_a_lesson_for_a_notebook_and_a_phone(page, lab, device):
    room = p2.host("Period 3")
    teacher, grace = dashboard(device, room), joined(device(room.address), "Grace")
    notebook = lab.open(page, "notebooks/03-the-experiment-that-decides.ipynb")
    ada = Card(notebook.run(1), ".p2")
    ada.press("Join my class")
    ada.fill("Join link", room.address)
    ada.press("Next")
    ada.fill("Your name", "Ada")
    ada.press("Join")
    teacher.choose("Play")
    teacher.choose("A lesson")
    teacher.el.get_by_role("combobox").select_option("Lesson 3: The experiment that decides")
    teacher.press("Start lesson")
    for student in (ada, grace):
        student.shows("You may query 5 more")
        hand_in(student, "")
    rivals = card(notebook, "rivals")
    rivals.cell("A4").first.press("Enter")
    rivals.shows("Only Folded survives")
    card(notebook, "useful").press("Yes: always try to get a no")
    teacher.press("Reveal")
    grace.el.get_by_text("Look back").click()
    grace.fill("Your reflection", "Copied or turned.")
    grace.shows("Saved.")
    assert fits(grace.page)
    teacher.press("Next round")
    expect(teacher.el.get_by_role("combobox")).to_have_value("Lesson 4: Many patterns fit")
    assert "Copied or turned." in repr(p2.debrief().reflections())
    assert "always try to get a no" in repr(p2.debrief().answers())
