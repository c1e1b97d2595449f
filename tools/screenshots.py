"""Remakes the manual's screenshots in real JupyterLab: `python -m tools.screenshots`."""

import os
import random
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

import patterns2_edu as p2
from benchmarks.event_load import visit
from patterns2_edu.site.build import build
from tests.browser.card import Card
from tests.browser.chromium import launch
from tests.browser.conference_tour import in_a_class
from tests.browser.jupyterlab import running_lab
from tests.browser.led_lesson_tour import lesson_two
from tests.browser.marking_tour import marking
from tests.browser.pages import observe, screen, state
from tests.browser.site_tour import loaded
from tests.browser.web_host import hosted
from tests.network.servers import ON_LOOPBACK

IMAGES = Path(__file__).parent.parent / "docs" / "images"
# Not a catalogue puzzle, so the manual gives none away.
GRID = "::oo:: :+**+: o*++*o o*++*o :+**+: ::oo::"
ROUND = f"""import patterns2_edu as p2
game = p2.Round("{GRID}")
sheet = game.join("Ada")
sheet.query("A1", "C1", "B2:C2", "A3:C3")
for cells, symbol in [("B1 F1 A2 F2", ":"), ("D1 E1 F3", "o"), ("E2 D3 C4", "+"), ("D2 E3", "*")]:
    sheet.guess(cells, symbol)
sheet.note("Maybe the right half mirrors the left.")
sheet.query("E1", "E3")
sheet"""


def shoot(card: Any, name: str) -> None:
    """Save a picture of a card in the manual, with no focus ring or pointer on it."""
    card.el.evaluate("() => document.activeElement.blur()")
    card.page.mouse.move(0, 0)
    card.el.screenshot(path=IMAGES / f"{name}.png", animations="disabled")


def play_a_class(room: p2.Classroom) -> None:
    """Play a round with twelve simulated teams, who guess better the more that they observe."""
    dice, pattern = random.Random(4), p2.Pattern.parse(GRID)
    room.start_round(pattern, p2.Rules(minutes=12))
    for team in range(1, 13):
        sheet, seen = p2.join(room.address, f"Team {team}").sheet(), dice.randint(4, 20)
        sheet.query(dice.sample(p2.CELLS, seen))
        sheet.guess(
            {c: s if dice.random() < 0.4 + seen / 25 else "dots" for c, s in pattern.items()}
        )
        if team % 4:
            sheet.hand_in()


def shoot_class(browser: Any, folder: str) -> None:
    os.environ.update(ON_LOOPBACK, PATTERNS2_HOME=folder)
    room = p2.host("Period 3")
    try:
        play_a_class(room)
        page = browser.new_page(viewport={"width": 960, "height": 540})
        page.goto(f"{room.address}/teacher#{room.connection.key}")
        screen(page).shows("9 of 12 finished")
        shoot(Card(page.locator("main"), ".p2-dashboard"), "dashboard")
        room.reveal(force=True)
        page.goto(room.projector)
        screen(page).choose("Observations")
        shoot(screen(page), "projector")
    finally:
        room.stop()


def shoot_lesson(browser: Any, folder: str) -> None:
    def device(address: str, size: tuple[int, int]) -> Any:
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True)
        page.goto(address)
        return page

    stops = {"leading": (lesson_two, "camps"), "conference": (in_a_class, "projector, later")}
    stops["marking"] = marking, "a comment"
    for picture, (tour, stop) in stops.items():
        os.environ["PATTERNS2_HOME"] = str(Path(folder, picture))
        try:
            page = next(el.page for name, el in tour(device) if name == stop)
            page.screenshot(path=IMAGES / f"{picture}.png", animations="disabled")
        finally:
            p2.host("Period 3").stop()


def shoot_event(browser: Any) -> None:
    event = p2.event("Open day")
    try:
        for number in range(9):
            visit(event.address, random.Random(number))
        page = browser.new_page(viewport={"width": 960, "height": 540})
        page.clock.install()
        event.connection.ask({"type": "admit", "address": True})
        page.goto(event.projector)
        screen(page).shows("A pattern is hidden")
        page.clock.run_for(40_000)
        shoot(screen(page), "event")
    finally:
        event.stop()


def shoot_site(browser: Any, folder: str) -> None:
    build(site := Path(folder, "site"), [], print)
    with hosted(site) as host:
        page = browser.new_page(viewport={"width": 900, "height": 620})
        page.goto(host.url)
        loaded(page)
        page.screenshot(path=IMAGES / "site.png")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        running_lab(Path(folder)) as lab,
    ):
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 1500})
        notebook = lab.new(page, ROUND, "sheet.hand_in(); game.reveal();", 'p2.Designer("Tuesday")')
        sheet = Card(notebook.run(0))
        sheet.cell("C4").click()
        sheet.cell("A6").click()
        shoot(sheet, "sheet")
        sheet.type("A4", "o*++*o:+**+:*:oo:*")
        notebook.run(1)
        sheet.shows("the reveal")
        shoot(sheet, "reveal")
        sheet.press("Replay")
        sheet.shows("Your story")
        shoot(sheet, "replay")
        designer = Card(notebook.run(2))
        designer.press("Brush")
        designer.press("Both mirrors")
        designer.type("B1", "*o")
        designer.type("A2", "*+o")
        designer.type("B3", "o:")
        designer.shows("8 cells left")
        shoot(designer, "designer")
        rivals = Card(notebook.run_below(2, 'p2.lesson(3).card("rivals")'))
        rivals.cell("C3").first.click()
        rivals.shows("pass or fail together")
        shoot(rivals, "card")
        idea = 'game = p2.play(9)\ngame.query("A1:C1")\ngame'
        sheet = Card(notebook.run_below(3, idea))
        state(sheet, "Each column is one symbol", "Repeat across", "Repeat down")
        observe(sheet, "E2", "B4", "D5")
        sheet.shows("A surprise!")
        shoot(sheet, "surprise")
        shoot_class(page.context.browser, folder)
        shoot_event(page.context.browser)
        shoot_lesson(page.context.browser, folder)
        shoot_site(page.context.browser, folder)


if __name__ == "__main__":
    main()
