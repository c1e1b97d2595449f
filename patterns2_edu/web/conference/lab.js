// A lab's screen at a conference. It shows one scene at a time, and the rest is in its Lab book.

import { listenForUndo, listenToBoard, tapping } from "../play/gestures.js";
import { button, h, keepingFocus, write } from "../ui/dom.js";
import { draftTexts } from "../ui/draft_texts.js";
import { addPages } from "../ui/lab_book.js";
import { live, slot } from "../ui/live.js";
import { hold, makeScreen } from "../ui/screen.js";
import { count } from "../ui/words.js";
import { askToReveal } from "./chair_buttons.js";
import { chooseLabScreen } from "./choose_lab.js";
import { consensusBoard, endingFacts, waveClock } from "./consensus.js";
import { keyedBoard } from "./keyed_board.js";
import { labBoard } from "./lab_board.js";
import { labPages } from "./lab_pages.js";
import { paperEditor } from "./paper_editor.js";
import { paperReader } from "./paper_reader.js";
import { refutedPapers } from "./papers.js";
import { labSurprise } from "./surprise.js";

/** @typedef {LabView & {lab: OwnLab}} InLab */
/** @typedef {(HTMLElement | false | undefined)[]} Parts */

/**
 * What the screen shows just now.
 * @typedef {object} Scene
 * @property {string} prompt
 * @property {HTMLElement} board
 * @property {Parts} buttons
 * @property {Parts} [tools]
 * @property {Parts} [side]
 * @property {"aside" | "surprise"} [kind] either hides what a lesson lends
 * @property {boolean} [isLookedAt] whether the board takes no taps, and so may be smaller
 */

/**
 * What the scenes share.
 * @typedef {object} Lab
 * @property {import("../ui/screen.js").Screen} screen
 * @property {import("./keyed_board.js").KeyedBoard} board the lab's own
 * @property {() => InLab} view
 * @property {() => void} redraw
 * @property {(from?: PaperView) => void} write opens the editor, perhaps on a published paper
 * @property {(paper: number, isFromJournal?: boolean) => void} read
 * @property {(paper: PaperView) => void} retract
 * @property {(page: string) => void} openPage of the Lab book
 */

/**
 * Makes a student's screen at a conference: the lab, or the choice of one.
 * @param {Send} send
 * @param {string} [ownerKey] tells this seat from any other
 * @returns {Component<LabView>}
 */
export function labScreen(send, ownerKey = "") {
  const stage = slot();
  return {
    el: stage.el,
    update(view) {
      const { journal, lab } = view;
      const name = `${ownerKey} ${journal.conference} ${lab?.name}`;
      if (lab) stage.show(name, () => inLab(send, name), { ...view, lab });
      else stage.show("choosing", () => chooseLabScreen(send), view);
    },
    destroy: stage.destroy,
  };
}

/**
 * Makes the screen of a student who has a lab.
 * @param {Send} send @param {string} ownerKey @returns {Component<InLab>}
 */
function inLab(send, ownerKey) {
  /** @type {InLab} */
  let view;
  const screen = makeScreen("lab", send, (cells) => board.grid.highlight("p2-fault", cells));
  const [timer, queriesLeft] = [waveClock(send), h("p")];
  const board = keyedBoard("Your lab's board. Arrow keys move, and Space chooses a cell.", {
    upcoming: () => !timer.el.hidden && timer.el,
  });
  const drafts = draftTexts(
    ownerKey,
    (boxes) => send({ type: "jot in lab", conference: view.journal.conference, boxes }),
    () => view.jottings,
  );
  /** @type {Lab} */
  const lab = {
    screen,
    board,
    view: () => view,
    redraw: draw,
    write(from) {
      bench.clearMarks();
      reader.close();
      editor.begin(from);
      board.grid.focus();
    },
    read: (paper, isFromJournal = false) => reader.open(paper, isFromJournal),
    retract,
    openPage: (page) => pages.open(page),
  };
  const [editor, reader] = [paperEditor(lab, ownerKey, drafts), paperReader(lab)];
  const [bench, surprise] = [labBoard(lab, editor.isBegun), labSurprise(lab, ownerKey)];
  const [ending, pages] = [endingScene(lab), labPages(lab)];
  const scenes = [reader, ending, editor, surprise, bench];
  const current = () => scenes.find((each) => each.isDue()) ?? bench;

  screen.corner.append(queriesLeft);
  addPages(screen.el, () => [...pages.all(), ...current().pages()]);
  listenForUndo(board.el, () => current() === editor && editor.undo());
  listenToBoard(board.grid, {
    stroke: (cell) =>
      current() === editor
        ? editor.input.stroke(cell)
        : tapping((each) => current() === bench && bench.mark(each)).stroke(cell),
    type: (cell, symbol) => current() === editor && editor.input.type?.(cell, symbol),
    erasable: editor.input.erasable,
  });

  /** Retracts a paper, after a warning. @param {PaperView} paper */
  function retract({ number }) {
    const detail = "It stays in the journal, marked as retracted. It keeps what it has earned.";
    const words = { question: `Retract paper ${number}?`, detail, yes: "Yes, retract", no: "No" };
    const action = { type: "retract", conference: view.journal.conference, paper: number };
    screen.confirm(words, () => screen.ask(action));
  }

  function draw() {
    keepingFocus(screen.el, () => {
      const { name, left } = view.lab;
      screen.head(name === "You" ? "Your lab" : name, "");
      timer.update(view.journal, view.paused);
      const scene = current().draw();
      const { prompt, buttons, tools = [], side = [], kind } = scene;
      write(queriesLeft, `${count(left, "query", "queries")} left`);
      queriesLeft.hidden = Boolean(view.journal.ending) || current() === editor;
      screen.prompt(prompt);
      screen.narrow(Boolean(kind));
      screen.dock.classList.toggle("p2-surprise", kind === "surprise");
      screen.el.classList.toggle("p2-small-board", Boolean(scene.isLookedAt));
      hold(screen.main, [scene.board]);
      hold(screen.side, side);
      hold(screen.tools, tools);
      hold(screen.buttons, buttons);
      pages.update();
    });
  }

  return {
    el: screen.el,
    update(next) {
      const before = view;
      view = next;
      const { ending: end, wave } = view.journal;
      if (!before) {
        const waiting = send.unsent?.().find(({ action }) => action.type === "publish");
        waiting?.answered.then((refusal) => refusal || editor.published());
      } else if (end && end.verdict !== before.journal.ending?.verdict) {
        reader.close();
        pages.close();
        screen.refuse(null);
        screen.say(end.verdict);
      } else if (refutedPapers(view).length > refutedPapers(before).length)
        screen.say("A surprise! A paper of yours is refuted.");
      else if (wave > before.journal.wave)
        screen.say(`Better instruments! You have ${count(view.lab.left, "query", "queries")}.`);
      // What was out of reach, or could not be afforded, may now be possible.
      if (before && wave > before.journal.wave && current() !== editor) screen.refuse(null);
      draw();
    },
    destroy() {
      timer.stop();
      drafts.destroy();
    },
  };
}

/** Makes the scene after the conference has closed. @param {Lab} lab */
function endingScene({ screen, view, openPage }) {
  const consensus = consensusBoard();
  const facts = live(h("div", { class: "p2-stack" }), endingFacts);
  const credit = button("Our credit", () => openPage("Credit"));
  const journal = button("Journal", () => openPage("Journal"));
  const reveal = button("Reveal the pattern", () => askToReveal(screen, view().journal.conference));
  return {
    isDue: () => Boolean(view().journal.ending),
    pages: () => [],
    /** @returns {Scene} */
    draw() {
      const ending = /** @type {Ending} */ (view().journal.ending);
      consensus.update(view().journal);
      facts.update(ending);
      return {
        prompt: ending.headline,
        board: consensus.el,
        isLookedAt: true,
        side: [facts.el],
        buttons: [credit, view().chairs && !ending.pattern ? reveal : journal],
      };
    },
  };
}
