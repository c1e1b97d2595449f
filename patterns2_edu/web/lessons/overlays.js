// What may come in front of a student's lesson: the class's experiment, or her own pastime.

import { h, keepingFocus } from "../ui/dom.js";
import { slot } from "../ui/live.js";
import { contestScreen } from "./contest.js";
import { pastime } from "./early_finishers.js";

/** The lesson is only hidden meanwhile, so it keeps what she was typing. @param {Send} send @param {HTMLElement} lesson */
export function inFrontOf(send, lesson) {
  const [behind, aside, front] = [h("div", {}, lesson), slot(), slot()];
  const el = h("div", { tabindex: "-1" }, front.el, aside.el, behind);
  return {
    el,
    /** @param {SeatView | undefined} seat @param {string} whose */
    update: (seat, whose) =>
      keepingFocus(el, () => {
        const { contest, pastime: hers } = seat ?? {};
        const begins = contest && !front.el.firstChild;
        if (contest) front.show("contest", () => contestScreen(send), contest);
        else front.destroy();
        if (hers) aside.show(whose, () => pastime(send, whose), hers);
        else aside.destroy();
        aside.el.hidden = Boolean(contest);
        behind.hidden = Boolean(contest || hers);
        if (begins && el.closest("main")) el.scrollIntoView({ block: "start" });
      }),
    destroy() {
      front.destroy();
      aside.destroy();
    },
  };
}
