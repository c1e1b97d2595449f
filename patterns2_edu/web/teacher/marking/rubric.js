// The rows of a rubric, with a button for each level. One row is current, and takes the keys.

import { LEVEL_ORDER, LEVELS } from "../../marking/words.js";
import { button, fill, h, uniqueId, write } from "../../ui/dom.js";

/** @typedef {import("../../marking/words.js").Level} Level */

/**
 * Returns the level that a key sets, null if it takes the level away, or else undefined.
 * The key's place counts too, since a French keyboard has its digits under Shift.
 * @param {KeyboardEvent} event
 */
export function levelForKey({ key, code }) {
  const digit = /^\d$/.test(key) ? key : code.match(/^Digit(\d)$/)?.[1];
  return digit === "0" ? null : LEVEL_ORDER[Number(digit) - 1];
}

/**
 * Makes the rows.
 * @param {RubricRow[]} rubric
 * @param {(row: number, level: Level | null) => void} pressed a level that was set is taken away
 */
export function rubricRows(rubric, pressed) {
  /** @type {StudentWork["levels"]} */
  let given = {};
  let current = 0;
  const meanings = h("div", { class: "p2-level-meanings p2-soft", id: uniqueId() });
  const rows = rubric.map(({ name }, n) => {
    const [title, pointer] = [h("strong", { dir: "auto" }, name), h("span", { class: "p2-soft" })];
    const buttons = LEVEL_ORDER.map((level, place) => {
      const el = button(LEVELS[level], () => pressed(n, given[name] === level ? null : level));
      el.prepend(h("kbd", { "aria-hidden": "true" }, String(place + 1)));
      el.setAttribute("aria-keyshortcuts", String(place + 1));
      return el;
    });
    const el = h(
      "div",
      {
        class: "p2-rubric-row",
        role: "group",
        tabindex: "-1",
        "aria-label": name,
        "aria-describedby": meanings.id,
      },
      h("p", {}, title, pointer),
      h("div", { class: "p2-levels" }, ...buttons),
    );
    // Not for a pointer: the words would move the button from under it, before the click ends.
    el.addEventListener("keyup", ({ key }) => key === "Tab" && turnTo(n));
    return { name, el, pointer, buttons };
  });

  /** Makes a row the current one, and says what its levels mean. @param {number} row */
  function turnTo(row) {
    if (!rows[row]) return;
    current = row;
    for (const [n, { el }] of rows.entries()) el.classList.toggle("p2-current-row", n === row);
    const meaning = (/** @type {Level} */ level) =>
      h(
        "p",
        { dir: "auto" },
        h("span", { class: "p2-unseen" }, LEVELS[level]),
        " ",
        rubric[row].levels[level],
      );
    fill(meanings, ...LEVEL_ORDER.map(meaning));
    rows[row].el.append(meanings);
  }

  return {
    el: h("div", { class: "p2-rubric" }, ...rows.map(({ el }) => el)),
    turnTo,
    get current() {
      return current;
    },
    /** Gives a row the keyboard. Returns false if there is no such row. @param {number} row */
    focus(row) {
      turnTo(row);
      rows[row]?.el.focus({ preventScroll: true });
      return row in rows;
    },
    /** Shows a student's levels. @param {StudentWork} student */
    update({ levels, pointers }) {
      given = levels;
      for (const { name, pointer, buttons } of rows) {
        write(pointer, Object.hasOwn(pointers, name) ? pointers[name] : "");
        for (const [n, el] of buttons.entries())
          el.setAttribute("aria-pressed", String(levels[name] === LEVEL_ORDER[n]));
      }
    },
  };
}
