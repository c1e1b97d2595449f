// Choosing a lab, when the class works in teams.

import { button, h } from "../ui/dom.js";
import { addPages, openLabBook } from "../ui/lab_book.js";
import { live } from "../ui/live.js";
import { hold, makeScreen } from "../ui/screen.js";
import { listing } from "../ui/words.js";
import { consensusBoard, endingFacts } from "./consensus.js";

const ALL_LABS = "All the labs";
const ON_SCREEN = 4;

/**
 * Makes the button that joins a lab, or with none starts one.
 * @param {ScreenFrame} frame @param {() => number} conference @param {LabRow} [row]
 */
const joinButton = (frame, conference, row) =>
  button(row ? `Join ${listing(row.members)}` : "Start a new lab", () =>
    frame.ask({ type: "join lab", conference: conference(), lab: row?.lab ?? null }),
  );

/** Makes a button for each lab that a student can join or start. @param {ScreenFrame} frame */
export function labButtons(frame) {
  const buttons = live(
    h("div", { class: "p2-stack" }),
    (/** @type {[number, LabRow[], boolean]} */ [conference, rows, mayFound]) => [
      ...rows.map((row) => joinButton(frame, () => conference, row)),
      mayFound && joinButton(frame, () => conference),
    ],
  );
  return {
    el: buttons.el,
    /** @param {LabView} view */
    update: ({ journal, choices, may_found }) =>
      buttons.update([journal.conference, choices, may_found]),
  };
}

/**
 * Makes the screen for a student who has no lab yet, or who had none when the conference closed.
 * @param {Send} send @returns {Component<LabView>}
 */
export function chooseLabScreen(send) {
  /** @type {LabView} */
  let view;
  const screen = makeScreen("choosing", send);
  const [consensus, facts] = [consensusBoard(), live(h("div", { class: "p2-stack" }), endingFacts)];
  const [first, all] = [labButtons(screen), labButtons(screen)];
  const start = joinButton(screen, () => view.journal.conference);
  const more = button("More labs", () => openLabBook(screen.el, ALL_LABS));
  const hasMore = () => view.choices.length > ON_SCREEN;
  addPages(screen.el, () => [hasMore() && { title: ALL_LABS, order: 0, content: () => [all.el] }]);
  return {
    el: screen.el,
    update(next) {
      view = next;
      const { journal, choices } = view;
      const { ending } = journal;
      screen.head(ending ? "The conference has closed" : "Choose your lab", "");
      screen.prompt(
        ending?.headline ?? "A lab is a team. One of you starts it, and the others join.",
      );
      if (ending) {
        consensus.update(journal);
        facts.update(ending);
      }
      first.update({ ...view, choices: choices.slice(0, ON_SCREEN), may_found: false });
      all.update(view);
      screen.el.classList.toggle("p2-small-board", Boolean(ending));
      start.classList.toggle("p2-primary", !choices.length);
      hold(screen.main, [Boolean(ending) && consensus.el]);
      hold(screen.side, ending ? [facts.el] : [first.el, hasMore() && more]);
      hold(screen.buttons, [view.may_found && start]);
    },
    destroy() {},
  };
}
