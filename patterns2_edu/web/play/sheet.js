// A scientist's sheet: mark, query, pencil, note, hand in, and see the reveal.

import { boxesOf } from "../hypotheses/draft.js";
import { sheetHypotheses } from "../hypotheses/sheet_hypotheses.js";
import { choices, drawnBy, symbolChoices } from "../ui/choices.js";
import { clock } from "../ui/clock.js";
import { button, enable, fill, h, keepingFocus, write } from "../ui/dom.js";
import { draftTexts } from "../ui/draft_texts.js";
import { keyHelp, makeFrame } from "../ui/frame.js";
import { count, describeCells, plural } from "../ui/words.js";
import { advice, closedSheetNotice } from "./advice.js";
import { board } from "./board.js";
import { queryMark } from "./cell.js";
import { cellAppearance } from "./cell_appearance.js";
import { CELLS, strokesOf } from "./cells.js";
import { listenForUndo, listenToBoard } from "./gestures.js";
import { sheetLog } from "./log.js";
import { storedMarks } from "./marks.js";
import { noteBox } from "./note_box.js";
import { pendingMoves } from "./pending_moves.js";
import { NEEDS_CONNECTION, pendingStrokes } from "./pending_strokes.js";
import { showReplay } from "./replay.js";
import { scoreBreakdown } from "./reveal.js";

const WORDED = ["suppose", "decide", "note"];
const ENDINGS = ["hand in", "drop out"];
const KEYS = [
  ["Arrows", "move; with Shift, use the tool on the way"],
  ["Space", "use the chosen tool"],
  ["M", "mark or unmark the cell; Esc unmarks all"],
  ["Enter", "query the marked cells"],
  ["1 2 3 4", "pencil circle, plus, dots or star, and move on"],
  ["Delete", "rub out; Ctrl+Z undoes"],
];

/**
 * Makes a scientist's sheet.
 * @param {Send} send
 * @param {object} [extras]
 * @param {HTMLElement} [extras.leave] a button that gives the screen back to a shared table
 * @param {(HTMLElement | false)[]} [extras.onward] buttons for after the reveal
 * @param {string} [extras.ownerKey] tells this seat from any other. Alone, the sheet's title does.
 * @param {string} [extras.place] tells this screen from the others that show the same sheet
 * @param {("notes" | "hand in" | "drop out" | "coach" | "score" | "queries")[]} [extras.without] what a simpler screen leaves out
 * @returns {Component<SheetView>}
 */
export function sheet(send, { leave, onward, ownerKey, place = "sheet", without = [] } = {}) {
  /** @type {SheetView} */
  let view;
  /** Cells marked for the next query. @type {Set<Cell>} */
  const marks = new Set();
  /** @type {ReturnType<typeof storedMarks>} */
  let marked;
  /** @type {import("../ui/draft_texts.js").DraftTexts} */
  let draftStore;
  const drafts = () => draftStore;
  const pending = pendingMoves(send, () => keepingFocus(frame.el, () => update(view)));
  let stage = "";
  const grid = board("Sheet. Arrow keys move, M marks, Enter queries, 1 to 4 pencil a guess.");
  const frame = makeFrame("sheet", send, (cells) => grid.highlight("p2-fault", cells));
  /** Sends an action in this sheet's round. @param {string} type @param {object} [fields] */
  const ask = (type, fields) => frame.ask({ type, round: view.round, ...fields });
  const pencil = pendingStrokes(
    (strokes) => ask("guess", { strokes }),
    () => view.guesses,
    draw,
  );
  const timer = clock(send);
  const log = sheetLog();
  const note = noteBox(drafts, (text) => makeMove("note", { text, anew: true }));
  const tick = h("span", { class: "p2-tile" }, queryMark());
  /** @type {import("../ui/choices.js").Tool<"mark" | "rubber" | Sym>[]} */
  const options = [{ value: "mark", label: "Mark", picture: tick }, ...symbolChoices("pencil")];
  const tool = choices("Tool: mark cells to query, or pencil a guess", options, draw);
  const queryButton = button("", query);
  const handInButton = button("Hand in", () => hypotheses.beforeHandIn(handIn));
  const undoButton = button("Undo", undo, { repeats: true });
  const dropOutButton = button("Drop out", dropOut, { quiet: true });
  const hintButton = button(
    "Hint",
    () => frame.askSlow({ type: "hint", round: view.round }, hintButton),
    { quiet: true },
  );
  const replayButton = button(onward ? "Replay" : "Replay with the computer", () => {
    const answered = (/** @type {Replay} */ answer) => showReplay(frame, answer, view);
    frame.askSlow({ type: "replay", round: view.round, answered }, replayButton);
  });
  const hypotheses = sheetHypotheses(frame, {
    grid,
    pencil,
    drafts,
    place,
    ask: makeMove,
    undo,
    turnTo,
    redraw: draw,
  });
  const hint = h("p", { class: "p2-hint" });
  const stake = h("p", { class: "p2-stake" });
  const outcome = h("div", { class: "p2-stack" });
  const captions = ["Query", "Pencil a guess"].map((text) => h("span", {}, text));
  const controls = h(
    "div",
    { class: "p2-stack" },
    h("div", {}, h("div", { class: "p2-captions", "aria-hidden": "true" }, ...captions), tool.el),
    h("div", { class: "p2-buttons p2-moves" }, queryButton, undoButton, handInButton),
    hypotheses.editor,
  );
  const after = h("div", { class: "p2-buttons" }, replayButton, ...(onward ?? []));
  const footer = h("div", { class: "p2-footer" }, keyHelp(KEYS), hintButton, dropOutButton);
  fill(frame.corner, timer.el, stake, leave);
  fill(frame.main, grid.el);
  const task = h("p", { class: "p2-story p2-task", role: "status" });
  frame.body.before(task);
  frame.body.after(hypotheses.story);
  const prompt = h("div", { class: "p2-next" }, hint, hypotheses.opener);
  fill(
    frame.side,
    hypotheses.failure,
    hypotheses.offer,
    controls,
    outcome,
    after,
    frame.notice,
    prompt,
    hypotheses.rivals,
  );
  frame.side.append(log.el, note.el, footer);
  if (matchMedia("(min-width: 900px)").matches) frame.main.append(hypotheses.rivals);

  handInButton.hidden = without.includes("hand in");
  if (without.includes("queries")) {
    tool.value = "circle";
    captions[0].parentElement?.remove();
  }

  /** Returns whether a hand-in or a dropout is still waiting for the room's answer. */
  const ending = () => pending.of(...ENDINGS).length > 0;
  const playing = () => view.status === "open" && view.seconds_left !== 0 && !ending();
  const free = (/** @type {Cell} */ cell) => playing() && !view.observations[cell];
  const canUndo = () => view.can_undo || pencil.canUndo();
  const guesses = pencil.shown;
  const blanks = () => {
    const pencilled = guesses();
    return CELLS.filter((cell) => !view.observations[cell] && !pencilled[cell]);
  };

  /**
   * Makes a move, which the sheet shows while the room is slow to answer.
   * @param {string} type @param {object} [fields]
   */
  function makeMove(type, fields) {
    const accepted = ask(type, fields);
    trackMove({ type, ...fields }, accepted);
    return accepted;
  }

  /**
   * Tracks a move until it is answered. Its words leave their boxes, and come back if it is
   * refused.
   * @param {Action} move @param {Promise<boolean>} accepted @param {boolean} [isLate]
   */
  async function trackMove(move, accepted, isLate) {
    pending.follow(move, accepted, isLate);
    if (!WORDED.includes(move.type)) return;
    const spent = draftStore.clearSubmitted(
      move.type === "note" ? { note: `${move.text}` } : boxesOf(move),
      accepted,
    );
    draw();
    await spent;
    draw();
  }

  /** Marks or unmarks a cell for the next query. @param {Cell} cell @param {boolean} on */
  function mark(cell, on = !marks.has(cell)) {
    if (!free(cell) || on === marks.has(cell) || without.includes("queries")) return;
    if (on) marks.add(cell);
    else marks.delete(cell);
    frame.refuse(null);
    frame.say(
      `${cell} ${on ? "marked" : "unmarked"}. ${count(marks.size, "cell", "cells")} to query.`,
    );
    draw();
  }

  /**
   * Returns the brush that pencils this symbol in a free cell.
   * @param {Sym | null} symbol @returns {(cell: Cell) => Strokes}
   */
  const pencilling = (symbol) => (cell) => {
    if (!free(cell)) return {};
    frame.say(symbol ? `Pencilled ${symbol} at ${cell}.` : `Rubbed out ${cell}.`);
    return strokesOf([cell], symbol);
  };

  /** Switches to the pencil, or back to the marker. @param {boolean} drawing */
  function turnTo(drawing) {
    if (!drawing || tool.value === "mark") tool.value = drawing ? "circle" : "mark";
    draw();
    if (!frame.el.isConnected) return;
    grid.focus();
    grid.el.scrollIntoView({ block: "nearest" });
  }

  function query() {
    if (view.held) frame.refuse({ text: view.held, cells: [] });
    else if (marks.size) ask("query", { cells: CELLS.filter((cell) => marks.has(cell)) });
    else {
      tool.value = "mark";
      frame.refuse({ text: "Mark one or more cells on the board first.", cells: [] });
      draw();
    }
  }

  async function undo() {
    if (!playing() || !canUndo()) return;
    if (send.cutOff && !pencil.canUndo()) frame.refuse(NEEDS_CONNECTION);
    else if (await pencil.undo(() => ask("undo"))) frame.say("Undone.");
  }

  /**
   * Hands in or drops out. A note that is still in the box is sent first.
   * @param {"hand in" | "drop out"} type
   */
  function end(type) {
    if (playing()) note.flush();
    makeMove(type);
  }

  /** Asks the scientist to confirm the hand-in, or says which cells are still blank. */
  function handIn() {
    const left = blanks();
    if (!playing() && view.solo) ask("hand in");
    else if (left.length && !view.blanks_allowed) {
      const remedy = playing()
        ? "Guess or query every cell before you hand in."
        : "This scoring allows no blanks, so wait for the reveal.";
      const text = `${remedy} Still blank: ${describeCells(left)}.`;
      frame.refuse({ text, cells: left });
    } else {
      const staked = count(view.points_to_win - left.length, "guess", "guesses");
      const aside = left.length
        ? ` ${count(left.length, "blank cell", "blank cells")} will score 0.`
        : "";
      const detail = `You stake ${staked}: +1 if right, −1 if wrong.${aside} You cannot change your sheet afterwards.`;
      const words = {
        question: "Hand in your sheet?",
        warning: view.caution,
        detail,
        yes: "Yes, hand in",
      };
      frame.confirm({ ...words, no: playing() ? "Keep playing" : "No" }, () => end("hand in"));
    }
  }

  function dropOut() {
    const detail = "You score 0, whatever you have pencilled, and you cannot rejoin this round.";
    const words = { question: "Drop out?", detail, yes: "Yes, drop out", no: "Keep playing" };
    frame.confirm(words, () => end("drop out"));
  }

  listenForUndo(frame.el, undo);
  listenToBoard(grid, {
    stroke(first) {
      if (tool.value !== "mark") {
        return pencil.stroke(pencilling(drawnBy(tool.value)));
      }
      const on = !(first && marks.has(first));
      return { over: (cell) => mark(cell, on), end() {} };
    },
    type: (cell, symbol) => pencil.apply(pencilling(symbol)(cell)),
    erasable: (cell) => Boolean(guesses()[cell]),
    keys: {
      m: (cell) => mark(cell),
      enter: (cell) => (marks.size ? query() : mark(cell)),
      escape() {
        for (const cell of [...marks]) mark(cell, false);
      },
    },
  });

  function draw() {
    const pencilled = guesses();
    const [editing, untested, contested] = [
      hypotheses.editing(),
      hypotheses.untested(),
      hypotheses.contested(),
    ];
    const full = !marks.size && !blanks().length && !handInButton.hidden;
    grid.draw((cell) => {
      const shown = cellAppearance(view, cell, pencilled[cell], marks.has(cell));
      return contested.includes(cell)
        ? { ...shown, says: `${shown.says}, rivals disagree` }
        : shown;
    });
    grid.highlight("p2-contested", contested);
    hypotheses.draw(canUndo(), marks.size > 0);
    frame.el.classList.toggle("p2-editing", editing);
    tool.offer("mark", !editing && !without.includes("queries"));
    marked.keep([...marks]);
    note.draw();
    write(queryButton, marks.size ? `Query ${count(marks.size, "cell", "cells")}` : "Query");
    queryButton.classList.toggle("p2-primary", marks.size > 0);
    handInButton.classList.toggle(
      "p2-primary",
      full && !view.caution && !untested && Boolean(hypotheses.failure.hidden),
    );
    enable(undoButton, canUndo());
    write(
      hint,
      advice(view, { marking: tool.value === "mark", marked: marks.size, full, untested }),
    );
  }

  /** Shows a new view of the sheet. @param {SheetView} next */
  function update(next) {
    const before = view;
    view = next;
    if (!before) {
      const { round, title } = view;
      const name = `${ownerKey ?? title} ${round}`;
      marked = storedMarks(name);
      draftStore = draftTexts(
        name,
        (boxes) => send({ type: "jot", round, boxes }),
        () => view.jottings,
      );
      for (const cell of marked.found) marks.add(cell);
      if (view.held) tool.value = "circle";
    }
    for (const cell of marks) if (!free(cell)) marks.delete(cell);
    const open = playing();
    frame.head(view.reveal ? `${view.title}: the reveal` : view.title, view.rules);
    grid.el.setAttribute("aria-readonly", String(!open));
    controls.hidden = note.el.hidden = footer.hidden = !open;
    prompt.hidden = !open || without.includes("queries");
    queryButton.hidden = Boolean(view.held) || without.includes("queries");
    // While queries are held back, an idea is the thing to do, so it takes their place.
    if (before?.held !== view.held) (view.held ? queryButton : hint).after(hypotheses.opener);
    frame.el.classList.toggle("p2-no-queries", Boolean(view.held));
    note.el.hidden ||= without.includes("notes");
    dropOutButton.hidden = without.includes("drop out");
    outcome.hidden = open;
    stake.hidden = !open;
    write(task, view.guide ?? view.assignment?.task ?? "");
    task.hidden = !open || !task.textContent;
    replayButton.hidden = without.includes("coach");
    hintButton.hidden = !view.hints_allowed || replayButton.hidden;
    after.hidden = !view.reveal;
    const last = view.history[view.history.length - 1];
    grid.highlight("p2-hinted", open && last?.kind === "hint" ? last.cells : []);
    const toWin = plural(view.points_to_win, "point still to win", "points still to win");
    fill(stake, h("strong", {}, `${view.points_to_win}`), ` ${toWin}`);
    leave?.classList.toggle("p2-primary", !open && !onward);
    timer.set(view.status === "open" ? view.seconds_left : null, view.paused);
    frame.el.classList.toggle("p2-playing", open);
    frame.el.classList.toggle("p2-timed", !timer.el.hidden);
    log.update(
      view,
      pending.of("note").map(({ text }) => `${text}`),
    );
    hypotheses.update(view, pending.of("suppose", "decide"), open);
    const was = stage;
    stage = `${view.status} ${view.seconds_left === 0} ${!view.reveal} ${view.void} ${ending()}`;
    if (!open && stage !== was) {
      fill(
        outcome,
        ...(view.reveal
          ? scoreBreakdown(view, view.reveal, without.includes("score"))
          : closedSheetNotice(view, ending(), handIn)),
      );
    }
    if (before && !open && (before.status !== view.status || !before.reveal !== !view.reveal)) {
      frame.refuse(null);
      frame.say([...outcome.children].map((line) => line.textContent).join(". "));
    }
    draw();
    if (!before) resume();
  }

  /** Shows again the moves that were still unsent when this screen was made. */
  function resume() {
    const unsent = send.unsent?.().filter(({ action }) => action.round === view.round) ?? [];
    pencil.resume(unsent, "guess", "undo");
    for (const { action, answered } of unsent) {
      const accepted = answered.then((refusal) => !refusal);
      if ([...WORDED, ...ENDINGS].includes(action.type)) trackMove(action, accepted, true);
    }
  }

  return {
    el: frame.el,
    update: (next) => keepingFocus(frame.el, () => update(next)),
    destroy() {
      timer.stop();
      draftStore?.destroy();
    },
  };
}
