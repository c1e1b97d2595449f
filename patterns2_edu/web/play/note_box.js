// The box in which a scientist writes a note.

import { field, h } from "../ui/dom.js";

/**
 * Makes the box, whose unsent words are kept as a draft text.
 * @param {() => import("../ui/draft_texts.js").DraftTexts} drafts @param {(text: string) => void} save
 */
export function noteBox(drafts, save) {
  const input = h("input", {
    class: "p2-input",
    "aria-label": "Note",
    placeholder: "I think that…",
    autocomplete: "off",
    dir: "auto",
  });
  input.addEventListener("input", () => drafts().set({ note: input.value }));
  return {
    el: field(input, "Add note", () => save(input.value)),
    /** Saves whatever is still in the box. */
    flush: () => input.value.trim() && save(input.value),
    draw() {
      if (input.value !== drafts().get("note")) input.value = drafts().get("note");
    },
  };
}
