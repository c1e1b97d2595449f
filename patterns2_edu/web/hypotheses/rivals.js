// The hypotheses that a scientist holds: their cards, and the cells in which two of them disagree.

import { readOnlyBoard } from "../play/board.js";
import { listenToBoard } from "../play/gestures.js";
import { dialog } from "../ui/dialog.js";
import { button, enable, h } from "../ui/dom.js";
import { commaList } from "../ui/words.js";
import { fateButtons } from "./decision.js";
import {
  hypothesisAppearance,
  hypothesisHeading,
  hypothesisPicture,
  hypothesisSentence,
  pictureKey,
  symbolsOf,
} from "./picture.js";

/**
 * @typedef {object} Actions
 * @property {(idea: HypothesisView) => void} stake
 * @property {(idea: HypothesisView, fate: Decision["choice"]) => void} choose
 */

/**
 * Makes the keeper of the rivals.
 * @param {HTMLElement} over the screen @param {Actions} actions
 * @param {() => void} changed told when another pair is picked
 */
export function rivalHypotheses(over, actions, changed) {
  /** The latest first. @type {HypothesisView[]} */
  let held = [];
  /** The numbers of those that are ticked, the latest first. @type {number[]} */
  let ticked = [];
  /** What each held hypothesis says of the cells that are left. @type {Map<number, Symbols>} */
  let claims = new Map();

  /** Returns the numbers to compare: those ticked, or else the latest two that are not refuted. */
  function pair() {
    const chosen = ticked.filter((number) => claims.has(number));
    const alive = held.filter(({ status }) => status !== "refuted").map(({ number }) => number);
    return chosen.length ? chosen : alive.slice(0, 2);
  }

  /** Returns the two symbols that the pair give a cell, if they differ. @param {Cell} cell */
  function split(cell) {
    const [newer, older] = pair().map((number) => claims.get(number)?.[cell]);
    return newer && older && newer !== older ? [older, newer] : undefined;
  }

  const contested = () => Object.keys(claims.get(pair()[0]) ?? {}).filter(split);

  /** Makes the box that picks a hypothesis for comparing. @param {number} number */
  function compareBox(number) {
    const label = `Compare hypothesis ${number}`;
    const tick = h("input", { type: "checkbox", value: `${number}`, "aria-label": label });
    tick.checked = pair().includes(number);
    tick.addEventListener("change", () => {
      const others = pair().filter((each) => each !== number);
      ticked = tick.checked ? [number, ...others].slice(0, 2) : others;
      for (const box of tick.closest("ul")?.querySelectorAll("input") ?? [])
        box.checked = pair().includes(Number(box.value));
      changed();
    });
    return h("label", { class: "p2-tick-box" }, tick, "Compare");
  }

  /** Makes a hypothesis's card. @param {HypothesisView} idea @param {() => void} close */
  function card(idea, close) {
    /** @param {string} label @param {(idea: HypothesisView) => void} act */
    const action = (label, act) => {
      const el = button(label, () => {
        close();
        act(idea);
      });
      el.setAttribute("aria-label", `${label}: hypothesis ${idea.number}`);
      enable(el, !idea.unsent);
      return el;
    };
    const buttons = [
      idea.roles.includes("p") && action("Pencil it", actions.stake),
      action("Open", () => showHypothesis(over, idea, actions)),
      held.length > 2 && compareBox(idea.number),
    ];
    return h("li", {}, summary(idea, idea.verdict), h("div", { class: "p2-buttons" }, ...buttons));
  }

  return {
    held: () => held,
    contested,
    /** Returns the cards, with a key to their pictures. @param {() => void} close the book */
    cards: (close) => [
      h("ul", { class: "p2-rivals" }, ...held.map((idea) => card(idea, close))),
      pictureKey(held),
    ],
    /**
     * Splits a cell in which the pair disagree, and has a screen reader say each rival's claim.
     * @param {Cell} cell @param {import("../play/board.js").Appearance} look
     * @returns {import("../play/board.js").Appearance}
     */
    withRivals(cell, look) {
      if (held.length < 2) return look;
      const said = [...claims].filter(([, symbols]) => symbols[cell]).reverse();
      if (new Set(said.map(([, symbols]) => symbols[cell])).size < 2) return look;
      const each = said.map(([number, symbols]) => `hypothesis ${number} says ${symbols[cell]}`);
      const rivals = split(cell);
      const says = commaList([look.says, ...each]);
      return rivals ? { ...look, symbol: undefined, rivals, says } : { ...look, says };
    },
    /** Takes those of the hypotheses that are still held. @param {HypothesisView[]} ideas */
    update(ideas) {
      const before = held[0]?.number;
      held = ideas.filter(({ status }) => !["revised", "abandoned"].includes(status)).reverse();
      claims = new Map(held.map((idea) => [idea.number, symbolsOf(idea)]));
      if (held[0]?.number !== before) ticked = [];
    },
  };
}

/** Shows a hypothesis's picture beside its words. @param {HypothesisView} idea @param {string} [more] */
export const summary = (idea, more) =>
  h(
    "div",
    { class: "p2-idea-summary" },
    hypothesisPicture(idea),
    h("div", {}, hypothesisHeading(idea), hypothesisSentence(idea), more && h("p", {}, more)),
  );

/**
 * Opens one hypothesis on a board of its own, which a screen reader can walk.
 * @param {HTMLElement} over @param {HypothesisView} idea @param {Actions} actions
 */
function showHypothesis(over, idea, { choose }) {
  const grid = readOnlyBoard(`Hypothesis ${idea.number}`);
  grid.draw(hypothesisAppearance(idea));
  listenToBoard(grid);
  const about = { class: "p2-dialog p2-one-idea", "aria-label": `Hypothesis ${idea.number}` };
  dialog(over, about, (close) => {
    const fates = fateButtons((fate) => {
      close();
      choose(idea, fate);
    });
    return [
      h(
        "header",
        { class: "p2-header" },
        h("h3", {}, hypothesisHeading(idea)),
        button("Close", close),
      ),
      hypothesisSentence(idea),
      grid.el,
      pictureKey([idea]),
      h("div", { class: "p2-buttons" }, ...fates),
    ];
  });
}
