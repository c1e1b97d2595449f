"""Drawing an idea, seeing it fail, and revising it: on a phone, by keyboard and in a notebook."""

import re

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.budget import measure
from tests.browser.card import Card
from tests.browser.pages import (
    cut_off,
    dashboard,
    decide,
    go_to,
    joined,
    observe,
    open_book,
    pencil,
    reconnect,
    screen,
    state,
    use_tool,
)

FATES = ("Keep", "Revise", "Abandon")


@pytest.fixture
def room():
    room = p2.host("Period 3")
    room.start_round(lambda row, column: (row + column) % 2 + 1)
    return room


def test_with_no_scrolling_she_queries_states_an_idea_sees_it_fail_and_revises_it(room, device):
    ada = joined(device(room.address, (360, 640)), "Ada")

    def tap(*targets):
        """Presses each cell, symbol or button where it is, with no scrolling to reach it."""
        for name in targets:
            radio = ada.el.get_by_role("radio", name=name, exact=True)
            target = ada.cell(name) if name in p2.CELLS else ada.button(name).or_(radio)
            expect(target).to_be_in_viewport(ratio=1)
            assert measure(ada.el).scroll == 0, name
            target.click()  # a script's taps come fast enough to count as double

    def dark():
        return expect(ada.el.locator(".p2-primary").filter(visible=True))

    tap("A1", "Query 1 cell")
    dark().to_have_text("Draw an idea")
    tap("Draw an idea", "Plus", "B1", "Carry it on…", "Repeat across", "Carry it on…")
    tap("Repeat down", "Name my idea", "Each column…", "Save my idea")
    ada.shows("Now test your idea")
    assert pencil(ada) == ".+" + "o+" * 17
    dark().to_have_text("Query")
    tap("A2", "B4", "C6", "Query 3 cells")
    ada.shows("Your idea failed in 3 cells")
    ada.says("A2", "observed plus, prediction failed, expected circle")
    dark().to_have_count(0)
    widths = {round(ada.button(fate).bounding_box()["width"]) for fate in FATES}
    assert len(widths) == 1
    tap("F1", "Back to the surprise", "Revise", "F1")
    ada.says("F1", "pencilled plus")
    dark().to_have_text("Save my reason")
    ada.fill("Why are you changing it?", "<b>Every other row</b>")
    expect(ada.button("Skip")).to_have_count(0)
    tap("Save my reason")
    dark().to_have_count(0)  # until the drawing has changed
    tap("Carry it on…", "Clear", "Plus", "B1", "Circle", "B2")
    tap("Carry it on…", "Repeat across", "Carry it on…", "Repeat down", "Name my idea")
    ada.fill("Your hypothesis, in words", "A chessboard")
    tap("F6", "Save my idea", "F6", "Query 1 cell")
    ada.shows("Your idea held!")
    dark().to_have_text("Hand in")
    open_book(ada, "My ideas")
    expect(ada.el.locator(".p2-idea-key svg").first).to_have_css("overflow", "hidden")
    with ada.page.expect_download() as download:
        ada.press("Download my lab report")
    report = download.value.path().read_text(encoding="utf-8")
    told = ["Each column", "Query 2 refuted it", "&lt;b&gt;Every other row", "A chessboard"]
    assert re.search(".*".join(told), report, re.DOTALL)
    teacher = dashboard(device, room)
    go_to(teacher, "Wall")
    teacher.press("Uncover the wall")
    teacher.el.locator(".p2-pinned").click()
    teacher.shows("<b>Every other row</b>")


def test_each_tool_carries_what_she_knows_and_one_undo_takes_it_back(room, device):
    ada = joined(device(room.address), "Ada")
    observe(ada, "A1")
    ada.says("A1", "observed circle")
    ada.press("Draw an idea")
    ada.type("B1", "*")
    start = ".*" + "." * 34
    for tool, drawn in {
        "Repeat across": ".*o*o*" + "." * 30,
        "Repeat down": ".*...." + "o*...." * 5,
        "Mirror across": ".*..*o" + "." * 30,
        "Mirror down": ".*" + "." * 28 + "o*....",
        "Half turn": ".*" + "." * 32 + "*o",
        "Quarter turn": ".*...o.....*" + "." * 12 + "*.....o...*o",
        "Clear": "." * 36,
    }.items():
        use_tool(ada, tool)
        assert pencil(ada) == drawn, tool
        ada.press("Undo")
        ada.shows("Undone")
        expect(ada.el.locator(".p2-board .p2-pencil")).to_have_count(1)
        assert pencil(ada) == start
    observe(ada, "F1")
    ada.says("F1", "observed plus")
    use_tool(ada, "Mirror across")
    ada.shows("You have seen that A1 and F1 do not match")


def test_her_words_outlast_a_reload_and_a_dropped_network(room, device):
    ada = joined(device(room.address), "Ada")
    open_book(ada, "My ideas")
    ada.press("New idea")
    ada.page.reload()
    ada.press("Name my idea")
    ada.press("Save my idea")
    ada.shows("This hypothesis is empty")
    ada.type("A1", "****")
    ada.fill("Your hypothesis, in words", "Stars on")
    ada.page.reload()
    expect(ada.el.get_by_label("Your hypothesis, in words")).to_have_value("Stars on")
    cut_off(ada)
    ada.press("Save my idea")
    observe(ada, "A1")
    ada.shows("a hypothesis and a query")
    reconnect(ada)
    ada.press("Keep")
    ada.fill("Why are you keeping it?", "No star")
    ada.page.reload()
    ada.press("Abandon")
    expect(ada.el.get_by_label("Why are you giving it up?")).to_have_value("No star")
    ada.press("Save my reason")
    ada.shows("Draw a new idea")
    assert pencil(ada) == "." * 36
    open_book(ada, "My ideas")
    ada.shows("Abandoned: “No star”")


def test_a_revision_can_wait_for_more_queries_and_a_surprise_for_later(room, device):
    ada = joined(device(room.address), "Ada")
    ada.type("A1", "****")
    state(ada, "Stars")
    observe(ada, "A1")
    ada.press("Later")
    ada.shows("Your idea has failed")
    observe(ada, "B1")
    decide(ada, "Revise", "No stars yet")
    observe(ada, "C1")
    ada.says("C1", "observed circle, prediction failed")
    expect(ada.el.locator(".p2-surprise")).to_have_count(0)
    ada.press("Finish the revision")
    ada.type("D1", "+")
    state(ada, "Circles and pluses", opened=True)
    open_book(ada, "My ideas")
    ada.el.get_by_text("The story of the ideas").click()
    ada.shows("No stars yet")


def test_rivals_from_cells_are_compared_staked_and_refuted_without_blocking_a_cell(page, lab):
    stated = "".join(f"sheet.suppose('All {s}', {{'A1:F6': '{s}'}})\n" for s in ("plus", "star"))
    start = f"import patterns2_edu as p2\nsheet = p2.play(1)\n{stated}sheet"
    notebook = lab.new(page, start, "sheet.suppose('Corner', {'A1': 'star', 'B1': 'dots'})")
    sheet = Card(notebook.run(0))
    sheet.shows("Your ideas disagree in the split cells")
    expect(sheet.el.locator(".p2-either")).to_have_count(36)
    expect(notebook.run(1).get_by_alt_text("Predicted: A1 star and B1 dots.")).to_be_visible()
    claims = "hypothesis 1 says plus, hypothesis 2 says star"
    sheet.says("B1", f"blank, {claims}, hypothesis 3 says dots")
    expect(sheet.el.locator(".p2-either")).to_have_count(1)
    expect(sheet.cell("A1").locator("[data-symbol=star]")).to_have_css("opacity", "0.6")
    open_book(sheet, "My ideas")
    sheet.el.get_by_label("Compare hypothesis 1").check()
    expect(sheet.el.locator(".p2-either")).to_have_count(2)
    sheet.button("Pencil it: hypothesis 1").press("Enter")
    sheet.says("F6", f"pencilled plus, {claims}")
    output = notebook.run(1, "sheet.query('F5')\n[each.status for each in sheet.hypotheses]")
    expect(output).to_contain_text("['refuted', 'refuted', 'untested']")
    expect(sheet.el.locator(".p2-prompt")).to_have_text("“All star”")
    sheet.press("Later")
    expect(sheet.el.locator(".p2-prompt")).to_have_text("“All plus”")
    decide(sheet, "Keep")
    open_book(sheet, "Hand in")
    expect(sheet.el.get_by_role("alertdialog")).to_contain_text("come from hypothesis 1")
    sheet.press("Yes, hand in")
    sheet.shows("the reveal")
    open_book(sheet, "My ideas")
    sheet.shows("In the cells that were never queried")


def test_a_visitor_at_an_event_can_state_one(device):
    ada = screen(device(p2.event("Open day").address))
    ada.el.locator(".p2-aliases button").first.tap()
    ada.type("A1", "1")
    state(ada, "All circles", "Repeat across", "Repeat down")
    observe(ada, *p2.CELLS[:8])
    ada.shows("A surprise!")
