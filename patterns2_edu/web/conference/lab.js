// A lab's screen at a conference: its own board, the journal, and what the class believes.

import { fill, h, keepingFocus, write } from "../ui/dom.js";
import { jottings } from "../ui/draft_texts.js";
import { makeFrame } from "../ui/frame.js";
import { live, segments, slot } from "../ui/live.js";
import { count, listing, signed } from "../ui/words.js";
import { chairButtons } from "./chair_buttons.js";
import { choosing } from "./choose_lab.js";
import { consensusBoard, newsList, theEnd, truthOf, waveClock } from "./consensus.js";
import { bench } from "./lab_board.js";
import { openPaper } from "./paper_dialog.js";
import { fallen, paperButton, paperList, stands } from "./papers.js";

const TABS = { bench: "Our lab", journal: "Journal", belief: "The class" };
const SHELVES = { standing: "Standing", ours: "Ours", all: "All" };

/** @param {Send} send @param {string} [whose] tells her seat from any other @returns {Component<LabView>} */
export function labScreen(send, whose = "") {
  const stage = slot();
  return {
    el: stage.el,
    update(view) {
      const { journal, lab } = view;
      const name = `${whose} ${journal.conference} ${lab?.name}`;
      if (lab) stage.show(name, () => inLab(send, name), { ...view, lab });
      else stage.show("choosing", () => choosing(send), view);
    },
    destroy: stage.destroy,
  };
}

/** @param {Send} send @param {string} whose @returns {Component<LabView & {lab: OwnLab}>} */
function inLab(send, whose) {
  /** @type {LabView & {lab: OwnLab}} */
  let view;
  /** @type {ReturnType<typeof openPaper> | null} */
  let reading = null;
  const frame = makeFrame("lab", send);
  const tabs = segments("Page", TABS, () => go(tabs.value));
  const shelf = segments("Which papers", SHELVES, draw);
  const [timer, purse] = [waveClock(send), h("p", { class: "p2-stake" })];
  const jots = jottings(
    whose,
    (boxes) => send({ type: "jot in lab", conference: view.journal.conference, boxes }),
    () => view.jottings,
  );
  const own = bench(frame, whose, jots, () => view, {
    retract,
    read: () => go("journal"),
    redraw: draw,
  });
  const list = paperList((paper, truth) => [paperButton(paper, truth, () => read(paper.number))]);
  const empty = h("p", { class: "p2-soft" });
  const [belief, chair] = [consensusBoard(), chairButtons(frame, "")];
  const told = live(h("div", { class: "p2-stack" }), aboutTheClass);
  const pages = {
    bench: own.el,
    journal: h("div", { class: "p2-stack p2-journal" }, shelf.el, empty, list.el),
    belief: h(
      "div",
      { class: "p2-body" },
      h("div", { class: "p2-main" }, belief.el),
      h("div", { class: "p2-side" }, chair.el, told.el),
    ),
  };
  fill(frame.corner, purse, timer.el);
  frame.replaceBody(h("div", {}, tabs.el, ...Object.values(pages)));

  /** @param {keyof typeof TABS} tab */
  function go(tab) {
    tabs.value = tab;
    frame.refuse(null);
    if (tab === "bench") own.side.prepend(frame.notice);
    else pages[tab].before(frame.notice);
    draw();
  }

  /** @param {PaperView} paper */
  function retract({ number }) {
    const detail = "It stays in the journal, marked as retracted. It keeps what it has earned.";
    const words = { question: `Retract paper ${number}?`, detail, yes: "Yes, retract", no: "No" };
    const action = { type: "retract", conference: view.journal.conference, paper: number };
    frame.confirm(words, () => frame.ask(action));
  }

  /** @param {PaperView} paper */
  function startFrom(paper) {
    go("bench");
    own.begin(paper);
  }

  /** @param {number} number */
  function read(number) {
    const { conference } = view.journal;
    /** @type {import("./paper_dialog.js").Hands} */
    const hands = {
      test: (cell, check) => send({ type: "replicate", conference, paper: number, cell, check }),
      startFrom,
      retract,
    };
    reading = openPaper(frame.el, number, hands, () => {
      reading = null;
    });
    reading.update(view);
  }

  function drawJournal() {
    const { journal, lab } = view;
    const isOurs = (/** @type {PaperView} */ paper) => paper.lab === lab.number;
    const wanted = {
      standing: stands,
      ours: isOurs,
      all: (/** @type {PaperView} */ p) => !p.hidden,
    };
    const papers = journal.papers
      .filter(wanted[shelf.value])
      .map((paper) => (isOurs(paper) ? { ...paper, title: lab.titles[paper.number] } : paper));
    list.update(papers, truthOf(journal));
    write(empty, papers.length ? "" : "No papers here yet. Yours could be the first.");
  }

  function draw() {
    keepingFocus(frame.el, () => {
      const { journal, lab } = view;
      const team = lab.members.length > 1 ? `${listing(lab.members)} · ` : "";
      frame.head(lab.name === "You" ? "Your lab" : `Lab: ${lab.name}`, team + journal.terms);
      fill(purse, h("strong", {}, `${lab.left}`), lab.left === 1 ? " query" : " queries");
      purse.hidden = Boolean(journal.ending);
      timer.update(journal, view.paused);
      for (const [tab, page] of Object.entries(pages)) page.hidden = tab !== tabs.value;
      if (tabs.value === "bench") own.draw();
      if (tabs.value === "journal") drawJournal();
      if (tabs.value === "belief") {
        belief.update(journal);
        told.update({ journal: { ...journal, papers: [], seconds_left: 0 }, credit: lab.credit });
        chair.update(journal, false);
        chair.el.hidden = !view.chairs || !journal.ending;
      }
      tabs.el.classList.toggle("p2-has-news", fallen(view).length > 0 && !journal.ending);
      reading?.update(view);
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
        return go(ending ? "belief" : "bench");
      }
      if (ending && ending.verdict !== before.journal.ending?.verdict) {
        reading?.close();
        frame.say(ending.verdict);
        return go("belief");
      }
      if (fallen(view).length > fallen(before).length)
        frame.say("A surprise! A paper of yours is refuted.");
      else if (view.journal.wave > before.journal.wave)
        frame.say(`Better instruments! You have ${count(view.lab.left, "query", "queries")}.`);
      draw();
    },
    destroy() {
      timer.stop();
      jots.destroy();
    },
  };
}

/** @param {{journal: JournalView, credit: number[]}} view */
function aboutTheClass({ journal, credit }) {
  const total = credit.reduce((sum, points) => sum + points, 0);
  const rows = journal.lines.map(([name, words], n) =>
    h("li", {}, h("span", {}, h("b", {}, `${name}. `), words), h("b", {}, signed(credit[n]))),
  );
  return [
    ...(journal.ending ? theEnd(journal.ending) : [h("p", {}, journal.goal), newsList(journal, 3)]),
    h("h3", { class: "p2-lead" }, `Your lab's credit: ${signed(total)}`),
    h("ul", { class: "p2-credit" }, ...rows),
  ];
}
