// A lab's own board: reading cells in private, writing a paper, and hearing that one has failed.

import { board } from "../play/board.js";
import { listenForUndo, listenToBoard, tapping } from "../play/gestures.js";
import { button, fold, h, write } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { count } from "../ui/words.js";
import { chairButtons } from "./chair_buttons.js";
import { labButtons } from "./choose_lab.js";
import { aboutReach, showReach } from "./consensus.js";
import { paperEditor } from "./paper_editor.js";
import { isStanding, paperTitle, refutedPapers } from "./papers.js";

/**
 * Makes the "Our lab" page.
 * @param {ScreenFrame} frame
 * @param {string} ownerKey
 * @param {import("../ui/draft_texts.js").DraftTexts} drafts
 * @param {() => LabView & {lab: OwnLab}} currentView
 * @param {{retract(paper: PaperView): void, read(): void, redraw(): void}} actions
 */
export function labBoard(frame, ownerKey, drafts, currentView, { retract, read, redraw }) {
  /** @type {Set<Cell>} */
  const marks = new Set();
  const grid = board("Your lab's board. Arrow keys move, and Space marks a cell to query.");
  const paper = paperEditor(frame, grid, ownerKey, drafts, currentView, redraw);
  const queryButton = button("", query, { primary: true });
  const writeButton = button("", () => begin());
  const readButton = button("Test a paper", read);
  const moves = h("div", { class: "p2-buttons p2-even" }, queryButton, writeButton, readButton);
  const chair = chairButtons(frame, "Wait for better instruments");
  const hint = h("p", { class: "p2-hint" });
  const news = h("p", { class: "p2-story", dir: "auto" });
  const refutation = live(
    h("section", { class: "p2-setback", "aria-label": "A surprise" }),
    (/** @type {PaperView | null} */ its) =>
      its
        ? [
            h("h3", { class: "p2-lead" }, `A surprise! Your paper ${its.number} is refuted.`),
            h("p", {}, paperTitle(its), " ", its.story[0], " The whole class has learned from it."),
            h(
              "div",
              { class: "p2-buttons p2-even" },
              button("Revise it", () => begin(its), { primary: true }),
              button("Retract it", () => retract(its)),
            ),
          ]
        : [],
  );
  const others = labButtons(frame);
  const changeLab = fold("Change to another lab", others.el);
  const working = h(
    "div",
    { class: "p2-stack" },
    refutation.el,
    moves,
    hint,
    news,
    chair.el,
    changeLab,
  );
  const side = h("div", { class: "p2-side" }, working, paper.el);

  /** Opens the paper editor, perhaps starting from a published paper. @param {PaperView} [from] */
  function begin(from) {
    marks.clear();
    frame.refuse(null);
    paper.begin(from);
    grid.focus();
    grid.el.scrollIntoView({ block: "nearest" });
  }

  /** Marks or unmarks a cell for the next query. @param {Cell} cell */
  function mark(cell) {
    const { journal, lab } = currentView();
    if (journal.ending || (lab.known[cell] && !journal.noisy)) return;
    const far = `No instrument can reach ${cell} yet. Predict what is there, in a paper.`;
    frame.refuse(journal.reach.includes(cell) ? null : { text: far, cells: [] });
    if (!marks.delete(cell) && journal.reach.includes(cell)) marks.add(cell);
    frame.say(`${count(marks.size, "cell", "cells")} to query.`);
    redraw();
  }

  async function query() {
    const action = {
      type: "measure",
      conference: currentView().journal.conference,
      cells: [...marks],
    };
    marks.clear();
    redraw();
    grid.focus();
    if (await frame.ask(action))
      frame.say(action.cells.map((c) => `${c}: ${currentView().lab.own[c]?.slice(-1)}.`).join(" "));
  }

  listenForUndo(grid.el, paper.undo);
  listenToBoard(grid, {
    stroke: (cell) => (paper.isOpen() ? paper.boardInput : tapping(mark)).stroke(cell),
    type: (cell, symbol) => paper.isOpen() && paper.boardInput.type?.(cell, symbol),
    erasable: paper.boardInput.erasable,
  });

  /**
   * Returns how a cell looks on the lab's board.
   * @param {Cell} cell @param {Sym} [guess] @returns {import("../play/board.js").Appearance}
   */
  function appearanceOf(cell, guess) {
    const { journal, lab } = currentView();
    const [symbol, marked] = [lab.known[cell], marks.has(cell)];
    const readings = Object.entries(lab.readings[cell] ?? {});
    const all = readings.reduce((sum, [, times]) => sum + times, 0);
    const tally = symbol && all ? `${lab.readings[cell][symbol]} of ${all}` : "";
    const against = guess && symbol !== guess && symbol && "doubt";
    const secret = lab.private.includes(cell) ? "only us" : "";
    const says = [
      guess && `pencilled ${guess}`,
      symbol && (guess ? `read as ${symbol}` : symbol),
      !guess && !symbol && (all ? "the readings disagree" : "blank"),
      tally && `${tally} readings`,
      secret,
      marked && "marked",
    ];
    const next = !guess && journal.upcoming.includes(cell) ? "next" : "";
    return {
      symbol: guess ?? symbol,
      style: symbol && !guess ? "solid" : "pencil",
      rivals: symbol || guess ? undefined : readings.map(([name]) => /** @type {Sym} */ (name)),
      marked,
      caption: against || tally || secret || next,
      says: says.filter(Boolean).join(", ") + aboutReach(journal, cell),
    };
  }

  /**
   * Returns the next thing to do, and its words.
   * @returns {["query" | "write" | "test" | "wait" | "", string]}
   */
  function nextStep() {
    const { journal, lab, chairs } = currentView();
    const standing = journal.papers.filter(isStanding);
    const unseen = journal.reach.some((cell) => !lab.known[cell]);
    if (journal.ending) return ["", "The conference has closed."];
    if (marks.size) return ["", "Only your lab will see the answer, until you publish it."];
    if (lab.left && unseen && !Object.keys(lab.own).length)
      return [
        "query",
        "Tap a plain cell, and query it. No instrument reaches the striped ones yet.",
      ];
    if (!standing.some((each) => each.lab === lab.number))
      return ["write", "What is the rule? Predict the cells that nobody has seen, in a paper."];
    if (lab.left && standing.some((each) => each.lab !== lab.number))
      return ["test", "Do you doubt another lab's paper? Spend a query to test it."];
    if (lab.left && unseen) return ["query", "Tap a plain cell, and query it."];
    const more = lab.to_come ? "More queries come with the next cells." : "";
    return [chairs ? "wait" : "", `Read the journal. Can you improve on a paper? ${more}`];
  }

  return {
    el: h("div", { class: "p2-body" }, h("div", { class: "p2-main" }, grid.el), side),
    side,
    begin,
    published: paper.published,
    draw() {
      const { journal, lab, chairs } = currentView();
      const writing = paper.isOpen() && !journal.ending;
      const pencil = writing ? paper.pencil() : {};
      for (const cell of marks) if (lab.known[cell] && !journal.noisy) marks.delete(cell);
      grid.draw((cell) => appearanceOf(cell, pencil[cell]));
      grid.el.setAttribute("aria-readonly", String(Boolean(journal.ending)));
      grid.highlight("p2-labelled", [...lab.private, ...Object.keys(lab.readings)]);
      showReach(grid, journal);
      [paper.el.hidden, working.hidden] = [!writing, writing];
      if (writing) return paper.draw();
      const [first] = journal.ending || marks.size ? [] : refutedPapers(currentView());
      refutation.update(first ? { ...first, title: lab.titles[first.number] } : null);
      refutation.el.hidden = !refutation.el.firstChild;
      const [next, advice] = nextStep();
      const due = refutation.el.hidden ? next : "";
      moves.hidden = Boolean(journal.ending);
      queryButton.hidden = !marks.size;
      readButton.hidden = marks.size > 0 || !journal.papers.some((p) => p.lab !== lab.number);
      write(queryButton, `Query ${count(marks.size, "cell", "cells")}`);
      write(writeButton, paper.isBegun() ? "Go on writing" : "Write a paper");
      writeButton.classList.toggle("p2-primary", due === "write");
      readButton.classList.toggle("p2-primary", due === "test");
      write(hint, advice);
      hint.hidden = !refutation.el.hidden;
      write(news, journal.news[0] ?? "");
      news.hidden = !journal.news.length;
      others.update(currentView());
      changeLab.hidden = !currentView().choices.length && !currentView().may_found;
      chair.el.hidden = !chairs || Boolean(journal.ending);
      chair.update(journal, due === "wait");
    },
  };
}
