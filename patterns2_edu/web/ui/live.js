// Parts of a screen that change while someone is using it. They redraw only what is new, so that
// a click is not lost, and the keyboard keeps its place.

import { choices } from "./choices.js";
import { fill, h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Makes a part that fills `el` again only when its data differs from last time.
 * @template Data
 * @param {HTMLElement} el
 * @param {(data: Data) => Child[]} draw
 */
export function live(el, draw) {
  let drawn = "";
  return {
    el,
    /** Redraws, if the data has changed. @param {Data} data */
    update(data) {
      const json = JSON.stringify(data);
      if (json !== drawn) fill(el, ...draw(data));
      drawn = json;
    },
  };
}

/**
 * Makes a list in which each key keeps its element.
 * @template {{key: string | number}} Item
 * @param {HTMLElement} el
 * @param {(first: Item) => {el: Element, update(item: Item): void}} make
 */
export function keyed(el, make) {
  /** @type {Map<string | number, ReturnType<typeof make>>} */
  let rows = new Map();
  return {
    el,
    /** Adds, updates, reorders and removes rows to match the items. @param {Item[]} items */
    update(items) {
      const before = rows;
      rows = new Map(items.map((item) => [item.key, before.get(item.key) ?? make(item)]));
      for (const [key, row] of before) if (!rows.has(key)) row.el.remove();
      let next = el.firstElementChild;
      for (const item of items) {
        const row = /** @type {ReturnType<typeof make>} */ (rows.get(item.key));
        row.update(item);
        if (row.el === next) next = next.nextElementSibling;
        else el.insertBefore(row.el, next);
      }
    },
  };
}

/** Makes a place for one screen at a time. */
export function slot() {
  const el = h("div", { class: "p2-slot" });
  /** @type {{key: string, screen: Component<any>} | undefined} */
  let current;
  function destroy() {
    current?.screen.destroy();
    current = undefined;
    fill(el);
  }
  return {
    el,
    destroy,
    /**
     * Updates the screen on show, or makes a new one if the key has changed.
     * @template View @param {string} key @param {() => Component<View>} make @param {View} view
     */
    show(key, make, view) {
      if (current?.key !== key) {
        destroy();
        current = { key, screen: make() };
        fill(el, current.screen.el);
      }
      current.screen.update(view);
    },
  };
}

/**
 * Makes a row of words, of which one is chosen.
 * @template {string} Value
 * @param {string} legend
 * @param {Record<Value, string>} labels
 * @param {() => void} changed as for `choices`
 */
export function segments(legend, labels, changed) {
  const values = /** @type {Value[]} */ (Object.keys(labels));
  const options = values.map((value) => ({ value, label: labels[value] }));
  const row = choices(legend, options, changed);
  row.el.classList.add("p2-segments");
  return row;
}

/** Puts a caption over a control. @param {string} caption @param {HTMLElement} control */
export function captioned(caption, control) {
  const tag = control.matches("input, select") ? "label" : "div";
  return h(tag, { class: "p2-captioned" }, h("span", { class: "p2-soft" }, caption), control);
}

/** Makes a progress bar. @param {number} done @param {number} all */
export function meter(done, all) {
  const bar = h("span");
  bar.style.width = `${all ? (100 * done) / all : 0}%`;
  return h("div", { class: "p2-meter", "aria-hidden": "true" }, bar);
}

const ALPHABET = new Intl.Collator(undefined, { numeric: true });
/**
 * Compares two things by name, for sorting.
 * @param {{name: string}} one @param {{name: string}} other
 */
export const byName = (one, other) => ALPHABET.compare(one.name, other.name);
