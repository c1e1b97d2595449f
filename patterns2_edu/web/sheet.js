// A scientist's sheet: mark, query, pencil, note, hand in, and see the reveal.

import { board } from "./board.js";
import { card, keyHelp } from "./card.js";
import { CELLS, strokesOf } from "./cells.js";
import { choices, symbolChoices } from "./choices.js";
import { clock } from "./clock.js";
import { button, enable, fill, h, keepingFocus, write } from "./dom.js";
import { listen, listenForUndo } from "./gestures.js";
import { ink } from "./ink.js";
import { log } from "./log.js";
import { look } from "./looks.js";
import { showReplay } from "./replay.js";
import { working } from "./reveal.js";
import { count, some } from "./words.js";

const KEYS = [
  ["Arrows", "move; with Shift, use the tool on the way"],
  ["Space", "use the chosen tool"],
  ["M", "mark or unmark the cell; Esc unmarks all"],
  ["Enter", "query the marked cells"],
  ["1 2 3 4", "pencil circle, plus, dots or star, and move on"],
  ["Delete", "rub out; Ctrl+Z undoes"],
];

/**
 * @param {Send} send
 * @param {object} [extras]
 * @param {HTMLElement} [extras.leave] a button that gives the screen back to a shared table
 * @param {(HTMLElement | false)[]} [extras.onward] buttons for after the reveal
 * @param {Slot<{marks: Cell[], note: string}>} [extras.jotter] keeps these through a reload
 * @param {("notes" | "drop out" | "coach" | "score" | "queries")[]} [extras.without] what a simpler screen leaves out
 * @returns {Component<SheetView>}
 */
export function sheet(send, { leave, onward, jotter, without = [] } = {}) {
  /** @type {SheetView} */
  let view;
  /** Cells marked for the next query. They cost nothing, so only this screen knows them. @type {Set<Cell>} */
  const marks = new Set(jotter?.read()?.marks);
  const grid = board("Sheet. Arrow keys move, M marks, Enter queries, 1 to 4 pencil a guess.");
  const frame = card("sheet", send, (cells) => grid.highlight("p2-fault", cells));
  /** @param {string} type @param {object} [fields] */
  const ask = (type, fields) => frame.ask({ type, round: view.round, ...fields });
  const pencil = ink((strokes) => ask("guess", { strokes }), draw);
  const timer = clock(send);
  const journal = log((text) => ask("note", { text, anew: true }), draw);
  journal.input.value = jotter?.read()?.note ?? "";
  const tick = h("span", { class: "p2-tile p2-blank" }, h("span", { class: "p2-tick" }));
  /** @type {import("./choices.js").Choice<"mark" | "rubber" | Sym>[]} */
  const options = [{ value: "mark", label: "Mark", picture: tick }, ...symbolChoices("pencil")];
  const tool = choices("Tool: mark cells to query, or pencil a guess", options, draw);
  const queryButton = button("", query);
  const handInButton = button("Hand in", handIn);
  const undoButton = button("Undo", undo, { repeats: true });
  const dropOutButton = button("Drop out", dropOut, { quiet: true });
  const hintButton = button(
    "Hint",
    () => frame.consult({ type: "hint", round: view.round }, hintButton),
    { quiet: true },
  );
  const replayButton = button(onward ? "Replay" : "Replay with the computer", () => {
    const answered = (/** @type {Replay} */ answer) => showReplay(frame, answer);
    frame.consult({ type: "replay", round: view.round, answered }, replayButton);
  });
  const hint = h("p", { class: "p2-hint" });
  const stake = h("p", { class: "p2-stake" });
  const outcome = h("div", { class: "p2-stack" });
  const captions = ["Query", "Pencil a guess"].map((text) => h("span", {}, text));
  const controls = h(
    "div",
    { class: "p2-stack" },
    h("div", {}, h("div", { class: "p2-captions", "aria-hidden": "true" }, ...captions), tool.el),
    h("div", { class: "p2-buttons" }, queryButton, undoButton, handInButton),
  );
  const after = h("div", { class: "p2-buttons" }, replayButton, ...(onward ?? []));
  const footer = h("div", { class: "p2-footer" }, keyHelp(KEYS), hintButton, dropOutButton);
  fill(frame.corner, timer.el, stake, leave);
  fill(frame.main, grid.el);
  const task = h("p", { class: "p2-story p2-task", role: "status" });
  frame.main.parentElement?.before(task);
  fill(frame.side, controls, outcome, after, frame.notice, hint, journal.el, journal.form, footer);

  if (without.includes("queries")) {
    tool.value = "circle";
    tool.offer("mark", false);
    queryButton.hidden = true;
    captions[0].parentElement?.remove();
  }

  const playing = () => view.status === "open" && view.seconds_left !== 0;
  const free = (/** @type {Cell} */ cell) => playing() && !view.observations[cell];
  const canUndo = () => view.can_undo || pencil.isWet();
  const guesses = () => pencil.over(view.guesses);
  const blanks = () => {
    const pencilled = guesses();
    return CELLS.filter((cell) => !view.observations[cell] && !pencilled[cell]);
  };

  /** @param {Cell} cell @param {boolean} on */
  function mark(cell, on = !marks.has(cell)) {
    if (!free(cell) || on === marks.has(cell) || without.includes("queries")) return;
    if (on) marks.add(cell);
    else marks.delete(cell);
    frame.refuse(null);
    frame.say(`${cell} ${on ? "marked" : "unmarked"}. ${count(marks.size, "cell")} to query.`);
    draw();
  }

  /** @param {Sym | null} symbol @returns {(cell: Cell) => Strokes} */
  const pencilling = (symbol) => (cell) => {
    if (!free(cell)) return {};
    frame.say(symbol ? `Pencilled ${symbol} at ${cell}.` : `Rubbed out ${cell}.`);
    return strokesOf([cell], symbol);
  };

  function query() {
    if (marks.size) ask("query", { cells: CELLS.filter((cell) => marks.has(cell)) });
    else {
      tool.value = "mark";
      frame.refuse({ text: "Mark one or more cells on the board first.", cells: [] });
      draw();
    }
  }

  async function undo() {
    if (playing() && canUndo() && (await ask("undo"))) frame.say("Undone.");
  }

  function handIn() {
    const left = blanks();
    if (!playing() && view.solo) ask("hand in");
    else if (left.length && !view.blanks_allowed) {
      const way = playing()
        ? "Guess or query every cell before you hand in."
        : "This scoring allows no blanks, so wait for the reveal.";
      const text = `${way} Still blank: ${some(left)}.`;
      frame.refuse({ text, cells: left });
    } else {
      const staked = count(view.points_to_win - left.length, "guess", "guesses");
      const aside = left.length ? ` ${count(left.length, "blank cell")} will score 0.` : "";
      const detail = `You stake ${staked}: +1 if right, −1 if wrong.${aside} You cannot change your sheet afterwards.`;
      const words = { question: "Hand in your sheet?", detail, yes: "Yes, hand in" };
      frame.confirm({ ...words, no: playing() ? "Keep playing" : "No" }, async () => {
        if (playing()) await journal.flush();
        ask("hand in");
      });
    }
  }

  function dropOut() {
    const detail = "You score 0, whatever you have pencilled, and you cannot rejoin this round.";
    const words = { question: "Drop out?", detail, yes: "Yes, drop out", no: "Keep playing" };
    frame.confirm(words, () => ask("drop out"));
  }

  listenForUndo(frame.el, undo);
  listen(grid, {
    stroke(first) {
      if (tool.value !== "mark") {
        return pencil.stroke(pencilling(tool.value === "rubber" ? null : tool.value));
      }
      const on = !(first && marks.has(first));
      return { over: (cell) => mark(cell, on), end() {} };
    },
    type: (cell, symbol) => pencil.dab(pencilling(symbol)(cell)),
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
    const ready = !marks.size && !blanks().length;
    grid.draw((cell) => look(view, cell, pencilled[cell], marks.has(cell)));
    jotter?.write({ marks: [...marks], note: journal.input.value });
    write(queryButton, marks.size ? `Query ${count(marks.size, "cell")}` : "Query");
    queryButton.classList.toggle("p2-primary", marks.size > 0);
    handInButton.classList.toggle("p2-primary", ready);
    enable(undoButton, canUndo());
    hint.hidden ||= without.includes("queries");
    write(hint, advice(view, tool.value === "mark", marks.size, ready));
  }

  /** @param {SheetView} next */
  function update(next) {
    const before = view;
    view = next;
    for (const cell of marks) if (!free(cell)) marks.delete(cell);
    const open = playing();
    frame.head(view.reveal ? `${view.title}: the reveal` : view.title, view.rules);
    grid.el.setAttribute("aria-readonly", String(!open));
    controls.hidden = journal.form.hidden = footer.hidden = hint.hidden = !open;
    journal.form.hidden ||= without.includes("notes");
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
    const unit = view.points_to_win === 1 ? " point" : " points";
    fill(stake, h("strong", {}, `${view.points_to_win}`), `${unit} still to win`);
    leave?.classList.toggle("p2-primary", !open && !onward);
    timer.set(view.status === "open" ? view.seconds_left : null, view.paused);
    journal.update(view);
    const stage = (/** @type {SheetView} */ at) =>
      `${at.status} ${at.seconds_left === 0} ${!at.reveal} ${at.void}`;
    if (!open && (!before || stage(before) !== stage(view))) {
      fill(
        outcome,
        ...(view.reveal
          ? working(view, view.reveal, without.includes("score"))
          : waiting(view, handIn)),
      );
    }
    if (before && !open && (before.status !== view.status || !before.reveal !== !view.reveal)) {
      frame.refuse(null);
      frame.say([...outcome.children].map((line) => line.textContent).join(". "));
    }
    draw();
  }

  return {
    el: frame.el,
    update: (next) => keepingFocus(frame.el, () => update(next)),
    destroy: timer.stop,
  };
}

/** One line on what to do next. @param {SheetView} view @param {boolean} marking @param {number} marked @param {boolean} ready */
function advice(view, marking, marked, ready) {
  const limit = view.queries_left === null ? "" : ` You may query ${view.queries_left} more.`;
  if (marked)
    return `This query gives up ${count(marked, "point")}: observed cells score 0.${limit}`;
  if (ready) return `Finished? Press Hand in. To test a guess: Mark it, then Query.${limit}`;
  if (!marking) return `Pencil is free. To test a guess, choose Mark first.${limit}`;
  const press = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";
  return `${press} or drag over the cells that you want to see.${limit}`;
}

/** A closed sheet, before the reveal. @param {SheetView} view @param {() => void} finish */
function waiting(view, finish) {
  const headline = (/** @type {string} */ text) => h("p", { class: "p2-score" }, text);
  if (view.void) {
    const why = "This round does not count, for anyone. Wait for the next one.";
    return [headline("Round void"), h("p", {}, why)];
  }
  if (view.status !== "open") {
    const closed = view.status === "handed in" ? "Handed in" : "Dropped out";
    return [headline(closed), h("p", {}, "The pattern and your score come at the reveal.")];
  }
  const choice = "Hand in your sheet as it is, or leave it unfinished and unranked.";
  return [
    headline("Time is up"),
    !view.solo && h("p", {}, choice),
    button(view.solo ? "See the reveal" : "Hand in", finish, { primary: true }),
  ];
}
