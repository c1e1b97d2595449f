// The dashboard's controls for splitting a class into tables, moving a student, and ending them.

import { unfinishedWarning } from "../../web/teacher/reveal.js";
import { button, h } from "../../web/ui/dom.js";
import { captioned, segments } from "../../web/ui/live.js";

/**
 * Makes the form that splits the class into tables.
 * @param {ScreenFrame} frame @returns {StartForm}
 */
export function tablesForm(frame) {
  const size = segments("Students at a table", { 3: "3", 4: "4", 5: "5", 6: "6" }, () => {});
  size.value = "4";
  return {
    el: h(
      "div",
      { class: "p2-stack" },
      h("div", { class: "p2-form" }, captioned("Students at a table", size.el)),
      h("p", { class: "p2-soft" }, "Tables differ by one where the class does not divide evenly."),
    ),
    withRules: {
      label: "Split into tables",
      start: (rules) => frame.ask({ type: "form tables", size: Number(size.value), rules }),
    },
  };
}

/**
 * Ends the tables, if the teacher confirms it.
 * @param {ScreenFrame} frame @param {DashboardView} view
 */
export function endTables(frame, { stage }) {
  const detail = `Every round in play is revealed. ${unfinishedWarning(stage)}`;
  const words = { question: "End the tables?", detail, yes: "Yes, end them", no: "Keep playing" };
  frame.confirm(words, () => frame.ask({ type: "end tables" }));
}

/** Says which table a student is at. @param {TablesDashboardView} _ @param {StudentRow} student */
export const tableOf = (_, { table }) => (table ? `table ${table}` : "");

/**
 * Makes the menu that moves a student to another table, if there is another.
 * @param {TablesDashboardView} view
 * @param {StudentRow} student
 * @param {(type: string, fields: object) => void} ask
 */
export function moveControls({ stage, tables }, student, ask) {
  if (!stage.in_play || tables.length < 2) return false;
  const options = tables.map((_, n) => h("option", { value: `${n + 1}` }, `${n + 1}`));
  const menu = h("select", { class: "p2-input p2-number", "aria-label": "Table" }, ...options);
  menu.value = `${student.table}`;
  const move = button("Move", () => ask("move", { table: Number(menu.value) }));
  return captioned("Table", h("div", { class: "p2-field" }, menu, move));
}
