// The hypotheses that a scientist holds, side by side, with rings where two of them disagree.

import { button, enable, fill, h, write } from "../ui/dom.js";
import { keyed, live } from "../ui/live.js";
import { describeCells } from "../ui/words.js";
import {
  hypothesisHeading,
  hypothesisPicture,
  hypothesisSentence,
  pictureKey,
  symbolsOf,
} from "./picture.js";

/**
 * Makes the row of rivals.
 * @param {(idea: HypothesisView) => void} open
 * @param {() => void} changed told when another pair is picked
 */
export function rivalHypotheses(open, changed) {
  /** @type {HypothesisView[]} */
  let held = [];
  /** The numbers of those that are ticked, the latest first. @type {number[]} */
  let ticked = [];
  /** @type {Cell[]} */
  let contested = [];

  /** @typedef {{key: number, idea: HypothesisView, ringed: Cell[], compared: boolean | null}} Shown */
  const cards = keyed(h("ul"), (/** @type {Shown} */ { key: number }) => {
    const face = button("", () => open(held.filter((idea) => idea.number === number)[0]));
    const drawn = live(face, (/** @type {Shown} */ { idea, ringed }) => [
      hypothesisHeading(idea),
      hypothesisPicture(idea, "", ringed),
      hypothesisSentence(idea),
    ]);
    const tick = h("input", { type: "checkbox", "aria-label": `Compare hypothesis ${number}` });
    const label = h("label", {}, tick, "Compare");
    tick.addEventListener("change", () => {
      const others = pair().filter((each) => each !== number);
      ticked = tick.checked ? [number, ...others].slice(0, 2) : others;
      draw();
      changed();
    });
    return {
      el: h("li", {}, face, label),
      update(shown) {
        drawn.update(shown);
        enable(face, !shown.idea.unsent);
        label.hidden = shown.compared === null;
        tick.checked = Boolean(shown.compared);
      },
    };
  });
  const verdict = h("p", { role: "status" });
  const legend = h("div");
  const el = h(
    "section",
    { class: "p2-rivals", "aria-label": "Your hypotheses" },
    cards.el,
    verdict,
    legend,
  );

  /** Returns the numbers to compare: those ticked, or else the latest two that are not refuted. */
  function pair() {
    const chosen = ticked.filter((number) => held.some((idea) => idea.number === number));
    const alive = held.filter(({ status }) => status !== "refuted").map(({ number }) => number);
    return chosen.length ? chosen : alive.slice(0, 2);
  }

  function draw() {
    const compared = held.filter(({ number }) => pair().includes(number));
    const [newer, older] = compared.map((idea) => symbolsOf(idea));
    contested = older ? Object.keys(newer).filter((c) => older[c] && older[c] !== newer[c]) : [];
    cards.update(
      held.map((idea) => ({
        key: idea.number,
        idea,
        ringed: compared.includes(idea) ? contested : [],
        compared: held.length > 2 ? compared.includes(idea) : null,
      })),
    );
    const both = older && `Hypotheses ${compared[1].number} and ${compared[0].number}`;
    const apart = contested.length
      ? `${both} disagree in the ringed cells (${describeCells(contested)}). A query there decides.`
      : `${both} do not disagree in any cell that is left.`;
    write(verdict, older ? apart : (compared[0] ?? held[0]).verdict);
    el.classList.toggle("p2-lone", held.length === 1);
    fill(legend, pictureKey(held));
  }

  let drawn = "";
  return {
    el,
    contested: () => contested,
    /** Shows those of the hypotheses that are still held. @param {HypothesisView[]} ideas */
    update(ideas) {
      const news = JSON.stringify(ideas);
      if (news === drawn) return;
      const before = held[0]?.number;
      drawn = news;
      held = ideas.filter(({ status }) => !["revised", "abandoned"].includes(status)).reverse();
      el.hidden = !held.length;
      contested = [];
      if (held[0]?.number !== before) ticked = [];
      if (held.length) draw();
    },
  };
}
