// Offers to pencil a held hypothesis when the sheet's pencil is empty, because only pencil scores.

import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { hypothesisSentence } from "./picture.js";

/**
 * Returns the latest hypothesis that is standing, or else untested, with cells to pencil.
 * @param {HypothesisView[]} ideas
 */
export function bestOf(ideas) {
  const latest = ideas.filter(({ roles }) => roles.includes("p")).reverse();
  const that = (/** @type {string} */ is) => latest.find(({ status }) => status === is);
  return that("standing") ?? that("untested");
}

/**
 * Makes the offer in a dialog, on the way to handing in.
 * @param {HTMLElement} over
 * @param {HypothesisView} idea
 * @param {() => void} stake
 * @param {() => void} handIn follows either answer
 */
export function offerBeforeHandIn(over, idea, stake, handIn) {
  const question = "Your sheet has no guesses";
  dialog(over, { role: "alertdialog", "aria-label": question }, (close) => {
    const goOn = () => {
      close();
      handIn();
    };
    const stakeFirst = () => {
      stake();
      goOn();
    };
    return [
      h("h3", { class: "p2-title" }, question),
      h("p", {}, `You still hold hypothesis ${idea.number}. `, hypothesisSentence(idea)),
      h("p", {}, "Only pencilled cells score."),
      button(`Pencil hypothesis ${idea.number}`, stakeFirst, { primary: true }),
      h(
        "div",
        { class: "p2-buttons" },
        button("Keep playing", close),
        button("Leave it blank", goOn),
      ),
    ];
  });
}
