// The box in which she writes a note.

import { field, h } from "../ui/dom.js";

/** @param {() => import("../ui/draft_texts.js").Jottings} jots @param {(text: string) => void} save */
export function noteBox(jots, save) {
  const input = h("input", {
    class: "p2-input",
    "aria-label": "Note",
    placeholder: "I think that…",
    autocomplete: "off",
    dir: "auto",
  });
  input.addEventListener("input", () => jots().set({ note: input.value }));
  return {
    el: field(input, "Add note", () => save(input.value)),
    /** Save whatever is still in the box. */
    flush: () => input.value.trim() && save(input.value),
    draw() {
      if (input.value !== jots().get("note")) input.value = jots().get("note");
    },
  };
}
