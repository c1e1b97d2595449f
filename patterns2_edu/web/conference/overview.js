// The conference as everyone sees it: on the projector, or under a `p2.Conference` in a notebook.

import { fill, h, write } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { live } from "../ui/live.js";
import { count } from "../ui/words.js";
import { chairButtons } from "./chair_buttons.js";
import { consensusBoard, newsList, theEnd, truthOf } from "./consensus.js";
import { abstract, paperList, stands } from "./papers.js";

const ON_THE_WALL = 4;

/** @param {JournalView} journal */
export function tally({ papers }) {
  const all = papers.filter(({ hidden }) => !hidden);
  return `${count(all.length, "paper")}, ${all.filter(stands).length} standing`;
}

/** @param {number} most */
const happenings = (most) =>
  live(h("div", { class: "p2-stack p2-happenings" }), (/** @type {JournalView} */ journal) =>
    journal.ending ? theEnd(journal.ending) : [newsList(journal, most)],
  );

const abstracts = () => paperList((paper, truth) => [h("div", {}, ...abstract(paper, truth))]);

/** The best-tested rivals, and the newest paper. @param {JournalView} journal */
function leading({ papers, ending }) {
  const original = papers.filter((paper) => stands(paper) && !paper.same_as).reverse();
  const best = [...original].sort((one, other) => other.held - one.held);
  const chosen = ending ? best.slice(0, 2) : [...best.slice(0, 2), ...original];
  return [...new Set(chosen)].slice(0, ON_THE_WALL).reverse();
}

/** @returns {Component<HallView>} */
export function hallScene() {
  const [belief, news] = [consensusBoard(), happenings(3)];
  const [caption, heading] = [h("h2"), h("h2")];
  const list = abstracts();
  return {
    el: h(
      "div",
      { class: "p2-scene p2-hall" },
      h("section", { class: "p2-stack" }, caption, belief.el),
      h("section", { class: "p2-stack" }, news.el, heading, list.el),
    ),
    update({ journal, labs }) {
      belief.update(journal);
      news.update({ ...journal, papers: [] });
      write(caption, truthOf(journal) ? "What Nature hid" : "What the class believes");
      write(heading, `The journal: ${tally(journal)} · ${count(labs, "lab")}`);
      list.update(leading(journal), truthOf(journal));
    },
    destroy() {},
  };
}

/** A reveal by itself, over whatever the room has gone on to. @returns {Component<JournalView>} */
export function revealScene() {
  const [belief, news] = [consensusBoard(), happenings(0)];
  return {
    el: h(
      "div",
      { class: "p2-scene p2-hall" },
      h("section", { class: "p2-stack" }, belief.el),
      h("section", { class: "p2-stack" }, news.el),
    ),
    update(journal) {
      belief.update(journal);
      news.update(journal);
    },
    destroy() {},
  };
}

/** @param {Send} send @returns {Component<ChairView>} */
export function hallWidget(send) {
  const frame = makeFrame("meeting", send);
  const [belief, news, chair] = [consensusBoard(), happenings(5), chairButtons(frame, "")];
  const list = abstracts();
  list.el.tabIndex = 0;
  list.el.setAttribute("aria-label", "The journal");
  fill(frame.main, belief.el);
  fill(frame.side, news.el, chair.el, frame.notice);
  frame.body.after(list.el);
  return {
    el: frame.el,
    update({ journal, labs }) {
      frame.head(
        "The conference",
        `${journal.terms} · ${count(labs.length, "lab")} · ${tally(journal)}`,
      );
      belief.update(journal);
      news.update({ ...journal, papers: [] });
      chair.update(journal, false);
      list.update(journal.papers, truthOf(journal));
      list.el.hidden = !journal.papers.length;
    },
    destroy() {},
  };
}
