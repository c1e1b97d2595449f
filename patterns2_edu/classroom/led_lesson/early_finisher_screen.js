// What a student does after finishing early: a harder puzzle, or a pattern for the class.

import { hostedDesigner } from "../../web/play/hosted_designer.js";
import { sheet } from "../../web/play/sheet.js";
import { button, h, write } from "../../web/ui/dom.js";
import { slot } from "../../web/ui/live.js";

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
    el: h(
      "div",
      { class: "p2-extra-task" },
      h("div", { class: "p2-location" }, about, back),
      stage.el,
    ),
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
