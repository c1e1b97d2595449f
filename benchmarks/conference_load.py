"""A conference of 40 labs and 200 papers, beside plain play for 40. All of it is on loopback.

.venv/bin/python -m benchmarks.conference_load
"""

import argparse
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random
from secrets import token_hex
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

import patterns2_edu as p2
from patterns2_edu.network import process
from patterns2_edu.network.connection import call
from tests.browser.chromium import launch
from tests.browser.pages import joined

from .class_load import Figures, ours
from .crowd import Screen
from .rooms import save_class

LABS, PAPERS = 40, 200
PATTERN = p2.puzzle(3).pattern
READ, NEVER_READ = [str(cell) for cell in p2.CELLS[:24]], p2.CELLS[24:]
API = "/api/rooms/BCDGH"
SCROLL = """async (list) => {
  const frames = [];
  for (let last = await new Promise(requestAnimationFrame); frames.length < 2000; ) {
    list.scrollTop += 40;
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
    if (list.scrollTop + list.clientHeight >= list.scrollHeight - 1) break;
  }
  return frames;
}"""


def paper(dice: Random) -> dict[str, object]:
    """Return a paper that is wrong only where nobody looks, so that every reading is news of it."""
    grid = dict(PATTERN)
    grid.update((cell, dice.choice(p2.SYMBOLS)) for cell in dice.sample(NEVER_READ, 4))
    title = f"Idea {dice.random():.5f}: the left half mirrors the right, but for some cells."
    return {"type": "publish", "title": title, "grid": grid}


def lab_moves(seed: int, _: int, *, noisy: bool) -> Iterator[dict[str, object]]:
    """Yield tests, private readings and papers. Every one changes something, and so is saved."""
    dice = Random(seed)
    others = [n for n in range(1, PAPERS + 1) if (n - 1) % LABS != seed]
    unread = dice.sample(READ, len(READ))
    for test in dice.sample(others, len(others)):
        move: dict[str, object]
        if (roll := dice.random()) < 0.1:
            move = paper(dice)
        elif roll < 0.5 and unread:
            move = {"type": "measure", "cells": [dice.choice(READ) if noisy else unread.pop()]}
        else:
            move = {"type": "replicate", "paper": test, "cell": dice.choice(READ)}
            unread = [cell for cell in unread if cell != move["cell"]]
        yield {**move, "conference": 1, "id": token_hex(8)}


@contextmanager
def full_journal(noise: float) -> Iterator[tuple[p2.Classroom, list[str]]]:
    name, tokens, dice = token_hex(4), [token_hex(16) for _ in range(LABS)], Random(0)
    save_class(name, tokens, 0)
    try:
        room, url = p2.host(name), f"{process.ServerRecord.load().url}{API[1:]}/seat"
        room.start_conference(PATTERN, budget=999, noise=noise, waves=False)
        for n in range(PAPERS):
            call(url, {**paper(dice), "conference": 1}, key=tokens[n % LABS])
        yield room, tokens
    finally:
        process.stop()


def measure_conference(figures: Figures, noise: float) -> None:
    with full_journal(noise) as (room, tokens):
        server = process.ServerRecord.load()
        seats = [Screen(server.port, f"{API}/seat?", token) for token in tokens]
        teacher = Screen(server.port, f"{API}/teacher?", room.connection.key)
        figures.measure(
            [server.pid], seats, [teacher, Screen(server.port, f"{API}/projector?", "")], 1
        )


def scrolling() -> None:
    """Time every frame on the way down the journal, with the processor slowed as a phone's is."""
    with full_journal(0) as (room, _), sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 360, "height": 640})
        page.goto(room.address)
        joined(page, "Ada").press("Journal")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        assert page.locator(".p2-papers > li").count() == PAPERS
        frames = page.locator(".p2-book-page").evaluate(SCROLL)
    late = sum(each > 25 for each in frames)
    print(
        f"Scrolling {PAPERS} papers: {len(frames)} frames, median {median(frames):.1f} ms, p99 "
        f"{quantiles(frames, n=100)[-1]:.1f} ms, {late} late"
    )


def main(seconds: int, runs: int) -> None:
    plain = Figures(seconds)
    cases = {n: Figures(seconds, partial(lab_moves, noisy=bool(n))) for n in (0, 0.1)}
    for _ in range(runs):  # in turns, so that a noisy minute falls on all alike
        ours(plain, LABS)
        for noise, figures in cases.items():
            measure_conference(figures, noise)
    print(f"plain play  {plain}")
    for noise, figures in cases.items():
        print(f"noise {noise:<5} {figures}: p99 {figures.p99 / plain.p99:.2f}×")
    scrolling()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PATTERNS2_HOME=folder, PATTERNS2_PORT="0")
        main(options.seconds, options.runs)
