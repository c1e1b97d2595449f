// Changes to a lesson's outline, which must keep its steps and patterns pointing at each other.

import { blankOf, freshId } from "./fields.js";

/** @typedef {import("./fields.js").Table} Table */

/** Returns the form for a step's kind. @param {LessonForms} forms @param {Table} step */
export const kindOf = ({ kinds }, step) => kinds.find(({ kind }) => kind === step.kind) ?? kinds[0];

/**
 * Inserts a blank step. A board gets a new pattern, and the first written answer is the reflection.
 * @param {LessonForms} forms @param {Table} lesson @param {string} kind @param {number} at
 */
export function addStep(forms, lesson, kind, at) {
  const form = { ...forms.about[0], control: "table", parts: kindOf(forms, { kind }).parts };
  const step = {
    ...blankOf(/** @type {KeyForm} */ (form)),
    id: freshId(lesson.steps, "step"),
    kind,
  };
  const taken = lesson.steps.some((/** @type {Table} */ { id }) => id === "reflection");
  if (kind === "write" && !taken) step.id = "reflection";
  lesson.steps.splice(at, 0, step);
  if (kind === "board") assignPattern(lesson, step, {});
}

/**
 * Removes a step, and every key that points at it.
 * @param {LessonForms} forms @param {Table} lesson @param {number} at
 */
export function removeStep(forms, lesson, at) {
  const [gone] = lesson.steps.splice(at, 1);
  for (const [table, key] of references(forms, lesson, "step"))
    if (table[key] === gone.id) delete table[key];
}

/**
 * Returns the number of the pattern that a step plays, or 0.
 * @param {Table} step @returns {number}
 */
export const patternNumberOf = (step) => (step.kind === "board" ? (step.pattern ?? 1) : 0);

/**
 * Has a board play one of the lesson's patterns, a spare one or a new one.
 * @param {Table} lesson @param {Table} step @param {Table} pattern
 */
export function assignPattern(lesson, step, pattern) {
  lesson.patterns ??= [];
  if (!lesson.patterns.includes(pattern)) lesson.patterns.push(pattern);
  lesson.spare &&= lesson.spare.filter((/** @type {Table} */ each) => each !== pattern);
  step.pattern = lesson.patterns.indexOf(pattern) + 1;
}

/**
 * Makes a pattern's earlier boards end after a query, since a sheet that comes back must not have
 * been handed in.
 * @param {Table} lesson @param {number} number @returns {boolean} whether a step was changed
 */
export function keepSheetOpen(lesson, number) {
  /** @type {Table[]} */
  const boards = lesson.steps.filter(
    (/** @type {Table} */ step) => patternNumberOf(step) === number,
  );
  const closing = boards.slice(0, -1).filter((step) => !step.until);
  for (const step of closing) step.until = "observed";
  return closing.length > 0;
}

/** Returns the patterns that no step plays. @param {Table} lesson @returns {Table[]} */
export const unplayed = ({ patterns = [], steps }) =>
  patterns.filter((/** @type {Table} */ _, /** @type {number} */ n) =>
    steps.every((/** @type {Table} */ step) => patternNumberOf(step) !== n + 1),
  );

/**
 * Numbers the patterns in the order that they are played. One that no step plays becomes a spare,
 * unless there is nothing in it.
 * @param {LessonForms} forms @param {Table} lesson
 * @returns {boolean} whether there is a new spare
 */
export function sortPatterns(forms, lesson) {
  const { patterns = [], steps } = lesson;
  const spared = unplayed(lesson).filter((each) => Object.keys(each).length);
  /** @type {number[]} */
  const order = [...new Set(/** @type {Table[]} */ (steps).map(patternNumberOf))].filter(Boolean);
  for (const [table, key, usual] of references(forms, lesson, "pattern")) {
    const [before, after] = [table[key] ?? usual, order.indexOf(table[key] ?? usual) + 1];
    if (!after) delete table[key];
    else if (after !== before) table[key] = after;
  }
  lesson.patterns = order.map((number) => patterns[number - 1] ?? {});
  lesson.spare = [...(lesson.spare ?? []), ...spared];
  if (!lesson.spare.length) delete lesson.spare;
  return spared.length > 0;
}

/**
 * Finds every key that names a step or a pattern, with what it means if it is left out.
 * @param {LessonForms} forms
 * @param {Table} lesson
 * @param {"step" | "pattern"} control
 * @returns {[Table, string, unknown][]}
 */
function references(forms, lesson, control) {
  /**
   * Finds those keys in one table, at any depth.
   * @type {(parts: readonly KeyForm[], table: Table) => [Table, string, unknown][]}
   */
  const within = (parts, table) =>
    parts.flatMap((part) => {
      const value = table[part.key];
      if (part.control === control) return [[table, part.key, part.usual]];
      if (value && part.control === "table") return within(part.parts, value);
      /** @type {Table[]} */
      const items = value && part.control === "list" ? value : [];
      return items.flatMap((item) => within(part.parts[0].parts, item));
    });
  /** @type {Table[]} */
  const steps = lesson.steps;
  return [
    ...within(forms.about, lesson),
    ...steps.flatMap((step) => within(kindOf(forms, step).parts, step)),
  ];
}
