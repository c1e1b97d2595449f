// The class server's page of a teacher's classes. It needs the server's key, or a Hub's login.

import { ROOT, request } from "../net/connection.js";
import { h } from "../ui/dom.js";
import { makeFrame } from "../ui/frame.js";
import { readingButton } from "../ui/reading.js";
import { classCards } from "./classes.js";

const PATIENCE_MS = 90_000;
const RUN_AGAIN =
  "To see your classes, run the teach command again, and use the page that it opens.";

/** Makes the page, and asks for the classes. @param {string} key */
export function classesPage(key) {
  /** Sends a message to the server itself. @type {Send} */
  const send = async (message) => {
    const { refusal, ...reply } = await request("../server", {
      key,
      message,
      patience: PATIENCE_MS,
    });
    if (!refusal) message.answered?.(reply);
    return refusal && (refusal.status === 0 || refusal.code === "no key")
      ? { ...refusal, text: RUN_AGAIN }
      : refusal;
  };
  send.waiting = "This is taking a moment.";
  const frame = makeFrame("dashboard", send);
  const enter = (/** @type {{code: string, key: string}} */ room) =>
    location.assign(new URL(`${room.code}/teacher#${room.key}`, ROOT));
  const cards = classCards((name) => frame.ask({ type: "open", name, answered: enter }));
  async function list() {
    const isListed = await frame.ask({
      type: "classes",
      answered: (/** @type {{answer: ClassSummary[]}} */ { answer }) => cards.update(answer),
    });
    cards.el.hidden = !isListed;
  }
  frame.head("Your classes", "Patterns II: the scientific method, as a game");
  frame.replaceBody(
    h(
      "div",
      { class: "p2-stack p2-console" },
      frame.notice,
      cards.el,
      h("div", { class: "p2-small-print" }, readingButton(frame.el)),
    ),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && list()); // after the Back button
  list();
  return h("div", { class: "p2-remote" }, frame.el);
}
