// The buttons in the site's bar: starting again or going back, and a teacher's other classes.

import { dialog } from "../ui/dialog.js";
import { button, field, fill, h } from "../ui/dom.js";
import { linkTiles } from "./front_page.js";

/** @typedef {(message: Action) => Promise<import("./python.js").Answered>} Ask */

/**
 * Makes a list of links, which appears once Python has sent them.
 * @param {string} title @param {Promise<string[][]>} links @param {() => void} close
 */
function pendingLinks(title, links, close) {
  const el = h("div", { class: "p2-stack", hidden: "" });
  el.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("a")) close();
  });
  links.then((all) => {
    fill(el, h("h3", { class: "p2-lead" }, title), linkTiles(all));
    el.hidden = !all.length;
  });
  return el;
}

/**
 * Makes a button that starts afresh, or goes back to an earlier attempt.
 * @param {HTMLElement} over @param {Ask} ask @param {string} label @param {string} how
 */
export function againButton(over, ask, label, how) {
  async function earlierAttempts() {
    const { answer = [] } = await ask({ type: "ways back" });
    return /** @type {ResumeLink[]} */ (answer ?? []).map((it) => [
      `#${it.address}`,
      it.title,
      it.about,
    ]);
  }
  const open = () =>
    dialog(over, { "aria-label": label }, (close) => {
      async function begin() {
        close();
        const { answer } = await ask({ type: "again", how });
        if (answer) location.hash = `${answer}`;
      }
      return [
        h("h3", { class: "p2-title" }, `${label}?`),
        h("p", {}, `This one is kept. To come back to it, press ${label} later.`),
        h(
          "div",
          { class: "p2-buttons" },
          button("No", close),
          button("Yes", begin, { primary: true }),
        ),
        pendingLinks("Or go back to", earlierAttempts(), close),
      ];
    });
  return button(label, open, { quiet: true });
}

/**
 * Makes the button with which a teacher opens another class.
 * @param {HTMLElement} over @param {Ask} ask
 */
export function classButton(over, ask) {
  const address = (/** @type {string} */ name) => `#teach=${encodeURIComponent(name)}`;
  async function classes() {
    const { answer } = await ask({ type: "my classes" });
    return /** @type {string[]} */ (answer ?? []).map((name) => [address(name), name]);
  }
  function open() {
    const name = h("input", { class: "p2-input", "aria-label": "The class's name", dir: "auto" });
    dialog(over, { "aria-label": "Another class" }, (close) => [
      pendingLinks("Your classes", classes(), close),
      h("p", {}, "For a new class, type its name."),
      field(name, "Open", () => {
        close();
        location.hash = address(name.value);
      }),
      button("Close", close, { quiet: true }),
    ]);
  }
  return button("Another class", open, { quiet: true });
}
