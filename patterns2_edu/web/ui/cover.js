// The cover that hides a secret board.

import { h } from "./dom.js";
import { SYMBOL_NAMES, tile } from "./shapes.js";

/** Makes a cover with the four symbols and these words. @param {string} words */
export function cover(words) {
  const emblem = h(
    "div",
    { class: "p2-emblem" },
    ...SYMBOL_NAMES.map((name) => tile(name, "solid")),
  );
  return h("div", { class: "p2-cover" }, emblem, h("p", { class: "p2-lead", dir: "auto" }, words));
}
