// The small boards on a lesson's card: to look at, to pick a cell from, or to paint.

import { board } from "../board.js";
import { CELLS, strokesOf } from "../cells.js";
import { choices, symbolChoices } from "../choices.js";
import { button, h, write } from "../dom.js";
import { listen } from "../gestures.js";
import { ink } from "../ink.js";
import { SYMBOLS } from "../symbols.js";

/**
 * @param {Panel[]} first
 * @param {(values: Record<string, string>) => Promise<unknown>} send
 */
export function panels(first, send) {
  let shown = first;
  const tool = choices("Symbol", symbolChoices("pencil"), () => {});
  const chosen = () => (tool.value === "rubber" ? null : tool.value);
  const boards = first.map(({ caption, use }, n) => {
    const grid = board(caption);
    const title = h("h3", { class: "p2-caption-over" });
    const wet = ink(() => send(painted()), draw);
    /** @param {Cell[]} cells @param {Sym | null} symbol */
    const strokes = (cells, symbol) =>
      strokesOf(
        cells.filter((c) => !shown[n].solid[c]),
        symbol,
      );
    const pencil = () => wet.over(shown[n].pencil);
    /** @type {Record<Panel["use"], import("../gestures.js").Hand | undefined>} */
    const hands = {
      look: undefined,
      pick: {
        stroke: (cell) => ({ over() {}, end: () => cell && send({ press: cell }) }),
        type() {},
        erasable: () => false,
        keys: {},
      },
      paint: {
        stroke: () => wet.stroke((cell) => strokes([cell], chosen())),
        type: (cell, symbol) => wet.dab(strokes([cell], symbol)),
        erasable: (cell) => Boolean(pencil()[cell]),
        keys: {},
      },
    };
    listen(grid, hands[use]);
    grid.el.setAttribute("aria-readonly", String(use === "look"));
    const gaps = () => CELLS.filter((cell) => !pencil()[cell]);
    const filler = use === "paint" && button("Fill gaps", () => wet.dab(strokes(gaps(), chosen())));
    return { grid, title, pencil, el: h("div", { class: "p2-stack" }, title, grid.el, filler) };
  });

  const painted = () =>
    Object.fromEntries(
      boards.map(({ pencil }, n) => {
        const grid = pencil();
        return [shown[n].name, CELLS.map((c) => (grid[c] ? SYMBOLS[grid[c]].mark : ".")).join("")];
      }),
    );

  function draw() {
    boards.forEach(({ grid, title, pencil }, n) => {
      const [{ caption, solid, ringed }, guesses] = [shown[n], pencil()];
      write(title, caption);
      grid.el.setAttribute("aria-label", caption);
      grid.highlight("p2-hinted", ringed);
      grid.draw((cell) => {
        const says = solid[cell] ?? (guesses[cell] ? `pencilled ${guesses[cell]}` : "blank");
        return {
          symbol: solid[cell] ?? guesses[cell],
          style: solid[cell] ? "solid" : "pencil",
          says: ringed.includes(cell) ? `${says}, ringed` : says,
        };
      });
    });
  }

  return {
    el: h("div", { class: "p2-panels" }, ...boards.map(({ el }) => el)),
    tool: first.some(({ use }) => use === "paint") && tool.el,
    /** @param {Panel[]} next */
    update(next) {
      shown = next;
      draw();
    },
  };
}
