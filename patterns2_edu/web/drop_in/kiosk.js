// Resets a drop-in event's own laptop for the next visitor, after a warning, when one walks away.

import { stopwatch } from "../ui/clock.js";
import { dialog } from "../ui/dialog.js";
import { button, h, write } from "../ui/dom.js";
import { count } from "../ui/words.js";

const IDLE_SECONDS = 90;
const WARNING_SECONDS = 20;
/** The Wi-Fi may blink for this many half seconds without excusing anyone. */
const BLINK_TICKS = 8;

/**
 * Calls `reset` once nobody has used the page for a while. Returns the function that stops
 * watching.
 * @param {HTMLElement} root
 * @param {() => void} reset
 * @param {() => boolean} isCutOff someone who is waiting for the server has not walked away
 */
export function resetWhenIdle(root, reset, isCutOff) {
  let idle = stopwatch();
  let ticksCutOff = 0;
  /** @type {{close(): void} | null} */
  let warning = null;
  const countdown = h("p");
  const watching = new AbortController();
  function restartIdleTime() {
    idle = stopwatch();
  }
  for (const event of ["pointerdown", "keydown"]) {
    addEventListener(event, restartIdleTime, { capture: true, signal: watching.signal });
  }
  const timer = setInterval(() => {
    ticksCutOff = isCutOff() ? ticksCutOff + 1 : 0;
    if (ticksCutOff > BLINK_TICKS) restartIdleTime();
    const left = Math.ceil(IDLE_SECONDS + WARNING_SECONDS - idle());
    write(
      countdown,
      `This screen starts again for the next player in ${count(left, "second", "seconds")}.`,
    );
    if (left <= 0) reset();
    else if (left > WARNING_SECONDS) warning?.close();
    else {
      warning ??= dialog(
        root,
        { role: "alertdialog", "aria-label": "Still there?" },
        (close) => [
          h("h3", { class: "p2-title" }, "Still there?"),
          countdown,
          button("Yes, keep playing", close, { primary: true }),
        ],
        () => {
          warning = null;
          restartIdleTime();
        },
      );
    }
  }, 500);
  return () => {
    clearInterval(timer);
    watching.abort();
    warning?.close();
  };
}
