// The pages of a lab's Lab book: the journal, what the class believes, credit, and how to play.

import { h, write } from "../ui/dom.js";
import { openLabBook } from "../ui/lab_book.js";
import { live, segments } from "../ui/live.js";
import { listing, signed } from "../ui/words.js";
import { consensusBoard, leadingLabs, newsList, truthOf } from "./consensus.js";
import { isStanding, paperButton, paperList, papersKey } from "./papers.js";

const FILTERS = { standing: "Standing", ours: "Ours", all: "All" };
const MOVES = [
  "Query a cell. Only your lab sees the answer, until you publish it.",
  "Write a paper: your rule in words, and a grid that predicts cells nobody has seen.",
  "Test another lab's paper. That costs a query, and everyone sees the answer.",
  "If a test refutes your paper, revise it or retract it.",
  "Better instruments bring more cells within reach, and more queries.",
];

/** Makes the pages, which follow the conference while they are open. @param {import("./lab.js").Lab} lab */
export function labPages({ screen, view, read }) {
  let close = () => {};
  let lastRead = 0;
  const filter = segments("Which papers", FILTERS, update);
  const list = paperList((paper, truth) => [
    paperButton(paper, truth, () => {
      lastRead = paper.number;
      close();
      read(paper.number, true);
    }),
  ]);
  const [empty, key] = [h("p", { class: "p2-soft" }), papersKey()];
  const [goal, consensus, news] = [h("p"), consensusBoard(), live(h("div"), newsIn)];
  const credit = live(h("div", { class: "p2-stack" }), creditTable);
  const rules = live(h("div", { class: "p2-stack" }), howToPlay);

  function drawJournal() {
    const { journal, lab } = view();
    const isOurs = (/** @type {PaperView} */ paper) => paper.lab === lab.number;
    const isShown = (/** @type {PaperView} */ paper) => !paper.hidden;
    const papers = journal.papers
      .filter({ standing: isStanding, ours: isOurs, all: isShown }[filter.value])
      .map((paper) => (isOurs(paper) ? { ...paper, title: lab.titles[paper.number] } : paper));
    list.update(papers, truthOf(journal));
    key.update(papers);
    write(empty, "No papers here yet. Yours could be the first.");
    empty.hidden = papers.length > 0;
  }

  function drawClass() {
    const { journal } = view();
    write(goal, journal.goal);
    consensus.update(journal);
    news.update(journal.news);
  }

  const pages = [
    { title: "Journal", parts: [filter.el, key.el, empty, list.el], draw: drawJournal },
    { title: "The class", parts: [goal, consensus.el, news.el], draw: drawClass },
    {
      title: "Credit",
      parts: [credit.el],
      draw: () => credit.update([view().journal.lines, view().lab.credit, view().journal.ending]),
    },
    {
      title: "How to play",
      parts: [rules.el],
      draw: () => rules.update([view().journal.goal, view().journal.terms, view().lab.members]),
    },
  ];

  /** Redraws the page that is open, if one is. */
  function update() {
    for (const { parts, draw } of pages) if (parts[0].isConnected) draw();
  }

  return {
    update,
    close: () => close(),
    /** Opens the book at a page. The journal opens at the paper that was last read. @param {string} title */
    open(title) {
      openLabBook(screen.el, title);
      const paper = list.el.querySelector(`[data-paper="${lastRead}"]`);
      if (paper instanceof HTMLElement) paper.focus();
      lastRead = 0;
    },
    /** @returns {import("../ui/lab_book.js").Page[]} */
    all: () =>
      pages.map(({ title, parts, draw }, order) => ({
        title,
        order,
        content(closeBook) {
          close = closeBook;
          draw();
          return parts;
        },
      })),
  };
}

/** @param {string[]} news */
const newsIn = (news) => [newsList(news)];

/**
 * Shows how the lab has earned its credit, and at the end which labs earned the most.
 * @param {[JournalView["lines"], number[], Ending | null]} credit
 */
function creditTable([lines, points, ending]) {
  const total = points.reduce((sum, each) => sum + each, 0);
  const rows = lines.map(([name, words], n) =>
    h(
      "li",
      {},
      h("div", {}, h("b", {}, name), h("p", { class: "p2-soft" }, words)),
      h("b", {}, signed(points[n])),
    ),
  );
  return [
    h("p", { class: "p2-winner" }, `Your lab's credit: ${signed(total)}`),
    h("ul", { class: "p2-credit" }, ...rows),
    ending && leadingLabs(ending),
  ];
}

/** Shows the goal and the moves. @param {[string, string, string[]]} about */
const howToPlay = ([goal, terms, members]) => [
  h("p", { class: "p2-lead" }, goal),
  ...MOVES.map((move) => h("p", {}, move)),
  terms && h("p", {}, terms),
  members.length > 1 && h("p", { dir: "auto" }, `Your lab is ${listing(members)}.`),
  h("p", { class: "p2-soft" }, "This is our own variant of Sid Sackson's Patterns II."),
];
