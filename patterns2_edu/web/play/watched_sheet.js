// A sheet that someone else is playing: the class's on the projector, or a student's from the wall.

import { foldedTree } from "../hypotheses/tree.js";
import { fill, h, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { describeCells, pointsLeft } from "../ui/words.js";
import { readOnlyBoard } from "./board.js";
import { cellAppearance } from "./cell_appearance.js";
import { listenToBoard } from "./gestures.js";
import { sheetLog } from "./log.js";
import { patternStory, scoreLine, scoreSum } from "./reveal.js";

/** Makes the sheet, which takes no moves. @param {Send} send @returns {Component<SheetView>} */
export function watchedSheet(send) {
  const grid = readOnlyBoard("Sheet");
  const frame = makeFrame("watched", send);
  const log = sheetLog();
  const hint = h("p", { class: "p2-lead" });
  const stake = h("p", { class: "p2-stake" });
  const outcome = h("div", { class: "p2-stack" });
  const story = foldedTree();
  frame.el.append(story.el);
  fill(frame.corner, stake);
  fill(frame.main, grid.el);
  fill(frame.side, hint, outcome, frame.notice, log.el);
  listenToBoard(grid);

  return {
    el: frame.el,
    update(view) {
      const { reveal } = view;
      frame.head(reveal ? `${view.title}: the reveal` : view.title, view.rules);
      grid.draw((cell) => cellAppearance(view, cell, view.guesses[cell], false));
      write(hint, view.void ? "This round is void." : voteStatus(view));
      hint.hidden = !hint.textContent;
      write(stake, view.status === "open" ? pointsLeft(view) : view.status);
      stake.hidden = Boolean(view.reveal);
      outcome.hidden = !view.reveal;
      frame.el.classList.toggle("p2-over", Boolean(view.reveal));
      if (reveal) {
        const sum = view.status !== "dropped out" && scoreSum(view, reveal);
        fill(outcome, scoreLine(reveal), sum, patternStory(reveal.master));
      }
      log.update(view);
      story.update(view);
    },
    destroy() {},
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
