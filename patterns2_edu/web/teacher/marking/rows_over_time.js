// The top of a student's page: her level in each rubric row, lesson by lesson, and what is missing.

import { h, write } from "../../ui/dom.js";
import { live } from "../../ui/live.js";
import { listing } from "../../ui/words.js";
import { levelSign, moveSign, movesIn } from "./signs.js";

/** @typedef {{label: string, levels: [string, import("./signs.js").Level][]}} LessonLevels */

/** Makes the table and its sentence. */
export function rowsOverTime() {
  const about = { role: "region", tabindex: "0", "aria-label": "Levels, lesson by lesson" };
  const table = live(h("div", { class: "p2-mark-grid", ...about }), levelTable);
  const missing = h("p", { class: "p2-lead", dir: "auto" });
  return {
    el: h("div", { class: "p2-stack" }, table.el, missing),
    /** @param {CourseLesson[]} lessons */
    update(lessons) {
      const marked = lessons
        .map(({ task, student }) => ({ label: task.label, levels: Object.entries(student.levels) }))
        .filter(({ levels }) => levels.length);
      const labels = lessons
        .filter(({ student }) => student.standing.progress === "missing")
        .map(({ task }) => task.label);
      const isFirst = table.el.hidden;
      table.update(marked);
      write(missing, labels.length ? `No work has come in for ${listing(labels)}.` : "");
      [table.el.hidden, missing.hidden] = [!marked.length, !labels.length];
      if (isFirst) table.el.scrollLeft = table.el.scrollWidth; // to the latest lesson
    },
  };
}

/** @param {LessonLevels[]} lessons */
function levelTable(lessons) {
  const byRow = lessons.map(({ levels }) => new Map(levels));
  const heading = (/** @type {string} */ scope, /** @type {string} */ words) =>
    h("th", { scope }, h("div", {}, h("strong", { dir: "auto" }, words)));
  const rows = [...new Set(byRow.flatMap((levels) => [...levels.keys()]))].map((row) => {
    const levels = byRow.map((each) => each.get(row));
    const cells = movesIn(levels).map((move, n) =>
      h("td", {}, h("div", {}, h("span", {}, levelSign(levels[n]), moveSign(move)))),
    );
    return h("tr", {}, heading("row", row), ...cells);
  });
  const labels = ["Rubric row", ...lessons.map(({ label }) => label)];
  const head = h("tr", {}, ...labels.map((label) => heading("col", label)));
  return [h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows))];
}
