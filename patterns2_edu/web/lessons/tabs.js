// A row of words that chooses which of several things one place shows.

import { fill, h } from "../ui/dom.js";
import { segments } from "../ui/live.js";

/** Makes the row, which is hidden while there is no choice. @param {string} legend @param {() => void} changed */
export function tabs(legend, changed) {
  const el = h("div", { class: "p2-flip", hidden: "" });
  /** @type {{el: HTMLElement, value: string} | undefined} */
  let row;
  let drawn = "";
  return {
    el,
    /** The index of the chosen label. */
    get chosen() {
      return Number(row?.value ?? 0);
    },
    /** Offers these labels. New ones start at `first`. @param {string[]} labels */
    update(labels, first = 0) {
      if (drawn === JSON.stringify(labels)) return;
      drawn = JSON.stringify(labels);
      const byIndex = Object.fromEntries(labels.entries());
      row = labels.length > 1 ? segments(legend, byIndex, changed) : undefined;
      if (row) row.value = `${first}`;
      fill(el, row?.el);
      el.hidden = !row;
    },
  };
}
