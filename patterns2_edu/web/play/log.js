// A sheet's log of experiments, predictions and notes.

import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { icon, tile } from "../ui/shapes.js";
import { withoutSpaces } from "../ui/words.js";

/** Makes the log. */
export function sheetLog() {
  const list = h("ol", {});
  const waiting = live(h("ol", {}), (/** @type {string[]} */ notes) =>
    notes.map((text) =>
      h(
        "li",
        {},
        h("span", { class: "p2-note", dir: "auto" }, `“${text}”`),
        " ",
        h("span", { class: "p2-status" }, "not sent yet"),
      ),
    ),
  );
  const empty = h("p", { class: "p2-soft" }, "Your experiments and notes will be listed here.");
  const el = h(
    "div",
    { class: "p2-log", role: "log", "aria-label": "Log of experiments" },
    empty,
    list,
    waiting.el,
  );
  return {
    el,
    /**
     * Appends the new records. A history only grows, and a screen reader reads out what is added.
     * @param {SheetView} view
     * @param {string[]} [unsent] notes that are on their way to the room
     */
    update({ history }, unsent = []) {
      const news = history.slice(list.children.length);
      list.append(...news.map(entry));
      // The room's view may come before its answer.
      const isIn = (/** @type {string} */ note) =>
        history.some(
          ({ kind, text }) => kind === "note" && withoutSpaces(text) === withoutSpaces(note),
        );
      const notes = [...new Set(unsent)].filter((note) => withoutSpaces(note) && !isIn(note));
      waiting.update(notes);
      waiting.el.hidden = !notes.length;
      empty.hidden = history.length + notes.length > 0;
    },
  };
}

/** Draws one record. @param {LogRecord} record */
function entry(record) {
  if (record.kind === "note") return h("li", { class: "p2-note", dir: "auto" }, `“${record.text}”`);
  if (record.kind === "hint") {
    return h(
      "li",
      { class: "p2-coach" },
      h("p", {}, h("strong", {}, `Hint ${record.step} of 3. `), record.text),
    );
  }
  if (record.kind === "hypothesis")
    return h("li", {}, verdict(!record.disagreements.length, record.text));
  const chips = Object.entries(record.observations).map(([cell, symbol]) =>
    h("span", { class: "p2-chip" }, symbol && tile(symbol, "solid"), cell),
  );
  const label = record.number ? `Query ${record.number}` : "Given";
  return h(
    "li",
    {},
    h("span", { class: "p2-unseen" }, record.text),
    h("div", { class: "p2-chips", "aria-hidden": "true", "data-label": label }, ...chips),
    ...record.predictions.map(({ held, text }) => verdict(held, text)),
  );
}

/** Shows a sentence with a tick or a cross. @param {boolean} held @param {string} text */
export function verdict(held, text) {
  const kind = held ? "held" : "failed";
  const badge = h("span", { class: `p2-badge p2-${kind}` }, icon(kind));
  return h("p", { class: "p2-verdict" }, badge, text);
}
