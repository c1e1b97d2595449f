// The deciding experiment: camps side by side, a vote for a cell, a prediction, Nature's answer.

import { board } from "../play/board.js";
import { listenToBoard, tapping } from "../play/gestures.js";
import { verdict } from "../play/log.js";
import { claimPicture, lettered } from "../play/miniature.js";
import { button, fill, h, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { live } from "../ui/live.js";
import { SYMBOL_NAMES, tile } from "../ui/shapes.js";
import { count } from "../ui/words.js";

/**
 * Draws the camps side by side, each with what it says of one cell.
 * @param {ContestView} contest @param {Cell | null} ringed
 */
export function contestSides({ sides: all, given, cell, answer }, ringed) {
  // At the cell that Nature has answered, a camp's picture keeps its own prediction.
  const before = answer && cell ? { ...given, [cell]: undefined } : given;
  const each = all.map(({ name, alias, text, grid, students, fate, survives }) =>
    h(
      "div",
      { class: "p2-contender" },
      h(
        "p",
        {},
        h("strong", {}, name),
        " ",
        h("span", { class: "p2-soft" }, count(students, "student", "students")),
      ),
      lettered(claimPicture(grid, before, ringed)),
      fate && (survives === null ? h("p", {}, h("strong", {}, fate)) : verdict(survives, fate)),
      text &&
        h(
          "p",
          { class: "p2-claim" },
          h("bdi", {}, `“${text}”`),
          h("span", { class: "p2-soft" }, ` ${alias}`),
        ),
    ),
  );
  return h("div", { class: "p2-contenders", "data-count": `${each.length}` }, ...each);
}

/** Shows how the class's predictions split. @param {ContestView} contest */
export const predictionCounts = ({ predictions }) =>
  SYMBOL_NAMES.some((name) => predictions[name]) &&
  h(
    "p",
    { class: "p2-predicted" },
    "We predicted: ",
    ...SYMBOL_NAMES.filter((name) => predictions[name]).map((name) =>
      h("span", { class: "p2-chip" }, tile(name, "pencil"), `${name} ${predictions[name]} `),
    ),
  );

/**
 * Makes a student's screen for the experiment: first a vote, and then a prediction.
 * @param {Send} send @returns {Component<ContestView>}
 */
export function contestScreen(send) {
  /** @type {ContestView} */
  let view;
  const frame = makeFrame("contest", send);
  const grid = board("Vote for a cell");
  const camps = live(h("div"), (/** @type {ContestView} */ contest) => [
    contestSides(contest, contest.cell ?? contest.vote),
  ]);
  const symbols = SYMBOL_NAMES.map((symbol) => {
    const el = button("", () =>
      frame.ask({ type: "commit", round: view.round, cell: view.cell, symbol }),
    );
    fill(el, tile(symbol, "solid"), symbol);
    return el;
  });
  const predict = h("div", { class: "p2-options p2-commit" }, ...symbols);
  const hint = h("p", { class: "p2-lead", role: "status" });
  const outcome = live(h("div", { class: "p2-stack" }), (/** @type {ContestView} */ contest) => [
    contest.outcome && h("p", { class: "p2-story" }, contest.outcome),
    predictionCounts(contest),
  ]);
  /** Votes for a cell, unless it is given. @param {Cell} cell */
  const vote = (cell) => !view.given[cell] && frame.ask({ type: "vote", cell });
  listenToBoard(grid, tapping(vote));
  frame.body.before(camps.el);
  fill(frame.main, grid.el);
  fill(frame.side, predict, hint, outcome.el, frame.notice);

  return {
    el: frame.el,
    update(next) {
      view = next;
      frame.head(view.task, "");
      camps.update(view);
      outcome.update(view);
      frame.main.hidden = Boolean(view.cell);
      predict.hidden = !view.cell || Boolean(view.answer);
      grid.highlight("p2-hinted", view.vote ? [view.vote] : []);
      grid.draw((cell) => {
        const claims = view.sides.map(
          ({ name, grid: said }) => `${name}: ${said[cell] ?? "blank"}`,
        );
        return { symbol: view.given[cell], says: view.given[cell] ?? claims.join(", ") };
      });
      for (const [n, el] of symbols.entries())
        el.setAttribute("aria-pressed", String(SYMBOL_NAMES[n] === view.prediction));
      write(hint, contestHint(view));
    },
    destroy() {},
  };
}

/**
 * Returns the line that tells a student what to do, or how the prediction fared.
 * @param {ContestView} contest
 */
function contestHint({ cell, vote, prediction, answer }) {
  if (!cell)
    return vote
      ? `You voted for ${vote}. You may still change it.`
      : "Find a cell where the camps disagree. Tap it on the big board.";
  if (!answer)
    return prediction ? `You predict ${prediction}. Now wait for Nature.` : "Choose one symbol.";
  if (!prediction) return "";
  return prediction === answer
    ? `You predicted ${prediction}, and that held.`
    : `You predicted ${prediction}. Now you know something new.`;
}
