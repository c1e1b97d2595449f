// A card's one board, which shows its panels in turn: to look at, to pick a cell from, or to paint.

import { board } from "../play/board.js";
import { CELLS, strokesOf } from "../play/cells.js";
import { listenToBoard, tapping } from "../play/gestures.js";
import { gridOf, marksOf } from "../play/miniature.js";
import { pendingStrokes } from "../play/pending_strokes.js";
import { choices, drawnBy, symbolChoices } from "../ui/choices.js";
import { button, h } from "../ui/dom.js";
import { tabs } from "./tabs.js";

/** @typedef {import("../play/board.js").Appearance} Appearance */

/**
 * Makes the board. Panels that pencil different predictions are rivals: they can be seen together,
 * and each cell tells a screen reader what every one of them says there.
 * @param {Panel[]} first
 * @param {(values: Record<string, string>) => unknown} send
 * @param {Unsent[]} unsent this card's presses
 * @param {() => void} [flipped] is told when another panel is chosen
 */
export function cardBoard(first, send, unsent, flipped) {
  let panels = first;
  const paints = first[0].use === "paint";
  const pencils = first.filter(({ pencil }) => Object.keys(pencil).length > 0);
  const areRivals = !paints && first.length > 1 && pencils.length > 1;
  const grid = board("Board");
  const which = tabs("Which grid", () => {
    draw();
    flipped?.();
  });
  const el = h(
    "div",
    { class: "p2-card-board" },
    which.el,
    h("div", { class: "p2-room" }, grid.el),
  );
  const tool = choices("Symbol", symbolChoices("pencil"), () => {});
  /** Sends every panel's paint. @returns {Promise<unknown>} */
  const commit = async () =>
    send(Object.fromEntries(layers.map((each, n) => [panels[n].name, marksOf(each.shown())])));
  const layers = first.map((_, n) => pendingStrokes(commit, () => panels[n].pencil, draw));
  const layer = () => layers[which.chosen];
  const gapsIn = (/** @type {number} */ n) =>
    CELLS.filter((cell) => !panels[n].solid[cell] && !layers[n].shown()[cell]);
  /** Returns the strokes that paint a cell, unless it is solid. @param {Cell} cell @param {Sym | null} symbol */
  const strokes = (cell, symbol) => strokesOf(panels[0].solid[cell] ? [] : [cell], symbol);
  const fillGaps = () => layer().apply(strokesOf(gapsIn(which.chosen), drawnBy(tool.value)));

  /** @type {import("../play/gestures.js").BoardInput} */
  const painting = {
    stroke: () => layer().stroke((cell) => strokes(cell, drawnBy(tool.value))),
    type: (cell, symbol) => layer().apply(strokes(cell, symbol)),
    erasable: (cell) => Boolean(layer().shown()[cell]),
  };
  const picking = tapping((cell) => panels[0].use === "pick" && send({ press: cell }));
  listenToBoard(grid, paints ? painting : picking);
  const unfinished = paints ? first.findIndex((_, n) => gapsIn(n).length) : 0;
  const captions = first.map(({ caption }) => caption);
  which.update(
    areRivals ? [...captions, "All"] : captions,
    unfinished < 0 ? first.length - 1 : unfinished,
  );
  for (const { action, answered } of unsent) {
    const sent = /** @type {Record<string, string>} */ (action.values);
    for (const [n, { name }] of first.entries())
      if (sent[name]) layers[n].apply(/** @type {Strokes} */ (gridOf(sent[name])), () => answered);
  }

  /** Returns how a cell that is not solid looks among rivals. @param {Cell} cell @returns {Appearance} */
  function amongRivals(cell) {
    const says = panels.map((it) => `${it.caption}: ${it.pencil[cell] ?? "blank"}`).join(", ");
    const shown = panels[which.chosen] ? [panels[which.chosen]] : panels;
    const symbols = [...new Set(shown.flatMap(({ pencil }) => pencil[cell] ?? []))];
    return symbols.length > 1 ? { rivals: symbols, says } : { symbol: symbols[0], says };
  }

  /** Returns how a cell that is not solid looks in one panel. @param {Cell} cell @returns {Appearance} */
  function alone(cell) {
    const symbol = layer().shown()[cell];
    return { symbol, says: symbol ? `pencilled ${symbol}` : "blank" };
  }

  function draw() {
    const { caption, solid, ringed, figures, use } = panels[which.chosen] ?? panels[0];
    grid.el.setAttribute("aria-label", areRivals ? captions.join(", ") : caption);
    grid.el.setAttribute("aria-readonly", String(use === "look"));
    el.dataset.use = use;
    grid.highlight("p2-hinted", ringed);
    grid.draw((cell) => {
      /** @type {Appearance} */
      const look = solid[cell]
        ? { symbol: solid[cell], says: solid[cell] }
        : { style: "pencil", ...(areRivals ? amongRivals(cell) : alone(cell)) };
      const says = [look.says, figures[cell], ringed.includes(cell) && "ringed"];
      return { ...look, caption: figures[cell], says: says.filter(Boolean).join(", ") };
    });
  }

  return {
    el,
    tools: paints && h("div", { class: "p2-drawing-row" }, tool.el),
    filler: paints && button("Fill gaps", fillGaps),
    /** Returns the index of the panel on show. It is past the last while all are shown. */
    chosen: () => which.chosen,
    /** Shows the panels' new contents. @param {Panel[]} next */
    update(next) {
      panels = next;
      draw();
    },
  };
}
