// A revealed sheet: the pattern's story, and how the points add up.

import { h } from "../ui/dom.js";
import { count, signed } from "../ui/words.js";

/**
 * Shows a pattern's title and rule, if it has either.
 * @param {Master} master @param {string} [lead]
 */
export function patternStory({ title, rule }, lead = "") {
  if (!title && !rule) return null;
  const name = title && `${title}${/[\p{L}\p{N}]$/u.test(title) ? "." : ""} `;
  return h("p", { class: "p2-story" }, h("strong", {}, lead, name), rule);
}

/**
 * Shows a sheet's score, and how it adds up.
 * @param {SheetView} view
 * @param {SheetReveal} reveal
 * @param {boolean} [shownElsewhere] whether the score and the rule stand elsewhere
 */
export function scoreBreakdown(view, reveal, shownElsewhere) {
  const marks = Object.values(reveal.cells);
  const right = marks.filter((mark) => mark === 1).length;
  const wrong = marks.length - right;
  const rest = view.points_to_win - marks.length;
  const dropped = view.status === "dropped out";
  /**
   * Shows one part of the sum.
   * @param {number} cells @param {string} what @param {string} points
   */
  const term = (cells, what, points) =>
    h("li", {}, h("strong", {}, points), " ", h("span", {}, `${cells} ${what}`));
  const asides = {
    "dropped out": "You dropped out, so your guesses do not count.",
    unfinished: "The round ended before the hand-in. This score is provisional.",
    "handed in": wrong > 0 && "Where you were wrong, your guess is in the corner.",
    open: "",
  };
  return [
    !shownElsewhere && h("p", { class: "p2-score" }, count(reveal.points, "point", "points")),
    !dropped &&
      h(
        "ul",
        { class: "p2-terms", "aria-label": "How the score adds up" },
        term(right, "right", right ? `+${right}` : "0"),
        term(wrong, "wrong", signed(-wrong)),
        term(Object.keys(view.observations).length - view.announced.length, "observed", "0"),
        view.announced.length > 0 && term(view.announced.length, "given to the whole class", "0"),
        rest > 0 && term(rest, "blank", "0"),
      ),
    asides[view.status] && h("p", { class: "p2-soft" }, asides[view.status]),
    !shownElsewhere && patternStory(reveal.master, "The pattern: "),
  ];
}
