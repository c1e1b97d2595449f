// Draws the symbols. They are paths, so they look the same whatever fonts a device has.

import { h, svg } from "./dom.js";
import { SYMBOLS } from "./symbols.js";

export const SYMBOL_NAMES = /** @type {Sym[]} */ (Object.keys(SYMBOLS));

const ICONS = {
  held: "M22 54l19 19l38-44",
  failed: "M27 27l46 46M73 27l-46 46",
  undo: "M36 20L16 40l20 20M18 40h42a21 21 0 0 1 0 42H44",
  query: "M32 34a18 17 0 1 1 27 15q-9 5-9 15M50 83v1",
  speaker: "M12 38h16l22-20v64L28 62H12zM64 36q10 14 0 28M76 24q20 26 0 52",
  rubber: "M40 78L18 56l38-38l28 28l-32 32h32H40M35 39l28 28",
};

/** Draws an SVG path in a box of 100 by 100. @param {string} path @param {string} kind */
export function drawing(path, kind) {
  const box = { viewBox: "0 0 100 100", "aria-hidden": "true", class: `p2-shape ${kind}` };
  return svg("svg", box, svg("path", { d: path }));
}

/** Draws a tick, a cross, or the picture on a tool. @param {keyof typeof ICONS} name */
export const icon = (name) => drawing(ICONS[name], "p2-icon");

/**
 * Draws a symbol as a solid tile (observed), in pencil (guessed), inked in (a guess, revealed), or
 * grey (in a hypothesis that only fitted it).
 * @param {Sym} symbol
 * @param {"solid" | "pencil" | "inked" | "fitted"} style
 */
export function tile(symbol, style) {
  const { colour, path, pencil } = SYMBOLS[symbol];
  const shape = drawing(style === "pencil" || style === "inked" ? pencil : path, "p2-symbol");
  const el = h("span", { class: `p2-tile p2-${style}`, "data-symbol": symbol }, shape);
  el.style.setProperty("--p2-colour", colour);
  return el;
}

/** Returns the symbol that a key types: 1 to 4, or o + : *. @param {string} key */
export const symbolForKey = (key) =>
  SYMBOL_NAMES.find((name, n) => key === String(n + 1) || key.toLowerCase() === SYMBOLS[name].mark);
