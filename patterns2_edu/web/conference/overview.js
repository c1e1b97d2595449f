// The conference as everyone sees it: on the projector, or under a `p2.Conference` in a notebook.

import { button, fill, h, write } from "../ui/dom.js";
import { addPages, openLabBook } from "../ui/lab_book.js";
import { live } from "../ui/live.js";
import { makeScreen } from "../ui/screen.js";
import { count } from "../ui/words.js";
import { chairButtons } from "./chair_buttons.js";
import {
  consensusBoard,
  endingFacts,
  endingSummary,
  leadingLabs,
  newsList,
  truthOf,
} from "./consensus.js";
import { abstract, isStanding, paperList, papersKey } from "./papers.js";

const MAX_PROJECTED = 3;

/** Says how many papers there are, and how many still stand. @param {JournalView} journal */
export function paperCount({ papers }) {
  const all = papers.filter(({ hidden }) => !hidden);
  return `${count(all.length, "paper", "papers")}, ${all.filter(isStanding).length} standing`;
}

/** Makes a list of papers with nothing to press. */
const abstracts = () => paperList((paper, truth) => [h("div", {}, ...abstract(paper, truth))]);

/** Returns the best-tested rivals, and the newest paper. @param {JournalView} journal */
function leadingPapers({ papers }) {
  const original = papers.filter((paper) => isStanding(paper) && !paper.same_as).reverse();
  const best = [...original].sort((one, other) => other.held - one.held);
  return [...new Set([...best.slice(0, 2), ...original])].slice(0, MAX_PROJECTED).reverse();
}

/** Makes the projector's words on how a conference ended. */
const projectedEnding = () =>
  live(h("section", { class: "p2-hall-ending" }), (/** @type {Ending | null} */ ending) =>
    ending ? [...endingSummary(ending), leadingLabs(ending)] : [],
  );

/**
 * Makes the projector's scene: the consensus, with the news and the leading papers or the ending.
 * @returns {Component<ConferenceProjectorView>}
 */
export function conferenceScene() {
  const [consensus, ending, list] = [consensusBoard(), projectedEnding(), abstracts()];
  const [caption, heading, goal] = [h("h2"), h("h2"), h("p", { class: "p2-winner" })];
  const news = live(h("div", { class: "p2-hall-news" }), (/** @type {string[]} */ lines) => [
    newsList(lines),
  ]);
  const key = papersKey();
  const journalPart = h("section", {}, heading, goal, list.el, key.el, news.el);
  const belief = h("section", {}, caption, consensus.el);
  return {
    el: h("div", { class: "p2-scene p2-hall" }, belief, journalPart, ending.el),
    update({ journal, labs }) {
      const papers = leadingPapers(journal);
      consensus.update(journal);
      write(caption, truthOf(journal) ? "What Nature hid" : "What the class believes");
      write(heading, `The journal: ${paperCount(journal)} · ${count(labs, "lab", "labs")}`);
      write(goal, journal.goal);
      list.update(papers, "");
      key.update(papers);
      news.update(journal.news.slice(0, 2));
      ending.update(journal.ending);
      [goal.hidden, list.el.hidden] = [papers.length > 0, !papers.length];
      [journalPart.hidden, ending.el.hidden] = [Boolean(journal.ending), !journal.ending];
    },
    destroy() {},
  };
}

/**
 * Makes the projector's scene for a reveal by itself, over whatever the room has gone on to.
 * @returns {Component<JournalView>}
 */
export function revealScene() {
  const scene = conferenceScene();
  return { ...scene, update: (journal) => scene.update({ journal, labs: 0 }) };
}

/**
 * Makes the notebook's widget, which has the whole journal in its Lab book.
 * @param {Send} send @returns {Component<ChairView>}
 */
export function conferenceWidget(send) {
  const screen = makeScreen("meeting", send);
  const [consensus, chair] = [consensusBoard(), chairButtons(screen)];
  const [list, key, size] = [abstracts(), papersKey(), h("p")];
  const happenings = live(
    h("div", { class: "p2-stack" }),
    (/** @type {[Ending | null, string[]]} */ [ending, news]) =>
      ending ? [...endingFacts(ending), leadingLabs(ending)] : [newsList(news)],
  );
  const terms = h("p", { class: "p2-soft" });
  const read = button("Journal", () => openLabBook(screen.el, "Journal"));
  addPages(screen.el, () => [{ title: "Journal", order: 0, content: () => [key.el, list.el] }]);
  fill(screen.corner, size);
  fill(screen.main, consensus.el);
  fill(screen.side, happenings.el, terms);
  fill(screen.buttons, read, ...chair.el.children);
  screen.head("The conference", "");
  return {
    el: screen.el,
    update({ journal, labs }) {
      write(size, `${count(labs.length, "lab", "labs")} · ${paperCount(journal)}`);
      write(terms, journal.terms);
      screen.prompt(journal.ending?.headline ?? journal.goal);
      consensus.update(journal);
      happenings.update([journal.ending, journal.news]);
      chair.update(journal, false);
      list.update(journal.papers, truthOf(journal));
      key.update(journal.papers);
      read.hidden = !journal.papers.length;
    },
    destroy() {},
  };
}
