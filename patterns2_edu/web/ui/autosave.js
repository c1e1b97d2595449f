// A text box that saves itself. Until it has, the words are kept in the browser and sent again.

import { h, write } from "./dom.js";
import { kept } from "./storage.js";
import { bare } from "./words.js";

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
  /** What was typed, and the saved words that it was typed over. @type {Slot<{text: string, over: string}>} */
  const draft = kept(`writing ${whose}`);
  /** The first release kept only the words. @type {Slot<string>} */
  const older = kept(`draft ${whose}`);
  const restored = draft.read() ?? { text: older.read() ?? "", over: "" };
  older.write(null);
  let saved = restored.over;
  /** What the room last said that it holds, and whether the box has yet to hear of it. @type {string | undefined} */
  let theirs;
  let isNews = false;
  let sending = 0;
  let timer = 0;

  /** @param {number} ms */
  function later(ms) {
    clearTimeout(timer);
    timer = setTimeout(inTurn, ms);
  }

  /** A second save would claim to have seen news that the first is keeping out of the box. */
  function inTurn() {
    if (!sending) flush();
  }

  async function flush() {
    clearTimeout(timer);
    const text = box.value;
    if (text === saved || !box.isConnected) return;
    sending++;
    const done = await save(text);
    sending--;
    if (done) saved = text;
    const typedSince = box.value !== text;
    takeNews();
    if (typedSince) return later(PAUSE_MS);
    write(state, done ? "Saved." : "Not saved yet. It is kept in this tab until it can be.");
    if (done) draft.write(null);
    else later(RETRY_MS);
  }

  /** Words from another device replace those that were saved, and go above those that were not. */
  function takeNews() {
    if (sending || !isNews || theirs === undefined) return;
    isNews = false;
    if (bare(theirs) === bare(saved)) return;
    if (box.value === saved) box.value = theirs;
    else if (!bare(box.value).startsWith(bare(theirs))) box.value = `${theirs}\n${box.value}`;
    saved = theirs;
  }
  box.addEventListener("blur", inTurn);
  box.addEventListener("input", () => {
    write(state, "…");
    draft.write({ text: box.value, over: saved });
    later(PAUSE_MS);
  });
  box.value = restored.text;
  if (box.value) later(PAUSE_MS);

  return {
    el: h("div", { class: "p2-stack" }, box, state),
    /** Start a new sentence with these words. @param {string} words */
    add(words) {
      box.value = [box.value.trimEnd(), words].filter(Boolean).join("\n");
      box.focus();
      box.dispatchEvent(new Event("input"));
    },
    /** What is being typed is never lost. @param {string} text */
    update(text) {
      isNews ||= text !== theirs;
      theirs = text;
      takeNews();
    },
    /** Call it while the box is still on the page. */
    destroy: () => void flush(),
  };
}
