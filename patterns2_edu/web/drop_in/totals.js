// A drop-in event in numbers, with no names.

import { h } from "../ui/dom.js";

/** Lists the totals. @param {Totals} all */
export function eventTotals({ visitors, puzzles, observations, predictions, refuted, designs }) {
  const sums = Object.entries({
    Visitors: visitors,
    "Puzzles finished": puzzles,
    Observations: observations,
    "Predictions tested": predictions,
    "Predictions refuted": refuted,
    "Patterns designed": designs,
  });
  const items = sums.map(([plural, number]) => {
    const what = number === 1 ? plural.replace(/s\b/, "") : plural;
    return h("li", {}, h("strong", {}, number.toLocaleString("en")), " ", h("span", {}, what));
  });
  return h("ul", { class: "p2-terms p2-event-totals", "aria-label": "Totals" }, ...items);
}
