// What a student does after finishing early: a harder puzzle, or a pattern for the class.

import { hostedDesigner } from "../../web/play/hosted_designer.js";
import { sheet } from "../../web/play/sheet.js";
import { button, h, write } from "../../web/ui/dom.js";
import { slot } from "../../web/ui/live.js";
import { lend } from "../../web/ui/screen.js";

/**
 * Makes the screen for the extra puzzle or the design.
 * @param {Send} send @param {string} ownerKey @returns {Component<ExtraTaskView>}
 */
export function earlyFinisherScreen(send, ownerKey) {
  const stage = slot();
  const place = h("p");
  const words = h("p", { class: "p2-question", role: "status" });
  const back = button("Back to the lesson", () => send({ type: "sidetrack", to: null }), {
    quiet: true,
  });
  const another = button("Another puzzle", () => send({ type: "sidetrack", to: "puzzle" }));
  const designing = () =>
    hostedDesigner(send, (frame) => frame.ask({ type: "offer pattern" }), false, {
      verb: "Give to my teacher",
    });
  return {
    el: stage.el,
    update({ sheet: puzzle, draft: design, offered }) {
      if (puzzle)
        stage.show(`${puzzle.round}`, () => sheet(send, { ownerKey, onward: [another] }), puzzle);
      else stage.show("design", designing, design);
      write(place, puzzle ? "Not marked" : "For the class");
      write(
        words,
        offered ? "Your teacher has it. Keep it secret!" : "Make a rule that can be found.",
      );
      words.hidden = Boolean(puzzle);
      lend(stage.el, { place, words, onward: [back] });
    },
    destroy: stage.destroy,
  };
}
