"""A conference's screens in turn. Each tour yields a name and the element to look at."""

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.pages import arrive, dashboard, go_to, joined, screen
from tests.network.devices import teach

PROJECTOR = (1280, 720)
SEED = 5
"""With it, the instruments start from A1."""


def corner(row, column):
    return max(row, column)


def query(card, *cells):
    for cell in cells:
        card.cell(cell).click()
    card.press(f"Query {len(cells)} cell{'s' * (len(cells) > 1)}")


def publish(card, title, *tools):
    for tool in tools:
        card.press(tool)
    card.fill("Your hypothesis, in words", title)
    card.page.keyboard.press("Enter")
    expect(card.button("Write a paper")).to_be_visible()


def open_paper(card, number):
    card.choose("Journal")
    card.el.get_by_role("button").filter(has_text=f"Paper {number} ").click()
    return card.el.get_by_role("dialog")


def rivals(room):
    """Three other labs, each with a paper."""
    ideas = {
        "Each column has one symbol": lambda row, column: column,
        "Each row has one symbol": lambda row, column: row,
        "L shapes spread out from A1": corner,
    }
    labs = [p2.join(room.address, name, remember=False).lab() for name in ("Wu", "Emmy", "Rosa")]
    for lab, (title, rule) in zip(labs, ideas.items(), strict=True):
        lab.publish(title, {c: rule(c.row, c.column) for c in p2.CELLS if c not in lab.reach})
    return labs


def in_a_class(device):
    room = p2.host("Period 3")
    teacher, wall = dashboard(device, room), screen(device(room.projector, PROJECTOR))
    ada = joined(device(room.address, (360, 640)), "Ada")
    go_to(teacher, "New game")
    teacher.choose("A conference")
    yield "starting", teacher.el
    room.start_conference(corner, seed=SEED)
    ada.shows("Tap a plain cell")
    yield "a lab", ada.el
    query(ada, "A1", "B1")
    ada.says("B1", "plus, only us")
    yield "readings", ada.el
    ada.press("Write a paper")
    publish_button = ada.button("Publish")
    ada.press("Repeat across")
    ada.press("Repeat down")
    ada.el.get_by_text("Readings shown: 2").click()
    expect(publish_button).to_be_visible()
    yield "writing", ada.el
    publish(ada, "Circles and pluses take turns")
    wu, emmy, _ = rivals(room)
    wall.shows("4 papers")
    yield "projector", wall.el
    teacher.shows("Approve all 4")
    teacher.el.get_by_text("The labs, and their credit").click()
    yield "chairing", teacher.el
    wu.replicate(wu.journal[0], "C1")
    ada.shows("Your paper 1 is refuted")
    yield "a surprise", ada.el
    teacher.press("Bring the next cells now")
    ada.shows("1 query")
    ada.choose("Journal")
    ada.choose("All")
    yield "journal", ada.el
    paper = open_paper(ada, 2)
    paper.locator(".p2-upcoming").first.click()
    yield "a paper", ada.el
    paper.get_by_role("button", name="Book a test").click()
    ada.shows("Booked a test of paper 2")
    ada.press("Close")
    emmy.query(emmy.reach[-1])
    teach(room, "approve titles", conference=1, papers=[1, 2, 3, 4])
    ada.choose("The class")
    yield "belief", ada.el
    for wave in range(2, 5):
        teach(room, "widen", conference=1, wave=wave)
    wall.shows("Better instruments!")
    yield "projector, later", wall.el
    teacher.press("Close the conference")
    yield "closing", teacher.el
    teacher.press("Close, and keep the secret")
    ada.shows("Nature keeps her secret")
    wall.shows("Nature keeps her secret")
    yield "unrevealed", ada.el
    teacher.press("Reveal the pattern")
    teacher.press("Yes, reveal")
    wall.shows("to win")
    yield "projector, revealed", wall.el
    ada.shows("to win")
    yield "revealed", ada.el
    room.start_conference(corner, seed=SEED, lab_size=2, noise=0.2)
    ada.shows("Choose your lab")
    yield "choosing", ada.el
    ada.press("Start a new lab")
    for _ in range(2):
        query(ada, "A1")
    ada.shows("of 2")
    yield "noise", ada.el


def at_an_event(device):
    event = p2.event("Open day")
    host, wall = dashboard(device, event), screen(device(event.projector, PROJECTOR))
    host.choose("Conference")
    yield "event, starting", host.el
    host.press("Start the conference")
    host.shows("0 labs")
    ada = arrive(device(event.address))
    ada.press("Hand in")
    ada.press("Yes, hand in")
    expect(ada.button("Join the conference")).to_be_visible()
    yield "event, between puzzles", ada.el
    ada.press("Join the conference")
    ada.press("Write a paper")
    ada.type("A1", "1")
    publish(ada, "All circles", "Repeat across", "Repeat down")
    yield "event, a lab", ada.el
    wall.shows("published paper 1")
    yield "event, projector", wall.el
    host.shows("All circles")
    yield "event, chairing", host.el
