// The Designer's grid for a draft on the class server. Only this screen knows whether it is
// covered.

import { CELLS } from "./cells.js";
import { designer } from "./designer.js";

/**
 * Makes the Designer's screen, with a cover of its own.
 * @param {Send} send
 * @param {((frame: ScreenFrame) => void) | null} deal
 * @param {boolean} covered
 * @param {Parameters<typeof designer>[2]} [options]
 */
export function hostedDesigner(send, deal, covered, options) {
  /** @type {DraftView} */
  let view;
  const hidden = () => covered && view.empty < CELLS.length;
  const draw = () => screen.update({ ...view, grid: hidden() ? null : view.grid });
  /** Sends an action, except for covering and uncovering, which happen here. @type {Send} */
  const relay = async (action) => {
    // Painting on an empty grid is a choice to see it.
    covered = action.type === "cover" ? Boolean(action.covered) : hidden();
    if (action.type !== "cover") return send(action);
    draw();
    return null;
  };
  Object.defineProperty(relay, "cutOff", { get: () => send.cutOff });
  relay.unsent = send.unsent;
  const screen = designer(relay, deal, options);
  return {
    el: screen.el,
    cover() {
      covered = true;
      if (view) draw();
    },
    /** Shows the draft, unless it is covered. @param {DraftView} next */
    update(next) {
      view = next;
      draw();
    },
    destroy: screen.destroy,
  };
}
