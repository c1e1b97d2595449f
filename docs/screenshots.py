"""Remakes the manual's screenshots in real JupyterLab: `python -m docs.screenshots`."""

import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.lab import Card, running_lab

# Not a catalogue puzzle, so the manual gives none away.
ROUND = """import patterns2_edu as p2
game = p2.Round("::oo:: :+**+: o*++*o o*++*o :+**+: ::oo::")
sheet = game.join("Ada")
sheet.query("A1", "C1", "B2:C2", "A3:C3")
for cells, symbol in [("B1 F1 A2 F2", ":"), ("D1 E1 F3", "o"), ("E2 D3 C4", "+"), ("D2 E3", "*")]:
    sheet.guess(cells, symbol)
sheet.note("Maybe the right half mirrors the left.")
sheet.query("E1", "E3")
sheet"""


def shoot(card: Any, name: str) -> None:
    card.el.evaluate("() => document.activeElement.blur()")
    card.page.mouse.move(0, 0)
    card.el.screenshot(path=Path(__file__).with_name(f"{name}.png"), animations="disabled")


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        running_lab(Path(folder)) as lab,
    ):
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 900})
        notebook = lab.new(page, ROUND, "sheet.hand_in(); game.reveal();", 'p2.Designer("Tuesday")')
        sheet = Card(notebook.run(0))
        sheet.cell("C4").click()
        sheet.cell("A6").click()
        shoot(sheet, "sheet")
        sheet.type("A4", "o*++*o:+**+:*:oo:*")
        notebook.run(1)
        sheet.shows("the reveal")
        shoot(sheet, "reveal")
        designer = Card(notebook.run(2))
        designer.choose("Both mirrors")
        designer.type("B1", "*o")
        designer.type("A2", "*+o")
        designer.type("B3", "o:")
        designer.shows("8 cells left")
        shoot(designer, "designer")


if __name__ == "__main__":
    main()
