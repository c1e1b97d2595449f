// A lab's screen at a conference: its own board, the journal, and what the class believes.

import { fill, h, keepingFocus, write } from "../ui/dom.js";
import { draftTexts } from "../ui/draft_texts.js";
import { makeFrame } from "../ui/frame.js";
import { live, segments, slot } from "../ui/live.js";
import { count, listing, plural, signed } from "../ui/words.js";
import { chairButtons } from "./chair_buttons.js";
import { chooseLabScreen } from "./choose_lab.js";
import { consensusBoard, endingSummary, newsList, truthOf, waveClock } from "./consensus.js";
import { labBoard } from "./lab_board.js";
import { openPaper } from "./paper_dialog.js";
import { isStanding, paperButton, paperList, refutedPapers } from "./papers.js";

const TABS = { board: "Our lab", journal: "Journal", consensus: "The class" };
const FILTERS = { standing: "Standing", ours: "Ours", all: "All" };

/**
 * Makes a student's screen at a conference: the lab, or the choice of one.
 * @param {Send} send
 * @param {string} [ownerKey] tells this seat from any other
 * @returns {Component<LabView>}
 */
export function labScreen(send, ownerKey = "") {
  const stage = slot();
  return {
    el: stage.el,
    update(view) {
      const { journal, lab } = view;
      const name = `${ownerKey} ${journal.conference} ${lab?.name}`;
      if (lab) stage.show(name, () => inLab(send, name), { ...view, lab });
      else stage.show("choosing", () => chooseLabScreen(send), view);
    },
    destroy: stage.destroy,
  };
}

/**
 * Makes the lab's three pages.
 * @param {Send} send @param {string} ownerKey @returns {Component<LabView & {lab: OwnLab}>}
 */
function inLab(send, ownerKey) {
  /** @type {LabView & {lab: OwnLab}} */
  let view;
  /** @type {ReturnType<typeof openPaper> | null} */
  let paperDialog = null;
  const frame = makeFrame("lab", send);
  const tabs = segments("Page", TABS, () => showTab(tabs.value));
  const filter = segments("Which papers", FILTERS, draw);
  const [timer, queriesLeft] = [waveClock(send), h("p", { class: "p2-stake" })];
  const drafts = draftTexts(
    ownerKey,
    (boxes) => send({ type: "jot in lab", conference: view.journal.conference, boxes }),
    () => view.jottings,
  );
  const own = labBoard(frame, ownerKey, drafts, () => view, {
    retract,
    read: () => showTab("journal"),
    redraw: draw,
  });
  const list = paperList((paper, truth) => [paperButton(paper, truth, () => read(paper.number))]);
  const empty = h("p", { class: "p2-soft" });
  const [consensus, chair] = [consensusBoard(), chairButtons(frame, "")];
  const classSummary = live(h("div", { class: "p2-stack" }), aboutTheClass);
  const pages = {
    board: own.el,
    journal: h("div", { class: "p2-stack p2-journal" }, filter.el, empty, list.el),
    consensus: h(
      "div",
      { class: "p2-body" },
      h("div", { class: "p2-main" }, consensus.el),
      h("div", { class: "p2-side" }, chair.el, classSummary.el),
    ),
  };
  fill(frame.corner, queriesLeft, timer.el);
  frame.replaceBody(h("div", {}, tabs.el, ...Object.values(pages)));

  /** Turns to a page. @param {keyof typeof TABS} tab */
  function showTab(tab) {
    tabs.value = tab;
    frame.refuse(null);
    if (tab === "board") own.side.prepend(frame.notice);
    else pages[tab].before(frame.notice);
    draw();
  }

  /** Retracts a paper, after a warning. @param {PaperView} paper */
  function retract({ number }) {
    const detail = "It stays in the journal, marked as retracted. It keeps what it has earned.";
    const words = { question: `Retract paper ${number}?`, detail, yes: "Yes, retract", no: "No" };
    const action = { type: "retract", conference: view.journal.conference, paper: number };
    frame.confirm(words, () => frame.ask(action));
  }

  /** Opens the paper editor on a published paper. @param {PaperView} paper */
  function startFrom(paper) {
    showTab("board");
    own.begin(paper);
  }

  /** Opens a paper in a dialog. @param {number} number */
  function read(number) {
    const { conference } = view.journal;
    /** @type {import("./paper_dialog.js").PaperActions} */
    const actions = {
      test: (cell, check) => send({ type: "replicate", conference, paper: number, cell, check }),
      startFrom,
      retract,
    };
    paperDialog = openPaper(frame.el, number, actions, () => {
      paperDialog = null;
    });
    paperDialog.update(view);
  }

  function drawJournal() {
    const { journal, lab } = view;
    const isOurs = (/** @type {PaperView} */ paper) => paper.lab === lab.number;
    const wanted = {
      standing: isStanding,
      ours: isOurs,
      all: (/** @type {PaperView} */ p) => !p.hidden,
    };
    const papers = journal.papers
      .filter(wanted[filter.value])
      .map((paper) => (isOurs(paper) ? { ...paper, title: lab.titles[paper.number] } : paper));
    list.update(papers, truthOf(journal));
    write(empty, papers.length ? "" : "No papers here yet. Yours could be the first.");
  }

  function draw() {
    keepingFocus(frame.el, () => {
      const { journal, lab } = view;
      const team = lab.members.length > 1 ? `${listing(lab.members)} · ` : "";
      frame.head(lab.name === "You" ? "Your lab" : `Lab: ${lab.name}`, team + journal.terms);
      fill(queriesLeft, h("strong", {}, `${lab.left}`), ` ${plural(lab.left, "query", "queries")}`);
      queriesLeft.hidden = Boolean(journal.ending);
      timer.update(journal, view.paused);
      for (const [tab, page] of Object.entries(pages)) page.hidden = tab !== tabs.value;
      if (tabs.value === "board") own.draw();
      if (tabs.value === "journal") drawJournal();
      if (tabs.value === "consensus") {
        consensus.update(journal);
        classSummary.update({
          journal: { ...journal, papers: [], seconds_left: 0 },
          credit: lab.credit,
        });
        chair.update(journal, false);
        chair.el.hidden = !view.chairs || !journal.ending;
      }
      tabs.el.classList.toggle("p2-has-news", refutedPapers(view).length > 0 && !journal.ending);
      paperDialog?.update(view);
    });
  }

  return {
    el: frame.el,
    update(next) {
      const before = view;
      view = next;
      const { ending } = view.journal;
      if (!before) {
        const waiting = send.unsent?.().find(({ action }) => action.type === "publish");
        waiting?.answered.then((refusal) => refusal || own.published());
        return showTab(ending ? "consensus" : "board");
      }
      if (ending && ending.verdict !== before.journal.ending?.verdict) {
        paperDialog?.close();
        frame.say(ending.verdict);
        return showTab("consensus");
      }
      if (refutedPapers(view).length > refutedPapers(before).length)
        frame.say("A surprise! A paper of yours is refuted.");
      else if (view.journal.wave > before.journal.wave)
        frame.say(`Better instruments! You have ${count(view.lab.left, "query", "queries")}.`);
      draw();
    },
    destroy() {
      timer.stop();
      drafts.destroy();
    },
  };
}

/**
 * Returns the goal and the news, or the ending, and then the lab's credit.
 * @param {{journal: JournalView, credit: number[]}} view
 */
function aboutTheClass({ journal, credit }) {
  const total = credit.reduce((sum, points) => sum + points, 0);
  const rows = journal.lines.map(([name, words], n) =>
    h("li", {}, h("span", {}, h("b", {}, `${name}. `), words), h("b", {}, signed(credit[n]))),
  );
  return [
    ...(journal.ending
      ? endingSummary(journal.ending)
      : [h("p", {}, journal.goal), newsList(journal, 3)]),
    h("h3", { class: "p2-lead" }, `Your lab's credit: ${signed(total)}`),
    h("ul", { class: "p2-credit" }, ...rows),
  ];
}
