// Wraps a class's screen for a connection that may break, with an outbox and a banner.

import { focusedElement, h, keepingFocus, write } from "../ui/dom.js";
import { slot } from "../ui/live.js";
import { askWhichToKeep, closedScreen, explanation } from "./connection_notices.js";
import { QUESTIONS } from "./messages.js";
import { outbox } from "./outbox.js";

/** These are not moves, and are not tried again. */
const UNQUEUED = ["refresh", "find", "new seat", "old seat", "carry on", "leave", ...QUESTIONS];

/**
 * Makes the wrapped screen. Only a student's actions are tried again: a reveal that went out
 * minutes late would be a shock.
 * @param {import("./connection_notices.js").Role} role
 * @param {(send: Send) => Component<any>} make
 * @param {Send} deliver
 * @param {Stored<Action[]>} [stored]
 * @returns {Component<Reply & {view?: {room?: string, revision?: number}, entrance?: unknown}>}
 */
export function remote(role, make, deliver, stored) {
  /** @type {Objection | null | undefined} */
  let trouble;
  /** @type {Objection | null} */
  let waitingBecause = null;
  let lost = "";
  /** @type {number | undefined} */
  let revision;
  const banner = h("p", { class: "p2-banner", role: "alert" });
  const blank = h("p", { class: "p2-blank-screen p2-soft" }, "Connecting…");
  const stage = slot();
  const top = h("div", {}, banner);
  const el = h("div", { class: "p2-remote", tabindex: "-1" }, top, blank, stage.el);
  /** @type {() => void} */
  let shown = () => {};
  const firstView = new Promise((resolve) => {
    shown = () => resolve(null);
  });
  const box = outbox(deliver, {
    retries: role === "student",
    stored,
    onWaiting(refusal) {
      waitingBecause = refusal;
      drawBanner();
    },
    onLost(refusal) {
      lost = `A move that was waiting on this device was not used. ${refusal.text}`;
      drawBanner();
    },
    overrule: () => firstView.then(() => askWhichToKeep(el)),
  });
  /** Queues a move, and sends anything else at once. @type {Send} */
  const send = async (action) => {
    if (!UNQUEUED.includes(action.type)) {
      const answer = box.send(action, revision);
      lost = "";
      drawBanner();
      return answer;
    }
    // A question is about the strokes that went before it.
    if (QUESTIONS.includes(action.type) && !waitingBecause) await box.settled();
    return deliver(action);
  };
  Object.defineProperties(send, {
    unsent: { value: box.unsent },
    cutOff: { get: () => Boolean(trouble || waitingBecause) },
    // With the server in reach, a slow answer has whatever cause the carrier would give.
    waiting: { get: () => (send.cutOff ? undefined : deliver.waiting) },
  });

  function drawBanner() {
    const why = trouble ?? waitingBecause;
    write(banner, why ? explanation(role, why, role === "student" ? box.waiting() : []) : lost);
    el.dataset.connection = trouble?.status === 404 ? "closed" : trouble ? "lost" : "";
  }

  return {
    el,
    update(reply) {
      const ready = Boolean(reply.view || reply.entrance);
      const fresh = reply.trouble && !trouble;
      const why = reply.trouble;
      [trouble, revision] = [why, reply.view?.revision];
      blank.hidden = ready || Boolean(trouble);
      // Taking room of its own, it would move the cells under a finger whenever the Wi-Fi blinked.
      top.className =
        role === "student" && ready && why?.code !== "erased" ? "p2-over-bar" : "p2-above";
      drawBanner();
      if (fresh && el.contains(focusedElement()) && role === "dashboard")
        banner.scrollIntoView({ block: "nearest" });
      keepingFocus(el, () => {
        if (why?.status === 404 && (role !== "student" || why.code === "erased"))
          stage.show(`closed ${why.code}`, () => closedScreen(role, why, reply), null);
        else if (ready) stage.show("open", () => make(send), reply);
        else stage.destroy();
      });
      if (ready) shown();
    },
    destroy() {
      box.close();
      stage.destroy();
    },
  };
}
