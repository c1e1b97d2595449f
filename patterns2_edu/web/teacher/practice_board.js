// The teacher's end of the practice board: what she does here, the class sees on the projector.

import { board } from "../play/board.js";
import { queryMark } from "../play/cell.js";
import { listenToBoard, tapping } from "../play/gestures.js";
import { practiceAppearance } from "../projector/practice.js";
import { choices, symbolChoices } from "../ui/choices.js";
import { dialog } from "../ui/dialog.js";
import { button, enable, h, write } from "../ui/dom.js";
import { count } from "../ui/words.js";

/** @type {PracticeBoard} */
const EMPTY = { marked: [], queried: [], pencil: {}, scored: false };

/** Makes the button that opens the board. @param {ScreenFrame} frame */
export function practiceButton(frame) {
  /** @type {PracticeView | null} */
  let view = null;
  /** @type {ReturnType<typeof openBoard> | undefined} */
  let opened;
  const el = button("Show a query", () => {
    opened = openBoard(frame, view, () => {
      opened = undefined;
    });
  });
  return {
    el,
    /** Passes on what the projector shows. @param {DashboardView} next */
    update({ practice }) {
      view = practice;
      write(el, view && !opened ? "Back to the practice board" : "Show a query");
      opened?.update(view);
    },
  };
}

/**
 * Opens the board in a dialog. It is on the projector for as long as that is open.
 * @param {ScreenFrame} frame @param {PracticeView | null} first @param {() => void} closed
 */
function openBoard(frame, first, closed) {
  let view = first ?? { board: EMPTY, answers: {}, points: {}, total: 0 };
  let [now, unanswered] = [view.board, 0];
  const grid = board("The practice board");
  const picture = h("span", { class: "p2-tile" }, queryMark());
  const query = { value: /** @type {const} */ ("query"), label: "Query", picture };
  const tool = choices("Tool", [query, ...symbolChoices("pencil").slice(0, -1)], () => {});
  const onward = button("", goOn, { primary: true });

  /** Changes the board here at once, and then on the projector. @param {Partial<PracticeBoard>} by */
  async function change(by) {
    now = { ...now, ...by };
    draw();
    unanswered++;
    await frame.ask({ type: "practise", board: now });
    unanswered--;
  }

  /** Pencils a cell, or rubs it out. @param {Cell} cell @param {Sym | null} symbol */
  function pencil(cell, symbol) {
    const others = Object.entries(now.pencil).filter(([each]) => each !== cell);
    const all = Object.fromEntries(symbol ? [...others, [cell, symbol]] : others);
    if (!now.queried.includes(cell)) change({ pencil: all, scored: false });
  }

  /** Uses the tool on a cell, or takes back what it did there. @param {Cell} cell */
  function tap(cell) {
    const [symbol, others] = [tool.value, now.marked.filter((each) => each !== cell)];
    if (symbol !== "query" && symbol !== "rubber")
      pencil(cell, now.pencil[cell] === symbol ? null : symbol);
    else if (!now.queried.includes(cell))
      change({ marked: now.marked.includes(cell) ? others : [...others, cell], scored: false });
  }

  const hasGuesses = () => Object.keys(now.pencil).some((cell) => !now.queried.includes(cell));

  function goOn() {
    if (now.marked.length) change({ marked: [], queried: [...now.queried, ...now.marked] });
    else change(now.scored ? EMPTY : { scored: true });
  }

  function draw() {
    grid.draw(practiceAppearance({ ...view, board: now }));
    const afterQueries = now.scored ? "Start again" : hasGuesses() ? "Score it" : "Query";
    const marked = now.marked.length;
    write(onward, marked ? `Query ${count(marked, "cell", "cells")}` : afterQueries);
    enable(onward, marked > 0 || now.scored || hasGuesses());
  }

  listenToBoard(grid, { ...tapping(tap), type: pencil });
  const { close } = dialog(
    frame.el,
    { class: "p2-dialog p2-practice-dialog", "aria-label": "Show a query" },
    (done) => [
      h("h3", { class: "p2-title" }, "Show a query"),
      h("p", { class: "p2-soft" }, "The class sees this practice pattern. No sheet changes."),
      grid.el,
      tool.el,
      h("div", { class: "p2-buttons" }, button("Put it away", done), onward),
    ],
    () => {
      closed();
      frame.ask({ type: "practise", board: null });
    },
  );
  change({});
  return {
    /** Follows the projector, which another dashboard may change. @param {PracticeView | null} next */
    update(next) {
      if (!next) return unanswered ? undefined : close();
      view = next;
      if (!unanswered) now = next.board;
      draw();
    },
  };
}
