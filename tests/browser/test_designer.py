from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.card import Card
from tests.browser.pages import open_book
from tests.browser.play_tour import use_brush
from tests.games import TEXT

DESIGNER = "import patterns2_edu as p2\ndesigner = p2.Designer()\ndesigner"
BRUSHES = {
    "Single": "B1",
    "Mirror across": "B1 E1",
    "Mirror down": "B1 B6",
    "Both mirrors": "B1 E1 B6 E6",
    "Half turn": "B1 E6",
    "Quarter turn": "B1 F2 A5 E6",
    "Repeat 2×2": "B1 D1 F1 B3 D3 F3 B5 D5 F5",
    "Repeat 3×3": "B1 E1 B4 E4",
}


def test_a_friend_can_play_what_is_shared(lab, page):
    designer = Card(lab.new(page, DESIGNER).run(0))
    expect(designer.button("Share")).to_have_count(0)
    designer.type("A1", "".join(TEXT.split()))
    designer.shows("Ready to play")
    designer.press("Share")
    code = designer.el.get_by_text("p2.play").inner_text().split('"')[1]
    assert p2.puzzle(code=code).pattern == p2.Pattern.parse(TEXT)


def holding(designer, symbol):
    cells = designer.el.locator(f"[data-cell]:has([data-symbol={symbol}])")
    return " ".join(cells.evaluate_all("(cells) => cells.map((cell) => cell.dataset.cell)"))


def test_each_brush_paints_its_cells_and_one_undo_takes_them_back(lab, page):
    designer = Card(lab.new(page, DESIGNER).run(0))
    for brush, cells in BRUSHES.items():
        use_brush(designer, brush)
        designer.cell("B1").click()
        assert holding(designer, "circle") == cells
        page.keyboard.press("Control+z")
        designer.shows("36 cells left to fill")
    use_brush(designer, "Single")
    designer.drag("C1", "A3")
    use_brush(designer, "Fill area")
    designer.choose("Star")
    designer.cell("A1").click()
    assert (holding(designer, "circle"), holding(designer, "star")) == ("C1 B2 A3", "A1 B1 A2")


def test_starting_from_pasted_text_or_a_rule(lab, page):
    notebook = lab.new(
        page, DESIGNER, "designer.load(lambda row, column: row)\ndesigner.pattern.show()"
    )
    designer = Card(notebook.run(0))
    open_book(designer, "Paste a grid")
    box = designer.el.get_by_label("Six rows of six")
    box.fill(TEXT.replace("o", "x"))
    designer.press("Use it")
    designer.shows("'x' at A1 is not a symbol")
    designer.el.get_by_label("Your own marks").fill('symbols="x+:*"')
    designer.press("Use it")
    designer.says("D1", "star")
    expect(notebook.run(1).get_by_role("img", name="Row 4: star, star")).to_be_visible()
    designer.says("D1", "circle")
    designer.press("Undo")
    designer.says("D1", "star")
