// A box for a grid as text. Python reads it, so it takes whatever `Pattern.parse` takes.

import { button, h } from "../ui/dom.js";

/**
 * Makes the folded box for pasting a grid.
 * @param {(fields: {text: string, symbols: string | null}) => Promise<boolean>} use
 */
export function pasteBox(use) {
  const text = h("textarea", {
    class: "p2-input",
    rows: "6",
    "aria-label": "Six rows of six",
    placeholder: "Six rows of six, typed o + : * or 1 2 3 4, or copied from a spreadsheet",
    spellcheck: "false",
  });
  const symbols = h("input", {
    class: "p2-input",
    "aria-label": "Your own marks, if any",
    placeholder: 'Own marks? symbols="ox"',
  });
  async function submit() {
    const own = symbols.value.replace(/^\s*symbols\s*=|["“”]/g, "").trim();
    if (!(await use({ text: text.value, symbols: own || null }))) return;
    summary.focus();
    text.value = "";
    el.open = false;
  }
  const summary = h("summary", {}, "Paste a grid");
  const field = h("div", { class: "p2-field" }, symbols, button("Use it", submit));
  const el = h("details", {}, summary, h("div", { class: "p2-stack" }, text, field));
  return el;
}
