// Tools that extend what a scientist has drawn or observed across the grid, by symmetry or by
// repetition. They are given nothing else.

import { BRUSHES, cellsIcon } from "../play/brushes.js";
import { CELLS, placeOf, ROWS } from "../play/cells.js";

/**
 * @typedef {object} Known
 * @property {Symbols} observed
 * @property {Symbols} pencilled
 * @property {Cell[]} lately the cells that were drawn by hand, the latest first
 * @typedef {(known: Known) => {strokes: Strokes, clash: Cell[]}} FillTool `clash` are observed cells that it would make match, and which do not
 */

/**
 * Makes a tool that gives one symbol to the cells that a brush joins: one that was observed, or
 * else the last that was drawn.
 * @param {string} brush
 * @returns {FillTool}
 */
const symmetry =
  (brush) =>
  ({ observed, pencilled, lately }) => {
    const known = { ...pencilled, ...observed };
    const sources = [...Object.keys(observed), ...lately, ...CELLS].filter((cell) => known[cell]);
    /** @type {Strokes} */
    const strokes = {};
    /** @type {Cell[]} */
    let clash = [];
    for (const cell of CELLS) {
      const partners = BRUSHES[brush](cell, {});
      const source = sources.find((each) => partners.includes(each));
      if (source && !observed[cell]) strokes[cell] = known[source] ?? null;
      else if (source && !clash.length && observed[cell] !== known[source]) clash = [source, cell];
    }
    return { strokes, clash };
  };

/**
 * Makes a tool that fills each line's blanks with the shortest piece that can repeat through all
 * that the line has.
 * @param {Cell[][]} lines
 * @returns {FillTool}
 */
const repetition =
  (lines) =>
  ({ observed, pencilled }) => {
    const known = { ...pencilled, ...observed };
    /** @type {Strokes} */
    const strokes = {};
    const size = (/** @type {Cell[]} */ line) => line.filter((cell) => known[cell]).length;
    const drawn = lines.filter((line) => line.some((cell) => pencilled[cell]));
    // Beside a piece that was drawn, one stray observation is not meant to fill its own line.
    const hasPiece = drawn.some((line) => size(line) > 1 && size(line) < line.length);
    for (const line of lines.filter(
      (each) => !hasPiece || drawn.includes(each) || size(each) > 1,
    )) {
      /**
       * Returns the symbol that a line has at place `n`, if it repeats with this period.
       * @param {number} n @param {number} period
       */
      const due = (n, period) =>
        line.map((cell, k) => ((k - n) % period ? undefined : known[cell])).find(Boolean);
      let period = 1;
      while (line.some((cell, n) => known[cell] && known[cell] !== due(n, period))) period++;
      for (const [n, cell] of line.entries()) {
        const symbol = due(n, period);
        if (symbol && !known[cell]) strokes[cell] = symbol;
      }
    }
    return { strokes, clash: [] };
  };

const DOWN = ROWS.map((_, column) => ROWS.map((row) => row[column]));
/** Returns the cells of a repeat tool's icon. @param {0 | 1} along */
const dashes = (along) =>
  CELLS.filter(
    (cell) => placeOf(cell)[along] % 2 === 0 && [2, 3].includes(placeOf(cell)[1 - along]),
  );

/** Returns the tool, label and icon for one of the Designer's brushes. @param {string} label */
const symmetric = (label) => ({
  label,
  fillFrom: symmetry(label),
  picture: () => cellsIcon(["A1", "B1", "B2"].flatMap((cell) => BRUSHES[label](cell, {}))),
});

export const FILL_TOOLS = [
  { label: "Repeat across", fillFrom: repetition(ROWS), picture: () => cellsIcon(dashes(1)) },
  { label: "Repeat down", fillFrom: repetition(DOWN), picture: () => cellsIcon(dashes(0)) },
  ...["Mirror across", "Mirror down", "Half turn", "Quarter turn"].map(symmetric),
];
