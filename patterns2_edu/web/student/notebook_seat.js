// A student's screen in a notebook, where one widget may serve one seat after another.

import { remote } from "../net/remote.js";
import { keepingFocus } from "../ui/dom.js";
import { slot } from "../ui/live.js";
import { storedValue } from "../ui/storage.js";
import { studentScreen } from "./student.js";

/**
 * Makes the screen. Each seat has an outbox of its own, which outlasts the widget and the kernel.
 * @param {Send} send
 * @returns {Component<SeatReply>}
 */
export function notebookSeat(send) {
  const stage = slot();
  return {
    el: stage.el,
    update(reply) {
      const code = reply.view?.code;
      const make = () =>
        remote("student", studentScreen, send, code ? storedValue(`outbox ${code}`) : undefined);
      keepingFocus(stage.el, () => stage.show(code ?? "", make, reply));
    },
    destroy: stage.destroy,
  };
}
