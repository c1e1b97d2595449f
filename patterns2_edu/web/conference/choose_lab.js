// Choosing a lab, when the class works in teams.

import { button, fill, h } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { live } from "../ui/live.js";
import { listing } from "../ui/words.js";
import { consensusBoard, endingSummary } from "./consensus.js";

/**
 * Makes a button for each lab that a student can join or start.
 * @param {ScreenFrame} frame
 */
export function labButtons(frame) {
  const buttons = live(
    h("div", { class: "p2-stack" }),
    (/** @type {[number, LabRow[], boolean, boolean]} */ [conference, rows, mayFound, isNew]) => {
      const join = (/** @type {number | null} */ lab) => () =>
        frame.ask({ type: "join lab", conference, lab });
      return [
        mayFound && button("Start a new lab", join(null), { primary: isNew && !rows.length }),
        ...rows.map(({ lab, members }) => button(`Join ${listing(members)}`, join(lab))),
      ];
    },
  );
  return {
    el: buttons.el,
    /** @param {LabView} view */
    update: ({ journal, choices, may_found, lab }) =>
      buttons.update([journal.conference, choices, may_found, !lab]),
  };
}

/**
 * Makes the screen for a student who has no lab yet.
 * @param {Send} send @returns {Component<LabView>}
 */
export function chooseLabScreen(send) {
  const frame = makeFrame("choosing", send);
  const [consensus, labs] = [consensusBoard(), labButtons(frame)];
  const how = "A lab shares its queries and its papers. One of you starts it. The rest join.";
  const intro = live(h("div", { class: "p2-stack" }), (/** @type {Ending | null} */ ending) =>
    ending ? endingSummary(ending) : [h("p", {}, how)],
  );
  fill(frame.main, consensus.el);
  fill(frame.side, intro.el, labs.el, frame.notice);
  return {
    el: frame.el,
    update(view) {
      const { journal } = view;
      frame.head(journal.ending ? "The conference has closed" : "Choose your lab", journal.terms);
      frame.main.hidden = !journal.ending;
      consensus.update(journal);
      intro.update(journal.ending);
      labs.update(view);
    },
    destroy() {},
  };
}
