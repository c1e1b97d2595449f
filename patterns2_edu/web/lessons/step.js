// One step of a lesson: its prose, then her sheet, Designer or lab if it has one, then its card.

import { labScreen } from "../conference/lab.js";
import { draft } from "../play/hosted_designer.js";
import { sheet } from "../play/sheet.js";
import { h, write } from "../ui/dom.js";
import { live, slot } from "../ui/live.js";
import { lessonCard } from "./card.js";
import { loopDiagram } from "./loop_diagram.js";
import { prose, term } from "./prose.js";

/**
 * @param {Send} send
 * @param {string} whose tells her seat from any other
 * @param {boolean} bare in a notebook, the prose is in the cell above
 * @returns {Component<StepView>}
 */
export function lessonStep(send, whose, bare) {
  const heading = h("h2", { class: "p2-title", dir: "auto" });
  const text = live(h("div", { class: "p2-words" }), prose);
  const [board, card] = [slot(), slot()];
  const told = h("div", { class: "p2-telling" }, heading, text.el);
  const loop = live(h("div", { class: "p2-telling" }), (/** @type {string | null} */ stage) => [
    stage && loopDiagram(stage),
  ]);
  const terms = live(h("p", { class: "p2-terms-used" }), (/** @type {Term[]} */ all) => [
    all.length > 0 && "Tap a word for its meaning: ",
    ...all.map(({ word, means }) => term([word], means)),
  ]);
  const shut = h("p", { class: "p2-telling" }, "The conference is not open just now.");
  return {
    el: h("div", { class: "p2-lesson-step" }, told, loop.el, shut, board.el, card.el, terms.el),
    update(step) {
      const { sheet: hers, draft: design, midway, title, task } = step.card;
      const lab = step.card.conference && step.conference;
      write(heading, step.heading);
      heading.hidden = !step.heading;
      text.update(step.text);
      terms.update(step.terms);
      loop.update(step.loop);
      loop.el.hidden = !step.loop;
      const hasMore = Boolean(title || hers || lab || step.loop);
      told.hidden = !(step.heading || step.text.length) || (bare && hasMore);
      if (hers) {
        const make = () =>
          sheet(send, {
            whose,
            place: step.id,
            onward: [],
            without: midway ? ["hand in", "drop out"] : [],
          });
        board.show(`${hers.round} ${midway}`, make, bare ? hers : { ...hers, guide: task });
      } else if (design)
        board.show("design", () => draft(send, null, false, { test: false }), design);
      else if (lab) board.show("lab", () => labScreen(send, whose), lab);
      else board.destroy();
      shut.hidden = !step.card.conference || Boolean(lab);
      if (title) card.show(step.id, () => lessonCard(send, whose, step), step.card);
      else card.destroy();
    },
    destroy() {
      board.destroy();
      card.destroy();
    },
  };
}
