// A sheet that someone else is playing: the class's shared one, or a student's from the wall.

import { board } from "../board.js";
import { card } from "../card.js";
import { clock } from "../clock.js";
import { fill, h, write } from "../dom.js";
import { listen } from "../gestures.js";
import { log } from "../log.js";
import { look } from "../looks.js";
import { working } from "../reveal.js";
import { count, some } from "../words.js";

/**
 * @param {Send} send
 * @param {(cell: Cell | null) => Action} [suggest] lets a tap vote for the next query
 * @returns {Component<SheetView & {chosen?: Cell | null}>}
 */
export function watched(send, suggest) {
  /** @type {SheetView & {chosen?: Cell | null}} */
  let view;
  const grid = board(suggest ? "Shared sheet. Space votes for a cell." : "Sheet");
  const frame = card("watched", send);
  const timer = clock(send);
  const journal = log(async () => false);
  const hint = h("p", { class: "p2-lead" });
  const stake = h("p", { class: "p2-stake" });
  const outcome = h("div", { class: "p2-stack" });
  fill(frame.corner, timer.el, stake);
  fill(frame.main, grid.el);
  fill(frame.side, hint, outcome, frame.notice, journal.el);

  /** @param {Cell} cell */
  function vote(cell) {
    if (!suggest || view.status !== "open" || view.observations[cell]) return;
    frame.ask(suggest(cell));
  }

  function stroke() {
    let last = "";
    return {
      /** @param {Cell} cell */
      over(cell) {
        last = cell;
      },
      end: () => last && vote(last),
    };
  }
  listen(grid, suggest && { stroke, type() {}, erasable: () => false, keys: {} });

  return {
    el: frame.el,
    update(next) {
      view = next;
      const voting = Boolean(suggest) && view.status === "open";
      frame.head(view.reveal ? `${view.title}: the reveal` : view.title, view.rules);
      grid.el.setAttribute("aria-readonly", String(!voting));
      grid.draw((cell) => look(view, cell, view.guesses[cell], voting && cell === view.chosen));
      const asking = view.chosen
        ? `You voted for ${view.chosen}.`
        : "Which cell should the class query next? Tap it.";
      write(hint, voting ? asking : view.void ? "This round is void." : ballot(view));
      timer.set(voting ? view.seconds_left : null);
      hint.hidden = !hint.textContent;
      write(
        stake,
        view.status === "open" ? `${count(view.points_to_win, "point")} still to win` : view.status,
      );
      stake.hidden = Boolean(view.reveal);
      outcome.hidden = !view.reveal;
      if (view.reveal) fill(outcome, ...working(view, view.reveal));
      journal.update(view);
    },
    destroy: timer.stop,
  };
}

/** How the vote for the next query stands. @param {SheetView} view */
export function ballot({ suggestions, status }) {
  if (!suggestions || status !== "open") return "";
  const most = Math.max(0, ...Object.values(suggestions).map(Number));
  const leaders = Object.keys(suggestions).filter((cell) => suggestions[cell] === most);
  return most ? `Most votes: ${some(leaders)} (${most})` : "Which cell next? Vote on your device.";
}
