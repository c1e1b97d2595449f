// "Eyes up": a screen stays in view and can be read and scrolled, but takes no input.

import { enable, h, write } from "./dom.js";
import { closeLabBook } from "./lab_book.js";

const READING_KEYS = /^(Tab|Arrow|Page|Home|End|F\d)/;
/** The Lab book still opens, with only the seat and the size of the text in it. */
const SPARED = ".p2-top .p2-button, .p2-lab-book";

/**
 * Makes the banner, and blocks input to `el` while it shows. `inert` would hide the boards from a
 * screen reader too.
 * @param {HTMLElement} el
 */
export function eyesUp(el) {
  const banner = h("p", { class: "p2-eyes-up", role: "status" });
  /** Stops an event, unless it is only for reading or scrolling. @param {Event} event */
  function block(event) {
    if (!banner.textContent || /** @type {Element} */ (event.target).closest(SPARED)) return;
    if (event instanceof KeyboardEvent) {
      const paints = event.shiftKey && event.key !== "Tab";
      if (READING_KEYS.test(event.key) && !paints) return;
      if (event.ctrlKey || event.metaKey) return event.stopPropagation();
    }
    event.stopPropagation();
    event.preventDefault();
  }
  for (const type of ["pointerdown", "click", "keydown", "beforeinput"])
    el.addEventListener(type, block, { capture: true });
  return {
    el: h("div", { class: "p2-over-bar" }, banner),
    /** Turns "Eyes up" on or off. @param {boolean} on */
    update(on) {
      if (on && !banner.textContent) closeLabBook(el);
      write(banner, on ? "Eyes up! Look at your teacher." : "");
      el.classList.toggle("p2-held-still", on);
      for (const part of el.querySelectorAll(".p2-main, .p2-side, .p2-dock")) enable(part, !on);
    },
  };
}
