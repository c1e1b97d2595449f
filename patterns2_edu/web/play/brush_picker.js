// The Designer's Brush button, behind which the nine brushes wait.

import { toolButton } from "../hypotheses/drawing_tools.js";
import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { BRUSHES, brushIcon } from "./brushes.js";

/** Makes the button, which shows the chosen brush. @param {HTMLElement} screen */
export function brushPicker(screen) {
  let chosen = "Single";
  const el = toolButton("Brush", brushIcon(chosen), open);

  function open() {
    dialog(screen, { "aria-label": "Choose a brush" }, (close) => {
      const brushes = Object.keys(BRUSHES).map((name) => {
        const each = toolButton(name, brushIcon(name), () => {
          chosen = name;
          el.firstElementChild?.replaceWith(brushIcon(name));
          el.title = name;
          close();
        });
        each.setAttribute("aria-pressed", String(name === chosen));
        return each;
      });
      return [
        h("h3", { class: "p2-title" }, "Choose a brush"),
        h("p", {}, "With a brush, one tap paints several cells."),
        h("div", { class: "p2-brushes" }, ...brushes),
        button("Close", close),
      ];
    });
  }

  return { el, brush: () => BRUSHES[chosen] };
}
