// A box for one sentence. It wraps, so that a long sentence can be read again while it is typed.

import { h, onEnter } from "./dom.js";

/**
 * Makes the box. Enter calls `submit`, and starts no new line.
 * @param {Record<string, string>} attributes @param {() => void} submit
 */
export function sentenceBox(attributes, submit) {
  const kind = { class: "p2-input p2-prose p2-sentence", rows: "2", enterkeyhint: "done" };
  const box = h("textarea", { ...kind, dir: "auto", autocomplete: "off", ...attributes });
  onEnter(box, submit);
  return box;
}
