// Draws where a mark stands, and its levels. Each has a shape and a word, which its colour repeats.

import { LEVEL_ORDER, LEVELS, STAGES } from "../../marking/words.js";
import { h, svg } from "../../ui/dom.js";

/** @typedef {import("../../marking/words.js").Level} Level */
/** @typedef {keyof typeof STAGES} MarkStage */

const RING = "M3 8a5 5 0 1 0 10 0A5 5 0 1 0 3 8";
const BUBBLE = "M2.5 3h11v8h-6l-3 3v-3h-2z";
/** Each sign's outline, and the part of it that is filled. @type {Record<MarkStage, string[]>} */
const SHAPES = {
  missing: ["M4 8h8"],
  unread: [RING, RING],
  "part marked": [RING, "M8 3a5 5 0 0 0 0 10z"],
  marked: ["M3 8.5l3.5 3.5L13 4.5"],
  "handed back": ["M6 3L2.5 6.5 6 10M3 6.5h7a3.3 3.3 0 0 1 0 6.6H8"],
  changed: ["M8 3l5.5 10h-11z", "M8 3l5.5 10h-11z"],
  "new reply": [BUBBLE, BUBBLE],
  replied: [BUBBLE],
};

export const MOVES = { up: ["↑", "Higher than last time"], down: ["↓", "Lower than last time"] };

/** Draws a stage's shape. @param {MarkStage} stage */
export function stageShape(stage) {
  const [outline, filled] = SHAPES[stage];
  return svg(
    "svg",
    { class: "p2-stage-shape", "data-stage": stage, viewBox: "0 0 16 16", "aria-hidden": "true" },
    svg("path", { d: outline, fill: "none" }),
    filled && svg("path", { d: filled }),
  );
}

/** Draws a stage's shape and its name. @param {MarkStage} stage */
export const stageSign = (stage) =>
  h("span", { class: "p2-mark-stage", "data-stage": stage }, stageShape(stage), STAGES[stage]);

/**
 * Draws a level, or a gap where a row has none.
 * @param {Level | undefined} level @param {string} [words] in place of its name
 */
export const levelSign = (level, words = level ? LEVELS[level] : "–") =>
  h("span", { class: "p2-level-sign", "data-level": level ?? "none" }, words);

/** Draws a level as its first letter. @param {Level | undefined} level */
export const levelLetter = (level) => levelSign(level, level && LEVELS[level][0]);

/**
 * Returns how each of a row's levels compares with the last one before it.
 * @param {(Level | undefined)[]} levels lesson by lesson
 * @returns {(keyof typeof MOVES | undefined)[]}
 */
export function movesIn(levels) {
  let last = -1;
  return levels.map((level) => {
    if (!level) return undefined;
    const [was, now] = [last, LEVEL_ORDER.indexOf(level)];
    last = now;
    if (was < 0 || was === now) return undefined;
    return now > was ? "up" : "down";
  });
}

/** Draws an arrow for a level that has moved. @param {keyof typeof MOVES | undefined} move */
export const moveSign = (move) =>
  move &&
  h("b", { class: "p2-level-move", role: "img", "aria-label": MOVES[move][1] }, MOVES[move][0]);

/** Draws how many students are at each level. @param {Partial<Record<Level, number>>} spread */
export function spreadBar(spread) {
  const parts = LEVEL_ORDER.filter((level) => spread[level]).map((level) => {
    const part = levelSign(level, `${spread[level]}`);
    part.style.flexGrow = `${spread[level]}`;
    return part;
  });
  return h("span", { class: "p2-level-spread" }, ...parts);
}
