// A text box that saves itself. Until it has, the words are kept in the browser and sent again.

import { h, write } from "./dom.js";
import { kept } from "./storage.js";

const PAUSE_MS = 1500;
const RETRY_MS = 4000;

/**
 * @param {string} label
 * @param {string} whose names the person and the question, so that a draft finds only its own box
 * @param {(text: string) => Promise<boolean>} save
 */
export function autosave(label, whose, save) {
  const box = h("textarea", {
    class: "p2-input p2-prose",
    rows: "5",
    "aria-label": label,
    dir: "auto",
  });
  const state = h("p", { class: "p2-soft", role: "status" }, "It is saved as you type.");
  /** @type {Slot<string>} */
  const draft = kept(`draft ${whose}`);
  let saved = "";
  let timer = 0;

  /** @param {number} ms */
  function later(ms) {
    clearTimeout(timer);
    timer = setTimeout(flush, ms);
  }

  async function flush() {
    clearTimeout(timer);
    const text = box.value;
    if (text === saved || !box.isConnected) return;
    const done = await save(text);
    if (done) saved = text;
    if (box.value !== text) return;
    write(state, done ? "Saved." : "Not saved yet. It is kept in this tab until it can be.");
    if (done) draft.write(null);
    else later(RETRY_MS);
  }
  box.addEventListener("blur", flush);
  box.addEventListener("input", () => {
    write(state, "…");
    draft.write(box.value);
    later(PAUSE_MS);
  });
  box.value = draft.read() ?? "";
  if (box.value) later(PAUSE_MS);

  return {
    el: h("div", { class: "p2-stack" }, box, state),
    /** What is being typed is never replaced. @param {string} text */
    update(text) {
      if (box.value === saved && document.activeElement !== box) box.value = saved = text;
    },
  };
}
