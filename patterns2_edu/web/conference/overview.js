// The conference as everyone sees it: on the projector, or under a `p2.Conference` in a notebook.

import { fill, h, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { live } from "../ui/live.js";
import { count } from "../ui/words.js";
import { chairButtons } from "./chair_buttons.js";
import { consensusBoard, endingSummary, newsList, truthOf } from "./consensus.js";
import { abstract, isStanding, paperList } from "./papers.js";

const MAX_PROJECTED = 4;

/** Says how many papers there are, and how many still stand. @param {JournalView} journal */
export function paperCount({ papers }) {
  const all = papers.filter(({ hidden }) => !hidden);
  return `${count(all.length, "paper", "papers")}, ${all.filter(isStanding).length} standing`;
}

/** Shows the latest news, or how the conference ended. @param {number} most */
const newsOrEnding = (most) =>
  live(h("div", { class: "p2-stack p2-happenings" }), (/** @type {JournalView} */ journal) =>
    journal.ending ? endingSummary(journal.ending) : [newsList(journal, most)],
  );

/** Makes a list of papers with nothing to press. */
const abstracts = () => paperList((paper, truth) => [h("div", {}, ...abstract(paper, truth))]);

/** Returns the best-tested rivals, and the newest papers. @param {JournalView} journal */
function leadingPapers({ papers, ending }) {
  const original = papers.filter((paper) => isStanding(paper) && !paper.same_as).reverse();
  const best = [...original].sort((one, other) => other.held - one.held);
  const chosen = ending ? best.slice(0, 2) : [...best.slice(0, 2), ...original];
  return [...new Set(chosen)].slice(0, MAX_PROJECTED).reverse();
}

/**
 * Makes the projector's scene: the consensus, the news and the leading papers.
 * @returns {Component<ConferenceProjectorView>}
 */
export function conferenceScene() {
  const [consensus, news] = [consensusBoard(), newsOrEnding(3)];
  const [caption, heading] = [h("h2"), h("h2")];
  const list = abstracts();
  return {
    el: h(
      "div",
      { class: "p2-scene p2-hall" },
      h("section", { class: "p2-stack" }, caption, consensus.el),
      h("section", { class: "p2-stack" }, news.el, heading, list.el),
    ),
    update({ journal, labs }) {
      consensus.update(journal);
      news.update({ ...journal, papers: [] });
      write(caption, truthOf(journal) ? "What Nature hid" : "What the class believes");
      write(heading, `The journal: ${paperCount(journal)} · ${count(labs, "lab", "labs")}`);
      list.update(leadingPapers(journal), truthOf(journal));
    },
    destroy() {},
  };
}

/**
 * Makes the projector's scene for a reveal by itself, over whatever the room has gone on to.
 * @returns {Component<JournalView>}
 */
export function revealScene() {
  const [consensus, news] = [consensusBoard(), newsOrEnding(0)];
  return {
    el: h(
      "div",
      { class: "p2-scene p2-hall" },
      h("section", { class: "p2-stack" }, consensus.el),
      h("section", { class: "p2-stack" }, news.el),
    ),
    update(journal) {
      consensus.update(journal);
      news.update(journal);
    },
    destroy() {},
  };
}

/**
 * Makes the notebook's widget, with the whole journal.
 * @param {Send} send @returns {Component<ChairView>}
 */
export function conferenceWidget(send) {
  const frame = makeFrame("meeting", send);
  const [consensus, news, chair] = [consensusBoard(), newsOrEnding(5), chairButtons(frame, "")];
  const list = abstracts();
  list.el.tabIndex = 0;
  list.el.setAttribute("aria-label", "The journal");
  fill(frame.main, consensus.el);
  fill(frame.side, news.el, chair.el, frame.notice);
  frame.body.after(list.el);
  return {
    el: frame.el,
    update({ journal, labs }) {
      frame.head(
        "The conference",
        `${journal.terms} · ${count(labs.length, "lab", "labs")} · ${paperCount(journal)}`,
      );
      consensus.update(journal);
      news.update({ ...journal, papers: [] });
      chair.update(journal, false);
      list.update(journal.papers, truthOf(journal));
      list.el.hidden = !journal.papers.length;
    },
    destroy() {},
  };
}
