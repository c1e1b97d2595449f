// One paper, opened: another lab can test it or build on it, and its own can revise or retract it.

import { hypothesisAppearance } from "../hypotheses/picture.js";
import { CELLS } from "../play/cells.js";
import { listenToBoard, tapping } from "../play/gestures.js";
import { button, h, write } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { keyedBoard, reachOf } from "./keyed_board.js";
import { isOpenToTests, paperGrid, paperHeading, paperTitle, testableCells } from "./papers.js";

const ABOUT = "About this paper";
/** A cell's style, by the letter of its role. @type {Record<string, import("./keyed_board.js").Style>} */
const STYLE_OF = {
  f: "fitted",
  p: "predicted",
  r: "predicted",
  h: "held",
  x: "failed",
  w: "failed",
};

/** Makes the scene that shows a paper. @param {import("./lab.js").Lab} lab */
export function paperReader({ screen, view, redraw, write: startFrom, retract, openPage }) {
  /** The paper that is open, or 0. */
  let number = 0;
  /** @type {Cell | null} */
  let chosen = null;
  /** Whether the student has been told that a test of the chosen cell earns nothing. */
  let isWarned = false;
  /** Back leads to the journal that she came from, until she has made a test. */
  let backToJournal = false;
  const paper = () => {
    const { journal, lab } = view();
    const its = journal.papers[number - 1];
    return { ...its, title: lab.titles[number] ?? its.title };
  };
  const canTest = () => isOpenToTests(view(), paper());
  const board = keyedBoard("The paper's grid");
  const caption = live(h("p", { class: "p2-byline" }), (/** @type {PaperView} */ its) => [
    paperHeading(its),
    " ",
    paperTitle(its),
  ]);
  const back = button("Back", () => {
    close();
    redraw();
    if (backToJournal) openPage("Journal");
  });
  const about = button("About", () => openPage(ABOUT));
  const testButton = button("", test);
  const build = button("Build on it", () => startFrom(paper()));
  const revise = button("Revise", () => startFrom(paper()));
  const retractButton = button("Retract", () => retract(paper()));

  function close() {
    [number, chosen, isWarned] = [0, null, false];
    screen.refuse(null);
  }

  /** Chooses the cell to test, or lets it go. @param {Cell} cell */
  function choose(cell) {
    chosen = canTest() && chosen !== cell ? cell : null;
    isWarned = false;
    screen.refuse(null);
    redraw();
  }
  listenToBoard(board.grid, tapping(choose));

  async function test() {
    const [cell, tested] = [chosen, number];
    const { conference } = view().journal;
    const action = { type: "replicate", conference, paper: tested, cell, check: !isWarned };
    [chosen, isWarned] = [null, false];
    redraw();
    board.grid.focus();
    /** @param {Objection} warning */
    const caution = (warning) => {
      if (number !== tested) return;
      [chosen, isWarned] = [cell, true];
      screen.refuse(warning);
    };
    if ((await screen.ask(action, { caution })) && number === tested) {
      backToJournal = false;
      screen.say(ourTest()?.text ?? "");
    }
    redraw();
  }

  const ourTest = () =>
    view()
      .lab.tests.filter((each) => each.paper === number)
      .pop();

  /** Returns the prompt. @param {Cell[]} testable */
  function prompt(testable) {
    const ours = ourTest();
    if (chosen) return "A test costs one query, and everyone sees the result.";
    if (ours) return ours.text;
    if (!canTest()) return paper().story[0] ?? "";
    if (!view().lab.left) return "Your lab has no queries to test it with just now.";
    return testable.length ? "Tap a ringed cell to test it." : "Nothing in it can be tested yet.";
  }

  /** Returns the buttons that apply to this paper just now. @param {PaperView} its */
  function buttons(its) {
    const { journal, lab } = view();
    if (chosen) {
      const label = journal.reach.includes(chosen) ? `Test ${chosen}` : `Book a test at ${chosen}`;
      write(testButton, isWarned ? `Test ${chosen} anyway` : label);
      testButton.classList.toggle("p2-primary", !isWarned);
      return [back, testButton];
    }
    const canRevise = its.lab === lab.number && !journal.ending && !its.hidden && !its.revised_as;
    const canRetract = canRevise && its.status !== "retracted";
    return [back, about, canTest() && build, canRevise && revise, canRetract && retractButton];
  }

  return {
    close,
    /** Opens a paper. @param {number} wanted @param {boolean} isFromJournal where Back leads */
    open(wanted, isFromJournal) {
      close();
      [number, backToJournal] = [wanted, isFromJournal];
      redraw();
      board.grid.focus();
    },
    isDue: () => number > 0,
    pages: () => [{ title: ABOUT, order: 10, content: () => aboutPaper(paper()) }],
    /** @returns {import("./lab.js").Scene} */
    draw() {
      const its = paper();
      if (!canTest()) chosen = null;
      const testable = view().lab.left ? testableCells(view(), its) : [];
      const look = hypothesisAppearance(paperGrid(its));
      /** @type {(cell: Cell) => import("./keyed_board.js").Look} */
      const lookOf = (cell) => {
        const marked = cell === chosen;
        const says = look(cell).says + reachOf(view().journal, cell).says;
        const role = STYLE_OF[its.roles[CELLS.indexOf(cell)]];
        return {
          ...look(cell),
          marked,
          says: marked ? `${says}, marked` : says,
          styles: [role, testable.includes(cell) && "testable"],
        };
      };
      board.draw(lookOf, { readOnly: !canTest() });
      caption.update(its);
      const parts = { board: board.el, side: [caption.el], buttons: buttons(its) };
      return { kind: "aside", prompt: prompt(testable), ...parts };
    },
  };
}

/** Shows a paper's whole title, its author, and what has become of it. @param {PaperView} paper */
const aboutPaper = (paper) => [
  h("p", {}, paperHeading(paper)),
  paperTitle(paper),
  h("p", { class: "p2-soft", dir: "auto" }, `By ${paper.author}.`),
  ...paper.story.map((sentence) => h("p", {}, sentence)),
];
