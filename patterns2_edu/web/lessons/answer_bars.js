// How a class's answers split, as bars. After a second vote, each answer has two.

import { verdict } from "../play/log.js";
import { h } from "../ui/dom.js";
import { meter } from "../ui/live.js";

/**
 * Draws the bars for each answer.
 * @param {SplitRow[]} rows @param {string[]} [times] what to call the two bars
 */
export function answerBars(rows, times = ["First vote", "After talking"]) {
  const most = Math.max(...rows.flatMap(({ first, second }) => [first, second ?? 0]));
  /**
   * Draws one bar, with its label and count.
   * @param {string} label @param {number} students @param {boolean} [earlier]
   */
  function bar(label, students, earlier = false) {
    const el = meter(students, most);
    el.classList.toggle("p2-earlier", earlier);
    return [h("span", { class: "p2-soft" }, label), el, h("b", {}, ` ${students} `)];
  }
  /** Draws one answer's bar, or its two. @param {SplitRow} row */
  const bars = ({ first, second }) =>
    second === null ? bar("", first) : [...bar(times[0], first, true), ...bar(times[1], second)];
  return h(
    "ul",
    { class: "p2-split" },
    ...rows.map((row) =>
      h(
        "li",
        {},
        row.right ? verdict(true, row.text) : h("p", { dir: "auto" }, row.text),
        h("div", { class: "p2-tally" }, ...bars(row)),
      ),
    ),
  );
}
