"""The marking screen: a student's lesson, one question across the class, and handing back."""

import re

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.pages import dashboard, go_to
from tests.classroom.marking.lesson_two import NAMES, over_http

LAPTOP = (1366, 768)


def start_marking(teacher):
    """Opens lesson 2 from the Marking panel, and waits until a row has the keyboard."""
    go_to(teacher, "Marking")
    teacher.button(re.compile("mark.* Lesson 2", re.IGNORECASE)).first.click()
    expect(teacher.el.locator(".p2-current-row")).to_be_focused()
    return teacher


def is_on(teacher, name):
    menu = teacher.el.get_by_label("Student", exact=True)
    expect(menu.locator("option:checked")).to_contain_text(name)


def marking(device):
    room = p2.host("Period 3")
    ada = over_http(room, NAMES[:3])[NAMES[0]]
    room.enrol("Zoe Absent")
    teacher = start_marking(dashboard(device, room, LAPTOP))
    keys = teacher.page.keyboard
    keys.type("323You kept what worked. Where would you test next?")
    teacher.shows("Saved.")
    yield "a comment", teacher.el
    keys.press("Enter")
    teacher.shows("Used before")
    yield "earlier comments", teacher.el
    teacher.el.get_by_label("Hide names").check()
    teacher.el.get_by_label("What to read").select_option(label="Reflection")
    expect(teacher.el.locator(".p2-marking")).not_to_contain_text(re.compile("Ada|Ben|Zoe"))
    expect(teacher.el.locator(".p2-across-row")).to_have_count(4)
    yield "one question, with names hidden", teacher.el
    teacher.el.get_by_label("Hide names").uncheck()
    teacher.el.get_by_label("What to read").select_option(label="Whole lesson")
    teacher.press("Hand back 1")
    teacher.shows("Hand back to 1 student?")
    yield "handing back", teacher.el
    teacher.press("Yes, hand back")
    teacher.shows("Handed back to 1 student.")
    teacher.press("Pages to hand back")
    with teacher.page.expect_download() as pages:
        teacher.press("One file to print")
    assert "Where would you test next?" in pages.value.path().read_text(encoding="utf-8")
    teacher.shows("Period-3-lesson-2-pages-to-hand-back.html is in your downloads.")
    yield "pages to hand back", teacher.el
    teacher.press("Close")
    ada.ask("/seat", {"type": "reply to feedback", "lesson": 2, "text": "<b>The corner</b>"})
    ada.on_step("press", step="reflection", values={"words": "I have thought again."})
    teacher.press("Student before")
    teacher.shows("<b>The corner</b>")
    teacher.shows("This work has changed since you marked it.")
    yield "a reply, and changed work", teacher.el
    teacher.press("Keep this mark")
    expect(teacher.button("Keep this mark")).to_be_hidden()
    teacher.el.get_by_label("Student", exact=True).select_option(label="Zoe Absent · No work")
    teacher.shows("No work has come in.")
    yield "no work", teacher.el
