// The scores of a round, and the running totals of a match.

import { button, fill, h } from "../ui/dom.js";
import { count, signed } from "../ui/words.js";

/** Returns the Designer's score in words. @param {RoundReveal} reveal */
export const designerScore = ({ designer_points: points }) =>
  points === null ? "no score" : count(points, "point", "points");

/**
 * Lists each scientist's score.
 * @param {RoundView} played
 * @param {(scientist: Scientist) => void} [open]
 */
export function roundScores(played, open) {
  const rows = played.scientists.map((each) => {
    const el = open ? button("", () => open(each)) : h("p");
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
  return h("div", { class: "p2-seats" }, ...rows);
}

/** Shows the Designer's score, and its working. @param {RoundView} played @param {RoundReveal} reveal */
export function designerResult({ designer }, reveal) {
  const who = designer ? `Designer ${designer}` : "The Designer";
  return h(
    "p",
    { class: "p2-designer-result" },
    h("strong", {}, `${who}: ${designerScore(reveal)} `),
    h("span", { class: "p2-soft" }, reveal.designer_working),
  );
}

/** Shows a match's scoreboard, and the totals of the matches before it. @param {MatchView} match */
export function matchScores(match) {
  const past = earlierMatches();
  past.update(match);
  const region = { class: "p2-totals", tabindex: "0", role: "region", "aria-label": "Scoreboard" };
  return [h("div", region, scoreboard(match)), past.el];
}

/** Draws a match's table of points, round by round. @param {MatchView} match */
function scoreboard({ standings, designers, length }) {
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
        if (designers[n] !== name) return h("td", {}, text);
        const role = h("span", { class: "p2-unseen" }, "Designer ");
        return h("td", {}, role, h("span", { class: "p2-as-designer" }, text || "…"));
      }),
      h("td", { class: "p2-total" }, signed(total)),
    ),
  );
  const headings = ["Round", ...rounds.map((n) => `${n + 1}`), "Total"].map(heading);
  const key = designers.length > 0 && h("caption", {}, "The Designer's score is in a box.");
  return h("table", {}, key, h("thead", {}, h("tr", {}, ...headings)), h("tbody", {}, ...rows));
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
