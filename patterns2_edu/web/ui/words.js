// Numbers and lists in English.

/** @param {number} number */
export const signed = (number) => String(number).replace("-", "−");

/** @param {number} number @param {string} one @param {string} [many] */
export const count = (number, one, many = `${one}s`) =>
  `${signed(number)} ${Math.abs(number) === 1 ? one : many}`;

/** @param {string[]} items */
export const listing = (items) =>
  [items.slice(0, -1).join(", "), ...items.slice(-1)].filter(Boolean).join(" and ");

/** A few cells by name, or many by number. @param {Cell[]} cells */
export const some = (cells) => (cells.length > 6 ? count(cells.length, "cell") : listing(cells));

/** The room tidies spaces and invisible marks, and that is no change. @param {string} text */
export const bare = (text) => text.normalize().replace(/[\s\p{C}]/gu, "");
