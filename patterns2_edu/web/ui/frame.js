// A card with a heading, a board's place, a side panel, and notices. A player's is in screen.js.

import { confirm } from "./dialog.js";
import { enable, fill, h, noticeLine, uniqueId, write, written } from "./dom.js";

const PATIENCE_MS = 2500;
const FLICKER_MS = 300;
const WAITING = "Not saved yet. It is kept here until it can be sent.";

/**
 * Makes a frame. Its `ask` and `askSlow` send actions and show their refusals.
 * @param {string} kind
 * @param {Send} send
 * @param {(cells: Cell[]) => void} [highlightCells] shows the cells that a refusal names
 */
export function makeFrame(kind, send, highlightCells = () => {}) {
  const title = h("h2", { class: "p2-title", id: uniqueId(), dir: "auto" });
  const rules = h("p", { class: "p2-soft" });
  const corner = h("div", { class: "p2-corner" });
  const main = h("div", { class: "p2-main" });
  const side = h("div", { class: "p2-side" });
  const body = h("div", { class: "p2-body" }, main, side);
  const notice = noticeLine();
  const announcer = h("p", { class: "p2-unseen", role: "status" });
  const el = h(
    "section",
    { class: `p2-card p2-${kind}`, tabindex: "-1", "aria-labelledby": title.id },
    h("header", { class: "p2-header" }, h("div", {}, title, rules), corner),
    body,
    announcer,
  );

  /** Shows a refusal, or clears the last one. @param {Objection | null} refusal */
  function refuse(refusal) {
    write(notice, refusal?.text ?? "");
    highlightCells(refusal?.cells ?? []);
  }

  return {
    el,
    title,
    announcer,
    corner,
    body,
    main,
    side,
    notice,
    refuse,
    /**
     * Sets the heading and the line under it.
     * @param {string} heading @param {string} subheading
     */
    head(heading, subheading) {
      write(title, heading);
      write(rules, subheading);
    },
    /**
     * Replaces the board and the side panel, for a screen that has neither.
     * @param {HTMLElement} other
     */
    replaceBody: (other) => body.replaceWith(other),
    /** Announces something to a screen reader. @param {string} text */
    say: (text) => fill(announcer, text),
    /**
     * Sends an action, shows its refusal or a long wait, and resolves to whether it was accepted.
     * @param {Action} action
     * @param {Partial<Record<string, (refusal: Objection) => void>>} [instead] for refusals with these codes
     */
    async ask(action, instead = {}) {
      refuse(null);
      const waiting = send.waiting ?? WAITING;
      const timer = setTimeout(() => write(notice, waiting), PATIENCE_MS);
      const refusal = await send(action);
      clearTimeout(timer);
      const handler = instead[refusal?.code ?? ""];
      if (refusal || written(notice) === waiting) refuse(handler ? null : refusal);
      if (refusal) handler?.(refusal);
      return !refusal;
    },
    /**
     * Sends something that may take a while, such as a question for the computer. Meanwhile its
     * button is disabled.
     * @param {Action} question
     * @param {HTMLElement} trigger
     * @param {Partial<Record<string, (refusal: Objection) => void>>} [instead] as for `ask`
     */
    async askSlow(question, trigger, instead = {}) {
      const label = written(trigger);
      refuse(null);
      enable(trigger, false);
      const timer = setTimeout(
        () => write(trigger, send.cutOff ? `${label} (waiting)` : "Thinking…"),
        FLICKER_MS,
      );
      const refusal = await send(question);
      clearTimeout(timer);
      write(trigger, label);
      enable(trigger, true);
      (instead[refusal?.code ?? ""] ?? refuse)(/** @type {Objection} */ (refusal));
      return !refusal;
    },
    /**
     * Asks before a step that cannot be taken back.
     * @param {Parameters<typeof confirm>[1]} words
     * @param {() => void} proceed
     */
    confirm: (words, proceed) => confirm(el, words, proceed),
  };
}

/**
 * Makes a list of keyboard shortcuts.
 * @param {string[][]} rows each a key and what it does
 */
export function keyHelp(rows) {
  const items = rows.flatMap(([key, does]) => [h("dt", {}, key), h("dd", {}, does)]);
  return h("dl", { class: "p2-keys" }, ...items);
}
