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
from tests.browser.lab import running_lab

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
    seat.line.hang_up()  # students are not in their teacher's kernel
"""
BUTTONS = """
def grid():
    buttons = [w.Button(description=c, layout={"width": "20px"}) for c in p2.CELLS]
    return w.GridBox(buttons, layout={"grid_template_columns": "repeat(6, 22px)"})
w.HBox([grid() for _ in range(30)], layout={"flex_flow": "row wrap"})
"""


def timed(lab: Any, page: Any, setup: str, source: str, probe: str) -> Any:
    """In a new page and kernel, because a thousand Buttons slow whatever follows them."""
    notebook = lab.new(page, f"{IMPORTS}\n{setup}", source, prose="# Patterns II")
    notebook.run(0)
    page.add_script_tag(content=PROBES, type="module")
    page.wait_for_function("() => globalThis.timeToWall")
    page.wait_for_timeout(1000)
    notebook.select(1)
    figures = page.evaluate(probe)
    page.evaluate("() => jupyterapp.serviceManager.sessions.shutdownAll()")
    return figures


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
            walls.append(timed(lab, page, CLASS.format(run=run), "room", "timeToWall()"))
            probe = "timeToVisible('button.widget-button', 30 * 36)"
            buttons.append(timed(lab, page, "", BUTTONS, probe))
    print(f"30 grids of Buttons: {median(buttons):.0f} ms ({min(buttons):.0f}-{max(buttons):.0f})")
    for start in ("running the cell", "pressing Uncover"):
        times = [each[start] for each in walls]
        print(
            f"The wall, from {start}: {median(times):.0f} ms ({min(times):.0f}-{max(times):.0f}), "
            f"{median(buttons) / median(times):.1f} times as fast"
        )


if __name__ == "__main__":
    main()
