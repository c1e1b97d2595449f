// A text box that saves itself: after a pause in the typing, and when it is left.

import { h, write } from "./dom.js";

const PAUSE_MS = 1500;

/** @param {string} label @param {(text: string) => Promise<boolean>} save */
export function autosave(label, save) {
  const box = h("textarea", {
    class: "p2-input p2-prose",
    rows: "5",
    "aria-label": label,
    dir: "auto",
  });
  const state = h("p", { class: "p2-soft", role: "status" }, "It is saved as you type.");
  let saved = "";
  let timer = 0;

  async function flush() {
    clearTimeout(timer);
    const text = box.value;
    if (text === saved) return;
    const kept = await save(text);
    if (kept) saved = text;
    if (box.value === text) write(state, kept ? "Saved." : "Not saved yet. Keep this page open.");
  }
  box.addEventListener("blur", flush);
  box.addEventListener("input", () => {
    write(state, "…");
    clearTimeout(timer);
    timer = setTimeout(flush, PAUSE_MS);
  });

  return {
    el: h("div", { class: "p2-stack" }, box, state),
    flush,
    /** What is being typed is never replaced. @param {string} text */
    update(text) {
      if (box.value === saved && document.activeElement !== box) box.value = saved = text;
    },
  };
}
