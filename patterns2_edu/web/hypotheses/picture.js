// A small picture of a hypothesis, in which a cell that it only fitted looks unlike one it predicted.

import { CELLS } from "../play/cells.js";
import { miniature, stamped, TILE } from "../play/miniature.js";
import { h, svg } from "../ui/dom.js";
import { SYMBOL_NAMES } from "../ui/shapes.js";
import { SYMBOLS } from "../ui/symbols.js";
import { describeCells } from "../ui/words.js";

/** By the letters of `roles`, which game/hypothesis_state.py gives. */
const ROLES = {
  p: "predicted",
  f: "seen before, so only fitted",
  h: "predicted, and it held",
  x: "failed",
  r: "never queried, and right",
  w: "never queried, and wrong",
};
const STRIKE = "M16 84L84 16";

/**
 * Returns the symbols in the cells that have one of these roles.
 * @param {Drawn} idea @returns {Symbols}
 */
export const symbolsOf = (idea, roles = "p") =>
  Object.fromEntries(
    CELLS.map((cell, n) => [
      cell,
      roles.includes(idea.roles[n]) &&
        SYMBOL_NAMES.find((name) => SYMBOLS[name].mark === idea.grid[n]),
    ]).filter(([, symbol]) => symbol),
  );

/**
 * Draws the picture.
 * @param {Drawn} idea
 * @param {string} [truth] after the reveal, the pattern's 36 marks, which show through
 */
export function hypothesisPicture(idea, truth = "") {
  /**
   * Blanks every cell but those with one of these roles.
   * @param {string} roles @param {string} grid
   */
  const only = (roles, grid = idea.grid) =>
    [...grid].map((mark, n) => (roles.includes(idea.roles[n]) ? mark : ".")).join("");
  const blanks = [...idea.roles].map((role, n) => ("h.".includes(role) ? idea.grid[n] : " "));
  const el = miniature(blanks.join(""), only("pxrw"));
  const layers = SYMBOL_NAMES.flatMap((name) => {
    const { mark, colour, path } = SYMBOLS[name];
    return [
      { class: "p2-mini-truth", color: colour, d: stamped(TILE, only("xrw", truth), mark) },
      { class: "p2-mini-solid", d: stamped(path, only("f"), mark) },
    ];
  });
  const over = [
    { class: "p2-mini-wrong", d: stamped(STRIKE, idea.roles, "w") },
    { class: "p2-mini-failed", d: stamped(TILE + STRIKE, idea.roles, "x") },
  ];
  const tiles = [
    { class: "p2-mini-seen", d: stamped(TILE, idea.roles, "f") },
    { class: "p2-mini-open", d: stamped(TILE, idea.roles, "p") },
  ];
  el.append(
    ...[...tiles, ...layers, ...over].filter(({ d }) => d).map((each) => svg("path", each)),
  );
  return h("span", { class: "p2-idea-picture", role: "img", "aria-label": inWords(idea) }, el);
}

/** Describes the picture for a screen reader. @param {Drawn} idea */
function inWords(idea) {
  const parts = Object.entries(ROLES).map(([role, words]) => {
    const cells = Object.keys(symbolsOf(idea, role));
    return cells.length ? `${describeCells(cells)}: ${words}.` : "";
  });
  return parts.filter(Boolean).join(" ") || "No cells are drawn.";
}

/**
 * Returns how a hypothesis's cells look on a full board.
 * @param {Drawn} idea @returns {(cell: Cell) => import("../play/board.js").Appearance}
 */
export function hypothesisAppearance(idea) {
  const symbols = symbolsOf(idea, Object.keys(ROLES).join(""));
  return (cell) => {
    const role = /** @type {keyof typeof ROLES} */ (idea.roles[CELLS.indexOf(cell)]);
    const symbol = symbols[cell];
    return {
      symbol,
      style: role === "h" ? "solid" : role === "f" ? "fitted" : "pencil",
      tested: role === "h" ? "held" : "xw".includes(role) ? "failed" : undefined,
      says: symbol ? `${symbol}, ${ROLES[role]}` : "not drawn",
    };
  };
}

/**
 * Draws a key to the roles that these pictures use.
 * @param {{roles: string}[]} ideas @param {string} fitted what to call a cell that was seen first
 */
export function pictureKey(ideas, fitted = "fitted") {
  const words = { f: fitted, p: "predicted", h: "held", x: "failed", r: "right", w: "wrong" };
  const used = Object.entries(words).filter(([role]) => ideas.some((i) => i.roles.includes(role)));
  const samples = used.map(([role, word]) => {
    const [grid, roles] = ["o", role].map((first) => first.padEnd(CELLS.length, "."));
    const truth = "rw".includes(role) ? (role === "r" ? "o" : "+") : "";
    const sample = /** @type {Element} */ (hypothesisPicture({ grid, roles }, truth).firstChild);
    sample.setAttribute("viewBox", "-6 -6 112 112");
    return h("span", {}, sample, word);
  });
  return h("p", { class: "p2-idea-key p2-soft", "aria-hidden": "true" }, ...samples);
}

/** Shows a hypothesis's number and status. @param {HypothesisView} idea */
export const hypothesisHeading = ({ number, status, unsent }) =>
  h(
    "span",
    { class: "p2-idea-heading" },
    h("strong", {}, `Hypothesis ${number}`),
    " ",
    h("span", { class: `p2-status p2-is-${status}` }, unsent ? "not sent yet" : status),
  );

/** Quotes a hypothesis's sentence, if it has one. @param {HypothesisView} idea */
export const hypothesisSentence = ({ text }) =>
  text && h("span", { class: "p2-note", dir: "auto" }, `“${text}”`);
