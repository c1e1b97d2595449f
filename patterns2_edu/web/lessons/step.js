// One step of a lesson: its prose, then its sheet, Designer or lab if it has one, then its card.

import { labScreen } from "../conference/lab.js";
import { hostedDesigner } from "../play/hosted_designer.js";
import { sheet } from "../play/sheet.js";
import { h, write } from "../ui/dom.js";
import { live, slot } from "../ui/live.js";
import { lessonCard } from "./card.js";
import { loopDiagram } from "./loop_diagram.js";
import { prose, term } from "./prose.js";

/**
 * Makes the screen for a step.
 * @param {Send} send
 * @param {string} ownerKey tells this seat from any other
 * @param {boolean} bare in a notebook, the prose is in the cell above
 * @returns {Component<StepView>}
 */
export function lessonStep(send, ownerKey, bare) {
  const heading = h("h2", { class: "p2-title", dir: "auto" });
  const text = live(h("div", { class: "p2-words" }), prose);
  const [board, card] = [slot(), slot()];
  const intro = h("div", { class: "p2-step-intro" }, heading, text.el);
  const loop = live(h("div", { class: "p2-step-intro" }), (/** @type {string | null} */ stage) => [
    stage && loopDiagram(stage),
  ]);
  const terms = live(h("p", { class: "p2-terms-used" }), (/** @type {Term[]} */ all) => [
    all.length > 0 && "Tap a word for its meaning: ",
    ...all.map(({ word, means }) => term([word], means)),
  ]);
  const closedNotice = h("p", { class: "p2-step-intro" }, "The conference is not open just now.");
  return {
    el: h(
      "div",
      { class: "p2-lesson-step" },
      intro,
      loop.el,
      closedNotice,
      board.el,
      card.el,
      terms.el,
    ),
    update(step) {
      const { sheet: ownSheet, draft: design, midway, title, task } = step.card;
      const lab = step.card.conference && step.conference;
      write(heading, step.heading);
      heading.hidden = !step.heading;
      text.update(step.text);
      terms.update(step.terms);
      loop.update(step.loop);
      loop.el.hidden = !step.loop;
      const hasMore = Boolean(title || ownSheet || lab || step.loop);
      intro.hidden = !(step.heading || step.text.length) || (bare && hasMore);
      if (ownSheet) {
        const make = () =>
          sheet(send, {
            ownerKey,
            place: step.id,
            onward: [],
            without: midway ? ["hand in", "drop out"] : [],
          });
        board.show(
          `${ownSheet.round} ${midway}`,
          make,
          bare ? ownSheet : { ...ownSheet, guide: task },
        );
      } else if (design)
        board.show("design", () => hostedDesigner(send, null, false, { test: false }), design);
      else if (lab) board.show("lab", () => labScreen(send, ownerKey), lab);
      else board.destroy();
      closedNotice.hidden = !step.card.conference || Boolean(lab);
      if (title) card.show(step.id, () => lessonCard(send, ownerKey, step), step.card);
      else card.destroy();
    },
    destroy() {
      board.destroy();
      card.destroy();
    },
  };
}
