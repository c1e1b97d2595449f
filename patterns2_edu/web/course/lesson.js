// A lesson's board: her own sheet, or her seat in a class.

import { slot } from "../class/live.js";
import { remote } from "../class/remote.js";
import { student } from "../class/student.js";
import { button, h, keepingFocus } from "../dom.js";
import { sheet } from "../sheet.js";

/** @param {Send} send @returns {Component<LessonBoard>} */
export function lessonBoard(send) {
  /** @param {string} label @param {boolean} alone */
  const company = (label, alone) =>
    button(label, () => send({ type: "company", alone }), { quiet: true });
  const stage = slot();
  /** @type {Action[] | null} */
  let unsent = null;
  /** Moves that wait for the connection outlast a spell of playing alone. @type {Slot<Action[]>} */
  const shelf = {
    read: () => unsent,
    write(actions) {
      unsent = actions;
    },
  };
  const solo = company("Play alone instead", true);
  const el = h("div", {}, stage.el, solo);
  const own = () => sheet(send, { leave: company("Join my class", false), onward: [] });
  return {
    el,
    update: (view) =>
      keepingFocus(el, () => {
        solo.hidden = Boolean(view.sheet);
        if (view.sheet) stage.show("alone", own, view.sheet);
        else stage.show("class", () => remote("student", student, send, shelf), view.seat ?? {});
      }),
    destroy: stage.destroy,
  };
}
