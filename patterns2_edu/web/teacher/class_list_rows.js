// The rows of a class list, each with a tick that says whether it is a student.

import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";

const MAX_ROWS = 600;

/**
 * Returns the change that takes rows in, or leaves them out.
 * @param {number[]} rows @param {boolean} isIn
 */
export const withRows = (rows, isIn) => (/** @type {ListPicks} */ before) => {
  const these = new Set(rows);
  const changed = (/** @type {number[]} */ old, /** @type {boolean} */ add) => [
    ...old.filter((row) => !these.has(row)),
    ...(add ? rows : []),
  ];
  return {
    ...before,
    keep: changed(before.keep ?? [], isIn),
    drop: changed(before.drop ?? [], !isIn),
  };
};

/**
 * Draws a list of rows, cut short if it is very long.
 * @param {string} label
 * @param {ListRow[]} rows
 * @param {string[]} changes what importing would do for each, if that is known
 * @param {import("./class_list_preview.js").Repick} pick
 */
export function rowList(label, rows, changes, pick) {
  // When everyone is new, the heading has said so.
  const notes = changes.every((each) => each === "new") ? [] : changes;
  const items = rows.slice(0, MAX_ROWS).map((row, n) => item(row, notes[n], pick));
  const more = rows.length - items.length;
  return h(
    "ul",
    { class: `p2-list-rows ${rows[0].why ? "" : "p2-list-students"}`, "aria-label": label },
    ...items,
    more > 0 && h("li", { class: "p2-soft" }, `and ${count(more, "more row", "more rows")}`),
  );
}

/**
 * Draws one row, with its tick.
 * @param {ListRow} row
 * @param {string | undefined} change
 * @param {import("./class_list_preview.js").Repick} pick
 */
function item({ row, text, student, why, is_frame }, change, pick) {
  const tick = h("input", { type: "checkbox", "data-pick": `row ${row}` });
  tick.checked = !why;
  tick.disabled = !student;
  tick.addEventListener("change", () => pick(withRows([row], tick.checked)));
  const said = why ? `Row ${row}: ${why}` : [student?.id, change].filter(Boolean).join(" · ");
  const words = h(
    "span",
    {},
    h("bdi", {}, student && !is_frame ? student.name : text),
    said && h("small", { class: "p2-soft" }, said),
  );
  return h("li", {}, h("label", {}, tick, words));
}
