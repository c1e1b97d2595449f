// A table's own screen: the scoreboard, the last round, and the sheets that its Designer may watch.

import { marksOf, miniature } from "../../web/play/miniature.js";
import { designerResult, matchScores, roundScores } from "../../web/play/scores.js";
import { button, fill, h, write } from "../../web/ui/dom.js";
import { addPages } from "../../web/ui/lab_book.js";
import { live } from "../../web/ui/live.js";
import { makeScreen } from "../../web/ui/screen.js";
import { listing } from "../../web/ui/words.js";

/** Makes the screen. @param {Send} send @returns {Component<OwnTable>} */
export function tableScores(send) {
  /** @type {OwnTable} */
  let table;
  let watching = false;
  const frame = makeScreen("table-scores", send);
  const scores = live(h("div", { class: "p2-stack" }), standings);
  const sheets = live(h("div", { class: "p2-stack" }), watchedSheets);
  const watch = button("", () => {
    watching = !watching;
    draw();
  });
  frame.head("Our table", "");
  fill(frame.side, scores.el, sheets.el);
  fill(frame.buttons, watch);
  addPages(frame.el, () => {
    const { round, match } = table;
    return [
      round?.reveal && { title: "The last round", order: 10, content: () => [roundScores(round)] },
      { title: "Rules", order: 20, content: () => [h("p", {}, match.rules)] },
    ];
  });

  function draw() {
    const { round, match, away } = table;
    watching &&= Boolean(table.sheets);
    watch.hidden = !table.sheets;
    write(watch, watching ? "Stop watching" : "Watch their sheets");
    scores.el.hidden = watching;
    scores.update({ match, away, round: round?.reveal ? round : null });
    sheets.el.hidden = !watching;
    sheets.update({
      sheets: (watching && table.sheets) || [],
      scientists: round?.scientists ?? [],
    });
  }

  return {
    el: frame.el,
    update(next) {
      table = next;
      draw();
    },
    destroy() {},
  };
}

/**
 * Shows the scoreboard, and the last round's pattern.
 * @param {Pick<OwnTable, "match" | "round" | "away">} table
 */
const standings = ({ match, round, away }) => [
  ...matchScores(match),
  round?.reveal &&
    h(
      "div",
      { class: "p2-last-pattern" },
      miniature(marksOf(round.reveal.master.pattern)),
      designerResult(round, round.reveal),
    ),
  away.length > 0 && h("p", { class: "p2-soft" }, `Not connected: ${listing(away)}.`),
];

/**
 * Shows the scientists' sheets to their Designer.
 * @param {{sheets: Miniature[], scientists: Scientist[]}} round
 */
function watchedSheets({ sheets, scientists }) {
  const pictures = sheets.map(({ seat, observations, guesses }) => {
    const name = scientists.find((each) => each.seat === seat)?.name;
    return h("div", {}, miniature(observations, guesses), h("bdi", {}, name));
  });
  return [
    h("p", { class: "p2-soft" }, "Do not let them see your screen."),
    h("div", { class: "p2-their-sheets" }, ...pictures),
  ];
}
