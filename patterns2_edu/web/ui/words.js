// Numbers, plurals and lists in English.

const PLURALS = new Intl.PluralRules("en");
const WITH_AND = new Intl.ListFormat("en-GB"); // British lists have no comma before "and"
const WITH_COMMAS = new Intl.ListFormat("en", { type: "unit" });

/** Writes a number with a true minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/**
 * Returns the form that goes with a number.
 * @param {number} number @param {string} one @param {string} other
 */
export const plural = (number, one, other) => (PLURALS.select(number) === "one" ? one : other);

/**
 * Writes a number with its noun, as in "2 queries".
 * @param {number} number @param {string} one @param {string} other
 */
export const count = (number, one, other) => `${signed(number)} ${plural(number, one, other)}`;

/** Writes a list for a sentence, as in "Ada, Ben and Cy". @param {string[]} items */
export const listing = (items) => WITH_AND.format(items);

/** Writes a list with no "and", as in "Ada, Ben, Cy". @param {string[]} items */
export const commaList = (items) => WITH_COMMAS.format(items);

/** Names a few cells, or counts many. @param {Cell[]} cells */
export const describeCells = (cells) =>
  cells.length > 6 ? count(cells.length, "cell", "cells") : listing(cells);

/**
 * Drops spaces and invisible marks, for comparing texts that the room may have tidied.
 * @param {string} text
 */
export const withoutSpaces = (text) => text.normalize().replace(/[\s\p{C}]/gu, "");

/** Cuts a long text after a word, to fit two lines of a phone. @param {string} text */
export function shortened(text, most = 56) {
  const letters = [...text];
  if (letters.length <= most) return text;
  return `${letters
    .slice(0, most)
    .join("")
    .replace(/\s+\S*$/, "")}…`;
}

/** Says how many points a sheet can still win. @param {SheetView} view */
export const pointsLeft = ({ points_to_win: points }) => count(points, "point left", "points left");
