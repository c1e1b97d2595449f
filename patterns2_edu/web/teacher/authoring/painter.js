// A small board in the lesson editor: for painting a grid, or for picking some of its cells.

import { board, solid } from "../../play/board.js";
import { BRUSHES } from "../../play/brushes.js";
import { CELLS, strokesOf } from "../../play/cells.js";
import { listenToBoard } from "../../play/gestures.js";
import { gridOf, marksOf } from "../../play/miniature.js";
import { choices, drawnBy, symbolChoices } from "../../ui/choices.js";
import { button, h } from "../../ui/dom.js";

/** Reads a lesson file's grid, which is six lines of marks. @param {string} [text] */
export const symbolsIn = (text = "") => gridOf(text.replace(/\s/g, ""));

/** @typedef {(text: string, stroke?: object) => void} Changed */
/** @typedef {{symbol?: Sym | "rubber", brush?: string}} Held */

/**
 * Makes a board on which the teacher paints a grid.
 * @param {string} label
 * @param {string | undefined} text
 * @param {Held} held the tools that were last chosen
 * @param {Changed} changed
 */
export function painter(label, text, held, changed) {
  let symbols = symbolsIn(text);
  const grid = board(label);
  const tool = choices("Symbol", symbolChoices("solid"), () => {
    held.symbol = tool.value;
  });
  const names = Object.keys(BRUSHES).map((name) => h("option", { value: name }, name));
  const brush = h("select", { class: "p2-input", "aria-label": "Brush" }, ...names);
  brush.addEventListener("change", () => {
    held.brush = brush.value;
  });
  tool.value = held.symbol ?? tool.value;
  brush.value = held.brush ?? brush.value;
  const chosen = () => drawnBy(tool.value);

  /**
   * Paints some cells, and reports the new grid.
   * @param {Cell[]} cells @param {Sym | null} symbol @param {object} [stroke]
   */
  function paint(cells, symbol, stroke) {
    symbols = /** @type {Symbols} */ ({ ...symbols, ...strokesOf(cells, symbol) });
    grid.draw(solid(symbols));
    const marks = marksOf(symbols);
    changed(/[^.]/.test(marks) ? marks.replace(/.{6}/g, "$&\n") : "", stroke);
  }
  listenToBoard(grid, {
    stroke() {
      const [before, stroke] = [symbols, {}];
      return {
        over: (cell) => paint(BRUSHES[brush.value](cell, before), chosen(), stroke),
        end() {},
      };
    },
    type: (cell, symbol) => paint(BRUSHES[brush.value](cell, symbols), symbol),
    erasable: (cell) => Boolean(symbols[cell]),
  });
  grid.draw(solid(symbols));
  const gaps = () => CELLS.filter((cell) => !symbols[cell]);
  const more = h(
    "div",
    { class: "p2-buttons" },
    brush,
    button("Fill gaps", () => paint(gaps(), chosen())),
  );
  return h("div", { class: "p2-stack p2-painter" }, grid.el, tool.el, more);
}

/**
 * Makes a board on which the teacher picks cells.
 * @param {string} label
 * @param {string | undefined} text
 * @param {() => Symbols} under
 * @param {Changed} changed
 */
export function cellPicker(label, text, under, changed) {
  const picked = new Set(text?.split(" ").filter(Boolean));
  const grid = board(label);
  const draw = () =>
    grid.draw((cell) => ({
      symbol: under()[cell],
      style: picked.has(cell) ? "solid" : "pencil",
      marked: picked.has(cell) && !under()[cell],
      says: picked.has(cell) ? "chosen" : "not chosen",
    }));
  listenToBoard(grid, {
    stroke(first) {
      const [on, stroke] = [!(first && picked.has(first)), {}];
      /** Picks or unpicks a cell that the stroke crosses. @param {Cell} cell */
      function over(cell) {
        if (on) picked.add(cell);
        else picked.delete(cell);
        changed(CELLS.filter((each) => picked.has(each)).join(" "), stroke);
        draw();
      }
      return { over, end() {} };
    },
  });
  draw();
  return { el: h("div", { class: "p2-painter" }, grid.el), draw };
}
