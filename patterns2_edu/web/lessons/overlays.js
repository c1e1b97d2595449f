// Lets a room's mode put something in front of a student's screen or lesson.

import { partFor } from "../modes.js";
import { h, keepingFocus } from "../ui/dom.js";
import { slot } from "../ui/live.js";

/**
 * Wraps a screen. It is only hidden behind an overlay, so it keeps what was being typed.
 * @param {Send} send @param {HTMLElement} screen
 */
export function withOverlays(send, screen) {
  const [behind, front] = [h("div", {}, screen), slot()];
  const el = h("div", { tabindex: "-1" }, front.el, behind);
  return {
    el,
    /**
     * Shows the mode's overlay, if one is due.
     * @param {SeatView | undefined} view @param {string} ownerKey
     */
    update: (view, ownerKey) =>
      keepingFocus(el, () => {
        const overlay = view && partFor(view, "overlay");
        behind.hidden = Boolean(overlay);
        if (overlay)
          front.show(`${view.mode} ${ownerKey}`, () => overlay.make(send, ownerKey), view);
        else front.destroy();
      }),
    destroy: front.destroy,
  };
}
