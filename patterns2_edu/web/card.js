// The frame around every screen: a heading, a board's place, a side panel, and ways to speak.

import { button, fill, h, uniqueId, write } from "./dom.js";

const PATIENCE_MS = 2500;
const WAITING =
  "Not saved yet: waiting for Python. Is a cell still running? If the kernel was restarted, choose Run ▸ Run All Cells.";

/**
 * @param {string} kind
 * @param {Send} send
 * @param {(cells: Cell[]) => void} [pointAt] shows the cells that a refusal names
 */
export function card(kind, send, pointAt = () => {}) {
  const title = h("h2", { class: "p2-title", id: uniqueId(), dir: "auto" });
  const rules = h("p", { class: "p2-soft" });
  const corner = h("div", { class: "p2-corner" });
  const main = h("div", { class: "p2-main" });
  const side = h("div", { class: "p2-side" });
  const notice = h("p", { class: "p2-notice", role: "alert" });
  const voice = h("p", { class: "p2-unseen", role: "status" });
  const el = h(
    "section",
    { class: `p2-card p2-${kind}`, tabindex: "-1", "aria-labelledby": title.id },
    h("header", { class: "p2-header" }, h("div", {}, title, rules), corner),
    h("div", { class: "p2-body" }, main, side),
    voice,
  );

  /** @param {Refusal | null} refusal */
  function refuse(refusal) {
    write(notice, refusal?.text ?? "");
    pointAt(refusal?.cells ?? []);
  }

  return {
    el,
    corner,
    main,
    side,
    notice,
    refuse,
    /** @param {string} heading @param {string} subheading */
    head(heading, subheading) {
      write(title, heading);
      write(rules, subheading);
    },
    /** Tell a screen reader what the eye can see. @param {string} text */
    say: (text) => fill(voice, text),
    /** Send an action, and show its refusal or a long wait. @param {Action} action */
    async ask(action) {
      refuse(null);
      const timer = setTimeout(() => write(notice, WAITING), PATIENCE_MS);
      const refusal = await send(action);
      clearTimeout(timer);
      if (refusal || notice.textContent === WAITING) refuse(refusal);
      return !refusal;
    },
    /**
     * Ask before a step that cannot be taken back.
     * @param {{question: string, detail: string, yes: string, no: string}} words
     * @param {() => void} proceed
     */
    confirm: (words, proceed) => confirm(el, words, proceed),
  };
}

/**
 * @param {HTMLElement} over
 * @param {{question: string, detail: string, yes: string, no: string}} words
 * @param {() => void} proceed
 */
function confirm(over, { question, detail, yes, no }, proceed) {
  const opener = /** @type {HTMLElement | null} */ (document.activeElement);
  const behind = [...over.children];
  function close() {
    for (const child of behind) child.removeAttribute("inert");
    over.focus({ preventScroll: true });
    if (over.contains(opener)) opener?.focus();
    veil.remove();
  }
  const cancel = button(no, close);
  const accept = () => {
    close();
    proceed();
  };
  const explanation = h("p", { id: uniqueId() }, detail);
  const dialog = h(
    "div",
    {
      class: "p2-dialog",
      role: "alertdialog",
      "aria-label": question,
      "aria-describedby": explanation.id,
    },
    h("h3", { class: "p2-title" }, question),
    explanation,
    h("div", { class: "p2-buttons" }, cancel, button(yes, accept, { primary: true })),
  );
  const veil = h("div", { class: "p2-veil", tabindex: "-1" }, dialog);
  veil.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
  });
  over.append(veil);
  cancel.focus();
  for (const child of behind) child.setAttribute("inert", "");
}

/** A folded list of keys. @param {string[][]} rows each a key and what it does */
export function keyHelp(rows) {
  const items = rows.flatMap(([key, does]) => [h("dt", {}, key), h("dd", {}, does)]);
  return h("details", { class: "p2-keys" }, h("summary", {}, "Keyboard"), h("dl", {}, ...items));
}
