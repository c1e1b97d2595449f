// What the class believes: the consensus, the news, and how the conference ended.

import { listenToBoard } from "../play/gestures.js";
import { marksOf } from "../play/miniature.js";
import { clock } from "../ui/clock.js";
import { h } from "../ui/dom.js";
import { count } from "../ui/words.js";
import { keyedBoard, reachOf } from "./keyed_board.js";

const LEADERS = 3;

/** Returns the pattern's 36 marks after a reveal, and "" before. @param {JournalView} journal */
export const truthOf = ({ ending }) => (ending?.pattern ? marksOf(ending.pattern) : "");

/**
 * Returns how a cell looks on the consensus board.
 * @param {JournalView} journal @param {Cell} cell @returns {import("./keyed_board.js").Look}
 */
function consensusAt(journal, cell) {
  const [agreed, rivals] = [journal.agreed[cell], journal.contested[cell]];
  const symbol = journal.ending?.pattern?.[cell] ?? agreed;
  if (symbol && !agreed) {
    const says = `${symbol}, the class did not agree`;
    return { symbol, style: "inked", unguessed: true, says, styles: ["missed"] };
  }
  if (symbol !== agreed) {
    const says = `${symbol}, the class said ${agreed}`;
    return { symbol, style: "inked", mistake: agreed, says, styles: ["wrong"] };
  }
  if (symbol && journal.seen[cell] === symbol)
    return { symbol, says: `${symbol}, seen`, styles: ["seen"] };
  if (symbol) return { symbol, style: "inked", says: `${symbol}, agreed`, styles: ["agreed"] };
  const reach = reachOf(journal, cell);
  const says = (rivals ? `contested, ${rivals.join(" or ")}` : "unknown") + reach.says;
  return { rivals, says, styles: [rivals ? "contested" : reach.style] };
}

/** Makes the board of what the class believes, with its key. */
export function consensusBoard() {
  const board = keyedBoard("What the class believes");
  listenToBoard(board.grid);
  return {
    el: board.el,
    /** Draws the journal's consensus. @param {JournalView} journal */
    update: (journal) => board.draw((cell) => consensusAt(journal, cell), { readOnly: true }),
  };
}

/** Lists the latest news. @param {string[]} news */
export const newsList = (news) =>
  h(
    "ul",
    { class: "p2-news", "aria-label": "The latest news" },
    ...(news.length ? news : ["No news yet. Which lab will publish first?"]).map((line) =>
      h("li", { dir: "auto" }, line),
    ),
  );

/** Shows the class's score, and the pattern's rule if it is revealed. @param {Ending} ending */
export const endingFacts = ({ figure, rule }) => [
  h("p", {}, figure),
  rule && h("p", {}, h("b", {}, "The rule: "), rule),
];

/** Shows who won, and then those facts. @param {Ending} ending */
export const endingSummary = (ending) => [
  h("p", { class: "p2-winner" }, ending.headline),
  ...endingFacts(ending),
];

/** Lists the labs with the most credit. The others are not named. @param {Ending} ending */
export function leadingLabs({ credit }) {
  const rows = credit
    .filter(({ points }) => points > 0)
    .slice(0, LEADERS)
    .map(({ name, points }) =>
      h("li", {}, h("bdi", {}, name), h("b", {}, count(points, "point", "points"))),
    );
  const heading = h("p", { class: "p2-soft" }, "The labs with the most credit");
  return rows.length > 0 && h("div", {}, heading, h("ol", { class: "p2-credit" }, ...rows));
}

/** Makes the countdown until more cells come within reach. @param {Send} send */
export function waveClock(send) {
  const timer = clock(send, { after: "", up: "a moment" });
  const el = h("span", { class: "p2-wave-clock" }, "Next cells in ", timer.el);
  return {
    el,
    stop: timer.stop,
    /** Shows the time that is left. @param {JournalView} journal @param {boolean} paused */
    update({ seconds_left }, paused) {
      timer.set(seconds_left, paused);
      el.hidden = seconds_left === null;
    },
  };
}
