"""Presses, types and reads on one of our screens, in a page or in a notebook."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)

REAL_KEYS = 4
SEND_KEYS = """(keys) => {
  for (const key of keys) {
    const event = new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }
}"""


def type_on_board(page, keys):
    """Presses the first few keys and sends the rest as events, so the browser draws them once."""
    page.keyboard.type(keys[:REAL_KEYS])
    if rest := keys[REAL_KEYS:]:
        page.evaluate(SEND_KEYS, rest)


class Card:
    """One of our screens, worked as a person would."""

    def __init__(self, within, kind=".p2-card"):
        self.el = within.locator(kind)
        self.page = within.page
        expect(self.el).to_be_visible()

    def cell(self, name):
        return self.el.locator(f"[data-cell={name}]").filter(visible=True)

    def says(self, name, words):
        expect(self.cell(name)).to_have_attribute("aria-label", f"{name}, {words}")

    def shows(self, words):
        expect(self.el.get_by_text(words).filter(visible=True).first).to_be_visible()

    def button(self, name):
        return self.el.get_by_role("button", name=name, exact=isinstance(name, str))

    def press(self, name):
        self.button(name).click()

    def fill(self, label, text):
        self.el.get_by_label(label, exact=True).filter(visible=True).fill(text)

    def choose(self, name):
        self.el.get_by_role("radio", name=name, exact=True).check()

    def drag(self, first, *others):
        self.el.get_by_role("grid").scroll_into_view_if_needed()
        self.cell(first).hover()
        self.page.mouse.down()
        for name in others:
            box = self.cell(name).bounding_box()
            self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.mouse.up()

    def type(self, start, keys):
        self.cell(start).focus()
        type_on_board(self.page, keys)
