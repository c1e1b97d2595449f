// Tools that carry what she has drawn or observed across the grid. They are given nothing else.

import { BRUSHES, squares } from "../play/brushes.js";
import { CELLS, placeOf, ROWS } from "../play/cells.js";

/**
 * @typedef {object} Known
 * @property {Symbols} observed
 * @property {Symbols} pencilled
 * @property {Cell[]} lately the cells that she has drawn by hand, the latest first
 * @typedef {(known: Known) => {strokes: Strokes, clash: Cell[]}} Carry `clash` are observed cells that it would make match, and which do not
 */

/**
 * Cells that the brush joins get one symbol: one that was observed, or else the last that she drew.
 * @param {string} brush
 * @returns {Carry}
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
      const kin = BRUSHES[brush](cell, {});
      const source = sources.find((each) => kin.includes(each));
      if (source && !observed[cell]) strokes[cell] = known[source] ?? null;
      else if (source && !clash.length && observed[cell] !== known[source]) clash = [source, cell];
    }
    return { strokes, clash };
  };

/**
 * Each line's blanks are filled with the shortest piece that can repeat through all that it has.
 * @param {Cell[][]} lines
 * @returns {Carry}
 */
const repetition =
  (lines) =>
  ({ observed, pencilled }) => {
    const known = { ...pencilled, ...observed };
    /** @type {Strokes} */
    const strokes = {};
    const size = (/** @type {Cell[]} */ line) => line.filter((cell) => known[cell]).length;
    const drawn = lines.filter((line) => line.some((cell) => pencilled[cell]));
    // Beside a piece that she has drawn, one stray observation is not meant to fill its own line.
    const hasPiece = drawn.some((line) => size(line) > 1 && size(line) < line.length);
    for (const line of lines.filter(
      (each) => !hasPiece || drawn.includes(each) || size(each) > 1,
    )) {
      /** @param {number} n @param {number} period */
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
/** @param {0 | 1} along */
const dashes = (along) =>
  CELLS.filter(
    (cell) => placeOf(cell)[along] % 2 === 0 && [2, 3].includes(placeOf(cell)[1 - along]),
  );

/** @param {string} label */
const symmetric = (label) => ({
  label,
  carry: symmetry(label),
  picture: () => squares(["A1", "B1", "B2"].flatMap((cell) => BRUSHES[label](cell, {}))),
});

export const CARRIES = [
  { label: "Repeat across", carry: repetition(ROWS), picture: () => squares(dashes(1)) },
  { label: "Repeat down", carry: repetition(DOWN), picture: () => squares(dashes(0)) },
  ...["Mirror across", "Mirror down", "Half turn", "Quarter turn"].map(symmetric),
];
