// A box for renaming and removing the scientists of a round at one screen.

import { dialog } from "../ui/dialog.js";
import { button, field, h } from "../ui/dom.js";

/** Opens the dialog. @param {ScreenFrame} frame @param {RoundView} played */
export function editPlayers(frame, { round, scientists }) {
  dialog(frame.el, { "aria-label": "Rename or remove" }, (close) => {
    /** Draws one scientist's name, with Rename and Remove. @param {Scientist} scientist */
    function row({ seat, name }) {
      const input = h("input", {
        class: "p2-input",
        "aria-label": `Name of ${name}`,
        value: name,
        dir: "auto",
      });
      /**
       * Returns what a button does: close the dialog, and send this action.
       * @param {string} type
       */
      const ask = (type) => () => {
        close();
        frame.ask({ type, round, seat, name: input.value });
      };
      const el = field(input, "Rename", ask("rename"));
      el.append(button("Remove", ask("withdraw")));
      el.setAttribute("role", "group");
      el.setAttribute("aria-label", name);
      return el;
    }
    return [
      h("h3", { class: "p2-title" }, "Rename or remove"),
      ...scientists.map(row),
      h("p", { class: "p2-soft" }, "A removed sheet is kept. Add the same name to bring it back."),
      button("Close", close, { primary: true }),
    ];
  });
}
