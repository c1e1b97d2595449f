// A teacher's classes, each with its next lesson and whatever waits for her, and a box for a new one.

import { button, field, fill, h } from "../ui/dom.js";
import { SYMBOL_NAMES, tile } from "../ui/shapes.js";
import { count } from "../ui/words.js";

/**
 * Makes the cards. The class that was used last comes first, and has the dark button.
 * @param {(name: string) => void} open opens the class of that name, which may be a new one
 */
export function classCards(open) {
  const name = h("input", { class: "p2-input", "aria-label": "Class's name", dir: "auto" });
  name.placeholder = "Its name";
  const naming = field(name, "Add the class", () =>
    name.value.trim() ? open(name.value) : name.focus(),
  );
  const el = h(
    "div",
    { class: "p2-cards p2-classes" },
    h("p", { class: "p2-soft" }, "Finding your classes…"),
  );
  /** Puts the keyboard in the box, so that typing replaces the name that it suggests. */
  function offerName() {
    name.focus({ preventScroll: true });
    name.select();
  }
  return {
    el,
    /** Shows the classes. @param {ClassSummary[]} classes */
    update(classes) {
      const isFirst = !classes.length;
      naming.lastElementChild?.classList.toggle("p2-primary", isFirst);
      if (isFirst) name.value ||= "My class";
      fill(
        el,
        ...classes.map((each, n) => classCard(each, n === 0, open)),
        h(
          "div",
          { class: "p2-raised-card p2-new-class" },
          h("h3", { class: "p2-title" }, isFirst ? "Name your first class" : "A new class"),
          h("p", {}, "It starts with a taster lesson, which has a script and needs no preparing."),
          naming,
        ),
      );
      if (isFirst) queueMicrotask(offerName); // by when the cards are in the page
    },
  };
}

/**
 * Draws one class.
 * @param {ClassSummary} summary @param {boolean} primary @param {(name: string) => void} open
 */
function classCard({ name, students, next_lesson, waiting, opens }, primary, open) {
  const go = button("Open", () => open(name), { primary });
  go.setAttribute("aria-label", `Open ${name}`);
  const next = [
    h("p", { class: "p2-soft" }, "Next lesson"),
    h("p", { class: "p2-lead", dir: "auto" }, next_lesson ?? "The course is done."),
  ];
  return h(
    "div",
    { class: "p2-raised-card", role: "group", "aria-label": name },
    h(
      "div",
      { class: "p2-class-name" },
      tile(symbolOf(name), "solid"),
      h("h3", { class: "p2-title", dir: "auto" }, name),
      opens && h("p", { class: "p2-soft" }, count(students, "student", "students")),
    ),
    opens && h("div", {}, ...next),
    waiting.length > 0 &&
      h("ul", { class: "p2-waiting-list" }, ...waiting.map((line) => h("li", {}, line))),
    opens && go,
  );
}

/** Returns a class's symbol, which stays the same wherever it is in the list. @param {string} name */
function symbolOf(name) {
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return SYMBOL_NAMES[sum % SYMBOL_NAMES.length];
}
