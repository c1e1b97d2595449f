"""A teacher makes a 20-minute lesson in the editor. It yields each screen on the way."""

import re

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.pages import dashboard, go_to, joined
from tests.network.devices import teach

STRIPES = "111111222222" * 3


def open_shelf(teacher):
    go_to(teacher, "My lessons")
    teacher.shows("Each is one file")


def add_step(teacher, kind, minutes=0, **words):
    teacher.el.get_by_label("A new step").select_option(label=kind)
    teacher.press("Add step")
    form = teacher.el.locator(".p2-part")
    for label, text in words.items():
        form.get_by_label(label, exact=True).first.fill(text)
    if minutes:
        script = form.get_by_role("group", name="Your script", exact=True)
        script.get_by_role("button", name="Add one").click()
        script.get_by_label("Minutes").fill(str(minutes))
        script.get_by_label("What you do", exact=True).fill("Walk the room.")
    return form


def a_new_lesson(device):
    room = p2.host("Period 3")
    teacher = dashboard(device, room, (1280, 900))
    ada = joined(device(room.address), "Ada")
    open_shelf(teacher)
    yield "no lessons", teacher.el
    teacher.press("Start an empty one")
    teacher.fill("Title", "Stripes <b>")
    form = add_step(teacher, "Play a pattern", 12, Heading="Find the rule", Words="Query **two**.")
    teacher.shows("Still to do. Pattern 1")
    teacher.press("Teach it")
    teacher.shows("Mend this first")
    form.get_by_role("grid", name="Grid").locator("[data-cell=A1]").focus()
    teacher.page.keyboard.type(STRIPES)
    form.get_by_role("grid", name="Cells that").locator("[data-cell=A2]").click()
    teacher.shows("Ready to teach: 12 minutes")
    yield "a board", teacher.el
    add_step(teacher, "Write an answer", 4, Question="ما الذي غيّر رأيك؟")
    form = add_step(teacher, "Check: a question with a right answer", 4, Question="Is it proved?")
    for n, (words, reply) in enumerate([("Yes", "What of the rest?"), ("No", "Right.")], 1):
        answer = form.get_by_role("group", name=f"Answers to choose from, {n}")
        answer.get_by_label("Words").fill(words)
        answer.get_by_label("Reply").fill(reply)
    teacher.shows("Step 4: “The right answer” is not chosen yet.")
    form.get_by_label("The right answer").select_option(label="2. No")
    teacher.press("Move up")
    teacher.shows("Ready to teach: 20 minutes")
    yield "a question", teacher.el
    teacher.press("Preview")
    expect(teacher.el.get_by_role("dialog")).to_contain_text("Is it proved?")
    yield "a preview", teacher.el
    teacher.press("Close")
    teacher.press("Teach it")
    ada.shows("Step 1 of 4")
    room.step(2)
    ada.says("A2", "observed plus")
    yield "her student", ada.el
    room.reveal(force=True)
    room.step(4)
    ada.shows("ما الذي غيّر رأيك؟")
    yield "right to left", ada.el
    yield from _a_rubric_for_a_lesson_that_the_class_has_had(teacher, room)


def _a_rubric_for_a_lesson_that_the_class_has_had(teacher, room):
    [draft] = teach(room, "my lessons")["answer"]["lessons"]
    text = teach(room, "open lesson", name=draft["name"])["answer"]["text"]
    go_to(teacher, "Marking")
    teacher.button(re.compile("mark.* Stripes", re.IGNORECASE)).first.click()
    to_mark = teacher.el.locator(".p2-rubric-row strong")
    expect(to_mark).to_have_text(["Hypothesis", "Reflection"])
    teach(room, "use rubric", text=f'rubric = ["Confidence"]\n{text}')  # as another tab would
    expect(to_mark).to_have_text(["Confidence"])
    teach(room, "use rubric", text=text)
    teacher.page.reload()
    open_shelf(teacher)
    teacher.press("Stripes <b>")
    teacher.press("Rubric")
    form = teacher.el.get_by_role("region", name="Rubric")
    rows = form.get_by_role("heading", level=4)
    expect(rows).to_have_text(["1. Hypothesis", "2. Reflection"])
    teacher.shows("you mark it by these rows")
    yield "the usual rubric", teacher.el
    form.get_by_label("Revision").check()
    expect(form.get_by_label("Revision")).to_be_focused()
    form.get_by_label("Hypothesis").uncheck()
    form.get_by_label("Secure").last.fill("Explains the <i>odd</i> cell.")
    teacher.press("Write a row of your own")
    teacher.page.keyboard.type("Teamwork")
    form.get_by_label("Beginning").last.fill("Works alone.")
    form.get_by_label("Developing").last.fill("Shares results.")
    teacher.shows("Rubric row 3: “Secure” is empty.")
    yield "a row of her own", teacher.el
    form.get_by_label("Secure").last.fill("Builds on another's idea.")
    form.get_by_role("button", name="Move up").last.click()
    teacher.page.keyboard.press("Enter")
    form.get_by_role("button", name="Remove").last.click()
    teacher.press("Undo")
    expect(rows).to_have_text(["1. Your own row", "2. Reflection", "3. Revision"])
    teacher.press("Mark this class by these rows")
    teacher.shows("you mark it by these rows")
    [column] = teach(room, "mark grid")["answer"]["columns"]
    assert [(row["name"], row["levels"]["secure"]) for row in column["task"]["rubric"][::2]] == [
        ("Teamwork", "Builds on another's idea."),
        ("Revision", "Explains the <i>odd</i> cell."),
    ]
