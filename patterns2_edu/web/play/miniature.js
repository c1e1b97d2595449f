// A small picture of a sheet or a pattern. It is a dozen paths at most, so a wall of them is quick.

import { svg } from "../ui/dom.js";
import { SYMBOL_NAMES } from "../ui/shapes.js";
import { SYMBOLS } from "../ui/symbols.js";
import { CELLS, COLUMNS, placeOf } from "./cells.js";

const PITCH = 108;
const PLACES = CELLS.map(placeOf).map(([row, column]) => [column * PITCH, row * PITCH]);
export const TILE = "M14 0h72q14 0 14 14v72q0 14-14 14h-72q-14 0-14-14v-72q0-14 14-14z";

/**
 * Returns a path as it would be in each cell. Only its absolute commands have to move.
 * @param {string} path
 */
const inEveryCell = (path) =>
  PLACES.map(([x, y]) =>
    path
      .replace(
        /([ML])([\d.]+) ([\d.]+)/g,
        (_, to, a, b) => `${to}${x + Number(a)} ${y + Number(b)}`,
      )
      .replace(/([HV])([\d.]+)/g, (_, to, a) => `${to}${(to === "H" ? x : y) + Number(a)}`),
  );

/** @type {Map<string, string[]>} */
const moved = new Map();

/**
 * Returns one path for all the cells that have this mark.
 * @param {string} path @param {string} grid @param {string} mark
 */
export function stamped(path, grid, mark) {
  const copies = moved.get(path) ?? inEveryCell(path);
  moved.set(path, copies);
  return copies.filter((_, n) => grid[n] === mark).join("");
}

/**
 * Draws a miniature. Each grid is 36 typed marks.
 * @param {string} solid @param {string} [pencilled] @param {Cell | null} [ringed]
 */
export function miniature(solid, pencilled = "", ringed = null) {
  const layers = SYMBOL_NAMES.flatMap((name) => {
    const { mark, colour, path, pencil } = SYMBOLS[name];
    return [
      { class: "p2-mini-tiles", color: colour, d: stamped(TILE, solid, mark) },
      { class: "p2-mini-solid", color: colour, d: stamped(path, solid, mark) },
      { class: "p2-mini-pencil", color: colour, d: stamped(pencil, pencilled, mark) },
    ];
  });
  const wells = { class: "p2-mini-wells", d: stamped(TILE, solid, ".") };
  const ring = { class: "p2-mini-ring", d: ringed ? inEveryCell(TILE)[CELLS.indexOf(ringed)] : "" };
  const side = PITCH * 5 + 100;
  const box = { class: "p2-mini", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" };
  return svg(
    "svg",
    box,
    ...[wells, ...layers, ring].filter(({ d }) => d).map((each) => svg("path", each)),
  );
}

/** Gives a miniature its columns' letters and its rows' numbers. @param {SVGElement} picture */
export function lettered(picture) {
  const [edge, side] = [50, PITCH * 5 + 100];
  picture.setAttribute("viewBox", `${-edge} ${-edge} ${side + edge} ${side + edge}`);
  for (const [n, letter] of COLUMNS.entries()) {
    picture.append(
      svg("text", { x: n * PITCH + 50, y: -14 }, letter),
      svg("text", { x: -30, y: n * PITCH + 66 }, `${n + 1}`),
    );
  }
  return picture;
}

/** Counts the cells that are not blank. @param {string} marks */
export const countFilled = (marks) => marks.replaceAll(".", "").length;

/** Writes a grid as 36 typed marks. @param {Symbols} grid */
export const marksOf = (grid) =>
  CELLS.map((cell) => (grid[cell] ? SYMBOLS[grid[cell]].mark : ".")).join("");

/**
 * Draws a hypothesis, pencilled around the cells that everyone has seen.
 * @param {Symbols} grid @param {Symbols} given @param {Cell | null} [ringed]
 */
export function claimPicture(grid, given, ringed) {
  const claimed = Object.fromEntries(Object.entries(grid).filter(([cell]) => !given[cell]));
  return miniature(marksOf(given), marksOf(claimed), ringed);
}

/** Reads a grid from 36 typed marks. @param {string} marks @returns {Symbols} */
export const gridOf = (marks) =>
  Object.fromEntries(
    CELLS.map((cell, n) => [cell, SYMBOL_NAMES.find((name) => SYMBOLS[name].mark === marks[n])]),
  );
