"""A whole lesson: the shipped notebooks in two kernels, two phones and the projector."""

import json
import re

from playwright.sync_api import expect

from tests.browser.card import Card
from tests.browser.pages import (
    ANSWERS,
    LAPTOP,
    fits,
    go_to,
    hand_in,
    joined,
    manage,
    observe,
    screen,
)
from tests.network.devices import needs_lan
from tests.network.servers import LAN
from tests.waiting import wait_for


def saved(notebook):
    """The notebook on disk, with every widget's traits, as nbclient would keep them."""
    state = "{'text/plain': 'Traits are kept', 'all/traits': str(Widget.get_manager_state())}"
    traits = notebook.run_below(1, f"from ipywidgets import Widget\ndisplay({state}, raw=True)")
    expect(traits.locator(".jp-OutputArea")).to_contain_text("Traits are kept")
    notebook.command("docmanager:save")
    cells = json.loads(notebook.path.read_text(encoding="utf-8"))["cells"]
    assert "version_major" in str(cells[2]["outputs"])
    return json.dumps(cells)


@needs_lan
def test_a_teacher_a_notebook_and_two_phones_play_two_rounds(page, new_page, lab, device):
    notebook = lab.open(page, "notebooks/teacher.ipynb")
    teacher = Card(notebook.run(1), ".p2-remote")
    go_to(teacher, "Invite")
    teacher.press("Open to the network")
    teacher.shows("Connection check: waiting")
    link = teacher.el.locator(".p2-link").inner_text()
    assert link.startswith(LAN)

    sam, other_sam = (joined(device(f"http://{link}"), "Sam") for _ in range(2))
    other_sam.shows("You are in, Sam (2)")
    projector = screen(device(f"http://{link}/projector", LAPTOP))
    students = lab.open(new_page, "notebooks/student.ipynb")
    ada = Card(students.run(1), ".p2-remote")
    ada.fill("Join link", link)
    ada.press("Next")
    ada.fill("Your name", "Ada")
    ada.press("Join")
    projector.shows("3 scientists here")

    teacher.choose("Design")
    teacher.type("A1", ANSWERS)
    teacher.press("Start the round")
    observe(sam, "A1", "B1")
    sam.says("B1", "observed plus")
    other_sam.says("B1", "blank")
    students.run(4)
    students.run(6, 'sheet.guess("C1", "star")\nsheet.note("Stars next")\nsheet.query("C1")')
    students.scroll_to(1)
    ada.says("C1", "observed dots, prediction failed, expected star")
    go_to(teacher, "Wall")
    expect(teacher.el.locator(".p2-mini")).to_have_count(0)
    teacher.press("Uncover the wall")
    teacher.shows("Stars next")

    # Neither restart disturbs the class, and one cell brings each screen back.
    for each in (notebook, students):
        each.restart()
    hand_in(sam)
    teacher = Card(notebook.run(1), ".p2-remote")
    teacher.shows("1 of 3 finished")
    teacher.choose("Design")
    teacher.shows("The pattern is covered")
    ada = Card(students.run(1), ".p2-remote")
    ada.says("C1", "observed dots, prediction failed")
    hand_in(ada, "*" * 36)
    projector.shows("2 of 3 finished")
    teacher.press("Reveal (1 unfinished)")
    teacher.shows("1 sheet is unfinished")
    teacher.press("Yes, reveal")
    sam.shows("34 points")
    ada.shows("−19 points")
    other_sam.shows("provisional")
    projector.shows("2 × the gap (best 34, worst −19) = 106")
    expect(projector.el).not_to_contain_text("Ada")
    teacher.choose("Names")
    teacher.el.get_by_text("Choose failed predictions").click()
    teacher.el.get_by_role("checkbox").check()
    projector.shows("Ada predicted star at C1")
    projector.shows("Stars next")

    teacher.press("Next round")
    teacher.el.get_by_label("Scoring").select_option("mosaic")
    teacher.press("Start the round")
    for student in (sam, other_sam, ada):
        student.shows("36 points left")
        observe(student, "D4")
        hand_in(student, "")
    manage(teacher, "Ada")
    teacher.el.get_by_text("Seat code").click()
    code = teacher.el.locator(".p2-code").inner_text().replace(" ", "")
    teacher.press("Close")
    teacher.press("Reveal")
    ada.shows("0 points")
    projector.shows("best 0 = 0")
    assert fits(sam.page)

    with page.context.expect_page() as opened:
        teacher.press("Own tab")
    screen(opened.value).shows("Round 2")
    key = opened.value.evaluate("Object.values(sessionStorage)[0]").strip('"')
    wait_for(lambda: "#" not in opened.value.url)
    assert len(key) > 20
    assert not re.search(rf"{key}|{code}|\bSam\b", saved(notebook) + saved(students))

    teacher.press("Stop for today")
    teacher.press("Yes, stop")
    for each in (teacher, sam, ada, projector):
        each.shows("This room is closed")


def test_a_notebook_keeps_its_draft_until_the_server_is_back(page, lab):
    notebook = lab.new(
        page,
        "import patterns2_edu as p2\nroom = p2.host('A')\nroom.start_round(p2.puzzle(1))\n"
        "sheet = p2.join(room.address, 'Ada').sheet()\nsheet",
        "import psutil\nfrom patterns2_edu.network import process\n"
        "psutil.Process(process.find().pid).kill()",
        "p2.host('A');",
    )
    sheet = Card(notebook.run(0), ".p2-remote")
    sheet.says("A1", "blank")
    notebook.run(1)
    sheet.shows("Connection lost")
    sheet.type("A1", "44")
    sheet.says("B1", "pencilled star")
    notebook.run(2)
    expect(sheet.el.locator(".p2-banner")).to_be_empty()
    wait_for(lambda: "B1" in notebook.run(2, "sorted(sheet.guesses)").inner_text())
