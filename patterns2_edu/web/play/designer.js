// The Designer's painting grid.

import { symbolRow } from "../hypotheses/drawing_tools.js";
import { cover } from "../ui/cover.js";
import { dialog } from "../ui/dialog.js";
import { button, enable, fill, focusedElement, h, keepingFocus, write } from "../ui/dom.js";
import { keyHelp } from "../ui/frame.js";
import { addPages } from "../ui/lab_book.js";
import { hold, makeScreen } from "../ui/screen.js";
import { count, describeCells, listing } from "../ui/words.js";
import { board, solid } from "./board.js";
import { brushPicker } from "./brush_picker.js";
import { CELLS, strokesOf } from "./cells.js";
import { listenForUndo, listenToBoard } from "./gestures.js";
import { marksOf } from "./miniature.js";
import { pastePage } from "./paste.js";
import { NEEDS_CONNECTION, pendingStrokes } from "./pending_strokes.js";

const KEYS = [
  ["Arrows", "move; with Shift, paint on the way"],
  ["Space", "paint with the chosen symbol"],
  ["1 2 3 4", "paint circle, plus, dots or star, and move on"],
  ["Delete", "rub out"],
  ["Ctrl+Z", "undo; Ctrl+Y redoes"],
  ["R, C", "have a screen reader say the row or the column"],
];

/**
 * Makes the Designer's screen.
 * @param {Send} send
 * @param {((frame: ScreenFrame) => void) | null} [deal] starts the round; null if a button nearby does that
 * @param {{verb?: string, test?: boolean, beside?: HTMLElement}} [options] what that button says, whether the Designer may test the draft, and what goes beside it
 * @returns {Component<DraftView>}
 */
export function designer(send, deal, { verb = "Start the round", test = true, beside } = {}) {
  /** @type {DraftView} */
  let view;
  /** The cover goes on at once, and stays on if the kernel never answers. */
  let covering = false;
  const grid = board("Master Pattern. Arrow keys move, 1 to 4 paint, Delete rubs out.");
  const frame = makeScreen("designer", send, (cells) => grid.highlight("p2-fault", cells));
  const paint = pendingStrokes(
    (strokes) => frame.ask({ type: "paint", strokes }),
    () => view.grid ?? {},
    draw,
  );
  const brushes = brushPicker(frame.el);
  const undo = () => step("undo paint", "Undone.");
  const redo = () => view.can_redo && step("redo paint", "Redone.");
  const tools = symbolRow(undo, brushes.el, "solid");
  const coverPanel = cover("The pattern is covered");
  const progress = h("p", { class: "p2-soft" });
  const fillButton = button("Fill gaps", () => paintAll(empty(), tools.symbol()));
  const uncoverButton = button("Uncover", uncover, { primary: true });
  const coverButton = button("Cover", () => setCover(true));
  const dealButton = deal && button(verb, () => deal(frame));
  /** The computer's verdict, which stands for as long as the draft that it judged. */
  let trial = { draft: "", verdict: "" };
  const testButton = questionButton("Test it", "try out", (/** @type {Trial} */ answer) => {
    const verdict = `${answer.verdict[0].toUpperCase()}${answer.verdict.slice(1)}`;
    trial = { draft: marksOf(shown()), verdict };
    return [verdict, answer.text];
  });
  const shareButton = questionButton("Share", "share", (/** @type {string} */ code) => [
    `Its code is ${code}`,
    `A friend can type that on the site, or run p2.play(code="${code}")`,
  ]);
  const paste = pastePage(send);
  fill(frame.corner, progress);
  fill(frame.main, grid.el, coverPanel);
  fill(frame.side, beside);
  fill(frame.tools, tools.el);
  addPages(tools.el, () => [
    view.can_redo && { title: "Redo", order: 10, press: redo },
    empty().length < CELLS.length && {
      title: "Clear",
      order: 20,
      press: () => paintAll(CELLS, null),
    },
    paste,
    { title: "Keyboard", order: 40, content: () => [keyHelp(KEYS)] },
  ]);

  const shown = () => (covering || !view.grid ? {} : paint.shown());
  const canUndo = () => view.can_undo || paint.canUndo();
  const touched = (/** @type {Cell} */ cell) => brushes.brush()(cell, shown());
  const empty = () => {
    const painted = shown();
    return CELLS.filter((cell) => !painted[cell]);
  };

  /**
   * Makes a button that asks about the draft. The answer is dropped if the draft has changed since.
   * @param {string} label
   * @param {string} type
   * @param {(answer: any) => string[]} words a heading and a paragraph
   */
  function questionButton(label, type, words) {
    const el = button(label, () => {
      const asked = marksOf(shown());
      const answered = (/** @type {unknown} */ answer) => {
        if (asked !== marksOf(shown())) return;
        const [heading, text] = words(answer);
        draw();
        dialog(frame.el, { "aria-label": heading }, (close) => [
          h("h3", { class: "p2-title" }, heading),
          h("p", {}, text),
          button("Close", close, { primary: true }),
        ]);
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

  listenForUndo(frame.el, () => canUndo() && undo(), redo);
  listenToBoard(grid, {
    stroke() {
      // One stroke fills areas as they were when it began, not the area that it has just made.
      const before = shown();
      return paint.stroke((cell) => painting(brushes.brush()(cell, before), tools.symbol()));
    },
    type: (cell, symbol) => paintAll(touched(cell), symbol),
    erasable: (cell) => Boolean(shown()[cell]),
  });
  for (const cell of CELLS) {
    const el = grid.cells[cell];
    el.addEventListener("mouseenter", () => grid.highlight("p2-reach", touched(cell)));
    el.addEventListener("mouseleave", () => grid.highlight("p2-reach", []));
  }

  /** Returns the one line that says what to do with a draft that is on show. @param {Cell[]} gaps */
  function advice(gaps) {
    if (gaps.length > 6) return "Paint a pattern that follows a rule.";
    if (gaps.length) return `Still to fill: ${listing(gaps)}.`;
    if (trial.draft === marksOf(shown())) return `The computer's verdict: ${trial.verdict}.`;
    return "Could a scientist find your rule?";
  }

  function draw() {
    keepingFocus(frame.el, () => {
      const hidden = covering || !view.grid;
      const gaps = empty();
      const left = hidden ? view.empty : gaps.length;
      const isAlone = deal === undefined;
      frame.head(view.title, "");
      write(progress, left ? `${count(left, "cell", "cells")} left to fill` : "Ready to play");
      frame.prompt(hidden ? "Before you uncover it, check who can see this screen." : advice(gaps));
      grid.draw(solid(shown()));
      grid.el.hidden = tools.el.hidden = frame.tools.hidden = hidden;
      coverPanel.hidden = !hidden;
      tools.allowUndo(canUndo());
      enable(fillButton, tools.symbol() !== null);
      dealButton?.classList.toggle("p2-primary", !left);
      testButton.classList.toggle("p2-primary", isAlone && trial.draft !== marksOf(shown()));
      const next = left ? [fillButton] : [test && testButton, isAlone && shareButton];
      hold(
        frame.buttons,
        hidden
          ? [uncoverButton]
          : [left < CELLS.length && coverButton, ...next, dealButton ?? false],
      );
    });
  }
  tools.el.addEventListener("change", draw);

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
