// The small boards on a lesson's card: to look at, to pick a cell from, or to paint.

import { board } from "../play/board.js";
import { CELLS, strokesOf } from "../play/cells.js";
import { listenToBoard, tapping } from "../play/gestures.js";
import { gridOf, marksOf } from "../play/miniature.js";
import { pendingStrokes } from "../play/pending_strokes.js";
import { choices, drawnBy, symbolChoices } from "../ui/choices.js";
import { button, h, write } from "../ui/dom.js";

const LOOK = /** @type {const} */ ("look");

/**
 * Makes a card's boards.
 * @param {Panel[]} first
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 * @param {Unsent[]} unsent this card's presses
 */
export function cardBoards(first, send, unsent) {
  const narrow = matchMedia("(max-width: 560px)").matches;
  /**
   * Adds a full-size board to pick on, on a phone, where boards side by side are too small for a
   * finger.
   * @param {Panel[]} all @returns {Panel[]}
   */
  const fitted = (all) =>
    narrow && all.length > 1 && all[0].use === "pick"
      ? [
          ...all.map((each) => ({ ...each, use: LOOK })),
          { ...all[0], caption: "Pick a cell", pencil: {} },
        ]
      : all;
  let shown = fitted(first);
  const tool = choices("Symbol", symbolChoices("pencil"), () => {});
  const chosen = () => drawnBy(tool.value);
  const boards = shown.map(({ caption, use, figures }, n) => {
    const grid = board(caption);
    const title = h("h3", { class: "p2-caption-over" });
    const pending = pendingStrokes(
      () => send(painted()),
      () => shown[n].pencil,
      draw,
    );
    /**
     * Returns the strokes that paint these cells, leaving out the solid ones.
     * @param {Cell[]} cells @param {Sym | null} symbol
     */
    const strokes = (cells, symbol) =>
      strokesOf(
        cells.filter((c) => !shown[n].solid[c]),
        symbol,
      );
    const pencil = pending.shown;
    /**
     * How a board takes input, for each use.
     * @type {Record<Panel["use"], import("../play/gestures.js").BoardInput | undefined>}
     */
    const inputs = {
      look: undefined,
      pick: tapping((cell) => send({ press: cell })),
      paint: {
        stroke: () => pending.stroke((cell) => strokes([cell], chosen())),
        type: (cell, symbol) => pending.apply(strokes([cell], symbol)),
        erasable: (cell) => Boolean(pencil()[cell]),
      },
    };
    listenToBoard(grid, inputs[use]);
    grid.el.setAttribute("aria-readonly", String(use === "look"));
    const gaps = () => CELLS.filter((cell) => !pencil()[cell]);
    const filler =
      use === "paint" && button("Fill gaps", () => pending.apply(strokes(gaps(), chosen())));
    const el = h("div", { class: `p2-stack p2-to-${use}` }, title, grid.el, filler);
    el.classList.toggle("p2-over-pick", use === LOOK && shown.length > first.length);
    el.classList.toggle("p2-to-figures", Object.keys(figures).length > 0);
    return { grid, title, pencil, pending, el };
  });
  for (const { action, answered } of unsent) {
    const sent = /** @type {Record<string, string>} */ (action.values);
    boards.forEach(({ pending }, n) => {
      const marks = sent[shown[n].name];
      if (marks) pending.apply(/** @type {Strokes} */ (gridOf(marks)), () => answered);
    });
  }

  const painted = () =>
    Object.fromEntries(boards.map(({ pencil }, n) => [shown[n].name, marksOf(pencil())]));

  function draw() {
    boards.forEach(({ grid, title, pencil }, n) => {
      const [{ caption, solid, ringed, figures }, guesses] = [shown[n], pencil()];
      write(title, caption);
      grid.el.setAttribute("aria-label", caption);
      grid.highlight("p2-hinted", ringed);
      grid.draw((cell) => {
        const says = solid[cell] ?? (guesses[cell] ? `pencilled ${guesses[cell]}` : "blank");
        return {
          symbol: solid[cell] ?? guesses[cell],
          style: solid[cell] ? "solid" : "pencil",
          caption: figures[cell],
          says: [says, figures[cell], ringed.includes(cell) && "ringed"].filter(Boolean).join(", "),
        };
      });
    });
  }

  return {
    el: h(
      "div",
      {},
      first.some(({ use }) => use === "paint") && h("div", { class: "p2-palette" }, tool.el),
      h("div", { class: "p2-panels" }, ...boards.map(({ el }) => el)),
    ),
    /** Shows the boards' new contents. @param {Panel[]} next */
    update(next) {
      shown = fitted(next);
      draw();
    },
  };
}
