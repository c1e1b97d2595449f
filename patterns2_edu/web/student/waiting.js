// The screens of a student who has nothing to do just now.

import { cover } from "../ui/cover.js";
import { button, fill } from "../ui/dom.js";
import { openLabBook } from "../ui/lab_book.js";
import { live } from "../ui/live.js";
import { hold, makeScreen } from "../ui/screen.js";
import { aboutAlias, MY_SEAT } from "./my_seat.js";

const REMOVED = "Your teacher has taken you out of this room, and can let you back in.";

/**
 * Makes the screen for the time between rounds.
 * @param {Send} send @returns {Component<SeatView>}
 */
export function waitingScreen(send) {
  const screen = makeScreen("idle", send);
  const showCode = button("Show my seat code", () => openLabBook(screen.el, MY_SEAT));
  const content = live(screen.side, (/** @type {SeatView} */ view) => {
    if (view.removed) return [cover(`${REMOVED} Your work is kept.`)];
    const why = view.designing
      ? "The class is playing your pattern. Keep it secret!"
      : "Waiting for the next round";
    return [cover(why), aboutAlias(view)];
  });
  return {
    el: screen.el,
    update(view) {
      screen.head(view.room, "");
      screen.prompt(view.removed ? "You are out of the room" : `You are in, ${view.name}`);
      content.update(view);
      hold(screen.buttons, [!view.removed && !view.by_login && showCode]);
    },
    destroy() {},
  };
}

/**
 * Makes the screen that covers her work while the room is paused.
 * @param {Send} send @returns {Component<SeatView>}
 */
export function pausedScreen(send) {
  const screen = makeScreen("idle", send);
  const words = cover("Paused. Look up!");
  words.setAttribute("role", "status");
  fill(screen.side, words);
  return { el: screen.el, update: (view) => screen.head(view.room, ""), destroy() {} };
}
