// A small picture of a sheet or a pattern. It is a dozen paths at most, so a wall of them is quick.

import { CELLS, placeOf } from "../cells.js";
import { svg } from "../dom.js";
import { NAMES } from "../shapes.js";
import { SYMBOLS } from "../symbols.js";

const PITCH = 108;
const PLACES = CELLS.map(placeOf).map(([row, column]) => [column * PITCH, row * PITCH]);
const TILE = "M14 0h72q14 0 14 14v72q0 14-14 14h-72q-14 0-14-14v-72q0-14 14-14z";

/** A path as it would be in each cell. Only its absolute commands have to move. @param {string} path */
const everywhere = (path) =>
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

/** One path for all the cells that have this mark. @param {string} path @param {string} grid @param {string} mark */
function stamped(path, grid, mark) {
  const copies = moved.get(path) ?? everywhere(path);
  moved.set(path, copies);
  return copies.filter((_, n) => grid[n] === mark).join("");
}

/** Each grid is 36 typed marks. @param {string} solid @param {string} [pencilled] */
export function miniature(solid, pencilled = "") {
  const layers = NAMES.flatMap((name) => {
    const { mark, colour, path, pencil } = SYMBOLS[name];
    return [
      { class: "p2-mini-tiles", color: colour, d: stamped(TILE, solid, mark) },
      { class: "p2-mini-solid", color: colour, d: stamped(path, solid, mark) },
      { class: "p2-mini-pencil", color: colour, d: stamped(pencil, pencilled, mark) },
    ];
  });
  const wells = { class: "p2-mini-wells", d: stamped(TILE, solid, ".") };
  const side = PITCH * 5 + 100;
  const box = { class: "p2-mini", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" };
  return svg(
    "svg",
    box,
    ...[wells, ...layers].filter(({ d }) => d).map((each) => svg("path", each)),
  );
}

/** @param {string} marks */
export const filled = (marks) => marks.replaceAll(".", "").length;

/** @param {Symbols} grid */
export const marksOf = (grid) =>
  CELLS.map((cell) => (grid[cell] ? SYMBOLS[grid[cell]].mark : ".")).join("");
