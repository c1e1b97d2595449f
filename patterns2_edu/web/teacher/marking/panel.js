// The dashboard's Marking panel.

import { button, fill, h } from "../../ui/dom.js";
import { markingDesk } from "./desk.js";

/** Makes the panel. @param {ScreenFrame} frame @param {Send} send @param {() => TeacherReply} latest */
export function markingPanel(frame, send, latest) {
  /** @type {ReturnType<typeof markingDesk> | undefined} */
  let desk;
  const list = h("div", { class: "p2-tools" });
  const el = h("div", {}, list);

  /** Opens a lesson for marking, or with none, goes back. @param {number} [lesson] @param {number} [seat] */
  function mark(lesson, seat) {
    if (!desk) return;
    [list.hidden, desk.el.hidden] = [Boolean(lesson), !lesson];
    frame.el.classList.toggle("p2-is-marking", Boolean(lesson));
    if (lesson) desk.open(lesson, seat);
    else desk.close();
  }

  return {
    el,
    open() {
      const { begun } = latest().progress;
      fill(
        list,
        ...begun.map(({ offer }) => button(`Mark ${offer.label}`, () => mark(offer.lesson))),
      );
    },
    /** Call it with every reply, so that marks left by an earlier tab are sent at once. */
    update() {
      const { marking, invite } = latest();
      if (!marking) return;
      if (!desk) {
        desk = markingDesk(frame, send, invite.code, () => mark());
        desk.el.hidden = true;
        el.append(desk.el);
      }
      desk.hear(marking);
    },
    destroy: () => desk?.destroy(),
  };
}
