// A box for a grid as text. Python reads it, so it takes whatever `Pattern.parse` takes.

import { button, h, noticeLine, write } from "../ui/dom.js";

/**
 * Makes the Lab book's page for pasting a grid. What was typed stays until it has been used.
 * @param {Send} send @returns {import("../ui/lab_book.js").Page}
 */
export function pastePage(send) {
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
  const notice = noticeLine();

  /** Sends the text, and closes the book unless it is refused. @param {() => void} close */
  async function submit(close) {
    const own = symbols.value.replace(/^\s*symbols\s*=|["“”]/g, "").trim();
    const refusal = await send({ type: "paste", text: text.value, symbols: own || null });
    write(notice, refusal?.text ?? "");
    if (refusal) return;
    text.value = "";
    close();
  }

  return {
    title: "Paste a grid",
    order: 30,
    content: (close) => [
      text,
      symbols,
      notice,
      button("Use it", () => submit(close), { primary: true }),
    ],
  };
}
