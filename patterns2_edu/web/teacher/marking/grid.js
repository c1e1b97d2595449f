// A table of buttons that is one stop for the Tab key. Its headings and first column stay in view.

import { fill, h } from "../../ui/dom.js";
import { keyed } from "../../ui/live.js";

const PAGE = 10;
/** How many rows and columns each key moves by. @type {Record<string, [number, number]>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-PAGE, 0],
  PageDown: [PAGE, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * One button. It is drawn again only when its `label` changes, which must say all that it shows.
 * @typedef {{key: number, label: string, draw(): import("../../ui/dom.js").Child[]}} GridButton
 */
/** @typedef {{key: number, buttons: GridButton[]}} GridLine */

/**
 * Makes the table. The row of headings and the first column both have the key 0.
 * @param {string} name @param {(row: number, column: number) => void} press
 */
export function buttonGrid(name, press) {
  /** The button that Tab goes to. @type {HTMLElement | null} */
  let stop = null;
  const [head, body] = [keyed(h("thead"), line), keyed(h("tbody"), line)];
  const table = h("table", { role: "grid", "aria-label": name }, head.el, body.el);

  /** @param {GridLine} first */
  function line({ key: row }) {
    const cells = keyed(h("tr"), (/** @type {GridButton} */ { key }) => cell(row, key));
    return { el: cells.el, update: (/** @type {GridLine} */ now) => cells.update(now.buttons) };
  }

  /** @param {number} row @param {number} column */
  function cell(row, column) {
    const button = h("button", { type: "button", tabindex: "-1" });
    button.addEventListener("click", () => {
      button.focus({ preventScroll: true }); // Safari gives a clicked button no focus
      press(row, column);
    });
    return {
      el: row && column ? h("td", {}, button) : h("th", { scope: row ? "row" : "col" }, button),
      update(/** @type {GridButton} */ { label, draw }) {
        if (label === button.getAttribute("aria-label")) return;
        button.setAttribute("aria-label", label);
        fill(button, ...draw());
      },
    };
  }

  /** @param {HTMLElement | null} button */
  function moveStop(button) {
    stop?.setAttribute("tabindex", "-1");
    stop = button;
    stop?.setAttribute("tabindex", "0");
  }

  table.addEventListener("focusin", (event) => moveStop(/** @type {HTMLElement} */ (event.target)));
  table.addEventListener("keydown", (event) => {
    const [step, from] = [STEPS[event.key], stop?.closest("th") ?? stop?.closest("td")];
    if (!step || !from || event.altKey || event.metaKey) return;
    event.preventDefault();
    const toCorner = event.ctrlKey && !Number.isFinite(step[1]);
    const row = /** @type {HTMLTableRowElement} */ (from.parentElement).rowIndex;
    const { cells } = nearest(table.rows, row + step[toCorner ? 1 : 0]);
    const to = nearest(cells, from.cellIndex + step[1]);
    // Scroll it clear of the headings, which a browser does not know to be in the way.
    const corner = table.rows[0].cells[0];
    el.style.scrollPadding = `${corner.offsetHeight}px 0 0 ${corner.offsetWidth}px`;
    to.querySelector("button")?.focus({ preventScroll: true });
    to.scrollIntoView({ block: "nearest", inline: "nearest" });
  });

  const el = h("div", { class: "p2-mark-grid" }, table);
  return {
    el,
    /** Shows these rows, of which the first is the headings. @param {GridLine[]} lines */
    update(lines) {
      head.update(lines.slice(0, 1));
      body.update(lines.slice(1));
      if (!table.contains(stop)) moveStop(table.querySelector("button"));
    },
  };
}

/** Returns the item at an index, or at the nearer end. @template Item @param {ArrayLike<Item>} items @param {number} index */
const nearest = (items, index) => items[Math.max(0, Math.min(items.length - 1, index))];
