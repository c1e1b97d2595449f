// What a sheet says to do next.

import { button, h } from "../ui/dom.js";
import { count } from "../ui/words.js";

/**
 * Returns the one line of advice under an open sheet.
 * @param {SheetView} view
 * @param {{marking: boolean, marked: number, full: boolean, untested: boolean}} now `untested` is about a hypothesis
 */
export function advice(view, { marking, marked, full, untested }) {
  const limit = view.queries_left === null ? "" : ` You may query ${view.queries_left} more.`;
  if (view.held) return view.held;
  if (marked)
    return `This query gives up ${count(marked, "point", "points")}: observed cells score 0.${limit}`;
  if (untested)
    return `Now test it: ${marking ? "" : "choose Mark, "}mark a cell that it predicts, and press Query.${limit}`;
  if (full && view.caution) return `${view.caution} Think again before you hand in.${limit}`;
  if (full) return `Finished? Press Hand in. To test a guess: Mark it, then Query.${limit}`;
  if (!marking) return `Pencil is free. To test a guess, choose Mark first.${limit}`;
  const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  return `${press} or drag over the cells that you want to see.${limit}`;
}

/**
 * Returns what a closed sheet says before the reveal.
 * @param {SheetView} view @param {boolean} ending @param {() => void} finish
 */
export function closedSheetNotice(view, ending, finish) {
  const headline = (/** @type {string} */ text) => h("p", { class: "p2-score" }, text);
  if (view.void) {
    const why = "This round does not count, for anyone. Wait for the next one.";
    return [headline("Round void"), h("p", {}, why)];
  }
  if (view.status !== "open") {
    const closed = view.status === "handed in" ? "Handed in" : "Dropped out";
    return [headline(closed), h("p", {}, "The pattern and your score come at the reveal.")];
  }
  if (ending)
    return [
      headline("Sending…"),
      h("p", {}, "Your sheet is finished. Keep this page open until it has gone."),
    ];
  const choice = "Hand in your sheet as it is, or leave it unfinished and unranked.";
  return [
    headline("Time is up"),
    !view.solo && h("p", {}, choice),
    button(view.solo ? "See the reveal" : "Hand in", finish, { primary: true }),
  ];
}
