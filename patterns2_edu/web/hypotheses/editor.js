// Stating a hypothesis: the pencil is its grid, and this adds the drawing tools and its sentence.

import { CELLS, strokesOf } from "../play/cells.js";
import { button, h, write } from "../ui/dom.js";
import { icon } from "../ui/shapes.js";
import { count, listing } from "../ui/words.js";
import { FILL_TOOLS } from "./fill_tools.js";

const STARTERS = ["Each row…", "Each column…", "The left side…", "It repeats…"];

/**
 * Makes the drawing tools and the box for the sentence.
 * @param {object} sheet
 * @param {() => import("./fill_tools.js").Known} sheet.known
 * @param {(strokes: Strokes) => void} sheet.draw as one stroke, so that one Undo takes it back
 * @param {(cells: Cell[]) => void} sheet.point
 * @param {() => void} sheet.typed
 * @param {HTMLElement[]} buttons the first is the one that Enter presses
 */
export function hypothesisEditor({ known, draw, point, typed }, buttons) {
  const status = h("p", { class: "p2-hint", role: "status" });
  const input = h("input", {
    class: "p2-input",
    "aria-label": "Your hypothesis, in words",
    placeholder: "Say your rule in words",
    autocomplete: "off",
    dir: "auto",
  });
  const starters = h(
    "div",
    { class: "p2-starters", role: "group", "aria-label": "Ways to start the sentence" },
    ...STARTERS.map((words) =>
      button(words, () => {
        input.value = words.replace("…", " ");
        input.focus();
        changed();
      }),
    ),
  );
  function changed() {
    starters.hidden = Boolean(input.value);
    typed();
  }
  input.addEventListener("input", changed);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    buttons[0].click();
  });

  /**
   * Applies a fill tool, and says what it did.
   * @param {string} label @param {import("./fill_tools.js").FillTool} fillFrom
   */
  function use(label, fillFrom) {
    const before = known();
    const { strokes, clash } = fillFrom(before);
    const changes = Object.entries(strokes).filter(([cell, s]) => s !== before.pencilled[cell]);
    const drawn = { ...before.observed, ...before.pencilled };
    const isFull = CELLS.every((cell) => drawn[cell]);
    const idle = isFull ? "To start again, press Clear." : "Draw a few cells for it to carry.";
    const did = changes.length
      ? `${label} drew ${count(changes.length, "cell", "cells")}.`
      : `${label} changes nothing. ${idle}`;
    const but = clash.length ? ` But you have seen that ${listing(clash)} do not match.` : "";
    draw(Object.fromEntries(changes));
    write(status, did + but);
    point(clash);
    showButtons();
  }

  /**
   * Makes a tool's button.
   * @param {string} label @param {Element} picture @param {() => void} press
   */
  function tool(label, picture, press) {
    const el = button("", press);
    el.append(picture, label);
    return el;
  }
  const tools = h(
    "div",
    { class: "p2-carries", role: "group", "aria-label": "Drawing tools" },
    ...FILL_TOOLS.map(({ label, fillFrom, picture }) =>
      tool(label, picture(), () => use(label, fillFrom)),
    ),
    tool("Clear", icon("failed"), () => {
      draw(strokesOf(Object.keys(known().pencilled), null));
      write(status, "The pencil is cleared. Undo brings it back.");
    }),
  );

  const row = h("div", { class: "p2-buttons p2-saving" }, ...buttons);
  const showButtons = () => row.scrollIntoView({ block: "nearest" });
  /** Puts a sentence in the box. @param {string} text */
  function show(text) {
    if (input.value !== text) input.value = text;
    starters.hidden = Boolean(text);
  }
  return {
    el: h("div", { class: "p2-stack" }, tools, status, input, row, starters),
    input,
    show,
    showButtons,
    /** Starts on a sentence, with a line of advice. @param {string} text @param {string} advice */
    begin(text, advice) {
      show(text);
      write(status, advice);
    },
  };
}
