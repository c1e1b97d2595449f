// Writing a paper. Until it is published it is a draft text, which only its writer's devices have.

import { hypothesisEditor } from "../hypotheses/editor.js";
import { CELLS } from "../play/cells.js";
import { gridOf, marksOf } from "../play/miniature.js";
import { choices, drawnBy, symbolChoices } from "../ui/choices.js";
import { button, enable, h, write } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { storedValue } from "../ui/storage.js";
import { isStanding } from "./papers.js";

/** @typedef {{title: string, pencil: Symbols, secret: Cell[], cites: number[], revises?: number}} Manuscript */

/** @type {Manuscript} */
const BLANK = { title: "", pencil: {}, secret: [], cites: [], revises: undefined };

/** Turns a manuscript into the boxes of a draft text. @param {Manuscript} draft */
const boxesOf = ({ title, pencil, secret, cites, revises }) => ({
  title,
  pencil: Object.values(pencil).some(Boolean) ? marksOf(pencil) : "",
  secret: secret.join(" "),
  cites: cites.join(" "),
  revises: `${revises ?? ""}`,
});

/**
 * Reads the manuscript back from those boxes.
 * @param {import("../ui/draft_texts.js").DraftTexts} drafts @returns {Manuscript}
 */
function draftIn(drafts) {
  const words = (/** @type {string} */ box) => drafts.get(box).split(" ").filter(Boolean);
  return {
    title: drafts.get("title"),
    pencil: gridOf(drafts.get("pencil")),
    secret: words("secret"),
    cites: words("cites").map(Number),
    revises: Number(drafts.get("revises")) || undefined,
  };
}

/**
 * Makes the editor, which draws on the lab's own board.
 * @param {ScreenFrame} frame
 * @param {import("../play/board.js").Board} grid
 * @param {string} ownerKey
 * @param {import("../ui/draft_texts.js").DraftTexts} drafts
 * @param {() => LabView & {lab: OwnLab}} currentView
 * @param {() => void} redraw
 */
export function paperEditor(frame, grid, ownerKey, drafts, currentView, redraw) {
  /** @type {Stored<boolean>} */
  const storedOpen = storedValue(`writing a paper ${ownerKey}`);
  let isOpen = Boolean(storedOpen.read());
  let advice = "";
  const draft = () => draftIn(drafts);
  /** @type {Symbols[]} */
  const earlier = [];
  /** @type {Cell[]} */
  let lately = [];
  const tool = choices("Symbol", symbolChoices("pencil"), () => {});
  const publishButton = button("Publish", () => publish(true), { primary: true });
  const undoButton = button("Undo", undo, { repeats: true });
  const tools = hypothesisEditor(
    {
      known: () => ({ observed: undisputed(), pencilled: pencil(), lately }),
      draw: applyStrokes,
      point: (cells) => grid.highlight("p2-fault", cells),
      typed: () => change({ title: tools.input.value }),
    },
    [publishButton, undoButton, button("Close", () => setOpen(false))],
  );
  const extras = live(
    h("div", { class: "p2-stack" }),
    (/** @type {[Cell[], number[], Cell[], number[]]} */ [own, papers, secret, cites]) => [
      ticks(
        "Show our readings. A paper that hides one gains no credit.",
        own,
        (c) => !secret.includes(c),
        "secret",
      ),
      ticks("Cite the papers that we build on", papers, (n) => cites.includes(n), "cites"),
    ],
  );
  const summary = h("summary");
  tools.input.before(h("details", { class: "p2-sources" }, summary, extras.el));
  const replaces = h("p", { class: "p2-soft" });
  const keepBoth = button("Keep both", () => change({ revises: undefined }), { quiet: true });
  const revising = h("div", { class: "p2-toolbar" }, replaces, keepBoth);
  tools.input.before(revising);

  /**
   * Makes a group of tick boxes, for the readings to show or the papers to cite.
   * @template {Cell | number} T
   * @param {string} legend
   * @param {T[]} all
   * @param {(each: T) => boolean} isOn
   * @param {"secret" | "cites"} list
   */
  function ticks(legend, all, isOn, list) {
    const boxes = all.map((each) => {
      const box = h("input", { type: "checkbox", value: `${each}` });
      box.checked = isOn(each);
      box.addEventListener("change", () => {
        const had = /** @type {T[]} */ (draft()[list]);
        change({ [list]: had.includes(each) ? had.filter((x) => x !== each) : [...had, each] });
        /** @type {HTMLElement | null} */ (extras.el.querySelector(`[value="${each}"]`))?.focus();
      });
      return h("label", {}, box, typeof each === "number" ? `Paper ${each}` : `${each}`);
    });
    return all.length > 0 && h("fieldset", {}, h("legend", {}, legend), ...boxes);
  }

  /** Changes some parts of the manuscript. @param {Partial<Manuscript>} changes */
  function change(changes) {
    drafts.set(boxesOf({ ...draft(), ...changes }));
    redraw();
  }

  /** Opens or closes the editor. @param {boolean} open */
  function setOpen(open) {
    isOpen = open;
    storedOpen.write(open || null);
    grid.highlight("p2-fault", []);
    redraw();
  }

  /**
   * Returns what is drawn on the board, and will be published. It leaves out what has become
   * certain.
   * @returns {Symbols}
   */
  function pencil() {
    const drawn = draft().pencil;
    const open = CELLS.filter((cell) => drawn[cell] && !currentView().lab.certain.includes(cell));
    return Object.fromEntries(open.map((cell) => [cell, drawn[cell]]));
  }

  /** Returns the readings that the writer has not pencilled over. @returns {Symbols} */
  function undisputed() {
    const drawn = pencil();
    return Object.fromEntries(
      Object.entries(currentView().lab.known).filter(([cell]) => !drawn[cell]),
    );
  }

  /**
   * Adds strokes to the drawing.
   * @param {Strokes} strokes @param {boolean} [goesOn] whether it is more of the last stroke
   */
  function applyStrokes(strokes, goesOn = false) {
    if (!goesOn) earlier.push(pencil());
    change({ pencil: /** @type {Symbols} */ ({ ...pencil(), ...strokes }) });
  }

  /**
   * Pencils or rubs out one cell, unless it is certain.
   * @param {Cell} cell @param {Sym | null} symbol @param {boolean} [goesOn]
   */
  function drawAt(cell, symbol, goesOn) {
    if (currentView().lab.certain.includes(cell)) return frame.say(`${cell} is known already.`);
    lately = [cell, ...lately.filter((each) => each !== cell)];
    frame.say(symbol ? `Pencilled ${symbol} at ${cell}.` : `Rubbed out ${cell}.`);
    applyStrokes({ [cell]: symbol }, goesOn);
  }

  function undo() {
    if (isOpen && earlier.length) change({ pencil: earlier.pop() });
  }

  /**
   * Publishes the paper.
   * @param {boolean} check whether to warn the writer first, if it can only lose credit
   */
  async function publish(check) {
    const [{ journal, lab }, { title, secret, cites, revises }] = [currentView(), draft()];
    const paper = {
      type: "publish",
      conference: journal.conference,
      title,
      grid: pencil(),
      shown: lab.private.filter((cell) => !secret.includes(cell)),
      cites,
      revises,
      anew: true,
      check,
    };
    const words = { question: "Publish it anyway?", yes: "Yes, publish", no: "Go on writing" };
    const caution = (/** @type {Objection} */ { text }) =>
      frame.confirm({ ...words, detail: text }, () => publish(false));
    if (await frame.askSlow(paper, publishButton, { caution })) published();
    else frame.notice.scrollIntoView({ block: "nearest" });
  }

  function published() {
    earlier.length = 0;
    setOpen(false);
    change(BLANK);
    frame.say("Your paper is in the journal.");
  }

  return {
    el: h("div", { class: "p2-stack" }, tool.el, tools.el),
    pencil,
    undo,
    published,
    isOpen: () => isOpen,
    isBegun: () => Boolean(draft().title) || Object.keys(pencil()).length > 0,
    /** @type {import("../play/gestures.js").BoardInput} */
    boardInput: {
      stroke() {
        let cells = 0;
        const symbol = drawnBy(tool.value);
        return { over: (cell) => drawAt(cell, symbol, cells++ > 0), end() {} };
      },
      type: drawAt,
      erasable: (cell) => Boolean(pencil()[cell]),
    },
    /**
     * Opens the editor where the writer left off, or else on a paper. Undo brings back the earlier
     * drawing.
     * @param {PaperView} [from]
     */
    begin(from) {
      const { lab, journal } = currentView();
      const next = draft();
      advice = "Draw what you predict. A tool will carry a few cells across.";
      if (from) {
        const isOurs = from.lab === lab.number;
        earlier.push(pencil());
        next.pencil = gridOf(from.claims);
        next.title ||= isOurs ? lab.titles[from.number] : "";
        const isRefuted = journal.papers[(next.revises ?? 0) - 1]?.status === "refuted";
        if (isOurs || !isRefuted) next.revises = isOurs ? from.number : undefined;
        if (!isOurs) next.cites = [...new Set([...next.cites, from.number])];
        advice = isOurs
          ? `Change paper ${from.number}, so that it explains all that has been seen.`
          : `This is paper ${from.number}. Change it or add to it, since a copy gains nothing.`;
      }
      tools.begin(next.title, advice);
      change(next);
      setOpen(true);
    },
    draw() {
      const { lab, journal } = currentView();
      // A colleague may have revised it meanwhile.
      if (journal.papers[(draft().revises ?? 0) - 1]?.revised_as) drafts.set({ revises: "" });
      const { title, secret, cites, revises } = draft();
      if (tools.input.value !== title) tools.begin(title, advice);
      const others = journal.papers.filter(
        (p) => isStanding(p) && p.lab !== lab.number && !p.same_as,
      );
      const citable = new Set([...cites, ...others.map(({ number }) => number)]);
      const shown = lab.private.filter((cell) => !secret.includes(cell)).length;
      extras.update([lab.private, [...citable].sort((a, b) => a - b), secret, cites]);
      write(summary, `Readings shown: ${shown} · Papers cited: ${cites.length}`);
      if (!publishButton.hasAttribute("aria-disabled"))
        write(publishButton, revises ? "Publish revision" : "Publish");
      revising.hidden = !revises;
      write(replaces, `This replaces your paper ${revises}.`);
      enable(undoButton, earlier.length > 0);
    },
  };
}
