// A drop-in event in numbers, with no names.

import { h } from "../ui/dom.js";
import { plural } from "../ui/words.js";

/** Lists the totals. @param {Totals} all */
export function eventTotals({ visitors, puzzles, observations, predictions, refuted, designs }) {
  /** Shows one total. @param {number} number @param {string} one @param {string} other */
  const total = (number, one, other) =>
    h(
      "li",
      {},
      h("strong", {}, number.toLocaleString("en")),
      " ",
      h("span", {}, plural(number, one, other)),
    );
  const items = [
    total(visitors, "Visitor", "Visitors"),
    total(puzzles, "Puzzle finished", "Puzzles finished"),
    total(observations, "Observation", "Observations"),
    total(predictions, "Prediction tested", "Predictions tested"),
    total(refuted, "Prediction refuted", "Predictions refuted"),
    total(designs, "Pattern designed", "Patterns designed"),
  ];
  return h("ul", { class: "p2-event-totals", "aria-label": "Totals" }, ...items);
}
