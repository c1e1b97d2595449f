"""Presses Tab through a screen, to find what only a mouse or a finger could reach."""

START = """(el) => {
  const scope = [...el.querySelectorAll("dialog[open], [aria-modal=true]")].pop() ?? el;
  const CONTROL = "a[href], button, input, select, textarea, summary, [tabindex='0']";
  const usable = (each) => each.checkVisibility({ visibilityProperty: true })
    && !each.matches(":disabled") && !each.closest("[inert]");
  // Tab stops once in a board or a row of choices, and the arrow keys do the rest.
  const stopOf = (each) => each.type === "radio" ? each.name : each.closest("[role=grid]") ?? each;
  const controls = [...scope.querySelectorAll(CONTROL)].filter(usable);
  const unreached = new Map(controls.map((each) => [stopOf(each), each]));
  const faults = [...scope.querySelectorAll("*")]
    .filter((each) => usable(each) && getComputedStyle(each).cursor === "pointer")
    .filter((each) => !each.closest(`${CONTROL}, label, [role=grid]:has([tabindex='0'])`))
    .filter((each) => !each.querySelector(CONTROL))
    .map((each) => `only for a pointer: ${each.outerHTML.slice(0, 120)}`);
  const isRinged = (each) => [null, "::after"].some((part) =>
    getComputedStyle(each, part).outlineStyle !== "none");
  const before = document.activeElement;
  const door = Object.assign(document.createElement("span"), { tabIndex: -1 });
  scope.prepend(door);
  door.focus();
  window.walk = {
    goesOn() {
      const at = document.activeElement;
      if (!scope.contains(at)) return false;
      if (unreached.delete(stopOf(at)) && ![at, at.parentElement].some(isRinged))
        faults.push(`no focus ring: ${at.outerHTML.slice(0, 120)}`);
      return unreached.size > 0;
    },
    end() {
      door.remove();
      before?.focus({ preventScroll: true });
      const missed = [...unreached.values()].filter((each) => each.isConnected && usable(each));
      return [...faults, ...missed.map((each) => `Tab misses: ${each.outerHTML.slice(0, 120)}`)];
    },
  };
  return controls.length;
}"""


def keyboard_faults(el):
    for _ in range(el.evaluate(START) + 5):
        el.page.keyboard.press("Tab")
        if not el.page.evaluate("walk.goesOn()"):
            break
    return el.page.evaluate("walk.end()")
