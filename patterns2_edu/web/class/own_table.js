// A student's table: her sheet, her own pattern, and the scores. One line says what comes next.

import { card } from "../card.js";
import { button, fill, h } from "../dom.js";
import { roundScores, scoreboard } from "../scores.js";
import { listing } from "../words.js";
import { draft } from "./draft.js";
import { live, segments, slot } from "./live.js";
import { marksOf, miniature } from "./miniature.js";

/** @typedef {"sheet" | "pattern" | "table"} Tab */
/** @typedef {{question: string, detail: string, yes: string}} Check */
/** @typedef {{words: string, label?: string, primary?: boolean, action?: Action, tab?: Tab, check?: Check}} Step */

/**
 * @param {Send} send
 * @param {(view: SheetView) => () => Component<SheetView>} makeSheet
 * @returns {Component<SeatView>}
 */
export function ownTable(send, makeSheet) {
  /** @type {SeatView} */
  let view;
  let phase = "";
  const frame = card("own-table", send);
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
      frame.notice,
      tabs.el,
      advice,
      ...Object.values(panels).map(({ el }) => el),
    ),
  );

  /** @param {Step} next */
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
    tabs.el.hidden = !sheet && !table.draft;
    tabs.el.classList.toggle("p2-later", tabs.value === "sheet" && sheet?.status === "open");
    advice.hidden = tabs.value !== "pattern";
    tabs.offer("sheet", Boolean(sheet));
    tabs.offer("pattern", Boolean(table.draft));
    for (const [tab, panel] of Object.entries(panels)) panel.el.hidden = tab !== tabs.value;
    if (sheet) panels.sheet.show(`${sheet.round}`, makeSheet(sheet), sheet);
    if (table.draft) panels.pattern.show("draft", () => draft(send, null, false), table.draft);
    panels.table.show("table", standings, table);
    const next = nextStep(table, name, sheet);
    step.update(next.tab === tabs.value ? { words: next.words } : next);
  }

  return {
    el: frame.el,
    update(next) {
      view = next;
      draw();
    },
    destroy() {
      for (const panel of Object.values(panels)) panel.destroy();
    },
  };
}

/** @param {OwnTable} table @param {string} me @param {SheetView | null} sheet @returns {Step} */
function nextStep(table, me, sheet) {
  const { match, round, to_design: queue, draft: mine } = table;
  const leaders = match.standings.filter(({ place }) => place === 1).map(({ name }) => name);
  const wins = `${listing(leaders)} ${leaders.length > 1 ? "share the win" : "wins"}.`;
  if (!table.open) return { words: `The tables have ended. ${round ? wins : ""}` };
  if (round && !round.reveal) {
    const open = round.scientists.filter(({ status }) => status === "open").map(({ name }) => name);
    if (table.can_reveal) {
      const words = open.length ? `Not finished: ${listing(open)}.` : "Everyone has finished.";
      const label = open.length ? "Reveal anyway" : "Reveal the pattern";
      return {
        words,
        label,
        primary: !open.length,
        check: open.length
          ? {
              question: `Reveal without ${listing(open)}?`,
              detail:
                "An unfinished sheet wins no points. If a phone has only gone to sleep, wake it first.",
              yes: "Yes, reveal",
            }
          : undefined,
        action: { type: "reveal at table", round: round.round },
      };
    }
    if (sheet?.status === "open")
      return {
        words: `Round ${match.dealt} of ${match.length}: find ${round.designer}'s pattern.`,
      };
    const words = `${round.designer === me ? "You are the Designer. " : ""}Waiting for ${listing(open)}.`;
    return mine?.empty ? { words, label: "Work on my pattern", tab: "pattern" } : { words };
  }
  if (table.played_out) {
    const action = { type: "play again", match: match.match };
    return { words: `The match is over. ${wins}`, label: "Play another match", action };
  }
  const first = queue[0] === me;
  const whose = first ? "You design next." : `${queue[0]} designs next, or whoever is ready first.`;
  if (!mine) return { words: whose };
  if (mine.empty) {
    const company = listing(match.standings.map(({ name }) => name).filter((name) => name !== me));
    const opening = round ? whose : `Sit with ${company}. Design a pattern in secret.`;
    const words = table.vetoed ? "Your teacher asks for a different pattern." : opening;
    return { words, label: "Design my pattern", primary: first, tab: "pattern" };
  }
  const action = { type: "take turn", match: match.match, turn: match.dealt + 1 };
  const detail = "You will be the Designer, and your table will play your pattern. Are they ready?";
  const check = { question: "Start your round?", detail, yes: "Yes, start" };
  return { words: whose, label: "Start my round", primary: first, action, check };
}

/** @returns {Component<OwnTable>} */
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
  const sheets = h("div", { class: "p2-wall" });
  const summary = h("summary", {}, "Watch their sheets. Don't let them see!");
  const watching = h("details", {}, summary, sheets);
  return {
    el: h("div", { class: "p2-stack" }, watching, scores.el),
    update(table) {
      const { round } = table;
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

/** @param {RoundView} round @param {RoundReveal} reveal @param {number} number */
const lastRound = (round, reveal, number) => [
  h("h3", { class: "p2-lead" }, `Round ${number}`),
  h(
    "div",
    { class: "p2-revealed" },
    miniature(marksOf(reveal.master.pattern)),
    h("div", { class: "p2-stack" }, ...roundScores(round, reveal)),
  ),
];
