// What a student does after finishing early: a harder puzzle, or a pattern for the class.

import { hostedDesigner } from "../play/hosted_designer.js";
import { sheet } from "../play/sheet.js";
import { dialog } from "../ui/dialog.js";
import { button, h, write } from "../ui/dom.js";
import { slot } from "../ui/live.js";

/**
 * Makes the "Done early?" button, which offers the two tasks.
 * @param {Send} send @param {() => HTMLElement} over
 */
export function doneEarlyButton(send, over) {
  const question = "While you wait for the class";
  return button("Done early?", () =>
    dialog(over(), { "aria-label": question }, (close) => {
      /** Makes the button that starts one task. @param {string} label @param {string} to */
      const choice = (label, to) =>
        button(label, () => {
          close();
          send({ type: "sidetrack", to });
        });
      return [
        h("h3", { class: "p2-title" }, question),
        choice("Try a harder puzzle", "puzzle"),
        choice("Design a pattern for the class", "design"),
        button("Not now", close, { quiet: true }),
      ];
    }),
  );
}

/**
 * Makes the screen for the extra puzzle or the design.
 * @param {Send} send @param {string} ownerKey @returns {Component<ExtraTaskView>}
 */
export function earlyFinisherScreen(send, ownerKey) {
  const stage = slot();
  const about = h("p", { role: "status" });
  const back = button("Back to the lesson", () => send({ type: "sidetrack", to: null }));
  const another = button("Another puzzle", () => send({ type: "sidetrack", to: "puzzle" }));
  const designing = () =>
    hostedDesigner(send, (frame) => frame.ask({ type: "offer pattern" }), false, {
      verb: "Give to my teacher",
    });
  return {
    el: h("div", { class: "p2-pastime" }, h("div", { class: "p2-company" }, about, back), stage.el),
    update({ sheet: puzzle, draft: design, offered }) {
      const forClass = offered
        ? "Your teacher has it. Keep it secret!"
        : "Make a rule that can be found.";
      write(about, puzzle ? "Just for you. It is not marked." : forClass);
      if (puzzle)
        stage.show(`${puzzle.round}`, () => sheet(send, { ownerKey, onward: [another] }), puzzle);
      else stage.show("design", designing, design);
    },
    destroy: stage.destroy,
  };
}
