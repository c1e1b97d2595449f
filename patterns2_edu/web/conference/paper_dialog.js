// One paper, opened: another lab can test it or build on it, and its own can revise or retract it.

import { hypothesisAppearance } from "../hypotheses/picture.js";
import { board } from "../play/board.js";
import { CELLS } from "../play/cells.js";
import { listenToBoard, tapping } from "../play/gestures.js";
import { dialog } from "../ui/dialog.js";
import { button, h, noticeLine, write } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { aboutReach, showReach } from "./consensus.js";
import { paperGrid, paperHeading, paperTitle } from "./papers.js";

/**
 * @typedef {object} PaperActions
 * @property {(cell: Cell, check: boolean) => Promise<Objection | null>} test
 * @property {(paper: PaperView) => void} startFrom to build on it, or to revise it
 * @property {(paper: PaperView) => void} retract
 */

/**
 * Opens a paper in a dialog.
 * @param {HTMLElement} over @param {number} number @param {PaperActions} actions @param {() => void} closed
 */
export function openPaper(over, number, actions, closed) {
  /** @type {LabView} */
  let view;
  /** @type {Cell | null} */
  let chosen = null;
  /** Whether the student has been told that a test of the chosen cell earns nothing. */
  let isWarned = false;
  const paper = () => view.journal.papers[number - 1];
  const isOpen = () => Boolean(view.lab) && !view.journal.ending && !paper().hidden;
  const isOurs = () => paper().lab === view.lab?.number;
  const canTest = () => isOpen() && !isOurs() && paper().status !== "retracted";
  const grid = board(`Paper ${number}`);
  const about = live(h("div", { class: "p2-abstract" }), (/** @type {PaperView} */ its) => [
    h("h3", {}, paperHeading(its)),
    paperTitle(its),
    h("p", { class: "p2-soft", dir: "auto" }, `By ${its.author}. ${its.story.join(" ")}`),
  ]);
  const hint = h("p", { role: "status" });
  const notice = noticeLine();
  /**
   * Makes a button that closes the dialog and acts on the paper.
   * @param {string} label @param {(paper: PaperView) => void} act
   */
  const leave = (label, act) =>
    button(label, () => {
      close();
      act(paper());
    });
  const testButton = button("", test, { primary: true });
  const build = leave("Build on it", actions.startFrom);
  const [revise, retract] = [leave("Revise", actions.startFrom), leave("Retract", actions.retract)];
  const kind = { class: "p2-dialog p2-one-paper", "aria-label": `Paper ${number}` };
  const { close } = dialog(
    over,
    kind,
    (shut) => [
      about.el,
      grid.el,
      hint,
      notice,
      h("div", { class: "p2-buttons" }, testButton, build, revise, retract, button("Close", shut)),
    ],
    closed,
  );

  /** Chooses the cell to test, or lets it go. @param {Cell} cell */
  function choose(cell) {
    chosen = canTest() && chosen !== cell ? cell : null;
    isWarned = false;
    write(notice, "");
    draw();
  }
  listenToBoard(grid, tapping(choose));

  async function test() {
    const cell = chosen;
    if (!cell) return;
    chosen = null;
    draw();
    write(hint, `Testing ${cell}…`);
    const refusal = await actions.test(cell, !isWarned);
    write(notice, refusal?.text ?? "");
    isWarned = refusal?.code === "caution";
    if (isWarned) chosen = cell;
    draw();
  }

  /** Returns the line under the board. @param {Cell[]} open */
  function advice(open) {
    const ours = view.lab?.tests.filter((each) => each.paper === number).pop();
    if (chosen) return "A test costs one query, and everyone sees the result.";
    if (ours) return ours.text;
    if (!canTest()) return "";
    if (!view.lab?.left) return "Your lab has no queries to test it with just now.";
    return open.length ? "To test it, tap a ringed cell." : "Nothing in it can be tested just now.";
  }

  function draw() {
    const [its, { journal, lab }] = [paper(), view];
    const near = [...journal.reach, ...journal.upcoming];
    const open = CELLS.filter(
      (c) =>
        canTest() && its.predicts.includes(c) && near.includes(c) && !journal.settled.includes(c),
    );
    const look = hypothesisAppearance(paperGrid(its));
    about.update({ ...its, title: lab?.titles[number] ?? its.title });
    grid.draw((cell) => {
      const says =
        look(cell).says + aboutReach(journal, cell) + (cell === chosen ? ", marked" : "");
      return { ...look(cell), marked: cell === chosen, says };
    });
    grid.el.setAttribute("aria-readonly", String(!canTest()));
    grid.highlight("p2-contested", open);
    showReach(grid, journal);
    write(hint, advice(open));
    const later = chosen && !journal.reach.includes(chosen);
    write(testButton, later ? `Book a test at ${chosen}` : `Test ${chosen}`);
    if (isWarned) write(testButton, `Test ${chosen} anyway`);
    testButton.classList.toggle("p2-primary", !isWarned);
    testButton.hidden = !chosen;
    build.hidden = !canTest() || Boolean(chosen);
    revise.hidden = !isOpen() || !isOurs() || Boolean(its.revised_as);
    retract.hidden = revise.hidden || its.status === "retracted";
  }

  return {
    close,
    /** Shows the paper as the journal now has it. @param {LabView} next */
    update(next) {
      view = next;
      draw();
    },
  };
}
