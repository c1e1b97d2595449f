// The 6×6 board, for any screen. One cell is drawn in cell.js, and input is in gestures.js.

import { fill, h } from "../ui/dom.js";
import { drawCell, inWords } from "./cell.js";
import { shake, turnOver } from "./cell_motion.js";
import { CELLS, COLUMNS, placeOf, ROWS } from "./cells.js";

/**
 * How one cell looks, and what a screen reader says of it.
 * @typedef {object} Appearance
 * @property {string} says
 * @property {Sym} [symbol]
 * @property {"solid" | "pencil" | "inked" | "fitted"} [style]
 * @property {boolean} [painted] whether a solid tile was put there by hand, and so is no answer
 * @property {boolean} [marked] for the next query
 * @property {"held" | "failed"} [tested] how a prediction here turned out
 * @property {Sym} [surprise] the symbol that was expected, while its failure is being asked about
 * @property {Sym} [mistake] the wrong guess, after the reveal
 * @property {boolean} [unguessed] whether a revealed cell was left blank
 * @property {string} [caption] a word or a figure at the foot of the cell
 * @property {number} [votes] how many in the class would query it next
 * @property {Sym[]} [rivals] the symbols that a cell may be
 */

/** Returns whether a cell shows one of Nature's answers. @param {Appearance} look */
const isAnswer = ({ symbol, style = "solid", painted }) => symbol && style === "solid" && !painted;

/** Makes a board. @param {string} label */
export function board(label) {
  const cells = Object.fromEntries(
    CELLS.map((cell) => [
      cell,
      h("div", { class: "p2-cell", role: "gridcell", tabindex: "-1", "data-cell": cell }),
    ]),
  );
  /** @type {Record<Cell, Appearance | undefined>} */
  const drawn = {};
  const spoken = h("span", { class: "p2-unseen", "aria-live": "polite" });

  /**
   * Makes the header of a row or a column. Pressing it has a screen reader say all its cells.
   * @param {string} role @param {string} text @param {string} name @param {Cell[]} line
   */
  function header(role, text, name, line) {
    const about = { "aria-label": name, "aria-description": "Activate to hear its cells." };
    const el = h("span", { class: "p2-edge", role, translate: "no", ...about }, text);
    el.addEventListener("click", () => {
      const looks = line.flatMap((cell) => drawn[cell] ?? []);
      fill(spoken, `${name}: ${looks.map(inWords).join("; ")}.`);
    });
    return el;
  }
  const rowHeaders = ROWS.map((row, n) => header("rowheader", `${n + 1}`, `Row ${n + 1}`, row));
  const columnHeaders = COLUMNS.map((letter, n) => {
    const column = ROWS.map((row) => row[n]);
    return header("columnheader", letter, `Column ${letter}`, column);
  });
  // A grid may hold only rows of cells, so the live region is in its empty corner.
  const corner = h("span", { class: "p2-edge", role: "columnheader", "aria-label": "Row" }, spoken);
  const keys = "R reads the row, and C reads the column.";
  const el = h(
    "div",
    { class: "p2-board", role: "grid", "aria-label": label, "aria-description": keys },
    ...[
      [corner, ...columnHeaders],
      ...ROWS.map((row, n) => [rowHeaders[n], ...row.map((cell) => cells[cell])]),
    ].map((row) => h("div", { class: "p2-row", role: "row" }, ...row)),
  );
  el.addEventListener("keydown", (event) => {
    const cell = CELLS.find((each) => cells[each] === event.target);
    const key = event.key.toLowerCase();
    if (!cell || !["r", "c"].includes(key) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    const [row, column] = placeOf(cell);
    (key === "r" ? rowHeaders[row] : columnHeaders[column]).click();
    event.preventDefault();
  });
  let current = CELLS[0];
  cells[current].tabIndex = 0;

  return {
    el,
    cells,
    /**
     * Redraws the cells whose appearance has changed. New answers turn over, and new surprises shake.
     * @param {(cell: Cell) => Appearance} appearanceOf
     */
    draw(appearanceOf) {
      const [answered, surprised] = /** @type {HTMLElement[][]} */ ([[], []]);
      for (const cell of CELLS) {
        const [before, look] = [drawn[cell], appearanceOf(cell)];
        if (JSON.stringify(before) === JSON.stringify(look)) continue;
        drawn[cell] = look;
        drawCell(cells[cell], cell, look);
        fill(spoken); // or a board that has been covered could still be heard
        if (before && !isAnswer(before) && isAnswer(look)) answered.push(cells[cell]);
        if (before && !before.surprise && look.surprise) surprised.push(cells[cell]);
      }
      turnOver(answered);
      shake(surprised);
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
export const solid = (grid) => (cell) => ({
  symbol: grid[cell],
  painted: true,
  says: grid[cell] ?? "empty",
});
