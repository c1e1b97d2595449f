// A board with a key under it, which explains the styles that its cells have just now.

import { board } from "../play/board.js";
import { drawCell } from "../play/cell.js";
import { CELLS } from "../play/cells.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { icon } from "../ui/shapes.js";

/**
 * Returns the function that draws a small cell for the key.
 * @param {Omit<import("../play/board.js").Appearance, "says">} look
 */
const sample =
  (look, kind = "") =>
  () => {
    const el = h("span", { class: `p2-sample ${kind}`, "aria-hidden": "true" });
    drawCell(el, CELLS[0], { ...look, says: "" });
    return el;
  };
const badge = (/** @type {"held" | "failed"} */ name) => () =>
  h("span", { class: `p2-badge p2-${name}` }, icon(name));
const symbol = "circle";

/** Each style's words and sample, in the key's order. @satisfies {Record<string, [string, () => Element]>} */
const STYLES = {
  seen: ["seen by all", sample({ symbol })],
  private: ["only we know", sample({ symbol }, "p2-private")],
  tally: ["readings that agree", () => h("b", {}, "2/3")],
  split: ["readings disagree", sample({ rivals: [symbol, "plus"] })],
  fitted: ["already seen", sample({ symbol, style: "fitted" })],
  predicted: ["predicted", sample({ symbol, style: "pencil" })],
  doubted: ["we doubt the reading", () => h("b", {}, "≠")],
  held: ["held", badge("held")],
  failed: ["failed", badge("failed")],
  surprise: ["not as predicted", sample({ surprise: symbol })],
  agreed: ["agreed", sample({ symbol, style: "inked" })],
  contested: ["contested", sample({ rivals: [symbol, "plus"] })],
  missed: ["not agreed", sample({ symbol, style: "inked", unguessed: true })],
  wrong: ["wrong", sample({ mistake: symbol })],
  testable: ["can be tested", sample({}, "p2-testable")],
  upcoming: ["next cells", sample({}, "p2-upcoming")],
  far: ["out of reach", sample({}, "p2-far")],
};
/** The styles that are a class on the cell. The board draws the others. @type {Style[]} */
const AS_CLASSES = ["private", "testable", "upcoming", "far"];

/** @typedef {keyof typeof STYLES} Style */
/** @typedef {import("../play/board.js").Appearance & {styles: (Style | false | undefined)[]}} Look */

/**
 * Makes the board and its key.
 * @param {string} label
 * @param {Partial<Record<Style, () => Node | false>>} [ownWords] in place of a style's usual words
 */
export function keyedBoard(label, ownWords = {}) {
  const grid = board(label);
  const key = live(
    h("ul", { class: "p2-cell-key", "aria-label": "Key" }),
    (/** @type {[Style, boolean][]} */ used) =>
      used.map(([name]) => h("li", {}, STYLES[name][1](), ownWords[name]?.() || STYLES[name][0])),
  );
  return {
    el: h("div", { class: "p2-keyed" }, grid.el, key.el),
    grid,
    /** Draws the cells, and the key to them. @param {(cell: Cell) => Look} lookOf */
    draw(lookOf, { readOnly = false } = {}) {
      const looks = Object.fromEntries(CELLS.map((cell) => [cell, lookOf(cell)]));
      const having = (/** @type {Style} */ name) =>
        CELLS.filter((cell) => looks[cell].styles.includes(name));
      grid.el.setAttribute("aria-readonly", String(readOnly));
      grid.draw((cell) => looks[cell]);
      for (const name of AS_CLASSES) grid.highlight(`p2-${name}`, having(name));
      const used = /** @type {Style[]} */ (Object.keys(STYLES)).filter((it) => having(it).length);
      key.update(used.map((name) => [name, Boolean(ownWords[name]?.())]));
    },
  };
}

/** @typedef {ReturnType<typeof keyedBoard>} KeyedBoard */

/**
 * Returns the style of a cell that no instrument reaches yet, and what a screen reader adds.
 * @param {JournalView} journal @param {Cell} cell @returns {{style?: "upcoming" | "far", says: string}}
 */
export function reachOf({ reach, upcoming, ending }, cell) {
  if (reach.includes(cell) || ending?.pattern) return { says: "" };
  return upcoming.includes(cell) && !ending
    ? { style: "upcoming", says: ", within reach next" }
    : { style: "far", says: ", out of reach" };
}
