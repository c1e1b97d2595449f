// How a paper looks, and a list of them.

import { hypothesisPicture, pictureKey } from "../hypotheses/picture.js";
import { button, h } from "../ui/dom.js";
import { keyed, live } from "../ui/live.js";

/** Returns whether a paper is neither hidden, refuted nor retracted. @param {PaperView} paper */
export const isStanding = ({ hidden, status }) =>
  !hidden && status !== "refuted" && status !== "retracted";

/**
 * Returns the lab's own refuted papers, which it has yet to retract or revise.
 * @param {LabView} view
 */
export const refutedPapers = ({ journal, lab }) =>
  journal.papers.filter((p) => p.lab === lab?.number && p.status === "refuted" && !p.hidden);

/** Returns whether a lab may test a paper. @param {LabView} view @param {PaperView} paper */
export const isOpenToTests = ({ journal, lab }, { hidden, status, lab: author }) =>
  !journal.ending && !hidden && status !== "retracted" && author !== lab?.number;

/**
 * Returns the cells of a paper that are worth a lab's test.
 * @param {LabView} view @param {PaperView} paper
 */
export function testableCells(view, paper) {
  const { reach, upcoming, settled } = view.journal;
  const near = isOpenToTests(view, paper) ? [...reach, ...upcoming] : [];
  return near.filter((cell) => paper.predicts.includes(cell) && !settled.includes(cell));
}

/**
 * Returns a paper's claims over the readings that it shows, as a hypothesis is drawn.
 * @param {PaperView} paper @returns {Drawn}
 */
export const paperGrid = ({ claims, shown, roles }) => ({
  grid: [...claims].map((mark, n) => (mark === "." ? shown[n] : mark)).join(""),
  roles,
});

/** Shows a paper's number and status. @param {PaperView} paper */
export const paperHeading = ({ number, status, revised_as, hidden }) =>
  h(
    "span",
    { class: "p2-idea-heading" },
    h("strong", {}, `Paper ${number}`),
    " ",
    h(
      "span",
      { class: `p2-status p2-is-${status}` },
      hidden ? "hidden" : revised_as ? "revised" : status,
    ),
  );

/** Shows a paper's title, if it has one. @param {PaperView} paper */
export const paperTitle = ({ title }) =>
  title && h("span", { class: "p2-note", dir: "auto" }, `“${title}”`);

/**
 * Returns a paper's picture, and the words that go beside it.
 * @param {PaperView} paper @param {string} [truth]
 */
export function abstract(paper, truth) {
  const facts = [
    paper.author,
    paper.held > 0 && `${paper.held}\u00a0held`,
    paper.same_as && `same as paper ${paper.same_as}`,
  ];
  const about = h("span", { class: "p2-soft", dir: "auto" }, facts.filter(Boolean).join(" · "));
  const words = h("span", { class: "p2-abstract" }, paperHeading(paper), paperTitle(paper), about);
  return [hypothesisPicture(paperGrid(paper), truth), words];
}

/**
 * Makes a list of papers, the newest first. Only a paper that has changed is drawn again.
 * @param {(paper: PaperView, truth: string) => import("../ui/dom.js").Child[]} draw
 */
export function paperList(draw) {
  /** @typedef {{key: number, paper: PaperView, truth: string}} Row */
  const list = keyed(h("ul", { class: "p2-papers" }), () =>
    live(h("li"), (/** @type {Row} */ { paper, truth }) => draw(paper, truth)),
  );
  return {
    el: list.el,
    /** @param {PaperView[]} papers @param {string} truth after the reveal, the pattern's marks */
    update: (papers, truth) =>
      list.update(papers.map((paper) => ({ key: paper.number, paper, truth })).reverse()),
  };
}

/** Makes the key to a list's pictures. */
export function papersKey() {
  const key = live(h("div"), (/** @type {string} */ roles) => [
    pictureKey([{ roles }], "already seen"),
  ]);
  return {
    el: key.el,
    /** Shows the styles that these papers use. @param {PaperView[]} papers */
    update: (papers) =>
      key.update([...new Set(papers.map(({ roles }) => roles).join(""))].sort().join("")),
  };
}

/**
 * Makes a button that shows a paper's abstract and opens it.
 * @param {PaperView} paper @param {string} truth @param {() => void} open
 */
export function paperButton(paper, truth, open) {
  const el = button("", open);
  el.dataset.paper = `${paper.number}`;
  el.append(...abstract(paper, truth));
  return el;
}
