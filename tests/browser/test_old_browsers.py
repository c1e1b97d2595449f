"""The screens keep to what Safari 15.4 and Chrome 98 have, and an older browser is told so."""

import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.pages import joined, open_book
from tests.games import PATTERN
from tests.needs import cannot_run

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "static {": "class Old { static { console.log(1); } }",
    "(?<=a)": "export const behind = /(?<=a)b/;",
    "'checkVisibility'": "document.body.checkVisibility();",
    "'inert'": "document.body.inert = true;",
    "'timeout'": "AbortSignal.timeout(1);",
    "'requestIdleCallback'": "requestIdleCallback(() => {});",
    "'CompressionStream'": 'new CompressionStream("gzip");',
    "'randomUUID'": "crypto.randomUUID();",
    "'toSorted'": "[2, 1].toSorted();",
    "popover is": 'document.body.setAttribute("popover", "");',
    "scrollend is": 'addEventListener("scrollend", () => {});',
}
TOO_NEW_STYLES = {
    "color-mix() is": "a { --tint: color-mix(in srgb, red, blue); }",
    ":has is": "a:has(b) { color: red; }",
    "rotate is": "a { rotate: 1deg; }",
    "user-select is": "a { user-select: none; }",
    "subgrid is": "a { grid-template-rows: subgrid; }",
    "@container is": "@container (min-width: 1px) { a { color: red; } }",
    "(width>1px) is": "@media (width > 1px) { a { color: red; } }",
    "nesting is": "a { & b { color: red; } }",
    "cqw is": "a { width: 1cqw; }",
    "dvh is": "a { height: 1dvh; }",
}


def too_new_in(*folders):
    if not (shutil.which("node") and (ROOT / "node_modules" / "@mdn").exists()):
        cannot_run("The check for old browsers needs Node, and `npm ci`.")
    command = ["node", ROOT / "tests/browser/oldest.mjs", *folders]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)
    assert (done.returncode, done.stderr) == (int(bool(done.stdout)), "")
    return done.stdout


def test_the_screens_use_nothing_that_the_oldest_browsers_lack():
    assert too_new_in(ROOT / "patterns2_edu/web", ROOT / "patterns2_edu/classroom") == ""


def test_the_check_finds_each_kind_of_thing_that_is_too_new(tmp_path):
    (tmp_path / "new.js").write_text("\n".join(TOO_NEW.values()), encoding="utf-8")
    (tmp_path / "new.css").write_text("\n".join(TOO_NEW_STYLES.values()), encoding="utf-8")
    said = too_new_in(tmp_path)
    assert [name for name in TOO_NEW | TOO_NEW_STYLES if name not in said] == []


@pytest.mark.parametrize("script", ["runs", "cannot be read"])
def test_an_older_browser_gets_a_sentence(script, browser):
    with browser.new_context() as context:
        context.add_init_script("delete AbortSignal.prototype.reason")
        if script == "cannot be read":
            context.route(
                "**/page.js?*",
                lambda route: route.fulfill(body="?.", content_type="text/javascript"),
            )
        page = context.new_page()
        page.goto(p2.host("Period 3").address)
        assert page.inner_text("body").startswith("This browser is too old")


def test_a_question_holds_the_keyboard_in_a_browser_without_inert(device):
    room = p2.host("Period 3")
    room.start_round(PATTERN)
    ada = joined(device(room.address), "Ada")
    open_book(ada, "Rules")
    ada.press("Drop out")
    ada.page.evaluate("for (const el of document.querySelectorAll('[inert]')) el.inert = false")
    ada.cell("A1").focus()
    expect(ada.el.get_by_role("alertdialog")).to_be_focused()
    ada.page.keyboard.press("Escape")
    ada.type("A1", "4")
    ada.says("A1", "pencilled star")
