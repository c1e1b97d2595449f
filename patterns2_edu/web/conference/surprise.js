// A lab's surprise: one of its papers has failed, and it must choose what to do about that.

import { symbolsOf } from "../hypotheses/picture.js";
import { listenToBoard } from "../play/gestures.js";
import { button, h, write } from "../ui/dom.js";
import { storedValue } from "../ui/storage.js";
import { count, shortened } from "../ui/words.js";
import { keyedBoard } from "./keyed_board.js";
import { paperGrid, refutedPapers } from "./papers.js";

/**
 * Makes the scene, which is due until each refuted paper is revised, retracted or put off.
 * @param {import("./lab.js").Lab} lab @param {string} ownerKey
 */
export function labSurprise({ view, redraw, write: revise, retract }, ownerKey) {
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
    button("Revise", () => revise(waiting()[0])),
    button("Retract", () => retract(waiting()[0])),
  ];
  for (const each of buttons) each.classList.add("p2-fate");
  const told = h("p");
  const header = h(
    "header",
    {},
    h("h3", { class: "p2-title" }, "A surprise!"),
    button("Later", later, { quiet: true }),
  );
  const tools = [h("div", { class: "p2-setback" }, header, told)];

  return {
    isDue: () => waiting().length > 0,
    pages: () => [],
    /** @returns {import("./lab.js").Scene} */
    draw() {
      const [[paper], { known, titles }] = [waiting(), view().lab];
      const [claims, failed] = ["pfhx", "x"].map((roles) => symbolsOf(paperGrid(paper), roles));
      const cells = count(Object.keys(failed).length, "cell", "cells");
      write(told, `Your paper ${paper.number} failed in ${cells}. What now?`);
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
      const prompt = titles[paper.number] ? `“${shortened(titles[paper.number])}”` : "";
      return { kind: "surprise", prompt, board: board.el, tools, buttons };
    },
  };
}
