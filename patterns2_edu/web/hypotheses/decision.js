// Keep, revise or abandon: at the moment of failure, and whenever a scientist opens a hypothesis.

import { readOnlyBoard } from "../play/board.js";
import { listenToBoard } from "../play/gestures.js";
import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { tile } from "../ui/shapes.js";
import { count } from "../ui/words.js";
import { hypothesisAppearance, hypothesisHeading, hypothesisSentence } from "./picture.js";
import { storyOf } from "./tree.js";

/** @typedef {Decision["choice"]} DecisionChoice */

const SHOWN = 3;
/** @type {[DecisionChoice, string, string][]} */
const CHOICES = [
  ["keep", "Keep", "hold on to it"],
  ["revise", "Revise", "change it to fit"],
  ["abandon", "Abandon", "think again"],
];

/**
 * Returns the box for a reason, and the three buttons.
 * @param {(fate: DecisionChoice, why: string) => void} decide
 * @param {Stored<string>} reason keeps it until it is sent
 */
function decisionControls(decide, reason) {
  const why = h("input", {
    class: "p2-input",
    "aria-label": "Why?",
    placeholder: "Why? (if you like)",
    autocomplete: "off",
    dir: "auto",
  });
  why.value = reason.read() ?? "";
  why.addEventListener("input", () => reason.write(why.value || null));
  const buttons = CHOICES.map(([fate, label, meaning]) => {
    const el = button(label, () => decide(fate, why.value), { primary: fate === "revise" });
    el.setAttribute("aria-label", label);
    el.setAttribute("aria-description", meaning);
    el.append(h("small", {}, meaning));
    return el;
  });
  return [why, h("div", { class: "p2-fates" }, ...buttons)];
}

/**
 * Shows where a hypothesis failed, and asks for a decision.
 * @param {HypothesisView} idea
 * @param {number} others how many more are waiting for a decision
 * @param {{decide: (fate: DecisionChoice, why: string) => void, later: () => void, reason: Stored<string>}} actions
 */
export function refutationNotice(idea, others, { decide, later, reason }) {
  const { surprises, number, decisions, remark } = idea;
  const shown = surprises.slice(0, SHOWN);
  /**
   * Draws one row of the table of surprises.
   * @param {string} label @param {(each: Surprise) => Element} draw
   */
  const row = (label, draw) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...shown.map((each) => h("td", {}, draw(each))));
  /**
   * Draws a symbol that a screen reader can name.
   * @param {Sym} symbol @param {"solid" | "pencil"} style
   */
  const named = (symbol, style) =>
    h("span", { role: "img", "aria-label": symbol }, tile(symbol, style));
  const rowLabel = shown.every(({ predicted }) => predicted) ? "You predicted" : "Your idea has";
  const more = surprises.length - shown.length;
  const table = h(
    "table",
    { class: "p2-surprises" },
    h("tr", {}, h("td"), ...shown.map(({ cell }) => h("th", { scope: "col" }, cell))),
    row(rowLabel, ({ expected }) => named(expected, "pencil")),
    row("Nature said", ({ seen }) => named(seen, "solid")),
  );
  const title = decisions.length ? "Another surprise!" : "A surprise!";
  const rest = [
    more > 0 && `It failed in ${count(more, "more cell", "more cells")}.`,
    "You now know something that you did not know before.",
    others > 0 && `${count(others, "other hypothesis", "other hypotheses")} failed too.`,
  ];
  return [
    h("header", {}, h("h3", { class: "p2-title" }, title), button("Later", later, { quiet: true })),
    h("p", {}, `Hypothesis ${number} is refuted. `, hypothesisSentence(idea)),
    table,
    h("p", {}, rest.filter(Boolean).join(" ")),
    remark && h("p", { class: "p2-story" }, remark),
    ...decisionControls(decide, reason),
  ];
}

/**
 * Opens one hypothesis on a board of its own, which a screen reader can walk.
 * @param {HTMLElement} over
 * @param {HypothesisView} idea
 * @param {{decide: (fate: DecisionChoice, why: string) => void, stake: () => void, reason: Stored<string>}} actions
 */
export function showHypothesis(over, idea, { decide, stake, reason }) {
  const grid = readOnlyBoard(`Hypothesis ${idea.number}`);
  grid.draw(hypothesisAppearance(idea));
  listenToBoard(grid);
  const about = { class: "p2-dialog p2-one-idea", "aria-label": `Hypothesis ${idea.number}` };
  dialog(over, about, (close) => {
    const pencilIt = () => {
      close();
      stake();
    };
    const choose = (/** @type {DecisionChoice} */ fate, /** @type {string} */ why) => {
      close();
      decide(fate, why);
    };
    const [why, choices] = decisionControls(choose, reason);
    choices.querySelector(".p2-primary")?.classList.remove("p2-primary");
    return [
      h(
        "div",
        {},
        h("h3", {}, hypothesisHeading(idea)),
        hypothesisSentence(idea),
        ...storyOf(idea),
      ),
      grid.el,
      h(
        "div",
        { class: "p2-buttons" },
        button("Pencil it", pencilIt, { primary: true }),
        button("Close", close),
      ),
      why,
      choices,
    ];
  });
}
