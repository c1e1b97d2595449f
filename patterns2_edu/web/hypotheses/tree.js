// Hypotheses as a family tree: each sentence, what ended it, the reason given, and what came next.

import { marksOf } from "../play/miniature.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { hypothesisHeading, hypothesisPicture, hypothesisSentence, pictureKey } from "./picture.js";

/** Returns what became of a hypothesis, a paragraph for each thing. @param {HypothesisView} idea */
export const storyOf = ({ verdict, decisions, remark, truth }) =>
  [verdict, ...decisions.map(({ text }) => text), remark, truth]
    .filter(Boolean)
    .map((line) => h("p", {}, line));

/**
 * Draws the tree, with its key.
 * @param {HypothesisView[]} ideas @param {string} [truth] the pattern's marks, after the reveal
 */
export function familyTree(ideas, truth) {
  /**
   * Draws the revisions of one hypothesis, or with null the first ideas.
   * @param {number | null} parent @returns {HTMLElement | false}
   */
  function branch(parent) {
    const children = ideas.filter((idea) => idea.parent === parent).map(leaf);
    return children.length > 0 && h("ol", {}, ...children);
  }
  /** Draws one hypothesis, and its revisions under it. @param {HypothesisView} idea */
  function leaf(idea) {
    const words = h("div", {}, hypothesisHeading(idea), hypothesisSentence(idea), ...storyOf(idea));
    return h("li", {}, h("div", {}, hypothesisPicture(idea, truth), words), branch(idea.number));
  }
  return h("div", { class: "p2-tree" }, branch(null), pictureKey(ideas));
}

/**
 * Makes a sheet's tree. In play it is folded away, and is there only once a hypothesis has ended.
 * @param {HTMLElement[]} below
 */
export function foldedTree(...below) {
  const tree = live(h("div"), (/** @type {[HypothesisView[], string]} */ [ideas, truth]) => [
    ideas.length > 0 && familyTree(ideas, truth),
  ]);
  const el = h(
    "details",
    { class: "p2-ideas-story" },
    h("summary", {}, "The story of the ideas"),
    tree.el,
    ...below,
  );
  /** @type {SheetView} */
  let view;
  const draw = () =>
    el.open &&
    tree.update([view.hypotheses, view.reveal ? marksOf(view.reveal.master.pattern) : ""]);
  el.addEventListener("toggle", draw);
  let wasPlaying = true;
  return {
    el,
    /**
     * Shows a sheet's hypotheses, and unfolds them when play ends.
     * @param {SheetView} next @param {boolean} playing
     */
    update(next, playing) {
      view = next;
      el.hidden = !view.hypotheses.some(({ decisions }) => !playing || decisions.length);
      if (playing !== wasPlaying) el.open = !playing;
      wasPlaying = playing;
      draw();
    },
  };
}
