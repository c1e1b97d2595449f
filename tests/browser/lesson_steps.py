"""A lesson's player, worked as a person would."""

from playwright.sync_api import expect

from patterns2_edu.game.grid import marks
from tests.browser.pages import hand_in, observe, state
from tests.lessons.learner import DESIGN, presses
from tests.network.devices import teach


def do_step(student, lesson, step):
    """She leaves F6 wrong on every sheet."""
    student.shows(f"Step {lesson.index(step.id) + 1} of {len(lesson.steps)}")
    if step.kind == "board":
        _play(student, step, marks(lesson.part(step.pattern).pattern))
    elif step.kind == "conference":
        expect(student.button("Write a paper")).to_be_visible()
        return
    elif step.kind == "twins":
        student.choose("Star")
        student.button("Fill gaps").last.click()
    elif step.kind == "write":
        student.fill("Your reflection", "I changed my mind.")
        student.page.keyboard.press("Tab")
    else:
        if step.kind == "design" and step.paints:
            student.type("A1", marks(DESIGN))
        for label, fields in presses(step):
            _press(student, step, label, fields)
    expect(student.button("Skip")).to_have_count(0)


def end_step(room, step):
    """What the teacher does once they have all done it."""
    if step.kind == "conference":
        teach(room, "adjourn", conference=1, reveal=True)
    elif getattr(step, "until", "") == "finished":
        room.reveal()


def _play(student, step, answers):
    if step.until == "supposed":
        student.type("F5", "*")
        state(student, "A star comes last")
    elif step.until == "drawn":
        student.type("A1", "o+:" * 12)
        state(student, "Columns")
    elif step.until != "finished":
        observe(student, "D4")
    else:
        observe(student, "E5")
        hand_in(student, answers[:35] + ("*" if answers[35] == "o" else "o"))


def _press(student, step, label, fields):
    card = student.el.locator(".p2-lesson-card")
    if step.kind == "rivals" and label != "Next case":
        student.cell(label).last.click()
        student.shows("survives")
        return
    button = card.get_by_role("button", name=label, exact=True)
    expect(button).to_be_visible()
    for value in fields.values():
        if (radio := card.locator(f'input[value="{value}"]')).count():
            radio.check()
        elif (menu := card.locator(f'select:has(option[value="{value}"])')).count():
            menu.select_option(value)
        else:
            card.get_by_role("textbox").fill(value)
    button.click()
    expect(card.locator("[aria-disabled=true]")).to_have_count(0)
    if label == "Next case":
        expect(button).to_have_count(0)


def in_view(locator):
    box, height = locator.bounding_box(), locator.page.viewport_size["height"]
    return box["y"] >= 0 and box["y"] + box["height"] <= height
