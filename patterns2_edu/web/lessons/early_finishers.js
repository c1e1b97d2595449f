// Offers a student who has finished early a harder puzzle, or a pattern to design for the class.

import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";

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
