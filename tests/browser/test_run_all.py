"""A student who types, restarts and runs all her cells, in a real JupyterLab."""

import shutil

from playwright.sync_api import expect

from tests.browser.card import Card
from tests.browser.pages import ANSWERS, go_to
from tests.notebook.kernel import NOTEBOOKS

COMMANDS = """\
stars = sheet.suppose("All stars", {"A1:F6": "star"})
sheet.query("A1", "B1")
stars.revise("All dots", {"A1:F6": "dots"}, why="A1 is no star")
sheet.query("C1")"""


def test_a_typed_game_outlasts_run_all_and_is_played_again_only_by_its_button(page, new_page, lab):
    for name in ("teacher", "student"):  # other tests change the lab's own copies
        shutil.copy(NOTEBOOKS / f"{name}.ipynb", lab.kit / f"fresh {name}.ipynb")
    teacher = Card(lab.open(page, "fresh teacher.ipynb").run(1), ".p2-remote")
    go_to(teacher, "Invite")
    link = teacher.el.locator(".p2-link").inner_text()
    notebook = lab.open(new_page, "fresh student.ipynb")
    form = Card(notebook.run(1), ".p2-remote")
    form.fill("Join link", link)
    form.press("Next")
    form.fill("Your name", "Ada")
    form.press("Join")
    form.shows("You are in, Ada")
    teacher.choose("Design")
    teacher.type("A1", ANSWERS)
    teacher.press("Start the round")
    form.says("A1", "blank")
    notebook.run(4)
    notebook.run(6, COMMANDS)

    notebook.restart()
    notebook.command("notebook:run-all-cells")
    expect(notebook.cell(6)).to_contain_text("This box has made its moves already")
    notebook.scroll_to(1)
    board = Card(notebook.cell(1), ".p2-remote")
    board.says("B1", "observed plus, prediction failed, expected dots")
    board.says("C1", "observed dots, prediction held")
    board.shows("A surprise")

    teacher.press("Reveal (1 unfinished)")
    teacher.press("Yes, reveal")
    teacher.press("Next round")
    teacher.press("Start the round")
    teacher.press("Yes, deal it again")
    notebook.scroll_to(1)
    board.shows("36 points left")
    notebook.command("notebook:run-all-cells")
    expect(notebook.cell(6)).to_contain_text("This box was played in another game")
    notebook.scroll_to(1)
    board.says("A1", "blank")
    notebook.scroll_to(6)
    notebook.cell(6).get_by_role("button", name="Play it here").click()
    expect(notebook.cell(6)).to_contain_text("C1 is")
    notebook.scroll_to(1)
    board.says("C1", "observed dots, prediction held")
