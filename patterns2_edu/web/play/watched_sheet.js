// A sheet that someone else is playing: the class's shared one, or a student's from the wall.

import { foldedTree } from "../hypotheses/tree.js";
import { clock } from "../ui/clock.js";
import { fill, h, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { count, describeCells } from "../ui/words.js";
import { board } from "./board.js";
import { cellAppearance } from "./cell_appearance.js";
import { listenToBoard } from "./gestures.js";
import { sheetLog } from "./log.js";
import { scoreBreakdown } from "./reveal.js";

/**
 * Makes the sheet, which takes no moves.
 * @param {Send} send
 * @param {(cell: Cell | null) => Action} [suggest] lets a tap vote for the next query
 * @returns {Component<SheetView & {chosen?: Cell | null}>}
 */
export function watchedSheet(send, suggest) {
  /** @type {SheetView & {chosen?: Cell | null}} */
  let view;
  const grid = board(suggest ? "Shared sheet. Space votes for a cell." : "Sheet");
  const frame = makeFrame("watched", send);
  const timer = clock(send);
  const log = sheetLog();
  const hint = h("p", { class: "p2-lead" });
  const stake = h("p", { class: "p2-stake" });
  const outcome = h("div", { class: "p2-stack" });
  const story = foldedTree();
  frame.el.append(story.el);
  fill(frame.corner, timer.el, stake);
  fill(frame.main, grid.el);
  fill(frame.side, hint, outcome, frame.notice, log.el);

  /** Votes for a cell, if a vote is open. @param {Cell} cell */
  function vote(cell) {
    if (!suggest || view.status !== "open" || view.observations[cell]) return;
    frame.ask(suggest(cell));
  }

  function stroke() {
    let last = "";
    return {
      /** Remembers the last cell touched, which gets the vote. @param {Cell} cell */
      over(cell) {
        last = cell;
      },
      end: () => last && vote(last),
    };
  }
  listenToBoard(grid, suggest && { stroke });

  return {
    el: frame.el,
    update(next) {
      view = next;
      const voting = Boolean(suggest) && view.status === "open";
      frame.head(view.reveal ? `${view.title}: the reveal` : view.title, view.rules);
      grid.el.setAttribute("aria-readonly", String(!voting));
      grid.draw((cell) =>
        cellAppearance(view, cell, view.guesses[cell], voting && cell === view.chosen),
      );
      const asking = view.chosen
        ? `You voted for ${view.chosen}.`
        : "Which cell should the class query next? Tap it.";
      write(hint, voting ? asking : view.void ? "This round is void." : voteStatus(view));
      timer.set(voting ? view.seconds_left : null);
      hint.hidden = !hint.textContent;
      write(
        stake,
        view.status === "open"
          ? `${count(view.points_to_win, "point", "points")} still to win`
          : view.status,
      );
      stake.hidden = Boolean(view.reveal);
      outcome.hidden = !view.reveal;
      frame.el.classList.toggle("p2-over", Boolean(view.reveal));
      if (view.reveal) fill(outcome, ...scoreBreakdown(view, view.reveal));
      log.update(view);
      story.update(view, false);
    },
    destroy: timer.stop,
  };
}

/** Says how the vote for the next query stands. @param {SheetView} view */
export function voteStatus({ suggestions, status }) {
  if (!suggestions || status !== "open") return "";
  return mostVoted(suggestions) || "Which cell next? Vote on your device.";
}

/**
 * Names the cells with the most votes, if any has one.
 * @param {Record<Cell, number | undefined>} votes
 */
export function mostVoted(votes) {
  const most = Math.max(0, ...Object.values(votes).map(Number));
  const cells = Object.keys(votes).filter((cell) => votes[cell] === most);
  return most ? `Most votes: ${describeCells(cells)} (${most})` : "";
}
