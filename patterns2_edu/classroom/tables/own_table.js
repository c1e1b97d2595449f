// A student's screen at a table: the sheet, the student's own pattern, and the scores. One line
// says what comes next.

import { hostedDesigner } from "../../web/play/hosted_designer.js";
import { marksOf, miniature } from "../../web/play/miniature.js";
import { earlierMatches, roundScores, scoreboard } from "../../web/play/scores.js";
import { sheet } from "../../web/play/sheet.js";
import { clock } from "../../web/ui/clock.js";
import { button, fill, fold, h } from "../../web/ui/dom.js";
import { makeFrame } from "../../web/ui/frame.js";
import { live, segments, slot } from "../../web/ui/live.js";
import { listing } from "../../web/ui/words.js";
import { nextStep } from "./next_step.js";

/** @typedef {import("./next_step.js").Step} Step */

/**
 * Makes the screen.
 * @param {Send} send
 * @param {string} ownerKey tells this seat from any other
 * @returns {Component<TableSeatView>}
 */
export function ownTable(send, ownerKey) {
  /** @type {TableSeatView} */
  let view;
  let phase = "";
  const frame = makeFrame("own-table", send);
  const makeSheet = () => sheet(send, { ownerKey });
  const timer = clock(send);
  const tabs = segments("Show", { sheet: "My sheet", pattern: "My pattern", table: "Table" }, draw);
  const advice = h(
    "p",
    { class: "p2-soft" },
    "Hide a rule that can be found, but not at once. If scientists give up and drop out, you lose points.",
  );
  const panels = { sheet: slot(), pattern: slot(), table: slot() };
  const step = live(h("div", { class: "p2-step" }), (/** @type {Step} */ next) => [
    h("p", { role: "status" }, next.words),
    next.label && button(next.label, () => take(next), { primary: next.primary }),
  ]);
  frame.replaceBody(
    h(
      "div",
      { class: "p2-stack" },
      step.el,
      timer.el,
      frame.notice,
      tabs.el,
      advice,
      ...Object.values(panels).map(({ el }) => el),
    ),
  );

  /** Does what the next step's button says. @param {Step} next */
  function take({ action, tab, check }) {
    if (tab) tabs.value = tab;
    draw();
    if (action && check) frame.confirm({ ...check, no: "Not yet" }, () => frame.ask(action));
    else if (action) frame.ask(action);
  }

  function draw() {
    const { sheet, table, name } = view;
    if (!table) return;
    const now = `${table.match.match} ${table.round?.round} ${Boolean(table.round?.reveal)} ${Boolean(sheet)} ${table.open}`;
    if (now !== phase) {
      const designing = !table.round && table.draft;
      tabs.value =
        sheet && table.open
          ? "sheet"
          : designing || (table.vetoed && table.draft)
            ? "pattern"
            : "table";
      frame.refuse(null);
    }
    phase = now;
    if (tabs.value === "pattern" && !table.draft) tabs.value = "table";
    frame.head(`Table ${table.number}`, table.match.rules);
    const onOpenSheet = tabs.value === "sheet" && sheet?.status === "open";
    timer.set(onOpenSheet ? null : (table.round?.seconds_left ?? null), view.paused);
    tabs.el.hidden = !sheet && !table.draft;
    tabs.el.classList.toggle("p2-later", onOpenSheet);
    advice.hidden = tabs.value !== "pattern";
    tabs.offer("sheet", Boolean(sheet));
    tabs.offer("pattern", Boolean(table.draft));
    for (const [tab, panel] of Object.entries(panels)) panel.el.hidden = tab !== tabs.value;
    if (sheet) panels.sheet.show(`${sheet.round}`, makeSheet, sheet);
    if (table.draft)
      panels.pattern.show("draft", () => hostedDesigner(send, null, false), table.draft);
    panels.table.show("table", standings, table);
    const next = nextStep(table, name, sheet);
    step.update(next.tab === tabs.value ? { words: next.words } : next);
    step.el.classList.toggle("p2-pressable", Boolean(step.el.querySelector("button")));
  }

  return {
    el: frame.el,
    update(next) {
      view = next;
      draw();
    },
    destroy() {
      timer.stop();
      for (const panel of Object.values(panels)) panel.destroy();
    },
  };
}

/**
 * Makes the Table tab: the scoreboard, the last round, and the sheets that a Designer may watch.
 * @returns {Component<OwnTable>}
 */
function standings() {
  const scores = live(h("div", { class: "p2-stack" }), (/** @type {OwnTable} */ table) => {
    const { round, match, away } = table;
    return [
      h(
        "div",
        { class: "p2-totals", tabindex: "0", role: "region", "aria-label": "Scoreboard" },
        scoreboard(match),
      ),
      ...(round?.reveal ? lastRound(round, round.reveal, match.dealt) : []),
      away.length > 0 && h("p", { class: "p2-soft" }, `Not connected: ${listing(away)}.`),
    ];
  });
  const past = earlierMatches();
  const sheets = h("div", { class: "p2-wall" });
  const watching = fold("Watch their sheets. Don't let them see!", sheets);
  return {
    el: h("div", { class: "p2-stack" }, watching, scores.el, past.el),
    update(table) {
      const { round } = table;
      past.update(table.match);
      watching.hidden = !table.sheets;
      watching.open &&= !watching.hidden;
      const name = (/** @type {number} */ seat) =>
        round?.scientists.find((each) => each.seat === seat)?.name;
      fill(
        sheets,
        ...(table.sheets ?? []).map(({ seat, observations, guesses }) =>
          h(
            "div",
            { class: "p2-pinned" },
            miniature(observations, guesses),
            h("bdi", {}, name(seat)),
          ),
        ),
      );
      scores.update({ ...table, round: round?.reveal ? round : null, sheets: null, draft: null });
    },
    destroy() {},
  };
}

/**
 * Shows a revealed round's pattern and scores.
 * @param {RoundView} round @param {RoundReveal} reveal @param {number} number
 */
const lastRound = (round, reveal, number) => [
  h("h3", { class: "p2-lead" }, `Round ${number}`),
  h(
    "div",
    { class: "p2-revealed" },
    miniature(marksOf(reveal.master.pattern)),
    h("div", { class: "p2-stack" }, ...roundScores(round, reveal)),
  ),
];
