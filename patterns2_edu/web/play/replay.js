// A finished game, step by step: the student's sheet beside the computer's belief.

import { familyTree } from "../hypotheses/tree.js";
import { button, fill, h, write } from "../ui/dom.js";
import { listing } from "../ui/words.js";
import { board, readOnlyBoard } from "./board.js";
import { listenToBoard } from "./gestures.js";
import { marksOf } from "./miniature.js";

const CAPTIONS = {
  sound: undefined,
  "bad luck": "unlucky",
  "bad bet": "bad",
  "long shot": "bold",
};

/**
 * Shows the replay in place of a sheet's body, until it is closed.
 * @param {ScreenFrame} frame @param {Replay} replay @param {SheetView} view
 */
export function showReplay(frame, { moments, bets, summary, ideas }, { hypotheses, reveal }) {
  const last = moments.length - 1;
  const labels = ["Your sheet at this step", "What the computer would have expected"];
  const boards = labels.map(readOnlyBoard);
  const [yours, theirs] = [h("div", { class: "p2-stack" }), h("div", { class: "p2-stack" })];
  const slider = h("input", {
    type: "range",
    min: "0",
    max: `${last}`,
    value: `${last}`,
    "aria-label": "Step",
  });
  const step = h("strong", {});
  function close() {
    frame.body.hidden = false;
    frame.el.focus({ preventScroll: true });
    el.remove();
  }
  const columns = ["You", "The computer, from the same evidence"].map((title, n) => {
    listenToBoard(boards[n]);
    return h(
      "div",
      { class: "p2-stack" },
      h("h3", { class: "p2-lead" }, title),
      boards[n].el,
      [yours, theirs][n],
    );
  });
  const controls = h(
    "div",
    { class: "p2-scrubber" },
    step,
    slider,
    button("Close the replay", close),
  );
  const truth = marksOf(reveal?.master.pattern ?? {});
  /**
   * Draws a family tree of hypotheses under a title.
   * @param {string} title @param {HypothesisView[]} held @param {string} none
   */
  const tree = (title, held, none) =>
    h(
      "div",
      { class: "p2-stack" },
      h("h3", { class: "p2-lead" }, title),
      held.length ? familyTree(held, truth) : h("p", { class: "p2-soft" }, none),
    );
  const trees = [
    tree("Your ideas", hypotheses, "You stated no hypothesis. Next time, press Draw an idea."),
    tree("The computer's ideas", ideas, "It saw too little to prefer any rule."),
  ];
  const el = h("div", { class: "p2-replay" }, controls, ...columns, ...trees);

  function draw() {
    const at = Number(slider.value);
    const {
      observations,
      pencil,
      note,
      answers,
      predictions,
      expects,
      chances,
      hypothesis,
      advice,
    } = moments[at];
    /**
     * Returns an observed cell's appearance, or else the one given.
     * @param {Cell} cell @param {import("./board.js").Appearance} otherwise
     */
    const seenOr = (cell, otherwise) =>
      observations[cell]
        ? { symbol: observations[cell], says: `observed ${observations[cell]}` }
        : otherwise;
    boards[0].draw((cell) => {
      const caption = at === last ? CAPTIONS[bets[cell] ?? "sound"] : undefined;
      const marked = Boolean(answers[cell]);
      const says = [
        pencil[cell] ? `pencilled ${pencil[cell]}` : "blank",
        marked && "queried next",
        caption,
      ];
      return seenOr(cell, {
        symbol: pencil[cell],
        style: "pencil",
        marked,
        caption,
        says: says.filter(Boolean).join(", "),
      });
    });
    boards[1].draw((cell) => {
      const caption = `${Math.min(99, Math.round(100 * chances[cell]))}%`;
      const symbol = chances[cell] > 0.4 ? expects[cell] : undefined;
      const says = symbol ? `expects ${symbol}, ${caption}` : "no idea yet";
      return seenOr(cell, { symbol, style: "pencil", caption: symbol && caption, says });
    });
    write(
      step,
      at < last
        ? `Before query ${at + 1} of ${last}`
        : last
          ? "The end. Drag left to go back"
          : "The end",
    );
    slider.setAttribute("aria-valuetext", step.textContent ?? "");
    const found = Object.entries(answers).map(([cell, symbol]) => `${symbol} at ${cell}`);
    const lines =
      at < last
        ? [
            found.length > 6
              ? `You queried, and saw ${found.length} cells.`
              : `You queried, and saw ${listing(found)}.`,
            ...predictions.slice(0, 3).map(({ text }) => text),
          ]
        : summary;
    fill(
      yours,
      note && h("p", { class: "p2-note", dir: "auto" }, `“${note}”`),
      ...lines.map((line) => h("p", {}, line)),
    );
    fill(theirs, h("p", {}, hypothesis), h("p", { class: "p2-soft" }, advice));
  }
  slider.addEventListener("input", draw);
  draw();
  frame.body.after(el);
  slider.focus({ preventScroll: true });
  frame.body.hidden = true;
  // As much of it as fits, and its slider in any case.
  for (const part of [columns[1], controls]) part.scrollIntoView({ block: "nearest" });
}
