// At the event's own laptop, a visitor who walks away is warned, and then makes room for the next.

import { dialog } from "../dialog.js";
import { button, h, write } from "../dom.js";

const IDLE_SECONDS = 90;
const WARNING_SECONDS = 20;

/** Returns the way to stop watching. @param {HTMLElement} root @param {() => void} reset */
export function resetWhenIdle(root, reset) {
  let touched = Date.now();
  /** @type {{close(): void} | null} */
  let warning = null;
  const countdown = h("p");
  const watching = new AbortController();
  function stir() {
    touched = Date.now();
  }
  for (const event of ["pointerdown", "keydown"]) {
    addEventListener(event, stir, { capture: true, signal: watching.signal });
  }
  const timer = setInterval(() => {
    const left = Math.ceil(IDLE_SECONDS + WARNING_SECONDS - (Date.now() - touched) / 1000);
    write(countdown, `This screen starts again for the next player in ${left} seconds.`);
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
          stir();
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
