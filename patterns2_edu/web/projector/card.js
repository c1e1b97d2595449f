// A step's card as the class sees it: the teacher's own, with nothing to press.

import { chartFigure } from "../lessons/chart.js";
import { prose } from "../lessons/prose.js";
import { readOnlyBoard } from "../play/board.js";
import { verdict } from "../play/log.js";
import { h } from "../ui/dom.js";

/**
 * Draws a card's boards and chart, or those of one position of its slider.
 * @param {CardView} card @param {number} position
 */
export function cardPictures({ panels, frames, chart }, position) {
  const panel = frames[position]?.panel;
  const all = [
    ...(panel ? [panel] : panels).map(panelFigure),
    ...(chart ? [chartFigure(chart)] : []),
  ];
  return all.length > 0 && h("div", { class: "p2-figures-row" }, ...all);
}

/**
 * Draws a card's words: its trials so far, its options, and the replies to the teacher's press.
 * @param {CardView} card @param {number} position @param {boolean} numbered for a class on paper
 */
export function cardWords(
  { lines, ballot, trail, options, chosen, replies, frames },
  position,
  numbered,
) {
  const trials = trail.flat().map(({ text, good }) => verdict(Boolean(good), text));
  const option = (/** @type {Choice} */ { id, label }, /** @type {number} */ n) =>
    h(
      "li",
      id === chosen ? { "aria-current": "true" } : {},
      numbered && h("b", {}, `${n + 1}`),
      h("bdi", {}, label),
    );
  return [
    ...(ballot ? [] : lines).map((line) => h("p", { dir: "auto" }, line)),
    trials.length > 0 && h("div", { class: "p2-wall-trials" }, ...trials),
    options.length > 0 && h("ul", { class: "p2-wall-answers" }, ...options.map(option)),
    ...replies.map(({ text, good }) =>
      good === null ? h("p", { dir: "auto" }, text) : verdict(good, text),
    ),
    frames[position] && h("div", { class: "p2-words" }, ...prose(frames[position].text)),
  ];
}

/** Draws a small board under its caption. @param {Panel} panel */
function panelFigure({ caption, solid, pencil, ringed, figures }) {
  const grid = readOnlyBoard(caption);
  grid.highlight("p2-hinted", ringed);
  grid.draw((cell) => {
    const says = solid[cell] ?? (pencil[cell] ? `pencilled ${pencil[cell]}` : "blank");
    return {
      symbol: solid[cell] ?? pencil[cell],
      style: solid[cell] ? "solid" : "pencil",
      caption: figures[cell],
      says: [says, figures[cell], ringed.includes(cell) && "ringed"].filter(Boolean).join(", "),
    };
  });
  const kind = Object.keys(figures).length ? { class: "p2-with-figures" } : undefined;
  return h("figure", kind, h("figcaption", { dir: "auto" }, caption), grid.el);
}
