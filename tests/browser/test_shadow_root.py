"""A widget in a shadow root, which is where marimo puts one."""

from playwright.sync_api import expect

import patterns2_edu as p2
from tests.browser.card import Card

MOUNT = """([source, traits]) => {
    const [el, model] = [document.createElement("div"), { get: (name) => traits[name] }];
    model.on = model.send = () => {};
    Function(source)().render({ model, el });
    document.body.attachShadow({ mode: "open" }).append(el);
}"""


def test_a_board_in_a_shadow_root_has_its_styles_and_keeps_the_focus(browser):
    widget = p2.widget(p2.play(1))
    with browser.new_page() as page:
        page.evaluate(MOUNT, [widget.script.source, widget.get_state(["component", "view"])])
        board = Card(page.locator("body"))
        expect(board.el).to_have_css("max-width", "860px")
        board.press("Lab book")
        page.keyboard.press("Escape")
        expect(board.button("Lab book")).to_be_focused()
