"""The gradebook's dialog: a plain sheet by keyboard, and a platform's export filled in."""

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.pages import dashboard, go_to
from tests.reports.gradebook.marked_class import cells, changes
from tests.reports.gradebook.platform_exports import CANVAS


def gradebook(device):
    room = p2.host("Period 3")
    room.enrol("Ada Okafor\nBen Singh\nÉmile Roy\nZoe Wu")
    levels = dict.fromkeys(("Hypothesis", "Revision", "Reflection"), "secure")
    room.mark("Ada Okafor", 2, levels, "Where next?")
    room.mark("Ben Singh", 2, {"Revision": "developing"})
    teacher = dashboard(device, room, (1366, 768))
    keys, box = teacher.page.keyboard, teacher.el.get_by_role("dialog", name="Gradebook")
    go_to(teacher, "Marking")
    teacher.button("Gradebook").press("Enter")
    teacher.shows("It has 1 mark for 4 students.")
    yield "the gradebook", teacher.el

    box.get_by_label("Make it for").select_option(label="Moodle")
    teacher.shows("this class has no list with ids")
    yield "a gradebook that needs an export", teacher.el

    box.get_by_label("Make it for").select_option(label="Canvas")
    export = CANVAS.replace("Lesson 2", "Lab report")
    file = {"name": "8B.csv", "mimeType": "text/csv", "buffer": export.encode()}
    box.get_by_label("Your platform's export").set_input_files(file)
    teacher.shows("Choose a column for Lesson 2.")
    box.get_by_label("Column for Lesson 2").select_option(label="Lab report (72)")
    teacher.shows("Lesson 2 is in the column “Lab report”.")
    yield "an export that is filled in", teacher.el

    box.get_by_label("Secure").fill("x")
    keys.press("Tab")
    teacher.shows("Type a number for Secure")
    box.get_by_label("Secure").fill("4,5")
    with teacher.page.expect_download() as download:
        teacher.button("Download").press("Enter")
    assert download.value.suggested_filename == "Period 3 - marks for Canvas.csv"
    filled = cells(download.value.path().read_text("utf-8"))
    assert changes(cells(export), filled) == {(3, "Lab report (72)"): "9"}

    keys.press("Escape")
    expect(teacher.button("Gradebook")).to_be_focused()
    keys.press("Enter")
    expect(box.get_by_label("Make it for")).to_have_value("canvas")
    expect(box.get_by_label("Secure")).to_have_value("4.5")
