// What may come in front of a student's lesson: the class's experiment, or an early finisher's
// task.

import { h, keepingFocus } from "../ui/dom.js";
import { slot } from "../ui/live.js";
import { contestScreen } from "./contest.js";
import { earlyFinisherScreen } from "./early_finishers.js";

/**
 * Wraps a lesson in its overlays. It is only hidden behind them, so it keeps what was being typed.
 * @param {Send} send @param {HTMLElement} lesson
 */
export function withOverlays(send, lesson) {
  const [behind, aside, front] = [h("div", {}, lesson), slot(), slot()];
  const el = h("div", { tabindex: "-1" }, front.el, aside.el, behind);
  return {
    el,
    /** @param {SeatView | undefined} seat @param {string} ownerKey */
    update: (seat, ownerKey) =>
      keepingFocus(el, () => {
        const { contest, extra_task: extraTask } = seat ?? {};
        const begins = contest && !front.el.firstChild;
        if (contest) front.show("contest", () => contestScreen(send), contest);
        else front.destroy();
        if (extraTask) aside.show(ownerKey, () => earlyFinisherScreen(send, ownerKey), extraTask);
        else aside.destroy();
        aside.el.hidden = Boolean(contest);
        behind.hidden = Boolean(contest || extraTask);
        if (begins && el.closest("main")) el.scrollIntoView({ block: "start" });
      }),
    destroy() {
      front.destroy();
      aside.destroy();
    },
  };
}
