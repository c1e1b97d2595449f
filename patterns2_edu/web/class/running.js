// The dashboard's Play panel while something is in play: progress, the timer, each table.

import { button, field, h, write } from "../dom.js";
import { sheet } from "../sheet.js";
import { count, signed } from "../words.js";
import { captioned, keyed, live, meter, slot } from "./live.js";
import { numberBox } from "./numbers.js";
import { ballot } from "./watched.js";

/** @param {import("../card.js").Card} frame @param {number} round */
export function confirmVoid(frame, round) {
  const detail =
    "For when the pattern has got out. The round ends with no reveal, and nobody's score counts. This cannot be undone.";
  const words = { question: "Void this round?", detail, yes: "Yes, void it", no: "Keep it" };
  frame.confirm(words, () => frame.ask({ type: "void", round }));
}

/** @param {import("../card.js").Card} frame @param {Send} send */
export function running(frame, send) {
  let round = 0;
  const shared = slot();
  const votes = h("p", { class: "p2-lead" });
  const progress = live(
    h("div", { class: "p2-stack" }),
    (/** @type {number[]} */ [finished, sheets]) => [
      h("p", { class: "p2-score" }, `${finished} of ${sheets} finished`),
      meter(finished, sheets),
    ],
  );
  const minutes = numberBox("minutes", "The timer takes a number of minutes, like 5.", {
    needed: true,
  });
  minutes.el.setAttribute("aria-label", "Minutes");
  /** @param {number | null} amount @param {boolean} [add] */
  const time = (amount, add = false) => frame.ask({ type: "timer", round, minutes: amount, add });
  const setTimer = async () => {
    if (minutes.fault()) frame.refuse(minutes.fault());
    else if (await time(minutes.value())) minutes.el.value = "";
  };
  const lift = button("No timer", () => time(null));
  const controls = h(
    "div",
    { class: "p2-form" },
    captioned(
      "Timer",
      h(
        "div",
        { class: "p2-tools" },
        field(minutes.el, "Set", setTimer),
        button("+1 minute", () => time(1, true), { repeats: true }),
        lift,
      ),
    ),
    button("Void this round", () => confirmVoid(frame, round), { quiet: true }),
  );
  /** @typedef {DashboardView["tables"][number] & {key: number, open: boolean}} Table */
  const tables = keyed(h("div", { class: "p2-tables" }), (/** @type {Table} */ first) => {
    let latest = first;
    const summary = live(h("div", { class: "p2-stack" }), tableSummary);
    const reveal = button("Reveal", () => {
      const { round: number, scientists = [] } = latest.round ?? {};
      const open = count(scientists.filter(({ status }) => status === "open").length, "sheet");
      const words = {
        question: `Reveal at table ${latest.key}?`,
        detail: `${open} will be left unfinished.`,
        yes: "Yes, reveal",
        no: "Keep playing",
      };
      frame.confirm(words, () => frame.ask({ type: "reveal", round: number, force: true }));
    });
    const leaked = button("Void", () => confirmVoid(frame, latest.round?.round ?? 0), {
      quiet: true,
    });
    const tools = h("div", { class: "p2-tools" }, reveal, leaked);
    return {
      el: h(
        "section",
        { class: "p2-table", "aria-label": `Table ${first.key}` },
        summary.el,
        tools,
      ),
      update(table) {
        latest = table;
        summary.update({ ...table, round: table.round && { ...table.round, seconds_left: null } });
        tools.hidden = !table.round;
        reveal.hidden = Boolean(table.round?.reveal);
      },
    };
  });

  /** @param {Table} table */
  function tableSummary({ key, match, round: played, here, open }) {
    const live = played && !played.reveal;
    const done = played?.scientists.filter(({ status }) => status !== "open").length;
    const between =
      match.designer && open
        ? `Designing round ${match.dealt + 1} of ${match.length}`
        : "Match over";
    return [
      h("h3", { class: "p2-lead" }, `Table ${key}`),
      h(
        "p",
        { class: "p2-soft" },
        live
          ? `Round ${match.dealt} of ${match.length}: ${done} of ${played.scientists.length} finished`
          : between,
      ),
      open &&
        here > 0 &&
        here < 3 &&
        h(
          "p",
          { class: "p2-notice" },
          `Only ${here} connected. Choose a name below to move someone.`,
        ),
      h(
        "ul",
        { class: "p2-totals-list" },
        ...match.standings.map(({ name, total }) =>
          h(
            "li",
            {},
            h("bdi", {}, name),
            live && played.designer === name && h("small", {}, "Designer"),
            h("b", {}, signed(total)),
          ),
        ),
      ),
    ];
  }

  return {
    el: h(
      "div",
      { class: "p2-stack p2-running" },
      progress.el,
      votes,
      shared.el,
      controls,
      tables.el,
    ),
    /** @param {DashboardView} view */
    update({ stage, shared: together, tables: all }) {
      round = stage.round ?? 0;
      progress.el.hidden = !stage.in_play || stage.kind !== "round";
      progress.update([stage.finished, stage.sheets]);
      controls.hidden = !stage.in_play || !round;
      lift.hidden = stage.seconds_left === null;
      shared.el.hidden = !together || together.sheet.void;
      votes.hidden = together?.sheet.status !== "open";
      if (together) {
        const shown = {
          ...together.sheet,
          suggestions: together.suggestions,
          paused: stage.paused,
        };
        write(votes, ballot(shown));
        shared.show(`${round}`, () => sheet(send), shown);
      } else shared.destroy();
      tables.el.hidden = !all.length;
      tables.update(all.map((table, n) => ({ ...table, key: n + 1, open: stage.in_play })));
    },
    destroy: shared.destroy,
  };
}
