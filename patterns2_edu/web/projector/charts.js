// Two charts of a class's own data.

import { CELLS, COLUMNS, ROWS } from "../play/cells.js";
import { h, svg } from "../ui/dom.js";
import { count, signed } from "../ui/words.js";

/**
 * Draws observations against score. A dot's area is its number of sheets.
 * @param {RevealSlides["data"]["dots"]} dots
 */
export function scatter(dots) {
  const [left, right, top, bottom, most] = [66, 462, 14, 230, CELLS.length];
  const lowest = Math.floor(Math.min(0, ...dots.map(({ points }) => points)) / 6) * 6;
  const x = (/** @type {number} */ observed) => left + ((right - left) * observed) / most;
  const y = (/** @type {number} */ points) =>
    top + ((bottom - top) * (most - points)) / (most - lowest);
  const sixes = (/** @type {number} */ from) =>
    Array.from({ length: (most - from) / 6 + 1 }, (_, n) => from + 6 * n);
  /** Draws a piece of text. @param {string} text @param {Record<string, string | number>} at */
  const label = (text, at) => svg("text", { "text-anchor": "middle", ...at }, text);
  const words = dots.map(
    ({ observed, points, sheets }) =>
      `${count(sheets, "sheet", "sheets")}: ${observed} observed, ${count(points, "point", "points")}`,
  );
  return svg(
    "svg",
    {
      class: "p2-scatter",
      viewBox: "0 0 480 290",
      role: "img",
      "aria-label": `Observations against score. ${words.join("; ")}`,
    },
    ...sixes(lowest)
      .filter((points) => lowest >= 0 || points % 12 === 0)
      .flatMap((points) => [
        svg("path", {
          class: points ? "p2-level" : "p2-zero-line",
          d: `M${left} ${y(points)}H${right}`,
        }),
        label(signed(points), { x: left - 10, y: y(points) + 7, "text-anchor": "end" }),
      ]),
    ...sixes(0).map((observed) => label(`${observed}`, { x: x(observed), y: bottom + 24 })),
    label("Cells observed", { x: (left + right) / 2, y: bottom + 52 }),
    label("Score", { transform: `translate(18 ${(top + bottom) / 2}) rotate(-90)` }),
    svg("path", { class: "p2-ceiling", d: `M${x(0)} ${y(most)}L${x(most)} ${y(0)}` }),
    label("every guess right", { x: x(17), y: y(21), "text-anchor": "start" }),
    ...dots.map(({ observed, points, sheets }) =>
      svg("circle", { cx: x(observed), cy: y(points), r: 6 * Math.sqrt(sheets) }),
    ),
  );
}

/**
 * Draws how many sheets did something in each cell.
 * @param {Record<Cell, number>} counts @param {string} verb
 */
export function heatMap(counts, verb) {
  const most = Math.max(1, ...Object.values(counts));
  const edge = (/** @type {string} */ text) =>
    h("span", { class: "p2-edge", "aria-hidden": "true" }, text);
  const square = (/** @type {Cell} */ cell) => {
    const el = h(
      "span",
      { class: "p2-cell", role: "img", "aria-label": `${cell}, ${verb} ${counts[cell]}` },
      `${counts[cell] || ""}`,
    );
    // Only the hottest get the full ink, which needs pale figures. The rest stay pale.
    el.classList.toggle("p2-hottest", counts[cell] > 0.75 * most);
    el.style.setProperty("--p2-heat", `${(0.4 * counts[cell]) / most}`);
    return el;
  };
  return h(
    "div",
    { class: "p2-board p2-heat" },
    h("div", { class: "p2-row" }, edge(""), ...COLUMNS.map(edge)),
    ...ROWS.map((row, n) => h("div", { class: "p2-row" }, edge(`${n + 1}`), ...row.map(square))),
  );
}
