"""How soon the no-install site takes a query, beside a bare Pyodide page that prints a line.

.venv/bin/python -m benchmarks.site_speed SITE [--runs 5]

SITE is a folder that `patterns2 site` has written. It is served on loopback, uncompressed.
"""

import argparse
import shutil
import tarfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

from patterns2_edu.site.downloads import fetched
from tests.browser import chromium
from tests.browser.pages import observe, open_book, screen
from tests.browser.web_host import hosted

BARE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
document.body.textContent = (await loadPyodide()).runPython("'observed'");
</script><body></body>"""
STOPWATCH = """new MutationObserver(() => {
  const [text, cell] = [document.body?.textContent, document.querySelector("[data-cell=A1]")];
  if (cell) window.readable ??= performance.now();
  const isDone = text === "observed" || cell?.ariaLabel?.includes("observed");
  if (isDone) window.done ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
SETTLE_MS = 8_000
"""Long enough for the site to keep its files and its bytecode."""


def timed(context: BrowserContext, url: str) -> tuple[Page, float]:
    """Time a page from the start of its loading. The query is made as soon as there is a board."""
    page = context.new_page()
    page.goto(url)
    if "#" in url:
        observe(screen(page), "A1")
    return page, page.wait_for_function("window.done", polling=250, timeout=120_000).json_value()


def memory() -> float:
    """Return the megabytes of the largest page process. Its workers are threads of it."""
    pages = (p for p in psutil.Process().children(True) if "--type=renderer" in str(p.cmdline()))
    return max(each.memory_full_info().uss for each in pages) / 1e6


def one_run(browser: Any, host: Any, found: dict[str, list[float]]) -> None:
    # The second visit is to another set, so that its query is new too.
    visits = {"bare": ["bare/", "bare/"], "site": ["#lesson=1", "#lesson=1&set=2"]}
    for name, places in visits.items():
        with browser.new_context() as context:
            context.add_init_script(STOPWATCH)
            for state, place in zip(("cold", "warm"), places, strict=True):
                host.sent.clear()
                page, ms = timed(context, host.url + place)
                found[f"{name}, {state}, ms"].append(ms)
                found[f"{name}, {state}, MB sent"].append(sum(n for _, n in host.sent) / 1e6)
                page.wait_for_timeout(SETTLE_MS)
                found[f"{name}, {state}, MB of memory"].append(memory())
                if name == "site":
                    found[f"site, {state}, ms to read"].append(page.evaluate("window.readable"))
                if (name, state) == ("site", "warm"):
                    open_book(screen(page), "Hint")
                    page.get_by_text("Hint 1").wait_for(timeout=120_000)
                    found["site, with NumPy, MB of memory"].append(memory())
                page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    options, found = parser.parse_args(), defaultdict[str, list[float]](list)
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = shutil.copytree(options.site, Path(scratch, "site"))
        with tarfile.open(fetched(print)["pyodide"].path) as package:
            package.extractall(scratch, filter="data")
        (Path(scratch, "package").rename(folder / "bare") / "index.html").write_text(BARE)
        with hosted(folder) as host:
            browser = chromium.launch(playwright)
            for _ in range(options.runs):
                one_run(browser, host, found)
    for name, values in found.items():
        print(f"{name} | {median(values):.1f} ({min(values):.1f} to {max(values):.1f})")
    for state in ("cold", "warm"):
        ours, bare = (median(found[f"{name}, {state}, ms"]) for name in ("site", "bare"))
        print(f"{state}: {ours / bare:.2f}×")


if __name__ == "__main__":
    main()
