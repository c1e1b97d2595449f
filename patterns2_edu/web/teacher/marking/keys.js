// The keys of the marking screen. A student with three rows and no comment takes four.

import { levelForKey } from "./rubric.js";

/** @type {Record<string, ["row" | "step", number]>} */
const ARROWS = {
  ArrowUp: ["row", -1],
  ArrowDown: ["row", 1],
  ArrowLeft: ["step", -1],
  ArrowRight: ["step", 1],
};
/** @type {Record<string, number>} */
const PAGES = { PageUp: -1, PageDown: 1 };
/** A digit this soon after the last level is a key too many, unless a space or a sign follows. */
const SLIP_MS = 1000;
const [LETTER, SIGN] = [/^[\p{L}\p{M}]$/u, /^[^\p{L}\p{M}]$/u];

/**
 * Listens for the keys inside `el`. Menus, and a comment that has words in it, keep their own.
 * @param {HTMLElement} el
 * @param {HTMLTextAreaElement} box the comment
 * @param {{
 *   level(level: import("../../marking/words.js").Level | null): void,
 *   row(by: number): void, step(by: number): void, page(by: number): void,
 *   next(): void, startComment(): void, leaveComment(): void
 * }} act
 */
export function onMarkingKeys(el, box, act) {
  let levelSetAt = 0;
  /** Digits that may be slips, which are kept out of the comment until the next key. */
  let doubtful = "";

  /** Types at the caret. @param {string} text */
  function insert(text) {
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    box.dispatchEvent(new Event("input"));
  }

  /** Returns what a key does in the comment. @param {KeyboardEvent} event */
  function inComment(event) {
    const { key } = event;
    const digits = doubtful;
    doubtful = "";
    if (digits && SIGN.test(key) && !levelForKey(event)) insert(digits);
    // JupyterLab would prevent the browser's own new line.
    if (key === "Enter") return event.shiftKey ? () => insert("\n") : act.next;
    if (key === "Escape" || (key === "ArrowUp" && !box.selectionEnd)) return act.leaveComment;
    if (!box.value && ARROWS[key]?.[0] === "step") return () => act.step(ARROWS[key][1]);
    const isASlip = event.repeat || (!box.value && event.timeStamp - levelSetAt < SLIP_MS);
    if (!isASlip || !levelForKey(event)) return undefined;
    return () => {
      doubtful = digits + key;
    };
  }

  /** Returns what a key does anywhere else. @param {KeyboardEvent} event @param {Element} target */
  function elsewhere(event, target) {
    const [level, arrow] = [levelForKey(event), ARROWS[event.key]];
    if (level) [levelSetAt, doubtful] = [event.timeStamp, ""];
    if (level !== undefined) return () => act.level(level);
    if (event.key === "Enter" && !target.matches("button, summary")) return act.next;
    // Words start the comment, even if a row was left out. The key goes on, to be typed there.
    if (LETTER.test(event.key) && !target.matches("select")) act.startComment();
    const isForIt = target.matches(arrow?.[0] === "row" ? "select, .p2-reader" : "select");
    return arrow && !isForIt ? () => act[arrow[0]](arrow[1]) : undefined;
  }

  el.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const target = /** @type {Element} */ (event.target);
    const page = target.matches("select") ? 0 : PAGES[event.key];
    const usual = target === box ? inComment(event) : elsewhere(event, target);
    const does = page ? () => act.page(page) : usual;
    if (!does) return;
    event.preventDefault();
    if (!event.repeat || event.key in ARROWS) does(); // a key held down must not mark the class
  });
}
