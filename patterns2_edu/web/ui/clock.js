// Counts down a time limit. The room decides when time is up; this only asks it to look.

import { h, write } from "./dom.js";

/**
 * Returns a function that gives the seconds since this call. It reads two clocks, because the date
 * can be set back, and the page's own time stops while a device sleeps.
 */
export function stopwatch() {
  const [date, page] = [Date.now(), performance.now()];
  return () => Math.max(Date.now() - date, performance.now() - page) / 1000;
}

/**
 * Makes a countdown, which asks for a fresh view when it reaches 0.
 * @param {Send} send
 * @param {{after?: string, up?: string}} [words] what follows the time, and what replaces it at 0
 */
export function clock(send, { after = " left", up = "Time is up" } = {}) {
  const el = h("span", { class: "p2-clock", role: "timer" });
  let timer = 0;
  let given = "";
  const stop = () => clearInterval(timer);
  return {
    el,
    stop,
    /** Starts counting down from `seconds`. Null hides the clock. @param {number | null} seconds */
    set(seconds, paused = false) {
      // A view that is shown again has its old time in it, and must not wind the clock back.
      if (given === `${seconds} ${paused}`) return;
      given = `${seconds} ${paused}`;
      stop();
      el.hidden = seconds === null;
      if (seconds === null) return;
      const passed = stopwatch();
      const show = () => {
        const left = Math.max(0, Math.ceil(seconds - passed()));
        const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}${after}`;
        // Without the room, this screen cannot know whether the clock has been stopped.
        const link = el.closest("[data-connection]")?.getAttribute("data-connection");
        const out = link && seconds ? "Time may be up" : up;
        write(el, link === "closed" && seconds && !paused ? "Stopped" : left ? time : out);
        return left;
      };
      if (!show() || paused) return;
      timer = setInterval(() => {
        if (show()) return;
        stop();
        send({ type: "refresh" });
      }, 250);
    },
  };
}
