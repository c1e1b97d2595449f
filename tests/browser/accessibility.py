"""Checks screens with axe-core, in light and in dark, with the Tab key, and against the budget."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.browser.budget import budget_faults
from tests.browser.pages import use_scheme
from tests.browser.tab_order import keyboard_faults

WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OF_COLOUR = ["color-contrast", "link-in-text-block"]
AXE = """async (el, tags) => {
  const scope = el.matches("main") ? document : el;
  const options = { runOnly: tags, resultTypes: ["violations"], selectors: false };
  const { violations } = await axe.run(scope, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""


def violations(el, rules=WCAG_22_AA):
    if not el.page.evaluate("'axe' in window"):
        el.page.evaluate(AXE_SCRIPT)
    el.page.evaluate("scrollTo(0, 0)")  # or whatever has slid half under a sticky bar is too small
    return el.evaluate(AXE, rules)


def faults_on(screens, schemes=("light", "dark")):
    faults, seen = {}, 0
    for name, el in screens:
        seen += 1
        for scheme in schemes:
            el.page.emulate_media(reduced_motion="reduce")
            use_scheme(el.page, scheme)
            found = violations(el, OF_COLOUR) if scheme == "dark" else violations(el)
            if scheme == "light":
                found += budget_faults(name, el) + keyboard_faults(el)
            if found:
                faults.setdefault(f"{name}, {scheme}", []).extend(found)
    assert seen
    return "\n".join(f"{where}: {each}" for where, found in faults.items() for each in found)
