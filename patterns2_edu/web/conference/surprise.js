// A lab's surprise: one of its papers has failed, and it must choose what to do about that.

import { symbolsOf } from "../hypotheses/picture.js";
import { listenToBoard } from "../play/gestures.js";
import { button, h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { storedValue } from "../ui/storage.js";
import { describeCells } from "../ui/words.js";
import { keyedBoard } from "./keyed_board.js";
import { paperGrid, refutedPapers } from "./papers.js";

/**
 * Makes the scene, which is due until each refuted paper is revised, retracted or put off.
 * @param {import("./lab.js").Lab} lab @param {string} ownerKey
 */
export function labSurprise({ view, redraw, write, retract }, ownerKey) {
  /** @type {Stored<number[]>} */
  const stored = storedValue(`papers put off ${ownerKey}`);
  const putOff = stored.read() ?? [];
  const waiting = () => refutedPapers(view()).filter(({ number }) => !putOff.includes(number));
  const board = keyedBoard("Your refuted paper");
  listenToBoard(board.grid);
  function later() {
    putOff.push(waiting()[0].number);
    stored.write(putOff);
    redraw();
  }
  const buttons = [
    button("Revise", () => write(waiting()[0])),
    button("Retract", () => retract(waiting()[0])),
    button("Later", later, { quiet: true }),
  ];
  const told = live(h("div"), (/** @type {[number, Cell[]]} */ [number, failed]) => [
    h("h3", { class: "p2-title" }, "A surprise!"),
    h(
      "p",
      {},
      `Your paper ${number} failed at ${describeCells(failed)}. What will you do with it?`,
    ),
  ]);

  return {
    isDue: () => waiting().length > 0,
    pages: () => [],
    /** @returns {import("./lab.js").Scene} */
    draw() {
      const [[paper], { known }] = [waiting(), view().lab];
      const [claims, failed] = ["pfhx", "x"].map((roles) => symbolsOf(paperGrid(paper), roles));
      told.update([paper.number, Object.keys(failed)]);
      /** @type {(cell: Cell) => import("./keyed_board.js").Look} */
      const lookOf = (cell) => {
        const [symbol, claim] = [known[cell], claims[cell]];
        if (failed[cell]) {
          const says = symbol ?? "the readings disagree";
          return { symbol, surprise: claim, says, styles: ["surprise"] };
        }
        if (symbol) return { symbol, painted: true, says: symbol, styles: [] };
        const says = claim ? `predicted ${claim}` : "blank";
        return { symbol: claim, style: "pencil", says, styles: [claim && "predicted"] };
      };
      board.draw(lookOf, { readOnly: true });
      return { kind: "surprise", prompt: "", board: board.el, tools: [told.el], buttons };
    },
  };
}
