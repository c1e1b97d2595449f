// Downloads a lesson's plan, worksheet and cards, made with this class's patterns.

import { button, fold, h, write } from "../ui/dom.js";
import { download } from "../ui/download.js";

const PAPERS = { plan: "Plan and answers", worksheet: "Worksheet", "nature cards": "Nature cards" };

/**
 * Makes the folded row of download buttons.
 * @param {ScreenFrame} frame
 * @param {() => {lesson: number, set?: number | null}} which
 */
export function printButtons(frame, which) {
  const about = h("p", { class: "p2-soft", role: "status" });
  write(about, "Each has the patterns that this class gets when you start the lesson.");
  const buttons = Object.entries(PAPERS).map(([what, label]) => {
    function answered(/** @type {Download} */ file) {
      download(file.name, file.text);
      write(about, `${file.name} is in your downloads. Open it, and print it.`);
    }
    const el = button(label, () =>
      frame.askSlow({ type: "print", ...which(), what, answered }, el),
    );
    return el;
  });
  return fold(
    "Print for this class",
    h("div", { class: "p2-stack" }, h("div", { class: "p2-tools" }, ...buttons), about),
  );
}
