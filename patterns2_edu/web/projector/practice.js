// The practice board, on which the teacher shows the class a query and a guess.

import { readOnlyBoard } from "../play/board.js";
import { h } from "../ui/dom.js";
import { count, signed } from "../ui/words.js";
import { pages } from "./pages.js";

/** Makes the scene. @returns {Component<PracticeView>} */
export function practiceScene() {
  const grid = readOnlyBoard("The practice board");
  const side = pages(explanation);
  return {
    el: h(
      "div",
      { class: "p2-scene p2-beside" },
      h("div", { class: "p2-full-height" }, grid.el),
      side.el,
    ),
    update(view) {
      grid.draw(practiceAppearance(view));
      side.update(view);
    },
    destroy: side.destroy,
  };
}

/**
 * Returns how each cell looks, here and on the dashboard.
 * @param {PracticeView} view @returns {(cell: Cell) => import("../play/board.js").Appearance}
 */
export const practiceAppearance =
  ({ board, answers, points }) =>
  (cell) => {
    const [symbol, guess, won] = [answers[cell], board.pencil[cell], points[cell]];
    if (symbol && won) {
      const caption = won > 0 ? "+1" : "−1";
      const mistake = won < 0 ? guess : undefined;
      const says = `${symbol}, guessed ${guess}, ${caption}`;
      return { symbol, style: "inked", mistake, caption, says };
    }
    if (symbol) return { symbol, says: `observed ${symbol}` };
    const marked = board.marked.includes(cell);
    const says = [guess ? `pencilled ${guess}` : "blank", marked && "marked"].filter(Boolean);
    return { symbol: guess, style: "pencil", marked, says: says.join(", ") };
  };

/** Says what the teacher's last move means. @param {PracticeView} view */
function explanation({ board, total }) {
  const told = (/** @type {string} */ what, /** @type {string} */ why) => [
    h("p", { class: "p2-big" }, what),
    h("p", {}, why),
  ];
  const worth = "A right guess scores +1, and a wrong one −1.";
  if (board.marked.length)
    return told(`We ask about ${count(board.marked.length, "cell", "cells")}.`, "This is a query.");
  if (board.scored) return told(`Our score is ${signed(total)}.`, worth);
  if (Object.keys(board.pencil).length) return told("Pencil is a guess.", worth);
  if (board.queried.length) return told("Nature answers.", "A cell that we queried scores 0.");
  return told("Nature has hidden a pattern.", "This one is just for practice.");
}
