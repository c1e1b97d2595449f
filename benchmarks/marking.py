"""Marking in a year's room, beside a student's move, and the grid at ten times the size.

python3 run.py test --version      installs what this needs
.venv/bin/python -m benchmarks.marking
"""

import argparse
import gc
import os
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, sync_playwright

import patterns2_edu as p2
from patterns2_edu.classroom.marking.grid import mark_grid
from patterns2_edu.classroom.saved_classes import class_path, copy_of
from patterns2_edu.network import process
from patterns2_edu.storage.codec import to_json
from tests.browser.chromium import launch
from tests.browser.pages import go_to, joined, screen
from tests.network.devices import Device

from .growth import milliseconds
from .marked_rooms import name_of, save_marked_class

PROBES = (Path(__file__).parent / "probes.js").read_text(encoding="utf-8")
STUDENTS, LESSONS = 30, 40
SMALL, YEAR, CROWD = "Small", "Year", "Crowd"
SIZES = {
    SMALL: (STUDENTS, LESSONS // 10),
    YEAR: (STUDENTS, LESSONS),
    CROWD: (10 * STUDENTS, LESSONS // 10),
}
BETWEEN_KEYS_MS, SETTLING_MS = 120, 1000
MOVE = "a student's query"
Times = dict[str, list[float]]


def open_page(browser: Browser, address: str) -> Any:
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.add_init_script(f"{{{PROBES}}}")
    page = context.new_page()
    page.goto(address)
    return page


def dashboard(browser: Browser, room: Any) -> Any:
    return screen(open_page(browser, f"{room.address}/teacher#{room.connection.key}"))


def until_painted(
    card: Any, press: Callable[[], object], selector: str, wanted: int = 1, words: str = ""
) -> float:
    """Time a real press, until so many of these are painted, with these words in them."""
    card.page.wait_for_timeout(BETWEEN_KEYS_MS)
    card.page.evaluate("(it) => timeNextPress(...it)", [selector, wanted, words])
    press()
    return float(card.page.evaluate("pressTimed"))


def report(title: str, times: Times) -> None:
    print(title)
    for name, each in times.items():
        ratio, span = median(each) / median(times[MOVE]), f"{min(each):.1f}-{max(each):.1f}"
        print(f"  {name:32} {median(each):7.1f} ms {ratio:6.2f}×  ({span})", flush=True)


def on_screen(browser: Browser, room: Any, runs: int) -> Times:
    """Mark the last lesson by keyboard. After each student, a newcomer queries a cell."""
    times: Times = {MOVE: [], "the next student": [], "opening a lesson": []}
    student, teacher = joined(open_page(browser, room.address), "Ada"), dashboard(browser, room)
    keys = teacher.page.keyboard
    go_to(teacher, "Marking")
    for run in range(runs):
        if run:
            teacher.press("Back")
        teacher.page.wait_for_timeout(SETTLING_MS)
        cell = teacher.el.locator(".p2-mark-grid tbody tr").filter(has_text=name_of(0))
        press = cell.get_by_role("button").last.click
        times["opening a lesson"].append(until_painted(teacher, press, *_work_of(0)))
    for number, name in zip(range(1, STUDENTS), p2.CELLS, strict=False):
        keys.type("323", delay=BETWEEN_KEYS_MS)
        taken = until_painted(teacher, partial(keys.press, "Enter"), *_work_of(number))
        times["the next student"].append(taken)
        student.cell(name).click()
        press = partial(student.button("Query 1 cell").press, "Enter")
        observed = f"[data-cell={name}][aria-label*=observed]"
        times[MOVE].append(until_painted(student, press, observed))
    for each in (student, teacher):
        each.page.context.close()
    return times


def _work_of(student: int) -> tuple[str, int, str]:
    return ".p2-reader .p2-own-words", 1, f"From {name_of(student)}."


def over_http(room: Any, lesson: int) -> Times:
    """Time the requests of the marking screen, in turn with a newcomer's queries."""
    teacher, student = Device(room.address, room.connection.key), Device(room.address).join("Ben")
    number = student.ask("/seat")["view"]["sheet"]["round"]
    times: Times = defaultdict(list)

    def timed(name: str, device: Device, kind: str, **fields: object) -> Any:
        time.sleep(0.05)  # as a person would, which keeps within the server's limits
        start = time.perf_counter()
        reply = device.ask("/seat" if device is student else "/teacher", {"type": kind, **fields})
        times[name].append(1000 * (time.perf_counter() - start))
        assert not reply["refusal"], reply["refusal"]
        return reply

    for seat, cell in zip(range(1, STUDENTS + 1), p2.CELLS, strict=False):
        about = {"lesson": lesson, "seat": seat}
        timed(MOVE, student, "query", round=number, cells=[cell])
        reply = timed("mark", teacher, "mark", **about, comment=f"What about {cell}?")
        since = reply["marking"]["version"]
        timed("work to mark, one student", teacher, "work to mark", **about, since=since)
        timed("work to mark, the class", teacher, "work to mark", lesson=lesson)
    return times


def grid_in_python(name: str) -> float:
    with copy_of(class_path(name)).reading() as state:
        gc.collect()
        gc.freeze()  # the room is not part of the job, and a collection would go through it
        return milliseconds(lambda: to_json(mark_grid(state)))


def grid_on_screen(browser: Browser, name: str, runs: int) -> float:
    teacher, (students, lessons) = dashboard(browser, p2.host(name)), SIZES[name]
    times = []
    for _ in range(runs):
        go_to(teacher, "Downloads")
        press = partial(teacher.choose, "Marking")
        times.append(until_painted(teacher, press, ".p2-mark-grid td", students * lessons))
    teacher.page.context.close()
    return median(times)


def compare(title: str, cost: Callable[[str], float]) -> None:
    print(title)
    costs = {name: cost(name) for name in SIZES}
    for name, (students, lessons) in SIZES.items():
        size, ratio = f"{students} students, {lessons} lessons", costs[name] / costs[SMALL]
        print(f"  {size:32} {costs[name]:7.1f} ms {ratio:6.2f}×", flush=True)


def main(runs: int) -> None:
    with ProcessPoolExecutor(2) as pool:
        saving = {name: pool.submit(save_marked_class, name, *size) for name, size in SIZES.items()}
        last_lesson = {name: each.result() for name, each in saving.items()}
    with ProcessPoolExecutor(1) as pool:  # so that this process does not go on holding the rooms
        compare("The grid in Python", lambda name: pool.submit(grid_in_python, name).result())
    with sync_playwright() as playwright:
        browser = launch(playwright)
        compare("The grid, from press to paint", partial(grid_on_screen, browser, runs=runs))
        room = p2.host(YEAR)
        room.start_round(p2.puzzle(3))
        report("A year's room, from press to paint", on_screen(browser, room, runs))
    report("A year's room, over HTTP", over_http(room, last_lesson[YEAR]))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="of opening the grid, and a lesson")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PATTERNS2_HOME=folder, PATTERNS2_PORT="0")
        try:
            main(options.runs)
        finally:
            process.stop()
