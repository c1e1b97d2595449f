// Draws the 6×6 board, for any screen. Input is in gestures.js.

import { fill, h } from "../ui/dom.js";
import { icon, tile } from "../ui/shapes.js";
import { CELLS, COLUMNS, ROWS } from "./cells.js";

/**
 * How one cell looks, and what a screen reader says of it.
 * @typedef {object} Appearance
 * @property {string} says
 * @property {Sym} [symbol]
 * @property {"solid" | "pencil" | "inked" | "fitted"} [style]
 * @property {boolean} [marked] Sackson's corner tick
 * @property {"held" | "failed"} [tested] how a prediction here turned out
 * @property {number} [points]
 * @property {string} [caption] a word or a figure at the foot of the cell
 * @property {number} [votes] how many in the class would query it next
 * @property {Sym[]} [rivals] the two symbols that a cell may be
 * @property {Sym} [mistake] the wrong guess, shown beside the truth
 */

/** Makes a board. @param {string} label */
export function board(label) {
  const cells = Object.fromEntries(
    CELLS.map((cell) => [
      cell,
      h("div", { class: "p2-cell", role: "gridcell", tabindex: "-1", "data-cell": cell }),
    ]),
  );
  /**
   * Makes a row's or a column's label. Each cell says its own name, so these are for the eye only.
   * @param {string} text
   */
  const edge = (text) =>
    h("span", { class: "p2-edge", "aria-hidden": "true", translate: "no" }, text);
  const el = h(
    "div",
    { class: "p2-board", role: "grid", "aria-label": label },
    h("div", { class: "p2-row", "aria-hidden": "true" }, edge(""), ...COLUMNS.map(edge)),
    ...ROWS.map((row, n) =>
      h("div", { class: "p2-row", role: "row" }, edge(`${n + 1}`), ...row.map((c) => cells[c])),
    ),
  );
  /** @type {Record<Cell, string>} */
  const drawn = {};
  let current = CELLS[0];
  cells[current].tabIndex = 0;

  return {
    el,
    cells,
    /**
     * Redraws the cells whose appearance has changed.
     * @param {(cell: Cell) => Appearance} appearanceOf
     */
    draw(appearanceOf) {
      for (const cell of CELLS) {
        const look = appearanceOf(cell);
        const key = JSON.stringify(look);
        if (drawn[cell] !== key) drawCell(cells[cell], cell, look);
        drawn[cell] = key;
      }
    },
    /** Moves the focus to a cell. The board is one tab stop: the cell that was last used. */
    focus(cell = current) {
      cells[current].tabIndex = -1;
      current = cell;
      cells[cell].tabIndex = 0;
      cells[cell].focus({ preventScroll: true });
    },
    /** Gives a class to these cells and no others. @param {string} name @param {Cell[]} chosen */
    highlight(name, chosen) {
      for (const cell of CELLS) cells[cell].classList.toggle(name, chosen.includes(cell));
    },
  };
}

/** @typedef {ReturnType<typeof board>} Board */

/** Makes a board that is only ever looked at. @param {string} label */
export function readOnlyBoard(label) {
  const grid = board(label);
  grid.el.setAttribute("aria-readonly", "true");
  return grid;
}

/**
 * Returns the appearance of a grid of solid tiles, for `draw`.
 * @param {Symbols} grid @returns {(cell: Cell) => Appearance}
 */
export const solid = (grid) => (cell) => ({ symbol: grid[cell], says: grid[cell] ?? "empty" });

/**
 * Draws one cell, and sets what a screen reader says of it.
 * @param {HTMLElement} el @param {Cell} cell @param {Appearance} look
 */
function drawCell(el, cell, look) {
  const { says, symbol, style = "solid", marked, tested, points, mistake, votes, caption } = look;
  const rivals = (look.rivals ?? []).slice(0, 2).map((each) => tile(each, "pencil"));
  el.setAttribute("aria-label", `${cell}, ${says}`);
  el.classList.toggle("p2-wrong", Boolean(mistake));
  fill(
    el,
    symbol && tile(symbol, style),
    mistake && h("span", { class: "p2-mistake" }, tile(mistake, "pencil")),
    rivals.length > 0 && h("span", { class: "p2-either" }, ...rivals),
    marked && h("span", { class: "p2-tick" }),
    tested && h("span", { class: `p2-badge p2-${tested}` }, icon(tested)),
    caption && h("span", { class: "p2-caption" }, caption),
    votes !== undefined && h("span", { class: "p2-votes" }, `${votes}`),
    points !== undefined && h("span", { class: "p2-points" }, points > 0 ? "+1" : "−1"),
  );
}
