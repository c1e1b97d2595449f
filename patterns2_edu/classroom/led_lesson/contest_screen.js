// A student's part in the deciding experiment.

import { contestSides, predictionCounts } from "../../web/lessons/contest.js";
import { board } from "../../web/play/board.js";
import { listenToBoard, tapping } from "../../web/play/gestures.js";
import { button, fill, h, write } from "../../web/ui/dom.js";
import { makeFrame } from "../../web/ui/frame.js";
import { live } from "../../web/ui/live.js";
import { SYMBOL_NAMES, tile } from "../../web/ui/shapes.js";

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
