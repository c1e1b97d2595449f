// A sheet's hypotheses: stating one, seeing it fail, and deciding what next. The pencil is the
// grid that she draws on, so that a sheet with no hypothesis has only one button more.

import { CELLS } from "../play/cells.js";
import { button, h, inFocus, write } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { live } from "../ui/live.js";
import { failure, showIdea } from "./decision.js";
import { reasonBox, stating } from "./draft.js";
import { bestOf, offer, offerBeforeHandIn } from "./pencil_offer.js";
import { symbolsOf } from "./picture.js";
import { rivals } from "./rivals.js";
import { storySoFar } from "./tree.js";
import { withUnsent } from "./unsent.js";

/**
 * @typedef {object} Sheet
 * @property {import("../play/board.js").Board} grid
 * @property {ReturnType<typeof import("../play/pending_strokes.js").ink>} pencil
 * @property {() => import("../ui/draft_texts.js").Jottings} jots
 * @property {string} place tells this screen from the others that show the same sheet
 * @property {(type: string, fields: object) => Promise<boolean>} ask
 * @property {() => void} undo
 * @property {(drawing: boolean) => void} turnTo gives her the pencil, or the marker
 * @property {() => void} redraw
 */

/** @param {import("../ui/frame.js").Frame} frame @param {Sheet} sheet */
export function ideas(frame, sheet) {
  const { grid, pencil, jots, ask, redraw } = sheet;
  /** @type {SheetView} */
  let view;
  /** With those that are on their way to the room. @type {HypothesisView[]} */
  let all = [];
  let open = false;
  /** The failures that she has put off, or whose answer is on its way. @type {Set<string>} */
  const answered = new Set();
  /** @param {HypothesisView} idea */
  const moment = ({ number, roles }) => `${number} ${roles.split("x").length}`;
  const unobserved = () => CELLS.filter((cell) => !view.observations[cell]);
  /** Make the pencil exactly this. @param {Symbols} symbols */
  const pencilOnly = (symbols) =>
    pencil.dab(Object.fromEntries(unobserved().map((cell) => [cell, symbols[cell] ?? null])));
  const hasPencil = () => Object.keys(pencil.shown()).length > 0;
  /** Whether the pencil shows exactly this one. @param {HypothesisView} idea */
  function isPencilled(idea) {
    const [shown, its] = [pencil.shown(), symbolsOf(idea)];
    return hasPencil() && unobserved().every((cell) => its[cell] === shown[cell]);
  }
  /** Whether the pencil is a drawing that no hypothesis has, so that nothing else keeps it. */
  const isUnnamed = () => hasPencil() && !all.some(isPencilled);
  const toOffer = () => (open && !hasPencil() ? bestOf(all) : undefined);

  const opener = button("", () => {
    const parent = draft.revising();
    const named = parent ? undefined : [...all].reverse().find(isPencilled);
    if (named) pencilOnly({});
    const cleared = named && `The pencil is cleared. Hypothesis ${named.number} is kept. `;
    draft.begin(parent, cleared || "");
  });
  const draft = stating(
    sheet,
    () => view,
    (fields) =>
      answer(all[(fields.parent ?? 0) - 1], "suppose", fields, "Hypothesis saved. Now test it."),
    () => opener.focus({ preventScroll: true }),
  );
  const surprise = live(
    h("section", { class: "p2-setback", "aria-label": "A surprise" }),
    (/** @type {[HypothesisView | undefined, number]} */ [idea, others]) =>
      idea ? failure(idea, others, { ...hands(idea), later: () => putOff(idea) }) : [],
  );
  const offered = live(
    h("div", { class: "p2-story p2-offer" }),
    (/** @type {[HypothesisView | undefined]} */ [idea]) =>
      idea ? offer(idea, hands(idea).stake) : [],
  );
  const shelf = rivals((idea) => showIdea(frame.el, idea, hands(idea)), redraw);
  const report = button("Download my lab report", () => {
    const answered = (/** @type {Download} */ file) => download(file.name, file.html);
    frame.consult({ type: "report", round: view.round, answered }, report);
  });
  const story = storySoFar(report);

  /**
   * Send a move, which may be her answer to a failure. That is asked again if it is refused.
   * @param {HypothesisView | undefined} failed
   * @param {string} type
   * @param {object} fields
   * @param {string} done
   */
  async function answer(failed, type, fields, done) {
    if (failed) answered.add(moment(failed));
    const isAccepted = await ask(type, fields);
    if (isAccepted) frame.say(done);
    else if (failed) answered.delete(moment(failed));
    redraw();
    return isAccepted;
  }

  /** @param {HypothesisView} idea */
  function putOff(idea) {
    answered.add(moment(idea));
    redraw();
    grid.focus();
  }

  /** @param {HypothesisView} idea */
  function stake(idea) {
    const [shown, its] = [pencil.shown(), symbolsOf(idea)];
    const draw = () => {
      pencil.dab(/** @type {Strokes} */ (its));
      frame.say(`Pencilled hypothesis ${idea.number}.`);
    };
    const covers = CELLS.some((cell) => shown[cell] && its[cell] && shown[cell] !== its[cell]);
    if (!covers || !isUnnamed()) return draw();
    const question = "Pencil over your drawing?";
    const detail = "Your drawing is not saved as a hypothesis. Undo can bring it back.";
    frame.confirm({ question, detail, yes: "Yes, pencil over it", no: "Keep my drawing" }, draw);
  }

  /** @param {HypothesisView} idea */
  function revise(idea) {
    if (isUnnamed()) return draft.begin(idea, "Your new drawing is kept. ");
    pencilOnly(symbolsOf(idea));
    draft.begin(idea);
  }

  /** What can be done with one hypothesis. @param {HypothesisView} idea */
  const hands = (idea) => ({
    /** @type {Slot<string>} */
    reason: {
      read: () => jots().get(reasonBox(idea.number)),
      write: (why) => jots().set({ [reasonBox(idea.number)]: why ?? "" }),
    },
    stake() {
      grid.focus();
      stake(idea);
    },
    /** @param {Decision["choice"]} choice @param {string} why */
    decide(choice, why) {
      const { number } = idea;
      if (choice === "revise") return revise(idea);
      const isSpare = (/** @type {HypothesisView} */ other) =>
        other.number !== number && bestOf([other]) && isPencilled(other);
      if (choice === "abandon" && isPencilled(idea) && !all.some(isSpare)) pencilOnly({});
      if (draft.revising()?.number === number) jots().set({ revising: "" });
      const done = `Hypothesis ${number} is ${choice === "keep" ? "kept" : "abandoned"}.`;
      answer(idea, "decide", { hypothesis: number, choice, why, anew: true }, done);
      putOff(idea);
    },
  });

  const waiting = () =>
    all.filter((idea) => idea.surprises.length && !answered.has(moment(idea))).reverse();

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
    rivals: shelf.el,
    story: story.el,
    editing: () => open && draft.isOpen(),
    contested: () => (open && !draft.isOpen() ? shelf.contested() : []),
    /** Whether she holds one that a query could give its first test. */
    untested: () =>
      view.queries_left !== 0 &&
      all.some(({ status, roles }) => status === "untested" && roles.includes("p")),
    /** With an empty pencil, she is first offered a hypothesis that she holds. @param {() => void} handIn */
    beforeHandIn(handIn) {
      const idea = toOffer();
      if (idea) offerBeforeHandIn(frame.el, idea, () => stake(idea), handIn);
      else handIn();
    },
    /** @param {boolean} canUndo @param {boolean} marking whether Query is the next thing */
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
    /** @param {SheetView} next @param {Action[]} unsent @param {boolean} playing */
    update(next, unsent, playing) {
      const before = view && waiting().map(moment);
      [view, all, open] = [next, withUnsent(next, unsent), playing];
      shelf.update(open ? all : []);
      story.update(view, open);
      if (!before && open) draft.resume();
      const fresh = before && open && waiting().find((idea) => !before.includes(moment(idea)));
      if (!fresh) return;
      frame.say(`A surprise! Hypothesis ${fresh.number} is refuted. Keep, revise or abandon it?`);
      // A query from a cell must not pull the notebook away from that cell.
      if (frame.el.contains(inFocus()))
        requestAnimationFrame(() => surprise.el.scrollIntoView({ block: "nearest" }));
    },
  };
}
