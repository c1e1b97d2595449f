// The dock's tools for drawing an idea: the symbols, and the tools that carry a drawing on.

import { CELLS, strokesOf } from "../play/cells.js";
import { choices, drawnBy, symbolChoices } from "../ui/choices.js";
import { button, enable, h } from "../ui/dom.js";
import { icon } from "../ui/shapes.js";
import { count, listing } from "../ui/words.js";
import { FILL_TOOLS } from "./fill_tools.js";

/**
 * Makes a button with a picture over a small label.
 * @param {string} label @param {Element} picture @param {() => void} press
 * @param {{repeats?: boolean}} [kind]
 */
export function toolButton(label, picture, press, kind) {
  const el = button("", press, kind);
  el.classList.add("p2-tool");
  el.append(picture, label);
  return el;
}

/**
 * Makes the row of the four symbols, Rub out and Undo.
 * @param {() => void} undo
 * @param {HTMLElement} [first] a `toolButton` to start the row
 * @param {"solid" | "pencil"} [style]
 */
export function symbolRow(undo, first, style = "pencil") {
  const options = symbolChoices(style).map((option) =>
    option.value === "rubber" ? { ...option, picture: icon("rubber") } : option,
  );
  const tool = choices("Symbol", options, () => {});
  for (const label of tool.el.querySelectorAll(".p2-tile + span")) label.className = "p2-unseen";
  const undoButton = toolButton("Undo", icon("undo"), undo, { repeats: true });
  return {
    el: h("div", { class: "p2-drawing-row" }, first, tool.el, undoButton),
    /** Returns what the chosen tool leaves in a cell: a symbol, or null for the rubber. */
    symbol: () => drawnBy(tool.value),
    /** Says whether Undo can be pressed. @param {boolean} canUndo */
    allowUndo: (canUndo) => enable(undoButton, canUndo),
  };
}

/**
 * Makes the tools behind "Carry it on…", and the button that clears the pencil.
 * @param {object} sheet
 * @param {() => import("./fill_tools.js").Known} sheet.known
 * @param {(strokes: Strokes) => void} sheet.draw as one stroke, so that one Undo takes it back
 * @param {(did: {said: string, fault: string, clash: Cell[]}) => void} sheet.done `said` is for a
 *   screen reader, and `fault` is what everyone should be shown, with the cells in `clash`
 */
export function carryTools({ known, draw, done }) {
  /** Applies a fill tool. @param {import("./fill_tools.js").FillTool} fillFrom */
  function use(fillFrom) {
    const before = known();
    const { strokes, clash } = fillFrom(before);
    const changes = Object.entries(strokes).filter(([cell, s]) => s !== before.pencilled[cell]);
    const isFull = CELLS.every((cell) => before.observed[cell] || before.pencilled[cell]);
    const idle = isFull
      ? "That changes nothing. To start again, use Clear."
      : "That changes nothing. Draw a few cells for it to carry on.";
    const mismatch = clash.length ? `You have seen that ${listing(clash)} do not match.` : "";
    draw(Object.fromEntries(changes));
    const said = `That drew ${count(changes.length, "cell", "cells")}.`;
    done({ said, fault: mismatch || (changes.length ? "" : idle), clash });
  }

  function clear() {
    draw(strokesOf(Object.keys(known().pencilled), null));
    done({ said: "The pencil is cleared. Undo brings it back.", fault: "", clash: [] });
  }

  const tools = FILL_TOOLS.map(({ label, fillFrom, picture }) =>
    toolButton(label, picture(), () => use(fillFrom)),
  );
  return {
    el: h("div", { class: "p2-carries", role: "group", "aria-label": "Carry it on" }, ...tools),
    clearButton: button("Clear", clear),
  };
}
