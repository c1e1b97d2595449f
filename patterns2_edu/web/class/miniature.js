// A small picture of a sheet or a pattern. It is one drawing, so that a wall of them is quick.

import { CELLS, placeOf } from "../cells.js";
import { svg } from "../dom.js";
import { NAMES } from "../shapes.js";
import { SYMBOLS } from "../symbols.js";

const PITCH = 108;
const PLACES = CELLS.map(placeOf).map(([row, column]) => [column * PITCH, row * PITCH]);
const WELLS = PLACES.map(([x, y]) => `M${x} ${y}h100v100h-100z`).join("");

/** A drawing of each typed mark, to copy. @param {(symbol: (typeof SYMBOLS)[Sym]) => SVGElement} draw */
const stamps = (draw) =>
  new Map(
    NAMES.map((name) => {
      const stamp = draw(SYMBOLS[name]);
      stamp.style.setProperty("--p2-colour", SYMBOLS[name].colour);
      return [SYMBOLS[name].mark, stamp];
    }),
  );
const SOLID = stamps(({ path }) =>
  svg(
    "g",
    { class: "p2-mini-solid" },
    svg("rect", { width: 100, height: 100, rx: 14 }),
    svg("path", { d: path }),
  ),
);
const PENCIL = stamps(({ pencil }) => svg("path", { class: "p2-mini-pencil", d: pencil }));

/** Each grid is 36 typed marks. @param {string} solid @param {string} [pencilled] */
export function miniature(solid, pencilled = "") {
  const marks = PLACES.map(([x, y], n) => {
    const stamp = SOLID.get(solid[n]) ?? PENCIL.get(pencilled[n]);
    const copy = /** @type {SVGElement | undefined} */ (stamp?.cloneNode(true));
    copy?.setAttribute("transform", `translate(${x} ${y})`);
    return copy;
  });
  const side = PITCH * 5 + 100;
  const box = { class: "p2-mini", viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" };
  return svg("svg", box, svg("path", { class: "p2-mini-wells", d: WELLS }), ...marks);
}

/** @param {string} marks */
export const filled = (marks) => marks.replaceAll(".", "").length;
