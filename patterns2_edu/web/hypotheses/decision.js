// Keep, revise or abandon: at the moment of failure, and whenever she opens a hypothesis.

import { stillBoard } from "../play/board.js";
import { listen } from "../play/gestures.js";
import { dialog } from "../ui/dialog.js";
import { button, h } from "../ui/dom.js";
import { tile } from "../ui/shapes.js";
import { count } from "../ui/words.js";
import { heading, lookOf, sentence } from "./picture.js";
import { storyOf } from "./tree.js";

/** @typedef {Decision["choice"]} Fate */

const SHOWN = 3;
/** @type {[Fate, string, string][]} */
const FATES = [
  ["keep", "Keep", "hold on to it"],
  ["revise", "Revise", "change it to fit"],
  ["abandon", "Abandon", "think again"],
];

/** @param {(fate: Fate, why: string) => void} decide @param {Slot<string>} reason keeps it until it is sent */
function fates(decide, reason) {
  const why = h("input", {
    class: "p2-input",
    "aria-label": "Why?",
    placeholder: "Why? (if you like)",
    autocomplete: "off",
    dir: "auto",
  });
  why.value = reason.read() ?? "";
  why.addEventListener("input", () => reason.write(why.value || null));
  const buttons = FATES.map(([fate, label, meaning]) => {
    const el = button(label, () => decide(fate, why.value), { primary: fate === "revise" });
    el.setAttribute("aria-label", label);
    el.setAttribute("aria-description", meaning);
    el.append(h("small", {}, meaning));
    return el;
  });
  return [why, h("div", { class: "p2-fates" }, ...buttons)];
}

/**
 * @param {HypothesisView} idea
 * @param {number} others how many more are waiting for a decision
 * @param {{decide: (fate: Fate, why: string) => void, later: () => void, reason: Slot<string>}} hands
 */
export function failure(idea, others, { decide, later, reason }) {
  const { surprises, number, decisions, remark } = idea;
  const shown = surprises.slice(0, SHOWN);
  /** @param {string} label @param {(each: Surprise) => Element} draw */
  const row = (label, draw) =>
    h("tr", {}, h("th", { scope: "row" }, label), ...shown.map((each) => h("td", {}, draw(each))));
  /** @param {Sym} symbol @param {"solid" | "pencil"} style */
  const named = (symbol, style) =>
    h("span", { role: "img", "aria-label": symbol }, tile(symbol, style));
  const whose = shown.every(({ predicted }) => predicted) ? "You predicted" : "Your idea has";
  const more = surprises.length - shown.length;
  const table = h(
    "table",
    { class: "p2-surprises" },
    h("tr", {}, h("td"), ...shown.map(({ cell }) => h("th", { scope: "col" }, cell))),
    row(whose, ({ expected }) => named(expected, "pencil")),
    row("Nature said", ({ seen }) => named(seen, "solid")),
  );
  const title = decisions.length ? "Another surprise!" : "A surprise!";
  const rest = [
    more > 0 && `It failed in ${count(more, "more cell")}.`,
    "You now know something that you did not know before.",
    others > 0 && `${count(others, "other hypothesis", "other hypotheses")} failed too.`,
  ];
  return [
    h("header", {}, h("h3", { class: "p2-title" }, title), button("Later", later, { quiet: true })),
    h("p", {}, `Hypothesis ${number} is refuted. `, sentence(idea)),
    table,
    h("p", {}, rest.filter(Boolean).join(" ")),
    remark && h("p", { class: "p2-story" }, remark),
    ...fates(decide, reason),
  ];
}

/**
 * One hypothesis on a board of its own, which a screen reader can walk.
 * @param {HTMLElement} over
 * @param {HypothesisView} idea
 * @param {{decide: (fate: Fate, why: string) => void, stake: () => void, reason: Slot<string>}} hands
 */
export function showIdea(over, idea, { decide, stake, reason }) {
  const grid = stillBoard(`Hypothesis ${idea.number}`);
  grid.draw(lookOf(idea));
  listen(grid);
  const about = { class: "p2-dialog p2-one-idea", "aria-label": `Hypothesis ${idea.number}` };
  dialog(over, about, (close) => {
    const pencilIt = () => {
      close();
      stake();
    };
    const choose = (/** @type {Fate} */ fate, /** @type {string} */ why) => {
      close();
      decide(fate, why);
    };
    const [why, choices] = fates(choose, reason);
    choices.querySelector(".p2-primary")?.classList.remove("p2-primary");
    return [
      h("div", {}, h("h3", {}, heading(idea)), sentence(idea), ...storyOf(idea)),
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
