"""Drawing an idea, seeing it fail, and revising it: on a phone, by keyboard and in a notebook."""

import re

import pytest
from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.card import Card
from tests.browser.lesson_steps import in_view
from tests.browser.pages import (
    cut_off,
    dashboard,
    fits,
    joined,
    observe,
    pencil,
    reconnect,
    screen,
    state,
)

PRIMARY = re.compile("p2-primary")


@pytest.fixture
def room():
    room = p2.host("Period 3")
    room.start_round(lambda row, column: (row + column) % 2 + 1)
    return room


def test_in_eight_taps_she_draws_an_idea_then_revises_it_and_finds_it_in_her_report(room, device):
    ada = joined(device(room.address, (360, 640)), "Ada")
    ada.button("Draw an idea").tap()
    ada.cell("A1").tap()
    ada.el.get_by_role("radio", name="Plus").tap()
    ada.cell("B1").tap()
    for name in ("Repeat across", "Repeat down", "Each column…", "Save hypothesis"):
        assert min(ada.button(name).bounding_box()[side] for side in ("width", "height")) >= 44
        ada.button(name).tap()
    ada.shows("Now test it")
    assert pencil(ada) == "o+" * 18
    expect(ada.el.locator(".p2-idea-key svg").first).to_have_css("overflow", "hidden")
    expect(ada.button("Hand in")).not_to_have_class(PRIMARY)
    observe(ada, "A2", "B4", "C6")
    ada.shows("Hypothesis 1 is refuted")
    expect(ada.el.locator(".p2-setback")).to_be_in_viewport(ratio=0.99)
    assert fits(ada.page)
    expect(ada.el.locator(".p2-primary").filter(visible=True)).to_have_text(re.compile("^Revise"))
    ada.fill("Why?", "<b>Every other row</b>")
    ada.press("Revise")
    assert in_view(ada.el.get_by_role("grid"))
    ada.press("Clear")
    ada.type("A1", "o+o+o++o+o+o")
    state(ada, "A chessboard", "Repeat down", opened=True)
    observe(ada, "F6")
    ada.shows("standing")
    expect(ada.button("Hand in")).to_have_class(PRIMARY)
    ada.el.get_by_text("The story of the ideas").click()
    with ada.page.expect_download() as download:
        ada.press("Download my lab report")
    report = download.value.path().read_text(encoding="utf-8")
    told = ["Each column", "Query 1 refuted it", "&lt;b&gt;Every other row", "A chessboard"]
    assert re.search(".*".join(told), report, re.DOTALL)
    teacher = dashboard(device, room)
    teacher.choose("Wall")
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
        ada.press(tool)
        assert pencil(ada) == drawn, tool
        ada.press("Undo")
        ada.shows("Undone")
        expect(ada.el.locator(".p2-board .p2-pencil")).to_have_count(1)
        assert pencil(ada) == start
    ada.press("Close")
    observe(ada, "F1")
    ada.says("F1", "observed plus")
    ada.press("Name this idea")
    ada.press("Mirror across")
    ada.shows("you have seen that A1 and F1 do not match")


def test_her_words_outlast_a_reload_and_a_dropped_network(room, device):
    ada = joined(device(room.address), "Ada")
    ada.press("Draw an idea")
    ada.press("Save hypothesis")
    ada.shows("This hypothesis is empty")
    ada.type("A1", "****")
    ada.fill("Your hypothesis, in words", "Stars on")
    ada.page.reload()
    expect(ada.el.get_by_label("Your hypothesis, in words")).to_have_value("Stars on")
    cut_off(ada)
    ada.press("Save hypothesis")
    observe(ada, "A1")
    ada.shows("a hypothesis and a query")
    reconnect(ada)
    ada.fill("Why?", "No star")
    ada.page.reload()
    expect(ada.el.get_by_label("Why?")).to_have_value("No star")
    ada.press("Abandon")
    ada.el.get_by_text("The story of the ideas").click()
    ada.shows("Abandoned: “No star”")
    assert pencil(ada) == "." * 36


def test_rivals_from_cells_are_compared_staked_and_refuted_without_blocking_a_cell(page, lab):
    stated = "".join(f"sheet.suppose('All {s}', {{'A1:F6': '{s}'}})\n" for s in ("plus", "star"))
    start = f"import patterns2_edu as p2\nsheet = p2.play(1)\n{stated}sheet"
    notebook = lab.new(page, start, "sheet.suppose('Corner', {'A1': 'star', 'B1': 'dots'})")
    sheet = Card(notebook.run(0))
    sheet.shows("Hypotheses 1 and 2 disagree in the ringed cells (36 cells)")
    expect(notebook.run(1).get_by_alt_text("Predicted: A1 star and B1 dots.")).to_be_visible()
    sheet.says("B1", "blank, rivals disagree")
    sheet.says("A1", "blank")
    sheet.el.get_by_label("Compare hypothesis 1").check()
    sheet.shows("Hypotheses 1 and 3 disagree in the ringed cells (A1 and B1)")
    sheet.button(re.compile("^Hypothesis 1")).press("Enter")
    sheet.button("Pencil it").press("Enter")
    sheet.says("F6", "pencilled plus")
    output = notebook.run(1, "sheet.query('F5')\n[each.status for each in sheet.hypotheses]")
    expect(output).to_contain_text("['refuted', 'refuted', 'untested']")
    sheet.shows("1 other hypothesis failed too")
    sheet.press("Later")
    sheet.press("Keep")
    sheet.press("Hand in")
    expect(sheet.el.get_by_role("alertdialog")).to_contain_text("come from hypothesis 1")
    sheet.press("Yes, hand in")
    sheet.press("Replay")
    sheet.shows("In the cells that were never queried")


def test_a_visitor_at_an_event_can_state_one(device):
    ada = screen(device(p2.event("Open day").address))
    ada.el.locator(".p2-aliases button").first.tap()
    ada.type("A1", "1")
    state(ada, "All circles", "Repeat across", "Repeat down")
    observe(ada, *p2.CELLS[:8])
    ada.shows("A surprise!")
