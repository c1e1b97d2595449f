// The teacher's script for the class's step: what to do, what to say, and how the time is going.

import { prose } from "../../lessons/prose.js";
import { fold, h, write } from "../../ui/dom.js";
import { live } from "../../ui/live.js";
import { count } from "../../ui/words.js";

/**
 * Shows some prose under its label, if there is any.
 * @param {string} label @param {Prose[]} text
 */
const part = (label, text) =>
  text.length > 0 &&
  h(
    "div",
    { class: "p2-cue" },
    h("span", { class: "p2-soft" }, label),
    h("div", { class: "p2-words" }, ...prose(text)),
  );

/** Shows one cue: what to do, say and expect, and what to cut. @param {CueView} cue */
const cueParts = ({ do: action, say, expect, cut }) => [
  part("Do", action),
  say &&
    h(
      "div",
      { class: "p2-cue" },
      h("span", { class: "p2-soft" }, "Say"),
      h("p", { class: "p2-say", dir: "auto" }, `“${say}”`),
    ),
  part("Likely answers", expect),
  part("Short of time?", cut),
];

/** Makes the script, with its timings and the rest of the plan. */
export function scriptPanel() {
  const time = h("p", { class: "p2-soft" });
  const cues = live(h("div", { class: "p2-stack" }), (/** @type {CueView[]} */ all) =>
    all.flatMap(cueParts),
  );
  const late = live(
    h("div", { class: "p2-stack p2-late" }),
    (/** @type {Pick<Script, "behind" | "cuts">} */ { behind, cuts }) => [
      h(
        "p",
        {},
        h("strong", {}, `${count(behind, "minute", "minutes")} behind.`),
        cuts.length > 0 && " You could cut:",
      ),
      ...cuts.map(({ title, text }) => part(title, text)),
    ],
  );
  const notes = live(h("div", { class: "p2-stack" }), (/** @type {PlanNote[]} */ all) =>
    all.map(({ title, text }) => part(title, text)),
  );
  const plan = fold("The rest of the plan", notes.el);
  return {
    el: h("div", { class: "p2-raised-card" }, time, cues.el, late.el),
    plan,
    /** Shows the cues and timings for the class's step. @param {Script} now */
    update({ first, last, used, planned, all_used, all_planned, behind, cuts, ...now }) {
      const these = first === last ? "This step" : `Steps ${first} to ${last}`;
      const whole = all_planned
        ? `Lesson: ${all_used} of ${all_planned} min.`
        : `Lesson: ${all_used} min.`;
      write(time, planned ? `${these}: ${used} of ${planned} min. ${whole}` : whole);
      cues.update(now.cues);
      late.update({ behind, cuts });
      late.el.hidden = !behind;
      notes.update(now.notes);
      plan.hidden = !now.notes.length;
    },
  };
}
