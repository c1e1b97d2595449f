// How a cell looks on a lab's own board: what the lab has read there, under what it predicts.

import { reachOf } from "./keyed_board.js";

/**
 * Returns one cell's look.
 * @param {import("./lab.js").InLab} view
 * @param {Cell} cell
 * @param {{guess?: Sym, marked?: boolean}} [drawn]
 * @returns {import("./keyed_board.js").Look}
 */
export function readingAt({ journal, lab }, cell, { guess, marked } = {}) {
  const [symbol, reach] = [lab.known[cell], reachOf(journal, cell)];
  const readings = Object.entries(lab.readings[cell] ?? {});
  const all = readings.reduce((sum, [, times]) => sum + times, 0);
  const agreeing = symbol && all ? lab.readings[cell][symbol] : 0;
  const isPrivate = lab.private.includes(cell);
  const words = [
    guess && `pencilled ${guess}`,
    symbol && (guess ? `read as ${symbol}` : symbol),
    !guess && !symbol && (all ? "the readings disagree" : "blank"),
    agreeing && `${agreeing} of ${all} readings`,
    isPrivate && "only us",
    marked && "marked",
  ];
  const says = words.filter(Boolean).join(", ") + reach.says;
  if (guess) {
    const caption = symbol && symbol !== guess ? "≠" : undefined;
    const doubt = Boolean(caption) && "doubted";
    return {
      symbol: guess,
      style: "pencil",
      caption,
      says,
      styles: ["predicted", doubt, reach.style],
    };
  }
  if (symbol) {
    const caption = agreeing ? `${agreeing}/${all}` : undefined;
    const tally = Boolean(caption) && "tally";
    return { symbol, marked, caption, says, styles: [isPrivate ? "private" : "seen", tally] };
  }
  const rivals = readings.map(([name]) => /** @type {Sym} */ (name));
  return { rivals, marked, says, styles: [all > 0 && "split", reach.style] };
}
