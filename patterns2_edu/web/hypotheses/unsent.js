// A sheet's hypotheses as they will be once the room has had the moves that are still on their way.

import { CELLS } from "../play/cells.js";
import { marksOf } from "../play/miniature.js";
import { withoutSpaces } from "../ui/words.js";

const VERDICT = "It is kept here until it can be sent.";

/**
 * Returns the hypotheses with these moves applied.
 * @param {SheetView} view @param {Action[]} moves @returns {HypothesisView[]}
 */
export function withUnsent({ hypotheses, observations }, moves) {
  const ideas = [...hypotheses];
  /**
   * Applies a decision to one hypothesis.
   * @param {unknown} number @param {Partial<HypothesisView>} news
   */
  function answer(number, news) {
    const place = ideas.findIndex((idea) => idea.number === number);
    if (place >= 0) ideas[place] = { ...ideas[place], surprises: [], ...news };
  }
  for (const move of moves) {
    if (move.type === "decide") {
      answer(move.hypothesis, move.choice === "keep" ? { unsent: true } : { status: "abandoned" });
      continue;
    }
    const [text, cells] = [`${move.text}`, /** @type {Symbols} */ (move.grid)];
    const grid = marksOf(cells);
    // The room's view may come before its answer.
    const isIn = ideas.some(
      (idea) => idea.grid === grid && withoutSpaces(idea.text) === withoutSpaces(text),
    );
    if (isIn || !(withoutSpaces(text) || Object.keys(cells).length)) continue;
    answer(move.parent, { status: "revised" });
    ideas.push({
      ...{ number: ideas.length + 1, text, grid, status: "untested", verdict: VERDICT },
      roles: CELLS.map((cell) => (!cells[cell] ? "." : observations[cell] ? "f" : "p")).join(""),
      ...{ parent: null, known: 0, tested: false, surprises: [], decisions: [] },
      ...{ remark: "", truth: "", unsent: true },
    });
  }
  return ideas;
}
