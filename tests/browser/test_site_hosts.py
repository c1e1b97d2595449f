"""The no-install site on hosts such as schools have, and in browsers that drop its database."""

import json
import re
from pathlib import PurePosixPath
from threading import Event

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.card import Card
from tests.browser.jupyterlab import Notebook
from tests.browser.pages import LAPTOP, observe
from tests.browser.site_tour import loaded, saved_work, visit
from tests.browser.web_host import PATH, hosted
from tests.waiting import wait_for

NOTEBOOK = "lite/lab/index.html?path=notebooks/04-many-patterns-fit.ipynb"
KNOWN_ENDINGS = "", ".html", ".js", ".css", ".svg", ".png", ".ico", ".woff2", ".bin"
NOT_STORING = "will not store your work"
GRANT = re.compile("permission|redistribution|grants|free, open source", re.IGNORECASE)
DROP_THE_CONNECTION = """() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...asked) {
        IDBDatabase.prototype.transaction = transaction;
        this.close();
        return this.transaction(...asked);
    };
}"""
FILL_THE_DISK = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
    self.makeRoom = () => { IDBObjectStore.prototype.put = put; };
}"""


def web_page(words):
    headers = {"Content-Type": "text/html", "Cache-Control": "max-age=3600"}
    return 200, headers, f"<!doctype html><link rel=icon href=data:,><h1>{words}</h1>".encode()


def redirect(path):
    return 302, {"Location": PATH + path}, b""


def fussy(folder):
    """It refuses unusual endings, calls gzip an encoding, and sends / to index.html."""

    def instead(path):
        if not path:
            return redirect("index.html")
        if PurePosixPath(path).suffix not in KNOWN_ENDINGS:
            return 404, {}, b""
        if (folder / path).is_file() and (body := (folder / path).read_bytes())[:2] == b"\x1f\x8b":
            return 200, {"Content-Encoding": "gzip"}, body
        return None

    return instead


def kept_for_offline(page):
    page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)


def kernel_of(page):
    return next(each for each in page.workers if "worker" in each.url)


def test_on_a_fussy_host_the_player_and_notebooks_start_and_then_it_works_offline(device, site):
    with hosted(site.folder, usual := fussy(site.folder)) as host:
        ada = visit(device, host, "#lesson=4", LAPTOP)
        observe(ada, "A1")
        ada.says("A1", "observed circle")
        kept_for_offline(page := ada.page)

        host.instead = lambda path: web_page("Sign in") if path == "in" else redirect("in")
        page.reload()
        expect(page.get_by_role("heading")).to_have_text("Sign in")
        host.instead = usual

        page.goto(host.url + NOTEBOOK)
        notebook = Notebook(page, None)
        board = Card(notebook.run(1))
        board.says("A1", "observed circle")
        notebook.run_below(1, 'lesson.save_work("ada.patterns2", name="Ada")')
        assert page.evaluate("jupyterapp.serviceManager.contents.get('notebooks/ada.patterns2')")
        notebook.scroll_to(1)
        kernel_of(page).evaluate(FILL_THE_DISK)
        observe(board, "B1")
        expect(page.get_by_text(NOT_STORING)).to_be_visible()
        kernel_of(page).evaluate(f"makeRoom(); ({DROP_THE_CONNECTION})()")
        expect(page.get_by_text(NOT_STORING)).to_have_count(0, timeout=30_000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    offline = page.context.new_page()
    offline.goto(host.url + "#lesson=4")
    loaded(offline).says("B1", "observed star")


def test_a_start_that_fails_or_stalls_is_told_and_a_reload_mends_it(device, site):
    def blocking(part):
        return lambda path: web_page("Blocked") if part in path else None

    def as_plain_text(ending):
        plain = {"Content-Type": "text/plain"}
        return lambda path: (
            path.endswith(ending) and (200, plain, (site.folder / path).read_bytes())
        )

    def forbidding_webassembly(path):
        policy = {"Content-Type": "text/javascript", "Content-Security-Policy": "script-src 'self'"}
        return "worker-" in path and (200, policy, (site.folder / path).read_bytes())

    with hosted(site.folder) as host:
        for host.instead, sentence in (
            (as_plain_text(".js"), "could not load its script or its styles"),
            (as_plain_text(".css"), "could not load its script or its styles"),
            (blocking("worker-"), "allow this file: .*/player/worker-"),
            (blocking("pyodide.asm.js"), "allow this file: .*/pyodide.asm.js"),
            (forbidding_webassembly, "could not start in this browser"),
            (blocking("msgspec"), "allow this file: .*/msgspec"),
        ):
            page = device(host.url + "#lesson=1")
            told = page.get_by_role("alert").filter(has_text=re.compile(sentence))
            expect(told).to_be_visible(timeout=60_000)
            expect(page.get_by_role("progressbar")).to_have_count(0)
            expect(page.locator(".p2-board").filter(visible=True)).to_have_count(0)

        go_on = Event()
        host.instead = lambda path: ".bin" in path and not go_on.wait(120)
        page.clock.install()
        page.reload()
        slow = page.get_by_text("taking a long time")
        wait_for(lambda: page.clock.fast_forward(30_000) or slow.count())
        go_on.set()
        expect(loaded(page).el.get_by_role("alert").filter(has_text=re.compile("."))).to_have_count(
            0
        )


def test_a_filters_page_is_never_kept_as_part_of_the_player(device, site):
    with hosted(site.folder, lambda path: "numpy" in path and web_page("Blocked")) as host:
        page = device(host.url + "plans/index.html")  # which starts no Python
        install = """async () => {
            const { installing } = await navigator.serviceWorker.register("../offline.js");
            await new Promise((resolve) => { installing.onstatechange = resolve; });
            return installing.state;
        }"""
        assert page.evaluate(install) == "redundant"


def test_work_outlasts_a_dropped_connection_a_full_disk_and_a_lost_database(device, site, tmp_path):
    asks = "if (navigator.storage) navigator.storage.persist = async () => { self.asked = true; }"
    ada = visit(device, site, "#lesson=4", before=asks)
    worker = kernel_of(page := ada.page)
    assert page.evaluate("self.asked")
    worker.evaluate(DROP_THE_CONNECTION)
    observe(ada, "A1")
    ada.says("A1", "observed circle")
    expect(page.get_by_text(NOT_STORING)).to_have_count(0)

    worker.evaluate(FILL_THE_DISK)
    observe(ada, "B1")
    ada.says("B1", "observed star")
    expect(page.get_by_text(NOT_STORING)).to_be_in_viewport()
    file = saved_work(ada, "Ada", tmp_path, midway=True)
    assert list(p2.lesson(4).load_work(file).sheet(1).observations) == ["A1", "B1"]
    worker.evaluate("makeRoom()")
    expect(page.get_by_text(NOT_STORING)).to_have_count(0, timeout=30_000)

    lost = {"origin": page.evaluate("location.origin"), "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", lost)
    observe(ada, "C1")
    ada.says("C1", "observed plus")
    page.reload()
    loaded(page).says("B1", "observed star")
    ada.says("C1", "observed plus")


def test_a_browser_that_cannot_run_python_is_told_so(device, site):
    page = device(site.url, before="delete WebAssembly.Exception")
    expect(page.get_by_text("too old for this site")).to_be_visible()
    expect(page.get_by_text("could not load")).to_be_hidden()


def test_over_plain_http_a_notebook_hands_her_each_file_that_it_writes(device, site):
    page = device(site.url.replace("127.0.0.1", "school.test") + NOTEBOOK, LAPTOP)
    notebook = Notebook(page, None)
    notebook.run(1)
    with page.expect_download(timeout=120_000) as download:
        cell = notebook.run_below(1, 'lesson.sheet().query("A1")\nlesson.save_work("ada", "Ada")')
    expect(cell).to_contain_text("Look for ada.patterns2 in this browser's downloads.")
    assert download.value.suggested_filename == "ada.patterns2"
    assert list(p2.lesson(4).load_work(download.value.path()).sheet(1).observations) == ["A1"]


def test_all_that_the_site_ships_has_its_licence_notice(site):
    [script] = site.folder.glob("player/site-*.js")
    assert 'href:"licences.html"' in script.read_text(encoding="utf-8")
    page = (site.folder / "licences.html").read_text(encoding="utf-8")
    notices = dict(re.findall("<summary>(.*?)</summary>(.*?)</details>", page, re.DOTALL))
    assert [name for name, text in notices.items() if not GRANT.search(text)] == []
    [pyodide] = (text for name, text in notices.items() if name.startswith("Pyodide"))
    assert "Mozilla Public License" in pyodide
    assert "github.com/pyodide/pyodide/tree/" in pyodide

    def listed(pattern):
        return [json.loads(path.read_bytes()) for path in site.folder.rglob(pattern)]

    shipped = {"patterns2-edu", "Python", "DejaVu", "jupyterlite_core"}
    shipped |= {" ".join(path.name.split("-")[:2]) for path in site.folder.rglob("*.whl*")}
    shipped |= {it["name"] for each in listed("*-licenses.json") for it in each["packages"]}
    for path in site.folder.glob("lite/extensions/**/static"):
        has_list = (path / "third-party-licenses.json").exists()
        shipped |= set() if has_list else {f"Libraries inside {path.parent.name}"}
    for path in site.folder.rglob("*.woff*"):
        family = re.split("[-_]", path.name)[0]
        shipped.add({"fa": "Font Awesome"}.get(family, family))
    assert len(shipped) > 300
    assert [it for it in shipped if not any(name.startswith(it) for name in notices)] == []
