// Writing a paper, on the lab's own board: first the drawing, and then its title.

import { carryTools, symbolRow } from "../hypotheses/drawing_tools.js";
import { button, enable, focusedElement, h, onEnter } from "../ui/dom.js";
import { hold } from "../ui/screen.js";
import { storedValue } from "../ui/storage.js";
import { manuscript } from "./manuscript.js";
import { possibleSources, sourcesPage } from "./paper_sources.js";
import { readingAt } from "./readings.js";

/** @typedef {"drawing" | "carrying" | "naming"} Stage */

const SOURCES = "Our sources";
const DRAW = "What is the rule? Draw what you predict.";

/**
 * Makes the editor's scenes.
 * @param {import("./lab.js").Lab} lab
 * @param {string} ownerKey
 * @param {import("../ui/draft_texts.js").DraftTexts} drafts
 */
export function paperEditor({ screen, board, view, redraw, openPage }, ownerKey, drafts) {
  /** @type {Stored<Stage>} */
  const stored = storedValue(`writing a paper ${ownerKey}`);
  let stage = stored.read();
  let advice = DRAW;
  /** The cells that were drawn by hand, the latest first. @type {Cell[]} */
  let lately = [];
  const draft = manuscript(drafts, view, redraw);
  const symbols = symbolRow(draft.undo);
  const carries = carryTools({
    known: () => ({ observed: undisputed(), pencilled: draft.pencil(), lately }),
    draw: draft.draw,
    done({ said, fault, clash }) {
      turnTo("drawing");
      screen.say(said);
      if (fault) screen.refuse({ text: fault, cells: clash });
    },
  });
  const title = h("input", {
    class: "p2-input",
    "aria-label": "Your paper's title",
    placeholder: "Each row…",
    autocomplete: "off",
    dir: "auto",
  });
  title.addEventListener("input", () => draft.change({ title: title.value }));
  onEnter(title, () => publishButton.click());
  const back = button("Back", () => turnTo(stage === "drawing" ? null : "drawing"));
  const carryOn = button("Carry it on…", () => turnTo("carrying"));
  const name = button("Name my paper", () => turnTo("naming"), { primary: true });
  const publishButton = button("Publish", () => publish(true), { primary: true });
  const sources = button(SOURCES, () => openPage(SOURCES));
  const keepBoth = button("Keep both papers", () => draft.change({ revises: undefined }));
  const options = h("div", { class: "p2-lesser" });

  /** Turns to a stage, or with null closes the editor. @param {Stage | null} next */
  function turnTo(next) {
    stage = next;
    stored.write(next);
    screen.refuse(null);
    redraw();
    // On a touch screen, a keyboard would spring up over the prompt.
    if (next === "naming" && !matchMedia("(pointer: coarse)").matches) title.focus();
    else if (next === "carrying") carries.el.querySelector("button")?.focus();
    else if (screen.el.contains(focusedElement())) board.grid.focus();
  }

  /** Returns the readings that the writer has not pencilled over. @returns {Symbols} */
  function undisputed() {
    const drawn = draft.pencil();
    return Object.fromEntries(Object.entries(view().lab.known).filter(([cell]) => !drawn[cell]));
  }

  /**
   * Pencils or rubs out one cell, unless it is certain.
   * @param {Cell} cell @param {Sym | null} symbol @param {boolean} [goesOn]
   */
  function drawAt(cell, symbol, goesOn) {
    if (stage === "naming" || stage === "carrying") return;
    screen.refuse(null);
    if (view().lab.certain.includes(cell)) return screen.say(`${cell} is known already.`);
    lately = [cell, ...lately.filter((each) => each !== cell)];
    screen.say(symbol ? `Pencilled ${symbol} at ${cell}.` : `Rubbed out ${cell}.`);
    draft.draw({ [cell]: symbol }, goesOn);
  }

  /**
   * Publishes the paper.
   * @param {boolean} check whether to warn the writer first, if it can only lose credit
   */
  async function publish(check) {
    const [{ journal, lab }, { title, secret, cites, revises }] = [view(), draft.read()];
    const paper = {
      type: "publish",
      conference: journal.conference,
      title,
      grid: draft.pencil(),
      shown: lab.private.filter((cell) => !secret.includes(cell)),
      cites,
      revises,
      anew: true,
      check,
    };
    const words = { question: "Publish it anyway?", yes: "Yes, publish", no: "Go on writing" };
    const caution = (/** @type {Objection} */ { text }) =>
      screen.confirm({ ...words, detail: text }, () => publish(false));
    if (await screen.askSlow(paper, publishButton, { caution })) published();
  }

  function published() {
    turnTo(null);
    draft.clear();
    screen.say("Your paper is in the journal.");
  }

  const hasSources = () => Object.values(possibleSources(view(), draft)).some((all) => all.length);

  /** Returns the last scene, with the title and Publish. @returns {import("./lab.js").Scene} */
  function naming() {
    const { title: words, revises } = draft.read();
    if (title.value !== words) title.value = words;
    hold(options, [hasSources() && sources, Boolean(revises) && keepBoth]);
    const prompt = revises
      ? `This replaces your paper ${revises}. Say your new rule in words.`
      : "Say your rule in words. That is your paper's title.";
    const tools = [options.childElementCount > 0 && options, title];
    return {
      kind: "aside",
      isLookedAt: true,
      prompt,
      board: board.el,
      tools,
      buttons: [back, publishButton],
    };
  }

  return {
    published,
    undo: draft.undo,
    isBegun: draft.isBegun,
    isDue: () => Boolean(stage),
    pages: () => [
      hasSources() && { title: SOURCES, order: 10, content: () => sourcesPage(view(), draft) },
    ],
    /** @type {import("../play/gestures.js").BoardInput} */
    input: {
      stroke() {
        let cells = 0;
        const symbol = symbols.symbol();
        return { over: (cell) => drawAt(cell, symbol, cells++ > 0), end() {} };
      },
      type: drawAt,
      erasable: (cell) => Boolean(draft.pencil()[cell]),
    },
    /** Opens the editor where the writer left off, or else on a paper. @param {PaperView} [from] */
    begin(from) {
      advice = DRAW;
      if (from) {
        advice =
          from.lab === view().lab.number
            ? `Change paper ${from.number}, so that it explains all that has been seen.`
            : `Change paper ${from.number} or add to it, since a copy gains nothing.`;
        draft.startFrom(from);
      }
      turnTo("drawing");
    },
    /** @returns {import("./lab.js").Scene} */
    draw() {
      const pencil = draft.pencil();
      const readOnly = stage === "naming" || stage === "carrying";
      board.draw((cell) => readingAt(view(), cell, { guess: pencil[cell] }), { readOnly });
      symbols.allowUndo(draft.canUndo());
      enable(name, Object.keys(pencil).length > 0);
      if (stage === "naming") return naming();
      if (stage === "carrying")
        return {
          kind: "aside",
          isLookedAt: true,
          prompt: "How does your pattern go on?",
          board: board.el,
          tools: [carries.el],
          buttons: [carries.clearButton, back],
        };
      const buttons = [back, carryOn, name];
      return { kind: "aside", prompt: advice, board: board.el, tools: [symbols.el], buttons };
    },
  };
}
