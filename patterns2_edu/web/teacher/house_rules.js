// The house rules in the dashboard's New game panel, with the button that starts play by them.

import { button, h, write } from "../ui/dom.js";
import { captioned, segments } from "../ui/live.js";
import { numberBox } from "../ui/numbers.js";

/** Makes the form. @param {() => void} start is called by its button */
export function houseRules(start) {
  const scoring = h(
    "select",
    { class: "p2-input" },
    h("option", { value: "sackson" }, "Sackson's"),
    h("option", { value: "mosaic" }, "Mosaic"),
  );
  const limit = numberBox("none", "The query limit is a whole number, like 12.", { whole: true });
  const minutes = numberBox("none", "The time limit is a number of minutes, like 10.");
  const hints = segments("Hints", { on: "On", off: "Off" }, () => {});
  const startButton = button("", start, { primary: true });
  const summary = h("p", { class: "p2-soft" });
  const fields = h(
    "div",
    { class: "p2-form" },
    captioned("Scoring", scoring),
    captioned("Query limit", limit.el),
    captioned("Minutes", minutes.el),
    captioned("Hints", hints.el),
  );

  return {
    el: h("div", { class: "p2-stack" }, fields, summary, h("div", {}, startButton)),
    /** Returns the refusal for a box that cannot be read, or null. */
    fault: () => limit.fault() ?? minutes.fault(),
    /** Returns the rules as they are set. @returns {HouseRules} */
    value: () => ({
      scoring: scoring.value,
      query_limit: limit.value(),
      minutes: minutes.value(),
      hints: hints.value === "on",
    }),
    /** Labels the button, and says what the rules come to. @param {string} label */
    draw(label) {
      const isMosaic = scoring.value === "mosaic";
      const blanks =
        isMosaic || limit.value() !== null
          ? "Blank cells score 0."
          : "Blank cells cannot be handed in.";
      const designer = isMosaic
        ? "The Designer gets the best score."
        : "The Designer gets twice the gap from best to worst.";
      write(startButton, label);
      write(summary, `${blanks} ${designer}`);
    },
  };
}
