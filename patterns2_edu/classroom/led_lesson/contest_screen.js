// A student's part in the deciding experiment.

import { cardBoard } from "../../web/lessons/card_board.js";
import { predictionCounts } from "../../web/lessons/contest.js";
import { button, fill, h, write } from "../../web/ui/dom.js";
import { live } from "../../web/ui/live.js";
import { hold, makeScreen } from "../../web/ui/screen.js";
import { SYMBOL_NAMES, tile } from "../../web/ui/shapes.js";

/**
 * Makes a student's screen for the experiment: first a vote, and then a prediction.
 * @param {Send} send @returns {Component<ContestView>}
 */
export function contestScreen(send) {
  /** @type {ContestView} */
  let view;
  /** @type {ReturnType<typeof cardBoard> | undefined} */
  let camps;
  let names = "";
  const screen = makeScreen("contest", send);
  const symbols = SYMBOL_NAMES.map((symbol) => {
    const el = button("", () =>
      screen.ask({ type: "commit", round: view.round, cell: view.cell, symbol }),
    );
    fill(el, tile(symbol, "solid"), h("span", { class: "p2-unseen" }, symbol));
    return el;
  });
  const predict = h("div", { class: "p2-options p2-commit" }, ...symbols);
  const hint = h("p", { class: "p2-lead", role: "status" });
  const about = live(h("div", { class: "p2-about-camp" }), aboutCamp);
  /** Votes for a cell, unless it is given. @param {Record<string, string>} pick */
  const vote = ({ press: cell }) => !view.given[cell] && screen.ask({ type: "vote", cell });
  const describe = () => about.update([view, camps?.chosen() ?? 0]);
  screen.head("The deciding experiment", "");
  fill(screen.side, about.el);

  return {
    el: screen.el,
    update(next) {
      view = next;
      const panels = panelsOf(view);
      const now = panels.map(({ caption }) => caption).join();
      if (now !== names) camps = panels.length ? cardBoard(panels, vote, [], describe) : undefined;
      names = now;
      camps?.update(panels);
      describe();
      screen.prompt(view.task);
      for (const [n, el] of symbols.entries())
        el.setAttribute("aria-pressed", String(SYMBOL_NAMES[n] === view.prediction));
      write(hint, contestHint(view));
      hold(screen.main, [camps?.el]);
      hold(screen.tools, [hint, Boolean(view.cell && !view.answer) && predict]);
    },
    destroy() {},
  };
}

/** Returns each camp's grid, with the cell in question ringed. @param {ContestView} contest @returns {Panel[]} */
const panelsOf = ({ sides, given, cell, vote }) =>
  sides.map(({ name, grid }) => ({
    caption: name,
    solid: given,
    pencil: grid,
    ringed: [cell ?? vote ?? []].flat(),
    use: cell ? "look" : "pick",
    name: "",
    figures: {},
  }));

/** Says what the camp on show claims, or else how the experiment ended. @param {[ContestView, number]} shown */
function aboutCamp([contest, chosen]) {
  const { name, fate, text } = contest.sides[chosen] ?? {};
  return [
    fate && !contest.answer && h("p", {}, h("strong", {}, `${name}: `), fate),
    text && !contest.outcome && h("p", { class: "p2-claim" }, h("bdi", {}, `“${text}”`)),
    contest.outcome && h("p", {}, contest.outcome),
    predictionCounts(contest),
  ];
}

/**
 * Returns the line that tells a student what to do, or how the prediction fared.
 * @param {ContestView} contest
 */
function contestHint({ cell, vote, prediction, answer }) {
  if (!cell)
    return vote ? `You voted for ${vote}. You can change it.` : "Tap a cell where they disagree.";
  if (!answer)
    return prediction ? `You predict ${prediction}. Now wait for Nature.` : "Choose one symbol.";
  if (!prediction) return "";
  return prediction === answer
    ? `You predicted ${prediction}, and that held.`
    : `You predicted ${prediction}, which failed.`;
}
