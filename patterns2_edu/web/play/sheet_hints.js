// The stage on which a scientist reads a hint, with its cells ringed on the board.

import { button, h, write } from "../ui/dom.js";

/** Makes the stage. @param {import("./sheet.js").Sheet} sheet */
export function sheetHints({ frame, grid, view, playing, turnTo, redraw }) {
  let isThinking = false;
  const words = h("p", { class: "p2-hint-words", role: "status" });
  const moreButton = button("Another hint", ask);
  const backButton = button("Got it", () => turnTo("query"));

  /** Returns the hint that was the last thing to happen, if it was. */
  function latest() {
    const last = view().history.at(-1);
    return last?.kind === "hint" ? last : undefined;
  }

  async function ask() {
    isThinking = true;
    turnTo("hint");
    await frame.askSlow({ type: "hint", round: view().round }, moreButton);
    isThinking = false;
    redraw();
  }

  return {
    ask,
    /** @returns {import("./sheet.js").Stage} */
    stage() {
      const hint = isThinking ? undefined : latest();
      write(words, hint?.text ?? "");
      return {
        prompt: hint ? `Hint ${hint.step} of 3` : "Hint",
        tools: [words],
        buttons: [hint?.step !== 3 && moreButton, backButton],
        dark: backButton,
        narrow: true,
      };
    },
    update: () => grid.highlight("p2-hinted", (playing() && latest()?.cells) || []),
  };
}
