// A paper before it is published. It is a draft text, which only its writer's devices have.

import { CELLS } from "../play/cells.js";
import { gridOf, marksOf } from "../play/miniature.js";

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
 * Makes the manuscript of a lab's next paper.
 * @param {import("../ui/draft_texts.js").DraftTexts} drafts
 * @param {() => import("./lab.js").InLab} view
 * @param {() => void} changed
 */
export function manuscript(drafts, view, changed) {
  /** The drawings that Undo brings back. @type {Symbols[]} */
  const earlier = [];

  /** Returns the manuscript. @returns {Manuscript} */
  function read() {
    const draft = draftIn(drafts);
    // A colleague may have revised the same paper meanwhile.
    const isTaken = view().journal.papers[(draft.revises ?? 0) - 1]?.revised_as;
    return isTaken ? { ...draft, revises: undefined } : draft;
  }

  /** Changes some of its parts. @param {Partial<Manuscript>} changes */
  function change(changes) {
    drafts.set(boxesOf({ ...read(), ...changes }));
    changed();
  }

  /** Returns the drawing, without the cells that have become certain. @returns {Symbols} */
  function pencil() {
    const drawn = read().pencil;
    const open = CELLS.filter((cell) => drawn[cell] && !view().lab.certain.includes(cell));
    return Object.fromEntries(open.map((cell) => [cell, drawn[cell]]));
  }

  return {
    read,
    change,
    pencil,
    isBegun: () => Boolean(read().title) || Object.keys(pencil()).length > 0,
    canUndo: () => earlier.length > 0,
    undo: () => earlier.length > 0 && change({ pencil: earlier.pop() }),
    /**
     * Adds strokes to the drawing.
     * @param {Strokes} strokes @param {boolean} [goesOn] whether it is more of the last stroke
     */
    draw(strokes, goesOn = false) {
      if (!goesOn) earlier.push(pencil());
      change({ pencil: /** @type {Symbols} */ ({ ...pencil(), ...strokes }) });
    },
    /** Revises the lab's own paper, or builds on another's. @param {PaperView} from */
    startFrom(from) {
      const [{ lab, journal }, next] = [view(), read()];
      const isOurs = from.lab === lab.number;
      earlier.push(pencil());
      next.pencil = gridOf(from.claims);
      next.title ||= isOurs ? lab.titles[from.number] : "";
      const isRefuted = journal.papers[(next.revises ?? 0) - 1]?.status === "refuted";
      if (isOurs || !isRefuted) next.revises = isOurs ? from.number : undefined;
      if (!isOurs) next.cites = [...new Set([...next.cites, from.number])];
      change(next);
    },
    clear() {
      earlier.length = 0;
      change(BLANK);
    },
  };
}

/** @typedef {ReturnType<typeof manuscript>} Draft */
