// Hypotheses as a family tree: each sentence, what ended it, the reason given, and what came next.

import { marksOf } from "../play/miniature.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { hypothesisHeading, hypothesisPicture, hypothesisSentence, pictureKey } from "./picture.js";

/** Returns what became of a hypothesis, a paragraph for each thing. @param {HypothesisView} idea */
const storyOf = ({ verdict, decisions, remark, truth }) =>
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

/** Makes the tree of a sheet that is being watched. It can be folded away. */
export function foldedTree() {
  const tree = live(h("div"), (/** @type {[HypothesisView[], string]} */ [ideas, truth]) => [
    familyTree(ideas, truth),
  ]);
  const summary = h("summary", {}, "The story of the ideas");
  const el = h("details", { class: "p2-ideas-story", open: "" }, summary, tree.el);
  return {
    el,
    /** Shows a sheet's hypotheses. @param {SheetView} view */
    update({ hypotheses, reveal }) {
      el.hidden = !hypotheses.length;
      tree.update([hypotheses, reveal ? marksOf(reveal.master.pattern) : ""]);
    },
  };
}
