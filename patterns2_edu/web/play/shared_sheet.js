// The class's shared sheet on a student's device, where a tap is a vote for the next query.

import { familyTree } from "../hypotheses/tree.js";
import { clock } from "../ui/clock.js";
import { fill, h, write } from "../ui/dom.js";
import { addPages } from "../ui/lab_book.js";
import { live } from "../ui/live.js";
import { makeScreen } from "../ui/screen.js";
import { pointsLeft } from "../ui/words.js";
import { board } from "./board.js";
import { cellAppearance } from "./cell_appearance.js";
import { listenToBoard } from "./gestures.js";
import { sheetLog } from "./log.js";
import { marksOf } from "./miniature.js";
import { scoreBreakdown } from "./reveal.js";

/**
 * Makes the sheet, which takes votes and no moves.
 * @param {Send} send
 * @param {(cell: Cell | null) => Action} suggest makes a vote's action
 * @returns {Component<SheetView & {chosen?: Cell | null}>}
 */
export function sharedSheet(send, suggest) {
  /** @type {SheetView & {chosen?: Cell | null}} */
  let view;
  const grid = board("Shared sheet. Space votes for a cell.");
  const frame = makeScreen("shared", send);
  const timer = clock(send);
  const log = sheetLog();
  const stake = h("p");
  const outcome = live(frame.side, (/** @type {SheetReveal | null} */ reveal) =>
    reveal ? scoreBreakdown(view, reveal) : [],
  );
  fill(frame.corner, timer.el, stake);
  fill(frame.main, grid.el);
  const ideas = () => [familyTree(view.hypotheses, marksOf(view.reveal?.master.pattern ?? {}))];
  addPages(frame.el, () => [
    { title: "Log", order: 10, content: () => [log.el] },
    view.hypotheses.length > 0 && { title: "The class's ideas", order: 20, content: ideas },
    { title: "Rules", order: 30, content: () => [h("p", {}, view.rules)] },
  ]);

  listenToBoard(grid, {
    stroke() {
      let last = "";
      return {
        /** Remembers the last cell touched, which gets the vote. @param {Cell} cell */
        over(cell) {
          last = cell;
        },
        end: () =>
          last && view.status === "open" && !view.observations[last] && frame.ask(suggest(last)),
      };
    },
  });

  function prompt() {
    if (view.void) return "This round is void.";
    if (view.status !== "open")
      return view.reveal ? "" : "The class has finished. Wait for the reveal.";
    return view.chosen
      ? `You voted for ${view.chosen}.`
      : "Which cell should the class query next? Tap it.";
  }

  return {
    el: frame.el,
    update(next) {
      view = next;
      const voting = view.status === "open";
      frame.head(view.reveal ? `${view.title}: the reveal` : view.title, "");
      frame.prompt(prompt());
      grid.el.setAttribute("aria-readonly", String(!voting));
      grid.draw((cell) =>
        cellAppearance(view, cell, view.guesses[cell], voting && cell === view.chosen),
      );
      timer.set(voting ? view.seconds_left : null);
      write(stake, voting ? pointsLeft(view) : "");
      outcome.update(view.reveal);
      log.update(view);
    },
    destroy: timer.stop,
  };
}
