"""The pages of a class, worked as a person would."""

from tests.browser.lab import Card
from tests.games import TEXT

LAPTOP = (1280, 720)
ANSWERS = "".join(TEXT.split())


def screen(page):
    return Card(page.locator("body"), "main")


def joined(page, name):
    phone = screen(page)
    phone.fill("Your name", name)
    phone.press("Join")
    phone.shows("My seat")
    return phone


def dashboard(device, room):
    return screen(device(f"{room.address}/teacher#{room.line.key}", LAPTOP))


def observe(card, *cells):
    card.choose("Mark")
    for cell in cells:
        card.cell(cell).click()
    card.press(f"Query {len(cells)} cell{'s' * (len(cells) > 1)}")


def hand_in(card, keys=ANSWERS):
    card.type("A1", keys)
    card.press("Hand in")
    card.press("Yes, hand in")
    card.shows("Handed in")


def manage(teacher, name):
    teacher.el.locator(".p2-pupil").filter(has=teacher.page.get_by_text(name, exact=True)).click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
