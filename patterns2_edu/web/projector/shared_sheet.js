// The projector while the class plays one sheet together.

import { readOnlyBoard } from "../play/board.js";
import { cellAppearance } from "../play/cell_appearance.js";
import { verdict } from "../play/log.js";
import { patternStory, scoreLine, scoreSum } from "../play/reveal.js";
import { mostVoted } from "../play/watched_sheet.js";
import { h } from "../ui/dom.js";
import { count, pointsLeft } from "../ui/words.js";
import { pages } from "./pages.js";

const LATEST_PREDICTIONS = 3;

/** Makes the scene: the board, beside the vote or the score. @returns {Component<SharedSheet>} */
export function sharedScene() {
  const grid = readOnlyBoard("Sheet");
  const side = pages(standing);
  return {
    el: h(
      "div",
      { class: "p2-scene p2-beside" },
      h("div", { class: "p2-full-height" }, grid.el),
      side.el,
    ),
    update({ sheet, suggestions }) {
      const view = { ...sheet, suggestions };
      grid.draw((cell) => cellAppearance(view, cell, view.guesses[cell], false));
      // A running clock is left out, so that the words are not laid out again at each view.
      const seconds_left = sheet.seconds_left === 0 ? 0 : null;
      side.update({ sheet: { ...sheet, seconds_left }, suggestions });
    },
    destroy: side.destroy,
  };
}

/** Says how the sheet stands: its points, the vote, and its latest idea. @param {SharedSheet} shared */
function standing({ sheet, suggestions }) {
  const { reveal } = sheet;
  if (reveal) return [scoreLine(reveal), scoreSum(sheet, reveal), patternStory(reveal.master)];
  const isOpen = sheet.status === "open" && sheet.seconds_left !== 0;
  const ideas = sheet.hypotheses.filter(({ status }) => !["revised", "abandoned"].includes(status));
  const latest = sheet.history[sheet.history.length - 1];
  const tested = latest?.kind === "experiment" ? latest.predictions : [];
  return [
    h("p", { class: "p2-big" }, isOpen ? pointsLeft(sheet) : "Ready for the reveal"),
    isOpen && sheet.queries_left !== null && h("p", {}, queriesLeft(sheet.queries_left)),
    isOpen && h("p", {}, mostVoted(suggestions) || "Which cell should we query next?"),
    ...ideas.slice(-2).map(({ text }) => h("p", { class: "p2-bubble", dir: "auto" }, `“${text}”`)),
    latest?.kind === "note" && h("p", { class: "p2-bubble", dir: "auto" }, `“${latest.text}”`),
    ...tested
      .slice(0, LATEST_PREDICTIONS)
      .map(({ cell, held }) =>
        verdict(held, held ? `We were right at ${cell}.` : `We were wrong at ${cell}.`),
      ),
  ];
}

/** Counts the queries that the sheet may still make. @param {number} left */
const queriesLeft = (left) => `${count(left, "query", "queries")} left`;
