"""Whole games in the shipped notebooks, in real JupyterLab."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.card import Card
from tests.browser.pages import add_note, open_book, use_tool
from tests.browser.play_tour import use_brush
from tests.waiting import wait_for


def test_the_command_opens_the_first_notebook_and_its_links_work(lab, new_page):
    page = new_page
    page.goto(f"{lab.url}?token={lab.token}")
    page.get_by_role("link", name="the plan for the taster lesson").click()
    expect(page.get_by_role("heading", name="Exit question")).to_be_attached()
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert (
        "Error" not in (lab.folder / "lab.log").read_text(errors="replace").split("is running")[0]
    )


@pytest.mark.cold_start
def test_paint_play_restart_resume_and_score(lab, page):
    notebook = lab.open(page, "notebooks/one-screen-round.ipynb")
    designer = Card(notebook.run(1))
    designer.press("Uncover")
    open_book(designer, "Clear")
    use_brush(designer, "Both mirrors")
    designer.choose("Star")
    designer.drag("A1", "C3")
    designer.type("B1", "22")
    designer.says("F6", "star")
    designer.says("D6", "plus")
    designer.shows("16 cells left to fill")
    designer.press("Undo")
    designer.says("D6", "empty")
    open_book(designer, "Redo")
    designer.says("D6", "plus")
    refused = notebook.run(3)
    expect(refused).to_contain_text("Fill in the 16 empty cells: A2, C2")
    expect(refused).not_to_contain_text("Traceback")
    designer.choose("Circle")
    designer.press("Fill gaps")
    designer.press("Cover")
    # * + + + + *    and the bottom half mirrors the top
    # o * o o * o
    # o o * * o o

    Card(notebook.run(3))
    sheet = Card(notebook.run(5, "red"))
    answer = notebook.run_below(5, 'red.query("a1, B1")')
    expect(answer.get_by_role("img", name="A1 star and B1 plus.")).to_be_visible()
    sheet.says("B1", "observed plus")
    sheet.drag("A2", "C2")
    sheet.press("Query 3 cells")
    sheet.says("B2", "observed star")
    sheet.type("C1", "24")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("m")
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("m")
    page.keyboard.press("Enter")
    sheet.shows("You predicted a plus at C1. It held.")
    sheet.shows("You predicted a star at D1. It failed: D1 is a plus.")
    use_tool(sheet, "Circle")
    sheet.drag("A3", "B3")
    sheet.says("B3", "pencilled circle")
    add_note(sheet, "Left mirrors right")
    open_book(sheet, "Log and notes")
    sheet.shows("“Left mirrors right”")
    sheet.press("Close")

    notebook.restart()
    sheet.cell("F6").click()
    sheet.shows("Run All Cells")
    designer = Card(notebook.run(1))
    designer.press("Uncover")
    designer.press("Keep it covered")
    table = Card(notebook.run(3))
    sheet = Card(notebook.run(5))
    sheet.says("B3", "pencilled circle")
    sheet.shows("29 points left")
    open_book(sheet, "Log and notes")
    sheet.shows("“Left mirrors right”")
    sheet.press("Close")
    sheet.type("A1", "422224" + "141141" + "114411" * 2 + "141141" + "422223")
    sheet.press("Hand in")
    sheet.press("Yes, hand in")
    sheet.shows("Handed in")
    table.press(re.compile("I am Blue team"))
    open_book(table, "Rules")
    table.press("Drop out")
    table.press("Yes, drop out")
    table.press("Pass the laptop")
    table.press("Reveal the pattern")
    table.press("See the scores")
    table.shows("2 × the gap (best 27, worst 0) − 5 for 1 dropout = 49")
    sheet.shows("27 points")
    sheet.says("F6", "star, you guessed dots, minus 1")
    expect(sheet.cell("F6").locator("[data-symbol]")).to_have_count(2)


def test_a_party_plays_a_whole_match_through_a_restart(lab, page):
    notebook = lab.open(page, "notebooks/party.ipynb")
    table = Card(notebook.run(1))
    players = ["Ada", "Grace", "Emmy"]
    for designer in players:
        table.press(f"I am {designer}: start designing")
        table.press("Start the round")
        table.shows("Fill in the 36 empty cells")
        expect(table.el.locator(".p2-fault")).to_have_count(36)
        table.press("Fill gaps")
        table.press("Start the round")
        for queries, name in enumerate((p for p in players if p != designer), 1):
            table.shows("Pass the laptop")
            expect(table.el.get_by_role("grid")).to_have_count(0)
            table.press(re.compile(f"I am {name}"))
            table.type("A1", "1" * 36)
            table.drag("A1", f"A{queries}")
            page.keyboard.press("Enter")
            table.says("A1", "observed circle, prediction held")
            if (designer, name) == ("Grace", "Emmy"):
                notebook.restart()
                table = Card(notebook.run(1))
                table.press(re.compile("I am Emmy"))
            table.press("Hand in")
            table.press("Yes, hand in")
            table.press("Pass the laptop")
        table.press("Reveal the pattern")
        table.press("See the scores")
    table.shows("Ada wins the match")
    expect(table.el.locator(".p2-total")).to_have_text(["72", "71", "70"])
    table.press(re.compile("Grace"))
    open_book(table, "My score")
    table.shows("34 right")
    table.press("Close")
    table.press("Pass the laptop")
    table.press("Play another match")
    table.press("Yes, start")
    table.shows("Round 1 of 3")


def test_players_walk_up_and_the_round_ends_without_them(lab, page):
    start = 'import patterns2_edu as p2\np2.Designer(start=p2.puzzle(5)).start_round("mosaic")'
    table = Card(lab.new(page, start).run(0))
    for number, name in enumerate(["Sam", "Sam", "<img src=x> $x$"], 1):
        table.el.get_by_label("Name").fill(name)
        page.keyboard.type("\n\n")
        expect(table.button(re.compile("I am"))).to_have_count(number)
    table.shows("Sam (2)")
    table.shows("<img src=x> $x$")
    table.press("End the round early")
    table.shows("3 sheets will be left unfinished")
    table.press("Yes, reveal")
    table.press("See the scores")
    table.shows("The Designer: no score")


def test_a_notebook_saved_while_uncovered_holds_no_symbol(lab, page):
    notebook = lab.new(page, "import patterns2_edu as p2\np2.Designer(start=p2.puzzle(8))")
    notebook.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
    designer = Card(notebook.run(0))
    designer.press("Uncover")
    designer.says("C1", "star")

    def saved():
        notebook.command("docmanager:save")
        text = notebook.path.read_text(encoding="utf-8")
        return '"component": "designer"' in text and text

    text = wait_for(saved, seconds=20)
    assert '"grid": null' in text
    assert '"C1"' not in text
    notebook.command("@jupyter-widgets/jupyterlab-manager:saveWidgetState")
