// What the class believes: the consensus, the news, and how the conference ended.

import { board, readOnlyBoard } from "../play/board.js";
import { CELLS } from "../play/cells.js";
import { listenToBoard } from "../play/gestures.js";
import { marksOf } from "../play/miniature.js";
import { clock } from "../ui/clock.js";
import { h } from "../ui/dom.js";
import { live } from "../ui/live.js";
import { tile } from "../ui/shapes.js";
import { signed } from "../ui/words.js";

/** Returns the pattern's 36 marks after a reveal, and "" before. @param {JournalView} journal */
export const truthOf = ({ ending }) => (ending?.pattern ? marksOf(ending.pattern) : "");

/**
 * Shades the cells that no instrument reaches yet.
 * @param {import("../play/board.js").Board} grid @param {JournalView} journal
 */
export function showReach(grid, { reach, upcoming, ending }) {
  const far = ending?.pattern ? [] : CELLS.filter((cell) => !reach.includes(cell));
  grid.highlight("p2-far", far);
  grid.highlight("p2-upcoming", upcoming);
}

/**
 * Returns what a screen reader adds about a cell that is out of reach.
 * @param {JournalView} journal @param {Cell} cell
 */
export const aboutReach = ({ reach, upcoming }, cell) =>
  upcoming.includes(cell) ? ", within reach next" : reach.includes(cell) ? "" : ", out of reach";

/**
 * Returns how a cell looks on the consensus board.
 * @param {JournalView} journal @param {Cell} cell @returns {import("../play/board.js").Appearance}
 */
function consensusAt(journal, cell) {
  const [agreed, rivals] = [journal.agreed[cell], journal.contested[cell]];
  const truth = journal.ending?.pattern?.[cell];
  if (truth && truth !== agreed) {
    const says = `${truth}, the class ${agreed ? `said ${agreed}` : "did not agree"}`;
    return { symbol: truth, style: agreed ? "inked" : "fitted", mistake: agreed, says };
  }
  if (agreed && journal.seen[cell] === agreed) return { symbol: agreed, says: `${agreed}, seen` };
  const tested = truth && "held";
  if (agreed) return { symbol: agreed, style: "inked", tested, says: `${agreed}, agreed` };
  const says = rivals ? `contested, ${rivals.join(" or ")}` : "unknown";
  const caption = !rivals && journal.upcoming.includes(cell) ? "next" : undefined;
  return { rivals, caption, says: says + aboutReach(journal, cell) };
}

/** Makes the board of what the class believes, with its key. */
export function consensusBoard() {
  const grid = readOnlyBoard("What the class believes");
  listenToBoard(grid);
  /** Makes one entry of the key. @param {string} word @param {Element} sample */
  const entry = (word, sample) => h("span", {}, sample, word);
  const key = live(
    h("p", { class: "p2-idea-key p2-belief-key p2-soft", "aria-hidden": "true" }),
    (/** @type {boolean} */ revealed) => [
      entry("seen", tile("circle", "solid")),
      entry("agreed", tile("circle", "inked")),
      revealed && entry("not agreed", tile("circle", "fitted")),
      revealed && entry("wrong", h("span", { class: "p2-tile p2-blank p2-outlined" })),
      !revealed && entry("contested", h("span", { class: "p2-tile p2-blank p2-contested" })),
      !revealed && entry("unknown", h("span", { class: "p2-tile p2-blank" })),
    ],
  );
  return {
    el: h("div", { class: "p2-stack p2-belief" }, grid.el, key.el),
    /** Draws the journal's consensus. @param {JournalView} journal */
    update(journal) {
      const revealed = Boolean(journal.ending?.pattern);
      grid.draw((cell) => consensusAt(journal, cell));
      grid.highlight("p2-contested", revealed ? [] : Object.keys(journal.contested));
      showReach(grid, journal);
      key.update(revealed);
    },
  };
}

/** Lists the latest news. @param {JournalView} journal @param {number} most */
export const newsList = ({ news }, most) =>
  h(
    "ul",
    { class: "p2-news", "aria-label": "The latest news" },
    ...(news.length ? news : ["No news yet. Which lab will publish first?"])
      .slice(0, most)
      .map((line) => h("li", { dir: "auto" }, line)),
  );

/** Shows how the conference ended. Only the leading labs are named. @param {Ending} ending */
export function endingSummary({ verdict, rule, credit }) {
  const leaders = credit.filter(({ points }) => points > 0).slice(0, 3);
  const named = leaders.map(({ name, points }) => `${name} ${signed(points)}`).join(" · ");
  return [
    h("p", { class: "p2-lead" }, verdict),
    rule && h("p", { class: "p2-story" }, `The rule: ${rule}`),
    named && h("p", { dir: "auto" }, `Most credit: ${named}`),
  ];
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
