// A sheet's hypotheses: stating one, seeing it fail, and deciding what next. They are drawn in the
// sheet's own pencil, so that a sheet with no hypothesis has only one button more.

import { CELLS } from "../play/cells.js";
import { button, focusedElement, h, write } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { live } from "../ui/live.js";
import { refutationNotice, showHypothesis } from "./decision.js";
import { hypothesisDraft, reasonBox } from "./draft.js";
import { bestOf, offerBeforeHandIn, pencilOffer } from "./pencil_offer.js";
import { symbolsOf } from "./picture.js";
import { rivalHypotheses } from "./rivals.js";
import { foldedTree } from "./tree.js";
import { withUnsent } from "./unsent.js";

/**
 * @typedef {object} Sheet
 * @property {import("../play/board.js").Board} grid
 * @property {ReturnType<typeof import("../play/pending_strokes.js").pendingStrokes>} pencil
 * @property {() => import("../ui/draft_texts.js").DraftTexts} drafts
 * @property {string} place tells this screen from the others that show the same sheet
 * @property {(type: string, fields: object) => Promise<boolean>} ask
 * @property {() => void} undo
 * @property {(drawing: boolean) => void} turnTo switches to the pencil, or to the marker
 * @property {() => void} redraw
 */

/**
 * Makes the parts that a sheet shows for its hypotheses.
 * @param {ScreenFrame} frame @param {Sheet} sheet
 */
export function sheetHypotheses(frame, sheet) {
  const { grid, pencil, drafts, ask, redraw } = sheet;
  /** @type {SheetView} */
  let view;
  /** The hypotheses, with those that are on their way to the room. @type {HypothesisView[]} */
  let all = [];
  let open = false;
  /**
   * The failures that the scientist has put off, or whose answer is on its way.
   * @type {Set<string>}
   */
  const answered = new Set();
  /** Returns a key that changes each time a hypothesis fails. @param {HypothesisView} idea */
  const failureKey = ({ number, roles }) => `${number} ${roles.split("x").length}`;
  const unobserved = () => CELLS.filter((cell) => !view.observations[cell]);
  /** Makes the pencil exactly this. @param {Symbols} symbols */
  const pencilOnly = (symbols) =>
    pencil.apply(Object.fromEntries(unobserved().map((cell) => [cell, symbols[cell] ?? null])));
  const hasPencil = () => Object.keys(pencil.shown()).length > 0;
  /** Returns whether the pencil shows exactly this hypothesis. @param {HypothesisView} idea */
  function isPencilled(idea) {
    const [shown, its] = [pencil.shown(), symbolsOf(idea)];
    return hasPencil() && unobserved().every((cell) => its[cell] === shown[cell]);
  }
  /**
   * Returns whether the pencil is a drawing that no hypothesis has, so that nothing else keeps it.
   */
  const isUnnamed = () => hasPencil() && !all.some(isPencilled);
  const toOffer = () => (open && !hasPencil() ? bestOf(all) : undefined);

  const opener = button("", () => {
    const parent = draft.revising();
    const named = parent ? undefined : [...all].reverse().find(isPencilled);
    if (named) pencilOnly({});
    const cleared = named && `The pencil is cleared. Hypothesis ${named.number} is kept. `;
    draft.begin(parent, cleared || "");
  });
  const draft = hypothesisDraft(
    sheet,
    () => view,
    (fields) =>
      answer(all[(fields.parent ?? 0) - 1], "suppose", fields, "Hypothesis saved. Now test it."),
    () => opener.focus({ preventScroll: true }),
  );
  const surprise = live(
    h("section", { class: "p2-setback", "aria-label": "A surprise" }),
    (/** @type {[HypothesisView | undefined, number]} */ [idea, others]) =>
      idea
        ? refutationNotice(idea, others, { ...actionsFor(idea), later: () => putOff(idea) })
        : [],
  );
  const offered = live(
    h("div", { class: "p2-story p2-offer" }),
    (/** @type {[HypothesisView | undefined]} */ [idea]) =>
      idea ? pencilOffer(idea, actionsFor(idea).stake) : [],
  );
  const rivalList = rivalHypotheses(
    (idea) => showHypothesis(frame.el, idea, actionsFor(idea)),
    redraw,
  );
  const report = button("Download my lab report", () => {
    const answered = (/** @type {Download} */ file) => download(file.name, file.text);
    frame.askSlow({ type: "report", round: view.round, answered }, report);
  });
  const story = foldedTree(report);

  /**
   * Sends a move, which may be the answer to a failure. That is asked again if the move is refused.
   * @param {HypothesisView | undefined} failed
   * @param {string} type
   * @param {object} fields
   * @param {string} done
   */
  async function answer(failed, type, fields, done) {
    if (failed) answered.add(failureKey(failed));
    const isAccepted = await ask(type, fields);
    if (isAccepted) frame.say(done);
    else if (failed) answered.delete(failureKey(failed));
    redraw();
    return isAccepted;
  }

  /** Hides a failure's question until the hypothesis fails again. @param {HypothesisView} idea */
  function putOff(idea) {
    answered.add(failureKey(idea));
    redraw();
    grid.focus();
  }

  /**
   * Pencils a hypothesis, after a warning if that would cover an unsaved drawing.
   * @param {HypothesisView} idea
   */
  function stake(idea) {
    const [shown, its] = [pencil.shown(), symbolsOf(idea)];
    const draw = () => {
      pencil.apply(/** @type {Strokes} */ (its));
      frame.say(`Pencilled hypothesis ${idea.number}.`);
    };
    const covers = CELLS.some((cell) => shown[cell] && its[cell] && shown[cell] !== its[cell]);
    if (!covers || !isUnnamed()) return draw();
    const question = "Pencil over your drawing?";
    const detail = "Your drawing is not saved as a hypothesis. Undo can bring it back.";
    frame.confirm({ question, detail, yes: "Yes, pencil over it", no: "Keep my drawing" }, draw);
  }

  /** Opens the editor on a revision. @param {HypothesisView} idea */
  function revise(idea) {
    if (isUnnamed()) return draft.begin(idea, "Your new drawing is kept. ");
    pencilOnly(symbolsOf(idea));
    draft.begin(idea);
  }

  /** Returns what can be done with one hypothesis. @param {HypothesisView} idea */
  const actionsFor = (idea) => ({
    /** @type {Stored<string>} */
    reason: {
      read: () => drafts().get(reasonBox(idea.number)),
      write: (why) => drafts().set({ [reasonBox(idea.number)]: why ?? "" }),
    },
    stake() {
      grid.focus();
      stake(idea);
    },
    /** Keeps, revises or abandons it. @param {Decision["choice"]} choice @param {string} why */
    decide(choice, why) {
      const { number } = idea;
      if (choice === "revise") return revise(idea);
      const isSpare = (/** @type {HypothesisView} */ other) =>
        other.number !== number && bestOf([other]) && isPencilled(other);
      if (choice === "abandon" && isPencilled(idea) && !all.some(isSpare)) pencilOnly({});
      if (draft.revising()?.number === number) drafts().set({ revising: "" });
      const done = `Hypothesis ${number} is ${choice === "keep" ? "kept" : "abandoned"}.`;
      answer(idea, "decide", { hypothesis: number, choice, why, anew: true }, done);
      putOff(idea);
    },
  });

  const waiting = () =>
    all.filter((idea) => idea.surprises.length && !answered.has(failureKey(idea))).reverse();

  function openerLabel() {
    if (draft.revising()) return "Finish the revision";
    if (draft.hasWords() && !all.some(isPencilled)) return "Finish this idea";
    if (isUnnamed()) return "Name this idea";
    return all.length ? "New idea" : "Draw an idea";
  }

  return {
    opener,
    editor: draft.el,
    failure: surprise.el,
    offer: offered.el,
    rivals: rivalList.el,
    story: story.el,
    editing: () => open && draft.isOpen(),
    contested: () => (open && !draft.isOpen() ? rivalList.contested() : []),
    /** Returns whether the scientist holds one that a query could give its first test. */
    untested: () =>
      view.queries_left !== 0 &&
      all.some(({ status, roles }) => status === "untested" && roles.includes("p")),
    /**
     * Hands in, but first offers to pencil a held hypothesis if the pencil is empty.
     * @param {() => void} handIn
     */
    beforeHandIn(handIn) {
      const idea = toOffer();
      if (idea) offerBeforeHandIn(frame.el, idea, () => stake(idea), handIn);
      else handIn();
    },
    /**
     * Shows the failure, the offer or the editor, whichever is due.
     * @param {boolean} canUndo @param {boolean} marking whether Query is the next thing
     */
    draw(canUndo, marking) {
      const isFree = open && !draft.isOpen();
      const [first, ...others] = isFree ? waiting() : [];
      surprise.update([first, others.length]);
      surprise.el.hidden = !first;
      // One that has just been stated needs a test more than it needs pencil.
      const best = isFree && !first ? toOffer() : undefined;
      const isDue = best?.status === "standing" || all.some((it) => it.status === "abandoned");
      offered.update([isDue ? best : undefined]);
      offered.el.hidden = !(isDue && best);
      for (const { el } of [surprise, offered]) el.classList.toggle("p2-in-the-wings", marking);
      draft.el.hidden = !(open && draft.isOpen());
      draft.draw(canUndo);
      opener.hidden = !open;
      write(opener, openerLabel());
    },
    /**
     * Takes a new view, and announces any new refutation.
     * @param {SheetView} next @param {Action[]} unsent @param {boolean} playing
     */
    update(next, unsent, playing) {
      const before = view && waiting().map(failureKey);
      [view, all, open] = [next, withUnsent(next, unsent), playing];
      rivalList.update(open ? all : []);
      story.update(view, open);
      if (!before && open) draft.resume();
      const fresh = before && open && waiting().find((idea) => !before.includes(failureKey(idea)));
      if (!fresh) return;
      frame.say(`A surprise! Hypothesis ${fresh.number} is refuted. Keep, revise or abandon it?`);
      // A query from a cell must not pull the notebook away from that cell.
      if (frame.el.contains(focusedElement()))
        requestAnimationFrame(() => surprise.el.scrollIntoView({ block: "nearest" }));
    },
  };
}
