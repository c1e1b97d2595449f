// What whoever runs a conference can do: bring the next cells, and close it.

import { dialog } from "../ui/dialog.js";
import { button, h, write } from "../ui/dom.js";

/**
 * Asks whether to close the conference, and whether to reveal its pattern.
 * @param {ScreenFrame} frame @param {number} conference
 */
export function askHowToClose(frame, conference) {
  const question = "Close the conference?";
  const { box } = dialog(frame.el, { role: "alertdialog", "aria-label": question }, (close) => {
    /**
     * Makes a button that closes the conference, with or without a reveal.
     * @param {string} label @param {boolean} reveal
     */
    const closeButton = (label, reveal) =>
      button(label, () => {
        close();
        frame.ask({ type: "adjourn", conference, reveal });
      });
    const detail =
      "Nobody can query or publish afterwards. In real science, Nature never shows the answer. If she keeps her secret now, you can still reveal it later.";
    return [
      h("h3", { class: "p2-title" }, question),
      h("p", {}, detail),
      h(
        "div",
        { class: "p2-stack" },
        closeButton("Close, and keep the secret", false),
        closeButton("Close, and reveal the pattern", true),
        button("Keep going", close, { primary: true }),
      ),
    ];
  });
  /** @type {HTMLElement | null} */ (box.querySelector(".p2-primary"))?.focus();
}

/**
 * Reveals a conference's pattern, after a warning.
 * @param {ScreenFrame} frame @param {number} conference
 */
export function askToReveal(frame, conference) {
  const detail = "Everyone will see it, and learn who won. A reveal cannot be taken back.";
  const words = { question: "Reveal the pattern?", detail, yes: "Yes, reveal", no: "Not yet" };
  frame.confirm(words, () => frame.ask({ type: "adjourn", conference, reveal: true }));
}

/**
 * Brings the next cells within reach.
 * @param {ScreenFrame} frame @param {JournalView} journal @param {HTMLElement} trigger
 */
export const widen = (frame, { conference, wave }, trigger) =>
  frame.askSlow({ type: "widen", conference, wave }, trigger);

/** Makes the chair's two buttons. @param {ScreenFrame} frame */
export function chairButtons(frame) {
  /** @type {JournalView} */
  let journal;
  const next = button("Bring the next cells now", () => widen(frame, journal, next));
  const close = button("", () => {
    const { conference, ending } = journal;
    (ending ? askToReveal : askHowToClose)(frame, conference);
  });
  return {
    el: h("div", { class: "p2-tools" }, next, close),
    /**
     * Shows the buttons that apply just now.
     * @param {JournalView} latest @param {boolean} due whether one of them is the next thing to do
     */
    update(latest, due) {
      journal = latest;
      next.hidden = !journal.upcoming.length || Boolean(journal.ending);
      close.hidden = Boolean(journal.ending?.pattern);
      write(close, journal.ending ? "Reveal the pattern" : "Close the conference");
      next.classList.toggle("p2-primary", due);
      close.classList.toggle("p2-primary", due && next.hidden);
    },
  };
}
