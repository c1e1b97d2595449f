// Boxes for numbers. They are plain text boxes, because a number box hides what it cannot read.

import { h } from "./dom.js";

/**
 * Makes a box for a number. `complaint` is shown if its text cannot be read.
 * @param {string} placeholder
 * @param {string} complaint
 * @param {{whole?: boolean, needed?: boolean}} kind
 */
export function numberBox(placeholder, complaint, { whole = false, needed = false } = {}) {
  const inputmode = whole ? "numeric" : "decimal";
  const el = h("input", {
    class: "p2-input p2-number",
    inputmode,
    autocomplete: "off",
    placeholder,
  });
  const text = () => el.value.normalize("NFKC").trim().replace(",", ".");
  return {
    el,
    value: () => (text() ? Number(text()) : null),
    /** Returns the refusal to show, or null if the text can be read. @returns {Objection | null} */
    fault() {
      const readable = text()
        ? (whole ? /^\d{1,9}$/ : /^\d{0,9}\.?\d{1,9}$/).test(text())
        : !needed;
      return readable ? null : { text: complaint, cells: [] };
    },
  };
}
