// What each heading and cell of the grid of students by lessons shows, and the key to them.

import { LEVEL_ORDER, LEVELS, STAGES, stageOf } from "../../marking/words.js";
import { h } from "../../ui/dom.js";
import { commaList, count } from "../../ui/words.js";
import { levelLetter, levelSign, MOVES, moveSign, movesIn, spreadBar, stageSign } from "./signs.js";

/** @typedef {import("./grid.js").GridButton} GridButton */
/**
 * What the teacher has chosen to see: one rubric `row` or all, and the students in which order.
 * @typedef {{row: string, isCovered: boolean, missingFirst: boolean}} GridChoice
 */

/** Returns the grid's rows, headings first. @param {MarkGrid} grid @param {GridChoice} choice */
export function gridLines(grid, { row, isCovered, missingFirst }) {
  const columns = grid.columns.filter(({ spread }) => !row || Object.keys(spread).includes(row));
  const bySeat = columns.map(({ cells }) => new Map(cells.map((cell) => [cell.seat, cell])));
  const students = grid.students.map(({ seat, name }) => {
    const cells = bySeat.map((column) => /** @type {GridCell} */ (column.get(seat)));
    const moves = movesIn(cells.map(({ levels }) => (row ? levels[row] : undefined)));
    const buttons = columns.map((column, n) =>
      row
        ? levelCell(name, column, cells[n], row, moves[n])
        : stageCell(name, column, cells[n], isCovered ? [] : Object.keys(column.spread)),
    );
    const missing = cells.filter(({ standing }) => standing.progress === "missing").length;
    const draw = () => [h("bdi", {}, name)];
    return { key: seat, missing, buttons: [{ key: 0, label: name, draw }, ...buttons] };
  });
  if (missingFirst) students.sort((one, other) => other.missing - one.missing);
  const headings = columns.map((column) => heading(column, row));
  return [{ key: 0, buttons: [corner(students.length, missingFirst), ...headings] }, ...students];
}

/** @param {number} students @param {boolean} missingFirst @returns {GridButton} */
function corner(students, missingFirst) {
  const size = count(students, "student", "students");
  const order = missingFirst ? "Most missing first" : "By name";
  return {
    key: 0,
    label: `${size}. ${order}. Change the order`,
    draw: () => [h("strong", {}, size), h("span", { class: "p2-soft" }, `${order} ↕`)],
  };
}

/** @param {GridColumn} column @param {string} row @returns {GridButton} */
function heading({ task, to_mark, marked, waiting, spread }, row) {
  let words = marked + waiting ? `${marked} of ${to_mark} marked` : STAGES.missing;
  if (row) words = commaList(LEVEL_ORDER.map((it) => `${LEVELS[it]}: ${spread[row][it]}`));
  return {
    key: task.lesson,
    label: `${task.label}. ${words}`,
    draw: () => [
      h("strong", { dir: "auto", title: task.title }, task.label),
      row ? spreadBar(spread[row]) : h("span", { class: "p2-soft" }, words),
    ],
  };
}

/**
 * Returns a cell that shows where a mark stands, and its levels in these rows.
 * @param {string} name @param {GridColumn} column @param {GridCell} cell @param {string[]} rows
 * @returns {GridButton}
 */
function stageCell(name, { task }, { standing, levels }, rows) {
  const stage = stageOf(standing);
  const shown = Object.keys(levels).length ? rows : [];
  const said = shown.map((row) => `${row}: ${LEVELS[levels[row]] ?? "no level"}`);
  return {
    key: task.lesson,
    label: [name, task.label, STAGES[stage], ...said].join(". "),
    draw: () => [
      shown.length > 0 && h("span", {}, ...shown.map((row) => levelLetter(levels[row]))),
      stageSign(stage),
    ],
  };
}

/**
 * Returns a cell that shows one row's level, and how it has moved.
 * @param {string} name @param {GridColumn} column @param {GridCell} cell @param {string} row
 * @param {keyof typeof MOVES | undefined} move
 * @returns {GridButton}
 */
function levelCell(name, column, cell, row, move) {
  const level = cell.levels[row];
  if (!level) return stageCell(name, column, cell, []);
  const said = [name, column.task.label, `${row}: ${LEVELS[level]}`, move && MOVES[move][1]];
  return {
    key: column.task.lesson,
    label: said.filter(Boolean).join(". "),
    draw: () => [h("span", {}, levelSign(level), moveSign(move))],
  };
}

/** Draws the key to the signs that have no words of their own. @param {GridChoice} choice */
export function gridKey({ row, isCovered }) {
  if (isCovered) return [];
  const item = (/** @type {import("../../ui/dom.js").Child[]} */ ...parts) => h("li", {}, ...parts);
  const levels = LEVEL_ORDER.map((level) => item(levelLetter(level), LEVELS[level]));
  if (!row)
    return [...levels, item("There is a letter for each rubric row, in the rubric's order.")];
  return [
    ...levels,
    ...Object.values(MOVES).map(([arrow, words]) => item(h("b", {}, arrow), words)),
    item("Each lesson's bar counts the students at each level."),
  ];
}
