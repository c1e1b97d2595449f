// The Designer's painting grid.

import { choices, drawnBy, symbolChoices } from "../ui/choices.js";
import { cover } from "../ui/cover.js";
import { button, enable, fill, focusedElement, h, keepingFocus } from "../ui/dom.js";
import { keyHelp, makeFrame } from "../ui/frame.js";
import { count, describeCells, listing } from "../ui/words.js";
import { board, solid } from "./board.js";
import { BRUSHES, brushChoices } from "./brushes.js";
import { CELLS, strokesOf } from "./cells.js";
import { listenForUndo, listenToBoard } from "./gestures.js";
import { pasteBox } from "./paste.js";
import { NEEDS_CONNECTION, pendingStrokes } from "./pending_strokes.js";

const KEYS = [
  ["Arrows", "move; with Shift, paint on the way"],
  ["Space", "paint with the chosen symbol"],
  ["1 2 3 4", "paint circle, plus, dots or star, and move on"],
  ["Delete", "rub out"],
  ["Ctrl+Z", "undo; Ctrl+Y redoes"],
];

/**
 * Makes the Designer's screen.
 * @param {Send} send
 * @param {((frame: ScreenFrame) => void) | null} [deal] starts the round; null if a button nearby does that
 * @param {{verb?: string, test?: boolean}} [options] what that button says, and whether the Designer may test the draft
 * @returns {Component<DraftView>}
 */
export function designer(send, deal, { verb = "Start the round", test = true } = {}) {
  /** @type {DraftView} */
  let view;
  /** The cover goes on at once, and stays on if the kernel never answers. */
  let covering = false;
  const grid = board("Master Pattern. Arrow keys move, 1 to 4 paint, Delete rubs out.");
  const frame = makeFrame("designer", send, (cells) => grid.highlight("p2-fault", cells));
  const paint = pendingStrokes(
    (strokes) => frame.ask({ type: "paint", strokes }),
    () => view.grid ?? {},
    draw,
  );
  const tool = choices("Symbol", symbolChoices("solid"), draw);
  const brush = choices("Brush", brushChoices(), draw);
  brush.el.classList.add("p2-brushes");
  const coverPanel = cover("The pattern is covered");
  const undoButton = button("Undo", () => step("undo paint", "Undone."), { repeats: true });
  const redoButton = button("Redo", () => step("redo paint", "Redone."), { repeats: true });
  const fillButton = button("Fill gaps", () => paintAll(empty(), chosen()));
  const clearButton = button("Clear", () => paintAll(CELLS, null));
  const paste = pasteBox((fields) => frame.ask({ type: "paste", ...fields }));
  const uncoverButton = button("Uncover", uncover, { primary: true });
  const coverButton = button("Cover", () => setCover(true), { primary: deal === undefined });
  const dealButton = deal && button(verb, () => deal(frame), { primary: true });
  const testButton = questionButton(
    "Test it",
    "try out",
    (/** @type {Trial} */ { verdict, text }) => [
      h("strong", {}, `${verdict[0].toUpperCase()}${verdict.slice(1)}. `),
      text,
    ],
  );
  const shareButton =
    deal === undefined &&
    questionButton("Share", "share", (/** @type {string} */ code) => [
      "Its code is ",
      h("strong", {}, code),
      ". A friend can type that on the site, or run ",
      `p2.play(code="${code}")`,
    ]);
  const finding = h("p", { class: "p2-story", role: "status" });
  let judged = "";
  const tools = h(
    "div",
    { class: "p2-stack" },
    tool.el,
    brush.el,
    h("div", { class: "p2-buttons p2-even" }, undoButton, redoButton, fillButton, clearButton),
    h("div", { class: "p2-buttons" }, dealButton, coverButton, test && testButton, shareButton),
    finding,
  );
  const extras = h("div", { class: "p2-footer" }, paste, keyHelp(KEYS));
  const covered = h(
    "div",
    { class: "p2-stack p2-centred" },
    h("p", { class: "p2-lead" }, "Nobody can see the pattern."),
    h("p", { class: "p2-soft" }, "Check the projector before you uncover it."),
    uncoverButton,
  );
  fill(frame.main, grid.el, coverPanel);
  fill(frame.side, tools, covered, frame.notice, extras);

  const shown = () => (covering || !view.grid ? {} : paint.shown());
  const chosen = () => drawnBy(tool.value);
  const touched = (/** @type {Cell} */ cell) => BRUSHES[brush.value](cell, shown());
  const empty = () => {
    const painted = shown();
    return CELLS.filter((cell) => !painted[cell]);
  };

  /**
   * Makes a button that asks about the draft. The answer stays for as long as the draft does.
   * @param {string} label
   * @param {string} type
   * @param {(answer: any) => import("../ui/dom.js").Child[]} words
   */
  function questionButton(label, type, words) {
    const el = button(label, () => {
      const asked = JSON.stringify(view.grid);
      const answered = (/** @type {unknown} */ answer) => {
        judged = asked;
        fill(finding, ...words(answer));
        draw();
      };
      frame.askSlow({ type, answered }, el);
    });
    return el;
  }

  /**
   * Announces a touch of the brush, and returns its strokes.
   * @param {Cell[]} cells @param {Sym | null} symbol
   */
  function painting(cells, symbol) {
    frame.say(
      symbol
        ? `Painted ${symbol} in ${describeCells(cells)}.`
        : `Rubbed out ${describeCells(cells)}.`,
    );
    return strokesOf(cells, symbol);
  }

  /** Paints these cells as one stroke. @param {Cell[]} cells @param {Sym | null} symbol */
  function paintAll(cells, symbol) {
    paint.apply(painting(cells, symbol));
  }

  /** Undoes or redoes a stroke. @param {string} type @param {string} done */
  async function step(type, done) {
    if (!view.grid) return;
    const undoing = type === "undo paint";
    const ask = () => frame.ask({ type });
    if (send.cutOff && !(undoing && paint.canUndo())) frame.refuse(NEEDS_CONNECTION);
    else if (await (undoing ? paint.undo(ask) : ask())) frame.say(done);
  }

  function uncover() {
    const detail = "A round is being played on it. Anyone who can see this screen will see it.";
    const words = {
      question: "Show the pattern?",
      detail,
      yes: "Yes, show it",
      no: "Keep it covered",
    };
    if (view.in_play) frame.confirm(words, () => setCover(false));
    else setCover(false);
  }

  /** Covers or uncovers the pattern. @param {boolean} on */
  async function setCover(on) {
    covering ||= on;
    draw();
    if (await frame.ask({ type: "cover", covered: on })) covering = false;
    draw();
    if (!on && frame.el.contains(focusedElement())) grid.focus();
    frame.say(view.grid && !covering ? "Uncovered." : "Covered.");
  }

  listenForUndo(
    frame.el,
    () => undoButton.click(),
    () => redoButton.click(),
  );
  listenToBoard(grid, {
    stroke() {
      // One stroke fills areas as they were when it began, not the area that it has just made.
      const before = shown();
      return paint.stroke((cell) => painting(BRUSHES[brush.value](cell, before), chosen()));
    },
    type: (cell, symbol) => paintAll(touched(cell), symbol),
    erasable: (cell) => Boolean(shown()[cell]),
  });
  for (const cell of CELLS) {
    const el = grid.cells[cell];
    el.addEventListener("mouseenter", () => grid.highlight("p2-reach", touched(cell)));
    el.addEventListener("mouseleave", () => grid.highlight("p2-reach", []));
  }

  function draw() {
    keepingFocus(frame.el, () => {
      const hidden = covering || !view.grid;
      const gaps = empty();
      const left = hidden ? view.empty : gaps.length;
      const which = !hidden && left <= 6 ? `: ${listing(gaps)}` : "";
      frame.head(
        view.title,
        left ? `${count(left, "cell", "cells")} left to fill${which}` : "Ready to play",
      );
      grid.draw(solid(shown()));
      grid.el.hidden = tools.hidden = extras.hidden = hidden;
      coverPanel.hidden = covered.hidden = !hidden;
      finding.hidden = judged !== JSON.stringify(view.grid);
      enable(undoButton, view.can_undo || paint.canUndo());
      enable(redoButton, view.can_redo);
      enable(fillButton, left > 0 && chosen() !== null);
      enable(coverButton, left < CELLS.length);
      enable(clearButton, left < CELLS.length);
    });
  }

  return {
    el: frame.el,
    update(next) {
      const first = !view;
      view = next;
      if (first) paint.resume(send.unsent?.() ?? [], "paint", "undo paint");
      draw();
    },
    destroy() {},
  };
}
