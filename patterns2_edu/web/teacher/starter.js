// The dashboard's New game panel, which starts a whole-class round or any mode with a starter.

import { modeStarters } from "../modes.js";
import { h, write } from "../ui/dom.js";
import { segments } from "../ui/live.js";
import { houseRules } from "./house_rules.js";
import { patternChooser } from "./pattern_chooser.js";

/** @typedef {{name: string, label: string, about: string, form: StartForm}} Entry */

/** Makes the panel. @param {ScreenFrame} frame */
export function starter(frame) {
  const pattern = patternChooser(frame);
  /** @type {Entry[]} */
  const entries = [
    ...roundEntries(pattern),
    ...modeStarters().map((each) => ({ ...each, form: each.make(frame) })),
  ];
  const labels = Object.fromEntries(entries.map(({ name, label }) => [name, label]));
  const choice = segments("How to play", labels, draw);
  const chosen = () => entries.filter(({ name }) => name === choice.value)[0];
  const about = h("p", { class: "p2-lead" });
  const rules = houseRules(start);
  const forms = new Set(entries.map(({ form }) => form.el));
  const el = h(
    "div",
    { class: "p2-new-game" },
    choice.el,
    h("div", { class: "p2-raised-card" }, about, ...forms, rules.el),
  );
  el.addEventListener("input", draw);

  /** Starts the chosen entry with the house rules, if they can be read. */
  function start() {
    if (rules.fault()) frame.refuse(rules.fault());
    else chosen().form.withRules?.start(rules.value());
  }

  /** Makes ready a round on the teacher's design. */
  function chooseDesign() {
    pattern.choose("design");
    if (choice.value !== "shared") choice.value = "round";
  }

  function draw() {
    const { form } = chosen();
    write(about, chosen().about);
    for (const each of entries) each.form.el.hidden = each.form.el !== form.el;
    rules.el.hidden = !form.withRules;
    if (form.withRules) rules.draw(form.withRules.label);
  }

  return {
    el,
    rules: rules.value,
    chooseDesign,
    /** Starts a round on the teacher's design, with the rules in this form. */
    fromDesign() {
      chooseDesign();
      start();
    },
    /** Makes ready a round on a student's pattern. */
    chooseOffer() {
      pattern.choose("offer");
      choice.value = "round";
    },
    /** Offers what can be started next. @param {TeacherReply} reply */
    update(reply) {
      const { stage } = reply.view;
      pattern.update(reply.view);
      // One demonstration is enough, and another would use up a puzzle by accident.
      if (stage.kind === "shared" && stage.in_play) choice.value = "round";
      draw();
    },
  };
}

/**
 * Returns the two entries for a whole-class round, which share one choice of pattern.
 * @param {ReturnType<typeof patternChooser>} pattern @returns {Entry[]}
 */
function roundEntries({ el, start }) {
  /** @type {(label: string, shared: boolean) => StartForm} */
  const form = (label, shared) => ({
    el,
    withRules: { label, start: (rules) => start({ rules, shared }) },
  });
  return [
    {
      name: "round",
      label: "A sheet each",
      about: "Everyone plays the same pattern on their own device. Queries are answered for you.",
      form: form("Start the round", false),
    },
    {
      name: "shared",
      label: "One shared sheet",
      about: "A demonstration on the projector. Students vote for cells, and you make the moves.",
      form: form("Start the shared sheet", true),
    },
  ];
}
