// Puts a class's screen on a connection that may break: an outbox, and a banner that says so.

import { h, keepingFocus, write } from "../dom.js";
import { outbox } from "./outbox.js";

export const QUESTIONS = ["hint", "replay", "try out", "read roster", "fetch"];
/** These are not moves, and are not tried again. */
const AT_ONCE = ["refresh", "find", "new seat", "old seat", "carry on", "leave", ...QUESTIONS];

/** @type {Record<string, Record<number, string | undefined>>} */
const WORDS = {
  student: {
    0: "Connection lost. Keep pencilling: your work is kept, and is sent when it is back.",
    404: "This room is closed for now. Your seat and your work are saved.",
    423: "",
  },
  dashboard: {
    0: "The class server does not answer. Everything so far is saved. To bring it back, run the cell or command that opened it again.",
    404: "This room is closed. Unless you erased it, everything is saved. To reopen it, run the cell or command that opened it again.",
  },
  projector: { 0: "Connection lost. Trying again…", 404: "This room is closed." },
};

/**
 * Only a student's actions are tried again: a reveal that went out minutes late would be a shock.
 * @param {"student" | "dashboard" | "projector"} role
 * @param {(send: Send) => Component<any>} make
 * @param {Send} deliver
 * @param {Slot<Action[]>} [shelf]
 * @returns {Component<Reply & {view?: unknown, entrance?: unknown}>}
 */
export function remote(role, make, deliver, shelf) {
  /** @type {Refusal | null | undefined} */
  let trouble;
  /** @type {Refusal | null} */
  let holding = null;
  const banner = h("p", { class: "p2-banner", role: "alert" });
  const blank = h("p", { class: "p2-blank-screen p2-soft" }, "Connecting…");
  const box = outbox(deliver, {
    retries: role === "student",
    shelf,
    held(refusal) {
      holding = refusal;
      explain();
    },
  });
  /** @type {Send} */
  const send = async (action) => {
    if (!AT_ONCE.includes(action.type)) return box.send(action);
    // A question is about the strokes that went before it.
    if (QUESTIONS.includes(action.type) && !holding) await box.settled();
    return deliver(action);
  };
  // With the server in reach, a slow answer has whatever cause the carrier would give.
  Object.defineProperty(send, "waiting", {
    get: () => (trouble || holding ? undefined : deliver.waiting),
  });
  const screen = make(send);
  const el = h("div", { class: "p2-remote" }, blank, screen.el);
  // Above a student's board, it would move the cells under her finger whenever the Wi-Fi blinked.
  el.insertBefore(banner, role === "student" ? null : blank);

  function explain() {
    const why = trouble ?? holding;
    write(banner, why ? (WORDS[role][why.status ?? 0] ?? why.text) : "");
    el.classList.toggle("p2-closed", trouble?.status === 404);
  }

  return {
    el,
    update(reply) {
      const ready = Boolean(reply.view || reply.entrance);
      const fresh = reply.trouble && !trouble;
      trouble = reply.trouble;
      blank.hidden = ready || Boolean(trouble);
      screen.el.hidden = !ready;
      explain();
      if (fresh && el.contains(document.activeElement) && role === "dashboard")
        banner.scrollIntoView({ block: "nearest" });
      if (ready) keepingFocus(el, () => screen.update(reply));
    },
    destroy() {
      box.close();
      screen.destroy();
    },
  };
}
