// How each cell of a sheet looks, in play and after the reveal.

import { count } from "../ui/words.js";

/**
 * Returns how one cell of a sheet looks.
 * @param {SheetView} view
 * @param {Cell} cell
 * @param {Sym | undefined} guess
 * @param {boolean} marked
 * @returns {import("./board.js").Appearance}
 */
export function cellAppearance(view, cell, guess, marked) {
  if (view.reveal) return revealedAppearance(view, view.reveal, cell);
  const symbol = view.observations[cell];
  if (!symbol) {
    const votes = view.suggestions?.[cell];
    const says = [
      guess ? `pencilled ${guess}` : "blank",
      marked && "marked",
      votes && count(votes, "vote", "votes"),
    ];
    return { symbol: guess, style: "pencil", marked, votes, says: says.filter(Boolean).join(", ") };
  }
  const prediction = view.history
    .flatMap((record) => (record.kind === "experiment" ? record.predictions : []))
    .find((each) => each.cell === cell);
  const tested = prediction && (prediction.held ? "held" : "failed");
  const says = tested ? `observed ${symbol}, prediction ${tested}` : `observed ${symbol}`;
  return { symbol, tested, says };
}

/**
 * Returns how a cell looks after the reveal, with any wrong guess.
 * @param {SheetView} view
 * @param {SheetReveal} reveal
 * @param {Cell} cell
 * @returns {import("./board.js").Appearance}
 */
function revealedAppearance(view, reveal, cell) {
  const symbol = reveal.master.pattern[cell];
  const guess = view.guesses[cell];
  const points = reveal.cells[cell];
  if (view.observations[cell]) return { symbol, says: `${symbol}, observed, no points` };
  const mistake = guess !== symbol ? guess : undefined;
  const guessed = mistake ? `you guessed ${mistake}` : guess ? "guessed right" : "not guessed";
  const scored = points ? `${points > 0 ? "plus" : "minus"} 1` : "no points";
  const says = `${symbol}, ${guessed}, ${scored}`;
  return { symbol, style: "inked", mistake, unguessed: !guess, says };
}
