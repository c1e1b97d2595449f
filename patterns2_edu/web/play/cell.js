// Draws one cell of a board.

import { fill, h } from "../ui/dom.js";
import { drawing, icon, tile } from "../ui/shapes.js";

const QUESTION = "M39 41a11 11 0 1 1 17 9.2c-4 2.6-6 4.5-6 8.3M50 70v.1";
const STRIKE = "M18 82L82 18";

/** Draws the outline and the question mark of a cell that is marked for a query. */
export const queryMark = () => h("span", { class: "p2-query-mark" }, drawing(QUESTION, "p2-icon"));

/**
 * Draws a ring round a cell, with the symbol that was expected there struck through in its corner.
 * @param {Sym} symbol @param {"p2-unexpected" | "p2-mistake"} kind
 */
const struckOut = (symbol, kind) =>
  h(
    "span",
    { class: `p2-struck ${kind}` },
    h("span", {}, tile(symbol, "pencil"), drawing(STRIKE, "p2-icon")),
  );

/** Returns what a screen reader says of a cell. @param {import("./board.js").Appearance} look */
export const inWords = ({ says, surprise }) => (surprise ? `${says}, expected ${surprise}` : says);

/**
 * Draws a cell, and sets what a screen reader says of it.
 * @param {HTMLElement} el @param {Cell} cell @param {import("./board.js").Appearance} look
 */
export function drawCell(el, cell, look) {
  const { symbol, style = "solid", marked, tested, surprise, mistake, votes, caption } = look;
  const rivals = (look.rivals ?? []).map((each) => tile(each, "pencil"));
  // The tile stays if it can, because it may be turning over.
  const same = el.querySelector(`:scope > .p2-${style}[data-symbol="${symbol}"]`);
  el.setAttribute("aria-label", `${cell}, ${inWords(look)}`);
  el.classList.toggle("p2-wrong", Boolean(mistake));
  el.classList.toggle("p2-unguessed", Boolean(look.unguessed));
  el.classList.toggle("p2-with-caption", Boolean(caption));
  fill(
    el,
    symbol && (same ?? tile(symbol, style)),
    rivals.length > 0 &&
      h("span", { class: "p2-either", "data-count": `${rivals.length}` }, ...rivals),
    marked && queryMark(),
    mistake && struckOut(mistake, "p2-mistake"),
    surprise && struckOut(surprise, "p2-unexpected"),
    tested && !surprise && h("span", { class: `p2-badge p2-${tested}` }, icon(tested)),
    caption && h("span", { class: "p2-caption" }, caption),
    votes !== undefined && h("span", { class: "p2-votes" }, `${votes}`),
  );
}
