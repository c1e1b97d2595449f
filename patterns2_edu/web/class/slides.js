// What the projector shows beside a revealed pattern.

import { h } from "../dom.js";
import { tile } from "../shapes.js";
import { count, listing, signed } from "../words.js";
import { heatMap, scatter } from "./charts.js";

export const SLIDES = {
  scores: "Scores",
  observations: "Observations",
  cells: "Cells",
  predictions: "Predictions",
};
const MOST_SCORES = 36;

/** @param {Failure} failure */
export const failureWords = ({ cell, guess, truth }) =>
  `predicted ${guess} at ${cell}, and saw ${truth}.`;

/** @param {Ranked[]} scores */
export const ranking = (scores) =>
  h(
    "ol",
    { class: "p2-totals-list" },
    ...scores.map(({ place, name, points }) =>
      h(
        "li",
        {},
        h("span", { class: "p2-place" }, `${place}`),
        h("bdi", {}, name),
        h("b", {}, signed(points)),
      ),
    ),
  );

/** @param {string} text */
const heading = (text) => h("h2", { class: "p2-slide-title" }, text);
/** @param {string} text */
const prompt = (text) => h("p", { class: "p2-prompt" }, text);

/** @type {Record<Slide, (debrief: Debrief) => import("../dom.js").Child[]>} */
export const DRAW = {
  scores({ scores, unfinished, reveal, data }) {
    const list = ranking(scores.slice(0, MOST_SCORES));
    list.dataset.columns = `${scores.length > 20 ? 3 : scores.length > 7 ? 2 : 1}`;
    const points = reveal.designer_points;
    const rest = [
      ...(scores.length > MOST_SCORES ? [`${scores.length - MOST_SCORES} more`] : []),
      ...(unfinished ? [`${unfinished} unfinished, not ranked`] : []),
    ];
    const sheets = data.dots.reduce((sum, dot) => sum + dot.sheets, 0);
    const total = data.dots.reduce((sum, dot) => sum + dot.sheets * dot.points, 0);
    const average = sheets ? ` The average is ${count(Math.round(total / sheets), "point")}.` : "";
    return [
      scores.length
        ? list
        : h("p", { class: "p2-headline" }, `${count(sheets, "sheet")} handed in.${average}`),
      rest.length > 0 && h("p", { class: "p2-aside" }, `and ${listing(rest)}`),
      h(
        "p",
        { class: "p2-story" },
        h("strong", {}, `The Designer: ${points === null ? "no score" : count(points, "point")}`),
        h("br"),
        reveal.designer_working,
      ),
    ];
  },
  observations: ({ data }) => [heading("Did looking more pay off?"), scatter(data.dots)],
  cells: ({ data }) => [
    h(
      "div",
      { class: "p2-pair" },
      h("div", {}, heading("Most queried"), heatMap(data.queried, "queried", "queried by")),
      h("div", {}, heading("Most missed"), heatMap(data.missed, "missed", "guessed wrong by")),
    ),
    prompt("Did we look where the surprises were?"),
  ],
  predictions: ({ picks }) => [
    heading("A failed prediction is a discovery"),
    picks.length
      ? h("div", { class: "p2-failures", "data-count": `${picks.length}` }, ...picks.map(failed))
      : prompt("Who was surprised? What did you think next?"),
  ],
};

/** @param {Debrief["picks"][number]} pick */
function failed({ name, failure }) {
  /** @param {string} when @param {string | null} note */
  const said = (when, note) =>
    note &&
    h(
      "p",
      { class: "p2-said" },
      h("small", {}, `${when} `),
      h("bdi", { class: "p2-note" }, `“${note}”`),
    );
  return h(
    "div",
    { class: "p2-failure" },
    h(
      "div",
      { class: "p2-chip", "aria-hidden": "true" },
      tile(failure.guess, "pencil"),
      "→",
      tile(failure.truth, "solid"),
    ),
    h("p", {}, h("strong", {}, h("bdi", {}, name ?? "A scientist")), ` ${failureWords(failure)}`),
    said("Had written:", failure.before),
    said("Then wrote:", failure.after),
  );
}
