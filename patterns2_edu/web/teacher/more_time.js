// More time for one student: the controls in her dialog, and who is still on the clock.

import { clock } from "../ui/clock.js";
import { button, h } from "../ui/dom.js";
import { captioned, keyed, segments } from "../ui/live.js";
import { count, listing } from "../ui/words.js";

const MINUTES = [1, 2, 5];
const PERCENTS = [0, 25, 50, 100];

/** Returns the students who have longer than the rest. @param {DashboardView} view */
export const onExtraTime = ({ students }) => students.filter(({ time }) => time?.seconds_left);

/** Names those whom a reveal would cut short, or returns "". @param {DashboardView} view */
export function extraTimeWarning(view) {
  const names = onExtraTime(view).map(({ name }) => name);
  return names.length ? `Still on extra time: ${listing(names)}.` : "";
}

/**
 * Makes the controls for one student: minutes in this round, and an allowance in every round.
 * @param {ScreenFrame} frame @param {StudentRow} who @param {() => void} close her dialog
 */
export function moreTimeControls(frame, { seat, time, allowance }, close) {
  const percents = [...new Set([...PERCENTS, allowance])].sort((a, b) => a - b);
  const always = segments(
    "More time in every timed round",
    Object.fromEntries(percents.map((each) => [each, each ? `+${each}%` : "None"])),
    async () => {
      const chosen = always.value;
      if (await frame.ask({ type: "allowance", seat, percent: Number(chosen) }))
        always.value = chosen;
    },
  );
  always.value = `${allowance}`;
  const give = (/** @type {number} */ minutes) =>
    button(`+${count(minutes, "minute", "minutes")}`, () => {
      close();
      frame.ask({ type: "more time", seat, round: time?.round, minutes, had: time?.given });
    });
  return [
    time &&
      captioned(
        "More time in this round",
        h("div", { class: "p2-buttons p2-even" }, ...MINUTES.map(give)),
      ),
    captioned("More time in every timed round", always.el),
  ];
}

/** Makes the list of those on extra time, each with her own clock. */
export function extraTimeClocks() {
  /** @typedef {{key: number, name: string, seconds: number | null, paused: boolean}} Row */
  /** @type {ReturnType<typeof clock>[]} */
  const clocks = [];
  const list = keyed(h("ul", {}), (/** @type {Row} */ { key }) => {
    clocks[key]?.stop();
    clocks[key] = clock(async () => null); // the room itself says when her time is up
    const name = h("bdi", {});
    return {
      el: h("li", {}, name, " ", clocks[key].el),
      update(/** @type {Row} */ row) {
        name.textContent = row.name;
        clocks[key].set(row.seconds, row.paused);
      },
    };
  });
  const el = h("div", { class: "p2-extra-time" }, h("strong", {}, "On extra time"), list.el);
  return {
    el,
    /** Shows their clocks, and stops the others. @param {DashboardView} view */
    update(view) {
      const rows = onExtraTime(view).map(({ seat, name, time }) => ({
        key: seat,
        name,
        seconds: time?.seconds_left ?? null,
        paused: view.stage.paused,
      }));
      clocks.forEach((each, seat) => {
        if (!rows.some(({ key }) => key === seat)) each.stop();
      });
      list.update(rows);
      el.hidden = !rows.length;
    },
  };
}
