"""How soon the dashboard's wall of 30 sheets appears in real JupyterLab, beside stock Buttons.

.venv/bin/python -m benchmarks.wall_speed
"""

import argparse
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch
from tests.browser.jupyterlab import running_lab

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
IMPORTS = "import anywidget, ipywidgets as w, patterns2_edu as p2"
CLASS = """
room = p2.host("Period {run}")
room.start_round(p2.puzzle(3))
for n in range(30):
    seat = p2.join(room.address, f"Student {{n}}", remember=False)
    sheet = seat.sheet()
    sheet.query(p2.CELLS[n % 3 :: 3])
    sheet.guess(p2.puzzle(1 + n % 12).pattern)
    sheet.note("The left half mirrors the right half.")
    seat.connection.hang_up()  # students are not in their teacher's kernel
"""
BUTTONS = """
def grid():
    buttons = [w.Button(description=c, layout={"width": "20px"}) for c in p2.CELLS]
    return w.GridBox(buttons, layout={"grid_template_columns": "repeat(6, 22px)"})
w.HBox([grid() for _ in range(30)], layout={"flex_flow": "row wrap"})
"""


def timed(lab: Any, page: Any, setups: list[str], source: str, probe: str) -> list[Any]:
    """Time the first and the second showing, in a new page and kernel."""
    page.goto("about:blank")  # or JupyterLab would stay loaded, with the last notebook in a tab
    notebook, figures = lab.new(page, IMPORTS, source, *setups, prose="# Patterns II"), []
    notebook.run(0)
    page.add_script_tag(content=PROBES, type="module")
    page.wait_for_function("() => globalThis.timeToWall")
    for cell in range(2, 2 + len(setups)):  # one each, since a cell makes its moves only once
        notebook.run(1, "")  # clears the last output
        notebook.run(cell)
        page.wait_for_timeout(1500)
        notebook.write(1, source)
        figures.append(page.evaluate(probe))
    page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
    return figures


def report(label: str, walls: list[float], buttons: list[float]) -> None:
    ours, theirs = (f"{median(t):.0f} ms ({min(t):.0f}-{max(t):.0f})" for t in (walls, buttons))
    ratio = median(buttons) / median(walls)
    print(f"{label}: wall {ours}, Buttons {theirs}: {ratio:.1f} times as fast")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    walls, buttons = [], []
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        running_lab(Path(folder)) as lab,
    ):
        page = launch(playwright).new_page(viewport={"width": 1366, "height": 900})
        for run in range(parser.parse_args().runs):
            rooms = [CLASS.format(run=f"{run}{which}") for which in "ab"]
            walls.append(timed(lab, page, rooms, "room", "timeToWall()"))
            probe = "timeToVisible('button.widget-button', 30 * 36)"
            buttons.append(timed(lab, page, ["", ""], BUTTONS, probe))
    for n, which in enumerate(("First in a new page and kernel", "Second in that page")):
        for start in ("running the cell", "pressing Uncover"):
            report(f"{which}, from {start}", [w[n][start] for w in walls], [b[n] for b in buttons])


if __name__ == "__main__":
    main()
