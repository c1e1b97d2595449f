// The Designer's brushes. Each says which cells one touch paints.

import { drawing } from "../ui/shapes.js";
import { CELLS, cellAt, moved, placeOf, SIZE } from "./cells.js";

/** @typedef {(cell: Cell, grid: Symbols) => Cell[]} Brush */
/** @typedef {(row: number, column: number) => [number, number]} Move */

const LAST = SIZE - 1;
/** @type {Record<string, Move>} */
const MOVES = {
  across: (row, column) => [row, LAST - column],
  down: (row, column) => [LAST - row, column],
  halfTurn: (row, column) => [LAST - row, LAST - column],
  quarterTurn: (row, column) => [column, LAST - row],
};

/**
 * Returns all that can be reached from a cell, step by step.
 * @param {Cell} start @param {(cell: Cell) => Cell[]} next
 */
function reach(start, next) {
  const found = new Set([start]);
  for (const cell of found) for (const other of next(cell)) found.add(other);
  return [...found];
}

/**
 * Makes a brush that paints a cell and all its images under these moves.
 * @param {Move[]} moves @returns {Brush}
 */
const symmetric =
  (...moves) =>
  (start) =>
    reach(start, (cell) => moves.map((move) => cellAt(...move(...placeOf(cell)))));

/** Makes a brush that repeats a cell across and down. @param {number} period */
const repeating = (period) =>
  symmetric(
    (row, column) => [(row + period) % SIZE, column],
    (row, column) => [row, (column + period) % SIZE],
  );

/** Paints the area of like cells around a cell. @type {Brush} */
const flood = (start, grid) =>
  reach(start, (cell) =>
    [-1, 1]
      .flatMap((step) => [moved(cell, [step, 0]), moved(cell, [0, step])])
      .filter((other) => grid[other] === grid[start]),
  );

/** The brushes, by their labels. @type {Record<string, Brush>} */
export const BRUSHES = {
  Single: symmetric(),
  "Mirror across": symmetric(MOVES.across),
  "Mirror down": symmetric(MOVES.down),
  "Both mirrors": symmetric(MOVES.across, MOVES.down),
  "Half turn": symmetric(MOVES.halfTurn),
  "Quarter turn": symmetric(MOVES.quarterTurn),
  "Repeat 2×2": repeating(2),
  "Repeat 3×3": repeating(3),
  "Fill area": flood,
};

/** Draws an icon of the board, with these cells filled. @param {Cell[]} cells */
export function cellsIcon(cells) {
  const paths = cells
    .map(placeOf)
    .map(([row, column]) => `M${5 + column * 15} ${5 + row * 15}h15v15h-15z`);
  return drawing(paths.join(""), "p2-brush");
}

/** Draws a brush's icon, by painting with it. @param {string} name */
export function brushIcon(name) {
  const brush = BRUSHES[name];
  const corner = CELLS.filter((cell) => placeOf(cell)[0] + placeOf(cell)[1] > LAST);
  /** @type {Symbols} */
  const patch = Object.fromEntries(corner.map((cell) => [cell, "star"]));
  const touched = brush === flood || name === "Repeat 2×2" ? ["A1"] : ["A1", "B1", "B2"];
  return cellsIcon(touched.flatMap((cell) => brush(cell, patch)));
}
