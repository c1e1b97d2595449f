// Turns pointers and keys on a board into strokes.

import { symbolForKey } from "../ui/shapes.js";
import { CELLS, moved, SIZE } from "./cells.js";

/**
 * @typedef {{over(cell: Cell): void, end(): void}} Stroke
 * @typedef {object} BoardInput
 * @property {(first: Cell | null) => Stroke} stroke begins a stroke of the chosen tool
 * @property {(cell: Cell, symbol: Sym | null) => void} [type]
 * @property {(cell: Cell) => boolean} [erasable]
 * @property {Record<string, (cell: Cell) => void>} [keys] further keys, in lower case
 */

/** @type {Record<string, number[] | undefined>} */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -SIZE],
  End: [0, SIZE],
  PageUp: [-SIZE, 0],
  PageDown: [SIZE, 0],
};

/**
 * Passes a board's keys and pointers to `input`. Without one, the board can only be read.
 * @param {import("./board.js").Board} board @param {BoardInput} [input]
 */
export function listenToBoard(board, input) {
  board.el.addEventListener("keydown", (event) => {
    const cell = cellOf(event);
    if (cell && onKey(board, event, cell, input)) event.preventDefault();
  });
  if (input) listenToPointer(board, input);
}

/**
 * Returns the input for a board on which a stroke only chooses the cell that it began on.
 * @param {(cell: Cell) => void} choose @returns {BoardInput}
 */
export const tapping = (choose) => ({
  stroke: (cell) => ({ over() {}, end: () => cell && choose(cell) }),
});

/**
 * Calls `undo` and `redo` for their keys. A text box keeps its own, unless these undo `typing` too.
 * @param {HTMLElement} el @param {() => void} undo @param {() => void} [redo]
 */
export function listenForUndo(el, undo, redo, { typing = false } = {}) {
  el.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const inBox = event.target instanceof Element && event.target.matches("input, textarea");
    if (inBox && !typing) return;
    if (event.altKey || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)?.();
  });
}

/** Returns the cell that an event happened in, if any. @param {Event} event */
function cellOf({ target }) {
  return target instanceof Element && target.closest("[data-cell]")?.getAttribute("data-cell");
}

/** Draws a whole stroke over these cells. @param {Stroke} stroke @param {Cell[]} cells */
function sweep(stroke, ...cells) {
  for (const cell of cells) stroke.over(cell);
  stroke.end();
}

/**
 * Handles a key on a cell, and returns whether it was used.
 * @param {import("./board.js").Board} board
 * @param {KeyboardEvent} event
 * @param {Cell} cell
 * @param {BoardInput} [input]
 */
function onKey(board, event, cell, input) {
  if (event.ctrlKey || event.metaKey || event.altKey) return false;
  const { key } = event;
  const step = STEPS[key];
  const symbol = symbolForKey(key);
  /** Returns the next or the previous cell, in reading order. @param {number} by */
  const along = (by) => CELLS[CELLS.indexOf(cell) + by] ?? cell;
  if (step) {
    const next = moved(cell, step);
    if (input && event.shiftKey && key.startsWith("Arrow")) sweep(input.stroke(null), cell, next);
    board.focus(next);
  } else if (!input) {
    return key === " ";
  } else if (symbol || key === ".") {
    input.type?.(cell, symbol ?? null);
    board.focus(along(1));
  } else if (key === "Backspace" || key === "Delete") {
    const target = key === "Backspace" && !input.erasable?.(cell) ? along(-1) : cell;
    input.type?.(target, null);
    board.focus(target);
  } else if (input.keys && Object.hasOwn(input.keys, key.toLowerCase())) {
    if (!event.repeat) input.keys[key.toLowerCase()](cell);
  } else if (key === " " || key === "Enter") {
    if (!event.repeat) sweep(input.stroke(cell), cell);
  } else {
    return false;
  }
  return true;
}

/**
 * Turns drags and clicks into strokes.
 * @param {import("./board.js").Board} board @param {BoardInput} input
 */
function listenToPointer(board, input) {
  /** @type {{stroke: Stroke, pointer: number, x: number, y: number} | null} */
  let drag = null;
  let liftedAt = Number.NEGATIVE_INFINITY;

  board.el.addEventListener("pointerdown", (event) => {
    const cell = cellOf(event);
    if (!cell || drag || event.button !== 0) return;
    board.el.setPointerCapture(event.pointerId);
    board.focus(cell);
    const stroke = input.stroke(cell);
    drag = { stroke, pointer: event.pointerId, x: event.clientX, y: event.clientY };
    stroke.over(cell);
  });
  board.el.addEventListener("pointermove", (event) => {
    if (drag?.pointer !== event.pointerId) return;
    for (const cell of crossed(board, drag.x, drag.y, event.clientX, event.clientY)) {
      drag.stroke.over(cell);
    }
    Object.assign(drag, { x: event.clientX, y: event.clientY });
  });
  for (const ending of /** @type {const} */ ([
    "pointerup",
    "pointercancel",
    "lostpointercapture",
  ])) {
    board.el.addEventListener(ending, (event) => {
      if (drag?.pointer !== event.pointerId) return;
      drag.stroke.end();
      drag = null;
      liftedAt = event.timeStamp;
    });
  }
  // Screen readers and voice control click without a pointer.
  board.el.addEventListener("click", (event) => {
    const cell = cellOf(event);
    if (cell && event.timeStamp - liftedAt > 500) sweep(input.stroke(cell), cell);
  });
}

/**
 * Returns the cells on a line, so that a quick drag skips none. Their rims do not count, so that a
 * diagonal drag does not catch the corners of its neighbours.
 * @param {import("./board.js").Board} board
 * @param {number[]} line from x, y to x, y
 */
function crossed(board, ...line) {
  const [x0, y0, x1, y1] = line;
  const steps = Math.ceil(Math.hypot(x1 - x0, y1 - y0) / 6) || 1;
  return CELLS.filter((cell) => {
    const { x, y, width } = board.cells[cell].getBoundingClientRect();
    for (let n = 1; n <= steps; n++) {
      const dx = x0 + ((x1 - x0) * n) / steps - x - width / 2;
      const dy = y0 + ((y1 - y0) * n) / steps - y - width / 2;
      if (Math.hypot(dx, dy) < width / 2) return true;
    }
    return false;
  });
}
