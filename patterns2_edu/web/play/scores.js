// The scores of a round, and the running totals of a match.

import { button, fill, h } from "../ui/dom.js";
import { count, signed } from "../ui/words.js";

/** Returns the Designer's score in words. @param {RoundReveal} reveal */
export const designerScore = ({ designer_points: points }) =>
  points === null ? "no score" : count(points, "point", "points");

/**
 * Lists each scientist's score, and then the Designer's.
 * @param {RoundView} played
 * @param {RoundReveal} reveal
 * @param {(scientist: Scientist) => void} [open]
 */
export function roundScores(played, reveal, open) {
  const rows = played.scientists.map((each) => {
    const el = open ? button("", () => open(each)) : h("p", { class: "p2-listed" });
    const aside = each.status === "handed in" ? `${each.observed} observed` : each.status;
    const points = count(each.points ?? 0, "point", "points");
    el.classList.add("p2-seat");
    fill(
      el,
      h("span", { class: "p2-place" }, `${each.place ?? "–"} `),
      h("strong", {}, h("bdi", {}, each.name)),
      h("span", {}, ` ${aside} `),
      h("b", {}, each.place ? points : `(${points})`),
    );
    return el;
  });
  const who = played.designer ? `Designer ${played.designer}` : "The Designer";
  return [
    h("div", { class: "p2-seats" }, ...rows),
    open &&
      rows.length > 0 &&
      h("p", { class: "p2-soft" }, "Choose a name to see that sheet, cell by cell."),
    h(
      "p",
      { class: "p2-story" },
      h("strong", {}, `${who}: ${designerScore(reveal)} `),
      h("br"),
      reveal.designer_working,
    ),
  ];
}

/** Draws a match's table of points, round by round. @param {MatchView} match */
export function scoreboard({ standings, designers, length }) {
  const rounds = Array.from({ length }, (_, n) => n);
  /** Makes a column's heading. @param {string} text */
  const heading = (text) => h("th", { scope: "col" }, text);
  const rows = standings.map(({ name, place, total, points }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        points.length > 0 && h("span", { class: "p2-place" }, `${place} `),
        h("bdi", {}, name),
      ),
      ...rounds.map((n) => {
        const scored = points[n];
        const text = scored === undefined ? "" : scored === null ? "–" : signed(scored);
        return h("td", {}, designers[n] === name && h("small", {}, "Designer "), text);
      }),
      h("td", { class: "p2-total" }, signed(total)),
    ),
  );
  const headings = ["Scoreboard", ...rounds.map((n) => `Round ${n + 1}`), "Total"].map(heading);
  return h("table", {}, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows));
}

/** Shows the totals of the matches that the same people played before this one. */
export function earlierMatches() {
  const el = h("div", { class: "p2-earlier" });
  /** Shows one match's totals. @param {Standing[]} standings @param {number} ago */
  const line = (standings, ago) =>
    h(
      "p",
      { class: "p2-soft" },
      h("strong", {}, ago ? `${ago + 1} matches ago: ` : "Last match: "),
      ...standings.flatMap(({ name, total }, n) => [
        n > 0 && ", ",
        h("bdi", {}, name),
        ` ${signed(total)}`,
      ]),
    );
  return {
    el,
    /** Lists a match's earlier ones, if it has any. @param {MatchView | null} match */
    update(match) {
      el.hidden = !match?.earlier.length;
      fill(el, ...(match?.earlier ?? []).map(line));
    },
  };
}
