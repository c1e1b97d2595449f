// What the projector shows beside a revealed pattern.

import { verdict } from "../play/log.js";
import { claimPicture } from "../play/miniature.js";
import { designerScore } from "../play/scores.js";
import { h } from "../ui/dom.js";
import { segments } from "../ui/live.js";
import { tile } from "../ui/shapes.js";
import { count, plural, signed } from "../ui/words.js";
import { heatMap, scatter } from "./charts.js";

const SLIDES = {
  ideas: "Our ideas",
  predictions: "Predictions",
  cells: "Cells",
  observations: "Observations",
  scores: "Scores",
};
const MAX_SCORES = 36;

/**
 * Makes a choice among the slides that a reveal has, in their order.
 * @param {string} legend @param {() => void} changed
 */
export function slideChoice(legend, changed) {
  const row = segments(legend, SLIDES, changed);
  const all = /** @type {Slide[]} */ (Object.keys(SLIDES));
  const labels = [...row.el.children];
  let shown = "";
  return {
    row,
    /** Offers only these slides. @param {Slide[]} slides */
    update(slides) {
      if (`${slides}` !== shown)
        row.el.replaceChildren(...slides.map((each) => labels[all.indexOf(each)]));
      shown = `${slides}`;
      row.el.hidden = !slides.length;
    },
  };
}

/** Describes a failed prediction. @param {Failure} failure */
export const failureWords = ({ cell, guess, truth }) =>
  `predicted ${guess} at ${cell}, and saw ${truth}.`;

/** Lists places, names and points. @param {Ranked[]} scores */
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

/** Makes a slide's title. @param {string} text */
const heading = (text) => h("h2", { class: "p2-slide-title" }, text);
/** Makes a question for the class. @param {string} text */
const prompt = (text) => h("p", { class: "p2-prompt" }, text);

/**
 * The function that draws each slide.
 * @type {Record<Slide, (debrief: RevealSlides) => import("../ui/dom.js").Child[]>}
 */
export const DRAW_SLIDE = {
  ideas: ({ ideas }) => [
    heading(ideas.has_more ? "What became of some of our ideas" : "What became of our ideas"),
    h(
      "div",
      { class: "p2-camp-stories" },
      ...ideas.stories.map((each) => hypothesisSummary(each, ideas.given)),
    ),
  ],
  scores({ scores, unfinished, reveal, data }) {
    const list = ranking(scores.slice(0, MAX_SCORES));
    list.dataset.long = `${scores.length > 10}`;
    const more = scores.length - MAX_SCORES;
    const notes = [
      more > 0 &&
        plural(more, "One more score is not shown.", `${more} more scores are not shown.`),
      unfinished > 0 &&
        plural(
          unfinished,
          "One sheet is unfinished, so it is not ranked.",
          `${unfinished} sheets are unfinished, so they are not ranked.`,
        ),
    ];
    return [
      scores.length ? list : h("p", { class: "p2-big" }, handedIn(data.dots)),
      ...notes.map((note) => note && h("p", { class: "p2-soft" }, note)),
      reveal.designer_working &&
        h(
          "p",
          { class: "p2-bubble" },
          h("strong", {}, `The Designer: ${designerScore(reveal)}`),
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
      h("div", {}, heading("Most queried"), heatMap(data.queried, "queried by")),
      h("div", {}, heading("Most missed"), heatMap(data.missed, "guessed wrong by")),
    ),
    Object.values(data.missed).some(Boolean)
      ? prompt("Did we look where the surprises were?")
      : prompt("No sheet ended with a wrong guess."),
  ],
  predictions: ({ picks }) => [
    heading("A failed prediction is a discovery"),
    ...picks.map(failedPrediction),
  ],
};

/** Says how many sheets were handed in, and their average. @param {RevealSlides["data"]["dots"]} dots */
function handedIn(dots) {
  const sheets = dots.reduce((sum, dot) => sum + dot.sheets, 0);
  if (!sheets) return "Nobody handed in a sheet.";
  const total = dots.reduce((sum, dot) => sum + dot.sheets * dot.points, 0);
  const average = count(Math.round(total / sheets), "point", "points");
  return plural(
    sheets,
    `One sheet was handed in. It scored ${average}.`,
    `${sheets} sheets were handed in. The average is ${average}.`,
  );
}

/**
 * Shows one of the class's hypotheses, and what became of it.
 * @param {CampStory} told @param {Symbols} given
 */
function hypothesisSummary({ grid, students, text, fate, cell, survived }, given) {
  return h(
    "div",
    { class: "p2-camp-story" },
    claimPicture(grid, { ...given, [cell ?? ""]: undefined }, cell),
    h(
      "div",
      {},
      h("p", {}, h("strong", {}, count(students, "student", "students"))),
      text && h("p", { class: "p2-brief", dir: "auto" }, `“${text}”`),
      verdict(survived, fate),
    ),
  );
}

/**
 * Shows a failed prediction, with the notes written before and after it.
 * @param {RevealSlides["picks"][number]} pick
 */
function failedPrediction({ name, failure }) {
  /** Quotes a note, if there is one. @param {string} when @param {string | null} note */
  const said = (when, note) =>
    note &&
    h(
      "p",
      { class: "p2-brief" },
      h("span", { class: "p2-soft" }, `${when} `),
      h("bdi", {}, `“${note}”`),
    );
  return h(
    "div",
    { class: "p2-bubble p2-failure" },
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
