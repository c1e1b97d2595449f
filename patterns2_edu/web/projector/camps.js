// The class's own ideas on the projector: the camps of a deciding experiment, and quoted words.

import { predictionCounts } from "../lessons/contest.js";
import { readOnlyBoard } from "../play/board.js";
import { verdict } from "../play/log.js";
import { claimPicture } from "../play/miniature.js";
import { mostVoted } from "../play/watched_sheet.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";

/** Draws the camps side by side, over how the experiment stands. @param {ContestView} contest */
export function experiment(contest) {
  const { sides, cell, votes, outcome } = contest;
  const voting = !cell && mostVoted(votes);
  const camps = sides.map((side) => camp(side, contest));
  return [
    h("div", { class: "p2-figures-row p2-wall-camps", "data-count": `${sides.length}` }, ...camps),
    voting && h("p", {}, h("strong", {}, voting)),
    predictionCounts(contest),
    outcome && h("p", {}, outcome),
  ];
}

/** Draws one camp's grid, and what it says. @param {SideView} side @param {ContestView} contest */
function camp({ name, alias, text, grid, students, fate, survives }, { given, cell }) {
  const picture = readOnlyBoard(name);
  picture.highlight("p2-hinted", cell ? [cell] : []);
  // At the cell that Nature has answered, a camp keeps its own prediction.
  picture.draw((at) =>
    given[at] && at !== cell
      ? { symbol: given[at], says: `${given[at]}` }
      : { symbol: grid[at], style: "pencil", says: grid[at] ? `pencilled ${grid[at]}` : "blank" },
  );
  return h(
    "figure",
    {},
    picture.el,
    h(
      "figcaption",
      {},
      h("p", {}, h("strong", {}, name)),
      h("p", { class: "p2-soft" }, count(students, "student", "students")),
      fate && (survives === null ? h("p", {}, fate) : verdict(survives, fate)),
      text && h("p", { class: "p2-brief", dir: "auto" }, `“${text}”`),
      text && h("p", { class: "p2-soft" }, alias),
    ),
  );
}

/** Draws the words that the teacher has picked. @param {QuoteView[]} all @param {Symbols} given */
export function quotes(all, given) {
  const figures = all.map(({ alias, text, grid }) =>
    h(
      "figure",
      { class: "p2-bubble" },
      grid && claimPicture(grid, given),
      h(
        "figcaption",
        {},
        text && h("p", { dir: "auto" }, `“${text}”`),
        h("p", { class: "p2-soft" }, alias),
      ),
    ),
  );
  return all.length > 0 && h("div", { class: "p2-quotes" }, ...figures);
}
