// Numbers and lists in English.

/** Writes a number with a true minus sign. @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {number} number @param {string} one @param {string} [many] */
export const count = (number, one, many = `${one}s`) =>
  `${signed(number)} ${Math.abs(number) === 1 ? one : many}`;

/** @param {string[]} items */
export const listing = (items) =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");

/** Names a few cells, or counts many. @param {Cell[]} cells */
export const describeCells = (cells) =>
  cells.length > 6 ? count(cells.length, "cell") : listing(cells);

/**
 * Drops spaces and invisible marks, for comparing texts that the room may have tidied.
 * @param {string} text
 */
export const withoutSpaces = (text) => text.normalize().replace(/[\s\p{C}]/gu, "");
